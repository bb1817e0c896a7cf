//! The network that rates a position and the mover's choices in it.
//!
//! Each cell sums the rows of its facts into a vector. The mean and the peak of those vectors, with
//! the facts of the board, make a summary. The summary gives the winning chance, both directly and
//! through one more layer, and a query whose product with a cell's vector rates that cell.

use std::sync::LazyLock;

use super::features::{BOARD_ROWS, CELL_ROWS, Features};
use super::plane::{ROUNDER, vectorised};

const WIDTH: usize = 96;
/// A power of two, so that masking an index replaces checking it.
const QUANTISED_ROWS: usize = CELL_ROWS.next_power_of_two();

/// A row of weights, or a layer's values.
pub type Lanes = [f32; WIDTH];

static TRAINED: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));

/// The cells' layer is most of the work, so it is summed in 16-bit counts of [`Self::STEP`].
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct Quantised([i16; WIDTH]);

impl Quantised {
    const ZERO: Self = Self([0; _]);
    /// Leaves room for sums of up to 32.
    const STEP: f32 = 1.0 / 1024.0;

    #[inline(always)]
    fn new(lanes: &Lanes) -> Self {
        let mut counts = Self::ZERO;
        for (count, lane) in counts.0.iter_mut().zip(lanes) {
            *count = (lane.clamp(-31.0, 31.0) / Self::STEP + ROUNDER).to_bits() as i16;
        }
        counts
    }

    #[inline(always)]
    pub fn lanes(&self) -> Lanes {
        let mut lanes = [0.0; _];
        for (lane, count) in lanes.iter_mut().zip(self.0) {
            *lane = f32::from(count) * Self::STEP;
        }
        lanes
    }

    #[inline(always)]
    fn dot(&self, other: &Self) -> f32 {
        let mut sum = 0_i32;
        for lane in 0..WIDTH {
            sum = sum.wrapping_add(i32::from(self.0[lane]) * i32::from(other.0[lane]));
        }
        sum as f32 * (Self::STEP * Self::STEP)
    }
}

/// All the weights, as one table. The constants say where each part starts.
#[derive(Clone, Debug)]
pub struct Network {
    rows: Vec<Lanes>,
    /// The rows before [`Self::BOARD`] again.
    cell_rows: Vec<Quantised>,
}

/// What a pass through the network computes. It is reused to save allocating.
#[derive(Clone, Debug)]
pub struct Activations {
    pub cells: Vec<Quantised>,
    pub mean: Lanes,
    pub peak: Lanes,
    pub summary: Lanes,
    pub hidden: Lanes,
    pub query: Lanes,
    /// How likely each of the mover's targets is to be best.
    pub policy: Vec<f32>,
    /// The mover's chance of winning.
    pub chance: f32,
}

impl Default for Activations {
    fn default() -> Self {
        Self {
            cells: Vec::new(),
            mean: [0.0; _],
            peak: [0.0; _],
            summary: [0.0; _],
            hidden: [0.0; _],
            query: [0.0; _],
            policy: Vec::new(),
            chance: 0.0,
        }
    }
}

impl Network {
    pub const BOARD: usize = CELL_ROWS;
    pub const LEAD: usize = Self::BOARD + BOARD_ROWS;
    pub const MEAN: usize = Self::LEAD + 1;
    pub const PEAK: usize = Self::MEAN + WIDTH;
    pub const QUERY: usize = Self::PEAK + WIDTH;
    pub const QUERY_BIAS: usize = Self::QUERY + WIDTH;
    pub const VALUE: usize = Self::QUERY_BIAS + 1;
    pub const HIDDEN: usize = Self::VALUE + 1;
    pub const HIDDEN_BIAS: usize = Self::HIDDEN + WIDTH;
    pub const HIDDEN_VALUE: usize = Self::HIDDEN_BIAS + 1;
    pub const ROWS: usize = Self::HIDDEN_VALUE + 1;
    /// The mean divides by a typical number of cells, so that it also tells how many there are.
    pub const CELL_WEIGHT: f32 = 1.0 / 32.0;
    /// A stored weight is a 16-bit count of these.
    const QUANTUM: f32 = 1.0 / 4096.0;

