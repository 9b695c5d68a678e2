//! Reading and verifying LLVM IR.

use super::table::errors;

errors! {
    /// Reading and verifying LLVM IR.
    Llvm(LlvmError) {
        // The kind of file.
        Empty => InvalidInput "empty-llvm-input" { "the input is empty" }
        IsSpirv => InvalidInput "input-is-spirv" {
            "the input is SPIR-V, not LLVM IR";
            help "to translate it to LLVM IR, add -r"
        }
        UnknownFormat => InvalidInput "not-llvm-ir" { "the input is neither LLVM bitcode nor LLVM IR as UTF-8 text" }
        NewerBitcode { producer: String, major: u32, minor: u32, patch: u32 } => Unsupported "newer-bitcode" {
            "the bitcode is from LLVM {producer}, and the translator has LLVM {major}.{minor}.{patch}";
            help "compile with LLVM {major} or older"
        }
        NewerText { producer: String, line: i32, major: u32 } => Unsupported "newer-llvm-text" {
            "the text is from LLVM {producer}, and the translator has LLVM {major}, which cannot read line {line}";
            help "compile with LLVM {major} or older"
        }

        // What LLVM itself refuses, in its own words.
        Syntax { line: i32, column: usize, message: String } => InvalidInput "llvm-syntax" {
            "not valid LLVM IR, at line {line}, column {column}: {message}"
        }
        DamagedBitcode { message: String } => InvalidInput "damaged-bitcode" {
            "the bitcode is damaged, truncated or from a newer LLVM: {message}"
        }
        RejectedByVerifier { report: String } => InvalidInput "rejected-by-llvm-verifier" {
            "LLVM's verifier rejects the module: {report}"
        }

        // The limits on nesting.
        NestedTooDeep { limit: u16 } => Limit "type-or-constant-too-deep" {
            "a type or a constant is nested more than {limit} deep"
        }
        BracketsTooDeep { limit: u32, line: usize } => Limit "brackets-too-deep" {
            "brackets are nested more than {limit} deep, at line {line}"
        }
        TooManyTypeParts { limit: u32 } => Limit "too-many-type-parts" {
            "a type has over {limit} parts when it is written out"
        }
        TooManyConstantParts { limit: u32 } => Limit "too-many-llvm-constant-parts" {
            "a constant has over {limit} parts when it is written out"
        }
    }
}
