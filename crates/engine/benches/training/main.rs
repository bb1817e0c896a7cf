//! Learns the network's weights by self-play.

mod archive;
mod gradient;
mod halving;
mod learner;
mod opening;
mod self_play;

use std::error::Error;
use std::fs;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Instant;

use hexroutes_engine::Network;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use archive::{Game, Lesson};
use learner::{Learner, Loss};

const USAGE: &str = "\
cargo bench --bench training -- play WEIGHTS ARCHIVE GAMES PLAYOUTS
    Adds games of self-play to ARCHIVE, learning into WEIGHTS as it goes. Either may be new.
cargo bench --bench training -- fit WEIGHTS ARCHIVE GAMES PASSES
    Refines WEIGHTS on the last GAMES games of ARCHIVE, at a falling rate.";

const BATCH: usize = 256;
const GAMES_PER_ROUND: usize = 100;
/// How often, on average, a position is studied while self-play goes on.
const REUSE: usize = 6;
const PLAY_RATE: f32 = 0.0005;
const FIT_RATE: f32 = 0.0006;
/// One game in this many is kept out of a fit, to measure it.
const HOLD_OUT: usize = 40;

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> Fallible<()> {
    let arguments: Vec<String> = std::env::args().filter(|word| word != "--bench").collect();
    let words: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match words[1..] {
        ["play", weights, archive, games, playouts] => {
            play(weights, archive, games.parse()?, playouts.parse()?)
        }
        ["fit", weights, archive, games, passes] => {
            fit(weights, archive, games.parse()?, passes.parse()?)
        }
        [] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => Err(format!("expected one of:\n{USAGE}").into()),
    }
}

fn resume(weights: &str, rng: &mut SmallRng) -> Fallible<Learner> {
    Ok(Learner::new(if fs::exists(weights)? {
        Network::from_bytes(&fs::read(weights)?)
    } else {
        learner::untrained(rng)
    }))
}

fn play(weights: &str, archive: &str, games: usize, playouts: u32) -> Fallible<()> {
    let earlier = archive::read(archive)?;
    let mut rng = SmallRng::seed_from_u64(earlier.len() as u64);
    let mut learner = resume(weights, &mut rng)?;
    let mut lessons: Vec<Lesson> = earlier
        .into_iter()
        .flat_map(|game| game.lessons())
        .collect();
    let (start, mut loss, mut fresh) = (Instant::now(), Loss::default(), 0);
    for round in 1..=games.div_ceil(GAMES_PER_ROUND) {
        let (network, seed) = (learner.average(), rng.random());
        // The older half was played by a much weaker network.
        let recent = &lessons[lessons.len() / 2..];
        let played = play_round(&network, playouts, seed, || {
            for _ in 0..fresh * REUSE / BATCH {
                loss += learner.study(recent.sample(&mut rng, BATCH), PLAY_RATE);
            }
        });
        let known = lessons.len();
        for game in &played {
            archive::append(archive, game)?;
            lessons.extend(game.lessons());
        }
        fresh = lessons.len() - known;
        fs::write(weights, learner.average().to_bytes())?;
        if round % 10 == 0 {
            let (played, seconds) = (round * GAMES_PER_ROUND, start.elapsed().as_secs());
            let (positions, loss) = (lessons.len(), std::mem::take(&mut loss));
            println!("{played} games, {positions} positions, {seconds} s: {loss}");
        }
    }
    Ok(())
}

/// Plays on every core. This thread does its other work first, and then joins in.
fn play_round(network: &Network, playouts: u32, seed: u32, other_work: impl FnOnce()) -> Vec<Game> {
    let games: Vec<OnceLock<Game>> = (0..GAMES_PER_ROUND).map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let play = || {
        while let index = next.fetch_add(1, Ordering::Relaxed)
            && let Some(slot) = games.get(index)
        {
            let mut rng = SmallRng::seed_from_u64(u64::from(seed) + index as u64);
            slot.get_or_init(|| self_play::play(network, playouts, &mut rng));
        }
    };
    thread::scope(|scope| {
        for _ in 1..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(play);
        }
        other_work();
        play();
    });
    games.into_iter().filter_map(OnceLock::into_inner).collect()
}

fn fit(weights: &str, archive: &str, games: usize, passes: usize) -> Fallible<()> {
    let all = archive::read(archive)?;
    let mut rng = SmallRng::seed_from_u64(all.len() as u64);
    let mut learner = resume(weights, &mut rng)?;
    let (mut lessons, mut held_out) = (Vec::new(), Vec::new());
    for (index, game) in all.iter().enumerate().rev().take(games) {
        match index % HOLD_OUT {
            0 => held_out.extend(game.lessons()),
            _ => lessons.extend(game.lessons()),
        }
    }
    println!("at first, held out {}", learner.examine(&held_out));
    let batches = lessons.len() / BATCH;
    for pass in 0..passes {
        let mut loss = Loss::default();
        for batch in 0..batches {
            let done = (pass * batches + batch) as f32 / (passes * batches) as f32;
            loss += learner.study(lessons.sample(&mut rng, BATCH), FIT_RATE * (1.0 - done));
        }
        let unseen = learner.examine(&held_out);
        println!("pass {}: {loss}; held out {unseen}", pass + 1);
    }
    Ok(fs::write(weights, learner.average().to_bytes())?)
}
