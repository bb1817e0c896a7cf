//! What is to be sent next, and when.

use std::time::Duration;

use hexroutes_matches::time::Timestamp;
use hexroutes_matches::{Match, Stage, Timer};

use super::Messages;

/// A warning that would fall in quiet hours comes this long before they begin.
const WARNING_BEFORE_QUIET: Duration = Duration::from_mins(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    Invitation,
    Thread,
    Board,
    Ping,
    Warning,
    Followers,
}

impl Messages {
    /// The most pressing job that has fallen due.
    pub fn job(&self, game: &Match, now: Timestamp) -> Option<Job> {
        let (job, _) = self.jobs(game).find(|&(_, due_at)| due_at <= now)?;
        Some(job)
    }

    /// Every job and its time, the most pressing first. Nothing is sent for a paused match.
    pub(super) fn jobs(&self, game: &Match) -> impl Iterator<Item = (Job, Timestamp)> {
        let at_once = |is_needed: bool| {
            (is_needed && game.pause_cause().is_none()).then_some(Timestamp::AT_ONCE)
        };
        let timer = match game.stage() {
            Stage::Invited | Stage::Playing => game.timer(),
            Stage::ReadyCheck(_) | Stage::Ended(_) => None,
        };
        [
            (
                Job::Invitation,
                at_once(self.invitation.pending_post().is_some()),
            ),
            (Job::Thread, at_once(self.needs_thread)),
            (Job::Board, at_once(self.board.is_pending())),
            (
                Job::Ping,
                timer.and_then(|timer| self.ping_time(game, timer)),
            ),
            (
                Job::Warning,
                timer.and_then(|timer| self.warning_time(game, timer)),
            ),
            (Job::Invitation, at_once(self.invitation.is_pending())),
            (Job::Followers, at_once(self.needs_followers_told)),
        ]
        .into_iter()
        .filter_map(|(job, due_at)| Some((job, due_at?.max(self.retry_at))))
    }

    /// A ping that did not go with the board waits for the end of quiet hours.
    fn ping_time(&self, game: &Match, timer: Timer) -> Option<Timestamp> {
        if !self.needs_ping {
            return None;
        }
        let earliest = timer.started.max(game.credited_until());
        let quiet_period = game
            .quiet_hours()
            .and_then(|quiet| quiet.period_at(earliest));
        Some(quiet_period.map_or(earliest, |period| period.end))
    }

    fn warning_time(&self, game: &Match, timer: Timer) -> Option<Timestamp> {
        if !self.needs_warning {
            return None;
        }
        let warn_at = timer.warn_at?;
        let quiet_period = game
            .quiet_hours()
            .and_then(|quiet| quiet.period_at(warn_at));
        Some(quiet_period.map_or(warn_at, |period| period.start - WARNING_BEFORE_QUIET))
    }
}
