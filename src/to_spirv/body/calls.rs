//! Translates direct calls, indirect calls and inline assembly, and dispatches to built-ins and intrinsics.

use std::fmt::Display;

use crate::analysis::Callee;
use crate::diagnostic::cause::ToSpirvError;
use crate::diagnostic::{Error, Result};
use crate::llvm::{Assembly, Call, Function, ValueKind};
use crate::mapping::attributes::{ELEMENT_TYPE, PARAMETER_ATTRIBUTES, POINTEE_ATTRIBUTES};
use crate::mapping::intrinsics::{Intrinsic, is_abort};
use crate::spirv::grammar::{self, unlisted};
use crate::spirv::{Capability, Decoration, Op, Operand, Ty, TypeDef, Typed};
use crate::to_spirv::Walker;
use crate::to_spirv::operands::Input;

impl<'c> Walker<'_, 'c> {
    /// A call that returns void may still have a result id, which decorations can go on.
    pub fn call(&mut self, call: Call<'c>) -> Result<Option<Typed>> {
        let Some(function) = call.function() else { return self.indirect_call(call).map(Some) };
        // The `unreachable` after this call becomes a terminator that stands for both.
        if is_abort(function, &self.options.extensions) || self.ending(call).is_some() {
            return Ok(None);
        }
        let Some(callee) = self.callees.get(function) else { return self.direct_call(call, function).map(Some) };
        // The verifier knows the types of a funnel shift, and there can be too many to check them again.
        self.body.in_builtin = !matches!(callee, Callee::Intrinsic(_, Some(Intrinsic::FunnelShift)));
        let result = match callee {
            Callee::Builtin(builtin) => self.builtin(call, builtin),
            &Callee::Intrinsic(name, intrinsic) => self.intrinsic(call, name, intrinsic),
        };
        self.body.in_builtin = false;
        result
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
        let assembly = Assembly::of(call.callee());
        match call.callee().kind() {
            ValueKind::InlineAssembly => {
                self.spirv.requirements.capability(Capability::AsmINTEL, &"inline assembly")?
            }
            ValueKind::Function(_) => {
                self.require_function_pointers(&"a call with another type than its function's")?
            }
            _ => self.require_function_pointers(&"an indirect call")?,
        }
        let arguments = (0..call.argument_count()).map(|index| {
            match POINTEE_ATTRIBUTES
                .into_iter()
                .chain([ELEMENT_TYPE])
                .find_map(|name| call.argument_type_attribute(index, name))
            {
                Some(ty) => self.typed_pointer_as(call.operand(index), ty),
                None => self.value(call.operand(index)),
            }
        });
        let arguments = arguments.collect::<Result<Vec<_>>>()?;
        let result = self.type_of(call.value())?;
        let ty = self.spirv.ty(TypeDef::Function(result, arguments.iter().map(|argument| argument.ty).collect()))?;
        if let Some(assembly) = assembly {
            let callee = self.assembly(&assembly, result, ty)?;
            return self.emit_on(Op::AsmCallINTEL, result, &[vec![callee], arguments].concat());
        }
        let callee = self.pointer_as(call.callee(), ty)?;
        let result = self.emit_on(Op::FunctionPointerCallINTEL, result, &[vec![callee], arguments].concat())?;
        self.argument_attributes(call, result).map(|()| result)
    }

    /// Decorates an indirect call with the attributes of its arguments, since there are no parameters to carry them.
    fn argument_attributes(&mut self, call: Call<'c>, result: Typed) -> Result<()> {
        for index in 0..call.argument_count() {
            for &(_, attribute) in
                PARAMETER_ATTRIBUTES.rows().filter(|row| call.argument_attribute(index, row.0) == Some(0))
            {
                self.decorate_by_number(
                    result.id,
                    [unlisted::ARGUMENT_ATTRIBUTE, index, attribute as u32].map(Input::Word).to_vec(),
                )?;
            }
        }
        Ok(())
    }

    fn assembly(&mut self, assembly: &Assembly, result: Ty, ty: Ty) -> Result<Typed> {
        let text = |bytes| {
            let text = std::str::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
            text.map(Operand::from).ok_or_else(|| Error::from(ToSpirvError::InvalidAssemblyText))
        };
        let target = self.spirv.id();
        self.spirv.declare(grammar::class(Op::AsmTargetINTEL), None, target, vec![self.module.triple().into()])?;
        let operands = vec![
            Operand::IdRef(self.spirv.type_id(ty)),
            Operand::IdRef(target),
            text(assembly.text)?,
            text(assembly.constraints)?,
        ];
        let code = self.spirv.global(Op::AsmINTEL, result, operands)?;
        if assembly.has_side_effects {
            self.spirv.decorate(code.id, Decoration::SideEffectsINTEL, [])?;
        }
        Ok(code)
    }

    /// Whether the callee is neither a built-in nor an intrinsic.
    pub fn is_ordinary(&self, call: Call<'c>) -> bool {
        call.function().is_none_or(|function| self.callees.get(function).is_none())
    }

    pub fn require_function_pointers(&mut self, feature: &dyn Display) -> Result<()> {
        self.spirv.requirements.capability(Capability::FunctionPointersINTEL, feature)
    }
}
