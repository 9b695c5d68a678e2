//! Writes the FPGA report: its flags, its form, and the source text that its page quotes.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use llvm_spirv::job::ReportFormat as Format;
use llvm_spirv::report::Report;

use crate::files::Place;

/// The endings of the files that a page may quote. The input names those files, and must not be able to put any other
/// file into a page that its user then shares.
const SOURCE_ENDINGS: &[&str] =
    &["c", "cc", "cl", "clcpp", "cp", "cpp", "cxx", "h", "hh", "hlsl", "hpp", "hxx", "inc", "inl", "ipp", "tcc", "tpp"];

#[derive(Args)]
#[command(next_help_heading = "The FPGA report")]
pub struct ReportFlags {
    /// Report what each FPGA attribute and annotation became, to FILE or else to standard output
    #[arg(long, value_name = "FILE", num_args = 0..=1, require_equals = true, default_missing_value = "-")]
    pub annotation_report: Option<PathBuf>,

    /// Form of that report [default: json or html if FILE ends so, else table]
    #[arg(long, value_name = "FORM", requires = "annotation_report")]
    annotation_report_format: Option<Format>,

    /// Add this module to the report in FILE, which then covers a whole build
    #[arg(long, requires = "annotation_report")]
    pub annotation_report_merge: bool,
}

impl ReportFlags {
    /// The report in the form that the flags ask for, to be written to `place`.
    pub fn render(&self, report: &Report, place: &Place) -> Vec<u8> {
        let ending = self.annotation_report.as_ref().and_then(|path| path.extension()?.to_str());
        let format = self.annotation_report_format.or(ending.and_then(|ending| Format::from_str(ending, true).ok()));
        let text = match format.unwrap_or(Format::Table) {
            Format::Table => terminal_width(place).map_or_else(|| report.to_string(), |width| report.to_table(width)),
            Format::Json => report.to_json(),
            Format::Html => {
                let sources =
                    report.source_files().into_iter().filter_map(|file| Some((file.to_owned(), source_text(file)?)));
                report.to_html(&HashMap::from_iter(sources))
            }
        };
        text.into_bytes()
    }
}

/// The width of the terminal that `place` is, or the one that `COLUMNS` states for a stream.
fn terminal_width(place: &Place) -> Option<usize> {
    let size = match place {
        Place::StandardOutput => platform::terminal_width(std::io::stdout()),
        Place::StandardError => platform::terminal_width(std::io::stderr()),
        _ => return None,
    };
    let stated = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    stated.or(size).filter(|&width| width > 0)
}

fn source_text(file: &str) -> Option<String> {
    let path = Path::new(file).canonicalize().ok()?;
    let is_source = SOURCE_ENDINGS.contains(&&*path.extension()?.to_str()?.to_lowercase()) && path.is_file();
    Some(String::from_utf8_lossy(&is_source.then(|| fs::read(path))?.ok()?).into_owned())
}
