//! Adds instructions to the current block, or to the module's constants while a constant is being translated.

use super::Walker;
use crate::diagnostic::Result;
use crate::diagnostic::cause::ToSpirvError;
use crate::spirv::{Id, Op, Operand, Ty, Typed, grammar};
use crate::target::Quirk;

impl Walker<'_, '_> {
    /// Adds an instruction with a result to the current block. Within a constant, it becomes an `OpSpecConstantOp`.
    pub fn emit(&mut self, op: Op, ty: Ty, operands: impl AsRef<[Operand]>) -> Result<Typed> {
        if self.body.in_constant {
            if !self.target.has_kernel_capability() && matches!(op, Op::ConvertPtrToU | Op::ConvertUToPtr | Op::Bitcast)
            {
                return Err(ToSpirvError::AddressInShaderInitializer.into());
            }
            let operands = [&[Operand::LiteralSpecConstantOpInteger(op)], operands.as_ref()].concat();
            return self.spirv.interned(Op::SpecConstantOp, ty, operands);
        }
        self.emit_of(grammar::class(op), ty, operands)
    }

    /// Adds an instruction with a result to the current block. Unlike [`Self::emit`], this can write an opcode that the
    /// grammar lacks.
    pub fn emit_of(&mut self, class: grammar::Class, ty: Ty, operands: impl AsRef<[Operand]>) -> Result<Typed> {
        let result = Typed { id: self.spirv.id(), ty };
        self.write(class, Some(result), operands.as_ref()).map(|()| result)
    }

    /// [`Self::emit`], for an instruction whose operands are all values.
    pub fn emit_on(&mut self, op: Op, ty: Ty, values: &[Typed]) -> Result<Typed> {
        match *values {
            [only] => self.emit(op, ty, [only.into()]),
            [left, right] => self.emit(op, ty, [left.into(), right.into()]),
            _ => self.emit(op, ty, Vec::from_iter(values.iter().map(|&value| value.into()))),
        }
    }

    /// Adds an instruction with no result to the current block.
    pub fn emit_statement(&mut self, op: Op, operands: impl AsRef<[Operand]>) -> Result<()> {
        self.write(grammar::class(op), None, operands.as_ref())
    }

    fn write(&mut self, class: grammar::Class, result: Option<Typed>, operands: &[Operand]) -> Result<()> {
        // Writing comes first, so that a missing extension is reported before a wrong type.
        self.spirv.write(&mut self.body.code, class, result, operands)?;
        if !self.body.in_builtin {
            return Ok(());
        }
        let consumer = self.target.consumer(self.is_library);
        self.spirv.check_types(class, result.map(|result| result.ty), operands, consumer)
    }

    /// Whether `result` was made for the current instruction, whose ids start at `first_id`. An instruction that
    /// translates to nothing has its operand's id or a constant's, which must not be named or decorated.
    pub fn is_new_result(&self, result: Typed, first_id: Id) -> bool {
        result.id >= first_id && !self.spirv.is_shared(result)
    }

    /// The same value under a new id.
    pub fn copy(&mut self, value: Typed, name: &[u8]) -> Result<Typed> {
        let copy =
            if self.spirv.as_pointer(value.ty).is_some() && self.target.has_quirk(Quirk::LlvmSpirvSpillsCopyObject) {
                let zero = self.spirv.word(0)?;
                let copy = self.emit_chain(Op::PtrAccessChain, value.ty, value, vec![zero.into()])?;
                self.spirv.note_cast(value.id, copy.id);
                copy
            } else {
                self.emit_on(Op::CopyObject, value.ty, &[value])?
            };
        self.spirv.name(copy.id, name);
        Ok(copy)
    }
}
