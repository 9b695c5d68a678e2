//! Attributes of functions and of their parameters.

use super::Table;
use crate::llvm::{AttributeSite, FastMath, Function};
use crate::spirv::{Decoration, FunctionControl, FunctionParameterAttribute as Parameter};

pub const FUNCTION_CONTROLS: Table<&str, FunctionControl> = Table(&[
    ("alwaysinline", FunctionControl::INLINE),
    ("noinline", FunctionControl::DONT_INLINE),
    ("optnone", FunctionControl::OPT_NONE_EXT),
]);

/// Values of the attribute `memory`, which has two bits, for reading and for writing, for each kind of memory.
pub const NO_MEMORY: u64 = 0;
pub const MEMORY_EFFECTS: Table<u64, FunctionControl> =
    Table(&[(NO_MEMORY, FunctionControl::CONST), (0b01_01_01_01_01_01, FunctionControl::PURE)]);

/// A row applies if the attribute is present with no number, or with the number zero, as in `captures(none)`.
pub const PARAMETER_ATTRIBUTES: Table<&str, Parameter> = Table(&[
    ("zeroext", Parameter::Zext),
    ("signext", Parameter::Sext),
    ("byval", Parameter::ByVal),
    ("sret", Parameter::Sret),
    ("noalias", Parameter::NoAlias),
    ("captures", Parameter::NoCapture),
    ("readonly", Parameter::NoWrite),
    ("readnone", Parameter::NoReadWrite),
]);

/// Attributes of a pointer whose number is the decoration's operand.
pub const POINTER_HINTS: Table<&str, Decoration> =
    Table(&[("align", Decoration::Alignment), ("dereferenceable", Decoration::MaxByteOffset)]);

/// Attributes whose type is what the pointer points to.
pub const POINTEE_ATTRIBUTES: [&str; 3] = ["byval", "sret", "byref"];

/// The attribute whose type is the pointee of a memory operand of inline assembly.
pub const ELEMENT_TYPE: &str = "elementtype";

/// Masks of `nofpclass`, each with the fast-math flag that holds if the result and all operands have the mask.
const EXCLUDED_CLASSES: Table<u64, FastMath> = Table(&[(0x003, FastMath::NO_NANS), (0x204, FastMath::NO_INFINITIES)]);

/// The fast-math flags that a function's `nofpclass` attributes amount to.
pub fn nofpclass_flags(function: Function) -> FastMath {
    let excluded = |site| function.attribute_value(site, "nofpclass").unwrap_or(0);
    let floats = (0..).zip(function.parameters()).filter(|(_, parameter)| parameter.ty().float_kind().is_some());
    let everywhere = floats
        .fold(excluded(AttributeSite::Return), |mask, (index, _)| mask & excluded(AttributeSite::Parameter(index)));
    EXCLUDED_CLASSES
        .rows()
        .filter(|row| everywhere & row.0 == row.0)
        .fold(FastMath::NONE, |flags, row| flags.union(row.1))
}
