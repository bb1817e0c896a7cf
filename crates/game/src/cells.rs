//! Sets of cells as bitboards.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::{Cell, Direction};

const WORDS: usize = 3;
const STRIDE: u32 = Cell::STRIDE as u32;

/// Each cell alone. Changing all the words of a set is faster than picking one out, which would
/// keep the set from staying in registers.
static SINGLES: [[u64; WORDS]; WORDS * 64] = {
    let mut singles = [[0; WORDS]; _];
    let mut index = 0;
    while index < singles.len() {
        singles[index][index / 64] = 1 << (index % 64);
        index += 1;
    }
    singles
};

/// A set of cells, with `|`, `&` and `-` as set operators. It iterates row by row from the top.
///
/// ```
/// # use hexroutes_game::{Cell, Cells};
/// let (a1, b2): (Cell, Cell) = ("a1".parse()?, "b2".parse()?);
/// let both = Cells::from_iter([b2, a1]);
/// assert_eq!(Vec::from_iter(both), [a1, b2]);
/// assert_eq!(both - Cells::from(a1), Cells::from(b2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cells([u64; WORDS]);

impl Cells {
    /// The set with no cells.
    pub const EMPTY: Self = Self([0; WORDS]);

    /// Every cell in columns `columns.0..columns.1` of rows `rows.0..rows.1`.
    pub(super) const fn block(columns: (u8, u8), rows: (u8, u8)) -> Self {
        let mut cells = Self::EMPTY;
        let mut row = rows.0;
        while row < rows.1 {
            let mut column = columns.0;
            while column < columns.1 {
                cells = cells.with_coordinates(column, row);
                column += 1;
            }
            row += 1;
        }
        cells
    }

    pub(super) const fn with_coordinates(mut self, column: u8, row: u8) -> Self {
        if let Some(cell) = Cell::new(column, row) {
            self.insert(cell);
        }
        self
    }

    /// Whether `cell` is in the set.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    /// Adds `cell`, unless it is already there.
    #[inline]
    pub const fn insert(&mut self, cell: Cell) {
        let ([a, b, c], [x, y, z]) = (self.0, SINGLES[cell.index()]);
        self.0 = [a | x, b | y, c | z];
    }

    /// Removes `cell`, if it is there.
    #[inline]
    pub const fn remove(&mut self, cell: Cell) {
        let ([a, b, c], [x, y, z]) = (self.0, SINGLES[cell.index()]);
        self.0 = [a & !x, b & !y, c & !z];
    }

    /// Whether the set has no cells.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    /// The number of cells.
    #[inline]
    pub const fn len(self) -> usize {
        (self.0[0].count_ones() + self.0[1].count_ones() + self.0[2].count_ones()) as usize
    }

    /// Whether the two sets share a cell.
    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The leftmost cell of the topmost row.
    #[inline]
    pub fn first(self) -> Option<Cell> {
        let word = self.0.iter().position(|&bits| bits != 0)?;
        let bit = self.0[word].trailing_zeros();
        Some(Cell::from_index(word as u32 * 64 + bit))
    }

    /// The cells of `within` that touch one of these.
    ///
    /// ```
    /// # use hexroutes_game::{Cell, Cells, Size};
    /// let corner = Cells::from("a1".parse::<Cell>()?);
    /// let neighbours = corner.neighbours_in(Size::Seven.cells());
    /// assert_eq!(format!("{neighbours:?}"), "{b1, a2}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn neighbours_in(self, within: Self) -> Self {
        let (east, west) = (self.raised(1), self.lowered(1));
        let below = (self | west).raised(STRIDE);
        let above = (self | east).lowered(STRIDE);
        (east | west | below | above) & within
    }

    /// Every cell moved one step. Some may leave the board, so intersect the result with real cells.
    #[inline]
    #[doc(hidden)]
    pub fn shifted(self, direction: Direction) -> Self {
        match direction {
            Direction::NorthEast => self.lowered(STRIDE - 1),
            Direction::East => self.raised(1),
            Direction::SouthEast => self.raised(STRIDE),
            Direction::SouthWest => self.raised(STRIDE - 1),
            Direction::West => self.lowered(1),
            Direction::NorthWest => self.lowered(STRIDE),
        }
    }

    /// The bitboard, with each cell at the bit of its index.
    #[inline]
    #[doc(hidden)]
    pub const fn words(self) -> [u64; WORDS] {
        self.0
    }

    /// Visits the cells in order, faster than an iterator can.
    #[inline]
    #[doc(hidden)]
    pub fn each(self, mut visit: impl FnMut(Cell)) {
        for (word, mut bits) in (0..).zip(self.0) {
            while bits != 0 {
                visit(Cell::from_index(word * 64 + bits.trailing_zeros()));
                bits &= bits - 1;
            }
        }
    }

    /// These cells, and all that a chain of neighbours inside `within` joins to them.
    ///
    /// ```
    /// # use hexroutes_game::{Cell, Cells, Side, Size};
    /// let corner = Cells::from("a1".parse::<Cell>()?);
    /// let top_row = Size::Seven.home(Side::Redington);
    /// let bottom_row = Size::Seven.far(Side::Redington);
    /// assert_eq!(corner.flood(top_row | bottom_row), top_row);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn flood(mut self, within: Self) -> Self {
        loop {
            let fresh = self.neighbours_in(within - self);
            if fresh.is_empty() {
                return self;
            }
            self |= fresh;
        }
    }

    #[inline]
    fn raised(self, bits: u32) -> Self {
        let [a, b, c] = self.0;
        let carry = 64 - bits;
        Self([a << bits, b << bits | a >> carry, c << bits | b >> carry])
    }

    #[inline]
    fn lowered(self, bits: u32) -> Self {
        let [a, b, c] = self.0;
        let carry = 64 - bits;
        Self([a >> bits | b << carry, b >> bits | c << carry, c >> bits])
    }
}

