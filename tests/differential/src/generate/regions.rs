//! Pieces of memory for one statement to work on. They start with random bytes and are observed whole, so the bytes
//! around an access guard it.

use super::Feature::{Oddities, Unions};
use super::Generator;
use super::types::{I8, I64, Space, Type};
use super::value::Value;
use crate::program::LOCAL_SIZE;

/// The alignment of a region.
pub const ALIGNMENT: usize = 16;

pub struct Region {
    /// May be a generic pointer.
    pub start: Value,
    size: usize,
}

/// The alignment of the address `offset` bytes into a region.
pub fn alignment_at(offset: usize) -> usize {
    1 << (offset | ALIGNMENT).trailing_zeros()
}

impl Generator {
    /// A private variable.
    pub fn alloca(&mut self, ty: &Type) -> Value {
        let pointer = self.emit(&Type::Pointer(Space::Private), format!("alloca {ty}, align {ALIGNMENT}"));
        if !self.sometimes(Oddities, 2) {
            self.body.allocas.extend(self.body.lines.pop());
        }
        pointer
    }

    pub fn some_space(&mut self) -> Space {
        self.random.pick(&[Space::Private, self.program.flavour.buffer_space(), Space::Local])
    }

    /// A region in any address space. It lasts until the next statement.
    pub fn region(&mut self, size: usize) -> Region {
        self.region_among(&[Space::Private, self.program.flavour.buffer_space(), Space::Local], size)
    }

    /// The same, in one of these address spaces.
    pub fn region_among(&mut self, spaces: &[Space], size: usize) -> Region {
        let space = self.random.pick(spaces);
        let mut region = self.region_in(space, size);
        if !self.is_shader() && self.random.one_in(5) {
            region.start = self.cast("addrspacecast", &region.start, &Type::Pointer(Space::Generic));
        }
        region
    }

    /// A region in any address space, whose variable has the type `ty` where it has one of its own.
    pub fn region_of(&mut self, ty: &Type) -> Region {
        let space = self.some_space();
        self.typed_region(space, Some(ty), ty.size())
    }

    pub fn region_in(&mut self, space: Space, size: usize) -> Region {
        // A narrow atomic may be carried out on the word around it.
        let size = size.next_multiple_of(8);
        let ty = self.sometimes(Unions, 2).then(|| self.union_type(size));
        self.typed_region(space, ty.as_ref(), size)
    }

    pub fn typed_region(&mut self, space: Space, ty: Option<&Type>, size: usize) -> Region {
        let start = match (space, ty) {
            (Space::Private, _) => self.alloca(ty.unwrap_or(&Type::Array(size, Box::new(I8)))),
            // OpenCL has local variables in kernels only, and a program is a function that the kernel calls.
            (Space::Local, Some(ty)) if self.is_shader() => self.global("global", space, &Value::new(ty, "undef")),
            (Space::Local, _) => self.local_memory(size),
            _ => self.output_memory(size),
        };
        let bytes: Vec<_> = (0..size).map(|_| self.random.next() as u8).collect();
        let source = self.input_bytes(&bytes, ALIGNMENT);
        self.copy_region(&start, &source, size);
        Region { start, size }
    }

    /// Goes round and round: a statement's regions are too small to meet each other.
    fn local_memory(&mut self, size: usize) -> Value {
        let offset = if self.local_used + size > LOCAL_SIZE { 0 } else { self.local_used };
        self.local_used = (offset + size).next_multiple_of(ALIGNMENT);
        self.offset(&Value::new(&Type::Pointer(Space::Local), "%local"), offset)
    }

    fn copy_region(&mut self, to: &Value, from: &Value, size: usize) {
        let (to, from) = (aligned(to, ALIGNMENT), aligned(from, ALIGNMENT));
        self.line(format!("call void @llvm.memcpy({to}, {from}, {}, i1 false)", Value::count(&I64, size)));
    }

    /// Copies the region to a slot, and blames `instruction` for what it holds.
    pub fn observe_region(&mut self, region: &Region, instruction: &str) {
        let slot = self.slot(region.size, &format!("the memory around: {instruction}"));
        self.copy_region(&slot, &region.start, region.size);
    }

    /// Clears the spare bits that a store of `ty` at `pointer` leaves unspecified.
    pub fn clear_spare_bits(&mut self, ty: &Type, pointer: &Value) {
        let (whole_bytes, used) = (ty.bits() / 8, ty.bits() % 8);
        if used != 0 {
            let last = self.offset(pointer, whole_bytes);
            let byte = self.load(&I8, &last, 1);
            let byte = self.binary("and", &byte, &Value::int(&I8, (1 << used) - 1));
            self.store(&byte, &last, 1);
        }
    }
}

/// A pointer as an argument with an alignment.
pub fn aligned(pointer: &Value, alignment: usize) -> String {
    format!("{} align {alignment} {}", pointer.ty, pointer.name)
}
