//! A canvas as an indexed PNG, compressed only as hard as its size limit requires.
//!
//! zlib's level 1 takes half the time of level 2, but leaves most boards a little over the limit.
//! So the level is chosen afresh for each band of rows.

use std::io;

use flate2::{Compress, Compression, FlushCompress};
use png::{BitDepth, ColorType, Encoder, EncodingError, chunk};

use super::canvas::Canvas;
use super::palette::PALETTE;

/// The compressed size to aim for. It leaves room for one band to overshoot within 120 KB.
const BUDGET: usize = 116_000;
const BAND_ROWS: usize = 50;
/// The filter type that starts each row. Predicting palette indices does not make them smaller.
const NO_FILTER: u8 = 0;

pub fn encode(canvas: &Canvas) -> Result<Vec<u8>, EncodingError> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, canvas.width() as u32, canvas.height() as u32);
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_palette(PALETTE.bytes());
    let mut writer = encoder.write_header()?;
    writer.write_chunk(chunk::IDAT, &compress(canvas)?)?;
    writer.finish()?;
    Ok(file)
}

fn compress(canvas: &Canvas) -> io::Result<Vec<u8>> {
    // Room for the worst case, so that each call takes all of its input.
    let mut output = Vec::with_capacity(2 * canvas.pixels().len() + 1024);
    let mut zlib = Compress::new(Compression::fast(), true);
    let mut scanlines = Vec::new();
    let bands = canvas.pixels().chunks(BAND_ROWS * canvas.width());
    let band_budget = BUDGET / bands.len();
    for (done, band) in bands.enumerate() {
        scanlines.clear();
        for row in band.chunks(canvas.width()) {
            scanlines.push(NO_FILTER);
            scanlines.extend_from_slice(row);
        }
        zlib.set_level(level(output.len().saturating_sub(done * band_budget)))?;
        zlib.compress_vec(&scanlines, &mut output, FlushCompress::Sync)?;
    }
    zlib.compress_vec(&[], &mut output, FlushCompress::Finish)?;
    Ok(output)
}

/// The level for the next band, when the bands so far are over their budget by `excess` bytes.
fn level(excess: usize) -> Compression {
    Compression::new(match excess {
        0 => 1,
        1..4000 => 2,
        4000.. => 4,
    })
}
