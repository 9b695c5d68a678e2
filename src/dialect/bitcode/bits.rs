//! Reading and writing the bits of LLVM's bitstream format: <https://llvm.org/docs/BitCodeFormat.html>.

/// Reads a stream that LLVM has just written, so a read past its end is a bug, and panics.
pub struct BitReader<'b> {
    bytes: &'b [u8],
    /// The number of bits that have been read.
    pub position: usize,
}

impl<'b> BitReader<'b> {
    pub fn new(bytes: &'b [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    pub fn is_at_end(&self) -> bool {
        self.position == self.bytes.len() * 8
    }

    /// Reads a field of up to 32 bits.
    pub fn fixed(&mut self, width: u32) -> u64 {
        let rest = &self.bytes[self.position / 8..];
        let window = match rest.first_chunk() {
            Some(&bytes) => u64::from_le_bytes(bytes),
            None => rest.iter().rfold(0, |window, &byte| window << 8 | u64::from(byte)),
        };
        let value = (window >> (self.position % 8)) & ((1 << width) - 1);
        self.position += width as usize;
        value
    }

    /// Reads a number in chunks of `width` bits, of which the highest says whether another chunk follows.
    pub fn vbr(&mut self, width: u32) -> u64 {
        let (more, mut value, mut shift) = (1 << (width - 1), 0, 0);
        loop {
            let chunk = self.fixed(width);
            value |= (chunk & !more) << shift;
            if chunk & more == 0 {
                return value;
            }
            shift += width - 1;
        }
    }

    pub fn align(&mut self) {
        self.position = self.position.next_multiple_of(32);
    }
}

#[derive(Default)]
pub struct BitWriter {
    /// The whole 32-bit words so far.
    pub bytes: Vec<u8>,
    pending: u64,
    pending_bits: u32,
}

/// A position to which a writer can [rewind](BitWriter::rewind).
#[derive(Clone, Copy)]
pub struct Mark {
    length: usize,
    pending: u64,
    pending_bits: u32,
}

impl BitWriter {
    pub fn mark(&self) -> Mark {
        Mark { length: self.bytes.len(), pending: self.pending, pending_bits: self.pending_bits }
    }

    /// Takes back all that has been written since `mark`.
    pub fn rewind(&mut self, mark: Mark) {
        self.bytes.truncate(mark.length);
        (self.pending, self.pending_bits) = (mark.pending, mark.pending_bits);
    }

    /// Writes a field of up to 32 bits.
    pub fn fixed(&mut self, value: u64, width: u32) {
        self.pending |= value << self.pending_bits;
        self.pending_bits += width;
        if self.pending_bits >= 32 {
            self.bytes.extend((self.pending as u32).to_le_bytes());
            self.pending >>= 32;
            self.pending_bits -= 32;
        }
    }

    pub fn vbr(&mut self, mut value: u64, width: u32) {
        let more = 1 << (width - 1);
        while value >= more {
            self.fixed(value & (more - 1) | more, width);
            value >>= width - 1;
        }
        self.fixed(value, width);
    }

    pub fn align(&mut self) {
        self.fixed(0, (32 - self.pending_bits) % 32);
    }

    /// Whether the bits from `position` on would keep their places within words, if they were copied now.
    pub fn is_in_step_with(&self, position: usize) -> bool {
        position % 32 == self.pending_bits as usize
    }

    /// Copies what `reader` has passed over since it stood at `start`.
    pub fn copy(&mut self, reader: &BitReader, start: usize) {
        let mut source = BitReader { bytes: reader.bytes, position: start };
        while source.position < reader.position {
            let left = reader.position - source.position;
            if self.pending_bits == 0 && source.position.is_multiple_of(8) && left >= 32 {
                let length = left / 32 * 4;
                self.bytes.extend_from_slice(&source.bytes[source.position / 8..][..length]);
                source.position += length * 8;
            } else {
                let width = left.min(32 - self.pending_bits as usize) as u32;
                self.fixed(source.fixed(width), width);
            }
        }
    }
}
