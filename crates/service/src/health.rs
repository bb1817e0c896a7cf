//! Whether each shard can hear its players, and the outages in which it could not.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::Duration;

use tokio::time::Instant;

use crate::lock;
use crate::queries::outages::{self, ShardOutage};
use crate::shards::Shards;
use crate::store::{Store, StoreError};
use hexroutes_matches::ids::ServerId;
use hexroutes_matches::time::{DAY, SECOND, Timestamp};
use hexroutes_matches::{Match, Outage};

/// After a reconnection, replayed events get this long to land before any clock is judged.
pub const SETTLING: Duration = Duration::from_millis(300);
/// A shorter pause between events costs nobody anything, whatever caused it.
const SILENCE: Duration = Duration::from_millis(250);
const LONGEST_REPLAY: Duration = Duration::from_secs(5);
/// A quiet shard is asked for a sign of life this often.
const IDLE_PROBE: Duration = Duration::from_secs(15);
/// Without an answer in this time, it is deaf.
const PROBE_PATIENCE: Duration = Duration::from_secs(3);
/// Half of the 120 events a minute that a connection may send.
const PROBE_SPACING: Duration = SECOND;
const HEARTBEAT: Duration = SECOND;
/// A longer gap between pulses means that the process, or its database, was stalled.
const STALL: Duration = Duration::from_secs(3);

pub struct GatewayHealth {
    shards: Shards,
    inner: Mutex<Inner>,
}

struct Inner {
    ears: BTreeMap<u32, ShardHealth>,
    outages: Vec<ShardOutage>,
    last_pulse: (Instant, Timestamp),
    last_beat: Timestamp,
    lacks_database: bool,
}

struct ShardHealth {
    /// When the gateway last delivered anything.
    heard_at: Timestamp,
    /// When the latest pause between events began, and when it ended.
    last_silence: Option<(Timestamp, Instant)>,
    gap: Option<Gap>,
    wants_proof: bool,
    last_probe: Option<Instant>,
    unanswered_since: Option<Instant>,
}

/// An outage that is not stored yet.
#[derive(Clone, Copy, PartialEq)]
struct Gap {
    began_at: Timestamp,
    was_restart: bool,
    heard_again: Option<(Instant, Timestamp)>,
}

impl Gap {
    fn until(self, now: Timestamp) -> Outage {
        let ended_at = self.heard_again.map_or(now, |(_, at)| at);
        Outage {
            began_at: self.began_at,
            ended_at,
            was_restart: self.was_restart,
        }
    }
}

impl ShardHealth {
    fn open_gap(&mut self, began_at: Timestamp) {
        let gap = self.gap.get_or_insert(Gap {
            began_at,
            was_restart: false,
            heard_again: None,
        });
        gap.heard_again = None;
    }

    /// Whether to ask Discord for a sign of life now.
    fn probe(&mut self, now: Timestamp) -> bool {
        if self
            .unanswered_since
            .is_some_and(|since| since.elapsed() > PROBE_PATIENCE)
        {
            self.open_gap(self.heard_at);
        }
        let is_deaf = self.gap.is_some_and(|gap| gap.heard_again.is_none());
        let is_needed = is_deaf || self.wants_proof || now.since(self.heard_at) > IDLE_PROBE;
        if !is_needed
            || self
                .last_probe
                .is_some_and(|last| last.elapsed() < PROBE_SPACING)
        {
            return false;
        }
        self.last_probe = Some(Instant::now());
        self.unanswered_since.get_or_insert_with(Instant::now);
        true
    }
}

impl GatewayHealth {
    /// Every shard starts inside an outage that began at its last stored heartbeat.
    pub async fn load(store: &Store, shards: Shards, now: Timestamp) -> Result<Self, StoreError> {
        let mut ears = BTreeMap::new();
        for shard in shards.ids() {
            let heard_at = outages::last_heard(store, shards, shard)
                .await?
                .unwrap_or(now);
            let gap = Some(Gap {
                began_at: heard_at,
                was_restart: true,
                heard_again: None,
            });
            let ear = ShardHealth {
                heard_at,
                last_silence: None,
                gap,
                wants_proof: false,
                last_probe: None,
                unanswered_since: None,
            };
            ears.insert(shard, ear);
        }
        // No clock runs for as long as this, so every match has accounted for older outages.
        outages::prune(store, now - 30 * DAY).await?;
        let outages = outages::all(store).await?;
        let inner = Inner {
            ears,
            outages,
            last_pulse: (Instant::now(), now),
            last_beat: now,
            lacks_database: false,
        };
        Ok(Self {
            shards,
            inner: Mutex::new(inner),
        })
    }

    pub const fn shards(&self) -> Shards {
        self.shards
    }

    fn with_ear<T>(&self, shard: u32, action: impl FnOnce(&mut ShardHealth) -> T) -> Option<T> {
        lock(&self.inner).ears.get_mut(&shard).map(action)
    }

    /// The gateway delivered an event.
    pub fn heard(&self, shard: u32, now: Timestamp) {
        self.with_ear(shard, |ear| {
            if now.since(ear.heard_at) > SILENCE {
                ear.last_silence = Some((ear.heard_at, Instant::now()));
            }
            (ear.heard_at, ear.wants_proof, ear.unanswered_since) = (now, false, None);
            if let Some(gap) = &mut ear.gap {
                gap.heard_again.get_or_insert((Instant::now(), now));
            }
        });
    }

