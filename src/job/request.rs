//! The flags that a [`Translator`](super::Translator) takes: a job's, and two that ask for the report.

use std::collections::HashMap;
use std::sync::Mutex;

use clap::{CommandFactory, FromArgMatches, Parser, ValueEnum};

use super::{Job, Made, Message, Reply, respell};
use crate::diagnostic::Result;
use crate::diagnostic::cause::InputError;
use crate::fpga::report::Report;
use crate::runtime::stack::Stack;

/// The forms of the FPGA report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum ReportFormat {
    Table,
    Json,
    #[value(alias = "htm")]
    Html,
}

#[derive(Clone, Debug, Parser)]
#[command(no_binary_name = true, args_override_self = true, disable_help_flag = true)]
pub struct Request {
    #[command(flatten)]
    pub job: Job,

    #[arg(long = "annotation-report")]
    wants_report: bool,

    #[arg(long, default_value = "json")]
    annotation_report_format: ReportFormat,
}

/// A host mostly asks with the same flags, which take a fifth as long to parse as a small kernel to translate.
#[derive(Debug, Default)]
pub struct LastRequest(Mutex<Option<(Vec<String>, Request)>>);

impl LastRequest {
    pub fn for_flags(&self, flags: &[impl AsRef<str>]) -> Result<Request> {
        let flags = Vec::from_iter(flags.iter().map(|flag| flag.as_ref().to_owned()));
        // Nothing waits for the lock, which a `fork` may have copied while it was held.
        if let Ok(Some((known, request))) = self.0.try_lock().as_deref()
            && *known == flags
        {
            return Ok(request.clone());
        }
        let request = Stack::PLAIN.run(|| Request::parse(&flags))?;
        if let Ok(mut last) = self.0.try_lock() {
            *last = Some((flags, request.clone()));
        }
        Ok(request)
    }
}

impl Request {
    fn parse(flags: &[String]) -> Result<Self> {
        let mut command = Self::command().name("llvm-spirv");
        let arguments = respell(&mut command, flags.iter().map(Into::into).collect());
        let request = command.try_get_matches_from(arguments).and_then(|matches| Self::from_arg_matches(&matches));
        let mut request = request.map_err(|error| {
            let text = error.render().to_string();
            let words = text.trim_start_matches("error: ").split("\n\nUsage:").next().unwrap_or_default();
            InputError::BadFlags { message: words.trim_end().replace("\n\n", "\n") }
        })?;
        request.job.annotation_report = request.wants_report;
        Ok(request)
    }

    /// Does the job in this process.
    pub fn answer(&self, input: &[u8]) -> Reply {
        let about_flags = match self.job.check() {
            Ok(warnings) => warnings,
            Err(error) => return error.into(),
        };
        let mut reply = self.job.run(input).map_or_else(Reply::from, |made| self.reply(made));
        reply.warnings.splice(..0, about_flags.iter().map(Message::from));
        reply
    }

    fn reply(&self, made: Made) -> Reply {
        let render = |report: Report| match self.annotation_report_format {
            ReportFormat::Table => report.to_string(),
            ReportFormat::Json => report.to_json(),
            ReportFormat::Html => report.to_html(&HashMap::new()),
        };
        Reply {
            error: None,
            warnings: made.warnings.iter().map(Message::from).collect(),
            annotation_report: made.annotation_report.map(render),
            reflection: made.reflection.map(|reflection| reflection.to_json()),
            specialized: made.specialized.unwrap_or_default(),
            output: made.output.into_bytes(),
        }
    }
}
