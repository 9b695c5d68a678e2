//! Attributes of functions and of their parameters.

use super::Table;
use crate::spirv::{Decoration, FunctionControl, FunctionParameterAttribute as Parameter};

pub const FUNCTION_CONTROLS: Table<&str, FunctionControl> =
    Table(&[("alwaysinline", FunctionControl::INLINE), ("noinline", FunctionControl::DONT_INLINE)]);

/// Each holds where the attribute is present with no number, or with zero, as `captures(none)` is.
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
