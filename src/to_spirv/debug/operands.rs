//! Builds an instruction's operands from the fields of a node, in the order that [`DebugOp::fields`] gives.

use super::Writer;
use crate::diagnostic::Result;
use crate::llvm::{Entity, Metadata};
use crate::mapping::debug::{DebugOp, Field, spirv_flags};
use crate::spirv::{Id, Operand};

impl<'c> Writer<'_, 'c> {
    /// The operands of `op` for an entity. `parent` overrides the entity's scope. The operands in `own` fill the places
    /// of [`Field::Own`] in order, and the rest of them go at the end.
    pub fn operands(
        &mut self,
        op: DebugOp,
        mut entity: Entity<'c>,
        parent: Option<Id>,
        own: Vec<Operand>,
    ) -> Result<Vec<Operand>> {
        let (fields, mut own) = (op.fields(self.out.format()), own.into_iter());
        let mut source = 0;
        if fields.contains(&Field::Source) {
            let file = self.sources.get(&mut self.out, entity.file)?;
            (source, (entity.line, entity.column)) = (file.id, file.within_text(entity.line, entity.column));
        }
        let mut operands = Vec::with_capacity(fields.len() + own.len());
        for field in fields {
            operands.push(match *field {
                Field::Name => self.out.text(entity.name)?,
                Field::LinkageName => self.out.text(entity.linkage_name)?,
                Field::Text(index) => self.out.text(entity.texts[index])?,
                Field::Type => Operand::IdRef(self.ty(entity.ty)?),
                Field::Source => Operand::IdRef(source),
                Field::Parent => Operand::IdRef(parent.map_or_else(|| self.scope(entity.scope), Ok)?),
                Field::Line => self.out.literal(entity.line)?,
                Field::Column => self.out.literal(entity.column)?,
                Field::Flags => self.out.literal(spirv_flags(entity, self.out.format()))?,
                Field::Number => self.out.literal(entity.number as u32)?,
                Field::Size => self.out.size_or_offset(entity.size)?,
                Field::Offset => self.out.size_or_offset(entity.offset)?,
                Field::Own => own.next().expect("each caller has them"),
            });
        }
        operands.extend(own);
        Ok(operands)
    }

    /// Declares the instruction `op` for an entity. See [`Self::operands`] for `own`.
    pub fn write(&mut self, op: DebugOp, entity: Entity<'c>, own: Vec<Operand>) -> Result<Id> {
        let operands = self.operands(op, entity, None, own)?;
        self.out.emit(op, operands)
    }

    /// The operand for a constant, a variable or an expression, if there is one.
    pub fn metadata(&mut self, metadata: Metadata<'c>) -> Result<Option<Operand>> {
        Ok(match metadata {
            Metadata::Node(node) => self.id(node)?.map(Operand::IdRef),
            Metadata::Value(value) if let Some(number) = value.as_i64() => Some(self.out.number(number as u64)?),
            Metadata::Value(value) => {
                self.constants.get(&value).filter(|_| !self.out.is_strict()).map(|&known| known.into())
            }
            _ => None,
        })
    }

    pub fn metadata_or_none(&mut self, metadata: Metadata<'c>) -> Result<Operand> {
        self.metadata(metadata)?.map_or_else(|| self.out.none(), Ok)
    }
}
