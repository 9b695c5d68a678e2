//! Expressions of specialisation constants, which become `OpSpecConstantOp`.
//!
//! Metadata such as `!spirv.ArrayLength` spells them where a type needs one. In a body they are plain arithmetic, which
//! is made a constant again where an instruction takes nothing else.

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use crate::diagnostic::cause::ToSpirvError;
use crate::diagnostic::{Error, Result};
use crate::llvm::nesting::{self, MAX_NESTING};
use crate::llvm::{Function, Instruction, Metadata, Node, Opcode, Type, TypeKind, Value};
use crate::mapping::shader::{
    BUFFER_ARRAYS, COMPUTED_THREAD_COUNTS, LENGTH_OPERATIONS, THREAD_COUNT_IDS, TYPE_PARAMETERS,
};
use crate::spirv::{Op, Ty, TypeDef, Typed, grammar};
use crate::to_spirv::Walker;

/// The longest chain of instructions that is made a constant again.
const MAX_STEPS: usize = 64;

impl<'c> Walker<'_, 'c> {
    /// The `i32` that metadata spells.
    pub fn specialized_length(&mut self, length: Metadata<'c>) -> Result<Typed> {
        let length = self.in_constant(|walker| walker.length_expression(length, 0, &mut FxHashMap::default()))?;
        if *self.spirv.definition(length.ty) == TypeDef::Int(32) { Ok(length) } else { Err(malformed()) }
    }

    pub fn specialized_array(&mut self, element: Ty, length: Node<'c>) -> Result<Ty> {
        let length = self.specialized_length(Metadata::Node(length))?;
        self.spirv.ty(TypeDef::Array(element, length.id))
    }

    /// The length of the array in `holder`, if that is a struct around an array whose length the host sets.
    pub fn buffer_array_length(&mut self, holder: Type<'c>) -> Result<Option<Typed>> {
        let stated = self.module.named_metadata(BUFFER_ARRAYS).into_iter().find_map(|node| match node.operands()[..] {
            [Metadata::Value(sample), length] if sample.ty() == holder => Some(length),
            _ => None,
        });
        stated.map(|length| self.specialized_length(length)).transpose()
    }

    /// The three sizes of an entry point's workgroup, if the host sets any of them.
    pub fn specialized_thread_counts(&mut self, entry: Function<'c>, defaults: [u32; 3]) -> Result<Option<Vec<Typed>>> {
        let sizes: Vec<_> = match (entry.attachment(COMPUTED_THREAD_COUNTS), entry.string_attribute(THREAD_COUNT_IDS)) {
            (Some(sizes), _) => sizes.operands().into_iter().map(|size| self.specialized_length(size)).collect(),
            (None, Some(ids)) => {
                let (word, ids) = (self.spirv.int_type(32)?, String::from_utf8_lossy(ids));
                let size = |(id, default): (&str, u32)| match id.parse() {
                    Ok(id) => self.scalar_spec_constant(id, word, default.into()),
                    Err(_) if id.is_empty() => self.spirv.word(default),
                    Err(_) => Err(ToSpirvError::MalformedThreadCountIds.into()),
                };
                ids.split(',').zip(defaults.into_iter().cycle()).map(size).collect()
            }
            (None, None) => return Ok(None),
        };
        if sizes.len() != 3 {
            return Err(ToSpirvError::MalformedThreadCountIds.into());
        }
        sizes.into_iter().collect::<Result<_>>().map(Some)
    }

    pub fn type_parameter(&mut self, index: u32) -> Result<Typed> {
        let node = self.module.named_metadata(TYPE_PARAMETERS).get(index as usize).copied().ok_or_else(malformed)?;
        self.in_constant(|walker| walker.length_expression(Metadata::Node(node), 0, &mut FxHashMap::default()))
    }

    /// An operand that must be a constant. If it is computed from specialisation constants alone, it is translated again
    /// as such a constant.
    pub fn constant_operand(&mut self, value: Value<'c>) -> Result<Typed> {
        let (mut steps, mut leaves) = (IndexSet::new(), FxHashMap::default());
        if !self.target.keeps_spec_constants_open() || !self.find_steps(value, MAX_STEPS, &mut steps, &mut leaves) {
            return self.value(value);
        }
        let values = std::mem::replace(&mut self.body.values, leaves);
        let constant = self.in_constant(|walker| {
            for step in steps {
                let result = walker.constant_step(step)?;
                walker.body.values.insert(step.value(), result);
            }
            walker.value(value)
        });
        self.body.values = values;
        constant
    }

    /// Lists the instructions that compute `value`, operands first, and the specialisation constants that they start
    /// from. Says whether `OpSpecConstantOp` has them all.
    fn find_steps(
        &self,
        value: Value<'c>,
        depth: usize,
        steps: &mut IndexSet<Instruction<'c>>,
        leaves: &mut FxHashMap<Value<'c>, Typed>,
    ) -> bool {
        use Opcode::*;
        let Some(step) = value.as_instruction().filter(|step| !steps.contains(step)) else {
            return value.is_plain_data() || value.as_instruction().is_some();
        };
        if let Some(&known) = self.body.values.get(&value).filter(|&&known| self.spirv.is_specialized(known)) {
            leaves.insert(value, known);
            return true;
        }
        let is_narrow = |value: Value| matches!(value.ty().int_width(), Some(1 | 32));
        let operands = match step.opcode() {
            Call if extremum(step).is_some() => 2,
            Add | Sub | Mul | UDiv | SDiv | URem | Shl | LShr | AShr | And | Or | Xor | ICmp | Select => 3,
            ZExt | SExt | Trunc | ShuffleVector => 3,
            InsertElement | ExtractElement if step.operands().last().is_some_and(|lane| lane.is_constant()) => 3,
            _ => return false,
        };
        let mut is_found = |it| is_narrow(it) && self.find_steps(it, depth - 1, steps, leaves);
        depth > 0 && is_narrow(value) && step.operands().take(operands).all(&mut is_found) && steps.insert(step)
    }

    fn constant_step(&mut self, step: Instruction<'c>) -> Result<Typed> {
        match (step.opcode(), extremum(step)) {
            (_, Some(comparison)) => {
                let (left, right) = (self.value(step.operand(0))?, self.value(step.operand(1))?);
                let ty = self.spirv.bool_type_like(left.ty)?;
                let takes_left = self.emit_on(comparison, ty, &[left, right])?;
                self.emit_on(Op::Select, left.ty, &[takes_left, left, right])
            }
            (Opcode::ICmp, _) => self.compare_integers(step),
            (Opcode::Select, _) => self.select(step),
            (Opcode::ShuffleVector, _) => self.shuffle(step),
            _ => self.operation(*step),
        }
    }

    fn length_expression(
        &mut self,
        term: Metadata<'c>,
        depth: u16,
        known: &mut FxHashMap<Node<'c>, Typed>,
    ) -> Result<Typed> {
        let is_integer = |value: &Value| matches!(value.ty().kind(), TypeKind::Int(..=64));
        let integer = |item: Metadata<'c>| item.as_value().filter(is_integer).ok_or_else(malformed);
        let Some(node) = term.as_node() else { return self.value(integer(term)?) };
        if let Some(&done) = known.get(&node) {
            return Ok(done);
        } else if depth > MAX_NESTING {
            return Err(nesting::too_deep());
        }
        let items = node.operands();
        let made = match (items.first().and_then(|op| Op::from_u32(op.as_word()?)), items.get(1..).unwrap_or_default())
        {
            (Some(Op::SpecConstant), &[id, default]) => {
                let (default, ty) = integer(default).and_then(|default| Ok((default, self.ty(default.ty())?)))?;
                let (id, bits) = id.as_word().zip(default.as_u64()).ok_or_else(malformed)?;
                self.scalar_spec_constant(id, ty, bits)?
            }
            (Some(op), &[result, ref operands @ ..])
                if LENGTH_OPERATIONS.contains(&op) && operands.len() == grammar::inputs(op).len() =>
            {
                let ty = self.ty(integer(result)?.ty())?;
                let operands = operands.iter().map(|&operand| self.length_expression(operand, depth + 1, known));
                let operands = operands.collect::<Result<Vec<_>>>()?;
                self.emit_on(op, ty, &operands)?
            }
            _ => return Err(malformed()),
        };
        Ok(*known.entry(node).or_insert(made))
    }
}

/// For a minimum or a maximum of integers, the comparison under which it gives its first operand.
fn extremum(step: Instruction) -> Option<Op> {
    match step.as_call()?.intrinsic_name()? {
        "umin" => Some(Op::ULessThan),
        "umax" => Some(Op::UGreaterThan),
        "smin" => Some(Op::SLessThan),
        "smax" => Some(Op::SGreaterThan),
        _ => None,
    }
}

fn malformed() -> Error {
    ToSpirvError::MalformedArrayLength.into()
}
