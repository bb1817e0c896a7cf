//! The five levels of the computer opponent.

use rand::{Rng, RngExt};

/// How well the computer plays, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    number: u8,
    has_lapses: bool,
}

/// How a level picks a step.
#[derive(Clone, Copy)]
pub(super) enum Style {
    /// Draws from the network's advice, unsearched, at one temperature for fleet pieces and another
    /// for the rest. A higher temperature evens out the odds.
    Sample { sailing: f32, blocking: f32 },
    /// Searches, for at most this many playouts a step.
    Search { playouts: u32 },
}

impl Level {
    pub const DEFAULT: Self = Self::numbered(2);
    pub const MIN: Self = Self::numbered(1);
    pub const MAX: Self = Self::numbered(5);

    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=5 => Some(Self::numbered(number)),
            _ => None,
        }
    }

    const fn numbered(number: u8) -> Self {
        Self {
            number,
            has_lapses: true,
        }
    }

    pub const fn number(self) -> u8 {
        self.number
    }

    /// The same level without its lapses, to measure the game itself by.
    #[must_use]
    pub const fn steady(mut self) -> Self {
        self.has_lapses = false;
        self
    }

    /// The style for one step. Fewer playouts alone would not keep the levels apart, since even a
    /// short search usually wins when it starts. So levels 3 and 4 sometimes lapse into level 2.
    pub(super) fn next_style(self, rng: &mut impl Rng) -> Style {
        let lapses = self.has_lapses
            && match self.number {
                3 => rng.random_bool(0.55),
                4 => rng.random_bool(0.25),
                _ => false,
            };
        if lapses { Self::DEFAULT } else { self }.style()
    }

    pub(super) const fn style(self) -> Style {
        match self.number {
            // A fleet that wandered far would look broken, so this errs most in its blockades.
            1 => Style::Sample {
                sailing: 4.5,
                blocking: 20.0,
            },
            2 => Style::Sample {
                sailing: 1.2,
                blocking: 2.0,
            },
            3 => Style::Search { playouts: 12 },
            4 => Style::Search { playouts: 200 },
            _ => Style::Search { playouts: 50_000 },
        }
    }
}
