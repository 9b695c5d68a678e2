//! Declares kernels and shaders as entry points, with their execution modes.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::functions::Signature;
use super::linkage::symbol;
use super::vector_compute;
use crate::diagnostic::Result;
use crate::diagnostic::cause::ToSpirvError;
use crate::llvm::{Function, Metadata, Module, Value};
use crate::mapping::entry_points::is_entry_point;
use crate::mapping::fates::{Fate, fate_of_mode};
use crate::mapping::interface::stated_interface;
use crate::mapping::linkage::{CONSTRUCTOR_LISTS, listed_functions};
use crate::mapping::metadata::{
    EXECUTION_MODES, MAXIMUM_REGISTERS, REGISTER_MODE, STATED_MODES, VECTOR_TYPE_HINT, kernel_modes, vector_type_hint,
};
use crate::mapping::shader::{COMPUTED_THREAD_COUNTS, STAGE, THREAD_COUNT_IDS, THREAD_COUNTS};
use crate::mapping::stages::{COUNTING_MODES, DISPATCHED, MODE_CHOICES, ModeChoice, stage_of};
use crate::spirv::grammar::{self, OperandKind, unlisted};
use crate::spirv::{BuiltIn, Decoration, ExecutionMode, ExecutionModel, Extension, Id, Op, Operand, Version};
use crate::to_spirv::Walker;
use crate::to_spirv::operands::Input;

/// An execution mode's number and operands.
pub type Mode<'c> = Vec<Input<'c, 'c>>;

pub type StatedModes<'c> = FxHashMap<Value<'c>, Vec<Mode<'c>>>;

