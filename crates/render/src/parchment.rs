//! Aged paper. It has smooth bands and no grain, which would triple the size of every file.

use super::canvas::{Canvas, at};
use super::palette::{self, Colour, PARCHMENT_SHADES};

/// Age is worked out on a grid this many pixels apart, and interpolated in between.
const GRID: usize = 4;

/// A stained sheet with scorched edges.
pub fn sheet(width: u32, height: u32) -> Canvas {
    let mut canvas = Canvas::new(width, height);
    let (width, height) = (canvas.width(), canvas.height());
    let grid_row = |row: usize| -> Vec<f32> {
        let age_at = |column| age((column * GRID) as f32, (row * GRID) as f32, width, height);
        (0..width / GRID + 2).map(age_at).collect()
    };
    let mut above = grid_row(0);
    for row in 0..height.div_ceil(GRID) {
        let below = grid_row(row + 1);
        for y in 0..GRID {
            let down = y as f32 / GRID as f32;
            let line = canvas.row_mut((row * GRID + y) as i32).unwrap_or_default();
            let mut left = lerp(above[0], below[0], down);
            for (column, pixels) in line.chunks_mut(GRID).enumerate() {
                let right = lerp(above[column + 1], below[column + 1], down);
                let (mut shade, step) = (left, (right - left) / GRID as f32);
                for pixel in pixels {
                    *pixel = palette::parchment(shade as u8);
                    shade += step;
                }
                left = right;
            }
        }
        above = below;
    }
    canvas
}

/// Draws the chequered border of a sea chart round the sheet.
pub fn draw_border(canvas: &mut Canvas) {
    const INSET: i32 = 5;
    const THICKNESS: i32 = 6;
    const CHEQUER: i32 = 50;
    let (width, height) = (canvas.width() as i32, canvas.height() as i32);
    for (length, breadth, upright) in [(width, height, false), (height, width, true)] {
        let place = |along, across| {
            if upright {
                at(across, along)
            } else {
                at(along, across)
            }
        };
        for near in [INSET, breadth - INSET - THICKNESS] {
            let far = near + THICKNESS;
            canvas.rectangle(
                place(INSET, near),
                place(length - INSET, far),
                Colour::Black,
            );
            for start in (CHEQUER / 2..length - CHEQUER).step_by(2 * CHEQUER as usize) {
                let (from, to) = (place(start, near + 1), place(start + CHEQUER, far - 1));
                canvas.rectangle(from, to, Colour::Paper);
            }
        }
    }
}

/// The shade of parchment at a point, before rounding down.
fn age(x: f32, y: f32, width: usize, height: usize) -> f32 {
    let (blotches, mottle) = (noise(x / 170.0, y / 130.0), noise(x / 47.0, y / 37.0));
    let (across, down) = (x.min(width as f32 - x), y.min(height as f32 - y));
    let scorch = |inset: f32| (-inset / (22.0 + 34.0 * mottle)).exp();
    let age = 0.26 * blotches + 0.1 * mottle + 0.55 * (scorch(across) + scorch(down));
    age.min(0.99) * f32::from(PARCHMENT_SHADES)
}

/// Smooth value noise from 0 to 1, with features about one unit apart.
fn noise(x: f32, y: f32) -> f32 {
    let (column, row) = (x as u32, y as u32);
    let ease = |share: f32| share * share * (3.0 - 2.0 * share);
    let (across, down) = (ease(x - column as f32), ease(y - row as f32));
    let along = |row| lerp(hash(column, row), hash(column + 1, row), across);
    lerp(along(row), along(row + 1), down)
}

/// A fixed pseudorandom number from 0 to 1 for each lattice point.
fn hash(column: u32, row: u32) -> f32 {
    let seed = (column * 7919 + row * 104_729 + 1521).wrapping_mul(0x9E37_79B1);
    let mixed = (seed ^ seed >> 15).wrapping_mul(0x9E37_79B1);
    (mixed >> 16) as f32 / 65536.0
}

fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}
