//! Modules from `llvm-stress`. They are full of undefined behaviour, so they are translated and validated, not run.

use std::ops::Range;

use judges::Llvm;

use crate::flavour::Flavour;
use crate::report::{Class, Failure, Finding, Report};
use crate::translator::Translator;
use crate::workers::share;

/// Checks that each module becomes valid SPIR-V or is clearly refused.
#[derive(Clone, Debug)]
pub struct Stress {
    /// Makes the modules.
    pub llvm: Llvm,
    /// The program under test.
    pub translator: Translator,
    /// How many modules are translated at once.
    pub threads: usize,
}

impl Stress {
    /// Tries each seed, and tells `found` of each fault as it comes.
    pub fn run(&self, seeds: Range<u64>, mut found: impl FnMut(&Finding)) -> Report {
        let mut report = Report::default();
        let receive = |finding: Option<Finding>| match finding {
            Some(Finding { failure: Failure { class: Class::Refusal, message }, .. }) => {
                report.count_clear_refusal(kind(&message));
            }
            finding => {
                finding.iter().for_each(&mut found);
                report.count(finding.as_slice());
            }
        };
        share(seeds, 1, self.threads, |part| self.try_seed(part.start), receive);
        report
    }

    fn try_seed(&self, seed: u64) -> Option<Finding> {
        // Small modules too, so that one common refusal does not hide everything else.
        let size = [20, 50, 100, 300][(seed % 4) as usize];
        let (failure, module) = match self.llvm.stress(seed, size) {
            Ok(text) => {
                let module = format!("{}{text}", Flavour::Kernel.target());
                (self.translator.translate(&module).err()?, module)
            }
            Err(message) => (Failure::new(Class::SetAside, &message), String::new()),
        };
        Some(Finding { seed, leg: "stress", failure, module })
    }
}

/// A refusal's wording, without its place and with `N` for each number.
fn kind(message: &str) -> String {
    let wording = message.split(" in function `").next().unwrap_or(message);
    let mut kind = String::new();
    for part in wording.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        kind += &if part[0].is_ascii_digit() { "N".into() } else { String::from_utf8_lossy(part) };
    }
    kind
}

#[cfg(test)]
mod tests {
    use super::kind;

    #[test]
    fn refusals_that_differ_in_numbers_and_place_are_of_one_kind() {
        assert_eq!(kind("`<12 x i128>` is too wide in function `f3` | %x = add"), "`<N x iN>` is too wide");
    }
}
