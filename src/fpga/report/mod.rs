//! The account of what became of each FPGA attribute: as data, as a table, as JSON and as a page.
//!
//! [`Report::kernels`] speaks of the source program, and [`Report::entries`] of the annotation calls in LLVM IR.

mod annotations;
mod design;
mod drawing;
mod entries;
mod json;
mod names;
mod page;
mod table;
mod wording;

use std::collections::{BTreeSet, HashSet};

use serde::{Deserialize, Serialize};

pub use self::annotations::{Access, Block, Entry};
pub use self::design::{Attribute, Item, ItemKind, Kernel, Layout, Outcome, Reach, Remark};
pub(super) use self::entries::Entries;
pub use super::trace::AccessKind;
use crate::diagnostic::SourceLine;

/// What became of each FPGA attribute and annotation of a module. It displays as a table of 120 columns, and serde
/// reads and writes it in the form of [`Self::to_json`].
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
/// let memory = &report.outside_kernels[0];
/// assert_eq!((&*memory.name, &*memory.attributes[0].asked), ("table", "{numbanks:4}"));
/// assert_eq!(memory.attributes[0].outcome, llvm_spirv::report::Outcome::Became("Numbanks 4".into()));
///
/// let entry = &report.entries[0];
/// assert_eq!(entry.value, "%table");
/// assert_eq!(entry.blocks[0].decorations[0].to_string(), "Numbanks 4");
/// assert_eq!(entry.accesses[0].kind, llvm_spirv::report::AccessKind::Store);
/// # Ok::<(), llvm_spirv::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    version: json::Version,
    /// The entries of `llvm.global.annotations`, then the annotation calls in the module's order.
    #[serde(rename = "annotations")]
    pub entries: Vec<Entry>,
    /// The kernels, in the order of the source.
    #[serde(default)]
    pub kernels: Vec<Kernel>,
    /// What has attributes in the functions and the globals that no kernel uses.
    #[serde(default)]
    pub outside_kernels: Vec<Item>,
    /// Whether some module was compiled without `-g`, so that lines and names are missing.
    #[serde(default)]
    pub lacks_debug_info: bool,
    /// Whether some SYCL module has been optimised, which loses attributes without a trace.
    #[serde(default)]
    pub is_optimised: bool,
    /// Whether calls or pointers were too many to follow, so that copies and accesses are missing.
    #[serde(default)]
    pub is_cut_short: bool,
}

impl Report {
    /// One report for a design that was translated in several modules.
    pub fn merge(reports: impl IntoIterator<Item = Self>) -> Self {
        let mut whole = Self::default();
        for report in reports {
            whole.entries.extend(report.entries);
            whole.kernels.extend(report.kernels);
            whole.outside_kernels.extend(report.outside_kernels);
            whole.lacks_debug_info |= report.lacks_debug_info;
            whole.is_optimised |= report.is_optimised;
            whole.is_cut_short |= report.is_cut_short;
        }
        // A global is in each module, whether or not that module's kernels use it.
        let mut seen =
            HashSet::<_>::from_iter(whole.kernels.iter().flat_map(|kernel| &kernel.items).map(Item::identity));
        whole.outside_kernels.retain(|item| seen.insert(item.identity()));
        whole.sort();
        whole
    }

    /// The user's files that [`Self::to_html`] can quote.
    pub fn source_files(&self) -> BTreeSet<&str> {
        self.lines().map(|line| &*line.file).collect()
    }

    pub(super) fn sort(&mut self) {
        self.kernels.sort_by(|a, b| a.source.cmp(&b.source));
    }

    /// Every item, with its kernel.
    fn items(&self) -> impl Iterator<Item = (Option<&Kernel>, &Item)> {
        let in_kernels =
            self.kernels.iter().flat_map(|kernel| kernel.items.iter().map(move |item| (Some(kernel), item)));
        in_kernels.chain(self.outside_kernels.iter().map(|item| (None, item)))
    }

    fn lines(&self) -> impl Iterator<Item = &SourceLine> {
        let of_items =
            self.items().flat_map(|(_, item)| item.accesses.iter().map(|reach| &reach.source).chain([&item.source]));
        of_items.chain(self.kernels.iter().map(|kernel| &kernel.source)).flatten()
    }
}
