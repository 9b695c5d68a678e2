//! Which warnings are shown, and which are errors.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use indexmap::map::Entry;

use super::cause::{InputError, WarningCause};
use super::{Error, Result, Warning, WarningKind};

/// The names that stand for every warning.
const ALL: [&str; 2] = ["all", "everything"];

/// Which warnings are shown, and which are errors. By default all are shown, and none is an error.
///
/// A name is a warning's [code](Warning::code), the [name of its kind](WarningKind::name), or `all`.
///
/// ```
/// let ir = r#"
///     target triple = "spir64"
///     define spir_kernel void @k() !max_global_work_dim !{i32 0} { ret void }
/// "#;
/// let mut options = llvm_spirv::Options::default();
/// options.warnings.apply("-Werror=hint-needs-extension")?;
/// let error = llvm_spirv::bytes_to_spirv(ir.as_bytes(), &options).unwrap_err();
/// assert!(error.warnings()[0].is_error());
///
/// options.warnings.apply("-Wno-annotation")?;
/// assert!(llvm_spirv::bytes_to_spirv(ir.as_bytes(), &options)?.warnings.is_empty());
/// # Ok::<(), llvm_spirv::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WarningPolicy {
    /// What flags have said of single warnings, by code.
    rules: BTreeMap<&'static str, Rule>,
    /// `-Werror`.
    makes_errors: bool,
    /// `-w`.
    is_silent: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Rule {
    is_off: bool,
    /// Overrides `-Werror` and `-Wno-error`.
    is_error: Option<bool>,
}

impl WarningPolicy {
    /// The code and the kind of every warning.
    pub fn known() -> impl Iterator<Item = (&'static str, WarningKind)> {
        WarningCause::CODES.iter().copied().flatten().copied()
    }

    /// Applies one of clang's flags: `-WNAME`, `-Wno-NAME`, `-Werror`, `-Wno-error`, `-Werror=NAME`, `-Wno-error=NAME`
    /// or `-w`. A later flag wins over an earlier one, except that `-w` wins over all. An unknown name is an error.
    pub fn apply(&mut self, flag: &str) -> Result<(), Error> {
        if flag == "-w" {
            self.is_silent = true;
            return Ok(());
        }
        let text = flag.strip_prefix("-W").ok_or_else(|| InputError::NoWarningFlag { flag: flag.to_owned() })?;
        let (text, is_on) = text.strip_prefix("no-").map_or((text, true), |rest| (rest, false));
        if text == "error" {
            self.makes_errors = is_on;
            return Ok(());
        }
        let (name, is_about_errors) = text.strip_prefix("error=").map_or((text, false), |name| (name, true));
        for code in codes_named(name)? {
            let rule = self.rules.entry(code).or_default();
            match is_about_errors {
                true => *rule = Rule { is_off: rule.is_off && !is_on, is_error: Some(is_on) },
                false => rule.is_off = !is_on,
            }
        }
        Ok(())
    }

    /// Whether the warning with this code is shown, as a warning or as an error.
    pub fn shows(&self, code: &str) -> bool {
        !self.is_silent && !self.rules.get(code).is_some_and(|rule| rule.is_off)
    }

    /// The warnings that are shown, each once with its [count](Warning::count). If any is an error, they come back as
    /// the [`Error::warnings`]. Every translation ends with this.
    pub fn judge(&self, warnings: Vec<Warning>) -> Result<Vec<Warning>, Error> {
        let warnings = self.shown(warnings);
        match warnings.iter().filter(|warning| warning.is_error()).count() {
            0 => Ok(warnings),
            count => Err(Error::from(InputError::WarningsAreErrors { count }).after(warnings)),
        }
    }

    /// Judges the warnings of a result, which `warnings_of` finds in it, or those that came before an error.
    pub(crate) fn settle<T>(&self, outcome: Result<T>, warnings_of: fn(&mut T) -> &mut Vec<Warning>) -> Result<T> {
        let mut result = outcome.map_err(|error| {
            let warnings = self.shown(error.warnings().to_vec());
            error.after(warnings)
        })?;
        let warnings = warnings_of(&mut result);
        *warnings = self.judge(std::mem::take(warnings))?;
        Ok(result)
    }

    fn shown(&self, warnings: Vec<Warning>) -> Vec<Warning> {
        let mut distinct = IndexMap::<_, Warning>::new();
        for warning in warnings.into_iter().filter(|warning| self.shows(warning.code())) {
            match distinct.entry(warning.identity()) {
                Entry::Occupied(first) => first.into_mut().add_repeats(warning.count()),
                Entry::Vacant(slot) => {
                    let is_error = self.rules.get(warning.code()).and_then(|rule| rule.is_error);
                    slot.insert(warning.with_severity(is_error.unwrap_or(self.makes_errors)));
                }
            }
        }
        distinct.into_values().collect()
    }
}

fn codes_named(name: &str) -> Result<Vec<&'static str>> {
    let named =
        WarningPolicy::known().filter(|&(code, kind)| name == code || name == kind.name() || ALL.contains(&name));
    let codes = Vec::from_iter(named.map(|(code, _)| code));
    if codes.is_empty() {
        let names = WarningPolicy::known().flat_map(|(code, kind)| [code, kind.name()]);
        let near =
            names.filter(|known| known.len().abs_diff(name.len()) <= 3 && strsim::osa_distance(known, name) <= 3);
        let suggestion = near.min_by_key(|known| strsim::osa_distance(known, name));
        return Err(InputError::UnknownWarning { name: name.to_owned(), suggestion }.into());
    }
    Ok(codes)
}
