//! The walker from LLVM IR to SPIR-V.
//!
//! It takes a verified, legalised module, and is a plain mapping: what SPIR-V cannot say is an error here. First the
//! module-level plan fixes every signature and global; then each body is translated from that plan and its own
//! tables, which live in [`Body`]. The walker's methods are spread over this module's files by subject.

mod accuracy;
mod aliasing;
mod annotations;
mod arithmetic;
mod atomics;
mod auxiliary;
mod body;
mod builtins;
mod calls;
mod composites;
mod control;
mod debug;
mod decorations;
mod entry_points;
mod functions;
mod globals;
mod header;
mod hints;
mod intrinsics;
mod logical;
mod loops;
mod memory;
mod operands;
mod types;
mod values;
mod vector_compute;

use std::collections::{HashMap, HashSet};

use llvm_spirv_annotations::Setting;
use rspirv::dr;
use rustc_hash::{FxHashMap, FxHashSet};

use self::body::Body;
use self::debug::DebugInfo;
use self::decorations::AccessDecorations;
use self::functions::Signature;
use self::logical::LaidOut;
use crate::Options;
use crate::analysis::annotations::Annotations;
use crate::analysis::{Callees, Contraction, LegacyTypes, Pointees};
use crate::diagnostic::{Result, Warning};
use crate::legalize::Shader;
use crate::llvm::{Function, Global, Module, Node, Type, Value};
use crate::mapping::target::Target;
use crate::spirv::{Builder, Id, Op, Operand, Ty, Typed, Word};

struct Walker<'a, 'c> {
    module: Module<'c>,
    target: Target,
    options: &'a Options,
    shader: &'a Shader<'c>,
    /// Whether the module has no entry point, and is for a linker.
    is_library: bool,
    callees: &'a Callees<'c>,
    pointees: &'a Pointees<'c>,
    legacy: LegacyTypes<'c>,
    annotations: &'a Annotations<'c>,
    warnings: &'a mut Vec<Warning>,
    /// The warnings so far, as text.
    said: HashSet<String>,

    spirv: Builder,
    types: FxHashMap<Type<'c>, Ty>,
    laid_out: LaidOut<'c>,
    /// By their id, type and default.
    spec_constants: FxHashMap<(u32, Ty, u64), Typed>,
    /// Constants and global variables.
    constants: FxHashMap<Value<'c>, Typed>,
    /// The globals whose initialiser is being translated.
    open_globals: FxHashSet<Global<'c>>,
    signatures: FxHashMap<Function<'c>, Signature>,
    builtin_variables: FxHashMap<Word, Typed>,
    alias_declarations: FxHashMap<(Op, Node<'c>), Id>,
    /// The decoration that each setting of an annotation is.
    settings: HashMap<Setting, Vec<Operand>>,
    /// The `UserSemantic` that metadata has put on each id, and that an annotation need not repeat.
    stated_texts: HashSet<(Id, Setting)>,
    access_decorations: AccessDecorations,
    contraction: Contraction<'c>,
    debug: Option<DebugInfo<'c>>,
    body: Body<'c>,
}

pub fn translate<'c>(
    module: Module<'c>,
    target: Target,
    annotations: &Annotations<'c>,
    shader: &Shader<'c>,
    options: &Options,
    warnings: &mut Vec<Warning>,
) -> Result<dr::Module> {
    let callees = Callees::new(module, target, options);
    let pointees = Pointees::new(module, &callees);
    let mut walker = Walker {
        module,
        target,
        options,
        shader,
        is_library: !module.definitions().any(|function| target.is_entry_point(function)),
        callees: &callees,
        pointees: &pointees,
        legacy: LegacyTypes::new(module, &callees),
        annotations,
        warnings,
        said: HashSet::new(),
        spirv: Builder::new(options.max_version, options.extensions.clone(), target.is_shader()),
        laid_out: LaidOut::default(),
        spec_constants: FxHashMap::default(),
        types: FxHashMap::default(),
        constants: FxHashMap::default(),
        open_globals: FxHashSet::default(),
        signatures: FxHashMap::default(),
        builtin_variables: FxHashMap::default(),
        alias_declarations: FxHashMap::default(),
        settings: HashMap::new(),
        stated_texts: HashSet::new(),
        access_decorations: AccessDecorations::default(),
        contraction: Contraction::default(),
        debug: None,
        body: Body::default(),
    };
    walker.header()?;
    walker.signatures()?;
    walker.globals()?;
    walker.begin_debug_info()?;
    walker.functions()?;
    walker.end_debug_info();
    walker.entry_points()?;
    walker.global_annotations()?;
    walker.repeat_access_decorations();
    if options.auxiliary_data {
        walker.auxiliary_data()?;
    }
    walker.spirv.finish()
}
