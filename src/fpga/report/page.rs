//! The report as one HTML page, with no script and nothing to load. maud escapes all that comes from the input.

use std::collections::HashMap;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::wording::{OUTSIDE_KERNELS, Wording, about_accesses, subject, subject_in};
use super::{Item, ItemKind, Outcome, Report};
use crate::diagnostic::{SourceLine, printable};

const STYLE: &str = include_str!("page.css");
/// A source line is cut after this many characters.
const LONGEST_QUOTE: usize = 400;

impl Report {
    /// The report as a single page. `sources` has the text of those [source files](Self::source_files) that it may
    /// quote.
    pub fn to_html(&self, sources: &HashMap<String, String>) -> String {
        let sources = sources.iter().map(|(file, text)| (&**file, Vec::from_iter(text.lines()))).collect();
        Page { wording: Wording::new(self), sources }.whole().into_string()
    }
}

struct Page<'r> {
    wording: Wording<'r>,
    /// The lines of each file.
    sources: HashMap<&'r str, Vec<&'r str>>,
}

impl Page<'_> {
    fn whole(&self) -> Markup {
        let report = self.wording.report;
        html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { "FPGA report" }
                    style { (PreEscaped(STYLE)) }
                }
                body {
                    header {
                        h1 { "FPGA report" }
                        @for line in self.wording.summary() { p { (line) } }
                        nav {
                            @for (index, kernel) in report.kernels.iter().enumerate() {
                                a href={ "#kernel-" (index) } { (printable(&kernel.name)) }
                            }
                        }
                    }
                    (self.faults())
                    @for (index, kernel) in report.kernels.iter().enumerate() {
                        section.kernel id={ "kernel-" (index) } {
                            h2 { "Kernel " (printable(&kernel.name)) " " (self.place(kernel.source.as_ref())) }
                            (self.items(&kernel.items))
                        }
                    }
                    @if !report.outside_kernels.is_empty() {
                        section.kernel { h2 { (OUTSIDE_KERNELS) } (self.items(&report.outside_kernels)) }
                    }
                }
            }
        }
    }

    fn faults(&self) -> Markup {
        html! {
            @for ((reason, remedy), lost) in self.wording.losses() {
                section.fault.dropped {
                    h2 { "Dropped: " (printable(reason)) }
                    p { "Remedy: " (printable(remedy)) }
                    ul {
                        @for (kernel, item, asked) in lost {
                            li {
                                (self.place(item.source.as_ref())) " " (printable(&subject_in(kernel, item))) ": "
                                code { (printable(&asked.join(", "))) }
                            }
                        }
                    }
                }
            }
            @for (kernel, item, remark) in self.wording.remarks() {
                section.fault.warning {
                    h2 { "Warning: " (printable(&remark.message)) " " span.place { "-W" (remark.code) } }
                    p {
                        (self.place(item.source.as_ref())) " " (printable(&subject_in(kernel, item)))
                        @if let Some(help) = &remark.help { ". Remedy: " (printable(help)) }
                    }
                    (self.quote(item.source.as_ref()))
                }
            }
        }
    }

    fn items(&self, items: &[Item]) -> Markup {
        let (memories, others): (Vec<_>, Vec<_>) = items.iter().partition(|item| item.kind == ItemKind::Memory);
        html! {
            @if items.is_empty() { p { "No attributes." } }
            @for item in memories {
                article.memory.suspect[!item.warnings.is_empty()] {
                    (self.heading(item))
                    div.columns {
                        @if let Some(layout) = &item.layout {
                            figure { (layout.drawing()) figcaption { (layout.caption()) } }
                        }
                        (attributes(item))
                        (self.accesses(item))
                    }
                }
            }
            @for item in others {
                article.suspect[!item.warnings.is_empty()] {
                    div.columns {
                        div { (self.heading(item)) }
                        (attributes(item))
                        (self.accesses(item))
                    }
                }
            }
        }
    }

    fn heading(&self, item: &Item) -> Markup {
        html! {
            h3 { (printable(&subject(item))) " " (self.place(item.source.as_ref())) }
            (self.quote(item.source.as_ref()))
        }
    }

    fn accesses(&self, item: &Item) -> Markup {
        html! {
            ul.accesses {
                @for of_line in item.accesses.chunk_by(|a, b| a.source == b.source) {
                    @let phrases = Vec::from_iter(of_line.iter().map(|reach| self.wording.reach(item, reach)));
                    li {
                        (printable(&phrases.join(", ")))
                        @if of_line[0].source != item.source { (self.quote(of_line[0].source.as_ref())) }
                    }
                }
                @if let Some(text) = about_accesses(item) { li { (text) } }
            }
        }
    }

    fn place(&self, source: Option<&SourceLine>) -> Markup {
        let shown = printable(&self.wording.line(source));
        html! { @if let Some(line) = source { span.place title=(line.to_string()) { (shown) } } }
    }

    /// The text of a line, if its file is at hand.
    fn quote(&self, source: Option<&SourceLine>) -> Markup {
        let text = source.and_then(|line| self.sources.get(&*line.file)?.get((line.line as usize).checked_sub(1)?));
        let shown = |text: &str| {
            String::from_iter(text.trim_start_matches('\u{feff}').trim().chars().take(LONGEST_QUOTE)).replace('\t', " ")
        };
        html! { @if let Some(text) = text { pre { (printable(&shown(text))) } } }
    }
}

fn attributes(item: &Item) -> Markup {
    html! {
        table.attributes {
            @for attribute in &item.attributes {
                tr {
                    td { code { (printable(&attribute.asked)) } }
                    @match &attribute.outcome {
                        Outcome::Became(form) => td.became { "→ " (printable(form)) },
                        Outcome::Dropped { reason, .. } => td.lost title=(printable(reason)) { "dropped" },
                    }
                }
            }
        }
    }
}
