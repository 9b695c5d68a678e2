//! The walker from SPIR-V to LLVM IR.
//!
//! It takes a decoded module that need not be valid: each id is looked up as what it must be, and each operation
//! checks its types, so that a fault is named with its instruction. What only the whole function shows, such as a
//! value that does not dominate its use, is left to LLVM's verifier. Declarations are translated first, then each body
//! with its own tables, which live in [`Body`]. The walker's methods are spread over this module's files by subject.

mod body;
mod builtins;
mod debug;
mod module;
mod values;
mod vulkan;

use std::collections::{HashMap, HashSet};

use rustc_hash::{FxHashMap, FxHashSet};

use self::body::Body;
use self::debug::DebugInfo;
use self::module::annotations::AnnotationData;
use self::module::fast_math::FastMathDefaults;
use self::module::kernels::Kernels;
use self::module::{address_spaces, header};
use self::values::Slot;
use self::vulkan::Specialized;
use crate::diagnostic::{Result, Warning};
use crate::llvm::nesting::{self, Extent, MAX_NESTING};
use crate::llvm::{Builder, Function, Global, Module, Node, Type, Value};
use crate::options::ReverseOptions;
use crate::runtime::growth_limit::GrowthLimit;
use crate::spirv::read::Outline;
use crate::spirv::read::{Annotations, Binary, Inst};
use crate::spirv::{Id, Op, Word};
use crate::target::Target;

/// An array's length, its type, a vector and a function's type are levels here, but not in LLVM.
const UNCOUNTED_LEVELS: u16 = 4;

struct Walker<'a, 'c> {
    binary: &'a Binary<'a>,
    outline: &'a Outline<'a>,
    annotations: &'a Annotations<'a>,
    options: &'a ReverseOptions,
    target: Target,
    warnings: &'a mut Vec<Warning>,
    /// The messages of the warnings so far.
    said: HashSet<String>,

