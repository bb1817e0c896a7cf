//! Keeping one shard connected: identify or resume, read until that fails, and start again.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};
use hexroutes_matches::time::MINUTE;
use serde::Deserialize;
use serde_json::json;
use serenity::all::GatewayIntents;
use serenity::constants::{Opcode, close_codes};
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::sync::CancellationToken;

use super::connection::{Connection, Disconnect, Frame};
use super::heartbeats::{Due, Heartbeats};
use super::identify::IdentifyQueue;
use super::router::EventRouter;
use crate::{RunError, SendError};

const LONGEST_PAUSE: Duration = Duration::from_secs(2);
const BACKOFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(50))
    .with_max_delay(LONGEST_PAUSE)
    .without_max_times();
/// A session that lasts this long has worked, so the pauses start short again.
const STABLE: Duration = Duration::from_secs(2);
/// After so many resumes that were sent and not granted, the session is given up.
const RESUME_TRIES: u32 = 3;

pub struct Shard {
    router: EventRouter,
    identifies: Arc<IdentifyQueue>,
    session: Option<Session>,
    /// When the present connection's session was established.
    established: Option<Instant>,
}

struct Session {
    id: String,
    sequence: u64,
    /// The address to try next, and the one to try if that cannot be reached.
    urls: [String; 2],
    resumes_sent: u32,
}

impl Shard {
    pub const fn new(router: EventRouter, identifies: Arc<IdentifyQueue>) -> Self {
        Self {
            router,
            identifies,
            session: None,
            established: None,
        }
    }

    /// Returns why Discord will not have the shard, or `None` after `closing`.
    pub async fn run(mut self, closing: CancellationToken) -> Option<RunError> {
        let shard = self.router.shard;
        let mut pauses = BACKOFF.build();
        let mut last_logged: Option<(String, Instant)> = None;
        loop {
            let cause = match closing.run_until_cancelled(self.connect()).await? {
                Ok((mut connection, url)) => {
                    let reading = self.read(&mut connection, &url);
                    let Some(Err(cause)) = closing.run_until_cancelled(reading).await else {
                        connection.close().await;
                        return None;
                    };
                    cause
                }
                Err(cause) => cause,
            };
            self.router.health.session_lost();
            if let Some(error) = final_error(&cause) {
                return Some(error);
            }
            self.session
                .take_if(|session| ends_session(&cause) || session.resumes_sent >= RESUME_TRIES);

            let cause = cause.to_string();
            if let Some(established) = self.established.take() {
                tracing::warn!(shard, "the gateway connection was lost: {cause}");
                last_logged = None;
                if established.elapsed() >= STABLE {
                    pauses = BACKOFF.build();
                }
            } else if last_logged
                .as_ref()
                .is_none_or(|(logged, at)| *logged != cause || at.elapsed() >= MINUTE)
            {
                tracing::warn!(
                    shard,
                    "cannot connect to the gateway, still trying: {cause}"
                );
                last_logged = Some((cause, Instant::now()));
            }
            let pause = sleep(pauses.next().unwrap_or(LONGEST_PAUSE));
            closing.run_until_cancelled(pause).await?;
        }
    }

    /// Opens a connection and asks for a session on it. Returns it with its address.
    async fn connect(&mut self) -> Result<(Connection, String), Disconnect> {
        let bot = &self.router.bot;
        let token = &bot.rest.authorization;
        if let Some(session) = &mut self.session {
            let url = session.urls[0].clone();
            let mut connection = Connection::open(&url)
                .await
                .inspect_err(|_| session.urls.reverse())?;
            let resume =
                json!({ "token": token, "session_id": session.id, "seq": session.sequence });
            connection.send(Opcode::Resume, resume).await?;
            session.resumes_sent += 1;
            return Ok((connection, url));
        }

        let permit = self.identifies.wait(self.router.shard, &bot.rest).await?;
        let url = permit.url.clone();
        let mut connection = Connection::open(&url).await?;
        self.router.framework.prepare(bot, &url).await?;
        let mut intents = GatewayIntents::GUILDS
            | GatewayIntents::GUILD_MESSAGES
            | GatewayIntents::DIRECT_MESSAGES;
        intents.set(GatewayIntents::MESSAGE_CONTENT, bot.reads_messages);
        let identify = json!({
            "token": token,
            "intents": intents.bits(),
            "shard": [self.router.shard, bot.matches.health.shards().total()],
            "properties": { "os": std::env::consts::OS, "browser": "hexroutes", "device": "hexroutes" },
        });
        permit.spend();
        connection.send(Opcode::Identify, identify).await?;
        Ok((connection, url))
    }

