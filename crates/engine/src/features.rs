//! What the network is told about a position, always from the mover's side of the table.
//!
//! Each fact is one of a fixed number of cases, and each case has its own row of weights.

use hexroutes_game::{Cell, Cells, Phase, Position, Side};

use super::board::Board;
use super::prospects::{Prospects, cap};

const PHASES: usize = 5;

/// The number of cases of each fact about a cell, in the order of [`Survey::cell_facts`].
#[rustfmt::skip]
const CELL_CASES: [usize; 19] = [
    729, 81, 81, 81, 81, 81, 81, // the pieces around it
    81, PHASES * 16,             // where it lies, and who may sail there
    72, 72, 320, 320, 96, 96,    // each company's chains and current
    256, 256, 128, 256,          // the two companies compared
];
/// The same for the whole board, in the order of [`Survey::board_facts`].
const BOARD_CASES: [usize; 8] = [PHASES * 2, 4, 32, 144, 128, 16, 16, 4 * 17];

pub(super) const CELL_ROWS: usize = total(&CELL_CASES);
pub(super) const BOARD_ROWS: usize = total(&BOARD_CASES);

const fn total(cases: &[usize]) -> usize {
    match cases {
        [] => 0,
        [first, rest @ ..] => *first + total(rest),
    }
}

/// The network's input. It is reused from one position to the next to save allocating.
#[derive(Clone, Debug, Default)]
pub struct Features {
    /// Rows of weights for each cell: first the mover's targets in order, then other empty cells.
    pub cells: Vec<[u16; CELL_CASES.len()]>,
    pub targets: usize,
    /// Rows of weights for the whole board.
    pub board: [u16; BOARD_CASES.len()],
    /// The logarithm of the mover's conductance over the rival's.
    pub lead: f32,
}

impl Features {
    /// The first of 16 by 16 rows for a cell's grade of the mover's current and of the rival's.
    pub const CURRENT_ROWS: usize = total(CELL_CASES.split_at(15).0);

    /// Describes a position in which a player has a choice to make.
    pub fn describe(&mut self, position: &Position) {
        self.describe_board(&position.into());
    }

    pub(crate) fn describe_board(&mut self, board: &Board) {
        let survey = Survey::new(board);
        let targets = board.targets();
        self.cells.clear();
        for cells in [targets, board.empty - targets] {
            cells.each(|cell| self.cells.push(rows(survey.cell_facts(cell), CELL_CASES)));
        }
        self.targets = targets.len();
        self.board = rows(survey.board_facts(), BOARD_CASES);
        self.lead = survey.own.log_conductance() - survey.rival.log_conductance();
    }
}

#[inline]
fn rows<const N: usize>(facts: [usize; N], cases: [usize; N]) -> [u16; N] {
    let mut rows = [0; N];
    let mut first_row = 0;
    for fact in 0..N {
        debug_assert!(facts[fact] < cases[fact]);
        rows[fact] = (first_row + facts[fact]) as u16;
        first_row += cases[fact];
    }
    rows
}

/// The board with a margin of two cells, turned so that the mover sails along its rows.
const GRID: usize = 17;
const OWN: u8 = 1;
const RIVAL: u8 = 2;

struct Survey<'a> {
    board: &'a Board,
    own: Prospects,
    rival: Prospects,
    owners: [u8; GRID * GRID],
    spots: Cells,
    phase: usize,
}

impl<'a> Survey<'a> {
    fn new(board: &'a Board) -> Self {
        let mover = board.mover;
        let span = usize::from(board.size.span());
        let mut owners = [RIVAL; GRID * GRID];
        for row in owners.chunks_exact_mut(GRID).skip(2).take(span) {
            row.fill(OWN);
            row[2..2 + span].fill(0);
        }
        for (side, owner) in [(mover, OWN), (mover.rival(), RIVAL)] {
            board.pieces(side).each(|cell| {
                let (along, across) = turned(cell, mover);
                owners[(across + 2) * GRID + along + 2] = owner;
            });
        }
        Self {
            board,
            own: Prospects::new(board, mover),
            rival: Prospects::new(board, mover.rival()),
            owners,
            spots: board.unused_spots,
            phase: match board.phase {
                Phase::Blockade => 1,
                Phase::ExtraFleet => 2,
                Phase::ExtraBlockade => 3,
                Phase::Sink => 4,
                _ => 0,
            },
        }
    }

