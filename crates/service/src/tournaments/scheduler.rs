//! Doing tournaments' jobs when they fall due.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use hexroutes_matches::ids::{ServerId, TournamentId};
use hexroutes_matches::time::{MINUTE, SECOND};
use tokio::time::{sleep, timeout};
use tokio_util::task::TaskTracker;

use super::{TournamentFrontEnd, TournamentView, Tournaments};
use crate::lock;
use crate::queries::tournaments as queries;
use crate::scheduler::{JobError, LONGEST_ATTEMPT};
use crate::store::{DB_TIMEOUT, StoreError, within};

/// How often the database is asked what is due. What this process commits starts sooner.
const POLL: Duration = SECOND;
/// The least time between two looks, so that a rush of changes shares one.
const REST: Duration = Duration::from_millis(20);

/// Each has a task of its own, so that no round waits for a message.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Work {
    Advance,
    Show,
}

pub struct TournamentScheduler<F: TournamentFrontEnd> {
    tournaments: Arc<Tournaments<F::View>>,
    front_end: Arc<F>,
    tracker: TaskTracker,
    running: Mutex<HashSet<(TournamentId, Work)>>,
}

impl<F: TournamentFrontEnd> TournamentScheduler<F> {
    pub fn new(
        tournaments: Arc<Tournaments<F::View>>,
        front_end: Arc<F>,
        tracker: TaskTracker,
    ) -> Arc<Self> {
        Arc::new(Self {
            tournaments,
            front_end,
            tracker,
            running: Mutex::default(),
        })
    }

    /// Serves what comes due, for as long as it is polled.
    pub async fn run(self: &Arc<Self>) {
        let matches = &self.tournaments.matches;
        loop {
            let due = queries::due(&matches.store, matches.health.shards(), matches.clock.now());
            match within(DB_TIMEOUT, due).await {
                Ok(due) => {
                    for (id, server) in due {
                        self.serve(id, server, Work::Advance);
                        self.serve(id, server, Work::Show);
                    }
                }
                Err(error) => tracing::warn!(%error, "could not look for tournaments that are due"),
            }
            sleep(REST).await;
            timeout(POLL, matches.tournament_news.notified()).await.ok();
        }
    }

    fn may_serve(&self, server: ServerId) -> bool {
        !self.tracker.is_closed() && self.tournaments.matches.health.is_connected(Some(server))
    }

    fn serve(self: &Arc<Self>, id: TournamentId, server: ServerId, work: Work) {
        if self.may_serve(server) && lock(&self.running).insert((id, work)) {
            self.tracker
                .spawn(Arc::clone(self).run_task(id, server, work));
        }
    }

    async fn run_task(self: Arc<Self>, id: TournamentId, server: ServerId, work: Work) {
        while self.may_serve(server) {
            // On its own task, so that a panic spoils one attempt and the tournament is released.
            let step = Arc::clone(&self).step(id, work);
            let attempt = tokio::spawn(async { timeout(LONGEST_ATTEMPT, step).await? });
            let error = match attempt.await.unwrap_or_else(|panic| Err(panic.into())) {
                Ok(true) => continue,
                Ok(false) => break,
                Err(error) => error,
            };
            tracing::error!(tournament = %id, %error, "a tournament could not be served");
            let is_lasting = matches!(error, JobError::Store(StoreError::Unreadable(_)));
            sleep(if is_lasting { MINUTE } else { SECOND }).await;
        }
        lock(&self.running).remove(&(id, work));
    }

    /// Returns whether there was anything to do.
    async fn step(self: Arc<Self>, id: TournamentId, work: Work) -> Result<bool, JobError> {
        if work == Work::Advance {
            return self.tournaments.advance(id).await;
        }
        let Some(stored) = self.tournaments.get(id).await? else {
            return Ok(false);
        };
        let now = self.tournaments.matches.clock.now();
        let is_due = stored.view().due_at(&stored).is_some_and(|at| at <= now);
        if is_due {
            self.front_end.show(&stored).await?;
        }
        Ok(is_due)
    }
}
