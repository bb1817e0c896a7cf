//! What the network is told about a position, always from the mover's side of the table.
//!
//! Each fact is one of a fixed number of cases, and each case has its own row of weights.

use hexroutes_game::{Card, Cell, Cells, Direction, Phase, Position, Side};

use super::board::Board;
use super::plane::{AROUND, COLUMNS, Padded, Plane, ROWS, fill, flags, plane, vectorised};
use super::prospects::{Prospects, prospects};

const PHASES: usize = 5;
/// The cases of [`offset`].
const OFFSETS: usize = 11 * 11;

/// The number of cases of each fact about a cell, in the order of [`Survey::cell_facts`].
#[rustfmt::skip]
const CELL_CASES: [usize; 26] = [
    729, 81, 81, 81, 81, 81, 81, // the pieces around it
    81, PHASES * 16,             // where it lies, and who may sail there
    72, 72, 320, 320, 96, 96,    // each company's chains and current
    256, 256, 128, 256,          // the two companies compared
    256, 256,                    // the same for its neighbours
    OFFSETS + 1, OFFSETS + 1,    // where it lies from each fleet's head
    108, 108,                    // the first piece in each direction
    96,                          // the cards, if a chance spot is near
];
/// The same for the whole board, in the order of [`Survey::board_facts`].
#[rustfmt::skip]
const BOARD_CASES: [usize; 14] = [
    PHASES * 2, 4, 32,            // the phase, the size and the cards
    144, 128, 16, 16, 4 * 17, 144, // chains, currents and room to sail
    82, 82, OFFSETS + 1,          // where the fleets' heads are
    40, 40,                       // what each company may hope from the cards
];

pub(super) const CELL_ROWS: usize = total(&CELL_CASES);
pub(super) const BOARD_ROWS: usize = total(&BOARD_CASES);

const fn total(cases: &[usize]) -> usize {
    match cases {
        [] => 0,
        [first, rest @ ..] => *first + total(rest),
    }
}

type CellFacts = [Plane<u16>; CELL_CASES.len()];

/// The network's input. It is reused from one position to the next to save allocating.
#[derive(Clone, Debug)]
pub struct Features {
    /// The cells that are rated: first the mover's targets in order, then other empty cells.
    pub cells: Vec<Cell>,
    pub targets: usize,
    /// For each fact, every cell's row of weights.
    cell_rows: CellFacts,
    /// Rows of weights for the whole board.
    pub board: [u16; BOARD_CASES.len()],
    /// The logarithm of the mover's conductance over the rival's.
    pub lead: f32,
}

impl Default for Features {
    fn default() -> Self {
        Self {
            cells: Vec::new(),
            targets: 0,
            cell_rows: [[0; _]; _],
            board: [0; _],
            lead: 0.0,
        }
    }
}

impl Features {
    /// The first of 16 by 16 rows for a cell's grade of the mover's current and of the rival's.
    pub const CURRENT_ROWS: usize = total(CELL_CASES.split_at(15).0);

    /// Describes a position in which a player has a choice to make.
    pub fn describe(&mut self, position: &Position) {
        self.describe_board(&position.into());
    }

    pub(crate) fn describe_board(&mut self, board: &Board) {
        let survey = Survey {
            board,
            own: &prospects(board, board.mover),
            rival: &prospects(board, board.mover.rival()),
        };
        let targets = board.targets();
        self.cells.clear();
        for cells in [targets, board.empty - targets] {
            cells.each(|cell| self.cells.push(cell));
        }
        self.targets = targets.len();
        describe_cells(&survey, &mut self.cell_rows);
        let (facts, first_rows) = (survey.board_facts(), const { first_rows(BOARD_CASES) });
        self.board = std::array::from_fn(|fact| first_rows[fact] + facts[fact] as u16);
        self.lead = survey.own.log_conductance() - survey.rival.log_conductance();
    }

