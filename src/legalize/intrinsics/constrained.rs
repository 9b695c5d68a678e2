//! `experimental.constrained.*` and `fptrunc.round` as the plain operations.
//!
//! A device raises no floating-point exceptions, so only the rounding mode matters. SPIR-V has one for conversions.

use crate::diagnostic::{Result, Warning};
use crate::legalize::site::{Round, Site};
use crate::llvm::{FloatPredicate::*, Metadata, Opcode, TypeKind, Value};
use crate::mapping::Table;
use crate::mapping::decorations::DECORATIONS;
use crate::spirv::{Decoration, Extension, FPRoundingMode};

pub(super) const PREFIX: &str = "experimental.constrained.";

const ROUNDING_MODES: Table<&str, FPRoundingMode> = Table(&[
    ("round.tonearest", FPRoundingMode::RTE),
    ("round.towardzero", FPRoundingMode::RTZ),
    ("round.upward", FPRoundingMode::RTP),
    ("round.downward", FPRoundingMode::RTN),
]);

const CASTS: Table<&str, Opcode> = Table(&[
    ("fptoui", Opcode::FPToUI),
    ("fptosi", Opcode::FPToSI),
    ("uitofp", Opcode::UIToFP),
    ("sitofp", Opcode::SIToFP),
    ("fptrunc", Opcode::FPTrunc),
    ("fpext", Opcode::FPExt),
]);

#[rustfmt::skip]
const PREDICATES: Table<&str, crate::llvm::FloatPredicate> = Table(&[
    ("oeq", LLVMRealOEQ), ("one", LLVMRealONE), ("olt", LLVMRealOLT), ("ole", LLVMRealOLE), ("ogt", LLVMRealOGT),
    ("oge", LLVMRealOGE), ("ord", LLVMRealORD), ("ueq", LLVMRealUEQ), ("une", LLVMRealUNE), ("ult", LLVMRealULT),
    ("ule", LLVMRealULE), ("ugt", LLVMRealUGT), ("uge", LLVMRealUGE), ("uno", LLVMRealUNO),
]);

pub fn relax<'c>(site: &Site<'_, 'c>, round: &mut Round<'_, '_, 'c>) -> Result<()> {
    let value = plain_form(
        site,
        round.context.options.extensions.prefers(Extension::IntelRoundedDivideSqrt),
        round.context.warnings,
    );
    round.replace(site.instruction, value);
    Ok(())
}

fn plain_form<'c>(site: &Site<'_, 'c>, rounds_division: bool, warnings: &mut Vec<Warning>) -> Value<'c> {
    let (name, ty) = (site.name().strip_prefix(PREFIX).unwrap_or("fptrunc"), site.instruction.ty());
    let (settings, values): (Vec<_>, Vec<_>) =
        site.as_call().arguments().partition(|value| value.ty().kind() == TypeKind::Other);
    let settings: Vec<_> = settings.into_iter().map(Value::as_metadata).filter_map(Metadata::as_str).collect();
    let rounding = settings.iter().find_map(|&setting| ROUNDING_MODES.spirv(setting));

    let cast = CASTS.spirv(name);
    let keeps_mode = rounding.is_some() && (cast.is_some() || rounds_division && matches!(name, "fdiv" | "sqrt"));
    let is_lost = |mode: &&&str| mode.starts_with("round.") && !matches!(**mode, "round.tonearest" | "round.dynamic");
    if let Some(mode) = settings.iter().find(is_lost).filter(|_| !keeps_mode) {
        let message = format!("SPIR-V has no rounding mode `{mode}` for `{name}`, so it rounds to the nearest even");
        warnings.push(Warning::dropped(message, site.instruction.location()));
    }
    if cast.is_some() || keeps_mode {
        // Through a `freeze`, a constant is not folded with the default rounding.
        let first = if values[0].is_constant() { site.freeze(values[0]) } else { values[0] };
        let result = match (cast, name) {
            (Some(opcode), _) => site.cast(opcode, first, ty),
            (_, "fdiv") => site.binary(Opcode::FDiv, first, values[1]),
            _ => site.intrinsic(name, &[first]),
        };
        if let Some((made, mode)) = result.as_instruction().zip(rounding) {
            made.extend_attachment(DECORATIONS, &[Decoration::FPRoundingMode as u32, mode as u32]);
        }
        return result;
    }
    let predicate = settings.iter().find_map(|&setting| PREDICATES.spirv(setting));
    site.with_flags(match (Opcode::binary_named(name), predicate) {
        (Some(opcode), _) => site.binary(opcode, values[0], values[1]),
        (_, Some(predicate)) => site.compare_floats(predicate, values[0], values[1]),
        _ => site.intrinsic_as(name, ty, &values),
    })
}