    module: Module<'c>,
    builder: Builder<'c>,
    growth_limit: GrowthLimit,
    /// What each id has become, by its ordinal.
    slots: Vec<Slot<'c>>,
    /// Whether operations fold, as they must to make a constant.
    in_constant: bool,
    kernels: Kernels<'a>,
    /// The built-in functions that have been declared.
    builtins: HashMap<(String, Type<'c>), Function<'c>>,
    builtin_variables: Vec<(Global<'c>, Word)>,
    has_narrow_numbers: bool,
    fast_math_defaults: FastMathDefaults<'c>,
    alias_nodes: FxHashMap<Id, Node<'c>>,
    /// The functions that go into address space 9.
    in_code_space: FxHashSet<Id>,
    annotation_data: AnnotationData<'c>,
    specialized: Specialized<'c>,
    /// The struct that every constant pipe storage is, once there is one.
    pipe_storage_type: Option<Type<'c>>,
    /// The structs in buffers, by their id and the room that they have.
    laid_out: FxHashMap<(Id, u64), Type<'c>>,
    buffer_names: FxHashMap<Id, Value<'c>>,
    /// Of each function of a shader, for its convergence tokens.
    shader_loops: Vec<vulkan::Loops<'c>>,
    debug: DebugInfo<'a, 'c>,
    body: Body<'a, 'c>,
}

/// Fills an empty module.
pub fn translate<'a, 'c>(
    outline: &'a Outline<'a>,
    module: Module<'c>,
    options: &'a ReverseOptions,
    warnings: &'a mut Vec<Warning>,
) -> Result<()> {
    let (binary, annotations) = (&outline.binary, &outline.annotations);
    options.specialization.check(&outline.spec_constants()?)?;
    let target = header::check(outline, options)?;
    address_spaces::check(options, target)?;
    let mut walker = Walker {
        binary,
        outline,
        annotations,
        options,
        target,
        warnings,
        said: HashSet::new(),
        module,
        builder: Builder::unplaced(module),
        growth_limit: GrowthLimit::new(binary.word_count()),
        slots: vec![Slot::Empty; binary.id_count()],
        in_constant: false,
        kernels: Kernels::new(outline, target)?,
        builtins: HashMap::new(),
        builtin_variables: Vec::new(),
        has_narrow_numbers: false,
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
        buffer_names: FxHashMap::default(),
        shader_loops: Vec::new(),
        debug: DebugInfo::default(),
        body: Body::default(),
    };
    if target.keeps_spec_constants_open() {
        walker.check_open_constants()?;
    }
    walker.has_narrow_numbers = walker.declares_narrow_numbers();
    walker.header()?;
    walker.find_debug_sets();
    walker.declarations()?;
    walker.read_fast_math_defaults()?;
    walker.begin_debug_info();
    walker.functions()?;
    vulkan::add_tokens(&walker.shader_loops);
    walker.end_debug_info();
    walker.kernels()?;
    walker.global_annotations();
    if options.auxiliary_data {
        walker.auxiliary_data()?;
    }
    walker.finish_builtins()
}

impl Walker<'_, '_> {
    /// Types, constants and global variables.
    fn declarations(&mut self) -> Result<()> {
        let mut depths = vec![0; self.binary.id_count()];
        let mut parts = vec![1; self.binary.id_count()];
        let mut extents = vec![Extent::LEAF; self.binary.id_count()];
        // Operations on constants need a place to stand in, in case they do not fold.
        let scratch = self.module.add_function(self.void().function(&[]), 0);
        self.builder.move_to_end(scratch.append_block());
        for &instruction in self.outline.declarations.iter().filter(|instruction| instruction.result.is_some()) {
            let outcome = self.check_nesting(instruction, &mut depths);
            let outcome = outcome.and_then(|()| self.measure_type(instruction, &mut extents));
            let outcome = outcome.and_then(|()| self.declaration(instruction));
            let outcome = outcome.and_then(|()| self.measure_constant(instruction, &mut depths, &mut parts));
            let outcome = outcome.and_then(|()| self.growth_limit.spend(self.builder.take_instruction_count()));
            outcome.map_err(|error| error.at(|| instruction.location()))?;
        }
        scratch.erase();
        Ok(())
    }

    fn check_nesting(&self, instruction: Inst, depths: &mut [u16]) -> Result<()> {
        let nesting = match instruction.op() {
            Op::SpecConstantOp => instruction.specialized_operation()?,
            // A pointer says nothing of its pointee, in LLVM.
            Op::TypePointer | Op::Variable | Op::UntypedVariableKHR => return Ok(()),
            _ => instruction,
        };
        let ordinals = nesting.operands().filter_map(|operand| self.binary.ordinal(operand.ok()?.id()?).ok());
        let depth = 1 + ordinals.map(|ordinal| depths[ordinal]).max().unwrap_or(0);
        depths[self.binary.ordinal(instruction.id())?] = depth;
        if depth <= MAX_NESTING + UNCOUNTED_LEVELS { Ok(()) } else { Err(nesting::too_deep()) }
    }

    fn measure_type(&self, definition: Inst, extents: &mut [Extent]) -> Result<()> {
        let members = match definition.op() {
            Op::TypeStruct => self.constituents(definition),
            Op::TypeArray | Op::TypeRuntimeArray => vec![definition.word(0)?],
            _ => return Ok(()),
        };
        let members = members.into_iter().filter_map(|id| Some(extents[self.binary.ordinal(id).ok()?]));
        extents[self.binary.ordinal(definition.id())?] = members.fold(Extent::LEAF, Extent::holding).check_type()?;
        Ok(())
    }

    fn declaration(&mut self, instruction: Inst) -> Result<()> {
        let slot = match instruction.op() {
            Op::String | Op::ExtInstImport | Op::DecorationGroup => return Ok(()),
            // These are translated where they are used.
            Op::AsmTargetINTEL | Op::AsmINTEL => return Ok(()),
            Op::AliasDomainDeclINTEL | Op::AliasScopeDeclINTEL | Op::AliasScopeListDeclINTEL => return Ok(()),
            Op::ExtInst | Op::ExtInstWithForwardRefsKHR if self.is_non_semantic(instruction)? => return Ok(()),
            Op::Variable if self.target.has_explicit_layout() && self.is_buffer(instruction) => Slot::Deferred,
            Op::Variable | Op::UntypedVariableKHR if self.held_sampler(instruction.id()).is_some() => Slot::Deferred,
            Op::Variable | Op::UntypedVariableKHR => Slot::Value(self.global(instruction)?),
            _ if instruction.class.opname.starts_with("Type") => Slot::Type(self.translate_type(instruction)?),
            _ => self.constant(instruction)?,
        };
        self.set(instruction.id(), slot)
    }

    /// Warns that something is left out, once for each message.
    fn warn_dropped(&mut self, message: String, instruction: Inst) {
        if self.said.insert(message.clone()) {
            self.warnings.push(Warning::dropped(message, instruction.location()));
        }
    }
}
