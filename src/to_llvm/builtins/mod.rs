//! Instructions that become calls in LLVM IR.
//!
//! In an OpenCL environment each becomes the equivalent function of OpenCL C. An instruction that has no equivalent,
//! and every instruction in the environment SPV-IR, becomes a SPIR-V-friendly call (`__spirv_<Op>`), whose arguments
//! are its operands. Shaders try the intrinsics of `vulkan/builtins.rs` first.

mod atomics;
mod calls;
mod enqueue;
mod extended;
mod friendly;
mod groups;
mod images;
mod narrow;
mod opencl;
mod variables;
mod vendors;

use self::calls::Argument;
pub use self::calls::Effect;
use super::Walker;
use crate::diagnostic::Result;
use crate::diagnostic::cause::ToLlvmError;
use crate::llvm::Value;
use crate::mapping::builtin::{is_callable, precision_name};
use crate::mapping::intrinsics::ABORT;
use crate::options::Environment;
use crate::spirv::Op;
use crate::spirv::read::Inst;

impl<'a, 'c> Walker<'a, 'c> {
    pub fn builtin(&mut self, instruction: Inst<'a>) -> Result<Value<'c>> {
        let op = instruction.op();
        if op == Op::ExtInst {
            return self.extended(instruction);
        } else if op == Op::UntypedPrefetchKHR {
            return self.untyped_prefetch(instruction);
        } else if !is_callable(op) {
            return Err(ToLlvmError::UnsupportedInFunction { opcode: instruction.class.opname }.into());
        } else if let Some(name) = precision_name(op) {
            return self.arbitrary_precision(instruction, &name);
        } else if let Some(call) = self.intrinsic(instruction)? {
            return Ok(call);
        }
        if self.target.uses_hlsl_conventions() {
            if let Some(result) = self.shader_builtin(instruction)? {
                return Ok(result);
            }
        } else if let Some(call) = self.block_query(instruction)? {
            return Ok(call);
        } else if self.options.environment != Environment::SpirvFriendly {
            let families = [Self::atomic, Self::group, Self::image, Self::enqueue, Self::opencl, Self::vendor];
            if let Some(result) = families.into_iter().find_map(|family| family(self, instruction).transpose()) {
                return result;
            }
        }
        self.friendly_call(instruction)
    }

    pub fn call_abort(&mut self, message: Value<'c>) -> Result<()> {
        self.call_mangled(ABORT, self.void(), &[Argument::new(message).unsigned()], Effect::Unknown).map(drop)
    }

    /// Replaces the loads of built-in variables with calls, and erases unused declarations of built-in functions.
    pub fn finish_builtins(&mut self) -> Result<()> {
        self.read_variables_by_calls()?;
        let unused = std::mem::take(&mut self.builtins).into_values().filter(|f| f.is_declaration() && !f.is_used());
        unused.for_each(|function| function.erase());
        Ok(())
    }
}
