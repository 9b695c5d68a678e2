//! Evaluates the constants that choose among variants, and records which must lose their ability to be specialised.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Device;
use super::device::unsigned_comparison;
use crate::diagnostic::Result;
use crate::diagnostic::cause::SpirvError;
use crate::spirv::read::{Inst, Outline};
use crate::spirv::specialization::Specialization;
use crate::spirv::{Decoration, Id, Op, Word};

pub struct Constants<'a, 'w> {
    outline: &'a Outline<'w>,
    /// The bits of each scalar whose value is known, widened with zeros.
    values: FxHashMap<Id, u64>,
    /// The constants that the caller or the device has set, or that a condition depends on.
    fixed: FxHashSet<Id>,
}

impl<'a, 'w> Constants<'a, 'w> {
    pub fn new(outline: &'a Outline<'w>, device: &Device, given: &Specialization) -> Result<Self> {
        given.check(&outline.spec_constants()?)?;
        let mut constants = Self { outline, values: FxHashMap::default(), fixed: FxHashSet::default() };
        for &constant in outline.declarations.iter().filter(|declaration| declaration.result_type.is_some()) {
            constants.add(constant, device, given).map_err(|error| error.at(|| constant.location()))?;
        }
        Ok(constants)
    }

    fn add(&mut self, constant: Inst<'w>, device: &Device, given: &Specialization) -> Result<()> {
        let decorations = self.outline.annotations.decorations(self.outline.binary.ordinal(constant.id())?);
        let spec_id = decorations.iter().find(|decorated| decorated.is(Decoration::SpecId));
        let given = spec_id.and_then(|id| given.get(id.word())).filter(|_| is_settable(constant));
        let given = given.map(|bytes| bytes.iter().rfold(0, |bits, &byte| bits << 8 | u64::from(byte)));
        let set = device.answer(constant)?.map(u64::from).or(given);
        if set.is_some() {
            self.fixed.insert(constant.id());
        }
        let ty = self.outline.binary.type_of(constant.id())?;
        let value = set.or_else(|| self.own_value(constant)).and_then(|bits| match (ty.op(), ty.words) {
            (Op::TypeBool, _) => Some(u64::from(bits != 0)),
            (Op::TypeInt | Op::TypeFloat, [width @ 1..=64, ..]) => Some(bits & u64::MAX >> (64 - width)),
            _ => None,
        });
        match value {
            None if set.is_some() => return Err(ty.wrong_kind_error("scalar type of at most 64 bits")),
            _ => self.values.extend(value.map(|bits| (constant.id(), bits))),
        }
        Ok(())
    }

    fn own_value(&self, constant: Inst) -> Option<u64> {
        match (constant.op(), constant.words) {
            (Op::ConstantTrue | Op::SpecConstantTrue, _) => Some(1),
            (Op::ConstantFalse | Op::SpecConstantFalse | Op::ConstantNull, _) => Some(0),
            (Op::Constant | Op::SpecConstant, words) => {
                Some(words.iter().rfold(0, |bits, &word| bits << 32 | u64::from(word)))
            }
            (Op::SpecConstantOp, [opcode, operands @ ..]) => self.operation(Op::from_u32(*opcode)?, operands),
            _ => None,
        }
    }

    fn operation(&self, op: Op, operands: &[Id]) -> Option<u64> {
        let values = operands.iter().map(|id| self.values.get(id).copied()).collect::<Option<Vec<_>>>()?;
        let signed =
            |index: usize| Some(sign_extended(values[index], self.outline.binary.type_of(operands[index]).ok()?));
        Some(match (op, &values[..]) {
            (Op::LogicalNot, &[a]) => a ^ 1,
            (Op::LogicalAnd | Op::BitwiseAnd, &[a, b]) => a & b,
            (Op::LogicalOr | Op::BitwiseOr, &[a, b]) => a | b,
            (Op::LogicalNotEqual | Op::BitwiseXor, &[a, b]) => a ^ b,
            (Op::LogicalEqual, &[a, b]) => (a == b).into(),
            (Op::Select, &[condition, a, b]) => [b, a][usize::from(condition != 0)],
            (Op::IAdd, &[a, b]) => a.wrapping_add(b),
            (Op::ISub, &[a, b]) => a.wrapping_sub(b),
            (Op::IMul, &[a, b]) => a.wrapping_mul(b),
            (Op::SLessThan, [_, _]) => (signed(0)? < signed(1)?).into(),
            (Op::SLessThanEqual, [_, _]) => (signed(0)? <= signed(1)?).into(),
            (Op::SGreaterThan, [_, _]) => (signed(0)? > signed(1)?).into(),
            (Op::SGreaterThanEqual, [_, _]) => (signed(0)? >= signed(1)?).into(),
            (_, [a, b]) => unsigned_comparison(op)?(a, b).into(),
            _ => return None,
        })
    }

    /// Whether a condition holds. This fixes the condition, and every constant that it is computed from.
    pub fn holds(&mut self, condition: Id) -> Result<bool> {
        let binary = &self.outline.binary;
        binary.type_of(condition)?.expect(Op::TypeBool, "boolean type")?;
        let Some(&value) = self.values.get(&condition) else {
            return Err(SpirvError::UncomputableCondition { id: condition }.into());
        };
        let mut pending = vec![condition];
        while let Some(id) = pending.pop() {
            let constant = binary.definition(id)?;
            if self.fixed.insert(id) && constant.op() == Op::SpecConstantOp {
                pending.extend(constant.split::<1>()?.1);
            }
        }
        Ok(value != 0)
    }

    pub fn is_fixed(&self, id: Id) -> bool {
        self.fixed.contains(&id)
    }

    /// The opcode and the operands of the plain constant that replaces a fixed constant.
    pub fn plain(&self, constant: Inst) -> Result<(Op, Vec<Word>)> {
        let (ty, bits) = (self.outline.binary.type_of(constant.id())?, self.values[&constant.id()]);
        let bits = if ty.op() == Op::TypeInt && ty.word(1)? != 0 { sign_extended(bits, ty) as u64 } else { bits };
        let words = [ty.id(), constant.id(), bits as Word, (bits >> 32) as Word];
        Ok(match ty.op() {
            Op::TypeBool => (if bits != 0 { Op::ConstantTrue } else { Op::ConstantFalse }, words[..2].to_vec()),
            _ => (Op::Constant, words[..2 + ty.word(0)?.div_ceil(32) as usize].to_vec()),
        })
    }
}

fn is_settable(constant: Inst) -> bool {
    matches!(constant.op(), Op::SpecConstant | Op::SpecConstantTrue | Op::SpecConstantFalse)
}

/// Sign-extends the bits of a value in `Constants::values`, whose type is `ty`.
fn sign_extended(bits: u64, ty: Inst) -> i64 {
    let unused = if ty.op() == Op::TypeBool { 0 } else { 64 - ty.words[0] };
    (bits as i64) << unused >> unused
}
