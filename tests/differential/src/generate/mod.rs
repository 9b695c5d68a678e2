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
mod traps;
mod types;
mod unions;
mod value;
mod vectors;

use std::mem;

use crate::random::Random;
pub use features::{Feature, Features};
pub use types::Space;
use types::{I32, Type};
use value::Value;

use crate::flavour::Flavour;
use crate::program::Program;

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
    unions::STATEMENTS,
    traps::STATEMENTS,
];

/// The program that `seed` stands for. Another set of features gives another program.
pub fn generate(seed: u64, features: Features) -> Program {
    let flavour = features.flavour();
    let may_trap = features.has(Feature::Traps) && seed.wrapping_add(1).is_multiple_of(flavour.batch_size() as u64);
    let mut generator = Generator {
        random: Random::new(seed),
        features,
        program: Program { seed, flavour, may_trap, ..Program::default() },
        buffer_element: I32,
        body: Body::new(Vec::new()),
        names: 0,
        statements: 0,
        depth: 0,
        local_used: 0,
    };
    if generator.is_shader() {
        generator.buffer_element = generator.choose_buffer_element();
        generator.program.buffer_element = generator.buffer_element.to_string();
    }
    while !generator.is_full() {
        generator.statement();
    }
    generator.line("ret void");
    let heading = format!("void {}({}) noinline", generator.program.entry(), flavour.parameters());
    let body = mem::take(&mut generator.body);
    generator.define_function(&heading, &body);
    generator.program
}

struct Generator {
    random: Random,
    features: Features,
    program: Program,
    /// The type of the elements that a shader declares its buffers with.
    buffer_element: Type,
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

    fn is_for_vulkan(&self) -> bool {
        self.program.flavour.is_for_vulkan()
    }

    fn is_shader(&self) -> bool {
        self.program.flavour == Flavour::Shader
    }

    /// Whether the program has its statements, but for those that fill the last branch or loop. A shader has fewer,
    /// since lavapipe is slow to compile each access to memory.
    fn is_full(&self) -> bool {
        self.statements >= if self.is_for_vulkan() { 6 } else { 12 }
    }

    /// The start of the buffer `%out` or `%in`.
    fn buffer(&self, name: &str) -> Value {
        Value::new(&Type::Pointer(self.program.flavour.buffer_space()), name)
    }

    /// Whether to use `feature` this time.
    fn sometimes(&mut self, feature: Feature, one_in: usize) -> bool {
        self.has(feature) && self.random.one_in(one_in)
    }

    fn statement(&mut self) {
        let allowed = SUBJECTS.iter().copied().flatten().filter(|row| row.1.iter().all(|&need| self.has(need)));
        let allowed: Vec<_> = allowed.map(|&(weight, _, write)| (weight, write)).collect();
        self.statements += 1;
        self.check_sometimes();
        self.random.weighted(&allowed)(self);
    }

    /// Writes a few statements, and gives a value of `ty`. Nothing that they keep is offered afterwards.
    fn nested(&mut self, ty: &Type) -> Value {
        let outer = self.body.kept.len();
        self.depth += 1;
        if self.depth <= 2 && !self.is_full() {
            for _ in 0..self.random.below(3) {
                self.statement();
            }
        }
        self.check_sometimes();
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