macro_rules! set_operator {
    ($trait:ident $method:ident, $assign_trait:ident $assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $trait for Cells {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let word = |$a: u64, $b: u64| $bits;
                let ([a, b, c], [x, y, z]) = (self.0, other.0);
                Self([word(a, x), word(b, y), word(c, z)])
            }
        }

        impl $assign_trait for Cells {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl From<Cell> for Cells {
    #[inline]
    fn from(cell: Cell) -> Self {
        let mut cells = Self::EMPTY;
        cells.insert(cell);
        cells
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let add = |set, cell| set | Self::from(cell);
        cells.into_iter().fold(Self::EMPTY, add)
    }
}

impl IntoIterator for Cells {
    type Item = Cell;
    type IntoIter = CellsIter;

    #[inline]
    fn into_iter(self) -> CellsIter {
        CellsIter(self)
    }
}

/// The cells of a set, row by row from the top.
#[derive(Clone, Debug)]
pub struct CellsIter(Cells);

impl Iterator for CellsIter {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let cell = self.0.first()?;
        self.0.remove(cell);
        Some(cell)
    }

    /// Skips without a loop, since random games pick every step this way.
    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<Cell> {
        let (words, rank) = (self.0.0, skipped as u64);
        let totals = words.map(running_totals);
        let [low, middle, high] = totals.map(|totals| totals >> 56);
        if rank >= low + middle + high {
            self.0 = Cells::EMPTY;
            return None;
        }
        let word = usize::from(rank >= low) + usize::from(rank >= low + middle);
        let bit = nth_bit(
            words[word],
            totals[word],
            rank - [0, low, low + middle][word],
        );
        self.0.0[..word].fill(0);
        self.0.0[word] &= !1 << bit;
        Some(Cell::from_index(word as u32 * 64 + bit))
    }
}

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// In each byte, the number of set bits in that byte and the ones below it.
#[inline]
fn running_totals(bits: u64) -> u64 {
    let pairs = bits - (bits >> 1 & (0x55 * EACH_BYTE));
    let nibbles = (pairs & (0x33 * EACH_BYTE)) + (pairs >> 2 & (0x33 * EACH_BYTE));
    ((nibbles + (nibbles >> 4)) & (0x0f * EACH_BYTE)).wrapping_mul(EACH_BYTE)
}

/// The place of the set bit that has `rank` others below it.
#[inline]
fn nth_bit(bits: u64, totals: u64, rank: u64) -> u32 {
    const TOPS: u64 = 0x80 * EACH_BYTE;
    let first_byte_over = |totals: u64, rank: u64| {
        (((totals | TOPS) - (rank + 1) * EACH_BYTE) & TOPS).trailing_zeros() / 8
    };
    let shift = 8 * first_byte_over(totals, rank);
    // The same search again, with each bit of that byte spread to a byte of its own.
    let spread = ((bits >> shift & 0xff) * EACH_BYTE) & 0x8040_2010_0804_0201;
    let flags = ((spread + 0x7f * EACH_BYTE) & TOPS) >> 7;
    let below = totals << 8 >> shift & 0xff;
    shift + first_byte_over(flags.wrapping_mul(EACH_BYTE), rank - below)
}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
