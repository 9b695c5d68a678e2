//! Entry points as kernels, with their execution modes.
//!
//! In LLVM a kernel has one name and cannot be called. So a function itself becomes the kernel only if nothing calls
//! it, and only for its first entry point. For any other entry point we add a kernel that calls the function.
//! llvm-spirv wraps each kernel in an entry point of the same name; such a wrapper is left out.

use std::collections::HashSet;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::diagnostic::Result;
use crate::diagnostic::cause::ToLlvmError;
use crate::llvm::{Function, Linkage, Metadata};
use crate::mapping::fates::fate_of_mode;
use crate::mapping::linkage::CONSTRUCTOR_LISTS;
use crate::mapping::metadata::{
    AUTOMATIC_REGISTERS, EXECUTION_MODES, INTERFACE, INTERFACES, STATED_MODES, VECTOR_TYPE_HINT, hinted_type,
};
use crate::mapping::stages::STAGES;
use crate::spirv::grammar::unlisted;
use crate::spirv::read::{Inst, Outline, string};
use crate::spirv::{Decoration, ExecutionMode, ExecutionModel, Id, Op};
use crate::target::Target;
use crate::to_llvm::Walker;

#[derive(Clone)]
struct Entry<'w> {
    declaration: Inst<'w>,
    model: ExecutionModel,
    name: Vec<u8>,
    /// The function that `OpEntryPoint` and the execution modes name.
    target: Id,
    /// The function that `target` wraps, or else `target` itself.
    function: Id,
}

#[derive(Default)]
pub struct Kernels<'w> {
    entries: Vec<Entry<'w>>,
    names: HashSet<Vec<u8>>,
    /// The functions that are kernels themselves, each with the index of its entry.
    own: FxHashMap<Id, usize>,
    wrappers: FxHashSet<Id>,
}

impl<'w> Kernels<'w> {
    pub fn new(outline: &Outline<'w>, target: Target) -> Result<Self> {
        let mut kernels = Self::default();
        for declaration in outline.all(Op::EntryPoint) {
            kernels
                .add(outline, declaration, target.has_stages())
                .map_err(|error| error.at(|| declaration.location()))?;
        }
        Ok(kernels)
    }

    fn add(&mut self, outline: &Outline<'w>, declaration: Inst<'w>, has_stages: bool) -> Result<()> {
        let ([model, target], name) = (declaration.first()?, declaration.string(2).into_owned());
        let is_known =
            |&model: &_| if has_stages { STAGES.llvm(model).is_some() } else { model == ExecutionModel::Kernel };
        let model = ExecutionModel::from_u32(model).filter(is_known).ok_or(ToLlvmError::UnsupportedExecutionModel)?;
        let definition = outline.binary.definition(target)?.expect(Op::Function, "function")?;
        let is_called = outline.call_count(target) > 0;
        let wrapped = wrapped_function(outline, definition, &name).filter(|_| !is_called);
        let function = wrapped.unwrap_or(target);
        self.wrappers.extend(wrapped.map(|_| target));
        if !is_called {
            self.own.entry(function).or_insert(self.entries.len());
        }
        self.names.insert(name.clone());
        self.entries.push(Entry { declaration, model, name, target, function });
        Ok(())
    }

    /// The kernel name of a function that itself becomes a kernel.
    pub fn name_of(&self, function: Id) -> Option<Vec<u8>> {
        Some(self.entries[*self.own.get(&function)?].name.clone())
    }

    pub fn has_name(&self, name: &[u8]) -> bool {
        self.names.contains(name)
    }

    pub fn is_wrapper(&self, function: Id) -> bool {
        self.wrappers.contains(&function)
    }
}

