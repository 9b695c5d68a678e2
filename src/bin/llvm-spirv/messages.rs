//! Writes errors and warnings to standard error, as text or as JSON.

use std::fmt::Display;
use std::io::Write;
use std::sync::OnceLock;

use clap::ValueEnum;
use llvm_spirv::{Diagnostic, Error, Warning};
use log::Level;
use serde::Serialize;

use crate::files::{Place, without_controls};

/// The log target of a record that is a finished line.
const FINISHED: &str = "llvm_spirv::message";

static FORMAT: OnceLock<Format> = OnceLock::new();

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Text,
    Json,
}

impl Format {
    /// Sends messages to standard error, each after `prefix`. `LLVM_SPIRV_LOG` chooses their levels.
    pub fn start_logging(self, default_level: &str, prefix: &'static str) {
        FORMAT.get_or_init(|| self);
        env_logger::Builder::from_env(env_logger::Env::new().filter_or("LLVM_SPIRV_LOG", default_level))
            .format(move |out, record| match record.target() {
                FINISHED => writeln!(out, "{prefix}{}", record.args()),
                _ => writeln!(out, "{prefix}{}", Message::plain(record.level(), record.args()).line()),
            })
            .init();
    }
}

/// Why the program could not do what it was asked.
pub enum Failure {
    /// The program's own words, mostly about a file.
    Program(String),
    /// An error of the library, with the input that it is about.
    Library(Option<Place>, Error),
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Program(message)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Library(None, error)
    }
}

impl Failure {
    /// Writes the error, after the warnings that came before it.
    pub fn show(&self) {
        match self {
            Self::Program(message) => Message::plain(Level::Error, message).show(),
            Self::Library(input, error) => {
                show_warnings(input.as_ref(), error.warnings());
                Message::new(Level::Error, input.as_ref(), error.code(), error.diagnostic(), error).show();
            }
        }
    }
}

pub fn show_warnings(input: Option<&Place>, warnings: &[Warning]) {
    for warning in warnings {
        let level = if warning.is_error() { Level::Error } else { Level::Warn };
        Message { count: warning.count(), ..Message::new(level, input, warning.code(), warning.diagnostic(), warning) }
            .show();
    }
}

/// The finished line for an error, for a signal handler to write.
pub fn error_line(message: &str) -> String {
    Message::plain(Level::Error, &message).line() + "\n"
}

/// One message. Its fields are those of the JSON form, which `docs/warnings.md` describes.
#[derive(Serialize)]
struct Message {
    #[serde(skip)]
    log_level: Level,
    level: String,
    code: Option<&'static str>,
    input: Option<String>,
    #[serde(flatten)]
    diagnostic: Diagnostic,
    count: usize,
    rendered: String,
}

impl Message {
    fn plain(log_level: Level, text: &dyn Display) -> Self {
        let level = if log_level == Level::Warn { "warning".to_owned() } else { log_level.as_str().to_lowercase() };
        let mut diagnostic = Diagnostic::default();
        diagnostic.message = text.to_string();
        let rendered = format!("llvm-spirv: {level}: {}", without_controls(&diagnostic.message));
        Self { log_level, level, code: None, input: None, diagnostic, count: 1, rendered }
    }

    fn new(
        level: Level,
        input: Option<&Place>,
        code: &'static str,
        diagnostic: &Diagnostic,
        text: &dyn Display,
    ) -> Self {
        let place = input.map(|input| format!("{input}: ")).unwrap_or_default();
        let plain = Self::plain(level, &format_args!("{place}{text}"));
        Self { code: Some(code), input: input.map(Place::to_string), diagnostic: diagnostic.clone(), ..plain }
    }

    fn line(self) -> String {
        match FORMAT.get() {
            Some(Format::Json) => serde_json::to_string(&self).expect("a message holds only text and numbers"),
            _ => self.rendered,
        }
    }

    fn show(self) {
        let level = self.log_level;
        log::log!(target: FINISHED, level, "{}", self.line());
    }
}
