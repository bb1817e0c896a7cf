//! What the service asks of whoever shows the tournaments.

use hexroutes_matches::time::Timestamp;
use hexroutes_matches::tournament::{Command, Event, GameId, Job, Tournament};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::StoredTournament;
use crate::store::StoreError;
use crate::view::{Place, View, ViewState};

/// What a front end remembers about a tournament. As with a [`ViewState`], the methods are pure,
/// and their result is committed with the tournament.
pub trait TournamentView:
    Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
    type Report: Send + Sync;
    /// What shows one of its games.
    type Game: ViewState;

    fn new(now: Timestamp) -> Self;

    /// Takes in a change. `tournament` is as it stands afterwards.
    fn follow(&mut self, tournament: &Tournament, events: &[Event], now: Timestamp);

    /// Takes in a report, and returns what it means for the tournament, if anything.
    fn record(&mut self, report: &Self::Report, now: Timestamp) -> Option<Command>;

    fn due_at(&self, tournament: &Tournament) -> Option<Timestamp>;

    /// Whether a job has to wait for the front end, as a round does for places to play it in.
    fn holds_up(&self, job: Job, tournament: &Tournament) -> bool;

    /// Hands over a place for a game, if there is one. `home` is where the tournament is shown.
    fn take_view(
        &mut self,
        game: GameId,
        tournament: &Tournament,
        home: Place,
    ) -> Option<View<Self::Game>>;
}

pub trait TournamentFrontEnd: Send + Sync + 'static {
    type View: TournamentView;

    /// Does the most pressing work that is due for the view, and reports the outcome to it.
    fn show(
        &self,
        tournament: &StoredTournament<Self::View>,
    ) -> impl Future<Output = Result<(), StoreError>> + Send;
}