/// The function that `wrapper` wraps: it has the name `name` and no other caller, and `wrapper` does nothing but call
/// it with its own parameters.
fn wrapped_function<'w>(outline: &Outline<'w>, wrapper: Inst<'w>, name: &[u8]) -> Option<Id> {
    let is_code =
        |instruction: &Inst| !matches!(instruction.op(), Op::FunctionParameter | Op::Label | Op::Line | Op::NoLine);
    let [call, end] = Vec::from_iter(outline.contents(wrapper).filter(is_code).take(3))[..] else { return None };
    let (&callee, arguments) =
        call.words.split_first().filter(|_| call.op() == Op::FunctionCall && end.op() == Op::Return)?;
    let ordinal = outline.binary.ordinal(callee).ok()?;
    let linkage = outline.annotations.decorations(ordinal).iter().find(|d| d.is(Decoration::LinkageAttributes));
    let own_name = linkage.map_or_else(|| outline.annotations.name(ordinal), |linkage| string(linkage.words()));
    let has_body = !outline.body(outline.binary.definition(callee).ok()?).labels.is_empty();
    let passes_all = outline.parameters(wrapper).map(Inst::id).eq(arguments.iter().copied());
    (own_name == name && has_body && passes_all && outline.call_count(callee) == 1).then_some(callee)
}

impl<'a, 'c> Walker<'a, 'c> {
    pub fn kernels(&mut self) -> Result<()> {
        let mut modes: FxHashMap<Id, Vec<Inst>> = FxHashMap::default();
        for mode in self.outline.all(Op::ExecutionMode).chain(self.outline.all(Op::ExecutionModeId)) {
            modes.entry(mode.word(0)?).or_default().push(mode);
        }
        let preserved_argument_lists = self.preserved_argument_lists();
        let stated_size = self.target.has_stages().then(|| self.stated_workgroup_size()).flatten();
        for (index, entry) in self.kernels.entries.clone().into_iter().enumerate() {
            let definition = self.binary.definition(entry.function)?;
            let is_own = self.kernels.own.get(&entry.function) == Some(&index);
            let kernel =
                if is_own { self.function(entry.function) } else { self.add_calling_kernel(definition, &entry.name) };
            let kernel = kernel.map_err(|error| error.at(|| entry.declaration.location()))?;
            let modes = modes.get(&entry.target).map(Vec::as_slice).unwrap_or_default();
            let modes = match self.target.uses_hlsl_conventions() {
                true => {
                    self.state_interface(kernel, entry.declaration)?;
                    self.add_shader_attributes(kernel, entry.model, modes, stated_size)?
                }
                false => self
                    .add_kernel_arg_metadata(kernel, definition, &preserved_argument_lists)
                    .map(|()| modes.to_vec())?,
            };
            for mode in modes {
                if !self.add_mode_attribute(kernel, entry.function, mode) {
                    self.execution_mode(kernel, mode).map_err(|error| error.at(|| mode.location()))?;
                }
            }
        }
        self.list_constructors(&modes);
        self.keep_stated_interfaces();
        self.state_denormal_modes(&modes);
        // LLVM IR can allow contraction only for the whole module, so no kernel may restrict it.
        if self.target.has_kernel_capability()
            && self.fast_math_defaults.is_empty()
            && modes.values().flatten().all(|mode| mode.words.get(1) != Some(&(ExecutionMode::ContractionOff as u32)))
        {
            self.module.add_named_metadata("opencl.enable.FP_CONTRACT", []);
        }
        Ok(())
    }

    /// Lists the entry points with the modes `Initializer` and `Finalizer` as LLVM's constructors and destructors.
    fn list_constructors(&self, modes: &FxHashMap<Id, Vec<Inst>>) {
        for &(name, mode) in CONSTRUCTOR_LISTS.rows() {
            let is_mode = |declaration: &Inst| declaration.words.get(1) == Some(&(mode as u32));
            let has_mode = |entry: &&Entry| modes.get(&entry.target).is_some_and(|own| own.iter().any(is_mode));
            let kernels =
                self.kernels.entries.iter().filter(has_mode).filter_map(|entry| self.module.symbol(&entry.name));
            self.add_constructor_list(name, &Vec::from_iter(kernels));
        }
    }

