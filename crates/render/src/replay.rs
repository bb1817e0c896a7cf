//! A whole game as an animated GIF.

use std::sync::OnceLock;

use gif::{Encoder, Frame, Repeat};

use super::canvas::Canvas;
use super::encode::patch;
use super::layout::{HEIGHT, WIDTH};
use super::palette::PALETTE;
use super::scene::Scene;
use super::{RenderError, board};
use hexroutes_game::{Record, Size};

/// How long a frame stays, in hundredths of a second.
const TURN_DELAY: u16 = 90;
const CARD_DELAY: u16 = 200;
const END_DELAY: u16 = 500;

/// The game as a looping GIF of 1100 × 700: the empty board, then a frame for each turn.
pub fn gif(record: &Record) -> Result<Vec<u8>, RenderError> {
    /// By size, without and with chance spots. A whole frame costs as much as many later ones.
    static FIRST_FRAMES: [[OnceLock<Frame>; 2]; Size::ALL.len()] =
        [const { [const { OnceLock::new() }; 2] }; Size::ALL.len()];
    let mut encoder = Encoder::new(Vec::new(), WIDTH as u16, HEIGHT as u16, PALETTE.bytes())?;
    encoder.set_repeat(Repeat::Infinite)?;
    let setup = record.setup();
    let mut scene = Scene::opening(setup).replayed(0);
    let mut shown = board::draw(&scene);
    let first = &FIRST_FRAMES[setup.size as usize][usize::from(setup.chance)];
    let mut frame = first.get_or_init(|| patch::whole(&shown)).clone();
    let mut next = Canvas::new(0, 0);
    let mut scratch = Vec::with_capacity(shown.width() * shown.height());
    for (number, turn) in (1..).zip(record.turns()) {
        let drew_card = scene.late.is_none() && scene.cards().next().is_some();
        frame.delay = if drew_card { CARD_DELAY } else { TURN_DELAY };
        encoder.write_lzw_pre_encoded_frame(&frame)?;
        scene = scene.after(turn).replayed(number);
        board::redraw(&mut next, &scene);
        frame = patch::between(&shown, &next, &mut scratch);
        std::mem::swap(&mut shown, &mut next);
    }
    frame.delay = END_DELAY;
    encoder.write_lzw_pre_encoded_frame(&frame)?;
    Ok(encoder.into_inner()?)
}
