//! Makes a shader from a seed.

use super::{Operation, ROWS, Shader, Statement};
use crate::random::Random;

const OPERATIONS: &[Operation] = {
    use Operation::*;
    &[Sum, Sum, Sum, Maximum, Minimum, Count, Any, All, IsFirst]
};

const ELEMENTS: &[(&str, usize)] = &[
    ("i32", 4),
    ("i32", 4),
    ("i8", 1),
    ("i16", 2),
    ("i64", 8),
    ("float", 4),
    ("<2 x double>", 16),
    ("{ i8, i32 }", 8),
];

const DEEPEST: usize = 4;

struct Generator {
    random: Random,
    /// How many functions the present one may call.
    callees: usize,
    /// How many more statements with others inside it may have.
    budget: usize,
    may_trap: bool,
}

pub(super) fn generate(seed: u64) -> Shader {
    let mut random = Random::new(seed);
    let (input, element) = (std::array::from_fn(|_| random.next() as u32), random.pick(ELEMENTS));
    let (has_shared_cells, count) = (random.one_in(3), random.between(1, 3));
    // Every invocation must reach the barrier.
    let may_trap = !has_shared_cells && random.one_in(3);
    let mut generator = Generator { random, callees: 0, budget: 0, may_trap };
    let function = |callees| {
        (generator.callees, generator.budget) = (callees, if callees + 1 == count { 5 } else { 2 });
        [(); 2].into_iter().flat_map(|()| generator.statements(0, false)).collect()
    };
    Shader { functions: (0..count).map(function).collect(), input, element, has_shared_cells }
}

impl Generator {
    fn statements(&mut self, depth: usize, is_in_loop: bool) -> Vec<Statement> {
        (0..self.random.between(1, 3)).map(|_| self.statement(depth, is_in_loop)).collect()
    }

    fn statement(&mut self, depth: usize, is_in_loop: bool) -> Statement {
        let (may_nest, shift) = (self.budget > 0 && depth < DEEPEST, self.random.below(24) as u32);
        match self.random.below(12) {
            0..=3 if may_nest => {
                self.budget -= 1;
                let arms = (0..self.random.pick(&[2, 2, 2, 3, 4])).map(|_| self.arm(depth + 1, is_in_loop)).collect();
                Statement::Choose { shift, arms }
            }
            4..=6 if may_nest => {
                self.budget -= 1;
                Statement::Loop { shift, body: self.statements(depth + 1, true) }
            }
            7 if self.callees > 0 => Statement::Call(self.random.below(self.callees)),
            0 | 8 => Statement::Store { row: self.random.below(ROWS) },
            1 => Statement::Mix(self.random.next() as u32),
            _ => Statement::Wave(self.random.pick(OPERATIONS)),
        }
    }

    fn arm(&mut self, depth: usize, is_in_loop: bool) -> Vec<Statement> {
        let mut arm = if self.random.one_in(4) { Vec::new() } else { self.statements(depth, is_in_loop) };
        arm.extend(match self.random.below(12) {
            0..=2 if is_in_loop => Some(Statement::Break),
            3 | 4 if is_in_loop => Some(Statement::Continue),
            5 => Some(Statement::Return),
            6 if self.may_trap => Some(Statement::Trap),
            _ => None,
        });
        arm
    }
}
