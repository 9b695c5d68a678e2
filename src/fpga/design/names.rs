//! Names variables, their members and kernels' arguments as the source does.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::debug_types::{DebugTypes, element_of};
use super::layout::{MemberShape, Shape};
use super::lines::Lines;
use crate::diagnostic::SourceLine;
use crate::diagnostic::demangle::{demangle, readable, template_arguments};
use crate::fpga::sycl::{self, ARGUMENT_PREFIX};
use crate::llvm::{Function, Kind, Module, Node, Type, Value, ValueKind};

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

#[derive(Default)]
pub struct Names<'c> {
    pub lines: Lines<'c>,
    types: DebugTypes<'c>,
    locals: RefCell<FxHashMap<Function<'c>, Rc<Locals<'c>>>>,
}

impl<'c> Names<'c> {
    /// A local variable, a parameter or a global.
    pub fn variable(&self, address: Value<'c>) -> Declared {
        let entity = self.debug_variable(address).map(Node::entity).filter(|entity| !entity.name.is_empty());
        let name = match (entity, address.kind()) {
            // Removing an unused parameter moves the others away from their debug information.
            (_, ValueKind::Argument) if !address.name().is_empty() => {
                without_suffixes(&address.display_name()).to_owned()
            }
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

    /// The member of a variable that lies at `offset` and is declared at `line`. Its name goes as far as it is the
    /// user's own: `state.taps`, but not `memory.value` within a library's class.
    pub fn member(&self, address: Value<'c>, offset: u64, line: &SourceLine) -> Option<(Declared, MemberShape)> {
        let ty = self.debug_variable(address)?.entity().ty?;
        let (path, shape) = self.types.path(ty, offset, |member| self.lines.is_declared_at(member, line))?;
        let mut declared = self.variable(address);
        for member in path.iter().filter(|member| !member.name.is_empty()) {
            if let source @ Some(_) = self.lines.of_declaration(member) {
                declared = Declared { name: format!("{}.{}", declared.name, text(member.name)), source };
            }
        }
        Some((declared, shape))
    }

    /// The shape of a variable of the type `ty`.
    pub fn shape(&self, module: Module<'c>, address: Value<'c>, ty: Type<'c>) -> Shape {
        let in_source = self.debug_variable(address).and_then(|variable| self.types.shape(variable.entity().ty?));
        // The optimiser may have split the variable, and a pointer parameter is not the memory behind it.
        in_source.filter(|shape| shape.bytes() == module.size_of(ty)).unwrap_or_else(|| Shape::of(module, ty))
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

    /// The name of the type of the member that a SYCL kernel's parameter comes from.
    pub fn type_of_argument(&self, parameter: Value<'c>) -> Option<String> {
        let (kernel, _) = parameter.as_parameter().filter(|&(kernel, _)| sycl::is_kernel(kernel))?;
        let member = *self.locals(kernel).functor.get(self.variable(parameter).name.as_bytes())?;
        Some(text(element_of(member.entity().ty?, &mut Vec::new())?.entity().name))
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
fn without_suffixes(name: &str) -> &str {
    name.split('.').find(|part| !part.is_empty()).unwrap_or(name)
}

/// clang names a `getelementptr` after its member, and numbers the repeats.
pub fn member_name(step: Value) -> String {
    without_suffixes(&step.display_name()).trim_end_matches(|c: char| c.is_ascii_digit()).to_owned()
}
