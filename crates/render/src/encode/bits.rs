//! Packing codes into bytes, lowest bit first, as both DEFLATE and GIF do.

/// A string of up to [`Bits::CAPACITY`] bits, above a byte that holds its length.
#[derive(Clone, Copy, Default)]
pub struct Bits(u64);

impl Bits {
    pub const CAPACITY: u32 = 56;

    #[inline]
    pub const fn new(value: u64, length: u32) -> Self {
        Self(value << 8 | length as u64)
    }

    #[inline]
    pub const fn len(self) -> u32 {
        self.0 as u8 as u32
    }

    /// These bits followed by `next`. Together they must fit.
    #[inline]
    pub const fn then(self, next: Self) -> Self {
        Self(self.0 + ((next.0 & !0xFF) << self.len()) + next.len() as u64)
    }
}

pub struct BitWriter {
    /// Longer than what is written, so that a whole word can always be stored.
    bytes: Vec<u8>,
    written: usize,
    pending: u64,
    pending_length: u32,
}

impl BitWriter {
    #[inline]
    pub fn with_capacity(bytes: usize) -> Self {
        Self {
            bytes: vec![0; bytes],
            written: 0,
            pending: 0,
            pending_length: 0,
        }
    }

    #[inline]
    pub fn put(&mut self, bits: Bits) {
        if self.bytes.len() < self.written + 8 {
            self.bytes = grown(std::mem::take(&mut self.bytes));
        }
        self.pending |= (bits.0 >> 8) << self.pending_length;
        self.pending_length += bits.len();
        self.bytes[self.written..self.written + 8].copy_from_slice(&self.pending.to_le_bytes());
        self.written += self.pending_length as usize / 8;
        self.pending >>= self.pending_length & !7;
        self.pending_length &= 7;
    }

    /// The bytes, with the last one padded by zeros.
    #[inline]
    pub fn finish(mut self) -> Vec<u8> {
        self.put(Bits::default());
        self.bytes
            .truncate(self.written + usize::from(self.pending_length > 0));
        self.bytes
    }
}

/// By value, so that the writer's address is never taken and its fields can stay in registers.
#[cold]
fn grown(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.resize(bytes.len() * 2 + 8, 0);
    bytes
}
