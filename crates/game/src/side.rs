//! The two companies.

use std::fmt;
use std::ops::{Index, IndexMut};

/// A trading company.
///
/// ```
/// # use hexroutes_game::Side;
/// assert_eq!(Side::Blueberry.rival(), Side::Redington);
/// assert_eq!(Side::Blueberry.company(), "Blueberry Co.");
/// assert_eq!(Side::Blueberry.to_string(), "blueberry");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Sails from the left side to the right.
    Blueberry,
    /// Sails from the top row to the bottom.
    Redington,
}

impl Side {
    /// Blueberry, then Redington.
    pub const BOTH: [Self; 2] = [Self::Blueberry, Self::Redington];

    /// The other company.
    #[must_use]
    pub const fn rival(self) -> Self {
        match self {
            Self::Blueberry => Self::Redington,
            Self::Redington => Self::Blueberry,
        }
    }

    /// The full name in English.
    pub const fn company(self) -> &'static str {
        match self {
            Self::Blueberry => "Blueberry Co.",
            Self::Redington => "Redington Trade",
        }
    }

    #[doc(hidden)]
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Blueberry => "blueberry",
            Self::Redington => "redington",
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.keyword())
    }
}

/// One value for each company.
///
/// ```
/// # use hexroutes_game::{BySide, Side};
/// let mut wins = BySide::from_fn(|_| 0);
/// wins[Side::Redington] += 1;
/// assert_eq!((wins[Side::Blueberry], wins[Side::Redington]), (0, 1));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BySide<T>([T; 2]);

impl<T> BySide<T> {
    /// Calls `value` once for each company.
    pub fn from_fn(value: impl FnMut(Side) -> T) -> Self {
        Self(Side::BOTH.map(value))
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}
