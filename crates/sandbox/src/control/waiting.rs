//! Waiting for something to happen, woken by changes rather than by polling.

use std::fmt;

use tokio::{sync::watch, time::timeout};

use crate::{ChannelId, Message, Sandbox, UserId};

/// A wait lasted longer than [`Options::timeout`](crate::Options::timeout).
#[derive(thiserror::Error)]
#[error("gave up waiting for {0}")]
pub struct TimedOut(String);

// As plain text, so that a failed test prints its transcript legibly.
impl fmt::Debug for TimedOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Sandbox {
    /// Waits until all the recommended shards can receive events.
    pub async fn connected(&self) -> Result<(), TimedOut> {
        self.shards_connected(self.world.read(|world| world.options.shards as usize))
            .await
    }

    /// Waits until exactly this many shards can receive events: none, after a bot has been killed.
    pub async fn shards_connected(&self, count: usize) -> Result<(), TimedOut> {
        self.until(&format!("{count} connected shards"), || {
            (self.live_shards() == count).then_some(())
        })
        .await
    }

    /// Tries `probe` after every change anywhere, until it yields. It must only read.
    pub async fn until<T>(
        &self,
        what: &str,
        probe: impl FnMut() -> Option<T>,
    ) -> Result<T, TimedOut> {
        self.wait(self.world.changes(), probe)
            .await
            .ok_or_else(|| self.timed_out(what))
    }

    /// Tries `probe` on a channel as `reader` sees it, after every change there, until it yields.
    pub async fn until_in<T>(
        &self,
        channel: ChannelId,
        reader: UserId,
        mut probe: impl FnMut(&[Message]) -> Option<T>,
    ) -> Result<T, TimedOut> {
        let changes = self
            .world
            .read(|world| Some(world.channels.get(&channel)?.changed.subscribe()));
        let changes = changes.unwrap_or_else(|| self.world.changes());
        let found = self
            .wait(changes, || probe(&self.messages(channel, reader)))
            .await;
        found.ok_or_else(|| {
            self.timed_out(&format!(
                "a change in:\n{}",
                self.transcript(channel, reader)
            ))
        })
    }

    /// Waits until `reader` sees a message that passes the test, and returns the newest such.
    pub async fn until_message(
        &self,
        channel: ChannelId,
        reader: UserId,
        wanted: impl Fn(&Message) -> bool,
    ) -> Result<Message, TimedOut> {
        self.until_in(channel, reader, |messages| {
            messages.iter().rfind(|message| wanted(message)).cloned()
        })
        .await
    }

    pub(super) async fn wait<T, Watched>(
        &self,
        mut changes: watch::Receiver<Watched>,
        mut probe: impl FnMut() -> Option<T>,
    ) -> Option<T> {
        let limit = self.world.read(|world| world.options.timeout);
        let watching = async {
            loop {
                if let Some(found) = probe() {
                    return Some(found);
                }
                if changes.changed().await.is_err() {
                    return probe();
                }
            }
        };
        timeout(limit, watching).await.ok().flatten()
    }

    /// Lists the violations too, since one of them is often the cause.
    pub(super) fn timed_out(&self, what: &str) -> TimedOut {
        let violations: String = self
            .violations()
            .iter()
            .map(|violation| format!("\nviolation: {violation}"))
            .collect();
        TimedOut(format!("{what}{violations}"))
    }
}
