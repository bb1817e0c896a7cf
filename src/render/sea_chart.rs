//! The empty board: parchment, ornament, shores and named cells.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use super::artwork::drawing;
use super::canvas::{Canvas, Point, at};
use super::layout::{HEIGHT, Layout, WIDTH};
use super::lettering::{Face, Lettering, write_title};
use super::palette::Ink;
use super::{corners, parchment};
use crate::game::{Cell, Side, Size};

const COMPASS: Point = at(1001, 312);
const TITLE: Point = at(168, 644);

/// How far a shore reaches past the sides of the cells that face it, in pixels.
const SHORE_DEPTH: i32 = 48;
/// How far it reaches past the tips of the cells in the top and bottom rows.
const SHORE_HEIGHT: i32 = 33;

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
        for far in [false, true] {
            Shore { layout, side, far }.paint(&mut canvas);
        }
    }
    let rim = drawing!("chart/cell-rim").paint(layout.scale());
    let coastal = |side| size.home(side) | size.far(side);
    for cell in coastal(Side::Blueberry) | coastal(Side::Redington) {
        rim.stamp(&mut canvas, layout.centre(cell));
    }
    let water = drawing!("chart/cell").paint(layout.scale());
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

/// One of the four sides. A far shore is the home shore turned about the middle of the picture.
#[derive(Clone, Copy)]
struct Shore {
    layout: Layout,
    side: Side,
    far: bool,
}

impl Shore {
    fn paint(self, canvas: &mut Canvas) {
        let outline = self.home_outline().map(|corner| self.place(corner));
        canvas.polygon(&outline, Ink::of(self.side));
        self.paint_coast(canvas, outline[3], outline[4]);
        self.paint_labels(canvas);
        self.paint_landmark(canvas);
    }

    fn place(self, on_home_shore: Point) -> Point {
        if self.far {
            at(WIDTH as i32, HEIGHT as i32) - on_home_shore
        } else {
            on_home_shore
        }
    }

    /// How far the coasts lie from the centres of the outermost cells, across and down.
    fn reach(self) -> Point {
        at(
            self.layout.cell_width / 2 + SHORE_DEPTH,
            self.layout.row_step * 2 / 3 + SHORE_HEIGHT,
        )
    }

    /// From the centre of the last cell to that of a1, round the blunted corner, and along the coast.
    fn home_outline(self) -> [Point; 5] {
        let (layout, reach) = (self.layout, self.reach());
        let (first, last) = (layout.centre_at(0, 0), layout.span - 1);
        let slant = |down: i32| at(down * layout.cell_width / 2 / layout.row_step, down);
        let (left, top) = (first - at(reach.x, 0), first - at(0, reach.y));
        let (left_start, top_start) = (left + slant(-8), top - at(reach.x * 2 / 3, 0));
        let tip = at(left_start.x, top_start.y + reach.y / 3);
        match self.side {
            Side::Blueberry => {
                let end = layout.centre_at(0, last);
                let coast_end = end - at(reach.x, 0) + slant(reach.y);
                [end, first, tip, left_start, coast_end]
            }
            Side::Redington => {
                let end = layout.centre_at(last, 0);
                let coast_end = end + at(reach.x, 0) - slant(reach.y);
                [end, first, tip, top_start, coast_end]
            }
        }
    }

    fn paint_coast(self, canvas: &mut Canvas, from: Point, to: Point) {
        const MOTIF_WIDTH: f32 = 20.0;
        let (motif, degrees) = match self.side {
            Side::Blueberry => (drawing!("chart/blueberry-coast"), 240.0),
            Side::Redington => (drawing!("chart/redington-coast"), 0.0),
        };
        let length = (to - from).length();
        let count = (length / MOTIF_WIDTH).round();
        let motif = motif.turned(if self.far { degrees + 180.0 } else { degrees });
        let motif = motif.paint(length / count / MOTIF_WIDTH);
        for step in 0..count as u16 {
            motif.stamp(canvas, from.towards(to, (f32::from(step) + 0.5) / count));
        }
    }

    fn paint_labels(self, canvas: &mut Canvas) {
        static LABELS: Lettering = Lettering::new(Face::Plain, 32.0, Ink::Cream);
        let (layout, reach) = (self.layout, self.reach());
        for step in 0..layout.span {
            let line = if self.far {
                layout.span - 1 - step
            } else {
                step
            } as u8;
            let (label, centre) = match self.side {
                Side::Blueberry => (
                    (line + 1).to_string(),
                    layout.centre_at(0, step) - at(layout.cell_width / 2 + 21, -2),
                ),
                Side::Redington => (
                    Cell::column_letter(line).to_string(),
                    layout.centre_at(step, 0) - at(layout.cell_width / 4, reach.y - 17),
                ),
            };
            LABELS.write_centred(canvas, &label, self.place(centre));
        }
    }

    fn paint_landmark(self, canvas: &mut Canvas) {
        let landmark = if self.far {
            drawing!("chart/port")
        } else {
            drawing!("chart/headquarters")
        };
        let place = match self.side {
            Side::Blueberry => at(62, 262),
            Side::Redington => at(762, 50),
        };
        (landmark.inked(Ink::of(self.side)).paint(0.8)).stamp(canvas, self.place(place));
    }
}
