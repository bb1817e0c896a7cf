//! Players that look no further than one step.

use hexroutes_game::{Cell, Cells, Phase, Position, Step};
use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

use crate::routes::Routes;

/// How often the newcomer overlooks what it meant to do.
const SLIP_ODDS: f64 = 0.1;

#[inline]
fn random_cell(cells: Cells, rng: &mut SmallRng) -> Option<Cell> {
    let count = cells.len() as u32;
    (cells.into_iter()).nth(rng.random_range(0..count.max(1)) as usize)
}

/// A step at a random cell of the first of `wishes` that has a legal one, or else any legal step.
#[inline]
pub fn wished_step(position: &Position, wishes: &[Cells], rng: &mut SmallRng) -> Option<Step> {
    let targets = position.targets();
    if targets.is_empty() {
        return position.legal_steps().choose(rng).copied();
    }
    let granted = wishes.iter().find(|wish| wish.intersects(targets));
    let cell = random_cell(granted.map_or(targets, |&wish| wish & targets), rng)?;
    position.phase().step_at(cell)
}

#[inline]
pub fn random_step(position: &Position, rng: &mut SmallRng) -> Option<Step> {
    wished_step(position, &[], rng)
}

pub fn is_fleet_due(position: &Position) -> bool {
    matches!(position.phase(), Phase::Fleet | Phase::ExtraFleet)
}

/// Takes the step that leaves its cheapest route furthest ahead of the rival's. Among equals it
/// sails down its own route and blockades the rival's.
pub fn greedy_step(position: &Position, rng: &mut SmallRng) -> Option<Step> {
    const CUT_OFF: isize = 100;
    let (side, targets) = (position.mover(), position.targets());
    let lead = |cell| {
        let next = position.play(position.phase().step_at(cell)?).ok()?;
        let cost = |side| Routes::find(&next, side).map_or(CUT_OFF, |routes| routes.cost as isize);
        Some(cost(side.rival()) - cost(side))
    };
    let most = targets.into_iter().map(lead).max()?;
    let best: Cells = targets.into_iter().filter(|&c| lead(c) == most).collect();
    let on_route = if is_fleet_due(position) {
        Routes::find(position, side).map(|routes| routes.fleet_moves(position, side))
    } else {
        Routes::find(position, side.rival()).map(|routes| routes.cells())
    };
    wished_step(position, &[best & on_route.unwrap_or_default(), best], rng)
}

/// Sails by the shortest way and drops blockades just ahead of the rival's fleet, with some slips.
/// It knows nothing of bridges, or of paving its own way.
pub fn newcomer_step(position: &Position, rng: &mut SmallRng) -> Option<Step> {
    let side = position.mover();
    let wish = if rng.random_bool(SLIP_ODDS) {
        None
    } else if is_fleet_due(position) {
        Routes::find(position, side).map(|routes| routes.fleet_moves(position, side))
    } else {
        Routes::find(position, side.rival()).map(|routes| routes.first_stage())
    };
    wished_step(position, wish.as_slice(), rng)
}
