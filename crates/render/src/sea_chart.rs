//! The empty board: parchment, ornament, shores and named cells.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use super::artwork::drawing;
use super::canvas::{Canvas, Point, at};
use super::layout::{HEIGHT, Layout, WIDTH};
use super::lettering::{Lettering, write_title};
use super::palette::Ink;
use super::{corners, parchment, shore};
use hexroutes_game::{Side, Size};

const COMPASS: Point = at(1003, 316);
const TITLE: Point = at(172, 644);

/// What every size shares.
static SHEET: LazyLock<Canvas> = LazyLock::new(|| {
    let mut canvas = parchment::sheet(WIDTH, HEIGHT);
    rhumb_lines(&mut canvas, COMPASS);
    rhumb_lines(
        &mut canvas,
        at(WIDTH as i32, HEIGHT as i32) - COMPASS + at(10, 90),
    );
    parchment::rule_border(&mut canvas);
    (drawing!("chart/compass-rose").paint(0.95)).stamp(&mut canvas, COMPASS);
    write_title(&mut canvas, "HexRoutes", TITLE);
    corners::draw_courses(&mut canvas);
    canvas
});

pub fn paint(size: Size, names: &Lettering) -> Canvas {
    let (mut canvas, layout) = (SHEET.clone(), Layout::of(size));
    for side in Side::BOTH {
        shore::paint_both(&mut canvas, layout, side);
    }
    let water = drawing!("chart/cell").inked(Ink::Sea).paint(layout.scale());
    for cell in size.cells() {
        water.stamp(&mut canvas, layout.centre(cell));
        names.write_centred(&mut canvas, &cell.to_string(), layout.centre(cell));
    }
    canvas
}

fn rhumb_lines(canvas: &mut Canvas, hub: Point) {
    const WINDS: u8 = 16;
    const REACH: f32 = 520.0;
    for wind in 0..WINDS {
        let (sin, cos) = (TAU * f32::from(wind) / f32::from(WINDS)).sin_cos();
        let end = hub + Point::rounded(REACH * cos, REACH * sin);
        canvas.hairline(hub, end, Ink::Sepia, 0.35);
    }
}