    /// The rows of weights that a cell sums.
    #[inline(always)]
    pub fn rows_of(&self, cell: Cell) -> impl Iterator<Item = usize> {
        (self.cell_rows.iter()).map(move |rows| usize::from(rows[cell.index()]))
    }
}

const fn first_rows<const N: usize>(cases: [usize; N]) -> [u16; N] {
    let mut rows = [0; N];
    let mut fact = 1;
    while fact < N {
        rows[fact] = rows[fact - 1] + cases[fact - 1] as u16;
        fact += 1;
    }
    rows
}

vectorised! {
    fn describe_cells(survey: &Survey, rows: &mut CellFacts) {
        survey.cell_facts(&mut FactWriter { rows, fact: 0 });
    }
}

/// Turns the facts, given in order, into rows of weights.
struct FactWriter<'a> {
    rows: &'a mut CellFacts,
    fact: usize,
}

impl FactWriter<'_> {
    #[inline(always)]
    fn write<T: Into<u16>>(&mut self, case: impl Fn(usize) -> T) {
        let first_row = const { first_rows(CELL_CASES) }[self.fact];
        fill(&mut self.rows[self.fact], |at| first_row + case(at).into());
        self.fact += 1;
    }
}

const OWN: u8 = 1;
const RIVAL: u8 = 2;

struct Survey<'a> {
    board: &'a Board,
    own: &'a Prospects,
    rival: &'a Prospects,
}

