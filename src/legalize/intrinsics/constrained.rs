//! `experimental.constrained.*` and `fptrunc.round` as the plain operations.
//!
//! A device raises no floating-point exceptions, so only the rounding mode matters. SPIR-V has one for conversions.

use crate::diagnostic::{Error, Result, Warning};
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
    if round.context.target.is_shader()
        && let Some(mode) = settings(site).find(|mode| changes_rounding(mode))
    {
        return Err(Error::unsupported(format!("a shader's operations cannot have the rounding mode `{mode}`"))
            .with_help("use the default mode, or set one for the whole entry point in !spirv.ExecutionMode"));
    }
    let value = plain_form(
        site,
        round.context.options.extensions.prefers(Extension::IntelRoundedDivideSqrt),
        !round.context.target.is_shader(),
        round.context.warnings,
    );
    round.replace(site.instruction, value);
    Ok(())
}

fn settings<'c>(site: &Site<'_, 'c>) -> impl Iterator<Item = &'c str> {
    let arguments = site.as_call().arguments().filter(|value| value.ty().kind() == TypeKind::Other);
    arguments.map(Value::as_metadata).filter_map(Metadata::as_str)
}

fn changes_rounding(setting: &str) -> bool {
    setting.starts_with("round.") && !matches!(setting, "round.tonearest" | "round.dynamic")
}

fn plain_form<'c>(
    site: &Site<'_, 'c>,
    rounds_division: bool,
    has_modes: bool,
    warnings: &mut Vec<Warning>,
) -> Value<'c> {
    let (name, ty) = (site.name().strip_prefix(PREFIX).unwrap_or("fptrunc"), site.instruction.ty());
    let values = Vec::from_iter(site.as_call().arguments().filter(|value| value.ty().kind() != TypeKind::Other));
    let rounding = settings(site).find_map(|setting| ROUNDING_MODES.spirv(setting)).filter(|_| has_modes);

    let cast = CASTS.spirv(name);
    let keeps_mode = rounding.is_some() && (cast.is_some() || rounds_division && matches!(name, "fdiv" | "sqrt"));
    if let Some(mode) = settings(site).find(|mode| changes_rounding(mode)).filter(|_| !keeps_mode) {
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
    let predicate = settings(site).find_map(|setting| PREDICATES.spirv(setting));
    site.with_flags(match (Opcode::binary_named(name), predicate) {
        (Some(opcode), _) => site.binary(opcode, values[0], values[1]),
        (_, Some(predicate)) => site.compare_floats(predicate, values[0], values[1]),
        _ => site.intrinsic_as(name, ty, &values),
    })
}
