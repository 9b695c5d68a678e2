//! Walks the instructions of a root and of its callees, and says what each does to pointers.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::AccessKind::{self, *};
use super::{Access, Frame, Instance, Object, Pointer, Trace};
use crate::analysis::BlockOrder;
use crate::analysis::addresses::{collect_offset, is_address_step};
use crate::fpga::sycl::is_device_global;
use crate::llvm::{
    AttributeSite, Call, Function, Instruction, Module, Opcode, Operation, Type, TypeKind, Value, ValueKind,
};
use crate::mapping::builtin::{Action, Builtin};
use crate::spirv::Op;

/// How many addresses one value may hold. Further ones escape.
const MOST_POINTERS: usize = 16;
const DEEPEST_CALL: usize = 200;
const MOST_ROUNDS: usize = 32;
/// Inlining can double the code at each level. So the traces of a module enter calls only until they have visited this
/// many instructions, and [`GROWTH`] more for each instruction that the module has.
const ALLOWANCE: usize = 1 << 20;
const GROWTH: usize = 16;
/// What each kernel may visit, even if an earlier one has used the allowance up.
const KERNEL_ALLOWANCE: usize = 1 << 14;

/// Makes the traces of one module.
pub struct Tracer<'a, 'c> {
    module: Module<'c>,
    is_watched: &'a dyn Fn(Value<'c>) -> bool,
    /// Of each function that has been traced: the instructions that matter, each with whether it is watched.
    bodies: FxHashMap<Function<'c>, Rc<[(Instruction<'c>, bool)]>>,
    effects: FxHashMap<Function<'c>, Effect>,
    allowance: usize,
}

