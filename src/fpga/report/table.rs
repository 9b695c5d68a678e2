//! The report as a table of text.

use std::fmt;

use textwrap::core::display_width;
use textwrap::{Options, WordSeparator, WordSplitter};

use super::wording::{OUTSIDE_KERNELS, Wording, about_accesses, subject, subject_in};
use super::{Item, Outcome, Report};
use crate::diagnostic::{SourceLine, printable};

const DEFAULT_WIDTH: usize = 120;
const NARROWEST: usize = 40;
const GAP: &str = "  ";
const HEADING: [&str; 5] = ["LINE", "ON", "ASKED", "BECAME", "REACHES"];
/// A cell is cut after this many characters, and a list of accesses after this many lines. The JSON has all of both.
const LONGEST_CELL: usize = 300;
const MOST_ACCESSES: usize = 12;

type Row = [String; HEADING.len()];

impl Report {
    /// The report as text of at most `width` columns, or of 40 if that is more.
    pub fn to_table(&self, width: usize) -> String {
        let mut table = Table { wording: Wording::new(self), width: width.max(NARROWEST), text: String::new() };
        table.wording.summary().iter().for_each(|line| table.paragraph(0, line));
        table.losses();
        table.remarks();
        table.kernels();
        table.text
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.to_table(DEFAULT_WIDTH))
    }
}

struct Table<'r> {
    wording: Wording<'r>,
    width: usize,
    text: String,
}

