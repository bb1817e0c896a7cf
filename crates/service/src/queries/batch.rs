//! Saving many matches' turns in one SQLite transaction.
//!
//! SQLite has one writer, which waits for the disk at every commit. Turns that arrive meanwhile
//! share the next commit, so a slow disk or a busy machine makes batches larger, not queues longer.

use std::collections::HashSet;

use sqlx::{AssertSqlSafe, Row};
use tokio::sync::{mpsc, oneshot};

use super::writes::{MatchRow, Update, ViewRow};
use crate::store::{DB_TIMEOUT, Store, StoreError, placeholders, within};

/// Each size takes two prepared statements, and a connection keeps a hundred.
const LARGEST: usize = 32;

type Entry = (Update, oneshot::Sender<bool>);

pub struct Batches(mpsc::UnboundedSender<Entry>);

impl Batches {
    /// `None` for PostgreSQL, which groups commits by itself.
    pub fn start(store: &Store) -> Option<Self> {
        store.is_sqlite().then(|| {
            let (entries, queue) = mpsc::unbounded_channel();
            tokio::spawn(keep_writing(store.clone(), queue));
            Self(entries)
        })
    }

    /// Whether the match still had the revision before, and so was written. `None` if the batch
    /// failed: writing the match alone then gives each caller an error of their own.
    pub(super) async fn write(&self, update: Update) -> Option<bool> {
        let (reply, outcome) = oneshot::channel();
        self.0.send((update, reply)).ok()?;
        outcome.await.ok()
    }
}

async fn keep_writing(store: Store, mut queue: mpsc::UnboundedReceiver<Entry>) {
    let mut waiting = Vec::new();
    while !waiting.is_empty() || queue.recv_many(&mut waiting, LARGEST).await > 0 {
        // Whoever has given up has been told that nothing was saved.
        waiting.retain(|(_, reply)| !reply.is_closed());
        // Of two changes to one match, the second has to see the first.
        let mut ids = HashSet::new();
        let batch: Vec<Entry> = waiting
            .extract_if(.., |(update, _)| ids.insert(update.game.id))
            .collect();
        if batch.is_empty() {
            continue;
        }
        match within(DB_TIMEOUT, write_all(&store, &batch)).await {
            Ok(written) => {
                for (update, reply) in batch {
                    reply.send(written.contains(&update.game.id)).ok();
                }
            }
            Err(error) => {
                tracing::debug!(%error, "a batch failed, so its matches are written singly")
            }
        }
    }
}

/// Returns the ids of the matches that were written.
async fn write_all(store: &Store, batch: &[Entry]) -> Result<Vec<i64>, StoreError> {
    let mut transaction = store.begin().await?;
    // Waiting for the lock may have outlasted a caller, who has been told that nothing was saved.
    let updates: Vec<&Update> = batch
        .iter()
        .filter(|(_, reply)| !reply.is_closed())
        .map(|(update, _)| update)
        .collect();
    if updates.is_empty() {
        return Ok(Vec::new());
    }
    let mut query = sqlx::query(AssertSqlSafe(format!(
        "UPDATE matches SET revision = column2, record = column3, state = column4, due_at = column5
         FROM (VALUES {}) WHERE id = column1 AND revision = column2 - 1 RETURNING id",
        placeholders(updates.len(), MatchRow::COLUMNS)
    )));
    for update in &updates {
        query = update.game.bind(query);
    }
    let rows = query.fetch_all(&mut *transaction).await?;
    let written = rows
        .iter()
        .map(|row| row.try_get(0))
        .collect::<Result<Vec<i64>, _>>()?;

    let views: Vec<&ViewRow> = updates
        .iter()
        .filter(|update| written.contains(&update.game.id))
        .flat_map(|update| &update.views)
        .collect();
    if !views.is_empty() {
        let mut query = sqlx::query(AssertSqlSafe(format!(
            "UPDATE views SET state = column3, is_behind = column4
             FROM (VALUES {}) WHERE match_id = column1 AND number = column2",
            placeholders(views.len(), ViewRow::COLUMNS)
        )));
        for view in views {
            query = view.bind(query);
        }
        query.execute(&mut *transaction).await?;
    }
    transaction.commit().await?;
    Ok(written)
}
