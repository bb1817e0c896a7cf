//! The five levels of the computer opponent.

/// A loss of winning chance that is too small to matter at full strength.
pub(super) const FINE_TOLERANCE: f32 = 0.005;

/// How well the computer plays, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(u8);

/// How a level picks a step.
#[derive(Clone, Copy)]
pub(super) enum Style {
    /// Draws from the network's advice, unsearched. A higher temperature evens out the odds.
    Instinct { temperature: f32 },
    /// Searches, for at most this many playouts a step. For variety, it may pick a step whose
    /// chance of winning is within `tolerance` of the best.
    Thought { playouts: u32, tolerance: f32 },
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
            1 => Style::Instinct { temperature: 3.0 },
            2 => Style::Instinct { temperature: 1.0 },
            3 => Style::Thought {
                playouts: 20,
                tolerance: 0.06,
            },
            4 => Style::Thought {
                playouts: 400,
                tolerance: 0.02,
            },
            _ => Style::Thought {
                playouts: 50_000,
                tolerance: FINE_TOLERANCE,
            },
        }
    }
}
