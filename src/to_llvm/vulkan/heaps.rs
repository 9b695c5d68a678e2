//! Descriptor heaps. A descriptor at an index into a heap is bound as an element of an array is, in the set
//! [`HEAP_SET`](crate::mapping::descriptors::HEAP_SET). The heap's variable and its access chains have no values.

use crate::diagnostic::Result;
use crate::diagnostic::cause::ToLlvmError;
use crate::llvm::Value;
use crate::mapping::descriptors::is_descriptor;
use crate::spirv::read::{Decorated, Inst};
use crate::spirv::{BuiltIn, Decoration, Id, Op, Word};
use crate::to_llvm::Walker;

impl<'a, 'c> Walker<'a, 'c> {
    /// The number of a variable's `BuiltIn`, if the variable is a heap.
    pub fn heap_of(&self, variable: Id) -> Option<Word> {
        let builtin = self.decoration(variable, Decoration::BuiltIn).filter(|_| self.has_heaps)?.word();
        matches!(BuiltIn::from_u32(builtin)?, BuiltIn::ResourceHeapEXT | BuiltIn::SamplerHeapEXT).then_some(builtin)
    }

    /// Whether a decoration only says that the descriptors in an array lie side by side.
    pub fn is_heap_stride(&self, array: Inst, decorated: Decorated) -> bool {
        let is_of_element = |size: Inst| size.op() == Op::ConstantSizeOfEXT && size.words == array.words;
        decorated.is(Decoration::ArrayStrideIdEXT) && self.binary.definition(decorated.word()).is_ok_and(is_of_element)
    }

    /// The heap, the type of the descriptor and the index, if an id is an access chain that selects one descriptor.
    fn heap_element(&self, id: Id) -> Option<(Word, Id, Id)> {
        let chain = self.binary.definition(id).ok()?;
        let (Op::UntypedAccessChainKHR | Op::UntypedInBoundsAccessChainKHR, &[array, heap, index]) =
            (chain.op(), chain.words)
        else {
            return None;
        };
        let array = self.binary.definition(array).ok().filter(|array| array.op() == Op::TypeRuntimeArray)?;
        self.decoration(array.id(), Decoration::ArrayStrideIdEXT)?;
        Some((self.heap_of(heap)?, *array.words.first()?, index))
    }

    /// The heap that a load or an `OpBufferPointerEXT` takes its descriptor from.
    pub fn heap_behind(&self, id: Id) -> Option<Word> {
        let user =
            self.binary.definition(id).ok().filter(|user| matches!(user.op(), Op::Load | Op::BufferPointerEXT))?;
        Some(self.heap_element(*user.words.first()?)?.0)
    }

    /// Translates an instruction that uses a heap. Returns `None` for any other instruction, and `Some(None)` for an
    /// access chain.
    pub fn heap_instruction(&mut self, instruction: Inst<'a>) -> Result<Option<Option<Value<'c>>>> {
        if !self.has_heaps {
            return Ok(None);
        }
        let (id, element) = (instruction.id(), instruction.words.first().and_then(|&chain| self.heap_element(chain)));
        let is_of_heap = |id: Id| self.heap_of(id).is_some() || self.heap_element(id).is_some();
        let resource = match (instruction.op(), element) {
            _ if instruction.result.is_some() && self.heap_element(id).is_some() => None,
            (Op::Load, Some((_, ty, index))) if instruction.result_type == Some(ty) && is_descriptor(self.ty(ty)?) => {
                let (index, decorations) = (self.integer(index)?, self.decorations_beside_binding(id));
                Some(self.handle_from_binding(self.ty(ty)?, [id, ty], 0, Some(index), &decorations)?)
            }
            (Op::BufferPointerEXT, Some((_, ty, index))) if self.is_pointer_for(id, ty)? => {
                let index = self.integer(index)?;
                Some(self.bind(instruction, Some(index))?)
            }
            _ if instruction.operands().filter_map(|operand| operand.ok()?.id()).any(is_of_heap) => {
                return Err(ToLlvmError::UnsupportedHeapUse.into());
            }
            _ => return Ok(None),
        };
        Ok(Some(resource))
    }

    /// Whether a value is a typed pointer of the storage class that an `OpTypeBufferEXT` names.
    fn is_pointer_for(&self, pointer: Id, buffer: Id) -> Result<bool> {
        let (pointer, buffer) = (self.binary.type_of(pointer)?, self.binary.definition(buffer)?);
        Ok(pointer.op() == Op::TypePointer
            && buffer.op() == Op::TypeBufferEXT
            && pointer.words.first() == buffer.words.first())
    }
}
