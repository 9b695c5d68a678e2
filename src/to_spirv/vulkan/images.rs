//! A shader's images and samplers: their types and variables, and the instructions that use them.
//!
//! Legalisation has put the calls that make a handle right before its user, starting from a `__spirv_Load` of its
//! variable.

use super::heaps::{self, is_in_heap};
use crate::diagnostic::Result;
use crate::diagnostic::cause::ToSpirvError;
use crate::llvm::{Call, Global, Instruction, Type, TypeKind, Value};
use crate::mapping::address_space::DESCRIPTOR;
use crate::mapping::descriptors::{Image, is_descriptor};
use crate::mapping::rays::is_acceleration_structure;
use crate::spirv::Capability::{self, *};
use crate::spirv::images::{Lookup, TexelAccess};
use crate::spirv::{
    Decoration, Dim, ImageFormat, ImageOperands, Op, StorageClass, Ty, TypeDef, Typed, Version, grammar,
};
use crate::to_spirv::Walker;
use crate::to_spirv::operands::Input;

impl<'c> Walker<'_, 'c> {
    /// The type of a variable that holds a handle, or an array of handles.
    pub fn descriptor_variable_type(&mut self, variable: Global<'c>) -> Result<Ty> {
        let (handle, count) = match variable.value_type().kind() {
            TypeKind::Array(handle, count) => (handle, Some(count)),
            _ => (variable.value_type(), None),
        };
        if !is_descriptor(handle) {
            return Err(ToSpirvError::ReservedAddressSpace { space: DESCRIPTOR }.into());
        }
        let handle = self.handle_type(handle)?;
        count.map_or(Ok(handle), |count| self.descriptor_array(handle, count))
    }

    pub fn handle_type(&mut self, handle: Type<'c>) -> Result<Ty> {
        let Some(image) = Image::of(handle) else {
            return if is_acceleration_structure(handle) { self.ty(handle) } else { self.sampler_type() };
        };
        capabilities_of(image).try_for_each(|capability| self.spirv.require(capability))?;
        let component = self.ty(image.component).and_then(|ty| self.spirv.with_sign(ty, image.is_signed))?;
        let numbers = handle.target_parameters().1.into_iter().map(Input::Word);
        let inputs = [Input::Id(self.spirv.type_id(component))].into_iter().chain(numbers).collect();
        let operands = self.instruction_operands(Op::TypeImage, inputs)?;
        let ty = self.spirv.ty(TypeDef::Opaque(Op::TypeImage, operands))?;
        match image.has_sampler {
            true if image.dim == Dim::DimBuffer && self.options.max_version >= Version::V1_6 => {
                Err(ToSpirvError::SampledTexelBuffer.into())
            }
            true => self.sampled_image_type(ty),
            false => Ok(ty),
        }
    }

    /// Whether a call makes or uses the handle of a shader's image or sampler.
    pub fn uses_descriptor(&self, call: Call<'c>) -> bool {
        self.target.has_descriptors() && call.arguments().chain([call.value()]).any(|value| is_descriptor(value.ty()))
    }

    pub fn descriptor_instruction(&mut self, call: Call<'c>, op: Op) -> Result<Option<Typed>> {
        let result = match (op, Image::of(call.operand(0).ty())) {
            (Op::Load, _) if is_descriptor(call.ty()) && is_in_heap(call.operand(0)) => self.load_from_heap(call)?,
            (Op::Load, _) if is_descriptor(call.ty()) => {
                let (pointer, ty) = (self.descriptor(call)?, self.handle_type(call.ty())?);
                self.emit_on(Op::Load, ty, &[pointer])?
            }
            (Op::ImageTexelPointer, Some(image)) if let Some(load) = source(call.operand(0)).filter(reads_variable) => {
                let ty = self.ty(image.component).and_then(|ty| self.spirv.with_sign(ty, image.is_signed))?;
                let operands = [self.descriptor(load)?, self.value(call.operand(1))?, self.value(call.operand(2))?];
                let ty = self.spirv.pointer_type(StorageClass::Image, ty)?;
                self.emit_on(op, ty, &operands)?
            }
            (_, Some(image)) if let Some(access) = TexelAccess::of(op) => {
                return self.texel_access(call, op, access, image);
            }
            (_, Some(_)) if op == Op::SampledImage || grammar::class(op).opname.starts_with("Image") => {
                let operands = self.instruction_operands(op, call.arguments().map(Input::Value).collect())?;
                let ty = if is_descriptor(call.ty()) { self.handle_type(call.ty())? } else { self.ty(call.ty())? };
                self.emit(op, ty, operands)?
            }
            _ => return Err(ToSpirvError::BuiltinTypes { name: format!("__spirv_{op:?}") }.into()),
        };
        if self.shader.is_non_uniform && has_varying_descriptor(call) {
            self.spirv.decorate(result.id, Decoration::NonUniform, [])?;
        }
        Ok(Some(result))
    }

    /// The pointer to the descriptor that a `__spirv_Load` reads.
    fn descriptor(&mut self, load: Call<'c>) -> Result<Typed> {
        if is_in_heap(load.operand(0)) {
            return Err(heaps::malformed("not be an image whose texels have atomics"));
        }
        let variable = self.value(load.operand(0))?;
        if !indexes_array(load) {
            return Ok(variable);
        }
        let (index, ty) = (self.value(load.operand(1))?, self.handle_type(load.ty())?);
        let ty = self.spirv.pointer_type(StorageClass::UniformConstant, ty)?;
        let chain = self.emit_on(Op::AccessChain, ty, &[variable, index])?;
        if has_varying_descriptor(load) {
            self.index_descriptors(chain, indexing_capabilities(load.ty()))?;
        }
        Ok(chain)
    }

    fn texel_access(&mut self, call: Call<'c>, op: Op, access: TexelAccess, image: Image<'c>) -> Result<Option<Typed>> {
        let position = access.mask_position() as u32;
        let mask = ImageOperands::from_bits_truncate(call.argument(position).and_then(Value::as_word).unwrap_or(0));
        if image.format == ImageFormat::Unknown && image.is_storage && image.dim != Dim::DimSubpassData {
            let writes = access.lookup == Lookup::Write;
            self.spirv.require(if writes { StorageImageWriteWithoutFormat } else { StorageImageReadWithoutFormat })?;
        }
        let mut inputs = Vec::from_iter(call.arguments().map(Input::Value));
        if let Some(texel) = call.argument(2).filter(|_| access.lookup == Lookup::Write) {
            inputs[2] = Input::Id(self.value(texel).and_then(|texel| self.with_sign(texel, image.is_signed))?.id);
        }
        if let Some(component) = call.argument(2).filter(|_| access.lookup == Lookup::Gather && !access.is_comparison) {
            inputs[2] = Input::Id(self.constant_operand(component)?.id);
        }
        if let Some((index, offset)) = constant_offset(call, position, mask) {
            let constant = self.constant_operand(offset)?;
            if offset.is_undefined() || !offset.is_constant() && !self.spirv.is_specialized(constant) {
                return Err(ToSpirvError::VariableImageOffset.into());
            }
            inputs[index as usize] = Input::Id(constant.id);
        }
        let operands = self.instruction_operands(op, inputs)?;
        if access.lookup == Lookup::Write && call.ty().is_void() {
            return self.emit_statement(op, operands).map(|()| None);
        } else if access.lookup == Lookup::Write {
            return Err(ToSpirvError::BuiltinTypes { name: format!("__spirv_{op:?}") }.into());
        }
        let ty = self.ty(call.ty()).and_then(|ty| self.spirv.with_sign(ty, image.is_signed))?;
        self.emit(op, ty, operands).and_then(|texel| self.with_sign(texel, false)).map(Some)
    }
}

