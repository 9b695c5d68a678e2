//! The walker from LLVM IR to SPIR-V.
//!
//! It takes a verified, legalised module, and is a plain mapping: what SPIR-V cannot say is an error here. First the
//! module-level plan fixes every signature and global; then each body is translated from that plan and its own
//! tables, which live in [`Body`]. The walker's methods are spread over this module's files by subject.

mod body;
mod builtins;
mod debug;
mod module;
mod operands;
mod vulkan;

use std::collections::{HashMap, HashSet};

use llvm_spirv_annotations::Setting;

use rustc_hash::{FxHashMap, FxHashSet};

use self::body::Body;
use self::debug::DebugInfo;
use self::module::decorations::concerns_access;
use self::module::functions::Signature;
use self::module::{entry_points, fast_math};
use self::vulkan::memory::LaidOut;
use crate::analysis::pipe_storage_fields;
use crate::analysis::{Callees, Calls, Findings, Pointees};
use crate::diagnostic::{Result, Warning};
use crate::fpga::Annotations;
use crate::llvm::{Function, Global, Linkage, Module, Type, Value};
use crate::mapping::debug::UNITS;
use crate::mapping::entry_points::is_entry_point;
use crate::mapping::entry_points::is_library;
use crate::options::Options;
use crate::spirv::Extension;
use crate::spirv::{self, Builder, Id, Operand, Ty, Typed, Word};
use crate::target::Target;
use crate::vulkan::Shader;

/// The state of one thread's walk. The pipeline calls [`Self::plan`], [`Self::perform`] for each task, and [`Self::end`].
pub struct Walker<'a, 'c> {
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
    samplers: &'a FxHashSet<Value<'c>>,
    pipe_storage_fields: FxHashSet<(Type<'c>, u64)>,
    annotations: &'a Annotations<'c>,
    stated_modes: entry_points::StatedModes<'c>,
    /// Whether the entry points get `FPFastMathDefault`.
    has_fast_math_defaults: bool,
    /// Those of the current step.
    warnings: Vec<Warning>,
    /// The warnings so far, as text.
    said: HashSet<String>,

    pub spirv: Builder,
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

    debug: Option<DebugInfo<'c>>,
    body: Body<'c>,
}

/// A legalised module, with all that is known of it.
pub struct Input<'a, 'c> {
    pub module: Module<'c>,
    pub target: Target,
    pub options: &'a Options,
    pub annotations: &'a Annotations<'c>,
    /// Empty for a kernel.
    pub shader: &'a Shader<'c>,
    /// The constants that `llvm.memset` has been expanded to copy from. Each is written with the first body that uses it.
    pub patterns: &'a FxHashSet<Global<'c>>,
    pub callees: &'a Callees<'c>,
    pub findings: &'a Findings<'c>,
}

/// What follows the plan, in the order that it is made in. A function is named by its position.
#[derive(Clone, Copy)]
pub enum Task {
    Function(usize),
    EntryPoint(usize),
}

/// Whether the walk ties bodies together, so that one thread must have them all.
pub fn needs_whole_module(module: Module, target: Target, options: &Options) -> bool {
    // Debug information and auxiliary data refer to every function.
    !module.named_metadata(UNITS).is_empty()
        || options.auxiliary_data
        // Types that differ to the builder may then share an id, which the linker cannot follow.
        || options.extensions.prefers(Extension::KhrUntypedPointers)
        || builtins::variables::are_read_with_several_types(&Callees::new(module, target, options))
}

/// Completes the module in `builder`, which holds what all threads have written.
pub fn finish(mut builder: Builder) -> Result<spirv::Module> {
    builder.repeat_decorations_on_casts(concerns_access);
    builder.finish()
}

impl<'a, 'c> Walker<'a, 'c> {
    pub fn new(input: Input<'a, 'c>) -> Self {
        let Input { module, target, options, annotations, shader, patterns, callees, findings } = input;
        let stated_modes = entry_points::stated_modes(module);
        Self {
            module,
            target,
            options,
            shader,
            patterns,
            is_library: is_library(module, target),
            callees,
            calls: &findings.calls,
            value_counts: &findings.value_counts,
            pointees: &findings.pointees,
            samplers: &findings.samplers,
            pipe_storage_fields: pipe_storage_fields(module),
            has_fast_math_defaults: fast_math::uses_defaults(options, &stated_modes),
            stated_modes,
            annotations,
            warnings: Vec::new(),
            said: HashSet::new(),
            spirv: target.new_builder(options),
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

            debug: None,
            body: Body::default(),
        }
    }

    /// Writes what comes before the functions. Every thread writes the same.
    pub fn plan(&mut self, warnings: &mut Vec<Warning>) -> Result<()> {
        self.step(warnings, |walker| {
            walker.header()?;
            walker.signatures()?;
            walker.globals()?;
            walker.begin_debug_info()
        })
    }

    /// All tasks of the module, in order, each with its function.
    pub fn tasks(&self) -> Vec<(Task, Function<'c>)> {
        let planned = || self.callees.ordinary().filter(|(_, function)| self.signatures.contains_key(function));
        let entry_points =
            planned().filter(|&(_, f)| is_entry_point(f, self.target) && f.linkage() != Linkage::Imported);
        planned()
            .map(|(position, function)| (Task::Function(position), function))
            .chain(entry_points.map(|(position, function)| (Task::EntryPoint(position), function)))
            .collect()
    }

    pub fn perform(&mut self, task: Task, function: Function<'c>, warnings: &mut Vec<Warning>) -> Result<()> {
        let outcome = self.step(warnings, |walker| match task {
            Task::Function(position) => walker.function(function, position),
            Task::EntryPoint(position) => walker.entry_point(function, position),
        });
        outcome.map_err(|error| error.at(|| function.location()))
    }

    /// Writes what comes after the functions. A module that threads share has none of it.
    pub fn end(&mut self, warnings: &mut Vec<Warning>) -> Result<()> {
        self.step(warnings, |walker| {
            walker.end_debug_info();
            walker.global_annotations()?;
            if walker.options.auxiliary_data { walker.auxiliary_data() } else { Ok(()) }
        })
    }

    /// Runs `work`, and hands over its warnings even if it fails.
    fn step(&mut self, warnings: &mut Vec<Warning>, work: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let outcome = work(self);
        warnings.append(&mut self.warnings);
        outcome
    }
}
