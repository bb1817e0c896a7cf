//! A move as a player types it. Reading it and fitting it to a position are separate steps.

use std::str::FromStr;

use super::{Cell, Illegal, Phase, Position, Size, Step, text};

/// The longest text that is read as a move.
pub const MAX_CHARS: usize = 100;

/// What a player said that a cell is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Fleet,
    Blockade,
    Sink,
}

/// A letter and a number, which may be on no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct TypedCell {
    role: Option<Role>,
    letter: u8,
    number: u8,
}

/// One or more cells, each perhaps with its role: `c4 e7`, `blockade e7 fleet c4`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedMove(Vec<TypedCell>);

/// The text is not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a move")]
pub struct NotAMove;

/// Why a typed move cannot be played in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    NoSuchColumn,
    NoSuchRow,
    TooManyCells,
    TwoOfAKind(Role),
    SameCell(Cell),
    /// The fleet piece at this cell is legal, but a blockade is due with it.
    BlockadeMissing(Cell),
    FleetMissing,
    OpeningIsOnePiece,
    /// A card's choice takes one cell, of the kind that the card says.
    ChoiceIsOneCell,
    NothingToSink,
    /// The turn's first step breaks a rule.
    Illegal(Illegal),
    /// The fleet piece is legal and its blockade is not.
    IllegalBlockade(Cell, Illegal),
}

impl Role {
    fn from_word(word: &str) -> Option<Self> {
        match word {
            "f" | "fleet" | "ship" => Some(Self::Fleet),
            "b" | "block" | "blockade" => Some(Self::Blockade),
            "s" | "sink" => Some(Self::Sink),
            _ => None,
        }
    }
}

impl TypedCell {
    fn cell(self, size: Size) -> Result<Cell, MoveError> {
        let column = self.letter - b'a';
        if column >= size.span() {
            return Err(MoveError::NoSuchColumn);
        }
        if !(1..=size.span()).contains(&self.number) {
            return Err(MoveError::NoSuchRow);
        }
        Cell::new(column, self.number - 1).ok_or(MoveError::NoSuchRow)
    }
}

impl TypedMove {
    /// The move that picks these cells in the order that they are due.
    pub fn from_cells(cells: impl IntoIterator<Item = Cell>) -> Option<Self> {
        let typed_cell = |cell: Cell| TypedCell {
            role: None,
            letter: b'a' + cell.column(),
            number: cell.row() + 1,
        };
        let typed_cells: Vec<TypedCell> = cells.into_iter().map(typed_cell).collect();
        if typed_cells.is_empty() {
            return None;
        }
        Some(Self(typed_cells))
    }

    /// The legal steps that this move stands for: every step that is due now, or none.
    pub fn fit(&self, position: &Position) -> Result<Vec<Step>, MoveError> {
        let due = match position.phase() {
            Phase::Fleet | Phase::ExtraFleet => Role::Fleet,
            Phase::ExtraBlockade => Role::Blockade,
            Phase::Sink => Role::Sink,
            Phase::Over(_) => return Err(MoveError::Illegal(Illegal::GameOver)),
            phase => return Err(MoveError::Illegal(Illegal::NotDue(phase))),
        };
        if due != Role::Sink && self.0.iter().any(|cell| cell.role == Some(Role::Sink)) {
            return Err(MoveError::NothingToSink);
        }
        if due == Role::Fleet {
            return self.fit_fleet(position);
        }
        match self.0[..] {
            [only] if only.role.is_none_or(|role| role == due) => {
                let cell = only.cell(position.size())?;
                let step = position
                    .phase()
                    .step_at(cell)
                    .ok_or(MoveError::ChoiceIsOneCell)?;
                position.play(step).map_err(MoveError::Illegal)?;
                Ok(vec![step])
            }
            _ => Err(MoveError::ChoiceIsOneCell),
        }
    }

