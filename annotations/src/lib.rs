//! Turns the annotation strings of LLVM IR into SPIR-V decorations and back, and lints them.
//!
//! FPGA front ends pass settings through `llvm.ptr.annotation` and its siblings as text such as
//! `{memory:MLAB}{numbanks:4}`. This crate knows that text and nothing of LLVM. It promises that
//!
//! - parsing never fails and loses nothing: what is not applied stays as a `UserSemantic` decoration;
//! - whatever was meant for an FPGA and is not applied draws a [`Diagnostic`], while other text draws none;
//! - the cost of parsing grows with the length of the text, not with its square, whatever the text holds.
//!
//! ```
//! use llvm_spirv_annotations::{Carrier, Group, Target, parse, print};
//!
//! let target = Target::new(Carrier::Variable).enable(Group::MemoryAttributes);
//! let annotation = parse("{5826:MLAB}{numbank:4}", target);
//!
//! let settings: Vec<_> = annotation.settings().cloned().collect();
//! assert_eq!(settings[0].to_string(), r#"Memory "MLAB""#);
//! assert_eq!(settings[1].to_string(), r#"UserSemantic "{numbank:4}""#);
//! assert_eq!(print(&settings), ["{memory:MLAB}", "{numbank:4}"]);
//!
//! let warning = &annotation.diagnostics()[0];
//! assert_eq!(&annotation.text()[warning.span.clone()], "numbank");
//! assert_eq!(warning.help.as_deref(), Some("did you mean `numbanks`?"));
//! ```
//!
//! [`parse`] sees one string. [`Applied`] reconciles the annotations of one value, and [`LatencyLabels`] those of a
//! whole module.

mod annotation;
mod applied;
mod arguments;
mod block;
mod diagnostic;
mod foreign;
mod keys;
mod labels;
mod parse;
mod print;
mod scan;
mod setting;
mod slots;
mod suggest;
mod target;

pub use spirv;

pub use annotation::{Annotation, Piece};
pub use applied::{Applied, Outcome};
pub use arguments::{Argument, with_arguments};
pub use diagnostic::{Diagnostic, DiagnosticKind};
pub use keys::is_companion;
pub use labels::LatencyLabels;
pub use parse::parse;
pub use print::print;
pub use setting::{Operand, Setting};
pub use target::{Carrier, Group, Target};

/// As the entire text of `llvm.annotation` or `llvm.ptr.annotation`, asks for `OpFPGAReg`.
///
/// That is an instruction and not a decoration, so compare with this first: to [`parse`] it is ordinary text.
pub const FPGA_REG: &str = "__builtin_intel_fpga_reg";
