//! The network's opinion of which steps the solver should try. No proof depends on it.

use hexroutes_game::{Cell, Phase, Position, Side, Step};

use super::prover::Depth;
use crate::board::Board;
use crate::features::Features;
use crate::network::{Activations, Network};

const MOST_STEPS: usize = 8;
/// The depth charged each time that the mover's chance shrinks by a factor of e.
const DOUBT_COST: Depth = 4.0;
/// The same for a step's prior, compared with the best step's.
const SURPRISE_COST: Depth = 0.8;

#[derive(Clone, Copy)]
pub(super) struct Advice {
    /// The depth that a proof is likely to need because the mover's win is in doubt.
    pub doubt: Depth,
    cells: [Option<Cell>; MOST_STEPS],
    costs: [Depth; MOST_STEPS],
}

impl Advice {
    /// The best cells first, each with the depth that trying it costs.
    pub fn steps(self) -> impl Iterator<Item = (Cell, Depth)> {
        self.cells.into_iter().flatten().zip(self.costs)
    }
}

#[derive(Default)]
pub(super) struct Adviser {
    features: Features,
    activations: Activations,
    ranking: Vec<(Cell, f32)>,
}

impl Adviser {
    /// The mover's targets with their priors, best first.
    pub fn rank(&mut self, board: &Board) -> &[(Cell, f32)] {
        self.features.describe_board(board);
        Network::trained().evaluate(&self.features, &mut self.activations);
        let priors = self.activations.policy.iter().copied();
        self.ranking.clear();
        self.ranking.extend(board.targets().into_iter().zip(priors));
        self.ranking.sort_unstable_by(|a, b| b.1.total_cmp(&a.1));
        &self.ranking
    }

    /// Every legal step, best first.
    pub fn steps(&mut self, position: &Position) -> Vec<Step> {
        if position.targets().is_empty() {
            return position.legal_steps();
        }
        (self.rank(&position.into()).iter())
            .filter_map(|&(cell, _)| position.phase().step_at(cell))
            .collect()
    }

    /// The chance that `side` wins, at first sight.
    pub fn chance(&mut self, position: &Position, side: Side) -> f32 {
        if position.targets().is_empty() {
            return 0.5;
        }
        self.rank(&position.into());
        if position.mover() == side {
            self.activations.chance
        } else {
            1.0 - self.activations.chance
        }
    }

    /// The best harmless cell for a step that a proof has no use for.
    pub fn spare_step(&mut self, board: &Board) -> Option<Cell> {
        let is_sailing = board.phase == Phase::Fleet;
        let mut cells = self.rank(board).iter().map(|&(cell, _)| cell);
        cells.find(|&cell| !(is_sailing && board.hazards().contains(cell)))
    }

    pub fn advise(&mut self, board: &Board) -> Advice {
        self.rank(board);
        let mut advice = Advice {
            doubt: DOUBT_COST * -self.activations.chance.max(0.01).ln(),
            cells: [None; _],
            costs: [0.0; _],
        };
        for (index, &(cell, prior)) in self.ranking.iter().take(MOST_STEPS).enumerate() {
            advice.cells[index] = Some(cell);
            advice.costs[index] = SURPRISE_COST * (self.ranking[0].1 / prior).ln();
        }
        advice
    }
}
