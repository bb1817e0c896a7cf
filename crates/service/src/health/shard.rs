//! One shard's health as a state machine. It does no I/O and reads no clock.
//!
//! An outage opens when the session or the database is lost, or Discord blocks all requests. It
//! ends when all is well again, but that end counts only once there is evidence that all events
//! sent before it have been read.

use std::collections::{BTreeSet, HashMap};
use std::time::{Duration, Instant};

use hexroutes_matches::Outage;
use hexroutes_matches::ids::ServerId;
use hexroutes_matches::time::{SECOND, Timestamp};

use crate::queries::outages::Beat;

/// How often a running process stores that it is alive.
pub const BEAT_INTERVAL: Duration = SECOND;
/// How long a process may have gone on taking moves after its last stored beat.
const LIFE_AFTER_BEAT: Duration = Duration::from_millis(1250);
/// A longer gap between ticks means that the process, or its database, was stalled.
const STALL: Duration = Duration::from_secs(3);
/// A new session lists its servers as unavailable. One that arrives this soon had no outage.
const ARRIVAL_TIME: Duration = Duration::from_secs(5);
/// One that has not arrived by then is in an outage that began before the session, unreported.
const OVERDUE: Duration = Duration::from_secs(60);
const SHORTEST_OUTAGE: Duration = Duration::from_millis(1);

pub struct ShardHealth {
    has_session: bool,
    has_database: bool,
    is_blocked: bool,
    is_stopping: bool,
    /// Every event that Discord sent before this moment has been read.
    read_up_to: Timestamp,
    /// The later moments for which someone wants that evidence.
    wanted: BTreeSet<Timestamp>,
    outage: Option<OpenOutage>,
    last_beat: Timestamp,
    last_tick: Instant,
    /// The date of each server's latest dated event. `None` stands for the DMs.
    last_dated: HashMap<Option<ServerId>, Timestamp>,
    unavailable: HashMap<ServerId, Unavailable>,
    server_outages: HashMap<ServerId, Vec<Outage>>,
}

/// An outage that is not stored yet.
#[derive(Clone, Copy)]
struct OpenOutage {
    began_at: Timestamp,
    earliest_end: Timestamp,
    was_restart: bool,
    end: End,
}

#[derive(Clone, Copy, PartialEq)]
enum End {
    Unknown,
    /// Events from before it may be unread, or may not have taken effect.
    Unconfirmed(Timestamp),
    Confirmed(Timestamp),
}

#[derive(Clone, Copy)]
struct Unavailable {
    since: Timestamp,
    /// Whether this is known to be an outage, as opposed to a server that is on its way.
    is_outage: bool,
}

impl OpenOutage {
    fn until(self, now: Timestamp) -> Outage {
        let ended_at = match self.end {
            End::Unknown => now,
            End::Unconfirmed(ended_at) | End::Confirmed(ended_at) => ended_at,
        };
        Outage {
            began_at: self.began_at,
            ended_at,
            was_restart: self.was_restart,
        }
    }
}

const fn server_outage(began_at: Timestamp, ended_at: Timestamp) -> Outage {
    Outage {
        began_at,
        ended_at,
        was_restart: false,
    }
}

impl ShardHealth {
    /// A shard starts inside an outage that began at its last stored beat.
    pub fn new(stored_beat: Option<Timestamp>, now: Timestamp, instant: Instant) -> Self {
        // At start the clock is set from a `Date` header, so it may be a second behind the last
        // process's. The outage must still end after everything that process did.
        let (began_at, earliest_end) = match stored_beat {
            Some(beat) => (beat.min(now), beat.min(now + SECOND) + LIFE_AFTER_BEAT),
            None => (now, now + SHORTEST_OUTAGE),
        };
        Self {
            has_session: false,
            has_database: true,
            is_blocked: false,
            is_stopping: false,
            read_up_to: began_at,
            wanted: BTreeSet::new(),
            outage: Some(OpenOutage {
                began_at,
                earliest_end,
                was_restart: true,
                end: End::Unknown,
            }),
            last_beat: now,
            last_tick: instant,
            last_dated: HashMap::new(),
            unavailable: HashMap::new(),
            server_outages: HashMap::new(),
        }
    }

    fn open_outage(&mut self, began_at: Timestamp) {
        let outage = self.outage.get_or_insert(OpenOutage {
            began_at,
            earliest_end: began_at + SHORTEST_OUTAGE,
            was_restart: false,
            end: End::Unknown,
        });
        outage.end = End::Unknown;
    }

    fn try_to_end_outage(&mut self, now: Timestamp) {
        if let Some(outage) = &mut self.outage
            && outage.end == End::Unknown
            && self.has_session
            && self.has_database
            && !self.is_blocked
        {
            let ended_at = now.max(outage.earliest_end);
            outage.end = End::Unconfirmed(ended_at);
            self.want_evidence(ended_at);
        }
    }

