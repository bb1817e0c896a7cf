//! The board in a browser: a second way to see and play a match, and to study a finished one.
//!
//! A page holds no rules. Over one WebSocket it is sent what to show and what may be picked, and it
//! sends back what was picked.

mod admission;
mod files;
mod play;
mod protocol;
mod puzzle;
mod rematch;
mod server;
mod session;
mod sign_in;
mod socket;
mod study;
mod tournament;
mod views;

use std::sync::Arc;

use hexroutes_game::Record;
use hexroutes_matches::ids::{ChannelId, RequestId};
use hexroutes_matches::{Challenge, Request};
use hexroutes_service::clock::DiscordClock;
use hexroutes_service::links::{Grant, Links};
use hexroutes_service::metrics::Metrics;
use hexroutes_service::puzzles::Puzzles;
use hexroutes_service::store::{Store, StoreError};
use hexroutes_service::tournaments::{TournamentView, Tournaments};
use hexroutes_service::workers::Workers;
use hexroutes_service::{MatchView, Matches, Verdict, ViewState};

pub use files::Files;
pub use server::Server;

/// What only the chat's front end knows or can do.
pub trait Chat: Send + Sync + 'static {
    type Game: ViewState;
    type Tournament: TournamentView<Game = Self::Game>;

    /// Whether everyone who sees `channel` can see this match.
    fn is_seen_from(game: &MatchView<Self::Game>, channel: ChannelId) -> bool;

    fn offer_rematch(
        &self,
        request: RequestId,
        challenge: Challenge,
        earlier: &MatchView<Self::Game>,
    ) -> impl Future<Output = Result<Verdict<Self::Game>, StoreError>> + Send;

    fn accept_rematch(
        &self,
        request: Request,
        offer: &MatchView<Self::Game>,
    ) -> impl Future<Output = Result<Verdict<Self::Game>, StoreError>> + Send;

    /// Posts a position, with its address, where a link was asked for. Returns whether it is up.
    fn post_position(
        &self,
        request: RequestId,
        by: &Grant,
        record: &Record,
        url: &str,
    ) -> impl Future<Output = bool> + Send;
}

/// The parts of the running bot that the web board uses.
pub struct Services<C: Chat> {
    pub chat: C,
    pub store: Store,
    pub matches: Arc<Matches<C::Game>>,
    pub tournaments: Arc<Tournaments<C::Tournament>>,
    pub links: Arc<Links>,
    pub puzzles: Arc<Puzzles>,
    pub workers: Arc<Workers>,
    pub clock: Arc<DiscordClock>,
    pub metrics: Arc<Metrics>,
    /// Where players reach it, with no slash at the end.
    pub public_url: String,
}
