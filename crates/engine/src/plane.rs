//! A value for each cell, laid out so that the compiler works on many cells at once.

use hexroutes_game::{Cell, Cells};

pub(super) const STRIDE: usize = Cell::STRIDE as usize;
/// The bits of a bitboard. Those that are no cell hold values that nobody reads.
pub(super) const CELLS: usize = 192;
/// Enough to look two rows and two columns away from any cell.
const MARGIN: usize = 32;

/// Adding this leaves a small number, rounded, in the lowest bits. A cast would not be vectorised.
pub(super) const ROUNDER: f32 = (3 << 22) as f32;

/// A value for each cell, by its bit index.
pub(super) type Plane<T = u8> = [T; CELLS];

pub(super) const COLUMNS: Plane = coordinates().0;
pub(super) const ROWS: Plane = coordinates().1;

const fn coordinates() -> (Plane, Plane) {
    let (mut columns, mut rows) = ([0; _], [0; _]);
    let mut index = 0;
    while index < CELLS {
        (columns[index], rows[index]) = ((index % STRIDE) as u8, (index / STRIDE) as u8);
        index += 1;
    }
    (columns, rows)
}

/// Compiles a function once for each set of vector instructions, and picks one at run time. What it
/// calls gains only if it is inlined. Every version gives the same result, bit for bit.
macro_rules! vectorised {
    ($function:item) => {
        #[multiversion::multiversion(targets(
            "x86_64+avx512f+avx512bw+avx512vl+avx2+bmi1+bmi2+popcnt",
            "x86_64+avx2+bmi1+bmi2+popcnt",
        ))]
        $function
    };
}
pub(super) use vectorised;

#[inline(always)]
pub(super) fn plane<T: Copy + Default>(value: impl Fn(usize) -> T) -> Plane<T> {
    let mut plane = [T::default(); _];
    fill(&mut plane, value);
    plane
}

#[inline(always)]
pub(super) fn fill<T>(plane: &mut Plane<T>, value: impl Fn(usize) -> T) {
    for (index, slot) in plane.iter_mut().enumerate() {
        *slot = value(index);
    }
}

/// 1 for each of `cells`, and 0 for the rest.
#[inline(always)]
pub(super) fn flags(cells: Cells) -> Plane {
    static SPREAD: [[u8; 8]; 256] = {
        let mut spread = [[0; 8]; 256];
        let mut index = 0;
        while index < 256 * 8 {
            spread[index / 8][index % 8] = ((index / 8) >> (index % 8)) as u8 & 1;
            index += 1;
        }
        spread
    };
    let mut flags = [0; _];
    let bytes = cells.words().map(u64::to_le_bytes);
    for (eight, &byte) in flags.as_chunks_mut().0.iter_mut().zip(bytes.as_flattened()) {
        *eight = SPREAD[usize::from(byte)];
    }
    flags
}

/// A plane with zeros before and after it, so that each cell can look at those near it.
pub(super) struct Padded<T>([T; MARGIN + CELLS + MARGIN]);

impl<T: Copy + Default> Padded<T> {
    #[inline(always)]
    pub fn new(plane: &Plane<T>) -> Self {
        let mut padded = [T::default(); _];
        padded[MARGIN..][..CELLS].copy_from_slice(plane);
        Self(padded)
    }

    /// For each cell, the value that lies so many columns and rows from it.
    #[inline(always)]
    pub fn shifted(&self, (columns, rows): (i8, i8)) -> &Plane<T> {
        let offset = isize::from(rows) * STRIDE as isize + isize::from(columns);
        let values = self.0[MARGIN.wrapping_add_signed(offset)..].first_chunk();
        values.expect("the margin covers the offset")
    }
}

/// The columns and rows to each neighbour, clockwise from the north-east.
pub(super) const AROUND: [(i8, i8); 6] = [(1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1)];
