//! Text, from the embedded fonts. This is the only user of rusttype.

use std::sync::{LazyLock, OnceLock};

use image::{GrayImage, Luma};
use imageproc::morphology::{Mask, grayscale_dilate};
use rusttype::{Font, Scale, point};

use super::canvas::{Canvas, Point, at};
use super::palette::Ink;
use super::sprite::Sprite;

#[derive(Clone, Copy)]
pub enum Face {
    /// Pirata One, for titles.
    Ornate,
    /// Atkinson Hyperlegible Bold, for whatever must be read at a glance.
    Plain,
}

impl Face {
    fn font(self) -> &'static Font<'static> {
        static FONTS: LazyLock<[Font; 2]> = LazyLock::new(|| {
            let files: [&[u8]; 2] = [
                include_bytes!("../../../fonts/PirataOne-Regular.ttf"),
                include_bytes!("../../../fonts/AtkinsonHyperlegible-Bold.ttf"),
            ];
            files.map(|file| Font::try_from_bytes(file).expect("embedded fonts are valid"))
        });
        &FONTS[self as usize]
    }
}

struct Glyph {
    sprite: Sprite,
    advance: i32,
}

/// A face at one size in one ink. It paints each ASCII glyph when first needed, and keeps it.
pub struct Lettering {
    face: Face,
    /// The font size in pixels.
    em: f32,
    ink: Ink,
    spread: u8,
    glyphs: [OnceLock<Glyph>; 128],
}

impl Lettering {
    pub const fn new(face: Face, em: f32, ink: Ink) -> Self {
        Self::outline(face, em, ink, 0)
    }

    /// Letters fattened by `spread` pixels all round, to write under the same text.
    pub const fn outline(face: Face, em: f32, ink: Ink, spread: u8) -> Self {
        Self {
            face,
            em,
            ink,
            spread,
            glyphs: [const { OnceLock::new() }; 128],
        }
    }

    pub fn width(&self, text: &str) -> i32 {
        text.chars().map(|letter| self.glyph(letter).advance).sum()
    }

    /// Writes from `start`, which is level with the middle of a capital letter.
    pub fn write(&self, canvas: &mut Canvas, text: &str, start: Point) {
        self.write_tracked(canvas, text, start, 0);
    }

    fn write_tracked(&self, canvas: &mut Canvas, text: &str, start: Point, tracking: i32) {
        const HALF_CAPITAL: f32 = 0.34;
        let mut pen = start + Point::rounded(0.0, self.em * HALF_CAPITAL);
        for glyph in text.chars().map(|letter| self.glyph(letter)) {
            glyph.sprite.stamp(canvas, pen);
            pen.x += glyph.advance + tracking;
        }
    }

    pub fn write_centred(&self, canvas: &mut Canvas, text: &str, centre: Point) {
        self.write(canvas, text, centre - at(self.width(text) / 2, 0));
    }

    fn glyph(&self, letter: char) -> &Glyph {
        let letter = if letter.is_ascii() { letter } else { '?' };
        self.glyphs[letter as usize].get_or_init(|| self.paint(letter))
    }

    fn paint(&self, letter: char) -> Glyph {
        let font = self.face.font();
        // rusttype scales by the line's height, which differs from font to font, not by the em.
        let line = font.v_metrics_unscaled();
        let line_in_ems = (line.ascent - line.descent) / f32::from(font.units_per_em());
        let glyph = (font.glyph(letter)).scaled(Scale::uniform(self.em * line_in_ems));
        let advance = glyph.h_metrics().advance_width.round() as i32;
        let glyph = glyph.positioned(point(0.0, 0.0));
        let bounds = glyph.pixel_bounding_box().unwrap_or_default();
        let margin = u32::from(self.spread);
        let padded = |length: i32| length as u32 + 2 * margin;
        let mut cover = GrayImage::new(padded(bounds.width()), padded(bounds.height()));
        glyph.draw(|x, y, share| {
            cover.put_pixel(x + margin, y + margin, Luma([(share * 255.0) as u8]));
        });
        if self.spread > 0 {
            cover = grayscale_dilate(&cover, &Mask::disk(self.spread));
        }
        let corner = at(bounds.min.x, bounds.min.y) - at(margin as i32, margin as i32);
        let pixels = cover.iter().map(|&alpha| self.ink.diluted(alpha));
        Glyph {
            sprite: Sprite::new(pixels, cover.width() as usize, corner),
            advance,
        }
    }
}

/// Writes a heading as on the rulebook's cover: dark letters outlined in orange.
pub fn write_title(canvas: &mut Canvas, text: &str, centre: Point) {
    const EM: f32 = 64.0;
    const TRACKING: i32 = 3;
    static OUTLINE: Lettering = Lettering::outline(Face::Ornate, EM, Ink::Orange, 4);
    static LETTERS: Lettering = Lettering::new(Face::Ornate, EM, Ink::Black);
    let width = LETTERS.width(text) + TRACKING * text.len() as i32;
    for layer in [&OUTLINE, &LETTERS] {
        layer.write_tracked(canvas, text, centre - at(width / 2, 0), TRACKING);
    }
}
