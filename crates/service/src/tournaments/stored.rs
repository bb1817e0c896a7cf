//! A tournament together with its view, which are read and written as one.

use std::ops::Deref;

use hexroutes_matches::ids::{self, ChannelId, ServerId, TournamentId};
use hexroutes_matches::time::Timestamp;
use hexroutes_matches::tournament::{Command, Job, Plan, Refusal, Tournament};

use super::TournamentView;
use crate::stored::Revision;

#[derive(Clone, Debug, PartialEq)]
pub struct StoredTournament<T> {
    pub(crate) tournament: Tournament,
    pub(crate) view: T,
    pub(crate) revision: Revision,
    pub server: ServerId,
    pub channel: ChannelId,
}

impl<T> Deref for StoredTournament<T> {
    type Target = Tournament;

    fn deref(&self) -> &Tournament {
        &self.tournament
    }
}

impl<T: TournamentView> StoredTournament<T> {
    pub(super) fn new(plan: Plan, server: ServerId, channel: ChannelId, now: Timestamp) -> Self {
        Self {
            tournament: Tournament::new(TournamentId(ids::generate(now)), plan),
            view: T::new(now),
            revision: Revision::default(),
            server,
            channel,
        }
    }

    pub const fn view(&self) -> &T {
        &self.view
    }

    pub(super) fn apply(&mut self, command: &Command, now: Timestamp) -> Result<(), Refusal> {
        let events = self.tournament.apply(command, now)?;
        self.view.follow(&self.tournament, &events, now);
        Ok(())
    }

    /// The most pressing job that has fallen due.
    pub(super) fn job(&self, now: Timestamp) -> Option<Job> {
        let (job, _) = self.free_jobs().find(|&(_, due_at)| due_at <= now)?;
        Some(job)
    }

    pub(crate) fn due_at(&self) -> Option<Timestamp> {
        let times = self.free_jobs().map(|(_, due_at)| due_at);
        times.chain(self.view.due_at(self)).min()
    }

    fn free_jobs(&self) -> impl Iterator<Item = (Job, Timestamp)> {
        self.jobs()
            .filter(|&(job, _)| !self.view.holds_up(job, self))
    }
}
