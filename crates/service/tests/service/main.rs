//! The service on a real database, with a front end that only counts what it is told.
#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

mod scheduling;

use std::num::NonZeroU64;
use std::sync::Arc;
use std::time::Duration;

use hexroutes_game::{Size, Step};
use hexroutes_matches::ids::{ChannelId, MatchId, PlayerId, RequestId};
use hexroutes_matches::time::Timestamp;
use hexroutes_matches::*;
use hexroutes_service::clock::DiscordClock;
use hexroutes_service::health::GatewayHealth;
use hexroutes_service::shards::Shards;
use hexroutes_service::store::{Location, Store};
use hexroutes_service::{Challenges, MatchView, Matches, Place, Verdict, View, ViewState};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Counter {
    turns_opened: u32,
    boards_shown: u32,
}

struct BoardShown;

impl ViewState for Counter {
    type Report = BoardShown;

    fn from_json(json: &str) -> serde_json::Result<Self> {
        serde_json::from_str(json)
    }

    fn follow(&mut self, _: &Match, events: &[Event], _: Timestamp) {
        self.turns_opened += u32::from(events.contains(&Event::TurnOpened));
    }

    fn record(
        &mut self,
        _: &BoardShown,
        _: &mut Place,
        game: &Match,
        now: Timestamp,
    ) -> Option<Command> {
        self.boards_shown += 1;
        Some(Command::Shown(game.turn(), now))
    }

    fn due_at(&self, _: &Match) -> Option<Timestamp> {
        None
    }

    fn retry_at(&self) -> Timestamp {
        Timestamp::AT_ONCE
    }

    fn is_placed(&self) -> bool {
        true
    }

    fn is_behind(&self) -> bool {
        self.boards_shown < self.turns_opened
    }
}

struct Service {
    store: Store,
    clock: Arc<DiscordClock>,
    matches: Arc<Matches<Counter>>,
    challenges: Challenges<Counter>,
    _folder: tempfile::TempDir,
}

fn id(number: u64) -> NonZeroU64 {
    NonZeroU64::new(number).unwrap()
}

fn done(verdict: Verdict<Counter>) -> MatchView<Counter> {
    match verdict {
        Verdict::Done(game) => game,
        Verdict::Refused(refusal, _) => panic!("{refusal:?}"),
    }
}

impl Service {
    async fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let location = Location::sqlite(&folder.path().join("test.db")).unwrap();
        let (store, clock) = (
            Store::open(&location).await.unwrap(),
            Arc::new(DiscordClock::new()),
        );
        let health = GatewayHealth::load(&store, Shards::all(1), clock.now())
            .await
            .unwrap();
        for (_, shard) in health.handles() {
            shard.session_established(clock.now());
        }
        let (matches, _) = Matches::new(
            store.clone(),
            Arc::clone(&clock),
            Arc::new(RandomChance),
            health,
        );
        let matches = Arc::new(matches);
        let challenges = Challenges::new(Arc::clone(&matches));
        Self {
            store,
            clock,
            matches,
            challenges,
            _folder: folder,
        }
    }

    /// Starts a game against the computer, which `player` opens. Their number is the request's too.
    async fn challenge(&self, player: u64, channels: &[u64]) -> Verdict<Counter> {
        let challenge = Challenge {
            challenger: PlayerId(id(player)),
            opponent: None,
            terms: Terms {
                pace: Pace::TenSeconds,
                rated: false,
                swap: false,
                thread: false,
                computer_level: Some(1),
                first: None,
                origin: Origin::Challenge,
            },
            size: Size::Seven,
            chance: false,
            opening: None,
            rematch: Some((MatchId(id(player)), Seat::Challenger)),
            quiet: BySeat::default(),
        };
        let view = |&channel: &u64| View {
            place: Place {
                server: None,
                channel: ChannelId(id(channel)),
            },
            state: Counter::default(),
            name: None,
        };
        let views = channels.iter().map(view).collect();
        self.challenges
            .make(RequestId(id(player)), challenge, views)
            .await
            .unwrap()
    }

    async fn stored_in(&self, channel: u64) -> Option<MatchView<Counter>> {
        self.matches
            .stored_in(ChannelId(id(channel)))
            .await
            .unwrap()
    }

    async fn count(&self, query: &'static str) -> i64 {
        sqlx::query_scalar(query)
            .fetch_one(self.store.readers())
            .await
            .unwrap()
    }

    async fn execute(&self, statement: &'static str) {
        sqlx::query(statement)
            .execute(self.store.writers())
            .await
            .unwrap();
    }
}

fn first_move(player: u64, sent_at: Timestamp) -> Request {
    Request {
        id: RequestId(id(player)),
        sent_at,
        player: PlayerId(id(player)),
        turn: None,
        action: Action::Move("a4".parse().unwrap()),
    }
}

