//! The accuracy that OpenCL guarantees for each floating-point operation.
//!
//! The bounds are those of the full profile, from "Relative Error as ULPs" in the OpenCL SPIR-V Environment
//! Specification.

use super::Table;
use crate::llvm::FloatKind;

const CORRECTLY_ROUNDED: f32 = 0.5;

/// Operations, by the names of `llvm.fpbuiltin.*`, with their largest error in ulps for `half`, `float` and `double`.
const BOUNDS: Table<&[&str], [f32; 3]> = Table(&[
    (&["frem", "fmod"], [0.0; 3]),
    (&["fadd", "fsub", "fmul", "fma", "ldexp"], [CORRECTLY_ROUNDED; 3]),
    (&["fdiv"], [1.0, 2.5, CORRECTLY_ROUNDED]),
    (&["sqrt"], [1.5, 3.0, CORRECTLY_ROUNDED]),
    (&["rsqrt"], [1.0, 2.0, 2.0]),
    (&["cbrt", "log1p"], [2.0; 3]),
    (&["exp", "exp2", "exp10", "expm1", "log", "log2", "log10"], [2.0, 3.0, 3.0]),
    (&["sin", "cos", "sincos", "sinpi", "cospi", "sinh", "cosh", "hypot"], [2.0, 4.0, 4.0]),
    (&["asin", "acos", "asinh", "acosh"], [2.0, 4.0, 4.0]),
    (&["tan", "tanh", "atan", "atanh", "asinpi", "acospi", "atanpi"], [2.0, 5.0, 5.0]),
    (&["tanpi", "atan2", "atan2pi"], [2.0, 6.0, 6.0]),
    (&["pow", "pown", "powr", "rootn", "erf", "erfc", "tgamma"], [4.0, 16.0, 16.0]),
]);

/// The largest error, in ulps, that a kernel's `operation` may have when no decoration asks for less.
pub fn guaranteed_error(operation: &str, kind: FloatKind) -> Option<f32> {
    let column = [FloatKind::Half, FloatKind::Float, FloatKind::Double].iter().position(|&known| known == kind)?;
    BOUNDS.rows().find(|row| row.0.contains(&operation)).map(|row| row.1[column])
}
