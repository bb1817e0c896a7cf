//! Ending a match, and deciding whether it counts.

use hexroutes_game::Side;

use super::Transition;
use crate::{BySeat, Clock, Ending, Event, RatingChange, RatingNote, Reason, Seat, Stage};

/// A resignation counts for ratings once each player has had this many turns.
const TURNS_TO_COUNT: usize = 4;

impl Transition<'_> {
    pub(super) fn resign(&mut self, seat: Seat) {
        if self.game.has_begun() {
            self.end(Some(seat.rival()), Reason::Resigned);
        } else {
            self.end(None, Reason::BackedOut(seat));
        }
    }

    pub(super) fn end(&mut self, winner: Option<Seat>, reason: Reason) {
        if self.game.ending().is_some() {
            return;
        }
        let (at, was_accepted) = (self.world.now, self.game.is_live());
        let rating = self.why_unrated(winner, reason);
        let state = &mut self.game.state;
        state.stage = Stage::Ended(Ending {
            at,
            winner,
            reason,
            rating,
        });
        state.turn.0 += 1;
        state.turn_opened_at = at;
        state.clock = Clock::Waiting { since: at };
        state.takeback_asked_by = None;
        state.pause = None;
        // Quiet hours say where someone lives, so they are not kept with the result.
        state.seats = BySeat::default();
        self.events.push(Event::Ended { was_accepted });
    }

    /// Why a match that was to be rated is not.
    fn why_unrated(&self, winner: Option<Seat>, reason: Reason) -> Option<RatingNote> {
        let turns = self.game.record.turns();
        let turns_of = |side| turns.iter().filter(|turn| turn.side == side).count();
        let is_early = Side::BOTH
            .into_iter()
            .any(|side| turns_of(side) < TURNS_TO_COUNT);
        if !self.game.terms().rated || !self.game.has_begun() {
            None
        } else if self.game.is_computer(Seat::Opponent) {
            Some(RatingNote::Computer)
        } else if winner.is_none() {
            Some(RatingNote::Abandoned)
        } else if reason == Reason::Resigned && is_early {
            Some(RatingNote::EarlyResignation)
        } else {
            None
        }
    }

    pub(super) fn rate(&mut self, changes: Option<[RatingChange; 2]>) {
        if let Stage::Ended(ending) = &mut self.game.state.stage {
            ending.rating = Some(changes.map_or(RatingNote::DailyLimit, RatingNote::Changed));
        }
    }
}
