//! Replaces the calls of OpenCL's built-in functions with what a shader can do.
//!
//! Vulkan's own instructions serve where they are as accurate as OpenCL demands. Most maths is not, and comes from
//! [`libclc`]. Its functions call built-ins in turn, so lowering and linking alternate until nothing is missing.
//!
//! Like a rule of legalisation, each function here writes plain IR for any width and lane count.

mod atomics;
mod barriers;
mod conversions;
mod groups;
mod integers;
mod libclc;
mod maths;
mod soft_float;
mod vectors;
mod work_items;

use self::libclc::Libclc;
use self::work_items::WorkItems;
use super::interface::Shared;
use super::{Kernels, printf};
use crate::diagnostic::Result;
use crate::diagnostic::cause::ToSpirvError;
use crate::legalize::Context;
use crate::legalize::rewrite::{DeadInstructions, Site};
use crate::llvm::{Detail, Function, Instruction, Opcode, Value};
use crate::mapping::accuracy::guaranteed_error;
use crate::mapping::atomics::is_atomic;
use crate::mapping::builtin::{Action, Builtin, Core, unmet_types};
use crate::mapping::metadata::ACCURACY_ATTRIBUTE;
use crate::spirv::{FPRoundingMode, Op, OpenclStd100Op as Cl, grammar};
use crate::vulkan::Shader;
use crate::vulkan::cleanup::remove_unreachable_functions;

struct Lowering<'k, 'c> {
    shader: &'k mut Shader<'c>,
    shared: &'k mut Shared<'c>,
    libclc: Libclc<'c>,
    work_items: WorkItems<'c>,
    /// Whether the module has kernels. A shader's own instructions and intrinsics keep Vulkan's meaning.
    has_kernels: bool,
}

pub fn lower_builtins<'c>(context: &Context<'_, 'c>, shader: &mut Shader<'c>, kernels: &mut Kernels<'c>) -> Result<()> {
    let (module, has_kernels) = (context.module, context.target.runs_kernels_as_shaders());
    if !has_kernels && !module.functions().filter_map(Builtin::of).any(|builtin| is_from_opencl(&builtin)) {
        return Ok(());
    }
    module.detach_aliases();
    remove_unreachable_functions(context);
    let (libclc, work_items) = (Libclc::default(), WorkItems::default());
    let mut lowering = Lowering { shader, shared: &mut kernels.shared, libclc, work_items, has_kernels };
    let mut pending = Vec::from_iter(module.definitions());
    if has_kernels {
        work_items::read_variables_by_calls(module)?;
    }
    while !pending.is_empty() {
        pending.into_iter().try_for_each(|function| lowering.function(context, function))?;
        pending = lowering.libclc.link(module)?;
    }
    // A declaration alone would make the module need the capabilities of its types.
    let unused = module.functions().filter(|function| function.is_declaration() && !function.is_used());
    Vec::from_iter(unused.filter(|&function| Builtin::of(function).is_some())).into_iter().for_each(Function::erase);
    lowering.work_items.finish(context)
}

fn is_from_opencl(builtin: &Builtin) -> bool {
    !builtin.is_friendly() || matches!(builtin.action, Action::Extended(..))
}

