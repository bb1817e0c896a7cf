//! The strongest recipe known before the network: RAVE, priors from both companies' cheapest
//! routes, and playouts that sail, block and save bridges until one company spans the sea.

use hexroutes_game::{Cell, Cells, Direction, Phase, Position, Side};
use rand::RngExt;
use rand::rngs::SmallRng;

use crate::routes::Routes;
use crate::simple::{is_fleet_due, random_step, wished_step};
use crate::tree::{Game, Method, Node};

/// The prior counts as this many RAVE playouts.
const PRIOR_VISITS: f32 = 20.0;
/// The direct visits at which they and RAVE count equally.
const RAVE_SPAN: f32 = 100.0;
const PRIOR_BIAS: f32 = 0.5;
const EXPLORATION: f32 = 0.05;
/// How often a playout's blockade goes to the narrowest stage, and not just anywhere on the route.
const NARROW_ODDS: f64 = 0.6;
const RANDOM_ODDS: f64 = 0.05;

pub struct Baseline;

impl Method for Baseline {
    const RIPE: f32 = 2.0;
    const USES_RAVE: bool = true;

    fn set_priors(position: &Position, children: &mut [Node]) {
        let side = position.mover();
        let (own, rival) = (
            Routes::find(position, side),
            Routes::find(position, side.rival()),
        );
        let onward = (own.as_ref().filter(|_| is_fleet_due(position)))
            .map_or(Cells::EMPTY, |routes| routes.fleet_moves(position, side));
        for child in children {
            if let Some(cell) = child.step.cell() {
                let own = urgency(own.as_ref(), cell).max(0.8 * f32::from(onward.contains(cell)));
                child.prior = 0.45 * own + 0.55 * urgency(rival.as_ref(), cell);
            }
        }
    }

    fn appeal(child: &Node, log_parent_visits: f32) -> f32 {
        let (direct, rave) = (child.direct, child.rave);
        let hunch = 0.3 + 0.6 * child.prior;
        let guess = (rave.wins + PRIOR_VISITS * hunch) / (rave.visits + PRIOR_VISITS);
        let mean = (direct.wins + RAVE_SPAN * guess) / (direct.visits + RAVE_SPAN);
        let novelty = (direct.visits + 1.0).sqrt().recip();
        mean + novelty * (PRIOR_BIAS * child.prior + EXPLORATION * log_parent_visits.sqrt())
    }

    fn playout(game: &mut Game, rng: &mut SmallRng) -> Side {
        loop {
            let position = &game.position;
            if let Some(outcome) = position.outcome() {
                return outcome.winner;
            }
            let side = position.mover();
            let step = match position.phase() {
                Phase::Fleet | Phase::ExtraFleet => match Routes::find(position, side) {
                    Some(own) if own.cost == 0 => return side,
                    Some(own) => {
                        let onward = own.fleet_moves(position, side);
                        let rescues = bridge_rescues(game);
                        wished_step(position, &[rescues & onward, onward], rng)
                    }
                    None => wished_step(position, &[position.empty()], rng),
                },
                Phase::Blockade | Phase::ExtraBlockade if !rng.random_bool(RANDOM_ODDS) => {
                    let rival = Routes::find(position, side.rival());
                    if rival.as_ref().is_some_and(|routes| routes.cost == 0) {
                        return side.rival();
                    }
                    let in_the_way = match rival {
                        Some(routes) if rng.random_bool(NARROW_ODDS) => routes.narrowest(),
                        Some(routes) => routes.cells(),
                        None => {
                            Routes::find(position, side).map_or(Cells::EMPTY, |r| r.narrowest())
                        }
                    };
                    wished_step(position, &[bridge_rescues(game), in_the_way], rng)
                }
                _ => random_step(position, rng),
            };
            game.play(step.expect("the game goes on"));
        }
    }
}

/// From 0 for a cell off the cheapest routes to 1 for a cell that all of them need.
fn urgency(routes: Option<&Routes>, cell: Cell) -> f32 {
    let mut stages = routes.into_iter().flat_map(Routes::stages);
    (stages.find(|stage| stage.contains(cell))).map_or(0.0, |stage| 0.3 + 0.7 / stage.len() as f32)
}

/// The cells that mend a bridge of the mover's, to a piece or to the far side, which the rival has
/// just stepped into.
fn bridge_rescues(game: &Game) -> Cells {
    let (position, side) = (&game.position, game.position.mover());
    let own = position.fleet(side) | position.blockades(side);
    let mut rescues = Cells::EMPTY;
    for intruder in game.latest[side.rival()] {
        let around = Direction::ALL.map(|direction| intruder.neighbour(direction));
        let on_far_side = position.size().far(side).contains(intruder);
        let holds =
            around.map(
                |cell| match cell.filter(|&c| position.size().cells().contains(c)) {
                    Some(cell) => own.contains(cell),
                    None => on_far_side,
                },
            );
        for way in 0..6 {
            if let Some(gap) = around[way].filter(|_| holds[(way + 5) % 6] && holds[(way + 1) % 6])
            {
                rescues.insert(gap);
            }
        }
    }
    rescues & position.empty()
}
