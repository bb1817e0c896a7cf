//! A plain search of every line, which the solver is checked against.

use std::collections::HashMap;

use hexroutes_game::{Phase, Position, Side};

pub struct Exhaustive {
    side: Side,
    /// Says who has won a position that needs no further search.
    judge: fn(&Position) -> Option<Side>,
    results: HashMap<Position, bool>,
    most_positions: usize,
}

impl Exhaustive {
    pub fn new(side: Side, judge: fn(&Position) -> Option<Side>, most_positions: usize) -> Self {
        Self {
            side,
            judge,
            results: HashMap::new(),
            most_positions,
        }
    }

    /// Whether the company wins under every card and roll. `None` if there are too many lines.
    pub fn wins(&mut self, position: &Position) -> Option<bool> {
        if let Some(winner) = (self.judge)(position) {
            return Some(winner == self.side);
        }
        if let Some(&result) = self.results.get(position) {
            return Some(result);
        }
        if self.results.len() >= self.most_positions {
            return None;
        }
        let is_luck = matches!(position.phase(), Phase::Card | Phase::Die);
        let has_choice = position.mover() == self.side && !is_luck;
        let mut result = !has_choice;
        for step in position.legal_steps() {
            if self.wins(&position.play(step).expect("a legal step"))? == has_choice {
                result = has_choice;
                break;
            }
        }
        self.results.insert(*position, result);
        Some(result)
    }

    /// The positions decided so far, in no order.
    pub fn results(&self) -> impl Iterator<Item = (Position, bool)> {
        (self.results.iter()).map(|(&position, &result)| (position, result))
    }
}
