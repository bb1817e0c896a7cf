//! The smallest unit of play.

use std::fmt;
use std::str::FromStr;

use super::{Card, Cell, Direction, Expected, ParseError, text};

/// One entry of a record. A turn is one or more steps.
///
/// ```
/// # use hexroutes_game::{Direction, Step};
/// assert_eq!("Blockade E7".parse::<Step>()?.cell(), Some("e7".parse()?));
/// assert_eq!(Step::Die(Direction::East).to_string(), "die 2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    Fleet(Cell),
    Blockade(Cell),
    Card(Card),
    Die(Direction),
    Sink(Cell),
    /// The clock ran out on a turn, or on a card's choice.
    Void,
}

impl Step {
    /// The cell that a player chose, if the step has one.
    pub const fn cell(self) -> Option<Cell> {
        match self {
            Self::Fleet(cell) | Self::Blockade(cell) | Self::Sink(cell) => Some(cell),
            Self::Card(_) | Self::Die(_) | Self::Void => None,
        }
    }

    /// The same placement for the other company. Exchanging rows and columns exchanges the
    /// companies' sides, and leaves the chance spots where they are.
    #[doc(hidden)]
    #[must_use]
    pub fn mirrored(self) -> Self {
        let mirror = |cell: Cell| Cell::new(cell.row(), cell.column()).unwrap_or(cell);
        match self {
            Self::Fleet(cell) => Self::Fleet(mirror(cell)),
            Self::Blockade(cell) => Self::Blockade(mirror(cell)),
            other => other,
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fleet(cell) => write!(f, "fleet {cell}"),
            Self::Blockade(cell) => write!(f, "blockade {cell}"),
            Self::Card(card) => write!(f, "card {}", card.keyword()),
            Self::Die(direction) => write!(f, "die {}", direction.face()),
            Self::Sink(cell) => write!(f, "sink {cell}"),
            Self::Void => f.write_str("void"),
        }
    }
}

impl FromStr for Step {
    type Err = ParseError;

    /// Reads the notation of records, in any case. Whether the step is legal is not checked.
    ///
    /// # Errors
    /// [`ParseError`] if the keyword is unknown, or its cell, card or die face is missing or wrong.
    fn from_str(typed: &str) -> Result<Self, ParseError> {
        let folded = text::fold(typed);
        let mut words = folded.split_whitespace();
        match (words.next(), words.next(), words.next()) {
            (Some("fleet"), Some(cell), None) => cell.parse().map(Self::Fleet),
            (Some("blockade"), Some(cell), None) => cell.parse().map(Self::Blockade),
            (Some("sink"), Some(cell), None) => cell.parse().map(Self::Sink),
            (Some("card"), Some(name), None) => Card::ALL
                .into_iter()
                .find(|card| card.keyword() == name)
                .map(Self::Card)
                .ok_or_else(|| ParseError::new(name, Expected::Card)),
            (Some("die"), Some(face), None) => Direction::ALL
                .into_iter()
                .find(|direction| face.parse() == Ok(direction.face()))
                .map(Self::Die)
                .ok_or_else(|| ParseError::new(face, Expected::DieFace)),
            (Some("void"), None, None) => Ok(Self::Void),
            _ => Err(ParseError::new(typed, Expected::Step)),
        }
    }
}
