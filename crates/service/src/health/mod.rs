//! Whether each shard receives its players' events, how far it has read them, and its outages.
//!
//! The decisions are in `shard`. This module shares that state, waits on it and stores it.

mod order;
mod shard;

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use hexroutes_matches::Outage;
use hexroutes_matches::ids::ServerId;
use hexroutes_matches::time::Timestamp;
use tokio::sync::{Notify, watch};
use tokio::time::timeout;

pub use order::{EventOrder, Scope, Ticket, keeping_place, mark_event_applied};

use crate::lock;
use crate::queries::outages::{self, ShardOutage};
use crate::shards::Shards;
use crate::store::{Store, StoreError};
use shard::{BEAT_INTERVAL, ShardHealth};

/// No clock runs for as long as this, so every match has accounted for older outages.
const OUTAGE_RETENTION: Duration = Duration::from_hours(30 * 24);
/// So few that they cannot make a beat late.
const OVERDUE_SERVERS_A_BEAT: usize = 20;

pub struct GatewayHealth {
    shards: Shards,
    handles: BTreeMap<u32, ShardHandle>,
    /// Closed outages, in the order that they ended.
    stored: Mutex<Vec<ShardOutage>>,
    outage_ended: Notify,
}

/// Where a shard's connection reports what happens to it.
#[derive(Clone)]
pub struct ShardHandle {
    state: watch::Sender<ShardHealth>,
    pub order: EventOrder,
}

impl ShardHandle {
    fn update<T: Default>(&self, change: impl FnOnce(&mut ShardHealth) -> T) -> T {
        let mut result = T::default();
        self.state.send_modify(|state| result = change(state));
        result
    }

    async fn wait_for(&self, condition: impl FnMut(&ShardHealth) -> bool) {
        // It cannot fail while `self` holds the sender.
        self.state.subscribe().wait_for(condition).await.ok();
    }

    pub fn session_established(&self, now: Timestamp) {
        self.update(|state| state.session_established(now));
    }

    pub fn session_lost(&self) {
        self.update(ShardHealth::session_lost);
    }

    /// A heartbeat's reply is overdue.
    pub fn fell_behind(&self) {
        self.update(ShardHealth::fell_behind);
    }

    pub fn heartbeat_acknowledged(&self, sent_at: Timestamp, now: Timestamp) {
        self.update(|state| state.heartbeat_acknowledged(sent_at, now));
    }

    /// An event that Discord dated. It must have joined [`Self::order`] already.
    pub fn event_read(&self, server: Option<ServerId>, date: Timestamp) {
        self.update(|state| state.event_read(server, date));
    }

    /// The earliest moment after which someone wants a heartbeat to be sent.
    pub fn earliest_wanted(&self) -> Option<Timestamp> {
        self.state.borrow().earliest_wanted()
    }

    pub async fn wanted_changes_from(&self, known: Option<Timestamp>) {
        self.wait_for(|state| state.earliest_wanted() != known)
            .await;
    }
}

impl GatewayHealth {
    /// Every shard starts inside an outage that began at its last stored beat.
    pub async fn load(store: &Store, shards: Shards, now: Timestamp) -> Result<Self, StoreError> {
        let stored = outages::all(store).await?;
        let mut handles = BTreeMap::new();
        for shard in shards.ids() {
            let stored_beat = outages::last_heard(store, shards, shard).await?;
            let handle = ShardHandle {
                state: watch::Sender::new(ShardHealth::new(stored_beat, now, Instant::now())),
                order: EventOrder::default(),
            };
            handles.insert(shard, handle);
        }
        let health = Self {
            shards,
            handles,
            stored: Mutex::new(stored),
            outage_ended: Notify::new(),
        };
        for (server, began_at, ended_at) in outages::of_servers(store).await? {
            health.update(Some(server), |state| {
                state.server_lost(server, began_at);
                if let Some(ended_at) = ended_at {
                    state.server_back(server, state.server_outage_ending(server, ended_at));
                }
            });
        }
        Ok(health)
    }

    pub const fn shards(&self) -> Shards {
        self.shards
    }

    pub fn handles(&self) -> impl Iterator<Item = (u32, &ShardHandle)> {
        self.handles.iter().map(|(&shard, handle)| (shard, handle))
    }

    /// `None` if another process runs the server's shard.
    fn handle(&self, server: Option<ServerId>) -> Option<&ShardHandle> {
        self.handles.get(&self.shards.shard_of(server))
    }