    /// A session began or was resumed. serenity reports no drop before that, and other events may
    /// come first, so the outage is the silence that has just ended.
    pub fn reconnected(&self, shard: u32, now: Timestamp) {
        self.heard(shard, now);
        self.with_ear(shard, |ear| {
            if let Some((began_at, _)) = ear
                .last_silence
                .filter(|(_, ended)| ended.elapsed() < LONGEST_REPLAY)
            {
                ear.open_gap(began_at);
            }
        });
        self.heard(shard, now);
    }

    /// The database failed, so no move could be taken on any shard.
    pub fn interrupt(&self) {
        let mut inner = lock(&self.inner);
        inner.lacks_database = true;
        let last_beat = inner.last_beat;
        inner
            .ears
            .values_mut()
            .for_each(|ear| ear.open_gap(last_beat));
    }

    pub fn lacks_database(&self) -> bool {
        let inner = lock(&self.inner);
        inner.lacks_database || inner.last_pulse.0.elapsed() >= STALL
    }

    /// Whether this process may run the clocks of a server's matches now.
    pub fn hears(&self, server: Option<ServerId>) -> bool {
        self.hears_shard(self.shards.shard_of(server))
    }

    pub fn hears_shard(&self, shard: u32) -> bool {
        let inner = lock(&self.inner);
        inner.last_pulse.0.elapsed() < STALL
            && inner.ears.get(&shard).is_some_and(|ear| ear.gap.is_none())
    }

    /// Whether the gateway has delivered anything since `moment`, and so everything sent before.
    /// If not, a probe is sent.
    pub fn has_heard_since(&self, server: Option<ServerId>, moment: Timestamp) -> bool {
        let has_heard = |ear: &mut ShardHealth| {
            ear.wants_proof |= ear.heard_at < moment;
            ear.heard_at >= moment
        };
        self.with_ear(self.shards.shard_of(server), has_heard)
            .unwrap_or(false)
    }

    /// The shards to ask for a sign of life now.
    pub fn probes_due(&self, now: Timestamp) -> Vec<u32> {
        let ears = &mut lock(&self.inner).ears;
        ears.iter_mut()
            .filter_map(|(&shard, ear)| ear.probe(now).then_some(shard))
            .collect()
    }

    /// Gives a match back the time that its shard lost, up to `until`.
    pub(super) fn credit(&self, game: &mut Match, until: Timestamp) {
        let inner = lock(&self.inner);
        let unseen = inner
            .outages
            .partition_point(|(_, o)| o.ended_at <= game.state.credited_until);
        let server = game.server;
        let stored = inner.outages[unseen..]
            .iter()
            .filter(|(shard, _)| shard.hold(server));
        let open = inner
            .ears
            .get(&self.shards.shard_of(server))
            .and_then(|ear| ear.gap);
        for outage in stored
            .map(|&(_, outage)| outage)
            .chain(open.map(|gap| gap.until(until)))
        {
            game.absorb(Outage {
                ended_at: outage.ended_at.min(until),
                ..outage
            });
        }
    }

    /// Stores heartbeats and the outages that have ended. Call it several times a second.
    /// Returns the shards that have just come back from a restart.
    pub async fn pulse(&self, store: &Store, now: Timestamp) -> Result<Vec<u32>, StoreError> {
        let beats = self.beats_due(now);
        if beats.is_empty() {
            return Ok(Vec::new());
        }
        let rows: Vec<_> = beats
            .iter()
            .map(|&(shard, gap)| (shard, gap.map(|gap| gap.until(now))))
            .collect();
        outages::beat(store, self.shards, &rows, now)
            .await
            .inspect_err(|_| self.interrupt())?;
        let inner = &mut *lock(&self.inner);
        (inner.last_beat, inner.lacks_database) = (now, false);
        let mut restarted = Vec::new();
        for (shard, gap) in beats {
            let Some((gap, ear)) = gap.zip(inner.ears.get_mut(&shard)) else {
                continue;
            };
            if ear.gap.take_if(|still| *still == gap).is_some() {
                inner
                    .outages
                    .push((self.shards.only(shard), gap.until(now)));
                restarted.extend(gap.was_restart.then_some(shard));
            }
        }
        inner.outages.sort_by_key(|(_, outage)| outage.ended_at);
        Ok(restarted)
    }

    fn beats_due(&self, now: Timestamp) -> Vec<(u32, Option<Gap>)> {
        let inner = &mut *lock(&self.inner);
        let (pulsed, pulsed_at) = std::mem::replace(&mut inner.last_pulse, (Instant::now(), now));
        if pulsed.elapsed() >= STALL {
            inner
                .ears
                .values_mut()
                .for_each(|ear| ear.open_gap(pulsed_at));
        }
        if inner.lacks_database {
            // Hearing players is no use until a write succeeds, so the outage lasts until this one.
            let gaps = inner.ears.values_mut().filter_map(|ear| ear.gap.as_mut());
            for (_, ended_at) in gaps.filter_map(|gap| gap.heard_again.as_mut()) {
                *ended_at = now;
            }
        }
        let has_settled = |gap: Gap| {
            gap.heard_again
                .is_some_and(|(since, _)| since.elapsed() > SETTLING)
        };
        let beats: Vec<_> = (inner.ears.iter())
            .filter(|(_, ear)| ear.gap.is_none_or(has_settled))
            .map(|(&shard, ear)| (shard, ear.gap))
            .collect();
        let ends_a_gap = beats.iter().any(|(_, gap)| gap.is_some());
        if ends_a_gap || now.since(inner.last_beat) >= HEARTBEAT {
            beats
        } else {
            Vec::new()
        }
    }
}
