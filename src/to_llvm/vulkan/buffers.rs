//! Uniform and storage buffers. A buffer becomes a resource handle, and accesses to it use byte offsets.

use super::BufferLayout;
use crate::diagnostic::Result;
use crate::diagnostic::cause::ToLlvmError;
use crate::legalize::rewrite::access::alignment_at;
use crate::llvm::{Builder, Detail, Module, Opcode, Type, TypeKind, Value};
use crate::mapping::address_space::{SHADER_CLASSES, STATIC, has_layout};
use crate::mapping::descriptors::HEAP_SET;
use crate::mapping::shader::{BIND, Buffer, DESCRIPTOR_COUNT, GET_POINTER, NON_UNIFORM};
use crate::spirv::read::{Decorated, Inst};
use crate::spirv::{Capability, Decoration, Id, Op, StorageClass};
use crate::to_llvm::Walker;

/// A load from a buffer, or a store to it.
#[derive(Clone, Copy)]
pub struct BufferAccess<'c> {
    pointer: Value<'c>,
    /// The alignment that the access states. Every number is aligned to its size in any case.
    alignment: u32,
    is_volatile: bool,
}

impl<'c> BufferAccess<'c> {
    pub fn new(pointer: Value<'c>, alignment: Option<u32>, is_volatile: bool) -> Self {
        Self { pointer, alignment: alignment.unwrap_or(1), is_volatile }
    }

    fn at(self, builder: &Builder<'c>, offset: u64) -> Self {
        Self {
            pointer: builder.offset_by_bytes(self.pointer, offset),
            alignment: alignment_at(self.alignment, offset),
            ..self
        }
    }

    fn alignment_for(self, module: Module<'c>, ty: Type<'c>) -> u32 {
        self.alignment.max(module.alignment_of(ty.scalar()))
    }
}

impl<'a, 'c> Walker<'a, 'c> {
    /// Whether a variable is a buffer with a descriptor. LLVM IR gets such a buffer from a call, and not from a global.
    pub fn is_buffer(&self, variable: Inst) -> bool {
        let class = variable.words.first().and_then(|&class| StorageClass::from_u32(class));
        variable.op() == Op::Variable && matches!(class, Some(StorageClass::Uniform | StorageClass::StorageBuffer))
    }

    /// The layout of a pointer's pointee, if its storage class has an explicit layout.
    pub fn pointee_layout(&self, pointer: Id) -> Option<BufferLayout> {
        let ty = self
            .target
            .has_explicit_layout()
            .then(|| self.binary.type_of(pointer).ok())
            .flatten()
            .filter(|ty| ty.op() == Op::TypePointer)?;
        let is_in_buffer = StorageClass::from_u32(ty.words[0]).is_some_and(has_layout);
        is_in_buffer.then(|| self.body.buffer_layouts.get(&pointer).copied().unwrap_or(BufferLayout::new(ty.words[1])))
    }

    /// Passes on to a copied pointer what its type does not say: that it points into a matrix, or to a lane that has
    /// no address. Rejects a `select`, a `phi` or a call that would lose such a fact.
    pub fn propagate_layout(&mut self, instruction: Inst) -> Result<()> {
        let (id, body) = (instruction.id(), &mut self.body);
        let is_scattered = |source: &Id| {
            body.lanes.contains_key(source) || body.buffer_layouts.get(source).is_some_and(|layout| layout.is_row_major)
        };
        match instruction.op() {
            Op::CopyObject => {
                let source = instruction.word(0)?;
                body.buffer_layouts.get(&source).copied().map(|layout| body.buffer_layouts.insert(id, layout));
                body.lanes.get(&source).copied().map(|lane| body.lanes.insert(id, lane));
            }
            Op::Select | Op::Phi | Op::FunctionCall if instruction.words.iter().any(is_scattered) => {
                return Err(ToLlvmError::ScatteredPointerEscapes.into());
            }
            _ => {}
        }
        Ok(())
    }

