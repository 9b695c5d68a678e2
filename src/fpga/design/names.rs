//! Names variables, their members and kernels' arguments as the source does.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::lines::Lines;
use crate::diagnostic::SourceLine;
use crate::diagnostic::demangle::{demangle, readable, template_arguments};
use crate::fpga::sycl::{self, ARGUMENT_PREFIX};
use crate::llvm::{Entity, Function, Kind, Node, Value, ValueKind};

const ARRAY: u32 = 0x01;
const MEMBER: u32 = 0x0d;
const BASE_CLASS: u32 = 0x1c;
/// The tags of `typedef`, `const`, `volatile`, `restrict` and `_Atomic`.
const QUALIFIERS: [u32; 5] = [0x16, 0x26, 0x35, 0x37, 0x47];
const STATIC_MEMBER: u32 = 1 << 12;
/// A type may contain itself, in damaged debug information.
const DEEPEST_TYPE: usize = 64;

/// Something that the source declares.
#[derive(Clone)]
pub struct Declared {
    pub name: String,
    pub source: Option<SourceLine>,
}

/// The local variables of a function, from its debug information.
#[derive(Default)]
struct Locals<'c> {
    by_address: FxHashMap<Value<'c>, Node<'c>>,
    /// The parameters, by their position.
    parameters: FxHashMap<usize, Node<'c>>,
    /// In a SYCL kernel: the members and the methods of the object that the user gave it, by name.
    functor: FxHashMap<&'c [u8], Node<'c>>,
}

pub struct Names<'c> {
    pub lines: Lines<'c>,
    locals: RefCell<FxHashMap<Function<'c>, Rc<Locals<'c>>>>,
}

impl<'c> Names<'c> {
    pub fn new(lines: Lines<'c>) -> Self {
        Self { lines, locals: RefCell::default() }
    }

    /// A local variable, a parameter or a global.
    pub fn variable(&self, address: Value<'c>) -> Declared {
        let entity = self.debug_variable(address).map(Node::entity).filter(|entity| !entity.name.is_empty());
        let name = match (entity, address.kind()) {
            (Some(entity), _) => text(entity.name),
            // An OpenCL kernel's `local` array is the global `kernel.array`.
            (_, ValueKind::Global(_)) => readable(&address.display_name()),
            _ if !address.name().is_empty() => without_suffixes(&address.display_name()).to_owned(),
            _ => address.as_parameter().map_or("a variable".to_owned(), |(_, index)| format!("argument {}", index + 1)),
        };
        let source = entity.and_then(|entity| self.lines.of_declaration(&entity));
        match (address.as_parameter(), name.strip_prefix(ARGUMENT_PREFIX)) {
            (Some((kernel, _)), Some(member)) if sycl::is_kernel(kernel) => {
                Declared { name: member.to_owned(), source: self.functor_member(kernel, member) }
            }
            _ => Declared { name, source },
        }
    }

    /// The member at `offset` in a variable, as far as it is the user's own: `state.taps`, but not `memory.value` within a
    /// library's class. The search ends at the member that is declared at `line`. `None` if there is no such member.
    pub fn member(&self, address: Value<'c>, offset: u64, line: &SourceLine) -> Option<Declared> {
        let (mut declared, mut bits) = (self.variable(address), offset.saturating_mul(8));
        let mut ty = self.debug_variable(address)?.entity().ty;
        for _ in 0..DEEPEST_TYPE {
            let entity = ty?.entity();
            if entity.tag == ARRAY || QUALIFIERS.contains(&entity.tag) {
                ty = entity.ty;
                continue;
            }
            let members = entity.elements?.children().map(Node::entity);
            let covers = |member: &Entity| match member.tag {
                MEMBER => {
                    member.flags & STATIC_MEMBER == 0
                        && bits.checked_sub(member.offset).is_some_and(|at| at < member.size)
                }
                BASE_CLASS => bits
                    .checked_sub(member.offset)
                    .is_some_and(|at| member.ty.is_some_and(|base| at < base.entity().size)),
                _ => false,
            };
            // The members of a union, and an empty base class, share an offset.
            let member = members
                .filter(covers)
                .max_by_key(|member| (self.lines.is_declared_at(member, line), member.tag == MEMBER))?;
            if let Some(source) = self.lines.of_declaration(&member).filter(|_| !member.name.is_empty()) {
                declared = Declared { name: format!("{}.{}", declared.name, text(member.name)), source: Some(source) };
            }
            if self.lines.is_declared_at(&member, line) {
                return Some(declared);
            }
            (ty, bits) = (member.ty, bits - member.offset);
        }
        None
    }

