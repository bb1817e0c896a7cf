//! Gumbel search: draws a few steps from the network's advice, and halves them until one is left.

use std::time::Duration;

use hexroutes_engine::{Activations, Budget, Features, Network, Search};
use hexroutes_game::{Position, Step};
use rand::RngExt;
use rand::rngs::SmallRng;

/// How many steps each round searches.
const ROUNDS: [usize; 3] = [8, 4, 2];
/// How far the log odds of winning after a step move the logarithm of its share.
const SHARPNESS: f32 = 4.0;
/// Below 1, this lets neglected steps creep back until they are searched again.
const RETENTION: f32 = 0.9;

pub struct Outcome {
    pub step: Step,
    /// The mover's chance after that step.
    pub chance: f32,
    /// For each target, the network's own odds, shifted towards the steps that did well.
    pub policy: Vec<f32>,
}

#[derive(Clone, Copy)]
struct Candidate {
    step: Step,
    logit: f32,
    noise: f32,
    playouts: u32,
    chance: f32,
}

impl Candidate {
    /// Its logit once searched, where `expected` is the log odds of a typical step.
    fn improved(&self, expected: f32) -> f32 {
        let trust = self.playouts as f32 / (self.playouts as f32 + 1.0);
        self.logit + SHARPNESS * trust * (log_odds(self.chance) - expected)
    }
}

/// `noisiness` is from 0, for the best of the drawn steps, to 1, for a draw from the new policy.
pub fn search(
    network: &Network,
    search: &mut Search,
    position: &Position,
    playouts: u32,
    noisiness: f32,
    rng: &mut SmallRng,
) -> Outcome {
    let (mut features, mut advice) = (Features::default(), Activations::default());
    features.describe(position);
    network.evaluate(&features, &mut advice);
    let candidate = |(step, prior): (Step, f32)| Candidate {
        step,
        logit: RETENTION * (prior + 1e-9).ln(),
        noise: -(-rng.random_range(f32::EPSILON..1.0).ln()).ln(),
        playouts: 0,
        chance: 0.5,
    };
    let steps = position.legal_steps().into_iter();
    let mut all: Vec<Candidate> = steps.zip(advice.policy).map(candidate).collect();

    let mut left: Vec<&mut Candidate> = all.iter_mut().collect();
    left.sort_by(|a, b| (b.logit + b.noise).total_cmp(&(a.logit + a.noise)));
    for count in ROUNDS {
        left.truncate(count);
        let playouts = (playouts / (ROUNDS.len() * count) as u32).max(1);
        for candidate in &mut left {
            let next = position.play(candidate.step).expect("the step is legal");
            let budget = Budget {
                // The first look at a position is a rating of its own.
                playouts: playouts - u32::from(candidate.playouts == 0),
                time: Duration::MAX,
            };
            candidate.chance = search.chance(&next, position.mover(), budget);
            candidate.playouts += playouts;
        }
        let merit = |candidate: &Candidate| candidate.improved(0.0) + noisiness * candidate.noise;
        left.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
    }
    let (step, chance) = (left[0].step, left[0].chance);

    let tried = || all.iter().filter(|candidate| candidate.playouts > 0);
    let expected = mean(tried().map(|tried| (log_odds(tried.chance), tried.logit.exp())));
    let share = |candidate: &Candidate| candidate.improved(expected).exp();
    let sum: f32 = all.iter().map(share).sum();
    Outcome {
        step,
        chance,
        policy: all.iter().map(|candidate| share(candidate) / sum).collect(),
    }
}

/// The mean of values, each with its weight.
fn mean(values: impl Iterator<Item = (f32, f32)>) -> f32 {
    let (mut sum, mut weights) = (0.0, 0.0);
    for (value, weight) in values {
        sum += value * weight;
        weights += weight;
    }
    sum / weights
}

/// Softened, so that a certain result has finite odds.
fn log_odds(chance: f32) -> f32 {
    ((chance + 0.02) / (1.02 - chance)).ln()
}
