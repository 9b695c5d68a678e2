//! Translates calls to the instructions of OpenCL.std.

use super::returns_through_pointer;
use crate::diagnostic::Result;
use crate::diagnostic::cause::{ToSpirvError, ToSpirvWarning};
use crate::llvm::{Call, FastMath, Type, Value};
use crate::mapping::attributes::nofpclass_flags;
use crate::mapping::builtin::{Builtin, unmet_types};
use crate::spirv::grammar::{self, OperandKind};
use crate::spirv::{Capability, Extension, FPRoundingMode, Op, OpenclStd100Op as Cl, Operand, StorageClass, Ty, Typed};
use crate::to_spirv::Walker;
use crate::to_spirv::operands::{Input, argument};

impl<'c> Walker<'_, 'c> {
    pub fn emit_extended(&mut self, call: Call<'c>, op: Cl, ty: Ty, operands: Vec<Operand>) -> Result<Typed> {
        self.spirv.requirements.capability(Capability::Kernel, &format_args!("`{op:?}`"))?;
        if op != Cl::nan && !(Cl::vloadn..=Cl::vstorea_halfn_r).contains(&op) {
            self.require_arithmetic(ty)?;
        }
        if op == Cl::fma && self.spirv.requirements.prefers(Extension::KhrFma) {
            return self.emit(Op::FmaKHR, ty, operands);
        }
        if let lanes @ (5..=7 | 9..=15 | 17..) = self.spirv.lanes(ty) {
            self.warnings.push(ToSpirvWarning::OpenClStdLanes { op, lanes }.at(call.place()));
        }
        let head = vec![
            Operand::IdRef(self.spirv.instruction_set(grammar::OPENCL_STD)),
            Operand::LiteralExtInstInteger(op as u32),
        ];
        let result = self.emit(Op::ExtInst, ty, [head, operands].concat())?;
        self.fast_math_from_1_6(
            call.fast_math().union(call.function().map_or(FastMath::NONE, nofpclass_flags)),
            result,
        )?;
        Ok(result)
    }

    /// Writes `OpUntypedPrefetchKHR`, which counts bytes. OpenCL's `prefetch` counts elements of the type `ty`.
    pub fn untyped_prefetch(&mut self, call: Call<'c>, ty: Type<'c>) -> Result<()> {
        let (pointer, count, size) = (self.value(call.operand(0))?, argument(call, 1)?, self.module.size_of(ty));
        let elements = self.value(count)?;
        let factor = self.spirv.constant(elements.ty, size.wrapping_mul(count.as_u64().unwrap_or(1)))?;
        let bytes =
            if count.as_u64().is_some() { factor } else { self.emit_on(Op::IMul, elements.ty, &[elements, factor])? };
        self.emit_statement(Op::UntypedPrefetchKHR, vec![pointer.into(), bytes.into()])
    }

    pub fn extended_builtin(
        &mut self,
        call: Call<'c>,
        builtin: &Builtin<'c>,
        op: Cl,
        rounding: Option<FPRoundingMode>,
    ) -> Result<Typed> {
        let ty = self.result_type(call)?;
        let wanted = grammar::opencl_inputs(op);
        let types = Vec::from_iter(call.arguments().map(Value::ty));
        if let Some(expected) = unmet_types(op, call.ty(), &types).filter(|_| !returns_through_pointer(call)) {
            let name = builtin.signature.name.to_owned();
            return Err(ToSpirvError::OpenClStdTypes { name, op, expected }.into());
        }
        let is_load = matches!(op, Cl::vloadn | Cl::vload_halfn | Cl::vloada_halfn);
        let mut inputs = Vec::new();
        for index in returns_through_pointer(call).into()..call.argument_count() {
            if wanted.get(inputs.len()).is_some_and(|operand| operand.kind != OperandKind::IdRef) {
                inputs.push(Input::Value(call.operand(index)));
                continue;
            }
            let mut value = self.builtin_argument(call, builtin, index)?;
            // OpenCL C mixes scalars with vectors, as in `min(float4, float)`. The instructions do not.
            if !is_load && !call.operand(index).ty().is_pointer() {
                value = self.splat(value, self.spirv.lanes(ty))?;
            }
            if op == Cl::nan
                && let Some(kind) = call.operand(index).ty().float_kind()
            {
                let code = self
                    .spirv
                    .int_type(kind.width())
                    .and_then(|int| self.spirv.vector_type(int, self.spirv.lanes(value.ty)))?;
                value = self.emit_on(Op::Bitcast, code, &[value])?;
            }
            if op == Cl::printf && index == 0 && self.class_of(value)? != StorageClass::UniformConstant {
                let feature = "a printf format outside the constant address space";
                self.spirv.requirements.extension(Extension::ExtRelaxedPrintfStringAddressSpace, &feature)?;
            }
            inputs.push(Input::Id(self.typed(value)?.id));
        }
        if is_load && inputs.len() < wanted.len() {
            inputs.push(Input::Word(self.spirv.lanes(ty)));
        }
        inputs.extend(rounding.map(|mode| Input::Word(mode as u32)));
        let operands = self.fit_operands(wanted, inputs, &format_args!("`{op:?}`"))?;
        self.emit_extended(call, op, ty, operands)
    }
}
