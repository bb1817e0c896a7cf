//! Turning an SVG drawing into a sprite.

use hexroutes_game::Side;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use super::canvas::at;
use super::palette::{Colour, Premultiplied};
use super::sprite::Sprite;

/// An SVG drawing and how to paint it. The middle of its view box is the sprite's anchor.
#[derive(Clone, Copy)]
pub struct Drawing {
    source: &'static str,
    colour: Colour,
    degrees: f32,
}

impl Drawing {
    pub const fn new(source: &'static str) -> Self {
        Self {
            source,
            colour: Colour::Black,
            degrees: 0.0,
        }
    }

    /// Sets the drawing's `currentColor`.
    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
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
        let half_extent = |along: f32, across: f32| {
            ((along * cos.abs() + across * sin.abs()) * scale / 2.0).ceil() as u32
        };
        let (half_width, half_height) = (half_extent(width, height), half_extent(height, width));
        let mut pixmap =
            Pixmap::new(2 * half_width, 2 * half_height).expect("embedded drawings have an area");
        self.render(&tree, scale, &mut pixmap);
        for layer in layers {
            layer.render(&layer.parse(), scale, &mut pixmap);
        }
        let pixels = pixmap
            .data()
            .as_chunks()
            .0
            .iter()
            .map(|&rgba| Premultiplied(rgba));
        let corner = at(-(half_width as i32), -(half_height as i32));
        Sprite::new(pixels, pixmap.width() as usize, corner)
    }

    fn parse(self) -> Tree {
        let [red, green, blue] = self.colour.rgb();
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
