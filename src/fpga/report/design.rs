//! The report's account of a design: each kernel, and what its author has asked of the hardware.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::AccessKind;
use crate::diagnostic::{SourceLine, Warning};

/// A kernel, with all that it calls.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Kernel {
    /// As its author named it.
    pub name: String,
    /// Its name in LLVM IR and in SPIR-V.
    pub symbol: String,
    /// Where it is defined.
    pub source: Option<SourceLine>,
    /// What has attributes in it, in the order of the source.
    pub items: Vec<Item>,
}

/// Something that has attributes: a memory, a loop, an access and so on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Item {
    /// What it is.
    pub kind: ItemKind,
    /// Its name in the source. An access has the name of what it leads into. Empty if there is none.
    pub name: String,
    /// The user's own line, outside system headers.
    pub source: Option<SourceLine>,
    /// How often calls, unrolling and templates repeat it in its kernel.
    pub copies: usize,
    /// What is asked of it.
    pub attributes: Vec<Attribute>,
    /// The shape of a memory.
    pub layout: Option<Layout>,
    /// The accesses that it reaches, in all its copies.
    pub accesses: Vec<Reach>,
    /// Whether its address goes where it cannot be followed, so that it may reach further accesses.
    pub escapes: bool,
    /// What looks mistaken about it.
    pub warnings: Vec<Remark>,
}

/// What an [`Item`] is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ItemKind {
    /// The kernel itself.
    Kernel,
    /// A function that the kernel calls.
    Function,
    /// An argument of the kernel.
    Argument,
    /// A pipe that the kernel reads or writes.
    Pipe,
    /// A SYCL `device_global`.
    DeviceGlobal,
    /// A variable, or a member of one, with memory attributes.
    Memory,
    /// A loop.
    Loop,
    /// A pointer with a load-store unit, a buffer location, or cache or latency controls.
    Access,
    /// An `fpga_reg`.
    Register,
    /// Anything else with an annotation.
    #[default]
    Value,
}

/// One thing that is asked of an [`Item`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Attribute {
    /// As the source spells it, such as `numbanks(4)`.
    pub asked: String,
    /// Whether it reaches the hardware compiler.
    #[serde(flatten)]
    pub outcome: Outcome,
}

/// What has become of an [`Attribute`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// The SPIR-V module has it in this form, such as `Numbanks 4`.
    Became(String),
    /// The hardware compiler will not see it.
    Dropped {
        /// Why not.
        reason: String,
        /// What would get it there.
        remedy: String,
    },
}

/// The shape of a memory, and the banks that are asked for it. The hardware compiler chooses what is `None`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Layout {
    /// The length of each array, from the outermost. A scalar has none.
    pub dimensions: Vec<u64>,
    /// The size of an element.
    pub element_bytes: u64,
    /// Whether an element is a struct, which the hardware compiler may split.
    pub has_members: bool,
    /// Whether it is to be held in registers.
    pub is_register: bool,
    /// The number of banks.
    pub banks: Option<u32>,
    /// The bytes in one word of a bank.
    pub bank_width: Option<u64>,
    /// The bits of a word's address that select its bank. If there are none, the lowest do.
    pub bank_bits: Vec<u32>,
    /// How many elements in a row go to one bank.
    pub stride: Option<u32>,
}

/// The accesses of one kind at one place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reach {
    /// What they do. Reading a pipe is a load, and writing one is a store.
    pub kind: AccessKind,
    /// The user's own line.
    pub source: Option<SourceLine>,
    /// The user's function, where the line is unknown.
    pub function: Option<String>,
    /// How many there are.
    pub count: usize,
}

/// A warning about an [`Item`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Remark {
    /// Its [code](Warning::code).
    pub code: String,
    /// What is wrong.
    pub message: String,
    /// What would put it right.
    pub help: Option<String>,
}

impl Outcome {
    /// Why the attribute is dropped, if it is.
    pub fn reason(&self) -> Option<&str> {
        if let Self::Dropped { reason, .. } = self { Some(reason) } else { None }
    }
}

impl Remark {
    pub(crate) fn new(warning: &Warning) -> Self {
        let diagnostic = warning.diagnostic();
        Self { code: warning.code().to_owned(), message: diagnostic.message.clone(), help: diagnostic.help.clone() }
    }
}

impl Layout {
    /// The number of elements.
    pub fn elements(&self) -> u64 {
        self.dimensions.iter().fold(1, |count, &length| count.saturating_mul(length))
    }

    /// The size of the variable.
    pub fn bytes(&self) -> u64 {
        self.elements().saturating_mul(self.element_bytes)
    }
}

impl Item {
    /// What an item has in common with its copies.
    pub(super) fn identity(&self) -> (ItemKind, String, Option<SourceLine>, Vec<Attribute>, Option<Layout>) {
        (self.kind, self.name.clone(), self.source.clone(), self.attributes.clone(), self.layout.clone())
    }

    /// Each item once, with the number of its copies and the accesses of all, in the order of the source.
    pub(crate) fn counted(items: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut distinct = IndexMap::<_, Self>::new();
        for item in items.into_iter().filter(|item| !item.attributes.is_empty()) {
            let Some(first) = distinct.get_mut(&item.identity()) else {
                distinct.insert(item.identity(), item);
                continue;
            };
            (first.copies, first.escapes) = (first.copies + item.copies, first.escapes || item.escapes);
            first.accesses.extend(item.accesses);
            first
                .warnings
                .extend(Vec::from_iter(item.warnings.into_iter().filter(|remark| !first.warnings.contains(remark))));
        }
        let mut items = Vec::from_iter(distinct.into_values());
        for item in &mut items {
            let mut counts = BTreeMap::<_, usize>::new();
            for Reach { kind, source, function, count } in item.accesses.drain(..) {
                *counts.entry((source, function, kind)).or_default() += count;
            }
            item.accesses.extend(counts.into_iter().map(|((source, function, kind), count)| Reach {
                kind,
                source,
                function,
                count,
            }));
        }
        items.sort_by(|a, b| (&a.source, a.kind).cmp(&(&b.source, b.kind)));
        items
    }
}
