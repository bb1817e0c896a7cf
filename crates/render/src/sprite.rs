//! Small pictures, kept in the form that is quickest to draw on a canvas.

use std::ops::Range;

use super::canvas::{Canvas, Point, at};
use super::palette::{PALETTE, Premultiplied};

/// Opaque runs to copy, and the translucent pixels of the edges to blend.
#[derive(Default)]
pub struct Sprite {
    runs: Vec<(Point, Range<usize>)>,
    indices: Vec<u8>,
    edges: Vec<(Point, Premultiplied)>,
}

impl Sprite {
    /// Takes rows of `width` pixels, the first of them at `corner` from the sprite's anchor.
    pub fn new(
        pixels: impl IntoIterator<Item = Premultiplied>,
        width: usize,
        corner: Point,
    ) -> Self {
        // Cover this close to none or all cannot be seen, and would only enlarge the file.
        const CLEAR: u8 = 24;
        const SOLID: u8 = 236;
        let palette = &*PALETTE;
        let mut sprite = Self::default();
        for (count, pixel) in pixels.into_iter().enumerate() {
            let alpha = pixel.0[3];
            if alpha < CLEAR {
                continue;
            }
            let place = corner + at((count % width) as i32, (count / width) as i32);
            if alpha < SOLID {
                sprite.edges.push((place, pixel));
            } else {
                sprite.push_opaque(place, palette.blend(opaque(pixel), 0));
            }
        }
        sprite
    }

    fn push_opaque(&mut self, place: Point, index: u8) {
        let next = self.indices.len();
        self.indices.push(index);
        match self.runs.last_mut() {
            Some((start, run)) if *start + at(run.len() as i32, 0) == place => run.end += 1,
            _ => self.runs.push((place, next..next + 1)),
        }
    }

    /// Draws the sprite with its anchor at `anchor`. What falls outside the canvas is left out.
    pub fn draw(&self, canvas: &mut Canvas, anchor: Point) {
        for (start, run) in &self.runs {
            let Point { x, y } = anchor + *start;
            let Some(row) = canvas.row_mut(y) else {
                continue;
            };
            let (left, right) = (x.max(0), (x + run.len() as i32).min(row.len() as i32));
            if left < right {
                let source = run.start + (left - x) as usize..run.start + (right - x) as usize;
                row[left as usize..right as usize].copy_from_slice(&self.indices[source]);
            }
        }
        let palette = &*PALETTE;
        for &(place, colour) in &self.edges {
            let Point { x, y } = anchor + place;
            if let Some(row) = canvas.row_mut(y)
                && let Some(under) = row.get_mut(x as usize)
            {
                *under = palette.blend(colour, *under);
            }
        }
    }
}

fn opaque(pixel: Premultiplied) -> Premultiplied {
    match pixel.0 {
        [.., u8::MAX] => pixel,
        [.., alpha] => Premultiplied(
            pixel
                .0
                .map(|c| (u16::from(c) * 255 / u16::from(alpha)) as u8),
        ),
    }
}