    #[inline]
    fn cell_facts(&self, cell: Cell) -> [usize; CELL_CASES.len()] {
        const ROW: isize = GRID as isize;
        const AROUND: [isize; 7] = [1 - ROW, 1, ROW, ROW - 1, -1, -ROW, 1 - ROW];
        let (along, across) = turned(cell, self.board.mover);
        let window = &self.owners[across * GRID + along..][..4 * GRID + 5];
        let owner = |offset: isize| usize::from(window[(2 * ROW + 2 + offset) as usize]);
        let ring = (0..6).fold(0, |ring, way| ring * 3 + owner(AROUND[way]));
        // Two neighbours, the cell that they bridge to, and the cell behind the first.
        let wedge = |way: usize| {
            let (left, right) = (AROUND[way], AROUND[way + 1]);
            owner(left) * 27 + owner(right) * 9 + owner(left + right) * 3 + owner(2 * left)
        };
        let span = usize::from(self.board.size.span());
        let zone = |line: usize| match span - 1 - line {
            to_far @ 0..5 => to_far,
            _ => 8 - line.min(3),
        };
        let is_empty = self.board.empty.contains(cell);
        let role = usize::from(is_empty) * 8
            + usize::from(self.own.fleet_moves.contains(cell)) * 4
            + usize::from(self.rival.fleet_moves.contains(cell)) * 2
            + usize::from(self.spots.contains(cell));
        let (own, rival) = (
            self.own.stake(cell, is_empty),
            self.rival.stake(cell, is_empty),
        );
        [
            ring,
            wedge(0),
            wedge(1),
            wedge(2),
            wedge(3),
            wedge(4),
            wedge(5),
            zone(along) * 9 + zone(across),
            self.phase * 16 + role,
            own.solid,
            rival.solid,
            own.linked,
            rival.linked,
            own.flow,
            rival.flow,
            own.share * 16 + rival.share,
            own.detours * 16 + rival.detours,
            usize::from(self.spots.contains(cell)) * 64 + own.voyage * 8 + rival.voyage,
            (own.voyage.min(3) * 4 + rival.voyage.min(3)) * 16
                + own.share / 4 * 4
                + rival.share / 4,
        ]
    }

    fn board_facts(&self) -> [usize; BOARD_CASES.len()] {
        let (board, own, rival) = (self.board, &self.own, &self.rival);
        let fleet_due = usize::from(board.phase == Phase::Fleet);
        let strength = |side: &Prospects| cap((side.circuit.conductance.sqrt() * 8.0) as u8, 15);
        // Once both fleets are cut off, the one with more water outlasts the other.
        let water = |prospects: &Prospects, side| {
            let reach = prospects.solid.reach;
            (reach & board.blockades[side]).len() as isize * 2
                + (reach & board.empty).len() as isize
        };
        let spare = water(own, board.mover) - water(rival, board.mover.rival());
        let cut_off = usize::from(own.is_cut_off()) * 2 + usize::from(rival.is_cut_off());
        [
            self.phase * 2 + usize::from(board.landed_on_spot),
            board.size as usize,
            usize::from(board.deck),
            cap(own.solid.needed, 11) * 12 + cap(rival.solid.needed, 11),
            fleet_due * 64 + cap(own.linked.needed, 7) * 8 + cap(rival.linked.needed, 7),
            strength(own),
            strength(rival),
            cut_off * 17 + ((spare / 3).clamp(-8, 8) + 8) as usize,
        ]
    }
}

/// How far a cell lies along the way that `side` sails, and across it.
#[inline]
fn turned(cell: Cell, side: Side) -> (usize, usize) {
    let (column, row) = (usize::from(cell.column()), usize::from(cell.row()));
    match side {
        Side::Blueberry => (column, row),
        Side::Redington => (row, column),
    }
}
