//! Does to an input what the flags say.

use std::borrow::Cow;
use std::io::{self, Write};
use std::time::Instant;

use inkwell::context::Context;

use super::Job;
use crate::api::forward::{bytes_to_spirv, legalize_in_place, read_llvm};
use crate::api::reverse::bytes_to_llvm;
use crate::api::tools::{bytes_to_spt, spec_constants, specialize_variants, spt_to_bytes, summary};
use crate::api::translation::{LlvmTranslation, SpirvTranslation};
use crate::diagnostic::cause::{InputError, InputWarning};
use crate::diagnostic::{Error, Result, Warning};
use crate::dialect::LlvmFormat;
use crate::fpga::report::Report;
use crate::options::LlvmVersion;
use crate::reflection::Reflection;
use crate::runtime::timing::Timings;
use crate::spirv::Word;

const VARIANTS: &str = "SPV_INTEL_function_variants";

/// What a [`Job`] has made.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Made {
    /// The module, or the description that was asked for.
    pub output: Output,
    /// What did not come through as it was written.
    pub warnings: Vec<Warning>,
    /// The FPGA report, if it was asked for.
    pub annotation_report: Option<Report>,
    /// How a host runs the kernels, if they have become compute shaders.
    pub reflection: Option<Reflection>,
    /// The SPIR-V with its function variants chosen, if that was asked for.
    pub specialized: Option<Vec<u8>>,
    /// Where the time went.
    pub timings: Timings,
}

/// The contents of an output file.
#[derive(Debug)]
#[non_exhaustive]
pub enum Output {
    /// Text, or bitcode.
    Bytes(Vec<u8>),
    /// A binary stays in its pieces, since a copy of it whole would add to the peak of memory.
    Binary(Box<SpirvTranslation>),
}

impl Default for Output {
    fn default() -> Self {
        Self::Bytes(Vec::new())
    }
}

impl Output {
    /// The number of bytes.
    pub fn size(&self) -> usize {
        match self {
            Self::Bytes(bytes) => bytes.len(),
            Self::Binary(binary) => binary.module.word_count() * size_of::<Word>(),
        }
    }

    /// Writes the contents.
    pub fn write_to(&self, mut writer: impl Write) -> io::Result<()> {
        match self {
            Self::Bytes(bytes) => writer.write_all(bytes),
            Self::Binary(binary) => binary.write_to(writer),
        }
    }

    /// The contents.
    pub fn into_bytes(self) -> Vec<u8> {
        match self {
            Self::Bytes(bytes) => bytes,
            Self::Binary(binary) => binary.to_bytes(),
        }
    }
}

impl Job {
    /// Does the job in this process. See [`read_llvm`] for what that cannot promise.
    pub fn run(&self, input: &[u8]) -> Result<Made, Error> {
        let mut made = Made::default();
        let output = match &self.tools {
            _ if self.describes() => self.describe(input).map(Output::Bytes),
            tools if tools.to_text => bytes_to_spt(input).map(|text| Output::Bytes(text.into_bytes())),
            tools if tools.to_binary => spt_to_bytes(input).map(Output::Bytes),
            tools if tools.legalize => self.in_context(|context| self.legalize(context, input, &mut made)),
            _ if self.reverse => self.in_context(|context| self.to_llvm(context, input, &mut made)),
            _ => self.to_spirv(input, &mut made),
        };
        match output {
            Ok(output) => Ok(Made { output, ..made }),
            Err(error) => {
                made.warnings.extend_from_slice(error.warnings());
                Err(error.after(made.warnings))
            }
        }
    }

    /// Whether the output is a description of the input, and no module.
    pub fn describes(&self) -> bool {
        self.spec_const_info || self.tools.spirv_print_report
    }

    /// Whether the input is LLVM IR.
    pub(super) fn reads_llvm(&self) -> bool {
        !(self.reverse || self.describes() || self.tools.to_text || self.tools.to_binary)
    }

