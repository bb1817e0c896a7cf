//! The empty board: parchment, ornament, shores and named cells.

use std::f32::consts::TAU;

use hexroutes_game::{Side, Size};

use super::art::Art;
use super::canvas::{Canvas, Point, at};
use super::layout::{HEIGHT, Layout, WIDTH};
use super::palette::Colour;
use super::text::TextStyle;
use super::{corners, parchment, shore};

const COMPASS: Point = at(1003, 316);
const TITLE: Point = at(172, 644);

/// The part that every size shares.
pub fn sheet(art: &Art) -> Canvas {
    let mut canvas = parchment::sheet(WIDTH, HEIGHT);
    rhumb_lines(&mut canvas, COMPASS);
    rhumb_lines(
        &mut canvas,
        at(WIDTH as i32, HEIGHT as i32) - COMPASS + at(10, 90),
    );
    parchment::draw_border(&mut canvas);
    art.drawing("chart/compass-rose")
        .paint(0.95)
        .draw(&mut canvas, COMPASS);
    art.title.write_centred(&mut canvas, "HexRoutes", TITLE);
    corners::draw_courses(art, &mut canvas);
    canvas
}

pub fn paint(art: &Art, sheet: &Canvas, size: Size, names: &TextStyle) -> Canvas {
    let (mut canvas, layout) = (sheet.clone(), Layout::of(size));
    for side in Side::BOTH {
        shore::paint_both(art, &mut canvas, layout, side);
    }
    let water = art
        .drawing("chart/cell")
        .coloured(Colour::Sea)
        .paint(layout.scale());
    for cell in size.cells() {
        water.draw(&mut canvas, layout.centre(cell));
        names.write_centred(&mut canvas, &cell.to_string(), layout.centre(cell));
    }
    canvas
}

fn rhumb_lines(canvas: &mut Canvas, hub: Point) {
    const LINES: u8 = 16;
    const LENGTH: f32 = 520.0;
    for line in 0..LINES {
        let (sin, cos) = (TAU * f32::from(line) / f32::from(LINES)).sin_cos();
        let end = hub + Point::rounded(LENGTH * cos, LENGTH * sin);
        canvas.thin_line(hub, end, Colour::Sepia, 0.35);
    }
}
