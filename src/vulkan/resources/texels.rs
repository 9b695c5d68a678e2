//! Turns accesses through the address of a texel into image instructions.
//!
//! clang reaches an element of a `Buffer` or an `RWBuffer` by `llvm.spv.resource.getpointer`, as if it were in memory.
//! In SPIR-V only an atomic has the address of a texel. Any other access reads or writes the whole texel.

use rustc_hash::FxHashSet;

use super::images::core_op;
use super::promotion::base_of;
use crate::diagnostic::Result;
use crate::diagnostic::cause::VulkanError;
use crate::llvm::{Builder, Call, Function, Instruction, Module, Opcode, Type, Value};
use crate::mapping::address_space::TEXEL;
use crate::mapping::atomics::SYNC_SCOPES;
use crate::mapping::descriptors::{Image, LOAD_TEXEL, STORE_TEXEL};
use crate::mapping::shader::{GET_LENGTH, GET_POINTER};
use crate::spirv::images::components;
use crate::spirv::{Op, Scope};
use crate::vulkan::cleanup::erase_dead_instructions;

/// The texel that a call names with its first two arguments.
struct Texel<'c> {
    image: Image<'c>,
    call: Call<'c>,
}

/// The type that a pointer points to, if it is the address of a texel.
pub fn component_behind(pointer: Value<'_>) -> Option<Type<'_>> {
    Texel::at(pointer).map(|texel| texel.image.component)
}

pub(super) fn lower_addresses(function: Function) -> Result<()> {
    let module = Module::of(function);
    let addresses = FxHashSet::from_iter(function.instructions().filter(|found| Texel::at(found.value()).is_some()));
    for instruction in Vec::from_iter(function.instructions()) {
        let outcome = match (instruction.access(), instruction.as_call().and_then(Texel::of)) {
            (Some((pointer, _)), _) => {
                let (base, offset) = base_of(module, pointer);
                Texel::at(base).map_or(Some(()), |texel| texel.lower_access(instruction, offset))
            }
            (_, Some(texel)) => texel.lower_intrinsic(),
            _ => continue,
        };
        outcome.ok_or_else(|| VulkanError::TexelAddress.at(instruction.location()))?;
    }
    let remaining = || Vec::from_iter(function.instructions().filter(|found| addresses.contains(found)));
    erase_dead_instructions(function);
    for address in remaining() {
        if address.is_used() {
            return Err(VulkanError::TexelAddress.at(address.location()));
        }
        address.erase();
    }
    Ok(())
}

impl<'c> Texel<'c> {
    fn of(call: Call<'c>) -> Option<Self> {
        Some(Self { image: Image::of(call.argument(0)?.ty())?, call })
    }

    fn at(pointer: Value<'c>) -> Option<Self> {
        let texel = Self::of(pointer.as_instruction()?.as_call().filter(|_| pointer.ty().is_pointer())?)?;
        let is_friendly = || texel.call.argument_count() == 3 && core_op(texel.call) == Some(Op::ImageTexelPointer);
        (texel.call.intrinsic_name() == Some(GET_POINTER) || is_friendly()).then_some(texel)
    }

    fn lower_intrinsic(&self) -> Option<()> {
        let (call, builder) = (self.call, Builder::before(*self.call));
        match call.intrinsic_name() {
            Some(GET_LENGTH) => {
                call.replace_all_uses_and_name(builder.spirv("ImageQuerySize", call.ty(), &[call.operand(0)]))
            }
            Some(LOAD_TEXEL) => call.replace_all_uses_and_name(self.load(&builder, call.ty(), 0)?),
            Some(STORE_TEXEL) => self.store(&builder, call.operand(2), 0)?,
            _ => return Some(()),
        }
        call.erase();
        Some(())
    }

    /// Rewrites a load, a store or an atomic, which starts `offset` bytes into the texel.
    fn lower_access(&self, access: Instruction<'c>, offset: u64) -> Option<()> {
        let builder = Builder::before(access);
        if access.is_atomic() {
            let sample = self.call.argument(2).unwrap_or(builder.int(32).zero());
            let arguments = [self.call.operand(0), self.call.operand(1), sample];
            let address = builder.spirv("ImageTexelPointer", access.ty().pointer(TEXEL), &arguments);
            let pointer_operand = if access.opcode() == Opcode::Store { 1 } else { 0 };
            access.set_operand(pointer_operand, address);
            // An atomic within one invocation would become a plain access.
            return (offset == 0 && SYNC_SCOPES.spirv(access.sync_scope()) != Some(Scope::Invocation)).then_some(());
        }
        match access.opcode() {
            Opcode::Load => access.replace_all_uses_and_name(self.load(&builder, access.ty(), offset)?),
            _ => self.store(&builder, access.operand(0), offset)?,
        }
        access.erase();
        Some(())
    }

    /// The components that a value of type `ty` covers at `offset`, if it covers whole components.
    fn lanes(&self, module: Module<'c>, ty: Type<'c>, offset: u64) -> Option<std::ops::Range<u32>> {
        let size = module.size_of(self.image.component);
        let is_number = ty.int_width().is_some() || ty.float_kind().is_some();
        let bytes = is_number.then(|| module.bits_in(ty) / 8).filter(|&bytes| bytes > 0 && offset < 4 * size)?;
        let is_whole = offset.is_multiple_of(size) && module.bits_in(ty).is_multiple_of(8 * size);
        (is_whole && offset + bytes <= 4 * size).then(|| (offset / size) as u32..((offset + bytes) / size) as u32)
    }

    /// A component, or a vector of `count` components.
    fn part_type(&self, count: usize) -> Type<'c> {
        if count == 1 { self.image.component } else { self.image.component.vector(count as u32) }
    }

    fn read(&self, builder: &Builder<'c>) -> Value<'c> {
        let name = if self.image.is_storage { "ImageRead" } else { "ImageFetch" };
        builder.spirv(name, self.part_type(4), &[self.call.operand(0), self.call.operand(1)])
    }

    fn join(&self, builder: &Builder<'c>, parts: &[Value<'c>]) -> Value<'c> {
        if let &[only] = parts { only } else { builder.compose(self.part_type(parts.len()), parts) }
    }

    fn load(&self, builder: &Builder<'c>, ty: Type<'c>, offset: u64) -> Option<Value<'c>> {
        let (lanes, texel) = (self.lanes(builder.module(), ty, offset)?, self.read(builder));
        let part = match lanes.len() {
            4 => texel,
            _ => self.join(builder, &Vec::from_iter(lanes.map(|lane| builder.member(texel, lane)))),
        };
        Some(builder.bitcast(part, ty))
    }

    /// A store of fewer components than the image may have reads the others first, as it does in HLSL.
    fn store(&self, builder: &Builder<'c>, value: Value<'c>, offset: u64) -> Option<()> {
        let lanes = self.lanes(builder.module(), value.ty(), offset)?;
        let mut texel = builder.bitcast(value, self.part_type(lanes.len()));
        let count = components(self.image.format).map_or(4, |(_, count)| count);
        if lanes.start > 0 || lanes.end < count {
            let parts = if lanes.len() == 1 { vec![texel] } else { builder.members(texel) };
            texel = lanes.zip(parts).fold(self.read(builder), |old, (lane, part)| builder.with_member(old, lane, part));
        }
        builder.spirv("ImageWrite", value.ty().void(), &[self.call.operand(0), self.call.operand(1), texel]);
        Some(())
    }
}
