//! The report as a table of text.

use std::fmt;

use llvm_spirv_annotations::Setting;

use super::{Access, Entry, Report};
use crate::diagnostic::{SourceLine, printable};

impl Entry {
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
