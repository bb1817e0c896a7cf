//! What the bot may say over the gateway, and what it gets in return.

use std::{collections::VecDeque, time::Duration};

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::{
    Disconnect, Event, Intents,
    connections::ConnectionId,
    sessions::{Link, Session, Shard},
};
use crate::{
    model::{GuildId, UserId},
    world::World,
};

pub const GOING_AWAY: u16 = 1001;
pub const UNKNOWN_ERROR: u16 = 4000;
pub const AUTHENTICATION_FAILED: u16 = 4004;
pub const SESSION_TIMED_OUT: u16 = 4009;

const SENDS_A_MINUTE: u32 = 120;
const GUILDS_A_SHARD: usize = 2500;
const IDENTIFY_WINDOW: Duration = Duration::from_secs(5);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// Why the gateway closes a connection.
enum Closing {
    /// The bot broke the protocol, in the way described.
    Violation(u16, &'static str),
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

const UNDECODABLE: Closing = Closing::Violation(4002, "sent a payload that cannot be decoded");

fn decode<T: DeserializeOwned>(data: Value) -> Result<T, Closing> {
    T::deserialize(data).or(Err(UNDECODABLE))
}

impl World {
    pub fn gateway_url(&self) -> String {
        format!("ws://{}", self.gateway_port.address)
    }

    pub(super) fn receive(&mut self, id: ConnectionId, text: &str) {
        match self.handle_payload(id, text) {
            Ok(()) => {}
            Err(Closing::Denied(code)) => self.disconnect(id, Disconnect::Close(code)),
            Err(Closing::Violation(code, what)) => {
                self.journal.add_violation(format!("gateway: {what}"));
                self.disconnect(id, Disconnect::Close(code));
            }
        }
    }

    fn handle_payload(&mut self, id: ConnectionId, text: &str) -> Result<(), Closing> {
        let connection = match self.gateway.connections.get_mut(&id) {
            Some(connection) if !connection.socket.is_frozen() => connection,
            _ => return Ok(()),
        };
        if connection
            .received
            .count(self.clock.now(), Duration::from_secs(60))
            > SENDS_A_MINUTE
        {
            return Err(Closing::Violation(
                4008,
                "sent more than 120 events in a minute",
            ));
        }
        let Payload { op, d } = serde_json::from_str(text).or(Err(UNDECODABLE))?;
        match (op, self.gateway.session_on(id)) {
            (1, _) => self.send(id, json!({ "op": 11 })),
            (2, None) => self.identify(id, decode(d)?)?,
            (6, None) => self.resume(id, decode(d)?)?,
            (2 | 6, Some(_)) => return Err(Closing::Violation(4005, "authenticated twice")),
            // A presence update, which nobody here can see.
            (3, Some(_)) => {}
            // No violation: the update may have crossed with the news that its session is gone.
            (3, None) => return Err(Closing::Denied(4003)),
            _ => {
                return Err(Closing::Violation(
                    4001,
                    "sent an opcode that is not modelled",
                ));
            }
        }
        Ok(())
    }

    fn invalidate_session(&self, id: ConnectionId) {
        self.send(id, json!({ "op": 9, "d": false }));
    }

    /// Returns the token's application.
    fn authenticate(&self, token: &str) -> Result<UserId, Closing> {
        self.application_of(token.strip_prefix("Bot ").unwrap_or(token))
            .ok_or(Closing::Denied(AUTHENTICATION_FAILED))
    }

    fn identify(&mut self, id: ConnectionId, identify: Identify) -> Result<(), Closing> {
        let application = self.authenticate(&identify.token)?;
        let (now, shard) = (self.clock.now(), identify.shard.unwrap_or(Shard(0, 1)));
        self.journal.counters.identifies += 1;
        if self.gateway.identifies_today.count(now, DAY) > self.options.identify_allowance {
            self.token_revoked = true;
            return Err(Closing::Violation(
                AUTHENTICATION_FAILED,
                "used up the day's identifies",
            ));
        }
        if shard.0 >= shard.1 {
            return Err(Closing::Violation(
                4010,
                "identified as a shard that cannot exist",
            ));
        }
        if identify.intents.are_privileged() && !self.options.privileged_intents {
            return Err(Closing::Denied(4014));
        }
        if !self.admit_identify(shard) {
            self.invalidate_session(id);
            return Ok(());
        }
        let is_on_shard =
            |&guild: &GuildId| shard.carries(Some(guild)) && self.is_member(guild, application);
        let guilds: Vec<GuildId> = self.guilds.keys().copied().filter(is_on_shard).collect();
        if guilds.len() > GUILDS_A_SHARD {
            return Err(Closing::Denied(4011));
        }
        self.open_session(id, application, shard, identify.intents, &guilds);
        Ok(())
    }

    /// Allows one identify in five seconds for each of `max_concurrency` groups of shards.
    fn admit_identify(&mut self, shard: Shard) -> bool {
        let Some(groups) = self.options.max_concurrency else {
            return true;
        };
        let group = shard.0 % groups.max(1);
        let window = self.gateway.recent_identifies.entry(group).or_default();
        if window.count(self.clock.now(), IDENTIFY_WINDOW) == 1 {
            return true;
        }
        // A process that has just started cannot know when another one identified.
        if self.gateway.last_start + IDENTIFY_WINDOW * 2 < window.ends() {
            self.journal
                .add_violation("gateway: identified faster than max_concurrency allows");
        }
        false
    }

    fn open_session(
        &mut self,
        id: ConnectionId,
        application: UserId,
        shard: Shard,
        intents: Intents,
        guilds: &[GuildId],
    ) {
        let mut session = Session {
            id: format!("{:x}", id.0),
            application,
            shard,
            intents,
            link: Link::Open(id),
            sequence: 0,
            backlog: VecDeque::new(),
        };
        let ready = json!({
            "v": 10,
            "user": self.user_json(application),
            "guilds": Value::from_iter(guilds.iter().map(|id| json!({ "id": id, "unavailable": true }))),
            "session_id": session.id,
            "resume_gateway_url": self.gateway_url(),
            "shard": [shard.0, shard.1],
            "application": { "id": application, "flags": 0 },
        });
        let (now, connections) = (self.clock.now(), &self.gateway.connections);
        session.push(
            &Event::new("READY", None, Intents::NONE, &ready),
            connections,
            now,
        );
        if intents.contains(Intents::GUILDS) {
            for guild in guilds.iter().filter_map(|&guild| self.guild_json(guild)) {
                session.push(
                    &Event::new("GUILD_CREATE", None, Intents::NONE, &guild),
                    connections,
                    now,
                );
            }
        }
        // The shard has started afresh, so nobody will come back for its lost sessions.
        self.gateway
            .sessions
            .retain(|old| old.shard != shard || old.live_connection(connections).is_some());
        self.gateway.sessions.push(session);
        self.limits.forget_refusals();
    }

    fn resume(&mut self, id: ConnectionId, resume: Resume) -> Result<(), Closing> {
        self.authenticate(&resume.token)?;
        let (now, gateway) = (self.clock.now(), &mut self.gateway);
        gateway.forget_expired(now);
        if gateway.resumes_to_fail > 0 {
            gateway.resumes_to_fail -= 1;
            gateway
                .sessions
                .retain(|session| session.id != resume.session_id);
        }
        let found = (gateway.sessions.iter_mut())
            .find(|session| session.id == resume.session_id)
            .and_then(|session| Some((session.backlog_after(resume.seq)?, session)));
        let (Some((first_missed, session)), Some(connection)) =
            (found, gateway.connections.get(&id))
        else {
            self.invalidate_session(id);
            return Ok(());
        };
        session.link = Link::Open(id);
        let missed = session.backlog.iter().skip(first_missed);
        for (event, sequence) in missed.zip(resume.seq + 1..) {
            connection.send(now, event.frame(sequence, session.intents));
        }
        let resumed = Event::new("RESUMED", None, Intents::NONE, &json!({}));
        session.push(&resumed, &gateway.connections, now);
        self.journal.counters.resumes += 1;
        Ok(())
    }
}
