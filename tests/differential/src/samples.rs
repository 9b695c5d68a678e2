//! Runs the shaders whose right output an interpreter gives, where LLVM on the host cannot or need not.
//!
//! ```text
//! seed -> Subject -> Sample -> translator -> lavapipe -> compare with the sample's output -> Finding
//! ```

use std::ops::Range;

use judges::{Dispatch, Lavapipe, Llvm, to_bytes};

use crate::legs::{Forward, Stage};
use crate::program::{directive, words};
use crate::report::{Class, Failure, Finding, Report};
use crate::translator::Translator;
use crate::workers::share;
use crate::{graphs, waves};

/// How many seeds share a start of lavapipe.
const BATCH_SIZE: usize = 10;

/// A shader with its input and its right output.
pub struct Sample {
    pub module: String,
    pub input: Vec<u32>,
    pub output: Vec<u32>,
    pub is_irreducible: bool,
}

impl Sample {
    /// A form of this shader as a file for `tests/cases`.
    fn case(&self, module: &str) -> String {
        let (input, output) = (directive("in", &to_bytes(&self.input)), directive("out", &to_bytes(&self.output)));
        format!("; device: vulkan\n{input}{output}{module}")
    }
}

/// A kind of shader.
#[derive(Clone, Copy, Debug)]
pub enum Subject {
    /// One invocation, in any control flow.
    Graphs,
    /// Several invocations that diverge, use wave operations and store neighbouring bytes.
    Waves,
}

impl Subject {
    fn sample(self, seed: u64) -> Sample {
        match self {
            Self::Graphs => graphs::sample(seed),
            Self::Waves => waves::sample(seed),
        }
    }

    /// The shader of `seed`, as a file for `tests/cases`.
    pub fn case(self, seed: u64) -> String {
        let sample = self.sample(seed);
        sample.case(&sample.module)
    }
}

/// Checks that each shader becomes valid SPIR-V, which computes on lavapipe what the shader does on the host.
#[derive(Clone, Debug)]
pub struct Sampler {
    /// The kind of the shaders.
    pub subject: Subject,
    /// Optimises them.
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

impl Sampler {
    /// Tries each seed, and tells `found` of each fault as it comes.
    pub fn run(&self, seeds: Range<u64>, mut found: impl FnMut(&Finding)) -> Report {
        let mut report = Report::default();
        let receive = |seeds: Vec<(Sample, Vec<Finding>)>| {
            for (sample, findings) in seeds {
                findings.iter().for_each(&mut found);
                report.count(&findings);
                report.count_irreducible(sample.is_irreducible);
            }
        };
        share(seeds, BATCH_SIZE, self.threads, |part| self.try_batch(part), receive);
        report
    }

    fn try_batch(&self, seeds: Range<u64>) -> Vec<(Sample, Vec<Finding>)> {
        let samples = Vec::from_iter(seeds.clone().map(|seed| self.subject.sample(seed)));
        let attempts = Vec::from_iter(samples.iter().map(|sample| self.attempts(sample)));
        let dispatches = samples.iter().zip(&attempts).flat_map(|(sample, attempts)| {
            let modules = attempts.iter().flat_map(|attempt| &attempt.spirv);
            modules.map(|spirv| Dispatch { spirv, input: &sample.input, output_words: sample.output.len() })
        });
        let mut outputs = self.lavapipe.clone().quick().run_all(&Vec::from_iter(dispatches)).into_iter();

        let judge = |((seed, sample), attempts): ((u64, Sample), Vec<Attempt>)| {
            let finding = |Attempt { leg, source, spirv }| {
                let outcome =
                    spirv.and_then(|_| compare(outputs.next().expect("an output for each module"), &sample.output));
                Some(Finding { seed, leg, failure: outcome.err()?, module: sample.case(&source) })
            };
            let findings = attempts.into_iter().filter_map(finding).collect();
            (sample, findings)
        };
        seeds.zip(samples).zip(attempts).map(judge).collect()
    }

    /// Each stage's SPIR-V. Where that has not been through `-r` yet, also what a trip back and forth makes of it.
    fn attempts(&self, sample: &Sample) -> Vec<Attempt> {
        let (llvm, translator, mut attempts) = (self.llvm, &self.translator, Vec::new());
        for (stage, reverse) in
            Stage::ALL.into_iter().zip([Some("reverse-before-opt"), Some("reverse-after-opt"), None])
        {
            let forward = Forward { llvm, translator, stage };
            let source = forward.prepare(sample.module.clone());
            let spirv = source.clone().and_then(|source| forward.translate(&source));
            let source = source.unwrap_or_else(|_| sample.module.clone());
            let again = reverse.zip(spirv.as_ref().ok()).map(|(leg, spirv)| {
                let spirv = translator.translate_back(spirv).and_then(|returned| translator.translate(returned));
                Attempt { leg, source: source.clone(), spirv }
            });
            attempts.push(Attempt { leg: stage.name(), source, spirv });
            attempts.extend(again);
        }
        attempts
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
