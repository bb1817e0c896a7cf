//! Outages, pauses and lost boards.
//!
//! A player with a moderator's powers can delete a board or lock a thread, so those only hold the
//! clock. Time is added only after a failure that no player can cause.

use std::time::Duration;

use super::Transition;
use crate::clock::PRESENCE;
use crate::time::{DAY, Timestamp};
use crate::{Clock, Event, GRACE, Outage, PauseCause, Reason, Refusal, RestartCause, Seat, Stage};

/// After a pause shorter than this, whoever had pressed Ready is taken to be still there.
const BRIEF_PAUSE: Duration = Duration::from_mins(2);

impl Transition<'_> {
    /// A slow clock runs on until the board is back. One that is overdue is held at zero, since
    /// its deadline is enforced only with a board up.
    pub(super) fn lose_sight(&mut self) {
        if let Some(timer) = self.game.timer()
            && self.game.is_live()
            && (self.game.pace().is_live() || self.is_overdue())
        {
            // The mover has seen this turn, so they need not wait for the new board.
            self.game.state.maybe_shown_at.get_or_insert(timer.started);
            self.hold_clock(self.world.now);
            self.stop_clock(self.world.now);
        }
    }

    /// Nobody runs out of time on a board that they may never have seen.
    pub(super) fn find_hidden(&mut self) {
        let was_overdue = self.is_overdue();
        self.lose_sight();
        if was_overdue {
            self.grant_full_turn();
        }
    }

    fn is_overdue(&self) -> bool {
        (self.game.timer()).is_some_and(|timer| timer.deadline < self.world.now)
    }

    /// Fills a turn clock or a ready check's, and brings a bank up to one increment.
    fn grant_full_turn(&mut self) {
        self.game.state.ready_time_left = None;
        if self.game.is_playing() {
            let full_turn = self.game.pace().time_per_turn();
            self.set_time_left(self.game.turn_time().max(full_turn));
        }
    }

    /// The clock is not held, so a bank gets back all that this turn took.
    pub(super) fn excuse(&mut self, seen: Clock) -> Result<(), Refusal> {
        self.require_expired(seen)?;
        if !self.game.is_live() {
            return Err(Refusal::NotStarted);
        }
        // The voids that led here may have had the same cause.
        for seat in Seat::BOTH {
            self.game.state.seats[seat].voids_in_a_row = 0;
        }
        self.grant_full_turn();
        self.restart(RestartCause::Excused, self.world.now);
        Ok(())
    }

    pub(super) fn credit(&mut self, outage: Outage) {
        let (game, ended_at) = (&mut self.game, outage.ended_at);
        if ended_at <= outage.began_at || game.ending().is_some() {
            return;
        }
        if game.pause_cause().is_some() {
            return self.prolong_pause(outage);
        }
        let is_news = ended_at > game.credited_until();
        game.state.credited_until = game.credited_until().max(ended_at);
        if outage.was_restart && is_news && game.pace().is_speed() && game.is_playing() {
            self.grant_full_turn();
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
        let allowance = game.allowance();
        let lost: Duration = lost_spans
            .into_iter()
            .map(|(from, to)| allowance.running_time(from, to))
            .sum();
        game.state.clock = Clock::Running(allowance.extend(timer, lost));
        if timer.deadline <= ended_at && game.stage() != Stage::Invited {
            self.hold_clock(ended_at);
            self.grant_full_turn();
            self.restart(RestartCause::Outage, ended_at);
        }
    }

    /// Nobody could resume a pause that ran out during an outage, so it lasts up to a day longer.
    fn prolong_pause(&mut self, outage: Outage) {
        if let Some(expiry) = self.game.expires_at()
            && (outage.began_at..=outage.ended_at).contains(&expiry)
        {
            let limit = self.game.pause_limit();
            let since = outage.ended_at + limit.min(DAY) - limit;
            self.game.state.clock = Clock::Waiting { since };
        }
    }

    /// The clock starts with the next board: after a ready check, if both players must be there.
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
            Stage::Ended(_) => return,
            Stage::Invited => return self.end(None, Reason::ChannelUnavailable),
            Stage::ReadyCheck(_) | Stage::Playing => {}
        }
        if self.game.state.pause.replace(cause).is_some() {
            return;
        }
        let deserves_full_turn = match cause {
            PauseCause::ServerOutage => true,
            // These are learnt from a refused request, perhaps long after they began.
            PauseCause::CannotView | PauseCause::CannotPost | PauseCause::Rejected => {
                self.is_overdue()
            }
            PauseCause::ChannelGone | PauseCause::ThreadLocked => false,
        };
        self.hold_clock(self.world.now);
        if deserves_full_turn {
            self.grant_full_turn();
        }
        self.events.push(Event::Paused);
        self.stop_clock(self.world.now);
    }

    /// The limit runs from the first time, or failing to resume would put off a loss for ever.
    pub(super) fn lose_stranger(&mut self, seat: Seat, cause: PauseCause) {
        self.pause(cause);
        if self.game.is_live() && self.game.state.unreachable.replace(seat).is_none() {
            let state = &mut self.game.state;
            let since = *state.seats[seat]
                .unreachable_since
                .get_or_insert(self.world.now);
            state.clock = Clock::Waiting { since };
            self.events.push(Event::Unreachable(seat));
        }
    }

    pub(super) fn unpause(&mut self) {
        let now = self.world.now;
        let length = match self.game.clock() {
            Clock::Waiting { since } => now.since(since),
            Clock::Running(_) => Duration::ZERO,
        };
        let (stage, ready_time_left) = (self.game.stage(), self.game.state.ready_time_left);
        let was_ready_check = matches!(stage, Stage::ReadyCheck(_));
        let was_brief = length < BRIEF_PAUSE;
        if length >= PRESENCE || was_ready_check && !was_brief {
            self.allow_for_absence();
        }
        (self.game.state.pause, self.game.state.unreachable) = (None, None);
        self.game.state.credited_until = now;
        self.change_mover();
        self.restart(RestartCause::Resumed, now);
        // Otherwise a lock would put off a forfeit, and take back the rival's Ready.
        if was_brief && was_ready_check {
            self.game.state.stage = stage;
            self.game.state.ready_time_left = ready_time_left;
        }
    }

    /// A player can choose when a pause ends, and must not win by choosing their rival's night.
    fn allow_for_absence(&mut self) {
        let game = &mut self.game;
        if game.has_begun()
            && game.pace().is_one_sitting()
            && !game.is_computer(Seat::Opponent)
            && !game.is_formal()
            && game.pause_cause() != Some(PauseCause::ServerOutage)
        {
            game.state.resumed_at.get_or_insert(self.world.now);
        }
    }

    pub(super) fn resume(&mut self, seat: Seat) -> Result<(), Refusal> {
        let game = &self.game;
        // A new board would take the pad away while the mover is using it.
        if game.pace().is_live() && game.timer().is_some() && !game.waits_for(seat) {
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