/// The modes that the module's metadata, and its lists of constructors and destructors, give each kernel.
pub fn stated_modes(module: Module<'_>) -> StatedModes<'_> {
    let mut stated = StatedModes::default();
    for node in module.named_metadata(STATED_MODES) {
        let mut operands = node.operands().into_iter();
        if let Some(kernel) = operands.next().and_then(Metadata::as_value) {
            stated.entry(kernel.strip_casts()).or_default().push(operands.map(Input::from).collect());
        }
    }
    for &(name, mode) in CONSTRUCTOR_LISTS.rows() {
        for kernel in module.symbol(name).and_then(Value::as_global).into_iter().flat_map(listed_functions) {
            stated.entry(kernel.value()).or_default().push(vec![Input::Word(mode as u32)]);
        }
    }
    stated
}

impl<'c> Walker<'_, 'c> {
    pub fn entry_point(&mut self, kernel: Function<'c>, position: usize) -> Result<()> {
        let stated = self.stated_modes.remove(&kernel.value()).unwrap_or_default();
        let mut modes = self.float_modes(stated, position)?;
        if !kernel.return_type().is_void() {
            return Err(ToSpirvError::KernelReturnsValue.into());
        }
        let id =
            if self.calls.is_called(position) { self.entry_point_wrapper(kernel)? } else { self.signature(kernel)?.id };
        let model = if self.target.has_stages() { execution_model(kernel)? } else { ExecutionModel::Kernel };
        let interface = stated_interface(kernel).map(|it| self.constant(it.value()).map(|variable| variable.id));
        let interface = interface.collect::<Result<Vec<_>>>()?;
        self.spirv.entry_point(model, id, symbol(kernel.name())?, &interface)?;
        modes.extend(self.workgroup_sizes.remove(&kernel));
        modes.extend(attached_modes(kernel)?);
        modes.extend(vector_compute::modes(kernel)?);
        modes.extend(self.modes_of_extensions(kernel));
        if self.options.kernel_argument_types {
            self.keep_argument_types(kernel)?;
        }

        let mut set: Vec<Vec<Operand>> = Vec::new();
        for inputs in modes {
            // Front ends write modes without knowing our options, so a mode that is only a hint is left out if the
            // options forbid it.
            let known = inputs.first().and_then(|number| ExecutionMode::from_u32(number.word()?));
            known
                .map_or(Ok(()), |mode| fate_of_mode(mode as u32).check(format_args!("the execution mode {mode:?}")))?;
            if let Some(mode) = known.filter(|&mode| fate_of_mode(mode as u32) == Fate::Hint)
                && !self
                    .accept_hint(&mode.into(), &format_args!("the execution mode {mode:?}"), || kernel.location())?
            {
                continue;
            }
            let mode = self.enumerant_operands(OperandKind::ExecutionMode, inputs)?;
            if !set.iter().any(|earlier| mode_slot(earlier) == mode_slot(&mode)) {
                self.spirv.execution_mode(id, mode.clone())?;
                set.push(mode);
            }
        }
        check_modes(model, &set)
    }

    /// Finds the size of each entry point's workgroup. Its constants must precede the type of any cooperative matrix.
    pub fn plan_workgroup_sizes(&mut self) -> Result<()> {
        let has_workgroups = |&entry: &Function| stage_of(entry).is_some_and(|stage| DISPATCHED.contains(&stage));
        for entry in
            self.module.definitions().filter(|_| self.target.has_stages()).filter(has_workgroups).collect::<Vec<_>>()
        {
            let mode = self.workgroup_size(entry).map_err(|error| error.at(|| entry.location()))?;
            self.workgroup_sizes.insert(entry, mode);
        }
        Ok(())
    }

    /// The mode that sizes a shader's workgroup, with any specialisation constants that the size depends on.
    fn workgroup_size(&mut self, entry: Function<'c>) -> Result<Mode<'c>> {
        let sizes = local_size(entry)?;
        let literal = [ExecutionMode::LocalSize as u32].into_iter().chain(sizes).map(Input::Word).collect();
        let Some(constants) = self.specialized_thread_counts(entry, sizes)? else { return Ok(literal) };
        // Unlike `LocalSizeId`, the built-in `WorkgroupSize` needs no feature of the device. But it holds for every
        // entry point, so it serves only if they all agree.
        let size = |entry: Function<'c>| {
            let attributes = [THREAD_COUNTS, THREAD_COUNT_IDS].map(|key| entry.string_attribute(key));
            (attributes, entry.attachment(COMPUTED_THREAD_COUNTS))
        };
        if self.module.definitions().any(|other| is_entry_point(other, self.target) && size(other) != size(entry)) {
            let ids = constants.into_iter().map(|constant| Input::Id(constant.id));
            return Ok([Input::Word(ExecutionMode::LocalSizeId as u32)].into_iter().chain(ids).collect());
        }
        if !self.workgroup_sizes.is_empty() {
            return Ok(literal);
        }
        let ty = self.spirv.vector_type(constants[0].ty, 3)?;
        let all =
            self.spirv.global(Op::SpecConstantComposite, ty, constants.into_iter().map(Operand::from).collect())?;
        self.spirv.decorate(all.id, Decoration::BuiltIn, [BuiltIn::WorkgroupSize.into()]).map(|()| literal)
    }

    /// The modes for metadata that becomes an execution mode only if an extension is allowed. Without the extension,
    /// that metadata means something else, or nothing.
    fn modes_of_extensions(&mut self, kernel: Function<'c>) -> Vec<Mode<'c>> {
        let first = |kind| kernel.attachment(kind)?.operands().first().copied();
        let (requirements, mut modes) = (&mut self.spirv.requirements, Vec::new());
        let allocation = first(REGISTER_MODE).filter(|_| requirements.allows(Extension::IntelMaximumRegisters));
        if let Some(registers) = first(MAXIMUM_REGISTERS).or(allocation) {
            let mode = match registers {
                Metadata::String(_) => ExecutionMode::NamedMaximumRegistersINTEL,
                Metadata::Node(_) if requirements.try_version(Version::V1_2) => ExecutionMode::MaximumRegistersIdINTEL,
                _ => ExecutionMode::MaximumRegistersINTEL,
            };
            modes.push(vec![Input::Word(mode as u32), registers.into()]);
        }
        // A sub-group size of -1 stands for the device's primary size, which is named size 0.
        let size = EXECUTION_MODES.llvm(ExecutionMode::SubgroupSize).and_then(first).and_then(Metadata::as_word);
        if size == Some(u32::MAX) && requirements.allows(Extension::IntelSubgroupRequirements) {
            modes.push(vec![Input::Word(unlisted::NAMED_SUBGROUP_SIZE), Input::Word(0)]);
        }
        modes
    }

    /// SPIR-V forbids calling an entry point, so a kernel that is called is entered through a function of its own.
    fn entry_point_wrapper(&mut self, kernel: Function<'c>) -> Result<Id> {
        let inner = self.signature(kernel)?.clone();
        let outer = Signature { id: self.spirv.id(), ..inner.clone() };
        let (mut function, parameters) = self.open_function(kernel, &outer)?;
        let operands =
            [Operand::IdRef(inner.id)].into_iter().chain(parameters.into_iter().map(Operand::from)).collect();
        let (label, call) = (self.spirv.id(), self.spirv.id());
        function.push(&self.spirv.instruction(Op::Label, None, Some(label), vec![])?);
        function.push(&self.spirv.instruction(Op::FunctionCall, Some(inner.result), Some(call), operands)?);
        for op in [Op::Return, Op::FunctionEnd] {
            self.spirv.write(&mut function, grammar::class(op), None, [])?;
        }
        self.spirv.append(function);
        Ok(outer.id)
    }
}

fn attribute<'c>(entry: Function<'c>, key: &str) -> Cow<'c, str> {
    String::from_utf8_lossy(entry.string_attribute(key).unwrap_or_default())
}

