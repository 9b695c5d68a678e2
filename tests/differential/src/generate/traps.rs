//! Checks that end in `llvm.trap`. After one that fails, the output must keep what it holds.
//!
//! A trap would also stop the later programs of a module, so checks fail only in a program that ends its batch.

use super::Feature::Traps;
use super::bits::Bits;
use super::types::I32;
use super::value::Value;
use super::{Generator, Statement};

pub const STATEMENTS: &[Statement] = &[(2, &[Traps], Generator::check)];

impl Generator {
    /// Adds a check now and then in a program that may trap, and most often within a branch, a loop or a callee.
    pub fn check_sometimes(&mut self) {
        if self.program.may_trap && self.random.one_in(if self.depth == 0 { 12 } else { 2 }) {
            self.check();
        }
    }

    fn check(&mut self) {
        let fails = self.program.may_trap && self.random.one_in(2);
        let flag = self.input(&I32, |_| Bits::of(32, fails.into()));
        let has_failed = self.compare("ne", &flag, &Value::int(&I32, 0));
        let [failed, passed] = ["failed", "passed"].map(|stem| self.name(stem));
        self.line(format!("br {has_failed}, label %{failed}, label %{passed}"));
        self.start_block(&failed);
        self.line("call void @llvm.trap()");
        // A front end need not know that the call never returns.
        let ending = if self.random.one_in(4) { format!("br label %{passed}") } else { "unreachable".to_owned() };
        self.line(ending);
        self.start_block(&passed);
    }
}
