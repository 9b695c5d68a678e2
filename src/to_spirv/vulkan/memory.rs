//! The Vulkan flavour's memory: variables, types with a layout, and access chains.
//!
//! After legalisation, the type of each pointer follows from its variable, so no pointer is ever cast.

use rustc_hash::FxHashMap;

use super::heaps::is_in_heap;
use crate::diagnostic::cause::{ToSpirvError, ToSpirvWarning};
use crate::diagnostic::{Location, Result};
use crate::llvm::{Call, Global, Linkage, Type, TypeKind};
use crate::mapping::address_space::{has_layout, is_between_stages};
use crate::mapping::decorations::{stated, stated_builtin};
use crate::mapping::interface::is_block_of_builtins;
use crate::mapping::matrices::{holds_cooperative, is_cooperative};
use crate::mapping::rays::holds_ray_query;
use crate::mapping::shader::{ARRAY_LENGTH, DESCRIPTOR_COUNT};
use crate::spirv::{Capability, Decoration, Op, Operand, StorageClass, Ty, TypeDef, Typed, Version};
use crate::to_spirv::Walker;
use crate::to_spirv::operands::argument;
use crate::to_spirv::operands::holds_bool;
use crate::vulkan::Pointee;
use crate::vulkan::layout::packing::{Footprint, Packing, Rules, pack, pack_scalars};
use crate::vulkan::layout::{Layout, Memory};

/// The types that have been declared with explicit offsets and strides, each with its size and alignment.
pub type LaidOut<'c> = FxHashMap<(Type<'c>, Placement), (Ty, Footprint)>;

/// Where a type is used. One LLVM type becomes a separate SPIR-V type for each placement.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Placement {
    class: StorageClass,
    /// Whether the type is the whole buffer, and so is decorated with `Block`.
    is_block: bool,
    packing: Packing,
}

