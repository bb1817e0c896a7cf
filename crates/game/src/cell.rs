//! Coordinates and directions.

use std::fmt;
use std::str::FromStr;

use super::ParseError;

/// A cell of the largest board. Smaller boards use its top left part.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    const SPAN: u8 = 13;
    /// One spare column keeps a shifted bitboard from wrapping into the next row.
    #[doc(hidden)]
    pub const STRIDE: u8 = Self::SPAN + 1;

    /// Columns and rows count from 0.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < Self::SPAN && row < Self::SPAN {
            Some(Self(row * Self::STRIDE + column))
        } else {
            None
        }
    }

    pub const fn column(self) -> u8 {
        self.0 % Self::STRIDE
    }

    pub const fn row(self) -> u8 {
        self.0 / Self::STRIDE
    }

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

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let read = || {
            let (letter, digits) = text.split_at_checked(1)?;
            let column = letter.as_bytes()[0]
                .to_ascii_lowercase()
                .checked_sub(b'a')?;
            let number: u8 = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
            Self::new(column, number.checked_sub(1)?)
        };
        read().ok_or_else(|| ParseError::new(text, "a cell, such as c4"))
    }
}

/// The way to a neighbouring cell, which is also a face of the die.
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

    /// The name that players read.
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
