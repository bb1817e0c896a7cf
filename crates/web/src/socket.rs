//! One WebSocket as JSON messages, with limits on their size and rate.

use std::time::Duration;

use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{Message as Frame, WebSocket};
use hexroutes_service::store::StoreError;
use hexroutes_words::{Message, message};
use serde::de::DeserializeOwned;
use tokio::time::{Instant, timeout};

use crate::protocol::Outgoing;

const MAX_MESSAGE_BYTES: usize = 16 * 1024;
/// A longer message is not even read, so its sender is not told why the socket closes.
const MAX_READ_BYTES: usize = 64 * 1024;
const RATE_WINDOW: Duration = Duration::from_secs(10);
const MESSAGES_A_WINDOW: u32 = 200;
/// A browser that takes nothing in for this long is dropped, so that nothing queues up for it.
const SEND_TIMEOUT: Duration = Duration::from_secs(10);

/// Why a socket is closed.
pub enum Close {
    /// Nobody is there to tell.
    Lost,
    /// The page should connect again.
    Retry(Message),
    /// The link is of no more use to this page.
    Final(Message),
}

/// A write may have landed all the same. The page sends its request again, which is harmless.
impl From<StoreError> for Close {
    fn from(error: StoreError) -> Self {
        tracing::warn!(%error, "a web board could not be served");
        match error {
            StoreError::Unreadable(_) => Self::Final(message!("error-unreadable")),
            _ => Self::Retry(message!("web-database-away")),
        }
    }
}

pub struct Socket {
    inner: WebSocket,
    pub heard_at: Instant,
    window_began_at: Instant,
    heard_in_window: u32,
}

pub fn limited(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    // The default buffers would take 256 KiB a socket.
    upgrade
        .read_buffer_size(1024)
        .write_buffer_size(0)
        .max_message_size(MAX_READ_BYTES)
        .max_frame_size(MAX_READ_BYTES)
}

impl Socket {
    pub fn new(inner: WebSocket) -> Self {
        Self {
            inner,
            heard_at: Instant::now(),
            window_began_at: Instant::now(),
            heard_in_window: 0,
        }
    }

    /// Nothing is lost if this is dropped before it completes.
    pub async fn receive<T: DeserializeOwned>(&mut self) -> Result<T, Close> {
        loop {
            let frame = self.inner.recv().await.and_then(Result::ok);
            self.count_message()?;
            return match frame.ok_or(Close::Lost)? {
                Frame::Ping(_) | Frame::Pong(_) => continue,
                Frame::Close(_) => Err(Close::Lost),
                Frame::Text(text) if text.len() > MAX_MESSAGE_BYTES => {
                    let kib = MAX_MESSAGE_BYTES / 1024;
                    Err(Close::Final(message!("web-message-too-long", kib)))
                }
                frame => serde_json::from_slice(&frame.into_data())
                    .map_err(|_| Close::Final(message!("web-bad-message"))),
            };
        }
    }

    fn count_message(&mut self) -> Result<(), Close> {
        self.heard_at = Instant::now();
        if self.heard_at - self.window_began_at >= RATE_WINDOW {
            (self.window_began_at, self.heard_in_window) = (self.heard_at, 0);
        }
        self.heard_in_window += 1;
        if self.heard_in_window > MESSAGES_A_WINDOW {
            return Err(Close::Retry(message!("web-too-fast")));
        }
        Ok(())
    }

    pub async fn send(&mut self, message: &Outgoing<'_>) -> Result<(), Close> {
        let json = serde_json::to_string(message).map_err(|_| Close::Lost)?;
        self.send_frame(Frame::text(json)).await
    }

    /// A browser answers this even while its page's timers are asleep.
    pub async fn ping(&mut self) -> Result<(), Close> {
        self.send_frame(Frame::Ping(Default::default())).await
    }

    async fn send_frame(&mut self, frame: Frame) -> Result<(), Close> {
        match timeout(SEND_TIMEOUT, self.inner.send(frame)).await {
            Ok(Ok(())) => Ok(()),
            _ => Err(Close::Lost),
        }
    }

    pub async fn close(mut self, why: Close) {
        let (text, is_final) = match why {
            Close::Lost => return,
            Close::Retry(reason) => (reason.into(), false),
            Close::Final(reason) => (reason.into(), true),
        };
        if self
            .send(&Outgoing::Closed { text, is_final })
            .await
            .is_ok()
            && self.send_frame(Frame::Close(None)).await.is_ok()
        {
            // Closing with messages unread would reset the connection, and the reason could be lost.
            let drain = async { while let Some(Ok(_)) = self.inner.recv().await {} };
            timeout(Duration::from_millis(500), drain).await.ok();
        }
    }
}