    fn read<T: Default>(
        &self,
        server: Option<ServerId>,
        query: impl FnOnce(&ShardHealth) -> T,
    ) -> T {
        self.handle(server)
            .map_or_else(T::default, |handle| query(&handle.state.borrow()))
    }

    fn update<T: Default>(
        &self,
        server: Option<ServerId>,
        change: impl FnOnce(&mut ShardHealth) -> T,
    ) -> T {
        self.handle(server)
            .map_or_else(T::default, |handle| handle.update(change))
    }

    fn update_all(&self, change: impl Fn(&mut ShardHealth)) {
        for handle in self.handles.values() {
            handle.update(&change);
        }
    }

    /// Whether this process may run the clocks of a server's matches now.
    pub fn is_connected(&self, server: Option<ServerId>) -> bool {
        self.read(server, |state| state.is_connected(server, Instant::now()))
    }

    /// Whether Discord has the server available, whatever the state of its shard.
    pub fn is_server_available(&self, server: Option<ServerId>) -> bool {
        self.read(server, |state| state.is_available(server))
    }

    pub fn is_shard_connected(&self, shard: u32) -> bool {
        self.handles
            .get(&shard)
            .is_some_and(|handle| handle.state.borrow().is_connected(None, Instant::now()))
    }

    pub fn lacks_database(&self) -> bool {
        self.handles
            .values()
            .any(|handle| handle.state.borrow().lacks_database(Instant::now()))
    }

    /// Has a heartbeat sent at `moment`, which may be in the future, unless an event makes that
    /// needless.
    pub fn request_evidence(&self, server: Option<ServerId>, moment: Timestamp) {
        self.update(server, |state| state.want_evidence(moment));
    }

    /// Waits until the server's events from before `moment` have been read and have taken effect.
    /// It returns `false` as soon as there is an outage, or the process is stopping.
    pub async fn has_read_up_to(&self, server: Option<ServerId>, moment: Timestamp) -> bool {
        self.request_evidence(server, moment);
        self.wait_for_evidence(server, |state| state.read_up_to() >= moment)
            .await
    }

    /// The date of the latest interaction, message or edit that came from a server.
    pub fn last_dated_event(&self, server: Option<ServerId>) -> Timestamp {
        self.read(server, |state| state.last_dated_event(server))
    }

    /// Waits up to `limit` for a server's event that is dated `moment` or later. Unlike the reply
    /// to a heartbeat, that shows that Discord is delivering the server's events.
    pub async fn has_dated_event_after(
        &self,
        server: Option<ServerId>,
        moment: Timestamp,
        limit: Duration,
    ) -> bool {
        let has_event = |state: &ShardHealth| state.last_dated_event(server) >= moment;
        timeout(limit, self.wait_for_evidence(server, has_event))
            .await
            .unwrap_or(false)
    }

    async fn wait_for_evidence(
        &self,
        server: Option<ServerId>,
        has_evidence: impl Fn(&ShardHealth) -> bool,
    ) -> bool {
        let Some(handle) = self.handle(server) else {
            return false;
        };
        let is_interrupted = |state: &ShardHealth| !state.expects_events(server, Instant::now());
        let applied = async {
            handle.wait_for(has_evidence).await;
            handle.order.pending(Scope::Server(server)).await;
        };
        tokio::select! {
            biased;
            () = handle.wait_for(is_interrupted) => false,
            () = applied => self.is_connected(server),
        }
    }

    /// The outages of a server and of its shard that end after `since`, open ones included, cut
    /// off at `until`. They are in the order that they began, and may overlap.
    pub fn outages(
        &self,
        server: Option<ServerId>,
        since: Timestamp,
        until: Timestamp,
    ) -> Vec<Outage> {
        // Read first, so that an outage which closes meanwhile is seen twice rather than never.
        let mut outages = self.read(server, |state| state.outages(server, until));
        let stored = lock(&self.stored);
        let recent = &stored[stored.partition_point(|(_, outage)| outage.ended_at <= since)..];
        let own = recent.iter().filter(|(shard, _)| shard.hold(server));
        outages.extend(own.map(|&(_, outage)| outage));
        for outage in &mut outages {
            outage.ended_at = outage.ended_at.min(until);
        }
        outages.retain(|outage| outage.ended_at > outage.began_at.max(since));
        outages.sort_by_key(|outage| outage.began_at);
        outages.dedup();
        outages
    }

