//! Finds even starts by self-play, and writes the lists that dealt openings come from.

mod candidates;
mod standard;
mod trial;

use std::collections::HashSet;
use std::error::Error;
use std::fs;
use std::time::Instant;

use hexroutes_engine::{Network, Search};
use hexroutes_game::{Position, Record, Setup, Side, Step};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use standard::Standard;

const USAGE: &str = "\
cargo bench --bench openings -- SIZE chance|plain [COUNT]
    Writes COUNT even openings (100) to crates/engine/openings, in place of that list.";

/// A step that the network plays less often than this would look like a blunder.
const LEAST_PRIOR: f32 = 0.001;
/// A small board runs out of even starts, so this many recent misses halve that limit.
const PATIENCE: f32 = 3000.0;
/// How far one start's first games move the rating that the next should have.
const CORRECTION: f32 = 0.03;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().filter(|word| word != "--bench").collect();
    let words: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let (size, variant, count) = match words[1..] {
        [] => {
            println!("{USAGE}");
            return Ok(());
        }
        [size, variant] => (size, variant, 100),
        [size, variant, count] => (size, variant, count.parse()?),
        _ => return Err(format!("expected {USAGE}").into()),
    };
    let setup: Setup = format!("{size} blueberry {variant}").parse()?;
    let list = find(setup, count);
    Ok(fs::write(format!("openings/{size}-{variant}.txt"), list)?)
}

fn find(setup: Setup, count: usize) -> String {
    let mut rng = SmallRng::seed_from_u64(setup.size.span().into());
    let (mut search, began) = (Search::new(Network::trained()), Instant::now());
    let (mut drawn, mut kept, mut list) = (HashSet::new(), Vec::new(), String::new());
    let standard = Standard::of(setup);
    // The search's ratings lean to one side, so the aim moves to where the games come out even.
    let mut aim = 0.5;
    let mut misses = 0;
    while kept.len() < count {
        let least_prior = LEAST_PRIOR / (misses as f32 / PATIENCE).exp2();
        misses += 1;
        let Some(start) = candidates::draw(setup, least_prior, &mut search, &mut rng) else {
            continue;
        };
        if !adds_variety(&start, &kept)
            || drawn.contains(start.position())
            || !candidates::is_rated_near(&start, aim, &mut search)
        {
            continue;
        }
        drawn.insert(*start.position());
        misses -= misses / 10;
        if let Some(margin) = standard.casual_margin
            && (trial::casual_score(start.position(), &mut rng) - 0.5).abs() > margin
        {
            continue;
        }
        let (first_mean, passed) = screen(start.position(), standard, &mut rng);
        aim -= CORRECTION * (first_mean - 0.5);
        if !passed {
            continue;
        }
        let games = standard.confirming_games;
        let wins = (0..games)
            .filter(|_| trial::play(start.position(), standard, &mut rng).starter_won)
            .count();
        if (35 * games..=65 * games).contains(&(100 * wins)) {
            let steps: Vec<String> = start.steps().iter().map(Step::to_string).collect();
            list += &format!("{}\t{wins}/{games}\n", steps.join(","));
            kept.push(start);
        }
        let (kept, screened, seconds) = (kept.len(), drawn.len(), began.elapsed().as_secs());
        println!("{seconds} s: {screened} screened, {kept} kept; the last won {wins} of {games}");
    }
    list
}

/// Two openings differ in more than their last step, and few have the same fleets.
fn adds_variety(start: &Record, kept: &[Record]) -> bool {
    let fleets = |record: &Record| Side::BOTH.map(|side| record.position().fleet(side));
    let alike: Vec<_> = (kept.iter())
        .filter(|other| fleets(other) == fleets(start))
        .collect();
    let stem = |record: &Record| record.position().blockades(record.setup().starter);
    alike.len() < Standard::of(start.setup()).most_alike
        && alike.iter().all(|other| stem(other) != stem(start))
}

/// The starter's mean in the first round, and whether the start passed every round.
fn screen(start: &Position, standard: &Standard, rng: &mut SmallRng) -> (f32, bool) {
    let (mut merits, mut first_mean) = (Vec::new(), None);
    let passed = standard.rounds.iter().all(|&(games, margin)| {
        merits.resize_with(games, || trial::play(start, standard, rng).merit());
        let mean = merits.iter().sum::<f32>() / games as f32;
        first_mean.get_or_insert(mean);
        (mean - 0.5).abs() <= margin
    });
    (first_mean.unwrap_or(0.5), passed)
}
