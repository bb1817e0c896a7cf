//! Deadlines: when a clock starts, which moves are in time, and what happens at the end of it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::delivery::MessageVersion;
use super::pause::HOMELESS_LIMIT;
use super::{Match, Reason, Refusal, Request, Seat, Stage, World};
use crate::quiet::QuietHours;
use crate::time::{MINUTE, SECOND, Timestamp};
use hexroutes_game::{Phase, Step};

/// A move counts if it was sent at most this long after the deadline.
pub const GRACE: Duration = SECOND;
/// After the grace, how long a move sent within it is given to arrive.
const TRANSIT: Duration = SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Clock {
    /// It starts when Discord accepts this edition of the board, or a later one.
    Waiting {
        edition: MessageVersion,
        since: Timestamp,
    },
    Running(Timer),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timer {
    pub started: Timestamp,
    pub deadline: Timestamp,
    /// When a fifth of the time is left.
    pub warn_at: Option<Timestamp>,
}

impl Timer {
    pub fn expires_at(self) -> Timestamp {
        self.deadline + GRACE + TRANSIT
    }
}

impl Match {
    pub const fn timer(&self) -> Option<Timer> {
        match self.state.clock {
            Clock::Running(timer) => Some(timer),
            Clock::Waiting { .. } => None,
        }
    }

    /// The deadline, or what it would be if the board went up `now`.
    pub fn deadline(&self, now: Timestamp) -> Timestamp {
        self.timer()
            .unwrap_or_else(|| self.timer_from(now))
            .deadline
    }

    pub fn time_allowed(&self) -> Duration {
        match self.state.stage {
            Stage::Invited => self.pace().challenge_life(),
            Stage::ReadyCheck(_) if self.state.began => 10 * MINUTE,
            Stage::ReadyCheck(_) => 2 * MINUTE,
            Stage::Playing | Stage::Ended(_) => self.pace().turn_time(),
        }
    }

    pub(super) fn timer_from(&self, started: Timestamp) -> Timer {
        let allowed = self.time_allowed();
        let warns = self.is_playing() && !self.pace().is_speed();
        Timer {
            started,
            deadline: self.after_running(started, allowed),
            warn_at: warns.then(|| self.after_running(started, allowed * 4 / 5)),
        }
    }

    /// Stops the clock until the board that is now owed is up.
    pub(super) fn reset_clock(&mut self, now: Timestamp) {
        let edition = self.state.outbound.board.edition;
        self.state.clock = Clock::Waiting {
            edition,
            since: now,
        };
    }

    /// The seat that pings are for: the mover's, or before that the one invited.
    pub fn called_seat(&self) -> Seat {
        if self.state.stage == Stage::Invited {
            Seat::Opponent
        } else {
            self.seat_to_move()
        }
    }

    pub fn quiet_hours(&self) -> Option<&QuietHours> {
        self.state.seats[self.called_seat()].quiet.as_ref()
    }

    /// The hours in which this clock stands still.
    pub(super) fn still_hours(&self) -> Option<&QuietHours> {
        self.quiet_hours()
            .filter(|_| self.pace().stands_still_when_quiet())
    }

    /// The moment when the clock has run for `span` since `start`.
    pub(super) fn after_running(&self, start: Timestamp, span: Duration) -> Timestamp {
        self.still_hours()
            .map_or(start + span, |quiet| quiet.after_waking(start, span))
    }

    /// Checks that a request was sent by the mover, within the turn that is on.
    pub(super) fn require_in_time(&self, seat: Seat, request: &Request) -> Result<(), Refusal> {
        self.require_playing()?;
        let (sent_at, own) = (request.id.sent_at(), &self.state.seats[seat]);
        let was_just_voided = self.last_step_timed_out(seat);
        if was_just_voided && (self.seat_to_move() != seat || sent_at < own.last_turn_at) {
            return Err(Refusal::SentLate);
        }
        self.require_turn_of(request.player, request.turn)?;
        // A button proves that its board was seen. A typed move that may be a straggler from the
        // turn before, or blind at speed, has to come after the board.
        let begins_with_board = request.turn.is_none()
            && self.position().phase() == Phase::Fleet
            && self.state.pause.is_none()
            && (self.pace().is_speed() || was_just_voided);
        let began_at = match self.timer() {
            Some(timer) if begins_with_board => timer.started,
            None if begins_with_board => return Err(Refusal::BoardNotUp),
            _ => self.state.turn_opened_at,
        };
        if sent_at < began_at {
            return Err(Refusal::SentEarly);
        }
        self.require_before_deadline(request)
    }

    pub(super) fn require_before_deadline(&self, request: &Request) -> Result<(), Refusal> {
        match self.timer() {
            Some(timer) if request.id.sent_at() > timer.deadline + GRACE => Err(Refusal::SentLate),
            _ => Ok(()),
        }
    }

    /// Whether `seat`'s latest turn, or its card's choice, ended by the clock.
    fn last_step_timed_out(&self, seat: Seat) -> bool {
        let turn_just_ended =
            self.seat_to_move() != seat && self.position().phase() == Phase::Fleet;
        self.state.seats[seat].voids_in_a_row > 0
            || turn_just_ended && self.record.steps().last() == Some(&Step::Void)
    }

    /// Acts on a deadline, unless something has moved it since the caller looked.
    pub fn expire(&mut self, seen: Clock, world: World) -> Result<(), Refusal> {
        if self.state.clock != seen || self.expiry().is_none_or(|expiry| world.now < expiry) {
            return Err(Refusal::Stale);
        }
        let outbound = &self.state.outbound;
        if self.timer().is_some()
            && outbound.board.pending_post().is_some()
            && outbound.failures > 0
        {
            // Nobody runs out of time on a board that Discord will not show.
            self.reset_clock(world.now);
            return Ok(());
        }
        let (winner, reason) = match &self.state.stage {
            _ if self.timer().is_none() => (None, Reason::ChannelUnavailable),
            Stage::Playing => return self.void_turn(world),
            Stage::ReadyCheck(ready) if self.state.began => {
                let present = Seat::BOTH.into_iter().find(|&seat| ready[seat]);
                (
                    present,
                    present.map_or(Reason::Idle, |_| Reason::StayedAway),
                )
            }
            Stage::ReadyCheck(_) => (None, Reason::NotReady),
            Stage::Invited | Stage::Ended(_) => (None, Reason::Lapsed),
        };
        self.start_new_story();
        self.end(winner, reason, world.now);
        Ok(())
    }

    /// When the present state runs out. Every state but the end has such a time.
    pub(super) fn expiry(&self) -> Option<Timestamp> {
        match self.state.clock {
            _ if self.ending().is_some() => None,
            Clock::Running(timer) => Some(timer.expires_at()),
            Clock::Waiting { since, .. } => Some(since + HOMELESS_LIMIT),
        }
    }
}
