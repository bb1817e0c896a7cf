//! The network that rates a position and the mover's choices in it.
//!
//! Each cell sums the rows of its facts into a vector. The mean and the peak of those vectors, with
//! the facts of the board, make a summary. The summary gives the winning chance, and a query whose
//! product with a cell's vector rates that cell.

use std::sync::LazyLock;

use super::features::{BOARD_ROWS, CELL_ROWS, Features};

const WIDTH: usize = 32;

/// A row of weights, or a layer's values.
pub type Lanes = [f32; WIDTH];

static TRAINED: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));

/// All the weights, as one table. The constants say where each part starts.
#[derive(Clone, Debug)]
pub struct Network {
    pub rows: Vec<Lanes>,
}

/// What a pass through the network computes. It is reused to save allocating.
#[derive(Clone, Debug, Default)]
pub struct Activations {
    pub cells: Vec<Lanes>,
    pub mean: Lanes,
    pub peak: Lanes,
    pub summary: Lanes,
    pub query: Lanes,
    /// How likely each of the mover's targets is to be best.
    pub policy: Vec<f32>,
    /// The mover's chance of winning.
    pub chance: f32,
}

impl Network {
    pub const BOARD: usize = CELL_ROWS;
    pub const LEAD: usize = Self::BOARD + BOARD_ROWS;
    pub const MEAN: usize = Self::LEAD + 1;
    pub const PEAK: usize = Self::MEAN + WIDTH;
    pub const QUERY: usize = Self::PEAK + WIDTH;
    pub const QUERY_BIAS: usize = Self::QUERY + WIDTH;
    pub const VALUE: usize = Self::QUERY_BIAS + 1;
    pub const ROWS: usize = Self::VALUE + 1;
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
        let mut rows = vec![[0.0; WIDTH]; Self::ROWS];
        for (weight, &pair) in rows.as_flattened_mut().iter_mut().zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(pair)) * Self::QUANTUM;
        }
        Self { rows }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        (self.rows.as_flattened().iter())
            .flat_map(|weight| ((weight / Self::QUANTUM).round() as i16).to_le_bytes())
            .collect()
    }

    pub fn evaluate(&self, features: &Features, out: &mut Activations) {
        let (mut sum, mut peak) = ([0.0; WIDTH], [0.0; WIDTH]);
        out.cells.clear();
        for facts in &features.cells {
            let cell = rectified(sum_of_rows(&self.rows, facts));
            for lane in 0..WIDTH {
                sum[lane] += cell[lane];
                peak[lane] = larger(peak[lane], cell[lane]);
            }
            out.cells.push(cell);
        }
        out.mean = sum.map(|lane| lane * Self::CELL_WEIGHT);
        out.peak = peak;

        let mut summary = sum_of_rows(&self.rows[Self::BOARD..], &features.board);
        self.add_product(&mut summary, Self::LEAD, &[features.lead]);
        self.add_product(&mut summary, Self::MEAN, &out.mean);
        self.add_product(&mut summary, Self::PEAK, &out.peak);
        out.summary = rectified(summary);
        out.chance = 1.0 / (1.0 + (-Self::dot(&out.summary, &self.rows[Self::VALUE])).exp());

        out.query = self.rows[Self::QUERY_BIAS];
        self.add_product(&mut out.query, Self::QUERY, &out.summary);
        let targets = out.cells[..features.targets].iter();
        out.policy.clear();
        out.policy
            .extend(targets.map(|cell| Self::dot(cell, &out.query)));
        softmax(&mut out.policy);
    }

    #[inline]
    pub fn dot(left: &Lanes, right: &Lanes) -> f32 {
        // Separate sums let the compiler use vector instructions.
        let mut sums = [0.0; 4];
        for (left, right) in left.as_chunks::<4>().0.iter().zip(right.as_chunks::<4>().0) {
            for lane in 0..4 {
                sums[lane] += left[lane] * right[lane];
            }
        }
        sums.iter().sum()
    }

    #[inline]
    fn add_product(&self, sum: &mut Lanes, first_row: usize, inputs: &[f32]) {
        for (row, input) in self.rows[first_row..].iter().zip(inputs) {
            for lane in 0..WIDTH {
                sum[lane] += input * row[lane];
            }
        }
    }
}

#[inline]
fn sum_of_rows(rows: &[Lanes], chosen: &[u16]) -> Lanes {
    let mut sum = [0.0; WIDTH];
    for &row in chosen {
        let row = &rows[usize::from(row)];
        for lane in 0..WIDTH {
            sum[lane] += row[lane];
        }
    }
    sum
}

#[inline]
fn rectified(mut lanes: Lanes) -> Lanes {
    for lane in &mut lanes {
        *lane = larger(*lane, 0.0);
    }
    lanes
}

/// One instruction, where `f32::max` takes several to deal with NaN.
#[inline]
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
