//! The sea as an electrical circuit from a fleet to its far side.
//!
//! Unlike a shortest path, the current counts every route at once, and it crowds into the cells
//! that are hardest to do without.

use std::ops::Range;

use hexroutes_game::{Cell, Cells, Side};

use super::board::Board;
use super::distances::source;

const EMPTY_RESISTANCE: f32 = 1.0;
const OWN_RESISTANCE: f32 = 0.05;
/// A row of the banded matrix: the diagonal, then the entries to its right.
const BAND: usize = 16;
const NODES: usize = 13 * 13 + BAND;

/// The solved circuit of one company, with its fleet at one volt and its far side at none.
pub(super) struct Circuit {
    span: usize,
    volts: [f32; NODES],
    currents: [f32; NODES],
    /// The whole current. Zero for a company that is cut off.
    pub conductance: f32,
}

impl Circuit {
    /// `reach` holds the cells that the fleet could sail to.
    pub fn solve(board: &Board, side: Side, reach: Cells) -> Self {
        let span = usize::from(board.size.span());
        let mut circuit = Self {
            span,
            volts: [0.0; NODES],
            currents: [0.0; NODES],
            conductance: 0.0,
        };
        let far = board.size.far(side) & reach;
        if far.is_empty() {
            return circuit;
        }
        let node = |cell| node_of(cell, span);
        let mut resistances = [f32::INFINITY; NODES];
        reach.each(|cell| resistances[node(cell)] = OWN_RESISTANCE);
        (reach & board.empty).each(|cell| resistances[node(cell)] = EMPTY_RESISTANCE);

        let mut matrix = [[0.0; BAND]; NODES];
        let mut wires = [[0.0; 3]; NODES];
        let offsets = [1, span - 1, span];
        reach.each(|cell| {
            let (from, column) = (node(cell), usize::from(cell.column()));
            let on_board = [column + 1 < span, column > 0, true];
            for way in 0..3 {
                let to = from + offsets[way];
                let wire = f32::from(on_board[way]) / (resistances[from] + resistances[to]);
                wires[from][way] = wire;
                matrix[from][offsets[way]] = -wire;
                matrix[from][0] += wire;
                matrix[to][0] += wire;
            }
        });
        far.each(|cell| matrix[node(cell)][0] += resistances[node(cell)].recip());
        source(board, side).each(|cell| {
            let feed = resistances[node(cell)].recip();
            matrix[node(cell)][0] += feed;
            circuit.volts[node(cell)] = feed;
        });
        match span {
            7 => eliminate::<7>(&mut matrix, &mut circuit.volts),
            9 => eliminate::<9>(&mut matrix, &mut circuit.volts),
            11 => eliminate::<11>(&mut matrix, &mut circuit.volts),
            _ => eliminate::<13>(&mut matrix, &mut circuit.volts),
        }

        reach.each(|cell| {
            let from = node(cell);
            for (offset, wire) in offsets.into_iter().zip(wires[from]) {
                let current = wire * (circuit.volts[from] - circuit.volts[from + offset]).abs();
                circuit.currents[from] += current;
                circuit.currents[from + offset] += current;
            }
        });
        far.each(|cell| {
            let current = circuit.volts[node(cell)] / resistances[node(cell)];
            circuit.currents[node(cell)] += current;
            circuit.conductance += current;
        });
        circuit
    }

    pub fn voltage(&self, cell: Cell) -> f32 {
        self.volts[node_of(cell, self.span)]
    }

    /// The part of the whole current that passes through `cell`.
    pub fn share(&self, cell: Cell) -> f32 {
        // Each cell's current was counted coming in and going out.
        self.currents[node_of(cell, self.span)] / (2.0 * self.conductance).max(f32::EPSILON)
    }
}

fn node_of(cell: Cell, span: usize) -> usize {
    usize::from(cell.row()) * span + usize::from(cell.column())
}

/// Gaussian elimination of a symmetric banded system, which turns `volts` from the right-hand
/// side into the solution. Rows without a diagonal are cells outside the circuit.
#[inline(never)]
fn eliminate<const SPAN: usize>(matrix: &mut [[f32; BAND]; NODES], volts: &mut [f32; NODES]) {
    for pivot in 0..SPAN * SPAN {
        if matrix[pivot][0] == 0.0 {
            continue;
        }
        let mut row = [0.0; 2 * BAND];
        row[..BAND].copy_from_slice(&matrix[pivot]);
        let (inverse, feed) = (row[0].recip(), volts[pivot]);
        let factors: [f32; BAND] = std::array::from_fn(|below| row[below] * inverse);
        let rows = &mut matrix[pivot..][..BAND];
        // Rows further down overlap the pivot's less. Fixed lengths compile to vector instructions.
        let end = |length: usize| (SPAN + 1).saturating_sub(length).max(1);
        subtract::<16>(rows, &row, &factors, 1..end(12));
        subtract::<12>(rows, &row, &factors, end(12)..end(8));
        subtract::<8>(rows, &row, &factors, end(8)..end(4));
        subtract::<4>(rows, &row, &factors, end(4)..SPAN + 1);
        for below in 1..SPAN + 1 {
            volts[pivot + below] -= factors[below] * feed;
        }
        matrix[pivot][0] = inverse;
    }
    for pivot in (0..SPAN * SPAN).rev() {
        let row = &matrix[pivot];
        let mut rest = volts[pivot];
        for after in (1..SPAN + 1).rev() {
            rest -= row[after] * volts[pivot + after];
        }
        volts[pivot] = rest * row[0];
    }
}

#[inline(always)]
fn subtract<const LENGTH: usize>(
    rows: &mut [[f32; BAND]],
    pivot_row: &[f32; 2 * BAND],
    factors: &[f32; BAND],
    which: Range<usize>,
) {
    for below in which {
        for column in 0..LENGTH {
            rows[below][column] -= factors[below] * pivot_row[below + column];
        }
    }
}
