//! Times a still and a replay against the plain baseline. Run with `cargo bench --bench render`.

mod baseline;
#[path = "../../tests/render/renderer.rs"]
mod renderer;

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use hexroutes_game::scene::Scene;
use hexroutes_game::{Phase, Record};
use hexroutes_render::RenderError;
use hexroutes_words::board::caption;

use baseline::Baseline;
use renderer::RENDERER;

/// A game of 30 turns on 11 × 11.
const GAME: &str = include_str!("game.txt");
const PIECES: usize = 50;
const ROUNDS: usize = 41;
/// Every sample lasts as long, so that a busy machine interrupts each kind of work as often.
const SAMPLE: Duration = Duration::from_millis(60);

fn main() -> Result<(), Box<dyn Error>> {
    let game: Record = GAME.parse()?;
    let crowded = (0..game.steps().len())
        .map(|steps| game.truncated(steps))
        .find(|record| pieces(record) >= PIECES && record.position().phase() == Phase::Fleet)
        .ok_or("the game never has enough pieces")?;

    let started = Instant::now();
    RENDERER.warm_up(game.setup().size);
    println!("painting the art, once: {:.0} ms", milliseconds(started));

    let baseline = Baseline::default();
    let (mut plain, mut still, mut replay) = <(Samples, Samples, Samples)>::default();
    // Taking turns spreads any other load on the machine evenly.
    for _ in 0..ROUNDS {
        plain.take(|| Ok(baseline.png(crowded.position())))?;
        still.take(|| {
            let scene = Scene::of(&crowded);
            RENDERER.png(&scene, &caption(&scene))
        })?;
        replay.take(|| RENDERER.gif(&game, caption))?;
    }

    println!(
        "11 × 11 with {} pieces, medians of {ROUNDS} rounds",
        pieces(&crowded)
    );
    for (name, samples) in [
        ("baseline PNG", &plain),
        ("PNG", &still),
        ("30-turn GIF", &replay),
    ] {
        let kilobytes = samples.bytes as f64 / 1000.0;
        println!("{name:<14}{:>7.2} ms{kilobytes:>8.1} KB", samples.median());
    }
    let (speed_up, stills) = (
        plain.median() / still.median(),
        replay.median() / still.median(),
    );
    println!("the PNG is {speed_up:.1} times as fast as the baseline (target: 4 or more, 120 KB)");
    println!("the GIF costs {stills:.1} stills (target: 500 KB)");
    Ok(())
}

fn pieces(record: &Record) -> usize {
    (record.setup().size.cells() - record.position().empty()).len()
}

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1000.0
}

#[derive(Default)]
struct Samples {
    milliseconds: Vec<f64>,
    bytes: usize,
}

impl Samples {
    fn take(&mut self, draw: impl Fn() -> Result<Vec<u8>, RenderError>) -> Result<(), RenderError> {
        let (started, mut runs) = (Instant::now(), 0.0);
        while started.elapsed() < SAMPLE {
            self.bytes = black_box(draw()?).len();
            runs += 1.0;
        }
        self.milliseconds.push(milliseconds(started) / runs);
        Ok(())
    }

    fn median(&self) -> f64 {
        let mut sorted = self.milliseconds.clone();
        sorted.sort_by(f64::total_cmp);
        sorted[sorted.len() / 2]
    }
}
