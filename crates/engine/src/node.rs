//! What a search knows about one position.

use hexroutes_game::{Phase, Position, Side, Step};

use super::solver::Win;

/// Only this many of the network's favourite steps are searched.
pub(super) const MOST_EDGES: usize = 24;
/// How strongly the network's advice counts against the results so far.
const EXPLORATION: f32 = 0.7;
/// How much worse than the position an untried step is taken to be.
const UNTRIED_PENALTY: f32 = 0.1;
/// How much worse than its one rating a step that was tried once may be.
const CAUTION: f32 = 0.2;

/// A step out of a position.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub step: Step,
    pub prior: f32,
    pub visits: u32,
    /// The chance, after the step, of the company that was to move before it.
    pub chance: f32,
    pub(super) proven: bool,
    /// Where the next position was last seen in the table.
    pub(super) slot: u32,
}

impl Edge {
    fn new(step: Step, prior: f32) -> Self {
        Self {
            step,
            prior,
            visits: 0,
            chance: 0.0,
            proven: false,
            slot: 0,
        }
    }

    fn wins(&self) -> bool {
        self.proven && self.chance == 1.0
    }

    fn loses(&self) -> bool {
        self.proven && self.chance == 0.0
    }
}

pub(super) struct Node {
    pub position: Position,
    /// The mover's chance, as the network rated it.
    network_chance: f32,
    /// The mover's chance, as the search has it.
    chance: f32,
    /// Whether `chance` is exact, given that no step beyond the edges would do better.
    pub proven: bool,
    /// A step that the solver has proven to win. It need not be among the edges.
    solved_step: Option<Step>,
    pub visits: u32,
    edges: [Edge; MOST_EDGES],
    edge_count: usize,
}

impl Node {
    /// `steps` come with their priors, best first.
    pub fn new(position: Position, chance: f32, steps: impl Iterator<Item = (Step, f32)>) -> Self {
        let mut edges = [Edge::new(Step::Void, 0.0); MOST_EDGES];
        let mut edge_count = 0;
        for (edge, (step, prior)) in edges.iter_mut().zip(steps) {
            *edge = Edge::new(step, prior);
            edge_count += 1;
        }
        Self {
            position,
            network_chance: chance,
            chance,
            proven: false,
            solved_step: None,
            visits: 0,
            edges,
            edge_count,
        }
    }

    pub fn edges(&self) -> &[Edge] {
        &self.edges[..self.edge_count]
    }

    pub fn chance_of(&self, side: Side) -> f32 {
        if side == self.position.mover() {
            self.chance
        } else {
            1.0 - self.chance
        }
    }

    /// Whether a card or a roll comes next.
    pub fn is_luck(&self) -> bool {
        matches!(self.position.phase(), Phase::Card | Phase::Die)
    }

    /// About 1 in an even game. In a lopsided one all chances lie close together, and small
    /// differences matter more.
    fn doubt(&self) -> f32 {
        2.0 * (self.chance * (1.0 - self.chance) + 0.005).sqrt()
    }

    /// The edge to search next: cards and rolls in rotation, and choices by the PUCT rule.
    pub fn select(&self) -> usize {
        let is_luck = self.is_luck();
        let doubt = self.doubt();
        let reach = doubt * EXPLORATION * (self.visits as f32 + 1.0).sqrt();
        let untried = self.chance - doubt * UNTRIED_PENALTY;
        let (mut best, mut best_appeal) = (0, f32::MIN);
        for (index, edge) in self.edges().iter().enumerate() {
            let appeal = match edge.visits {
                _ if edge.proven => continue,
                visits if is_luck => -(visits as f32),
                0 => untried + reach * edge.prior,
                visits => edge.chance + reach * edge.prior / (visits as f32 + 1.0),
            };
            if appeal > best_appeal {
                (best, best_appeal) = (index, appeal);
            }
            if edge.visits == 0 {
                // The rest are untried too, and have lower priors.
                break;
            }
        }
        best
    }

    /// Records the latest result for the position after an edge.
    pub fn update(&mut self, index: usize, chance: f32, proven: bool, slot: u32) {
        let edge = &mut self.edges[index];
        (edge.chance, edge.proven, edge.slot) = (chance, proven, slot);
        edge.visits += 1;
        self.visits += 1;

        let edges = self.edges();
        let tried = edges.iter().take_while(|edge| edge.visits > 0);
        let all_proven = edges.iter().all(|edge| edge.proven);
        (self.chance, self.proven) = if self.is_luck() {
            let sum: f32 = tried.clone().map(|edge| edge.chance).sum();
            (sum / tried.count() as f32, all_proven)
        } else if all_proven || edges[index].wins() {
            (tried.map(|edge| edge.chance).fold(0.0, f32::max), true)
        } else {
            let (mut sum, mut weight) = (self.network_chance, 1.0);
            for edge in tried.filter(|edge| !edge.loses()) {
                sum += edge.chance * edge.visits as f32;
                weight += edge.visits as f32;
            }
            (sum / weight, false)
        };
    }

    /// Records a win that the solver has proven.
    pub fn settle(&mut self, win: Win) {
        self.chance = f32::from(win.side == self.position.mover());
        self.proven = true;
        self.solved_step = win.step;
    }

    /// The step to play. Before any search it is the network's favourite.
    pub fn best_step(&self) -> Option<Step> {
        self.solved_step.or_else(|| Some(self.best_edge()?.step))
    }

    /// Visits mostly follow the network's advice, so the best lower bound is a better guide.
    fn best_edge(&self) -> Option<&Edge> {
        let merit = |edge: &Edge| match edge.visits {
            _ if self.proven => f32::from(edge.wins()) + edge.chance + edge.prior * f32::EPSILON,
            _ if edge.loses() => -2.0,
            0 => -1.0,
            _ if edge.proven => edge.chance,
            visits => edge.chance - self.doubt() * CAUTION / (visits as f32).sqrt(),
        };
        (self.edges().iter().rev()).max_by(|a, b| merit(a).total_cmp(&merit(b)))
    }
}
