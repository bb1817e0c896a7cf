//! Why a move was not played, and what would do instead.

use super::{example, story, words};
use crate::MatchView;
use hexroutes_game::typed::{MoveError, Role};
use hexroutes_game::{Cell, Illegal, Phase, Position};
use hexroutes_matches::Seat;

pub fn not_a_move(game: &MatchView, seat: Seat) -> String {
    let advice = how_to_move(&game.position_facing(seat), command(game, seat));
    format!("I couldn't read that as a move. {advice}")
}

/// The command that would take this player's move now.
fn command(game: &MatchView, seat: Seat) -> &'static str {
    if game.seat_to_move() == seat {
        "/move"
    } else {
        "/premove"
    }
}

fn how_to_move(position: &Position, command: &str) -> String {
    let example = format!("`{command} {}`", example::typed(position));
    match story::choice(position.phase()) {
        Some(choice) => format!("Your card lets you {choice}, such as {example}."),
        None if position.fleet(position.mover()).is_empty() => {
            format!(
                "Your first turn is one fleet piece on your home side, {}. Try {example}.",
                words::home_side(position)
            )
        }
        None => format!("A turn is one fleet piece and one blockade, such as {example}."),
    }
}

/// The rule that was broken, in one short sentence.
pub fn cause(position: &Position, misfit: MoveError) -> String {
    let span = position.size().span();
    match misfit {
        MoveError::NoSuchColumn => format!(
            "This board's columns are a to {}.",
            Cell::column_letter(span - 1)
        ),
        MoveError::NoSuchRow => format!("This board's rows are 1 to {span}."),
        MoveError::TooManyCells => "That is at least one cell too many.".to_owned(),
        MoveError::TwoOfAKind(Role::Fleet) => "That is two fleet pieces.".to_owned(),
        MoveError::TwoOfAKind(_) => "That is two blockades.".to_owned(),
        MoveError::SameCell(cell) => {
            format!("Your fleet piece takes {cell}, so the blockade needs another cell.")
        }
        MoveError::BlockadeMissing(_) => {
            "Where does your blockade go? Nothing is placed yet.".to_owned()
        }
        MoveError::FleetMissing => {
            "Where does your fleet piece go? Nothing is placed yet.".to_owned()
        }
        MoveError::OpeningIsOnePiece => "You place no blockade this turn.".to_owned(),
        MoveError::ChoiceIsOneCell => "Name just the one cell.".to_owned(),
        MoveError::NothingToSink => "Only the Privateers card can sink a blockade.".to_owned(),
        MoveError::Illegal(illegal) => broken_rule(position, illegal),
        MoveError::IllegalBlockade(_, illegal) => format!(
            "{} A blockade needs an empty cell.",
            broken_rule(position, illegal)
        ),
    }
}

pub fn explain(game: &MatchView, seat: Seat, misfit: MoveError) -> String {
    let (position, command) = (&game.position_facing(seat), command(game, seat));
    let remedy = match misfit {
        MoveError::Illegal(Illegal::NotHome(_)) => {
            format!("Try `{command} {}`.", example::typed(position))
        }
        MoveError::Illegal(_) => legal_cells(position),
        MoveError::FleetMissing => format!(
            "{} {}",
            legal_cells(position),
            how_to_move(position, command)
        ),
        MoveError::BlockadeMissing(fleet)
        | MoveError::SameCell(fleet)
        | MoveError::IllegalBlockade(fleet, _) => {
            format!("Try `{command} {}`.", example::sailing_to(position, fleet))
        }
        _ => how_to_move(position, command),
    };
    format!("{} {remedy}", cause(position, misfit))
}

pub fn legal_cells(position: &Position) -> String {
    let cells = words::choices(position.targets());
    match position.phase() {
        Phase::Sink => format!("You can sink {cells}."),
        Phase::Blockade | Phase::ExtraBlockade => {
            format!("Pick any empty cell, such as {}.", example::line(position))
        }
        _ => format!("Your fleet can go to {cells}."),
    }
}

fn broken_rule(position: &Position, illegal: Illegal) -> String {
    match illegal {
        Illegal::NotHome(cell) => format!(
            "{cell} is not on your home side, {}.",
            words::home_side(position)
        ),
        Illegal::NotAdjacent(cell) => format!("{cell} is not next to your fleet."),
        Illegal::GameOver => "The game would be over by then.".to_owned(),
        other => format!("{other}."),
    }
}
