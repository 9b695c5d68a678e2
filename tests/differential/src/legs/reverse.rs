//! Through the translator and back, and on the host.

use judges::Builtins;

use super::lli::{self, with_main};
use super::{Forward, Leg, Outcome, Stage};
use crate::program::Batch;
use crate::report::{Class, Failure};

/// What LLVM's linter says of a call that does not fit its callee. The host often runs one well; a driver does not.
const BAD_CALLS: [&str; 3] = ["Caller and callee calling convention", "Call argument", "Call return type"];

pub struct Reverse<'a> {
    pub forward: Forward<'a>,
    pub builtins: &'a Builtins,
}

impl Leg for Reverse<'_> {
    fn name(&self) -> &'static str {
        match self.forward.stage {
            Stage::BeforeOpt => "reverse-before-opt",
            Stage::AfterOpt => "reverse-after-opt",
            Stage::RoundTrip => "reverse-round-trip",
        }
    }

    fn source(&self, batch: Batch) -> Result<String, Failure> {
        self.forward.source(batch)
    }

    fn compile(&self, batch: Batch) -> Result<Vec<u8>, Failure> {
        let Forward { llvm, translator, .. } = self.forward;
        let invalid = |message: String| Failure::new(Class::Invalid, &format!("after -r: {message}"));
        let returned = translator.translate_back(&self.forward.spirv(batch)?)?;
        let linked = llvm.link(&returned, self.builtins.bitcode()).map_err(invalid)?;
        // lli would look for these in the host's C library.
        let missing = undefined_functions(&linked);
        if !missing.is_empty() {
            return Err(Failure::new(Class::Undefined, &missing.join(", ")));
        }
        let remarks = llvm.lint(&linked).map_err(invalid)?;
        match BAD_CALLS.iter().find_map(|remark| remarks.find(remark)) {
            Some(start) => Err(invalid(remarks[start..].to_owned())),
            None => Ok(with_main(&linked, batch).into_bytes()),
        }
    }

    fn execute(&self, jobs: &[(Batch, Vec<u8>)]) -> Vec<Outcome> {
        lli::execute(self.forward.llvm, lli::PLAIN, jobs, |message| Failure::new(Class::Driver, &message))
    }
}

fn undefined_functions(module: &str) -> Vec<&str> {
    let names = module.lines().filter_map(|line| line.strip_prefix("declare ")?.split_once('@')?.1.split('(').next());
    names.filter(|name| !name.starts_with("llvm.")).collect()
}
