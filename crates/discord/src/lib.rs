//! Everything that touches Discord: hearing players, wording answers, and sending.

mod analysis;
mod application;
mod buttons;
mod challenges;
mod chat;
mod check;
mod commands;
mod content;
mod control;
pub mod delivery;
mod gateway;
mod guild_cache;
mod health_tick;
mod interaction;
mod limits;
mod members;
mod pad;
mod pastes;
mod permissions;
mod pictures;
mod plays;
mod recent;
mod replays;
mod rest;
mod run;
pub mod scheduler;
mod setup;
mod views;

use std::sync::Arc;

use tokio_util::task::TaskTracker;

pub use analysis::think;
pub use application::change_application;
pub use check::check;
pub use rest::{RestClient, SendError};
pub use run::{Options, RunError, Status, run};

use hexroutes_matches::ids::{ChannelId, PlayerId, RequestId};
use hexroutes_matches::time::{HOUR, MINUTE, Timestamp};
use hexroutes_render::{RenderError, Renderer};
use hexroutes_service::Matches;
use hexroutes_service::clock::DiscordClock;
use hexroutes_service::metrics::Metrics;
use hexroutes_service::store::{Store, StoreError};
use hexroutes_service::workers::Workers;
use recent::Recent;

/// A match as one channel shows it.
type MatchView = hexroutes_matches::Match;

/// A failure of ours, as opposed to a refusal. It is logged, and a player reads only an apology.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Render(#[from] RenderError),
    #[error(transparent)]
    Send(#[from] SendError),
    #[error("a worker failed: {0}")]
    Worker(#[from] tokio::task::JoinError),
    #[error("the database is away")]
    DatabaseAway,
    /// The panic's own message has already been printed.
    #[error("the handler panicked")]
    Panicked,
    #[error("the handler did not finish in time")]
    TimedOut,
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
    pub rest: Arc<RestClient>,
    renderer: &'static Renderer,
    identity: setup::Identity,
    reads_messages: bool,
    limits: limits::Limits,
    caches: Caches,
}

/// What a restart may forget without harm.
struct Caches {
    guilds: guild_cache::GuildCache,
    seen_requests: Recent<RequestId, ()>,
    drafts: pad::Drafts,
    /// Messages since the board in each speed match's channel.
    chatter: Recent<ChannelId, u32>,
    challenges_made: Recent<PlayerId, Vec<Timestamp>>,
    dm_channels: Recent<PlayerId, ChannelId>,
    pastes: pastes::Pastes,
    suggestions: commands::Suggestions,
    /// Held while boards are checked after a restart, so that one server goes at a time.
    sweep: tokio::sync::Mutex<()>,
}

impl Bot {
    fn new(
        store: Store,
        matches: Matches,
        rest: Arc<RestClient>,
        renderer: &'static Renderer,
        identity: setup::Identity,
        reads_messages: bool,
    ) -> Self {
        Self {
            store,
            matches,
            clock: Arc::clone(&rest.clock),
            metrics: Arc::clone(&rest.metrics),
            workers: Workers::default(),
            tasks: TaskTracker::new(),
            rest,
            renderer,
            identity,
            reads_messages,
            limits: limits::Limits::new(),
            caches: Caches {
                guilds: guild_cache::GuildCache::default(),
                seen_requests: Recent::new(5 * MINUTE, 50_000),
                drafts: pad::Drafts::new(),
                chatter: Recent::new(HOUR, 20_000),
                challenges_made: Recent::new(MINUTE, 20_000),
                dm_channels: Recent::new(24 * HOUR, 20_000),
                pastes: pastes::Pastes::new(),
                suggestions: commands::Suggestions::new(),
                sweep: tokio::sync::Mutex::default(),
            },
        }
    }
}
