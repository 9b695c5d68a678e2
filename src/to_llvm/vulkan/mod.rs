//! What only Vulkan shaders have, written in the conventions of clang's HLSL.
//!
//! This file has bounded indices, the workgroup size, and the check of specialisation constants that stay open.

mod buffers;
mod builtins;
mod convergence;
mod heaps;
mod images;
mod interface;
mod layout;
mod matrices;
mod memory_model;
mod payloads;
mod specialized;
mod undefined;

use rustc_hash::FxHashSet;

pub use self::buffers::BufferAccess;
pub use self::convergence::{Loops, add_convergence_tokens};
pub use self::layout::BufferLayout;
pub use self::specialized::Specialized;
pub use self::undefined::freeze_undefined_outputs;
use super::Walker;
use crate::diagnostic::Result;
use crate::diagnostic::cause::ToLlvmError;
use crate::llvm::{Attribute, AttributeSite, Function, Type, Value};
use crate::mapping::attributes::NO_MEMORY;
use crate::mapping::matrices::declares_cooperative;
use crate::mapping::shader::{
    BOUNDED_INDEX, COMPUTED_THREAD_COUNTS, NARROW_ARITHMETIC, NO_ARITHMETIC, STAGE, STATED_FLOAT_CONTROLS,
    THREAD_COUNT_IDS, THREAD_COUNTS,
};
use crate::mapping::stages::{DISPATCHED, STAGES};
use crate::spirv::read::Inst;
use crate::spirv::{BuiltIn, Decoration, ExecutionMode, ExecutionModel, Id, Op, StorageClass};
use crate::to_llvm::values::Slot;

