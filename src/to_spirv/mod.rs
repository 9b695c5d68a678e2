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
mod fast_math;
mod functions;
mod globals;
mod header;
mod hints;
mod intrinsics;
mod lengths;
mod linkage;
mod logical;
mod loops;
mod memory;
mod operands;
mod share;
mod types;
mod values;
mod vector_compute;

use std::collections::{HashMap, HashSet};

use llvm_spirv_annotations::Setting;

use rustc_hash::{FxHashMap, FxHashSet};

use self::body::Body;
use self::debug::DebugInfo;
use self::decorations::AccessDecorations;
use self::functions::Signature;
use self::logical::LaidOut;
pub use self::share::{Share, translate_share};
use crate::Options;
use crate::analysis::annotations::Annotations;
use crate::analysis::{Callees, Calls, Findings, LegacyTypes, Pointees};
use crate::diagnostic::{Result, Warning};
use crate::legalize::{Legalized, Shader};
use crate::llvm::{Function, Global, Linkage, Module, Type, Value};
use crate::mapping::target::Target;
use crate::spirv::{self, Builder, Id, Operand, Ty, Typed, Word};

struct Walker<'a, 'c> {
    module: Module<'c>,
    target: Target,
    options: &'a Options,
    shader: &'a Shader<'c>,
    /// Whether the module has no entry point, and is for a linker.
    is_library: bool,
    callees: &'a Callees<'c>,
    calls: &'a Calls,
    value_counts: &'a FxHashMap<Function<'c>, usize>,
    pointees: &'a Pointees<'c>,
    patterns: &'a FxHashSet<Global<'c>>,
    legacy: LegacyTypes<'c>,
    annotations: &'a Annotations<'c>,
    stated_modes: entry_points::StatedModes<'c>,
    /// Whether the entry points get `FPFastMathDefault`.
    has_fast_math_defaults: bool,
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
    /// How many constants are being translated, each within the last.
    open_constants: u32,
    signatures: FxHashMap<Function<'c>, Signature>,
    builtin_variables: FxHashMap<Word, Typed>,

    /// The decoration that each setting of an annotation is.
    settings: HashMap<Setting, Vec<Operand>>,
    /// The `UserSemantic` that metadata has put on each id, and that an annotation need not repeat.
    stated_texts: HashSet<(Id, Setting)>,
    access_decorations: AccessDecorations,

    debug: Option<DebugInfo<'c>>,
    body: Body<'c>,
}

/// A legalised module, with all that is known of it.
pub struct Input<'a, 'c> {
    pub module: Module<'c>,
    pub target: Target,
    pub options: &'a Options,
    pub annotations: &'a Annotations<'c>,
    pub legalized: &'a Legalized<'c>,
    pub callees: &'a Callees<'c>,
    pub findings: &'a Findings<'c>,
}

/// What follows the plan, in the order that it is made in. A function is named by its position.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Task {
    Function(usize),
    EntryPoint(usize),
}

pub fn translate(input: Input, warnings: &mut Vec<Warning>) -> Result<spirv::Module> {
    let mut walker = Walker::new(input, warnings);
    walker.plan()?;
    walker.begin_debug_info()?;
    walker.tasks().into_iter().try_for_each(|task| walker.perform(task))?;
    walker.end_debug_info();
    walker.global_annotations()?;
    walker.repeat_access_decorations();
    if walker.options.auxiliary_data {
        walker.auxiliary_data()?;
    }
    walker.spirv.finish()
}

impl<'a, 'c> Walker<'a, 'c> {
    fn new(input: Input<'a, 'c>, warnings: &'a mut Vec<Warning>) -> Self {
        let Input { module, target, options, annotations, legalized, callees, findings } = input;
        let stated_modes = entry_points::stated_modes(module);
        Self {
            module,
            target,
            options,
            shader: &legalized.shader,
            patterns: &legalized.patterns,
            is_library: !module.definitions().any(|function| target.is_entry_point(function)),
            callees,
            calls: &findings.calls,
            value_counts: &findings.value_counts,
            pointees: &findings.pointees,
            legacy: LegacyTypes::new(module, callees),
            has_fast_math_defaults: fast_math::uses_defaults(options, &stated_modes),
            stated_modes,
            annotations,
            warnings,
            said: HashSet::new(),
            spirv: Builder::new(options.max_version, options.extensions.clone(), target.is_shader()),
            laid_out: LaidOut::default(),
            spec_constants: FxHashMap::default(),
            types: FxHashMap::default(),
            constants: FxHashMap::default(),
            open_globals: FxHashSet::default(),
            open_constants: 0,
            signatures: FxHashMap::default(),
            builtin_variables: FxHashMap::default(),

            settings: HashMap::new(),
            stated_texts: HashSet::new(),
            access_decorations: AccessDecorations::default(),

            debug: None,
            body: Body::default(),
        }
    }

    fn plan(&mut self) -> Result<()> {
        self.header()?;
        self.signatures()?;
        self.globals()
    }

    fn tasks(&self) -> Vec<Task> {
        let planned = || self.callees.ordinary().filter(|(_, function)| self.signatures.contains_key(function));
        let kernels = planned().filter(|&(_, f)| self.target.is_entry_point(f) && f.linkage() != Linkage::Imported);
        planned()
            .map(|(position, _)| Task::Function(position))
            .chain(kernels.map(|(position, _)| Task::EntryPoint(position)))
            .collect()
    }

    fn subject(&self, task: Task) -> Function<'c> {
        let (Task::Function(position) | Task::EntryPoint(position)) = task;
        self.callees.at(position).expect("the tasks are of this module")
    }

    fn perform(&mut self, task: Task) -> Result<()> {
        let function = self.subject(task);
        let outcome = match task {
            Task::Function(position) => self.function(function, position),
            Task::EntryPoint(position) => self.entry_point(function, position),
        };
        outcome.map_err(|error| error.at(|| function.location()))
    }
}
