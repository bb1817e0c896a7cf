//! One game of the search against itself.

use std::time::Duration;

use hexroutes_engine::{Activations, Budget, Features, Network, Search, certain_winner};
use hexroutes_game::{Position, Record, Setup, Side, Size, Step};
use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

use crate::archive::{Game, Verdict};

/// The default size gets half of the games.
const SIZES: [Size; 6] = [
    Size::Seven,
    Size::Nine,
    Size::Eleven,
    Size::Eleven,
    Size::Eleven,
    Size::Thirteen,
];
/// How far the log odds of winning after a step move the logarithm of its share.
const SHARPNESS: f32 = 4.0;
/// Below 1, this lets neglected steps creep back until they are searched again.
const RETENTION: f32 = 0.9;
/// For this many steps, play is drawn from the policy, so that games differ.
const LOOSE_STEPS: usize = 10;
/// Steps picked blindly show the network the positions that beginners reach.
const BLIND_ODDS: f64 = 0.01;
/// The swap needs every opening judged well.
const BLIND_OPENING_ODDS: [f64; 2] = [0.4, 0.1];
/// Below this chance, a game teaches little, and is finished with fewer playouts.
const HOPELESS: f32 = 0.04;

pub fn play(network: &Network, playouts: u32, rng: &mut SmallRng) -> Game {
    let mut record = Record::new(Setup {
        size: SIZES[rng.random_range(0..SIZES.len())],
        starter: Side::BOTH[rng.random_range(0..2)],
        chance: rng.random_bool(0.8),
    });
    let time = Duration::MAX;
    let (mut search, mut verdicts) = (Search::new(network), Vec::new());
    while certain_winner(record.position()).is_none() {
        let (position, number) = (*record.position(), record.steps().len());
        let steps = position.legal_steps();
        let mut step = steps[rng.random_range(0..steps.len())];
        let is_lopsided = |last: &Verdict| (last.blueberry_chance - 0.5).abs() > 0.5 - HOPELESS;
        let playouts = playouts
            / if verdicts.last().is_some_and(is_lopsided) {
                4
            } else {
                1
            };
        if let Some(best) = search.best_step(&position, Budget { playouts, time }) {
            let shares = improved_policy(network, &mut search, &position);
            let blind = rng.random_bool(*BLIND_OPENING_ODDS.get(number).unwrap_or(&BLIND_ODDS));
            if !blind {
                let loose = number < LOOSE_STEPS;
                let drawn = shares.choose_weighted(rng, |&(_, share)| share).ok();
                step = drawn.filter(|_| loose).map_or(best, |&(step, _)| step);
            }
            let byte = |&(_, share): &(Step, f32)| (share.sqrt() * 255.0).round() as u8;
            verdicts.push(Verdict {
                blueberry_chance: search.chance(&position, Side::Blueberry, Budget::NONE),
                strayed: blind,
                policy: shares.iter().map(byte).collect(),
            });
        }
        record.play(step).expect("the step is a legal one");
    }
    Game { record, verdicts }
}

/// Softened, so that a certain result has finite odds.
fn log_odds(chance: f32) -> f32 {
    ((chance + 0.02) / (1.02 - chance)).ln()
}

/// The network's own policy, shifted towards the steps that did well in the search just made.
/// With few playouts this says more than counts of visits do.
fn improved_policy(
    network: &Network,
    search: &mut Search,
    position: &Position,
) -> Vec<(Step, f32)> {
    let (mut features, mut advice) = (Features::default(), Activations::default());
    features.describe(position);
    network.evaluate(&features, &mut advice);
    let tried: Vec<_> = (search.edges(position, Budget::NONE).iter())
        .filter(|edge| edge.visits > 0)
        .collect();
    let expected = tried
        .iter()
        .map(|edge| edge.prior * log_odds(edge.chance))
        .sum::<f32>()
        / tried
            .iter()
            .map(|edge| edge.prior)
            .sum::<f32>()
            .max(f32::MIN_POSITIVE);
    let steps = position.legal_steps().into_iter();
    let mut shares: Vec<(Step, f32)> = steps.zip(advice.policy).collect();
    for (step, share) in &mut shares {
        *share = share.powf(RETENTION);
        if let Some(edge) = tried.iter().find(|edge| edge.step == *step) {
            let trust = edge.visits as f32 / (edge.visits as f32 + 1.0);
            *share *= (SHARPNESS * trust * (log_odds(edge.chance) - expected)).exp();
        }
    }
    let sum: f32 = shares.iter().map(|&(_, share)| share).sum();
    shares.iter_mut().for_each(|(_, share)| *share /= sum);
    shares
}
