//! Follows pointers through a kernel and all that it calls, to find what each access reaches.
//!
//! # The problem
//!
//! DPC++ hands an FPGA design over unoptimised. An annotated pointer is spilled, wrapped in a struct, passed to a
//! library function and reloaded before anything accesses it, and one such function serves every variable of its type:
//!
//! ```text
//! %a = alloca %mem                        define ptr @get(ptr %this) {
//! %b = alloca %mem                          store ptr %this, ptr %this.addr
//! %p = call ptr @get(ptr %a)                %0 = load ptr, ptr %this.addr
//! %q = call ptr @get(ptr %b)                %1 = call ptr @llvm.ptr.annotation(ptr %0, "{numbanks:2}")
//! store i32 1, ptr %p                       ret ptr %1
//! ```
//!
//! The annotation describes two memories, and the store reaches only `%a`.
//!
//! # The method
//!
//! A hardware compiler inlines everything, and the trace does so in thought: each chain of calls gets a [`Frame`] of
//! its own. It is a points-to analysis that tells frames and struct members apart, but neither array elements nor the
//! order of stores. A [`Pointer`] names an [`Object`], an offset, and the last [`Mark`] that it has passed. The caller
//! chooses which values get a mark, and a mark leads on to the marks before it.
//!
//! `walk.rs` visits each frame's instructions in order. If that changes something which it has already read, such as a
//! phi in a loop, it walks the kernel again. A pointer that goes where the trace cannot follow *escapes*.

mod access_kind;
mod memory;
mod walk;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

pub use self::access_kind::AccessKind;
pub use self::memory::{Object, member_at};
pub use self::walk::Tracer;
use crate::llvm::{Call, Function, Instruction, Value};

/// How many marks an access is listed with. Without a limit, a report could grow with the square of the module.
const NEAREST_MARKS: usize = 48;

/// A value in one frame. A constant belongs to the root's frame, which is number 0.
pub type Instance<'c> = (usize, Value<'c>);

/// What one kernel, or one function that no kernel calls, does with pointers. Its parts refer to each other by index.
#[derive(Default)]
pub struct Trace<'c> {
    /// The root's frame comes first, and each other frame after its caller's.
    pub frames: Vec<Frame<'c>>,
    /// By the `alloca`, the global or the root's parameter that is the object's address.
    pub objects: IndexMap<Instance<'c>, Object<'c>, FxBuildHasher>,
    pub marks: IndexMap<Instance<'c>, Mark, FxBuildHasher>,
    pub accesses: Vec<Access<'c>>,
    /// Whether the trace has stopped short at one of its limits.
    pub is_cut_short: bool,
}

#[derive(Clone, Copy)]
pub struct Frame<'c> {
    pub function: Function<'c>,
    /// The caller's frame, and its call.
    pub caller: Option<(usize, Call<'c>)>,
}

/// One address that a value may hold.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Pointer {
    /// `None` for memory that the trace does not know.
    pub object: Option<usize>,
    /// In bytes, with every array index taken for 0.
    pub offset: u64,
    pub mark: Option<usize>,
}

/// A watched value in one frame.
#[derive(Default)]
pub struct Mark {
    /// What the value holds, before it is marked. For an instruction that yields no pointer, what its operand holds.
    pub pointers: Vec<Pointer>,
    pub is_accessed: bool,
    pub escapes: bool,
    /// The accesses that have this among their [nearest marks](Trace::marks_of).
    pub accesses: Vec<usize>,
}

pub struct Access<'c> {
    pub frame: usize,
    pub instruction: Instruction<'c>,
    pub kind: AccessKind,
    pub pointers: Vec<Pointer>,
    /// In bytes, where that is known.
    pub size: Option<u64>,
}

impl Trace<'_> {
    /// The marks that an access's address has passed, the nearest first.
    pub fn marks_of(&self, access: &Access) -> Vec<usize> {
        let (mut marks, mut next, mut pointers) = (Vec::new(), 0, &access.pointers);
        loop {
            for mark in pointers.iter().filter_map(|pointer| pointer.mark) {
                if marks.len() < NEAREST_MARKS && !marks.contains(&mark) {
                    marks.push(mark);
                }
            }
            let Some(&mark) = marks.get(next) else { return marks };
            (pointers, next) = (&self.marks[mark].pointers, next + 1);
        }
    }

    /// Files each access under its objects and its marks, and follows each escape to all that it exposes.
    fn conclude(&mut self, mut escaped: Vec<Pointer>) {
        escaped.extend(self.objects.values().filter(|object| object.leaks_contents).flat_map(Object::contents));
        let mut next = 0;
        while let Some(&pointer) = escaped.get(next) {
            if let Some(object) =
                pointer.object.map(|object| &mut self.objects[object]).filter(|object| !object.escapes)
            {
                object.escapes = true;
                escaped.extend(object.contents());
            }
            next += 1;
        }
        self.flag_marks(escaped, |mark| &mut mark.escapes);
        let accessed = self.accesses.iter().flat_map(|access| &access.pointers).copied().collect();
        self.flag_marks(accessed, |mark| &mut mark.is_accessed);

        for index in 0..self.accesses.len() {
            self.marks_of(&self.accesses[index]).into_iter().for_each(|mark| self.marks[mark].accesses.push(index));
            let Access { pointers, size, .. } = &self.accesses[index];
            for (object, start) in pointers.iter().filter_map(|pointer| Some((pointer.object?, pointer.offset))) {
                self.objects[object].add_access(index, start, *size);
            }
        }
    }

    /// Sets a flag on every mark that these pointers have passed.
    fn flag_marks(&mut self, mut pending: Vec<Pointer>, flag: fn(&mut Mark) -> &mut bool) {
        while let Some(pointer) = pending.pop() {
            if let Some(mark) = pointer.mark.map(|mark| &mut self.marks[mark])
                && !std::mem::replace(flag(mark), true)
            {
                pending.extend(&mark.pointers);
            }
        }
    }
}
