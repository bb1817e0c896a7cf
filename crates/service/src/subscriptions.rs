//! Following one match as this process changes it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use hexroutes_matches::ids::MatchId;
use tokio::sync::watch;

use crate::lock;
use crate::stored::{MatchView, StoredMatch};
use crate::view::ViewState;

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
