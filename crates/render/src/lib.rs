//! Positions as pictures and as text. Everything here is pure once the art is painted.
//!
//! Art is painted once, into indices of one [`palette`]. Drawing a board then only copies the
//! empty chart and stamps sprites on it, and both file formats take those indices as they are.

mod artwork;
mod board;
mod canvas;
mod cards;
mod cell_art;
mod corners;
mod describe;
mod diagram;
mod encode;
mod graphs;
mod layout;
mod lettering;
mod palette;
mod parchment;
mod replay;
mod scene;
mod sea_chart;
mod shore;
mod sprite;

pub use cards::cards_png;
pub use describe::{alt_text, text_listing};
pub use diagram::{diagram, text_board};
pub use graphs::{RatingSeries, chances_png, ratings_png};
pub use replay::gif;
pub use scene::Scene;

use std::sync::OnceLock;

use encode::still::Lookalikes;
use hexroutes_game::{Setup, Side, Size};

/// Why a picture could not be made.
#[derive(Debug, thiserror::Error)]
pub enum RenderError {
    #[error("the PNG could not be encoded: {0}")]
    Png(#[from] png::EncodingError),
    #[error("the GIF could not be encoded: {0}")]
    Gif(#[from] gif::EncodingError),
}

/// The board as a PNG of 1100 × 700.
pub fn png(scene: &Scene) -> Result<Vec<u8>, RenderError> {
    Ok(encoder(scene.position.size()).encode(board::draw(scene))?)
}

/// Paints and caches the art for a size, so that its first board is as quick as any other.
pub fn warm_up(size: Size) {
    encoder(size);
}

/// Most of any board looks like the empty board of its size.
fn encoder(size: Size) -> &'static Lookalikes {
    static ENCODERS: [OnceLock<Lookalikes>; Size::ALL.len()] =
        [const { OnceLock::new() }; Size::ALL.len()];
    ENCODERS[size as usize].get_or_init(|| {
        let setup = Setup {
            size,
            starter: Side::Blueberry,
            chance: true,
        };
        Lookalikes::of(board::draw(&Scene::opening(setup).replayed(0)))
    })
}