impl Table<'_> {
    fn losses(&mut self) {
        for ((reason, remedy), lost) in self.wording.losses() {
            self.text.push('\n');
            self.paragraph(0, &format!("Dropped: {reason}"));
            self.paragraph(1, &format!("remedy: {remedy}"));
            for (kernel, item, asked) in lost {
                let line = self.wording.line(item.source.as_ref());
                self.paragraph(1, &format!("{line}{GAP}{}: {}", subject_in(kernel, item), asked.join(", ")));
            }
        }
    }

    fn remarks(&mut self) {
        for (kernel, item, remark) in self.wording.remarks() {
            self.text.push('\n');
            self.paragraph(0, &format!("Warning: {} [-W{}]", remark.message, remark.code));
            remark.help.iter().for_each(|help| self.paragraph(1, &format!("remedy: {help}")));
            self.paragraph(1, &format!("{}{GAP}{}", self.wording.line(item.source.as_ref()), subject_in(kernel, item)));
        }
    }

    fn kernels(&mut self) {
        let report = self.wording.report;
        let kernels = report.kernels.iter().map(|kernel| {
            let line =
                kernel.source.as_ref().map(|line| format!(" ({})", self.wording.line(Some(line)))).unwrap_or_default();
            (format!("Kernel {}{line}", kernel.name), kernel.source.as_ref(), &kernel.items)
        });
        let outside =
            Some((OUTSIDE_KERNELS.to_owned(), None, &report.outside_kernels)).filter(|(.., items)| !items.is_empty());
        let with_rows = |(title, home, items): (String, _, &Vec<Item>)| {
            (title, Vec::from_iter(items.iter().map(|item| self.rows(item, home))))
        };
        let sections = Vec::from_iter(kernels.chain(outside).map(with_rows));
        let heading = [HEADING.map(str::to_owned)];
        let widths = self.widths(sections.iter().flat_map(|(_, items)| items).flatten().chain(&heading));
        for (title, items) in sections {
            self.text.push('\n');
            self.paragraph(0, &title);
            if items.is_empty() {
                self.paragraph(1, "no attributes");
            } else {
                self.item(&heading, widths);
            }
            items.iter().for_each(|rows| self.item(rows, widths));
        }
    }

    /// An item's attributes, one in each row, beside its accesses. A line in the file of `home` is a bare number.
    fn rows(&self, item: &Item, home: Option<&SourceLine>) -> Vec<Row> {
        let line = match (&item.source, home) {
            (Some(own), Some(home)) if own.file == home.file => own.line.to_string(),
            (own, _) => self.wording.line(own.as_ref()),
        };
        let mut reaches =
            Vec::from_iter(item.accesses.iter().take(MOST_ACCESSES).map(|reach| self.wording.reach(item, reach)));
        let more: usize = item.accesses.iter().skip(MOST_ACCESSES).map(|reach| reach.count).sum();
        reaches.extend((more > 0).then(|| format!("and {more} more")));
        reaches.extend(about_accesses(item).map(str::to_owned));
        let row = |index: usize| {
            let (first, attribute) =
                (|text: String| if index == 0 { text } else { String::new() }, item.attributes.get(index));
            let became = attribute.map(|attribute| match &attribute.outcome {
                Outcome::Became(form) => form.clone(),
                Outcome::Dropped { .. } => "DROPPED".to_owned(),
            });
            let asked = attribute.map(|attribute| attribute.asked.clone());
            let [asked, became, reach] = [asked, became, reaches.get(index).cloned()].map(Option::unwrap_or_default);
            [first(line.clone()), first(subject(item)), asked, became, reach].map(|cell| shown(&cell))
        };
        (0..item.attributes.len().max(reaches.len())).map(row).collect()
    }

    /// Each column is as wide as its widest cell, if the table then fits. Otherwise those give way first that can do so
    /// without breaking a word.
    fn widths<'a>(&self, rows: impl Iterator<Item = &'a Row>) -> [usize; HEADING.len()] {
        let [mut widths, mut words] = [[0; HEADING.len()]; 2];
        for (column, cell) in rows.flat_map(|row| row.iter().enumerate()) {
            widths[column] = display_width(cell).max(widths[column]);
            words[column] = cell.split(' ').map(display_width).fold(words[column], usize::max);
        }
        while widths.iter().sum::<usize>() + GAP.len() * widths.len() > self.width {
            // A line that runs on is indented by one.
            let widest = widths.iter_mut().zip(words).max_by_key(|(width, word)| (**width > word + 1, **width));
            *widest.expect("there are columns").0 -= 1;
        }
        widths
    }

    /// Writes the rows of one item. What is asked stays level with what it became, and the other columns run on freely.
    fn item(&mut self, rows: &[Row], widths: [usize; HEADING.len()]) {
        let mut columns: [Vec<String>; HEADING.len()] = Default::default();
        for row in rows {
            let level = columns[2].len().max(columns[3].len());
            columns[2..4].iter_mut().for_each(|lines| lines.resize(level, String::new()));
            for ((lines, cell), width) in
                columns.iter_mut().zip(row).zip(widths).filter(|((_, cell), _)| !cell.is_empty())
            {
                lines.extend(wrapped(cell, Options::new(width).subsequent_indent(" ")));
            }
        }
        for index in 0..columns.iter().map(Vec::len).max().unwrap_or(0) {
            let line = String::from_iter(columns.iter().zip(widths).map(|(lines, width)| {
                let cell = lines.get(index).map_or("", String::as_str);
                format!("{GAP}{cell}{}", " ".repeat(width.saturating_sub(display_width(cell))))
            }));
            self.text += line.trim_end();
            self.text.push('\n');
        }
    }

    fn paragraph(&mut self, depth: usize, text: &str) {
        let (first, others) = (GAP.repeat(depth), GAP.repeat(depth + 2));
        for line in
            wrapped(&printable(text), Options::new(self.width).initial_indent(&first).subsequent_indent(&others))
        {
            self.text += &line;
            self.text.push('\n');
        }
    }
}

fn shown(text: &str) -> String {
    let kept = String::from_iter(text.chars().take(LONGEST_CELL));
    printable(&kept) + if kept.len() < text.len() { "..." } else { "" }
}

/// Breaks at spaces only, so that a flag with hyphens can be copied.
fn wrapped(text: &str, options: Options) -> Vec<String> {
    let options = options.word_separator(WordSeparator::AsciiSpace).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}
