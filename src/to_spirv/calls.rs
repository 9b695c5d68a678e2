//! Calls: of ordinary functions, through pointers, and the dispatch to built-ins and intrinsics.

use std::fmt::Display;

use super::Walker;
use crate::analysis::Callee;
use crate::diagnostic::{Error, Result};
use crate::llvm::{Call, Function, Value, ValueKind};
use crate::spirv::{Capability, Op, Operand, TypeDef, Typed};

impl<'c> Walker<'_, 'c> {
    /// A call that returns void may still have a result id, which decorations can go on.
    pub(super) fn call(&mut self, call: Call<'c>) -> Result<Option<Typed>> {
        let Some(function) = call.function() else { return self.indirect_call(call).map(Some) };
        match self.callees.get(function) {
            Some(Callee::Builtin(builtin)) => self.builtin(call, builtin),
            Some(&Callee::Intrinsic(name, intrinsic)) => self.intrinsic(call, name, intrinsic),
            None => self.direct_call(call, function).map(Some),
        }
    }

    fn direct_call(&mut self, call: Call<'c>, function: Function<'c>) -> Result<Typed> {
        let signature = self.signature(function)?.clone();
        let mut operands = Vec::with_capacity(signature.parameters.len() + 1);
        operands.push(Operand::IdRef(signature.id));
        for (argument, ty) in call.arguments().zip(signature.parameters) {
            operands.push(self.value_as(argument, ty)?.into());
        }
        self.emit(Op::FunctionCall, signature.result, operands)
    }

    fn indirect_call(&mut self, call: Call<'c>) -> Result<Typed> {
        match call.callee().kind() {
            ValueKind::InlineAssembly => {
                return Err(Error::unsupported("inline assembly has no translation to SPIR-V"));
            }
            ValueKind::Function(_) => {
                self.require_function_pointers(&"a call with another type than its function's")?
            }
            _ => self.require_function_pointers(&"an indirect call")?,
        }
        let arguments = call.arguments().map(|argument| self.value(argument)).collect::<Result<Vec<_>>>()?;
        let result = self.type_of(call.value())?;
        let ty = self.spirv.ty(TypeDef::Function(result, arguments.iter().map(|argument| argument.ty).collect()))?;
        let callee = self.pointer_as(call.callee(), ty)?;
        self.emit_on(Op::FunctionPointerCallINTEL, result, &[vec![callee], arguments].concat())
    }

    pub(super) fn require_function_pointers(&mut self, feature: &dyn Display) -> Result<()> {
        self.spirv.requirements.capability(Capability::FunctionPointersINTEL, feature)
    }
}

/// An argument that a built-in must have. Its declaration is the input's word, and may lack it.
pub(super) fn argument(call: Call, index: u32) -> Result<Value> {
    call.argument(index).ok_or_else(|| Error::invalid("the built-in is called with too few arguments"))
}
