//! The five chance cards on one sheet, for the rules.

use super::artwork::Drawing;
use super::canvas::at;
use super::encode::still;
use super::lettering::{Face, Lettering, write_title};
use super::palette::Ink;
use super::{RenderError, parchment};
use hexroutes_game::Card;

/// Upright, since a phone shows such a picture at its largest.
const WIDTH: u32 = 800;
const HEIGHT: u32 = 900;
const FIRST_ROW: i32 = 184;
const ROW_STEP: i32 = 152;

static TITLE: Lettering = Lettering::new(Face::Ornate, 54.0, Ink::DarkRed);
static EFFECT: Lettering = Lettering::new(Face::Plain, 32.0, Ink::Black);

/// Each card's illustration, title and effect, as a PNG.
pub fn cards_png() -> Result<Vec<u8>, RenderError> {
    let mut canvas = parchment::sheet(WIDTH, HEIGHT);
    parchment::rule_border(&mut canvas);
    write_title(&mut canvas, "Chance Cards", at(WIDTH as i32 / 2, 62));
    for (row, card) in (0..).zip(Card::ALL) {
        let y = FIRST_ROW + row * ROW_STEP;
        Drawing::card(card)
            .paint(1.1)
            .stamp(&mut canvas, at(112, y));
        TITLE.write(&mut canvas, card.title(), at(202, y - 26));
        EFFECT.write(&mut canvas, effect(card), at(202, y + 32));
    }
    Ok(still::encode(&canvas)?)
}

const fn effect(card: Card) -> &'static str {
    match card {
        Card::Winds => "Place one more fleet piece.",
        Card::Treasure => "Place one more blockade.",
        Card::Privateers => "Sink one rival blockade.",
        Card::Storm => "Your new blockade drifts one cell.",
        Card::Kraken => "Your blockades beside the spot sink.",
    }
}
