//! Monte Carlo tree search with chance nodes, in which the network stands in for playouts.

use std::time::{Duration, Instant};

use hexroutes_game::{Position, Side, Step};

use super::features::Features;
use super::finish::certain_winner;
use super::network::{Activations, Network};
use super::node::{Edge, MOST_EDGES, Node};
use super::solver::Solver;
use super::table::Table;

/// About 42 MB.
const TABLE_NODES: usize = 1 << 16;
/// A smaller budget gets no help from the solver, which keeps the lower levels weak.
const SOLVER_PLAYOUTS: u32 = 256;
/// The solver looks only for wins that the search thinks at least this likely.
const SOLVER_CHANCE: f32 = 0.75;

/// When a search stops: at whichever limit comes first.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// Descents from the root, each of which rates at most one new position.
    pub playouts: u32,
    pub time: Duration,
}

impl Budget {
    /// No search: only what is already known, or the network's first impression.
    pub const NONE: Self = Self {
        playouts: 0,
        time: Duration::ZERO,
    };

    pub const fn of_time(time: Duration) -> Self {
        // Counts stay exact as `f32` up to here.
        let playouts = 1 << f32::MANTISSA_DIGITS;
        Self { playouts, time }
    }
}

/// Plays a step known to be legal, as the search does. The benchmarks' rival searches use it so as
/// to compete on equal terms.
#[inline]
pub fn advance(position: &mut Position, step: Step) {
    debug_assert!(position.play(step).is_ok());
    position.apply(step);
}

/// A search, with all that it has learnt about any position so far.
pub struct Search<'a> {
    network: &'a Network,
    table: Table,
    solver: Solver,
    features: Features,
    activations: Activations,
    ranking: Vec<(Step, f32)>,
}

/// What a descent brings back about the position that it started from.
struct Evaluation {
    chance: f32,
    proven: bool,
    slot: u32,
}

impl<'a> Search<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self {
            network,
            table: Table::new(TABLE_NODES),
            solver: Solver::new(),
            features: Features::default(),
            activations: Activations::default(),
            ranking: Vec::new(),
        }
    }

    /// Searches, and returns the chance that `side` wins.
    pub fn chance(&mut self, position: &Position, side: Side, budget: Budget) -> f32 {
        match certain_winner(position) {
            Some(winner) => f32::from(winner == side),
            None => self.run(position, budget, &Side::BOTH).chance_of(side),
        }
    }

    /// Searches, and returns the best step if the mover has a choice to make.
    pub fn best_step(&mut self, position: &Position, budget: Budget) -> Option<Step> {
        position.targets().first()?;
        // A lost position is searched like any other, since the rival may not find the win.
        self.run(position, budget, &[position.mover()]).best_step()
    }

    /// Searches, and returns the steps that were considered.
    pub fn edges(&mut self, position: &Position, budget: Budget) -> &[Edge] {
        self.run(position, budget, &[]).edges()
    }

    /// Asks the solver alone, which shares what it learns with later searches.
    pub(super) fn winner(&mut self, position: &Position, budget: Budget) -> Option<Side> {
        self.solver.winner(position, budget)
    }

    /// The solver tries to prove a win for any of `winners`, whenever the playouts double.
    fn run(&mut self, position: &Position, budget: Budget, winners: &[Side]) -> &Node {
        let start = Instant::now();
        let mut root = (self.table.find(position)).unwrap_or_else(|| self.expand(position));
        // A card or a roll has no rating of its own, so each outcome is looked at once.
        while let node = self.table.node(root)
            && node.is_luck()
            && node.edges().iter().any(|edge| edge.visits == 0)
        {
            root = self.descend(root);
        }
        for done in 0..budget.playouts {
            let is_milestone = done == 0 || done >= SOLVER_PLAYOUTS && done.is_power_of_two();
            if is_milestone && budget.playouts >= SOLVER_PLAYOUTS {
                let share = Budget {
                    playouts: done.max(SOLVER_PLAYOUTS) / 6,
                    time: budget.time.saturating_sub(start.elapsed()),
                };
                self.solve(root, winners, share);
            }
            if self.table.node(root).proven || start.elapsed() >= budget.time {
                break;
            }
            root = self.descend(root);
        }
        self.table.node(root)
    }

    fn solve(&mut self, slot: u32, winners: &[Side], budget: Budget) {
        let node = self.table.touch(slot);
        for &side in winners {
            if node.chance_of(side) >= SOLVER_CHANCE
                && let Some(win) = self.solver.forced_win(&node.position, side, budget)
            {
                node.settle(win);
            }
        }
    }

    /// Follows the most promising steps to one new position, and updates the nodes on the way.
    /// Returns the node's slot, which changes if a full table gave the old one away meanwhile.
    fn descend(&mut self, slot: u32) -> u32 {
        let node = self.table.touch(slot);
        let (position, index) = (node.position, node.select());
        let Some(&edge) = node.edges().get(index) else {
            return slot;
        };
        let mut next = position;
        advance(&mut next, edge.step);
        let found = self.visit(&next, edge.slot, position.mover());
        if !self.table.holds(slot, &position) {
            return self.expand(&position);
        }
        (self.table.touch(slot)).update(index, found.chance, found.proven, found.slot);
        slot
    }

    fn visit(&mut self, position: &Position, last_slot: u32, side: Side) -> Evaluation {
        let known = Some(last_slot)
            .filter(|&slot| self.table.holds(slot, position))
            .or_else(|| self.table.find(position));
        let slot = match known {
            Some(slot) if self.table.node(slot).proven => slot,
            Some(slot) => self.descend(slot),
            None => {
                if let Some(winner) = certain_winner(position) {
                    return Evaluation {
                        chance: f32::from(winner == side),
                        proven: true,
                        slot: last_slot,
                    };
                }
                let slot = self.expand(position);
                if self.table.node(slot).is_luck() {
                    self.descend(slot)
                } else {
                    slot
                }
            }
        };
        let node = self.table.node(slot);
        Evaluation {
            chance: node.chance_of(side),
            proven: node.proven,
            slot,
        }
    }

    fn expand(&mut self, position: &Position) -> u32 {
        let targets = position.targets();
        if targets.is_empty() {
            let outcomes = position.legal_steps().into_iter().map(|step| (step, 0.0));
            return self.table.insert(Node::new(*position, 0.5, outcomes));
        }
        self.features.describe(position);
        self.network.evaluate(&self.features, &mut self.activations);
        let steps = (targets.into_iter()).filter_map(|cell| position.phase().step_at(cell));
        let ranking = &mut self.ranking;
        ranking.clear();
        ranking.extend(steps.zip(self.activations.policy.iter().copied()));
        let best_first = |&(_, prior): &(Step, f32)| std::cmp::Reverse(prior.to_bits());
        if ranking.len() > MOST_EDGES {
            ranking.select_nth_unstable_by_key(MOST_EDGES, best_first);
            ranking.truncate(MOST_EDGES);
        }
        ranking.sort_unstable_by_key(best_first);
        let node = Node::new(*position, self.activations.chance, ranking.iter().copied());
        self.table.insert(node)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_table_gives_way_without_losing_the_root() {
        let position = Position::new("7 blueberry chance".parse().unwrap());
        let mut search = Search::new(Network::trained());
        search.table = Table::new(64);
        let budget = Budget {
            playouts: 400,
            time: Duration::MAX,
        };
        let edges = search.edges(&position, budget);
        assert_eq!(edges.iter().map(|edge| edge.visits).sum::<u32>(), 400);
    }
}
