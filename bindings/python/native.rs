//! The extension module `llvm_spirv._native`. The package beside it has the types that users see.

use std::path::PathBuf;
use std::time::Duration;

use llvm_spirv::job::{self, Isolation};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

#[pyclass(frozen, module = "llvm_spirv._native")]
struct Translator(job::Translator);

#[pymethods]
impl Translator {
    #[new]
    fn new(isolation: &str, program: Option<PathBuf>, seconds: Option<f64>) -> PyResult<Self> {
        let mut translator = job::Translator::default();
        translator.isolation = match isolation {
            "llvm-input" => Isolation::LlvmInput,
            "always" => Isolation::Always,
            "never" => Isolation::Never,
            _ => return Err(PyValueError::new_err("isolation must be 'llvm-input', 'always' or 'never'")),
        };
        translator.program = program;
        let limit = |seconds| Duration::try_from_secs_f64(seconds).ok().filter(|limit| !limit.is_zero());
        let refusal = || PyValueError::new_err("time_limit must be a positive number of seconds");
        translator.time_limit = seconds.map(|seconds| limit(seconds).ok_or_else(refusal)).transpose()?;
        Ok(Self(translator))
    }

    /// The reply as JSON, the output, and the specialised module.
    fn run(&self, python: Python, input: &[u8], flags: Vec<String>) -> (String, Vec<u8>, Vec<u8>) {
        python.detach(|| {
            let reply = self.0.run(input, &Vec::from_iter(flags.iter().map(String::as_str)));
            let head = serde_json::to_string(&reply).expect("a reply holds only text and numbers");
            (head, reply.output, reply.specialized)
        })
    }
}

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    // A panic becomes an exception, and the hook would also print it. This module's Rust runtime is its own.
    std::panic::set_hook(Box::new(|_| {}));
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<Translator>()
}
