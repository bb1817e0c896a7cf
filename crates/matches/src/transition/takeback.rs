//! Undoing a turn by consent. Asking never touches the clock.

use hexroutes_game::Step;

use super::Transition;
use crate::{Event, Refusal, Request, Seat};

/// Requests that one player may make in a match against a person.
const MAX_REQUESTS: u8 = 3;

impl Transition<'_> {
    pub(super) fn ask_takeback(&mut self, seat: Seat, request: &Request) -> Result<(), Refusal> {
        self.game.require_playing()?;
        self.game.require_current(request.turn)?;
        self.takeback_point(seat)?;
        if self.game.is_computer(seat.rival()) {
            self.require_before_deadline(request)?;
            return self.take_back(seat);
        }
        if let Some(cause) = self.game.pause_cause() {
            return Err(Refusal::Paused(cause));
        }
        if self.game.takeback_asked_by().is_some() {
            return Err(Refusal::TakebackPending);
        }
        if self.game.seat(seat).takebacks_asked >= MAX_REQUESTS {
            return Err(Refusal::TooManyTakebacks);
        }
        self.game.state.takeback_asked_by = Some(seat);
        self.game.state.seats[seat].takebacks_asked += 1;
        self.events.push(Event::TakebackAsked(seat));
        Ok(())
    }

    pub(super) fn answer_takeback(
        &mut self,
        seat: Seat,
        allow: bool,
        request: &Request,
    ) -> Result<(), Refusal> {
        self.game.require_playing()?;
        self.game.require_current(request.turn)?;
        match self.game.state.takeback_asked_by.take() {
            None => Err(Refusal::Stale),
            Some(asker) if asker == seat => Err(Refusal::OwnTakeback),
            Some(asker) if allow => self.take_back(asker),
            Some(_) => {
                self.events.push(Event::TakebackRefused);
                Ok(())
            }
        }
    }

    /// How many steps remain once `seat`'s last turn, and any reply to it, is undone.
    fn takeback_point(&self, seat: Seat) -> Result<usize, Refusal> {
        let game = &self.game;
        if game.is_formal() {
            return Err(Refusal::NoTakebacks);
        }
        if game.terms().rated {
            return Err(Refusal::RatedTakeback);
        }
        let turns = game.played_turns();
        let last_own = turns.iter().rfind(|turn| turn.side == game.side_of(seat));
        let point = last_own.ok_or(Refusal::NothingToTakeBack)?.steps.start;
        let undone = &game.record.steps()[point..];
        if undone[0] == Step::Void || game.swapped_at_step().is_some_and(|swap| point < swap) {
            Err(Refusal::NothingToTakeBack)
        } else if undone.iter().any(|step| matches!(step, Step::Card(_))) {
            Err(Refusal::TakebackOfChance)
        } else {
            Ok(point)
        }
    }

    fn take_back(&mut self, seat: Seat) -> Result<(), Refusal> {
        let to_step = self.takeback_point(seat)?;
        self.hold_clock(self.world.now);
        if self.game.record.steps().last() == Some(&Step::Void) {
            let voids = &mut self.game.state.seats[seat.rival()].voids_in_a_row;
            *voids = voids.saturating_sub(1);
        }
        let undid_reply = self.game.takeback_undoes_reply(seat);
        self.remove_increment(seat);
        if undid_reply {
            self.remove_increment(seat.rival());
        }
        self.game.record = self.game.record.truncated(to_step);
        self.game.state.seats[seat].is_sailing_home = false;
        self.events.push(Event::TookBack {
            seat,
            to_step,
            undid_reply,
        });
        self.drop_premoves();
        self.change_mover();
        self.finish_turn()
    }

    /// A turn that is played again earns its increment once. This never empties a bank.
    fn remove_increment(&mut self, seat: Seat) {
        if let Some(bank) = self.game.stored_bank(seat) {
            let increment = self.game.pace().time_per_turn();
            let left = bank.saturating_sub(increment).max(bank.min(increment));
            self.game.state.seats[seat].bank = Some(left);
        }
    }
}
