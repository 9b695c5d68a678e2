//! Buffer device addresses, as pointers of the storage class `PhysicalStorageBuffer`.
//!
//! As a value, an address points to an `i32`. Each access and each step casts it to a pointer to a struct, as
//! glslang's pointers are. Only a member can say `Coherent`, and spirv-val allows no other cast to a type of 8 or 16 bits
//! on a device that only stores those.

use crate::diagnostic::Result;
use crate::diagnostic::cause::ToSpirvError;
use crate::llvm::{AttributeSite, Operation, Type, TypeKind, Value};
use crate::mapping::device_addresses::{holds_device_address, is_device_address};
use crate::spirv::StorageClass::PhysicalStorageBuffer;
use crate::spirv::{Decoration, Op, Ty, TypeDef, Typed};
use crate::to_spirv::Walker;
use crate::vulkan::Pointee;

/// A struct of one member, as which the memory at an address is seen.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum View {
    Member(Ty),
    /// The struct is one of many that lie this many bytes apart.
    Step(Ty, u32),
    /// The member is an array of the type, with this stride.
    Array(Ty, u32),
}

impl<'c> Walker<'_, 'c> {
    pub fn is_device_address(&self, ty: Type<'c>) -> bool {
        self.target.has_logical_pointers() && is_device_address(ty)
    }

    pub fn device_address_type(&mut self) -> Result<Ty> {
        let word = self.spirv.int_type(32)?;
        self.spirv.pointer_type(PhysicalStorageBuffer, word)
    }

    /// The type of a value that is a device address. A parameter may state its pointee with `byref`, because the size of
    /// that pointee is the stride at which a tensor's blocks are decoded.
    pub fn type_of_device_address(&mut self, address: Value<'c>) -> Result<Ty> {
        let stated = address
            .as_parameter()
            .and_then(|(function, index)| function.type_attribute(AttributeSite::Parameter(index as u32), "byref"));
        match stated {
            Some(ty) if !matches!(ty.kind(), TypeKind::Array(..)) => {
                self.logical_pointer_type(Pointee { class: PhysicalStorageBuffer, ty })
            }
            Some(array) => {
                self.logical_pointer_type(Pointee { class: PhysicalStorageBuffer, ty: array.structure(&[array], true) })
            }
            None => self.device_address_type(),
        }
    }

    /// Whether a constant holds a null address. SPIR-V has no constant for that.
    pub fn holds_null_address(&self, constant: Value<'c>) -> bool {
        self.target.has_logical_pointers() && !constant.is_undefined() && holds_device_address(constant.ty())
    }

    /// Computes a constant that [holds a null address](Self::holds_null_address).
    pub fn with_null_addresses(&mut self, constant: Value<'c>) -> Result<Typed> {
        let ty = self.ty(constant.ty())?;
        if self.body.in_constant {
            return Err(ToSpirvError::AddressInShaderInitializer.into());
        } else if constant.ty().is_pointer() {
            let words = self.ty(constant.ty().int(32).vector(2)).and_then(|words| self.spirv.null(words))?;
            return self.emit_on(Op::Bitcast, ty, &[words]);
        }
        let members = constant.members().map(|member| self.value(member)).collect::<Result<Vec<_>>>()?;
        self.emit_on(Op::CompositeConstruct, ty, &members)
    }

    /// A `getelementptr` in the form that legalisation leaves: one index, over a number or an array of numbers.
    pub fn device_address_step(&mut self, step: Operation<'c>) -> Result<Typed> {
        let element = step.source_element_type();
        let unit = self.ty(element.member(0).unwrap_or(element))?;
        let ty = self.view_type(View::Step(unit, self.module.size_of(element) as u32))?;
        let operands = [self.value_as(step.operand(0), ty)?, self.value(step.operand(1))?];
        self.emit_on(Op::PtrAccessChain, ty, &operands)
    }

    /// The pointer for an access to `held` through a device address.
    pub fn device_access(&mut self, address: Value<'c>, held: Ty) -> Result<Typed> {
        self.first_part(address, View::Member(held), held)
    }

    /// A device address as the first element of an array of `element`, from which a matrix can be loaded.
    pub fn device_array(&mut self, address: Value<'c>, element: Type<'c>) -> Result<Typed> {
        let held = self.ty(element)?;
        self.first_part(address, View::Array(held, self.module.size_of(element) as u32), held)
    }

    fn first_part(&mut self, address: Value<'c>, view: View, part: Ty) -> Result<Typed> {
        let block = self.view_type(view).and_then(|ty| self.value_as(address, ty))?;
        let (ty, zero) = (self.spirv.pointer_type(PhysicalStorageBuffer, part)?, self.spirv.word(0)?);
        match view {
            View::Array(..) => self.emit_on(Op::AccessChain, ty, &[block, zero, zero]),
            _ => self.emit_on(Op::AccessChain, ty, &[block, zero]),
        }
    }

    fn view_type(&mut self, view: View) -> Result<Ty> {
        if let Some(&known) = self.device_views.get(&view) {
            return Ok(known);
        }
        let (View::Member(held) | View::Step(held, _) | View::Array(held, _)) = view;
        // This asks for the capability that a narrow number needs in such memory.
        self.spirv.pointer_type(PhysicalStorageBuffer, held)?;
        let member = match view {
            View::Array(_, stride) => self.strided_type(TypeDef::RuntimeArray(held), stride)?,
            _ => held,
        };
        let block = self.spirv.declare_type(TypeDef::Struct(vec![member]))?;
        self.spirv.member_offset(block, 0, 0)?;
        let ty = if let View::Step(_, stride) = view {
            self.strided_type(TypeDef::Pointer(PhysicalStorageBuffer, block), stride)?
        } else {
            self.spirv.decorate(self.spirv.type_id(block), Decoration::Block, [])?;
            if self.has_coherent_addresses && !self.spirv.has_vulkan_memory_model() {
                self.spirv.decorate_member(block, 0, vec![Decoration::Coherent.into()])?;
            }
            self.spirv.pointer_type(PhysicalStorageBuffer, block)?
        };
        Ok(*self.device_views.entry(view).or_insert(ty))
    }

    /// A parameter that is a device address, and a variable or a parameter that holds some, must say whether they may
    /// alias. In LLVM IR they may.
    pub fn allow_aliasing(&mut self, declaration: Typed) -> Result<()> {
        let Some((class, mut held)) = self.spirv.as_pointer(declaration.ty) else { return Ok(()) };
        while let TypeDef::Array(element, _) = *self.spirv.definition(held) {
            held = element;
        }
        match (class, self.spirv.as_pointer(held)) {
            (PhysicalStorageBuffer, _) => self.spirv.decorate(declaration.id, Decoration::Aliased, []),
            (_, Some((PhysicalStorageBuffer, _))) => {
                self.spirv.decorate(declaration.id, Decoration::AliasedPointer, [])
            }
            _ => Ok(()),
        }
    }
}
