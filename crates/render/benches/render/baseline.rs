//! The plain way to draw a board, which the renderer is measured against: cells, pieces and
//! labels drawn afresh on a ready background, and saved with `image`'s default PNG settings.

use std::io::Cursor;

use hexroutes_game::{Cell, Position, Side};
use image::{ImageFormat, Rgba, RgbaImage};
use imageproc::drawing::{draw_filled_circle_mut, draw_hollow_polygon_mut, draw_polygon_mut};
use imageproc::pixelops::interpolate;
use imageproc::point::Point;
use rusttype::{Font, Scale, point};

const WIDTH: u32 = 1100;
const HEIGHT: u32 = 700;
const FONT: &[u8] = include_bytes!("../../../../fonts/AtkinsonHyperlegible-Bold.ttf");
const INK: Rgba<u8> = Rgba([43, 27, 18, 255]);
const SEA: Rgba<u8> = Rgba([213, 230, 220, 255]);
const COMPANIES: [Rgba<u8>; 2] = [Rgba([26, 58, 136, 255]), Rgba([208, 64, 42, 255])];

/// Holds what is made once: the background and the parsed font.
pub struct Baseline {
    background: RgbaImage,
    font: Font<'static>,
}

impl Default for Baseline {
    fn default() -> Self {
        let parchment = |x: u32, y: u32| {
            let age =
                ((x.abs_diff(WIDTH / 2).pow(2) + y.abs_diff(HEIGHT / 2).pow(2)) / 12_000) as u8;
            Rgba([244 - age, 228 - age, 188 - 2 * age, 255])
        };
        Self {
            background: RgbaImage::from_fn(WIDTH, HEIGHT, parchment),
            font: Font::try_from_bytes(FONT).expect("the embedded font is valid"),
        }
    }
}

impl Baseline {
    /// Draws and encodes a position.
    pub fn png(&self, position: &Position) -> Vec<u8> {
        let mut image = self.background.clone();
        let span = position.size().span();
        let width = 960.0 / (1.5 * f32::from(span) - 0.5);
        let centre = |column: f32, row: f32| {
            let x = 70.0 + width * (0.5 + column + row / 2.0);
            Point::new(x, 90.0 + width * 0.866 * row)
        };
        for cell in position.size().cells() {
            let centre = centre(cell.column().into(), cell.row().into());
            draw_cell(&mut image, centre, width);
            let middle = (centre.x as i32, centre.y as i32);
            for (side, colour) in Side::BOTH.into_iter().zip(COMPANIES) {
                if position.fleet(side).contains(cell) {
                    draw_filled_circle_mut(&mut image, middle, (width * 0.42) as i32, colour);
                } else if position.blockades(side).contains(cell) {
                    draw_filled_circle_mut(&mut image, middle, (width * 0.24) as i32, colour);
                }
            }
            if position.empty().contains(cell) {
                self.write(&mut image, &cell.to_string(), centre);
            }
        }
        for corner in (0..span).filter_map(|line| Cell::new(line, line)) {
            let (name, line) = (corner.to_string(), f32::from(corner.row()));
            let (letter, number) = name.split_at(1);
            for edge in [-0.9, f32::from(span) - 0.1] {
                self.write(&mut image, letter, centre(line, edge));
                self.write(&mut image, number, centre(edge, line));
            }
        }
        let mut file = Cursor::new(Vec::new());
        (image.write_to(&mut file, ImageFormat::Png)).expect("writing to memory succeeds");
        file.into_inner()
    }

    fn write(&self, image: &mut RgbaImage, text: &str, centre: Point<f32>) {
        let start = point(centre.x - 7.0 * text.len() as f32, centre.y + 8.0);
        for glyph in self.font.layout(text, Scale::uniform(30.0), start) {
            let corner = glyph.pixel_bounding_box().unwrap_or_default().min;
            glyph.draw(|x, y, cover| {
                let (x, y) = (
                    x.wrapping_add_signed(corner.x),
                    y.wrapping_add_signed(corner.y),
                );
                if let Some(pixel) = image.get_pixel_mut_checked(x, y) {
                    *pixel = interpolate(INK, *pixel, cover);
                }
            });
        }
    }
}

fn draw_cell(image: &mut RgbaImage, centre: Point<f32>, width: f32) {
    let corners = [0.0f32, 60.0, 120.0, 180.0, 240.0, 300.0].map(|degrees| {
        let (sin, cos) = degrees.to_radians().sin_cos();
        centre + Point::new(sin * width * 0.577, cos * width * 0.577)
    });
    draw_polygon_mut(
        image,
        &corners.map(|c| Point::new(c.x as i32, c.y as i32)),
        SEA,
    );
    draw_hollow_polygon_mut(image, &corners, INK);
}
