//! How a match ends, and whether it counts.

use serde::{Deserialize, Serialize};

use super::{Match, Seat, SeatState, Stage};
use crate::rating::Pool;
use crate::rating::{Finished, RatingChange};
use crate::time::Timestamp;
use hexroutes_game::Side;

/// A resignation counts for ratings once each player has had this many turns.
const TURNS_TO_COUNT: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    pub at: Timestamp,
    pub winner: Option<Seat>,
    pub reason: Reason,
    /// Present if the match was to be rated.
    pub rating: Option<RatingNote>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Route,
    Stranded,
    Resigned,
    Voids,
    /// The loser missed a ready check in the middle of the match.
    StayedAway,
    /// Nobody was playing.
    Idle,
    /// The bot could not post in the channel.
    #[serde(alias = "homeless")]
    ChannelUnavailable,
    Moderator,
    BotRemoved,
    /// This seat backed out before play began.
    BackedOut(Seat),
    Lapsed,
    NotReady,
    /// The channel was busy and no thread could be made.
    NoRoom,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RatingNote {
    /// The challenger's change, then the opponent's.
    Changed([RatingChange; 2]),
    Computer,
    Abandoned,
    EarlyResignation,
    DailyLimit,
}

impl Match {
    pub fn resign(&mut self, seat: Seat, now: Timestamp) {
        self.start_new_story();
        if self.state.began {
            self.end(Some(seat.rival()), Reason::Resigned, now);
        } else {
            self.end(None, Reason::BackedOut(seat), now);
        }
    }

    /// Ends the match with no result.
    pub fn abandon(&mut self, reason: Reason, now: Timestamp) {
        self.start_new_story();
        self.end(None, reason, now);
    }

    pub(super) fn end(&mut self, winner: Option<Seat>, reason: Reason, now: Timestamp) {
        if self.ending().is_some() {
            return;
        }
        let had_board = self.live_channel().is_some();
        let is_rated = self.state.terms.rated && self.state.began;
        let rating = is_rated.then(|| self.why_unrated(winner, reason)).flatten();
        self.state.stage = Stage::Ended(Ending {
            at: now,
            winner,
            reason,
            rating,
        });
        self.state.turn.0 += 1;
        self.state.turn_opened_at = now;
        self.state.takeback_asked_by = None;
        self.state.pause = None;
        // Quiet hours say where someone lives, so they are not kept with the result.
        for seat in Seat::BOTH {
            self.state.seats[seat] = SeatState::default();
        }
        self.owe_last_messages(had_board);
        self.reset_clock(now);
    }

    fn why_unrated(&self, winner: Option<Seat>, reason: Reason) -> Option<RatingNote> {
        let turns = self.record.turns();
        let turns_of = |side| turns.iter().filter(|turn| turn.side == side).count();
        let is_early = Side::BOTH
            .into_iter()
            .any(|side| turns_of(side) < TURNS_TO_COUNT);
        if self.state.terms.computer_level.is_some() {
            Some(RatingNote::Computer)
        } else if winner.is_none() {
            Some(RatingNote::Abandoned)
        } else {
            (reason == Reason::Resigned && is_early).then_some(RatingNote::EarlyResignation)
        }
    }

    /// The result to record, for a match that began and has just ended.
    pub fn finished(&self) -> Option<Finished> {
        let ending = self.ending().filter(|_| self.state.began)?;
        let pool = if self.pace().is_speed() {
            Pool::Speed
        } else {
            Pool::Slow
        };
        Some(Finished {
            id: self.id,
            server: self.server,
            ended_at: ending.at,
            players: self.players.0,
            computer_level: self.state.terms.computer_level,
            winner: ending.winner.map(|seat| seat as usize),
            pool: (self.state.terms.rated && ending.rating.is_none()).then_some(pool),
        })
    }

    pub fn note_rating(&mut self, changes: Option<[RatingChange; 2]>) {
        if let Stage::Ended(ending) = &mut self.state.stage {
            ending.rating = Some(changes.map_or(RatingNote::DailyLimit, RatingNote::Changed));
        }
    }
}
