//! What the bot may say over the gateway, and what it gets in return.

use std::{collections::VecDeque, time::Duration};

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::sessions::{
    Connection, ConnectionId, Event, Frame, Gateway, Intents, Link, Session, Shard,
};
use crate::{
    TOKEN,
    model::{GuildId, Window},
    world::World,
};

pub const GOING_AWAY: u16 = 1001;
pub const UNKNOWN_ERROR: u16 = 4000;
pub const AUTHENTICATION_FAILED: u16 = 4004;
pub const SESSION_TIMED_OUT: u16 = 4009;

const SENDS_A_MINUTE: u32 = 120;
const GUILDS_A_SHARD: usize = 2500;
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// Why the gateway closes a connection.
enum Closing {
    /// The bot broke the protocol, in the way described.
    Breach(u16, &'static str),
    /// The operator's set-up is at fault.
    Denied(u16),
}

#[derive(Deserialize)]
struct Payload {
    op: u8,
    #[serde(default)]
    d: Value,
}

#[derive(Deserialize)]
struct Identify {
    token: String,
    intents: Intents,
    shard: Option<Shard>,
}

#[derive(Deserialize)]
struct Resume {
    token: String,
    session_id: String,
    seq: u64,
}

const UNDECODABLE: Closing = Closing::Breach(4002, "sent a payload that cannot be decoded");

fn decode<T: DeserializeOwned>(data: Value) -> Result<T, Closing> {
    T::deserialize(data).or(Err(UNDECODABLE))
}

impl World {
    pub fn gateway_url(&self) -> String {
        format!("ws://{}", self.address)
    }

    pub(super) fn greet(&mut self, outbox: mpsc::UnboundedSender<Frame>) -> ConnectionId {
        let id = ConnectionId(self.clock.snowflake());
        let connection = Connection {
            outbox,
            silent: false,
            received: Window::default(),
        };
        self.gateway.connections.insert(id, connection);
        let interval = self.options.heartbeat_interval.as_millis() as u64;
        self.tell(
            id,
            json!({ "op": 10, "d": { "heartbeat_interval": interval } }),
        );
        id
    }

    pub(super) fn hear(&mut self, id: ConnectionId, text: &str) {
        match self.obey(id, text) {
            Ok(()) => {}
            Err(Closing::Denied(code)) => self.close(id, code),
            Err(Closing::Breach(code, what)) => {
                self.journal.blame(format!("gateway: {what}"));
                self.close(id, code);
            }
        }
    }

    fn obey(&mut self, id: ConnectionId, text: &str) -> Result<(), Closing> {
        let Some(connection) = self
            .gateway
            .connections
            .get_mut(&id)
            .filter(|open| !open.silent)
        else {
            return Ok(());
        };
        if connection
            .received
            .count(self.clock.now(), Duration::from_secs(60))
            > SENDS_A_MINUTE
        {
            return Err(Closing::Breach(
                4008,
                "sent more than 120 events in a minute",
            ));
        }
        let Payload { op, d } = serde_json::from_str(text).or(Err(UNDECODABLE))?;
        let session = self
            .gateway
            .sessions
            .iter()
            .position(|session| session.link == Link::Open(id));
        match (op, session) {
            (1, _) => self.tell(id, json!({ "op": 11 })),
            (2, None) => self.identify(id, decode(d)?)?,
            (6, None) => self.resume(id, decode(d)?)?,
            (2 | 6, Some(_)) => return Err(Closing::Breach(4005, "authenticated twice")),
            // A presence update, which nobody here can see.
            (3, Some(_)) => {}
            // No breach: the update may have crossed with the news that its session is gone.
            (3, None) => return Err(Closing::Denied(4003)),
            _ => return Err(Closing::Breach(4001, "sent an opcode that is not modelled")),
        }
        Ok(())
    }

    fn tell(&self, id: ConnectionId, payload: Value) {
        if let Some(connection) = self.gateway.connections.get(&id) {
            connection.send(Frame::Text(payload.to_string()));
        }
    }

    fn invalidate_session(&self, id: ConnectionId) {
        self.tell(id, json!({ "op": 9, "d": false }));
    }