#[tokio::test]
async fn a_match_shown_twice_is_played_from_either_view() {
    let service = Service::start().await;
    let first = done(service.challenge(1, &[10, 20]).await);
    let mut changes = service.matches.subscribe(&first);
    let second = service.stored_in(20).await.unwrap();

    let timer = done(service.matches.report(&second, &BoardShown).await.unwrap()).timer();
    assert!(
        timer.is_some(),
        "the first view to show the board starts the clock"
    );
    assert_eq!(
        done(service.matches.report(&first, &BoardShown).await.unwrap()).timer(),
        timer
    );

    let request = first_move(1, service.clock.now());
    done(
        service
            .matches
            .act(second.key(), &request, None)
            .await
            .unwrap(),
    );
    for channel in [10, 20] {
        let game = service.stored_in(channel).await.unwrap();
        assert_eq!(
            *game.view(),
            Counter {
                turns_opened: 2,
                boards_shown: 1
            }
        );
        assert_eq!((game.id(), game.record().steps().len()), (first.id(), 1));
    }
    assert_eq!(changes.next().await.unwrap().record().steps().len(), 1);
}

#[tokio::test]
async fn a_move_is_not_saved_without_its_views() {
    let service = Service::start().await;
    let game = done(service.challenge(1, &[10]).await);
    service.matches.report(&game, &BoardShown).await.unwrap();
    service
        .execute("CREATE TRIGGER broken BEFORE UPDATE ON views BEGIN SELECT RAISE(FAIL, 'no'); END")
        .await;

    let request = first_move(1, service.clock.now());
    assert!(
        service
            .matches
            .act(game.key(), &request, None)
            .await
            .is_err()
    );
    assert_eq!(service.stored_in(10).await.unwrap().record().steps(), []);
}

#[tokio::test]
async fn a_repeated_challenge_or_a_busy_channel_makes_no_second_match() {
    let service = Service::start().await;
    done(service.challenge(1, &[10]).await);
    assert!(matches!(
        service.challenge(1, &[30]).await,
        Verdict::Refused(Refusal::Repeated, _)
    ));
    assert!(matches!(
        service.challenge(2, &[20, 10]).await,
        Verdict::Refused(Refusal::ChannelBusy, _)
    ));
    assert_eq!(service.count("SELECT COUNT(*) FROM views").await, 1);
}

#[tokio::test]
async fn an_ending_waits_for_its_consumer_and_is_taken_once() {
    let service = Service::start().await;
    let game = done(service.challenge(1, &[10]).await);
    // Both place a piece, since an empty game adds to no total.
    let matches = &service.matches;
    matches.report(&game, &BoardShown).await.unwrap();
    let request = first_move(1, service.clock.now());
    let turn = done(matches.act(game.key(), &request, None).await.unwrap()).turn();
    let reply = AutomaticMove::Steps(vec!["fleet d1".parse().unwrap()]);
    let reply = Command::PlayAutomatically(turn, reply);
    done(matches.apply(game.key(), &reply).await.unwrap());
    service.execute("ALTER TABLE results RENAME TO away").await;
    let player = PlayerId(id(1));
    done(
        service
            .matches
            .apply(game.key(), &Command::Withdraw(player))
            .await
            .unwrap(),
    );
    assert_eq!(service.count("SELECT COUNT(*) FROM match_endings").await, 1);

    service.execute("ALTER TABLE away RENAME TO results").await;
    for _ in 0..2 {
        service.matches.report(&game, &BoardShown).await.unwrap();
    }
    assert_eq!(service.count("SELECT COUNT(*) FROM match_endings").await, 0);
    assert_eq!(service.count("SELECT COUNT(*) FROM results").await, 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn in_many_races_no_turn_is_both_played_and_void() {
    const RACES: usize = 400;
    let service = Service::start().await;
    let (matches, mut voids) = (&service.matches, 0);
    for player in 1..=RACES as u64 {
        let game = done(service.challenge(player, &[player]).await);
        let game = done(matches.report(&game, &BoardShown).await.unwrap());
        let timer = game.timer().unwrap();
        service
            .clock
            .observe(timer.expires_at() + Duration::from_millis(5));

        let (request, expire) = (
            first_move(player, timer.deadline),
            Command::Expire(game.clock()),
        );
        let play = async {
            if player % 2 == 0 {
                tokio::task::yield_now().await;
            }
            matches.act(game.key(), &request, None).await
        };
        let (played, voided) = tokio::join!(play, matches.apply(game.key(), &expire));
        let [played, voided] =
            [played, voided].map(|verdict| matches!(verdict.unwrap(), Verdict::Done(_)));
        assert_ne!(played, voided);
        let expected = if voided {
            Step::Void
        } else {
            "fleet a4".parse().unwrap()
        };
        assert_eq!(
            service.stored_in(player).await.unwrap().record().steps(),
            [expected]
        );
        voids += usize::from(voided);
    }
    assert!(
        (1..RACES).contains(&voids),
        "each side should win some races, but {voids} were void"
    );
}
