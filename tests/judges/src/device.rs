//! What the tests that run shaders share: a device that takes only valid modules, and the trip through LLVM IR.

use std::process::Command;

use crate::{Dispatch, Lavapipe, Llvm, Picture, Scene, Stage, Validator, feed};

/// The module of each stage.
pub type Pipeline = Vec<(Stage, Vec<u8>)>;

/// lavapipe behind the validator, since a Vulkan driver checks nothing. An `Err` is from either.
#[derive(Clone, Debug)]
pub struct Device {
    /// For modules that lavapipe cannot run.
    pub validator: Validator,
    lavapipe: Lavapipe,
}

impl Device {
    /// Gives `None`, after a skip note, without either program.
    pub fn find() -> Option<Self> {
        let validator = Validator::find().filter(Validator::is_current)?.for_vulkan();
        Some(Self { validator, lavapipe: Lavapipe::find()? })
    }

    /// The same device, whose validator allows what `scalarBlockLayout` does.
    pub fn with_scalar_layout(self) -> Self {
        Self { validator: self.validator.with_scalar_layout(), ..self }
    }

    /// [`Lavapipe::run`], if the module is valid.
    pub fn run(&self, dispatch: Dispatch) -> Result<Vec<u32>, String> {
        self.validator.validate(dispatch.spirv).and_then(|()| self.lavapipe.run(dispatch))
    }

    /// [`Lavapipe::draw`], if the modules are valid.
    pub fn draw(&self, scene: Scene) -> Result<Picture, String> {
        self.validate(scene.stages).and_then(|()| self.lavapipe.draw(scene))
    }

    /// [`Lavapipe::trace`], if the modules are valid.
    pub fn trace(&self, stages: &[(Stage, Vec<u8>)]) -> Result<Vec<u32>, String> {
        self.validate(stages).and_then(|()| self.lavapipe.trace(stages))
    }

    fn validate(&self, stages: &[(Stage, Vec<u8>)]) -> Result<(), String> {
        stages.iter().try_for_each(|(_, spirv)| self.validator.validate(spirv))
    }
}

/// The path of the program under test.
#[derive(Clone, Copy, Debug)]
pub struct Translator(pub &'static str);

impl Translator {
    /// The program's output, or what it says if it fails. A warning is no failure.
    pub fn translate(self, input: &[u8], flags: &[&str]) -> Result<Vec<u8>, String> {
        self.with_warnings(input, flags).map(|(output, _)| output)
    }

    /// Like [`Self::translate`], but a warning is a failure too.
    pub fn translate_silently(self, input: &[u8], flags: &[&str]) -> Result<Vec<u8>, String> {
        self.with_warnings(input, flags).and_then(|(output, said)| if said.is_empty() { Ok(output) } else { Err(said) })
    }

    /// Takes each stage to LLVM IR, through `opt` with `opt_flag`, and back with `flags`.
    pub fn trip(self, llvm: Llvm, stages: &Pipeline, opt_flag: &str, flags: &[&str]) -> Result<Pipeline, String> {
        let trip = |(stage, spirv): &(Stage, Vec<u8>)| {
            let ir = llvm.optimise(self.translate_silently(spirv, &["-r", "-S"])?, &[opt_flag])?;
            Ok((*stage, self.translate_silently(ir.as_bytes(), flags)?))
        };
        stages.iter().map(trip).collect()
    }

    fn with_warnings(self, input: &[u8], flags: &[&str]) -> Result<(Vec<u8>, String), String> {
        let output = feed(Command::new(self.0).args(flags), input).map_err(|error| error.to_string())?;
        let said = String::from_utf8_lossy(&output.stderr).into_owned();
        if output.status.success() { Ok((output.stdout, said)) } else { Err(said) }
    }
}
