//! One company's routes, graded into the cases that the network knows.

use hexroutes_game::{Cell, Side};

use super::board::Board;
use super::circuit::Circuit;
use super::distances::{Distances, UNREACHABLE, voyages};
use super::plane::{Plane, ROUNDER, flags, plane, vectorised};

/// One company's routes, and what each cell means to them.
pub(super) struct Prospects {
    pub solid: Distances,
    pub linked: Distances,
    pub conductance: f32,
    /// Of the cells where its fleet may sail next, the one with the most current.
    pub head: Option<Cell>,
    /// 1 where its fleet may sail next.
    pub fleet_moves: Plane,
    /// The place on the chains of touching cells, and how narrow that stage is: one of 72 cases.
    pub solid_places: Plane,
    /// The place on the chains with bridges: one of 64.
    pub linked_places: Plane,
    /// The current and the voltage: one of 96.
    pub flows: Plane,
    /// The current alone: one of 16.
    pub shares: Plane,
    /// The detour for both kinds of chain: one of 16.
    pub detours: Plane,
    /// How soon the fleet could be there: one of 8.
    pub voyages: Plane,
}

impl Prospects {
    pub fn log_conductance(&self) -> f32 {
        (self.conductance + 0.02).ln()
    }

    pub fn is_cut_off(&self) -> bool {
        self.solid.needed == UNREACHABLE
    }
}

vectorised! {
    pub(super) fn prospects(board: &Board, side: Side) -> Prospects {
        grade(board, side)
    }
}

#[inline(always)]
fn grade(board: &Board, side: Side) -> Prospects {
    let (solid, linked) = (
        Distances::solid(board, side),
        Distances::linked(board, side),
    );
    let circuit = Circuit::solve(board, side, solid.reach);
    let turns = voyages(board, side, solid.reach);
    let empty = flags(board.empty);
    let (detours, linked_detours) = (solid.detours(&empty), linked.detours(&empty));

    let widths = stage_widths(&solid, &detours, &empty);
    let solid_places = plane(|at| {
        let urgency = match detours[at] {
            _ if solid.ahead[at] == UNREACHABLE => 8,
            0 => widths[at].saturating_sub(1).min(3),
            detour => 3 + detour.min(4),
        };
        let distance = match solid.behind[at] {
            UNREACHABLE => 7,
            behind => behind.min(6),
        };
        urgency * 8 + distance
    });
    let near = |count: u8| count.saturating_sub(1).min(3);
    let shares = plane(|at| whole(circuit.shares[at].sqrt() * 17.0).min(15));
    let fleet_moves = board.fleet_moves(side);
    let share = |cell: &Cell| circuit.shares[cell.index()].to_bits();
    Prospects {
        conductance: circuit.conductance,
        head: (fleet_moves.into_iter().max_by_key(share)).filter(|_| solid.needed != UNREACHABLE),
        fleet_moves: flags(fleet_moves),
        solid_places,
        linked_places: plane(|at| {
            linked_detours[at].min(3) * 16 + near(linked.behind[at]) * 4 + near(linked.ahead[at])
        }),
        flows: plane(|at| shares[at] * 6 + whole(circuit.volts[at] * 6.0).min(5)),
        detours: plane(|at| detours[at].min(3) * 4 + linked_detours[at].min(3)),
        voyages: plane(|at| turns[at].saturating_sub(1).min(7)),
        shares,
        solid,
        linked,
    }
}

/// For each cell, how many the cheapest chains can choose from at its distance from the fleet.
#[inline(always)]
fn stage_widths(solid: &Distances, detours: &Plane, empty: &Plane) -> Plane {
    let mut widths = [0; _];
    if solid.needed == UNREACHABLE {
        return widths;
    }
    let stages = plane(|at| match (detours[at], empty[at]) {
        (0, 1) => solid.behind[at],
        _ => UNREACHABLE,
    });
    for stage in 1..solid.needed + 1 {
        let width: u8 = stages.iter().map(|&at| u8::from(at == stage)).sum();
        for (slot, behind) in widths.iter_mut().zip(solid.behind) {
            *slot = if behind == stage { width } else { *slot };
        }
    }
    widths
}

/// The whole part of a value below 255.
#[inline(always)]
fn whole(value: f32) -> u8 {
    (value.abs() - 0.5 + ROUNDER).to_bits() as u8
}
