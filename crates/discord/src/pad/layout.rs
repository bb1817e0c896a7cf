//! Where a pad's keys go.

use hexroutes_game::{Cell, Cells, Phase, Position, Size, Step};
use hexroutes_words::{Message, message};
use serenity::all::ButtonStyle::{Primary, Secondary, Success};
use serenity::all::{
    CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
};

use super::{Entry, Key};
use crate::control::{self, Control};

const MAX_BUTTONS: usize = 25;
/// A message has five rows, and the last is for `Confirm` and `Clear`.
const KEY_ROWS: usize = 4;
const MAX_KEYS: usize = KEY_ROWS * 5;
const MENU_OPTIONS: usize = 25;

/// How many buttons fit on the speed pad after its own keys.
pub fn room_for_extras(size: Size) -> usize {
    match size {
        Size::Thirteen => 14,
        _ => MAX_BUTTONS - 2 * usize::from(size.span()) - 1,
    }
}

/// The speed pad: letters, numbers and `Clear`, always in the same places, then the extras that fit.
pub fn layout(
    size: Size,
    control: impl Fn(Key) -> Control,
    mut extras: Vec<CreateButton>,
) -> Vec<CreateActionRow> {
    extras.truncate(room_for_extras(size));
    let (menus, keys) = coordinates(size, &control, |_| true);
    let buttons = keys.into_iter().chain([clear(&control)]).chain(extras);
    menus.into_iter().chain(control::rows(buttons)).collect()
}

/// The private pad, which offers only what can be played next.
pub fn guided_layout(
    position: &Position,
    entry: &Entry,
    control: impl Fn(Key) -> Control,
    confirm: CreateButton,
) -> Vec<CreateActionRow> {
    let open = open_cells(position, entry);
    let leads_somewhere = |key| match key {
        Key::Column(column) => open.into_iter().any(|cell| cell.column() == column),
        Key::Row(row) => {
            let cell = entry.column.and_then(|column| Cell::new(column, row));
            cell.is_some_and(|cell| open.contains(cell))
        }
        _ => true,
    };
    let (mut rows, keys) = if offers_cells(position, entry) {
        cell_keys(open, entry, &control)
    } else {
        coordinates(position.size(), &control, leads_somewhere)
    };
    let last = [confirm, clear(&control).disabled(entry.is_untouched())];
    if keys.len() <= MAX_KEYS {
        rows.extend(control::rows(keys));
        rows.extend(control::rows(last));
    } else {
        rows.extend(control::rows(keys.into_iter().chain(last)));
    }
    rows
}

/// Whether the next cell is picked whole, rather than by its letter and number.
pub fn offers_cells(position: &Position, entry: &Entry) -> bool {
    let room = match position.phase() {
        Phase::ExtraBlockade => MAX_KEYS,
        _ => KEY_ROWS * MENU_OPTIONS,
    };
    fleet_cell(entry).is_none() && entry.column.is_none() && position.targets().len() <= room
}

/// The fleet piece's cell, if the keys are now for its blockade.
fn fleet_cell(entry: &Entry) -> Option<Cell> {
    match entry.cells[..] {
        [_] if entry.complete.is_some() => None,
        _ => entry.cells.first().copied(),
    }
}

/// The cells that may be entered next, or in place of a whole move's last.
fn open_cells(position: &Position, entry: &Entry) -> Cells {
    match fleet_cell(entry).map(|cell| position.play(Step::Fleet(cell))) {
        Some(Ok(after)) => after.targets(),
        _ => position.targets(),
    }
}

fn clear(control: &impl Fn(Key) -> Control) -> CreateButton {
    control(Key::Clear).button(message!("keypad-clear"), Secondary)
}

/// Menus or buttons, whichever suits the number of keys.
type Keys = (Vec<CreateActionRow>, Vec<CreateButton>);

fn cell_keys(open: Cells, entry: &Entry, control: &impl Fn(Key) -> Control) -> Keys {
    let mut cells: Vec<Cell> = open.into_iter().collect();
    cells.sort_by_key(|cell| (cell.column(), cell.row()));
    if cells.len() <= MAX_KEYS {
        let button = |&cell: &Cell| {
            let style = if entry.cells.contains(&cell) {
                Success
            } else {
                Primary
            };
            control(Key::Cell(cell.column(), cell.row())).button(cell.to_string(), style)
        };
        return (Vec::new(), cells.iter().map(button).collect());
    }
    let menus = (0..)
        .zip(cells.chunks(MENU_OPTIONS))
        .map(|(number, cells)| {
            let option =
                |cell: &Cell| CreateSelectMenuOption::new(cell.to_string(), cell.to_string());
            let range = message!(
                "keypad-cells",
                first = cells[0],
                last = cells[cells.len() - 1]
            );
            let options = cells.iter().map(option).collect();
            CreateActionRow::SelectMenu(menu(&control(Key::CellMenu(number)), range, options))
        });
    (menus.collect(), Vec::new())
}

/// A key for each letter and each number.
fn coordinates(
    size: Size,
    control: &impl Fn(Key) -> Control,
    is_enabled: impl Fn(Key) -> bool,
) -> Keys {
    let letters = (0..size.span()).map(|n| (Key::Column(n), n, Cell::column_letter(n).to_string()));
    let numbers = (0..size.span()).map(|n| (Key::Row(n), n, (n + 1).to_string()));
    if size != Size::Thirteen {
        let button = |(key, _, label): (Key, u8, String)| {
            let style = if matches!(key, Key::Row(_)) {
                Success
            } else {
                Primary
            };
            control(key).button(label, style).disabled(!is_enabled(key))
        };
        return (Vec::new(), letters.chain(numbers).map(button).collect());
    }
    let row = |key, placeholder, mut keys: Vec<(Key, u8, String)>| {
        // Even a disabled menu needs an option.
        let is_usable = keys.iter().any(|&(key, ..)| is_enabled(key));
        keys.retain(|&(key, ..)| !is_usable || is_enabled(key));
        let option =
            |(_, n, label): (Key, u8, String)| CreateSelectMenuOption::new(label, n.to_string());
        let options = keys.into_iter().map(option).collect();
        CreateActionRow::SelectMenu(menu(&control(key), placeholder, options).disabled(!is_usable))
    };
    let menus = vec![
        row(
            Key::ColumnMenu,
            message!("keypad-letter"),
            letters.collect(),
        ),
        row(Key::RowMenu, message!("keypad-number"), numbers.collect()),
    ];
    (menus, Vec::new())
}

fn menu(
    control: &Control,
    placeholder: Message,
    options: Vec<CreateSelectMenuOption>,
) -> CreateSelectMenu {
    CreateSelectMenu::new(control.id(), CreateSelectMenuKind::String { options })
        .placeholder(placeholder)
}

/// Puts other buttons in the place of an untouched private pad's `Clear`, as far as they fit.
pub fn replace_clear(
    rows: &mut Vec<CreateActionRow>,
    extras: impl IntoIterator<Item = CreateButton>,
) {
    let Some(CreateActionRow::Buttons(mut last)) = rows.pop() else {
        return;
    };
    last.pop();
    last.extend(extras);
    rows.extend(control::rows(last));
    rows.truncate(KEY_ROWS + 1);
}
