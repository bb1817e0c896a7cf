//! Challenges that were lately declined or withdrawn, so that nobody is pestered.
//!
//! They matter for minutes, so they are kept in memory only.

use std::time::Duration;

use hexroutes_matches::ids::PlayerId;
use hexroutes_matches::time::Timestamp;
use hexroutes_matches::{Match, Reason, Refusal, Seat};
use moka::sync::Cache;

const PAUSE: Duration = Duration::from_mins(10);
/// A challenge is often withdrawn to correct its terms, but each new one pings.
const WITHDRAWALS_BEFORE_PAUSE: u8 = 3;

#[derive(Clone, Copy)]
struct Rebuff {
    until: Timestamp,
    was_declined: bool,
    withdrawals: u8,
}

/// By challenger and opponent.
pub(crate) struct Rebuffs(Cache<(PlayerId, PlayerId), Rebuff>);

impl Rebuffs {
    pub fn new() -> Self {
        let cache = Cache::builder().max_capacity(20_000).time_to_live(PAUSE);
        Self(cache.build())
    }

    /// Takes note of a match that has just stopped being an unanswered challenge.
    pub fn record(&self, game: &Match) {
        let [Some(challenger), Some(opponent)] = Seat::BOTH.map(|seat| game.player(seat)) else {
            return;
        };
        let Some(ending) = game.ending() else {
            self.0.invalidate(&(challenger, opponent));
            self.0.invalidate(&(opponent, challenger));
            return;
        };
        if let Reason::BackedOut(seat) = ending.reason {
            let earlier = self.current(challenger, opponent, ending.at);
            let rebuff = Rebuff {
                until: ending.at + PAUSE,
                was_declined: seat == Seat::Opponent,
                withdrawals: earlier.map_or(1, |earlier| earlier.withdrawals.saturating_add(1)),
            };
            self.0.insert((challenger, opponent), rebuff);
        }
    }

    pub fn refusal(
        &self,
        challenger: PlayerId,
        opponent: PlayerId,
        now: Timestamp,
    ) -> Option<Refusal> {
        let rebuff = self.current(challenger, opponent, now)?;
        if rebuff.was_declined {
            Some(Refusal::JustDeclined(opponent, rebuff.until))
        } else if rebuff.withdrawals >= WITHDRAWALS_BEFORE_PAUSE {
            Some(Refusal::WithdrawnTooOften(opponent, rebuff.until))
        } else {
            None
        }
    }

    fn current(&self, challenger: PlayerId, opponent: PlayerId, now: Timestamp) -> Option<Rebuff> {
        (self.0.get(&(challenger, opponent))).filter(|rebuff| now < rebuff.until)
    }
}
