//! Searching every line to the end, for positions with few cells left to play for.

use std::cmp::Reverse;
use std::collections::HashMap;

use hexroutes_game::{Cell, Cells, Phase, Position, Side, Step};

use super::advice::Adviser;
use super::goal::Goal;
use super::meter::{Interrupted, Meter, PLAYOUT};
use super::race::Races;
use crate::board::Board;
use crate::finish::certain_winner;
use crate::hashing::FastHash;

/// About 2.5 MB.
const MOST_RESULTS: usize = 14_000;
/// With more live cells than this, the network orders the steps. With fewer it costs too much.
const FEW_CELLS: usize = 9;

/// Whether each goal was reached, in positions at the start of a turn.
pub(super) type Results = HashMap<(Position, Goal), bool, FastHash>;

pub(super) struct Endgame<'a> {
    pub goal: Goal,
    pub results: &'a mut Results,
    pub races: &'a mut Races,
    pub adviser: &'a mut Adviser,
    pub meter: &'a mut Meter,
}

impl Endgame<'_> {
    /// Whether the goal's company wins.
    pub fn wins(&mut self, position: &Position) -> Result<bool, Interrupted> {
        self.meter.spend(2)?;
        if let Some(winner) = certain_winner(position) {
            return Ok(winner == self.goal.side);
        }
        if position.phase() != Phase::Fleet {
            return self.search(position);
        }
        if let Some(&result) = self.results.get(&(*position, self.goal)) {
            return Ok(result);
        }
        for side in Side::BOTH {
            if self.races.outlasts(&position.into(), side, self.meter)? {
                return Ok(side == self.goal.side);
            }
        }
        let result = self.search(position)?;
        if self.results.len() >= MOST_RESULTS {
            self.results.clear();
        }
        self.results.insert((*position, self.goal), result);
        Ok(result)
    }

    /// A step after which the goal's company, which is to move, still wins.
    pub fn winning_step(&mut self, position: &Position) -> Result<Option<Step>, Interrupted> {
        self.step_to(true, position)
    }

    fn search(&mut self, position: &Position) -> Result<bool, Interrupted> {
        let has_choice = self.goal.has_choice(position);
        Ok(self.step_to(has_choice, position)?.is_some() == has_choice)
    }

    /// The first step found to lead to this result.
    fn step_to(&mut self, result: bool, position: &Position) -> Result<Option<Step>, Interrupted> {
        for step in self.steps(position)? {
            let mut next = *position;
            next.apply(step);
            if self.wins(&next)? == result {
                return Ok(Some(step));
            }
        }
        Ok(None)
    }

    /// The steps that could be best, the likeliest first.
    fn steps(&mut self, position: &Position) -> Result<Vec<Step>, Interrupted> {
        let board = &Board::from(position);
        let live = live_cells(board);
        let targets = match board.phase {
            Phase::Card | Phase::Die => return Ok(position.legal_steps()),
            // A blockade never harms its owner, so one that nobody can reach is never better.
            Phase::Blockade | Phase::ExtraBlockade if live.is_empty() => {
                board.empty.first().into_iter().collect()
            }
            Phase::Blockade | Phase::ExtraBlockade => live,
            _ => board.targets(),
        };
        let mut cells: Vec<Cell>;
        if live.len() > FEW_CELLS && targets.len() > 1 {
            self.meter.spend(PLAYOUT)?;
            cells = Vec::from_iter(self.adviser.rank(board).iter().map(|&(cell, _)| cell));
            cells.retain(|&cell| targets.contains(cell));
        } else {
            let rival_reach = board.reach(board.mover.rival());
            cells = Vec::from_iter(targets);
            cells.sort_by_key(|&cell| Reverse((rival_reach.contains(cell), live.contains(cell))));
        }
        let step_at = |cell| board.phase.step_at(cell);
        Ok(cells.into_iter().filter_map(step_at).collect())
    }
}

/// The empty cells that can still affect the result.
pub(super) fn live_cells(board: &Board) -> Cells {
    let reach = board.reach(Side::Blueberry) | board.reach(Side::Redington);
    if board.landed_on_spot || reach.intersects(board.unused_spots) {
        board.empty
    } else {
        board.empty & reach
    }
}
