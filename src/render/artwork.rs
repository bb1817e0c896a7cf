//! The drawings in `assets/art`, and turning one into a sprite.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use super::canvas::at;
use super::palette::{Glaze, Ink};
use super::sprite::Sprite;
use crate::game::{Card, Side};

/// An SVG drawing and how to paint it. The middle of its view box is the sprite's anchor.
#[derive(Clone, Copy)]
pub struct Drawing {
    source: &'static str,
    ink: Ink,
    degrees: f32,
}

/// The drawing of that name under `assets/art`.
macro_rules! drawing {
    ($name:literal) => {
        $crate::render::artwork::Drawing::new(include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/assets/art/",
            $name,
            ".svg"
        )))
    };
}
pub(super) use drawing;

impl Drawing {
    pub const fn new(source: &'static str) -> Self {
        Self {
            source,
            ink: Ink::Black,
            degrees: 0.0,
        }
    }

    pub const fn fleet(side: Side) -> Self {
        match side {
            Side::Blueberry => drawing!("pieces/blueberry-fleet"),
            Side::Redington => drawing!("pieces/redington-fleet"),
        }
    }

    pub const fn blockade(side: Side) -> Self {
        match side {
            Side::Blueberry => drawing!("pieces/blueberry-blockade"),
            Side::Redington => drawing!("pieces/redington-blockade"),
        }
    }

    pub const fn card(card: Card) -> Self {
        match card {
            Card::Winds => drawing!("cards/winds"),
            Card::Treasure => drawing!("cards/treasure"),
            Card::Privateers => drawing!("cards/privateers"),
            Card::Storm => drawing!("cards/storm"),
            Card::Kraken => drawing!("cards/kraken"),
        }
    }

    /// Sets the drawing's `currentColor`.
    pub const fn inked(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    /// Turns the drawing clockwise.
    pub const fn turned(self, degrees: f32) -> Self {
        Self { degrees, ..self }
    }

    /// Turns a drawing that points right to point the way `side` sails.
    pub const fn on_course(self, side: Side) -> Self {
        match side {
            Side::Blueberry => self,
            Side::Redington => self.turned(90.0),
        }
    }

    /// Paints it at `scale` pixels a unit.
    pub fn paint(self, scale: f32) -> Sprite {
        let [red, green, blue] = self.ink.rgb();
        let options = Options {
            style_sheet: Some(format!("svg {{ color: rgb({red}, {green}, {blue}) }}")),
            ..Options::default()
        };
        let tree = Tree::from_str(self.source, &options, &Resolvers::default())
            .expect("embedded drawings are valid SVG");
        let (width, height) = (tree.size().width(), tree.size().height());
        let (sin, cos) = self.degrees.to_radians().sin_cos();
        let reach = |along: f32, across: f32| {
            ((along * cos.abs() + across * sin.abs()) * scale / 2.0).ceil()
        };
        let (half_width, half_height) = (reach(width, height), reach(height, width));
        let mut pixmap = Pixmap::new(2 * half_width as u32, 2 * half_height as u32)
            .expect("embedded drawings have an area");
        let placement = Transform::from_translate(-width / 2.0, -height / 2.0)
            .post_scale(scale, scale)
            .post_rotate(self.degrees)
            .post_translate(half_width, half_height);
        resvg::render(&tree, placement, &mut pixmap.as_mut());
        let pixels = pixmap.data().as_chunks().0.iter().map(|&rgba| Glaze(rgba));
        let corner = at(-half_width as i32, -half_height as i32);
        Sprite::new(pixels, pixmap.width() as usize, corner)
    }
}
