//! The sea as an electrical circuit from a fleet to its far side.
//!
//! Unlike a shortest path, the current counts every route at once, and it crowds into the cells
//! that are hardest to do without.

use hexroutes_game::{Cells, Side};

use super::board::Board;
use super::distances::source;
use super::plane::{AROUND, CELLS, Padded, Plane, STRIDE, flags, plane};

const EMPTY_RESISTANCE: f32 = 1.0;
const OWN_RESISTANCE: f32 = 0.05;
/// A row of the banded matrix holds column `c` in lane `c % BAND`, so that rows line up.
const BAND: usize = 14;
/// The lane for the right-hand side.
const SUM: usize = LANES - 1;
const LANES: usize = 16;
const NODES: usize = 13 * 13 + BAND;
/// The neighbours that come later in a plane: east, south-east and south-west.
const FORWARD: [(i8, i8); 3] = [AROUND[1], AROUND[2], AROUND[3]];

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([f32; LANES]);

/// The solved circuit of one company, with its fleet at one volt and its far side at none.
pub(super) struct Circuit {
    pub volts: Plane<f32>,
    /// The part of the whole current that passes through each cell.
    pub shares: Plane<f32>,
    /// The whole current. Zero for a company that is cut off.
    pub conductance: f32,
}

impl Circuit {
    /// `reach` holds the cells that the fleet could sail to.
    #[inline(always)]
    pub fn solve(board: &Board, side: Side, reach: Cells) -> Self {
        let far = board.size.far(side) & reach;
        if far.is_empty() {
            return Self {
                volts: [0.0; _],
                shares: [0.0; _],
                conductance: 0.0,
            };
        }
        let (inside, empty) = (flags(reach), flags(board.empty));
        let resistances = plane(|at| match empty[at] {
            0 => OWN_RESISTANCE,
            _ => EMPTY_RESISTANCE,
        });
        let contacts = |cells: Plane| plane(|at| f32::from(cells[at]) / resistances[at]);
        let (feeds, drains) = (contacts(flags(source(board, side))), contacts(flags(far)));

        let (near_inside, near_resistances) = (Padded::new(&inside), Padded::new(&resistances));
        let mut wires = [[0.0; _]; 3];
        let mut diagonal = plane(|at| feeds[at] + drains[at]);
        for (wires, offset) in wires.iter_mut().zip(FORWARD) {
            let (joins, beyond) = (
                near_inside.shifted(offset),
                near_resistances.shifted(offset),
            );
            *wires = plane(|at| f32::from(inside[at] & joins[at]) / (resistances[at] + beyond[at]));
            add_at_both_ends(&mut diagonal, wires, offset);
        }
        let volts = match board.size.span() {
            7 => eliminate::<7>(&diagonal, &wires, &feeds),
            9 => eliminate::<9>(&diagonal, &wires, &feeds),
            11 => eliminate::<11>(&diagonal, &wires, &feeds),
            _ => eliminate::<13>(&diagonal, &wires, &feeds),
        };

        let mut currents = plane(|at| drains[at] * volts[at]);
        let mut conductance = 0.0;
        far.each(|cell| conductance += currents[cell.index()]);
        let near_volts = Padded::new(&volts);
        for (wires, offset) in wires.iter().zip(FORWARD) {
            let beyond = near_volts.shifted(offset);
            let flows = plane(|at| wires[at] * (volts[at] - beyond[at]).abs());
            add_at_both_ends(&mut currents, &flows, offset);
        }
        // Each cell's current was counted coming in and going out.
        let scale = (2.0 * conductance).max(f32::EPSILON).recip();
        Self {
            volts,
            shares: plane(|at| currents[at] * scale),
            conductance,
        }
    }
}

/// Adds the value of each wire to the cell that it leaves, and to the one that it leads to.
#[inline(always)]
fn add_at_both_ends(sums: &mut Plane<f32>, wires: &Plane<f32>, (columns, rows): (i8, i8)) {
    let padded = Padded::new(wires);
    let arriving = padded.shifted((-columns, -rows));
    for at in 0..CELLS {
        sums[at] += wires[at] + arriving[at];
    }
}

/// The voltages, by Gaussian elimination of the symmetric banded system. Rows without a diagonal are
/// cells outside the circuit.
#[inline(always)]
fn eliminate<const SPAN: usize>(
    diagonal: &Plane<f32>,
    wires: &[Plane<f32>; 3],
    feeds: &Plane<f32>,
) -> Plane<f32> {
    let mut matrix = [Row([0.0; _]); NODES];
    for row in 0..SPAN {
        for column in 0..SPAN {
            let (node, at) = (row * SPAN + column, row * STRIDE + column);
            let (entries, lanes) = (&mut matrix[node].0, &LANES_FROM[node]);
            entries[usize::from(lanes[0]) % LANES] = diagonal[at];
            for (wires, step) in wires.iter().zip([1, SPAN, SPAN - 1]) {
                entries[usize::from(lanes[step]) % LANES] = -wires[at];
            }
            entries[SUM] = feeds[at];
        }
    }
    for pivot in 0..SPAN * SPAN {
        let (rows, lanes) = (&mut matrix[pivot..][..BAND], &LANES_FROM[pivot]);
        let first = usize::from(lanes[0]) % LANES;
        let row = rows[0].0;
        if row[first] == 0.0 {
            continue;
        }
        let (inverse, mut upper) = (row[first].recip(), row);
        for entry in &mut upper {
            *entry *= inverse;
        }
        rows[0].0 = upper;
        for below in 1..SPAN + 1 {
            // Only the upper triangle is kept, so each row takes one column fewer.
            let keep = &ALL_BUT[first + below - 1].0;
            let factor = row[usize::from(lanes[below]) % LANES];
            for lane in 0..LANES {
                upper[lane] = f32::from_bits(upper[lane].to_bits() & keep[lane].to_bits());
                rows[below].0[lane] -= factor * upper[lane];
            }
        }
    }
    let mut solved = [0.0; NODES];
    for node in (0..SPAN * SPAN).rev() {
        let (row, lanes) = (&matrix[node].0, &LANES_FROM[node]);
        if row[SUM] == 0.0 && row[usize::from(lanes[0]) % LANES] == 0.0 {
            continue;
        }
        let mut rest = row[SUM];
        for after in (1..SPAN + 1).rev() {
            rest -= row[usize::from(lanes[after]) % LANES] * solved[node + after];
        }
        solved[node] = rest;
    }
    let mut volts = [0.0; _];
    for row in 0..SPAN {
        volts[row * STRIDE..][..SPAN].copy_from_slice(&solved[row * SPAN..][..SPAN]);
    }
    volts
}

/// For each node, its own lane and those of the nodes after it.
static LANES_FROM: [[u8; LANES]; NODES] = {
    let mut lanes = [[0; _]; _];
    let mut index = 0;
    while index < NODES * LANES {
        lanes[index / LANES][index % LANES] = ((index / LANES + index % LANES) % BAND) as u8;
        index += 1;
    }
    lanes
};

/// Masks that clear one column's lane each.
static ALL_BUT: [Row; 2 * LANES] = {
    let mut masks = [Row([f32::from_bits(u32::MAX); _]); _];
    let mut column = 0;
    while column < masks.len() {
        masks[column].0[column % BAND] = 0.0;
        column += 1;
    }
    masks
};
