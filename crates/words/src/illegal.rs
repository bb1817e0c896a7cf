//! Why a move cannot be played.

use hexroutes_game::typed::{MoveError, Role};
use hexroutes_game::{Cell, Illegal, Position};

use crate::{Message, message, names};

/// What is wrong with a move, in one or two short sentences.
pub fn explain(position: &Position, error: MoveError) -> Message {
    let span = position.size().span();
    match error {
        MoveError::NoSuchColumn => {
            message!("move-no-such-column", last = Cell::column_letter(span - 1))
        }
        MoveError::NoSuchRow => message!("move-no-such-row", last = span),
        MoveError::TooManyCells => message!("move-too-many-cells"),
        MoveError::TwoOfAKind(Role::Fleet) => message!("move-two-fleet-pieces"),
        MoveError::TwoOfAKind(_) => message!("move-two-blockades"),
        MoveError::SameCell(cell) => message!("move-same-cell", cell),
        MoveError::BlockadeMissing(_) => message!("move-blockade-missing"),
        MoveError::FleetMissing => message!("move-fleet-missing"),
        MoveError::OpeningIsOnePiece => message!("move-no-blockade-due"),
        MoveError::ChoiceIsOneCell => message!("move-choice-is-one-cell"),
        MoveError::NothingToSink => message!("move-nothing-to-sink"),
        MoveError::Illegal(illegal) => broken_rule(position, illegal),
        MoveError::IllegalBlockade(_, illegal) => {
            let rule = broken_rule(position, illegal);
            message!("move-illegal-blockade", rule)
        }
    }
}

fn broken_rule(position: &Position, illegal: Illegal) -> Message {
    match illegal {
        Illegal::GameOver => message!("illegal-game-over"),
        Illegal::OffBoard(cell) => message!("illegal-off-board", cell),
        Illegal::NotHome(cell) => {
            message!("illegal-not-home", cell, home = names::home_side(position))
        }
        Illegal::NotAdjacent(cell) => message!("illegal-not-adjacent", cell),
        Illegal::HoldsFleet(cell) => message!("illegal-holds-fleet", cell),
        Illegal::Blockaded(cell) => message!("illegal-blockaded", cell),
        Illegal::NoRivalBlockade(cell) => message!("illegal-no-rival-blockade", cell),
        // The rest are about cards and rolls, which a player never enters.
        _ => message!("illegal-other"),
    }
}
