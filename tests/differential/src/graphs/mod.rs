//! Vulkan shaders with arbitrary control flow, which test the structuriser.
//!
//! ```text
//! seed -> Shape -> generate -> Shader -> print -> translator -> lavapipe -> compare with interpret's -> Finding
//! ```

mod generate;
mod interpret;
mod print;
mod shader;
mod shape;

use std::ops::Range;

use judges::{Dispatch, Lavapipe, Llvm, to_bytes};

use self::generate::generate;
use self::shader::{OUTPUT_WORDS, Shader};
use crate::legs::llvm_failure;
use crate::program::{directive, words};
use crate::report::{Class, Failure, Finding, Report};
use crate::translator::Translator;
use crate::workers::share;

/// How many seeds share a start of lavapipe.
const BATCH_SIZE: usize = 10;

/// Checks that each shader becomes valid SPIR-V, which computes on lavapipe what the shader does on the host.
#[derive(Clone, Debug)]
pub struct Graphs {
    /// Optimises the shaders.
    pub llvm: Llvm,
    /// The program under test. Its validator must be one for Vulkan.
    pub translator: Translator,
    /// Runs its output.
    pub lavapipe: Lavapipe,
    /// How many batches run at once.
    pub threads: usize,
}

/// A way through the translator, and how it ended.
struct Attempt {
    leg: &'static str,
    source: String,
    spirv: Result<Vec<u8>, Failure>,
}

impl Graphs {
    /// Tries each seed, and tells `found` of each fault as it comes.
    pub fn run(&self, seeds: Range<u64>, mut found: impl FnMut(&Finding)) -> Report {
        let mut report = Report::default();
        let receive = |seeds: Vec<(Shader, Vec<Finding>)>| {
            for (shader, findings) in seeds {
                findings.iter().for_each(&mut found);
                report.count(&findings);
                report.count_irreducible(shader.is_irreducible);
            }
        };
        share(seeds, BATCH_SIZE, self.threads, |part| self.try_batch(part), receive);
        report
    }

    /// The shader of `seed`, as a file for `tests/cases`.
    pub fn case(seed: u64) -> String {
        let shader = generate(seed);
        case(&shader, &shader.to_string())
    }

    fn try_batch(&self, seeds: Range<u64>) -> Vec<(Shader, Vec<Finding>)> {
        let shaders = Vec::from_iter(seeds.clone().map(generate));
        let attempts = Vec::from_iter(shaders.iter().map(|shader| self.attempts(shader)));
        let dispatches = shaders.iter().zip(&attempts).flat_map(|(shader, attempts)| {
            let modules = attempts.iter().flat_map(|attempt| &attempt.spirv);
            modules.map(|spirv| Dispatch { spirv, input: &shader.input, output_words: OUTPUT_WORDS })
        });
        let mut outputs = self.lavapipe.run_all(&Vec::from_iter(dispatches)).into_iter();

        let judge = |((seed, shader), attempts): ((u64, Shader), Vec<Attempt>)| {
            let expected = shader.output();
            let finding = |Attempt { leg, source, spirv }| {
                let outcome =
                    spirv.and_then(|_| compare(outputs.next().expect("an output for each module"), &expected));
                Some(Finding { seed, leg, failure: outcome.err()?, module: case(&shader, &source) })
            };
            let findings = attempts.into_iter().filter_map(finding).collect();
            (shader, findings)
        };
        seeds.zip(shaders).zip(attempts).map(judge).collect()
    }

    fn attempts(&self, shader: &Shader) -> Vec<Attempt> {
        let plain = shader.to_string();
        let mut attempts = self.there_and_back(["before-opt", "reverse-before-opt"], &plain);
        match self.llvm.optimise(&plain, &["-O2"]) {
            Ok(optimised) => attempts.extend(self.there_and_back(["after-opt", "reverse-after-opt"], &optimised)),
            Err(message) => {
                attempts.push(Attempt { leg: "after-opt", source: plain, spirv: Err(llvm_failure(message)) })
            }
        }
        attempts
    }

    /// The translation of `source` and, if that is valid, the one after a trip back.
    fn there_and_back(&self, legs: [&'static str; 2], source: &str) -> Vec<Attempt> {
        let first = self.translator.translate(source);
        let again = first.as_ref().ok().map(|spirv| self.translator.translate(self.translator.translate_back(spirv)?));
        let modules = legs.into_iter().zip([first].into_iter().chain(again));
        modules.map(|(leg, spirv)| Attempt { leg, source: source.to_owned(), spirv }).collect()
    }
}

fn compare(output: Result<Vec<u32>, String>, expected: &[u32]) -> Result<(), Failure> {
    let output = output.map_err(|message| Failure::new(Class::Driver, &message))?;
    if output == expected {
        return Ok(());
    }
    let [output, expected] = [&output, expected].map(|output| words(&to_bytes(output)));
    Err(Failure::new(Class::Mismatch, &format!("the output is [{output}] and not [{expected}]")))
}

fn case(shader: &Shader, module: &str) -> String {
    let (input, output) = (directive("in", &to_bytes(&shader.input)), directive("out", &to_bytes(&shader.output())));
    format!("; device: vulkan\n{input}{output}{module}")
}
