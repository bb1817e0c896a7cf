//! Everything that touches Discord: reading events, wording answers, and sending.

mod analysis;
mod application;
mod buttons;
mod challenges;
mod chat;
mod check;
mod commands;
mod content;
mod control;
mod delivery;
mod gateway;
mod guild_cache;
mod health_tick;
mod interaction;
mod languages;
mod limits;
mod members;
mod messages;
mod names;
mod pad;
mod pastes;
mod permissions;
mod picking;
mod pictures;
mod plays;
mod puzzles;
mod replays;
mod rest;
mod run;
mod seeks;
mod setup;
mod start_time;
mod study;
mod tournaments;
mod twins;
mod typing;
mod views;
mod web_board;
mod zones;

use std::hash::Hash;
use std::sync::Arc;
use std::time::Duration;

use moka::policy::EvictionPolicy;
use moka::sync::Cache;
use tokio_util::task::TaskTracker;

pub use application::change_application;
pub use check::check;
pub use messages::Messages;
pub use messages::tournament::TournamentMessages;
pub use rest::{RestClient, SendError};
pub use run::{Options, RunError, Status, run};

use hexroutes_matches::ids::{ChannelId, MatchId, MessageId, PlayerId, RequestId, ServerId};
use hexroutes_matches::time::{HOUR, MINUTE, SECOND};
use hexroutes_render::{RenderError, Renderer};
use hexroutes_service::clock::DiscordClock;
use hexroutes_service::links::Links;
use hexroutes_service::metrics::Metrics;
use hexroutes_service::players::names::DisplayName;
use hexroutes_service::puzzles::Puzzles;
use hexroutes_service::store::{Store, StoreError};
use hexroutes_service::tournaments::{StoredTournament, Tournaments};
use hexroutes_service::workers::Workers;
use hexroutes_service::{Challenges, Matches};
use hexroutes_words::Language;

/// A match as one channel shows it.
type MatchView = hexroutes_service::MatchView<Messages>;
type Tournament = StoredTournament<TournamentMessages>;
type Verdict = hexroutes_service::Verdict<Messages>;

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

/// The running bot, shared by every command, event and job.
pub struct Bot {
    pub store: Store,
    pub matches: Arc<Matches<Messages>>,
    challenges: Challenges<Messages>,
    pub tournaments: Arc<Tournaments<TournamentMessages>>,
    pub links: Arc<Links>,
    pub puzzles: Arc<Puzzles>,
    pub clock: Arc<DiscordClock>,
    pub metrics: Arc<Metrics>,
    pub workers: Arc<Workers>,
    /// Work in flight, which a shutdown waits for.
    pub tasks: TaskTracker,
    pub rest: Arc<RestClient>,
    renderer: &'static Renderer,
    identity: setup::Identity,
    reads_messages: bool,
    /// Where players reach the web board, if it is on.
    web_url: Option<String>,
    limits: limits::Limits,
    caches: Caches,
}

/// What a restart may forget without harm.
struct Caches {
    guilds: guild_cache::GuildCache,
    seen_requests: Cache<RequestId, ()>,
    drafts: pad::Drafts,
    redraws: pad::Redraws,
    latest_responses: interaction::LatestResponses,
    latest_replies: Cache<(MatchId, PlayerId), MessageId>,
    /// Who has challenged someone in the channel of a live match, and so may mean that by `/resign`.
    second_challenges: Cache<(MatchId, PlayerId), ()>,
    /// People whose press of `Play the computer` is being handled.
    starting_games: Cache<PlayerId, ()>,
    /// Messages since the board in each speed match's channel.
    chatter: Cache<ChannelId, u32>,
    /// Lately deleted in a match's channel. One may be a board that Discord has yet to confirm.
    deleted: Cache<MessageId, ()>,
    dm_channels: Cache<PlayerId, ChannelId>,
    /// What each person was called in the server where they were last seen.
    names: Cache<PlayerId, (ServerId, DisplayName)>,
    /// The roles of those who have lately made an open challenge, to tell which others they can see.
    roles: Cache<(ServerId, PlayerId), Vec<serenity::all::RoleId>>,
    languages: Cache<PlayerId, languages::Known>,
    pastes: pastes::Pastes,
    /// The boards of `/explore` and `Retry`, by the request that opened each.
    studies: Cache<RequestId, study::Study>,
    /// The private messages whose result or position has been posted.
    posted: Cache<(Option<MessageId>, u32), ()>,
    daily_pictures: Cache<(u32, Language), content::File>,
    suggestions: commands::Suggestions,
    /// Held while boards are checked after a restart, so that one server goes at a time.
    sweep: tokio::sync::Mutex<()>,
}

/// Forgets an entry `life` after its last use, or when `capacity` newer ones have come.
fn expiring<K, V>(life: Duration, capacity: u64) -> Cache<K, V>
where
    K: Hash + Eq + Send + Sync + 'static,
    V: Clone + Send + Sync + 'static,
{
    let builder = Cache::builder().eviction_policy(EvictionPolicy::lru());
    builder.time_to_idle(life).max_capacity(capacity).build()
}

impl Bot {
    fn new(
        store: Store,
        matches: Matches<Messages>,
        rest: Arc<RestClient>,
        renderer: &'static Renderer,
        identity: setup::Identity,
        options: &Options,
    ) -> Self {
        let (matches, workers) = (Arc::new(matches), Arc::<Workers>::default());
        let puzzles = Puzzles::new(store.clone(), Arc::clone(&rest.clock), Arc::clone(&workers));
        Self {
            links: Arc::new(Links::new(store.clone(), Arc::clone(&rest.clock))),
            store,
            challenges: Challenges::new(Arc::clone(&matches)),
            tournaments: Arc::new(Tournaments::new(Arc::clone(&matches))),
            matches,
            clock: Arc::clone(&rest.clock),
            metrics: Arc::clone(&rest.metrics),
            workers,
            puzzles: Arc::new(puzzles),
            tasks: TaskTracker::new(),
            rest,
            renderer,
            identity,
            reads_messages: options.read_messages,
            web_url: options.web_url.clone(),
            limits: limits::Limits::new(),
            caches: Caches {
                guilds: guild_cache::GuildCache::default(),
                seen_requests: expiring(5 * MINUTE, 50_000),
                drafts: pad::Drafts::new(),
                redraws: pad::Redraws::new(),
                latest_responses: interaction::LatestResponses::new(),
                latest_replies: expiring(HOUR, 20_000),
                second_challenges: expiring(24 * HOUR, 20_000),
                starting_games: expiring(10 * SECOND, 20_000),
                chatter: expiring(HOUR, 20_000),
                deleted: expiring(MINUTE, 20_000),
                dm_channels: expiring(24 * HOUR, 20_000),
                names: expiring(HOUR, 50_000),
                roles: expiring(24 * HOUR, 20_000),
                languages: languages::cache(),
                pastes: pastes::Pastes::new(),
                studies: expiring(HOUR, 5000),
                posted: expiring(24 * HOUR, 20_000),
                daily_pictures: expiring(24 * HOUR, 32),
                suggestions: commands::Suggestions::new(),
                sweep: tokio::sync::Mutex::default(),
            },
        }
    }
}
