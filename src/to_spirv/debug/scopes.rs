//! Translates compilation units, functions, lexical blocks, and the variables and imports that are declared in them.

use super::emitter::MAX_STRING_BYTES;
use super::{Writer, list};
use crate::diagnostic::Result;
use crate::llvm::{Entity, Kind, Metadata, Node};
use crate::mapping::debug::*;
use crate::options::DebugFormat;
use crate::spirv::{Capability, Extension, Id, Operand, TypeDef, Version};

impl<'c> Writer<'_, 'c> {
    /// Writes the compilation units and all that they list. `globals` are the nodes that are attached to global
    /// variables, since a unit need not list those.
    pub fn units(&mut self, units: &[Node<'c>], dwarf: u32, globals: Vec<Node<'c>>) -> Result<()> {
        for &unit in units {
            let id = self.unit(unit.entity(), dwarf)?;
            self.nodes.set_id(unit, id);
        }
        for &unit in units {
            self.nodes.enter_unit(Some(unit));
            self.nodes.defer(unit.entity().extras.into_iter().flat_map(|extra| list(extra.as_node())));
            self.write_deferred()?;
        }
        self.nodes.defer(globals);
        self.write_deferred()
    }

    fn unit(&mut self, unit: Entity<'c>, dwarf: u32) -> Result<Id> {
        let format = self.out.format();
        let own_language = MORE_LANGUAGES.spirv(unit.number).filter(|_| format == DebugFormat::NonSemantic200);
        let mut own = vec![self.out.literal(VERSION)?, self.out.literal(dwarf)?];
        if format == DebugFormat::NonSemantic200 {
            own.push(self.out.text(unit.name)?);
        } else if !unit.name.is_empty() && self.out.spirv.requirements.try_version(Version::V1_1) {
            let producer = String::from_utf8_lossy(&unit.name[..unit.name.len().min(MAX_STRING_BYTES / 4)]);
            self.out.spirv.processed_by(format!("{PRODUCER}{}", producer.replace('\0', "")))?;
        }
        let id = self.write(
            DebugOp::Unit,
            Entity { number: own_language.or(LANGUAGES.spirv(unit.number)).unwrap_or(0), ..unit },
            own,
        )?;
        if format.is_non_semantic() && (unit.offset != 0 || !unit.texts[0].is_empty()) {
            let identifier = vec![self.out.text(unit.offset.to_string().as_bytes())?, self.out.literal(1)?];
            let path = vec![self.out.text(unit.texts[0])?];
            self.out.emit(DebugOp::BuildIdentifier, identifier)?;
            self.out.emit(DebugOp::StoragePath, path)?;
        }
        Ok(id)
    }

    /// The id to use as a `Parent` operand: that of `scope` if SPIR-V allows it there, or else of the nearest enclosing
    /// scope that it allows.
    pub fn scope(&mut self, scope: Option<Node<'c>>) -> Result<Id> {
        use DebugOp::*;
        for node in std::iter::successors(scope, |node| node.entity().scope).take(MAX_DEPTH as usize) {
            let id =
                if self.nodes.is_open(node) && node.entity().kind != Kind::Composite { None } else { self.id(node)? };
            let is_scope = |op| {
                matches!(op, Unit | Composite | Function | Block)
                    || !self.out.is_strict() && matches!(op, Discriminator | Module | IntelModule | Enum)
            };
            if let Some(id) = id.filter(|&id| self.out.op_of(id).is_some_and(is_scope)) {
                return Ok(id);
            }
        }
        Ok(self.nodes.unit.unwrap_or(0))
    }

    /// Writes any node that is not a type.
    pub fn declaration(&mut self, node: Node<'c>, entity: Entity<'c>) -> Result<Option<Id>> {
        if !self.nodes.open(node) {
            return Ok(None);
        }
        let id = match entity.kind {
            Kind::Subprogram => Some(self.function(node, entity)?),
            Kind::Block => Some(self.write(DebugOp::Block, entity, Vec::new())?),
            // A validator rejects a discriminator as a scope. It can be left out, because each line names its own file.
            Kind::BlockFile if !self.out.is_strict() => Some(self.write(DebugOp::Discriminator, entity, Vec::new())?),
            Kind::Namespace | Kind::Module => Some(self.namespace(entity)?),
            Kind::Local => {
                let argument = (entity.number != 0).then(|| self.out.literal(entity.number as u32)).transpose()?;
                Some(self.write(DebugOp::Local, entity, Vec::from_iter(argument))?)
            }
            Kind::GlobalExpression => {
                entity.extras[0].as_node().map(|variable| self.global(variable, entity.extras[1])).transpose()?
            }
            Kind::Global => Some(self.global(node, Metadata::Null)?),
            Kind::Location => {
                let outer = self.metadata(entity.extras[0])?;
                Some(self.write(DebugOp::InlinedAt, entity, Vec::from_iter(outer))?)
            }
            Kind::Expression => self.out.expression(&node.operations())?,
            Kind::Import => self.import(entity)?,
            _ => None,
        };
        self.nodes.close(node);
        Ok(id)
    }

    fn function(&mut self, node: Node<'c>, function: Entity<'c>) -> Result<Id> {
        let outer = self.nodes.unit;
        self.nodes.enter_unit(function.extras[0].as_node());
        let ty = function.ty.map(|ty| self.id(ty)).transpose()?.flatten();
        let mut own = vec![Operand::IdRef(ty.map_or_else(|| self.signature(Entity::default()), Ok)?)];
        let id = if function.is_definition {
            if !self.out.format().is_non_semantic() {
                own.push(self.out.or_none(self.symbols.id_of(node))?);
            }
            let declaration = function.declaration.map(|declaration| self.id(declaration)).transpose()?.flatten();
            if self.out.format() == DebugFormat::NonSemantic200 && !function.texts[0].is_empty() {
                own.extend([self.out.or_none(declaration)?, self.out.text(function.texts[0])?]);
            } else {
                own.extend(declaration.map(Operand::IdRef));
            }
            let id = self.write(DebugOp::Function, function, own)?;
            self.templates.defer(id, function.templates.filter(|list| list.children().next().is_some()));
            id
        } else {
            self.write(DebugOp::Declaration, function, own)?
        };
        self.nodes.defer(list(function.elements));
        self.nodes.unit = outer;
        Ok(id)
    }

    /// Writes a namespace as a named lexical block. A module is written likewise, unless the format has modules.
    fn namespace(&mut self, entity: Entity<'c>) -> Result<Id> {
        let is_version_200 = self.out.format() == DebugFormat::NonSemantic200;
        if entity.kind == Kind::Module && is_version_200 {
            return self.write(DebugOp::Module, entity, Vec::new());
        } else if entity.kind == Kind::Module && self.out.spirv.requirements.prefers(Extension::IntelDebugModule) {
            self.out.spirv.require(Capability::DebugInfoModuleINTEL)?;
            return self.write(DebugOp::IntelModule, entity, Vec::new());
        }
        let mut own = vec![self.out.text(entity.name)?];
        if is_version_200 {
            let bool_type = self.out.spirv.ty(TypeDef::Bool)?;
            own.push(self.out.spirv.constant(bool_type, entity.is_special.into())?.into());
        }
        self.write(DebugOp::Block, entity, own)
    }

    fn global(&mut self, node: Node<'c>, expression: Metadata<'c>) -> Result<Id> {
        if let Some(id) = self.nodes.id_of(node) {
            return Ok(id);
        }
        let (variable, is_computed) =
            (node.entity(), expression.as_node().is_some_and(|node| !node.operations().is_empty()));
        let mut own = vec![match self.symbols.id_of(node) {
            Some(id) => Operand::IdRef(id),
            None if is_computed && !self.out.is_strict() => self.metadata_or_none(expression)?,
            None => self.out.none()?,
        }];
        // In the non-semantic sets a static member does not refer to its composite, so nothing else would write the
        // composite.
        self.nodes.defer(variable.declaration.and_then(|member| member.entity().scope));
        own.extend(variable.declaration.map(|member| self.id(member)).transpose()?.flatten().map(Operand::IdRef));
        let id = self.write(DebugOp::Global, variable, own)?;
        Ok(self.nodes.keep_first_id(node, id))
    }

    fn import(&mut self, import: Entity<'c>) -> Result<Option<Id>> {
        let (Some(imported), Some(number)) = (self.metadata(import.extras[0])?, IMPORTS.spirv(import.tag)) else {
            return Ok(None);
        };
        if self.out.format() == DebugFormat::OpenCl100 {
            // The readers in drivers expect one more operand than the specification has.
            log::info!("OpenCL.DebugInfo.100 leaves out a `using` declaration or another import");
            return Ok(None);
        }
        let mut operands = self.operands(DebugOp::Import, Entity { number, ..import }, None, vec![imported])?;
        if self.out.format() == DebugFormat::Legacy {
            operands.insert(2, Operand::LiteralBit32(0));
        }
        self.out.emit(DebugOp::Import, operands).map(Some)
    }
}
