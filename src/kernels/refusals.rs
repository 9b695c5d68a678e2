//! Refuses what a kernel can do and Vulkan cannot, while the place in the source is still known.

use crate::diagnostic::Result;
use crate::diagnostic::cause::KernelsError;
use crate::llvm::{Call, Function, Instruction, Module, ValueKind};
use crate::mapping::builtin::{Action, Builtin, is_friendly};
use crate::spirv::{Capability, grammar};
use crate::vulkan::callers_first;

pub fn check(module: Module) -> Result<()> {
    for call in module.definitions().flat_map(Function::instructions).filter_map(Instruction::as_call) {
        refusal(call).map_or(Ok(()), |cause| Err(cause.at(call.location())))?;
    }
    callers_first(module).map(drop)
}

fn refusal(call: Call) -> Option<KernelsError> {
    let what = match call.callee().strip_casts().kind() {
        ValueKind::Function(callee) if callee.intrinsic_name().is_some() || !callee.is_declaration() => return None,
        ValueKind::Function(callee) => match Builtin::of(callee) {
            Some(builtin) => missing_feature(builtin.action)?,
            None if is_friendly(callee) => return None,
            None => return Some(KernelsError::Undefined { name: callee.display_name().into_owned() }),
        },
        ValueKind::InlineAssembly => "inline assembly",
        _ => "a call through a pointer",
    };
    Some(KernelsError::NotInVulkan { what: what.to_owned() })
}

fn missing_feature(action: Action) -> Option<&'static str> {
    const ENQUEUE: &str = "device-side enqueue";
    match action {
        Action::EnqueueKernel { .. } | Action::BlockQuery(_) | Action::NdRange { .. } => Some(ENQUEUE),
        Action::Core(core) => grammar::class(core.op).capabilities.iter().find_map(|capability| match capability {
            Capability::Pipes | Capability::PipeStorage | Capability::BlockingPipesALTERA => Some("pipes"),
            Capability::DeviceEnqueue => Some(ENQUEUE),
            _ => None,
        }),
        _ => None,
    }
}
