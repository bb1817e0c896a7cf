//! What the pad says as a move is entered.

use hexroutes_game::scene::Scene;
use hexroutes_game::typed::MoveError;
use hexroutes_game::{Cell, Illegal, Phase, Position, Record, Step};
use hexroutes_words::{Message, illegal, message, names};
use serenity::all::{ButtonStyle, CreateActionRow};

use super::{markup, move_error, players};
use crate::MatchView;
use crate::content::MessageContent;
use crate::control::Control;
use crate::pad::{self, Entry, Key};

/// The entry on a speed board. Everyone reads it, so a refusal says whose cell it was.
pub fn shared_entry(game: &MatchView, entry: &Entry) -> String {
    let line = entry_line(game.position(), entry);
    let Some(error) = entry.complaint else {
        return line;
    };
    let player = players::name(game, game.seat_to_move());
    let reason = why_refused(game.position(), error);
    format!("{}\n{line}", message!("pad-refused-for", player, reason))
}

fn private_entry(position: &Position, entry: &Entry) -> String {
    let line = entry_line(position, entry);
    match entry.complaint {
        Some(error) => format!("⚠️ {}\n{line}", why_refused(position, error)),
        None => line,
    }
}

/// Such as `Fleet c4 · Blockade e_`.
fn entry_line(position: &Position, entry: &Entry) -> String {
    let is_one_piece = position.fleet(position.mover()).is_empty()
        || entry.complete.is_some() && entry.cells.len() == 1;
    let cell = entered_cell(entry, 0);
    match position.phase() {
        Phase::Fleet if !is_one_piece => markup::labels([
            message!("pad-fleet", cell),
            message!("pad-blockade", cell = entered_cell(entry, 1)),
        ]),
        Phase::ExtraBlockade => message!("pad-blockade", cell).into(),
        Phase::Sink => message!("pad-sink", cell).into(),
        _ => message!("pad-fleet", cell).into(),
    }
}

/// As much of a cell as has been entered: `c4`, `c_` or `__`.
fn entered_cell(entry: &Entry, index: usize) -> String {
    match (entry.cells.get(index), entry.column) {
        (Some(cell), _) => cell.to_string(),
        (None, Some(column)) if index == entry.cells.len() => {
            format!("{}_", Cell::column_letter(column))
        }
        _ => "__".to_owned(),
    }
}

fn why_refused(position: &Position, error: MoveError) -> Message {
    let cause = illegal::explain(position, error);
    match error {
        MoveError::Illegal(Illegal::NotHome(_)) => cause,
        MoveError::Illegal(_) if position.phase() != Phase::ExtraBlockade => {
            cause.followed_by(move_error::legal_cells(position))
        }
        _ => cause,
    }
}

/// The private pad, over a preview of the board as it would be.
pub struct PrivatePad<'a> {
    pub heading: &'a dyn std::fmt::Display,
    pub record: &'a Record,
    pub entry: &'a Entry,
}

impl PrivatePad<'_> {
    pub fn content(
        &self,
        key: impl Fn(Key) -> Control,
        confirm: impl Fn(String) -> Control,
    ) -> MessageContent {
        let position = self.record.position();
        let entered = private_entry(position, self.entry);
        let prompt = match self.entry.complete {
            Some(_) => message!("pad-confirm"),
            None if self.entry.column.is_some() => message!("pad-pick-number"),
            None if pad::offers_cells(position, self.entry) => message!("pad-pick-cell"),
            None if self.entry.cells.is_empty() => message!("pad-pick-letter"),
            None => message!("pad-pick-blockade"),
        };
        MessageContent::new(format!("{}\n{entered}\n{prompt}", self.heading))
            .rows(self.rows(key, confirm))
            .board(self.preview())
    }

    fn rows(
        &self,
        key: impl Fn(Key) -> Control,
        confirm: impl Fn(String) -> Control,
    ) -> Vec<CreateActionRow> {
        let typed = self
            .entry
            .complete
            .as_ref()
            .map(|(_, _, steps)| markup::typed(steps));
        let button = confirm(typed.clone().unwrap_or_default())
            .button(message!("button-confirm"), ButtonStyle::Primary);
        let button = button.disabled(typed.is_none());
        pad::guided_layout(self.record.position(), self.entry, key, button)
    }

    /// It stops before any card, which is drawn only when the move is played.
    fn preview(&self) -> Scene {
        let steps = match &self.entry.complete {
            Some((_, _, steps)) => steps.clone(),
            None => self.entry.cells.iter().copied().map(Step::Fleet).collect(),
        };
        let mut record = self.record.clone();
        match steps.into_iter().try_for_each(|step| record.play(step)) {
            Ok(()) if self.entry.complete.is_some() => {
                Scene::of(&record).unconfirmed(self.record.position().mover())
            }
            Ok(()) => Scene::of(&record),
            Err(_) => Scene::of(self.record),
        }
    }
}

pub fn heading(position: &Position) -> Message {
    let side = position.mover();
    let (company, course) = (names::company(side), names::course(side));
    message!("pad-heading", emblem = names::emblem(side), company, course)
}
