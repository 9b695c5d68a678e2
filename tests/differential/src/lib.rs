//! The differential tester: random programs must compute what they do on the host through LLVM, both on PoCL or
//! lavapipe through the translator and on the host after the trip back. `docs/differential-testing.md` is its manual.
//!
//! ```text
//! seed -> generate -> Program -> Batch -> each Leg -> outputs -> compare with the oracle's -> Finding
//! ```

mod compare;
mod flavour;
mod generate;
mod graphs;
mod legs;
mod program;
mod random;
mod report;
mod samples;
mod stress;
mod translator;
mod waves;
mod workers;

pub use compare::{Comparison, Route};
pub use flavour::Flavour;
pub use generate::{Feature, Features, generate};
pub use legs::Driver;
pub use program::{Batch, Program};
pub use random::Random;
pub use report::{Class, Failure, Finding, Report};
pub use samples::{Sampler, Subject};
pub use stress::Stress;
pub use translator::Translator;
