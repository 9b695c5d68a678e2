//! Definitions of OpenCL C's built-ins, with which a `spir64` module can run on the host.

use crate::clang::compile;

/// The bitcode of `builtins.cl`. clang mangles its names, so they owe nothing to the translator.
#[derive(Clone, Debug)]
pub struct Builtins(Vec<u8>);

impl Builtins {
    /// Compiles them. Gives `None`, after a skip note, when clang 22 is not installed.
    pub fn find() -> Option<Self> {
        let flags = ["-x", "cl", "-cl-std=CL2.0", "-cl-no-stdinc", "-O0", "-fwrapv"];
        compile("-".as_ref(), &flags, include_bytes!("builtins.cl")).map(Self)
    }

    /// For [`Llvm::link`](crate::Llvm::link).
    pub fn bitcode(&self) -> &[u8] {
        &self.0
    }
}
