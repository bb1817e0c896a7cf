//! Why a move was not played, and what would do instead.

use super::{example, story, words};
use crate::game::typed::{Misfit, Role};
use crate::game::{Cell, Illegal, Phase, Position, Step};

pub fn not_a_move(position: &Position) -> String {
    format!("I couldn't read that as a move. {}", how_to_move(position))
}

fn how_to_move(position: &Position) -> String {
    let example = example::line(position);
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
pub fn cause(position: &Position, misfit: Misfit) -> String {
    let span = position.size().span();
    match misfit {
        Misfit::NoSuchColumn => format!(
            "This board's columns are a to {}.",
            Cell::column_letter(span - 1)
        ),
        Misfit::NoSuchRow => format!("This board's rows are 1 to {span}."),
        Misfit::TooManyCells => "That is at least one cell too many.".to_owned(),
        Misfit::TwoOfAKind(Role::Fleet) => "That is two fleet pieces.".to_owned(),
        Misfit::TwoOfAKind(_) => "That is two blockades.".to_owned(),
        Misfit::SameCell(cell) => {
            format!("Your fleet piece takes {cell}, so the blockade needs another cell.")
        }
        Misfit::BlockadeMissing(_) => {
            "Where does your blockade go? Nothing is placed yet.".to_owned()
        }
        Misfit::FleetMissing => "Where does your fleet piece go? Nothing is placed yet.".to_owned(),
        Misfit::OpeningIsOnePiece => "You place no blockade this turn.".to_owned(),
        Misfit::ChoiceIsOneCell => "Name just the one cell.".to_owned(),
        Misfit::NothingToSink => "Only the Privateers card can sink a blockade.".to_owned(),
        Misfit::Illegal(illegal) => broken_rule(position, illegal),
        Misfit::IllegalBlockade(_, illegal) => format!(
            "{} A blockade needs an empty cell.",
            broken_rule(position, illegal)
        ),
    }
}

pub fn explain(position: &Position, misfit: Misfit) -> String {
    let remedy = match misfit {
        Misfit::Illegal(Illegal::NotHome(_)) => format!("Try {}.", example::line(position)),
        Misfit::Illegal(_) => legal_cells(position),
        Misfit::FleetMissing => format!("{} {}", legal_cells(position), how_to_move(position)),
        Misfit::BlockadeMissing(fleet)
        | Misfit::SameCell(fleet)
        | Misfit::IllegalBlockade(fleet, _) => {
            let blockade = position
                .play(Step::Fleet(fleet))
                .ok()
                .and_then(|next| example::plausible_step(&next));
            let steps: Vec<Step> = [Step::Fleet(fleet)].into_iter().chain(blockade).collect();
            format!("Try {}.", words::move_line(&steps))
        }
        _ => how_to_move(position),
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
