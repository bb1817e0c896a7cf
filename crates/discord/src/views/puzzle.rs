//! A puzzle's messages: the private board, a shared result and the daily post.

use hexroutes_game::scene::Scene;
use hexroutes_matches::ids::PlayerId;
use hexroutes_matches::puzzle::{Occasion, Progress, PuzzleBoard, Status, Tries};
use hexroutes_service::puzzles::choosing;
use hexroutes_service::puzzles::daily::DayInServer;
use hexroutes_words::{Message, Value, list, message, names, puzzle};
use serenity::all::ButtonStyle::{Primary, Secondary};
use serenity::all::{ButtonStyle, CreateButton};

use super::pad::PrivatePad;
use super::{help, markup};
use crate::content::MessageContent;
use crate::control::{self, Control, PuzzlePress as Press};
use crate::pad::{self, Entry};

fn button(progress: &Progress, press: Press, label: Message, style: ButtonStyle) -> CreateButton {
    Control::Puzzle(progress.clone(), press).button(label, style)
}

fn solve_button(progress: &Progress) -> CreateButton {
    let from_the_start = Progress(progress.0, progress.1, Vec::new());
    button(
        &from_the_start,
        Press::Start,
        message!("button-solve"),
        Primary,
    )
}

/// Leads to a step of the lesson on tactics, if there is one.
pub fn tactics_button(step: usize, label: Message) -> Option<CreateButton> {
    Some(button(
        &choosing::lesson(step)?,
        Press::Show,
        label,
        Secondary,
    ))
}

pub fn private(board: &PuzzleBoard, entry: &Entry, has_web_board: bool) -> MessageContent {
    let (side, progress) = (board.side, &board.progress);
    let mut lines = vec![message!(
        "puzzle-heading",
        title = puzzle::title(board),
        emblem = names::emblem(side),
        company = names::company(side),
        course = names::course(side),
    )];
    lines.extend(puzzle::turns(board));
    lines.push(puzzle::verdict(board));
    lines.extend(puzzle::notes(board));
    let button = |press, label| button(progress, press, label, Secondary);
    let solution = button(Press::Solution, message!("button-solution"));
    if !board.status.awaits_move() {
        // It keeps its place, so that a second tap on it does not land on the next button.
        let confirm =
            button(Press::Confirm(String::new()), message!("button-confirm")).disabled(true);
        let buttons = [confirm].into_iter().chain(afterwards(board, solution));
        return MessageContent::new(markup::lines(lines))
            .board(Scene::since(&board.record, board.first_new_step))
            .rows(control::rows(buttons));
    }
    if !matches!(progress.1, Occasion::Lesson(_)) && progress.2.is_empty() {
        lines.push(message!("puzzle-how"));
    }
    let pad = PrivatePad {
        heading: &markup::lines(lines),
        record: &board.record,
        entry,
    };
    let control = |press| Control::Puzzle(progress.clone(), press);
    let mut content = pad.content(
        |key| control(Press::Draft(key)),
        |typed| control(Press::Confirm(typed)),
    );
    if let (Status::Hinted(step), true) = (board.status, entry.is_untouched()) {
        content = content.board(Scene::of(&board.record).suggesting(&[step]));
    }
    if let Some(rows) = content.rows.as_mut().filter(|_| entry.is_untouched()) {
        let web = has_web_board.then(|| button(Press::OpenBoard, message!("button-open-board")));
        let hint = button(Press::Hint, message!("button-hint"));
        pad::replace_clear(rows, [hint, solution].into_iter().chain(web));
    }
    content
}

fn afterwards(board: &PuzzleBoard, solution: CreateButton) -> Vec<CreateButton> {
    let progress = &board.progress;
    let next = button(
        progress,
        Press::Next,
        message!("button-next-puzzle"),
        Primary,
    );
    match (board.status, progress.1) {
        (Status::Wrong { .. }, _) => {
            vec![
                button(progress, Press::Show, message!("button-try-again"), Primary),
                solution,
            ]
        }
        (_, Occasion::Lesson(step)) => {
            match tactics_button(step + 1, message!("button-next-exercise")) {
                Some(next_step) => vec![next_step.style(Primary)],
                None => vec![next, help::play_computer_button()],
            }
        }
        _ if board.streak.is_some() => {
            vec![
                next,
                button(progress, Press::Share, message!("button-share"), Secondary),
            ]
        }
        _ => vec![next],
    }
}

pub fn shared(player: PlayerId, progress: &Progress, tries: Tries, streak: i64) -> MessageContent {
    let player = markup::mention(player);
    let mut result = match tries.hints {
        0 => message!("puzzle-shared", player, tries = tries.misses + 1),
        _ => message!("puzzle-shared-hinted", player),
    };
    if streak > 1 {
        result = result.followed_by(message!("puzzle-shared-streak", count = streak));
    }
    MessageContent::new(result).rows(control::rows([solve_button(progress)]))
}

/// Without its picture. It names people, and pings nobody.
pub fn daily(board: &PuzzleBoard, yesterday: &DayInServer) -> MessageContent {
    let (emblem, company) = (names::emblem(board.side), names::company(board.side));
    let mut lines = vec![message!("daily-title", emblem, company)];
    if !yesterday.named.is_empty() {
        let solver = |&(player, count): &(PlayerId, i64)| {
            message!("daily-solver", player = markup::mention(player), count).into()
        };
        let mut solvers: Vec<Value> = yesterday.named.iter().map(solver).collect();
        let count = yesterday.solvers - solvers.len() as i64;
        solvers.extend((count > 0).then(|| message!("daily-more-solvers", count).into()));
        lines.push(message!("daily-solvers", solvers = list::and(solvers)));
    }
    if yesterday.streak > 0 {
        lines.push(message!("daily-server-streak", count = yesterday.streak));
    }
    MessageContent::new(markup::lines(lines)).rows(control::rows([solve_button(&board.progress)]))
}
