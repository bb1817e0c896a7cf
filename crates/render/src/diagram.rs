//! The board in characters, for channels that bar files.

use super::describe::{joined, latest_turn, status};
use super::scene::Scene;
use hexroutes_game::{Card, Cell, Side};

/// The complete position as a diagram and what it cannot show, in at most 1,000 characters.
pub fn text_board(scene: &Scene) -> String {
    let position = &scene.position;
    let mut lines = vec![diagram(scene)];
    lines.extend([status(scene), latest_turn(scene)]);
    let hidden_spots = position.unused_spots() - position.empty();
    if !hidden_spots.is_empty() {
        let cells = joined(hidden_spots.into_iter().map(|cell| cell.to_string()));
        lines.push(format!("Spots under blockades: {cells}."));
    }
    if position.setup().chance {
        let cards = joined(position.deck().cards().map(Card::title));
        lines.push(format!("Cards left: {cards}."));
    }
    lines.retain(|line| !line.is_empty());
    lines.join("\n")
}

/// The grid and its legend, in a code block.
pub fn diagram(scene: &Scene) -> String {
    let position = &scene.position;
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
    lines.push("B Blueberry fleet, left to right".to_owned());
    lines.push("R Redington fleet, top to bottom".to_owned());
    lines.push("b r their blockades  . empty".to_owned());
    for (mark, meaning) in [
        ('+', "legal fleet cell"),
        ('*', "chance spot"),
        ('@', "legal chance spot"),
        ('!', "suggested"),
    ] {
        if (position.size().cells().into_iter()).any(|cell| symbol(scene, cell) == mark) {
            lines.push(format!("{mark} {meaning}"));
        }
    }
    lines.push("```".to_owned());
    lines.join("\n")
}

fn symbol(scene: &Scene, cell: Cell) -> char {
    let position = &scene.position;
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
