//! The four shores round the sea, with their letters, numbers and landmarks.

use hexroutes_game::{Cell, Side};

use super::art::{Art, Typeface};
use super::canvas::{Canvas, Point, at};
use super::drawing::Drawing;
use super::layout::{HEIGHT, Layout, WIDTH};
use super::palette::Colour;

/// How far a shore reaches past the sides of the first and last columns, in pixels.
const DEPTH: i32 = 48;
/// How far it reaches past the tips of the top and bottom rows.
const RISE: i32 = 35;

/// Paints a company's home shore and its far shore. The cells go on top.
pub fn paint_both(art: &Art, canvas: &mut Canvas, layout: Layout, side: Side) {
    for far in [false, true] {
        let shore = Shore { layout, side, far };
        shore.paint_land(art, canvas);
        shore.paint_waterline(art, canvas);
        shore.paint_labels(art, canvas);
        shore.paint_landmark(art, canvas);
    }
}

/// A far shore is the home shore turned about the middle of the picture, so every measure here
/// is that of the home shore.
#[derive(Clone, Copy)]
struct Shore {
    layout: Layout,
    side: Side,
    far: bool,
}

impl Shore {
    fn place(self, on_home_shore: Point) -> Point {
        if self.far {
            at(WIDTH as i32, HEIGHT as i32) - on_home_shore
        } else {
            on_home_shore
        }
    }

    /// Turns a drawing whose top faces away from the sea.
    fn facing_inland(self, drawing: Drawing) -> Drawing {
        let degrees = match self.side {
            Side::Blueberry => 240.0,
            Side::Redington => 0.0,
        };
        drawing.turned(if self.far { degrees + 180.0 } else { degrees })
    }

    /// The centre of the shore's cell that is `step` from a1.
    fn cell(self, step: i32) -> Point {
        match self.side {
            Side::Blueberry => self.layout.centre_at(0, step),
            Side::Redington => self.layout.centre_at(step, 0),
        }
    }

    /// How far the outer edges lie from the centres of the outermost cells, across and down.
    fn reach(self) -> Point {
        at(
            self.layout.cell_width / 2 + DEPTH,
            self.layout.row_step * 2 / 3 + RISE,
        )
    }

    /// The two ends of the outer edge, then two corners on the side of the sea.
    fn outline(self) -> [Point; 4] {
        let (layout, reach) = (self.layout, self.reach());
        let (first, last) = (self.cell(0), self.cell(layout.span - 1));
        let slant = |down: i32| at(down * layout.cell_width / 2 / layout.row_step, down);
        let (shoulder, outwards) = (slant(layout.row_step / 3), at(reach.x, 0));
        match self.side {
            Side::Blueberry => {
                let (start, end) = (first - shoulder, last + shoulder);
                [start - outwards, end - outwards, end, start]
            }
            // It runs on past the last column, as a cape for the landmark.
            Side::Redington => {
                let (top, foot) = (first.y - reach.y, first.y - shoulder.y);
                let (left, right) = (
                    first.x - layout.cell_width / 2,
                    last.x + reach.x - shoulder.x,
                );
                [
                    at(left - slant(foot - top).x, top),
                    at(right - 16, top),
                    at(right, foot),
                    at(left, foot),
                ]
            }
        }
    }

    fn paint_land(self, art: &Art, canvas: &mut Canvas) {
        const MOTIF_WIDTH: f32 = 20.0;
        let outline = self.outline().map(|corner| self.place(corner));
        canvas.polygon(&outline, Colour::pale(self.side));
        let [from, to, after, before] = outline;
        for (from, to) in [(to, after), (after, before), (before, from)] {
            for offset in [at(0, 0), at(1, 1)] {
                canvas.thin_line(from + offset, to + offset, Colour::dark(self.side), 1.0);
            }
        }
        let motif = match self.side {
            Side::Blueberry => art.drawing("chart/blueberry-coast"),
            Side::Redington => art.drawing("chart/redington-coast"),
        };
        let length = (to - from).length();
        let count = (length / MOTIF_WIDTH).round();
        let motif = self
            .facing_inland(motif)
            .paint(length / count / MOTIF_WIDTH);
        for step in 0..count as u16 {
            motif.draw(canvas, from.towards(to, (f32::from(step) + 0.5) / count));
        }
    }

    fn paint_waterline(self, art: &Art, canvas: &mut Canvas) {
        let waterline = art
            .drawing("chart/waterline")
            .coloured(Colour::of(self.side));
        let waterline = self.facing_inland(waterline).paint(self.layout.scale());
        for step in 0..self.layout.span {
            waterline.draw(canvas, self.place(self.cell(step)));
        }
    }

    fn paint_labels(self, art: &Art, canvas: &mut Canvas) {
        let numbers = art.text_style(Typeface::Plain, 31.0, Colour::DarkBlue);
        let letters = art.text_style(Typeface::Plain, 34.0, Colour::DarkRed);
        let Layout {
            span, cell_width, ..
        } = self.layout;
        for step in 0..span {
            let line = if self.far { span - 1 - step } else { step } as u8;
            match self.side {
                Side::Blueberry => {
                    let centre = self.place(self.cell(step) - at(cell_width / 2 + 24, -1));
                    numbers.write_centred(canvas, &(line + 1).to_string(), centre);
                }
                Side::Redington => {
                    let centre =
                        self.place(self.cell(step) - at(cell_width / 4, self.reach().y - 19));
                    let letter = Cell::column_letter(line).to_string();
                    letters.write_centred(canvas, &letter, centre - at(0, 1));
                }
            }
        }
    }

    fn paint_landmark(self, art: &Art, canvas: &mut Canvas) {
        let landmark = if self.far {
            art.drawing("chart/port")
        } else {
            art.drawing("chart/headquarters")
        };
        let (place, scale) = match self.side {
            Side::Blueberry => (at(64, 266), 0.85),
            Side::Redington => (self.outline()[1] + at(-11, 20), 0.64),
        };
        let landmark = landmark.coloured(Colour::of(self.side)).paint(scale);
        landmark.draw(canvas, self.place(place));
    }
}
