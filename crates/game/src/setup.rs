//! Board sizes, their geometry, and how a game is set up.

use std::fmt;
use std::str::FromStr;

use super::{Cells, Expected, ParseError, Side, text};

/// The number of cells along a side of the rhombus.
///
/// ```
/// # use hexroutes_game::Size;
/// assert_eq!(Size::from_span(9), Some(Size::Nine));
/// assert_eq!(Size::Nine.cells().len(), 81);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Size {
    Seven,
    Nine,
    Eleven,
    Thirteen,
}

struct Geometry {
    cells: Cells,
    home: [Cells; 2],
    far: [Cells; 2],
    spots: Cells,
}

impl Geometry {
    const fn new(span: u8, spots: [(u8, u8); 5]) -> Self {
        let (all, first, last) = ((0, span), (0, 1), (span - 1, span));
        let mut spot_cells = Cells::EMPTY;
        let mut index = 0;
        while index < spots.len() {
            let (letter, number) = spots[index];
            spot_cells = spot_cells.with_coordinates(letter - b'a', number - 1);
            index += 1;
        }
        Self {
            cells: Cells::block(all, all),
            home: [Cells::block(first, all), Cells::block(all, first)],
            far: [Cells::block(last, all), Cells::block(all, last)],
            spots: spot_cells,
        }
    }
}

#[rustfmt::skip]
static GEOMETRY: [Geometry; 4] = [
    Geometry::new(7, [(b'd', 4), (b'c', 3), (b'e', 5), (b'b', 6), (b'f', 2)]),
    Geometry::new(9, [(b'e', 5), (b'c', 3), (b'g', 7), (b'c', 7), (b'g', 3)]),
    Geometry::new(11, [(b'f', 6), (b'd', 4), (b'h', 8), (b'd', 8), (b'h', 4)]),
    Geometry::new(13, [(b'g', 7), (b'd', 4), (b'j', 10), (b'd', 10), (b'j', 4)]),
];

impl Size {
    /// From the smallest to the largest.
    pub const ALL: [Self; 4] = [Self::Seven, Self::Nine, Self::Eleven, Self::Thirteen];

    /// `None` unless `span` is 7, 9, 11 or 13.
    pub fn from_span(span: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|size| size.span() == span)
    }

    /// The number of columns, and of rows.
    pub const fn span(self) -> u8 {
        7 + 2 * self as u8
    }

    /// Every cell of the board.
    #[inline]
    pub fn cells(self) -> Cells {
        GEOMETRY[self as usize].cells
    }

    /// The side that a company's fleet starts on.
    #[inline]
    pub fn home(self, side: Side) -> Cells {
        GEOMETRY[self as usize].home[side as usize]
    }

    /// The side that a company's fleet must reach.
    ///
    /// ```
    /// # use hexroutes_game::{Side, Size};
    /// assert!(Size::Seven.home(Side::Blueberry).contains("a4".parse()?));
    /// assert!(Size::Seven.far(Side::Blueberry).contains("g4".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn far(self, side: Side) -> Cells {
        GEOMETRY[self as usize].far[side as usize]
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.span().fmt(f)
    }
}

/// What is fixed before the first step, written as `11 blueberry chance`.
///
/// ```
/// # use hexroutes_game::{Setup, Side, Size};
/// let setup = Setup { size: Size::Eleven, starter: Side::Blueberry, chance: true };
/// assert_eq!("11 blueberry chance".parse(), Ok(setup));
/// assert_eq!(setup.spots().len(), 5);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    pub size: Size,
    pub starter: Side,
    /// Whether the board has chance spots.
    pub chance: bool,
}

impl Setup {
    /// The chance spots, used or not.
    #[inline]
    pub fn spots(self) -> Cells {
        if self.chance {
            GEOMETRY[self.size as usize].spots
        } else {
            Cells::EMPTY
        }
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let variant = if self.chance { "chance" } else { "plain" };
        write!(f, "{} {} {variant}", self.size, self.starter)
    }
}

impl FromStr for Setup {
    type Err = ParseError;

    /// Reads a size, the starter, and `chance` or `plain`.
    ///
    /// # Errors
    /// [`ParseError`] quotes the word that is wrong, or all the text unless it has three words.
    fn from_str(typed: &str) -> Result<Self, ParseError> {
        let folded = text::fold(typed);
        let words: Vec<&str> = folded.split_whitespace().collect();
        let [size, starter, variant] = words[..] else {
            return Err(ParseError::new(typed, Expected::Setup));
        };
        let span = size.parse().ok();
        let side = Side::BOTH.into_iter().find(|s| s.keyword() == starter);
        Ok(Self {
            size: span
                .and_then(Size::from_span)
                .ok_or_else(|| ParseError::new(size, Expected::Size))?,
            starter: side.ok_or_else(|| ParseError::new(starter, Expected::Company))?,
            chance: match variant {
                "chance" => true,
                "plain" => false,
                _ => return Err(ParseError::new(variant, Expected::Variant)),
            },
        })
    }
}
