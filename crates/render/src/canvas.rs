//! A picture in palette indices, and plain shapes drawn on it.

use std::ops::{Add, Sub};

use image::{GrayImage, Luma};
use imageproc::drawing::{
    draw_antialiased_line_segment_mut, draw_antialiased_polygon_mut, draw_filled_rect_mut,
};
use imageproc::rect::Rect;

use super::palette::{Colour, PALETTE};

/// A place on a canvas, or a step across it, in pixels from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

pub const fn at(x: i32, y: i32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn rounded(x: f32, y: f32) -> Self {
        at(x.round() as i32, y.round() as i32)
    }

    /// The point that lies `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        let step = other - self;
        self + Self::rounded(step.x as f32 * share, step.y as f32 * share)
    }

    pub fn length(self) -> f32 {
        (self.x as f32).hypot(self.y as f32)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        at(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        at(self.x - other.x, self.y - other.y)
    }
}

/// Each "grey level" of the image inside is an index into the palette.
#[derive(Clone)]
pub struct Canvas(GrayImage);

impl Canvas {
    pub fn new(width: u32, height: u32) -> Self {
        Self(GrayImage::new(width, height))
    }

    pub fn width(&self) -> usize {
        self.0.width() as usize
    }

    pub fn height(&self) -> usize {
        self.0.height() as usize
    }

    /// From the top.
    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.pixels().chunks_exact(self.width())
    }

    /// All the rows, end to end.
    pub fn pixels(&self) -> &[u8] {
        &self.0
    }

    /// `None` above or below the canvas.
    #[inline]
    pub fn row_mut(&mut self, y: i32) -> Option<&mut [u8]> {
        let width = self.width();
        let start = usize::try_from(y).ok()? * width;
        (*self.0).get_mut(start..start + width)
    }

    /// Fills from `from` up to, but not including, `to`.
    pub fn rectangle(&mut self, from: Point, to: Point, colour: Colour) {
        let extent = to - from;
        if extent.x > 0 && extent.y > 0 {
            let area = Rect::at(from.x, from.y).of_size(extent.x as u32, extent.y as u32);
            draw_filled_rect_mut(&mut self.0, area, Luma([colour.index()]));
        }
    }

    pub fn polygon(&mut self, corners: &[Point], colour: Colour) {
        let corners: Vec<_> = corners
            .iter()
            .map(|corner| imageproc::point::Point::new(corner.x, corner.y))
            .collect();
        draw_antialiased_polygon_mut(
            &mut self.0,
            &corners,
            Luma([colour.index()]),
            blend(colour, 1.0),
        );
    }

    /// A line one pixel wide. `strength` runs from 0, unseen, to 1, the pure colour.
    pub fn thin_line(&mut self, from: Point, to: Point, colour: Colour, strength: f32) {
        let [from, to] = [from, to].map(|end| (end.x, end.y));
        let pixel = Luma([colour.index()]);
        draw_antialiased_line_segment_mut(&mut self.0, from, to, pixel, blend(colour, strength));
    }

    /// A line about five pixels wide.
    pub fn bold_line(&mut self, from: Point, to: Point, colour: Colour) {
        const HALF_WIDTH: f32 = 2.0;
        let step = to - from;
        let scale = HALF_WIDTH / step.length().max(1.0);
        let aside = Point::rounded(-step.y as f32 * scale, step.x as f32 * scale);
        self.polygon(
            &[from + aside, to + aside, to - aside, from - aside],
            colour,
        );
    }
}

/// Blends through the palette, since the average of two indices means nothing.
fn blend(colour: Colour, strength: f32) -> impl Fn(Luma<u8>, Luma<u8>, f32) -> Luma<u8> {
    const FAINTEST: u8 = 12;
    move |_, under, cover| match (cover * strength * 255.0) as u8 {
        ..FAINTEST => under,
        alpha => Luma([PALETTE.blend(colour.with_alpha(alpha), under.0[0])]),
    }
}
