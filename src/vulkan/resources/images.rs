//! Gives each image and sampler a variable, and makes each handle anew in front of the instruction that uses it.
//!
//! Vulkan has no phi, `select` or local variable of such handles, and a sampled image must be made in the block that
//! uses it. A handle that stands right before its only user keeps to those rules, whatever happens to the blocks later.
//!
//! ```text
//! entry:                                                   @t = external addrspace(14) global Image
//!   %t = call Image @llvm.spv.resource.handlefrom...       loop:
//! loop:                                              =>      %t = call Image @__spirv_Load(ptr @t, i32 0)
//!   %v = call @__spirv_ImageFetch(Image %t, i32 %i)          %v = call @__spirv_ImageFetch(Image %t, i32 %i)
//! ```
//!
//! The second argument of `__spirv_Load` is the index into an array of descriptors. An acceleration structure is treated
//! as an image is.

use rustc_hash::FxHashSet;

use super::{Resources, binding_numbers, bound_variable, choices, is_binding, texels};
use crate::diagnostic::Result;
use crate::diagnostic::cause::VulkanError;
use crate::llvm::{Builder, Call, Function, Instruction, Module, Opcode, Value};
use crate::mapping::builtin::{Action, Builtin};
use crate::mapping::descriptors::is_descriptor;
use crate::mapping::rays::is_acceleration_structure;
use crate::spirv::{Op, StorageClass};

/// A sampled image is made of an image, which may be taken from another sampled image. No front end goes deeper.
const MAX_DEPTH: u32 = 8;

impl<'c> Resources<'c> {
    /// Returns whether the module uses any image.
    pub fn rebuild_image_handles(&mut self, module: Module<'c>) -> Result<bool> {
        if !module.functions().any(|function| is_descriptor(function.return_type())) {
            return Ok(false);
        }
        module.definitions().try_for_each(choices::turn_into_branches)?;
        module.definitions().try_for_each(texels::lower_addresses)?;
        let calls = module.definitions().flat_map(Function::instructions).filter_map(Instruction::as_call);
        let is_user = |call: &Call| {
            !is_descriptor(call.ty())
                && call.arguments().any(|argument| is_descriptor(argument.ty()))
                && core_op(*call).is_some()
        };
        for user in Vec::from_iter(calls.filter(is_user)) {
            let builder = Builder::before(*user);
            for (index, handle) in (0..).zip(Vec::from_iter(user.arguments())).filter(|(_, it)| is_descriptor(it.ty()))
            {
                let rebuilt = self.rebuild(&builder, handle, MAX_DEPTH);
                user.set_operand(index, rebuilt.ok_or_else(|| VulkanError::ChosenImage.at(user.location()))?);
            }
        }
        Ok(self.images.keys().any(|key| !is_acceleration_structure(key.1)))
    }

    fn rebuild(&mut self, builder: &Builder<'c>, handle: Value<'c>, depth: u32) -> Option<Value<'c>> {
        let source = only_source(handle).filter(|_| is_descriptor(handle.ty()))?;
        let rebuilt = if is_binding(source) {
            let key = (binding_numbers(source)?, handle.ty());
            let variable = bound_variable(&mut self.images, key, source, handle.ty(), StorageClass::UniformConstant);
            builder.spirv("Load", handle.ty(), &[variable.value(), source.operand(3)])
        } else if core_op(source) == Some(Op::ConvertUToAccelerationStructureKHR) {
            builder.clone_with(**source, handle.ty(), &Vec::from_iter(source.operands())).value()
        } else {
            let op = core_op(source).filter(|op| matches!(op, Op::SampledImage | Op::Image))?;
            let parts = source.arguments().map(|part| self.rebuild(builder, part, depth.checked_sub(1)?));
            builder.spirv(&format!("{op:?}"), handle.ty(), &parts.collect::<Option<Vec<_>>>()?)
        };
        self.rebuilt.insert(rebuilt);
        Some(rebuilt)
    }
}

pub(super) fn core_op(call: Call) -> Option<Op> {
    if let Action::Core(core) = Builtin::of(call.function()?)?.action { Some(core.op) } else { None }
}

/// The call that made a handle, if the phis on the way only carry it around a loop.
fn only_source(handle: Value<'_>) -> Option<Call<'_>> {
    let (mut pending, mut seen, mut sources) = (vec![handle], FxHashSet::default(), Vec::new());
    while let Some(handle) = pending.pop() {
        match handle.as_instruction() {
            _ if !seen.insert(handle) => {}
            Some(step) if matches!(step.opcode(), Opcode::Phi | Opcode::Freeze) => pending.extend(step.operands()),
            _ => sources.push(handle),
        }
    }
    let is_constant = |call: &Call| call.operands().all(Value::is_constant);
    match sources[..] {
        [only] => only.as_instruction()?.as_call(),
        // A handle that starts undefined is that of an earlier round, and so must be the same in all.
        [first, second] if first.is_undefined() || second.is_undefined() => {
            first.as_instruction().or(second.as_instruction())?.as_call().filter(is_constant)
        }
        _ => None,
    }
}
