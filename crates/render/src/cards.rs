//! The five chance cards on one sheet, for the rules.

use hexroutes_game::Card;

use super::art::Typeface;
use super::canvas::at;
use super::palette::Colour;
use super::{RenderError, Renderer, parchment, png_file};

/// Upright, since a phone shows such a picture at its largest.
const WIDTH: u32 = 800;
const HEIGHT: u32 = 900;
const FIRST_ROW: i32 = 184;
const ROW_STEP: i32 = 152;

/// The words on the sheet of cards. The arrays are in the order of [`Card::ALL`].
pub struct CardLabels {
    pub title: String,
    pub names: [String; 5],
    pub effects: [String; 5],
}

impl Renderer {
    /// Each card's illustration, name and effect, as a PNG.
    pub fn cards_png(&self, labels: &CardLabels) -> Result<Vec<u8>, RenderError> {
        let art = &self.art;
        let name = art.text_style(Typeface::Ornate, 54.0, Colour::DarkRed);
        let effect = art.text_style(Typeface::Plain, 32.0, Colour::Black);
        let mut canvas = parchment::sheet(WIDTH, HEIGHT);
        parchment::draw_border(&mut canvas);
        art.title
            .write_centred(&mut canvas, &labels.title, at(WIDTH as i32 / 2, 62));
        for (row, card) in Card::ALL.into_iter().enumerate() {
            let y = FIRST_ROW + row as i32 * ROW_STEP;
            art.card(card).paint(1.1).draw(&mut canvas, at(112, y));
            name.write(&mut canvas, &labels.names[row], at(202, y - 26));
            effect.write(&mut canvas, &labels.effects[row], at(202, y + 32));
        }
        Ok(png_file::encode(&canvas)?)
    }
}
