//! The board in characters, for channels where files cannot be attached.

use hexroutes_game::scene::Scene;
use hexroutes_game::{Cell, Side};

use super::sentences::{cards_left, latest_turn, status};
use crate::{list, message};

/// The complete position as a diagram and what it cannot show, in at most 1,000 characters.
pub fn text_board(scene: &Scene) -> String {
    let position = scene.position();
    let mut lines = vec![diagram(scene), status(scene).into()];
    lines.extend(latest_turn(scene));
    let hidden_spots = position.unused_spots() - position.empty();
    if !hidden_spots.is_empty() {
        lines.push(message!("board-hidden-spots", cells = list::commas(hidden_spots)).into());
    }
    lines.extend(cards_left(scene).map(String::from));
    lines.join("\n")
}

/// The grid and its legend, in a code block.
pub fn diagram(scene: &Scene) -> String {
    let position = scene.position();
    let span = position.size().span();
    let letters = spaced((0..span).map(Cell::column_letter));
    let mut lines = vec!["```".to_owned(), format!("  {letters}")];
    for row in 0..span {
        let cells = (0..span).filter_map(|column| Cell::new(column, row));
        let symbols = spaced(cells.map(|cell| symbol(scene, cell)));
        // Numbers sit in the indent, which keeps the widest board to 39 columns.
        let indent = usize::from(row) + 1;
        lines.push(format!("{:>indent$} {symbols}", row + 1));
    }
    lines.push(format!("{:1$}{letters}", "", usize::from(span) + 1));
    lines.push(message!("board-legend-pieces").into());
    let board = position.size().cells();
    let used: Vec<char> = board.into_iter().map(|cell| symbol(scene, cell)).collect();
    for (mark, legend) in [
        ('+', message!("board-legend-legal")),
        ('*', message!("board-legend-spot")),
        ('@', message!("board-legend-legal-spot")),
        ('!', message!("board-legend-suggested")),
    ] {
        if used.contains(&mark) {
            lines.push(legend.into());
        }
    }
    lines.push("```".to_owned());
    lines.join("\n")
}

fn symbol(scene: &Scene, cell: Cell) -> char {
    let position = scene.position();
    let layers = [
        (position.fleet(Side::Blueberry), 'B'),
        (position.fleet(Side::Redington), 'R'),
        (position.blockades(Side::Blueberry), 'b'),
        (position.blockades(Side::Redington), 'r'),
        (scene.suggested(), '!'),
        (scene.targets() & position.unused_spots(), '@'),
        (scene.targets(), '+'),
        (position.unused_spots(), '*'),
    ];
    let layer = layers.iter().find(|(cells, _)| cells.contains(cell));
    layer.map_or('.', |&(_, symbol)| symbol)
}

fn spaced(symbols: impl Iterator<Item = char>) -> String {
    symbols.map(String::from).collect::<Vec<_>>().join(" ")
}
