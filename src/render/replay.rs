//! A whole game as an animated GIF.

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::canvas::Canvas;
use super::layout::{HEIGHT, WIDTH};
use super::palette::{PALETTE, TRANSPARENT};
use super::scene::{Scene, Status};
use super::{RenderError, board, corners};
use crate::game::Record;

/// How long a frame stays, in hundredths of a second.
const TURN_DELAY: u16 = 90;
const CARD_DELAY: u16 = 200;
const END_DELAY: u16 = 500;

/// The game as a looping GIF of 1100 × 700: the empty board, then a frame for each turn.
pub fn gif(record: &Record) -> Result<Vec<u8>, RenderError> {
    let mut encoder = Encoder::new(Vec::new(), WIDTH as u16, HEIGHT as u16, PALETTE.bytes())?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut scene = Scene::opening(record);
    let mut shown: Option<Canvas> = None;
    for (number, turn) in record
        .turns()
        .into_iter()
        .map(Some)
        .chain([None])
        .enumerate()
    {
        let delay = match turn {
            None => END_DELAY,
            Some(_) if scene.cards().next().is_some() => CARD_DELAY,
            Some(_) => TURN_DELAY,
        };
        if scene.status == Status::Playing {
            scene.status = Status::Replaying(number);
        }
        let mut canvas = board::draw(&scene);
        corners::draw(&mut canvas, &scene);
        let mut buffer = canvas.indices().to_vec();
        if let Some(shown) = &shown {
            for (new, old) in buffer.iter_mut().zip(shown.indices()) {
                *new = if new == old { TRANSPARENT } else { *new };
            }
        }
        encoder.write_frame(&Frame {
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(TRANSPARENT),
            width: WIDTH as u16,
            height: HEIGHT as u16,
            buffer: buffer.into(),
            ..Frame::default()
        })?;
        shown = Some(canvas);
        if let Some(turn) = turn {
            scene = scene.after(turn);
        }
    }
    Ok(encoder.into_inner()?)
}
