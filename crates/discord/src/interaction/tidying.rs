//! Keeping private responses from piling up under a speed board, or moving its pad.
//!
//! A player has one such response at a time. It goes when another takes its place, or else outside
//! their turn, because the pad drops when it does.

use std::time::Duration;

use hexroutes_matches::ids::{ChannelId, PlayerId};
use hexroutes_matches::time::MINUTE;
use moka::sync::Cache;
use tokio::time::{Instant, timeout};
use tokio_util::sync::CancellationToken;

use super::InteractionContext;
use crate::messages::BoardStyle;
use crate::{Bot, MatchView};

/// How long a response with no life of its own stays at least.
const READING_TIME: Duration = Duration::from_secs(10);
/// Well inside the time for which a response can be deleted.
const LONGEST_LIFE: Duration = Duration::from_mins(10);
/// Between changes to the match, how often to look at the time and for a shutdown.
const CHECK_INTERVAL: Duration = Duration::from_secs(1);

/// For each player at a speed board, when their latest response was sent and what removes it.
pub struct LatestResponses(Cache<(ChannelId, PlayerId), (Instant, CancellationToken)>);

impl LatestResponses {
    pub fn new() -> Self {
        Self(crate::expiring(15 * MINUTE, 40_000))
    }

    /// The token is cancelled once there is a later response. Discord may have confirmed one already.
    fn add(&self, interaction: &InteractionContext, sent_at: Instant) -> CancellationToken {
        let replaced = CancellationToken::new();
        let entry = self.0.entry((interaction.channel, interaction.player));
        entry.and_upsert_with(|other| {
            match other.map(moka::Entry::into_value) {
                Some(later) if later.0 > sent_at => {
                    replaced.cancel();
                    return later;
                }
                Some((_, earlier)) => earlier.cancel(),
                None => {}
            }
            (sent_at, replaced.clone())
        });
        replaced
    }
}

fn has_running_pad(game: &MatchView) -> bool {
    BoardStyle::of(game).is_live() && game.is_playing() && game.pause_cause().is_none()
}

/// Waits until a private response that Discord has just confirmed should go. `false` means that it stays.
pub async fn until_due(
    bot: &Bot,
    interaction: &InteractionContext,
    sent_at: Instant,
    life: Option<Duration>,
) -> bool {
    let player = interaction.player;
    let game = bot.matches.cached(interaction.channel).await;
    let is_at_pad = |game: &MatchView| has_running_pad(game) && game.seat_of(player).is_some();
    let Some(mut game) = game.filter(is_at_pad) else {
        if let Some(life) = life {
            tokio::time::sleep(life).await;
        }
        return life.is_some();
    };
    let replaced = bot.caches.latest_responses.add(interaction, sent_at);
    let (shown_at, shown_in) = (Instant::now(), game.turn());
    let mut changes = bot.matches.subscribe(&game);
    loop {
        let age = shown_at.elapsed();
        let is_read = match life {
            Some(life) => age >= life,
            None => age >= READING_TIME && game.turn() != shown_in,
        };
        let is_their_turn = game.require_turn_of(player, None).is_ok();
        if life.is_none() && game.ending().is_some() {
            return false;
        }
        if replaced.is_cancelled() || is_read && !is_their_turn {
            return true;
        }
        if age >= LONGEST_LIFE || bot.tasks.is_closed() {
            return life.is_some();
        }
        let change = timeout(CHECK_INTERVAL, changes.next());
        match replaced.run_until_cancelled(change).await {
            Some(Ok(Some(changed))) => game = changed,
            Some(Ok(None)) => return life.is_some(),
            Some(Err(_)) | None => {}
        }
    }
}
