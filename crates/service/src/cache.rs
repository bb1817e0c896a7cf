//! The live match of each channel. This is a cache: the rows are the truth.

use std::collections::HashMap;
use std::sync::Arc;

use hexroutes_matches::ids::ChannelId;
use tokio::sync::RwLock;

use crate::stored::{MatchKey, StoredMatch};
use crate::view::ViewState;

/// Beyond this many, slow matches leave the map and are read again when needed.
const CAPACITY: usize = 20_000;

/// The lock is never held across anything slow.
pub struct LiveMatches<V>(RwLock<HashMap<ChannelId, Arc<StoredMatch<V>>>>);

impl<V: ViewState> LiveMatches<V> {
    pub fn new() -> Self {
        Self(RwLock::default())
    }

    pub async fn in_channel(&self, channel: ChannelId) -> Option<Arc<StoredMatch<V>>> {
        self.0.read().await.get(&channel).cloned()
    }

    pub async fn get(&self, key: MatchKey) -> Option<Arc<StoredMatch<V>>> {
        let stored = self.in_channel(key.channel).await?;
        (stored.game.id() == key.id).then_some(stored)
    }

    /// Puts a match in the place of `earlier`, an older copy of it, unless a newer one is known.
    pub async fn replace(&self, earlier: &StoredMatch<V>, stored: &Arc<StoredMatch<V>>) {
        let mut live = self.0.write().await;
        for view in &earlier.views {
            match live.get(&view.place.channel) {
                Some(known) if known.game.id() != stored.game.id() => {}
                Some(known) if known.revision > stored.revision => return,
                _ => drop(live.remove(&view.place.channel)),
            }
        }
        if live.len() >= CAPACITY {
            live.retain(|_, known| known.game.pace().is_live());
        }
        for channel in stored.live_channels() {
            live.insert(channel, Arc::clone(stored));
        }
    }

    pub async fn evict(&self, stored: &StoredMatch<V>) {
        let mut live = self.0.write().await;
        for channel in stored.live_channels() {
            if live
                .get(&channel)
                .is_some_and(|known| known.game.id() == stored.game.id())
            {
                live.remove(&channel);
            }
        }
    }
}
