//! Positions, games, graphs and tournaments as pictures. The caller hands in the art and every word.
//!
//! The art is painted once, into indices of one palette. Drawing a position then only copies the
//! empty board and draws sprites on it, and both file formats take those indices as they are.

mod art;
mod background;
mod board;
mod bracket;
mod canvas;
mod cards;
mod cell_sprites;
mod corners;
mod crosstable;
mod drawing;
mod gif_frame;
mod graphs;
mod layout;
mod palette;
mod parchment;
mod png_file;
mod poster;
mod replay;
mod shore;
mod sprite;
mod text;

use std::sync::OnceLock;

use hexroutes_game::Size;
use hexroutes_game::scene::{Caption, Scene};
use include_dir::Dir;

use art::Art;
pub use bracket::{Bracket, BracketEntry};
use canvas::Canvas;
pub use cards::CardLabels;
use cell_sprites::CellSprites;
use corners::Corners;
pub use crosstable::{Crosstable, CrosstableRow, Mark};
pub use graphs::{GraphLabels, RatingSeries};

/// Why a picture could not be made.
#[derive(Debug, thiserror::Error)]
pub enum RenderError {
    #[error("the PNG could not be encoded: {0}")]
    Png(#[from] png::EncodingError),
    #[error("the GIF could not be encoded: {0}")]
    Gif(#[from] gif::EncodingError),
}

/// Draws every picture. It paints its sprites when they are first needed and keeps them, so a
/// program should have only one.
pub struct Renderer {
    art: Art,
    sheet: OnceLock<Canvas>,
    corners: OnceLock<Corners>,
    by_size: [OnceLock<Box<CellSprites>>; Size::ALL.len()],
}

impl Renderer {
    /// Takes the project's `assets/art` and `fonts` folders.
    ///
    /// # Panics
    /// If a font is missing or damaged. A drawing that is causes a panic when it is first painted.
    pub fn new(drawings: &'static Dir<'static>, fonts: &'static Dir<'static>) -> Self {
        Self {
            art: Art::new(drawings, fonts),
            sheet: OnceLock::new(),
            corners: OnceLock::new(),
            by_size: Default::default(),
        }
    }

    /// The board as a PNG of 1100 × 700.
    pub fn png(&self, scene: &Scene, caption: &Caption) -> Result<Vec<u8>, RenderError> {
        Ok(png_file::encode(&self.draw(scene, caption))?)
    }

    /// Paints the sprites for a size, so that its first board is as quick as any other.
    pub fn warm_up(&self, size: Size) {
        self.cell_sprites(size);
        self.corners();
    }

    /// Whether a letter can be drawn. Any other comes out as a question mark.
    pub fn can_draw(&self, letter: char) -> bool {
        self.art
            .fonts()
            .into_iter()
            .all(|font| text::has_glyph(font, letter))
    }

    fn draw(&self, scene: &Scene, caption: &Caption) -> Canvas {
        let mut canvas = board::draw(self.cell_sprites(scene.position().size()), scene);
        self.corners().draw(&mut canvas, scene, caption);
        canvas
    }

    fn cell_sprites(&self, size: Size) -> &CellSprites {
        self.by_size[size as usize].get_or_init(|| {
            let sheet = self.sheet.get_or_init(|| background::sheet(&self.art));
            Box::new(CellSprites::paint(&self.art, sheet, size))
        })
    }

    fn corners(&self) -> &Corners {
        self.corners.get_or_init(|| Corners::paint(&self.art))
    }
}
