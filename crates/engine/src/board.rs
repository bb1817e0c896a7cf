//! A position that can be edited freely.

use hexroutes_game::{BySide, Card, Cell, Cells, Phase, Position, Side, Size};

/// A set of cards, one bit each.
pub(crate) type CardSet = u8;

pub(crate) const fn card_bit(card: Card) -> CardSet {
    1 << card as u8
}

pub(crate) const ALL_CARDS: CardSet = (1 << Card::ALL.len()) - 1;
/// The cards that can remove a blockade of the company that draws them.
pub(crate) const HARMFUL_CARDS: CardSet = card_bit(Card::Storm) | card_bit(Card::Kraken);

/// What the network and the solver know of a position. Unlike a [`Position`] it keeps no order of
/// play, so the solver can ask what would follow if a company skipped a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub size: Size,
    pub mover: Side,
    pub phase: Phase,
    pub fleets: BySide<Cells>,
    pub blockades: BySide<Cells>,
    pub empty: Cells,
    /// The chance spots that no fleet has landed on.
    pub unused_spots: Cells,
    pub deck: CardSet,
    /// The fleet pieces not yet placed.
    pub supply: BySide<u8>,
    pub landed_on_spot: bool,
}

impl From<&Position> for Board {
    fn from(position: &Position) -> Self {
        Self {
            size: position.size(),
            mover: position.mover(),
            phase: position.phase(),
            fleets: BySide::from_fn(|side| position.fleet(side)),
            blockades: BySide::from_fn(|side| position.blockades(side)),
            empty: position.empty(),
            unused_spots: position.unused_spots(),
            deck: position.deck().cards().map(card_bit).sum(),
            supply: BySide::from_fn(|side| position.fleet_supply(side) as u8),
            landed_on_spot: position.landed_on_spot(),
        }
    }
}

impl Board {
    #[inline]
    pub fn pieces(&self, side: Side) -> Cells {
        self.fleets[side] | self.blockades[side]
    }

    /// The cells that a company may sail over.
    #[inline]
    pub fn water(&self, side: Side) -> Cells {
        self.empty | self.blockades[side]
    }

    #[inline]
    pub fn fleet_moves(&self, side: Side) -> Cells {
        if self.supply[side] == 0 {
            Cells::EMPTY
        } else if self.fleets[side].is_empty() {
            self.size.home(side) & self.empty
        } else {
            self.fleets[side].neighbours_in(self.water(side))
        }
    }

    /// The cells that a fleet could still sail to, unless a card opens a way.
    pub fn reach(&self, side: Side) -> Cells {
        self.fleet_moves(side).flood(self.water(side))
    }

    /// The cells that the mover may pick now.
    pub fn targets(&self) -> Cells {
        match self.phase {
            Phase::Fleet | Phase::ExtraFleet => self.fleet_moves(self.mover),
            Phase::Blockade | Phase::ExtraBlockade => self.empty,
            Phase::Sink => self.blockades[self.mover.rival()],
            Phase::Card | Phase::Die | Phase::Over(_) => Cells::EMPTY,
        }
    }

    /// The spots where a fleet might draw a card that sinks its own blockades.
    pub fn hazards(&self) -> Cells {
        if self.deck & HARMFUL_CARDS == 0 {
            Cells::EMPTY
        } else {
            self.unused_spots
        }
    }

    pub fn has_card(&self, card: Card) -> bool {
        self.deck & card_bit(card) != 0
    }

    pub fn with_due(mut self, mover: Side, phase: Phase) -> Self {
        (self.mover, self.phase) = (mover, phase);
        self
    }

    pub fn with_fleet(mut self, side: Side, cell: Cell) -> Self {
        self.landed_on_spot = self.unused_spots.contains(cell);
        self.fleets[side].insert(cell);
        self.blockades[side].remove(cell);
        self.empty.remove(cell);
        self.unused_spots.remove(cell);
        self.supply[side] = self.supply[side].saturating_sub(1);
        self
    }

    pub fn with_blockade(mut self, side: Side, cell: Cell) -> Self {
        self.blockades[side].insert(cell);
        self.empty.remove(cell);
        self
    }

    /// Sinks whichever of `cells` hold a blockade of `side`.
    pub fn without_blockades(mut self, side: Side, cells: Cells) -> Self {
        self.empty |= self.blockades[side] & cells;
        self.blockades[side] -= cells;
        self
    }

    pub fn without_card(mut self, card: Card) -> Self {
        self.deck &= !card_bit(card);
        self.landed_on_spot = false;
        self
    }
}
