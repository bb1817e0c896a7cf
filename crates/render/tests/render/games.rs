//! Games to draw.

use hexroutes_game::{Record, Setup, Side, Size};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

/// 30 turns on 11 × 11, with four cards, which Redington wins by a route.
pub const FULL_GAME: &str = include_str!("../../benches/render/game.txt");

/// Blueberry lands on a spot with a blockade on d3, and is about to draw.
pub const CARD_DUE: &str = "7 blueberry chance,fleet a3,fleet e1,fleet b3,blockade d4,\
    fleet e2,blockade b4,fleet c3,blockade d3";

/// Redington walls in Blueberry's two ships.
pub const STRANDED: &str = "9 blueberry plain,fleet a1,fleet b1,fleet a2,blockade e5,\
    fleet b2,blockade a3";

pub fn record(text: &str) -> Record {
    text.parse().unwrap()
}

/// The game in which a card is due, carried on by `steps`.
pub fn after_card(steps: &str) -> Record {
    record(&format!("{CARD_DUE},{steps}"))
}

/// A random game that ends only when it must, so that the board fills up.
pub fn long_game(size: Size, seed: u64) -> Record {
    let mut rng = StdRng::seed_from_u64(seed);
    let starter = Side::BOTH[seed as usize % 2];
    let mut record = Record::new(Setup {
        size,
        starter,
        chance: true,
    });
    loop {
        let position = *record.position();
        let legal = position.legal_steps();
        let mut quiet = legal.clone();
        quiet.retain(|&step| position.play(step).unwrap().outcome().is_none());
        match quiet.choose(&mut rng).or(legal.first()) {
            Some(&step) => record.play(step).unwrap(),
            None => return record,
        }
    }
}
