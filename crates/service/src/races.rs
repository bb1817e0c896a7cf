//! A move and its turn's void, set against each other on a real database.

use std::num::NonZeroU64;
use std::sync::Arc;
use std::time::Duration;

use crate::clock::DiscordClock;
use crate::health::GatewayHealth;
use crate::shards::Shards;
use crate::store::{Location, Store};
use crate::{Matches, Verdict};
use hexroutes_game::{Size, Step};
use hexroutes_matches::ids::{ChannelId, MatchId, MessageId, PlayerId, RequestId};
use hexroutes_matches::time::Timestamp;
use hexroutes_matches::*;

fn request_at(moment: Timestamp) -> RequestId {
    let since_discord_began = (moment.millis() - 1_420_070_400_000).cast_unsigned();
    RequestId(NonZeroU64::new(since_discord_began << 22).unwrap())
}

/// A ten-second game against the computer, with the person's clock running.
async fn begin(matches: &Matches, now: Timestamp) -> Arc<Match> {
    let (request, level) = (request_at(now), Some(1));
    let challenge = Challenge {
        request,
        server: None,
        channel: ChannelId(request.0),
        audience: Audience::Private,
        challenger: PlayerId(NonZeroU64::MIN),
        opponent: None,
        terms: Terms {
            pace: Pace::TenSeconds,
            rated: false,
            swap: false,
            thread: false,
            computer_level: level,
        },
        size: Size::Seven,
        chance: false,
        rematch: Some((MatchId(request.0), Seat::Challenger)),
        quiet: BySeat::default(),
    };
    let Verdict::Done(game) = matches.create(&challenge).await.unwrap() else {
        panic!("no match")
    };
    let receipt = Receipt {
        posted: Posted {
            channel: game.channel,
            message: MessageId(request.0),
        },
        edition: game.state.outbound.board.edition,
        accepted_at: now,
        shown_deadline: game.deadline(now),
        settles_ping: true,
        as_text: false,
    };
    matches
        .note(game.key(), |game, _| game.board_delivered(receipt))
        .await
        .unwrap();
    matches.get(game.key()).await.unwrap().unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn in_a_thousand_races_no_turn_is_both_played_and_void() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&Location::sqlite(&folder.path().join("races.db")).unwrap())
        .await
        .unwrap();
    let clock = Arc::new(DiscordClock::new());
    let health = GatewayHealth::load(&store, Shards::all(1), clock.now())
        .await
        .unwrap();
    for (_, shard) in health.handles() {
        shard.session_established(clock.now());
    }
    let changes = tokio::sync::mpsc::unbounded_channel().0;
    let matches = Matches::new(
        store,
        Arc::clone(&clock),
        Arc::new(RandomChance),
        health,
        changes,
    );
    let mut voids = 0;
    for race in 0..1000 {
        let game = begin(&matches, clock.now()).await;
        let timer = game.timer().unwrap();
        clock.observe(timer.expires_at() + Duration::from_millis(5));
        let request = Request {
            id: request_at(timer.deadline),
            player: PlayerId(NonZeroU64::MIN),
            turn: None,
            action: Action::Move("a4".parse().unwrap()),
        };
        let play = async {
            if race % 2 == 0 {
                tokio::task::yield_now().await;
            }
            matches.act(game.key(), &request).await
        };
        let expire = matches.change(game.key(), |stored, world| {
            stored.expire(game.state.clock, world)
        });
        let (played, voided) = tokio::join!(play, expire);
        let [played, voided] =
            [played, voided].map(|verdict| matches!(verdict.unwrap(), Verdict::Done(_)));
        let stored = matches.stored_in(game.channel).await.unwrap().unwrap();
        assert_ne!(played, voided);
        assert_eq!(
            stored.record.steps(),
            [if voided {
                Step::Void
            } else {
                "fleet a4".parse().unwrap()
            }]
        );
        voids += usize::from(voided);
    }
    assert!(
        (1..1000).contains(&voids),
        "each side should win some races, but {voids} were void"
    );
}
