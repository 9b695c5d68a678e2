//! Units, functions, blocks and what is declared in them.

use super::{Writer, list};
use crate::diagnostic::Result;
use crate::llvm::{Entity, Kind, Metadata, Node};
use crate::mapping::debug::*;
use crate::options::DebugFormat;
use crate::spirv::{Capability, Extension, Id, Operand, Version};

impl<'c> Writer<'_, 'c> {
    /// `globals` are the descriptions that variables have attached, which no unit need list.
    pub fn units(&mut self, units: &[Node<'c>], dwarf: u32, globals: Vec<Node<'c>>) -> Result<()> {
        for &unit in units {
            let id = self.unit(unit.entity(), dwarf)?;
            self.info.ids.insert(unit, id);
        }
        for &unit in units {
            self.enter_unit(Some(unit));
            self.info.pending.extend(unit.entity().extras.into_iter().flat_map(|extra| list(extra.as_node())));
            self.drain()?;
        }
        self.info.pending.extend(globals);
        self.drain()
    }

    pub fn enter_unit(&mut self, unit: Option<Node<'c>>) {
        let entered = unit.and_then(|unit| self.info.ids.get(&unit).copied());
        self.info.unit = entered.or(self.info.unit);
    }

    fn unit(&mut self, unit: Entity<'c>, dwarf: u32) -> Result<Id> {
        let format = self.info.format;
        let own_language = MORE_LANGUAGES.spirv(unit.number).filter(|_| format == DebugFormat::NonSemantic200);
        let mut own = vec![self.literal(VERSION)?, self.literal(dwarf)?];
        if format == DebugFormat::NonSemantic200 {
            own.push(self.text(unit.name)?);
        } else if !unit.name.is_empty() && self.spirv.requirements.try_version(Version::V1_1) {
            let producer = String::from_utf8_lossy(&unit.name[..unit.name.len().min(super::sources::LONGEST_TEXT / 4)]);
            self.spirv.processed_by(format!("{PRODUCER}{}", producer.replace('\0', "")))?;
        }
        let id = self.write(
            DebugOp::Unit,
            Entity { number: own_language.or(LANGUAGES.spirv(unit.number)).unwrap_or(0), ..unit },
            own,
        )?;
        if format.is_non_semantic() && (unit.offset != 0 || !unit.texts[0].is_empty()) {
            let identifier = vec![self.text(unit.offset.to_string().as_bytes())?, self.literal(1)?];
            let path = vec![self.text(unit.texts[0])?];
            self.emit(DebugOp::BuildIdentifier, identifier)?;
            self.emit(DebugOp::StoragePath, path)?;
        }
        Ok(id)
    }

    /// What can be a parent: the node itself, or else the nearest such scope around it.
    pub fn scope(&mut self, scope: Option<Node<'c>>) -> Result<Id> {
        use DebugOp::*;
        for node in std::iter::successors(scope, |node| node.entity().scope).take(MAX_DEPTH as usize) {
            let id = if self.info.open.contains(&node) && node.entity().kind != Kind::Composite {
                None
            } else {
                self.id(node)?
            };
            let is_scope = |op| {
                matches!(op, Unit | Composite | Function | Block)
                    || !self.is_strict() && matches!(op, Discriminator | Module | IntelModule | Enum)
            };
            if let Some(id) = id.filter(|&id| self.op_of(id).is_some_and(is_scope)) {
                return Ok(id);
            }
        }
        Ok(self.info.unit.unwrap_or(0))
    }

    /// Any node but a type.
    pub fn declaration(&mut self, node: Node<'c>, entity: Entity<'c>) -> Result<Option<Id>> {
        if !self.info.open.insert(node) {
            return Ok(None);
        }
        let id = match entity.kind {
            Kind::Subprogram => Some(self.function(node, entity)?),
            Kind::Block => Some(self.write(DebugOp::Block, entity, Vec::new())?),
            // A validator takes no discriminator for a scope, and each line names its own file.
            Kind::BlockFile if !self.is_strict() => Some(self.write(DebugOp::Discriminator, entity, Vec::new())?),
            Kind::Namespace | Kind::Module => Some(self.namespace(entity)?),
            Kind::Local => {
                let argument = (entity.number != 0).then(|| self.literal(entity.number as u32)).transpose()?;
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
            Kind::Expression => self.expression(&node.operations())?,
            Kind::Import => self.import(entity)?,
            _ => None,
        };
        self.info.open.remove(&node);
        Ok(id)
    }

    fn function(&mut self, node: Node<'c>, function: Entity<'c>) -> Result<Id> {
        let outer = self.info.unit;
        self.enter_unit(function.extras[0].as_node());
        let ty = function.ty.map(|ty| self.id(ty)).transpose()?.flatten();
        let mut own = vec![Operand::IdRef(ty.map_or_else(|| self.signature(Entity::default()), Ok)?)];
        let id = if function.is_definition {
            if !self.info.format.is_non_semantic() {
                own.push(self.or_none(self.info.symbols.get(&node).copied())?);
            }
            let declaration = function.declaration.map(|declaration| self.id(declaration)).transpose()?.flatten();
            if self.info.format == DebugFormat::NonSemantic200 && !function.texts[0].is_empty() {
                own.extend([self.or_none(declaration)?, self.text(function.texts[0])?]);
            } else {
                own.extend(declaration.map(Operand::IdRef));
            }
            let id = self.write(DebugOp::Function, function, own)?;
            self.info
                .templates
                .extend(function.templates.filter(|list| list.children().next().is_some()).map(|list| (id, list)));
            id
        } else {
            self.write(DebugOp::Declaration, function, own)?
        };
        self.info.pending.extend(list(function.elements));
        self.info.unit = outer;
        Ok(id)
    }

    /// A module is a namespace too, unless the format has modules.
    fn namespace(&mut self, entity: Entity<'c>) -> Result<Id> {
        let is_full = self.info.format == DebugFormat::NonSemantic200;
        if entity.kind == Kind::Module && is_full {
            return self.write(DebugOp::Module, entity, Vec::new());
        } else if entity.kind == Kind::Module && self.spirv.requirements.prefers(Extension::IntelDebugModule) {
            self.spirv.require(Capability::DebugInfoModuleINTEL)?;
            return self.write(DebugOp::IntelModule, entity, Vec::new());
        }
        let mut own = vec![self.text(entity.name)?];
        if is_full {
            let bool_type = self.spirv.ty(crate::spirv::TypeDef::Bool)?;
            own.push(self.spirv.constant(bool_type, entity.is_special.into())?.into());
        }
        self.write(DebugOp::Block, entity, own)
    }

    fn global(&mut self, node: Node<'c>, expression: Metadata<'c>) -> Result<Id> {
        if let Some(&id) = self.info.ids.get(&node) {
            return Ok(id);
        }
        let (variable, is_computed) =
            (node.entity(), expression.as_node().is_some_and(|node| !node.operations().is_empty()));
        let mut own = vec![match self.info.symbols.get(&node) {
            Some(&id) => Operand::IdRef(id),
            None if is_computed && !self.is_strict() => self.metadata_or_none(expression)?,
            None => self.none()?,
        }];
        // A static member does not name its composite in the non-semantic sets.
        self.info.pending.extend(variable.declaration.and_then(|member| member.entity().scope));
        own.extend(variable.declaration.map(|member| self.id(member)).transpose()?.flatten().map(Operand::IdRef));
        let id = self.write(DebugOp::Global, variable, own)?;
        Ok(*self.info.ids.entry(node).or_insert(id))
    }

    fn import(&mut self, import: Entity<'c>) -> Result<Option<Id>> {
        let (Some(imported), Some(number)) = (self.metadata(import.extras[0])?, IMPORTS.spirv(import.tag)) else {
            return Ok(None);
        };
        if self.info.format == DebugFormat::OpenCl100 {
            // The readers in drivers expect one more operand than the specification has.
            log::info!("OpenCL.DebugInfo.100 leaves out a `using` declaration or another import");
            return Ok(None);
        }
        let mut operands = self.operands(DebugOp::Import, Entity { number, ..import }, None, vec![imported])?;
        if self.info.format == DebugFormat::Legacy {
            operands.insert(2, Operand::LiteralBit32(0));
        }
        self.emit(DebugOp::Import, operands).map(Some)
    }
}