/// What a function without a body does with its pointer arguments.
#[derive(Clone, Copy, PartialEq)]
enum Effect {
    Nothing,
    /// It returns its first argument.
    Identity,
    /// It returns the pipe whose storage is its argument.
    OpensPipe,
    /// It accesses the first arguments in these ways.
    Accesses(&'static [AccessKind]),
    /// `memcpy` and `memmove`.
    Copies,
    /// It creates a task sequence, which is one more copy of the function among its arguments.
    CreatesTask,
    Unknown,
}

impl<'a, 'c> Tracer<'a, 'c> {
    /// Each instruction, parameter and global for which `is_watched` holds gets a mark.
    pub fn new(module: Module<'c>, is_watched: &'a dyn Fn(Value<'c>) -> bool) -> Self {
        Self { module, is_watched, bodies: FxHashMap::default(), effects: FxHashMap::default(), allowance: ALLOWANCE }
    }

    pub fn has_visited(&self, function: Function<'c>) -> bool {
        self.bodies.contains_key(&function)
    }

    pub fn trace(&mut self, root: Function<'c>) -> Trace<'c> {
        self.allowance = self.allowance.max(if root.is_kernel() { KERNEL_ALLOWANCE } else { 0 });
        let trace = Trace { frames: vec![Frame { function: root, caller: None }], ..Trace::default() };
        let (callees, phis, active, escaped) = Default::default();
        let mut walk = Walk { tracer: self, trace, callees, phis, active, escaped, is_stale: true };
        for _ in 0..MOST_ROUNDS {
            if std::mem::take(&mut walk.is_stale) {
                walk.round(root);
            }
        }
        walk.trace.is_cut_short |= walk.is_stale;
        walk.trace.conclude(walk.escaped);
        walk.trace
    }

    fn body(&mut self, function: Function<'c>) -> Rc<[(Instruction<'c>, bool)]> {
        let body = self.bodies.entry(function).or_insert_with(|| {
            let matters = |instruction: Instruction| {
                is_followed(instruction.ty()) || instruction.operands().any(|operand| is_followed(operand.ty()))
            };
            let order = BlockOrder::new(function);
            let instructions = order.blocks().iter().flat_map(|block| block.instructions());
            let flagged = instructions.map(|instruction| (instruction, (self.is_watched)(instruction.value())));
            let body: Rc<[_]> =
                flagged.filter(|&(instruction, is_watched)| is_watched || matters(instruction)).collect();
            self.allowance += GROWTH * body.len();
            body
        });
        Rc::clone(body)
    }
}

/// A pipe is followed as a pointer to its storage.
fn is_followed(ty: Type) -> bool {
    ty.is_pointer() || ty.kind() == TypeKind::Target
}

fn effect_of(function: Function) -> Effect {
    use Op::*;
    match (function.intrinsic_name(), Builtin::of(function).map(|builtin| builtin.action)) {
        (Some("ptr.annotation" | "launder.invariant.group" | "strip.invariant.group" | "ptrmask"), _) => {
            Effect::Identity
        }
        (Some("memcpy" | "memcpy.inline" | "memmove"), _) => Effect::Copies,
        (Some("memset" | "memset.inline"), _) => Effect::Accesses(&[AccessKind::Store]),
        (Some("var.annotation" | "annotation" | "lifetime.start" | "lifetime.end" | "assume"), _) => Effect::Nothing,
        _ if function.display_name().contains("__spirv_TaskSequenceCreate") => Effect::CreatesTask,
        (_, Some(Action::Atomic { op, .. })) => atomic_effect(op),
        (_, Some(Action::Core(core))) => match core.op {
            GenericCastToPtr | GenericCastToPtrExplicit | PtrCastToGeneric => Effect::Identity,
            CreatePipeFromPipeStorage => Effect::OpensPipe,
            ReadPipe | ReadPipeBlockingALTERA => Effect::Accesses(&[AccessKind::Load, AccessKind::Store]),
            WritePipe | WritePipeBlockingALTERA => Effect::Accesses(&[AccessKind::Store, AccessKind::Load]),
            op if (AtomicLoad..=AtomicXor).contains(&op) => atomic_effect(op),
            _ => Effect::Unknown,
        },
        _ => Effect::Unknown,
    }
}

fn atomic_effect(op: Op) -> Effect {
    Effect::Accesses(match op {
        Op::AtomicLoad => &[Load],
        Op::AtomicStore => &[Store],
        _ => &[Update],
    })
}

/// What the values of one frame hold.
type Values<'c> = FxHashMap<Value<'c>, Vec<Pointer>>;

struct Walk<'t, 'a, 'c> {
    tracer: &'t mut Tracer<'a, 'c>,
    trace: Trace<'c>,
    /// The frame that each call has entered.
    callees: FxHashMap<Instance<'c>, usize>,
    /// What each phi held at the end of the last round.
    phis: FxHashMap<Instance<'c>, Vec<Pointer>>,
    /// The functions on the way from the root to the current frame.
    active: FxHashSet<Function<'c>>,
    escaped: Vec<Pointer>,
    /// Whether this round has changed something that it had already read.
    is_stale: bool,
}

impl<'c> Walk<'_, '_, 'c> {
    fn round(&mut self, root: Function<'c>) {
        self.escaped.clear();
        self.trace.accesses.clear();
        self.trace.objects.values_mut().for_each(|object| object.leaks_contents = false);
        let argument = |(index, parameter): (u32, Value<'c>)| {
            let copy = root.type_attribute(AttributeSite::Parameter(index), "byval");
            Vec::from_iter(is_followed(parameter.ty()).then(|| self.object((0, parameter), copy, copy.is_some())))
        };
        let arguments = (0..).zip(root.parameters()).map(argument).collect();
        let returned = self.frame(0, arguments);
        self.escaped.extend(returned);
    }

