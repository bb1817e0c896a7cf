//! GIF's LZW compression, with a short cut through transparent pixels.

use wide::u8x32;

use super::bits::{BitWriter, Bits};
use crate::palette::TRANSPARENT;

const PIXEL_BITS: u32 = 8;
const CODE_BITS: u32 = 12;
const CLEAR: u32 = 1 << PIXEL_BITS;
const END: u32 = CLEAR + 1;
const SLOT_BITS: u32 = 14;

/// The code size and the codes, as a frame stores them.
pub fn compress(mut pixels: &[u8]) -> Vec<u8> {
    let mut out = BitWriter::with_capacity(16 * 1024);
    out.put(Bits::new(PIXEL_BITS.into(), 8));
    let mut dictionary = Dictionary::new();
    out.put(dictionary.bits(CLEAR));
    while !pixels.is_empty() {
        let (code, length) = dictionary.take_longest(pixels);
        out.put(dictionary.bits(code));
        pixels = &pixels[length..];
        dictionary.next_code += 1;
        if dictionary.next_code == 1 << CODE_BITS {
            out.put(dictionary.bits(CLEAR));
            dictionary = Dictionary::new();
        }
    }
    out.put(dictionary.bits(END));
    out.finish()
}

struct Dictionary {
    /// A string's code, one more pixel, and the code of both. A clash forgets the older entry,
    /// which only makes a later match shorter.
    slots: Box<[u32; 1 << SLOT_BITS]>,
    /// The codes for one transparent pixel, for two, and so on.
    gaps: Vec<u32>,
    next_code: u32,
}

impl Dictionary {
    fn new() -> Self {
        Self {
            // No string has the code for clearing, so this matches nothing.
            slots: Box::new([CLEAR << (PIXEL_BITS + CODE_BITS); 1 << SLOT_BITS]),
            gaps: vec![TRANSPARENT.into()],
            next_code: END + 1,
        }
    }

    /// Codes are as wide as the highest that the reader may know of.
    #[inline]
    fn bits(&self, code: u32) -> Bits {
        Bits::new(code.into(), (self.next_code - 1).ilog2() + 1)
    }

    /// The code and length of the longest known start of `pixels`. Learns it with the next pixel.
    #[inline]
    fn take_longest(&mut self, pixels: &[u8]) -> (u32, usize) {
        let (mut code, mut length) = (u32::from(pixels[0]), 1);
        if pixels[0] == TRANSPARENT {
            // Most of a later frame is transparent: jump over what would be a look-up a pixel.
            length = leading_gap(pixels, self.gaps.len());
            code = self.gaps[length - 1];
            if pixels.get(length) == Some(&TRANSPARENT) {
                self.gaps.push(self.next_code);
                return (code, length);
            }
        }
        // Hashing the pixels, not the code, lets each look-up start before the last has ended.
        let mut hash = !code;
        while let Some(&pixel) = pixels.get(length) {
            let key = code << PIXEL_BITS | u32::from(pixel);
            hash = (hash.rotate_left(PIXEL_BITS) ^ u32::from(pixel)).wrapping_mul(0x9E37_79B1);
            let entry = &mut self.slots[(hash >> (32 - SLOT_BITS)) as usize];
            if *entry >> CODE_BITS != key {
                *entry = key << CODE_BITS | self.next_code;
                break;
            }
            code = *entry % (1 << CODE_BITS);
            length += 1;
        }
        (code, length)
    }
}

/// How many transparent pixels `pixels` starts with, up to `limit`.
#[inline]
fn leading_gap(pixels: &[u8], limit: usize) -> usize {
    const STEP: usize = 32;
    let (chunks, tail) = pixels.as_chunks::<STEP>();
    let mut length = 0;
    for &chunk in chunks {
        let clear = u8x32::from_array(chunk)
            .simd_eq(u8x32::splat(TRANSPARENT))
            .to_bitmask();
        if clear != u32::MAX || length >= limit {
            return limit.min(length + clear.trailing_ones() as usize);
        }
        length += STEP;
    }
    limit.min(
        length
            + tail
                .iter()
                .take_while(|&&pixel| pixel == TRANSPARENT)
                .count(),
    )
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn decompress(data: Vec<u8>, length: usize) -> Vec<u8> {
        let width = u16::try_from(length).unwrap();
        let frame = gif::Frame {
            width,
            height: 1,
            buffer: data.into(),
            ..gif::Frame::default()
        };
        let mut encoder = gif::Encoder::new(Vec::new(), width, 1, &[0; 768]).unwrap();
        encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
        let file = encoder.into_inner().unwrap();
        let mut decoder = gif::Decoder::new(&file[..]).unwrap();
        decoder.read_next_frame().unwrap().unwrap().buffer.to_vec()
    }

    #[test]
    fn noise_and_gaps_come_back_wherever_the_codes_widen_or_start_again() {
        let mut rng = StdRng::seed_from_u64(1);
        let noise: Vec<u8> = (0..4000).map(|_| rng.random()).collect();
        let mut patchy = Vec::new();
        while patchy.len() < 60_000 {
            let (pixel, longest) = if rng.random_ratio(1, 8) {
                (TRANSPARENT, 50)
            } else {
                (rng.random_range(0..6), 3)
            };
            patchy.resize(patchy.len() + rng.random_range(1..longest), pixel);
        }
        let starts = (1..300).chain(3800..4000).map(|length| &noise[..length]);
        for pixels in starts.chain([&patchy[..], &[TRANSPARENT; 60_000], &[0; 60_000]]) {
            assert!(
                decompress(compress(pixels), pixels.len()) == pixels,
                "{} pixels",
                pixels.len()
            );
        }
    }
}
