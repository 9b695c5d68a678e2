//! Writes a module in the spelling of the LLVM that will read it.
//!
//! # Problem
//!
//! A driver links our output with its own LLVM, which is often older than ours. LLVM reads the files of earlier
//! releases and upgrades them, but it can write only its own spelling. An older reader refuses that spelling, or
//! misreads it in silence: LLVM 18 takes a constant `getelementptr` for `undef`, and LLVM 20 takes the id of a type's
//! size for the size.
//!
//! # Method
//!
//! 1. What LLVM 22 can hold in memory is changed in the module: [`attributes`], [`instructions`], [`intrinsics`] and
//!    debug records. The module no longer passes the verifier afterwards, but the writers do not run it.
//! 2. LLVM writes the module.
//! 3. What LLVM 22 cannot hold is changed in the file, by [`bitcode`] or by [`text`]. So are the types of handles,
//!    since a file defines a type in one record or one token, where a module would have to be rebuilt.
//!
//! ```text
//! define void @f(ptr captures(none) %p) {                 define void @f(ptr nocapture %p) {
//!   %v = alloca <2 x i32>                                   %v = alloca <2 x i32>
//!     #dbg_declare(ptr %v, !7, !DIExpression(), !9)         call void @llvm.dbg.declare(metadata ptr %v, ...), !dbg !9
//!   call void @llvm.lifetime.start.p0(ptr %v)       =>      call void @llvm.lifetime.start.p0(i64 8, ptr %v)
//!   %q = getelementptr inbounds nuw i8, ptr %p, i64 4       %q = getelementptr inbounds i8, ptr %p, i64 4
//!   store <2 x i32> splat (i32 1), ptr %q                   store <2 x i32> <i32 1, i32 1>, ptr %q
//! ```
//!
//! Each construct that is newer than the reader meets one of four ends. It gets its older spelling if it has one. It is
//! left out if it only allows an optimisation. Otherwise it is kept if the caller has named no release. If the caller
//! has named a release, the construct is an error, except that debug information is left out with a warning.

mod attributes;
mod bitcode;
mod instructions;
mod intrinsics;
mod text;

use std::collections::BTreeMap;

use self::attributes::Attributes;
use crate::diagnostic::cause::{DialectError, DialectWarning};
use crate::diagnostic::{Result, Warning};
use crate::llvm::Module;
use crate::mapping::address_space::{CONSTANT, GLOBAL, PRIVATE};
use crate::mapping::{debug, opaque};
use crate::options::LlvmVersion::{self, *};
use crate::options::{Environment, Options};
use crate::target::Target;

/// The two forms of a file of LLVM IR.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LlvmFormat {
    /// Bitcode, as in a `.bc` file.
    Bitcode,
    /// Text, as in a `.ll` file.
    Text,
}

/// The spelling to write.
#[derive(Clone, Copy)]
pub struct Dialect {
    /// The oldest release that should read the file.
    version: LlvmVersion,
    /// Whether the caller has named that release, so that it must read the file.
    is_promised: bool,
    /// Whether images, samplers and the like are pointers, and not target extension types.
    has_pointer_handles: bool,
    /// The module's number for each address space that handles point into, indexed by SPIR's number for it.
    handle_spaces: [u32; 3],
}

/// A construct that has no older spelling, and the first release that has it.
#[derive(Clone, Copy)]
struct Feature<'n> {
    name: &'n str,
    since: LlvmVersion,
}

impl Dialect {
    /// The dialect of the release `version`. With `None`, the file is spelt for as many releases as the module allows.
    pub fn new(version: Option<LlvmVersion>, environment: Option<Environment>, spaces: &BTreeMap<u32, u32>) -> Self {
        // Before release 22, llvm-spirv passes handles to OpenCL C's built-ins as pointers, so drivers define them that
        // way. PoCL casts each argument to the type in its library, and crashes on a target extension type. A pointer
        // no longer says what it is a handle of, so this is done only for a release that is named.
        let calls_opencl_c = matches!(environment, Some(Environment::OpenCl12 | Environment::OpenCl20));
        Self {
            version: version.unwrap_or(LlvmVersion::OLDEST),
            is_promised: version.is_some(),
            has_pointer_handles: calls_opencl_c && version.is_some_and(|version| version < V22),
            handle_spaces: [PRIVATE, GLOBAL, CONSTANT].map(|space| spaces.get(&space).copied().unwrap_or(space)),
        }
    }

