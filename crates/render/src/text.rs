//! Writing text on a canvas.

use std::sync::OnceLock;

use image::{GrayImage, Luma};
use imageproc::morphology::{Mask, grayscale_dilate};
use rusttype::{Font, Scale, point};

use super::canvas::{Canvas, Point, at};
use super::palette::Colour;
use super::sprite::Sprite;

/// ASCII, and the Latin letters of European languages.
const LETTERS: usize = 0x180;

pub fn has_glyph(font: &Font, letter: char) -> bool {
    (letter as usize) < LETTERS && font.glyph(letter).id().0 != 0
}

struct Glyph {
    sprite: Sprite,
    advance: i32,
}

/// A font at one size in one colour. It paints each glyph when first needed, and keeps it.
pub struct TextStyle {
    font: Font<'static>,
    /// The font size in pixels.
    em: f32,
    colour: Colour,
    /// How many pixels each letter is thickened by, all round.
    spread: u8,
    glyphs: Box<[OnceLock<Glyph>; LETTERS]>,
}

impl TextStyle {
    pub fn new(font: &Font<'static>, em: f32, colour: Colour) -> Self {
        Self {
            font: font.clone(),
            em,
            colour,
            spread: 0,
            glyphs: Box::new([const { OnceLock::new() }; _]),
        }
    }

    pub fn width(&self, text: &str) -> i32 {
        text.chars().map(|letter| self.glyph(letter).advance).sum()
    }

    /// The text, cut short with dots if it is wider than `room`.
    pub fn fit(&self, text: &str, room: i32) -> String {
        const DOTS: &str = "..";
        if self.width(text) <= room {
            return text.to_owned();
        }
        let mut kept = text.to_owned();
        while self.width(&kept) + self.width(DOTS) > room && kept.pop().is_some() {}
        format!("{}{DOTS}", kept.trim_end())
    }

    /// Writes from `start`, which is level with the middle of a capital letter.
    pub fn write(&self, canvas: &mut Canvas, text: &str, start: Point) {
        self.write_tracked(canvas, text, start, 0);
    }

    fn write_tracked(&self, canvas: &mut Canvas, text: &str, start: Point, tracking: i32) {
        const HALF_CAPITAL: f32 = 0.34;
        let mut pen = start + Point::rounded(0.0, self.em * HALF_CAPITAL);
        for glyph in text.chars().map(|letter| self.glyph(letter)) {
            glyph.sprite.draw(canvas, pen);
            pen.x += glyph.advance + tracking;
        }
    }

    pub fn write_centred(&self, canvas: &mut Canvas, text: &str, centre: Point) {
        self.write(canvas, text, centre - at(self.width(text) / 2, 0));
    }

    fn glyph(&self, letter: char) -> &Glyph {
        let letter = if letter.is_ascii() || has_glyph(&self.font, letter) {
            letter
        } else {
            '?'
        };
        self.glyphs[letter as usize].get_or_init(|| self.paint(letter))
    }

    fn paint(&self, letter: char) -> Glyph {
        let font = &self.font;
        // rusttype scales by the line's height, which differs from font to font, not by the em.
        let line = font.v_metrics_unscaled();
        let line_in_ems = (line.ascent - line.descent) / f32::from(font.units_per_em());
        let glyph = font
            .glyph(letter)
            .scaled(Scale::uniform(self.em * line_in_ems));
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
        let pixels = cover.iter().map(|&alpha| self.colour.with_alpha(alpha));
        Glyph {
            sprite: Sprite::new(pixels, cover.width() as usize, corner),
            advance,
        }
    }
}

/// Headings as on the rulebook's cover: dark letters outlined in orange.
pub struct TitleStyle {
    outline: TextStyle,
    letters: TextStyle,
}

impl TitleStyle {
    pub fn new(font: &Font<'static>) -> Self {
        const EM: f32 = 64.0;
        Self {
            outline: TextStyle {
                spread: 4,
                ..TextStyle::new(font, EM, Colour::Orange)
            },
            letters: TextStyle::new(font, EM, Colour::Black),
        }
    }

    pub fn write_centred(&self, canvas: &mut Canvas, text: &str, centre: Point) {
        const TRACKING: i32 = 3;
        let width = self.letters.width(text) + TRACKING * text.chars().count() as i32;
        for layer in [&self.outline, &self.letters] {
            layer.write_tracked(canvas, text, centre - at(width / 2, 0), TRACKING);
        }
    }
}
