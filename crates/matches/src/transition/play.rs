//! Turns: moves, premoves, the swap, sailing home and voids.

use hexroutes_game::typed::{MoveError, TypedMove};
use hexroutes_game::{Phase, Step, Victory};

use super::Transition;
use crate::time::Timestamp;
use crate::{
    AutomaticMove, Event, PlayedBy, Premove, Reason, Refusal, Request, Seat, Turn, VOIDS_TO_FORFEIT,
};

impl Transition<'_> {
    pub(super) fn play_typed(
        &mut self,
        seat: Seat,
        typed: &TypedMove,
        request: &Request,
    ) -> Result<(), Refusal> {
        self.require_in_time(seat, request)?;
        let steps = typed
            .fit(self.game.position())
            .map_err(Refusal::MoveError)?;
        self.play_steps(&steps, PlayedBy::Player, request.sent_at)?;
        // Our estimate of the time may lag, and the next turn cannot open before this move.
        self.world.now = self.world.now.max(request.sent_at);
        self.finish_turn()
    }

    /// Plays what the computer chose, if the turn that it thought about is still on.
    pub(super) fn play_automatic(
        &mut self,
        turn: Turn,
        choice: &AutomaticMove,
    ) -> Result<(), Refusal> {
        self.game.require_playing()?;
        self.game.require_current(Some(turn))?;
        match choice {
            AutomaticMove::Steps(steps) => {
                self.play_steps(steps, PlayedBy::Computer, self.world.now)?
            }
            AutomaticMove::Swap => self.swap_companies(self.world.now)?,
        }
        self.finish_turn()
    }

    pub(super) fn premove(
        &mut self,
        seat: Seat,
        typed: &TypedMove,
        request: &Request,
    ) -> Result<(), Refusal> {
        self.game.require_playing()?;
        if request.sent_at < self.game.seat(seat).last_turn_at {
            return Err(Refusal::Stale);
        }
        let position = self.game.position_facing(seat);
        if self.game.seat_to_move() != seat {
            let steps = typed.fit(&position).map_err(Refusal::MoveError)?;
            self.game.state.seats[seat].premove = Some(Premove(steps));
            return Ok(());
        }
        let timer = self.game.timer();
        let turn_was_shown = timer.is_some_and(|timer| timer.started <= request.sent_at);
        if turn_was_shown || position.phase() != Phase::Fleet {
            return Err(Refusal::PremoveOnOwnTurn);
        }
        self.require_before_deadline(request)?;
        // It crossed with the rival's move, so the turn that it was meant for is this one.
        let steps = typed.fit(&position).map_err(Refusal::MoveError)?;
        self.play_steps(&steps, PlayedBy::Premove, self.world.now)?;
        self.finish_turn()
    }

    pub(super) fn cancel_premove(&mut self, seat: Seat) -> Result<(), Refusal> {
        match self.game.state.seats[seat].premove.take() {
            Some(_) => Ok(()),
            None => Err(Refusal::NoPremove),
        }
    }

    pub(super) fn drop_premoves(&mut self) {
        for seat in Seat::BOTH {
            if self.game.state.seats[seat].premove.take().is_some() {
                self.events.push(Event::PremoveDropped(seat));
            }
        }
    }

    pub(super) fn swap(&mut self, seat: Seat, request: &Request) -> Result<(), Refusal> {
        self.require_in_time(seat, request)?;
        self.swap_companies(request.sent_at)?;
        self.finish_turn()
    }

    fn swap_companies(&mut self, at: Timestamp) -> Result<(), Refusal> {
        if !self.game.offers_swap() {
            return Err(Refusal::NoSwap);
        }
        let seat = self.game.seat_to_move();
        self.hold_clock(at);
        self.add_increment(seat);
        self.events.push(Event::Swapped(seat));
        self.game.state.swapped_at_step = Some(self.game.record.steps().len());
        self.drop_premoves();
        self.change_mover();
        Ok(())
    }

    pub(super) fn sail_home(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.game.require_playing()?;
        if self.game.seat_with_way_home() != Some(seat) {
            return Err(Refusal::NoWayHome);
        }
        self.game.state.seats[seat].is_sailing_home = true;
        Ok(())
    }

    /// The clock ran out on the mover.
    pub(super) fn void_turn(&mut self) -> Result<(), Refusal> {
        let seat = self.game.seat_to_move();
        self.play_steps(&[Step::Void], PlayedBy::Clock, self.world.now)?;
        let (own, rival) = (self.game.seat(seat), self.game.seat(seat.rival()));
        if own.voids_in_a_row < VOIDS_TO_FORFEIT || self.game.position().outcome().is_some() {
            return self.finish_turn();
        }
        if own.has_placed && rival.voids_in_a_row < VOIDS_TO_FORFEIT - 1 {
            self.end(Some(seat.rival()), Reason::Voids);
        } else {
            self.end(None, Reason::Idle);
        }
        Ok(())
    }

    /// Plays the mover's steps, and the card and the roll that they cause.
    fn play_steps(&mut self, steps: &[Step], by: PlayedBy, at: Timestamp) -> Result<(), Refusal> {
        let seat = self.game.seat_to_move();
        let starts_turn = self.game.position().phase() == Phase::Fleet;
        self.hold_clock(at);
        let own = &mut self.game.state.seats[seat];
        (own.last_turn_at, own.unreachable_since) = (at, None);
        match steps {
            [Step::Void] => own.voids_in_a_row += u8::from(starts_turn),
            _ => (own.voids_in_a_row, own.has_placed) = (0, true),
        }
        let from_step = self.game.record.steps().len();
        let mut steps = steps.iter().copied();
        while let Some(step) = steps.next().or_else(|| self.chance_step()) {
            if let Err(why) = self.game.record.play(step) {
                return Err(Refusal::MoveError(MoveError::Illegal(why)));
            }
        }
        self.events.push(Event::Played {
            seat,
            from_step,
            by,
        });
        if self.game.seat_to_move() != seat {
            self.add_increment(seat);
            self.change_mover();
        }
        Ok(())
    }

    fn add_increment(&mut self, seat: Seat) {
        if let Some(bank) = self.game.stored_bank(seat) {
            self.game.state.seats[seat].bank = Some(bank + self.game.pace().time_per_turn());
        }
    }

    fn chance_step(&self) -> Option<Step> {
        let (position, chance) = (self.game.position(), self.world.chance);
        match position.phase() {
            Phase::Card => chance.draw(position.deck()).map(Step::Card),
            Phase::Die => Some(Step::Die(chance.roll())),
            _ => None,
        }
    }

    /// Plays any premove that has come due, then ends the match or opens the next turn.
    pub(super) fn finish_turn(&mut self) -> Result<(), Refusal> {
        while self.game.position().phase() == Phase::Fleet {
            let seat = self.game.seat_to_move();
            let Some(premove) = self.game.state.seats[seat].premove.take() else {
                break;
            };
            match premove.fit(self.game.position()) {
                Some(steps) => self.play_steps(&steps, PlayedBy::Premove, self.world.now)?,
                None => self.events.push(Event::PremoveDropped(seat)),
            }
        }
        if let Some(outcome) = self.game.position().outcome() {
            let reason = match outcome.victory {
                Victory::Route => Reason::Route,
                Victory::Stranded => Reason::Stranded,
            };
            self.end(Some(self.game.seat_playing(outcome.winner)), reason);
            return Ok(());
        }
        for seat in Seat::BOTH {
            if self.game.seat(seat).is_sailing_home && self.game.seat_with_way_home() != Some(seat)
            {
                self.game.state.seats[seat].is_sailing_home = false;
                self.events.push(Event::WayHomeBroken(seat));
            }
        }
        (self.game.state.pause, self.game.state.unreachable) = (None, None);
        self.game.state.turn_time_left = None;
        self.open_turn(self.world.now);
        Ok(())
    }
}
