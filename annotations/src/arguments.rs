//! The fifth operand of an annotation call: constants that are appended to the text before it is parsed.

use std::fmt;

/// One of the extra arguments of `__attribute__((annotate("tag", ...)))`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Argument {
    /// Written in decimal, with its sign.
    Integer(i128),
    /// Written as `0` or `1`.
    Bool(bool),
    /// Written with the fewest digits that identify it, and never like an integer.
    Float(f64),
    /// Written as it is, without quotes.
    Text(String),
}

impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(value) => write!(f, "{value}"),
            Self::Bool(value) => write!(f, "{}", u8::from(*value)),
            Self::Float(value) => write!(f, "{value:?}"),
            Self::Text(text) => f.write_str(text),
        }
    }
}

/// The text of an annotation with its arguments appended.
///
/// ```
/// use llvm_spirv_annotations::{Argument, with_arguments};
///
/// assert_eq!(with_arguments("tag", &[Argument::Integer(3), Argument::Integer(-7)]), "tag: 3, -7");
/// assert_eq!(with_arguments("tag", &[]), "tag");
/// ```
pub fn with_arguments(text: &str, arguments: &[Argument]) -> String {
    if arguments.is_empty() {
        return text.to_owned();
    }
    let arguments: Vec<_> = arguments.iter().map(Argument::to_string).collect();
    format!("{text}: {}", arguments.join(", "))
}