    /// A SYCL pipe is named by the first argument of its template. Any other pipe has its storage's name.
    pub fn pipe(&self, storage: Value<'c>) -> Declared {
        let Some(name) =
            demangle(&storage.display_name()).and_then(|name| template_arguments(&name).into_iter().next())
        else {
            return self.variable(storage);
        };
        let line_of_argument = || {
            let class = self.debug_variable(storage)?.entity().declaration?.entity().scope?.entity();
            self.lines.of_declaration(&class.templates?.children().next()?.entity().ty?.entity())
        };
        Declared { name, source: line_of_argument() }
    }

    pub fn function(&self, function: Function<'c>) -> Declared {
        let source = function.attachment("dbg").and_then(|subprogram| self.lines.of_declaration(&subprogram.entity()));
        Declared { name: readable(&function.display_name()), source }
    }

    /// The line of a member or a method of the object that a SYCL kernel runs.
    pub fn functor_member(&self, kernel: Function<'c>, name: &str) -> Option<SourceLine> {
        self.lines.of_declaration(&self.locals(kernel).functor.get(name.as_bytes())?.entity())
    }

    fn debug_variable(&self, address: Value<'c>) -> Option<Node<'c>> {
        match address.kind() {
            ValueKind::Global(_) => address.attachment("dbg")?.entity().extras[0].as_node(),
            ValueKind::Instruction(alloca) => self.locals(alloca.block().function()).by_address.get(&address).copied(),
            _ => address
                .as_parameter()
                .and_then(|(function, index)| self.locals(function).parameters.get(&index).copied()),
        }
    }

    fn locals(&self, function: Function<'c>) -> Rc<Locals<'c>> {
        Rc::clone(self.locals.borrow_mut().entry(function).or_insert_with(|| Locals::of(function).into()))
    }
}

impl<'c> Locals<'c> {
    fn of(function: Function<'c>) -> Self {
        let mut locals = Self::default();
        let Some(subprogram) = function.attachment("dbg") else { return locals };
        let mut own = Vec::from_iter(subprogram.entity().elements.into_iter().flat_map(Node::children));
        for record in function.instructions().flat_map(|instruction| instruction.records()) {
            if let Some(address) = record.value.filter(|_| record.is_address) {
                locals.by_address.entry(address.strip_casts()).or_insert(record.variable);
            }
            let is_inlined = record.location.entity().extras[0].as_node().is_some();
            own.extend((!is_inlined).then_some(record.variable));
        }
        for (node, variable) in
            own.into_iter().map(|node| (node, node.entity())).filter(|(_, entity)| entity.kind == Kind::Local)
        {
            if variable.number > 0 {
                locals.parameters.insert(variable.number as usize - 1, node);
            } else if locals.functor.is_empty() && sycl::is_kernel(function) {
                let members = variable.ty.and_then(|ty| ty.entity().elements).into_iter().flat_map(Node::children);
                locals.functor.extend(members.map(|member| (member.entity().name, member)));
            }
        }
        locals
    }
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// A value's name without what clang and the inliner append, as in `taps.addr.i`.
pub fn without_suffixes(name: &str) -> &str {
    name.split('.').find(|part| !part.is_empty()).unwrap_or(name)
}
