//! From an OpenCL C file to valid SPIR-V.

use std::fs;
use std::path::Path;
use std::process::Command;

use judges::{Contents, Job, Launch, Pocl, Validator, from_bytes};
use kernel_on_vulkan::Device;
use llvm_spirv::reflection::Reflection;

use crate::run::Run;

const PROGRAM: &str = env!("CARGO_BIN_EXE_llvm-spirv");

/// The two differ in almost everything: `-O0` keeps every variable in memory and every call, and `-O2` brings phis,
/// intrinsics and byte offsets.
const LEVELS: [&str; 2] = ["-O0", "-O2"];

/// A file of kernels, as one module for each optimisation level.
pub struct Program {
    modules: Vec<Module>,
}

/// A translation that spirv-val accepts.
struct Module {
    /// The file and the flags that it was made from.
    origin: String,
    spirv: Vec<u8>,
    /// The same kernels as compute shaders.
    shader: Vec<u32>,
    reflection: Reflection,
}

impl Program {
    /// Builds `tests/kernels/{file}` as OpenCL C 1.2.
    pub fn new(file: &str) -> Self {
        Self::with_flags(file, &["-cl-std=CL1.2"])
    }

    /// Builds `tests/kernels/{file}` with `flags` for clang.
    pub fn with_flags(file: &str, flags: &[&str]) -> Self {
        Self { modules: LEVELS.iter().filter_map(|level| Module::build(file, &[flags, &[level]].concat())).collect() }
    }

    /// Runs each module, and panics unless every one writes what `runs` expect.
    #[track_caller]
    pub fn check(&self, runs: &[Run]) {
        self.check_on_opencl(runs);
        // lavapipe is slow to compile, so it gets only the optimised module here.
        check_shaders(self.modules.last(), runs);
    }

    /// The same on PoCL alone.
    #[track_caller]
    pub fn check_on_opencl(&self, runs: &[Run]) {
        let Some(pocl) = Pocl::find() else { return };
        let launches: Vec<_> = runs.iter().map(|run| run.launch().clone()).collect();
        let jobs: Vec<_> =
            self.modules.iter().map(|module| Job { spirv: &module.spirv, launches: &launches }).collect();
        let faults = |results: Vec<Contents>| -> Vec<_> {
            runs.iter().zip(&results).flat_map(|(run, contents)| run.faults(contents)).collect()
        };

        // A failure reports on every module, since it helps to know which levels pass.
        let mut report = String::new();
        for (driver, pocl) in pocl.with_each_translator(PROGRAM) {
            for (module, result) in self.modules.iter().zip(pocl.run_jobs(&jobs)) {
                for fault in result.map_or_else(|error| vec![error], faults) {
                    report += &format!("{}, on {driver}: {fault}\n", module.origin);
                }
            }
        }
        assert!(report.is_empty(), "{report}");
    }

    /// Runs every module on lavapipe alone.
    #[track_caller]
    pub fn check_on_vulkan(&self, runs: &[Run]) {
        check_shaders(&self.modules, runs);
    }

    /// What each module tells a Vulkan host.
    pub fn reflections(&self) -> impl Iterator<Item = &Reflection> {
        self.modules.iter().map(|module| &module.reflection)
    }

    /// Runs each module, and panics unless every one prints `expected`.
    #[track_caller]
    pub fn check_printed(&self, launch: &Launch, expected: &str) {
        for (device, module) in
            Device::lavapipe().iter().flat_map(|it| self.modules.iter().map(move |module| (it, module)))
        {
            let outcome = kernel_on_vulkan::Program::new(device, &module.shader, &module.reflection).run(launch);
            assert_eq!(outcome.unwrap().printed, expected, "{}, on lavapipe", module.origin);
        }
        let Some(pocl) = Pocl::find() else { return };
        for (driver, pocl) in pocl.with_each_translator(PROGRAM) {
            for module in &self.modules {
                assert_eq!(
                    pocl.printed(&module.spirv, launch).as_deref(),
                    Ok(expected),
                    "{}, on {driver}",
                    module.origin
                );
            }
        }
    }
}

#[track_caller]
fn check_shaders<'m>(modules: impl IntoIterator<Item = &'m Module>, runs: &[Run]) {
    let Some(device) = Device::lavapipe() else { return };
    let mut report = String::new();
    for module in modules {
        let mut program = kernel_on_vulkan::Program::new(&device, &module.shader, &module.reflection);
        for fault in runs.iter().flat_map(|run| run.faults(&program.run(run.launch()).unwrap().contents)) {
            report += &format!("{}, on lavapipe: {fault}\n", module.origin);
        }
    }
    assert!(report.is_empty(), "{report}");
}

impl Module {
    fn build(file: &str, flags: &[&str]) -> Option<Self> {
        let origin = format!("{file} {}", flags.join(" "));
        let bitcode = judges::clang(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/kernels").join(file), flags)?;
        let translate =
            |flags| translate(&bitcode, flags).unwrap_or_else(|error| panic!("{origin} is not translated: {error}"));
        let ((spirv, _), (shader, json)) =
            (translate(&[]), translate(&["--spirv-target-env=vulkan1.3", "--reflection=-"]));
        if let Some(validator) = Validator::find() {
            validator.validate(&spirv).unwrap_or_else(|error| panic!("{origin} gives invalid SPIR-V: {error}"));
            validator
                .for_vulkan()
                .validate(&shader)
                .unwrap_or_else(|error| panic!("{origin} gives an invalid shader: {error}"));
        }
        Some(Self { origin, spirv, shader: from_bytes(&shader), reflection: serde_json::from_slice(&json).unwrap() })
    }
}

/// The module, and the standard output.
fn translate(bitcode: &[u8], flags: &[&str]) -> Result<(Vec<u8>, Vec<u8>), String> {
    let directory = tempfile::tempdir().unwrap();
    let (input, output) = (directory.path().join("in.bc"), directory.path().join("out.spv"));
    fs::write(&input, bitcode).unwrap();

    let result = Command::new(PROGRAM).args(flags).arg(&input).arg("-o").arg(&output).output().unwrap();
    if !result.status.success() {
        return Err(format!("{}\n{}", result.status, String::from_utf8_lossy(&result.stderr)));
    }
    Ok((fs::read(output).unwrap(), result.stdout))
}
