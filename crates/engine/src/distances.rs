//! How many new pieces a company needs to join its fleet to its far side, through each cell.

use hexroutes_game::{Cells, Direction, Side};

use super::board::Board;
use super::plane::{Plane, plane};

pub(super) const UNREACHABLE: u8 = 60;

/// Counts of empty cells on the cheapest chains. The company's own pieces cost nothing.
pub(super) struct Distances {
    /// From the fleet to each cell.
    pub behind: Plane,
    /// From each cell to the far side.
    pub ahead: Plane,
    /// The cost of the cheapest whole chain.
    pub needed: u8,
    /// The cells that some chain from the fleet arrives at.
    pub reach: Cells,
}

impl Distances {
    /// Over chains of touching cells.
    #[inline(always)]
    pub fn solid(board: &Board, side: Side) -> Self {
        let far = board.size.far(side);
        Self::measure(board, side, far, Cells::neighbours_in)
    }

    /// Over chains that may also use bridges and edge templates, as Hex players count.
    #[inline(always)]
    pub fn linked(board: &Board, side: Side) -> Self {
        // A rival whose fleet touches a bridge can fill both of its cells in one turn.
        let calm = board.empty - board.fleet_moves(side.rival());
        let spread = |cells: Cells, within| {
            cells.neighbours_in(within) | (across_bridges(cells, calm) & within)
        };
        Self::measure(board, side, anchorage(board, side, calm), spread)
    }

    #[inline(always)]
    fn measure(
        board: &Board,
        side: Side,
        goal: Cells,
        spread: impl Fn(Cells, Cells) -> Cells,
    ) -> Self {
        let (source, empty) = (source(board, side), board.empty);
        let own = board.pieces(side);
        let (behind, reach) = count_from(source, own, empty, &spread);
        let (ahead, _) = count_from(goal, own & reach, empty & reach, &spread);
        let mut needed = UNREACHABLE;
        source.each(|cell| needed = needed.min(ahead[cell.index()]));
        Self {
            behind,
            ahead,
            needed,
            reach,
        }
    }

    /// How much dearer than the cheapest chain the cheapest one through each cell is.
    #[inline(always)]
    pub fn detours(&self, empty: &Plane) -> Plane {
        plane(|at| (self.behind[at] + self.ahead[at]).saturating_sub(empty[at] + self.needed))
    }
}

/// The fleet, or the cells where it may start.
pub(super) fn source(board: &Board, side: Side) -> Cells {
    match board.fleets[side] {
        Cells::EMPTY => board.fleet_moves(side),
        fleet => fleet,
    }
}

/// The fleet pieces that it takes to reach each cell of `water`, where blockades save none.
#[inline(always)]
pub(super) fn voyages(board: &Board, side: Side, water: Cells) -> Plane {
    let fleet = board.fleets[side];
    count_from(
        source(board, side),
        fleet,
        water - fleet,
        Cells::neighbours_in,
    )
    .0
}

/// A breadth-first search in which `own` cells are free. Also returns the cells it reached.
#[inline(always)]
fn count_from(
    seeds: Cells,
    own: Cells,
    empty: Cells,
    spread: impl Fn(Cells, Cells) -> Cells,
) -> (Plane, Cells) {
    let mut counts = [UNREACHABLE; _];
    let water = own | empty;
    let mut unseen = water - seeds;
    let (mut wave, mut dearer) = (seeds & own, seeds & empty);
    for cost in 0..UNREACHABLE {
        let mut at_cost = Cells::EMPTY;
        while !wave.is_empty() {
            at_cost |= wave;
            let near = spread(wave, unseen);
            unseen -= near;
            dearer |= near & empty;
            wave = near & own;
        }
        at_cost.each(|cell| counts[cell.index()] = cost);
        if dearer.is_empty() {
            break;
        }
        wave = std::mem::take(&mut dearer);
    }
    (counts, water - unseen)
}

/// The cells that share two `calm` neighbours with one of `cells`.
#[inline(always)]
fn across_bridges(cells: Cells, calm: Cells) -> Cells {
    use Direction::{East, NorthEast, NorthWest, SouthEast, SouthWest, West};
    let bend = |first, second| (cells.shifted(first) & calm).shifted(second);
    let bridge = |left, right| bend(left, right) & bend(right, left);
    bridge(NorthEast, East)
        | bridge(East, SouthEast)
        | bridge(SouthEast, SouthWest)
        | bridge(SouthWest, West)
        | bridge(West, NorthWest)
        | bridge(NorthWest, NorthEast)
}

/// The far side, and the cells of the next two lines that an edge template ties to it.
fn anchorage(board: &Board, side: Side, calm: Cells) -> Cells {
    let (left, right) = match side {
        Side::Blueberry => (Direction::West, Direction::SouthWest),
        Side::Redington => (Direction::NorthWest, Direction::NorthEast),
    };
    let open = calm | board.pieces(side);
    let resting_on = |line: Cells| (line & open).shifted(left) & (line & open).shifted(right);
    let first = board.size.far(side);
    let second = resting_on(first);
    let third = resting_on(second) & board.size.cells();
    first | second | (third & open).neighbours_in(third)
}