    /// Walks a frame, and gives what it returns.
    fn frame(&mut self, frame: usize, arguments: Vec<Vec<Pointer>>) -> Vec<Pointer> {
        let function = self.trace.frames[frame].function;
        let (body, mut values, mut returned) = (self.tracer.body(function), Values::default(), Vec::new());
        self.active.insert(function);
        for (parameter, pointers) in function.parameters().zip(arguments) {
            let is_watched = (self.tracer.is_watched)(parameter);
            values.insert(parameter, if is_watched { self.mark((frame, parameter), pointers) } else { pointers });
        }
        for &(instruction, is_watched) in body.iter() {
            let mut pointers = self.instruction(frame, instruction, &values);
            if instruction.opcode() == Opcode::Ret {
                self.unite(&mut returned, &pointers);
            } else if is_followed(instruction.ty()) {
                pointers = if is_watched { self.mark((frame, instruction.value()), pointers) } else { pointers };
                values.insert(instruction.value(), pointers);
            } else if is_watched {
                let operand = instruction.access().map(|(address, _)| address).or(instruction.operands().next());
                pointers = operand.map(|operand| self.pointers(operand, &values)).unwrap_or_default();
                self.mark((frame, instruction.value()), pointers);
            }
        }
        // Only now are the values known that come round a loop.
        for &(phi, _) in body.iter().filter(|(instruction, _)| instruction.opcode() == Opcode::Phi) {
            let mut held = self.phis.remove(&(frame, phi.value())).unwrap_or_default();
            let incoming = self.any_of(phi.operands(), &values);
            self.is_stale |= self.unite(&mut held, &incoming);
            self.phis.insert((frame, phi.value()), held);
        }
        self.active.remove(&function);
        returned
    }

    /// Records what an instruction does, and gives what it yields.
    fn instruction(&mut self, frame: usize, instruction: Instruction<'c>, values: &Values<'c>) -> Vec<Pointer> {
        if let Some((address, ty)) = instruction.access() {
            return self.access(frame, instruction, (address, ty), values);
        }
        match instruction.opcode() {
            Opcode::Alloca => {
                let count = instruction.operand(0).as_u64();
                let element = instruction.allocated_type();
                let ty = count.map(|count| if count == 1 { element } else { element.array(count) });
                vec![self.object((frame, instruction.value()), ty, true)]
            }
            Opcode::Phi => {
                let mut held = self.phis.remove(&(frame, instruction.value())).unwrap_or_default();
                let incoming = self.any_of(instruction.operands(), values);
                self.unite(&mut held, &incoming);
                self.phis.insert((frame, instruction.value()), held.clone());
                held
            }
            Opcode::Select | Opcode::Ret => self.any_of(instruction.operands(), values),
            Opcode::ICmp => Vec::new(),
            _ if let Some(call) = instruction.as_call() => self.call(frame, call, values),
            _ if is_address_step(*instruction) && is_followed(instruction.ty()) => self.step(*instruction, values),
            _ => self.escape(instruction.operands(), values),
        }
    }

    fn access(
        &mut self,
        frame: usize,
        instruction: Instruction<'c>,
        (address, ty): (Value<'c>, Type<'c>),
        values: &Values<'c>,
    ) -> Vec<Pointer> {
        let (pointers, size) = (self.pointers(address, values), ty.is_sized().then(|| self.tracer.module.size_of(ty)));
        let (kind, loaded) = match instruction.opcode() {
            Opcode::Load if is_followed(ty) => (Load, self.load(&pointers)),
            Opcode::Load => {
                // A pointer may be read as an integer, or as part of a struct.
                for (object, start) in pointers.iter().filter_map(|pointer| Some((pointer.object?, pointer.offset))) {
                    let object = &mut self.trace.objects[object];
                    object.leaks_contents |= object.holds_pointers_in(start..start.saturating_add(size.unwrap_or(1)));
                }
                (Load, Vec::new())
            }
            Opcode::Store => {
                let stored = self.pointers(instruction.operand(0), values);
                self.store(&pointers, 0, &stored);
                (Store, Vec::new())
            }
            _ => (Update, self.escape(instruction.operands().skip(1), values)),
        };
        self.record(Access { frame, instruction, kind, pointers, size });
        loaded
    }

