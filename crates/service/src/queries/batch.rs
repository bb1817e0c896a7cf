//! Saving many matches' turns in one SQLite statement.
//!
//! SQLite has one writer, which waits for the disk at every commit. Turns that arrive meanwhile
//! share the next commit, so a slow disk or a busy machine makes batches larger, not queues longer.

use sqlx::{AssertSqlSafe, Row};
use tokio::sync::{mpsc, oneshot};

use super::rows::Progress;
use crate::store::{DB_TIMEOUT, Store, StoreError, placeholders, within};

/// Each size is a prepared statement, and a connection keeps a hundred.
const LARGEST: usize = 48;

type Entry = (Progress, oneshot::Sender<bool>);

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

    /// Whether the row still had the revision before, and so was written. `None` if the batch
    /// failed: writing the row alone then gives each caller an error of their own.
    pub(super) async fn write(&self, progress: Progress) -> Option<bool> {
        let (reply, outcome) = oneshot::channel();
        self.0.send((progress, reply)).ok()?;
        outcome.await.ok()
    }
}

async fn keep_writing(store: Store, mut queue: mpsc::UnboundedReceiver<Entry>) {
    let mut waiting = Vec::new();
    while !waiting.is_empty() || queue.recv_many(&mut waiting, LARGEST).await > 0 {
        // Whoever has given up has been told that nothing was saved.
        waiting.retain(|(_, reply)| !reply.is_closed());
        // Of two changes to one match, the second has to see the first.
        let mut ids = Vec::new();
        let is_first = |(progress, _): &mut Entry| {
            ids.push(progress.id);
            !ids[..ids.len() - 1].contains(&progress.id)
        };
        let (batch, replies): (Vec<_>, Vec<_>) = waiting.extract_if(.., is_first).unzip();
        if !batch.is_empty()
            && let Ok(outcomes) = within(DB_TIMEOUT, write_all(&store, batch)).await
        {
            for (reply, was_written) in replies.into_iter().zip(outcomes) {
                reply.send(was_written).ok();
            }
        }
    }
}

async fn write_all(store: &Store, batch: Vec<Progress>) -> Result<Vec<bool>, StoreError> {
    let statement = format!(
        "UPDATE matches SET revision = column2, record = column3, state = column4,
             due_at = column5, owes_board = column6
         FROM (VALUES {}) WHERE id = column1 AND revision = column2 - 1 RETURNING id",
        placeholders(batch.len(), 6)
    );
    let ids: Vec<i64> = batch.iter().map(|progress| progress.id).collect();
    let query = sqlx::query(AssertSqlSafe(statement));
    let query = (batch.into_iter()).fold(query, |query, progress| progress.bind(query));
    let rows = query.fetch_all(store.writers()).await?;
    let written = rows.iter().map(|row| row.try_get(0));
    let written = written.collect::<Result<Vec<i64>, _>>()?;
    Ok(ids.iter().map(|id| written.contains(id)).collect())
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;
    use sqlx::Executor;

    use super::*;
    use crate::store::Location;

    #[tokio::test]
    async fn each_revision_is_written_once() {
        let folder = tempfile::tempdir().unwrap();
        let location = Location::sqlite(&folder.path().join("test.db")).unwrap();
        let store = Store::open(&location).await.unwrap();
        let two_matches = "INSERT INTO matches (id, revision, rules_version, record, state,
                server_id, channel_id, challenger_id, opponent_id, shard_key, is_speed, owes_board)
            SELECT column1, 0, 1, '', '', 0, 0, 0, 0, 0, 0, 0 FROM (VALUES (1), (2))";
        store.writers().execute(two_matches).await.unwrap();

        let batches = Batches::start(&store).unwrap();
        let write = |(id, revision, record): (i64, i64, &str)| {
            batches.write(Progress {
                id,
                revision,
                record: record.to_owned(),
                state: String::new(),
                due_at: None,
                owes_board: false,
            })
        };
        let changes = [
            (1, 1, "first"),
            (1, 1, "rival"),
            (2, 5, "stale"),
            (3, 1, "gone"),
            (2, 1, "next"),
        ];
        let outcomes = join_all(changes.map(write)).await;
        assert_eq!(outcomes, [true, false, false, false, true].map(Some));
        let records = sqlx::query_scalar::<_, String>("SELECT record FROM matches ORDER BY id");
        assert_eq!(
            records.fetch_all(store.readers()).await.unwrap(),
            ["first", "next"]
        );
    }
}