impl Survey<'_> {
    #[inline(always)]
    fn cell_facts(&self, out: &mut FactWriter) {
        let (board, own, rival) = (self.board, self.own, self.rival);
        self.patterns(out);
        let (along, across) = self.turned((&COLUMNS, &ROWS));
        out.write(|at| self.zone(along[at], across[at]));
        let (phase, empty, spots) = (self.phase(), flags(board.empty), flags(board.unused_spots));
        out.write(|at| {
            phase * 16
                + empty[at] * 8
                + own.fleet_moves[at] * 4
                + rival.fleet_moves[at] * 2
                + spots[at]
        });

        for side in [own, rival] {
            out.write(|at| side.solid_places[at]);
        }
        for side in [own, rival] {
            let needed = u16::from(side.linked.needed.min(4));
            out.write(|at| needed * 64 + u16::from(side.linked_places[at]));
        }
        for side in [own, rival] {
            out.write(|at| side.flows[at]);
        }

        out.write(|at| own.shares[at] * 16 + rival.shares[at]);
        out.write(|at| own.detours[at] * 16 + rival.detours[at]);
        out.write(|at| spots[at] * 64 + own.voyages[at] * 8 + rival.voyages[at]);
        let coarse_shares = plane(|at| own.shares[at] / 4 * 4 + rival.shares[at] / 4);
        out.write(|at| {
            (own.voyages[at].min(3) * 4 + rival.voyages[at].min(3)) * 16 + coarse_shares[at]
        });

        let own_near = over_neighbours(&plane(|at| own.shares[at] * empty[at]), u8::max);
        let rival_near = over_neighbours(&plane(|at| rival.shares[at] * empty[at]), u8::max);
        out.write(|at| own_near[at] * 16 + rival_near[at]);
        let own_near = over_neighbours(&own.fleet_moves, u8::wrapping_add);
        let rival_near = over_neighbours(&rival.fleet_moves, u8::wrapping_add);
        out.write(|at| (own_near[at].min(3) * 4 + rival_near[at].min(3)) * 16 + coarse_shares[at]);

        for side in [own, rival] {
            match side.head.map(|head| self.place(head)) {
                Some(head) => out.write(|at| offset(head, (along[at], across[at]))),
                None => out.write(|_| OFFSETS as u8),
            }
        }
        self.lines_of_sight(out);
        let near_spots = flags(board.unused_spots.neighbours_in(board.empty));
        out.write(|at| (spots[at] * 2).max(near_spots[at]) * 32 + board.deck);
    }

    /// Whose piece comes first in each direction, which decides how a chase along it ends.
    #[inline(always)]
    fn lines_of_sight(&self, out: &mut FactWriter) {
        use Direction::{East, NorthEast, NorthWest, SouthEast, SouthWest, West};
        let (board, mover) = (self.board, self.board.mover);
        let halves = match mover {
            Side::Blueberry => [[SouthWest, West, NorthWest], [NorthEast, East, SouthEast]],
            Side::Redington => [[NorthEast, NorthWest, West], [SouthWest, SouthEast, East]],
        };
        for half in halves {
            let mut cases = plane(|at| self.own.fleet_moves[at] * 2 + self.rival.fleet_moves[at]);
            for way in half {
                let own = flags(shadow(board.pieces(mover), way, board.empty));
                let rival = flags(shadow(board.pieces(mover.rival()), way, board.empty));
                cases = plane(|at| cases[at] * 3 + own[at] * OWN + rival[at] * RIVAL);
            }
            out.write(|at| cases[at]);
        }
    }

    /// The ring of neighbours, and then six wedges: two neighbours, the cell that they bridge to,
    /// and the cell behind the first.
    #[inline(always)]
    fn patterns(&self, out: &mut FactWriter) {
        let mover = self.board.mover;
        let (own, rival) = (
            flags(self.board.pieces(mover)),
            flags(self.board.pieces(mover.rival())),
        );
        let owners = Padded::new(&plane(|at| own[at] * OWN + rival[at] * RIVAL));
        let mut near = [[0; _]; 6];
        for (near, offset) in near.iter_mut().zip(AROUND) {
            *near = self.owners_at(&owners, offset);
        }
        let three = |first: usize, at: usize| {
            u16::from(near[first][at] * 9 + near[first + 1][at] * 3 + near[first + 2][at])
        };
        out.write(|at| three(0, at) * 27 + three(3, at));
        for way in 0..6 {
            let next = (way + 1) % 6;
            let (left, right) = (AROUND[way], AROUND[next]);
            let bridged = self.owners_at(&owners, (left.0 + right.0, left.1 + right.1));
            let behind = self.owners_at(&owners, (2 * left.0, 2 * left.1));
            out.write(|at| near[way][at] * 27 + near[next][at] * 9 + bridged[at] * 3 + behind[at]);
        }
    }

    /// Who holds the cell that lies so far along and across from each. A shore counts as its owner's.
    #[inline(always)]
    fn owners_at(&self, owners: &Padded<u8>, offset: (i8, i8)) -> Plane {
        let (along, across) = self.turned((&COLUMNS, &ROWS));
        let (owners, span) = (owners.shifted(self.turned(offset)), self.board.size.span());
        plane(|at| {
            let owner = owners[at];
            let owner = if along[at].wrapping_add_signed(offset.0) < span {
                owner
            } else {
                OWN
            };
            if across[at].wrapping_add_signed(offset.1) < span {
                owner
            } else {
                RIVAL
            }
        })
    }

    /// From columns and rows to along the mover's way and across it, or back.
    #[inline(always)]
    fn turned<T>(&self, (first, second): (T, T)) -> (T, T) {
        match self.board.mover {
            Side::Blueberry => (first, second),
            Side::Redington => (second, first),
        }
    }

    /// How far a cell lies along the mover's way, and across it.
    fn place(&self, cell: Cell) -> (u8, u8) {
        self.turned((cell.column(), cell.row()))
    }

    /// One of 9 by 9 parts of the board, which are finest near its sides.
    #[inline(always)]
    fn zone(&self, along: u8, across: u8) -> u8 {
        let last = self.board.size.span() - 1;
        let band = |line: u8| match last.wrapping_sub(line) {
            to_far @ 0..5 => to_far,
            _ => 8 - line.min(3),
        };
        band(along) * 9 + band(across)
    }

    /// How many spots a company can reach, and whether Privateers would then reopen its way.
    fn hopes(&self, prospects: &Prospects, side: Side) -> usize {
        let (board, reach) = (self.board, prospects.solid.reach);
        let spots = (reach & board.unused_spots).len().min(4);
        let (far, water) = (board.size.far(side), board.water(side));
        let walls = reach.neighbours_in(board.blockades[side.rival()]);
        let way = if !prospects.is_cut_off() {
            0
        } else if walls.intersects(far | (far & water).flood(water).neighbours_in(walls)) {
            1
        } else {
            2 + usize::from(walls.is_empty())
        };
        spots * 8 + way * 2 + usize::from(board.has_card(Card::Privateers))
    }

    fn phase(&self) -> u8 {
        match self.board.phase {
            Phase::Blockade => 1,
            Phase::ExtraFleet => 2,
            Phase::ExtraBlockade => 3,
            Phase::Sink => 4,
            _ => 0,
        }
    }

    fn board_facts(&self) -> [usize; BOARD_CASES.len()] {
        let (board, own, rival) = (self.board, self.own, self.rival);
        let fleet_due = usize::from(board.phase == Phase::Fleet);
        let strength = |side: &Prospects| cap((side.conductance.sqrt() * 8.0) as u8, 15);
        // Once both fleets are cut off, the one with more water outlasts the other.
        let water = |prospects: &Prospects, side| {
            let reach = prospects.solid.reach;
            (reach & board.blockades[side]).len() as isize * 2
                + (reach & board.empty).len() as isize
        };
        let spare = water(own, board.mover) - water(rival, board.mover.rival());
        let mobility = |side| board.fleet_moves(side).len().min(11);
        let cut_off = usize::from(own.is_cut_off()) * 2 + usize::from(rival.is_cut_off());
        let [own_head, rival_head] = [own, rival].map(|side| side.head.map(|at| self.place(at)));
        let zone =
            |head: Option<_>| head.map_or(81, |(along, across)| self.zone(along, across).into());
        [
            usize::from(self.phase()) * 2 + usize::from(board.landed_on_spot),
            board.size as usize,
            usize::from(board.deck),
            cap(own.solid.needed, 11) * 12 + cap(rival.solid.needed, 11),
            fleet_due * 64 + cap(own.linked.needed, 7) * 8 + cap(rival.linked.needed, 7),
            strength(own),
            strength(rival),
            cut_off * 17 + ((spare / 3).clamp(-8, 8) + 8) as usize,
            mobility(board.mover) * 12 + mobility(board.mover.rival()),
            zone(own_head),
            zone(rival_head),
            (own_head.zip(rival_head)).map_or(OFFSETS, |(from, to)| offset(from, to).into()),
            self.hopes(own, board.mover),
            self.hopes(rival, board.mover.rival()),
        ]
    }
}

/// Where one place lies from another, up to five lines each way.
#[inline(always)]
fn offset(from: (u8, u8), to: (u8, u8)) -> u8 {
    let lines = |from: u8, to: u8| (to + 5).saturating_sub(from).min(10);
    lines(from.0, to.0) * 11 + lines(from.1, to.1)
}

/// The cells of `empty` that lie in an unbroken line from one of `pieces`, in one direction.
#[inline(always)]
fn shadow(pieces: Cells, way: Direction, empty: Cells) -> Cells {
    let (mut shadow, mut wave) = (Cells::EMPTY, pieces);
    while !wave.is_empty() {
        wave = wave.shifted(way) & empty;
        shadow |= wave;
    }
    shadow
}

/// Combines the values of each cell's six neighbours.
#[inline(always)]
fn over_neighbours(values: &Plane, combine: impl Fn(u8, u8) -> u8) -> Plane {
    let padded = Padded::new(values);
    let mut combined = [0; _];
    for offset in AROUND {
        for (slot, &value) in combined.iter_mut().zip(padded.shifted(offset)) {
            *slot = combine(*slot, value);
        }
    }
    combined
}

fn cap(count: u8, most: u8) -> usize {
    usize::from(count.min(most))
}
