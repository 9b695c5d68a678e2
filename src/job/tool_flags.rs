//! The flags that choose another job than translation, or another form of SPIR-V.

use clap::Args;

#[derive(Args, Clone, Debug)]
#[command(next_help_heading = "Other jobs and forms")]
pub struct ToolFlags {
    /// Write and read SPIR-V in llvm-spirv's text form
    #[arg(long, conflicts_with = "spirv_tools_dis")]
    pub spirv_text: bool,

    /// Convert a SPIR-V binary to that text form
    #[arg(long, conflicts_with_all = ["to_binary", "reverse", "legalize"])]
    pub to_text: bool,

    /// Convert that text form to a SPIR-V binary
    #[arg(long, conflicts_with_all = ["reverse", "legalize"])]
    pub to_binary: bool,

    /// Write the LLVM IR as it is after legalisation, instead of SPIR-V
    #[arg(short = 's', conflicts_with = "reverse")]
    pub legalize: bool,

    /// List the version, capabilities and extensions of a SPIR-V input, and write nothing else
    #[arg(long)]
    pub spirv_print_report: bool,
}
