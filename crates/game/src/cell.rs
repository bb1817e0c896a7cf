//! Coordinates and directions.

use std::fmt;
use std::str::FromStr;

use super::{Expected, ParseError};

/// A cell of the largest board. Smaller boards use its top left part.
///
/// ```
/// # use hexroutes_game::Cell;
/// let cell: Cell = "C4".parse()?;
/// assert_eq!((cell.column(), cell.row()), (2, 3));
/// assert_eq!(cell.to_string(), "c4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    const SPAN: u8 = 13;
    /// One spare column keeps a shifted bitboard from wrapping into the next row.
    #[doc(hidden)]
    pub const STRIDE: u8 = Self::SPAN + 1;

    /// Columns and rows count from 0. `None` if the cell is off the largest board.
    ///
    /// ```
    /// # use hexroutes_game::Cell;
    /// assert_eq!(Cell::new(12, 12), Some("m13".parse()?));
    /// assert_eq!(Cell::new(13, 0), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < Self::SPAN && row < Self::SPAN {
            Some(Self(row * Self::STRIDE + column))
        } else {
            None
        }
    }

    /// From 0, for column a.
    pub const fn column(self) -> u8 {
        self.0 % Self::STRIDE
    }

    /// From 0, for the top row.
    pub const fn row(self) -> u8 {
        self.0 / Self::STRIDE
    }

    /// The next cell in `direction`, or `None` at the edge of the largest board.
    ///
    /// ```
    /// # use hexroutes_game::{Cell, Direction};
    /// let cell: Cell = "a2".parse()?;
    /// assert_eq!(cell.neighbour(Direction::NorthEast), Some("b1".parse()?));
    /// assert_eq!(cell.neighbour(Direction::West), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn neighbour(self, direction: Direction) -> Option<Self> {
        let (columns, rows) = direction.offset();
        Self::new(
            self.column().checked_add_signed(columns)?,
            self.row().checked_add_signed(rows)?,
        )
    }

    /// The cell's bit in a bitboard.
    #[doc(hidden)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub(super) const fn from_index(index: u32) -> Self {
        Self(index as u8)
    }

    #[doc(hidden)]
    pub const fn column_letter(column: u8) -> char {
        (b'a' + column) as char
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = Self::column_letter(self.column());
        write!(f, "{letter}{}", self.row() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Cell {
    type Err = ParseError;

    /// Reads a letter and a number, in either case.
    ///
    /// # Errors
    /// [`ParseError`] unless the text is a cell from `a1` to `m13`.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_cell(text).ok_or_else(|| ParseError::new(text, Expected::Cell))
    }
}

fn parse_cell(text: &str) -> Option<Cell> {
    let [letter, b'0'..=b'9', ..] = text.as_bytes() else {
        return None;
    };
    let column = letter.to_ascii_lowercase().checked_sub(b'a')?;
    let number: u8 = text.get(1..)?.parse().ok()?;
    Cell::new(column, number.checked_sub(1)?)
}

/// The way to a neighbouring cell, which is also a face of the die.
///
/// ```
/// # use hexroutes_game::Direction;
/// assert_eq!(Direction::East.face(), 2);
/// assert_eq!(Direction::NorthWest.name(), "north-west");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    NorthEast = 1,
    East,
    SouthEast,
    SouthWest,
    West,
    NorthWest,
}

impl Direction {
    /// Clockwise, in the order of the die's faces.
    pub const ALL: [Self; 6] = [
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];

    /// The number on the die, from 1 to 6.
    pub const fn face(self) -> u8 {
        self as u8
    }

    #[doc(hidden)]
    pub const fn offset(self) -> (i8, i8) {
        match self {
            Self::NorthEast => (1, -1),
            Self::East => (1, 0),
            Self::SouthEast => (0, 1),
            Self::SouthWest => (-1, 1),
            Self::West => (-1, 0),
            Self::NorthWest => (0, -1),
        }
    }

    /// The name in English.
    pub const fn name(self) -> &'static str {
        match self {
            Self::NorthEast => "north-east",
            Self::East => "east",
            Self::SouthEast => "south-east",
            Self::SouthWest => "south-west",
            Self::West => "west",
            Self::NorthWest => "north-west",
        }
    }
}
