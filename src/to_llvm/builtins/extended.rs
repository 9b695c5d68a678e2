//! `OpExtInst`: calls for OpenCL.std, and the test for instruction sets that can be dropped.

use super::calls::{Argument, Dialect, Effect, parameter_of};
use crate::diagnostic::Result;
use crate::diagnostic::cause::{ToLlvmError, ToLlvmWarning};
use crate::llvm::{Attribute, AttributeSite, FloatKind, Value};
use crate::mapping::address_space::STATIC;
use crate::mapping::auxiliary;
use crate::mapping::builtin::{FRIENDLY_PREFIX, Traits, extended_pointee, spelling};
use crate::mapping::shader::DEBUG_PRINTF;
use crate::options::Environment;
use crate::spirv::grammar::{self, GLSL_STD, OPENCL_STD, OperandKind};
use crate::spirv::read::{Inst, Operands};
use crate::spirv::{FPRoundingMode, Op, OpenclStd100Op as Cl};
use crate::to_llvm::Walker;

impl<'a, 'c> Walker<'a, 'c> {
    pub fn instruction_set(&self, instruction: Inst) -> Result<String> {
        Ok(self.binary.definition(instruction.word(0)?)?.expect(Op::ExtInstImport, "instruction set")?.text(0))
    }

    /// Whether an extended instruction can be left out without changing what the module computes. Warns if its set is
    /// dropped although the options did not ask for that.
    pub fn is_non_semantic(&mut self, instruction: Inst) -> Result<bool> {
        if self.is_debug_set(instruction.word(0)?) {
            return Ok(true);
        }
        let set = self.instruction_set(instruction)?;
        if set == DEBUG_PRINTF.0 && self.target.has_stages() && !self.body.extent.is_empty() {
            return Ok(false);
        }
        let is_debug = set.contains("DebugInfo") || set == "SPIRV.debug";
        let is_non_semantic = is_debug || set.starts_with("NonSemantic.");
        let is_as_asked =
            if is_debug { !self.options.debug_info } else { set == auxiliary::SET && self.options.auxiliary_data };
        if is_non_semantic && !is_as_asked {
            self.warn(ToLlvmWarning::DroppedInstructionSet { set }, instruction);
        }
        Ok(is_non_semantic)
    }

    /// Gives each untyped pointer argument the pointee type that the function's mangled name needs.
    fn with_pointees(&self, instruction: Inst, op: Cl, mut arguments: Vec<Argument<'c>>) -> Result<Vec<Argument<'c>>> {
        let (result, first) =
            (self.returned_type(instruction.result_type)?, arguments.first().map(|first| first.value.ty()));
        for (index, (argument, &id)) in (0..).zip(arguments.iter_mut().zip(&instruction.words[2..])) {
            if argument.value.ty().is_pointer()
                && self.pointee_of(id).is_err()
                && let Some(ty) = extended_pointee(op, index, result, first)
            {
                *argument = argument.clone().pointing_to(parameter_of(ty, Dialect::OpenCl));
            }
        }
        Ok(arguments)
    }

    /// `OpUntypedPrefetchKHR`, as OpenCL's prefetch of bytes. Its further operands are hints.
    pub fn untyped_prefetch(&mut self, instruction: Inst) -> Result<Value<'c>> {
        let arguments =
            self.opencl_arguments(&instruction.first::<2>()?, Traits::of_extended(Cl::prefetch), 0)?.into_iter();
        let arguments = Vec::from_iter(
            arguments.map(|argument| argument.pointing_to(parameter_of(self.module.int(8), Dialect::OpenCl))),
        );
        let is_friendly = self.options.environment == Environment::SpirvFriendly;
        self.call_mangled(
            if is_friendly { "__spirv_ocl_prefetch" } else { "prefetch" },
            self.void(),
            &arguments,
            Effect::Unknown,
        )
    }

    fn debug_printf(&mut self, instruction: Inst) -> Result<Value<'c>> {
        let ([_, _, format], values) = instruction.split()?;
        let format = self.binary.definition(format)?.expect(Op::String, "string")?.string(0);
        let text = self.module.add_constant(self.module.c_string(&format), STATIC, 1);
        text.set_name(b".format");
        let mut arguments = vec![Argument::new(text.value())];
        arguments.extend(self.values(values)?.into_iter().map(Argument::new));
        let call = self.call_mangled("__spirv_DebugPrintf", self.void(), &arguments, Effect::Unknown)?;
        // Merged calls would take a phi of formats.
        call.put_attribute(AttributeSite::Function, Attribute::Number("nomerge", 0));
        Ok(call)
    }

    pub fn extended(&mut self, instruction: Inst<'a>) -> Result<Value<'c>> {
        let (set, ([_, number], words)) = (self.instruction_set(instruction)?, instruction.split()?);
        if set == GLSL_STD && self.target.has_glsl_library() {
            return self.glsl(instruction);
        } else if (&*set, number) == DEBUG_PRINTF {
            return self.debug_printf(instruction);
        }
        let op = Cl::from_u32(number).filter(|_| set == OPENCL_STD);
        let op = op.ok_or(ToLlvmError::UnknownExtendedInstruction { set, number })?;
        let (ty, mut traits) = (self.returned_type(instruction.result_type)?, Traits::of_extended(op));
        // Without the result type in its name, this would be the `nan` that returns a `half`.
        traits.names_result |= op == Cl::nan && ty.float_kind() == Some(FloatKind::BFloat);
        let operands = || Operands::new(grammar::opencl_inputs(op), words);
        let effect = |values: &[Value]| {
            if values.iter().any(|value| value.ty().is_pointer()) { Effect::Unknown } else { Effect::None }
        };

        if self.options.environment == Environment::SpirvFriendly {
            let arguments = self.friendly_arguments(operands(), traits)?;
            let arguments = self.with_pointees(instruction, op, arguments)?;
            let name = format!("{FRIENDLY_PREFIX}ocl_{}{}", grammar::opencl_name(op), self.result_suffix(ty, traits));
            let effect = effect(&Vec::from_iter(arguments.iter().map(|argument| argument.value)));
            return self.call_mangled(&name, ty, &arguments, effect);
        }
        let (mut arguments, mut rounding) = (Vec::new(), None);
        for (index, operand) in operands().enumerate() {
            match operand? {
                operand if let Some(id) = operand.id() => {
                    arguments.push(self.argument(id, Dialect::OpenCl)?.with_traits(traits, index))
                }
                operand if operand.kind == OperandKind::FPRoundingMode => {
                    rounding = FPRoundingMode::from_u32(operand.word())
                }
                _ => {}
            }
        }
        let arguments = self.with_pointees(instruction, op, arguments)?;
        let values = Vec::from_iter(arguments.iter().map(|argument| argument.value));
        let name = spelling::extended(op, if ty.is_void() { values[0].ty() } else { ty }.lanes(), rounding);
        if op == Cl::printf {
            let function = self.declare_builtin(name, ty.variadic_function(&[values[0].ty()]), Effect::Unknown);
            return Ok(self.builder.call_as_declared(function, &values).value());
        }
        self.call_mangled(&name, ty, &arguments, effect(&values))
    }
}
