//! Compile units, files, subprograms, lexical blocks, and the variables and imports that are declared in them.

use super::Item;
use crate::llvm::{Entity, Kind, Metadata, Node};
use crate::mapping::debug::*;
use crate::options::DebugFormat;
use crate::spirv::{Id, Op};
use crate::to_llvm::Walker;
use crate::to_llvm::values::Slot;

fn enclosing_scopes(scope: Option<Node>) -> impl Iterator<Item = Node> {
    std::iter::successors(scope, |scope| scope.entity().scope).take(MAX_DEPTH as usize * 4)
}

/// The function definition that is `scope`, or that encloses it through lexical blocks.
pub fn subprogram_of(scope: Option<Node>) -> Option<Node> {
    let outer = enclosing_scopes(scope).find(|scope| !matches!(scope.entity().kind, Kind::Block | Kind::BlockFile))?;
    Some(outer).filter(|outer| outer.entity().kind == Kind::Subprogram && outer.entity().is_definition)
}

impl<'a, 'c> Walker<'a, 'c> {
    pub fn make_units(&mut self) {
        let find = |op| self.debug.items.iter().copied().find(|item| item.op == op);
        let text = |op, index| find(op).map_or(&[][..], |item| self.debug_text(item.word(index)));
        let processed = self
            .outline
            .all(Op::ModuleProcessed)
            .find_map(|note| Some(self.intern_string(note.string(0).strip_prefix(PRODUCER.as_bytes())?)));
        let shared = Entity {
            name: processed.unwrap_or_else(|| text(DebugOp::EntryPoint, 2)),
            linkage_name: text(DebugOp::EntryPoint, 3),
            texts: [text(DebugOp::StoragePath, 0); 3],
            offset: String::from_utf8_lossy(text(DebugOp::BuildIdentifier, 0)).parse().unwrap_or(0),
            ..Entity::default()
        };
        for item in Vec::from_iter(self.debug.items.iter().copied().filter(|item| item.op == DebugOp::Unit)) {
            let Entity { kind, file, number, .. } = self.entity(item, Kind::Unit, 0);
            let language = LANGUAGES.llvm(number).or(MORE_LANGUAGES.llvm(number)).unwrap_or(LANGUAGES.0[0].0);
            let name = item.tail().first().map_or(shared.name, |&producer| self.debug_text(producer));
            let file = file
                .filter(|file| !file.entity().name.is_empty())
                .or_else(|| Some(self.make_file(b"<unknown>", Entity::default())));
            let unit = self.module.make(&Entity { kind, file, number: language, name, ..shared });
            self.debug.dwarf = self.debug.dwarf.max(self.literal(item.format, item.word(1)));
            self.debug.nodes.insert(item.id, Some(unit));
            self.debug.units.push(unit);
        }
        if self.debug.units.is_empty() {
            self.debug.functions.clear();
        }
    }

    /// Makes the nodes that no code has referred to, completes the empty nodes, and lists the compile units.
    pub fn end_debug_info(&mut self) {
        if self.debug.units.is_empty() {
            return;
        }
        let items = std::mem::take(&mut self.debug.items);
        // A macro names no compile unit, so the first unit gets all macros.
        let mut macros = self.macro_list(&items);
        for item in items {
            if matches!(item.op, DebugOp::Global | DebugOp::Enum | DebugOp::Import | DebugOp::Local) {
                self.node(item.id);
            }
        }
        let mut functions = Vec::new();
        while let Some((item, node)) = self.debug.pending.pop() {
            match item.op {
                DebugOp::Composite => self.complete_composite(item, node),
                _ => functions.push((
                    node,
                    Entity {
                        ty: self.signature_node(item),
                        templates: self.template_parameters(item.id),
                        ..Entity::default()
                    },
                )),
            }
        }
        for (node, entity) in functions {
            let retained = self.debug.listed.remove(&node).unwrap_or_default();
            self.module.complete(node, &Entity { elements: self.node_list(retained), ..entity });
        }
        for &unit in &self.debug.units {
            let listed = self.debug.listed.get(&unit).map(Vec::as_slice).unwrap_or_default();
            let of_kind = |kind| Vec::from_iter(listed.iter().copied().filter(|node| node.entity().kind == kind));
            let lists = [Kind::Composite, Kind::Other, Kind::GlobalExpression, Kind::Import].map(of_kind);
            let extras = lists.map(|nodes| {
                if nodes.is_empty() {
                    Metadata::Null
                } else {
                    self.node_list(nodes).map_or(Metadata::Null, Metadata::Node)
                }
            });
            self.module.complete(unit, &Entity { extras, elements: macros.take(), ..Entity::default() });
        }
        self.module.add_named_metadata(UNITS, self.debug.units.iter().copied());
        self.module.set_debug_versions(self.debug.dwarf);
    }

