//! What only the Vulkan flavour has, in the conventions of clang's HLSL.

mod buffers;
mod builtins;
mod convergence;
mod layout;

use rustc_hash::FxHashSet;

pub(super) use self::convergence::add_tokens;
pub(super) use self::layout::Placed;
use super::Walker;
use crate::diagnostic::{Error, Result};
use crate::llvm::{Attribute, AttributeSite, Function};
use crate::mapping::shader::{COMPUTE, STAGE, STATED_FLOAT_CONTROLS, THREAD_COUNT_IDS, THREAD_COUNTS};
use crate::spirv::binary::Inst;
use crate::spirv::{BuiltIn, Decoration, ExecutionMode, Id, Op};

impl<'a, 'c> Walker<'a, 'c> {
    fn is_workgroup_size(&self, id: Id) -> bool {
        self.decoration(id, Decoration::BuiltIn).is_some_and(|builtin| builtin.word() == BuiltIn::WorkgroupSize as u32)
    }

    /// The constants that LLVM needs the values of, because they size a type or initialise a variable, or the workgroup's size
    /// is computed from them.
    pub(super) fn constants_to_fix(&self) -> FxHashSet<Id> {
        let mut fixed = FxHashSet::default();
        // Each constant comes after those that it is made of.
        for declaration in self.outline.all(Op::ExecutionModeId).chain(self.outline.declarations.iter().copied().rev())
        {
            let id = declaration.id();
            let needs_values = declaration.op().is_type() || declaration.op() == Op::Variable || fixed.contains(&id);
            if needs_values || declaration.op() == Op::ExecutionModeId || self.is_workgroup_size(id) {
                let operation = if declaration.op() == Op::SpecConstantOp {
                    declaration.specialized_operation().ok()
                } else {
                    Some(declaration)
                };
                let parts = operation.into_iter().flat_map(Inst::operands).filter_map(|operand| operand.ok()?.id());
                fixed.extend(parts.filter(|&part| needs_values || self.decoration(part, Decoration::SpecId).is_none()));
            }
        }
        fixed
    }

    /// The constant that is decorated `WorkgroupSize`, which overrides the modes of every entry point.
    pub(super) fn stated_workgroup_size(&self) -> Option<Inst<'a>> {
        let mut constants = self.outline.declarations.iter().copied().filter(|found| found.op() != Op::Variable);
        constants.find(|constant| self.is_workgroup_size(constant.id()))
    }

    /// Makes a function a compute shader's entry point, and returns the modes that are not about its size.
    pub(super) fn describe_entry(
        &mut self,
        entry: Function<'c>,
        modes: &[Inst<'a>],
        stated: Option<Inst<'a>>,
    ) -> Result<Vec<Inst<'a>>> {
        let is_size = |mode: &Inst| {
            [ExecutionMode::LocalSize, ExecutionMode::LocalSizeId].iter().any(|&size| mode.words[1] == size as u32)
        };
        let (sizes, others): (Vec<_>, Vec<_>) = modes.iter().copied().partition(is_size);
        let sizes = match (stated, sizes.first()) {
            (Some(constant), _) if matches!(constant.op(), Op::ConstantComposite | Op::SpecConstantComposite) => {
                constant.words.iter().map(|&id| self.thread_count(id)).collect::<Result<Vec<_>>>()?
            }
            (None, Some(mode)) if mode.op() == Op::ExecutionModeId => {
                mode.words[2..].iter().map(|&id| self.thread_count(id)).collect::<Result<Vec<_>>>()?
            }
            (None, Some(mode)) => mode.words[2..].iter().map(|&size| (size, None)).collect(),
            _ => Vec::new(),
        };
        let &[x, y, z] = &sizes[..] else {
            return Err(Error::invalid("the compute shader has no workgroup size").at(|| entry.location()));
        };
        let set = |key: &str, value: &str| {
            entry.add_attribute(AttributeSite::Function, Attribute::Text(key.as_bytes(), value.as_bytes()))
        };
        set(STAGE, COMPUTE);
        set(STATED_FLOAT_CONTROLS, "");
        set(THREAD_COUNTS, &[x, y, z].map(|(size, _)| size.to_string()).join(","));
        if sizes.iter().any(|(_, id)| id.is_some()) {
            set(THREAD_COUNT_IDS, &[x, y, z].map(|(_, id)| id.map(|id| id.to_string()).unwrap_or_default()).join(","));
        }
        entry.set_plain_convention();
        Ok(others)
    }

    /// One of the workgroup's sizes, with its `SpecId` if the host may still set it.
    fn thread_count(&mut self, constant: Id) -> Result<(u32, Option<u32>)> {
        let id = self.stays_specializable(constant);
        let size = match id {
            Some(_) => self.binary.definition(constant)?.words.first().copied(),
            None => self.constant_operand(constant)?.as_word(),
        };
        Ok((size.ok_or_else(|| Error::invalid("a workgroup's size is no integer"))?, id))
    }
}
