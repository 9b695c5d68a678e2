//! Reads one trace in the user's terms.

use indexmap::IndexSet;

use super::layout::Shape;
use super::names::Declared;
use super::{Design, Part};
use crate::diagnostic::SourceLine;
use crate::diagnostic::demangle::readable;
use crate::fpga::report::{AccessKind, ItemKind, Reach};
use crate::fpga::sycl;
use crate::fpga::trace::{Mark, Pointer, Trace};
use crate::llvm::{Function, Instruction, Node, Value};

/// How the mangled names of SYCL's, the standard library's and the compiler's own functions start.
const LIBRARY_PREFIXES: [&str; 7] = ["_ZN4sycl", "_ZNK4sycl", "_ZN2cl", "_ZNSt", "_ZNKSt", "_ZSt", "__"];

/// The files beside this one each add the method that makes their parts.
pub struct View<'v, 'a, 'c> {
    pub design: &'v Design<'a, 'c>,
    pub trace: &'v Trace<'c>,
    /// For each frame: the user's line that leads to it, and the innermost of the user's functions around it.
    origins: Vec<(Option<SourceLine>, Function<'c>)>,
}

impl<'v, 'a, 'c> View<'v, 'a, 'c> {
    pub fn new(design: &'v Design<'a, 'c>, trace: &'v Trace<'c>) -> Self {
        let mut view = Self { design, trace, origins: Vec::with_capacity(trace.frames.len()) };
        for frame in &trace.frames {
            // The `operator()` that a SYCL kernel calls is known by the kernel's name.
            let is_body =
                frame.caller.is_some_and(|(caller, _)| caller == 0) && sycl::is_kernel(trace.frames[0].function);
            let is_library =
                is_body || LIBRARY_PREFIXES.iter().any(|prefix| frame.function.name().starts_with(prefix.as_bytes()));
            view.origins.push(match frame.caller {
                None => (design.names.function(frame.function).source, frame.function),
                Some((caller, call)) => {
                    (view.line(caller, *call), if is_library { view.origins[caller].1 } else { frame.function })
                }
            });
        }
        view
    }

    /// The user's line for an instruction: its own, or else that of the call that leads to it.
    pub fn line(&self, frame: usize, instruction: Instruction<'c>) -> Option<SourceLine> {
        self.line_at(frame, instruction.debug_location())
    }

    pub fn line_at(&self, frame: usize, location: Option<Node<'c>>) -> Option<SourceLine> {
        self.design.names.lines.of_location(location).or_else(|| self.origins[frame].0.clone())
    }

    /// The name of the user's function that a frame is, or is called from.
    pub fn function_name(&self, frame: usize) -> String {
        readable(&self.origins[frame].1.display_name())
    }

    /// The watched instructions, each with its frame and its mark.
    pub fn marked(&self) -> impl Iterator<Item = (usize, Instruction<'c>, &'v Mark)> + use<'v, 'c> {
        self.trace.marks.iter().filter_map(|(&(frame, value), mark)| Some((frame, value.as_instruction()?, mark)))
    }

    /// The `alloca`, the global or the parameter that an object is.
    pub fn address_of(&self, object: usize) -> Value<'c> {
        self.trace.objects.get_index(object).expect("a pointer names an object").0.1
    }

    /// Describes accesses for the report. The lints do without.
    pub fn reach(&self, accesses: impl IntoIterator<Item = usize>) -> Vec<Reach> {
        let describe = |index: usize| {
            let access = &self.trace.accesses[index];
            self.reach_of(access.kind, access.frame, access.instruction)
        };
        accesses.into_iter().take_while(|_| self.design.options.annotation_report).map(describe).collect()
    }

    pub fn reach_of(&self, kind: AccessKind, frame: usize, instruction: Instruction<'c>) -> Reach {
        let source = self.line(frame, instruction);
        Reach { kind, function: source.is_none().then(|| self.function_name(frame)), source, count: 1 }
    }

    /// A part for the accesses through a marked pointer, named by what that leads into.
    pub fn access_part(&self, kind: ItemKind, source: Option<SourceLine>, mark: &Mark) -> Part {
        let mut part = Part::new(kind, Declared { name: self.targets(&mark.pointers), source });
        (part.item.accesses, part.item.escapes) = (self.reach(mark.accesses.iter().copied()), mark.escapes);
        let first = mark.pointers.first().and_then(|pointer| pointer.object);
        part.object = first.filter(|_| mark.pointers.iter().all(|pointer| pointer.object == first));
        part
    }

    /// A part for a whole object.
    pub fn object_part(&self, kind: ItemKind, declared: Declared, object: usize) -> Part {
        self.with_accesses_to(Part::new(kind, declared), object)
    }

    pub fn with_accesses_to(&self, mut part: Part, object: usize) -> Part {
        let found = &self.trace.objects[object];
        (part.item.accesses, part.item.escapes) = (self.reach(found.accesses.iter().copied()), found.escapes);
        Part { object: Some(object), ..part }
    }

    pub fn shape_of(&self, object: usize) -> Option<Shape> {
        Some(self.design.names.shape(self.design.module, self.address_of(object), self.trace.objects[object].ty?))
    }

    /// The names of the objects that pointers lead into.
    fn targets(&self, pointers: &[Pointer]) -> String {
        let name = |object: usize| match self.trace.objects[object].is_pipe {
            true => self.design.names.pipe(self.address_of(object)).name,
            false => self.design.names.variable(self.address_of(object)).name,
        };
        let names = IndexSet::<_>::from_iter(pointers.iter().filter_map(|pointer| pointer.object).map(name));
        Vec::from_iter(names).join(" or ")
    }
}
