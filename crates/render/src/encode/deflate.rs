//! A zlib stream that reuses the compressed form of similar data.

use super::bits::{BitWriter, Bits};
use super::huffman::Codes;
use super::lz77::{QuickMatcher, parse_thoroughly};

/// Changes are tracked in blocks of this many bytes.
const BLOCK: usize = 8;

/// Data compressed once, phrase by phrase. Data that differs from it only in places is then
/// compressed by copying the phrases that still hold and searching only the gaps between them.
pub struct Template {
    data: Vec<u8>,
    stride: usize,
    codes: Codes,
    phrases: Vec<Phrase>,
}

/// Some literals, and at most one repeat after them, already coded.
#[derive(Clone, Copy, Default)]
struct Phrase {
    bits: Bits,
    start: u32,
    length: u16,
    /// How far back the repeat reaches, or 0 without one.
    distance: u16,
}

impl Template {
    /// `stride` is the length of a row of `data`.
    pub fn new(data: Vec<u8>, stride: usize) -> Self {
        let tokens = parse_thoroughly(&data, stride);
        let codes = Codes::suited_to(&tokens);
        let mut phrases: Vec<Phrase> = Vec::new();
        let mut start = 0;
        for token in tokens {
            let bits = codes.bits(token);
            let (length, distance) = (token.length as u16, token.distance as u16);
            match phrases.last_mut() {
                Some(open)
                    if open.distance == 0
                        && open.bits.len() + bits.len() <= Bits::CAPACITY
                        && u32::from(distance) <= open.start =>
                {
                    open.bits = open.bits.then(bits);
                    open.length += length;
                    open.distance = distance;
                }
                _ => phrases.push(Phrase {
                    bits,
                    start,
                    length,
                    distance,
                }),
            }
            start += u32::from(length);
        }
        phrases.shrink_to_fit();
        Self {
            data,
            stride,
            codes,
            phrases,
        }
    }

    /// Compresses `data`, which is as long as the template's own.
    pub fn compress(&self, data: &[u8]) -> Vec<u8> {
        const ZLIB_HEADER: Bits = Bits::new(0x01_78, 16);
        assert_eq!(data.len(), self.data.len());
        let changes = Changes::between(&self.data, data);
        let mut matcher = QuickMatcher::new(data, self.stride);
        let mut out = BitWriter::with_capacity(data.len() / 6);
        out.put(ZLIB_HEADER);
        self.codes.start_block(&mut out);
        let mut done = 0;
        for phrase in &self.phrases {
            let (start, length) = (phrase.start as usize, usize::from(phrase.length));
            let source = start - usize::from(phrase.distance);
            if changes.touch(start, length) | changes.touch(source, length) {
                continue;
            }
            if done < start {
                matcher.parse(done..start, |token| out.put(self.codes.bits(token)));
            }
            out.put(phrase.bits);
            done = start + length;
        }
        matcher.parse(done..data.len(), |token| out.put(self.codes.bits(token)));
        self.codes.end_block(&mut out);
        let mut stream = out.finish();
        stream.extend(simd_adler32::adler32(&data).to_be_bytes());
        stream
    }
}

/// One bit for each block, set where two buffers differ.
struct Changes(Vec<u8>);

impl Changes {
    fn between(old: &[u8], new: &[u8]) -> Self {
        let (old, new) = (
            old.as_chunks::<{ 8 * BLOCK }>().0,
            new.as_chunks::<{ 8 * BLOCK }>().0,
        );
        let mut bits = Vec::with_capacity(old.len() + 8);
        bits.extend(old.iter().zip(new).map(|(old, new)| {
            let (old, new) = (old.as_chunks::<BLOCK>().0, new.as_chunks::<BLOCK>().0);
            let differs =
                |block: usize| u64::from_ne_bytes(old[block]) != u64::from_ne_bytes(new[block]);
            (0..8).fold(0, |byte, block| byte | u8::from(differs(block)) << block)
        }));
        // The odd bytes at the end count as changed, which also pads the last word read.
        bits.extend([u8::MAX; 8]);
        Self(bits)
    }

    /// Whether any of `length` bytes may have changed. No phrase outruns one word of blocks.
    #[inline]
    fn touch(&self, start: usize, length: usize) -> bool {
        let (first, last) = (start / BLOCK, (start + length - 1) / BLOCK);
        let mut word = [0; 8];
        word.copy_from_slice(&self.0[first / 8..first / 8 + 8]);
        let word = u64::from_le_bytes(word);
        (word >> (first % 8)) << (63 - (last - first)) != 0
    }
}
