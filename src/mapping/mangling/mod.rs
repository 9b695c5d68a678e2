//! The part of Itanium name mangling that built-ins use.
//!
//! LLVM's types have no signedness and its pointers no pointee, so `max(int, int)` and `max(uint, uint)` differ in
//! their mangled names alone.

mod read;
mod write;

pub use self::read::{Mangled, Signature};
pub use self::write::{Parameter, Qualifiers, mangle};

use super::Table;
use crate::llvm::{FloatKind, Type, TypeKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Bool,
    Signed(u32),
    Unsigned(u32),
    Float(FloatKind),
}

use Scalar::*;

const CODES: Table<&str, Scalar> = Table(&[
    ("b", Bool),
    ("c", Signed(8)),
    ("h", Unsigned(8)),
    ("s", Signed(16)),
    ("t", Unsigned(16)),
    ("i", Signed(32)),
    ("j", Unsigned(32)),
    ("l", Signed(64)),
    ("m", Unsigned(64)),
    ("Dh", Float(FloatKind::Half)),
    ("f", Float(FloatKind::Float)),
    ("d", Float(FloatKind::Double)),
    ("a", Signed(8)),
    ("x", Signed(64)),
    ("y", Unsigned(64)),
    ("DF16_", Float(FloatKind::Half)),
    ("DF16b", Float(FloatKind::BFloat)),
]);

/// The names of OpenCL C, which appear inside those of conversions and in `_R` suffixes.
const NAMES: Table<&str, Scalar> = Table(&[
    ("bool", Bool),
    ("char", Signed(8)),
    ("uchar", Unsigned(8)),
    ("short", Signed(16)),
    ("ushort", Unsigned(16)),
    ("int", Signed(32)),
    ("uint", Unsigned(32)),
    ("long", Signed(64)),
    ("ulong", Unsigned(64)),
    ("half", Float(FloatKind::Half)),
    ("float", Float(FloatKind::Float)),
    ("double", Float(FloatKind::Double)),
]);

impl Scalar {
    /// The type that holds this in memory. `any` is any type of the LLVM context.
    pub fn to_llvm(self, any: Type) -> Type {
        match self {
            Bool => any.int(8),
            Signed(width) | Unsigned(width) => any.int(width),
            Float(kind) => any.float(kind),
        }
    }

    /// The scalar of an LLVM type or of its lanes, if that is an integer, a boolean or a float.
    pub fn of(ty: Type, signed: bool) -> Option<Self> {
        match ty.scalar().kind() {
            TypeKind::Int(1) => Some(Bool),
            TypeKind::Int(width) => Some(if signed { Signed(width) } else { Unsigned(width) }),
            TypeKind::Float(kind) => Some(Float(kind)),
            _ => None,
        }
    }

    /// Whether OpenCL C has a type for this.
    pub fn is_in_opencl(self) -> bool {
        NAMES.llvm(self).is_some()
    }

    /// The name in OpenCL C, such as `uint`, or with lanes `float4`.
    pub fn type_name(self, lanes: Option<u32>) -> String {
        let name = match (NAMES.llvm(self), self) {
            (Some(name), _) => name.to_owned(),
            (None, Signed(width)) => format!("int{width}_t"),
            (None, Unsigned(width)) => format!("uint{width}_t"),
            (None, _) => CODES.llvm(self).unwrap_or_default().to_owned(),
        };
        lanes.map_or(name.clone(), |lanes| format!("{name}{lanes}"))
    }

    /// The element of a type such as `uint` or `float4`.
    pub fn of_type_name(name: &str) -> Option<Self> {
        NAMES.spirv(name.trim_end_matches(|c: char| c.is_ascii_digit()))
    }
}
