//! The report's account of each annotation call, in the terms of LLVM IR.

use llvm_spirv_annotations::{Carrier, Setting};
use serde::{Deserialize, Serialize};

use super::json;
use crate::diagnostic::SourceLine;
use crate::fpga::trace::AccessKind;

/// One annotation. Values and blocks are named as `llvm-dis` names them, with their `%` or `@`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// The intrinsic or the global that carries it.
    #[serde(with = "json::carrier")]
    pub carrier: Carrier,
    /// Where it stands in the source program.
    pub source: Option<SourceLine>,
    /// The function that holds it, or that it is about.
    pub function: Option<String>,
    /// The value that is annotated.
    pub value: String,
    /// Its text, with any arguments.
    pub text: String,
    /// What each part of the text became.
    pub blocks: Vec<Block>,
    /// The accesses to memory that it reaches, in its own function and in others.
    pub accesses: Vec<Access>,
    /// The messages of its warnings.
    pub warnings: Vec<String>,
}

/// A block of an annotation, or a run of other text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Block {
    /// As it was written.
    pub text: String,
    /// The decorations that it became. Text that was not applied is a `UserSemantic`.
    #[serde(with = "json::decorations")]
    pub decorations: Vec<Setting>,
    /// The instruction that it became instead, which is `OpFPGAReg` if any.
    pub instruction: Option<String>,
}

/// An instruction that reads or writes through an annotated pointer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Access {
    /// What it does there.
    pub kind: AccessKind,
    /// The function that it is in.
    pub function: String,
    /// The block that it is in.
    pub block: String,
    /// How many instructions precede it in that block.
    pub index: usize,
    /// The value that it yields.
    pub result: Option<String>,
    /// Where debug information says that it comes from.
    pub source: Option<SourceLine>,
    /// Whether the access bypasses the annotation call, but uses the pointer that got the decorations.
    pub shared: bool,
}
