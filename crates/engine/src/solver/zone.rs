//! Relevance zones: the parts of a position that a proof depends on.

use hexroutes_game::{Card, Cell, Cells, Side};

use crate::board::{Board, CardSet, card_bit};

/// Conditions under which the attacker wins. A proof found in one position holds in every other
/// that meets them, so the defender's steps that leave them true need no search.
///
/// The defender's own route needs no condition: the attacker ends up spanning the sea, which it
/// could not do if the defender had crossed.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Zone {
    /// Cells that hold no piece of the defender's.
    pub open: Cells,
    /// Cells that the defender's fleet is not on.
    pub keep_out: Cells,
    /// Cells that hold a piece of the attacker's.
    pub own: Cells,
    /// Cells that the attacker's fleet is on.
    pub fleet: Cells,
    /// Cells that the attacker's fleet is not on yet.
    pub unsailed: Cells,
    /// Chance spots that a fleet has landed on.
    pub used_spots: Cells,
    /// Cards that have left the deck.
    pub drawn: CardSet,
    /// Cards that are still in the deck.
    pub undrawn: CardSet,
    /// The most fleet pieces that the win takes.
    pub pieces: u8,
    /// The cell that the attacker picks first, if it is to move and the choice matters.
    pub choice: Option<Cell>,
}

impl Zone {
    /// Adds the conditions of another line of the defender's, or of another card.
    pub fn merge(&mut self, other: &Self) {
        self.open |= other.open;
        self.keep_out |= other.keep_out;
        self.own |= other.own;
        self.fleet |= other.fleet;
        self.unsailed |= other.unsailed;
        self.used_spots |= other.used_spots;
        self.drawn |= other.drawn;
        self.undrawn |= other.undrawn;
        self.pieces = self.pieces.max(other.pieces);
    }

    /// Whether the proof counts on cards being drawn, so that the attacker's fleet must follow it
    /// exactly. Any other proof ends in a way that avoids the hazards, and so always leaves the
    /// fleet a harmless move to make when it has no use for one.
    pub fn is_strict(&self) -> bool {
        !self.unsailed.is_empty() || self.undrawn != 0
    }

    /// The conditions before the attacker placed a blockade on `cell`.
    pub fn before_blockade(mut self, cell: Cell) -> Self {
        self.choice = None;
        if self.own.contains(cell) {
            self.own.remove(cell);
            self.open.insert(cell);
            self.choice = Some(cell);
        }
        self
    }

    /// The conditions before the attacker sank a blockade on `cell`.
    pub fn before_sinking(mut self, cell: Cell) -> Self {
        self.open.remove(cell);
        self.keep_out.insert(cell);
        self.choice = Some(cell);
        self
    }

    /// The conditions before the attacker made a fleet move that the proof has no use for.
    pub fn before_spare_move(mut self) -> Self {
        self.pieces += 1;
        self.choice = None;
        self
    }

    /// The conditions on `board`, before the attacker sailed to `cell`.
    pub fn before_fleet(mut self, board: &Board, attacker: Side, cell: Cell) -> Self {
        let was_empty = board.empty.contains(cell);
        let is_strict = self.is_strict() || board.unused_spots.contains(cell);
        if !(is_strict || self.fleet.contains(cell) || was_empty && self.own.contains(cell)) {
            return self.before_spare_move();
        }
        self.fleet.remove(cell);
        self.used_spots.remove(cell);
        if was_empty {
            self.own.remove(cell);
            self.open.insert(cell);
        } else {
            self.own.insert(cell);
        }
        if is_strict {
            self.unsailed.insert(cell);
        }
        let origins = Cells::from(cell).neighbours_in(board.fleets[attacker]);
        if !origins.intersects(self.fleet)
            && let Some(origin) = origins.first()
        {
            self.fleet.insert(origin);
        }
        self.pieces += 1;
        self.choice = Some(cell);
        self
    }

    /// The conditions before either company drew `card`.
    pub fn before_card(mut self, card: Card) -> Self {
        self.drawn &= !card_bit(card);
        self
    }
}
