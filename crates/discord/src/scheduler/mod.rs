//! Doing owed work when it falls due. Each match has at most one task, and many run at once.

mod duties;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::{Notify, mpsc};
use tokio::time::{MissedTickBehavior, sleep, timeout};

use crate::{Bot, Error};
use hexroutes_matches::ids::MatchId;
use hexroutes_matches::{Job, Match, MatchKey};
use hexroutes_service::Verdict;
use hexroutes_service::lock;
use hexroutes_service::queries::lists::{self, Due};
use hexroutes_service::shards::Shards;
use hexroutes_service::store::{DB_TIMEOUT, StoreError, within};

/// How often the database is asked what is due. Work that this process commits starts at once.
const POLL: Duration = Duration::from_millis(250);
/// Work this close is picked up early and timed exactly.
const LOOK_AHEAD: Duration = Duration::from_millis(600);
/// The most matches served at once, for speed matches and for the rest. Others wait in their rows.
const MOST_TASKS: usize = 512;
/// An attempt that takes longer is stuck on a silent connection. Discord remembers a nonce for
/// longer than this, so starting again posts nothing twice.
const LONGEST_ATTEMPT: Duration = Duration::from_secs(120);

pub struct Scheduler {
    bot: Arc<Bot>,
    /// The matches being served: slower ones, then speed ones.
    serving: [Mutex<HashMap<MatchId, Serving>>; 2],
}

/// The way to reach a match's task.
#[derive(Default)]
struct Serving {
    changed: Arc<Notify>,
    has_news: bool,
}

impl Scheduler {
    pub fn new(bot: Arc<Bot>) -> Arc<Self> {
        Arc::new(Self {
            bot,
            serving: Default::default(),
        })
    }

    /// Serves what is committed and what comes due, for as long as it is polled.
    pub async fn run(self: &Arc<Self>, mut changes: mpsc::UnboundedReceiver<Arc<Match>>) {
        let follow_changes = async {
            while let Some(game) = changes.recv().await {
                if game
                    .due_at()
                    .is_some_and(|due_at| due_at <= self.bot.clock.now() + LOOK_AHEAD)
                {
                    self.serve(game.key(), game.pace().is_speed(), None);
                }
            }
        };
        let poll = async {
            let mut ticks = tokio::time::interval(POLL);
            ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
            loop {
                ticks.tick().await;
                if let Err(error) = self.poll().await {
                    tracing::warn!(%error, "could not look for owed work");
                }
            }
        };
        tokio::join!(follow_changes, poll);
    }

    /// While stopping, it finishes what was set in motion, and starts nothing from the clock.
    fn is_stopping(&self) -> bool {
        self.bot.tasks.is_closed()
    }

    async fn poll(self: &Arc<Self>) -> Result<(), Error> {
        let horizon = self.bot.clock.now() + LOOK_AHEAD;
        for shards in self.hearing_shards() {
            let query = lists::due(&self.bot.store, shards, horizon, 2 * MOST_TASKS);
            for due in within(DB_TIMEOUT, query).await? {
                self.serve(due.key, due.is_speed, Some(due));
            }
        }
        Ok(())
    }

    /// A deaf shard's backlog must not fill the list that the others are served from.
    fn hearing_shards(&self) -> Vec<Shards> {
        let health = &self.bot.matches.health;
        let (all, hears) = (health.shards(), |&shard: &u32| {
            health.is_shard_connected(shard)
        });
        if all.ids().all(|shard| hears(&shard)) {
            return vec![all];
        }
        all.ids()
            .filter(hears)
            .map(|shard| all.only(shard))
            .collect()
    }

    /// Makes sure that a task looks at the match, unless too many are running.
    fn serve(self: &Arc<Self>, key: MatchKey, is_speed: bool, row: Option<Due>) {
        let mut serving = lock(&self.serving[usize::from(is_speed)]);
        if let Some(task) = serving.get_mut(&key.id) {
            if row.is_none() {
                task.has_news = true;
                task.changed.notify_one();
            }
        } else if serving.len() < MOST_TASKS && (row.is_none() || !self.is_stopping()) {
            let changed = Arc::clone(&serving.entry(key.id).or_default().changed);
            self.bot
                .tasks
                .spawn(Arc::clone(self).attend(key, is_speed, row, changed));
        }
    }

    async fn attend(
        self: Arc<Self>,
        key: MatchKey,
        is_speed: bool,
        mut row: Option<Due>,
        changed: Arc<Notify>,
    ) {
        loop {
            // On its own task, so that a panic spoils one attempt and the match is still released.
            let work = Arc::clone(&self).work_through(key, row.take(), Arc::clone(&changed));
            let attempt = tokio::spawn(async {
                timeout(LONGEST_ATTEMPT, work)
                    .await
                    .map_err(StoreError::from)?
            });
            if let Err(error) = attempt.await.unwrap_or_else(|panic| Err(panic.into())) {
                tracing::error!(match_id = %key.id, %error, "a match could not be served");
                sleep(Duration::from_secs(1)).await;
            }
            let mut serving = lock(&self.serving[usize::from(is_speed)]);
            let has_news = serving
                .get_mut(&key.id)
                .is_some_and(|task| std::mem::take(&mut task.has_news));
            if !has_news {
                serving.remove(&key.id);
                return;
            }
        }
    }

    /// Performs a match's duties until none is due or near.
    async fn work_through(
        self: Arc<Self>,
        mut key: MatchKey,
        row: Option<Due>,
        changed: Arc<Notify>,
    ) -> Result<(), Error> {
        let bot = &self.bot;
        if let Some(row) = row {
            bot.matches
                .reconcile(row, bot.clock.now() + LOOK_AHEAD)
                .await?;
        }
        loop {
            let Some(game) = bot.matches.get(key).await? else {
                return Ok(());
            };
            if !bot.matches.health.is_connected(game.server) {
                return Ok(());
            }
            // An empty change, which commits any outage that the match has yet to account for.
            let Verdict::Done(game) = bot.matches.note(game.key(), |_, _| ()).await? else {
                return Ok(());
            };
            key = game.key();
            let now = bot.clock.now();
            match (
                game.duty(now),
                game.due_at().map(|due_at| due_at.since(now)),
            ) {
                (Some(Job::Expire), _) if self.is_stopping() => return Ok(()),
                (Some(duty), _) => duties::perform(bot, &game, duty).await?,
                (None, Some(wait)) if wait <= LOOK_AHEAD && !self.is_stopping() => {
                    duties::prepare(bot, &game);
                    timeout(wait, changed.notified()).await.ok();
                }
                _ => return Ok(()),
            }
        }
    }
}