    fn fit_fleet(&self, position: &Position) -> Result<Vec<Step>, MoveError> {
        let one_piece_only = if position.phase() == Phase::ExtraFleet {
            Some(MoveError::ChoiceIsOneCell)
        } else {
            let opening = position.fleet(position.mover()).is_empty();
            opening.then_some(MoveError::OpeningIsOnePiece)
        };
        let (fleet, blockade) = self
            .by_role()
            .map_err(|why| one_piece_only.unwrap_or(why))?;
        let fleet = fleet.cell(position.size())?;
        let after_fleet = position.play(Step::Fleet(fleet));
        let wins = after_fleet.is_ok() && position.size().far(position.mover()).contains(fleet);
        if let Some(error) = one_piece_only
            && blockade.is_some()
            && !wins
        {
            return Err(error);
        }
        let after_fleet = after_fleet.map_err(MoveError::Illegal)?;
        if after_fleet.phase() != Phase::Blockade {
            return Ok(vec![Step::Fleet(fleet)]);
        }
        let blockade = blockade.ok_or(MoveError::BlockadeMissing(fleet))?;
        let blockade = blockade.cell(position.size())?;
        if blockade == fleet {
            return Err(MoveError::SameCell(fleet));
        }
        let step = Step::Blockade(blockade);
        (after_fleet.play(step)).map_err(|why| MoveError::IllegalBlockade(fleet, why))?;
        Ok(vec![Step::Fleet(fleet), step])
    }

    /// The fleet piece and the blockade. Cells with no role fill those in that order.
    fn by_role(&self) -> Result<(TypedCell, Option<TypedCell>), MoveError> {
        match self.0[..] {
            [only] if only.role == Some(Role::Blockade) => Err(MoveError::FleetMissing),
            [only] => Ok((only, None)),
            [first, second] => match (first.role, second.role) {
                (Some(one), Some(other)) if one == other => Err(MoveError::TwoOfAKind(one)),
                (Some(Role::Blockade), _) | (_, Some(Role::Fleet)) => Ok((second, Some(first))),
                _ => Ok((first, Some(second))),
            },
            _ => Err(MoveError::TooManyCells),
        }
    }
}

impl FromStr for TypedMove {
    type Err = NotAMove;

    fn from_str(typed: &str) -> Result<Self, NotAMove> {
        const FILLERS: [&str; 7] = ["move", "premove", "and", "then", "at", "on", "to"];
        if typed.chars().nth(MAX_CHARS).is_some() {
            return Err(NotAMove);
        }
        let folded = text::fold(typed);
        let mut tokens = tokens(&folded).peekable();
        let (mut typed_cells, mut role) = (Vec::new(), None);
        while let Some(word) = tokens.next() {
            if !word.bytes().all(|byte| byte.is_ascii_lowercase()) {
                return Err(NotAMove);
            }
            let digits = tokens.next_if(|next| next.bytes().all(|byte| byte.is_ascii_digit()));
            // The letter before a number is a column, even when it is glued to a keyword.
            let (keyword, letter) = word.split_at(word.len() - usize::from(digits.is_some()));
            if !keyword.is_empty() && !FILLERS.contains(&keyword) {
                let named = Role::from_word(keyword).ok_or(NotAMove)?;
                if role.replace(named).is_some() {
                    return Err(NotAMove);
                }
            }
            typed_cells.extend(digits.map(|digits| TypedCell {
                role: role.take(),
                letter: letter.as_bytes()[0],
                number: digits.parse().unwrap_or(u8::MAX),
            }));
        }
        if typed_cells.is_empty() || role.is_some() {
            return Err(NotAMove);
        }
        Ok(Self(typed_cells))
    }
}

/// Runs of letters and runs of digits. Everything else separates.
fn tokens(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| !c.is_alphanumeric());
        let numeric = rest.chars().next()?.is_numeric();
        let end = rest.find(|c: char| !c.is_alphanumeric() || c.is_numeric() != numeric);
        let (token, after) = rest.split_at(end.unwrap_or(rest.len()));
        rest = after;
        Some(token)
    })
}

#[cfg(test)]
mod tests;
