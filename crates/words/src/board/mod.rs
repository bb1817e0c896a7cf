//! A position in words: for the picture, for those who cannot see it, and in its place.

mod caption;
mod description;
mod diagram;
mod sentences;

pub use caption::caption;
pub use description::{alt_text, text_listing};
pub use diagram::{diagram, text_board};
pub use sentences::{short_name, status};