    /// The database failed, so no move could be taken on any shard.
    pub fn interrupt(&self) {
        self.update_all(ShardHealth::database_lost);
    }

    /// Whether Discord turns away every request from this address.
    pub fn set_blocked(&self, is_blocked: bool, now: Timestamp) {
        self.update_all(|state| state.set_blocked(is_blocked, now));
    }

    /// No more events will be read, so nobody should wait for one.
    pub fn stop(&self) {
        self.update_all(ShardHealth::stop);
    }

    /// A new session has listed a server. It counts as unavailable until it arrives.
    pub fn server_awaited(&self, server: ServerId, now: Timestamp) {
        self.update(Some(server), |state| state.server_awaited(server, now));
    }

    /// Discord has reported a server as unavailable.
    pub async fn server_lost(
        &self,
        store: &Store,
        server: ServerId,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let began_at = self.update(Some(server), |state| state.server_lost(server, now));
        outages::save_for_server(store, server, began_at, None).await
    }

    /// Ends a server's outage, if it has one.
    pub async fn server_back(
        &self,
        store: &Store,
        server: ServerId,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let outage = self.read(Some(server), |state| {
            state.server_outage_ending(server, now)
        });
        if let Some(outage) = outage {
            outages::save_for_server(store, server, outage.began_at, Some(outage.ended_at)).await?;
        }
        self.update(Some(server), |state| state.server_back(server, outage));
        Ok(())
    }

    /// Confirms the end of each outage once the events from before it have taken effect. It never
    /// returns.
    pub async fn confirm_recoveries(&self) {
        let follow = async |handle: &ShardHandle| {
            loop {
                handle
                    .wait_for(|state| state.end_to_confirm().is_some())
                    .await;
                let Some(ended_at) = handle.state.borrow().end_to_confirm() else {
                    continue;
                };
                handle.order.pending(Scope::Shard).await;
                handle.update(|state| state.confirm_end(ended_at));
                self.outage_ended.notify_one();
            }
        };
        let followers: Vec<_> = self.handles.values().map(follow).collect();
        join_all(followers).await;
    }

    /// Waits until it is time for [`Self::beat`].
    pub async fn beat_due(&self) {
        timeout(BEAT_INTERVAL, self.outage_ended.notified())
            .await
            .ok();
    }

    /// Stores that this process is alive, with the outages that have ended. Returns the shards
    /// that have just come back from a restart.
    pub async fn beat(&self, store: &Store, now: Timestamp) -> Result<Vec<u32>, StoreError> {
        let started = Instant::now();
        self.update_all(|state| state.tick(now, started));
        let beats: Vec<_> = self
            .handles()
            .map(|(shard, handle)| (shard, handle.state.borrow().beat(now)))
            .collect();
        self.store_overdue_servers(store, now).await?;
        outages::beat(store, self.shards, &beats).await?;

        let now = now + started.elapsed();
        let mut restarted = Vec::new();
        for ((shard, beat), handle) in beats.into_iter().zip(self.handles.values()) {
            handle.update(|state| {
                state.tick(now, Instant::now());
                if let Some(outage) = state.beat_stored(beat, now) {
                    let mut stored = lock(&self.stored);
                    let place = stored.partition_point(|(_, old)| old.ended_at <= outage.ended_at);
                    stored.insert(place, (self.shards.only(shard), outage));
                    if outage.was_restart {
                        restarted.push(shard);
                    }
                }
            });
        }
        Ok(restarted)
    }

    /// No event reports a server that is already unavailable when a session starts. Its outage is
    /// stored all the same, so that a restart does not forget when it began.
    async fn store_overdue_servers(&self, store: &Store, now: Timestamp) -> Result<(), StoreError> {
        let mut overdue = Vec::new();
        for handle in self.handles.values() {
            overdue.extend(handle.state.borrow().overdue_servers(now));
        }
        for (server, began_at) in overdue.into_iter().take(OVERDUE_SERVERS_A_BEAT) {
            outages::save_for_server(store, server, began_at, None).await?;
            self.update(Some(server), |state| state.server_outage_stored(server));
        }
        Ok(())
    }

