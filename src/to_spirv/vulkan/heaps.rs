//! Descriptor heaps. Legalisation has made an array in the set [`HEAP_SET`] for each type of resource, and all of those
//! are views of one untyped variable.

use crate::diagnostic::cause::ToSpirvError;
use crate::diagnostic::{Error, Result};
use crate::llvm::{Call, Global, Node, TypeKind, Value};
use crate::mapping::decorations::{DECORATIONS, stated};
use crate::mapping::descriptors::{HEAP_SET, Image, heap_for};
use crate::spirv::{Decoration, Op, Operand, StorageClass, Ty, TypeDef, Typed, grammar};
use crate::to_spirv::Walker;
use crate::to_spirv::operands::Input;
use crate::vulkan::Pointee;

pub fn is_in_heap(variable: Value) -> bool {
    variable.as_global().is_some() && stated(variable, Decoration::DescriptorSet).is_some_and(|set| set == [HEAP_SET])
}

pub fn malformed(rule: &'static str) -> Error {
    ToSpirvError::MalformedHeapResource { rule }.into()
}

impl<'c> Walker<'_, 'c> {
    /// The variable of the heap that `view` is an array in.
    pub fn heap_variable(&mut self, view: Global<'c>) -> Result<Typed> {
        let TypeKind::Array(element, 0) = view.value_type().kind() else { return Err(malformed("have the count -1")) };
        let heap = heap_for(element);
        if stated(view.value(), Decoration::Binding) != Some(vec![heap as u32]) {
            return Err(malformed("have the binding 5122 if it is a sampler, and otherwise 5123"));
        } else if Image::of(element).is_some_and(|image| image.has_sampler) {
            return Err(malformed("not be an image with its sampler"));
        } else if !element.is_struct()
            && [Decoration::Coherent, Decoration::Volatile].iter().any(|&it| stated(view.value(), it).is_some())
        {
            return Err(malformed("be a buffer if it is Coherent or Volatile"));
        } else if let Some(&known) = self.builtin_variables.get(&(heap as u32)) {
            return Ok(known);
        }
        let class = Operand::from(StorageClass::UniformConstant);
        self.spirv.requirements.operand(&heap.into())?;
        let ty = self.spirv.ty(TypeDef::Opaque(Op::TypeUntypedPointerKHR, vec![class.clone()]))?;
        let variable = self.spirv.global(Op::UntypedVariableKHR, ty, vec![class])?;
        self.builtin_variables.insert(heap as u32, variable);
        self.spirv.decorate(variable.id, Decoration::BuiltIn, [heap.into()]).map(|()| variable)
    }

    /// Translates the `__spirv_Load` of an image, a sampler or an acceleration structure in a heap.
    pub fn load_from_heap(&mut self, load: Call<'c>) -> Result<Typed> {
        let ty = self.handle_type(load.ty())?;
        let descriptor = self.heap_element(load.operand(0), ty, load.operand(1))?;
        self.emit_unchecked(Op::Load, ty, vec![descriptor.into()])
    }

    /// The pointer to the buffer at `index` in `view`. It takes the decorations that a buffer's variable would have.
    pub fn buffer_in_heap(&mut self, view: Value<'c>, index: Value<'c>) -> Result<Typed> {
        let block = self.shader.pointee(view).and_then(|all| Some(Pointee { ty: all.ty.member(0)?, ..all }));
        let block = block.ok_or_else(|| malformed("have the count -1"))?;
        let buffer = self.spirv.ty(TypeDef::Opaque(Op::TypeBufferEXT, vec![block.class.into()]))?;
        let (descriptor, ty) = (self.heap_element(view, buffer, index)?, self.logical_pointer_type(block)?);
        let pointer = self.emit_unchecked(Op::BufferPointerEXT, ty, vec![descriptor.into()])?;
        let is_own = |words: &Vec<u32>| {
            !matches!(
                words.first().copied().and_then(Decoration::from_u32),
                Some(Decoration::DescriptorSet | Decoration::Binding)
            )
        };
        let entries = view.attachment(DECORATIONS).into_iter().flat_map(Node::children).filter_map(Node::words);
        let entries = entries.filter(is_own).map(|words| words.into_iter().map(Input::Word).collect());
        self.decorate_from_entries(pointer.id, view, entries.collect())?;
        if self.shader.is_non_uniform && !index.is_constant() {
            self.spirv.decorate(pointer.id, Decoration::NonUniform, [])?;
        }
        Ok(pointer)
    }

    /// The pointer to a descriptor of the type `ty`, in an array of those that starts where the heap does.
    fn heap_element(&mut self, view: Value<'c>, ty: Ty, index: Value<'c>) -> Result<Typed> {
        let (heap, index) = (self.value(view)?, self.value(index)?);
        let array = match self.heap_arrays.get(&ty) {
            Some(&known) => known,
            None => {
                let (word, element) = (self.spirv.int_type(32)?, Operand::IdRef(self.spirv.type_id(ty)));
                let size = self.spirv.global(Op::ConstantSizeOfEXT, word, vec![element])?;
                let array = self.spirv.declare_type(TypeDef::RuntimeArray(ty))?;
                self.spirv.decorate(self.spirv.type_id(array), Decoration::ArrayStrideIdEXT, [size.into()])?;
                *self.heap_arrays.entry(ty).or_insert(array)
            }
        };
        let operands = vec![Operand::IdRef(self.spirv.type_id(array)), heap.into(), index.into()];
        self.emit_unchecked(Op::UntypedAccessChainKHR, heap.ty, operands)
    }

    /// The rules for the types of operands know only pointers that have a pointee.
    fn emit_unchecked(&mut self, op: Op, ty: Ty, operands: Vec<Operand>) -> Result<Typed> {
        let result = Typed { id: self.spirv.id(), ty };
        self.spirv.write(&mut self.body.code, grammar::class(op), Some(result), operands).map(|()| result)
    }
}
