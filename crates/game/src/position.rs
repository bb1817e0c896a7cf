//! A position, and what each step does to it.

use std::fmt;

use super::{BySide, Card, Cell, Cells, Deck, Direction, Illegal, Setup, Side, Size, Step};

/// Fleet pieces in a company's supply. Its 70 blockades cannot run out before these do.
const FLEET_SUPPLY: u8 = 70;

/// How a game was won. See [`Outcome`] for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Victory {
    /// The winner's fleet reached the far side.
    Route,
    /// The loser could not place a fleet piece.
    Stranded,
}

/// Who won a game, and how.
///
/// ```
/// # use hexroutes_game::{Outcome, Record, Side, Victory};
/// let record: Record = "7 blueberry plain, fleet a1, fleet b1, fleet a2, blockade e5, \
///     fleet b2, blockade a3".parse()?;
/// let outcome = Outcome { winner: Side::Redington, victory: Victory::Stranded };
/// assert_eq!(record.position().outcome(), Some(outcome));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    pub winner: Side,
    pub victory: Victory,
}

/// What is due next.
///
/// ```
/// # use hexroutes_game::{Phase, Record};
/// let record: Record = "7 blueberry plain, fleet a3, fleet e1, fleet b3".parse()?;
/// assert_eq!(record.position().phase(), Phase::Blockade);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
    /// Whether the mover is to pick the cell that a card grants.
    pub const fn is_card_choice(self) -> bool {
        matches!(self, Self::ExtraFleet | Self::ExtraBlockade | Self::Sink)
    }

    /// The step that picks `cell`, in a phase where the player picks a cell.
    ///
    /// ```
    /// # use hexroutes_game::{Phase, Step};
    /// let cell = "c4".parse()?;
    /// assert_eq!(Phase::ExtraFleet.step_at(cell), Some(Step::Fleet(cell)));
    /// assert_eq!(Phase::Die.step_at(cell), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
///
/// ```
/// # use hexroutes_game::{Position, Side};
/// let position = Position::new("7 redington plain".parse()?).play("fleet c1".parse()?)?;
/// assert_eq!(position.mover(), Side::Blueberry);
/// assert_eq!(position.fleet(Side::Redington).len(), 1);
/// assert!(position.to_string().starts_with("..R..../......./"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
    /// The empty board, with the starter to move.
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

    /// How the game was set up.
    pub const fn setup(&self) -> Setup {
        self.setup
    }

    /// The size of the board.
    pub const fn size(&self) -> Size {
        self.setup.size
    }

    /// The company whose step is due. After the end, the one that would have been next or last.
    pub const fn mover(&self) -> Side {
        self.mover
    }

    /// What is due next.
    pub const fn phase(&self) -> Phase {
        self.phase
    }

    /// `None` until the game is over.
    pub const fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// The cards not yet drawn. A plain game has none.
    pub const fn deck(&self) -> Deck {
        self.deck
    }

    /// The cells that hold fleet pieces of `side`.
    #[inline]
    pub fn fleet(&self, side: Side) -> Cells {
        self.fleets[side]
    }

    /// The cells that hold blockades of `side`.
    #[inline]
    pub fn blockades(&self, side: Side) -> Cells {
        self.blockades[side]
    }

    /// The cells that hold no piece.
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
    ///
    /// ```
    /// # use hexroutes_game::{Record, Side};
    /// let record: Record = "7 blueberry plain, fleet a1".parse()?;
    /// let moves = record.position().fleet_moves(Side::Blueberry);
    /// assert_eq!(format!("{moves:?}"), "{b1, a2}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn fleet_moves(&self, side: Side) -> Cells {
        match self.fleet_sizes[side] {
            0 => self.size().home(side) & self.empty,
            FLEET_SUPPLY.. => Cells::EMPTY,
            _ => self.fleets[side].neighbours_in(self.empty | self.blockades[side]),
        }
    }

    /// The cells that the mover may pick now. Empty when a card or a roll is due.
    ///
    /// ```
    /// # use hexroutes_game::{Position, Side, Size};
    /// let position = Position::new("9 redington plain".parse()?);
    /// assert_eq!(position.targets(), Size::Nine.home(Side::Redington));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    ///
    /// ```
    /// # use hexroutes_game::Position;
    /// let mut position = Position::new("7 blueberry chance".parse()?);
    /// while let Some(&step) = position.legal_steps().first() {
    ///     position = position.play(step)?;
    /// }
    /// assert!(position.outcome().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    ///
    /// ```
    /// # use hexroutes_game::{Illegal, Position, Side, Step};
    /// let start = Position::new("7 blueberry plain".parse()?);
    /// let (home, centre) = ("a4".parse()?, "d4".parse()?);
    /// assert!(start.play(Step::Fleet(home))?.fleet(Side::Blueberry).contains(home));
    /// assert_eq!(start.play(Step::Fleet(centre)), Err(Illegal::NotHome(centre)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// [`Illegal`] names the rule that the step would break.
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
