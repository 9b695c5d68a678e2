//! The Vulkan flavour's memory: variables, types with a layout, and access chains.
//!
//! Legalisation has left only pointers whose type follows from their variable, so none is ever cast.

use rustc_hash::FxHashMap;

use super::Walker;
use crate::analysis::layout::{Layout, Memory};
use crate::diagnostic::{Error, Location, Result, Warning, WarningKind};
use crate::legalize::Pointee;
use crate::llvm::{Call, Global, Linkage, Type, TypeKind};
use crate::mapping::address_space::has_layout;
use crate::mapping::decorations::{stated, stated_builtin};
use crate::spirv::{Capability, Decoration, Op, Operand, StorageClass, Ty, TypeDef, Typed};

/// The types that state their layout, by whether each is a `Block`.
pub(super) type LaidOut<'c> = FxHashMap<(Type<'c>, StorageClass, bool), Ty>;

impl<'c> Walker<'_, 'c> {
    pub(super) fn logical_pointer_type(&mut self, Pointee { class, ty }: Pointee<'c>) -> Result<Ty> {
        let contents = match ty.kind() {
            _ if !has_layout(class) => self.ty(ty)?,
            // An array of descriptors is in no memory, and has no stride.
            TypeKind::Array(block, count) => match (self.laid_out(block, class, true)?, count) {
                (block, 0) => self
                    .spirv
                    .require(Capability::RuntimeDescriptorArray)
                    .and_then(|()| self.spirv.ty(TypeDef::RuntimeArray(block)))?,
                (block, _) => self.spirv.array_type(block, count)?,
            },
            _ => self.laid_out(ty, class, ty.is_struct())?,
        };
        self.spirv.pointer_type(class, contents)
    }

    /// The type of a pointer that a function takes or returns.
    pub(super) fn passed_pointer_type(&mut self, pointee: Pointee<'c>, is_result: bool, place: Location) -> Result<Ty> {
        match pointee.class {
            StorageClass::StorageBuffer => self.spirv.require(Capability::VariablePointersStorageBuffer)?,
            StorageClass::Workgroup if is_result => self.spirv.require(Capability::VariablePointers)?,
            class @ (StorageClass::Input | StorageClass::Output) => {
                let message = format!(
                    "the function passes a pointer to an {class:?} variable, so a validator will reject the module"
                );
                self.warn_once(Warning::dropped(message, place).with_kind(WarningKind::Invalid));
            }
            _ => {}
        }
        self.logical_pointer_type(pointee)
    }

    fn laid_out(&mut self, ty: Type<'c>, class: StorageClass, is_block: bool) -> Result<Ty> {
        if let Some(&known) = self.laid_out.get(&(ty, class, is_block)) {
            return Ok(known);
        }
        let literal = |bytes: u64| {
            u32::try_from(bytes).map_err(|_| Error::limit(format!("the type `{ty}` is too large for a buffer")))
        };
        let translated = match (Memory { module: self.module, is_explicit: true }).layout(ty) {
            _ if ty.is_bool() => {
                return Err(Error::unsupported("a buffer cannot hold booleans").with_help("keep them as integers"));
            }
            _ if !ty.is_aggregate() => {
                narrow_storage(class, self.module.bits_in(ty.scalar()))
                    .map_or(Ok(()), |capability| self.spirv.require(capability))?;
                self.ty(ty)?
            }
            Layout::Elements { ty: element, count, stride } => {
                let element = self.laid_out(element, class, false)?;
                let length = count.map(|count| self.spirv.word(literal(count)?)).transpose()?;
                let array = self.spirv.declare_type(
                    length.map_or(TypeDef::RuntimeArray(element), |length| TypeDef::Array(element, length.id)),
                )?;
                self.spirv.decorate(
                    self.spirv.type_id(array),
                    Decoration::ArrayStride,
                    [Operand::LiteralBit32(literal(stride)?)],
                )?;
                array
            }
            layout => {
                let members = if let Layout::Members(members) = layout { members } else { Vec::new() };
                let fields =
                    members.iter().map(|member| self.laid_out(member.ty, class, false)).collect::<Result<_>>()?;
                let structure = self.spirv.distinct_struct(fields, false)?;
                members.iter().try_for_each(|member| {
                    self.spirv.member_offset(structure, member.index, literal(member.offset)?)
                })?;
                self.spirv.name(self.spirv.type_id(structure), ty.name().unwrap_or_default());
                if is_block {
                    self.spirv.decorate(self.spirv.type_id(structure), Decoration::Block, [])?;
                }
                structure
            }
        };
        self.laid_out.insert((ty, class, is_block), translated);
        Ok(translated)
    }

    pub(super) fn shader_global(&mut self, global: Global<'c>) -> Result<Typed> {
        let class = self.storage_class(global.ty().address_space().unwrap_or_default())?;
        if matches!(class, StorageClass::Uniform | StorageClass::StorageBuffer)
            && stated(global.value(), Decoration::Binding).is_none()
        {
            return Err(Error::invalid("the buffer has no binding"));
        }
        let ty = self.logical_pointer_type(Pointee { class, ty: global.value_type() })?;
        let mut operands = vec![class.into()];
        match (class, global.initializer().filter(|value| !value.is_undefined())) {
            (StorageClass::Private | StorageClass::Output, Some(value)) => operands.push(self.constant(value)?.into()),
            (StorageClass::Workgroup, Some(value)) if value.is_zero() => operands.push(self.constant(value)?.into()),
            (StorageClass::Function, _) => {
                return Err(Error::unsupported("a shader cannot keep a pointer or a handle in a global"));
            }
            (_, Some(_)) => {
                return Err(Error::unsupported(format!("a {class:?} variable cannot have this initialiser")));
            }
            (_, None) => {}
        }
        let variable = self.spirv.global(Op::Variable, ty, operands)?;
        self.spirv.name(variable.id, global.name());
        if self.is_library && class == StorageClass::Private && global.linkage() != Linkage::Local {
            self.link(variable.id, global.name(), global.linkage())?;
        }
        if let Some(builtin) = stated_builtin(global) {
            self.mark_builtin(variable, builtin as u32)?;
        }
        self.decorate_from_metadata(variable.id, global.value()).map(|()| variable)
    }

    pub(super) fn access_chain(&mut self, call: Call<'c>) -> Result<Typed> {
        let values = call.arguments().map(|argument| self.value(argument)).collect::<Result<Vec<_>>>()?;
        let (class, mut ty) = self.split_pointer(values[0])?;
        for index in call.arguments().skip(1) {
            let member = self.spirv.member_type(ty, index.as_u64().unwrap_or(0) as usize);
            ty = member.ok_or_else(|| Error::internal("an index leads out of its type"))?;
        }
        let ty = self.spirv.pointer_type(class, ty)?;
        self.emit_on(Op::AccessChain, ty, &values)
    }

    /// The length of the runtime array that ends a buffer.
    pub(super) fn array_length(&mut self, call: Call<'c>) -> Result<Typed> {
        let (buffer, ty) = (self.value(call.operand(0))?, self.ty(call.ty())?);
        match self.spirv.definition(self.split_pointer(buffer)?.1) {
            TypeDef::Struct(fields)
                if fields
                    .last()
                    .is_some_and(|&last| matches!(self.spirv.definition(last), TypeDef::RuntimeArray(_))) =>
            {
                self.emit(Op::ArrayLength, ty, vec![buffer.into(), Operand::LiteralBit32(fields.len() as u32 - 1)])
            }
            _ => Err(Error::invalid("the buffer does not end in an array of no fixed length")),
        }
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
        StorageClass::StorageBuffer => storage,
        StorageClass::Uniform => uniform,
        _ => push,
    })
}