    async fn read(
        &mut self,
        connection: &mut Connection,
        url: &str,
    ) -> Result<Infallible, Disconnect> {
        let (health, clock) = (
            self.router.health.clone(),
            Arc::clone(&self.router.bot.clock),
        );
        let mut heartbeats = Heartbeats::new(connection.heartbeat_interval, Instant::now());
        loop {
            let wanted = health.earliest_wanted();
            let wait = wanted.map(|moment| moment.since(clock.now()).min(MINUTE));
            let (due_at, due) = heartbeats.next(wait.map(|wait| Instant::now() + wait));
            // A heartbeat goes out however busy the connection is, but what has already arrived is
            // read before the connection is judged.
            let frame = if due == Due::Heartbeat && due_at <= Instant::now() {
                None
            } else {
                tokio::select! {
                    biased;
                    frame = connection.receive() => Some(frame?),
                    () = sleep_until(due_at) => None,
                    () = health.wanted_changes_from(wanted) => continue,
                }
            };
            let Some(frame) = frame else {
                match due {
                    Due::Heartbeat => self.heartbeat(connection, &mut heartbeats).await?,
                    Due::Late => {
                        heartbeats.mark_late();
                        tracing::warn!(shard = self.router.shard, "the gateway is slow to reply");
                        health.fell_behind();
                    }
                    Due::Dead => return Err(Disconnect::TimedOut("the gateway to reply")),
                }
                continue;
            };
            match frame.op {
                Opcode::Dispatch => {
                    heartbeats.frame_read(Instant::now());
                    self.dispatch(frame, url, &mut heartbeats)?;
                }
                Opcode::HeartbeatAck => {
                    if let Some(sent_at) = heartbeats.acknowledged() {
                        health.heartbeat_acknowledged(sent_at, clock.now());
                    }
                }
                Opcode::Heartbeat => self.heartbeat(connection, &mut heartbeats).await?,
                Opcode::Reconnect => return Err(Disconnect::Reconnect),
                Opcode::InvalidSession => {
                    let is_resumable = frame.data == true;
                    return Err(Disconnect::InvalidSession { is_resumable });
                }
                _ => {}
            }
        }
    }

    async fn heartbeat(
        &self,
        connection: &mut Connection,
        heartbeats: &mut Heartbeats,
    ) -> Result<(), Disconnect> {
        heartbeats.sent(Instant::now(), self.router.bot.clock.now());
        let sequence = self.session.as_ref().map(|session| session.sequence);
        connection.send(Opcode::Heartbeat, json!(sequence)).await
    }

    fn dispatch(
        &mut self,
        frame: Frame,
        url: &str,
        heartbeats: &mut Heartbeats,
    ) -> Result<(), Disconnect> {
        #[derive(Deserialize)]
        struct Ready {
            session_id: String,
            resume_gateway_url: String,
        }
        let name = frame.name.unwrap_or_default();
        if name == "READY" {
            let ready = Ready::deserialize(&frame.data)?;
            self.session = Some(Session {
                id: ready.session_id,
                sequence: 0,
                urls: [ready.resume_gateway_url, url.to_owned()],
                resumes_sent: 0,
            });
        }
        if let Some(session) = &mut self.session {
            session.sequence = frame.sequence.unwrap_or(session.sequence);
            session.resumes_sent = 0;
        }
        self.router.route(&name, frame.data);
        if name == "READY" || name == "RESUMED" {
            let was_resumed = name == "RESUMED";
            tracing::info!(shard = self.router.shard, was_resumed, "connected");
            self.established = Some(Instant::now());
            heartbeats.session_established();
            let now = self.router.bot.clock.now();
            self.router.health.session_established(now);
        }
        Ok(())
    }
}

/// The error that ends the process, if connecting again would only repeat the refusal.
fn final_error(cause: &Disconnect) -> Option<RunError> {
    let code = match cause {
        Disconnect::Rest(SendError::BadToken) => return Some(RunError::BadToken),
        Disconnect::Closed { code, .. } => *code,
        _ => return None,
    };
    let advice = match code {
        close_codes::AUTHENTICATION_FAILED => return Some(RunError::BadToken),
        close_codes::DISALLOWED_GATEWAY_INTENTS => return Some(RunError::IntentRefused),
        close_codes::INVALID_SHARD => "the shard is not valid, so check SHARDS",
        close_codes::SHARDING_REQUIRED => {
            "a shard has too many servers, so raise the total in SHARDS or unset it"
        }
        4012 => "the API version is not valid, so upgrade this program",
        close_codes::INVALID_GATEWAY_INTENTS => {
            "the intents are not valid, so upgrade this program"
        }
        _ => return None,
    };
    Some(RunError::GatewayRefused { code, advice })
}

const fn ends_session(cause: &Disconnect) -> bool {
    matches!(
        cause,
        Disconnect::InvalidSession {
            is_resumable: false
        } | Disconnect::Closed {
            code: close_codes::INVALID_SEQUENCE | close_codes::SESSION_TIMEOUT,
            ..
        }
    )
}
