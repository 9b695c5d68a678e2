//! Translates a decoded SPIR-V module to LLVM IR.
//!
//! One [`Walker`] holds all the state, and [`translate`] runs its stages: the header; the types, constants and global
//! variables; each function; the entry points; and last the calls that replace built-in variables. The folders add
//! methods to the walker, each for one subject:
//!
//! | Folder     | Translates                                                                                |
//! |------------|-------------------------------------------------------------------------------------------|
//! | `module`   | Everything outside function bodies: types, constants, variables, signatures, entry points |
//! | `body`     | The instructions that have an equivalent in LLVM IR                                       |
//! | `builtins` | The instructions that become calls, of OpenCL C's functions or of SPIR-V-friendly ones    |
//! | `debug`    | Debug information                                                                         |
//! | `vulkan`   | What only shaders have: resources, stages, convergence, open specialisation constants     |
//!
//! The module need not be valid. Each id is looked up as the kind of thing that it must be (see `values.rs`), and each
//! operation checks its operand types, so an error can name its instruction. Faults that only a whole function shows,
//! such as a definition that does not dominate a use, are left to LLVM's verifier.

mod body;
mod builtins;
mod debug;
pub mod library;
mod module;
mod values;
mod vulkan;

use std::collections::HashMap;

use rustc_hash::{FxHashMap, FxHashSet};

use self::body::Body;
use self::debug::DebugInfo;
use self::module::annotations::AnnotationData;
use self::module::fast_math::FastMathDefaults;
use self::module::kernels::Kernels;
use self::module::{address_spaces, header};
use self::values::Slot;
use self::vulkan::Specialized;
use crate::diagnostic::cause::ToLlvmWarning;
use crate::diagnostic::{Result, Warning};
use crate::llvm::{Builder, Function, Global, Module, Node, Type, Value};
use crate::options::ReverseOptions;
use crate::runtime::growth_limit::GrowthLimit;
use crate::spirv::read::{Annotations, Binary, Inst, Outline};
use crate::spirv::{Capability, Id, Op, Word};
use crate::target::Target;

/// The state of one translation. `'a` is the lifetime of the SPIR-V input, and `'c` that of the LLVM context.
struct Walker<'a, 'c> {
    binary: &'a Binary<'a>,
    outline: &'a Outline<'a>,
    annotations: &'a Annotations<'a>,
    options: &'a ReverseOptions,
    target: Target,
    warnings: &'a mut Vec<Warning>,
    /// The message of each warning so far, with its position in `warnings`.
    warned: HashMap<String, usize>,

