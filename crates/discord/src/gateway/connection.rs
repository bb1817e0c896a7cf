//! One WebSocket to the gateway, and the ways that it can end.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::constants::{GATEWAY_VERSION, Opcode};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, WebSocketConfig};
use tokio_tungstenite::tungstenite::{self, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use crate::SendError;

/// The limit on each step of connecting, and on each write.
pub const STEP_TIMEOUT: Duration = Duration::from_secs(5);

/// Why a connection ended, or could not be made.
#[derive(Debug, thiserror::Error)]
pub enum Disconnect {
    #[error("{0}")]
    Socket(Box<tungstenite::Error>),
    #[error("{0}")]
    Framework(Box<serenity::Error>),
    #[error("the gateway's address could not be fetched: {0}")]
    Rest(#[from] SendError),
    #[error("timed out waiting for {0}")]
    TimedOut(&'static str),
    #[error("closed with code {code} {reason:?}")]
    Closed { code: u16, reason: String },
    #[error("closed with no code")]
    ClosedWithoutCode,
    #[error("Discord asked for a reconnection")]
    Reconnect,
    #[error("Discord invalidated the session")]
    InvalidSession { is_resumable: bool },
    #[error("the gateway broke the protocol: {0}")]
    Protocol(#[from] serde_json::Error),
}

impl From<tungstenite::Error> for Disconnect {
    fn from(error: tungstenite::Error) -> Self {
        Self::Socket(Box::new(error))
    }
}

/// Runs a step of connecting, which gives `awaited`, within [`STEP_TIMEOUT`].
pub async fn step<T, E: Into<Disconnect>>(
    awaited: &'static str,
    work: impl Future<Output = Result<T, E>>,
) -> Result<T, Disconnect> {
    match timeout(STEP_TIMEOUT, work).await {
        Ok(result) => result.map_err(Into::into),
        Err(_) => Err(Disconnect::TimedOut(awaited)),
    }
}

#[derive(Deserialize)]
pub struct Frame {
    pub op: Opcode,
    #[serde(rename = "s")]
    pub sequence: Option<u64>,
    #[serde(rename = "t")]
    pub name: Option<String>,
    #[serde(rename = "d", default)]
    pub data: Value,
}

/// Dropping it leaves its session open to be resumed.
pub struct Connection {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    pub heartbeat_interval: Duration,
}

impl Connection {
    /// Connects, and reads the gateway's Hello.
    pub async fn open(url: &str) -> Result<Self, Disconnect> {
        #[derive(Deserialize)]
        struct Hello {
            heartbeat_interval: u64,
        }
        let url = url.trim_end_matches('/');
        let url = format!("{url}/?v={GATEWAY_VERSION}&encoding=json");
        // A large server arrives as one frame.
        let config = WebSocketConfig {
            max_frame_size: None,
            ..WebSocketConfig::default()
        };
        step("the gateway's Hello", async {
            let (socket, _) = connect_async_with_config(url, Some(config), true).await?;
            let mut connection = Self {
                socket,
                heartbeat_interval: Duration::ZERO,
            };
            let hello = Hello::deserialize(connection.receive().await?.data)?;
            connection.heartbeat_interval = Duration::from_millis(hello.heartbeat_interval);
            Ok::<_, Disconnect>(connection)
        })
        .await
    }

    pub async fn send(&mut self, op: Opcode, data: Value) -> Result<(), Disconnect> {
        let text = json!({ "op": op, "d": data }).to_string();
        step("a write", self.socket.send(Message::Text(text))).await
    }

    /// It can be cancelled without losing a frame.
    pub async fn receive(&mut self) -> Result<Frame, Disconnect> {
        loop {
            match self.socket.next().await.transpose()? {
                // Skipped, since a resume would only bring the same frame again.
                Some(Message::Text(text)) => match serde_json::from_str(&text) {
                    Ok(frame) => return Ok(frame),
                    Err(error) => tracing::error!(%error, "a gateway frame could not be decoded"),
                },
                Some(Message::Close(Some(CloseFrame { code, reason }))) => {
                    return Err(Disconnect::Closed {
                        code: code.into(),
                        reason: reason.into_owned(),
                    });
                }
                Some(Message::Close(None)) | None => return Err(Disconnect::ClosedWithoutCode),
                Some(_) => {}
            }
        }
    }

    /// Ends the session too, so that the bot shows as offline at once.
    pub async fn close(mut self) {
        let frame = CloseFrame {
            code: CloseCode::Normal,
            reason: "".into(),
        };
        let goodbye = async {
            self.socket.close(Some(frame)).await.ok();
            while self.receive().await.is_ok() {}
        };
        timeout(Duration::from_secs(1), goodbye).await.ok();
    }
}
