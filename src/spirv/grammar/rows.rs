//! The rows of the tables that supplement rspirv's grammar, and the macros that write them.

use rspirv::grammar::{Instruction, LogicalOperand, OperandKind, OperandQuantifier};
use rspirv::spirv::{self, Word};

use super::extension::Extension;

/// A capability by its number, with the extension that introduces it.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Capability {
    pub number: Word,
    pub extension: Extension,
    /// The capabilities that this one implicitly declares.
    pub implies: &'static [spirv::Capability],
}

/// An instruction that rspirv lacks. The opcode in its `class` is `Nop`, and `number` is the real one.
pub struct Opcode {
    pub number: u16,
    pub class: Instruction<'static>,
    pub capability: Capability,
}

/// An enumerant that rspirv lacks.
pub struct Enumerant {
    pub kind: OperandKind,
    pub number: Word,
    pub name: &'static str,
    pub parameters: &'static [OperandKind],
    pub capability: Capability,
}

/// Bits of a mask that rspirv lacks. None of them takes an operand.
pub struct Bits {
    pub kind: OperandKind,
    pub mask: Word,
    pub extension: Extension,
    pub capability: Option<Capability>,
}

pub const fn capability(number: Word, extension: Extension) -> Capability {
    Capability { number, extension, implies: &[] }
}

/// An operand that occurs exactly once.
pub const fn one(kind: OperandKind) -> LogicalOperand {
    LogicalOperand { kind, quantifier: OperandQuantifier::One }
}

pub const fn optional(kind: OperandKind) -> LogicalOperand {
    LogicalOperand { kind, quantifier: OperandQuantifier::ZeroOrOne }
}

pub const fn repeated(kind: OperandKind) -> LogicalOperand {
    LogicalOperand { kind, quantifier: OperandQuantifier::ZeroOrMore }
}

/// Rows of the form `number Name(required operands; optional operands) capability;`.
macro_rules! opcode_rows {
    ($($number:tt $name:ident($($required:ident)* $(; $($optional:ident)*)?) $capability:expr;)*) => {
        &[$(super::rows::Opcode {
            number: $number,
            class: rspirv::grammar::Instruction {
                opname: stringify!($name),
                opcode: rspirv::spirv::Op::Nop,
                capabilities: &[],
                extensions: &[],
                operands: &[
                    $(super::rows::one(rspirv::grammar::OperandKind::$required),)*
                    $($(super::rows::optional(rspirv::grammar::OperandKind::$optional),)*)?
                ],
            },
            capability: $capability,
        },)*]
    };
}

/// Rows of the form `Kind Name = number, [parameters], capability;`.
macro_rules! enumerant_rows {
    ($($kind:ident $name:ident = $number:expr, [$($parameter:ident)*], $capability:expr;)*) => {
        &[$(super::rows::Enumerant {
            kind: rspirv::grammar::OperandKind::$kind,
            number: $number,
            name: stringify!($name),
            parameters: &[$(rspirv::grammar::OperandKind::$parameter),*],
            capability: $capability,
        },)*]
    };
}

pub(super) use {enumerant_rows, opcode_rows};
