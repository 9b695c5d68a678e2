//! The flags that silence warnings, or make errors of them.

use clap::{Args, ValueEnum};

use crate::diagnostic::cause::InputWarning;
use crate::diagnostic::{Warning, WarningPolicy};

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Warnings")]
pub struct WarningFlags {
    /// As clang's: -Wno-NAME, -WNAME, -Werror, -Werror=NAME, -Wno-error=NAME
    #[arg(short = 'W', value_name = "RULE")]
    rules: Vec<String>,

    /// Show no warning
    #[arg(short = 'w')]
    is_silent: bool,

    /// With strict, the same as -Werror=annotation
    #[arg(long, value_name = "MODE", default_value = "warn")]
    annotations: Strictness,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Strictness {
    Warn,
    Strict,
}

impl WarningFlags {
    /// The policy, and a warning for each flag with an unknown name. That is no error, so that one build script can serve
    /// several releases.
    pub fn read(&self) -> (WarningPolicy, Vec<Warning>) {
        let strict = (self.annotations == Strictness::Strict).then(|| "-Werror=annotation".to_owned());
        let rules = self.rules.iter().map(|rule| format!("-W{rule}"));
        let (mut policy, mut warnings) = (WarningPolicy::default(), Vec::new());
        for flag in strict.into_iter().chain(rules).chain(self.is_silent.then(|| "-w".to_owned())) {
            if let Err(error) = policy.apply(&flag) {
                warnings.push(InputWarning::UnknownWarningFlag { flag, help: error.diagnostic().help.clone() }.into());
            }
        }
        (policy, warnings)
    }
}
