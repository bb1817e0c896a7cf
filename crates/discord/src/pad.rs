//! The pad: its keys, their layout, and what a run of taps adds up to.

use std::collections::BTreeMap;

use hexroutes_game::typed::{MoveError, TypedMove};
use hexroutes_game::{Cell, Position, Size, Step};
use hexroutes_matches::Turn;
use hexroutes_matches::ids::{MatchId, MessageId, RequestId};
use hexroutes_matches::time::MINUTE;
use hexroutes_words::message;
use moka::sync::Cache;
use serde::{Deserialize, Serialize};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption,
};

use crate::control::{self, Control};
use crate::expiring;

/// More than anyone needs for a turn. Beyond it the oldest are dropped.
const MAX_TAPS: usize = 64;
const MAX_DRAFTS: u64 = 40_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Key {
    Column(u8),
    Row(u8),
    Clear,
    /// At size 13, a menu whose chosen value is the column or the row.
    ColumnMenu,
    RowMenu,
}

impl Key {
    /// The key that a pick from a menu stands for.
    pub fn resolve(self, picked: Option<&str>) -> Self {
        match (self, picked.and_then(|value| value.parse().ok())) {
            (Self::ColumnMenu, Some(column)) => Self::Column(column),
            (Self::RowMenu, Some(row)) => Self::Row(row),
            _ => self,
        }
    }
}

/// Taps belong to one pad at one turn, so half a move never serves another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DraftKey {
    Board(MatchId, Turn),
    Private(MatchId, Turn, Option<MessageId>),
    Lesson(usize, Option<MessageId>),
}

/// Taps in the order that they were made, which is not always the order that they arrive in.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Taps(BTreeMap<RequestId, Key>);

/// What has been entered so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    pub cells: Vec<Cell>,
    pub column: Option<u8>,
    /// Why the latest cell was not taken.
    pub complaint: Option<MoveError>,
    /// The whole move, and the tap that completed it.
    pub complete: Option<(RequestId, TypedMove, Vec<Step>)>,
}

/// The taps on every pad that is in use.
pub struct Drafts(Cache<DraftKey, Taps>);

impl Drafts {
    pub fn new() -> Self {
        Self(expiring(15 * MINUTE, MAX_DRAFTS))
    }

    pub fn get(&self, draft: DraftKey) -> Option<Taps> {
        self.0.get(&draft)
    }

    /// Records a tap, and returns all the draft's taps.
    pub fn add(&self, draft: DraftKey, tap: RequestId, key: Key) -> Taps {
        let entry = self.0.entry(draft).and_upsert_with(|entry| {
            let mut taps = entry.map(moka::Entry::into_value).unwrap_or_default();
            taps.add(tap, key);
            taps
        });
        entry.into_value()
    }

    pub fn clear(&self, draft: DraftKey) {
        self.0.invalidate(&draft);
    }
}

impl Taps {
    fn add(&mut self, tap: RequestId, key: Key) {
        self.0.insert(tap, key);
        if self.0.len() > MAX_TAPS {
            self.0.pop_first();
        }
    }

    /// Reads the taps. With `can_revise`, a cell after a whole move replaces its last cell;
    /// without, the first whole move stands.
    pub fn entry(&self, position: &Position, can_revise: bool) -> Entry {
        let mut entry = Entry::default();
        for (&tap, &key) in &self.0 {
            match key {
                _ if entry.complete.is_some() && !can_revise => break,
                Key::Clear => entry = Entry::default(),
                Key::Column(column) if column < position.size().span() => {
                    if entry.complete.take().is_some() {
                        entry.cells.pop();
                    }
                    (entry.column, entry.complaint) = (Some(column), None);
                }
                Key::Row(row) => {
                    if let Some(cell) = entry
                        .column
                        .take()
                        .and_then(|column| Cell::new(column, row))
                    {
                        entry.take_cell(cell, tap, position);
                    }
                }
                Key::Column(_) | Key::ColumnMenu | Key::RowMenu => {}
            }
        }
        entry
    }
}

impl Entry {
    fn take_cell(&mut self, cell: Cell, tap: RequestId, position: &Position) {
        let Some(typed) = TypedMove::from_cells(self.cells.iter().copied().chain([cell])) else {
            return;
        };
        match typed.fit(position) {
            Ok(steps) => self.complete = Some((tap, typed, steps)),
            Err(MoveError::BlockadeMissing(_)) => {}
            Err(error) => return self.complaint = Some(error),
        }
        self.cells.push(cell);
    }
}

/// Letters, numbers and `Clear`, always in the same places, then as many extras as fit.
pub fn layout(
    size: Size,
    control: impl Fn(Key) -> Control,
    extras: Vec<CreateButton>,
) -> Vec<CreateActionRow> {
    const MAX_BUTTONS: usize = 25;
    let letter = |column| Cell::column_letter(column).to_string();
    let number = |row: u8| (row + 1).to_string();
    let after_keys = [control(Key::Clear).button(message!("keypad-clear"), ButtonStyle::Secondary)]
        .into_iter()
        .chain(extras);
    if size == Size::Thirteen {
        let menu = |key, placeholder, label: &dyn Fn(u8) -> String| {
            let options =
                (0..size.span()).map(|n| CreateSelectMenuOption::new(label(n), n.to_string()));
            let kind = CreateSelectMenuKind::String {
                options: options.collect(),
            };
            CreateActionRow::SelectMenu(
                CreateSelectMenu::new(control(key).id(), kind).placeholder(placeholder),
            )
        };
        let menus = [
            menu(Key::ColumnMenu, message!("keypad-letter"), &letter),
            menu(Key::RowMenu, message!("keypad-number"), &number),
        ];
        return menus.into_iter().chain(control::rows(after_keys)).collect();
    }
    let letters =
        (0..size.span()).map(|n| control(Key::Column(n)).button(letter(n), ButtonStyle::Primary));
    let numbers =
        (0..size.span()).map(|n| control(Key::Row(n)).button(number(n), ButtonStyle::Success));
    control::rows(letters.chain(numbers).chain(after_keys).take(MAX_BUTTONS))
}
