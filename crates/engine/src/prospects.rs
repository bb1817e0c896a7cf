//! One company's routes, graded into the cases that the network knows.

use hexroutes_game::{Cell, Cells, Side};

use super::board::Board;
use super::circuit::Circuit;
use super::distances::{Counts, Distances, UNREACHABLE, voyages};

/// One company's routes, measured three ways.
pub(super) struct Prospects {
    pub solid: Distances,
    pub linked: Distances,
    pub circuit: Circuit,
    pub fleet_moves: Cells,
    /// The turns that the fleet needs to reach each cell.
    voyages: Counts,
    /// How many cells the cheapest chains can choose from at each distance from the fleet.
    stage_widths: [u8; UNREACHABLE as usize + 1],
}

/// What one cell means to one company.
pub(super) struct Stake {
    /// Its place on the chains of touching cells, and how narrow its stage is: one of 72 cases.
    pub solid: usize,
    /// Its place on the chains with bridges: one of 320.
    pub linked: usize,
    /// Its current and voltage: one of 96.
    pub flow: usize,
    /// Its current alone: one of 16.
    pub share: usize,
    /// The detour that it means for both kinds of chain: one of 16.
    pub detours: usize,
    /// How soon the fleet could be there: one of 8.
    pub voyage: usize,
}

impl Prospects {
    pub fn new(board: &Board, side: Side) -> Self {
        let solid = Distances::solid(board, side);
        let mut stage_widths = [0; _];
        (board.empty & solid.reach).each(|cell| {
            stage_widths[usize::from(solid.behind(cell))] +=
                u8::from(solid.detour(cell, true) == 0);
        });
        Self {
            linked: Distances::linked(board, side),
            circuit: Circuit::solve(board, side, solid.reach),
            fleet_moves: board.fleet_moves(side),
            voyages: voyages(board, side, solid.reach),
            solid,
            stage_widths,
        }
    }

    pub fn log_conductance(&self) -> f32 {
        (self.circuit.conductance + 0.02).ln()
    }

    pub fn is_cut_off(&self) -> bool {
        self.solid.needed == UNREACHABLE
    }

    #[inline]
    pub fn stake(&self, cell: Cell, is_empty: bool) -> Stake {
        let (solid, linked) = (&self.solid, &self.linked);
        let (detour, linked_detour) = (solid.detour(cell, is_empty), linked.detour(cell, is_empty));
        let width = self.stage_widths[usize::from(solid.behind(cell))];
        let urgency = match detour {
            _ if solid.ahead(cell) == UNREACHABLE => 8,
            0 => cap(width.saturating_sub(1), 3),
            _ => 3 + cap(detour, 4),
        };
        let distance = match solid.behind(cell) {
            UNREACHABLE => 7,
            behind => cap(behind, 6),
        };
        let ends = cap(linked.behind(cell).saturating_sub(1), 3) * 4
            + cap(linked.ahead(cell).saturating_sub(1), 3);
        let share = cap((self.circuit.share(cell).sqrt() * 17.0) as u8, 15);
        Stake {
            solid: urgency * 8 + distance,
            linked: (cap(linked.needed, 4) * 4 + cap(linked_detour, 3)) * 16 + ends,
            flow: share * 6 + cap((self.circuit.voltage(cell) * 6.0) as u8, 5),
            share,
            voyage: cap(self.voyages[cell.index()].saturating_sub(1), 7),
            detours: cap(detour, 3) * 4 + cap(linked_detour, 3),
        }
    }
}

#[inline]
pub(super) fn cap(count: u8, most: u8) -> usize {
    usize::from(count.min(most))
}
