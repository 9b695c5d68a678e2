//! Debug information.
//!
//! It never changes the code: a body is translated first, and its markers are woven in afterwards. Nor does it fail a
//! translation: what a format cannot say is left out, and one warning sums that up. Each instruction follows those that it
//! refers to, so the nodes are written as they are reached.

mod code;
mod expressions;
mod macros;
mod scopes;
mod sources;
mod types;

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

pub use self::code::Mark;
use self::sources::Source;
use super::Walker;
use crate::diagnostic::{Location, Result, Warning};
use crate::llvm::{Entity, Kind, Metadata, Node, Value};
use crate::mapping::debug::{DebugOp, Field, MAX_DEPTH, SETS, UNITS, flags_of};
use crate::options::DebugFormat;
use crate::spirv::{Builder, Id, MOST_CONSTITUENTS, Op, Operand, Ty, TypeDef, Typed, Version, grammar};
use crate::target::Target;

pub struct DebugInfo<'c> {
    format: DebugFormat,
    has_extra_operations: bool,
    target: Target,
    set: Id,
    void: Ty,
    /// The unit that is being written. It stands in where a node has no scope.
    unit: Option<Id>,
    ids: FxHashMap<Node<'c>, Id>,
    ops: FxHashMap<Id, DebugOp>,
    /// Instructions that are shared by all that have the same operands.
    interned: FxHashMap<(DebugOp, Vec<Operand>), Id>,
    sources: FxHashMap<Option<Node<'c>>, Source>,
    /// The function or the variable that a node describes.
    symbols: FxHashMap<Node<'c>, Id>,
    /// The members that a composite has named ahead, each with its own id and the composite's.
    reserved: FxHashMap<Node<'c>, (Id, Id)>,
    /// The scopes that are being written, and so cannot be referred to yet.
    open: FxHashSet<Node<'c>>,
    /// What has been reached, and nothing waits for.
    pending: Vec<Node<'c>>,
    /// The composites and functions whose template parameters are still to come.
    templates: Vec<(Id, Node<'c>)>,
    depth: u32,
    losses: BTreeSet<&'static str>,
}

struct Writer<'w, 'c> {
    spirv: &'w mut Builder,
    info: &'w mut DebugInfo<'c>,
    /// The walker's global variables.
    constants: &'w FxHashMap<Value<'c>, Typed>,
}

impl<'c> Walker<'_, 'c> {
    fn debug_writer(&mut self) -> Option<Writer<'_, 'c>> {
        Some(Writer { spirv: &mut self.spirv, info: self.debug.as_mut()?, constants: &self.constants })
    }

    /// Writes the units, if there are any. Every function and global variable must have its id.
    pub fn begin_debug_info(&mut self) -> Result<()> {
        let units = self.module.named_metadata(UNITS);
        let Some(mut format) = self.options.debug_format.filter(|_| !units.is_empty()) else { return Ok(()) };
        if self.target.needs_non_semantic_debug_info() && !format.is_non_semantic() {
            format = DebugFormat::NonSemantic100;
        }
        let requirements = &mut self.spirv.requirements;
        if format.is_non_semantic() && !requirements.try_version(Version::V1_6) {
            requirements.imply(crate::spirv::Extension::KhrNonSemanticInfo);
        }

        let functions = self.signatures.iter().filter(|(function, _)| !function.is_declaration());
        let mut symbols: FxHashMap<_, _> =
            functions.filter_map(|(function, signature)| Some((function.attachment("dbg")?, signature.id))).collect();
        let mut globals = Vec::new();
        for global in self.module.globals() {
            for (_, node) in global.attachments().into_iter().filter(|(kind, _)| kind == b"dbg") {
                symbols.extend(
                    node.entity().extras[0]
                        .as_node()
                        .zip(self.constants.get(&global.value()).map(|variable| variable.id)),
                );
                globals.push(node);
            }
        }
        self.debug = Some(DebugInfo {
            format,
            has_extra_operations: self.options.extra_debug_operations || format == DebugFormat::NonSemantic200,
            target: self.target,
            set: self.spirv.instruction_set(SETS.spirv(format).unwrap_or_default()),
            void: self.spirv.ty(TypeDef::Void)?,
            unit: None,
            ids: FxHashMap::default(),
            ops: FxHashMap::default(),
            interned: FxHashMap::default(),
            sources: FxHashMap::default(),
            symbols,
            reserved: FxHashMap::default(),
            open: FxHashSet::default(),
            pending: Vec::new(),
            templates: Vec::new(),
            depth: 0,
            losses: BTreeSet::new(),
        });
        let dwarf = self.module.flag("Dwarf Version").unwrap_or(0);
        self.debug_writer().map_or(Ok(()), |mut writer| writer.units(&units, dwarf, globals))?;
        self.debug_macros(&units, format)
    }

    pub fn end_debug_info(&mut self) {
        if let Some(info) = self.debug.take().filter(|info| !info.losses.is_empty()) {
            let (set, losses) = (SETS.spirv(info.format).unwrap_or_default(), Vec::from_iter(info.losses).join("; "));
            let warning = Warning::dropped(
                format!("{set} cannot hold all of the debug information: {losses}"),
                Location::default(),
            );
            self.warnings.push(match info.format.is_strict() && !self.target.needs_non_semantic_debug_info() {
                true => warning
                    .with_help("--spirv-debug-info-version=nonsemantic-shader-200 keeps more, but fewer tools take it"),
                false => warning,
            });
        }
    }
}

