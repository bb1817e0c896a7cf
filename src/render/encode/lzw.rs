//! GIF's LZW compression, with a short cut through transparent pixels.

use super::bits::{BitWriter, Bits};
use crate::render::palette::TRANSPARENT;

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
        while let Some(&pixel) = pixels.get(length) {
            let key = code << PIXEL_BITS | u32::from(pixel);
            let slot = (key.wrapping_mul(0x9E37_79B1) >> (32 - SLOT_BITS)) as usize;
            let entry = &mut self.slots[slot];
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
    const STEP: usize = 16;
    const ALL_TRANSPARENT: u128 = u128::from_le_bytes([TRANSPARENT; STEP]);
    let (chunks, tail) = pixels.as_chunks::<STEP>();
    let mut length = 0;
    for &chunk in chunks {
        let opaque = u128::from_le_bytes(chunk) ^ ALL_TRANSPARENT;
        if opaque != 0 || length >= limit {
            return limit.min(length + opaque.trailing_zeros() as usize / 8);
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
