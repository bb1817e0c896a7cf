//! What a match needs done next, and when.

use std::time::Duration;

use super::{Match, Stage, Timer};
use crate::common::time::Moment;

/// A warning that would fall in quiet hours comes this long before they begin.
const WARNING_BEFORE_QUIET: Duration = Duration::from_mins(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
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
    pub fn duty(&self, now: Moment) -> Option<Duty> {
        self.duties()
            .find(|&(_, due_at)| due_at <= now)
            .map(|(duty, _)| duty)
    }

    /// When the match next needs attention.
    pub fn due_at(&self) -> Option<Moment> {
        self.duties().map(|(_, due_at)| due_at).min()
    }

    /// Everything owed, most pressing first.
    fn duties(&self) -> impl Iterator<Item = (Duty, Moment)> {
        let outbound = &self.state.outbound;
        let is_active = self.state.pause.is_none();
        let sending = |is_owed: bool| (is_owed && is_active).then_some(outbound.retry_at);
        let later = |at: Option<Moment>| Some(at?.max(outbound.retry_at));
        let timer = self
            .timer()
            .filter(|_| self.is_playing() || self.state.stage == Stage::Invited);
        let is_automatic = self.moves_automatically() && self.require_playing().is_ok();
        // The computer replies before any board goes out, so that one board shows both turns.
        [
            (Duty::Expire, later(self.expiry())),
            (
                Duty::Invitation,
                sending(outbound.invitation.post_owed().is_some()),
            ),
            (Duty::Thread, sending(outbound.owes_thread)),
            (Duty::AutomaticTurn, sending(is_automatic)),
            (Duty::Board, sending(outbound.board.is_owed())),
            (
                Duty::Ping,
                later(timer.and_then(|timer| self.ping_due(timer))),
            ),
            (
                Duty::Warning,
                later(timer.and_then(|timer| self.warning_due(timer))),
            ),
            (Duty::Invitation, sending(outbound.invitation.is_owed())),
            (Duty::Followers, sending(outbound.owes_followers)),
        ]
        .into_iter()
        .filter_map(|(duty, due_at)| Some((duty, due_at?)))
    }

    pub fn is_quiet_at(&self, moment: Moment) -> bool {
        self.quiet_hours()
            .is_some_and(|quiet| quiet.period_at(moment).is_some())
    }

    /// A ping that did not go with the board waits for the end of quiet hours.
    fn ping_due(&self, timer: Timer) -> Option<Moment> {
        self.state.outbound.owes_ping.then(|| {
            let earliest = timer.started.max(self.state.credited_until);
            let period = self
                .quiet_hours()
                .and_then(|quiet| quiet.period_at(earliest));
            period.map_or(earliest, |period| period.end)
        })
    }

    fn warning_due(&self, timer: Timer) -> Option<Moment> {
        let warn_at = timer.warn_at.filter(|_| self.state.outbound.owes_warning)?;
        let period = self
            .quiet_hours()
            .and_then(|quiet| quiet.period_at(warn_at));
        Some(period.map_or(warn_at, |period| period.start - WARNING_BEFORE_QUIET))
    }
}
