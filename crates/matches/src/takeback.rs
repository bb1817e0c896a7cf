//! Undoing a turn by consent. Asking never touches the clock.

use super::{Match, News, Refusal, Request, Seat, World};
use hexroutes_game::Step;

/// Requests that one player may make in a match against a person.
const MAX_REQUESTS: u8 = 3;

impl Match {
    pub(super) fn ask_takeback(
        &mut self,
        seat: Seat,
        request: &Request,
        world: World,
    ) -> Result<(), Refusal> {
        self.require_playing()?;
        self.takeback_point(seat)?;
        if self.is_computer(seat.rival()) {
            self.require_before_deadline(request)?;
            return self.take_back(seat, world);
        }
        if self.state.takeback_asked_by.replace(seat).is_some() {
            return Err(Refusal::TakebackPending);
        }
        let asked = &mut self.state.seats[seat].takebacks_asked;
        *asked += 1;
        (*asked <= MAX_REQUESTS)
            .then_some(())
            .ok_or(Refusal::TooManyTakebacks)
    }

    pub(super) fn answer_takeback(
        &mut self,
        seat: Seat,
        allow: bool,
        request: &Request,
        world: World,
    ) -> Result<(), Refusal> {
        self.require_playing()?;
        self.require_current(request.turn)?;
        match self.state.takeback_asked_by.take().ok_or(Refusal::Stale)? {
            asker if asker == seat => Err(Refusal::OwnTakeback),
            asker if allow => self.take_back(asker, world),
            _ => Ok(()),
        }
    }

    /// How many steps remain once `seat`'s last turn, and any reply to it, is undone.
    fn takeback_point(&self, seat: Seat) -> Result<usize, Refusal> {
        if self.state.terms.rated {
            return Err(Refusal::RatedTakeback);
        }
        let turns = self.record.turns();
        let last_own = turns.iter().rfind(|turn| turn.side == self.side_of(seat));
        let point = last_own.ok_or(Refusal::NothingToTakeBack)?.steps.start;
        let undone = &self.record.steps()[point..];
        if undone[0] == Step::Void || self.state.swapped_at_step.is_some_and(|swap| point < swap) {
            Err(Refusal::NothingToTakeBack)
        } else if undone.iter().any(|step| matches!(step, Step::Card(_))) {
            Err(Refusal::TakebackOfChance)
        } else {
            Ok(point)
        }
    }

    fn take_back(&mut self, seat: Seat, world: World) -> Result<(), Refusal> {
        let point = self.takeback_point(seat)?;
        if self.record.steps().last() == Some(&Step::Void) {
            let voids = &mut self.state.seats[seat.rival()].voids_in_a_row;
            *voids = voids.saturating_sub(1);
        }
        self.record = self.record.truncated(point);
        self.state.narrate_from = point;
        self.state.news = vec![News::TookBack(seat)];
        self.state.seats[seat].is_sailing_home = false;
        self.clear_premoves();
        self.call_mover();
        self.hand_over(world)
    }
}
