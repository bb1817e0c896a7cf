//! Fitting the network to lessons, by Adam with weight decay.

use std::fmt;
use std::ops::AddAssign;

use hexroutes_engine::{Activations, Features, Lanes, Network};
use rand::RngExt;
use rand::rngs::SmallRng;

use crate::archive::Lesson;
use crate::gradient;

/// The weight of the chance in the loss, where the policy's is 1.
const CHANCE_WEIGHT: f32 = 1.5;
const DECAY: f32 = 0.04;
/// How quickly each running mean forgets.
const MOMENTUM_PACE: f32 = 0.1;
const VARIANCE_PACE: f32 = 0.002;
const AVERAGE_PACE: f32 = 0.002;
/// Keeps the means of unused weights out of the subnormal numbers, which are very slow.
const FLOOR: f32 = 1e-15;

/// Random weights, but for a liking for cells that carry current. Without that, self-play takes
/// far longer to find out that blockades matter.
pub fn untrained(rng: &mut SmallRng) -> Network {
    let mut network = Network::from_bytes(&[]);
    network.edit(|rows| {
        for (index, row) in rows.iter_mut().enumerate() {
            let spread = if index < Network::LEAD { 0.05 } else { 0.15 };
            row.fill_with(|| rng.random_range(-spread..spread));
        }
        for (grades, row) in rows[Features::CURRENT_ROWS..][..256].iter_mut().enumerate() {
            row[0] = (grades / 16 + grades % 16) as f32 / 8.0;
        }
        rows[Network::QUERY_BIAS][0] = 4.0;
    });
    network
}

/// Sums of errors over some positions.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    positions: f64,
    squared_chance_error: f64,
    policy_entropy: f64,
}

impl AddAssign for Loss {
    fn add_assign(&mut self, other: Self) {
        self.positions += other.positions;
        self.squared_chance_error += other.squared_chance_error;
        self.policy_entropy += other.policy_entropy;
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let chance = (self.squared_chance_error / self.positions).sqrt();
        let policy = self.policy_entropy / self.positions;
        write!(f, "chance error {chance:.4}, policy entropy {policy:.4}")
    }
}

/// One lesson put to a network.
#[derive(Default)]
struct Trial {
    features: Features,
    seen: Activations,
    policy_errors: Vec<f32>,
}

impl Trial {
    fn run(&mut self, network: &Network, lesson: &Lesson) -> Loss {
        self.features.describe(&lesson.position);
        network.evaluate(&self.features, &mut self.seen);
        let shares = lesson.policy.iter().map(|&root| f32::from(root).powi(2));
        let sum: f32 = shares.clone().sum();
        let mut entropy = 0.0;
        self.policy_errors.clear();
        for (share, said) in shares.zip(&self.seen.policy) {
            self.policy_errors.push(said - share / sum);
            entropy -= share / sum * (said + FLOOR).ln();
        }
        Loss {
            positions: 1.0,
            squared_chance_error: f64::from(self.seen.chance - lesson.chance).powi(2),
            policy_entropy: entropy.into(),
        }
    }
}

pub struct Learner {
    network: Network,
    /// The recent mean of the weights, which plays better than any one set of them.
    average: Vec<f32>,
    slopes: Vec<Lanes>,
    momentum: Vec<f32>,
    variance: Vec<f32>,
    updates: i32,
    trial: Trial,
}

impl Learner {
    pub fn new(network: Network) -> Self {
        let weights = network.rows().as_flattened().len();
        Self {
            average: network.rows().as_flattened().to_vec(),
            slopes: vec![[0.0; _]; Network::ROWS],
            momentum: vec![0.0; weights],
            variance: vec![0.0; weights],
            updates: 0,
            trial: Trial::default(),
            network,
        }
    }

    pub fn average(&self) -> Network {
        let mut network = self.network.clone();
        network.edit(|rows| rows.as_flattened_mut().copy_from_slice(&self.average));
        network
    }

    pub fn examine(&mut self, lessons: &[Lesson]) -> Loss {
        let (mut loss, average) = (Loss::default(), self.average());
        for lesson in lessons {
            loss += self.trial.run(&average, lesson);
        }
        loss
    }

    /// Makes one update from a batch.
    pub fn study<'a>(&mut self, batch: impl Iterator<Item = &'a Lesson>, rate: f32) -> Loss {
        let (mut loss, trial) = (Loss::default(), &mut self.trial);
        for lesson in batch {
            loss += trial.run(&self.network, lesson);
            gradient::accumulate(
                &self.network,
                &trial.features,
                &trial.seen,
                CHANCE_WEIGHT * (trial.seen.chance - lesson.chance),
                &trial.policy_errors,
                &mut self.slopes,
            );
        }
        self.update(rate);
        loss
    }

    fn update(&mut self, rate: f32) {
        self.updates += 1;
        let warmth = (1.0 - (1.0 - VARIANCE_PACE).powi(self.updates)).sqrt();
        let slopes = self.slopes.as_flattened_mut();
        let means = self.momentum.iter_mut().zip(&mut self.variance);
        self.network.edit(|rows| {
            let weights = rows.as_flattened_mut().iter_mut().zip(&mut self.average);
            for (((weight, average), slope), (momentum, variance)) in weights.zip(slopes).zip(means)
            {
                let slope = std::mem::replace(slope, FLOOR);
                *momentum += MOMENTUM_PACE * (slope - *momentum);
                *variance += VARIANCE_PACE * (slope * slope + FLOOR - *variance);
                *weight -= rate * (warmth * *momentum / (variance.sqrt() + 0.01) + DECAY * *weight);
                *average += AVERAGE_PACE * (*weight - *average);
            }
        });
    }
}
