//! Canvases as PNG and GIF data.
//!
//! General-purpose compressors are too slow or too weak for a picture this detailed. These two
//! write the standard formats, but skip the work for whatever an earlier picture already holds.

mod bits;
mod deflate;
mod huffman;
mod lz77;
mod lzw;
pub mod patch;
pub mod still;
