//! Look-ups for the opcodes, enumerants and capabilities that rspirv's grammar does not list.
//!
//! Some are newer than rspirv, and come from `generated.rs`. The others are in no grammar, and come from
//! `unpublished.rs`. rspirv's enums are closed, so an unlisted enumerant is held as a plain number, an unlisted bit
//! stays in its mask, and an unlisted instruction has a grammar of its own under the opcode `Nop`.

use rspirv::spirv::{Op, Word};

pub use super::generated::{
    CapabilityPoisonFreezeKHR as POISON, CapabilityRoundedDivideSqrtINTEL as ROUNDED_DIVISION,
    ExecutionModeArithmeticPoisonKHR as ARITHMETIC_POISON, FPEncodingFloat4E2M1EXT as FLOAT4_EXT,
    LinkageTypeWeakAMD as WEAK_LINKAGE, OpAbortKHR as ABORT, OpFreezeKHR as FREEZE, OpPoisonKHR as POISON_VALUE,
};
pub use super::rows::Capability;
use super::rows::{Bits, Enumerant, Opcode};
pub use super::unpublished::{
    ARGUMENT_ATTRIBUTE, BFLOAT_ARITHMETIC, BFLOAT_ATOMIC_ADD, BFLOAT_ATOMIC_EXTREMA, BFLOAT_MATRICES, BFLOAT_MOVES,
    DEVICE_BARRIER, FLOAT4_INTEL, FLOAT4_MATRICES, INT16_ATOMICS, INT16_MOVES, JOINT_MATRIX_TYPE, NAMED_SUBGROUP_SIZE,
    PARAMETER_DESCRIPTION, PARAMETER_KIND, RUNTIME_ALIGNED, TF32_MATRICES, TOKEN_TYPE,
};
use super::unpublished::{BITS, DRAFTS, FURTHER_CAPABILITIES};
use super::{Class, OperandKind, exceptions, generated, unpublished};

/// The draft form of an opcode, if the draft has `word_count` words after the first.
#[inline]
pub fn draft(number: u16, word_count: usize) -> Option<Class> {
    DRAFTS.iter().find(|row| row.number == number && row.class.operands.len() == word_count).map(|row| &row.class)
}

/// The grammar of an opcode for which this module has a constant.
pub fn class(number: u16) -> Class {
    &opcodes().find(|row| row.number == number).expect("each named opcode has a row").class
}

pub(super) fn opcodes() -> impl Iterator<Item = &'static Opcode> {
    generated::OPCODES.iter().chain(unpublished::OPCODES)
}

/// The row of an unlisted instruction, or `None` for an instruction that rspirv has.
#[inline]
pub fn opcode(class: Class) -> Option<&'static Opcode> {
    (class.opcode == Op::Nop).then(|| opcodes().chain(DRAFTS).find(|row| row.class.opname == class.opname)).flatten()
}

fn enumerants() -> impl Iterator<Item = &'static Enumerant> {
    let published = generated::ENUMERANTS.iter().filter(|row| exceptions::translates(row.capability));
    published.chain(unpublished::ENUMERANTS)
}

pub fn enumerant(kind: OperandKind, number: Word) -> Option<&'static Enumerant> {
    enumerants().find(|row| row.kind == kind && row.number == number)
}

pub(super) fn enumerant_named(kind: OperandKind, name: &str) -> Option<&'static Enumerant> {
    enumerants().find(|row| row.kind == kind && row.name == name)
}

/// The rows for the bits that are set in `word`.
pub fn bits(kind: OperandKind, word: Word) -> impl Iterator<Item = &'static Bits> {
    BITS.iter().filter(move |row| row.kind == kind && row.mask & word != 0)
}

/// The capability with this number, if the translator knows it from the tables that supplement rspirv's grammar.
pub fn capability_numbered(number: Word) -> Option<Capability> {
    let of_rows = opcodes().map(|row| row.capability).chain(enumerants().map(|row| row.capability));
    let of_bits = BITS.iter().filter_map(|row| row.capability);
    let further = FURTHER_CAPABILITIES.iter().copied().chain([ROUNDED_DIVISION]);
    of_rows.chain(of_bits).chain(further).find(|capability| capability.number == number)
}

/// The numbers and the names of the capabilities that are newer than rspirv.
pub fn capability_names() -> impl Iterator<Item = (Word, &'static str)> {
    generated::CAPABILITY_NAMES.iter().copied().filter(|&(number, _)| exceptions::has_name(number))
}
