//! Ending a match, and deciding whether it counts.

use hexroutes_game::Side;

use super::Transition;
use crate::{
    BySeat, Clock, Ending, Event, RatingChange, RatingNote, Reason, Refusal, Request, Seat, Stage,
};

/// A resignation counts for ratings once each player has had this many turns.
const TURNS_TO_COUNT: usize = 4;

impl Transition<'_> {
    pub(super) fn resign(&mut self, seat: Seat) {
        if self.game.has_begun() || self.game.tournament().is_some() {
            self.end(Some(seat.rival()), Reason::Resigned);
        } else {
            self.end(None, Reason::BackedOut(seat));
        }
    }

    /// It needs no board, so it works on the rival's turn and in a pause.
    pub(super) fn claim_win(&mut self, seat: Seat, request: &Request) -> Result<(), Refusal> {
        if self.game.seat_with_sure_way() != Some(seat) {
            return Err(Refusal::NothingToClaim);
        }
        if self.game.is_playing() && self.game.seat_to_move() == seat {
            self.require_before_deadline(request)?;
        }
        self.end(Some(seat), Reason::Claimed);
        Ok(())
    }

    /// Deleting a decided game's thread does not void its result.
    pub(super) fn abandon_unless_decided(&mut self, reason: Reason) {
        match self.game.seat_with_sure_way() {
            Some(winner) => self.end(Some(winner), Reason::Claimed),
            None => self.end(None, reason),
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
        (state.pause, state.unreachable) = (None, None);
        // Quiet hours say where someone lives, so they are not kept with the result.
        state.seats = BySeat::default();
        self.events.push(Event::Ended { was_accepted });
    }

    /// Why a match that was to be rated is not.
    fn why_unrated(&self, winner: Option<Seat>, reason: Reason) -> Option<RatingNote> {
        let turns = self.game.played_turns();
        let turns_of = |side| turns.iter().filter(|turn| turn.side == side).count();
        let is_early = Side::BOTH
            .into_iter()
            .any(|side| turns_of(side) < TURNS_TO_COUNT);
        let was_decided = self.game.seat_with_sure_way() == winner;
        if !self.game.terms().rated || !self.game.has_begun() {
            None
        } else if self.game.is_computer(Seat::Opponent) {
            Some(RatingNote::Computer)
        } else if winner.is_none() {
            Some(RatingNote::Abandoned)
        } else if reason == Reason::Resigned && is_early && !was_decided {
            Some(RatingNote::EarlyResignation)
        } else if self.game.is_empty() {
            Some(RatingNote::Empty)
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