    module: Module<'c>,
    /// For a [`library`], what precedes the name of each symbol that it defines. They all become local.
    local_prefix: Option<&'static str>,
    builder: Builder<'c>,
    growth_limit: GrowthLimit,
    /// The translation of each id, indexed by the id's ordinal.
    slots: Vec<Slot<'c>>,
    /// Whether a constant is being translated, so that operations must fold instead of making instructions.
    in_constant: bool,
    kernels: Kernels<'a>,
    /// The declarations of built-in functions, by symbol and function type.
    builtins: HashMap<(String, Type<'c>), Function<'c>>,
    /// Each built-in variable whose loads are to become calls, with its `BuiltIn` number.
    builtin_variables: Vec<(Global<'c>, Word)>,
    /// Whether the module may have floats of eight bits or fewer, or 4-bit integers.
    has_narrow_numbers: bool,
    /// Whether the module is a shader that may have descriptor heaps.
    has_heaps: bool,
    fast_math_defaults: FastMathDefaults<'c>,
    alias_nodes: FxHashMap<Id, Node<'c>>,
    /// The functions that go into the address space for code, which is 9 in SPIR.
    in_code_space: FxHashSet<Id>,
    annotation_data: AnnotationData<'c>,
    specialized: Specialized<'c>,
    /// The struct type that all `OpConstantPipeStorage` share. The first of them creates it.
    pipe_storage_type: Option<Type<'c>>,
    /// The padded LLVM type of each struct in a buffer, by the struct's id and the bytes that are available to it.
    laid_out: FxHashMap<(Id, u64), Type<'c>>,
    /// The string that names each resource in the calls that bind it.
    resource_names: FxHashMap<Id, Value<'c>>,
    /// The buffer variables whose accesses the Vulkan memory model shares between invocations.
    coherent_buffers: FxHashSet<Id>,
    /// The loops of each function of a shader, for adding convergence tokens.
    shader_loops: Vec<vulkan::Loops<'c>>,
    debug: DebugInfo<'a, 'c>,
    /// The tables of the function that is being translated.
    body: Body<'a, 'c>,
}

/// Translates the outlined SPIR-V into `module`, which must be empty.
pub fn translate<'a, 'c>(
    outline: &'a Outline<'a>,
    module: Module<'c>,
    options: &'a ReverseOptions,
    warnings: &'a mut Vec<Warning>,
) -> Result<()> {
    options.specialization.check(&outline.spec_constants()?)?;
    let target = header::check(outline, options)?;
    address_spaces::check(options, target)?;
    let mut walker = Walker::new(outline, module, options, target, warnings)?;
    if target.keeps_spec_constants_open() {
        walker.check_open_constants()?;
    }
    walker.has_narrow_numbers = walker.declares_narrow_numbers();
    walker.has_heaps = target.has_descriptors() && walker.declares(Capability::DescriptorHeapEXT);
    walker.header()?;
    walker.find_coherent_buffers();
    walker.find_debug_sets();
    walker.declarations()?;
    walker.read_fast_math_defaults()?;
    walker.begin_debug_info();
    walker.functions()?;
    module.definitions().filter(|_| target.has_stages()).for_each(vulkan::freeze_undefined_outputs);
    vulkan::add_convergence_tokens(&walker.shader_loops);
    walker.end_debug_info();
    walker.kernels()?;
    walker.global_annotations();
    if options.auxiliary_data {
        walker.auxiliary_data()?;
    }
    walker.finish_builtins()
}

impl<'a, 'c> Walker<'a, 'c> {
    fn new(
        outline: &'a Outline<'a>,
        module: Module<'c>,
        options: &'a ReverseOptions,
        target: Target,
        warnings: &'a mut Vec<Warning>,
    ) -> Result<Self> {
        let (binary, annotations) = (&outline.binary, &outline.annotations);
        Ok(Self {
            binary,
            outline,
            annotations,
            options,
            target,
            warnings,
            warned: HashMap::new(),
            module,
            local_prefix: None,
            builder: Builder::unplaced(module),
            growth_limit: GrowthLimit::new(binary.word_count()),
            slots: vec![Slot::Empty; binary.id_count()],
            in_constant: false,
            kernels: Kernels::new(outline, target)?,
            builtins: HashMap::new(),
            builtin_variables: Vec::new(),
            has_narrow_numbers: false,
            has_heaps: false,
            fast_math_defaults: FastMathDefaults::default(),
            alias_nodes: FxHashMap::default(),
            in_code_space: outline
                .all(Op::ConstantFunctionPointerINTEL)
                .filter(|_| options.code_address_space)
                .map(|pointer| pointer.words[0])
                .collect(),
            annotation_data: AnnotationData::default(),
            specialized: Specialized::default(),
            pipe_storage_type: None,
            laid_out: FxHashMap::default(),
            resource_names: FxHashMap::default(),
            coherent_buffers: FxHashSet::default(),
            shader_loops: Vec::new(),
            debug: DebugInfo::default(),
            body: Body::default(),
        })
    }

    /// Warns at `instruction`, or counts a repeat of an earlier warning with the same message.
    fn warn(&mut self, cause: ToLlvmWarning, instruction: Inst) {
        // The location is left until the warning is known to be new, since it disassembles the instruction.
        let unlocated = Warning::from(cause.clone());
        let message = &unlocated.diagnostic().message;
        if let Some(&first) = self.warned.get(message) {
            self.warnings[first].add_repeats(1);
        } else {
            self.warned.insert(message.clone(), self.warnings.len());
            self.warnings.push(cause.at(instruction.location()));
        }
    }
}
