//! Why a step is refused.

use super::{Card, Cell, Phase, Position, Step};

/// The rule that a step would break.
///
/// ```
/// # use hexroutes_game::{Illegal, Position};
/// let position = Position::new("7 blueberry plain".parse()?);
/// let error = position.play("fleet a8".parse()?).unwrap_err();
/// assert_eq!(error, Illegal::OffBoard("a8".parse()?));
/// assert_eq!(error.to_string(), "a8 is off this board");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    #[error("the game is over")]
    GameOver,
    #[error("{} is due", .0.description())]
    NotDue(Phase),
    #[error("{0} is off this board")]
    OffBoard(Cell),
    #[error("{0} is not on the home side, where the first fleet piece goes")]
    NotHome(Cell),
    #[error("{0} is not next to the company's fleet")]
    NotAdjacent(Cell),
    #[error("{0} already holds a fleet piece")]
    HoldsFleet(Cell),
    #[error("{0} is blockaded")]
    Blockaded(Cell),
    #[error("{0} holds no rival blockade")]
    NoRivalBlockade(Cell),
    #[error("{} has already been drawn", .0.title())]
    CardGone(Card),
}

impl Position {
    /// Judges a step by the rules one at a time, independently of [`Position::targets`].
    pub(super) fn check(&self, step: Step) -> Result<(), Illegal> {
        match (self.phase(), step) {
            (Phase::Over(_), _) => Err(Illegal::GameOver),
            (_, step)
                if let Some(cell) = step.cell()
                    && !self.size().cells().contains(cell) =>
            {
                Err(Illegal::OffBoard(cell))
            }
            (Phase::Fleet | Phase::ExtraFleet, Step::Fleet(cell)) => self.check_fleet(cell),
            (Phase::Blockade | Phase::ExtraBlockade, Step::Blockade(cell)) => {
                self.check_empty(cell)
            }
            (Phase::Sink, Step::Sink(cell)) => {
                if self.blockades(self.mover().rival()).contains(cell) {
                    Ok(())
                } else {
                    Err(Illegal::NoRivalBlockade(cell))
                }
            }
            (Phase::Card, Step::Card(card)) if self.deck().contains(card) => Ok(()),
            (Phase::Card, Step::Card(card)) => Err(Illegal::CardGone(card)),
            (Phase::Die, Step::Die(_)) => Ok(()),
            (phase, Step::Void) if phase == Phase::Fleet || phase.is_card_choice() => Ok(()),
            (phase, _) => Err(Illegal::NotDue(phase)),
        }
    }

    fn check_fleet(&self, cell: Cell) -> Result<(), Illegal> {
        let side = self.mover();
        if !self.blockades(side).contains(cell) {
            self.check_empty(cell)?;
        }
        let fleet = self.fleet(side);
        if fleet.is_empty() {
            if !self.size().home(side).contains(cell) {
                return Err(Illegal::NotHome(cell));
            }
        } else if fleet.neighbours_in(cell.into()).is_empty() {
            return Err(Illegal::NotAdjacent(cell));
        }
        Ok(())
    }

    fn check_empty(&self, cell: Cell) -> Result<(), Illegal> {
        let side = self.mover();
        if self.empty().contains(cell) {
            Ok(())
        } else if (self.fleet(side) | self.fleet(side.rival())).contains(cell) {
            Err(Illegal::HoldsFleet(cell))
        } else {
            Err(Illegal::Blockaded(cell))
        }
    }
}
