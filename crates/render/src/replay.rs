//! A whole game as an animated GIF.

use gif::{Encoder, Repeat};
use hexroutes_game::Record;
use hexroutes_game::scene::{Caption, Scene};

use super::layout::{HEIGHT, WIDTH};
use super::palette::PALETTE;
use super::{RenderError, Renderer, gif_frame};

/// How long a frame stays, in hundredths of a second.
const TURN_DELAY: u16 = 90;
const CARD_DELAY: u16 = 200;
const END_DELAY: u16 = 500;

/// The rules allow 140 turns that place a piece, but any number of void ones. In a game longer
/// than this, void turns get no frame.
const MAX_FRAMES: usize = 200;

impl Renderer {
    /// The game as a looping GIF of 1100 × 700: the empty board, then a frame for each turn.
    pub fn gif(
        &self,
        record: &Record,
        caption: impl Fn(&Scene) -> Caption,
    ) -> Result<Vec<u8>, RenderError> {
        self.gif_ending_on(record, None, caption)
    }

    /// The same with one more frame, for a result that the record does not hold.
    pub fn gif_ending_on(
        &self,
        record: &Record,
        result: Option<Scene>,
        caption: impl Fn(&Scene) -> Caption,
    ) -> Result<Vec<u8>, RenderError> {
        let mut encoder = Encoder::new(Vec::new(), WIDTH as u16, HEIGHT as u16, PALETTE.bytes())?;
        encoder.set_repeat(Repeat::Infinite)?;
        let mut scenes = scenes(record).into_iter().chain(result).peekable();
        let mut shown = None;
        while let Some(scene) = scenes.next() {
            let canvas = self.draw(&scene, &caption(&scene));
            let mut frame = match &shown {
                Some(shown) => gif_frame::between(shown, &canvas),
                None => gif_frame::whole(&canvas),
            };
            frame.delay = if scenes.peek().is_none() {
                END_DELAY
            } else if scene.voided().is_none() && scene.cards().next().is_some() {
                CARD_DELAY
            } else {
                TURN_DELAY
            };
            encoder.write_frame(&frame)?;
            shown = Some(canvas);
        }
        Ok(encoder.into_inner()?)
    }
}

/// The scene of each frame.
fn scenes(record: &Record) -> Vec<Scene> {
    let turns = record.turns();
    let count = turns.len();
    let mut scene = Scene::opening(record.setup()).replayed(0);
    let mut scenes = vec![scene.clone()];
    for (number, turn) in (1..).zip(turns) {
        scene = scene.after(turn).replayed(number);
        if count <= MAX_FRAMES || scene.voided().is_none() || number == count {
            scenes.push(scene.clone());
        }
    }
    scenes
}