    pub fn session_lost(&mut self) {
        self.has_session = false;
        self.open_outage(self.read_up_to);
    }

    pub fn session_established(&mut self, now: Timestamp) {
        self.has_session = true;
        self.try_to_end_outage(now);
    }

    /// A heartbeat's reply is overdue. An outage that is ending is left to end, or a connection
    /// that is always slow would never be served.
    pub fn fell_behind(&mut self) {
        if self.outage.is_none() {
            self.session_lost();
        }
    }

    pub fn heartbeat_acknowledged(&mut self, sent_at: Timestamp, now: Timestamp) {
        self.advance(sent_at);
        self.session_established(now);
    }

    pub fn event_read(&mut self, server: Option<ServerId>, date: Timestamp) {
        let latest = self.last_dated.entry(server).or_default();
        *latest = date.max(*latest);
        self.advance(date);
    }

    fn advance(&mut self, moment: Timestamp) {
        self.read_up_to = self.read_up_to.max(moment);
        while self.wanted.first().is_some_and(|&first| first <= moment) {
            self.wanted.pop_first();
        }
    }

    pub fn want_evidence(&mut self, moment: Timestamp) {
        if moment > self.read_up_to {
            self.wanted.insert(moment);
        }
    }

    pub fn database_lost(&mut self) {
        self.has_database = false;
        self.open_outage(self.last_beat);
    }

    /// While all requests are blocked, nobody can be answered or open a pad.
    pub fn set_blocked(&mut self, is_blocked: bool, now: Timestamp) {
        self.is_blocked = is_blocked;
        if is_blocked {
            self.open_outage(self.last_beat);
        } else {
            self.try_to_end_outage(now);
        }
    }

    pub const fn stop(&mut self) {
        self.is_stopping = true;
    }

    /// The process is running. If it was not for a while, that was an outage.
    pub fn tick(&mut self, now: Timestamp, instant: Instant) {
        if self.is_stalled(instant) {
            self.open_outage(self.last_beat);
            self.try_to_end_outage(now);
        }
        self.last_tick = instant;
    }

    /// The end of the outage, once all events from before it have been read.
    pub fn end_to_confirm(&self) -> Option<Timestamp> {
        match self.outage?.end {
            End::Unconfirmed(ended_at) if ended_at <= self.read_up_to => Some(ended_at),
            _ => None,
        }
    }

    /// The events from before `ended_at` have also taken effect.
    pub fn confirm_end(&mut self, ended_at: Timestamp) {
        if let Some(outage) = &mut self.outage
            && outage.end == End::Unconfirmed(ended_at)
        {
            outage.end = End::Confirmed(ended_at);
        }
    }

    /// What to store now. During an outage the stored beat stays at its beginning.
    pub fn beat(&self, now: Timestamp) -> Beat {
        match self.outage {
            None => Beat {
                heard_at: now,
                ends: None,
            },
            Some(outage) if matches!(outage.end, End::Confirmed(_)) => Beat {
                heard_at: now,
                ends: Some(outage.until(now)),
            },
            Some(outage) => Beat {
                heard_at: outage.began_at,
                ends: None,
            },
        }
    }

    /// Returns the outage that is now closed, unless it has reopened since the beat was made.
    pub fn beat_stored(&mut self, beat: Beat, now: Timestamp) -> Option<Outage> {
        (self.has_database, self.last_beat) = (true, now);
        self.try_to_end_outage(now);
        let ended = beat.ends?;
        self.outage
            .take_if(|open| open.end == End::Confirmed(ended.ended_at))?;
        Some(ended)
    }

    /// A new session has listed a server that it has yet to send.
    pub fn server_awaited(&mut self, server: ServerId, now: Timestamp) {
        self.unavailable.entry(server).or_insert(Unavailable {
            since: now,
            is_outage: false,
        });
    }

    /// The servers that a session listed long ago and has not sent, each with when that was.
    pub fn overdue_servers(&self, now: Timestamp) -> impl Iterator<Item = (ServerId, Timestamp)> {
        self.unavailable
            .iter()
            .filter(move |(_, open)| !open.is_outage && now.since(open.since) >= OVERDUE)
            .map(|(&server, open)| (server, open.since))
    }

    pub fn server_outage_stored(&mut self, server: ServerId) {
        if let Some(open) = self.unavailable.get_mut(&server) {
            open.is_outage = true;
        }
    }

    /// Returns when the server's outage began.
    pub fn server_lost(&mut self, server: ServerId, now: Timestamp) -> Timestamp {
        let since = self.unavailable.get(&server).map_or(now, |open| open.since);
        let is_outage = true;
        self.unavailable
            .insert(server, Unavailable { since, is_outage });
        since
    }

