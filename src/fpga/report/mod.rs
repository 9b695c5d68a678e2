//! The account of what became of each annotation, as data, as a table and as JSON.

mod entries;
mod json;
mod names;
mod reach;
mod table;

use std::fmt;

use llvm_spirv_annotations::{Carrier, Setting};

pub(super) use self::entries::entries;
use crate::diagnostic::SourceLine;

/// What became of each annotation of a module. It displays as a table.
///
/// ```
/// let ir = r#"
///     target triple = "spir64"
///     @text = private constant [13 x i8] c"{numbanks:4}\00"
///
///     define void @f() {
///       %table = alloca [16 x i32]
///       call void @llvm.var.annotation(ptr %table, ptr @text, ptr null, i32 0, ptr null)
///       store i32 1, ptr %table
///       ret void
///     }
/// "#;
/// let mut options = llvm_spirv::Options::default();
/// options.extensions.enable("SPV_INTEL_fpga_memory_attributes")?;
/// options.annotation_report = true;
///
/// let report = llvm_spirv::bytes_to_spirv(ir.as_bytes(), &options)?.annotation_report.unwrap();
/// let entry = &report.entries[0];
/// assert_eq!(entry.value, "%table");
/// assert_eq!(entry.blocks[0].decorations[0].to_string(), "Numbanks 4");
/// assert_eq!(entry.accesses[0].kind, llvm_spirv::report::AccessKind::Store);
/// # Ok::<(), llvm_spirv::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The entries of `llvm.global.annotations`, then the annotation calls in the module's order.
    pub entries: Vec<Entry>,
}

/// One annotation. Values and blocks are named as `llvm-dis` names them, with their `%` or `@`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The intrinsic or the global that carries it.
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
    /// The accesses to memory that it reaches.
    pub accesses: Vec<Access>,
    /// The messages of its warnings.
    pub warnings: Vec<String>,
}

/// A block of an annotation, or a run of other text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Block {
    /// As it was written.
    pub text: String,
    /// The decorations that it became. Text that was not applied is a `UserSemantic`.
    pub decorations: Vec<Setting>,
    /// The instruction that it became instead, which is `OpFPGAReg` if any.
    pub instruction: Option<String>,
}

/// An instruction that reads or writes through an annotated pointer.
#[derive(Clone, Debug, PartialEq, Eq)]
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

/// What an [`Access`] does. A copy or a fill is a load of its source and a store to its destination.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum AccessKind {
    /// It reads.
    Load,
    /// It writes.
    Store,
    /// It reads and writes, atomically.
    Update,
}

impl fmt::Display for AccessKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Load => "load",
            Self::Store => "store",
            Self::Update => "update",
        })
    }
}
