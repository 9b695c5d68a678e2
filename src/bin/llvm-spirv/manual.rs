//! What the program says of itself: its extensions, its manual page and its shell completions.

use std::io;

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use crate::flags::Flags;

#[derive(Args)]
#[command(next_help_heading = "About the program")]
pub struct ManualFlags {
    /// Print the table of extensions
    #[arg(long)]
    list_extensions: bool,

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
        } else if let Some(shell) = self.completions {
            clap_complete::generate(shell, &mut command(), "llvm-spirv", &mut text);
        } else if self.man_page {
            clap_mangen::Man::new(command()).render(&mut text)?;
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
