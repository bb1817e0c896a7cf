//! Giving back the time in which the bot could not hear a player.

use super::{Clock, GRACE, Match, News, Stage};
use crate::time::Timestamp;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outage {
    pub began_at: Timestamp,
    pub ended_at: Timestamp,
    pub was_restart: bool,
}

impl Match {
    /// Accounts for an outage. A match does so when it is next looked at, and only once.
    pub fn absorb(&mut self, outage: Outage) {
        let began_at = outage.began_at.max(self.state.credited_until);
        let ended_at = outage.ended_at;
        if ended_at <= began_at || self.ending().is_some() || self.state.pause.is_some() {
            return;
        }
        self.state.credited_until = ended_at;
        if outage.was_restart && self.pace().is_speed() && self.is_playing() {
            return self.start_again(News::Outage, ended_at);
        }
        let mut timer = match &mut self.state.clock {
            Clock::Running(timer) => *timer,
            Clock::Waiting { since, .. } => {
                *since = *since + ended_at.since(began_at.max(*since));
                return;
            }
        };
        let began_at = began_at.max(timer.started);
        if ended_at <= began_at || timer.deadline + GRACE < began_at {
            return;
        }
        if timer.deadline <= ended_at && self.state.stage != Stage::Invited {
            return self.start_again(News::Outage, ended_at);
        }
        let lost = match self.still_hours() {
            Some(quiet) => quiet.waking_time(began_at, ended_at),
            None => ended_at.since(began_at),
        };
        timer.deadline = self.after_running(timer.deadline, lost);
        timer.warn_at = timer
            .warn_at
            .map(|warn_at| self.after_running(warn_at, lost));
        self.state.clock = Clock::Running(timer);
    }

    /// Tells the players why, and gives a full clock: after a ready check, if both must be there.
    pub(super) fn start_again(&mut self, why: News, now: Timestamp) {
        self.announce(why);
        if self.pace().is_one_sitting() {
            return self.begin_ready_check(now);
        }
        // The notice stands in for the turn's warning, so that pings never pile up.
        let outbound = &mut self.state.outbound;
        outbound.owes_ping = outbound.owes_ping || std::mem::take(&mut outbound.owes_warning);
        outbound.board.owe_post();
        self.reset_clock(now);
    }
}