    fn authenticate(&self, token: &str) -> Result<(), Closing> {
        let valid = !self.token_revoked && token.strip_prefix("Bot ").unwrap_or(token) == TOKEN;
        valid
            .then_some(())
            .ok_or(Closing::Denied(AUTHENTICATION_FAILED))
    }

    fn identify(&mut self, id: ConnectionId, identify: Identify) -> Result<(), Closing> {
        self.authenticate(&identify.token)?;
        let (now, shard) = (self.clock.now(), identify.shard.unwrap_or(Shard(0, 1)));
        self.journal.counters.identifies += 1;
        if self.gateway.identifies_today.count(now, DAY) > self.options.identify_allowance {
            self.token_revoked = true;
            return Err(Closing::Breach(
                AUTHENTICATION_FAILED,
                "used up the day's identifies",
            ));
        }
        if shard.0 >= shard.1 {
            return Err(Closing::Breach(
                4010,
                "identified as a shard that cannot exist",
            ));
        }
        if identify.intents.are_privileged() && !self.options.privileged_intents {
            return Err(Closing::Denied(4014));
        }
        let lately = self
            .gateway
            .identifies_lately
            .count(now, Duration::from_secs(5));
        if self
            .options
            .max_concurrency
            .is_some_and(|most| lately > most)
        {
            self.journal
                .blame("gateway: identified faster than max_concurrency allows");
            self.invalidate_session(id);
            return Ok(());
        }
        let is_carried =
            |&guild: &GuildId| shard.carries(Some(guild)) && self.is_member(guild, self.bot);
        let guilds: Vec<GuildId> = self.guilds.keys().copied().filter(is_carried).collect();
        if guilds.len() > GUILDS_A_SHARD {
            return Err(Closing::Denied(4011));
        }
        self.open_session(id, shard, identify.intents, &guilds);
        Ok(())
    }

    fn open_session(
        &mut self,
        id: ConnectionId,
        shard: Shard,
        intents: Intents,
        guilds: &[GuildId],
    ) {
        let mut session = Session {
            id: format!("{:x}", id.0),
            shard,
            intents,
            link: Link::Open(id),
            sequence: 0,
            backlog: VecDeque::new(),
        };
        let ready = json!({
            "v": 10,
            "user": self.user_json(self.bot),
            "guilds": Value::from_iter(guilds.iter().map(|id| json!({ "id": id, "unavailable": true }))),
            "session_id": session.id,
            "resume_gateway_url": self.gateway_url(),
            "shard": [shard.0, shard.1],
            "application": { "id": self.bot, "flags": 0 },
        });
        let connections = &self.gateway.connections;
        session.push(
            &Event::new("READY", None, Intents::NONE, &ready),
            connections,
        );
        if intents.contains(Intents::GUILDS) {
            for guild in guilds.iter().filter_map(|&guild| self.guild_json(guild)) {
                session.push(
                    &Event::new("GUILD_CREATE", None, Intents::NONE, &guild),
                    connections,
                );
            }
        }
        // The shard has started afresh, so nobody will come back for its lost sessions.
        self.gateway
            .sessions
            .retain(|old| old.shard != shard || matches!(old.link, Link::Open(_)));
        self.gateway.sessions.push(session);
        self.limits.forgive();
    }

    fn resume(&mut self, id: ConnectionId, resume: Resume) -> Result<(), Closing> {
        self.authenticate(&resume.token)?;
        self.gateway.forget_expired(self.clock.now());
        let Gateway {
            sessions,
            connections,
            ..
        } = &mut self.gateway;
        let found = sessions
            .iter_mut()
            .find(|session| session.id == resume.session_id)
            .and_then(|session| {
                let missed = usize::try_from(session.sequence.checked_sub(resume.seq)?).ok()?;
                Some((session.backlog.len().checked_sub(missed)?, session))
            });
        let (Some((first_missed, session)), Some(connection)) = (found, connections.get(&id))
        else {
            self.invalidate_session(id);
            return Ok(());
        };
        session.link = Link::Open(id);
        for (event, sequence) in session
            .backlog
            .iter()
            .skip(first_missed)
            .zip(resume.seq + 1..)
        {
            connection.send(event.frame(sequence, session.intents));
        }
        session.push(
            &Event::new("RESUMED", None, Intents::NONE, &json!({})),
            connections,
        );
        self.journal.counters.resumes += 1;
        Ok(())
    }
}