    fn call(&mut self, frame: usize, call: Call<'c>, values: &Values<'c>) -> Vec<Pointer> {
        let arguments = Vec::from_iter(call.arguments().map(|argument| self.pointers(argument, values)));
        let effect = match call.function() {
            Some(callee) if callee.is_declaration() => {
                *self.tracer.effects.entry(callee).or_insert_with(|| effect_of(callee))
            }
            Some(callee) if let Some(inner) = self.enter(frame, call, callee) => return self.frame(inner, arguments),
            _ => Effect::Unknown,
        };
        let first = arguments.first().cloned().unwrap_or_default();
        let size = call.intrinsic_name().and_then(|_| call.argument(2)?.as_u64());
        let kinds = match effect {
            Effect::Nothing => &[][..],
            Effect::Identity => return first,
            Effect::OpensPipe => {
                first
                    .iter()
                    .filter_map(|pointer| pointer.object)
                    .for_each(|object| self.trace.objects[object].is_pipe = true);
                return first;
            }
            Effect::Accesses(kinds) => kinds,
            Effect::Copies => {
                self.copy(&first, &arguments[1], size.unwrap_or(u64::MAX));
                &[Store, Load]
            }
            Effect::CreatesTask => {
                let task = call
                    .arguments()
                    .filter_map(|argument| argument.strip_casts().as_function())
                    .find(|task| !task.is_declaration());
                if let Some(inner) = task.and_then(|task| self.enter(frame, call, task)) {
                    // Its arguments come later, and escape.
                    let returned = self.frame(inner, Vec::new());
                    self.escaped.extend(returned);
                }
                return Vec::new();
            }
            Effect::Unknown => return self.escape(call.arguments(), values),
        };
        for (index, pointers) in arguments.into_iter().enumerate() {
            match kinds.get(index) {
                Some(&kind) => self.record(Access { frame, instruction: *call, kind, pointers, size }),
                None if effect != Effect::Nothing => self.escaped.extend(pointers),
                None => {}
            }
        }
        Vec::new()
    }

    /// The frame for a call, unless the call is recursive or past a limit.
    fn enter(&mut self, frame: usize, call: Call<'c>, callee: Function<'c>) -> Option<usize> {
        if let Some(&inner) = self.callees.get(&(frame, call.value())) {
            return Some(inner);
        } else if self.active.contains(&callee) {
            return None;
        }
        let has_room = self.active.len() < DEEPEST_CALL && self.tracer.allowance > 0;
        self.trace.is_cut_short |= !has_room;
        has_room.then(|| {
            let cost = self.tracer.body(callee).len() + 1;
            self.tracer.allowance = self.tracer.allowance.saturating_sub(cost);
            self.callees.insert((frame, call.value()), self.trace.frames.len());
            self.trace.frames.push(Frame { function: callee, caller: Some((frame, call)) });
            self.trace.frames.len() - 1
        })
    }

    /// What an operand holds.
    fn pointers(&mut self, value: Value<'c>, values: &Values<'c>) -> Vec<Pointer> {
        if let Some(known) = values.get(&value) {
            return known.clone();
        }
        match value.kind() {
            ValueKind::Global(global) if !global.is_metadata() => {
                let pointers = vec![self.object((0, value), Some(global.value_type()), false)];
                if (self.tracer.is_watched)(value) { self.mark((0, value), pointers) } else { pointers }
            }
            ValueKind::Alias(aliasee) => self.pointers(aliasee, values),
            ValueKind::Expression(step) if is_address_step(step) => self.step(step, values),
            ValueKind::Expression(other) => self.escape(other.operands(), values),
            _ => Vec::new(),
        }
    }

    fn any_of(&mut self, operands: impl Iterator<Item = Value<'c>>, values: &Values<'c>) -> Vec<Pointer> {
        let mut all = Vec::new();
        for operand in operands {
            let pointers = self.pointers(operand, values);
            self.unite(&mut all, &pointers);
        }
        all
    }

    /// A cast or a `getelementptr`.
    fn step(&mut self, step: Operation<'c>, values: &Values<'c>) -> Vec<Pointer> {
        let (module, base) = (self.tracer.module, self.pointers(step.operand(0), values));
        let has_members =
            |pointer: &Pointer| pointer.object.is_some_and(|object| self.trace.objects[object].ty.is_some());
        if step.opcode() != Opcode::GetElementPtr || !step.ty().is_pointer() || !base.iter().any(has_members) {
            return base;
        }
        let (bytes, _) = collect_offset(module, step);
        let offset = |pointer: Pointer| {
            Some(self.trace.objects[pointer.object?].fold(module, pointer.offset.wrapping_add(bytes)))
        };
        base.into_iter().map(|pointer| Pointer { offset: offset(pointer).unwrap_or(0), ..pointer }).collect()
    }

