//! Why a text is not a record of a game.

use hexroutes_game::{Expected, Illegal, ParseError, Phase, Record, RecordError};

use crate::{Message, message, names};

pub fn explain(error: &RecordError) -> Message {
    match *error {
        RecordError::TooLong => message!("record-too-long", kib = Record::MAX_BYTES / 1024),
        RecordError::Empty => message!("record-empty"),
        RecordError::Setup(ref reason) => message!("record-bad-setup", reason = unreadable(reason)),
        RecordError::Unreadable { number, ref reason } => {
            message!(
                "record-unreadable-step",
                number,
                reason = unreadable(reason)
            )
        }
        RecordError::Illegal {
            number,
            step,
            reason,
        } => {
            let (step, reason) = (step.to_string(), broken_rule(reason));
            message!("record-illegal-step", number, step, reason)
        }
        _ => message!("illegal-other"),
    }
}

fn unreadable(error: &ParseError) -> Message {
    let found = error.found();
    match error.expected() {
        Expected::Cell => message!("record-not-a-cell", found),
        Expected::Card => message!("record-not-a-card", found),
        Expected::DieFace => message!("record-not-a-die-face", found),
        Expected::Step => message!("record-not-a-step", found),
        Expected::Setup => message!("record-not-a-setup", found),
        Expected::Size => message!("record-not-a-size", found),
        Expected::Company => message!("record-not-a-company", found),
        Expected::Variant => message!("record-not-a-variant", found),
    }
}

fn broken_rule(illegal: Illegal) -> Message {
    match illegal {
        Illegal::GameOver | Illegal::NotDue(Phase::Over(_)) => message!("record-game-over"),
        Illegal::NotDue(Phase::Fleet | Phase::ExtraFleet) => message!("record-fleet-due"),
        Illegal::NotDue(Phase::Blockade | Phase::ExtraBlockade) => message!("record-blockade-due"),
        Illegal::NotDue(Phase::Card) => message!("record-card-due"),
        Illegal::NotDue(Phase::Die) => message!("record-die-due"),
        Illegal::NotDue(Phase::Sink) => message!("record-sink-due"),
        Illegal::OffBoard(cell) => message!("record-off-board", cell),
        Illegal::NotHome(cell) => message!("record-not-home", cell),
        Illegal::NotAdjacent(cell) => message!("record-not-adjacent", cell),
        Illegal::HoldsFleet(cell) => message!("record-holds-fleet", cell),
        Illegal::Blockaded(cell) => message!("record-blockaded", cell),
        Illegal::NoRivalBlockade(cell) => message!("record-no-rival-blockade", cell),
        Illegal::CardGone(card) => message!("record-card-gone", card = names::card(card)),
        _ => message!("illegal-other"),
    }
}
