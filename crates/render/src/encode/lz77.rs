//! Finding the repeats in rows of pixels.
//!
//! Which way a token turns out is close to random, so the hot path selects rather than branches.

use std::hint::select_unpredictable as select;
use std::iter::successors;
use std::ops::Range;

use wide::u8x32;

/// DEFLATE's limits.
pub const LONGEST: usize = 258;
pub const FARTHEST: usize = 32 * 1024;

/// A shorter repeat takes more bits than its bytes do.
const SHORTEST: usize = 4;
/// How many bytes are compared at once.
const GLANCE: usize = 32;
const HASH_BITS: u32 = 13;

/// `length` bytes that repeat those `distance` back or, at a distance of 0, the literal `first`.
#[derive(Clone, Copy)]
pub struct Token {
    pub first: u8,
    pub length: usize,
    pub distance: usize,
}

impl Token {
    /// The repeat if it is worth its bits, or else a literal.
    #[inline]
    fn new(first: u8, (length, distance): (usize, usize)) -> Self {
        let (length, distance) = select(length >= SHORTEST, (length, distance), (1, 0));
        Self {
            first,
            length,
            distance,
        }
    }

    #[inline]
    pub const fn is_literal(self) -> bool {
        self.distance == 0
    }
}

/// Tokens that spell all of `data`, from a search too slow to make for every picture.
/// `stride` is the length of a row.
pub fn parse_thoroughly(data: &[u8], stride: usize) -> Vec<Token> {
    const CANDIDATES: usize = 12;
    let (mut tokens, mut at) = (Vec::new(), 0);
    // Chains of the places that share a hash, latest first. 0 ends a chain.
    let (mut latest, mut earlier) = (vec![0u32; 1 << HASH_BITS], vec![0u32; data.len()]);
    while at < data.len() {
        let mut best = (0, 0);
        if let Some(here) = glance(data, at) {
            let chain = successors(Some(latest[hash(here)]), |&place| {
                Some(earlier[place as usize])
            });
            let seen = chain.take(CANDIDATES).map(|place| at - place as usize);
            for distance in [1, stride, stride - 1, stride + 1].into_iter().chain(seen) {
                let in_reach = 0 < distance && distance <= FARTHEST && distance <= at;
                if in_reach && data.get(at + best.0) == data.get(at + best.0 - distance) {
                    let length = repeat_length(data, at, distance, 0, LONGEST);
                    // A farther repeat takes more bits, so it must be longer to be worth them.
                    if length > best.0 + usize::from(best.1 == 1) {
                        best = (length, distance);
                    }
                }
            }
        }
        let token = Token::new(data[at], best);
        // The inside of a long repeat is already known from its source.
        for place in (at..at + token.length).rev().take(GLANCE).rev() {
            if let Some(here) = glance(data, place) {
                earlier[place] = std::mem::replace(&mut latest[hash(here)], place as u32);
            }
        }
        at += token.length;
        tokens.push(token);
    }
    tokens
}

/// Looks in just two places: the row above, and where the next four bytes were last seen.
pub struct QuickMatcher<'a> {
    data: &'a [u8],
    stride: usize,
    /// Positions wrap at 16 bits. A stale one is harmless, since the bytes are always compared.
    last_seen: Box<[u16; 1 << HASH_BITS]>,
}

impl<'a> QuickMatcher<'a> {
    /// `stride` is the length of a row, and at most [`FARTHEST`].
    pub fn new(data: &'a [u8], stride: usize) -> Self {
        Self {
            data,
            stride,
            last_seen: Box::new([0; 1 << HASH_BITS]),
        }
    }

    /// Emits tokens that spell exactly `range`. Ranges must come in order.
    #[inline]
    pub fn parse(&mut self, range: Range<usize>, mut emit: impl FnMut(Token)) {
        let mut at = range.start;
        while at < range.end {
            let repeat = self.best_repeat(at, LONGEST.min(range.end - at));
            let token = Token::new(self.data[at], repeat);
            emit(token);
            at += token.length;
        }
    }

    #[inline(always)]
    fn best_repeat(&mut self, at: usize, limit: usize) -> (usize, usize) {
        let data = self.data;
        let Some(here) = glance(data, at).filter(|_| at > 0) else {
            return (0, 0);
        };
        let slot = std::mem::replace(&mut self.last_seen[hash(here)], at as u16);
        let seen = usize::from((at as u16).wrapping_sub(slot));
        let seen = select(seen.wrapping_sub(1) < FARTHEST, seen, 1);
        let above = self.stride.min(at);
        let shared =
            |distance| glance(data, at - distance).map_or(0, |there| shared_length(here, there));
        let (by_sight, from_above) = (shared(seen), shared(above));
        let (length, distance) =
            select(by_sight > from_above, (by_sight, seen), (from_above, above));
        if length < GLANCE {
            return (length.min(limit), distance);
        }
        (repeat_length(data, at, distance, GLANCE, limit), distance)
    }
}

/// How far the bytes from `at` repeat those `distance` back, given that `length` of them do.
#[inline]
fn repeat_length(
    data: &[u8],
    at: usize,
    distance: usize,
    mut length: usize,
    limit: usize,
) -> usize {
    while length < limit
        && let Some(here) = glance(data, at + length)
        && let Some(there) = glance(data, at + length - distance)
    {
        let shared = shared_length(here, there);
        if shared < GLANCE {
            return limit.min(length + shared);
        }
        length += GLANCE;
    }
    length.min(limit)
}

#[inline]
fn glance(data: &[u8], at: usize) -> Option<&[u8; GLANCE]> {
    data.get(at..)?.first_chunk()
}

#[inline]
fn hash(&[a, b, c, d, ..]: &[u8; GLANCE]) -> usize {
    (u32::from_le_bytes([a, b, c, d]).wrapping_mul(0x9E37_79B1) >> (32 - HASH_BITS)) as usize
}

#[inline]
fn shared_length(here: &[u8; GLANCE], there: &[u8; GLANCE]) -> usize {
    let same = u8x32::from_array(*here).simd_eq(u8x32::from_array(*there));
    same.to_bitmask().trailing_ones() as usize
}
