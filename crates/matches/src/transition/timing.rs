//! When a clock starts and stops, which moves are in time, and what happens when it runs out.

use std::time::Duration;

use hexroutes_game::{Phase, Step};

use super::Transition;
use crate::time::Timestamp;
use crate::{Clock, Event, GRACE, Pace, Reason, Refusal, Request, Seat, Stage, Turn};

impl Transition<'_> {
    pub(super) fn start_clock(&mut self, turn: Turn, at: Timestamp) {
        let game = &self.game;
        let is_waiting = game.is_live() && game.timer().is_none() && game.pause_cause().is_none();
        if is_waiting && turn == game.turn() {
            self.game.state.clock = Clock::Running(game.allowance().start(at));
            self.events.push(Event::ClockStarted);
        }
    }

    /// A player may answer a board that went up unconfirmed, though their clock does not run yet.
    pub(super) fn allow_moves_from(&mut self, turn: Turn, at: Timestamp) {
        if turn == self.game.turn() && self.game.timer().is_none() {
            self.game.state.maybe_shown_at.get_or_insert(at);
        }
    }

    /// Stops a running clock, and keeps the time that it had left at `at`.
    pub(super) fn hold_clock(&mut self, at: Timestamp) {
        let Some(timer) = self.game.timer() else {
            return;
        };
        let allowance = self.game.allowance();
        let left = allowance.running_time(at.min(timer.deadline), timer.deadline);
        self.set_time_left(left.min(allowance.time));
        self.game.state.clock = Clock::Waiting {
            since: self.world.now,
        };
    }

    /// Sets the time that the present ready check or turn has when its clock next starts.
    pub(super) fn set_time_left(&mut self, left: Duration) {
        let (mover, has_bank) = (self.game.seat_to_move(), self.game.pace().has_bank());
        let state = &mut self.game.state;
        match state.stage {
            Stage::ReadyCheck(_) => state.ready_time_left = Some(left),
            Stage::Playing if has_bank => state.seats[mover].bank = Some(left),
            Stage::Playing => state.turn_time_left = Some(left),
            Stage::Invited | Stage::Ended(_) => {}
        }
    }

    /// Checks that a request was sent by the mover, within the turn that is on.
    pub(super) fn require_in_time(&self, seat: Seat, request: &Request) -> Result<(), Refusal> {
        let game = &self.game;
        game.require_playing()?;
        let was_just_voided = self.last_step_timed_out(seat);
        let is_for_voided_turn =
            game.seat_to_move() != seat || request.sent_at < game.seat(seat).last_turn_at;
        if was_just_voided && is_for_voided_turn {
            return Err(Refusal::SentLate);
        }
        game.require_turn_of(request.player, request.turn)?;

        // A button proves that its board was seen. A typed move that may be a straggler from the
        // turn before, or blind at speed, has to come after the board.
        let begins_with_board = request.turn.is_none()
            && game.position().phase() == Phase::Fleet
            && game.pause_cause().is_none()
            && (game.pace().is_speed() || was_just_voided);
        let began_at = match (game.state.maybe_shown_at, game.timer()) {
            _ if !begins_with_board => game.turn_opened_at(),
            (Some(maybe_shown_at), _) => maybe_shown_at,
            (None, Some(timer)) => timer.started,
            (None, None) => return Err(Refusal::BoardNotUp),
        };
        if request.sent_at < began_at {
            return Err(Refusal::SentEarly);
        }
        self.require_before_deadline(request)
    }

    pub(super) fn require_before_deadline(&self, request: &Request) -> Result<(), Refusal> {
        match self.game.timer() {
            // It had run out before it was interrupted.
            _ if self.game.turn_time().is_zero() => Err(Refusal::SentLate),
            Some(timer) if request.sent_at > timer.deadline + GRACE => Err(Refusal::SentLate),
            _ => Ok(()),
        }
    }

    /// Whether `seat`'s latest turn, or its card's choice, ended by the clock.
    fn last_step_timed_out(&self, seat: Seat) -> bool {
        let game = &self.game;
        let turn_just_ended =
            game.seat_to_move() != seat && game.position().phase() == Phase::Fleet;
        game.seat(seat).voids_in_a_row > 0
            || turn_just_ended && game.record.steps().last() == Some(&Step::Void)
    }

    pub(super) fn expire(&mut self, seen: Clock) -> Result<(), Refusal> {
        self.require_expired(seen)?;
        match self.game.stage() {
            _ if self.game.timer().is_none() => self.give_up_waiting(),
            Stage::Playing if self.game.is_first_tournament_turn() => {
                self.end(Some(self.game.seat_to_move().rival()), Reason::NoShow);
            }
            Stage::Playing if self.game.pace().has_bank() => {
                self.end(Some(self.game.seat_to_move().rival()), Reason::OutOfTime);
            }
            Stage::Playing if self.game.pace() == Pace::Unlimited => self.end(None, Reason::Idle),
            Stage::Playing => self.void_turn()?,
            Stage::ReadyCheck(ready) if self.game.has_begun() => {
                match Seat::BOTH.into_iter().find(|&seat| ready[seat]) {
                    Some(present) => self.end(Some(present), Reason::StayedAway),
                    None => self.abandon_unless_decided(Reason::Idle),
                }
            }
            Stage::ReadyCheck(ready) if self.game.tournament().is_some() => {
                let present = Seat::BOTH.into_iter().find(|&seat| ready[seat]);
                self.end(present, Reason::NoShow);
            }
            Stage::ReadyCheck(_) => self.end(None, Reason::NotReady),
            Stage::Invited | Stage::Ended(_) => self.end(None, Reason::Lapsed),
        }
        Ok(())
    }

    /// A stranger cannot get out of a lost game by closing their DMs.
    fn give_up_waiting(&mut self) {
        match self.game.unreachable_seat() {
            Some(seat) if self.game.has_begun() && self.game.seat_with_sure_way().is_none() => {
                self.end(Some(seat.rival()), Reason::StayedAway);
            }
            _ => self.abandon_unless_decided(Reason::ChannelUnavailable),
        }
    }

    /// Something may have moved the deadline since the caller looked.
    pub(super) fn require_expired(&self, seen: Clock) -> Result<(), Refusal> {
        match self.game.expires_at() {
            Some(expiry) if self.game.clock() == seen && expiry <= self.world.now => Ok(()),
            _ => Err(Refusal::Stale),
        }
    }
}