    /// The address space of the pointer that takes the place of the target extension type `name`, if one does.
    fn handle_address_space(self, name: &str) -> Option<u32> {
        let space = opaque::legacy_address_space(name).filter(|_| self.has_pointer_handles)?;
        self.handle_spaces.get(space as usize).copied()
    }

    /// Whether the reader is older than the release `since`, and so lacks what that introduced.
    fn predates(self, since: LlvmVersion) -> bool {
        self.version < since
    }

    /// Whether the caller has named a release that cannot read this feature.
    fn forbids(self, feature: Feature) -> bool {
        self.is_promised && self.predates(feature.since)
    }

    fn require(self, feature: Feature) -> Result<()> {
        if !self.forbids(feature) {
            return Ok(());
        }
        let (version, since) = (self.version.to_string(), feature.since.to_string());
        Err(DialectError::NeedsNewerLlvm { version, feature: feature.name.to_owned(), since }.into())
    }
}

/// Writes a verified module. Afterwards the module is fit only to be dropped.
pub fn encode(module: Module, format: LlvmFormat, dialect: Dialect, warnings: &mut Vec<Warning>) -> Result<Vec<u8>> {
    if !dialect.predates(LlvmVersion::NEWEST) {
        return Ok(if format == LlvmFormat::Text { module.to_text().into_bytes() } else { module.to_bitcode() });
    }
    // Each release so far has changed the intrinsics and the types of shaders, and upgrades none of them.
    if Target::of(module, &Options::default()).is_ok_and(Target::uses_hlsl_conventions) {
        dialect.require(Feature { name: "a Vulkan shader", since: V22 })?;
    }
    let mut attributes = Attributes::default();
    instructions::respell(module, dialect, &mut attributes)?;
    intrinsics::respell(module, dialect)?;
    let has_debug_info = module.has_named_metadata(debug::UNITS);
    if has_debug_info {
        respell_debug_records(module, dialect, warnings);
    }
    module.functions().try_for_each(|function| attributes.respell(function.value(), dialect))?;
    if format == LlvmFormat::Bitcode {
        return write_bitcode(module, dialect, warnings);
    }
    // Only the bitcode lists all the fields of debug information. So it is written for text too, to find out whether
    // the debug information must be stripped.
    if has_debug_info && dialect.is_promised {
        write_bitcode(module, dialect, warnings)?;
    }
    Ok(text::respell(&module.to_text(), dialect).into_bytes())
}

fn respell_debug_records(module: Module, dialect: Dialect, warnings: &mut Vec<Warning>) {
    if module.has_declare_value_record() {
        let feature = Feature { name: "`#dbg_declare_value`", since: V22 };
        if dialect.forbids(feature) {
            strip_debug_info(module, dialect, feature, warnings);
        }
    } else if dialect.predates(V19) {
        module.convert_records_to_intrinsics();
    }
}

fn write_bitcode(module: Module, dialect: Dialect, warnings: &mut Vec<Warning>) -> Result<Vec<u8>> {
    let (bytes, newest) = bitcode::write(module, dialect);
    let Some(feature) = newest.filter(|&feature| dialect.forbids(feature)) else { return Ok(bytes) };
    strip_debug_info(module, dialect, feature, warnings);
    // Other metadata can refer to a debug node, and keep it in the module.
    let (bytes, newest) = bitcode::write(module, dialect);
    newest.map_or(Ok(()), |feature| dialect.require(feature)).map(|()| bytes)
}

fn strip_debug_info(module: Module, dialect: Dialect, cause: Feature, warnings: &mut Vec<Warning>) {
    intrinsics::erase_debug_calls(module);
    module.strip_debug_info();
    let (version, since) = (dialect.version.to_string(), cause.since.to_string());
    warnings.push(DialectWarning::DebugInfoTooNew { version, feature: cause.name.to_owned(), since }.into());
}
