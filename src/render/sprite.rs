//! Small pictures, kept in the form that is quickest to stamp on a canvas.

use std::ops::Range;

use super::canvas::{Canvas, Point, at};
use super::palette::{Glaze, PALETTE};

/// Opaque runs to copy, and the see-through pixels of the edges to blend.
#[derive(Default)]
pub struct Sprite {
    runs: Vec<(Point, Range<usize>)>,
    indices: Vec<u8>,
    edges: Vec<(Point, Glaze)>,
}

impl Sprite {
    /// Takes rows of `width` pixels, the first of them at `corner` from the sprite's anchor.
    pub fn new(pixels: impl IntoIterator<Item = Glaze>, width: usize, corner: Point) -> Self {
        // Cover this close to none or all cannot be seen, and would only swell the file.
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
    pub fn stamp(&self, canvas: &mut Canvas, anchor: Point) {
        let (width, height) = (canvas.width() as i32, canvas.height() as i32);
        let (palette, target) = (&*PALETTE, canvas.indices_mut());
        for (start, run) in &self.runs {
            let Point { x, y } = anchor + *start;
            let (left, right) = (x.max(0), width.min(x + run.len() as i32));
            if left < right && 0 <= y && y < height {
                let source = &self.indices[run.start + (left - x) as usize..];
                let length = (right - left) as usize;
                target[(y * width + left) as usize..][..length].copy_from_slice(&source[..length]);
            }
        }
        for &(place, glaze) in &self.edges {
            let Point { x, y } = anchor + place;
            if 0 <= x && x < width && 0 <= y && y < height {
                let under = &mut target[(y * width + x) as usize];
                *under = palette.blend(glaze, *under);
            }
        }
    }
}

fn opaque(pixel: Glaze) -> Glaze {
    match pixel.0 {
        [.., u8::MAX] => pixel,
        [.., alpha] => Glaze(
            pixel
                .0
                .map(|c| (u16::from(c) * 255 / u16::from(alpha)) as u8),
        ),
    }
}