    fn object(&mut self, address: Instance<'c>, ty: Option<Type<'c>>, is_private: bool) -> Pointer {
        let entry = self.trace.objects.entry(address);
        let object = Some(entry.index());
        entry.or_insert_with(|| Object { ty: ty.filter(|ty| ty.is_sized()), is_private, ..Object::default() });
        Pointer { object, ..Pointer::default() }
    }

    /// Records what a watched value holds, and gives those pointers with its mark.
    fn mark(&mut self, value: Instance<'c>, mut pointers: Vec<Pointer>) -> Vec<Pointer> {
        let entry = self.trace.marks.entry(value);
        let mark = Some(entry.index());
        entry.or_default().pointers.clone_from(&pointers);
        pointers.extend(pointers.is_empty().then(Pointer::default));
        pointers.iter_mut().for_each(|pointer| pointer.mark = mark);
        pointers
    }

    fn load(&mut self, addresses: &[Pointer]) -> Vec<Pointer> {
        let mut loaded = Vec::new();
        for &address in addresses {
            let Some(index) = address.object else { continue };
            let (&(_, variable), object) = self.trace.objects.get_index_mut(index).expect("a pointer names an object");
            let found = if object.is_private {
                let slot = object.slots.entry(address.offset).or_default();
                slot.is_read = true;
                object.leaks_contents |= slot.pointers.is_empty();
                slot.pointers.clone()
            } else {
                // A SYCL device global may hold only the address of its data, which then counts as the global itself.
                Vec::from_iter(is_device_global(variable).then_some(address))
            };
            self.unite(&mut loaded, &found);
        }
        loaded
    }

    /// Stores pointers `bytes` past each of `addresses`.
    fn store(&mut self, addresses: &[Pointer], bytes: u64, stored: &[Pointer]) {
        if stored.is_empty() {
            return;
        }
        let mut escapes = addresses.is_empty();
        for address in addresses {
            let Some(index) = address.object.filter(|&object| self.trace.objects[object].is_private) else {
                escapes = true;
                continue;
            };
            let offset = self.trace.objects[index].fold(self.tracer.module, address.offset.wrapping_add(bytes));
            let mut slot = self.trace.objects[index].slots.remove(&offset).unwrap_or_default();
            let has_grown = self.unite(&mut slot.pointers, stored);
            self.is_stale |= has_grown && (slot.is_read || self.trace.objects[index].is_copied);
            self.trace.objects[index].slots.insert(offset, slot);
        }
        self.escaped.extend(stored.iter().filter(|_| escapes));
    }

    fn copy(&mut self, to: &[Pointer], from: &[Pointer], size: u64) {
        for (object, start) in from.iter().filter_map(|pointer| Some((pointer.object?, pointer.offset))) {
            let object = &mut self.trace.objects[object];
            object.is_copied = true;
            let slots = object.slots.range(start..start.saturating_add(size));
            for (bytes, pointers) in Vec::from_iter(slots.map(|(offset, slot)| (offset - start, slot.pointers.clone())))
            {
                self.store(to, bytes, &pointers);
            }
        }
    }

    fn record(&mut self, access: Access<'c>) {
        self.trace.accesses.extend((!access.pointers.is_empty()).then_some(access));
    }

    /// Lets the operands escape, and gives the unknown result of their instruction.
    fn escape(&mut self, operands: impl Iterator<Item = Value<'c>>, values: &Values<'c>) -> Vec<Pointer> {
        for operand in operands {
            let pointers = self.pointers(operand, values);
            self.escaped.extend(pointers);
        }
        Vec::new()
    }

    /// Adds `more` to a set, and says whether the set has grown.
    fn unite(&mut self, set: &mut Vec<Pointer>, more: &[Pointer]) -> bool {
        let before = set.len();
        for pointer in more {
            if !set.contains(pointer) {
                if set.len() < MOST_POINTERS { &mut *set } else { &mut self.escaped }.push(*pointer);
            }
        }
        set.len() > before
    }
}
