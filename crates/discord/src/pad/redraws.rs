//! Keeping a tap's response from landing on top of the answer to a later press, such as `Confirm`.

use std::time::Duration;

use hexroutes_matches::ids::MessageId;
use hexroutes_matches::time::MINUTE;
use hexroutes_service::health::mark_event_applied;
use moka::sync::Cache;
use tokio::time::timeout;
use tokio_util::task::TaskTracker;
use tokio_util::task::task_tracker::TaskTrackerToken;

use super::MAX_DRAFTS;
use crate::expiring;

/// A request that takes longer has probably been lost.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// For each private pad, the taps whose responses are on their way.
pub struct Redraws(Cache<MessageId, TaskTracker>);

impl Redraws {
    pub fn new() -> Self {
        Self(expiring(15 * MINUTE, MAX_DRAFTS))
    }

    /// The redraw lasts until the token is dropped.
    pub fn begin(&self, pad: MessageId) -> TaskTrackerToken {
        let redraws = self.0.get_with(pad, TaskTracker::new);
        // Only a closed tracker can be waited for. It still gives out tokens.
        redraws.close();
        redraws.token()
    }

    /// For a press that has taken effect, so that later events need not wait with it.
    pub async fn until_done(&self, pad: MessageId) {
        if let Some(redraws) = self.0.get(&pad) {
            mark_event_applied();
            timeout(LONGEST_WAIT, redraws.wait()).await.ok();
        }
    }
}
