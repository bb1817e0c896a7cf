//! Connections, the sessions that outlive them, and routing events to both.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    sync::Arc,
    time::Duration,
};

use serde::Deserialize;
use serde_json::Value;
use tokio::sync::mpsc;

use crate::{
    model::{ChannelId, GuildId, Time, Window},
    world::World,
};

const RESUME_WINDOW: Duration = Duration::from_secs(3 * 60);
/// A session that has missed more events than this cannot be resumed.
const BACKLOG: usize = 20_000;

#[derive(Clone, Copy, Deserialize)]
pub struct Intents(u64);

impl Intents {
    pub const NONE: Self = Self(0);
    pub const GUILDS: Self = Self(1);
    pub const GUILD_MEMBERS: Self = Self(1 << 1);
    pub const GUILD_MESSAGES: Self = Self(1 << 9);
    pub const DIRECT_MESSAGES: Self = Self(1 << 12);
    const PRESENCES: Self = Self(1 << 8);
    const MESSAGE_CONTENT: Self = Self(1 << 15);

    pub(super) fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    pub(super) fn are_privileged(self) -> bool {
        [Self::GUILD_MEMBERS, Self::PRESENCES, Self::MESSAGE_CONTENT]
            .into_iter()
            .any(|intent| self.contains(intent))
    }
}

/// The shard's index, and the number of shards.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
pub struct Shard(pub u32, pub u32);

impl Shard {
    pub fn carries(self, guild: Option<GuildId>) -> bool {
        guild.map_or(0, |guild| guild.shard(self.1)) == self.0
    }
}

/// An event, serialised once for however many sessions and replays.
#[derive(Clone)]
pub struct Event {
    name: &'static str,
    guild: Option<GuildId>,
    intent: Intents,
    data: Arc<str>,
    /// What a session with the message content intent gets instead.
    with_content: Option<Arc<str>>,
}

impl Event {
    pub fn new(name: &'static str, guild: Option<GuildId>, intent: Intents, data: &Value) -> Self {
        Self {
            name,
            guild,
            intent,
            data: data.to_string().into(),
            with_content: None,
        }
    }

    pub fn with_content(self, data: &Value) -> Self {
        Self {
            with_content: Some(data.to_string().into()),
            ..self
        }
    }

    pub(super) fn frame(&self, sequence: u64, intents: Intents) -> Frame {
        let full = self
            .with_content
            .as_ref()
            .filter(|_| intents.contains(Intents::MESSAGE_CONTENT));
        let (name, data) = (self.name, full.unwrap_or(&self.data));
        Frame::Text(format!(
            r#"{{"op":0,"t":"{name}","s":{sequence},"d":{data}}}"#
        ))
    }
}

pub enum Frame {
    Text(String),
    Close(u16),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ConnectionId(pub u64);

pub struct Connection {
    pub outbox: mpsc::UnboundedSender<Frame>,
    /// A black hole: open, but passing nothing either way.
    pub silent: bool,
    pub received: Window,
}

impl Connection {
    /// Whether the frame went out.
    pub fn send(&self, frame: Frame) -> bool {
        !self.silent && self.outbox.send(frame).is_ok()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Link {
    Open(ConnectionId),
    LostAt(Time),
}

pub struct Session {
    pub id: String,
    pub shard: Shard,
    pub intents: Intents,
    pub link: Link,
    /// The number of the newest event, which is the last of the backlog.
    pub sequence: u64,
    pub backlog: VecDeque<Event>,
}

impl Session {
    /// Numbers and keeps an event, and says whether it went out just now.
    pub fn push(&mut self, event: &Event, connections: &HashMap<ConnectionId, Connection>) -> bool {
        self.sequence += 1;
        if self.backlog.len() == BACKLOG {
            self.backlog.pop_front();
        }
        self.backlog.push_back(event.clone());
        let connection = self.connection(connections);
        connection
            .is_some_and(|connection| connection.send(event.frame(self.sequence, self.intents)))
    }

    fn connection<'a>(
        &self,
        connections: &'a HashMap<ConnectionId, Connection>,
    ) -> Option<&'a Connection> {
        match self.link {
            Link::Open(id) => connections.get(&id),
            Link::LostAt(_) => None,
        }
    }
}

#[derive(Default)]
pub struct Gateway {
    pub(super) connections: HashMap<ConnectionId, Connection>,
    pub(super) sessions: Vec<Session>,
    pub(super) identifies_lately: Window,
    pub identifies_today: Window,
    pub refusing_until: Time,
}

impl Gateway {
    /// How many different shards can hear events.
    pub fn live_shards(&self) -> usize {
        let is_live = |session: &&Session| {
            session
                .connection(&self.connections)
                .is_some_and(|open| !open.silent)
        };
        self.sessions
            .iter()
            .filter(is_live)
            .map(|session| session.shard)
            .collect::<HashSet<_>>()
            .len()
    }

    pub fn forget_sessions(&mut self) {
        self.sessions.clear();
    }

    pub(super) fn forget_expired(&mut self, now: Time) {
        self.sessions.retain(|session| !matches!(session.link, Link::LostAt(then) if now.since(then) > RESUME_WINDOW));
    }
}

impl World {
    /// Returns how many connections the event went out on.
    pub fn dispatch(&mut self, event: &Event) -> u32 {
        let Gateway {
            sessions,
            connections,
            ..
        } = &mut self.gateway;
        sessions
            .iter_mut()
            .filter(|session| {
                session.shard.carries(event.guild) && session.intents.contains(event.intent)
            })
            .map(|session| u32::from(session.push(event, connections)))
            .sum()
    }

    /// Dispatches something that a user did, which chaos may repeat.
    pub fn dispatch_from_user(&mut self, event: &Event) -> u32 {
        let copies = if self.faults.repeats_event() { 2 } else { 1 };
        (0..copies).map(|_| self.dispatch(event)).sum()
    }

    /// Lets every shard read the clock, off an empty message in a server that nobody else uses.
    pub fn show_time(&mut self) {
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

    pub fn silence_connections(&mut self) {
        self.excuse_in_flight(|_| true);
        for connection in self.gateway.connections.values_mut() {
            connection.silent = true;
        }
    }

    pub fn close_connections(&mut self, code: u16) {
        for id in self.gateway.connections.keys().copied().collect::<Vec<_>>() {
            self.close(id, code);
        }
    }

    pub(super) fn close(&mut self, id: ConnectionId, code: u16) {
        if let Some(connection) = self.gateway.connections.get(&id) {
            connection.send(Frame::Close(code));
        }
        self.hang_up(id, None);
    }

    /// Ends a connection. Its session stays, unless the bot said a proper goodbye.
    pub(super) fn hang_up(&mut self, id: ConnectionId, bots_code: Option<u16>) {
        let heard = self
            .gateway
            .connections
            .remove(&id)
            .is_some_and(|connection| !connection.silent);
        let sessions = &mut self.gateway.sessions;
        let Some(index) = sessions
            .iter()
            .position(|session| session.link == Link::Open(id))
        else {
            return;
        };
        let shard = sessions[index].shard;
        if heard && matches!(bots_code, Some(1000 | 1001)) {
            sessions.remove(index);
        } else {
            sessions[index].link = Link::LostAt(self.clock.now());
        }
        self.excuse_in_flight(|guild| shard.carries(guild));
    }
}
