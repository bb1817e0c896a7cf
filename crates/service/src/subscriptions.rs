//! Following one match as it changes.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use hexroutes_matches::ids::MatchId;
use tokio::sync::watch;

use crate::queries::rows;
use crate::store::{DB_TIMEOUT, StoreError, within};
use crate::stored::{MatchView, StoredMatch};
use crate::view::ViewState;
use crate::{Matches, lock};

/// How often the database is asked about followed matches, where other processes can change them.
const POLL: Duration = Duration::from_millis(100);

pub(crate) struct Subscriptions<V>(Mutex<HashMap<MatchId, watch::Sender<Arc<StoredMatch<V>>>>>);

pub struct Subscription<V> {
    changes: watch::Receiver<Arc<StoredMatch<V>>>,
    view: usize,
}

impl<V: ViewState> Subscriptions<V> {
    pub fn new() -> Self {
        Self(Mutex::default())
    }

    pub fn add(&self, game: &MatchView<V>) -> Subscription<V> {
        let mut senders = lock(&self.0);
        senders.retain(|_, sender| !sender.is_closed());
        let sender = senders
            .entry(game.id())
            .or_insert_with(|| watch::Sender::new(Arc::clone(&game.stored)));
        Subscription {
            changes: sender.subscribe(),
            view: game.number(),
        }
    }

    /// The latest known state of each match that someone follows.
    pub fn followed(&self) -> Vec<Arc<StoredMatch<V>>> {
        let senders = lock(&self.0);
        let open = senders.values().filter(|sender| !sender.is_closed());
        open.map(|sender| Arc::clone(&sender.borrow())).collect()
    }

    pub fn publish(&self, stored: &Arc<StoredMatch<V>>) {
        if let Some(sender) = lock(&self.0).get(&stored.game.id()) {
            // Two commits may be published out of order.
            sender.send_if_modified(|known| {
                let is_newer = stored.revision > known.revision;
                if is_newer {
                    *known = Arc::clone(stored);
                }
                is_newer
            });
        }
    }
}

impl<V: ViewState> Subscription<V> {
    /// Waits for a change, and returns the latest state. `None` means that the service has stopped.
    pub async fn next(&mut self) -> Option<MatchView<V>> {
        self.changes.changed().await.ok()?;
        Some(self.changes.borrow_and_update().view(self.view))
    }
}

impl<V: ViewState> Matches<V> {
    /// Tells subscribers of the changes that other processes make. It never returns.
    pub async fn follow_other_processes(&self) {
        if self.store.is_sqlite() {
            return std::future::pending().await;
        }
        loop {
            tokio::time::sleep(POLL).await;
            if let Err(error) = within(DB_TIMEOUT, self.read_changed()).await {
                tracing::debug!(%error, "other processes' matches were not read");
            }
        }
    }

    async fn read_changed(&self) -> Result<(), StoreError> {
        let followed = self.subscriptions.followed();
        let known: HashMap<MatchId, _> = (followed.iter())
            .filter(|stored| stored.may_change())
            .map(|stored| (stored.game.id(), stored.revision))
            .collect();
        let ids: Vec<MatchId> = known.keys().copied().collect();
        for (id, revision) in rows::revisions(&self.store, &ids).await? {
            if known.get(&id) < Some(&revision) {
                self.load(rows::by_id(&self.store, id)).await?;
            }
        }
        Ok(())
    }
}