fn source(handle: Value<'_>) -> Option<Call<'_>> {
    handle.as_instruction().and_then(Instruction::as_call)
}

fn reads_variable(call: &Call) -> bool {
    call.operand(0).as_global().is_some()
}

fn indexes_array(load: Call) -> bool {
    load.operand(0).as_global().is_some_and(|variable| variable.value_type().is_aggregate())
}

/// Whether a handle, or the address of a texel, comes from an array of descriptors at an index that is no constant.
fn has_varying_descriptor(call: Call) -> bool {
    let handles = call.arguments().filter(|argument| is_descriptor(argument.ty()));
    (is_descriptor(call.ty()) || call.ty().is_pointer())
        && (indexes_array(call) && !call.operand(1).is_constant()
            || handles.filter_map(source).any(has_varying_descriptor))
}

/// The offset that must be a constant, with its index among the arguments. The mask is argument `position`.
fn constant_offset(call: Call<'_>, position: u32, mask: ImageOperands) -> Option<(u32, Value<'_>)> {
    use ImageOperands as Mask;
    let before =
        (mask & (Mask::BIAS | Mask::LOD | Mask::GRAD)).bits().count_ones() + u32::from(mask.contains(Mask::GRAD));
    let index = mask.intersects(Mask::CONST_OFFSET | Mask::CONST_OFFSETS).then_some(position + 1 + before)?;
    Some((index, call.argument(index)?))
}

/// The capabilities that follow from combinations of an image type's operands, which the grammar does not have.
fn capabilities_of(image: Image) -> impl Iterator<Item = Capability> {
    let of_shape = match (image.dim, image.is_arrayed, image.is_storage) {
        (Dim::Dim1D, _, true) => Some(Image1D),
        (Dim::DimBuffer, _, true) => Some(ImageBuffer),
        (Dim::DimCube, true, true) => Some(ImageCubeArray),
        (Dim::DimCube, true, false) => Some(SampledCubeArray),
        (Dim::Dim2D, true, true) if image.is_multisampled => Some(ImageMSArray),
        _ => None,
    };
    let has_samples = image.is_multisampled && image.is_storage && image.dim == Dim::Dim2D;
    let is_wide = image.component.int_width() == Some(64);
    [of_shape, has_samples.then_some(StorageImageMultisample), is_wide.then_some(Int64ImageEXT)].into_iter().flatten()
}

/// The capabilities for an index into an array of handles that is no constant, and for one that differs between
/// invocations.
fn indexing_capabilities(handle: Type) -> [Capability; 2] {
    match Image::of(handle).map(|image| (image.dim, image.is_storage)) {
        None if is_acceleration_structure(handle) => [Shader, ShaderNonUniform],
        Some((Dim::DimSubpassData, _)) => [InputAttachmentArrayDynamicIndexing, InputAttachmentArrayNonUniformIndexing],
        Some((Dim::DimBuffer, true)) => {
            [StorageTexelBufferArrayDynamicIndexing, StorageTexelBufferArrayNonUniformIndexing]
        }
        Some((Dim::DimBuffer, false)) => {
            [UniformTexelBufferArrayDynamicIndexing, UniformTexelBufferArrayNonUniformIndexing]
        }
        Some((_, true)) => [StorageImageArrayDynamicIndexing, StorageImageArrayNonUniformIndexing],
        _ => [SampledImageArrayDynamicIndexing, SampledImageArrayNonUniformIndexing],
    }
}
