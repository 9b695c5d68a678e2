//! The results of translations.

use std::collections::BTreeMap;

use rspirv::dr;

use crate::diagnostic::cause::InputError;
use crate::diagnostic::{Error, Warning, WarningPolicy};
use crate::dialect::{self, Dialect, LlvmFormat};
use crate::fpga::report::Report;
use crate::options::{Environment, LlvmVersion, Options};
use crate::pipeline::forward::Output;
use crate::reflection::Reflection;
use crate::runtime::guard::with_warnings;
use crate::runtime::stack::Stack;
use crate::runtime::timing::Timings;
use crate::spirv::grammar::unlisted;
use crate::{llvm, spirv};

/// A SPIR-V module, with what the user should know about it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SpirvTranslation {
    pub(crate) module: spirv::Module,
    /// What did not come through as it was written.
    pub warnings: Vec<Warning>,
    /// What became of each annotation, if the options asked for that.
    pub annotation_report: Option<Report>,
    /// How a host runs the kernels, if OpenCL kernels have become compute shaders.
    pub reflection: Option<Reflection>,
    /// Where the time went.
    pub timings: Timings,
}

impl SpirvTranslation {
    pub(super) fn new(outcome: Result<Output, Error>, options: &Options) -> Result<Self, Error> {
        let Output { module, warnings, annotation_report, reflection, timings } =
            options.warnings.settle(outcome, |output| &mut output.warnings)?;
        Ok(Self { module, warnings, annotation_report, reflection, timings })
    }

    /// The module's binary form, as a driver takes it.
    pub fn to_words(&self) -> Vec<u32> {
        self.module.to_words()
    }

    /// The module's binary form, as a `.spv` file holds it: little-endian.
    pub fn to_bytes(&self) -> Vec<u8> {
        spirv::read::bytes_of(&self.to_words())
    }

    /// Writes the bytes of [`Self::to_bytes`], in large pieces and with no copy of them all.
    pub fn write_to(&self, writer: impl std::io::Write) -> std::io::Result<()> {
        self.module.write_to(writer)
    }

    /// The module in rspirv's data structures, which take ten times the memory of its words.
    ///
    /// This fails if the module has an instruction that rspirv lacks. Only a few extensions have those.
    pub fn to_module(&self) -> Result<dr::Module, Error> {
        let module = self.module.to_rspirv();
        let unlisted = module.all_inst_iter().find_map(|instruction| unlisted::opcode(instruction.class));
        unlisted.map_or(Ok(module), |row| Err(InputError::NoRspirvOpcode { name: row.class.opname }.into()))
    }

    /// The module as assembly, in the syntax of SPIRV-Tools.
    pub fn disassemble(&self) -> String {
        spirv::disassemble(&self.module.to_rspirv())
    }
}

/// An LLVM module that has passed the verifier, with what the user should know about it.
#[derive(Debug)]
#[non_exhaustive]
pub struct LlvmTranslation<'c> {
    /// The module.
    pub module: inkwell::module::Module<'c>,
    /// Whose built-in functions the module calls, if it comes from SPIR-V.
    pub(crate) environment: Option<Environment>,
    /// The address spaces that have other numbers than SPIR's.
    pub(crate) address_space_map: BTreeMap<u32, u32>,
    /// The options' policy, which also holds for the warnings of [`Self::encode`].
    pub(crate) policy: WarningPolicy,
    /// What did not come through as it was written.
    pub warnings: Vec<Warning>,
    /// Where the time went.
    pub timings: Timings,
}

/// The contents of a `.bc` or a `.ll` file, with what the user should know about them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LlvmFile {
    /// The bitcode, or the text as UTF-8.
    pub bytes: Vec<u8>,
    /// What of the module the file leaves out, because its reader could not read it.
    pub warnings: Vec<Warning>,
}

impl LlvmTranslation<'_> {
    /// The module as LLVM 22 writes it to a `.bc` file. For an older reader, see [`Self::encode`].
    pub fn to_bitcode(&self) -> Vec<u8> {
        llvm::Module::new(&self.module).to_bitcode()
    }

    /// The module as LLVM 22 writes it to a `.ll` file. For an older reader, see [`Self::encode`].
    pub fn to_text(&self) -> String {
        llvm::Module::new(&self.module).to_text()
    }

    /// Writes the module for the release of LLVM that will read it, and leaves the module as it was.
    ///
    /// With a `version`, that release reads the file. Debug information that it cannot read is left out with a warning,
    /// and anything else that it cannot express is an error. With `None`, the file has the spelling of the oldest
    /// release wherever no meaning is lost, and the newer spelling elsewhere. Later releases upgrade the bitcode.
    ///
    /// For a `version` before 22, a module that calls OpenCL C's built-ins passes images, samplers and the like as
    /// pointers, because that is how the drivers of those releases define the built-ins.
    ///
    /// ```
    /// use llvm_spirv::{LlvmFormat, LlvmVersion, Options, ReverseOptions, inkwell::context::Context};
    ///
    /// let ir = r#"
    ///     target triple = "spir64-unknown-unknown"
    ///     define spir_func void @ignore(ptr captures(none) %p) { ret void }
    /// "#;
    /// let spirv = llvm_spirv::bytes_to_spirv(ir.as_bytes(), &Options::default())?.to_bytes();
    /// let context = Context::create();
    /// let translation = llvm_spirv::bytes_to_llvm(&context, &spirv, &ReverseOptions::default())?;
    ///
    /// let file = translation.encode(LlvmFormat::Text, Some(LlvmVersion::V19))?;
    /// assert!(String::from_utf8_lossy(&file.bytes).contains("@ignore(ptr nocapture %p)"));
    /// assert!(translation.to_text().contains("@ignore(ptr captures(none) %p)"));
    /// # Ok::<(), llvm_spirv::Error>(())
    /// ```
    pub fn encode(&self, format: LlvmFormat, version: Option<LlvmVersion>) -> Result<LlvmFile, Error> {
        Stack::AMPLE.run(|| {
            // The caller may have changed the module.
            llvm::verify(llvm::Module::new(&self.module))?;
            self.write(&llvm::Module::duplicate(&self.module), format, version)
        })
    }

    /// Writes the module as [`Self::encode`] does, but with no copy. That voids any handles to its values.
    #[cfg(feature = "job")]
    pub(crate) fn encode_in_place(
        &mut self,
        format: LlvmFormat,
        version: Option<LlvmVersion>,
    ) -> Result<LlvmFile, Error> {
        Stack::AMPLE.run(|| self.write(&self.module, format, version))
    }

    fn write(
        &self,
        module: &inkwell::module::Module,
        format: LlvmFormat,
        version: Option<LlvmVersion>,
    ) -> Result<LlvmFile, Error> {
        let dialect = Dialect::new(version, self.environment, &self.address_space_map);
        let module = llvm::Module::new(module);
        let outcome = with_warnings(|warnings| module.edit(|| dialect::encode(module, format, dialect, warnings)));
        let (bytes, warnings) = self.policy.settle(outcome, |(_, warnings)| warnings)?;
        Ok(LlvmFile { bytes, warnings })
    }
}
