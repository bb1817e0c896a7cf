//! What is said around a puzzle's board.

use hexroutes_game::Step;
use hexroutes_game::turn_log::TurnLog;
use hexroutes_matches::puzzle::{Occasion, PuzzleBoard, Status};

use crate::board::short_name;
use crate::{Message, message, names, turn};

pub fn title(board: &PuzzleBoard) -> Message {
    match board.progress.1 {
        Occasion::Daily(_) => message!("puzzle-title-daily"),
        Occasion::Practice => message!("puzzle-title", number = board.progress.0),
        Occasion::Lesson(step) => message!("puzzle-title-lesson", number = step + 1),
    }
}

/// The turns that are news, each in one line.
pub fn turns(board: &PuzzleBoard) -> Vec<Message> {
    // A card's choice is told with the turn that drew the card.
    let is_news = |turn: &&TurnLog| {
        turn.steps.end > board.first_new_step || turn.after.phase().is_card_choice()
    };
    let line = |turn: &TurnLog| match turn.side == board.side {
        true => turn::describe_own(turn),
        false => turn::describe(short_name(turn.side), turn),
    };
    board
        .record
        .turns()
        .iter()
        .filter(is_news)
        .map(line)
        .collect()
}

fn hint(step: Step) -> Message {
    let cell = step.cell().map(|cell| cell.to_string()).unwrap_or_default();
    let choice = match step {
        Step::Blockade(_) => "blockade",
        Step::Sink(_) => "sink",
        _ => "fleet",
    };
    message!("puzzle-hint", choice, cell)
}

/// What to do now, or how it went.
pub fn verdict(board: &PuzzleBoard) -> Message {
    let position = board.record.position();
    let task = match names::card_choice(position.phase()) {
        Some(choice) => message!("puzzle-task-card", choice),
        None => message!("puzzle-task", cards = position.deck().cards().count()),
    };
    match board.status {
        Status::ToMove => task,
        Status::Hinted(step) => hint(step),
        Status::Right => message!("puzzle-right").followed_by(task),
        Status::Wrong { is_lost: true } => message!("puzzle-wrong-lost"),
        Status::Wrong { is_lost: false } => message!("puzzle-wrong-unsure"),
        Status::Solved if position.outcome().is_some() => message!("puzzle-solved-won"),
        Status::Solved if position.way_home(board.side).is_some() => {
            message!("puzzle-solved-spans")
        }
        Status::Solved => message!("puzzle-solved"),
        Status::Revealed => message!("puzzle-revealed"),
    }
}

/// The idea, the rating and the streak, where each has a place.
pub fn notes(board: &PuzzleBoard) -> Vec<Message> {
    let (theme, difficulty) = (board.theme, board.difficulty);
    let mut notes = Vec::new();
    match (board.progress.1, board.status) {
        (Occasion::Lesson(_), Status::ToMove) if board.progress.2.is_empty() => {
            notes.push(message!("puzzle-teaching", theme));
        }
        (Occasion::Lesson(_), _) => {}
        (_, Status::Solved | Status::Revealed) => {
            notes.push(message!("puzzle-about", theme, difficulty))
        }
        _ => {}
    }
    match (board.progress.1, board.status) {
        (_, Status::Wrong { .. }) if !board.progress.2.is_empty() => {
            notes.push(message!("puzzle-resume"));
        }
        (Occasion::Daily(_), Status::Solved) if board.streak.is_none() => {
            notes.push(message!("puzzle-no-streak"));
        }
        _ => {}
    }
    notes.extend(board.rating.map(|rating| {
        let change = format!("{:+}", rating.after - rating.before);
        message!("puzzle-rating", rating = rating.after, change)
    }));
    notes.extend(board.streak.map(|count| message!("puzzle-streak", count)));
    notes
}
