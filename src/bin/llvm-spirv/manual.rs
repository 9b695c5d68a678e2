//! Prints the program's own documentation: its extensions, its warnings, its manual page and its shell completions.

use std::io;

use clap::{Args, CommandFactory};
use clap_complete::Shell;
use llvm_spirv::WarningPolicy;

use crate::flags::Flags;

const DESCRIPTION: &str = "\
Takes OpenCL and SYCL device code and Vulkan shaders, as LLVM bitcode or text at any level of optimisation, and \
writes SPIR-V. With -r it reads SPIR-V and writes LLVM IR. An output is written whole or not at all.

The exit code is 0 if the output is written, 1 if an input or a file is at fault, and 2 if the command line is wrong.

LLVM_SPIRV_LOG=debug in the environment adds each stage to the messages, and LLVM_SPIRV_LOG=error hides the warnings.";

#[derive(Args)]
#[command(next_help_heading = "About the program")]
pub struct ManualFlags {
    /// Print the table of extensions
    #[arg(long)]
    list_extensions: bool,

    /// Print the name and the group of each warning
    #[arg(long)]
    list_warnings: bool,

    /// Print completions for a shell
    #[arg(long, value_name = "SHELL")]
    completions: Option<Shell>,

    /// Print the manual page, in roff
    #[arg(long)]
    man_page: bool,
}

impl ManualFlags {
    /// Empty if nothing is asked for.
    pub fn text(&self) -> io::Result<Vec<u8>> {
        let (command, mut text) = (|| Flags::command().version(env!("CARGO_PKG_VERSION")), Vec::new());
        if self.list_extensions {
            text = extension_table().into_bytes();
        } else if self.list_warnings {
            let lines = WarningPolicy::known().map(|(code, kind)| format!("{code:44}{}\n", kind.name()));
            text = String::from_iter(lines).into_bytes();
        } else if let Some(shell) = self.completions {
            clap_complete::generate(shell, &mut command(), "llvm-spirv", &mut text);
        } else if self.man_page {
            clap_mangen::Man::new(command().long_about(DESCRIPTION)).render(&mut text)?;
        }
        Ok(text)
    }
}

/// A table in Markdown, which reads well enough on a terminal too.
fn extension_table() -> String {
    let head = "| Extension | `+all` | For |\n|---|---|---|\n".to_owned();
    llvm_spirv::Extensions::known().fold(head, |table, extension| {
        let under_all = if extension.is_on_request() { "if needed" } else { "yes" };
        table + &format!("| {} | {under_all} | {} |\n", extension.names().join(", "), extension.summary())
    })
}
