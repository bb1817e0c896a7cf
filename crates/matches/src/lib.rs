//! A match as a value. Nothing here waits or talks to anything: time and chance are passed in.

mod access;
mod chance;
mod clock;
mod delivery;
mod duty;
mod ending;
pub mod ids;
mod invitation;
mod outage;
mod pause;
mod play;
pub mod quiet;
mod rating;
mod request;
mod seat;
mod takeback;
mod terms;
pub mod time;
pub mod zones;

use serde::{Deserialize, Serialize};

pub use chance::{Chance, RandomChance};
pub use clock::{Clock, GRACE, Timer};
pub use delivery::{Outbound, Posted, Receipt};
pub use duty::Job;
pub use ending::{Ending, RatingNote, Reason};
pub use invitation::Challenge;
pub use outage::Outage;
pub use pause::PauseCause;
pub use play::{AutomaticMove, VOIDS_TO_FORFEIT};
pub use rating::{Finished, Pool, RatingChange};
pub use request::{Action, Refusal, Request};
pub use seat::{BySeat, Seat, SeatState};
pub use terms::{Pace, Terms};

use crate::ids::{ChannelId, MatchId, PlayerId, RequestId, ServerId};
use crate::time::Timestamp;
use hexroutes_game::{Position, Record, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub id: MatchId,
    pub revision: Revision,
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    /// `None` is the computer, an open challenge's opponent, or someone forgotten.
    pub players: BySeat<Option<PlayerId>>,
    pub rematch_of: Option<MatchId>,
    pub record: Record,
    pub state: State,
}

/// The part of a match that is stored as JSON. A field added later needs a serde default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub terms: Terms,
    pub audience: Audience,
    pub stage: Stage,
    /// Whether play ever started. A match that never did is not kept.
    pub began: bool,
    pub turn: Turn,
    pub turn_opened_at: Timestamp,
    pub clock: Clock,
    /// Outages before this have been accounted for.
    pub credited_until: Timestamp,
    pub pause: Option<PauseCause>,
    pub seats: BySeat<SeatState>,
    /// How many steps had been played when the companies were swapped.
    pub swapped_at_step: Option<usize>,
    pub takeback_asked_by: Option<Seat>,
    /// The first step that the board message tells of.
    pub narrate_from: usize,
    pub news: Vec<News>,
    pub outbound: Outbound,
    /// The latest requests applied, so that a repeated event is harmless.
    pub recent_requests: Vec<RequestId>,
}

/// Counts commits. A write succeeds only if nobody else wrote since its read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Revision(pub i64);

/// Counts what players have been asked for: each ready check, turn and card's choice.
/// It never repeats, even after a takeback, so a stale button is always recognised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Turn(pub u32);

/// Names a match, and the channel where it is expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchKey {
    pub id: MatchId,
    pub channel: ChannelId,
}

/// What decides who can see the match's channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    Channel,
    ThreadOf(ChannelId),
    /// A DM or a private thread.
    Private,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Invited,
    ReadyCheck(BySeat<bool>),
    Playing,
    Ended(Ending),
}

/// Something for the board message to say that the record does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    Outage,
    Resumed,
    Swapped(Seat),
    TookBack(Seat),
    PremoveDropped(Seat),
    WayHomeBroken(Seat),
}

/// What a change needs from outside.
#[derive(Clone, Copy)]
pub struct World<'a> {
    pub now: Timestamp,
    pub chance: &'a dyn Chance,
}

impl Match {
    pub const fn key(&self) -> MatchKey {
        MatchKey {
            id: self.id,
            channel: self.channel,
        }
    }

    pub const fn position(&self) -> &Position {
        self.record.position()
    }

    pub const fn pace(&self) -> Pace {
        self.state.terms.pace
    }

    pub const fn ending(&self) -> Option<&Ending> {
        match &self.state.stage {
            Stage::Ended(ending) => Some(ending),
            _ => None,
        }
    }

    pub const fn is_playing(&self) -> bool {
        matches!(self.state.stage, Stage::Playing)
    }

    /// Accepted and not yet over.
    pub const fn is_live(&self) -> bool {
        matches!(self.state.stage, Stage::ReadyCheck(_) | Stage::Playing)
    }

    /// The channel that this match keeps to itself. One that awaits its thread has none yet.
    pub fn live_channel(&self) -> Option<ChannelId> {
        (self.is_live() && !self.state.outbound.owes_thread).then_some(self.channel)
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|&seat| self.players[seat] == Some(player))
    }

    pub fn is_computer(&self, seat: Seat) -> bool {
        seat == Seat::Opponent && self.state.terms.computer_level.is_some()
    }

    pub fn side_of(&self, seat: Seat) -> Side {
        if (seat == Seat::Challenger) == self.state.swapped_at_step.is_none() {
            Side::Blueberry
        } else {
            Side::Redington
        }
    }

    pub fn seat_playing(&self, side: Side) -> Seat {
        if self.side_of(Seat::Challenger) == side {
            Seat::Challenger
        } else {
            Seat::Opponent
        }
    }

    /// Who played a step of the record, allowing for a swap since.
    pub fn seat_at_step(&self, side: Side, step: usize) -> Seat {
        let swapped_since = self.state.swapped_at_step.is_some_and(|swap| step < swap);
        self.seat_playing(if swapped_since { side.rival() } else { side })
    }

    pub fn seat_to_move(&self) -> Seat {
        self.seat_playing(self.position().mover())
    }

    /// Whether nothing happens until this seat acts.
    pub fn waits_for(&self, seat: Seat) -> bool {
        match &self.state.stage {
            Stage::Invited => seat == Seat::Opponent,
            Stage::ReadyCheck(ready) => !ready[seat],
            Stage::Playing => self.seat_to_move() == seat,
            Stage::Ended(_) => false,
        }
    }

    /// Starts the story that the next board tells, unless the last one was never shown.
    fn start_new_story(&mut self) {
        if !self.state.outbound.board.is_owed() {
            self.state.narrate_from = self.record.steps().len();
            self.state.news.clear();
        }
    }

    fn announce(&mut self, news: News) {
        self.state.news.retain(|&earlier| earlier != news);
        self.state.news.push(news);
    }

    /// Asks players for something new. Its clock starts when the board is up.
    fn open_turn(&mut self, now: Timestamp) {
        self.state.turn.0 += 1;
        self.state.turn_opened_at = now;
        self.state.takeback_asked_by = None;
        self.owe_next_board();
        self.reset_clock(now);
    }
}
