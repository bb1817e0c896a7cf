//! What a match needs done next, and when.

use std::time::Duration;

use super::{Match, Stage, Timer};
use crate::time::Timestamp;

/// A warning that would fall in quiet hours comes this long before they begin.
const WARNING_BEFORE_QUIET: Duration = Duration::from_mins(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    /// A turn, a challenge, a ready check or a pause has run out.
    Expire,
    AutomaticTurn,
    Invitation,
    Thread,
    Board,
    Ping,
    Warning,
    Followers,
}

impl Match {
    /// The most pressing duty that has fallen due.
    pub fn duty(&self, now: Timestamp) -> Option<Job> {
        self.duties()
            .find(|&(_, due_at)| due_at <= now)
            .map(|(duty, _)| duty)
    }

    /// When the match next needs attention.
    pub fn due_at(&self) -> Option<Timestamp> {
        self.duties().map(|(_, due_at)| due_at).min()
    }

    /// Everything owed, most pressing first.
    fn duties(&self) -> impl Iterator<Item = (Job, Timestamp)> {
        let outbound = &self.state.outbound;
        let is_active = self.state.pause.is_none();
        let sending = |is_owed: bool| (is_owed && is_active).then_some(outbound.retry_at);
        let later = |at: Option<Timestamp>| Some(at?.max(outbound.retry_at));
        let timer = self
            .timer()
            .filter(|_| self.is_playing() || self.state.stage == Stage::Invited);
        let is_automatic = self.moves_automatically() && self.require_playing().is_ok();
        // The computer replies before any board goes out, so that one board shows both turns.
        [
            (Job::Expire, later(self.expiry())),
            (
                Job::Invitation,
                sending(outbound.invitation.pending_post().is_some()),
            ),
            (Job::Thread, sending(outbound.owes_thread)),
            (Job::AutomaticTurn, sending(is_automatic)),
            (Job::Board, sending(outbound.board.is_owed())),
            (
                Job::Ping,
                later(timer.and_then(|timer| self.ping_due(timer))),
            ),
            (
                Job::Warning,
                later(timer.and_then(|timer| self.warning_due(timer))),
            ),
            (Job::Invitation, sending(outbound.invitation.is_owed())),
            (Job::Followers, sending(outbound.owes_followers)),
        ]
        .into_iter()
        .filter_map(|(duty, due_at)| Some((duty, due_at?)))
    }

    pub fn is_quiet_at(&self, moment: Timestamp) -> bool {
        self.quiet_hours()
            .is_some_and(|quiet| quiet.period_at(moment).is_some())
    }

    /// A ping that did not go with the board waits for the end of quiet hours.
    fn ping_due(&self, timer: Timer) -> Option<Timestamp> {
        self.state.outbound.owes_ping.then(|| {
            let earliest = timer.started.max(self.state.credited_until);
            let period = self
                .quiet_hours()
                .and_then(|quiet| quiet.period_at(earliest));
            period.map_or(earliest, |period| period.end)
        })
    }

    fn warning_due(&self, timer: Timer) -> Option<Timestamp> {
        let warn_at = timer.warn_at.filter(|_| self.state.outbound.owes_warning)?;
        let period = self
            .quiet_hours()
            .and_then(|quiet| quiet.period_at(warn_at));
        Some(period.map_or(warn_at, |period| period.start - WARNING_BEFORE_QUIET))
    }
}
