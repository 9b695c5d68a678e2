//! Translates a verified and legalised LLVM module to SPIR-V.
//!
//! The walk is a plain mapping. Legalisation has already rewritten what SPIR-V cannot say, so anything of that kind
//! which remains is an error here.
//!
//! The pipeline drives a [`Walker`] in three stages:
//!
//! 1. [`Walker::plan`] writes the header, and gives every function and global variable its id and its type.
//! 2. [`Walker::perform`] does one [`Task`]: it translates a function, or declares an entry point. A task depends only
//!    on the plan, and keeps the tables for its function in a [`Body`].
//! 3. [`Walker::end`] writes what needs all functions, such as the annotations on globals.
//!
//! Each thread has a walker and a builder of its own. Every thread writes the same plan and performs a share of the
//! tasks, and the pipeline links the results. [`needs_whole_module`] says when the tasks cannot be shared out.
//!
//! The walker's methods are spread over these files and folders by subject:
//!
//! | Place      | Subject                                                                                   |
//! |------------|-------------------------------------------------------------------------------------------|
//! | `emit`     | Adds an instruction to the current block, or to the module's constants                    |
//! | `operands` | Fits numbers, strings and values to the operands that the grammar asks for                |
//! | `module`   | The header, types, constants, global variables, signatures, entry points and decorations  |
//! | `body`     | Blocks, LLVM's instructions and intrinsics                                                |
//! | `builtins` | Calls of OpenCL C's built-in functions and of `__spirv_*`                                 |
//! | `debug`    | Debug information                                                                         |
//! | `vulkan`   | A shader's variables, buffer layouts, access chains and images                            |
//!
//! Any of them may call any method of the walker. The only import between the folders is from `body` into `builtins`.

mod body;
mod builtins;
mod debug;
mod emit;
mod module;
mod operands;
mod vulkan;

use std::collections::HashSet;

use llvm_spirv_annotations::Setting;
use rustc_hash::{FxHashMap, FxHashSet};

use self::body::Body;
use self::debug::{DebugInfo, Losses};
use self::module::{Mode, Signature, StatedModes, concerns_access, stated_modes, uses_fast_math_defaults};
use self::vulkan::{LaidOut, View};
use crate::analysis::{Callees, Calls, Findings, Pointees, pipe_storage_fields};
use crate::diagnostic::{Result, Warning};
use crate::fpga::Annotations;
use crate::llvm::{Function, Global, Linkage, Module, Node, Type, Value};
use crate::mapping::device_addresses::COHERENT_ADDRESSES;
use crate::mapping::entry_points::{is_entry_point, is_library};
use crate::options::Options;
use crate::spirv::{self, Builder, Extension, Id, Operand, Ty, Typed, Word};
use crate::target::Target;
use crate::vulkan::Shader;

/// The state of one thread's walk.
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
    /// The integers that stand for samplers, in IR from before target extension types.
    samplers: &'a FxHashSet<Value<'c>>,
    /// The members that hold the storage of a pipe, each as its struct and its index.
    pipe_storage_fields: FxHashSet<(Type<'c>, u64)>,
    annotations: &'a Annotations<'c>,
    stated_modes: StatedModes<'c>,
    /// Whether the entry points get `FPFastMathDefault`.
    has_fast_math_defaults: bool,
    /// The warnings of the current stage or task.
    warnings: Vec<Warning>,

    pub spirv: Builder,
    types: FxHashMap<Type<'c>, Ty>,
    /// The types in a shader's buffers.
    laid_out: LaidOut<'c>,
    /// The array that a heap is indexed as, for each type of descriptor.
    heap_arrays: FxHashMap<Ty, Ty>,
    /// The pointer types that device addresses are cast to.
    device_views: FxHashMap<View, Ty>,
    /// Whether invocations see each other's writes through device addresses.
    has_coherent_addresses: bool,
    /// The constants for the workgroup's size of each entry point whose size the host sets.
    workgroup_sizes: FxHashMap<Function<'c>, Mode<'c>>,
    /// The scalar specialisation constants, by their `SpecId`, type and default.
    spec_constants: FxHashMap<(u32, Ty, u64), Typed>,
    /// Constants and global variables.
    constants: FxHashMap<Value<'c>, Typed>,
    /// The globals whose initialiser is being translated.
    open_globals: FxHashSet<Global<'c>>,
    /// How deep the recursion of [`Self::constant`] is.
    open_constants: u32,
    signatures: FxHashMap<Function<'c>, Signature>,
    builtin_variables: FxHashMap<Word, Typed>,

    /// The operands of the decoration for each setting of an annotation that has been translated.
    settings: FxHashMap<Setting, Vec<Operand>>,
    /// Each `UserSemantic` that metadata has put on an id, so that an annotation does not repeat it.
    stated_texts: HashSet<(Id, Setting)>,

    subprograms: &'a [(Node<'c>, Function<'c>)],
    debug: Option<DebugInfo<'c>>,
    body: Body<'c>,
}

