//! The drawings and fonts that the program hands in.

use hexroutes_game::{Card, Side};
use include_dir::{Dir, File};
use rusttype::Font;

use super::drawing::Drawing;
use super::palette::Colour;
use super::text::{TextStyle, TitleStyle};

#[derive(Clone, Copy)]
pub enum Typeface {
    /// For titles.
    Ornate,
    /// For whatever must be read at a glance.
    Plain,
}

pub struct Art {
    drawings: &'static Dir<'static>,
    ornate: Font<'static>,
    plain: Font<'static>,
    pub title: TitleStyle,
}

impl Art {
    pub fn new(drawings: &'static Dir<'static>, fonts: &'static Dir<'static>) -> Self {
        let font = |name| {
            let file = fonts.get_file(name).expect("the fonts are embedded");
            Font::try_from_bytes(file.contents()).expect("embedded fonts are valid")
        };
        let ornate = font("PirataOne-Regular.ttf");
        Self {
            drawings,
            title: TitleStyle::new(&ornate),
            ornate,
            plain: font("AtkinsonHyperlegible-Bold.ttf"),
        }
    }

    pub const fn fonts(&self) -> [&Font<'static>; 2] {
        [&self.ornate, &self.plain]
    }

    /// `em` is the font size in pixels.
    pub fn text_style(&self, typeface: Typeface, em: f32, colour: Colour) -> TextStyle {
        let font = match typeface {
            Typeface::Ornate => &self.ornate,
            Typeface::Plain => &self.plain,
        };
        TextStyle::new(font, em, colour)
    }

    /// The SVG file of that name, without its extension.
    pub fn drawing(&self, name: &str) -> Drawing {
        let file = self.drawings.get_file(format!("{name}.svg"));
        let source = file.and_then(File::contents_utf8);
        Drawing::new(source.unwrap_or_else(|| panic!("the drawing {name} is not embedded")))
    }

    pub fn fleet(&self, side: Side) -> Drawing {
        self.drawing(&format!("pieces/{side}-fleet"))
    }

    pub fn blockade(&self, side: Side) -> Drawing {
        self.drawing(&format!("pieces/{side}-blockade"))
    }

    pub fn card(&self, card: Card) -> Drawing {
        self.drawing(&format!("cards/{}", card.keyword()))
    }
}
