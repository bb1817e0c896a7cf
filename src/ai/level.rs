//! The five levels of the computer opponent.

/// How well the computer plays, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(u8);

/// How a level picks a step.
#[derive(Clone, Copy)]
pub(super) enum Style {
    /// Draws from the network's advice, unsearched, at one temperature for fleet pieces and another
    /// for the rest. A higher temperature evens out the odds.
    Instinct { sailing: f32, blocking: f32 },
    /// Searches, for at most this many playouts a step.
    Thought { playouts: u32 },
}

impl Level {
    pub const DEFAULT: Self = Self(2);
    pub const MAX: Self = Self(5);

    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=5 => Some(Self(number)),
            _ => None,
        }
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    pub(super) const fn style(self) -> Style {
        match self.0 {
            // A fleet that wandered would look broken, so the lowest level errs in its blockades.
            1 => Style::Instinct {
                sailing: 1.8,
                blocking: 8.0,
            },
            2 => Style::Instinct {
                sailing: 1.0,
                blocking: 1.3,
            },
            3 => Style::Thought { playouts: 12 },
            4 => Style::Thought { playouts: 200 },
            _ => Style::Thought { playouts: 50_000 },
        }
    }
}
