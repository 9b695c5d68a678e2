//! The account of what became of each annotation, as data, as a table and as JSON.

pub(super) mod entries;
mod reach;

use std::fmt;

use llvm_spirv_annotations::{Carrier, Operand, Setting};
use serde_json::{Value as Json, json};

use crate::diagnostic::{SourceLine, printable};

/// The version of the JSON schema in `docs/fpga.md`. It rises only when a field goes or changes its meaning.
const SCHEMA_VERSION: u32 = 1;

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
    /// It does not go through the annotation call, but uses the pointer on which the decorations landed.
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

impl Report {
    /// The report in the versioned JSON schema that `docs/fpga.md` describes.
    pub fn to_json(&self) -> String {
        let annotations = Json::from_iter(self.entries.iter().map(Entry::to_json));
        format!("{:#}\n", json!({ "version": SCHEMA_VERSION, "annotations": annotations }))
    }
}

fn source_json(source: &Option<SourceLine>) -> Json {
    source.as_ref().map(|source| json!({ "file": source.file, "line": source.line })).into()
}

fn decoration_json(setting: &Setting) -> Json {
    let operands = setting.operands().iter().map(|operand| match operand {
        Operand::Number(number) if setting.is_signed() => json!(*number as i32),
        Operand::Number(number) => json!(number),
        Operand::Text(text) => json!(text),
    });
    json!({ "name": setting.name(), "number": setting.decoration() as u32, "operands": Json::from_iter(operands) })
}

impl Entry {
    fn to_json(&self) -> Json {
        let blocks = self.blocks.iter().map(|block| {
            let decorations = Json::from_iter(block.decorations.iter().map(decoration_json));
            json!({ "text": block.text, "decorations": decorations, "instruction": block.instruction })
        });
        let accesses = self.accesses.iter().map(|access| {
            json!({
                "kind": access.kind.to_string(),
                "function": access.function,
                "block": access.block,
                "index": access.index,
                "result": access.result,
                "source": source_json(&access.source),
                "shared": access.shared,
            })
        });
        json!({
            "carrier": self.carrier.intrinsic(),
            "source": source_json(&self.source),
            "function": self.function,
            "value": self.value,
            "text": self.text,
            "blocks": Json::from_iter(blocks),
            "accesses": Json::from_iter(accesses),
            "warnings": self.warnings,
        })
    }

    /// The table's rows for this entry: its blocks beside its accesses.
    fn rows(&self) -> impl Iterator<Item = [String; 6]> {
        let or_dash = |text: Option<String>| text.unwrap_or("-".to_owned());
        (0..self.blocks.len().max(self.accesses.len()).max(1)).map(move |row| {
            let first = |text: Option<String>| if row == 0 { or_dash(text) } else { String::new() };
            let block = self.blocks.get(row);
            let became = block.map(|block| {
                let parts = block.decorations.iter().map(Setting::to_string).chain(block.instruction.clone());
                or_dash(parts.reduce(|a, b| format!("{a}, {b}")))
            });
            [
                first(self.source.as_ref().map(SourceLine::to_string)),
                first(self.function.clone()),
                first(Some(self.value.clone())),
                block.map(|block| block.text.clone()).unwrap_or_default(),
                became.unwrap_or_default(),
                self.accesses.get(row).map_or_else(|| first(None), |access| access.describe(self.function.as_deref())),
            ]
        })
    }
}

impl Access {
    fn describe(&self, entry_function: Option<&str>) -> String {
        let result = self.result.as_ref().map(|name| format!(" {name}")).unwrap_or_default();
        let place = match &self.source {
            Some(source) => source.to_string(),
            None if entry_function == Some(&self.function) => format!("{}+{}", self.block, self.index),
            None => format!("{} {}+{}", self.function, self.block, self.index),
        };
        format!("{}{result} at {place}{}", self.kind, if self.shared { " (shared)" } else { "" })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        /// A longer cell pushes the rest of its own row aside, and does not widen the others.
        const WIDEST: usize = 48;
        let heading = ["SOURCE", "FUNCTION", "VALUE", "BLOCK", "BECAME", "REACHES"].map(str::to_owned);
        let rows = self.entries.iter().flat_map(Entry::rows).map(|row| row.map(|cell| printable(&cell)));
        let rows: Vec<_> = [heading].into_iter().chain(rows).collect();
        let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0).min(WIDEST);
        let widths: [usize; 6] = std::array::from_fn(width);
        rows.iter().try_for_each(|row| {
            let cells: Vec<_> = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}")).collect();
            writeln!(f, "{}", cells.join("  ").trim_end())
        })
    }
}
