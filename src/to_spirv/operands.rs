//! Fits a flat list of inputs to the operands that the grammar asks for.
//!
//! SPIR-V-friendly calls, the metadata for decorations and execution modes, target extension types and annotations all
//! spell operands as plain numbers, strings and values. The grammar says which of them are ids and which are
//! enumerants.

use std::fmt::Display;

use super::Walker;
use crate::diagnostic::Result;
use crate::diagnostic::cause::ToSpirvError;
use crate::llvm::{Call, Metadata, Type, Value, ValueKind};
use crate::mapping::metadata::AUTOMATIC_REGISTERS;
use crate::spirv::grammar::{self, LogicalOperand, OperandKind, OperandQuantifier, unlisted};
use crate::spirv::{Id, NamedMaximumNumberOfRegisters, Op, Operand, Scope};

/// An operand as LLVM IR spells it.
#[derive(Clone, Copy)]
pub enum Input<'a, 'c> {
    /// A value or a type that is already translated.
    Id(Id),
    Value(Value<'c>),
    Word(u32),
    Text(&'a str),
    /// Metadata of a shape that fits no operand.
    Malformed,
}

impl<'c> From<Metadata<'c>> for Input<'c, 'c> {
    fn from(metadata: Metadata<'c>) -> Self {
        match metadata {
            Metadata::Value(value) => Self::Value(value),
            // Some front ends wrap a value that stands for an id.
            Metadata::Node(node) if let [Metadata::Value(value)] = node.operands()[..] => Self::Value(value),
            _ => metadata.as_str().map_or(Self::Malformed, Self::Text),
        }
    }
}

impl Input<'_, '_> {
    /// The input as one 32-bit literal, if it is such an integer or a `float`.
    pub fn word(self) -> Option<u32> {
        match self {
            Self::Word(word) => Some(word),
            Self::Value(value) => match value.kind() {
                ValueKind::Float(bits) if value.ty().float_kind().is_some_and(|kind| kind.width() == 32) => {
                    Some(bits as u32)
                }
                _ => value.as_word(),
            },
            _ => None,
        }
    }
}

impl<'c> Walker<'_, 'c> {
    pub fn instruction_operands(&mut self, op: Op, inputs: Vec<Input<'_, 'c>>) -> Result<Vec<Operand>> {
        self.fit_operands(grammar::inputs(op), inputs, &format_args!("Op{op:?}"))
    }

    /// The operands of a decoration or an execution mode. The first input is its number.
    pub fn enumerant_operands(&mut self, kind: OperandKind, inputs: Vec<Input<'_, 'c>>) -> Result<Vec<Operand>> {
        let number = inputs.first().and_then(|input| input.word());
        let number = number.ok_or_else(|| ToSpirvError::NoEnumerantNumber { kind: format!("{kind:?}") })?;
        let unlisted = || Some(unlisted::enumerant(kind, number)?.name.to_owned());
        let enumerant = grammar::literal(kind, number).map(|enumerant| enumerant.to_string()).or_else(unlisted);
        let enumerant =
            enumerant.ok_or_else(|| ToSpirvError::UnknownEnumerant { kind: format!("{kind:?}"), number })?;
        let wanted = [LogicalOperand { kind, quantifier: OperandQuantifier::One }];
        self.fit_operands(&wanted, inputs, &format_args!("{kind:?} {enumerant}"))
    }

    /// Converts the inputs to the `wanted` operands, and asks for the capabilities that the enumerants among them need.
    /// `owner` names the instruction or the enumerant in an error.
    pub fn fit_operands(
        &mut self,
        wanted: &[LogicalOperand],
        inputs: Vec<Input<'_, 'c>>,
        owner: &dyn Display,
    ) -> Result<Vec<Operand>> {
        let mut wanted: Vec<_> = wanted.iter().rev().cloned().collect();
        let mut operands = Vec::with_capacity(inputs.len());
        for input in inputs {
            let next = wanted.pop().ok_or_else(|| ToSpirvError::TooManyOperands { owner: owner.to_string() })?;
            let operand = self.fit_operand(next.kind, input)?.ok_or_else(|| ToSpirvError::InvalidOperand {
                owner: owner.to_string(),
                kind: format!("{:?}", next.kind),
            })?;
            let parameters = input.word().and_then(|word| grammar::parameters_of(next.kind, word));
            if next.quantifier == OperandQuantifier::ZeroOrMore {
                wanted.push(next);
            }
            wanted.extend(parameters.into_iter().flatten().rev());
            operands.push(operand);
        }
        if let Some(missing) = wanted.iter().rfind(|operand| operand.quantifier == OperandQuantifier::One) {
            return Err(
                ToSpirvError::MissingOperand { owner: owner.to_string(), kind: format!("{:?}", missing.kind) }.into()
            );
        }
        self.spirv.require_operands(&operands)?;
        Ok(operands)
    }

    fn fit_operand(&mut self, kind: OperandKind, input: Input<'_, 'c>) -> Result<Option<Operand>> {
        let as_id = match kind {
            OperandKind::IdRef => Operand::IdRef,
            OperandKind::IdScope => Operand::IdScope,
            OperandKind::IdMemorySemantics => Operand::IdMemorySemantics,
            OperandKind::LiteralString => {
                return Ok(if let Input::Text(text) = input {
                    (!text.contains('\0')).then(|| text.into())
                } else {
                    None
                });
            }
            OperandKind::NamedMaximumNumberOfRegisters if matches!(input, Input::Text(AUTOMATIC_REGISTERS)) => {
                return Ok(Some(NamedMaximumNumberOfRegisters::AutoINTEL.into()));
            }
            _ => return input.word().map_or(Ok(None), |word| self.spirv.requirements.literal(kind, word)),
        };
        if kind == OperandKind::IdScope && input.word().is_some_and(|word| Scope::from_u32(word).is_none()) {
            return Ok(None);
        }
        self.require_scope(input.word().filter(|_| kind == OperandKind::IdScope))?;
        Ok(match input {
            Input::Id(id) => Some(as_id(id)),
            Input::Value(value) => Some(as_id(self.value(value)?.id)),
            Input::Word(word) => Some(as_id(self.spirv.word(word)?.id)),
            Input::Text(_) | Input::Malformed => None,
        })
    }
}

/// An argument that a built-in must have. The input declares the built-in, and may declare it with too few parameters.
pub fn argument(call: Call, index: u32) -> Result<Value> {
    call.argument(index).ok_or_else(|| ToSpirvError::TooFewArguments.into())
}

/// Whether a type contains a boolean, which has no representation in bits in SPIR-V.
pub fn holds_bool(ty: Type) -> bool {
    ty.is_bool() || ty.is_aggregate() && ty.member_types().any(holds_bool)
}
