//! A canvas as an indexed PNG.

use png::{BitDepth, ColorType, Encoder, EncodingError, Filter, Writer, chunk};

use super::deflate::Template;
use crate::canvas::Canvas;
use crate::palette::PALETTE;

/// Encodes any canvas, at leisure.
pub fn encode(canvas: &Canvas) -> Result<Vec<u8>, EncodingError> {
    let mut file = Vec::new();
    let mut writer = start(&mut file, canvas)?;
    writer.write_image_data(&canvas.pixels())?;
    writer.finish()?;
    Ok(file)
}

/// Encodes canvases of one size, the quicker the more they resemble a model.
pub struct Lookalikes(Template);

impl Lookalikes {
    pub fn of(model: Canvas) -> Self {
        let stride = model.stride();
        Self(Template::new(model.into_scanlines(), stride))
    }

    pub fn encode(&self, canvas: Canvas) -> Result<Vec<u8>, EncodingError> {
        let mut file = Vec::new();
        let mut writer = start(&mut file, &canvas)?;
        writer.write_chunk(chunk::IDAT, &self.0.compress(&canvas.into_scanlines()))?;
        writer.finish()?;
        Ok(file)
    }
}

fn start<'a>(
    file: &'a mut Vec<u8>,
    canvas: &Canvas,
) -> Result<Writer<&'a mut Vec<u8>>, EncodingError> {
    let mut encoder = Encoder::new(file, canvas.width() as u32, canvas.height() as u32);
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_palette(PALETTE.bytes());
    encoder.set_filter(Filter::NoFilter);
    encoder.write_header()
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn decoded(file: Vec<u8>) -> Vec<u8> {
        let mut decoder = png::Decoder::new(std::io::Cursor::new(file));
        decoder.ignore_checksums(false);
        let mut reader = decoder.read_info().unwrap();
        let mut indices = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut indices).unwrap();
        reader.finish().unwrap();
        indices
    }

    /// Adds noise, runs and copies, so that every kind of token comes up.
    fn scribble(canvas: &mut Canvas, strokes: usize, rng: &mut StdRng) {
        let mut indices = canvas.pixels();
        for _ in 0..strokes {
            let length = rng.random_range(1..=indices.len().min(400));
            let [from, to] = [(); 2].map(|()| rng.random_range(0..=indices.len() - length));
            match rng.random_range(0..3) {
                0 => indices[to..to + length].fill_with(|| rng.random()),
                1 => indices[to..to + length].fill(rng.random()),
                _ => indices.copy_within(from..from + length, to),
            }
        }
        for (y, row) in (0..).zip(indices.chunks(canvas.width())) {
            canvas.row_mut(y).unwrap().copy_from_slice(row);
        }
    }

    #[test]
    fn a_lookalike_decodes_exactly_however_far_it_is_from_the_model() {
        let mut rng = StdRng::seed_from_u64(1);
        for (width, height) in [(1, 1), (7, 9), (63, 64), (400, 250)] {
            let mut canvas = Canvas::new(width, height);
            scribble(&mut canvas, 300, &mut rng);
            let lookalikes = Lookalikes::of(canvas.clone());
            for strokes in [0, 1, 1, 5, 30, 200, 2000] {
                scribble(&mut canvas, strokes, &mut rng);
                let file = lookalikes.encode(canvas.clone()).unwrap();
                assert!(
                    decoded(file) == canvas.pixels(),
                    "{width} wide, {strokes} strokes"
                );
            }
        }
    }
}
