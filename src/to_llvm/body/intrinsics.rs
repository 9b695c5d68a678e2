//! Instructions of SPIR-V extensions that become an LLVM intrinsic, a dynamic `alloca` or inline assembly.

use crate::diagnostic::Result;
use crate::diagnostic::cause::ToLlvmError;
use crate::llvm::{Assembly, Attribute, AttributeSite, Value};
use crate::mapping::attributes::ELEMENT_TYPE;
use crate::mapping::intrinsics::OF_EXTENSIONS;
use crate::spirv::read::{Inst, string};
use crate::spirv::{Decoration, Op};
use crate::to_llvm::Walker;
use crate::to_llvm::module::globals::checked_alignment;
use crate::to_llvm::values::operand_type_error;

impl<'a, 'c> Walker<'a, 'c> {
    pub fn intrinsic(&mut self, instruction: Inst<'a>) -> Result<Option<Value<'c>>> {
        let op = instruction.op();
        if matches!(op, Op::VariableLengthArrayINTEL | Op::UntypedVariableLengthArrayINTEL) {
            return self.variable_length_array(instruction).map(Some);
        } else if op == Op::AsmCallINTEL {
            return self.assembly(instruction).map(Some);
        }
        let Some(&(name, _)) = OF_EXTENSIONS.rows().find(|(_, (known, _))| *known == op) else { return Ok(None) };
        let ty = self.returned_type(instruction.result_type)?;
        // The index of the operand with the pointers. The alignment follows it, and becomes its attribute in LLVM.
        let aligned = [Op::MaskedGatherINTEL, Op::MaskedScatterINTEL].iter().position(|&masked| masked == op);
        let mut ids = instruction.words.to_vec();
        let alignment = aligned
            .map(|pointers| ids.remove(pointers + 1))
            .filter(|&bytes| bytes != 0)
            .map(checked_alignment)
            .transpose()?;
        let mut values = self.values(&ids)?;
        if op == Op::MaskedGatherINTEL {
            values[2] = self.splat(values[2], ty.lanes())?;
        }
        let call = self.builder.try_intrinsic(name, ty, &values).ok_or_else(|| operand_type_error(&values))?;
        if let Some((pointers, bytes)) = aligned.zip(alignment) {
            call.put_attribute(AttributeSite::Parameter(pointers as u32), Attribute::Number("align", bytes.into()));
        }
        Ok(Some(call))
    }

    fn variable_length_array(&mut self, instruction: Inst) -> Result<Value<'c>> {
        let (element, count) = match *instruction.words {
            [element, count] => (element, count),
            _ => (self.pointee_of(instruction.id())?, instruction.word(0)?),
        };
        let (element, count) = (self.data_type(element)?, self.integer(count)?);
        let alloca = self.builder.alloca(element, Some(count));
        self.alignment(instruction.id())?.inspect(|&bytes| alloca.set_alignment(bytes));
        Ok(alloca.value())
    }

    fn assembly(&mut self, instruction: Inst) -> Result<Value<'c>> {
        let ([code], arguments) = instruction.split()?;
        let code = self.binary.definition(code)?.expect(Op::AsmINTEL, "piece of assembly")?;
        let texts = Vec::from_iter(code.operands().flatten().skip(2).map(|operand| string(operand.words)));
        let has_side_effects = self.decoration(code.id(), Decoration::SideEffectsINTEL).is_some();
        let (ids, arguments) = (arguments, self.values(arguments)?);
        let ty = self.returned_type(instruction.result_type)?.function_of(&arguments);
        let [text, constraints] = &texts[..] else {
            return Err(ToLlvmError::IncompleteAssembly.into());
        };
        let assembly = Assembly { text, constraints, has_side_effects };
        let callee = assembly.callee(ty).ok_or(ToLlvmError::AssemblyConstraints)?;
        let call = self.builder.call_pointer(ty, callee, &arguments).value();
        for index in assembly.indirect_arguments() {
            let pointee = self.inferred_pointee(ids[index]).map_or(Ok(ty.int(8)), |pointee| self.data_type(pointee))?;
            call.put_attribute(AttributeSite::Parameter(index as u32), Attribute::Type(ELEMENT_TYPE, pointee));
        }
        Ok(call)
    }
}
