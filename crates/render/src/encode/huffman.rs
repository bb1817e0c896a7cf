//! The Huffman codes of a DEFLATE block (RFC 1951, sections 3.2.2 to 3.2.7).

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::select_unpredictable as select;
use std::iter::once;

use super::bits::{BitWriter, Bits};
use super::lz77::{FARTHEST, LONGEST, Token};

const BYTES: usize = 256;
const END_OF_BLOCK: usize = BYTES;
const LITERAL_SYMBOLS: usize = 286;
const DISTANCE_SYMBOLS: usize = 30;
const LONGEST_CODE: u32 = 15;

/// A code for every token, shortest for those that were common in a sample.
pub struct Codes {
    /// How long the code of each symbol is, for the block's header.
    code_lengths: Vec<u32>,
    end: Bits,
    /// The literals, then each length of repeat with its extra bits.
    heads: Vec<Bits>,
    /// Each distance with its extra bits. A literal's distance is 0, and has none.
    distances: Vec<Bits>,
}

impl Codes {
    pub fn suited_to(sample: &[Token]) -> Self {
        // Other pictures use what the sample lacks, so nothing may be very dear.
        let floor = sample.len() / 1500 + 1;
        let mut literals = vec![floor; LITERAL_SYMBOLS];
        let mut distances = vec![floor; DISTANCE_SYMBOLS];
        for &token in sample {
            if token.is_literal() {
                literals[usize::from(token.first)] += 1;
            } else {
                literals[length_symbol(token.length).0] += 1;
                distances[distance_symbol(token.distance).0] += 1;
            }
        }
        let lengths = [code_lengths(literals), code_lengths(distances)];
        let [literals, distances] = lengths.each_ref().map(|lengths| canonical_codes(lengths));
        let coded = |codes: &[Bits], (symbol, extra): (usize, Bits)| codes[symbol].then(extra);
        let repeats = (0..=LONGEST).map(|length| coded(&literals, length_symbol(length.max(3))));
        let reaches = (1..=FARTHEST).map(|distance| coded(&distances, distance_symbol(distance)));
        Self {
            code_lengths: lengths.concat(),
            end: literals[END_OF_BLOCK],
            heads: literals[..BYTES].iter().copied().chain(repeats).collect(),
            distances: once(Bits::default()).chain(reaches).collect(),
        }
    }

    #[inline]
    pub fn bits(&self, token: Token) -> Bits {
        let head = select(token.is_literal(), token.first.into(), BYTES + token.length);
        self.heads[head].then(self.distances[token.distance])
    }

    /// Starts a stream's only block, and lists the length of each code in four plain bits.
    #[inline]
    pub fn start_block(&self, out: &mut BitWriter) {
        const LAST_AND_DYNAMIC: Bits = Bits::new(0b101, 3);
        out.put(LAST_AND_DYNAMIC);
        out.put(Bits::new(LITERAL_SYMBOLS as u64 - 257, 5));
        out.put(Bits::new(DISTANCE_SYMBOLS as u64 - 1, 5));
        // Of the 19 symbols that describe lengths, the three for runs come first and go unused.
        out.put(Bits::new(19 - 4, 4));
        for symbol in 0..19 {
            out.put(Bits::new(if symbol < 3 { 0 } else { 4 }, 3));
        }
        for &length in &self.code_lengths {
            out.put(reversed(length, 4));
        }
    }

    #[inline]
    pub fn end_block(&self, out: &mut BitWriter) {
        out.put(self.end);
    }
}

fn length_symbol(length: usize) -> (usize, Bits) {
    if length == LONGEST {
        return (LITERAL_SYMBOLS - 1, Bits::default());
    }
    let (bucket, extra) = bucket(length - 3, 2);
    (END_OF_BLOCK + 1 + bucket, extra)
}

fn distance_symbol(distance: usize) -> (usize, Bits) {
    bucket(distance - 1, 1)
}

/// Splits a number as a float would: its size and `precision` leading bits, then the other bits.
fn bucket(number: usize, precision: u32) -> (usize, Bits) {
    let extra = (number | 1 << precision).ilog2() - precision;
    let rest = Bits::new(number as u64 & ((1 << extra) - 1), extra);
    (((extra as usize) << precision) + (number >> extra), rest)
}

/// Huffman's algorithm, with the counts evened out until no code is too long.
fn code_lengths(mut counts: Vec<usize>) -> Vec<u32> {
    loop {
        let mut lengths = vec![0; counts.len()];
        let mut trees: BinaryHeap<_> = (counts.iter().enumerate())
            .map(|(symbol, &count)| (Reverse(count), vec![symbol]))
            .collect();
        while let (Some((Reverse(rarest), mut symbols)), Some((Reverse(next), others))) =
            (trees.pop(), trees.pop())
        {
            symbols.extend(others);
            symbols.iter().for_each(|&symbol| lengths[symbol] += 1);
            trees.push((Reverse(rarest + next), symbols));
        }
        if lengths.iter().all(|&length| length <= LONGEST_CODE) {
            return lengths;
        }
        counts
            .iter_mut()
            .for_each(|count| *count = count.div_ceil(2));
    }
}

fn canonical_codes(lengths: &[u32]) -> Vec<Bits> {
    let mut codes = vec![Bits::default(); lengths.len()];
    let mut next = 0;
    for length in 1..=LONGEST_CODE {
        for (code, _) in codes.iter_mut().zip(lengths).filter(|&(_, &l)| l == length) {
            *code = reversed(next, length);
            next += 1;
        }
        next <<= 1;
    }
    codes
}

/// Huffman codes alone are packed highest bit first.
fn reversed(code: u32, length: u32) -> Bits {
    Bits::new(u64::from(code.reverse_bits() >> (32 - length)), length)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn very_uneven_counts_still_make_a_complete_code_of_legal_lengths() {
        let lengths = code_lengths((0..30).map(|power| 1 << power).collect());
        assert!(
            lengths
                .iter()
                .all(|length| (1..=LONGEST_CODE).contains(length))
        );
        let used: u32 = lengths
            .iter()
            .map(|length| 1 << (LONGEST_CODE - length))
            .sum();
        assert_eq!(used, 1 << LONGEST_CODE);
    }
}
