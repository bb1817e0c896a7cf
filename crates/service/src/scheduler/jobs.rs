//! What is done for each job.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use hexroutes_matches::time::Timestamp;
use hexroutes_matches::{Command, GRACE, Refusal};

use super::{FrontEnd, Scheduler};
use crate::store::StoreError;
use crate::stored::{Job, StoredMatch};
use crate::view::ViewState;
use crate::{Verdict, computer};

/// How long a forfeit waits for the echo that shows that players could act.
const ECHO_WAIT: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
pub(crate) enum JobError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("a task failed: {0}")]
    Task(#[from] tokio::task::JoinError),
    #[error("the attempt was stuck, and has been given up")]
    Stuck(#[from] tokio::time::error::Elapsed),
    #[error("the computer's turn was refused: {0:?}")]
    TurnRefused(Refusal),
}

impl<F: FrontEnd> Scheduler<F> {
    pub(super) async fn perform(
        &self,
        job: Job,
        stored: &Arc<StoredMatch<F::State>>,
    ) -> Result<(), JobError> {
        match job {
            Job::RecordResult => drop(self.matches.record_result(stored).await?),
            Job::Expire => self.expire(stored).await?,
            Job::AutomaticTurn => self.play_automatically(stored).await?,
            Job::UpdateViews => self.update_views(stored).await?,
        }
        Ok(())
    }

    async fn update_views(&self, stored: &Arc<StoredMatch<F::State>>) -> Result<(), StoreError> {
        let now = self.matches.clock.now();
        let due: Vec<_> = stored
            .each_view()
            .filter(|game| game.view().due_at(game).is_some_and(|due_at| due_at <= now))
            .collect();
        let updates: Vec<_> = due.iter().map(|game| self.front_end.update(game)).collect();
        join_all(updates).await.into_iter().collect()
    }

    async fn play_automatically(&self, stored: &StoredMatch<F::State>) -> Result<(), JobError> {
        let turn = stored.game.turn();
        let level = computer::level(&self.matches, &stored.game).await?;
        let choice = computer::choose(&self.workers, &stored.game, level).await?;
        let command = Command::PlayAutomatically(turn, choice);
        match self.matches.apply(stored.key(), &command).await? {
            Verdict::Refused(refusal, Some(game))
                if game.turn() == turn && game.pause_cause().is_none() =>
            {
                Err(JobError::TurnRefused(refusal))
            }
            _ => Ok(()),
        }
    }

    /// Asks early for the evidence that a void will need, so that the void is not late.
    pub(super) fn prepare_to_expire(&self, stored: &StoredMatch<F::State>) {
        if let Some(timer) = stored.game.timer() {
            self.matches
                .health
                .request_evidence(stored.clock_server(), timer.deadline + GRACE);
        }
    }

    /// A deadline is enforced only on evidence that a player could have met it.
    async fn expire(&self, stored: &Arc<StoredMatch<F::State>>) -> Result<(), StoreError> {
        let game = &stored.game;
        let mut command = Command::Expire(game.clock());
        if let Some(timer) = game.timer() {
            let last_call = timer.deadline + GRACE;
            if !self
                .matches
                .health
                .has_read_up_to(stored.clock_server(), last_call)
                .await
            {
                return Ok(());
            }
            // A move that came in meanwhile makes the checks below needless.
            let latest = self.matches.get(stored.key()).await?;
            if latest.is_none_or(|latest| latest.stored.revision != stored.revision) {
                return Ok(());
            }
            for view in stored.awaited_views() {
                if !self.front_end.is_board_usable(&stored.view(view)).await? {
                    return Ok(());
                }
            }
            if game.is_last_chance() && !self.could_players_act(stored, last_call).await {
                tracing::warn!(match_id = %game.id(), "no events are coming, so nobody forfeits");
                command = Command::Excuse(game.clock());
            }
        }
        self.matches.apply(stored.key(), &command).await?;
        Ok(())
    }

    /// A connection can answer heartbeats while it delivers nothing, so a forfeit takes real events.
    async fn could_players_act(
        &self,
        stored: &Arc<StoredMatch<F::State>>,
        last_call: Timestamp,
    ) -> bool {
        let health = &self.matches.health;
        let last_event = health.last_dated_event(stored.clock_server());
        if last_event > last_call {
            return true;
        }
        // A short turn could fall wholly within a failure that has just ended. Its own board would
        // have been echoed otherwise.
        let is_short = stored.game.pace().is_one_sitting() && !stored.game.is_long_ready_check();
        if is_short && last_event < stored.game.turn_opened_at() {
            return false;
        }
        self.front_end
            .request_echo(&stored.view(stored.clock_view()))
            .await;
        health
            .has_dated_event_after(stored.clock_server(), last_call, ECHO_WAIT)
            .await
    }
}
