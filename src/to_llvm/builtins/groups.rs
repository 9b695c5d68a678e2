//! OpenCL C's functions for work-groups and sub-groups.

use super::calls::{Argument, Dialect, Effect, parameter_of};
use crate::diagnostic::Result;
use crate::llvm::{Opcode, Value};
use crate::mapping::builtin::{Action, Traits, spelling};
use crate::mapping::opaque;
use crate::options::Environment;
use crate::spirv::grammar::{self, OperandKind};
use crate::spirv::read::Inst;
use crate::spirv::{GroupOperation, Id, Op, Scope};
use crate::to_llvm::Walker;

impl<'a, 'c> Walker<'a, 'c> {
    pub fn scope(&self, id: Id) -> Option<Scope> {
        Scope::from_u32(self.constant_word(id).ok()?)
    }

    pub fn group(&mut self, instruction: Inst<'a>) -> Result<Option<Value<'c>>> {
        let (op, inputs) = (instruction.op(), grammar::inputs(instruction.op()));
        let is_of_group = instruction.class.opname.starts_with("Group")
            && inputs.first().is_some_and(|first| first.kind == OperandKind::IdScope);
        let Some(scope) = instruction.words.first().and_then(|&id| self.scope(id)).filter(|_| is_of_group) else {
            return Ok(None);
        };
        let ty = self.returned_type(instruction.result_type)?;
        let has_operation = inputs.get(1).is_some_and(|second| second.kind == OperandKind::GroupOperation);
        let group_operation = has_operation.then(|| GroupOperation::from_u32(instruction.words[1])).flatten();
        let first = 1 + usize::from(has_operation);
        let ids = &instruction.words[first..];
        if let Some(name) = spelling::group_pipe(scope, op) {
            return self.pipe_call(&name, ty, ids, Effect::Convergent).map(Some);
        }
        let name = match op {
            Op::GroupAsyncCopy if scope == Scope::Workgroup => {
                spelling::of(Action::AsyncCopy { strided: true }).map(str::to_owned)
            }
            Op::GroupNonUniformRotateKHR if ids.len() > 2 => {
                spelling::group(scope, op, None).map(|name| name.replace("rotate", "clustered_rotate"))
            }
            _ => spelling::group(scope, op, group_operation),
        };
        let Some(name) = name else { return Ok(None) };

        let traits = Traits::of_opencl(instruction.class);
        let mut arguments = Vec::new();
        for (index, argument) in self.opencl_arguments(ids, traits, first)?.into_iter().enumerate() {
            let (value, own) = (argument.value, argument.value.ty());
            match own.lanes() {
                None if own.is_bool() => arguments.push(Argument::new(self.cast(Opcode::ZExt, value, ty.int(32))?)),
                // OpenCL C passes the coordinates of the work-item one by one.
                Some(lanes) if op == Op::GroupBroadcast && index == 1 => {
                    for lane in 0..lanes {
                        arguments.push(self.local_id(self.extract(value, &[lane])?, scope)?);
                    }
                }
                None if op == Op::GroupBroadcast && index == 1 => arguments.push(self.local_id(value, scope)?),
                // The count and the stride must be `size_t`, but LLVM's SPIR-V back end writes a 32-bit stride for any
                // target.
                None if op == Op::GroupAsyncCopy && matches!(index, 2 | 3) => {
                    arguments.push(Argument::new(self.int_cast(value, self.module.size_type(), false)?).unsigned())
                }
                // OpenCL C 2.0 declares the list of events only as a generic pointer.
                None if op == Op::GroupWaitEvents && index == 1 => {
                    let list = argument.pointing_to(parameter_of(ty.target(opaque::EVENT, &[], &[]), Dialect::OpenCl));
                    let is_generic = self.options.environment == Environment::OpenCl20;
                    arguments.push(if is_generic { self.cast_to_generic(list)? } else { list })
                }
                _ => arguments.push(argument),
            }
        }
        let is_truth = ty == ty.int(1);
        let result =
            self.call_mangled(&name, if is_truth { ty.int(32) } else { ty }, &arguments, Effect::Convergent)?;
        if is_truth { self.is_nonzero(result).map(Some) } else { Ok(Some(result)) }
    }

    fn local_id(&self, id: Value<'c>, scope: Scope) -> Result<Argument<'c>> {
        let ty = if scope == Scope::Workgroup { self.module.size_type() } else { self.module.int(32) };
        Ok(Argument::new(self.int_cast(id, ty, false)?).unsigned())
    }
}