    /// The outage to record if the server is back now.
    pub fn server_outage_ending(&self, server: ServerId, now: Timestamp) -> Option<Outage> {
        let open = self.unavailable.get(&server)?;
        if !open.is_outage && now.since(open.since) < ARRIVAL_TIME {
            return None;
        }
        Some(server_outage(
            open.since,
            now.max(open.since + SHORTEST_OUTAGE),
        ))
    }

    pub fn server_back(&mut self, server: ServerId, outage: Option<Outage>) {
        self.unavailable.remove(&server);
        if let Some(outage) = outage {
            self.server_outages.entry(server).or_default().push(outage);
        }
    }

    pub fn prune(&mut self, before: Timestamp) {
        self.last_dated.retain(|_, date| *date >= before);
        self.server_outages.retain(|_, outages| {
            outages.retain(|outage| outage.ended_at >= before);
            !outages.is_empty()
        });
    }

    fn is_stalled(&self, instant: Instant) -> bool {
        instant.saturating_duration_since(self.last_tick) >= STALL
    }

    pub fn lacks_database(&self, instant: Instant) -> bool {
        !self.has_database || self.is_stalled(instant)
    }

    /// With no server, whether the shard itself is.
    pub fn is_connected(&self, server: Option<ServerId>, instant: Instant) -> bool {
        self.outage.is_none() && !self.is_stalled(instant) && self.is_available(server)
    }

    pub fn is_available(&self, server: Option<ServerId>) -> bool {
        server.is_none_or(|server| !self.unavailable.contains_key(&server))
    }

    /// Whether it is worth waiting for evidence about a server.
    pub fn expects_events(&self, server: Option<ServerId>, instant: Instant) -> bool {
        !self.is_stopping && self.is_connected(server, instant)
    }

    pub const fn read_up_to(&self) -> Timestamp {
        self.read_up_to
    }

    pub fn earliest_wanted(&self) -> Option<Timestamp> {
        self.wanted.first().copied()
    }

    pub fn last_dated_event(&self, server: Option<ServerId>) -> Timestamp {
        self.last_dated.get(&server).copied().unwrap_or_default()
    }

