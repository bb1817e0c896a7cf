//! A position, and what each step does to it.

use std::fmt;

use super::{BySide, Card, Cell, Cells, Deck, Direction, Illegal, Setup, Side, Size, Step};

/// Fleet pieces in a company's supply. Its 70 blockades cannot run out before these do.
const FLEET_SUPPLY: u8 = 70;

/// How a game was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Victory {
    /// The winner's fleet reached the far side.
    Route,
    /// The loser could not place a fleet piece.
    Stranded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    pub winner: Side,
    pub victory: Victory,
}

/// What is due next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The fleet piece that starts a turn.
    Fleet,
    Blockade,
    Card,
    Die,
    /// The choice that Trade Winds grants.
    ExtraFleet,
    /// The choice that Sunken Treasure grants.
    ExtraBlockade,
    /// The choice that Privateers grants.
    Sink,
    Over(Outcome),
}

impl Phase {
    pub const fn is_card_choice(self) -> bool {
        matches!(self, Self::ExtraFleet | Self::ExtraBlockade | Self::Sink)
    }

    /// The step that picks `cell`, in a phase where the player picks a cell.
    #[inline]
    pub const fn step_at(self, cell: Cell) -> Option<Step> {
        match self {
            Self::Fleet | Self::ExtraFleet => Some(Step::Fleet(cell)),
            Self::Blockade | Self::ExtraBlockade => Some(Step::Blockade(cell)),
            Self::Sink => Some(Step::Sink(cell)),
            Self::Card | Self::Die | Self::Over(_) => None,
        }
    }

    pub(super) const fn description(self) -> &'static str {
        match self {
            Self::Fleet | Self::ExtraFleet => "a fleet piece",
            Self::Blockade | Self::ExtraBlockade => "a blockade",
            Self::Card => "a card",
            Self::Die => "a roll of the die",
            Self::Sink => "the sinking of a rival blockade",
            Self::Over(_) => "nothing",
        }
    }
}

/// Everything that decides how a game can go on. It displays as rows joined by `/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    fleets: BySide<Cells>,
    blockades: BySide<Cells>,
    empty: Cells,
    fleet_sizes: BySide<u8>,
    setup: Setup,
    mover: Side,
    phase: Phase,
    deck: Deck,
    /// The chance spot that the latest fleet piece of this turn landed on.
    spot: Option<Cell>,
    /// The blockade placed this turn, which a storm moves.
    fresh_blockade: Option<Cell>,
}

impl Position {
    pub fn new(setup: Setup) -> Self {
        Self {
            fleets: BySide::default(),
            blockades: BySide::default(),
            empty: setup.size.cells(),
            fleet_sizes: BySide::default(),
            setup,
            mover: setup.starter,
            phase: Phase::Fleet,
            deck: if setup.chance {
                Deck::FULL
            } else {
                Deck::EMPTY
            },
            spot: None,
            fresh_blockade: None,
        }
    }

    pub const fn setup(&self) -> Setup {
        self.setup
    }

    pub const fn size(&self) -> Size {
        self.setup.size
    }

    /// The company whose step is due. After the end, the one that would have been next or last.
    pub const fn mover(&self) -> Side {
        self.mover
    }

    pub const fn phase(&self) -> Phase {
        self.phase
    }

    pub const fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    pub const fn deck(&self) -> Deck {
        self.deck
    }

    #[inline]
    pub fn fleet(&self, side: Side) -> Cells {
        self.fleets[side]
    }

    #[inline]
    pub fn blockades(&self, side: Side) -> Cells {
        self.blockades[side]
    }

    #[inline]
    pub const fn empty(&self) -> Cells {
        self.empty
    }

    /// The chance spots that no fleet has landed on.
    pub fn unused_spots(&self) -> Cells {
        self.setup.spots() - self.fleets[Side::Blueberry] - self.fleets[Side::Redington]
    }

    /// The fleet pieces that `side` has not placed yet.
    #[doc(hidden)]
    pub fn fleet_supply(&self, side: Side) -> usize {
        usize::from(FLEET_SUPPLY - self.fleet_sizes[side])
    }

    /// Whether this turn's fleet piece landed on a chance spot.
    #[doc(hidden)]
    pub const fn landed_on_spot(&self) -> bool {
        self.spot.is_some()
    }

    /// Where `side` could place a fleet piece if one were due.
    #[inline]
    pub fn fleet_moves(&self, side: Side) -> Cells {
        match self.fleet_sizes[side] {
            0 => self.size().home(side) & self.empty,
            FLEET_SUPPLY.. => Cells::EMPTY,
            _ => self.fleets[side].neighbours_in(self.empty | self.blockades[side]),
        }
    }