    /// Binds a buffer, or the buffer at `index` in an array of buffers or in a heap, and returns its address.
    pub fn bind(&mut self, variable: Inst, index: Option<Value<'c>>) -> Result<Value<'c>> {
        let (id, contents) = (variable.id(), self.binary.definition(self.pointee_of(variable.id())?)?);
        let (block, count) = match (contents.op(), index) {
            (Op::TypeStruct, _) => (contents.id(), u32::from(variable.op() != Op::BufferPointerEXT)),
            (Op::TypeArray | Op::TypeRuntimeArray, Some(_)) => {
                (contents.word(0)?, self.ty(contents.id())?.member_count() as u32)
            }
            _ => return Err(ToLlvmError::BufferNotStruct.into()),
        };
        let members =
            self.ty(self.binary.definition(block)?.expect(Op::TypeStruct, "struct type")?.id())?.member_count() as u32;
        let is_storage = self.binary.type_of(id)?.word(0)? == StorageClass::StorageBuffer as u32
            || self.decoration(block, Decoration::BufferBlock).is_some();
        let is_read_only = self.decoration(id, Decoration::NonWritable).is_some()
            || (0..members).all(|member| self.member_decoration(block, member, Decoration::NonWritable).is_some());
        let class = if is_storage { StorageClass::StorageBuffer } else { StorageClass::Uniform };
        let buffer =
            Buffer { contents: self.block_type(block, class)?, class, is_writable: is_storage && !is_read_only };

        let mut decorations = self.buffer_decorations(id, block);
        decorations.extend((is_storage && self.coherent_buffers.contains(&id)).then_some(Decorated::COHERENT));
        let handle = self.handle_from_binding(buffer.handle(), [id, block], count, index, &decorations)?;
        let pointer = self.void().pointer(SHADER_CLASSES.llvm(class).unwrap_or_default());
        let start = self.builder.intrinsic_as(GET_POINTER, pointer, &[handle, self.int32(0)]);
        self.cast(Opcode::AddrSpaceCast, start, self.result_type(variable)?)
    }

    /// The handle of the resource in a variable, which has `count` descriptors, or for zero as many as the host binds.
    /// If the variable has no name, the resource gets that of `contents`.
    pub fn handle_from_binding(
        &mut self,
        ty: Type<'c>,
        [id, contents]: [Id; 2],
        count: u32,
        index: Option<Value<'c>>,
        decorations: &[Decorated],
    ) -> Result<Value<'c>> {
        let number = |decoration| self.decoration(id, decoration).map(|found| self.int32(found.word()));
        let (set, binding) = match self.heap_behind(id) {
            Some(heap) => (self.int32(HEAP_SET), self.int32(heap)),
            None => (
                number(Decoration::DescriptorSet).unwrap_or(self.int32(0)),
                number(Decoration::Binding).ok_or(ToLlvmError::BufferWithoutBinding { id })?,
            ),
        };
        let mut index = index.map_or(Ok(self.int32(0)), |index| self.int_cast(index, index.ty().int(32), false))?;
        // `NonUniform` may be on any pointer that is derived from this one, so every dynamic index is marked
        // non-uniform.
        if index.as_u64().is_none() && self.declares(Capability::ShaderNonUniform) {
            index = self.builder.intrinsic(NON_UNIFORM, &[index]);
        }
        let name = self.resource_name(id, contents, decorations)?;
        let arguments = [set, binding, self.int32(if count == 0 { u32::MAX } else { count }), index, name];
        let handle = self.builder.intrinsic_as(BIND, ty, &arguments);
        self.attach_decorations(handle, decorations).map(|()| handle)
    }

