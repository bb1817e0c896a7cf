//! The computer opponent, through the functions that the bot calls.
#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed test")]

mod exhaustive;
mod finishing;
mod openings;
mod playing;
mod puzzles;
mod reviewing;
mod searching;
mod solving;

use std::time::Duration;

use hexroutes_engine::{Budget, Level};
use hexroutes_game::{Position, Record, Setup, Side, Size, Step};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

/// So long that only a count of playouts or a proof ends a search, which keeps tests repeatable.
const AMPLE: Duration = Duration::from_secs(3600);

/// Blueberry is to move, and spans the sea once it holds f2 as well.
const ONE_GAP: &str = "7 blueberry plain,fleet a2,fleet f1,fleet b2,blockade d2,fleet g1,\
    blockade f3,fleet c2,blockade e2,fleet e1,blockade e3,fleet b3,blockade g2,fleet d1,blockade g3";

fn seeded(seed: u64) -> SmallRng {
    SmallRng::seed_from_u64(seed)
}

fn playouts(playouts: u32) -> Budget {
    let time = AMPLE;
    Budget { playouts, time }
}

fn level(number: u8) -> Level {
    Level::new(number).expect("a level")
}

fn record(text: &str) -> Record {
    text.parse().expect("a legal record")
}

fn position(text: &str) -> Position {
    *record(text).position()
}

fn steps(text: &str) -> Vec<Step> {
    let read = |step: &str| step.parse().expect("a step");
    text.split(',').map(read).collect()
}

fn after(position: &Position, steps: &[Step]) -> Position {
    let play = |position: Position, &step| position.play(step).expect("a legal step");
    steps.iter().fold(*position, play)
}

fn setup(size: Size, seed: u64) -> Setup {
    Setup {
        size,
        starter: Side::BOTH[seed as usize % 2],
        chance: true,
    }
}

/// Every position of a uniformly random game, the last included.
fn random_game(size: Size, seed: u64) -> Vec<Position> {
    let mut rng = seeded(seed);
    let next = |position: &Position| {
        position
            .play(*position.legal_steps().choose(&mut rng)?)
            .ok()
    };
    std::iter::successors(Some(Position::new(setup(size, seed))), next).collect()
}
