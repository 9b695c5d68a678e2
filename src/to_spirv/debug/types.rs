//! Types, their members and their template parameters.

use super::{Writer, list};
use crate::diagnostic::Result;
use crate::llvm::{Entity, Kind, Metadata, Node};
use crate::mapping::address_space::storage_classes;
use crate::mapping::debug::*;
use crate::options::DebugFormat;
use crate::spirv::{Id, Operand, StorageClass};

/// A composite that is reached deeper than this is declared there, and defined later.
const DEEPEST_DEFINITION: u32 = 60;

impl<'c> Writer<'_, 'c> {
    /// The operand for a type, where LLVM may have none.
    pub fn ty(&mut self, ty: Option<Node<'c>>) -> Result<Id> {
        match self.optional_type(ty)? {
            Some(id) => Ok(id),
            None if self.is_strict() => {
                let operands =
                    self.operands(DebugOp::Basic, Entity { name: VOID, ..Entity::default() }, None, Vec::new())?;
                self.intern(DebugOp::Basic, operands)
            }
            None => self.none().map(|none| none.unwrap_id_ref()),
        }
    }

    fn optional_type(&mut self, ty: Option<Node<'c>>) -> Result<Option<Id>> {
        let id = ty.map(|ty| self.id(ty)).transpose()?.flatten();
        Ok(id.filter(|&id| self.op_of(id).is_some_and(DebugOp::is_type)))
    }

    fn type_or_none(&mut self, ty: Option<Node<'c>>) -> Result<Operand> {
        let id = self.optional_type(ty)?;
        self.or_none(id)
    }

    /// Any type but a composite, or a member of one.
    pub fn simple_type(&mut self, node: Node<'c>, ty: Entity<'c>) -> Result<Option<Id>> {
        let is_full = self.info.format == DebugFormat::NonSemantic200;
        Ok(Some(match (ty.kind, ty.tag) {
            (Kind::String, _) if is_full => {
                let own =
                    vec![self.none()?, self.metadata_or_none(ty.extras[0])?, self.metadata_or_none(ty.extras[1])?];
                self.write(DebugOp::String, ty, own)?
            }
            (Kind::Basic | Kind::String, _) => {
                let number = ENCODINGS.spirv(ty.number).filter(|&encoding| encoding != COMPLEX || is_full);
                if number.is_none() && ty.tag != tag::UNSPECIFIED {
                    self.lose("complex numbers, strings and other such types");
                }
                self.write(DebugOp::Basic, Entity { number: number.unwrap_or(0), flags: 0, ..ty }, Vec::new())?
            }
            (Kind::Signature, _) => self.signature(ty)?,
            (_, tag::MEMBER | tag::VARIABLE | tag::INHERITANCE) => return self.member(node, ty),
            (_, tag::MEMBER_POINTER) => {
                let class = self.ty(ty.extras[0].as_node())?;
                self.write(DebugOp::MemberPointer, ty, vec![Operand::IdRef(class)])?
            }
            (_, tag) if let Some(flag) = POINTERS.spirv(tag) => {
                let number = self.pointer_class(ty)?.into();
                self.write(DebugOp::Pointer, Entity { number, flags: ty.flags | flag, ..ty }, Vec::new())?
            }
            (_, tag) if let Some(number) = QUALIFIERS.spirv(tag) => {
                self.write(DebugOp::Qualifier, Entity { number, ..ty }, Vec::new())?
            }
            (_, tag::TYPEDEF) => return self.typedef(ty),
            _ => return self.optional_type(ty.ty),
        }))
    }

    fn pointer_class(&mut self, pointer: Entity) -> Result<u32> {
        use StorageClass::*;
        match storage_classes(self.info.target).spirv(pointer.number as u32).filter(|_| pointer.is_special) {
            Some(class @ (Function | CrossWorkgroup | UniformConstant | Workgroup | Generic)) => {
                self.spirv.requirements.operand(&class.into()).map(|()| class as u32)
            }
            _ => Ok(if self.is_strict() { Function as u32 } else { NO_CLASS }),
        }
    }

    /// A validator takes a typedef of a basic type only.
    fn typedef(&mut self, mut typedef: Entity<'c>) -> Result<Option<Id>> {
        if self.is_strict() {
            let chain =
                std::iter::successors(typedef.ty, |ty| Some(ty.entity()).filter(|ty| ty.tag == tag::TYPEDEF)?.ty);
            let base = chain.take(MAX_DEPTH as usize).last();
            if base.is_none_or(|base| base.entity().kind != Kind::Basic) {
                log::info!("the typedef `{}` is written as its base type", String::from_utf8_lossy(typedef.name));
                return self.optional_type(typedef.ty);
            }
            typedef.ty = base;
        }
        self.write(DebugOp::Typedef, typedef, Vec::new()).map(Some)
    }

    pub fn signature(&mut self, signature: Entity<'c>) -> Result<Id> {
        let types = signature.elements.map(Node::operands).unwrap_or_default();
        let mut own = vec![match types.first() {
            Some(result) => self.type_or_none(result.as_node())?,
            None => Operand::IdRef(self.spirv.type_id(self.info.void)),
        }];
        for parameter in types.iter().skip(1) {
            own.push(Operand::IdRef(self.ty(parameter.as_node())?));
        }
        self.write(DebugOp::Signature, signature, own)
    }

    pub fn composite(&mut self, node: Node<'c>, ty: Entity<'c>) -> Result<Id> {
        let id = match ty.tag {
            tag::ARRAY => self.array(ty)?,
            tag::ENUMERATION => {
                // The class around it may have a member of this type, and so write it.
                self.scope(ty.scope)?;
                self.info.ids.get(&node).copied().map_or_else(|| self.enumeration(ty), Ok)?
            }
            _ => {
                let ty = Entity {
                    number: COMPOSITES.spirv(ty.tag).or(COMPOSITES.spirv(tag::STRUCTURE)).unwrap_or_default(),
                    ..ty
                };
                // The non-semantic sets allow no reference ahead, so a type that leads to itself meets a declaration.
                if self.info.depth > DEEPEST_DEFINITION || !self.info.open.insert(node) {
                    self.info.pending.push(node);
                    let declared = Entity { flags: ty.flags | FORWARD, ..ty };
                    let operands = self.operands(DebugOp::Composite, declared, self.info.unit, Vec::new())?;
                    return self.intern(DebugOp::Composite, operands);
                }
                self.record(ty).inspect(|_| _ = self.info.open.remove(&node))?
            }
        };
        self.info.ids.insert(node, id);
        Ok(id)
    }

    /// A struct, a class or a union.
    fn record(&mut self, ty: Entity<'c>) -> Result<Id> {
        let (id, mut members) = (self.spirv.id(), Vec::new());
        for element in list(ty.elements) {
            let member = element.entity();
            let is_base = member.tag == tag::INHERITANCE
                && ty.tag != tag::UNION
                && matches!(underlying(member.ty).tag, tag::CLASS | tag::STRUCTURE);
            if member.tag == tag::VARIANT_PART {
                self.lose("the variants of Rust's enumerations");
            } else if member.kind != Kind::Derived || !is_base && !matches!(member.tag, tag::MEMBER | tag::VARIABLE) {
                // A method, or a nested type, names its parent and needs no place in the list.
                self.info.pending.extend(Some(element).filter(|_| member.kind != Kind::Derived));
            } else if self.info.format.is_non_semantic() {
                members.extend(self.id(element)?);
            } else {
                members.push(self.info.reserved.entry(element).or_insert_with(|| (self.spirv.id(), id)).0);
                self.info.pending.push(element);
            }
        }
        let operands =
            self.operands(DebugOp::Composite, ty, None, members.into_iter().map(Operand::IdRef).collect())?;
        self.info.templates.extend(ty.templates.map(|list| (id, list)));
        self.emit_as(id, DebugOp::Composite, operands)
    }

    fn member(&mut self, node: Node<'c>, mut member: Entity<'c>) -> Result<Option<Id>> {
        // spirv-val looks for the operands of OpenCL's `DebugTypeInheritance` in this set too, and so takes none.
        if member.tag == tag::INHERITANCE && self.info.format == DebugFormat::NonSemantic100 {
            self.lose("base classes, which appear as members");
            let Entity { name, size, file, line, .. } = underlying(member.ty);
            member = Entity { tag: tag::MEMBER, name, size, file, line, ..member };
        }
        let place = match self.info.format.is_non_semantic() {
            true => Some((self.spirv.id(), 0)),
            false if self.info.reserved.contains_key(&node) => self.info.reserved.get(&node).copied(),
            false => self.scope(member.scope).map(|_| self.info.reserved.get(&node).copied())?,
        };
        let Some((id, parent)) = place else { return Ok(None) };
        let (op, is_static) = (
            if member.tag == tag::INHERITANCE { DebugOp::Inheritance } else { DebugOp::Member },
            member.flags & STATIC_MEMBER != 0,
        );
        let value = if is_static { self.constant_of(member)? } else { None };

        let operands = self.operands(op, member, Some(parent), Vec::from_iter(value))?;
        self.emit_as(id, op, operands).map(Some)
    }

    /// The value of a static member or of a template's parameter. Only its type says whether an integer has a sign.
    fn constant_of(&mut self, entity: Entity<'c>) -> Result<Option<Operand>> {
        match entity.extras[0].as_value().and_then(|value| value.as_u64()) {
            Some(number) if !is_signed(entity.ty) => self.number(number).map(Some),
            _ => self.metadata(entity.extras[0]),
        }
    }

    fn enumeration(&mut self, ty: Entity<'c>) -> Result<Id> {
        let mut own = vec![self.type_or_none(ty.ty)?];
        for enumerator in list(ty.elements).map(Node::entity) {
            own.extend([self.number(enumerator.number)?, self.text(enumerator.name)?]);
        }
        // One that is only declared may not know its size, which must not be zero.
        self.write(DebugOp::Enum, Entity { size: if ty.size == 0 { 32 } else { ty.size }, ..ty }, own)
    }

    fn array(&mut self, ty: Entity<'c>) -> Result<Id> {
        let ranges = Vec::from_iter(list(ty.elements).map(Node::entity));
        let lanes = ranges.first().and_then(|range| range.extras[0].as_word()).filter(|_| ty.flags & VECTOR != 0);
        let is_basic = ty.ty.is_some_and(|base| base.entity().kind == Kind::Basic);
        if let Some(lanes) = lanes.filter(|lanes| !self.is_strict() || is_basic && (1..=4).contains(lanes)) {
            return self.write(DebugOp::Vector, Entity { number: lanes.into(), ..ty }, Vec::new());
        } else if self.info.format == DebugFormat::NonSemantic200 {
            return self.array_with_bounds(ty, &ranges);
        }

        // One array in another says the same to every reader, which several counts do not.
        let mut element = self.ty(ty.ty)?;
        for range in ranges.iter().rev() {
            let mut operands = vec![Operand::IdRef(element), self.count(range)?];
            if self.info.format == DebugFormat::Legacy {
                operands.push(self.metadata_or_none(range.extras[1])?);
            }
            element = self.emit(DebugOp::Array, operands)?;
        }
        Ok(element)
    }

    /// A count must be a positive constant, or an unsigned variable.
    fn count(&mut self, range: &Entity<'c>) -> Result<Operand> {
        let [count, lower, upper, _] = range.extras.map(|bound| bound.as_value().and_then(|value| value.as_i64()));
        if lower.is_some_and(|lower| lower != 0) && self.is_strict() {
            self.lose("the lower bounds of arrays");
        }
        let count = count.or_else(|| upper?.checked_sub(lower?)?.checked_add(1));
        if let Some(count) = count.filter(|&count| count > 0) {
            return self.number(count as u64);
        }
        let is_unsigned = |variable: &Node| {
            variable
                .entity()
                .ty
                .map(Node::entity)
                .is_some_and(|ty| ty.kind == Kind::Basic && ty.number == UNSIGNED && matches!(ty.size, 32 | 64))
        };
        if let Some(variable) = range.extras[0].as_node().filter(is_unsigned)
            && let Some(id) = self.id(variable)?
        {
            return Ok(Operand::IdRef(id));
        }
        self.lose("arrays of no fixed length, which are given one element");
        self.number(1)
    }

    fn array_with_bounds(&mut self, ty: Entity<'c>, ranges: &[Entity<'c>]) -> Result<Id> {
        let is_dynamic = ty.extras.iter().any(|extra| !matches!(extra, Metadata::Null));
        let mut own = ty
            .extras
            .into_iter()
            .filter(|_| is_dynamic)
            .map(|extra| self.metadata_or_none(extra))
            .collect::<Result<Vec<_>>>()?;
        for &Entity { extras: [count, lower, upper, stride], .. } in ranges {
            let mut bounds = [lower, upper, count]
                .into_iter()
                .map(|bound| self.metadata_or_none(bound))
                .collect::<Result<Vec<_>>>()?;
            bounds.extend(self.metadata(stride)?);
            own.push(Operand::IdRef(self.intern(DebugOp::Subrange, bounds)?));
        }
        self.write(if is_dynamic { DebugOp::DynamicArray } else { DebugOp::Array }, ty, own)
    }

    pub fn template(&mut self, target: Id, parameters: Node<'c>) -> Result<()> {
        let mut operands = vec![Operand::IdRef(target)];
        for parameter in parameters.children() {
            self.template_parameter(parameter.entity(), &mut operands)?;
        }
        self.emit(DebugOp::Template, operands).map(drop)
    }

    /// Readers disagree about the opcodes of packs and of templates as parameters, so only version 200 has them.
    fn template_parameter(&mut self, parameter: Entity<'c>, operands: &mut Vec<Operand>) -> Result<()> {
        let (value, is_full) = (parameter.extras[0], self.info.format == DebugFormat::NonSemantic200);
        let id = match value {
            Metadata::Node(pack) if parameter.tag == tag::PARAMETER_PACK => {
                let mut members = Vec::new();
                let plain = pack.children().map(Node::entity).filter(|member| member.tag != tag::PARAMETER_PACK);
                plain.into_iter().try_for_each(|member| self.template_parameter(member, &mut members))?;
                if !is_full {
                    operands.append(&mut members);
                    return Ok(());
                }
                self.write(DebugOp::ParameterPack, parameter, members)?
            }
            Metadata::String(name) if is_full => {
                self.write(DebugOp::TemplateParameter, Entity { texts: [name; 3], ..parameter }, Vec::new())?
            }
            _ => {
                let value = self.constant_of(parameter)?;
                let own = vec![self.type_or_none(parameter.ty)?, value.map_or_else(|| self.none(), Ok)?];
                self.write(DebugOp::Parameter, parameter, own)?
            }
        };
        operands.push(Operand::IdRef(id));
        Ok(())
    }
}
