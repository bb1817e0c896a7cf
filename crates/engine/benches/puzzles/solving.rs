//! Judging every turn of a position, and following each winning one until the win is plain.

use std::time::Duration;

use hexroutes_engine::{Budget, Network, Search, Solution, Solver, certain_winner, legal_turns};
use hexroutes_game::{Phase, Position, Side, Step};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::greedy_turn;

const fn playouts(playouts: u32) -> Budget {
    let time = Duration::MAX;
    Budget { playouts, time }
}

/// For one turn. A position with a turn that needs more is dropped.
const PROOF: Budget = playouts(1500);
/// Most turns need no more, and they may already show that too many win.
const QUICK_PROOF: Budget = playouts(30);
const FIRST_PROOF: Budget = playouts(150);
pub const DEFENCE: Budget = playouts(150);
/// At the start, at most one turn in this many may win, and only so many in all.
const START_RARITY: usize = 12;
const MOST_AT_START: usize = 10;
/// The win is plain once the greedy player keeps it in so many tries of so many,
const PLAIN_TRIES: usize = 3;
/// or more than one turn in this many does.
const PLAIN_RARITY: usize = 4;
/// These bound the work, and the size of the list.
const MOST_POSITIONS: usize = 16;
const MOST_TURNS_DEEP: usize = 4;

/// Why a position makes no puzzle, or no further step of one.
enum Dropped {
    ManyWin,
    Unjudged,
}

pub struct Analyst {
    solver: Solver,
    search: Search<'static>,
    positions: usize,
}

pub fn after(position: &Position, steps: &[Step]) -> Position {
    let mut next = *position;
    steps.iter().for_each(|&step| next.apply(step));
    next
}

impl Analyst {
    pub fn new() -> Self {
        Self {
            solver: Solver::new(),
            search: Search::new(Network::trained()),
            positions: 0,
        }
    }

    /// The network's first impression of the mover's chance after some steps.
    pub fn impression(&mut self, position: &Position, steps: &[Step]) -> f32 {
        self.search
            .chance(&after(position, steps), position.mover(), Budget::NONE)
    }

    pub fn finds_win(&mut self, position: &Position) -> bool {
        self.solver.winning_step(position, FIRST_PROOF).is_some()
    }

    pub fn keeps_win(&mut self, position: &Position, turn: &[Step]) -> Option<bool> {
        self.solver
            .has_forced_win(&after(position, turn), position.mover(), FIRST_PROOF)
    }

    pub fn solve(&mut self, position: &Position) -> Option<Vec<Solution>> {
        self.positions = 0;
        let most = (legal_turns(position).len() / START_RARITY).clamp(1, MOST_AT_START);
        self.solutions(position, most, 1).ok()
    }

    fn solutions(
        &mut self,
        position: &Position,
        most: usize,
        depth: usize,
    ) -> Result<Vec<Solution>, Dropped> {
        let side = position.mover();
        let turns = self.winning_turns(position, most)?;
        self.positions += 1;
        if turns.is_empty() || self.positions > MOST_POSITIONS || depth > MOST_TURNS_DEEP {
            return Err(Dropped::Unjudged);
        }
        let mut solutions = Vec::new();
        for turn in turns {
            let played = after(position, &turn);
            let reply = self.best_defence(&played, side);
            let (now, mut next) = (after(&played, &reply), Vec::new());
            if !reply.is_empty() && now.outcome().is_none() {
                next = self.sequel(&now, depth + 1)?;
            }
            solutions.push(Solution { turn, reply, next });
        }
        Ok(solutions)
    }

    /// Nothing, if the win is plain. A turn that spans the sea is still left for the player to make.
    fn sequel(&mut self, position: &Position, depth: usize) -> Result<Vec<Solution>, Dropped> {
        let can_span = certain_winner(position).is_some();
        let rng = &mut SmallRng::seed_from_u64(0);
        let mut greedy_wins =
            |_| self.keeps_win(position, &greedy_turn(position, rng)) == Some(true);
        if !can_span && (0..PLAIN_TRIES).all(&mut greedy_wins) {
            return Ok(Vec::new());
        }
        match self.solutions(position, legal_turns(position).len() / PLAIN_RARITY, depth) {
            Err(Dropped::ManyWin) => Ok(Vec::new()),
            Err(Dropped::Unjudged) if can_span => Ok(Vec::new()),
            found => found,
        }
    }

    /// The likeliest first.
    fn winning_turns(
        &mut self,
        position: &Position,
        most: usize,
    ) -> Result<Vec<Vec<Step>>, Dropped> {
        let (mut winning, mut open) = (Vec::new(), legal_turns(position));
        for (budget, is_last_try) in [(QUICK_PROOF, false), (PROOF, true)] {
            for turn in std::mem::take(&mut open) {
                match self
                    .solver
                    .has_forced_win(&after(position, &turn), position.mover(), budget)
                {
                    Some(true) => winning.push(turn),
                    Some(false) => {}
                    None if is_last_try => return Err(Dropped::Unjudged),
                    None => open.push(turn),
                }
                if winning.len() > most {
                    return Err(Dropped::ManyWin);
                }
            }
        }
        winning.sort_by_cached_key(|turn| {
            std::cmp::Reverse(self.likelihood(position, turn).to_bits())
        });
        Ok(winning)
    }

    /// What the rival and the worst of luck do until `side` has a choice. Nothing, once it is decided.
    fn best_defence(&mut self, position: &Position, side: Side) -> Vec<Step> {
        let (mut now, mut steps) = (*position, Vec::new());
        if certain_winner(position).is_some() {
            return steps;
        }
        loop {
            let step = match now.phase() {
                Phase::Card | Phase::Die => now.legal_steps().into_iter().min_by_key(|&step| {
                    self.search
                        .chance(&after(&now, &[step]), side, DEFENCE)
                        .to_bits()
                }),
                _ if now.mover() == side => None,
                _ => self.search.best_step(&now, DEFENCE),
            };
            let Some(step) = step else {
                return steps;
            };
            now.apply(step);
            steps.push(step);
        }
    }

    /// How likely a turn is to be picked at first sight, by someone less sure than the network.
    fn likelihood(&mut self, position: &Position, turn: &[Step]) -> f32 {
        const UNCONSIDERED: f32 = 0.005;
        let mut likelihood = 1.0;
        for (index, step) in turn.iter().enumerate() {
            let edges = self
                .search
                .edges(&after(position, &turn[..index]), Budget::NONE);
            let edge = edges.iter().find(|edge| edge.step == *step);
            let total: f32 = edges.iter().map(|edge| edge.prior.sqrt()).sum();
            likelihood *= edge.map_or(UNCONSIDERED, |edge| edge.prior.sqrt() / total);
        }
        likelihood
    }

    /// It grows with the turns to find, with how far the first is from the network's mind, and with
    /// the size of the board.
    pub fn rating(&mut self, position: &Position, solutions: &[Solution]) -> u16 {
        let found: f32 = solutions
            .iter()
            .map(|each| self.likelihood(position, &each.turn))
            .sum();
        let turns = crate::depth(solutions) as f32;
        let is_decided_at_once = solutions[0].reply.is_empty();
        let rating = 400.0 + 350.0 * turns - 170.0 * found.min(1.0).log2()
            + 60.0 * f32::from(position.size().span() - 7)
            - if is_decided_at_once { 200.0 } else { 0.0 };
        (rating.min(2600.0) / 10.0).round() as u16 * 10
    }
}
