//! Where a game of self-play starts. One that is won from the start teaches little.

use std::ops::RangeInclusive;
use std::time::Duration;

use hexroutes_engine::{Budget, Search, certain_winner};
use hexroutes_game::{Record, Setup};
use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

const STEPS: RangeInclusive<usize> = 2..=10;
const TEMPERATURE: f32 = 2.5;
/// How often each first piece is put anywhere at all.
const BLIND_ODDS: f64 = 0.3;
/// Ever longer searches, and how far from even each may rate a start.
const SEARCHES: [(u32, f32); 2] = [(0, 0.25), (12, 0.2)];
const ATTEMPTS: usize = 100;

/// A few steps that leave the game about even, or none if no such steps turn up.
pub fn even(setup: Setup, search: &mut Search, rng: &mut SmallRng) -> Record {
    for _ in 0..ATTEMPTS {
        if let Some(record) = draw(setup, search, rng)
            && is_even(&record, search)
        {
            return record;
        }
    }
    Record::new(setup)
}

fn draw(setup: Setup, search: &mut Search, rng: &mut SmallRng) -> Option<Record> {
    let mut record = Record::new(setup);
    for number in 0..rng.random_range(STEPS) {
        let position = record.position();
        let step = if position.targets().is_empty() || number < 2 && rng.random_bool(BLIND_ODDS) {
            *position.legal_steps().choose(rng)?
        } else {
            let edges = search.edges(position, Budget::NONE);
            let edge = edges.choose_weighted(rng, |edge| edge.prior.powf(TEMPERATURE.recip()));
            edge.ok()?.step
        };
        record.play(step).ok()?;
    }
    certain_winner(record.position())
        .is_none()
        .then_some(record)
}

fn is_even(record: &Record, search: &mut Search) -> bool {
    SEARCHES.into_iter().all(|(playouts, margin)| {
        let (time, starter) = (Duration::MAX, record.setup().starter);
        let chance = search.chance(record.position(), starter, Budget { playouts, time });
        (chance - 0.5).abs() <= margin
    })
}