    /// The usual ending of the output's file.
    pub fn ending(&self) -> &'static str {
        match self.reverse {
            true if self.text => "ll",
            true => "bc",
            false if self.tools.legalize && self.text => "regularized.ll",
            false if self.tools.legalize => "regularized.bc",
            false if self.tools.to_binary => "spv",
            false if self.tools.to_text || self.tools.spirv_text => "spt",
            false if self.spirv_tools_dis => "spvasm",
            false => "spv",
        }
    }

    fn in_context<T>(&self, work: impl FnOnce(&Context) -> T) -> T {
        let context = Context::create();
        let result = work(&context);
        if self.skip_teardown {
            std::mem::forget(context);
        }
        result
    }

    fn to_spirv(&self, input: &[u8], made: &mut Made) -> Result<Output> {
        let mut translation = bytes_to_spirv(input, &self.options()?)?;
        made.warnings.append(&mut translation.warnings);
        (made.annotation_report, made.reflection) =
            (translation.annotation_report.take(), translation.reflection.take());
        made.timings = translation.timings.clone();
        Ok(match () {
            _ if self.spirv_tools_dis => Output::Bytes(translation.disassemble().into_bytes()),
            _ if self.tools.spirv_text => Output::Bytes(self.spirv_file(translation.to_bytes())?),
            _ => Output::Binary(Box::new(translation)),
        })
    }

    fn to_llvm(&self, context: &Context, input: &[u8], made: &mut Made) -> Result<Output> {
        let (mut options, mut spirv) = (self.reverse_options()?, self.spirv_binary(input)?);
        if let Some(device) = self.variants.device() {
            if !options.extensions.contains(VARIANTS) {
                return Err(InputError::VariantsForbidden { extension: VARIANTS }.into());
            }
            spirv = specialize_variants(&spirv, &device, &std::mem::take(&mut options.specialization))?.into();
            made.specialized = Some(self.spirv_file(spirv.to_vec())?);
        }
        let version = self.reader(made)?;
        self.llvm_file(bytes_to_llvm(context, &spirv, &options)?, version, made)
    }

    fn legalize(&self, context: &Context, input: &[u8], made: &mut Made) -> Result<Output> {
        let (options, module) = (self.options()?, read_llvm(context, input)?);
        // This output shows what legalisation does, so by default it is not rewritten for an older LLVM.
        let version = self.reader(made)?.or(Some(LlvmVersion::NEWEST));
        self.llvm_file(legalize_in_place(module, &options)?, version, made)
    }

    /// Describes the module in llvm-spirv's exact words, since PoCL parses them.
    fn describe(&self, input: &[u8]) -> Result<Vec<u8>> {
        let (spirv, mut text) = (self.spirv_binary(input)?, String::new());
        if self.spec_const_info {
            let constants = spec_constants(&spirv)?;
            text += &format!("Number of scalar specialization constants in the module = {}\n", constants.len());
            text.extend(constants.iter().map(|constant| format!("{constant}\n")));
        }
        if self.tools.spirv_print_report {
            text += &summary(&spirv)?.to_string();
        }
        Ok(text.into_bytes())
    }

    /// The input as a SPIR-V binary, converted from text if the flags say so.
    fn spirv_binary<'a>(&self, input: &'a [u8]) -> Result<Cow<'a, [u8]>> {
        Ok(if self.tools.spirv_text { spt_to_bytes(input)?.into() } else { input.into() })
    }

    /// Converts a SPIR-V binary to the text form, if the flags ask for that.
    fn spirv_file(&self, bytes: Vec<u8>) -> Result<Vec<u8>> {
        Ok(if self.tools.spirv_text { bytes_to_spt(&bytes)?.into_bytes() } else { bytes })
    }

    /// The release of LLVM that must read the output. A compiler driver passes none of our own flags, but it looks for
    /// a program called `llvm-spirv-N`, so that name is the default.
    fn reader(&self, made: &mut Made) -> Result<Option<LlvmVersion>> {
        let (None, Some(named)) = (self.llvm_version, self.named_release) else { return Ok(self.llvm_version) };
        let oldest = LlvmVersion::OLDEST.major();
        if named < oldest {
            made.warnings.extend(self.policy().judge(vec![InputWarning::ReaderTooOld { named, oldest }.into()])?);
        }
        Ok(LlvmVersion::from_major(named.clamp(oldest, LlvmVersion::NEWEST.major())))
    }

    fn llvm_file(
        &self,
        mut translation: LlvmTranslation,
        version: Option<LlvmVersion>,
        made: &mut Made,
    ) -> Result<Output> {
        made.warnings.append(&mut translation.warnings);
        made.timings = translation.timings.clone();
        let (start, format) = (Instant::now(), if self.text { LlvmFormat::Text } else { LlvmFormat::Bitcode });
        let file = translation.encode_in_place(format, version)?;
        made.timings.stages.push(("encode", start.elapsed()));
        made.warnings.extend(file.warnings);
        // The context frees the module, unless it is leaked itself.
        std::mem::forget(translation.module);
        Ok(Output::Bytes(file.bytes))
    }
}