fn execution_model(shader: Function) -> Result<ExecutionModel> {
    let model = stage_of(shader)
        .ok_or_else(|| ToSpirvError::UnsupportedStage { stage: attribute(shader, STAGE).into_owned() })?;
    if shader.parameters().len() > 0 { Err(ToSpirvError::ShaderParameters.into()) } else { Ok(model) }
}

/// Checks that an entry point has the modes that its stage needs, and none of another stage.
fn check_modes(model: ExecutionModel, modes: &[Vec<Operand>]) -> Result<()> {
    let is_in = |choice: &ModeChoice, mode: &[Operand]| choice.modes.iter().any(|&listed| mode[0] == listed.into());
    let (own, others): (Vec<_>, Vec<_>) = MODE_CHOICES.iter().partition(|choice| choice.allowed_in.contains(&model));
    let is_among = |choices: &[&ModeChoice], mode: &[Operand]| choices.iter().any(|choice| is_in(choice, mode));
    if let Some(mode) = modes.iter().find(|mode| is_among(&others, mode) && !is_among(&own, mode)) {
        return Err(ToSpirvError::ModeOfOtherStage { mode: mode[0].to_string(), model: format!("{model:?}") }.into());
    }
    let is_zero = |mode: &&Vec<Operand>| {
        COUNTING_MODES.iter().any(|&counting| mode[..] == [counting.into(), Operand::LiteralBit32(0)])
    };
    if let Some(mode) = modes.iter().find(is_zero) {
        return Err(ToSpirvError::ModeOfZero { mode: mode[0].to_string() }.into());
    }
    for choice in own {
        let count = modes.iter().filter(|mode| is_in(choice, mode)).count();
        if count > 1 || count == 0 && choice.needed_in.contains(&model) {
            let modes = Vec::from_iter(choice.modes.iter().map(|mode| format!("{mode:?}"))).join(", ");
            return Err(ToSpirvError::ModeChoice { modes, model: format!("{model:?}") }.into());
        }
    }
    Ok(())
}

/// The size of a shader's workgroup.
fn local_size(entry: Function) -> Result<[u32; 3]> {
    let sizes = attribute(entry, THREAD_COUNTS)
        .split(',')
        .map(|size| size.trim().parse().ok().filter(|&size| size > 0))
        .collect();
    match sizes {
        Some::<Vec<u32>>(sizes) if let Ok(sizes) = sizes[..].try_into() => Ok(sizes),
        _ => Err(ToSpirvError::MalformedThreadCounts.into()),
    }
}

/// The modes that a kernel's own metadata asks for.
fn attached_modes(kernel: Function) -> Result<Vec<Mode>> {
    let mut modes = Vec::new();
    let mut add = |mode: ExecutionMode, words: Vec<u32>| {
        modes.push([mode as u32].into_iter().chain(words).map(Input::Word).collect())
    };
    kernel_modes(kernel)?.into_iter().for_each(|(_, mode, words)| add(mode, words));
    let hinted = kernel.attachment(VECTOR_TYPE_HINT).and_then(|node| node.operands().first()?.as_value());
    if let Some(hint) = hinted.and_then(|value| vector_type_hint(value.ty())) {
        add(ExecutionMode::VecTypeHint, vec![hint]);
    }
    Ok(modes)
}

/// The leading operands that identify what a mode sets. Of two modes that agree in these, a kernel can have only one.
fn mode_slot(mode: &[Operand]) -> &[Operand] {
    use ExecutionMode::*;
    match mode[0] {
        // A kernel can have each of these once for each width or type of float.
        Operand::ExecutionMode(
            DenormPreserve
            | DenormFlushToZero
            | SignedZeroInfNanPreserve
            | RoundingModeRTE
            | RoundingModeRTZ
            | RoundingModeRTPINTEL
            | RoundingModeRTNINTEL
            | FloatingPointModeALTINTEL
            | FloatingPointModeIEEEINTEL
            | FPFastMathDefault,
        ) => &mode[..2],
        Operand::ExecutionMode(MaximumRegistersIdINTEL | NamedMaximumRegistersINTEL) => {
            &[Operand::ExecutionMode(MaximumRegistersINTEL)]
        }
        _ => &mode[..1],
    }
}
