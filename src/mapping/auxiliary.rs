//! The instructions of `NonSemantic.AuxData`. Each takes a symbol, a name and any number of values.

use crate::spirv::Word;

pub const SET: &str = "NonSemantic.AuxData";

pub const FUNCTION_METADATA: Word = 0;
pub const FUNCTION_ATTRIBUTE: Word = 1;
pub const VARIABLE_METADATA: Word = 2;
pub const VARIABLE_ATTRIBUTE: Word = 3;