    /// The compile unit that encloses an instruction, or else the first unit.
    fn unit_of(&mut self, item: Item<'a>) -> Option<Node<'c>> {
        let parents = std::iter::successors(Some(item), |item| self.item(item.field(Field::Parent)?));
        let unit = parents.take(MAX_DEPTH as usize).find(|item| item.op == DebugOp::Unit);
        unit.and_then(|unit| self.node(unit.id)).or(self.debug.units.first().copied())
    }

    pub fn list_in_unit(&mut self, item: Item<'a>, node: Node<'c>) {
        if let Some(unit) = self.unit_of(item) {
            self.debug.listed.entry(unit).or_default().push(node);
        }
    }

    pub fn scope_node(&mut self, id: Id) -> Option<Node<'c>> {
        use DebugOp::*;
        self.node_that(id, |op| {
            matches!(
                op,
                Unit | Composite | Enum | Function | Declaration | Block | Discriminator | Module | IntelModule
            )
        })
    }

    /// The `DIFile` for a `DebugSource`, or for an `OpString` with a path.
    pub fn file(&mut self, id: Id) -> Option<Node<'c>> {
        if let Some(&known) = self.debug.nodes.get(&id).filter(|_| self.item(id).is_none()) {
            return known;
        } else if self.binary.definition(id).is_ok_and(|definition| definition.op() == Op::String) {
            let file = self.make_file(self.debug_text(id), Entity::default());
            return *self.debug.nodes.entry(id).or_insert(Some(file));
        }
        self.node_that(id, |op| op == DebugOp::Source)
    }

    fn make_file(&self, path: &[u8], file: Entity<'c>) -> Node<'c> {
        let (directory, name) = match path.iter().rposition(|&byte| byte == b'/') {
            Some(slash) => (&path[..slash.max(1)], &path[slash + 1..]),
            None => (&[][..], path),
        };
        self.module.make(&Entity { kind: Kind::File, name, texts: [directory, file.texts[1], file.texts[2]], ..file })
    }

    fn source(&mut self, item: Item<'a>) -> Node<'c> {
        let item = self.debug.texts.get(&item.word(0)).copied().filter(|_| item.words.len() == 1).unwrap_or(item);
        let is_full = item.format == DebugFormat::NonSemantic200 && item.words.len() > 2;
        let after = self.binary.definition(item.id).map_or(usize::MAX, |own| own.end());
        let following = self
            .binary
            .instructions_from(after)
            .map_while(|next| self.as_item(next).filter(|next| next.op == DebugOp::SourceContinued));
        let parts = [item.word(if is_full { 3 } else { 1 })].into_iter().chain(following.map(|next| next.word(0)));
        let text = String::from_utf8_lossy(&parts.flat_map(|part| self.debug_text(part)).copied().collect::<Vec<_>>())
            .into_owned();

        let commented = text.rsplit_once(CHECKSUM).and_then(|(text, comment)| {
            let (kind, checksum) = comment.split_once(':')?;
            Some((text, CHECKSUM_KINDS.llvm(kind)?, checksum.trim_end().as_bytes()))
        });
        let stated = self
            .constant_integer(item.word(1))
            .filter(|_| is_full)
            .map(|kind| (&text[..], kind.saturating_add(1), self.debug_text(item.word(2))));
        let (text, kind, checksum) = stated.or(commented).unwrap_or((&text, 0, &[]));
        let is_sound =
            [(1, 32), (2, 40), (3, 64)].contains(&(kind, checksum.len())) && checksum.iter().all(u8::is_ascii_hexdigit);
        let file = Entity {
            number: if is_sound { kind } else { 0 },
            texts: [&[], self.intern_string(checksum), self.intern_string(text.as_bytes())],
            ..Entity::default()
        };
        let node = self.make_file(self.debug_text(item.word(0)), file);
        // `OpLine` names a file by its path alone, so the path must lead to this node too.
        if self.item(item.word(0)).is_none() {
            self.debug.nodes.entry(item.word(0)).or_insert(Some(node));
        }
        node
    }

    fn signature_node(&mut self, function: Item<'a>) -> Option<Node<'c>> {
        self.node_that(function.word(1), |op| op == DebugOp::Signature)
    }

    /// Makes the node for any debug instruction other than a type.
    pub fn debug_declaration(&mut self, item: Item<'a>) -> Option<Node<'c>> {
        let entity = match item.op {
            DebugOp::Source => return Some(self.source(item)),
            DebugOp::Expression => return self.expression(item),
            DebugOp::Function | DebugOp::Declaration => return Some(self.subprogram(item)),
            DebugOp::Global => return Some(self.global_variable(item)),
            DebugOp::Local => return self.local(item),
            DebugOp::Import => return self.import(item),
            DebugOp::InlinedVariable => return self.node_that(item.word(0), |op| op == DebugOp::Local),
            DebugOp::Member | DebugOp::Inheritance => self.member_entity(item)?,
            DebugOp::Parameter | DebugOp::TemplateParameter | DebugOp::ParameterPack => self.parameter_entity(item),
            DebugOp::Module | DebugOp::IntelModule => {
                Some(self.entity(item, Kind::Module, 0)).filter(|module| !module.name.is_empty())?
            }
            DebugOp::Block if let [name, ref rest @ ..] = *item.tail() => {
                let block = self.entity(item, Kind::Namespace, 0);
                let is_special = rest.first().and_then(|&inline| self.constant_integer(inline)) == Some(1);
                Entity {
                    name: self.debug_text(name),
                    is_special,
                    scope: block.scope.filter(|scope| scope.entity().kind != Kind::Unit),
                    ..block
                }
            }
            DebugOp::Block | DebugOp::Discriminator | DebugOp::InlinedAt => {
                let kind = match item.op {
                    DebugOp::Block => Kind::Block,
                    DebugOp::Discriminator => Kind::BlockFile,
                    _ => Kind::Location,
                };
                let mut entity = Entity { is_special: true, ..self.entity(item, kind, 0) };
                if let (Kind::Location, Some(&outer)) = (kind, item.tail().first()) {
                    entity.extras[0] = Metadata::Node(self.node_that(outer, |op| op == DebugOp::InlinedAt)?);
                }
                subprogram_of(entity.scope).map(|_| entity)?
            }
            _ => return None,
        };
        Some(self.module.make(&entity))
    }

    fn subprogram(&mut self, item: Item<'a>) -> Node<'c> {
        let mut function = self.entity(item, Kind::Subprogram, 0);
        function.scope = function.scope.filter(|scope| scope.entity().kind != Kind::Unit);
        function.line = if function.file.is_some() { function.line } else { 0 };
        function.is_definition = item.op == DebugOp::Function;
        if !function.is_definition {
            return self.module.make(&Entity {
                ty: self.signature_node(item),
                templates: self.template_parameters(item.id),
                ..function
            });
        }
        let rest = item.tail().get(usize::from(!item.format.is_non_semantic())..).unwrap_or_default();
        function.declaration = rest.first().and_then(|&id| self.node_that(id, |op| op == DebugOp::Declaration));
        function.texts[0] = rest.get(1).map_or(&[], |&target| self.debug_text(target));
        function.extras[0] = self.unit_of(item).map_or(Metadata::Null, Metadata::Node);
        // The empty list reserves the operand for the template parameters, which are filled in later.
        let node = self.module.make(&Entity { templates: self.node_list([]), ..function });
        self.debug.pending.push((item, node));
        node
    }

    fn global_variable(&mut self, item: Item<'a>) -> Node<'c> {
        let (variable, location) = (self.entity(item, Kind::Global, 0), item.field(Field::Own).unwrap_or(0));
        let declaration = item.tail().first().and_then(|&id| self.node_that(id, |op| op == DebugOp::Member));
        let variable = self.module.make(&Entity { declaration, ty: self.or_unknown(variable.ty), ..variable });
        let constant =
            self.constant_integer(location).and_then(|number| self.module.expression(&[CONSTANT, number, STACK_VALUE]));
        let expression = self
            .node_that(location, |op| op == DebugOp::Expression)
            .or(constant)
            .or_else(|| self.module.expression(&[]));
        let extras = [Some(variable), expression, None, None].map(|node| node.map_or(Metadata::Null, Metadata::Node));
        let node = self.module.make(&Entity { kind: Kind::GlobalExpression, extras, ..Entity::default() });
        if let Ok(Slot::Value(symbol)) = self.slot(location)
            && symbol.as_global().is_some()
        {
            symbol.add_debug_attachment(node);
        }
        self.list_in_unit(item, node);
        node
    }

    fn local(&mut self, item: Item<'a>) -> Option<Node<'c>> {
        let variable = self.entity(item, Kind::Local, 0);
        let argument = item
            .tail()
            .first()
            .map(|&word| if self.debug.has_literal_arguments { word } else { self.literal(item.format, word) });
        let (function, node) = (
            subprogram_of(variable.scope)?,
            self.module.make(&Entity { number: argument.unwrap_or(0).into(), ..variable }),
        );
        self.debug.listed.entry(function).or_default().push(node);
        Some(node)
    }

    fn import(&mut self, item: Item<'a>) -> Option<Node<'c>> {
        // llvm-spirv writes an extra, unused operand before the source.
        let words = Vec::from_iter(
            item.words
                .iter()
                .enumerate()
                .filter(|&(index, _)| index != 2 || item.words.len() == 7)
                .map(|(_, &word)| word),
        );
        let own = Item { words: &words, ..item };
        let (mut import, target) = (self.entity(own, Kind::Import, 0), self.item(own.field(Field::Own)?));
        import.tag = IMPORTS.llvm(import.number)?;
        let imported = target.and_then(|target| self.node(target.id)).map(|node| (node, node.entity()));
        import.extras[0] = match imported {
            Some((_, both)) if both.kind == Kind::GlobalExpression => both.extras[0],
            Some((node, entity)) if !matches!(entity.kind, Kind::Location | Kind::Expression) => Metadata::Node(node),
            _ => Metadata::Null,
        };
        let node = self.module.make(&import);
        match subprogram_of(import.scope) {
            Some(function) => self.debug.listed.entry(function).or_default().push(node),
            None => self.list_in_unit(item, node),
        }
        Some(node)
    }

    fn expression(&mut self, item: Item<'a>) -> Option<Node<'c>> {
        let mut elements = Vec::new();
        for &id in item.words {
            let operation = self.item(id).filter(|operation| operation.op == DebugOp::Operation)?;
            let mut words = operation.words.iter().map(|&word| self.literal(operation.format, word));
            elements.push(dwarf_operation(words.next()?)?);
            elements.extend(words.map(u64::from));
        }
        self.module.expression(&elements)
    }
}
