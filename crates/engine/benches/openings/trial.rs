//! Games of the computer against itself, to see how a start turns out.

use std::time::Duration;

use hexroutes_engine::{Budget, Level, Network, Search, certain_winner, choose_turn};
use hexroutes_game::{Position, Side, Step};
use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

use crate::standard::Standard;

/// A game is given to a company that the search rates this highly.
const DECIDED: f32 = 0.97;
const CASUAL_GAMES: usize = 80;

pub struct Game {
    pub starter_won: bool,
    /// How much the cards and rolls added to the starter's chance. It is zero on average.
    luck: f32,
}

impl Game {
    /// The starter's score without its luck, which has the same mean and far less spread.
    pub fn merit(&self) -> f32 {
        f32::from(self.starter_won) - self.luck
    }
}

pub fn play(start: &Position, standard: &Standard, rng: &mut SmallRng) -> Game {
    let (mut position, starter) = (*start, start.setup().starter);
    let (mut search, mut luck) = (Search::new(Network::trained()), 0.0);
    let winner = loop {
        if let Some(winner) = certain_winner(&position) {
            break winner;
        }
        let (playouts, time) = (rng.random_range(standard.playouts.clone()), Duration::MAX);
        let Some(step) = search.best_step(&position, Budget { playouts, time }) else {
            let rate = |step| search.chance(&after(&position, step), starter, Budget::NONE);
            let steps = position.legal_steps();
            let chances: Vec<f32> = steps.iter().copied().map(rate).collect();
            let drawn = rng.random_range(0..steps.len());
            luck += chances[drawn] - chances.iter().sum::<f32>() / chances.len() as f32;
            position = after(&position, steps[drawn]);
            continue;
        };
        let is_decided = |&side: &Side| search.chance(&position, side, Budget::NONE) >= DECIDED;
        if let Some(winner) = Side::BOTH.into_iter().find(is_decided) {
            break winner;
        }
        position = after(&position, step);
    };
    let starter_won = winner == starter;
    Game { starter_won, luck }
}

/// The starter's score in games of the default level against itself.
pub fn casual_score(start: &Position, rng: &mut SmallRng) -> f32 {
    let wins = (0..CASUAL_GAMES).filter(|_| casual_winner(*start, rng) == start.setup().starter);
    wins.count() as f32 / CASUAL_GAMES as f32
}

fn casual_winner(mut position: Position, rng: &mut SmallRng) -> Side {
    loop {
        if let Some(winner) = certain_winner(&position) {
            return winner;
        }
        let mut steps = choose_turn(&position, Level::DEFAULT, false, Duration::MAX, rng);
        if steps.is_empty() {
            steps.extend(position.legal_steps().choose(rng));
        }
        position = steps
            .into_iter()
            .fold(position, |now, step| after(&now, step));
    }
}

fn after(position: &Position, step: Step) -> Position {
    position.play(step).expect("the step is a legal one")
}
