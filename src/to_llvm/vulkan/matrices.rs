//! A shader's cooperative matrices: their components, what an optimiser may assume of their instructions, and the
//! functions that decode their blocks.
//!
//! A component has no address in LLVM IR. It is read by `__spirv_VectorExtractDynamic(matrix, index)`, and replaced by
//! `__spirv_VectorInsertDynamic(matrix, component, index)`.

use crate::diagnostic::Result;
use crate::llvm::{Attribute, AttributeSite, Opcode, Type, Value};
use crate::mapping::device_addresses::is_device_address;
use crate::mapping::matrices::{self, calls_back, is_cooperative, is_matrix, moves_matrix};
use crate::spirv::read::Inst;
use crate::spirv::{Op, StorageClass};
use crate::to_llvm::Walker;
use crate::to_llvm::builtins::Effect;

impl<'a, 'c> Walker<'a, 'c> {
    pub fn is_shader_matrix(&self, ty: Type<'c>) -> bool {
        self.target.has_logical_pointers() && is_matrix(ty)
    }

    /// A lane of a vector, or a component of a matrix.
    pub fn extract_lane(&mut self, whole: Value<'c>, index: Value<'c>) -> Result<Value<'c>> {
        match matrices::component(whole.ty()) {
            Some(ty) => self.call_pure("__spirv_VectorExtractDynamic", ty, &[whole, index]),
            None => self.apply(Opcode::ExtractElement, &[whole, index]),
        }
    }

    pub fn insert_lane(&mut self, whole: Value<'c>, part: Value<'c>, index: Value<'c>) -> Result<Value<'c>> {
        match is_matrix(whole.ty()) {
            true => self.call_pure("__spirv_VectorInsertDynamic", whole.ty(), &[whole, part, index]),
            false => self.apply(Opcode::InsertElement, &[whole, part, index]),
        }
    }

    /// Translates an `OpCompositeExtract` or an `OpCompositeInsert` whose last index is into a matrix. Returns `None` for
    /// any other.
    pub fn matrix_literal_access(&mut self, instruction: Inst) -> Result<Option<Value<'c>>> {
        let values = if instruction.op() == Op::CompositeInsert { 2 } else { 1 };
        let path = instruction.words.get(values..).filter(|_| self.target.has_logical_pointers());
        let Some((&last, outer)) = path.and_then(|path| path.split_last()) else { return Ok(None) };
        let whole = self.value(instruction.words[values - 1])?;
        if !outer.iter().try_fold(whole.ty(), |ty, &index| ty.member(index.into())).is_some_and(is_matrix) {
            return Ok(None);
        }
        let (matrix, index) = (self.extract(whole, outer)?, self.int32(last));
        if instruction.op() == Op::CompositeExtract {
            return self.extract_lane(matrix, index).map(Some);
        }
        let component = self.value(instruction.words[0])?;
        let matrix = self.insert_lane(matrix, component, index)?;
        self.insert(whole, outer, matrix).map(Some)
    }

    /// What an optimiser may assume of a shader's instruction with a result of type `ty`, if it concerns matrices. All
    /// invocations of a matrix's scope must compute it together.
    pub fn matrix_effect(&self, op: Op, ty: Type<'c>) -> Option<Effect> {
        match op {
            _ if !self.target.has_logical_pointers() => None,
            _ if moves_matrix(op) || calls_back(op) => Some(Effect::Convergent),
            Op::CooperativeMatrixLengthKHR => Some(Effect::None),
            _ if is_matrix(ty) => Some(Effect::PureButConvergent),
            _ => is_cooperative(ty).then_some(Effect::None),
        }
    }

    /// Gives the function that decodes a tensor's blocks the type of a block, whose size is the stride between them.
    pub fn state_decoded_block(&mut self, load: Inst) -> Result<()> {
        let last = load.operands().last().transpose()?.and_then(|operand| operand.id());
        let last = last.map(|id| self.binary.definition(id)).transpose()?;
        let Some(decoder) = last.filter(|found| found.op() == Op::Function) else { return Ok(()) };
        let function = self.function(decoder.id())?;
        if let Some(block) = self.outline.parameters(decoder).next()
            && is_device_address(self.result_type(block)?)
        {
            let ty = self.block_type(self.pointee_of(block.id())?, StorageClass::PhysicalStorageBuffer)?;
            function.add_attribute(AttributeSite::Parameter(0), Attribute::Type("byref", ty));
        }
        Ok(())
    }
}
