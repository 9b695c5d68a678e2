//! Translates `__spirv_DebugPrintf`, whose output Vulkan's validation layer and RenderDoc show.

use crate::diagnostic::Result;
use crate::diagnostic::cause::ToSpirvError;
use crate::llvm::{Call, Global, Value};
use crate::mapping::builtin::is_debug_printf;
use crate::mapping::shader::DEBUG_PRINTF;
use crate::spirv::{Op, Operand, TypeDef, Typed, grammar};
use crate::to_spirv::Walker;

impl<'c> Walker<'_, 'c> {
    pub fn debug_printf(&mut self, call: Call<'c>) -> Result<()> {
        let variable = call.argument(0).and_then(|format| format.strip_casts().as_global());
        let format = variable.filter(|it| it.is_constant_variable()).and_then(Global::initializer);
        let format = format.and_then(|text| if text.is_zero() { Some(&[][..]) } else { text.as_c_string() });
        let is_printable = |value: Value<'c>| {
            let ty = value.ty();
            ty.int_width().is_some() || ty.float_kind().is_some() || self.is_device_address(ty)
        };
        let format = format.and_then(|bytes| std::str::from_utf8(bytes).ok());
        let format =
            format.filter(|_| call.arguments().skip(1).all(is_printable)).ok_or(ToSpirvError::MalformedPrintf)?;
        self.spirv.requirements.non_semantic(&"`__spirv_DebugPrintf`")?;
        let (set, number) = DEBUG_PRINTF;
        let mut operands = vec![
            Operand::IdRef(self.spirv.instruction_set(set)),
            Operand::LiteralExtInstInteger(number),
            Operand::IdRef(self.spirv.string(format)?),
        ];
        for value in call.arguments().skip(1) {
            operands.push(self.value(value)?.into());
        }
        let void = self.spirv.ty(TypeDef::Void)?;
        let result = Typed { id: self.spirv.id(), ty: void };
        self.spirv.write(&mut self.body.code, grammar::class(Op::ExtInst), Some(result), operands)
    }
}

/// Whether a variable is nothing but the format of such calls.
pub fn is_printf_format(variable: Value) -> bool {
    let is_format_of = |user: Value| match user.as_instruction() {
        Some(user) => user.as_call().is_some_and(is_debug_printf),
        None => user.as_operation().is_some() && is_printf_format(user),
    };
    variable.users().all(is_format_of)
}
