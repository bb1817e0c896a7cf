//! The drawings in `assets/art`, and turning one into a sprite.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use super::canvas::at;
use super::palette::{Glaze, Ink};
use super::sprite::Sprite;
use hexroutes_game::{Card, Side};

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
        $crate::artwork::Drawing::new(include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/../../assets/art/",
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
        self.paint_under(&[], scale)
    }

    /// Paints it with `layers` on top, as far as they lie within its view box.
    pub fn paint_under(self, layers: &[Self], scale: f32) -> Sprite {
        let tree = self.parse();
        let (width, height) = (tree.size().width(), tree.size().height());
        let (sin, cos) = self.degrees.to_radians().sin_cos();
        let reach = |along: f32, across: f32| {
            ((along * cos.abs() + across * sin.abs()) * scale / 2.0).ceil() as u32
        };
        let (half_width, half_height) = (reach(width, height), reach(height, width));
        let mut pixmap =
            Pixmap::new(2 * half_width, 2 * half_height).expect("embedded drawings have an area");
        self.render(&tree, scale, &mut pixmap);
        for layer in layers {
            layer.render(&layer.parse(), scale, &mut pixmap);
        }
        let pixels = pixmap.data().as_chunks().0.iter().map(|&rgba| Glaze(rgba));
        let corner = at(-(half_width as i32), -(half_height as i32));
        Sprite::new(pixels, pixmap.width() as usize, corner)
    }

    fn parse(self) -> Tree {
        let [red, green, blue] = self.ink.rgb();
        let options = Options {
            style_sheet: Some(format!("svg {{ color: rgb({red}, {green}, {blue}) }}")),
            ..Options::default()
        };
        Tree::from_str(self.source, &options, &Resolvers::default())
            .expect("embedded drawings are valid SVG")
    }

    fn render(self, tree: &Tree, scale: f32, pixmap: &mut Pixmap) {
        let size = tree.size();
        let centred = Transform::from_translate(-size.width() / 2.0, -size.height() / 2.0)
            .post_scale(scale, scale)
            .post_rotate(self.degrees)
            .post_translate(pixmap.width() as f32 / 2.0, pixmap.height() as f32 / 2.0);
        resvg::render(tree, centred, &mut pixmap.as_mut());
    }
}
