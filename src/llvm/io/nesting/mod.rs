//! Limits on the nesting of types and constants, and the stack that LLVM needs for what has no limit.
//!
//! LLVM parses, verifies, lays out and prints by recursion, and visits a shared part once for each use. So types are
//! measured in the file, before LLVM sees them. Metadata has no limit, because a large program's is one long chain.

mod text;

use rustc_hash::FxHashMap;

use super::read;
use crate::diagnostic::cause::LlvmError;
use crate::diagnostic::{Error, Result};
use crate::llvm::ir::{Module, Value, ValueKind};
use crate::llvm::shim::checked_calls;
use crate::llvm::shim::sys::BitcodeExtent;
use crate::runtime::stack::Stack;

/// How deeply types, and constants, may be nested. SPIR-V's own limit is 255.
pub const MAX_NESTING: u16 = 512;
/// How many parts a type may have when it is written out. An array's element counts once.
const MAX_TYPE_PARTS: u32 = 1 << 20;
/// How many parts a constant may have when it is written out. A plain list of numbers counts once.
pub const MAX_CONSTANT_PARTS: u32 = 1 << 26;

/// The stack that a chain of metadata needs, for each byte that it takes in a file.
const STACK_PER_BITCODE_BYTE: usize = 128;
const STACK_PER_TEXT_BYTE: usize = 32;

/// The size of a type or a constant as a tree, in which a shared part counts once for each use.
#[derive(Clone, Copy)]
pub struct Extent {
    depth: u32,
    parts: u32,
}

impl Extent {
    pub const LEAF: Self = Self { depth: 0, parts: 1 };

    /// The extent after one more member is added.
    pub fn holding(self, member: Self) -> Self {
        Self { depth: self.depth.max(member.depth + 1), parts: self.parts.saturating_add(member.parts) }
    }

    pub fn check_type(self) -> Result<Self> {
        self.check(MAX_TYPE_PARTS, |limit| LlvmError::TooManyTypeParts { limit })
    }

    fn check(self, most_parts: u32, too_many: impl FnOnce(u32) -> LlvmError) -> Result<Self> {
        match self {
            _ if self.depth > MAX_NESTING.into() => Err(too_deep()),
            _ if self.parts > most_parts => Err(too_many(most_parts).into()),
            _ => Ok(self),
        }
    }
}

pub fn too_deep() -> Error {
    LlvmError::NestedTooDeep { limit: MAX_NESTING }.into()
}

/// Checks the types in bitcode or text, and says what stack it takes to read and translate it.
pub fn check_file(bytes: &[u8]) -> Result<Stack> {
    if !read::is_bitcode(bytes) {
        return text::check(bytes).map(|()| Stack::with_extra(bytes.len().saturating_mul(STACK_PER_TEXT_BYTE)));
    }
    let extent = shim_measure_bitcode(bytes, &mut []);
    Extent { depth: extent.type_depth, parts: extent.type_parts }.check_type()?;
    Ok(Stack::with_extra(extent.linked_bytes.saturating_mul(STACK_PER_BITCODE_BYTE)))
}

/// How many bytes each of the first `count` bodies takes in bitcode.
pub fn body_sizes(bitcode: &[u8], count: usize) -> Vec<usize> {
    let mut sizes = vec![0; count];
    shim_measure_bitcode(bitcode, &mut sizes);
    sizes
}

/// Checks constants against the limits, and measures each constant only once. An alias counts as its aliasee.
#[derive(Default)]
pub struct Constants<'c>(FxHashMap<Value<'c>, Extent>);

impl<'c> Constants<'c> {
    /// Checks the constants outside functions.
    pub fn check_symbols(module: Module<'c>) -> Result<()> {
        let mut constants = Self::default();
        module.aliases().try_for_each(|alias| constants.check(alias))?;
        module.globals().try_for_each(|global| {
            let outcome = global.initializer().map_or(Ok(()), |initializer| constants.check(initializer));
            outcome.map_err(|error| error.at(|| global.location()))
        })
    }

    pub fn check(&mut self, constant: Value<'c>) -> Result<()> {
        self.measure(constant, 0).map(drop)
    }

    fn measure(&mut self, constant: Value<'c>, level: u16) -> Result<Extent> {
        let aliasee = match constant.kind() {
            ValueKind::Alias(aliasee) => Some(aliasee),
            ValueKind::Expression(_) | ValueKind::Aggregate if !constant.is_plain_data() => None,
            _ => return Ok(Extent::LEAF),
        };
        if let Some(&known) = self.0.get(&constant) {
            return Ok(known);
        } else if level > MAX_NESTING {
            return Err(too_deep());
        }
        // A cycle of aliases is for the verifier to report.
        self.0.insert(constant, Extent::LEAF);
        let mut extent = Extent::LEAF;
        for part in constant.constituents().chain(aliasee) {
            extent = extent.holding(self.measure(part, level + 1)?);
        }
        self.0.insert(constant, extent);
        extent.check(MAX_CONSTANT_PARTS, |limit| LlvmError::TooManyConstantParts { limit })
    }
}

checked_calls! {
    fn shim_measure_bitcode(bytes: &[u8], body_sizes: &mut [usize]) -> BitcodeExtent
        => (bytes, body_sizes.as_mut_ptr(), body_sizes.len());
}
