//! Makes a well-defined program from a seed.
//!
//! A program is a row of statements. Each takes operands from the input buffer or from earlier results, guards them
//! against undefined behaviour, and *keeps* its result: writes it to a slot of the output buffer, and offers it to
//! the statements that it dominates. Every kept value has exactly one right bit pattern, NaNs included. Pointers are
//! never kept, only the distances between them.
//!
//! A new kind of statement is a method in the file of its subject, and a row in that file's `STATEMENTS`.

mod aggregates;
mod atomics;
mod bits;
mod choices;
mod control;
mod emit;
mod features;
mod floats;
mod globals;
mod integers;
mod memory;
mod operands;
mod pointers;
mod regions;
mod types;
mod value;
mod vectors;

use std::mem;

use crate::random::Random;
pub use features::{Feature, Features};
use types::Type;
use value::Value;

use crate::program::{PARAMETERS, Program};

/// The statements in a program, not counting those that fill the last branch or loop.
const LENGTH: usize = 12;

/// A weight, the features that the statement needs, and the method that writes it.
type Statement = (usize, &'static [Feature], fn(&mut Generator));

const SUBJECTS: &[&[Statement]] = &[
    integers::STATEMENTS,
    floats::STATEMENTS,
    vectors::STATEMENTS,
    aggregates::STATEMENTS,
    memory::STATEMENTS,
    pointers::STATEMENTS,
    atomics::STATEMENTS,
    control::STATEMENTS,
    globals::STATEMENTS,
];

/// The program that `seed` stands for. Another set of features gives another program.
pub fn generate(seed: u64, features: Features) -> Program {
    let mut generator = Generator {
        random: Random::new(seed),
        features,
        program: Program::new(seed),
        body: Body::new(Vec::new()),
        names: 0,
        statements: 0,
        depth: 0,
        local_used: 0,
    };
    while generator.statements < LENGTH {
        generator.statement();
    }
    generator.line("ret void");
    let heading = format!("void {}({PARAMETERS}) noinline", generator.program.entry());
    let body = mem::take(&mut generator.body);
    generator.define_function(&heading, &body);
    generator.program
}

struct Generator {
    random: Random,
    features: Features,
    program: Program,
    /// The function being written.
    body: Body,
    names: usize,
    statements: usize,
    /// How many branches, loops and calls are around the present place.
    depth: usize,
    local_used: usize,
}

#[derive(Default)]
struct Body {
    allocas: Vec<String>,
    lines: Vec<String>,
    /// The label of the block being written.
    block: String,
    /// The kept values that dominate the present place.
    kept: Vec<Value>,
}

impl Body {
    fn new(parameters: Vec<Value>) -> Self {
        Self { block: "entry".to_owned(), kept: parameters, ..Self::default() }
    }
}

impl Generator {
    fn has(&self, feature: Feature) -> bool {
        self.features.has(feature)
    }

    /// Whether to use `feature` this time.
    fn sometimes(&mut self, feature: Feature, one_in: usize) -> bool {
        self.has(feature) && self.random.one_in(one_in)
    }

    fn statement(&mut self) {
        let allowed = SUBJECTS.iter().copied().flatten().filter(|row| row.1.iter().all(|&need| self.has(need)));
        let allowed: Vec<_> = allowed.map(|&(weight, _, write)| (weight, write)).collect();
        self.statements += 1;
        self.random.weighted(&allowed)(self);
    }

    /// Writes a few statements, and gives a value of `ty`. Nothing that they keep is offered afterwards.
    fn nested(&mut self, ty: &Type) -> Value {
        let outer = self.body.kept.len();
        self.depth += 1;
        if self.depth <= 2 && self.statements < LENGTH {
            for _ in 0..self.random.below(3) {
                self.statement();
            }
        }
        let result = self.operand(ty);
        self.depth -= 1;
        self.body.kept.truncate(outer);
        result
    }

    fn define_function(&mut self, heading: &str, body: &Body) {
        let lines = [&body.allocas[..], &body.lines].concat().join("\n");
        self.program.definitions.push(format!("\ndefine {heading} {{\nentry:\n{lines}\n}}"));
    }
}
