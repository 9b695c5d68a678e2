//! The flags of llvm-spirv that change nothing here. They are accepted, so that its command lines keep working.

use clap::Args;
use clap::builder::BoolishValueParser;

use crate::diagnostic::Warning;
use crate::diagnostic::cause::InputWarning;

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Accepted for llvm-spirv's sake, with no effect")]
pub struct IdleFlags {
    /// Turn constant expressions in functions into instructions
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[arg(value_parser = BoolishValueParser::new())]
    spirv_lower_const_expr: Option<bool>,

    /// Erase OpenCL's metadata from the LLVM module
    #[arg(long)]
    spirv_erase_cl_md: bool,

    /// Widen the scalar edges of step and smoothstep
    #[arg(long)]
    spirv_expand_step: bool,

    /// Verify the LLVM module after each pass
    #[arg(long)]
    spirv_verify_regularize_passes: bool,

    /// Translate with LLVM's own SPIR-V back end
    #[arg(long)]
    spirv_use_llvm_backend_target: bool,
}

impl IdleFlags {
    /// A warning for each given flag that asks for something that the translator does not do.
    pub fn warnings(&self) -> Vec<Warning> {
        let flags = [
            (
                self.spirv_lower_const_expr == Some(false),
                "--spirv-lower-const-expr=false",
                "constant expressions in functions always become instructions",
            ),
            (self.spirv_erase_cl_md, "--spirv-erase-cl-md", "OpenCL's metadata is read where it is, and not rewritten"),
            (self.spirv_expand_step, "--spirv-expand-step", "built-ins always get the operands that SPIR-V demands"),
            (
                self.spirv_verify_regularize_passes,
                "--spirv-verify-regularize-passes",
                "the input is always verified, and only a debug build verifies after each pass",
            ),
            (self.spirv_use_llvm_backend_target, "--spirv-use-llvm-backend-target", "that back end is not linked in"),
        ];
        flags
            .into_iter()
            .filter(|flag| flag.0)
            .map(|(_, flag, reason)| InputWarning::IdleFlag { flag, reason }.into())
            .collect()
    }
}
