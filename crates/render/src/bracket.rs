//! A knockout as a tree, from its first round on the left to its winner on the right.

use super::art::Typeface;
use super::canvas::{Point, at};
use super::palette::Colour;
use super::{RenderError, Renderer, png_file, poster};

const BOX: Point = at(216, 46);
const ROW_STEP: i32 = 56;
const GAP: i32 = 26;
const PADDING: i32 = 8;
/// Room above the winner for the cup, in the smallest bracket.
const LEAST_HEIGHT: i32 = 250;

pub struct Bracket {
    pub title: String,
    /// Each is half as long as the one before, and the last holds the winner. `None` is a bye, or
    /// a place that is not decided yet.
    pub columns: Vec<Vec<Option<BracketEntry>>>,
    pub notes: Vec<String>,
}

pub struct BracketEntry {
    /// The same wherever the player appears.
    pub id: usize,
    pub name: String,
}

impl Renderer {
    pub fn bracket_png(&self, bracket: &Bracket) -> Result<Vec<u8>, RenderError> {
        let (art, columns) = (&self.art, &bracket.columns);
        let text = art.text_style(Typeface::Plain, 28.0, Colour::Black);
        let height = (ROW_STEP * columns.first().map_or(0, Vec::len) as i32).max(LEAST_HEIGHT);
        let body = at((BOX.x + GAP) * columns.len() as i32 - GAP, height);
        let (mut canvas, corner) = poster::sheet(art, &bracket.title, &bracket.notes, body);
        // The middle of a box's left edge.
        let anchor = |column: usize, row: usize| {
            let down = height * (2 * row as i32 + 1) / (2 * columns[column].len() as i32);
            corner + at((BOX.x + GAP) * column as i32, down)
        };
        for (column, entries) in columns.iter().enumerate() {
            for (row, entry) in entries.iter().enumerate() {
                if column == 0
                    && entry.is_none()
                    && entries.get(row ^ 1).is_some_and(Option::is_some)
                {
                    continue;
                }
                let (from, next) = (anchor(column, row), columns.get(column + 1));
                let qualifier = next.and_then(|next| next.get(row / 2)?.as_ref());
                let goes_on = entry
                    .as_ref()
                    .zip(qualifier)
                    .is_some_and(|(own, next)| own.id == next.id);
                if next.is_some() {
                    let (start, end) = (from + at(BOX.x, 0), anchor(column + 1, row / 2));
                    let bend = start.x + GAP / 2;
                    let (half, colour) = if goes_on {
                        (3, Colour::Black)
                    } else {
                        (1, Colour::Sepia)
                    };
                    let path = [start, at(bend, start.y), at(bend, end.y), end];
                    for [a, b] in path.array_windows() {
                        let (least, most) = (at(a.x, a.y.min(b.y)), at(b.x, a.y.max(b.y)));
                        if goes_on || a.y != end.y {
                            canvas.rectangle(least - at(half, half), most + at(half, half), colour);
                        }
                    }
                    canvas.rectangle(at(bend, end.y - 1), end + at(0, 1), Colour::Black);
                }
                let is_champion = next.is_none() && entry.is_some();
                let fill = match (is_champion, goes_on) {
                    (true, _) => Colour::Gold,
                    (_, true) => Colour::Sea,
                    _ => Colour::Cream,
                };
                poster::framed(
                    &mut canvas,
                    from - at(0, BOX.y / 2),
                    from + at(BOX.x, BOX.y / 2),
                    fill,
                );
                if let Some(entry) = entry {
                    let name = text.fit(&entry.name, BOX.x - 2 * PADDING);
                    text.write(&mut canvas, &name, from + at(PADDING, 0));
                }
                if is_champion {
                    let above = from + at(BOX.x / 2, -BOX.y / 2 - 54);
                    art.drawing("chart/cup").paint(1.0).draw(&mut canvas, above);
                }
            }
        }
        Ok(png_file::encode(&canvas)?)
    }
}
