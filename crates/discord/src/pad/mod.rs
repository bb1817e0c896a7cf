//! The pad: its keys, and what a run of taps adds up to.

mod layout;
mod redraws;

use std::collections::BTreeMap;

use hexroutes_game::typed::{MoveError, TypedMove};
use hexroutes_game::{Cell, Position, Step};
use hexroutes_matches::Turn;
use hexroutes_matches::ids::{MatchId, MessageId, RequestId};
use hexroutes_matches::time::MINUTE;
use moka::sync::Cache;
use serde::{Deserialize, Serialize};

pub use layout::{guided_layout, layout, offers_cells, replace_clear, room_for_extras};
pub use redraws::Redraws;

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
    /// On the private pad, the column and row of a move's first cell.
    Cell(u8, u8),
    /// Where those are too many for buttons, one of the menus whose chosen value is the cell.
    CellMenu(u8),
}

impl Key {
    /// The key that a pick from a menu stands for.
    pub fn resolve(self, picked: Option<&str>) -> Self {
        if let Self::CellMenu(_) = self
            && let Some(Ok(cell)) = picked.map(str::parse::<Cell>)
        {
            return Self::Cell(cell.column(), cell.row());
        }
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
    /// A puzzle's number, and how many of its turns have been played.
    Puzzle(u32, usize, Option<MessageId>),
    Study(RequestId, u32),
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
                Key::Cell(column, row) => {
                    entry = Entry::default();
                    if let Some(cell) = Cell::new(column, row) {
                        entry.take_cell(cell, tap, position);
                    }
                }
                Key::Column(_) | Key::ColumnMenu | Key::RowMenu | Key::CellMenu(_) => {}
            }
        }
        entry
    }
}

impl Entry {
    pub const fn is_untouched(&self) -> bool {
        self.cells.is_empty() && self.column.is_none()
    }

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
