//! What the pad says as a move is entered.

use serenity::all::{ButtonStyle, CreateActionRow};

use super::{move_error, words};
use crate::content::MessageContent;
use crate::control::Control;
use crate::pad::{self, Entry, Key};
use hexroutes_game::typed::MoveError;
use hexroutes_game::{Cell, Illegal, Phase, Position, Record, Step};
use hexroutes_render::Scene;

/// Such as `Fleet c4 · Blockade e_`, with the reason if the latest cell was refused.
pub fn entry_line(position: &Position, entry: &Entry) -> String {
    let is_single = position.fleet(position.mover()).is_empty()
        || entry.complete.is_some() && entry.cells.len() == 1;
    let slots: &[&str] = match position.phase() {
        Phase::Fleet if !is_single => &["Fleet", "Blockade"],
        Phase::ExtraBlockade => &["Blockade"],
        Phase::Sink => &["Sink"],
        _ => &["Fleet"],
    };
    let slot = |(index, name): (usize, &&str)| {
        let letter = entry
            .column
            .filter(|_| index == entry.cells.len())
            .map_or('_', Cell::column_letter);
        let cell = entry
            .cells
            .get(index)
            .map_or(format!("{letter}_"), Cell::to_string);
        format!("{name} `{cell}`")
    };
    let line = slots
        .iter()
        .enumerate()
        .map(slot)
        .collect::<Vec<_>>()
        .join(" · ");
    match entry.complaint {
        None => line,
        Some(why @ MoveError::Illegal(rule))
            if position.phase() != Phase::ExtraBlockade && !matches!(rule, Illegal::NotHome(_)) =>
        {
            format!(
                "⚠️ {} {}\n{line}",
                move_error::cause(position, why),
                move_error::legal_cells(position)
            )
        }
        Some(why) => format!("⚠️ {}\n{line}", move_error::cause(position, why)),
    }
}

/// The private pad, over a preview of the board as it would be.
pub struct PrivatePad<'a> {
    pub heading: &'a str,
    pub record: &'a Record,
    pub entry: &'a Entry,
}

impl PrivatePad<'_> {
    pub fn page(
        &self,
        key: impl Fn(Key) -> Control,
        confirm: impl Fn(String) -> Control,
    ) -> MessageContent {
        let position = self.record.position();
        let prompt = match self.entry.complete {
            Some(_) => "Press **Confirm** to play it.",
            None if self.entry.column.is_some() => "Now a number.",
            None => "Pick a letter, then a number.",
        };
        let text = format!(
            "{}\n{}\n-# {prompt}",
            self.heading,
            entry_line(position, self.entry)
        );
        MessageContent::new(text)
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
            .map(|(_, _, steps)| words::typed(steps));
        let button =
            confirm(typed.clone().unwrap_or_default()).button("Confirm", ButtonStyle::Primary);
        pad::layout(
            self.record.setup().size,
            key,
            vec![button.disabled(typed.is_none())],
        )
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

pub fn heading(position: &Position) -> String {
    let side = position.mover();
    format!(
        "{} You are {}, sailing {}.",
        words::emblem(side),
        side.company(),
        words::course(side)
    )
}
