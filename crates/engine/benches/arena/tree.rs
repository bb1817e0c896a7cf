//! Classic Monte Carlo tree search with chance nodes, shared by plain UCT and the baseline.

use std::ops::Range;
use std::time::Instant;

use hexroutes_engine::{Budget, advance};
use hexroutes_game::{BySide, Cells, Position, Side, Step};
use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;

use crate::simple::random_step;

/// What sets one search apart from another.
pub trait Method {
    /// The visits that a node needs before it gets children.
    const RIPE: f32;
    const USES_RAVE: bool;

    fn set_priors(_position: &Position, _children: &mut [Node]) {}

    fn appeal(child: &Node, log_parent_visits: f32) -> f32;

    /// Plays on, and returns the winner.
    fn playout(game: &mut Game, rng: &mut SmallRng) -> Side;
}

#[derive(Clone, Copy, Default)]
pub struct Score {
    pub visits: f32,
    pub wins: f32,
}

impl Score {
    fn add(&mut self, won: bool) {
        self.visits += 1.0;
        self.wins += f32::from(won);
    }
}

/// A step, with scores for the company that takes it.
pub struct Node {
    pub step: Step,
    pub prior: f32,
    pub direct: Score,
    /// Over all playouts in which the company took this cell at any later time.
    pub rave: Score,
    children: Range<usize>,
}

impl Node {
    fn new(step: Step) -> Self {
        Self {
            step,
            prior: 0.0,
            direct: Score::default(),
            rave: Score::default(),
            children: 0..0,
        }
    }
}

/// A game being simulated.
pub struct Game {
    pub position: Position,
    /// The cells that each company took in its latest turn.
    pub latest: BySide<Cells>,
}

impl Game {
    #[inline]
    pub fn play(&mut self, step: Step) {
        let side = self.position.mover();
        advance(&mut self.position, step);
        if let Some(cell) = step.cell() {
            self.latest[side].insert(cell);
        }
        if self.position.mover() != side {
            self.latest[side.rival()] = Cells::EMPTY;
        }
    }
}

pub fn search<M: Method>(root: &Position, budget: Budget, rng: &mut SmallRng) -> Option<Step> {
    let start = Instant::now();
    let mut nodes = vec![Node::new(Step::Void)];
    expand::<M>(&mut nodes, 0, root, rng);
    let mut path = Vec::new();
    for playout in 0..budget.playouts {
        if playout % 8 == 0 && start.elapsed() >= budget.time {
            break;
        }
        let mut game = Game {
            position: *root,
            latest: BySide::default(),
        };
        let mut at = 0;
        while game.position.outcome().is_none() {
            if nodes[at].children.is_empty() {
                if nodes[at].direct.visits < M::RIPE {
                    break;
                }
                expand::<M>(&mut nodes, at, &game.position, rng);
            }
            let child = select::<M>(&nodes, at, rng);
            path.push((at, child, game.position.mover()));
            game.play(nodes[child].step);
            at = child;
        }
        let winner = M::playout(&mut game, rng);
        nodes[0].direct.visits += 1.0;
        for (parent, child, side) in path.drain(..) {
            nodes[child].direct.add(side == winner);
            if M::USES_RAVE {
                let siblings = nodes[parent].children.clone();
                credit_later_steps(&mut nodes[siblings], &game.position, side, winner);
            }
        }
    }
    let choices = nodes[nodes[0].children.clone()].iter();
    let merit = |node: &Node| node.direct.visits + node.direct.wins;
    (choices.max_by(|a, b| merit(a).total_cmp(&merit(b)))).map(|node| node.step)
}

fn expand<M: Method>(nodes: &mut Vec<Node>, at: usize, position: &Position, rng: &mut SmallRng) {
    let (first, mut steps) = (nodes.len(), position.legal_steps());
    steps.shuffle(rng);
    nodes.extend(steps.into_iter().map(Node::new));
    nodes[at].children = first..nodes.len();
    M::set_priors(position, &mut nodes[first..]);
}

fn select<M: Method>(nodes: &[Node], at: usize, rng: &mut SmallRng) -> usize {
    let children = nodes[at].children.clone();
    if nodes[children.start].step.cell().is_none() {
        return rng.random_range(children);
    }
    let log_visits = (nodes[at].direct.visits + 1.0).ln();
    let (mut best, mut best_appeal) = (children.start, f32::MIN);
    for child in children {
        let appeal = M::appeal(&nodes[child], log_visits);
        if appeal > best_appeal {
            (best, best_appeal) = (child, appeal);
        }
    }
    best
}

fn credit_later_steps(siblings: &mut [Node], end: &Position, side: Side, winner: Side) {
    let taken = end.fleet(side) | end.blockades(side);
    for sibling in siblings {
        let was_played = match sibling.step {
            Step::Fleet(cell) => end.fleet(side).contains(cell),
            Step::Blockade(cell) => taken.contains(cell),
            _ => false,
        };
        if was_played {
            sibling.rave.add(side == winner);
        }
    }
}

/// UCB1 over uniformly random playouts, with no knowledge of the game.
pub struct PlainUct;

impl Method for PlainUct {
    const RIPE: f32 = 1.0;
    const USES_RAVE: bool = false;

    fn appeal(child: &Node, log_parent_visits: f32) -> f32 {
        const EXPLORATION: f32 = 0.7;
        let Score { visits, wins } = child.direct;
        if visits == 0.0 {
            return f32::MAX;
        }
        wins / visits + EXPLORATION * (log_parent_visits / visits).sqrt()
    }

    fn playout(game: &mut Game, rng: &mut SmallRng) -> Side {
        let mut position = game.position;
        loop {
            if let Some(outcome) = position.outcome() {
                return outcome.winner;
            }
            let step = random_step(&position, rng).expect("the game goes on");
            advance(&mut position, step);
        }
    }
}