    /// The cells that the mover may pick now. Empty when a card or a roll is due.
    #[inline]
    pub fn targets(&self) -> Cells {
        match self.phase {
            Phase::Fleet | Phase::ExtraFleet => self.fleet_moves(self.mover),
            Phase::Blockade | Phase::ExtraBlockade => self.empty,
            Phase::Sink => self.blockades[self.mover.rival()],
            Phase::Card | Phase::Die | Phase::Over(_) => Cells::EMPTY,
        }
    }

    /// Every legal step but [`Step::Void`].
    pub fn legal_steps(&self) -> Vec<Step> {
        match self.phase {
            Phase::Card => self.deck.cards().map(Step::Card).collect(),
            Phase::Die => Direction::ALL.map(Step::Die).to_vec(),
            phase => (self.targets().into_iter())
                .filter_map(|cell| phase.step_at(cell))
                .collect(),
        }
    }

    /// The position after `step`.
    pub fn play(&self, step: Step) -> Result<Self, Illegal> {
        self.check(step)?;
        let mut next = *self;
        next.apply(step);
        Ok(next)
    }

    /// Plays a step already known to be legal.
    #[inline]
    #[doc(hidden)]
    pub fn apply(&mut self, step: Step) {
        match step {
            Step::Fleet(cell) => self.place_fleet(cell),
            Step::Blockade(cell) => self.place_blockade(cell),
            Step::Card(card) => self.draw(card),
            Step::Die(direction) => self.drift(direction),
            Step::Sink(cell) => {
                self.sink(self.mover.rival(), cell.into());
                self.end_turn();
            }
            Step::Void => self.end_turn(),
        }
    }

    #[inline]
    fn place_fleet(&mut self, cell: Cell) {
        let side = self.mover;
        self.fleets[side].insert(cell);
        self.blockades[side].remove(cell);
        self.empty.remove(cell);
        self.fleet_sizes[side] += 1;
        self.spot = self.setup.spots().contains(cell).then_some(cell);
        if self.size().far(side).contains(cell) {
            self.finish(side, Victory::Route);
        } else if self.phase == Phase::Fleet && self.fleet_sizes[side] > 1 && !self.empty.is_empty()
        {
            self.phase = Phase::Blockade;
        } else {
            self.draw_or_end_turn();
        }
    }

    #[inline]
    fn place_blockade(&mut self, cell: Cell) {
        self.blockades[self.mover].insert(cell);
        self.empty.remove(cell);
        if self.phase == Phase::Blockade {
            self.fresh_blockade = Some(cell);
            self.draw_or_end_turn();
        } else {
            self.end_turn();
        }
    }

    fn draw(&mut self, card: Card) {
        self.deck.remove(card);
        let own = self.blockades[self.mover];
        self.phase = match card {
            Card::Winds => Phase::ExtraFleet,
            Card::Treasure => Phase::ExtraBlockade,
            Card::Privateers => Phase::Sink,
            Card::Storm if self.fresh_blockade.is_some_and(|cell| own.contains(cell)) => Phase::Die,
            Card::Storm => return self.end_turn(),
            Card::Kraken => {
                let spot: Cells = self.spot.into_iter().collect();
                self.sink(self.mover, spot.neighbours_in(own));
                return self.end_turn();
            }
        };
        if self.phase.is_card_choice() && self.targets().is_empty() {
            self.end_turn();
        }
    }

    fn drift(&mut self, direction: Direction) {
        if let Some(from) = self.fresh_blockade {
            self.sink(self.mover, from.into());
            if let Some(to) = from
                .neighbour(direction)
                .filter(|&to| self.empty.contains(to))
            {
                self.blockades[self.mover].insert(to);
                self.empty.remove(to);
            }
        }
        self.end_turn();
    }

    fn sink(&mut self, owner: Side, blockades: Cells) {
        self.blockades[owner] -= blockades;
        self.empty |= blockades;
    }

    #[inline]
    fn draw_or_end_turn(&mut self) {
        match self.spot {
            Some(_) => self.phase = Phase::Card,
            None => self.end_turn(),
        }
    }

    #[inline]
    fn end_turn(&mut self) {
        self.spot = None;
        self.fresh_blockade = None;
        self.mover = self.mover.rival();
        self.phase = Phase::Fleet;
        if self.fleet_moves(self.mover).is_empty() {
            self.finish(self.mover.rival(), Victory::Stranded);
        }
    }

    fn finish(&mut self, winner: Side, victory: Victory) {
        self.phase = Phase::Over(Outcome { winner, victory });
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let layers = [
            (self.fleets[Side::Blueberry], 'B'),
            (self.fleets[Side::Redington], 'R'),
            (self.blockades[Side::Blueberry], 'b'),
            (self.blockades[Side::Redington], 'r'),
        ];
        for cell in self.size().cells() {
            if cell.column() == 0 && cell.row() > 0 {
                f.write_str("/")?;
            }
            let layer = layers.iter().find(|(cells, _)| cells.contains(cell));
            write!(f, "{}", layer.map_or('.', |&(_, symbol)| symbol))?;
        }
        Ok(())
    }
}