    /// The shard's open outage and the server's own ones. Those with no end yet run to `now`.
    pub fn outages(&self, server: Option<ServerId>, now: Timestamp) -> Vec<Outage> {
        let mut outages = Vec::from_iter(self.outage.map(|open| open.until(now)));
        if let Some(server) = server {
            outages.extend(self.server_outages.get(&server).into_iter().flatten());
            let open = self.unavailable.get(&server);
            outages.extend(open.map(|open| server_outage(open.since, now)));
        }
        outages
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU64;

    use super::*;

    const SERVER: ServerId = ServerId(NonZeroU64::MIN);

    const fn ms(millis: i64) -> Timestamp {
        Timestamp::from_millis(millis)
    }

    /// Acknowledges a heartbeat sent at `now`, and stores a beat.
    fn catch_up(shard: &mut ShardHealth, now: Timestamp) -> Option<Outage> {
        shard.heartbeat_acknowledged(now, now);
        if let Some(ended_at) = shard.end_to_confirm() {
            shard.confirm_end(ended_at);
        }
        shard.beat_stored(shard.beat(now), now)
    }

    fn span(outage: Option<Outage>) -> Option<(i64, i64)> {
        outage.map(|outage| (outage.began_at.millis(), outage.ended_at.millis()))
    }

    /// A shard that has read everything up to one second.
    fn connected() -> (ShardHealth, Instant) {
        let start = Instant::now();
        let mut shard = ShardHealth::new(None, ms(0), start);
        catch_up(&mut shard, ms(1000)).unwrap();
        assert!(shard.is_connected(None, start));
        (shard, start)
    }

    #[test]
    fn a_late_event_proves_only_its_own_date() {
        let (mut shard, _) = connected();
        shard.want_evidence(ms(10_000));
        shard.event_read(Some(SERVER), ms(7000));
        shard.heartbeat_acknowledged(ms(9000), ms(13_000));
        assert_eq!(shard.read_up_to(), ms(9000));
        assert_eq!(shard.earliest_wanted(), Some(ms(10_000)));

        shard.heartbeat_acknowledged(ms(13_000), ms(17_000));
        assert_eq!(shard.earliest_wanted(), None);
        assert_eq!(shard.last_dated_event(Some(SERVER)), ms(7000));
        assert_eq!(shard.last_dated_event(None), ms(0));
    }

    #[test]
    fn an_outage_runs_from_the_last_evidence_and_closes_on_new_evidence() {
        let (mut shard, start) = connected();
        shard.session_lost();
        assert_eq!(shard.beat(ms(5000)).heard_at, ms(1000));
        shard.session_established(ms(8000));
        shard.event_read(None, ms(7000));
        assert_eq!(shard.end_to_confirm(), None);
        assert_eq!(shard.earliest_wanted(), Some(ms(8000)));
        assert!(!shard.is_connected(None, start));

        assert_eq!(span(catch_up(&mut shard, ms(8100))), Some((1000, 8000)));
        assert!(shard.is_connected(None, start));
    }

    #[test]
    fn a_loss_while_the_end_is_being_stored_keeps_the_outage_open() {
        let (mut shard, _) = connected();
        shard.session_lost();
        shard.heartbeat_acknowledged(ms(2000), ms(2000));
        shard.confirm_end(ms(2000));
        let beat = shard.beat(ms(2000));
        shard.session_lost();
        assert_eq!(shard.beat_stored(beat, ms(2010)), None);
        assert_eq!(span(catch_up(&mut shard, ms(9000))), Some((1000, 9000)));
    }

    #[test]
    fn a_connection_that_is_always_slow_still_recovers() {
        let (mut shard, _) = connected();
        shard.fell_behind();
        shard.heartbeat_acknowledged(ms(2000), ms(6000));
        shard.fell_behind();
        assert_eq!(span(catch_up(&mut shard, ms(10_000))), Some((1000, 6000)));
    }

    #[test]
    fn a_quick_restart_ends_after_all_that_the_last_process_did() {
        // The new clock is 800 ms behind the stored beat.
        let mut shard = ShardHealth::new(Some(ms(5000)), ms(4200), Instant::now());
        assert_eq!(catch_up(&mut shard, ms(4300)), None);
        let outage = catch_up(&mut shard, ms(6300));
        assert_eq!(span(outage), Some((4200, 6250)));
        assert!(outage.unwrap().was_restart);
    }

    #[test]
    fn a_beat_from_the_far_future_does_not_keep_a_shard_down() {
        let mut shard = ShardHealth::new(Some(ms(9_000_000)), ms(0), Instant::now());
        assert_eq!(span(catch_up(&mut shard, ms(2250))), Some((0, 2250)));
    }

    #[test]
    fn an_outage_of_the_database_lasts_until_a_write_succeeds() {
        let (mut shard, start) = connected();
        shard.database_lost();
        shard.heartbeat_acknowledged(ms(4000), ms(4000));
        assert!(shard.lacks_database(start) && shard.end_to_confirm().is_none());
        assert_eq!(shard.beat_stored(shard.beat(ms(9000)), ms(9000)), None);
        assert_eq!(span(catch_up(&mut shard, ms(9050))), Some((1000, 9000)));
    }

    #[test]
    fn a_block_on_all_requests_is_an_outage() {
        let (mut shard, _) = connected();
        shard.set_blocked(true, ms(2000));
        assert_eq!(catch_up(&mut shard, ms(5000)), None);
        shard.set_blocked(false, ms(12_000));
        assert_eq!(span(catch_up(&mut shard, ms(12_100))), Some((1000, 12_000)));
    }

    #[test]
    fn a_stall_is_an_outage_even_before_it_is_noticed() {
        let (mut shard, start) = connected();
        let later = start + 20 * SECOND;
        assert!(!shard.is_connected(None, later));
        shard.tick(ms(21_000), later);
        assert_eq!(span(catch_up(&mut shard, ms(21_100))), Some((1000, 21_000)));
        assert!(shard.is_connected(None, later));
    }

    #[test]
    fn a_servers_outage_outlasts_a_new_session() {
        let (mut shard, start) = connected();
        shard.server_lost(SERVER, ms(2000));
        shard.server_awaited(SERVER, ms(60_000));
        assert!(shard.is_connected(None, start) && !shard.is_connected(Some(SERVER), start));
        assert_eq!(
            shard.outages(Some(SERVER), ms(61_000)),
            [server_outage(ms(2000), ms(61_000))]
        );

        shard.server_back(SERVER, shard.server_outage_ending(SERVER, ms(65_000)));
        assert!(shard.is_connected(Some(SERVER), start));
        assert_eq!(
            shard.outages(Some(SERVER), ms(99_000)),
            [server_outage(ms(2000), ms(65_000))]
        );
        shard.prune(ms(65_001));
        assert!(shard.server_outages.is_empty());
    }

    #[test]
    fn a_server_that_a_new_session_sends_promptly_had_no_outage() {
        let (mut shard, _) = connected();
        shard.server_awaited(SERVER, ms(2000));
        assert_eq!(shard.server_outage_ending(SERVER, ms(3000)), None);
        let late = shard.server_outage_ending(SERVER, ms(30_000));
        assert_eq!(span(late), Some((2000, 30_000)));
    }
}