impl<'c> Walker<'_, 'c> {
    pub fn logical_pointer_type(&mut self, Pointee { class, ty }: Pointee<'c>) -> Result<Ty> {
        let contents = match ty.kind() {
            _ if !has_layout(class) => self.ty(ty)?,
            // An array of descriptors is in no memory, and has no stride.
            TypeKind::Array(block, count) => {
                self.buffer_type(block, class).and_then(|block| self.descriptor_array(block, count))?
            }
            _ => self.buffer_type(ty, class)?,
        };
        self.spirv.pointer_type(class, contents)
    }

    /// An array of `count` descriptors, or for zero of as many as the host binds.
    pub fn descriptor_array(&mut self, element: Ty, count: u64) -> Result<Ty> {
        if count > 0 {
            return self.spirv.array_type(element, count);
        }
        self.spirv.require(Capability::RuntimeDescriptorArray)?;
        self.spirv.ty(TypeDef::RuntimeArray(element))
    }

    /// Asks for what a chain needs that selects a descriptor by an index which is no constant.
    pub fn index_descriptors(&mut self, chain: Typed, [dynamic, non_uniform]: [Capability; 2]) -> Result<()> {
        self.spirv.require(dynamic)?;
        if self.shader.is_non_uniform {
            self.spirv.require(non_uniform)?;
            self.spirv.decorate(chain.id, Decoration::NonUniform, [])?;
        }
        Ok(())
    }

    /// The type of a pointer that a function takes or returns.
    pub fn passed_pointer_type(&mut self, pointee: Pointee<'c>, is_result: bool, place: Location) -> Result<Ty> {
        match pointee.class {
            StorageClass::StorageBuffer => self.spirv.require(Capability::VariablePointersStorageBuffer)?,
            StorageClass::Workgroup if is_result => self.spirv.require(Capability::VariablePointers)?,
            class @ (StorageClass::Input | StorageClass::Output) => {
                self.warnings.push(ToSpirvWarning::InterfacePointerPassed { class }.at(place));
            }
            _ => {}
        }
        self.logical_pointer_type(pointee)
    }

    /// The type of a whole buffer, or of a part that a pointer leads to.
    fn buffer_type(&mut self, ty: Type<'c>, class: StorageClass) -> Result<Ty> {
        let packing = self.shader.packing(self.module, Pointee { class, ty });
        let (translated, footprint) =
            self.explicit_layout_type(ty, Placement { class, is_block: ty.is_struct(), packing })?;
        let feature = match footprint.rules() {
            _ if !ty.is_struct() => return Ok(translated),
            Some(Rules::Base) if class == StorageClass::Uniform => "uniformBufferStandardLayout",
            Some(Rules::Extended | Rules::Base) => return Ok(translated),
            Some(Rules::Scalar) => "scalarBlockLayout",
            None => {
                return Err(ToSpirvError::UnalignedBuffer { ty: ty.to_string() }.into());
            }
        };
        self.warnings.push(ToSpirvWarning::NonStandardBufferLayout { ty: ty.to_string(), feature }.into());
        Ok(translated)
    }

    /// The type for `ty` in a buffer, with its `Offset` and `ArrayStride` decorations.
    fn explicit_layout_type(&mut self, ty: Type<'c>, placement: Placement) -> Result<(Ty, Footprint)> {
        if let Some(&known) = self.laid_out.get(&(ty, placement)) {
            return Ok(known);
        }
        let memory = Memory { module: self.module, is_explicit: true };
        let inner = Placement { is_block: false, ..placement };
        let translated = match memory.layout(ty) {
            _ if ty.is_bool() => {
                return Err(ToSpirvError::BooleanInBuffer.into());
            }
            _ if is_cooperative(ty) => return Err(ToSpirvError::MisplacedMatrix.into()),
            _ if !ty.is_aggregate() => {
                narrow_storage(placement.class, self.module.bits_in(ty.scalar()))
                    .map_or(Ok(()), |capability| self.spirv.require(capability))?;
                let (lane, lanes) = (self.module.size_of(ty.scalar()), ty.lanes().unwrap_or(1).into());
                (self.ty(ty)?, Footprint::vector(lane, lanes, self.target.version > Version::V1_0))
            }
            Layout::Elements { ty: element, count, stride } => {
                self.explicit_array(ty, (element, count, stride), inner, None)?
            }
            layout => {
                let members = if let Layout::Members(members) = layout { members } else { Vec::new() };
                let (mut fields, mut placed, length) = (Vec::new(), Vec::new(), self.buffer_array_length(ty)?);
                for member in &members {
                    let (field, footprint) = match (length, memory.layout(member.ty)) {
                        (Some(_), Layout::Elements { ty: element, count, stride }) if member.ty.is_aggregate() => {
                            self.explicit_array(member.ty, (element, count, stride), inner, length)?
                        }
                        _ => self.explicit_layout_type(member.ty, inner)?,
                    };
                    let is_last = fields.len() + 1 == members.len();
                    self.check_runtime_array(
                        field,
                        is_last
                            && placement.is_block
                            && matches!(
                                placement.class,
                                StorageClass::StorageBuffer | StorageClass::PhysicalStorageBuffer
                            ),
                    )?;
                    fields.push(field);
                    placed.push((member.offset, footprint));
                }
                match placement.packing {
                    Packing::Stated => {}
                    Packing::Rows => pack(self.module, &members, &mut placed),
                    Packing::Scalars => pack_scalars(&mut placed),
                }
                let structure = self.spirv.declare_type(TypeDef::Struct(fields))?;
                members.iter().zip(&placed).try_for_each(|(member, &(offset, _))| {
                    self.spirv.member_offset(structure, member.index, literal(ty, offset)?)
                })?;
                self.spirv.name(self.spirv.type_id(structure), ty.name().unwrap_or_default());
                if placement.is_block {
                    self.spirv.decorate(self.spirv.type_id(structure), Decoration::Block, [])?;
                }
                (structure, Footprint::structure(&placed))
            }
        };
        self.laid_out.insert((ty, placement), translated);
        Ok(translated)
    }

    /// The type for `array` in a buffer. It has the length `specialized`, if that is given, and otherwise `count`.
    fn explicit_array(
        &mut self,
        array: Type<'c>,
        (element, count, stride): (Type<'c>, Option<u64>, u64),
        placement: Placement,
        specialized: Option<Typed>,
    ) -> Result<(Ty, Footprint)> {
        let (element, footprint) = self.explicit_layout_type(element, placement)?;
        self.check_runtime_array(element, false)?;
        let stride = footprint.stride(placement.packing, stride, count);
        let length = match (specialized, count) {
            (None, Some(count)) => Some(self.spirv.word(literal(array, count)?)?),
            _ => specialized,
        };
        let definition = length.map_or(TypeDef::RuntimeArray(element), |length| TypeDef::Array(element, length.id));
        Ok((self.strided_type(definition, literal(array, stride)?)?, Footprint::array(footprint, count, stride)))
    }

    pub fn strided_type(&mut self, definition: TypeDef, stride: u32) -> Result<Ty> {
        let ty = self.spirv.declare_type(definition)?;
        self.spirv.decorate(self.spirv.type_id(ty), Decoration::ArrayStride, [Operand::LiteralBit32(stride)])?;
        Ok(ty)
    }

    fn check_runtime_array(&self, ty: Ty, is_allowed: bool) -> Result<()> {
        if !is_allowed && matches!(self.spirv.definition(ty), TypeDef::RuntimeArray(_)) {
            return Err(ToSpirvError::MisplacedRuntimeArray.into());
        }
        Ok(())
    }

    pub fn shader_global(&mut self, global: Global<'c>) -> Result<Typed> {
        let class = self.storage_class(global.ty().address_space().unwrap_or_default())?;
        if matches!(class, StorageClass::Uniform | StorageClass::StorageBuffer | StorageClass::UniformConstant)
            && stated(global.value(), Decoration::Binding).is_none()
        {
            return Err(ToSpirvError::NoBinding.into());
        } else if is_in_heap(global.value()) {
            return self.heap_variable(global);
        }
        if matches!(class, StorageClass::Image | StorageClass::PhysicalStorageBuffer) {
            return Err(
                ToSpirvError::ReservedAddressSpace { space: global.ty().address_space().unwrap_or_default() }.into()
            );
        } else if class != StorageClass::Private && holds_cooperative(global.value_type()) {
            return Err(ToSpirvError::MisplacedMatrix.into());
        }
        if matches!(class, StorageClass::Input | StorageClass::Output)
            && holds_bool(global.value_type())
            && stated_builtin(global).is_none()
            && !is_block_of_builtins(global)
        {
            return Err(ToSpirvError::BooleanInInterface.into());
        }
        let length = global.attachment(ARRAY_LENGTH).or(global.attachment(DESCRIPTOR_COUNT));
        let ty = match length {
            Some(length) => {
                let element = global.value_type().member(0).ok_or(ToSpirvError::MalformedArrayLength)?;
                let element = match class {
                    StorageClass::UniformConstant => self.handle_type(element)?,
                    _ if has_layout(class) => self.buffer_type(element, class)?,
                    _ => self.ty(element)?,
                };
                self.specialized_array(element, length).and_then(|ty| self.spirv.pointer_type(class, ty))?
            }
            None if class == StorageClass::UniformConstant => {
                self.descriptor_variable_type(global).and_then(|ty| self.spirv.pointer_type(class, ty))?
            }
            None if is_between_stages(class) => {
                self.interface_type(global).and_then(|ty| self.spirv.pointer_type(class, ty))?
            }
            None => self.logical_pointer_type(Pointee { class, ty: global.value_type() })?,
        };
        let mut operands = vec![class.into()];
        let is_imported = self.is_library && global.linkage() == Linkage::Imported;
        let initializer = global.initializer().filter(|value| !value.is_undefined() && !is_imported);
        match (class, initializer) {
            // A query has no state before it is initialised.
            _ if holds_ray_query(global.value_type()) => {}
            (StorageClass::Private | StorageClass::Output, Some(value))
                if self.spirv.as_pointer(ty) == Some((class, self.ty(value.ty())?)) =>
            {
                operands.push(self.constant(value)?.into());
            }
            (StorageClass::Workgroup | StorageClass::Output, Some(value)) if value.is_zero() => {
                let (_, contents) = self.split_pointer(Typed { id: 0, ty })?;
                operands.push(self.spirv.null(contents)?.into());
            }
            (StorageClass::Function, _) => {
                return Err(ToSpirvError::PointerInShaderGlobal.into());
            }
            (_, Some(_)) => {
                return Err(ToSpirvError::ShaderInitializer { class }.into());
            }
            (_, None) => {}
        }
        let variable = self.spirv.global(Op::Variable, ty, operands)?;
        self.spirv.name(variable.id, global.name());
        self.allow_aliasing(variable)?;
        if self.is_library && class == StorageClass::Private && global.linkage() != Linkage::Local && length.is_none() {
            self.link(variable.id, global.value())?;
        }
        if let Some(builtin) = stated_builtin(global) {
            self.mark_builtin(variable, builtin as u32)?;
        }
        self.decorate_from_metadata(variable.id, global.value()).map(|()| variable)
    }

    pub fn access_chain(&mut self, call: Call<'c>) -> Result<Typed> {
        let (base, indices) = match argument(call, 0)? {
            view if is_in_heap(view) => (self.buffer_in_heap(view, argument(call, 1)?)?, call.arguments().skip(2)),
            base => (self.value(base)?, call.arguments().skip(1)),
        };
        let ((class, mut ty), mut values) = (self.split_pointer(base)?, vec![base]);
        for index in indices {
            values.push(self.value(index)?);
            let member = self.spirv.member_type(ty, index.as_u64().unwrap_or(0) as usize);
            ty = member.ok_or(ToSpirvError::AccessChainIndex)?;
        }
        if is_in_heap(call.operand(0)) && values.len() == 1 {
            return Ok(base);
        }
        let ty = self.spirv.pointer_type(class, ty)?;
        let chain = self.emit_on(Op::AccessChain, ty, &values)?;
        let is_descriptor_array = !is_in_heap(call.operand(0))
            && call.operand(0).as_global().is_some_and(|variable| !variable.value_type().is_struct());
        if let Some(capabilities) = descriptor_indexing(class).filter(|_| is_descriptor_array)
            && call.argument(1).is_some_and(|index| index.as_u64().is_none())
        {
            self.index_descriptors(chain, capabilities)?;
        }
        Ok(chain)
    }

    /// The length of the runtime array that ends a buffer.
    pub fn array_length(&mut self, call: Call<'c>) -> Result<Typed> {
        let (buffer, ty) = (self.value(argument(call, 0)?)?, self.ty(call.ty())?);
        match self.spirv.definition(self.split_pointer(buffer)?.1) {
            TypeDef::Struct(fields)
                if fields
                    .last()
                    .is_some_and(|&last| matches!(self.spirv.definition(last), TypeDef::RuntimeArray(_))) =>
            {
                self.emit(Op::ArrayLength, ty, vec![buffer.into(), Operand::LiteralBit32(fields.len() as u32 - 1)])
            }
            _ => Err(ToSpirvError::NoRuntimeArray.into()),
        }
    }
}