    /// Forgets old outages, here and in the database.
    pub async fn prune(&self, store: &Store, now: Timestamp) -> Result<(), StoreError> {
        let before = now - OUTAGE_RETENTION;
        lock(&self.stored).retain(|(_, outage)| outage.ended_at >= before);
        self.update_all(|state| state.prune(before));
        outages::prune(store, before).await
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use hexroutes_matches::time::{DAY, MINUTE, SECOND};

    use super::*;
    use crate::store::Location;

    const NOON: Timestamp = Timestamp::from_millis(1_800_000_000_000);
    const SERVER: ServerId = ServerId(std::num::NonZeroU64::MIN);

    async fn store() -> (Store, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        let location = Location::sqlite(&folder.path().join("health.db")).unwrap();
        (Store::open(&location).await.unwrap(), folder)
    }

    /// Starts at `now`, and is connected three seconds later.
    async fn start(store: &Store, now: Timestamp) -> (GatewayHealth, ShardHandle) {
        let health = GatewayHealth::load(store, Shards::all(1), now)
            .await
            .unwrap();
        let (shard, now) = (health.handles[&0].clone(), now + 3 * SECOND);
        shard.heartbeat_acknowledged(now, now);
        health.confirm_recoveries().now_or_never();
        assert_eq!(health.beat(store, now).await.unwrap(), [0]);
        (health, shard)
    }

    #[tokio::test]
    async fn evidence_counts_only_when_earlier_events_have_taken_effect() {
        let (store, _folder) = store().await;
        let (health, shard) = start(&store, NOON).await;
        let deadline = NOON + MINUTE;
        let mut evidence = Box::pin(health.has_read_up_to(Some(SERVER), deadline));
        assert_eq!((&mut evidence).now_or_never(), None);
        assert_eq!(shard.earliest_wanted(), Some(deadline));

        let (last_move, _) = shard.order.join(Scope::Server(Some(SERVER)));
        shard.heartbeat_acknowledged(deadline, deadline);
        assert_eq!((&mut evidence).now_or_never(), None);
        drop(last_move);
        assert!(evidence.await);
        let echo = health.has_dated_event_after(Some(SERVER), deadline, Duration::ZERO);
        assert!(!echo.await, "a heartbeat's reply is not a dated event");
    }

    #[tokio::test]
    async fn waiting_for_evidence_ends_with_the_connection() {
        let (store, _folder) = store().await;
        let (health, shard) = start(&store, NOON).await;
        let evidence = health.has_read_up_to(None, NOON + MINUTE);
        let (has_read, ()) = tokio::join!(evidence, async { shard.session_lost() });
        assert!(!has_read);
    }

    #[tokio::test]
    async fn a_server_that_a_session_never_sent_keeps_its_outage_across_a_restart() {
        let (store, _folder) = store().await;
        let (health, _) = start(&store, NOON).await;
        let (listed_at, back_at) = (NOON + 4 * SECOND, NOON + 65 * MINUTE);
        health.server_awaited(SERVER, listed_at);
        health.beat(&store, NOON + 60 * MINUTE).await.unwrap();

        let (health, _) = start(&store, NOON + 61 * MINUTE).await;
        health.server_awaited(SERVER, NOON + 61 * MINUTE);
        health.server_back(&store, SERVER, back_at).await.unwrap();
        let stored = outages::of_servers(&store).await.unwrap();
        assert_eq!(stored, [(SERVER, listed_at, Some(back_at))]);
    }

    #[tokio::test]
    async fn a_servers_outage_survives_a_restart_until_it_is_pruned() {
        let (store, _folder) = store().await;
        let (health, _) = start(&store, NOON).await;
        let (lost_at, back_at) = (NOON + 4 * SECOND, NOON + 65 * MINUTE);
        health.server_lost(&store, SERVER, lost_at).await.unwrap();

        let (health, _) = start(&store, NOON + 60 * MINUTE).await;
        assert!(!health.is_connected(Some(SERVER)));
        health.server_back(&store, SERVER, back_at).await.unwrap();
        let later = NOON + 40 * DAY;
        let outages = health.outages(Some(SERVER), lost_at, later);
        let [restart, own] = outages[..] else {
            panic!("{outages:?}");
        };
        assert!(restart.was_restart);
        assert_eq!((own.began_at, own.ended_at), (lost_at, back_at));

        health.prune(&store, later).await.unwrap();
        assert_eq!(health.outages(Some(SERVER), NOON, later), []);
        assert_eq!(outages::of_servers(&store).await.unwrap(), []);
        assert_eq!(outages::all(&store).await.unwrap(), []);
    }
}
