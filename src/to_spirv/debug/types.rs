//! Translates debug types and their members.

use super::{Writer, list};
use crate::diagnostic::Result;
use crate::diagnostic::cause::DebugLoss;
use crate::llvm::{Entity, Kind, Metadata, Node};
use crate::mapping::address_space::storage_classes;
use crate::mapping::debug::*;
use crate::options::DebugFormat;
use crate::spirv::{Id, Operand, StorageClass};

/// A composite that is reached at a greater depth gets a forward declaration there, and is defined later.
const MAX_DEFINITION_DEPTH: u32 = 60;

impl<'c> Writer<'_, 'c> {
    /// The id for a type. LLVM has no node for `void`, and a validator wants a basic type in its place.
    pub fn ty(&mut self, ty: Option<Node<'c>>) -> Result<Id> {
        match self.optional_type(ty)? {
            Some(id) => Ok(id),
            None if self.out.is_strict() => {
                let operands =
                    self.operands(DebugOp::Basic, Entity { name: VOID, ..Entity::default() }, None, Vec::new())?;
                self.out.intern(DebugOp::Basic, operands)
            }
            None => self.out.none().map(|none| none.unwrap_id_ref()),
        }
    }

    fn optional_type(&mut self, ty: Option<Node<'c>>) -> Result<Option<Id>> {
        let id = ty.map(|ty| self.id(ty)).transpose()?.flatten();
        Ok(id.filter(|&id| self.out.op_of(id).is_some_and(DebugOp::is_type)))
    }

    pub fn type_or_none(&mut self, ty: Option<Node<'c>>) -> Result<Operand> {
        let id = self.optional_type(ty)?;
        self.out.or_none(id)
    }

    /// Writes a member, or any type that is not a composite.
    pub fn simple_type(&mut self, node: Node<'c>, ty: Entity<'c>) -> Result<Option<Id>> {
        let is_version_200 = self.out.format() == DebugFormat::NonSemantic200;
        Ok(Some(match (ty.kind, ty.tag) {
            (Kind::String, _) if is_version_200 => {
                let own =
                    vec![self.out.none()?, self.metadata_or_none(ty.extras[0])?, self.metadata_or_none(ty.extras[1])?];
                self.write(DebugOp::String, ty, own)?
            }
            (Kind::Basic | Kind::String, _) => {
                let number = ENCODINGS.spirv(ty.number).filter(|&encoding| encoding != COMPLEX || is_version_200);
                if number.is_none() && ty.tag != tag::UNSPECIFIED {
                    self.out.losses.note(DebugLoss::UnusualBasicTypes);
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
        match storage_classes(self.out.set.target).spirv(pointer.number as u32).filter(|_| pointer.is_special) {
            Some(class @ (Function | CrossWorkgroup | UniformConstant | Workgroup | Generic)) => {
                self.out.spirv.requirements.operand(&class.into()).map(|()| class as u32)
            }
            _ => Ok(if self.out.is_strict() { Function as u32 } else { NO_CLASS }),
        }
    }

    /// A validator accepts a typedef only of a basic type, so any other typedef is replaced with its base type.
    fn typedef(&mut self, mut typedef: Entity<'c>) -> Result<Option<Id>> {
        if self.out.is_strict() {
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
            None => Operand::IdRef(self.out.spirv.type_id(self.out.set.void)),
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
                // Writing the enclosing class also writes this enumeration, if the class has a member of this type.
                self.scope(ty.scope)?;
                self.nodes.id_of(node).map_or_else(|| self.enumeration(ty), Ok)?
            }
            _ => {
                let ty = Entity {
                    number: COMPOSITES.spirv(ty.tag).or(COMPOSITES.spirv(tag::STRUCTURE)).unwrap_or_default(),
                    ..ty
                };
                // The non-semantic sets allow no forward references, so a type that contains a pointer to itself points
                // to a declaration.
                if self.nodes.depth() > MAX_DEFINITION_DEPTH || !self.nodes.open(node) {
                    self.nodes.defer([node]);
                    let declared = Entity { flags: ty.flags | FORWARD, ..ty };
                    let operands = self.operands(DebugOp::Composite, declared, self.nodes.unit, Vec::new())?;
                    return self.out.intern(DebugOp::Composite, operands);
                }
                self.structure(ty).inspect(|_| self.nodes.close(node))?
            }
        };
        self.nodes.set_id(node, id);
        Ok(id)
    }

    /// A struct, a class or a union.
    fn structure(&mut self, ty: Entity<'c>) -> Result<Id> {
        let (id, mut members) = (self.out.spirv.id(), Vec::new());
        for element in list(ty.elements) {
            let member = element.entity();
            let is_base = member.tag == tag::INHERITANCE
                && ty.tag != tag::UNION
                && matches!(underlying(member.ty).tag, tag::CLASS | tag::STRUCTURE);
            if member.tag == tag::VARIANT_PART {
                self.out.losses.note(DebugLoss::VariantParts);
            } else if member.kind != Kind::Derived || !is_base && !matches!(member.tag, tag::MEMBER | tag::VARIABLE) {
                // A method, or a nested type, names its parent and needs no place in the list.
                self.nodes.defer(Some(element).filter(|_| member.kind != Kind::Derived));
            } else if self.out.format().is_non_semantic() {
                members.extend(self.id(element)?);
            } else {
                members.push(self.nodes.reserve_member(element, id, || self.out.spirv.id()));
                self.nodes.defer([element]);
            }
        }
        let operands =
            self.operands(DebugOp::Composite, ty, None, members.into_iter().map(Operand::IdRef).collect())?;
        self.templates.defer(id, ty.templates);
        self.out.emit_as(id, DebugOp::Composite, operands)
    }

    fn member(&mut self, node: Node<'c>, mut member: Entity<'c>) -> Result<Option<Id>> {
        // spirv-val expects the operands of OpenCL's `DebugTypeInheritance` in this set too, and so rejects every
        // correct one.
        if member.tag == tag::INHERITANCE && self.out.format() == DebugFormat::NonSemantic100 {
            self.out.losses.note(DebugLoss::BaseClasses);
            let Entity { name, size, file, line, .. } = underlying(member.ty);
            member = Entity { tag: tag::MEMBER, name, size, file, line, ..member };
        }
        let place = match self.out.format().is_non_semantic() {
            true => Some((self.out.spirv.id(), 0)),
            false if let Some(reserved) = self.nodes.reserved_member(node) => Some(reserved),
            // Writing the composite reserves the ids of its members.
            false => self.scope(member.scope).map(|_| self.nodes.reserved_member(node))?,
        };
        let Some((id, parent)) = place else { return Ok(None) };
        let (op, is_static) = (
            if member.tag == tag::INHERITANCE { DebugOp::Inheritance } else { DebugOp::Member },
            member.flags & STATIC_MEMBER != 0,
        );
        let value = if is_static { self.constant_of(member)? } else { None };

        let operands = self.operands(op, member, Some(parent), Vec::from_iter(value))?;
        self.out.emit_as(id, op, operands).map(Some)
    }

    /// The value of a static member or of a template's parameter. Only its type says whether an integer has a sign.
    pub fn constant_of(&mut self, entity: Entity<'c>) -> Result<Option<Operand>> {
        match entity.extras[0].as_value().and_then(|value| value.as_u64()) {
            Some(number) if !is_signed(entity.ty) => self.out.number(number).map(Some),
            _ => self.metadata(entity.extras[0]),
        }
    }

    fn enumeration(&mut self, ty: Entity<'c>) -> Result<Id> {
        let mut own = vec![self.type_or_none(ty.ty)?];
        for enumerator in list(ty.elements).map(Node::entity) {
            own.extend([self.out.number(enumerator.number)?, self.out.text(enumerator.name)?]);
        }
        // An enumeration that is only declared may have no size, but the operand must not be zero.
        self.write(DebugOp::Enum, Entity { size: if ty.size == 0 { 32 } else { ty.size }, ..ty }, own)
    }

    fn array(&mut self, ty: Entity<'c>) -> Result<Id> {
        let ranges = Vec::from_iter(list(ty.elements).map(Node::entity));
        let lanes = ranges.first().and_then(|range| range.extras[0].as_word()).filter(|_| ty.flags & VECTOR != 0);
        let is_basic = ty.ty.is_some_and(|base| base.entity().kind == Kind::Basic);
        if let Some(lanes) = lanes.filter(|lanes| !self.out.is_strict() || is_basic && (1..=4).contains(lanes)) {
            return self.write(DebugOp::Vector, Entity { number: lanes.into(), ..ty }, Vec::new());
        } else if self.out.format() == DebugFormat::NonSemantic200 {
            return self.array_with_bounds(ty, &ranges);
        }

        // All readers agree about nested arrays, but not about one array with several counts.
        let mut element = self.ty(ty.ty)?;
        for range in ranges.iter().rev() {
            let mut operands = vec![Operand::IdRef(element), self.count(range)?];
            if self.out.format() == DebugFormat::Legacy {
                operands.push(self.metadata_or_none(range.extras[1])?);
            }
            element = self.out.emit(DebugOp::Array, operands)?;
        }
        Ok(element)
    }

    /// The length of one dimension of an array, which must be a positive constant or an unsigned variable.
    fn count(&mut self, range: &Entity<'c>) -> Result<Operand> {
        let [count, lower, upper, _] = range.extras.map(|bound| bound.as_value().and_then(|value| value.as_i64()));
        if lower.is_some_and(|lower| lower != 0) && self.out.is_strict() {
            self.out.losses.note(DebugLoss::LowerBounds);
        }
        let count = count.or_else(|| upper?.checked_sub(lower?)?.checked_add(1));
        if let Some(count) = count.filter(|&count| count > 0) {
            return self.out.number(count as u64);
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
        self.out.losses.note(DebugLoss::VariableLengthArrays);
        self.out.number(1)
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
            own.push(Operand::IdRef(self.out.intern(DebugOp::Subrange, bounds)?));
        }
        self.write(if is_dynamic { DebugOp::DynamicArray } else { DebugOp::Array }, ty, own)
    }
}
