//! Asks for the capabilities, and makes the checks, that depend on a built-in's operands and so are not in the grammar.

use crate::diagnostic::Result;
use crate::diagnostic::cause::ToSpirvError;
use crate::llvm::Call;
use crate::mapping::atomics::is_atomic;
use crate::spirv::Extension::IntelDeviceBarrier;
use crate::spirv::Op::{self, *};
use crate::spirv::grammar::{self, OperandKind, unlisted};
use crate::spirv::{Capability, GroupOperation, Scope, Ty, TypeDef, Typed, Version};
use crate::to_spirv::Walker;
use crate::to_spirv::operands::{Input, argument};

impl<'c> Walker<'_, 'c> {
    /// Asks for a capability that depends on the types of the values.
    pub fn require_for_operands(
        &mut self,
        op: Op,
        values: &[Typed],
        group_operation: Option<GroupOperation>,
    ) -> Result<()> {
        let Some(&first) = values.first() else { return Ok(()) };
        let is_matrix = matches!(self.spirv.definition(first.ty), TypeDef::Opaque(TypeCooperativeMatrixKHR, _));
        let feature = format_args!("Op{op:?}{}", if is_matrix { " of a matrix" } else { "" });
        let capability = match op {
            _ if is_atomic(op) => return self.require_atomic(op, self.split_pointer(first)?.1),
            ConvertFToBF16INTEL | ConvertBF16ToFINTEL if is_matrix => {
                return self.spirv.requirements.require_unlisted(unlisted::BFLOAT_MATRICES, &feature);
            }
            RoundFToTF32INTEL if is_matrix => {
                return self.spirv.requirements.require_unlisted(unlisted::TF32_MATRICES, &feature);
            }
            Dot if *self.spirv.scalar_definition(first.ty) == TypeDef::BFLOAT => Capability::BFloat16DotProductKHR,
            // The pipe instructions for groups need the capability `Groups` as well.
            _ if (GroupReserveReadPipePackets..=GroupCommitWritePipe).contains(&op) => Capability::Groups,
            _ if (SNegate..=FUnordGreaterThanEqual).contains(&op) && op != Select || op == FmaKHR => {
                return self.require_arithmetic(first.ty);
            }
            _ if group_operation == Some(GroupOperation::ClusteredReduce) => Capability::GroupNonUniformClustered,
            _ if grammar::class(op).capabilities.contains(&Capability::GroupNonUniformArithmetic) => {
                Capability::GroupNonUniformArithmetic
            }
            SDot | UDot | SUDot | SDotAccSat | UDotAccSat | SUDotAccSat => {
                match (self.spirv.lanes(first.ty), self.spirv.scalar_definition(first.ty)) {
                    (1, _) => Capability::DotProductInput4x8BitPacked,
                    (4, TypeDef::Int(8)) => Capability::DotProductInput4x8Bit,
                    _ => Capability::DotProductInputAll,
                }
            }
            _ => return Ok(()),
        };
        self.spirv.requirements.capability(capability, &feature)
    }

    /// Checks the arguments of a call that stands for `op`, and asks for what their values need.
    pub fn check_arguments(&mut self, call: Call<'c>, op: Op, values: &[Typed], result: Ty) -> Result<()> {
        let is_composite =
            matches!(self.spirv.definition(result), TypeDef::Vector(..) | TypeDef::Array(..) | TypeDef::Struct(_));
        let has_one_condition = values.first().is_some_and(|first| self.spirv.lanes(first.ty) == 1);
        let requirements = &mut self.spirv.requirements;
        match (op, values) {
            (TaskSequenceCreateALTERA, _) => check_task(call),
            (GroupNonUniformBroadcast | GroupNonUniformQuadBroadcast, _)
                if call.arguments().last().and_then(|id| id.as_u64()).is_none() =>
            {
                requirements.require_version(Version::V1_5, &"a broadcast from a work-item that is no constant")
            }
            (Select, _) if is_composite && has_one_condition => {
                requirements.require_version(Version::V1_4, &"OpSelect of a whole composite")
            }
            (ControlBarrier, _) => {
                let spans_device = match argument(call, 0)?.as_word() {
                    Some(scope) => scope == Scope::Device as u32 && requirements.allows(IntelDeviceBarrier),
                    None => requirements.prefers(IntelDeviceBarrier),
                };
                if spans_device {
                    requirements.require_unlisted(unlisted::DEVICE_BARRIER, &"a barrier")
                } else {
                    Ok(())
                }
            }
            (ConvertFToBF16INTEL, [value]) => self.check_conversion(op, value.ty, result, TypeDef::Int(16)),
            (ConvertBF16ToFINTEL, [value]) => self.check_conversion(op, result, value.ty, TypeDef::Int(16)),
            (RoundFToTF32INTEL, [value]) => self.check_conversion(op, value.ty, result, TypeDef::Float(32)),
            (ConvertHandleToImageINTEL | ConvertHandleToSamplerINTEL | ConvertHandleToSampledImageINTEL, [handle])
                if handle.ty != self.size_type()? =>
            {
                Err(ToSpirvError::HandleWidth { op }.into())
            }
            _ => Ok(()),
        }
    }

    /// Checks that `floats` has 32-bit floats, and that `other` has as many numbers of the type `wanted`.
    fn check_conversion(&self, op: Op, floats: Ty, other: Ty, wanted: TypeDef) -> Result<()> {
        let spirv = &self.spirv;
        if *spirv.component(floats) == TypeDef::Float(32)
            && *spirv.component(other) == wanted
            && spirv.lanes(floats) == spirv.lanes(other)
        {
            return Ok(());
        }
        let other_side = if wanted == TypeDef::Int(16) { "16-bit integers" } else { "floats" };
        Err(ToSpirvError::FloatConversionTypes { op, other_side }.into())
    }
}

/// The group operation that a SPIR-V-friendly call passes as an argument.
pub fn stated_group_operation(op: Op, inputs: &[Input]) -> Option<GroupOperation> {
    let index = grammar::inputs(op).iter().position(|operand| operand.kind == OperandKind::GroupOperation)?;
    GroupOperation::from_u32(inputs.get(index)?.word()?)
}

/// Checks the operands of `OpTaskSequenceCreateALTERA`, whose ranges the grammar does not have.
fn check_task(call: Call) -> Result<()> {
    const MAX: i64 = i32::MAX as i64;
    let ranges =
        [("pipelining", -1, MAX), ("cluster mode", -1, 1), ("get capacity", 0, MAX), ("async capacity", 0, MAX)];
    argument(call, 0)?.strip_casts().as_function().ok_or(ToSpirvError::TaskWithoutFunction)?;
    for ((name, least, most), value) in ranges.into_iter().zip(call.arguments().skip(1)) {
        if !value.as_i64().is_some_and(|value| (least..=most).contains(&value)) {
            return Err(ToSpirvError::TaskOperandRange { operand: name, least, most }.into());
        }
    }
    Ok(())
}
