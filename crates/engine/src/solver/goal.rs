//! What the solver sets out to prove.

use hexroutes_game::{Phase, Position, Side};

/// Who picks the cards and the rolls, for both companies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Luck {
    /// The rival does, so a win is a forced one.
    Worst,
    /// The company itself does, so a win shows that its rival has no forced one.
    Best,
}

/// The claim that a company wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Goal {
    pub side: Side,
    pub luck: Luck,
}

impl Goal {
    pub const fn forced(side: Side) -> Self {
        let luck = Luck::Worst;
        Self { side, luck }
    }

    /// Whether the goal's company picks the next step.
    pub fn has_choice(self, position: &Position) -> bool {
        match position.phase() {
            Phase::Card | Phase::Die => self.luck == Luck::Best,
            _ => position.mover() == self.side,
        }
    }

    /// The goal that is reached exactly when this one is not.
    pub const fn opposite(self) -> Self {
        let side = self.side.rival();
        let luck = match self.luck {
            Luck::Worst => Luck::Best,
            Luck::Best => Luck::Worst,
        };
        Self { side, luck }
    }
}
