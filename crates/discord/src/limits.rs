//! How much one person may ask for. Drawing and searching have their own limits, in the workers.

use std::time::Duration;

use hexroutes_matches::ids::PlayerId;
use hexroutes_service::health::mark_event_applied;
use hexroutes_service::quota::{OverQuota, Permit, Quota};

/// Each cost is the time between requests that a person can keep up for ever.
const INTERACTION_COST: Duration = Duration::from_millis(100);
const LIST_COST: Duration = Duration::from_millis(500);
const LISTED_MATCH_COST: Duration = Duration::from_millis(20);
const REQUEST_COST: Duration = Duration::from_secs(5);

pub struct Limits {
    interactions: Quota,
    lists: Quota,
    studies: Quota,
    requests: Quota,
}

impl Limits {
    pub fn new() -> Self {
        Self {
            // More run at once than lists and analysis can hold up, so a move always has a place.
            interactions: Quota::new(8, 64),
            lists: Quota::new(1, 4),
            studies: Quota::new(1, 4),
            requests: Quota::new(1, 1),
        }
    }

    /// For every command, press and move in chat.
    pub async fn admit_interaction(&self, player: PlayerId) -> Result<Permit, OverQuota> {
        self.interactions.admit(player, INTERACTION_COST).await
    }

    /// For reading many rows, so that one person's lists keep one database connection at most.
    pub async fn admit_list(&self, player: PlayerId) -> Result<Permit, OverQuota> {
        // The channel's next move need not wait for a list.
        mark_event_applied();
        self.lists.admit(player, LIST_COST).await
    }

    /// For a change to a board of `/explore` or `Retry`, so that a person's come one at a time.
    pub async fn admit_study(&self, player: PlayerId) -> Result<Permit, OverQuota> {
        mark_event_applied();
        self.studies.admit(player, INTERACTION_COST).await
    }

    /// For making or accepting a challenge, which reads the person's matches to count them.
    pub fn spend_list(&self, player: PlayerId) -> Result<(), OverQuota> {
        self.lists.spend(player, LIST_COST)
    }

    /// Charges for the matches that a list has read, so that someone with many of them costs no
    /// more over time than someone with few.
    pub fn charge_listed(&self, player: PlayerId, matches: usize) {
        self.lists
            .charge(player, LISTED_MATCH_COST * matches as u32);
    }

    /// For anything but play that uses up Discord's rate limit, which boards need.
    pub fn spend_request(&self, player: PlayerId) -> Result<(), OverQuota> {
        self.requests.spend(player, REQUEST_COST)
    }
}