    /// The weights that ship with the program.
    pub fn trained() -> &'static Self {
        &TRAINED
    }

    /// Reads what [`Self::to_bytes`] wrote. Missing weights are zero.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut network = Self {
            rows: vec![[0.0; _]; Self::ROWS],
            cell_rows: vec![Quantised::ZERO; QUANTISED_ROWS],
        };
        network.edit(|rows| {
            for (weight, &pair) in rows.as_flattened_mut().iter_mut().zip(bytes.as_chunks().0) {
                *weight = f32::from(i16::from_le_bytes(pair)) * Self::QUANTUM;
            }
        });
        network
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        (self.rows.as_flattened().iter())
            .flat_map(|weight| ((weight / Self::QUANTUM).round() as i16).to_le_bytes())
            .collect()
    }

    pub fn rows(&self) -> &[Lanes] {
        &self.rows
    }

    /// Changes the weights.
    pub fn edit(&mut self, change: impl FnOnce(&mut [Lanes])) {
        change(&mut self.rows);
        for (quantised, row) in self.cell_rows.iter_mut().zip(&self.rows[..Self::BOARD]) {
            *quantised = Quantised::new(row);
        }
    }

    pub fn evaluate(&self, features: &Features, out: &mut Activations) {
        evaluate(self, features, out);
    }

    #[inline(always)]
    pub fn dot(left: &Lanes, right: &Lanes) -> f32 {
        // Separate sums let the compiler use vector instructions.
        let mut sums = [0.0; 8];
        for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
            for lane in 0..8 {
                sums[lane] += left[lane] * right[lane];
            }
        }
        sums.iter().sum()
    }

    #[inline(always)]
    fn sum_cells(&self, features: &Features, out: &mut Activations) {
        let rows = &self.cell_rows[..QUANTISED_ROWS];
        let (mut sum, mut peak) = ([0_i32; WIDTH], Quantised::ZERO);
        out.cells.resize(features.cells.len(), Quantised::ZERO);
        for (&cell, slot) in features.cells.iter().zip(&mut out.cells) {
            let mut values = [0_i16; WIDTH];
            for row in features.rows_of(cell) {
                let row = &rows[row % QUANTISED_ROWS].0;
                for lane in 0..WIDTH {
                    values[lane] = values[lane].saturating_add(row[lane]);
                }
            }
            for lane in 0..WIDTH {
                values[lane] = values[lane].max(0);
                sum[lane] += i32::from(values[lane]);
                peak.0[lane] = peak.0[lane].max(values[lane]);
            }
            slot.0 = values;
        }
        for (mean, sum) in out.mean.iter_mut().zip(sum) {
            *mean = sum as f32 * (Quantised::STEP * Self::CELL_WEIGHT);
        }
        out.peak = peak.lanes();
    }

    #[inline(always)]
    fn summarise(&self, features: &Features, out: &mut Activations) {
        let mut summary = [0.0; _];
        for row in features.board {
            self.add_product(&mut summary, Self::BOARD + usize::from(row), &[1.0]);
        }
        self.add_product(&mut summary, Self::LEAD, &[features.lead]);
        self.add_product(&mut summary, Self::MEAN, &out.mean);
        self.add_product(&mut summary, Self::PEAK, &out.peak);
        out.summary = rectified(summary);
    }

    #[inline(always)]
    fn rate_position(&self, out: &mut Activations) {
        let mut hidden = self.rows[Self::HIDDEN_BIAS];
        self.add_product(&mut hidden, Self::HIDDEN, &out.summary);
        out.hidden = rectified(hidden);
        let log_odds = Self::dot(&out.summary, &self.rows[Self::VALUE])
            + Self::dot(&out.hidden, &self.rows[Self::HIDDEN_VALUE]);
        out.chance = 1.0 / (1.0 + (-log_odds).exp());
    }

    #[inline(always)]
    fn rate_targets(&self, targets: usize, out: &mut Activations) {
        let mut query = self.rows[Self::QUERY_BIAS];
        self.add_product(&mut query, Self::QUERY, &out.summary);
        out.query = query;
        let query = Quantised::new(&query);
        out.policy.resize(targets, 0.0);
        for (rating, cell) in out.policy.iter_mut().zip(&out.cells) {
            *rating = cell.dot(&query);
        }
        softmax(&mut out.policy);
    }

    #[inline(always)]
    fn add_product(&self, sum: &mut Lanes, first_row: usize, inputs: &[f32]) {
        for (row, input) in self.rows[first_row..].iter().zip(inputs) {
            for lane in 0..WIDTH {
                sum[lane] += input * row[lane];
            }
        }
    }
}

vectorised! {
    fn evaluate(network: &Network, features: &Features, out: &mut Activations) {
        network.sum_cells(features, out);
        network.summarise(features, out);
        network.rate_position(out);
        network.rate_targets(features.targets, out);
    }
}

#[inline(always)]
fn rectified(mut lanes: Lanes) -> Lanes {
    for lane in &mut lanes {
        *lane = larger(*lane, 0.0);
    }
    lanes
}

/// One instruction, where `f32::max` takes several to deal with NaN.
#[inline(always)]
fn larger(left: f32, right: f32) -> f32 {
    if left > right { left } else { right }
}

fn softmax(ratings: &mut [f32]) {
    let best = ratings.iter().copied().fold(f32::MIN, larger);
    let mut sum = 0.0;
    for rating in ratings.iter_mut() {
        *rating = (*rating - best).exp();
        sum += *rating;
    }
    for rating in ratings {
        *rating /= sum;
    }
}
