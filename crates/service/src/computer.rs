//! The turns that the computer plays: its own, and those of a player who is sailing home.

use std::time::Duration;

use hexroutes_engine::{self as engine, Level};
use hexroutes_matches::{AutomaticMove, Match, Seat};
use tokio::task::JoinError;

use crate::fair_play::is_opening;
use crate::store::StoreError;
use crate::workers::Workers;
use crate::{Matches, ViewState};

/// How long the computer thinks about a turn when nobody else is waiting for it.
pub const THINKING_TIME: Duration = Duration::from_secs(1);

/// The level to play this turn at. A person could copy a live rival's turns into a game against the
/// computer and its replies back, so in such a position it plays as a beginner.
pub(crate) async fn level<V: ViewState>(
    matches: &Matches<V>,
    game: &Match,
) -> Result<Level, StoreError> {
    let level = game.terms().computer_level.and_then(Level::new);
    if level.is_some()
        && !is_opening(game.position())
        && let Some(player) = game.player(Seat::Challenger)
        && matches.guarded_own(player).await?.covers(game.position())
    {
        return Ok(Level::MIN);
    }
    Ok(level.unwrap_or(Level::DEFAULT))
}

pub(crate) async fn choose(
    workers: &Workers,
    game: &Match,
    level: Level,
) -> Result<AutomaticMove, JoinError> {
    if !game.is_computer(game.seat_to_move())
        && let Some(steps) = engine::sail_home(game.position())
    {
        return Ok(AutomaticMove::Steps(steps));
    }
    let search = search(game, level);
    match game.player(Seat::Challenger) {
        Some(player) => workers.search_against(player, THINKING_TIME, search).await,
        None => workers.searches.run_within(THINKING_TIME, search).await,
    }
}

/// A search for the mover's turn, to be given its time limit.
pub fn search(game: &Match, level: Level) -> impl FnOnce(Duration) -> AutomaticMove + use<> {
    let position = *game.position();
    let (may_swap, rival_may_swap) = (game.offers_swap(), game.rival_may_swap_next());
    move |limit| {
        let rng = &mut rand::rng();
        if may_swap && engine::wants_swap(&position, level, limit, rng) {
            return AutomaticMove::Swap;
        }
        AutomaticMove::Steps(engine::choose_turn(
            &position,
            level,
            rival_may_swap,
            limit,
            rng,
        ))
    }
}
