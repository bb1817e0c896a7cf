//! Showing why a turn throws a win away.

use std::time::Duration;

use hexroutes_game::{Phase, Position, Side, Step};

use super::finish::certain_winner;
use super::network::Network;
use super::search::{Budget, Search};
use super::solver::Solver;

/// Several times what any turn of a puzzle took to judge.
const PROOF: Budget = Budget {
    playouts: 2000,
    time: Duration::from_millis(400),
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refutation {
    /// The rival's steps, and any cards and rolls, until `side` next has a choice.
    pub steps: Vec<Step>,
    /// The rival is then proven to win under every card and roll.
    pub is_decisive: bool,
}

/// `position` is the one after a turn by `side`, which has no forced win in it.
pub fn refute(position: &Position, side: Side) -> Refutation {
    let (mut solver, mut search) = (Solver::new(), Search::new(Network::trained()));
    let (mut now, mut steps) = (*position, Vec::new());
    while now.mover() != side || matches!(now.phase(), Phase::Card | Phase::Die) {
        let mut spoils = |&step: &Step| {
            let next = now.play(step);
            next.is_ok_and(|next| solver.has_forced_win(&next, side, PROOF) == Some(false))
        };
        let step = match now.phase() {
            Phase::Card | Phase::Die => {
                let outcomes = now.legal_steps();
                outcomes
                    .iter()
                    .copied()
                    .find(spoils)
                    .or(outcomes.first().copied())
            }
            _ => {
                let best = search.best_step(&now, PROOF);
                let mut others = search
                    .edges(&now, Budget::NONE)
                    .iter()
                    .map(|edge| edge.step);
                let spoiler = best
                    .filter(&mut spoils)
                    .or_else(|| others.find(&mut spoils));
                solver.winning_step(&now, PROOF).or(spoiler).or(best)
            }
        };
        let Some(step) = step else { break };
        now.apply(step);
        steps.push(step);
    }
    let winner = certain_winner(&now).or_else(|| solver.winner(&now, PROOF));
    Refutation {
        steps,
        is_decisive: winner == Some(side.rival()),
    }
}