/// The nodes in a list, which may be missing.
fn list<'c>(node: Option<Node<'c>>) -> impl Iterator<Item = Node<'c>> {
    node.into_iter().flat_map(Node::children)
}

impl<'c> Writer<'_, 'c> {
    fn lose(&mut self, what: &'static str) {
        self.info.losses.insert(what);
    }

    fn is_strict(&self) -> bool {
        self.info.format.is_strict()
    }

    fn op_of(&self, id: Id) -> Option<DebugOp> {
        self.info.ops.get(&id).copied()
    }

    /// The instruction for a node, if it has one and that can be referred to from here.
    fn id(&mut self, node: Node<'c>) -> Result<Option<Id>> {
        if let Some(&id) = self.info.ids.get(&node) {
            return Ok(Some(id));
        } else if self.info.depth >= MAX_DEPTH {
            self.lose("what is nested too deeply");
            return Ok(None);
        }
        self.info.depth += 1;
        let entity = node.entity();
        let id = match entity.kind {
            Kind::Basic | Kind::String | Kind::Derived | Kind::Signature => self.simple_type(node, entity),
            Kind::Composite => return self.composite(node, entity).inspect(|_| self.info.depth -= 1).map(Some),
            _ => self.declaration(node, entity),
        }?;
        self.info.depth -= 1;
        self.info.ids.extend(id.map(|id| (node, id)));
        Ok(id)
    }

    /// Writes what has been left for later.
    fn drain(&mut self) -> Result<()> {
        while !self.info.pending.is_empty() || !self.info.templates.is_empty() {
            std::mem::take(&mut self.info.pending).into_iter().try_for_each(|node| self.id(node).map(drop))?;
            std::mem::take(&mut self.info.templates)
                .into_iter()
                .try_for_each(|(target, list)| self.template(target, list))?;
        }
        Ok(())
    }

    fn instruction_operands(&self, op: DebugOp, mut operands: Vec<Operand>) -> Vec<Operand> {
        operands.splice(0..0, [Operand::IdRef(self.info.set), Operand::LiteralExtInstInteger(op as u32)]);
        operands
    }

    fn emit_as(&mut self, id: Id, op: DebugOp, mut operands: Vec<Operand>) -> Result<Id> {
        // An even number, so that an enumeration's pairs stay whole.
        const MOST_OPERANDS: usize = MOST_CONSTITUENTS - 2;
        if operands.len() > MOST_OPERANDS {
            self.lose("members past the length of an instruction");
            operands.truncate(MOST_OPERANDS);
        }
        self.spirv.declare(
            grammar::class(Op::ExtInst),
            Some(self.info.void),
            id,
            self.instruction_operands(op, operands),
        )?;
        self.info.ops.insert(id, op);
        Ok(id)
    }

    fn emit(&mut self, op: DebugOp, operands: Vec<Operand>) -> Result<Id> {
        let id = self.spirv.id();
        self.emit_as(id, op, operands)
    }

    fn intern(&mut self, op: DebugOp, operands: Vec<Operand>) -> Result<Id> {
        let key = (op, operands);
        if let Some(&id) = self.info.interned.get(&key) {
            return Ok(id);
        }
        let id = self.emit(op, key.1.clone())?;
        Ok(*self.info.interned.entry(key).or_insert(id))
    }

    /// The operands for an entity. `own` has those that are no field of it, in their order.
    fn operands(
        &mut self,
        op: DebugOp,
        mut entity: Entity<'c>,
        parent: Option<Id>,
        own: Vec<Operand>,
    ) -> Result<Vec<Operand>> {
        let (fields, mut own) = (op.fields(self.info.format), own.into_iter());
        if fields.contains(&Field::Source) {
            (entity.line, entity.column) = self.source(entity.file)?.within_text(entity.line, entity.column);
        }
        let mut operands = Vec::with_capacity(fields.len() + own.len());
        for field in fields {
            operands.push(match *field {
                Field::Name => self.text(entity.name)?,
                Field::LinkageName => self.text(entity.linkage_name)?,
                Field::Text(index) => self.text(entity.texts[index])?,
                Field::Type => Operand::IdRef(self.ty(entity.ty)?),
                Field::Source => Operand::IdRef(self.source(entity.file)?.id),
                Field::Parent => Operand::IdRef(parent.map_or_else(|| self.scope(entity.scope), Ok)?),
                Field::Line => self.literal(entity.line)?,
                Field::Column => self.literal(entity.column)?,
                Field::Flags => self.literal(flags_of(entity, self.info.format))?,
                Field::Number => self.literal(entity.number as u32)?,
                Field::Size => self.bits(entity.size)?,
                Field::Offset => self.bits(entity.offset)?,
                Field::Own => own.next().expect("each caller has them"),
            });
        }
        operands.extend(own);
        Ok(operands)
    }

    fn write(&mut self, op: DebugOp, entity: Entity<'c>, own: Vec<Operand>) -> Result<Id> {
        let operands = self.operands(op, entity, None, own)?;
        self.emit(op, operands)
    }

    fn none(&mut self) -> Result<Operand> {
        self.intern(DebugOp::InfoNone, Vec::new()).map(Operand::IdRef)
    }

    fn or_none(&mut self, id: Option<Id>) -> Result<Operand> {
        id.map_or_else(|| self.none(), |id| Ok(Operand::IdRef(id)))
    }

    fn text(&mut self, text: &[u8]) -> Result<Operand> {
        let text = String::from_utf8_lossy(text);
        self.spirv.string(&text[..text.floor_char_boundary(sources::LONGEST_TEXT)]).map(Operand::IdRef)
    }

    fn literal(&mut self, word: u32) -> Result<Operand> {
        if self.info.format.is_non_semantic() {
            self.spirv.word(word).map(Operand::from)
        } else {
            Ok(Operand::LiteralBit32(word))
        }
    }

    /// A constant of 32 bits, if it fits them. A shader gets no more, since not every device has `Int64`.
    fn number(&mut self, value: u64) -> Result<Operand> {
        if u32::try_from(value).is_err() {
            if self.info.target.assumes_int64() {
                let ty = self.spirv.int_type(64)?;
                return self.spirv.constant(ty, value).map(Operand::from);
            } else if i32::try_from(value as i64).is_err() {
                self.lose("constants of over 32 bits");
            }
        }
        self.spirv.word(value as u32).map(Operand::from)
    }

    /// A size or an offset.
    fn bits(&mut self, count: u64) -> Result<Operand> {
        if self.info.format == DebugFormat::NonSemantic100 && u32::try_from(count).is_err() {
            self.lose("sizes of over 512 MiB");
            return self.number(0);
        }
        self.number(count)
    }

    /// The operand for a constant, a variable or an expression, if there is one.
    fn metadata(&mut self, metadata: Metadata<'c>) -> Result<Option<Operand>> {
        Ok(match metadata {
            Metadata::Node(node) => self.id(node)?.map(Operand::IdRef),
            Metadata::Value(value) if let Some(number) = value.as_i64() => Some(self.number(number as u64)?),
            Metadata::Value(value) => {
                self.constants.get(&value).filter(|_| !self.is_strict()).map(|&known| known.into())
            }
            _ => None,
        })
    }

    fn metadata_or_none(&mut self, metadata: Metadata<'c>) -> Result<Operand> {
        self.metadata(metadata)?.map_or_else(|| self.none(), Ok)
    }
}
