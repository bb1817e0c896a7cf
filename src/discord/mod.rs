//! Everything that touches Discord: hearing players, wording answers, and sending.

mod analysis;
mod buttons;
mod challenges;
mod chat;
mod commands;
mod control;
pub mod courier;
mod directory;
pub mod gateway;
mod interaction;
mod outbox;
mod pad;
mod page;
mod permissions;
mod plays;
mod recent;
mod replays;
pub mod setup;
mod views;

use std::sync::Arc;

use tokio_util::task::TaskTracker;

pub use analysis::think;
pub use outbox::{Outbox, SendError};

use crate::common::ids::{ChannelId, PlayerId, RequestId, ServerId};
use crate::common::metrics::Metrics;
use crate::common::time::{DiscordClock, HOUR, MINUTE, Moment};
use crate::common::workers::Workers;
use hexroutes_game::Record;
use crate::matches::Matches;
use hexroutes_render::RenderError;
use crate::store::{Store, StoreError};
use recent::Recent;

/// A failure of ours, as opposed to a refusal. It is logged, and a player reads only an apology.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Render(#[from] RenderError),
    #[error(transparent)]
    Send(#[from] SendError),
    #[error("a worker failed: {0}")]
    Worker(#[from] tokio::task::JoinError),
}

/// The running bot, shared by every command, event and duty.
pub struct Bot {
    pub store: Store,
    pub matches: Matches,
    pub clock: Arc<DiscordClock>,
    pub metrics: Arc<Metrics>,
    pub workers: Workers,
    /// Work in flight, which a shutdown waits for.
    pub tasks: TaskTracker,
    pub outbox: Arc<Outbox>,
    identity: setup::Identity,
    reads_messages: bool,
    memory: Memory,
}

/// What a restart may forget without harm.
struct Memory {
    directory: directory::Directory,
    seen_requests: Recent<RequestId, ()>,
    drafts: Recent<pad::DraftKey, pad::Taps>,
    /// Messages since the board in each speed match's channel.
    chatter: Recent<ChannelId, u32>,
    challenges_made: Recent<PlayerId, Vec<Moment>>,
    dm_channels: Recent<PlayerId, ChannelId>,
    pasted_records: Recent<RequestId, Record>,
    /// Since when Discord has called each of these servers unavailable.
    server_outages: Recent<ServerId, Moment>,
    /// Held while boards are checked after a restart, so that one server goes at a time.
    sweep: tokio::sync::Mutex<()>,
}

impl Bot {
    pub fn new(
        store: Store,
        matches: Matches,
        outbox: Arc<Outbox>,
        identity: setup::Identity,
        reads_messages: bool,
    ) -> Self {
        Self {
            store,
            matches,
            clock: Arc::clone(&outbox.clock),
            metrics: Arc::clone(&outbox.metrics),
            workers: Workers::new(),
            tasks: TaskTracker::new(),
            outbox,
            identity,
            reads_messages,
            memory: Memory {
                directory: directory::Directory::default(),
                seen_requests: Recent::new(5 * MINUTE, 50_000),
                drafts: Recent::new(15 * MINUTE, 20_000),
                chatter: Recent::new(HOUR, 20_000),
                challenges_made: Recent::new(MINUTE, 20_000),
                dm_channels: Recent::new(24 * HOUR, 20_000),
                pasted_records: Recent::new(HOUR, 1_000),
                server_outages: Recent::new(24 * HOUR, 200_000),
                sweep: tokio::sync::Mutex::default(),
            },
        }
    }
}
