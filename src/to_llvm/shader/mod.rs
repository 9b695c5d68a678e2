//! What only the Vulkan flavour has, in the conventions of clang's HLSL.

mod buffers;
mod builtins;
mod layout;

use rustc_hash::FxHashSet;

pub(super) use self::layout::Placed;
use super::Walker;
use crate::diagnostic::{Error, Result};
use crate::llvm::{Attribute, AttributeSite, Function};
use crate::mapping::shader::{COMPUTE, STAGE, THREAD_COUNTS};
use crate::spirv::binary::Inst;
use crate::spirv::{BuiltIn, Decoration, ExecutionMode, Id, Op};

impl<'a, 'c> Walker<'a, 'c> {
    fn is_workgroup_size(&self, id: Id) -> bool {
        self.decoration(id, Decoration::BuiltIn).is_some_and(|builtin| builtin.word() == BuiltIn::WorkgroupSize as u32)
    }

    /// The constants that LLVM needs the values of, because they size a type or the workgroup, or initialise a variable.
    pub(super) fn constants_to_fix(&self) -> FxHashSet<Id> {
        let mut fixed = FxHashSet::default();
        // Each constant comes after those that it is made of.
        for declaration in self.outline.all(Op::ExecutionModeId).chain(self.outline.declarations.iter().copied().rev())
        {
            let id = declaration.id();
            let needs_values =
                declaration.op().is_type() || matches!(declaration.op(), Op::ExecutionModeId | Op::Variable);
            if needs_values || fixed.contains(&id) || self.is_workgroup_size(id) {
                let operation = if declaration.op() == Op::SpecConstantOp {
                    declaration.specialized_operation().ok()
                } else {
                    Some(declaration)
                };
                fixed.extend(operation.into_iter().flat_map(Inst::operands).filter_map(|operand| operand.ok()?.id()));
            }
        }
        fixed
    }

    /// Makes a function a compute shader's entry point, and returns the modes that are not about its size.
    pub(super) fn describe_entry(&mut self, entry: Function<'c>, modes: &[Inst<'a>]) -> Result<Vec<Inst<'a>>> {
        let is_size = |mode: &Inst| {
            [ExecutionMode::LocalSize, ExecutionMode::LocalSizeId].iter().any(|&size| mode.words[1] == size as u32)
        };
        let (sizes, others): (Vec<_>, Vec<_>) = modes.iter().copied().partition(is_size);
        // A constant with this decoration overrides the modes.
        let stated = self
            .outline
            .declarations
            .iter()
            .find(|found| found.op() != Op::Variable && self.is_workgroup_size(found.id()));
        let sizes: Option<Vec<_>> = match (stated, sizes.first()) {
            (Some(constant), _) => self.constant_operand(constant.id())?.members().map(|size| size.as_word()).collect(),
            (None, Some(mode)) => {
                self.metadata_operands(mode.operands().skip(2))?.into_iter().map(|size| size.as_word()).collect()
            }
            (None, None) => None,
        };
        let Some([x, y, z]) = sizes.as_deref() else {
            return Err(Error::invalid("the compute shader has no workgroup size").at(|| entry.location()));
        };
        for (key, value) in [(STAGE, COMPUTE), (THREAD_COUNTS, &format!("{x},{y},{z}"))] {
            entry.add_attribute(AttributeSite::Function, Attribute::Text(key.as_bytes(), value.as_bytes()));
        }
        entry.set_plain_convention();
        Ok(others)
    }
}