/// An offset, a stride or a length within the type `ty`.
fn literal(ty: Type, number: u64) -> Result<u32> {
    u32::try_from(number).map_err(|_| ToSpirvError::BufferTooLarge { ty: ty.to_string() }.into())
}

/// The capabilities for indexing an array of descriptors: with an index that is no constant, and with an index that
/// differs between invocations.
fn descriptor_indexing(class: StorageClass) -> Option<[Capability; 2]> {
    use Capability::*;
    match class {
        StorageClass::StorageBuffer => Some([StorageBufferArrayDynamicIndexing, StorageBufferArrayNonUniformIndexing]),
        StorageClass::Uniform => Some([UniformBufferArrayDynamicIndexing, UniformBufferArrayNonUniformIndexing]),
        _ => None,
    }
}

/// The capability that numbers of fewer than 32 bits need in a buffer.
fn narrow_storage(class: StorageClass, bits: u64) -> Option<Capability> {
    use Capability::*;
    let [storage, uniform, push] = match bits {
        8 => [StorageBuffer8BitAccess, UniformAndStorageBuffer8BitAccess, StoragePushConstant8],
        16 => [StorageBuffer16BitAccess, UniformAndStorageBuffer16BitAccess, StoragePushConstant16],
        _ => return None,
    };
    Some(match class {
        // There the type needs its capability for arithmetic.
        StorageClass::ShaderRecordBufferKHR => return None,
        StorageClass::StorageBuffer | StorageClass::PhysicalStorageBuffer => storage,
        StorageClass::Uniform => uniform,
        _ => push,
    })
}
