//! OpenCL's conversions, with their rounding modes and saturation, and its casts of generic pointers.

use super::integers::saturate;
use super::soft_float::{Format, Unpacked};
use crate::kernels::addresses::SPACE_OF;
use crate::legalize::rewrite::Arithmetic;
use crate::legalize::rewrite::Site;
use crate::llvm::IntPredicate::LLVMIntEQ;
use crate::llvm::{FloatKind, Opcode, Value};
use crate::mapping::address_space::LOCAL;
use crate::mapping::atomics::FENCE_FLAGS;
use crate::mapping::builtin::Core;
use crate::spirv::FPRoundingMode::{RTE, RTN, RTP, RTZ};
use crate::spirv::{MemorySemantics, Op};

pub fn convert<'c>(site: &Site<'_, 'c>, core: Core, arguments: &[Value<'c>]) -> Option<Value<'c>> {
    let (ty, &[value]) = (site.instruction.ty(), arguments) else { return None };
    let from = Some(value.ty()).filter(|from| from.lanes() == ty.lanes())?;
    Some(match core.op {
        Op::FConvert => match (from.float_kind()?, ty.float_kind()?, core.rounding.unwrap_or(RTE)) {
            (source, kind, _) if source.width() <= kind.width() => site.cast(Opcode::FPExt, value, ty),
            (_, FloatKind::Float, RTE) => site.cast(Opcode::FPTrunc, value, ty),
            // Many devices round toward zero when they make a `half`.
            (source, kind, mode) => {
                let source = Format { builder: site, kind: source };
                Format { builder: site, kind }.float(source.convert(source.bits(value), kind, mode))
            }
        },
        Op::ConvertFToS | Op::ConvertFToU => {
            from.float_kind().and(ty.int_width())?;
            let whole = match core.rounding.unwrap_or(RTZ) {
                RTZ => value,
                RTE => site.intrinsic("rint", &[value]),
                RTP => site.intrinsic("ceil", &[value]),
                RTN => site.intrinsic("floor", &[value]),
            };
            let (opcode, name) = if core.op == Op::ConvertFToS {
                (Opcode::FPToSI, "fptosi.sat")
            } else {
                (Opcode::FPToUI, "fptoui.sat")
            };
            if core.saturated { site.intrinsic_as(name, ty, &[whole]) } else { site.cast(opcode, whole, ty) }
        }
        Op::ConvertSToF | Op::ConvertUToF => {
            let (bits, kind, is_signed) = (from.int_width()?, ty.float_kind()?, core.op == Op::ConvertSToF);
            match core.rounding.filter(|&mode| mode != RTE && bits > kind.fraction_bits() + 1) {
                None => site.cast(if is_signed { Opcode::SIToFP } else { Opcode::UIToFP }, value, ty),
                Some(mode) => {
                    let is_negative = if is_signed { site.has_sign(value) } else { from.with_int_width(1).zero() };
                    let significand = site.select(is_negative, site.negate(value), value);
                    let (format, exponent) = (Format { builder: site, kind }, from.with_int_width(32).zero());
                    format.float(format.pack(Unpacked { is_negative, exponent, significand }, mode))
                }
            }
        }
        op => {
            let (bits, is_signed) =
                (from.int_width().and(ty.int_width())?, matches!(op, Op::SConvert | Op::SatConvertSToU));
            match op {
                Op::SatConvertSToU | Op::SatConvertUToS => saturate(site, value, is_signed, bits, !is_signed),
                _ if core.saturated => saturate(site, value, is_signed, bits, is_signed),
                _ => site.resize(value, bits, is_signed),
            }
        }
    })
}

/// Whether a generic pointer points into this address space.
fn is_in_space<'c>(site: &Site<'_, 'c>, pointer: Value<'c>, space: u32) -> Value<'c> {
    let address = site.cast(Opcode::PtrToInt, pointer, site.module().size_type());
    site.compare(LLVMIntEQ, site.spirv(SPACE_OF, site.int(32), &[address]), site.int(32).constant(space.into()))
}

/// `to_global`, `to_local` and `to_private`.
pub fn from_generic<'c>(site: &Site<'_, 'c>, arguments: &[Value<'c>]) -> Option<Value<'c>> {
    let (pointer, ty) = (*arguments.first().filter(|pointer| pointer.ty().is_pointer())?, site.instruction.ty());
    let fits = is_in_space(site, pointer, ty.address_space()?);
    Some(site.select(fits, site.cast(Opcode::AddrSpaceCast, pointer, ty), ty.zero()))
}

/// `get_fence`.
pub fn fence_of<'c>(site: &Site<'_, 'c>, arguments: &[Value<'c>]) -> Option<Value<'c>> {
    let pointer = *arguments.first().filter(|pointer| pointer.ty().is_pointer())?;
    let flag = |memory| Some(site.int(32).constant(FENCE_FLAGS.llvm(memory)?.into()));
    let [local, global] = [MemorySemantics::WORKGROUP_MEMORY, MemorySemantics::CROSS_WORKGROUP_MEMORY].map(flag);
    Some(site.select(is_in_space(site, pointer, LOCAL), local?, global?))
}
