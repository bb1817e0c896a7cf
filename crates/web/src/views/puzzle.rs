//! A puzzle, as its solver sees it.

use hexroutes_matches::puzzle::{Progress, PuzzleBoard, Status};
use hexroutes_words::board::short_name;
use hexroutes_words::{Message, message, puzzle};
use serde::Serialize;

use super::board::{Board, Choice, cell_names};
use super::plain;

#[derive(Clone, PartialEq, Serialize)]
pub struct PuzzleScreen {
    name: String,
    title: String,
    side: &'static str,
    company: String,
    board: Board,
    prompt: String,
    news: String,
    choice: Option<Choice>,
    hinted: Vec<String>,
    buttons: Vec<Offer>,
}

#[derive(Clone, PartialEq, Serialize)]
struct Offer {
    action: &'static str,
    label: String,
}

/// Tells one board from the next.
pub fn name(board: &PuzzleBoard) -> String {
    let Progress(number, _, path) = &board.progress;
    format!("{number} {path:?} {}", board.status.awaits_move())
}

pub fn screen(board: &PuzzleBoard) -> PuzzleScreen {
    let record = &board.record;
    let (hint, solution) = (
        ("hint", message!("button-hint")),
        ("solution", message!("button-solution")),
    );
    let buttons = match board.status {
        Status::ToMove | Status::Right | Status::Hinted(_) => vec![hint, solution],
        Status::Wrong { .. } => vec![("tryAgain", message!("button-try-again")), solution],
        Status::Solved | Status::Revealed => vec![("next", message!("button-next-puzzle"))],
    };
    let offer = |(action, label): (_, Message)| Offer {
        action,
        label: label.into(),
    };
    let news: Vec<String> = [puzzle::turns(board), puzzle::notes(board)]
        .concat()
        .iter()
        .map(plain)
        .collect();
    PuzzleScreen {
        name: name(board),
        title: puzzle::title(board).into(),
        side: board.side.keyword(),
        company: message!("web-you-are", company = short_name(board.side)).into(),
        board: Board::of(record, &record.turns()),
        prompt: plain(&puzzle::verdict(board)),
        news: news.join(" "),
        choice: Choice::of(record.position()).filter(|_| board.status.awaits_move()),
        hinted: match board.status {
            Status::Hinted(step) => cell_names(step.cell()),
            _ => Vec::new(),
        },
        buttons: buttons.into_iter().map(offer).collect(),
    }
}
