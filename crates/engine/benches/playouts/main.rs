//! Uniformly random games on 11 by 11: the bitboards against the tests' plain model.

#[expect(dead_code, reason = "the tests use more of the model")]
#[path = "../../../game/tests/rules/plain_model.rs"]
mod plain_model;

use std::time::{Duration, Instant};

use hexroutes_engine::advance;
use hexroutes_game::{Position, Setup, Side, Size};
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use plain_model::PlainGame;

/// The two take turns in short spells, so that other load on the machine slows both alike.
const SPELLS: u32 = 20;
const SPELL: Duration = Duration::from_millis(50);

#[derive(Default)]
struct Pace {
    games: u32,
    steps: u32,
    time: Duration,
}

impl Pace {
    fn run_spell(&mut self, mut play: impl FnMut() -> u32) {
        let start = Instant::now();
        while start.elapsed() < SPELL {
            self.steps += play();
            self.games += 1;
        }
        self.time += start.elapsed();
    }

    fn report(&self, name: &str) -> f64 {
        let rate = f64::from(self.games) / self.time.as_secs_f64();
        let length = f64::from(self.steps) / f64::from(self.games);
        println!("{name:12}{rate:8.0} games a second, of {length:.1} steps");
        rate
    }
}

fn main() {
    let mut rng = SmallRng::seed_from_u64(1);
    let (mut fast, mut plain) = (Pace::default(), Pace::default());
    for _ in 0..SPELLS {
        fast.run_spell(|| bitboard_game(&mut rng));
        plain.run_spell(|| plain_game(&mut rng));
    }
    let ratio = fast.report("bitboards") / plain.report("plain model");
    println!("{ratio:.1} times as fast");
}

fn bitboard_game(rng: &mut SmallRng) -> u32 {
    let mut position = Position::new(Setup {
        size: Size::Eleven,
        starter: Side::Blueberry,
        chance: true,
    });
    let mut steps = 0;
    loop {
        let targets = position.targets();
        let step = match targets.len() as u32 {
            0 => position.legal_steps().choose(rng).copied(),
            count => (targets.into_iter().nth(rng.random_range(0..count) as usize))
                .and_then(|cell| position.phase().step_at(cell)),
        };
        let Some(step) = step else { return steps };
        advance(&mut position, step);
        steps += 1;
    }
}

fn plain_game(rng: &mut SmallRng) -> u32 {
    let mut game = PlainGame::new(11, "blueberry", true);
    let mut steps = 0;
    while let Some(&step) = game.legal_steps().choose(rng) {
        game.play(step);
        steps += 1;
    }
    steps
}
