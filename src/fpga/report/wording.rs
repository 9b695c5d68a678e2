//! The words that the table and the page share.

use std::collections::HashMap;
use std::path::Path;

use indexmap::{IndexMap, IndexSet};

use super::{AccessKind, Item, ItemKind, Kernel, Outcome, Reach, Remark, Report};
use crate::diagnostic::SourceLine;

const OPTIMISED: &str = "The design has been optimised, which loses the attributes of inlined functions, \
    promoted variables and unrolled loops. -fno-sycl-early-optimizations would keep them.";
pub const OUTSIDE_KERNELS: &str = "Outside kernels";

/// An item, its kernel, and the attributes that it has lost for one reason.
pub type Loss<'r> = (Option<&'r Kernel>, &'r Item, Vec<&'r str>);

pub struct Wording<'r> {
    pub report: &'r Report,
    /// Each file's name without its directory, unless two files share that.
    files: HashMap<&'r str, &'r str>,
}

impl<'r> Wording<'r> {
    pub fn new(report: &'r Report) -> Self {
        let mut by_name = HashMap::<_, Vec<_>>::new();
        for file in report.source_files() {
            by_name
                .entry(Path::new(file).file_name().and_then(|name| name.to_str()).unwrap_or(file))
                .or_default()
                .push(file);
        }
        let unique = by_name.into_iter().filter(|(_, files)| files.len() == 1);
        Self { report, files: unique.map(|(name, files)| (files[0], name)).collect() }
    }

    /// How many attributes there are and how many are dropped, and what the report cannot know.
    pub fn summary(&self) -> Vec<String> {
        // A pipe or a global counts once, however many kernels use it.
        let items = IndexSet::<_>::from_iter(self.report.items().map(|(kernel, item)| {
            (
                kernel.filter(|_| item.source.is_none()).map(|kernel| &kernel.symbol),
                item.kind,
                &item.name,
                &item.source,
                &item.attributes,
            )
        }));
        let attributes = items.iter().flat_map(|item| item.4);
        let dropped = attributes.clone().filter(|attribute| attribute.outcome.reason().is_some()).count();
        let counts = [
            (attributes.count(), "attribute"),
            (self.report.kernels.len(), "kernel"),
            (self.remarks().len(), "warning"),
        ];
        let [attributes, kernels, warnings] = counts.map(|(count, noun)| counted(count as u64, noun));
        let mut lines = vec![format!("{attributes} in {kernels}: {dropped} dropped, {warnings}.")];
        if self.report.lacks_debug_info {
            lines.push(
                "The module has no debug information. Compiling with -g would give more lines and names.".to_owned(),
            );
        }
        if self.report.is_optimised {
            lines.push(OPTIMISED.to_owned());
        }
        if self.report.is_cut_short {
            lines.push("Calls or pointers are too many to follow, so some copies and accesses are missing.".to_owned());
        }
        lines
    }

    /// What is dropped, by its reason and its remedy.
    pub fn losses(&self) -> IndexMap<(&'r str, &'r str), Vec<Loss<'r>>> {
        let mut losses = IndexMap::<_, Vec<Loss>>::new();
        for (kernel, item) in self.report.items() {
            for attribute in &item.attributes {
                let Outcome::Dropped { reason, remedy } = &attribute.outcome else { continue };
                let lost = losses.entry((&**reason, &**remedy)).or_default();
                match lost.last_mut().filter(|last| std::ptr::eq(last.1, item)) {
                    Some((_, _, asked)) => asked.push(&attribute.asked),
                    None => lost.push((kernel, item, vec![&attribute.asked])),
                }
            }
        }
        losses
    }

    /// Each warning once, with the first item that has it.
    pub fn remarks(&self) -> Vec<(Option<&'r Kernel>, &'r Item, &'r Remark)> {
        let mut seen = IndexSet::new();
        let all = self
            .report
            .items()
            .flat_map(|(kernel, item)| item.warnings.iter().map(move |remark| (kernel, item, remark)));
        all.filter(|&(_, item, remark)| seen.insert((&item.source, &item.name, remark))).collect()
    }

    pub fn line(&self, source: Option<&SourceLine>) -> String {
        let shown =
            |line: &SourceLine| format!("{}:{}", self.files.get(&*line.file).copied().unwrap_or(&line.file), line.line);
        source.map_or("-".to_owned(), shown)
    }

    /// Such as `2 loads at line 12`. The file is named only where it is not the item's own.
    pub fn reach(&self, item: &Item, reach: &Reach) -> String {
        let noun = match (item.kind, reach.kind) {
            (ItemKind::Pipe, AccessKind::Load) => "read".to_owned(),
            (ItemKind::Pipe, _) => "write".to_owned(),
            (_, kind) => kind.to_string(),
        };
        let place = match (&reach.source, &reach.function) {
            (Some(line), _) if item.source.as_ref().is_some_and(|own| own.file == line.file) => {
                format!(" at line {}", line.line)
            }
            (Some(line), _) => format!(" at {}", self.line(Some(line))),
            (None, function) => function.as_ref().map(|function| format!(" in {function}")).unwrap_or_default(),
        };
        if reach.count == 1 { noun + &place } else { counted(reach.count as u64, &noun) + &place }
    }
}

/// What is to be said of an item's accesses beyond their list.
pub fn about_accesses(item: &Item) -> Option<&'static str> {
    use ItemKind::*;
    let is_memory = matches!(item.kind, Pipe | DeviceGlobal | Memory | Access);
    match item.escapes {
        true if is_memory || item.kind == Argument => Some("code that cannot be followed"),
        _ => (is_memory && item.accesses.is_empty()).then_some("no access"),
    }
}

/// Such as `memory taps`, or `loop (4 copies)`.
pub fn subject(item: &Item) -> String {
    let noun = match item.kind {
        ItemKind::Kernel => return "kernel".to_owned(),
        ItemKind::Function => "function",
        ItemKind::Argument => "argument",
        ItemKind::Pipe => "pipe",
        ItemKind::DeviceGlobal => "device global",
        ItemKind::Memory => "memory",
        ItemKind::Loop => "loop",
        ItemKind::Access if item.name.is_empty() => "access",
        ItemKind::Access => "access to",
        ItemKind::Register => "register",
        ItemKind::Value => "value",
    };
    let copies = if item.copies > 1 { format!(" ({} copies)", item.copies) } else { String::new() };
    format!("{noun} {}", item.name).trim_end().to_owned() + &copies
}

/// The same, with its kernel.
pub fn subject_in(kernel: Option<&Kernel>, item: &Item) -> String {
    match kernel {
        Some(kernel) if item.kind == ItemKind::Kernel => format!("kernel {}", kernel.name),
        Some(kernel) => format!("{} in {}", subject(item), kernel.name),
        None => subject(item),
    }
}

pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