    /// Adds a kernel `name` that calls the function `definition`.
    fn add_calling_kernel(&mut self, definition: Inst<'a>, name: &[u8]) -> Result<Function<'c>> {
        let (callee, kernel) = (self.function(definition.id())?, self.declare_function(definition, true)?);
        self.link(kernel.value(), name, Linkage::Exported)?;
        let callee = if callee.is_kernel() { callee.split_off_body() } else { callee };
        self.builder.move_to_end(kernel.append_block());
        self.builder.ret(self.builder.call_as_declared(callee, &Vec::from_iter(kernel.parameters())).value());
        Ok(kernel)
    }

    /// Translates `FPFastMathDefault`, whose flags are already on each instruction. A shader also keeps the mode, with
    /// no flags, so that an instruction without flags stays strict when it is translated back to SPIR-V. A kernel's
    /// arithmetic is strict by default.
    fn keep_strict_arithmetic(&self, kernel: Function<'c>, declaration: Inst) -> Result<()> {
        if self.target.has_no_contraction_decoration() {
            let (module, [_, number, ty]) = (self.module, declaration.first()?);
            let [kernel, sample] = [kernel.value(), self.data_type(ty)?.poison()].map(Metadata::Value);
            module
                .add_named_metadata(STATED_MODES, [module.node([kernel, module.word(number), sample, module.word(0)])]);
        }
        Ok(())
    }

    fn execution_mode(&mut self, kernel: Function<'c>, declaration: Inst) -> Result<()> {
        let (module, number) = (self.module, declaration.word(1)?);
        fate_of_mode(number).check("the execution mode")?;
        if number == ExecutionMode::FPFastMathDefault as u32 {
            return self.keep_strict_arithmetic(kernel, declaration);
        }
        let operands = self.metadata_operands(declaration.operands().skip(2))?;
        // The metadata is the same whether the sizes are literals or ids of constants.
        let mode = ExecutionMode::from_u32(number).map(|mode| match mode {
            ExecutionMode::LocalSizeId => ExecutionMode::LocalSize,
            ExecutionMode::LocalSizeHintId => ExecutionMode::LocalSizeHint,
            _ => mode,
        });
        let interface = INTERFACES.rows().find(|(_, (known, _))| Some(*known) == mode);
        match (mode, interface) {
            (Some(ExecutionMode::ContractionOff), _) => {}
            // LLVM's arithmetic yields poison without this mode.
            (None, _) if number == unlisted::ARITHMETIC_POISON => {}
            (Some(mode), _) if let Some(kind) = EXECUTION_MODES.llvm(mode) => {
                kernel.attach(kind, module.node(operands))
            }
            (Some(ExecutionMode::VecTypeHint), _) => {
                let ty = hinted_type(declaration.word(2)?, self.void()).ok_or(ToLlvmError::InvalidVectorTypeHint)?;
                let is_signed = module.word(ty.int_width().is_some().into());
                kernel.attach(VECTOR_TYPE_HINT, module.node([Metadata::Value(ty.poison()), is_signed]));
            }
            (_, Some(&(name, (_, option)))) => {
                let strings = [name].into_iter().chain((declaration.word(2)? != 0).then_some(option));
                kernel.attach(INTERFACE, module.node(strings.map(|text| module.string(text))));
            }
            _ => {
                let head = [Metadata::Value(kernel.value()), module.word(number)];
                let operands = match mode {
                    Some(ExecutionMode::NamedMaximumRegistersINTEL) if declaration.word(2)? == 0 => {
                        vec![module.string(AUTOMATIC_REGISTERS)]
                    }
                    Some(ExecutionMode::MaximumRegistersIdINTEL) => vec![Metadata::Node(module.node(operands))],
                    _ => operands,
                };
                module.add_named_metadata(STATED_MODES, [module.node(head.into_iter().chain(operands))]);
            }
        }
        Ok(())
    }
}
