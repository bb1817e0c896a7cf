//! Sessions, which outlive their connections, and routing events to them.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    time::Duration,
};

use serde::Deserialize;

use super::{
    Event, Intents,
    connections::{Connection, ConnectionId},
};
use crate::{
    model::{ChannelId, GuildId, Time, UserId, Window},
    world::World,
};

const RESUME_WINDOW: Duration = Duration::from_secs(3 * 60);
/// A session that has missed more events than this cannot be resumed.
const BACKLOG: usize = 20_000;

/// The shard's index, and the number of shards.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
pub struct Shard(pub u32, pub u32);

impl Shard {
    pub fn carries(self, guild: Option<GuildId>) -> bool {
        guild.map_or(0, |guild| guild.shard(self.1)) == self.0
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Link {
    Open(ConnectionId),
    LostAt(Time),
}

pub struct Session {
    pub id: String,
    pub application: UserId,
    pub shard: Shard,
    pub intents: Intents,
    pub link: Link,
    /// The number of the newest event, which is the last of the backlog.
    pub sequence: u64,
    pub backlog: VecDeque<Event>,
}

type Connections = HashMap<ConnectionId, Connection>;

impl Session {
    /// Numbers and keeps an event, and says whether it went out just now.
    pub fn push(&mut self, event: &Event, connections: &Connections, now: Time) -> bool {
        self.sequence += 1;
        if self.backlog.len() == BACKLOG {
            self.backlog.pop_front();
        }
        self.backlog.push_back(event.clone());
        self.live_connection(connections).is_some_and(|connection| {
            connection.send(now, event.frame(self.sequence, self.intents))
        })
    }

    /// The index in the backlog of the event after `sequence`, if nothing since has been dropped.
    pub fn backlog_after(&self, sequence: u64) -> Option<usize> {
        let missed = usize::try_from(self.sequence.checked_sub(sequence)?).ok()?;
        self.backlog.len().checked_sub(missed)
    }

    pub fn live_connection<'a>(&self, connections: &'a Connections) -> Option<&'a Connection> {
        match self.link {
            Link::Open(id) => connections.get(&id).filter(|open| !open.socket.is_frozen()),
            Link::LostAt(_) => None,
        }
    }
}

#[derive(Default)]
pub struct Gateway {
    pub(super) connections: Connections,
    pub(super) sessions: Vec<Session>,
    /// By `shard % max_concurrency`.
    pub recent_identifies: HashMap<u32, Window>,
    pub identifies_today: Window,
    /// When a process last asked who it is, which it does as it starts.
    pub last_start: Time,
    /// How late everything reaches the bot.
    pub delay: Duration,
    pub dispatches_stopped: bool,
    pub resumes_to_fail: u32,
}

impl Gateway {
    /// How many different shards can receive events.
    pub fn live_shards(&self) -> usize {
        self.sessions
            .iter()
            .filter(|session| session.live_connection(&self.connections).is_some())
            .map(|session| session.shard)
            .collect::<HashSet<_>>()
            .len()
    }

    pub fn forget_sessions(&mut self) {
        self.sessions.clear();
    }

    pub(super) fn session_on(&self, id: ConnectionId) -> Option<usize> {
        self.sessions
            .iter()
            .position(|session| session.link == Link::Open(id))
    }

    pub(super) fn forget_expired(&mut self, now: Time) {
        self.sessions.retain(|session| match session.link {
            Link::Open(_) => true,
            Link::LostAt(then) => now.since(then) <= RESUME_WINDOW,
        });
    }
}

impl World {
    /// Returns how many connections the event went out on.
    pub fn dispatch(&mut self, event: &Event) -> u32 {
        if self.gateway.dispatches_stopped {
            return 0;
        }
        let now = self.clock.now();
        self.gateway
            .sessions
            .iter_mut()
            .filter(|session| {
                session.application == self.bot
                    && session.shard.carries(event.guild)
                    && session.intents.contains(event.intent)
            })
            .map(|session| u32::from(session.push(event, &self.gateway.connections, now)))
            .sum()
    }

    /// Dispatches something that a user did, which chaos may repeat.
    pub fn dispatch_from_user(&mut self, event: &Event) -> u32 {
        let copies = if self.faults.repeats_event() { 2 } else { 1 };
        (0..copies).map(|_| self.dispatch(event)).sum()
    }

    /// Lets every shard read the clock, off an empty message in a server that nobody else uses.
    pub fn dispatch_time(&mut self) {
        let shards: HashSet<Shard> = self
            .gateway
            .sessions
            .iter()
            .map(|session| session.shard)
            .collect();
        for Shard(index, count) in shards {
            let guild = GuildId(u64::from(count + index) << 22);
            let message = self.new_message(ChannelId(guild.0), self.bystander);
            let mut data = self.message_json(&message, false);
            data["guild_id"] = guild.to_string().into();
            self.dispatch(&Event::new(
                "MESSAGE_CREATE",
                Some(guild),
                Intents::NONE,
                &data,
            ));
        }
    }
}