impl<'c> Lowering<'_, 'c> {
    fn function(&mut self, context: &Context<'_, 'c>, function: Function<'c>) -> Result<()> {
        let dead = DeadInstructions::default();
        let may_change = |found: &Instruction| matches!(found.opcode(), Opcode::Call | Opcode::FDiv);
        for instruction in Vec::from_iter(function.instructions().filter(may_change)) {
            let site = Site::new(instruction, context, &dead);
            match self.instruction(&site).map_err(|error| error.at(|| instruction.location()))? {
                None => {}
                Some(_) if !instruction.is_used() => site.remove(instruction),
                Some(result) if result.ty() == instruction.ty() => site.replace(instruction, result),
                Some(_) => return Err(wrong_types(&site).at(instruction.location())),
            }
        }
        dead.erase();
        groups::remove_events(function);
        Ok(())
    }

    /// What replaces an instruction, if it needs replacing. Any value does for an instruction with no result.
    fn instruction(&mut self, site: &Site<'_, 'c>) -> Result<Option<Value<'c>>> {
        let Some(call) = site.instruction.as_call() else {
            return Ok(self.has_kernels.then(|| maths::careful_quotient(site)).flatten());
        };
        let Some(callee) = call.function() else { return Ok(None) };
        match Builtin::of(callee) {
            Some(builtin) if self.has_kernels || is_from_opencl(&builtin) => self.builtin(site, &builtin),
            None if self.has_kernels && site.name().starts_with("fpbuiltin.") => self.with_stated_accuracy(site),
            None if self.has_kernels && callee.is_intrinsic() => match work_items::of_intrinsic(site.name()) {
                Some(variable) => Ok(self.work_item_function(site, variable)),
                None => Ok(self.maths_intrinsic(site)),
            },
            _ => Ok(None),
        }
    }

    /// `llvm.fpbuiltin.*`, if OpenCL's accuracy is within the bound that the call states.
    fn with_stated_accuracy(&mut self, site: &Site<'_, 'c>) -> Result<Option<Value<'c>>> {
        let (call, operation) = (site.as_call(), site.name().split('.').nth(1).unwrap_or_default());
        let guaranteed = call.ty().float_kind().and_then(|kind| guaranteed_error(operation, kind));
        let is_met = |bound| {
            guaranteed.zip(String::from_utf8_lossy(bound).parse().ok()).is_some_and(|(ours, bound)| ours <= bound)
        };
        let arguments = Vec::from_iter(call.arguments());
        match (Opcode::binary_named(operation), grammar::opencl_named(operation), &arguments[..]) {
            _ if !call.string_attribute(ACCURACY_ATTRIBUTE).is_none_or(is_met) => Ok(None),
            (Some(opcode), _, operands @ [_, _]) => Ok(site.operation(opcode, operands, Detail::None, true)),
            (_, Some(op), _) => self.extended(site, op, None, &arguments),
            _ => Ok(None),
        }
    }

    fn builtin(&mut self, site: &Site<'_, 'c>, builtin: &Builtin<'c>) -> Result<Option<Value<'c>>> {
        let arguments = Vec::from_iter(site.as_call().arguments());
        let result = match builtin.action {
            Action::Variable(variable) => return Ok(self.work_item_function(site, variable)),
            Action::Core(core) => return self.core(site, builtin, core, &arguments),
            Action::Extended(Cl::printf, _) if self.has_kernels => Some(printf::lower(site, self.shared)?),
            Action::Extended(op, rounding) => self.extended(site, op, rounding, &arguments)?,
            Action::SignBits(op) => vectors::sign_bits(site, op, &arguments),
            Action::IntegerDot { op, swap } => integers::dot(site, op, swap, &arguments),
            Action::Atomic { op, negate, legacy } => atomics::of_opencl_c(site, op, negate, legacy, &arguments),
            Action::AtomicInit => atomics::initialize(site, &arguments),
            Action::Barrier(_) | Action::Fence(_) => self.barrier_of_opencl_c(site, builtin.action, &arguments),
            Action::AsyncCopy { strided } => self.async_copy(site, builtin, 0, strided),
            Action::CastFromGeneric if self.has_kernels => conversions::from_generic(site, &arguments),
            Action::FenceOf if self.has_kernels => conversions::fence_of(site, &arguments),
            _ => return Ok(None),
        };
        result.ok_or_else(|| wrong_types(site).into()).map(Some)
    }

    fn core(
        &mut self,
        site: &Site<'_, 'c>,
        builtin: &Builtin<'c>,
        core: Core,
        arguments: &[Value<'c>],
    ) -> Result<Option<Value<'c>>> {
        use Op::*;
        let result = match core.op {
            op if (ConvertFToU..=FConvert).contains(&op) || matches!(op, SatConvertSToU | SatConvertUToS) => {
                conversions::convert(site, core, arguments)
            }
            op if vectors::is_relational(op) => vectors::relation(site, op, builtin.is_friendly(), arguments),
            Dot | FMul => vectors::dot(site, arguments),
            BitCount | BitReverse | BitFieldInsert | BitFieldSExtract | BitFieldUExtract => {
                integers::bits(site, core.op, arguments)
            }
            op if is_atomic(op) => atomics::of_spirv(site, op, arguments),
            ControlBarrier | MemoryBarrier => self.barrier_of_spirv(site, core.op, arguments),
            GroupWaitEvents => Some(self.wait_for_copies(site)),
            GroupAsyncCopy => self.async_copy(site, builtin, 1, true),
            op if groups::is_collective(op) => self.collective(site, core, arguments),
            GenericCastToPtrExplicit if self.has_kernels => conversions::from_generic(site, arguments),
            _ => return Ok(None),
        };
        result.ok_or_else(|| wrong_types(site).into()).map(Some)
    }

    fn extended(
        &mut self,
        site: &Site<'_, 'c>,
        op: Cl,
        rounding: Option<FPRoundingMode>,
        arguments: &[Value<'c>],
    ) -> Result<Option<Value<'c>>> {
        let ty = site.instruction.ty();
        if let Some(expected) = unmet_types(op, ty, &Vec::from_iter(arguments.iter().map(|argument| argument.ty()))) {
            return Err(ToSpirvError::OpenClStdTypes { name: callee_name(site), op, expected }.into());
        } else if (Cl::vloadn..=Cl::prefetch).contains(&op) {
            return Ok(vectors::move_lanes(site, op, rounding, arguments));
        } else if arguments.len() != grammar::opencl_inputs(op).len() {
            return Ok(None);
        }
        // OpenCL C mixes scalars with vectors, as in `min(float4, float)`.
        let splat = |&argument: &Value<'c>| match (argument.ty().lanes(), ty.lanes()) {
            (None, Some(lanes)) if !argument.ty().is_pointer() => {
                site.vector(argument.ty().vector(lanes), |_| argument)
            }
            _ => argument,
        };
        let arguments = Vec::from_iter(arguments.iter().map(splat));
        Ok(match op {
            Cl::select | Cl::bitselect => vectors::select(site, op, &arguments),
            _ if op <= Cl::fast_normalize => self.maths(site, op, ty, &arguments),
            _ => integers::function(site, op, &arguments),
        })
    }
}

fn callee_name(site: &Site) -> String {
    site.as_call().callee().display_name().into_owned()
}

fn wrong_types(site: &Site) -> ToSpirvError {
    ToSpirvError::BuiltinTypes { name: callee_name(site) }
}