    /// The decorations of a buffer that its handle does not express. `Coherent` or `Volatile` on one member is applied
    /// to the whole buffer.
    fn buffer_decorations(&self, variable: Id, block: Id) -> Vec<Decorated<'a>> {
        use Decoration::*;
        let own = self.decorations_beside_binding(variable).into_iter().filter(|found| !found.is(NonWritable));
        let of_member =
            |wanted: Decoration| self.decorations(block).iter().find(|found| found.decoration() == Some(wanted));
        let of_members = [Coherent, Volatile]
            .into_iter()
            .filter(|&wanted| self.decoration(variable, wanted).is_none())
            .filter_map(of_member);
        own.chain(of_members.copied()).collect()
    }

    /// The string that names a resource. It repeats the handle's decorations, since the optimiser drops the metadata of
    /// calls that it merges.
    fn resource_name(&mut self, variable: Id, block: Id, decorations: &[Decorated]) -> Result<Value<'c>> {
        if let Some(&known) = self.resource_names.get(&variable) {
            return Ok(known);
        }
        let name = Some(self.name(variable)).filter(|name| !name.is_empty()).unwrap_or_else(|| self.name(block));
        let string = self.module.add_constant(self.module.c_string(&name), STATIC, 1);
        string.set_name(b".str");
        self.attach_decorations(string.value(), decorations)?;
        if self.heap_behind(variable).is_none() {
            self.open_length(self.pointee_of(variable)?)?.inspect(|&count| string.attach(DESCRIPTOR_COUNT, count));
        }
        Ok(*self.resource_names.entry(variable).or_insert(string.in_address_space(string.ty().pointer(0))))
    }

    /// Translates an access chain into a buffer to byte offsets.
    pub fn buffer_access_chain(&mut self, chain: Inst, mut layout: BufferLayout) -> Result<Value<'c>> {
        let ([base], mut indices) = chain.split()?;
        let (definition, byte) = (self.binary.definition(base)?, self.module.int(8));
        let is_of_several = self.is_buffer(definition) && self.binary.definition(layout.ty)?.op() != Op::TypeStruct;
        let mut pointer = match indices.split_first() {
            Some((&index, rest)) if is_of_several => {
                (layout, indices) = (BufferLayout::new(self.binary.definition(layout.ty)?.word(0)?), rest);
                let index = self.integer(index)?;
                self.bind(definition, Some(index))?
            }
            Some((&index, rest)) if matches!(chain.op(), Op::PtrAccessChain | Op::InBoundsPtrAccessChain) => {
                let stride = self.decoration(self.binary.type_of(base)?.id(), Decoration::ArrayStride);
                let stride = stride.ok_or(ToLlvmError::PointerWithoutStride)?.word();
                indices = rest;
                let operands = [self.pointer(base)?, self.integer(index)?];
                self.emit(Opcode::GetElementPtr, &operands, Detail::Address(byte.array(stride.into()), false))?
            }
            _ => self.pointer(base)?,
        };
        let mut offset = 0u64;
        for &id in indices {
            let (ty, index) = (self.data_type(layout.ty)?, self.integer(id)?);
            let (part, bytes) = if ty.kind() == TypeKind::Struct {
                self.field(layout, self.constant_word(id)?)?
            } else {
                self.element(layout)?
            };
            layout = part;
            match if ty.is_struct() { Some(1) } else { index.as_u64() } {
                Some(count) => offset = offset.wrapping_add(count.wrapping_mul(bytes)),
                None => {
                    let start = self.builder.offset_by_bytes(pointer, std::mem::take(&mut offset));
                    let operands = [start, self.int32(0), self.bounded_index(index, ty)];
                    pointer = self.emit(
                        Opcode::GetElementPtr,
                        &operands,
                        Detail::Address(byte.array(bytes).array(ty.member_count()), false),
                    )?;
                }
            }
        }
        self.body.buffer_layouts.insert(chain.id(), layout);
        if offset == 0 { self.identity(chain, pointer) } else { Ok(self.builder.offset_by_bytes(pointer, offset)) }
    }

    pub fn load_from_buffer(
        &self,
        access: BufferAccess<'c>,
        layout: BufferLayout,
        budget: &mut u64,
    ) -> Result<Value<'c>> {
        let (ty, is_volatile) = (self.data_type(layout.ty)?, access.is_volatile || layout.is_volatile);
        let Some(parts) = self.buffer_parts(layout, budget)? else {
            return Ok(self
                .builder
                .load(ty, access.pointer, access.alignment_for(self.module, ty), is_volatile)
                .value());
        };
        let load = |(part, offset)| self.load_from_buffer(access.at(&self.builder, offset), part, budget);
        self.compose(ty, &parts.into_iter().map(load).collect::<Result<Vec<_>>>()?)
    }

    pub fn store_to_buffer(
        &self,
        access: BufferAccess<'c>,
        layout: BufferLayout,
        value: Value<'c>,
        budget: &mut u64,
    ) -> Result<()> {
        let Some(parts) = self.buffer_parts(layout, budget)? else {
            let alignment = access.alignment_for(self.module, value.ty());
            self.builder.store(value, access.pointer, alignment, access.is_volatile || layout.is_volatile);
            return Ok(());
        };
        (0..).zip(parts).try_for_each(|(index, (part, offset))| {
            self.store_to_buffer(access.at(&self.builder, offset), part, self.extract(value, &[index])?, budget)
        })
    }
}
