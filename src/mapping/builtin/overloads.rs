//! Which types the arithmetic instructions of OpenCL.std take.

use crate::llvm::Type;
use crate::spirv::OpenclStd100Op as Cl;

/// Describes the types that `op` takes, if these types do not fit it. A scalar may stand for a vector, as in OpenCL C.
pub fn unmet_types<'c>(op: Cl, result: Type<'c>, operands: &[Type<'c>]) -> Option<&'static str> {
    let (is_float, is_integer) = (|ty: Type| ty.float_kind().is_some(), |ty: Type| ty.int_width().is_some());
    let is_like_result = |ty: Type<'c>| ty == result || ty == result.scalar();
    let values = || operands.iter().copied().filter(|ty| !ty.is_pointer());
    let (fits, wanted) = match (op, operands) {
        (Cl::ilogb, _) => (is_integer(result) && values().all(is_float), "a float, and gives an integer"),
        (Cl::nan, _) => (is_float(result), "an integer, and gives a float"),
        (Cl::ldexp | Cl::pown | Cl::rootn, &[base, exponent]) => {
            (is_float(result) && base == result && is_integer(exponent), "a float of the result's type and an integer")
        }
        (Cl::length | Cl::distance | Cl::fast_length | Cl::fast_distance, _) => {
            (is_float(result) && values().all(|ty| ty.scalar() == result), "floats of the result's width")
        }
        (Cl::u_upsample | Cl::s_upsample, _) => (is_integer(result) && values().all(is_integer), "integers"),
        _ if (Cl::acos..=Cl::fast_normalize).contains(&op) => {
            (is_float(result) && values().all(is_like_result), "floats of the result's type")
        }
        _ if (Cl::s_abs..=Cl::u_mul24).contains(&op) || (Cl::u_abs..=Cl::u_mad_hi).contains(&op) => {
            (is_integer(result) && values().all(is_like_result), "integers of the result's type")
        }
        _ => return None,
    };
    (!fits).then_some(wanted)
}
