//! Rewrites `experimental.constrained.*` and `fptrunc.round` as the plain operations.
//!
//! A device raises no floating-point exceptions, so only the rounding mode matters. SPIR-V has a decoration for the
//! mode of a conversion, and [`rounding`] emulates the mode for arithmetic.

use super::rounding::{self, Mode};
use crate::diagnostic::Result;
use crate::diagnostic::cause::{LegalizeError, LegalizeWarning};
use crate::legalize::rewrite::Site;
use crate::llvm::FloatPredicate::*;
use crate::llvm::{FloatPredicate, Metadata, Opcode, TypeKind, Value};
use crate::mapping::Table;
use crate::mapping::decorations::DECORATIONS;
use crate::spirv::{Decoration, Extension, FPRoundingMode};

pub const PREFIX: &str = "experimental.constrained.";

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
const PREDICATES: Table<&str, FloatPredicate> = Table(&[
    ("oeq", LLVMRealOEQ), ("one", LLVMRealONE), ("olt", LLVMRealOLT), ("ole", LLVMRealOLE), ("ogt", LLVMRealOGT),
    ("oge", LLVMRealOGE), ("ord", LLVMRealORD), ("ueq", LLVMRealUEQ), ("une", LLVMRealUNE), ("ult", LLVMRealULT),
    ("ule", LLVMRealULE), ("ugt", LLVMRealUGT), ("uge", LLVMRealUGE), ("uno", LLVMRealUNO),
]);

/// The rounding modes other than the default. On a device, `round.dynamic` means the default too.
const OTHER_MODES: Table<&str, Mode> = Table(&[
    ("round.towardzero", Mode::TowardZero),
    ("round.upward", Mode::Upward),
    ("round.downward", Mode::Downward),
    ("round.tonearestaway", Mode::TiesAway),
]);

/// The operations whose result is the exact result, rounded once. The other operations are exact, or only approximate
/// in any mode.
#[rustfmt::skip]
const ROUNDED_ONCE: [&str; 15] = [
    "fadd", "fsub", "fmul", "fdiv", "fma", "fmuladd", "sqrt", "ldexp", "rint", "nearbyint", "lrint", "llrint", "fptrunc",
    "uitofp", "sitofp",
];

pub fn relax<'c>(site: &Site<'_, 'c>) -> Result<()> {
    let name = site.name().strip_prefix(PREFIX).unwrap_or("fptrunc");
    let values = Vec::from_iter(site.as_call().arguments().filter(|value| value.ty().kind() != TypeKind::Other));
    let takes_decoration = CASTS.spirv(name).is_some()
        || matches!(name, "fdiv" | "sqrt")
            && site.context.options.extensions.prefers(Extension::IntelRoundedDivideSqrt);
    let decoration = settings(site)
        .find_map(|setting| ROUNDING_MODES.spirv(setting))
        .filter(|_| takes_decoration && site.context.target.has_kernel_capability());
    let value = match settings(site).find_map(|setting| Some((setting, OTHER_MODES.spirv(setting)?))) {
        Some((setting, mode)) if decoration.is_none() && ROUNDED_ONCE.contains(&name) => {
            if mode == Mode::TiesAway {
                site.context.warn(LegalizeWarning::EmulatedTiesAway.at(site.instruction.value().place()));
            }
            // Vulkan's `Fma` need not be fused, and so gives no residual.
            let value = site
                .context
                .target
                .has_opencl_library()
                .then(|| rounding::rounded(site, name, &values, mode))
                .flatten();
            value.ok_or_else(|| LegalizeError::UnavailableRoundingMode {
                operation: name.to_owned(),
                mode: setting.to_owned(),
            })?
        }
        _ => plain_form(site, name, &values, decoration),
    };
    site.replace(site.instruction, value);
    Ok(())
}

fn settings<'c>(site: &Site<'_, 'c>) -> impl Iterator<Item = &'c str> {
    let arguments = site.as_call().arguments().filter(|value| value.ty().kind() == TypeKind::Other);
    arguments.map(Value::as_metadata).filter_map(Metadata::as_str)
}

fn plain_form<'c>(
    site: &Site<'_, 'c>,
    name: &str,
    values: &[Value<'c>],
    rounding: Option<FPRoundingMode>,
) -> Value<'c> {
    let (cast, ty) = (CASTS.spirv(name), site.instruction.ty());
    if cast.is_some() || rounding.is_some() {
        // The `freeze` keeps LLVM from folding a constant operand with the default rounding.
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
        _ => site.intrinsic_as(name, ty, values),
    })
}
