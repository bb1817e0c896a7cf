//! The sheet that a tournament is drawn on, with its title and notes.

use super::art::{Art, Typeface};
use super::canvas::{Canvas, Point, at};
use super::palette::Colour;
use super::parchment;

const MARGIN: i32 = 36;
const HEAD: i32 = 116;
const NOTE_HEIGHT: i32 = 34;
const LEAST_WIDTH: i32 = 760;
const TITLE_SIZES: [f32; 4] = [64.0, 54.0, 44.0, 36.0];

/// A sheet with room for a body of the given extent, and where that body begins.
pub fn sheet(art: &Art, title: &str, notes: &[String], body: Point) -> (Canvas, Point) {
    let note_style = art.text_style(Typeface::Plain, 24.0, Colour::Black);
    let notes: Vec<&str> = notes.iter().flat_map(|note| note.lines()).collect();
    let widest_note = notes.iter().map(|note| note_style.width(note)).max();
    let room = body.x.max(LEAST_WIDTH).max(widest_note.unwrap_or(0));
    let foot = HEAD + body.y + NOTE_HEIGHT;
    let (width, height) = (
        room + 2 * MARGIN,
        foot + NOTE_HEIGHT * notes.len() as i32 + 8,
    );
    let mut canvas = parchment::sheet(width as u32, height as u32);
    parchment::draw_border(&mut canvas);

    let [larger @ .., smallest] =
        TITLE_SIZES.map(|em| art.text_style(Typeface::Ornate, em, Colour::DarkRed));
    let style = (larger.iter())
        .find(|style| style.width(title) <= room)
        .unwrap_or(&smallest);
    style.write_centred(&mut canvas, &style.fit(title, room), at(width / 2, 62));
    for (line, note) in (0..).zip(notes) {
        note_style.write_centred(&mut canvas, note, at(width / 2, foot + line * NOTE_HEIGHT));
    }
    (canvas, at((width - body.x) / 2, HEAD))
}

/// A filled box with a dark edge, from `from` up to `to`.
pub fn framed(canvas: &mut Canvas, from: Point, to: Point, fill: Colour) {
    canvas.rectangle(from - at(1, 1), to + at(1, 1), Colour::Sepia);
    canvas.rectangle(from + at(1, 1), to - at(1, 1), fill);
}
