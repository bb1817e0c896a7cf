//! Gateway connections, and the ways in which they end.

use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{SESSION_TIMED_OUT, sessions::Link};
use crate::{
    model::{Time, Window},
    network::Socket,
    world::World,
};

const INVALID_SEQUENCE: u16 = 4007;

/// A way to lose the gateway. The session can be resumed afterwards, unless stated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Disconnect {
    /// A close frame with this code. 4007 and 4009 end the session.
    Close(u16),
    CloseWithoutCode,
    /// A TCP FIN with no close frame.
    Eof,
    /// A TCP RST.
    Reset,
    /// The connection stays open, but passes nothing either way until a later fault ends it.
    HalfOpen,
    /// Opcode 7, after which the bot is to hang up and resume.
    Reconnect,
    /// Opcode 9. The connection stays open, with no session.
    InvalidSession {
        resumable: bool,
    },
}

pub enum Frame {
    Text(String),
    Close(Option<u16>),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ConnectionId(pub u64);

/// Frames on their way to the bot, each with the time when it was sent.
type Queue = mpsc::UnboundedSender<(Time, Frame)>;

pub struct Connection {
    queue: Queue,
    pub socket: Socket,
    pub received: Window,
}

impl Connection {
    /// Whether the frame went out.
    pub fn send(&self, now: Time, frame: Frame) -> bool {
        !self.socket.is_frozen() && self.queue.send((now, frame)).is_ok()
    }
}

impl World {
    pub(super) fn open_connection(&mut self, socket: Socket, queue: Queue) -> ConnectionId {
        let id = ConnectionId(self.clock.snowflake());
        let connection = Connection {
            queue,
            socket,
            received: Window::default(),
        };
        self.gateway.connections.insert(id, connection);
        let interval = self.options.heartbeat_interval.as_millis() as u64;
        self.send(
            id,
            json!({ "op": 10, "d": { "heartbeat_interval": interval } }),
        );
        id
    }

    pub(super) fn send(&self, id: ConnectionId, payload: Value) {
        if let Some(connection) = self.gateway.connections.get(&id) {
            connection.send(self.clock.now(), Frame::Text(payload.to_string()));
        }
    }

    pub fn disconnect_all(&mut self, how: Disconnect) {
        for id in Vec::from_iter(self.gateway.connections.keys().copied()) {
            self.disconnect(id, how);
        }
    }

    pub fn disconnect_shard(&mut self, index: u32, how: Disconnect) {
        let links: Vec<Link> = (self.gateway.sessions.iter())
            .filter(|session| session.shard.0 == index)
            .map(|session| session.link)
            .collect();
        for link in links {
            if let Link::Open(id) = link {
                self.disconnect(id, how);
            }
        }
    }

    pub(super) fn disconnect(&mut self, id: ConnectionId, how: Disconnect) {
        let Some(connection) = self.gateway.connections.get(&id) else {
            return;
        };
        let (now, socket) = (self.clock.now(), &connection.socket);
        match how {
            Disconnect::HalfOpen => {
                socket.freeze();
                return self.excuse_connection(id);
            }
            Disconnect::Reconnect => {
                self.send(id, json!({ "op": 7, "d": null }));
                return self.detach_session(id, false);
            }
            Disconnect::InvalidSession { resumable } => {
                self.send(id, json!({ "op": 9, "d": resumable }));
                return self.detach_session(id, !resumable);
            }
            Disconnect::Reset => socket.reset(),
            Disconnect::Eof => socket.close(),
            // No close frame can get through.
            _ if socket.is_frozen() => socket.close(),
            Disconnect::Close(code) => _ = connection.send(now, Frame::Close(Some(code))),
            Disconnect::CloseWithoutCode => _ = connection.send(now, Frame::Close(None)),
        }
        let ends_session = matches!(how, Disconnect::Close(INVALID_SEQUENCE | SESSION_TIMED_OUT));
        self.remove_connection(id, ends_session);
    }

    pub(super) fn remove_connection(&mut self, id: ConnectionId, ends_session: bool) {
        self.gateway.connections.remove(&id);
        self.detach_session(id, ends_session);
    }

    fn detach_session(&mut self, id: ConnectionId, ends_session: bool) {
        self.excuse_connection(id);
        match self.gateway.session_on(id) {
            Some(index) if ends_session => _ = self.gateway.sessions.remove(index),
            Some(index) => self.gateway.sessions[index].link = Link::LostAt(self.clock.now()),
            None => {}
        }
    }

    fn excuse_connection(&mut self, id: ConnectionId) {
        if let Some(index) = self.gateway.session_on(id) {
            let shard = self.gateway.sessions[index].shard;
            self.excuse_in_flight(|guild| shard.carries(guild));
        }
    }
}
