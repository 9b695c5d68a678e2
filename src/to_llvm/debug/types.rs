//! Debug types, with their members and their template parameters.

use super::Item;
use crate::llvm::{Entity, Kind, Metadata, Node};
use crate::mapping::address_space::storage_classes;
use crate::mapping::debug::*;
use crate::options::DebugFormat;
use crate::spirv::{Id, Op, StorageClass};
use crate::to_llvm::Walker;

/// The size of a type in bits, looking through typedefs and qualifiers.
pub fn size_of(ty: Option<Node>) -> u64 {
    let chain =
        std::iter::successors(ty.map(Node::entity), |ty| ty.ty.filter(|_| ty.kind == Kind::Derived).map(Node::entity));
    chain.take(MAX_DEPTH as usize).map(|ty| ty.size).find(|&size| size != 0).unwrap_or(0)
}

/// Removes a scope that is a compile unit, since LLVM gives top-level types no scope.
fn unscoped(entity: Entity) -> Entity {
    Entity { scope: entity.scope.filter(|scope| scope.entity().kind != Kind::Unit), ..entity }
}

impl<'a, 'c> Walker<'a, 'c> {
    pub fn type_node(&mut self, id: Id) -> Option<Node<'c>> {
        // A template parameter resolves to its actual type.
        let id = self.item(id).filter(|item| item.op == DebugOp::Parameter).map_or(id, |parameter| parameter.word(1));
        self.node_that(id, DebugOp::is_type)
    }

    /// `ty`, or a placeholder type, for an operand that LLVM requires.
    pub fn or_unknown(&self, ty: Option<Node<'c>>) -> Option<Node<'c>> {
        let unknown =
            Entity { kind: Kind::Basic, tag: tag::UNSPECIFIED, name: b"SPIRV unknown type", ..Entity::default() };
        ty.or_else(|| Some(self.module.make(&unknown)))
    }

    pub fn debug_type(&mut self, item: Item<'a>) -> Option<Node<'c>> {
        let entity = match item.op {
            DebugOp::Basic => match self.entity(item, Kind::Basic, tag::BASIC) {
                Entity { name: VOID, number: 0, .. } => return None,
                ty if let Some(number) = ENCODINGS.llvm(ty.number) => Entity { number, flags: 0, ..ty },
                ty => Entity { kind: ty.kind, tag: tag::UNSPECIFIED, name: ty.name, ..Entity::default() },
            },
            DebugOp::Pointer => self.pointer_entity(item),
            DebugOp::Qualifier => {
                let ty = self.entity(item, Kind::Derived, 0);
                Entity { tag: QUALIFIERS.llvm(ty.number)?, number: 0, ..ty }
            }
            DebugOp::Typedef => unscoped(self.entity(item, Kind::Derived, tag::TYPEDEF)),
            DebugOp::MemberPointer => {
                let class = self.type_node(item.word(1)).map(Metadata::Node)?;
                Entity {
                    extras: [class, Metadata::Null, Metadata::Null, Metadata::Null],
                    ..self.entity(item, Kind::Derived, tag::MEMBER_POINTER)
                }
            }
            DebugOp::Signature => {
                let types = Vec::from_iter(
                    item.tail().iter().map(|&id| self.type_node(id).map_or(Metadata::Null, Metadata::Node)),
                );
                Entity { elements: Some(self.module.node(types)), ..self.entity(item, Kind::Signature, 0) }
            }
            DebugOp::String => {
                let [place, length] = [2, 4].map(|index| self.bound(item.word(index)));
                Entity {
                    extras: [place, length, Metadata::Null, Metadata::Null],
                    ..self.entity(item, Kind::String, tag::STRING)
                }
            }
            DebugOp::Enum => {
                let ty = self.enumeration(item);
                return Some(self.module.make(&ty)).inspect(|&node| self.list_in_unit(item, node));
            }
            DebugOp::Composite => {
                let ty = unscoped(self.entity(item, Kind::Composite, 0));
                let node = self.module.make(&Entity { tag: COMPOSITES.llvm(ty.number)?, ..ty });
                self.debug.pending.push((item, node));
                return Some(node);
            }
            _ => self.array(item),
        };
        Some(self.module.make(&entity))
    }

    fn pointer_entity(&mut self, item: Item<'a>) -> Entity<'c> {
        let pointer = self.entity(item, Kind::Derived, 0);
        let &(tag, flag) =
            POINTERS.rows().find(|row| pointer.flags & row.1 == row.1).expect("the last row has no flag");
        let class = StorageClass::from_u32(pointer.number as u32).filter(|&class| class != StorageClass::Function);
        let space =
            class.and_then(|class| storage_classes(self.target).llvm(class)).map(|space| self.map_address_space(space));
        let size = if tag == tag::POINTER { self.target.pointer_width().into() } else { 0 };
        Entity {
            tag,
            size,
            flags: pointer.flags & !flag,
            is_special: space.is_some(),
            number: space.unwrap_or(0).into(),
            ..pointer
        }
    }

    fn enumeration(&mut self, item: Item<'a>) -> Entity<'c> {
        let ty = self.type_node(item.word(1));
        let is_int = is_signed(ty) && size_of(ty) == 32;
        let enumerator = |pair: &[Id; 2]| {
            let number = self.constant_integer(pair[0]).unwrap_or(0);
            self.module.make(&Entity {
                kind: Kind::Enumerator,
                number: if is_int { number as i32 as u64 } else { number },
                is_special: !is_signed(ty),
                name: self.debug_text(pair[1]),
                ..Entity::default()
            })
        };
        let elements = self.node_list(item.tail().as_chunks().0.iter().map(enumerator));
        Entity { elements, ty, ..unscoped(self.entity(item, Kind::Composite, tag::ENUMERATION)) }
    }

    /// An array's bound or a similar operand, which may be a constant, a variable or an expression.
    fn bound(&mut self, id: Id) -> Metadata<'c> {
        match (self.constant_integer(id), self.item(id).map(|item| item.op)) {
            (Some(number), _) => Metadata::Value(self.module.int(64).constant(number)),
            (_, Some(DebugOp::Global)) => self.node(id).map_or(Metadata::Null, |both| both.entity().extras[0]),
            (_, Some(DebugOp::Local | DebugOp::Expression)) => self.node(id).map_or(Metadata::Null, Metadata::Node),
            _ => Metadata::Null,
        }
    }

    /// The count, the lower and the upper bound, and the stride of each dimension.
    fn dimensions(&mut self, item: Item<'a>, lanes: u64) -> Vec<[Metadata<'c>; 4]> {
        use Metadata::Null;
        let operands =
            if item.op == DebugOp::DynamicArray { item.words.get(5..).unwrap_or_default() } else { item.tail() };
        if matches!(item.op, DebugOp::Vector | DebugOp::Matrix) {
            vec![[Metadata::Value(self.module.int(64).constant(lanes)), Null, Null, Null]]
        } else if item.format == DebugFormat::NonSemantic200 {
            let ranges = Vec::from_iter(operands.iter().filter_map(|&id| self.item(id)));
            ranges.into_iter().map(|range| [2, 0, 1, 3].map(|index| self.bound(range.word(index)))).collect()
        } else if self.binary.is_from_llvm() && operands.len() % 2 == 0 {
            // llvm-spirv appends the lower bounds, and writes the upper bound in place of a count that is not constant.
            let (counts, lower) = operands.split_at(operands.len() / 2);
            let dimension = |(&count, &lower)| match (self.bound(count), self.bound(lower)) {
                (upper @ Metadata::Node(_), lower @ (Metadata::Node(_) | Metadata::Value(_))) => {
                    [Null, lower, upper, Null]
                }
                (count, lower) => [count, lower, Null, Null],
            };
            counts.iter().zip(lower).map(dimension).collect()
        } else {
            operands.iter().map(|&count| [self.bound(count), Null, Null, Null]).collect()
        }
    }

    fn array(&mut self, item: Item<'a>) -> Entity<'c> {
        let mut array = self.entity(item, Kind::Composite, tag::ARRAY);
        let mut dimensions = self.dimensions(item, array.number);
        dimensions
            .iter_mut()
            .filter(|bounds| !matches!(bounds[0], Metadata::Null))
            .for_each(|bounds| bounds[2] = Metadata::Null);
        let counts = dimensions.iter().filter_map(|bounds| bounds[0].as_value()?.as_i64());
        let count = counts.fold(1u64, |product, count| product.saturating_mul(count.max(0) as u64));
        if item.op == DebugOp::DynamicArray {
            array.extras = [1, 2, 3, 4].map(|index| self.bound(item.word(index)));
        } else if item.op == DebugOp::Vector {
            array.flags |= VECTOR;
        }
        // A vector of three lanes has the size of four.
        let size = size_of(array.ty).saturating_mul(if item.op == DebugOp::Vector && count == 3 { 4 } else { count });
        let ranges = dimensions
            .into_iter()
            .map(|extras| self.module.make(&Entity { kind: Kind::Subrange, extras, ..Entity::default() }));
        Entity { size, ty: self.or_unknown(array.ty), elements: self.node_list(ranges), ..array }
    }

    pub fn member_entity(&mut self, item: Item<'a>) -> Option<Entity<'c>> {
        let mut member =
            self.entity(item, Kind::Derived, if item.op == DebugOp::Member { tag::MEMBER } else { tag::INHERITANCE });
        member.scope = self.debug.owners.get(&item.id).copied().and_then(|owner| self.node(owner)).or(member.scope);
        if item.op == DebugOp::Inheritance {
            return Some(Entity { ty: Some(member.ty?), size: 0, ..member });
        } else if member.flags & STATIC_MEMBER != 0 {
            member.tag = if self.debug.dwarf >= 5 { tag::VARIABLE } else { tag::MEMBER };
            member.extras[0] = self.constant_metadata(item.tail().first().copied().unwrap_or(0));
        } else if member.flags & BIT_FIELD != 0 {
            let storage_start = member.offset - member.offset % size_of(member.ty).max(1);
            member.extras[0] = Metadata::Value(self.module.int(64).constant(storage_start));
        }
        Some(Entity { ty: self.or_unknown(member.ty), ..member })
    }

    pub fn parameter_entity(&mut self, item: Item<'a>) -> Entity<'c> {
        // Some producers swap the opcodes of template template parameters and parameter packs, so the operands decide.
        let names_template = self.binary.definition(item.word(1)).is_ok_and(|second| second.op() == Op::String);
        let op = if item.op == DebugOp::Parameter {
            item.op
        } else if names_template {
            DebugOp::TemplateParameter
        } else {
            DebugOp::ParameterPack
        };
        let item = Item { op, ..item };
        let mut parameter = self.entity(item, Kind::ValueParameter, tag::VALUE_PARAMETER);
        (parameter.tag, parameter.extras[0]) = match op {
            DebugOp::TemplateParameter => (tag::TEMPLATE_PARAMETER, Metadata::String(parameter.texts[0])),
            DebugOp::ParameterPack => {
                (tag::PARAMETER_PACK, self.parameter_list(item.tail()).map_or(Metadata::Null, Metadata::Node))
            }
            _ => {
                parameter.ty = self.type_node(item.word(1));
                (tag::VALUE_PARAMETER, self.constant_metadata(item.word(2)))
            }
        };
        Entity {
            kind: if matches!(parameter.extras[0], Metadata::Null) { Kind::TypeParameter } else { parameter.kind },
            ..parameter
        }
    }

    fn parameter_list(&mut self, ids: &[Id]) -> Option<Node<'c>> {
        let is_parameter = |op| matches!(op, DebugOp::Parameter | DebugOp::TemplateParameter | DebugOp::ParameterPack);
        let parameters = Vec::from_iter(ids.iter().filter_map(|&id| self.node_that(id, is_parameter)));
        self.node_list(parameters)
    }

    /// The parameters of the template whose target is `id`.
    pub fn template_parameters(&mut self, id: Id) -> Option<Node<'c>> {
        let template = *self.debug.children.get(&id)?.iter().find(|child| child.op == DebugOp::Template)?;
        self.parameter_list(template.words.get(1..)?)
    }

    pub fn complete_composite(&mut self, item: Item<'a>, node: Node<'c>) {
        let methods =
            self.debug.children.get(&item.id).into_iter().flatten().filter(|child| child.op == DebugOp::Declaration);
        let ids =
            indexmap::IndexSet::<Id>::from_iter(item.tail().iter().copied().chain(methods.map(|method| method.id)));
        let is_element = |op: DebugOp| {
            matches!(op, DebugOp::Member | DebugOp::Inheritance | DebugOp::Declaration | DebugOp::Function)
                || op.is_type()
        };
        let elements = Vec::from_iter(ids.into_iter().filter_map(|id| self.node_that(id, is_element)));
        let entity = Entity {
            elements: self.node_list(elements),
            templates: self.template_parameters(item.id),
            ..Entity::default()
        };
        self.module.complete(node, &entity);
    }
}