/// A legalised module, with all that is known of it.
pub struct Input<'a, 'c> {
    pub module: Module<'c>,
    pub target: Target,
    pub options: &'a Options,
    pub annotations: &'a Annotations<'c>,
    /// What the passes for shaders have found. It is empty for a kernel.
    pub shader: &'a Shader<'c>,
    /// The constant globals that legalisation has made for `llvm.memset` to copy from. Each is written with the first
    /// body that uses it.
    pub patterns: &'a FxHashSet<Global<'c>>,
    pub callees: &'a Callees<'c>,
    pub findings: &'a Findings<'c>,
    /// The debug nodes of definitions, where the body that a node is attached to may not be loaded.
    pub subprograms: &'a [(Node<'c>, Function<'c>)],
}

/// A piece of work that follows the plan, and needs no other task. The number is the position of its function in the
/// module.
#[derive(Clone, Copy)]
pub enum Task {
    Function(usize),
    EntryPoint(usize),
}

/// Whether the translation of one body depends on other bodies, so that one thread must translate them all.
pub fn needs_whole_module(module: Module, target: Target, options: &Options) -> bool {
    // Auxiliary data refers to every function.
    options.auxiliary_data
        // With untyped pointers, types that the builder tells apart may share an id, which the linker cannot follow.
        || options.extensions.prefers(Extension::KhrUntypedPointers)
        || builtins::reads_variable_as_several_types(&Callees::new(module, target, options))
}

/// Completes the module in `builder`, which holds what all threads have written.
pub fn finish(mut builder: Builder) -> Result<spirv::Module> {
    builder.repeat_decorations_on_casts(concerns_access);
    builder.finish()
}

impl<'a, 'c> Walker<'a, 'c> {
    pub fn new(input: Input<'a, 'c>) -> Self {
        let Input { module, target, options, annotations, shader, patterns, callees, findings, subprograms } = input;
        let stated_modes = stated_modes(module);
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
            has_fast_math_defaults: uses_fast_math_defaults(options, &stated_modes),
            stated_modes,
            annotations,
            warnings: Vec::new(),
            spirv: target.new_builder(options),
            laid_out: LaidOut::default(),
            heap_arrays: FxHashMap::default(),
            device_views: FxHashMap::default(),
            has_coherent_addresses: shader.has_ordering || module.has_named_metadata(COHERENT_ADDRESSES),
            workgroup_sizes: FxHashMap::default(),
            spec_constants: FxHashMap::default(),
            types: FxHashMap::default(),
            constants: FxHashMap::default(),
            open_globals: FxHashSet::default(),
            open_constants: 0,
            signatures: FxHashMap::default(),
            builtin_variables: FxHashMap::default(),

            settings: FxHashMap::default(),
            stated_texts: HashSet::new(),

            subprograms,
            debug: None,
            body: Body::default(),
        }
    }

    /// Writes what comes before the functions. Every thread writes the same.
    pub fn plan(&mut self, warnings: &mut Vec<Warning>) -> Result<()> {
        self.step(warnings, |walker| {
            walker.header()?;
            walker.plan_workgroup_sizes()?;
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

    /// Performs one of the [`Self::tasks`].
    pub fn perform(&mut self, task: Task, function: Function<'c>, warnings: &mut Vec<Warning>) -> Result<()> {
        let outcome = self.step(warnings, |walker| match task {
            Task::Function(position) => walker.function(function, position),
            Task::EntryPoint(position) => walker.entry_point(function, position),
        });
        outcome.map_err(|error| error.at(|| function.location()))
    }

    /// Writes what comes after the functions. A module that several threads share has nothing to write here, but
    /// the warning about debug information also lists the [`Self::debug_losses`] of the `others`.
    pub fn end<'l>(&mut self, others: impl Iterator<Item = &'l Losses>, warnings: &mut Vec<Warning>) -> Result<()> {
        self.step(warnings, |walker| {
            walker.end_debug_info(others);
            walker.global_annotations()?;
            walker.shader.reflection.as_ref().map_or(Ok(()), |reflection| walker.reflection(reflection))?;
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
