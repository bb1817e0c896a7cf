//! What is to be sent next, and when.

use std::time::Duration;

use hexroutes_matches::time::Timestamp;
use hexroutes_matches::{Match, Stage, Timer};

use super::{Alert, Messages, Posted, Relocation, Settlement, TakebackRequest, Topic};

/// A warning that would fall in quiet hours comes this long before they begin.
const WARNING_BEFORE_QUIET: Duration = Duration::from_mins(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    Relocate(Relocation),
    Invitation,
    Thread,
    Board,
    Takeback(TakebackRequest),
    Alert(Alert),
    Settle(Posted, Settlement),
    Followers,
    NameThread,
}

impl Messages {
    /// The most pressing job that has fallen due.
    pub fn job(&self, game: &Match, now: Timestamp) -> Option<Job> {
        let (job, _) = self.jobs(game).find(|&(_, due_at)| due_at <= now)?;
        Some(job)
    }

    /// Every job and its time, the most pressing first. A paused match only looks for a new place,
    /// or sends the news of its pause.
    pub(super) fn jobs(&self, game: &Match) -> impl Iterator<Item = (Job, Timestamp)> {
        let at_once = |is_needed: bool, job| is_needed.then_some((job, Timestamp::AT_ONCE));
        let timer = match game.stage() {
            Stage::Invited | Stage::Playing => game.timer(),
            Stage::ReadyCheck(_) | Stage::Ended(_) => None,
        };
        let turn_alert = |topic, due_at: Option<Timestamp>| {
            Some((Job::Alert(Alert::of_turn(game, topic)), due_at?))
        };
        let posts = [
            (self.relocation).and_then(|to| at_once(!self.is_stuck, Job::Relocate(to))),
            at_once(self.invitation.pending_post().is_some(), Job::Invitation),
            at_once(self.needs_thread, Job::Thread),
            at_once(self.board.is_pending(), Job::Board),
            (self.unposted_takeback()).map(|request| (Job::Takeback(request), Timestamp::AT_ONCE)),
            turn_alert(
                Topic::Turn,
                timer.and_then(|timer| self.ping_time(game, timer)),
            ),
            turn_alert(
                Topic::Warning,
                timer.and_then(|timer| self.warning_time(game, timer)),
            ),
        ];
        let alerts = (self.alerts.iter()).map(|queued| (Job::Alert(queued.alert), queued.due_at));
        let afterwards = [
            (self.to_settle.first())
                .map(|&(posted, settlement)| (Job::Settle(posted, settlement), Timestamp::AT_ONCE)),
            at_once(self.invitation.is_pending(), Job::Invitation),
            (self.needs_followers_told).then_some((Job::Followers, self.followers_due_at)),
            at_once(self.needs_thread_name, Job::NameThread),
        ];
        let is_paused = game.pause_cause().is_some() || self.relocation.is_some();
        (posts.into_iter().flatten())
            .chain(alerts)
            .chain(afterwards.into_iter().flatten())
            .filter(move |(job, _)| match job {
                Job::Relocate(_) => true,
                Job::Alert(alert) if alert.topic == Topic::Pause => true,
                _ => !is_paused,
            })
            .map(|(job, due_at)| (job, due_at.max(self.retry_at)))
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
