//! Translates calls of built-ins, by the [`Action`] that `mapping::builtin` has resolved each name to.

mod atomics;
mod core;
mod enqueue;
mod extended;
mod glsl;
mod images;
mod motion;
mod narrow;
mod operand_types;
mod orders;
mod requirements;
mod spec_constants;
mod variables;

pub use self::variables::reads_variable_as_several_types;
use super::Walker;
use super::operands::argument;
use super::vulkan::is_of_rays;
use crate::diagnostic::cause::ToSpirvError;
use crate::diagnostic::{Error, Result};
use crate::llvm::Call;
use crate::mapping::atomics::is_atomic;
use crate::mapping::builtin::{Action, Builtin, Core};
use crate::mapping::matrices::{is_matrix, moves_matrix};
use crate::spirv::{Op, OpenclStd100Op as Cl, Ty, TypeDef, Typed, grammar};

impl<'c> Walker<'_, 'c> {
    pub fn builtin(&mut self, call: Call<'c>, builtin: &Builtin<'c>) -> Result<Option<Typed>> {
        let result = match builtin.action {
            Action::Core(core) if self.target.has_stages() && is_of_rays(core.op) => {
                self.ray_instruction(call, core.op)?
            }
            Action::Core(core) if self.uses_descriptor(call) => return self.descriptor_instruction(call, core.op),
            Action::Variable(variable) => Some(self.read_variable(call, variable as u32)?),
            Action::UnlistedVariable(number) => Some(self.read_variable(call, number)?),
            Action::Unlisted(class) => self.unlisted_builtin(call, builtin, class)?,
            Action::Narrow(conversion) => Some(self.narrow_conversion(call, conversion)?),
            Action::Motion(motion) => Some(self.motion_estimation(call, builtin, motion)?),
            Action::Expanded(_) => return Err(Error::internal("legalisation has left a vendor's function")),
            Action::BlockPrefetch(bytes) => self.block_prefetch(call, builtin, bytes).map(|()| None)?,
            Action::SplitBarrier(op) => self.split_barrier(call, op).map(|()| None)?,
            Action::Extended(Cl::prefetch, _)
                if self.spirv.has_untyped_pointers()
                    && let Some(ty) = builtin.pointee(call, 0) =>
            {
                self.untyped_prefetch(call, ty).map(|()| None)?
            }
            Action::Extended(op, rounding) => Some(self.extended_builtin(call, builtin, op, rounding)?),
            Action::Glsl(op) => Some(self.glsl(call, op)?),
            Action::Core(core) if core.op == Op::AccessChain && self.target.has_logical_pointers() => {
                Some(self.access_chain(call)?)
            }
            Action::Core(core) if core.op == Op::ArrayLength && self.target.has_logical_pointers() => {
                Some(self.array_length(call)?)
            }
            Action::Core(Core { op: op @ (Op::VectorExtractDynamic | Op::VectorInsertDynamic), .. })
                if self.target.has_logical_pointers() && is_matrix(argument(call, 0)?.ty()) =>
            {
                Some(self.matrix_component(call, op)?)
            }
            Action::DebugPrintf => self.debug_printf(call).map(|()| None)?,
            Action::Core(core) => self.core_builtin(call, builtin, core)?,
            Action::SignBits(op) => Some(self.sign_bits(call, op)?),
            Action::IntegerDot { op, swap } => Some(self.integer_dot(call, op, swap)?),
            Action::Atomic { op, negate, legacy } => self.atomic_builtin(call, builtin, op, negate, legacy)?,
            Action::AtomicInit => self.atomic_init(call, builtin).map(|()| None)?,
            Action::Barrier(scope) => self.barrier(call, scope).map(|()| None)?,
            Action::Fence(order) => self.fence(call, order).map(|()| None)?,
            Action::FenceOf => Some(self.fence_of(call)?),
            Action::CastFromGeneric => Some(self.cast_from_generic(call)?),
            Action::AsyncCopy { strided } => Some(self.async_copy(call, builtin, strided)?),
            Action::ReadImage(texel) => Some(self.read_image(call, texel)?),
            Action::WriteImage(texel) => self.write_image(call, texel).map(|()| None)?,
            Action::ImageSize(part) => Some(self.image_size(call, part)?),
            Action::ImageEnum(op, first) => Some(self.image_enum(call, op, first)?),
            Action::SamplerInitializer => Some(self.sampler(argument(call, 0)?)?),
            Action::NdRange { dimensions, offset_first } => Some(self.nd_range(call, dimensions, offset_first)?),
            Action::EnqueueKernel { events, local_sizes } => {
                Some(self.enqueue_kernel(call, builtin, events, local_sizes)?)
            }
            Action::BlockQuery(op) => Some(self.block_query(call, op)?),
            Action::SpecConstant => Some(self.spec_constant(call)?),
            Action::SpecConstantComposite => Some(self.spec_constant_composite(call)?),
        };
        // The input may declare a built-in with any types. A wrong declaration must give an error, and not an invalid
        // module.
        let wrong_types = || ToSpirvError::BuiltinTypes { name: builtin.signature.name.to_owned() }.into();
        match result {
            Some(result) if !self.is_plausible(call, builtin, result) => return Err(wrong_types()),
            Some(result) if returns_through_pointer(call) => {
                let pointer = self.pointer_as(call.operand(0), result.ty)?;
                self.emit_statement(Op::Store, vec![pointer.into(), result.into()])?;
            }
            None if !call.ty().is_void() && call.is_used() => return Err(wrong_types()),
            Some(result) if call.is_used() && call.ty().is_pointer() && !self.is_pointer_like(call, result)? => {
                return Err(wrong_types());
            }
            _ if call.is_used()
                && !call.ty().is_pointer()
                && result.map(|value| value.ty) != Some(self.ty(call.ty())?) =>
            {
                return Err(wrong_types());
            }
            _ => {}
        }
        Ok(result)
    }

    /// Whether a result can stand for the pointer that a call returns. IR from before target extension types spells a
    /// handle as a pointer.
    fn is_pointer_like(&mut self, call: Call<'c>, result: Typed) -> Result<bool> {
        Ok(match self.spirv.as_pointer(result.ty) {
            Some(_) if self.target.has_logical_pointers() => true,
            Some((class, _)) => class == self.storage_class(call.ty().address_space().unwrap_or_default())?,
            None => matches!(self.spirv.definition(result.ty), TypeDef::Opaque(..) | TypeDef::Unlisted(..)),
        })
    }

    /// Catches the common mistakes in a declaration. It does not do a validator's work.
    fn is_plausible(&self, call: Call<'c>, builtin: &Builtin<'c>, result: Typed) -> bool {
        let is_void = *self.spirv.definition(result.ty) == TypeDef::Void;
        let mut arguments = call.arguments().map(|argument| argument.ty());
        match builtin.action {
            Action::Extended(op, _) if op == Cl::prefetch || grammar::opencl_name(op).starts_with("vstore") => is_void,
            Action::Extended(..) => {
                let floats = arguments.next().and_then(|first| first.float_kind()).zip(call.ty().float_kind());
                !is_void && floats.is_none_or(|(first, result)| first == result)
            }
            Action::Core(core) if (Op::SNegate..=Op::FMod).contains(&core.op) => arguments.all(|ty| ty == call.ty()),
            Action::Core(core) => !is_void || core.op == Op::TaskSequenceGetALTERA,
            _ => !is_void,
        }
    }

    /// Argument `index`, cast if the built-in needs it to point to a certain type.
    fn builtin_argument(&mut self, call: Call<'c>, builtin: &Builtin<'c>, index: u32) -> Result<Typed> {
        let value = argument(call, index)?;
        if !value.ty().is_pointer() {
            return self.value(value);
        }
        if let Action::Core(Core { op, .. }) = builtin.action
            && self.is_device_address(value.ty())
            && !is_atomic(op)
        {
            return match moves_matrix(op) {
                true => self.device_array(value, builtin.pointee(call, index).unwrap_or(value.ty().int(32))),
                false => self.device_address_type().and_then(|ty| self.value_as(value, ty)),
            };
        }
        if let Some(pointee) = builtin.pointee(call, index) {
            let pointee = self.pointee_type(pointee)?;
            return self.pointer_as(value, pointee);
        }
        match builtin.opaque_argument(call, index) {
            Some(ty) => {
                let ty = self.ty(ty)?;
                self.value_as(value, ty)
            }
            None => self.value(value),
        }
    }

    /// The type of a built-in's result, which may be returned through a pointer.
    fn result_type(&mut self, call: Call<'c>) -> Result<Ty> {
        match call.argument_type_attribute(0, "sret") {
            Some(ty) => self.ty(ty),
            None => self.type_of(call.value()),
        }
    }
}

fn returns_through_pointer(call: Call) -> bool {
    call.ty().is_void() && call.argument_type_attribute(0, "sret").is_some()
}
