//! When a clock starts and stops, which moves are in time, and what happens when it runs out.

use std::time::Duration;

use hexroutes_game::{Phase, Step};

use super::Transition;
use crate::time::Timestamp;
use crate::{
    Clock, Event, GRACE, Outage, PauseCause, Reason, Refusal, Request, RestartCause, Seat, Stage,
    Turn,
};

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

    /// A slow clock runs on without its board, unless the turn is already over and the player may
    /// never have seen it.
    pub(super) fn lose_sight(&mut self) {
        if let Some(timer) = self.game.timer()
            && self.game.is_live()
            && (self.game.pace().is_speed() || timer.deadline < self.world.now)
        {
            self.stop_clock(self.world.now);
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
            _ if self.game.timer().is_none() => self.end(None, Reason::ChannelUnavailable),
            Stage::Playing => self.void_turn()?,
            Stage::ReadyCheck(ready) if self.game.has_begun() => {
                match Seat::BOTH.into_iter().find(|&seat| ready[seat]) {
                    Some(present) => self.end(Some(present), Reason::StayedAway),
                    None => self.end(None, Reason::Idle),
                }
            }
            Stage::ReadyCheck(_) => self.end(None, Reason::NotReady),
            Stage::Invited | Stage::Ended(_) => self.end(None, Reason::Lapsed),
        }
        Ok(())
    }

    pub(super) fn excuse(&mut self, seen: Clock) -> Result<(), Refusal> {
        self.require_expired(seen)?;
        if !self.game.is_live() {
            return Err(Refusal::NotStarted);
        }
        // The voids that led here may have had the same cause.
        for seat in Seat::BOTH {
            self.game.state.seats[seat].voids_in_a_row = 0;
        }
        self.restart(RestartCause::Excused, self.world.now);
        Ok(())
    }

    /// Something may have moved the deadline since the caller looked.
    fn require_expired(&self, seen: Clock) -> Result<(), Refusal> {
        match self.game.expires_at() {
            Some(expiry) if self.game.clock() == seen && expiry <= self.world.now => Ok(()),
            _ => Err(Refusal::Stale),
        }
    }

    pub(super) fn credit(&mut self, outage: Outage) {
        let (game, ended_at) = (&mut self.game, outage.ended_at);
        if ended_at <= outage.began_at || game.ending().is_some() || game.pause_cause().is_some() {
            return;
        }
        let is_news = ended_at > game.credited_until();
        game.state.credited_until = game.credited_until().max(ended_at);
        if outage.was_restart && is_news && game.pace().is_speed() && game.is_playing() {
            return self.restart(RestartCause::Outage, ended_at);
        }
        let timer = match game.clock() {
            Clock::Running(timer) => timer,
            Clock::Waiting { since } => {
                let since = since + ended_at.since(outage.began_at.max(since));
                if is_news {
                    game.state.clock = Clock::Waiting { since };
                }
                return;
            }
        };
        let began_at = outage.began_at.max(timer.started);
        if ended_at <= began_at || timer.deadline + GRACE < began_at {
            return;
        }
        let lost_spans = game.state.credited.add((began_at, ended_at));
        if lost_spans.is_empty() {
            return;
        }
        if timer.deadline <= ended_at && game.stage() != Stage::Invited {
            return self.restart(RestartCause::Outage, ended_at);
        }
        let allowance = game.allowance();
        let lost: Duration = lost_spans
            .into_iter()
            .map(|(from, to)| allowance.running_time(from, to))
            .sum();
        game.state.clock = Clock::Running(allowance.extend(timer, lost));
    }

    /// Gives a full clock: after a ready check, if both players must be there.
    fn restart(&mut self, cause: RestartCause, now: Timestamp) {
        self.events.push(Event::Restarted(cause));
        if self.game.pace().is_one_sitting() {
            self.open_ready_check(now);
        } else {
            self.stop_clock(now);
        }
    }

    /// No clock runs until a player acts, or the cause goes away.
    pub(super) fn pause(&mut self, cause: PauseCause) {
        match self.game.stage() {
            Stage::Ended(_) => {}
            Stage::Invited => self.end(None, Reason::ChannelUnavailable),
            Stage::ReadyCheck(_) | Stage::Playing => {
                if self.game.state.pause.replace(cause).is_none() {
                    self.events.push(Event::Paused);
                    self.stop_clock(self.world.now);
                }
            }
        }
    }

    pub(super) fn unpause(&mut self) {
        self.game.state.pause = None;
        self.game.state.credited_until = self.world.now;
        self.change_mover();
        self.restart(RestartCause::Resumed, self.world.now);
    }

    pub(super) fn resume(&mut self, seat: Seat) -> Result<(), Refusal> {
        let game = &self.game;
        // A new board would take the pad away while the mover is using it.
        if game.pace().is_speed() && game.timer().is_some() && !game.waits_for(seat) {
            return Err(Refusal::NotPaused);
        }
        if !game.is_live() {
            return Err(Refusal::NotStarted);
        }
        match game.pause_cause() {
            Some(_) => self.unpause(),
            None => self.events.push(Event::BoardRequested),
        }
        Ok(())
    }
}