impl<'a, 'c> Walker<'a, 'c> {
    /// Wraps an index into the array or the vector `ty` in a call that promises that the index is in bounds.
    pub fn bounded_index(&mut self, index: Value<'c>, ty: Type<'c>) -> Value<'c> {
        let word = self.module.int(32);
        // An array of one element is an old idiom for an array of unknown length.
        let count = i32::try_from(ty.member_count()).ok().filter(|&count| count > 1);
        let Some(count) = count.filter(|_| index.ty() == word && !index.is_constant()) else { return index };
        let function = self.module.declare(BOUNDED_INDEX, word.function(&[word, word]));
        for (name, number) in [("nounwind", 0), ("willreturn", 0), ("speculatable", 0), ("memory", NO_MEMORY)] {
            function.add_attribute(AttributeSite::Function, Attribute::Number(name, number));
        }
        self.builder.call(function, &[index, self.int32(count as u32)])
    }

    fn is_workgroup_size(&self, id: Id) -> bool {
        self.decoration(id, Decoration::BuiltIn).is_some_and(|builtin| builtin.word() == BuiltIn::WorkgroupSize as u32)
    }

    /// Rejects each open specialisation constant whose value LLVM IR needs now: one that initialises a variable which is
    /// not `Private`, is a parameter of a type other than an array or a cooperative matrix, or feeds an execution mode
    /// other than the workgroup's size.
    pub fn check_open_constants(&self) -> Result<()> {
        let (mut needed, declarations) = (FxHashSet::default(), self.outline.declarations.iter().copied());
        // A constant follows its operands, so one backward pass finds all that are needed.
        for declaration in self.outline.all(Op::ExecutionModeId).chain(declarations.rev()) {
            let (id, op) = (declaration.id(), declaration.op());
            if let Some(spec_id) = self.open_specialization(id).filter(|_| needed.contains(&id)) {
                return Err(ToLlvmError::SpecConstantNeedsValue { spec_id }.at(declaration.location()));
            }
            let is_size = declaration.words.get(1) == Some(&(ExecutionMode::LocalSizeId as u32));
            let needs_values = op.is_type() && op != Op::TypeArray && !declares_cooperative(op)
                || op == Op::Variable && declaration.words.first() != Some(&(StorageClass::Private as u32))
                || op == Op::ExecutionModeId && !is_size
                || needed.contains(&id);
            if needs_values {
                let operation =
                    if op == Op::SpecConstantOp { declaration.specialized_operation()? } else { declaration };
                let parts = operation.operands().filter_map(|operand| operand.ok()?.id());
                let is_constant = |&part: &Id| self.binary.definition(part).is_ok_and(|part| !part.op().is_type());
                needed.extend(parts.filter(is_constant));
            }
        }
        Ok(())
    }

    /// The constant that is decorated `WorkgroupSize`, which overrides the modes of every entry point.
    pub fn stated_workgroup_size(&self) -> Option<Inst<'a>> {
        let mut constants = self.outline.declarations.iter().copied().filter(|found| found.op() != Op::Variable);
        constants.find(|constant| self.is_workgroup_size(constant.id()))
    }

    /// Gives a function the attributes of a stage's entry point. Returns the execution modes other than the workgroup size.
    pub fn add_shader_attributes(
        &mut self,
        entry: Function<'c>,
        stage: ExecutionModel,
        modes: &[Inst<'a>],
        stated: Option<Inst<'a>>,
    ) -> Result<Vec<Inst<'a>>> {
        let set = |key: &str, value: &str| {
            entry.add_attribute(AttributeSite::Function, Attribute::Text(key.as_bytes(), value.as_bytes()))
        };
        set(STAGE, STAGES.llvm(stage).unwrap_or_default());
        set(STATED_FLOAT_CONTROLS, "");
        let lacking = NARROW_ARITHMETIC.0.iter().filter(|&&(_, capability)| !self.declares(capability));
        set(NO_ARITHMETIC, &Vec::from_iter(lacking.map(|&(ty, _)| ty)).join(","));
        entry.set_c_calling_convention();
        if !DISPATCHED.contains(&stage) {
            return Ok(modes.to_vec());
        }
        let is_size = |mode: &Inst| {
            [ExecutionMode::LocalSize, ExecutionMode::LocalSizeId].iter().any(|&size| mode.words[1] == size as u32)
        };
        let (sizes, others): (Vec<_>, Vec<_>) = modes.iter().copied().partition(is_size);
        let sizes = match (stated, sizes.first()) {
            (Some(constant), _) if matches!(constant.op(), Op::ConstantComposite | Op::SpecConstantComposite) => {
                self.thread_counts(entry, constant.words)?
            }
            (None, Some(mode)) if mode.op() == Op::ExecutionModeId => self.thread_counts(entry, &mode.words[2..])?,
            (None, Some(mode)) => mode.words[2..].iter().map(|&size| (size, None)).collect(),
            _ => Vec::new(),
        };
        let &[x, y, z] = &sizes[..] else {
            return Err(ToLlvmError::NoWorkgroupSize.at(entry.location()));
        };
        set(THREAD_COUNTS, &[x, y, z].map(|(size, _)| size.to_string()).join(","));
        if sizes.iter().any(|(_, id)| id.is_some()) {
            set(THREAD_COUNT_IDS, &[x, y, z].map(|(_, id)| id.map(|id| id.to_string()).unwrap_or_default()).join(","));
        }
        Ok(others)
    }

    /// The default of the workgroup's size in each dimension, with its `SpecId` if the host may still set it. Sizes that
    /// are computed from such constants are attached to the entry point.
    fn thread_counts(&mut self, entry: Function<'c>, constants: &[Id]) -> Result<Vec<(u32, Option<u32>)>> {
        let is_computed =
            |&id: &Id| matches!(self.slot(id), Ok(Slot::Deferred)) && self.open_specialization(id).is_none();
        if constants.iter().any(is_computed) {
            let terms = constants.iter().map(|&id| self.term(id)).collect::<Result<Vec<_>>>()?;
            entry.attach(COMPUTED_THREAD_COUNTS, self.module.node(terms));
        }
        let size = |&id: &Id| {
            let default = self.with_defaults(id)?.as_word().ok_or(ToLlvmError::WorkgroupSizeNotInteger)?;
            Ok((default, self.open_specialization(id)))
        };
        constants.iter().map(size).collect()
    }
}
