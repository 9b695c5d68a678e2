//! Finds where a kernel's pointers come from, and where they go.

use indexmap::IndexSet;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::analysis::addresses::{is_address_step, underlying_object};
use crate::kernels::interface::Entry;
use crate::llvm::{Function, Instruction, Opcode, Type, Value};
use crate::mapping::address_space::{GENERIC, GLOBAL, PUSH_CONSTANT, STORAGE_BUFFER};
use crate::mapping::device_addresses::is_device_address;
use crate::vulkan::are_all_relative;

pub fn holds_pointer(ty: Type) -> bool {
    ty.is_pointer() && !is_device_address(ty) || ty.is_aggregate() && ty.member_types().any(holds_pointer)
}

/// Whether a function has a pointer that logical addressing cannot express.
pub fn computes_with_addresses(function: Function) -> bool {
    let is_number =
        |value: Value| holds_pointer(value.ty()) && (value.ty().is_aggregate() || is_cast_of_integer(value));
    let has_number = |found: Instruction| {
        found.access().is_some_and(|(_, ty)| holds_pointer(ty))
            || found.operands().chain([found.value()]).any(is_number)
    };
    function.instructions().any(has_number) || !are_all_relative(function)
}

fn is_cast_of_integer(pointer: Value) -> bool {
    underlying_object(pointer).as_operation().is_some_and(|cast| cast.opcode() == Opcode::IntToPtr)
}

pub fn is_variable(value: Value) -> bool {
    value.as_global().is_some() || value.as_instruction().is_some_and(|found| found.opcode() == Opcode::Alloca)
}

/// The operands through which an instruction accesses memory, each with its index.
pub fn addresses_of(user: Instruction<'_>) -> impl Iterator<Item = (u32, Value<'_>)> {
    let indices = match (user.opcode(), user.as_call()) {
        (Opcode::Store, _) => 1..2,
        (_, Some(call)) => 0..call.argument_count(),
        _ => 0..user.access().is_some().into(),
    };
    indices.map(move |index| (index, user.operand(index))).filter(|(_, operand)| holds_pointer(operand.ty()))
}

fn is_in_space(root: Value, space: u32) -> bool {
    root.as_global().is_some() && root.ty().address_space() == Some(space)
}

#[derive(Default)]
pub struct Origins<'c> {
    /// The buffers that are passed as device addresses.
    pub on_device: FxHashSet<Value<'c>>,
    /// Whether some kernel of the module may leave a device address in a variable at program scope.
    pub variables_hold_addresses: bool,
    roots: FxHashMap<Value<'c>, Vec<Value<'c>>>,
}

impl<'c> Origins<'c> {
    /// What a pointer may be derived from by casts, offsets and choices.
    fn roots(&mut self, pointer: Value<'c>) -> &[Value<'c>] {
        self.roots.entry(underlying_object(pointer)).or_insert_with(|| {
            let (mut pending, mut seen, mut roots) = (vec![pointer], FxHashSet::default(), Vec::new());
            while let Some(value) = pending.pop() {
                match value.as_operation() {
                    _ if !seen.insert(value) || value.is_undefined() => {}
                    Some(step) if is_address_step(step) => pending.push(step.operand(0)),
                    Some(choice) if matches!(choice.opcode(), Opcode::Phi | Opcode::Select) => {
                        pending.extend(choice.operands().filter(|operand| operand.ty() == value.ty()));
                    }
                    _ => roots.push(value),
                }
            }
            roots
        })
    }

    /// Whether a value must become integers: an aggregate with pointers, or a pointer whose variable is not known.
    pub fn is_numeric(&mut self, value: Value<'c>) -> bool {
        if !holds_pointer(value.ty()) || value.as_function().is_some() {
            return false;
        }
        let roots = self.roots(value).to_vec();
        let is_unknown = |root: &Value<'c>| self.on_device.contains(root) || !is_variable(*root) && !root.is_zero();
        value.ty().is_aggregate() || roots.iter().any(is_unknown)
    }

    /// Whether an instruction that gives no pointer needs the integer for its first operand.
    pub fn takes_numbers(&mut self, user: Instruction<'c>) -> bool {
        match user.opcode() {
            Opcode::Store | Opcode::PtrToInt | Opcode::PtrToAddr => holds_pointer(user.operand(0).ty()),
            Opcode::ExtractValue => holds_pointer(user.operand(0).ty()) && !holds_pointer(user.ty()),
            Opcode::ICmp => user.operands().any(|operand| self.is_numeric(operand)),
            _ => false,
        }
    }

    /// The variables whose addresses become integers.
    pub fn escaped(&mut self, function: Function<'c>) -> IndexSet<Value<'c>> {
        let (mut pending, mut escaped) = (Vec::new(), IndexSet::new());
        for user in function.instructions() {
            let count = match user.opcode() {
                Opcode::Load => 0,
                Opcode::Store => self.takes_numbers(user).into(),
                _ if self.takes_numbers(user) || self.is_numeric(user.value()) => user.operand_count(),
                _ => 0,
            };
            pending.extend(user.operands().take(count as usize));
        }
        while let Some(value) = pending.pop() {
            match value.ty().is_pointer() {
                true => escaped.extend(self.roots(value).iter().copied().filter(|&root| is_variable(root))),
                false if value.is_constant() && holds_pointer(value.ty()) => pending.extend(value.constituents()),
                false => {}
            }
        }
        escaped.retain(|variable| !self.on_device.contains(variable));
        escaped
    }

    fn may_be_in(&mut self, pointer: Value<'c>, space: u32) -> bool {
        self.roots(pointer).iter().any(|&root| is_in_space(root, space))
    }

    /// Whether the host or another kernel may see the memory behind a pointer.
    fn is_outside(&mut self, pointer: Value<'c>) -> bool {
        self.may_be_in(pointer, STORAGE_BUFFER)
            || self.may_be_in(pointer, PUSH_CONSTANT)
            || pointer.ty().address_space() == Some(GLOBAL) && self.is_numeric(pointer)
    }

    /// The same, for memory in which they may have left a device address.
    fn is_filled_outside(&mut self, pointer: Value<'c>) -> bool {
        let is_at_program_scope = |root: &Value| root.as_global().is_some_and(|root| root.initializer().is_some());
        self.is_outside(pointer)
            && (self.variables_hold_addresses || !self.roots(pointer).iter().all(is_at_program_scope))
    }

    /// Whether a kernel may get a pointer into a buffer from outside, or leaves one there.
    pub fn exchanges_pointers(&mut self, entry: &Entry<'c>) -> bool {
        let buffers = FxHashSet::from_iter(entry.buffers.keys().map(|buffer| buffer.value()));
        let mut exchanges = |user: Instruction<'c>| match user.opcode() {
            Opcode::Load => may_point_to_buffer(user.ty()) && self.is_filled_outside(user.operand(0)),
            Opcode::Store => self.is_outside(user.operand(1)) && self.is_address(user.operand(0), &buffers),
            Opcode::IntToPtr => may_point_to_buffer(user.ty()) && self.is_foreign(user.operand(0)),
            // A struct with pointers is copied as bytes, from or to a variable of its type.
            _ if user.as_call().is_some_and(|call| call.is_memory_intrinsic() && call.operand(1).ty().is_pointer()) => {
                let [to, from] = [0, 1].map(|side| user.operand(side));
                [(to, from), (from, to)]
                    .into_iter()
                    .any(|(own, other)| self.roots(own).iter().any(holds_buffer_pointers) && self.is_outside(other))
            }
            _ => false,
        };
        entry.takes_pointers_in_values || entry.function.instructions().any(&mut exchanges)
    }

    /// Whether a value may be a whole address in one of the buffers.
    fn is_address(&mut self, value: Value<'c>, buffers: &FxHashSet<Value<'c>>) -> bool {
        terms(value).into_iter().any(|term| {
            may_point_to_buffer(term.ty())
                && (self.may_come_from_private_memory(term)
                    || self.roots(term).iter().any(|root| buffers.contains(root)))
        })
    }

    /// Whether a pointer has been kept where the kernel may have put the address of a buffer.
    fn may_come_from_private_memory(&mut self, pointer: Value<'c>) -> bool {
        let is_kept = |this: &mut Self, root: Value<'c>| match root.as_instruction() {
            Some(load) if load.opcode() == Opcode::Load => !this.is_outside(load.operand(0)),
            _ => this.is_numeric(root),
        };
        self.roots(pointer).to_vec().into_iter().any(|root| is_kept(self, root))
    }

    /// Whether an integer comes from outside the kernel, and so from none of its own pointers.
    fn is_foreign(&mut self, integer: Value<'c>) -> bool {
        let loads =
            Vec::from_iter(terms(integer).into_iter().filter(|term| !term.is_constant() || term.ty().is_pointer()));
        let is_from_outside = |term: &Value<'c>| {
            term.as_instruction()
                .is_some_and(|load| load.opcode() == Opcode::Load && self.is_filled_outside(load.operand(0)))
        };
        !loads.iter().any(|term| term.ty().is_pointer()) && loads.iter().any(is_from_outside)
    }

    /// A comparison whose outcome depends on which buffers the host passes.
    pub fn comparison_of_buffers(&mut self, entry: &Entry<'c>) -> Option<Instruction<'c>> {
        let is_buffer = |root: Value<'c>| root.as_global().is_some_and(|root| entry.buffers.contains_key(&root));
        entry.function.instructions().filter(|found| found.opcode() == Opcode::ICmp).find(|comparison| {
            let [left, right] = [0, 1].map(|side| underlying_object(comparison.operand(side)));
            left != right
                && [(left, right), (right, left)].iter().any(|&(a, b)| is_buffer(a) && (is_buffer(b) || b.is_zero()))
        })
    }
}

fn holds_buffer_pointers(variable: &Value) -> bool {
    variable
        .as_instruction()
        .is_some_and(|it| it.opcode() == Opcode::Alloca && may_point_to_buffer(it.allocated_type()))
}

fn may_point_to_buffer(ty: Type) -> bool {
    matches!(ty.address_space(), Some(GLOBAL | GENERIC))
        || ty.is_aggregate() && ty.member_types().any(may_point_to_buffer)
}

/// The values of which `value` may be the sum, where a cast of a pointer is the pointer. Neither the distance between two
/// addresses nor a few low bits of one are followed.
fn terms(value: Value<'_>) -> Vec<Value<'_>> {
    use Opcode::*;
    let is_address =
        |value: Value| value.as_operation().is_some_and(|cast| matches!(cast.opcode(), PtrToInt | PtrToAddr));
    let (mut pending, mut seen, mut terms) = (vec![value], FxHashSet::default(), Vec::new());
    while let Some(value) = pending.pop() {
        let Some(step) = value.as_operation().filter(|_| !value.ty().is_pointer()) else {
            terms.push(value);
            continue;
        };
        match step.opcode() {
            _ if !seen.insert(value) => {}
            Sub if is_address(step.operand(1)) => {}
            And if step.operand(1).as_i64().is_some_and(|mask| mask >= 0) => {}
            PtrToInt | PtrToAddr | Add | Sub | And | Or | Xor | Phi | Freeze | InsertValue => {
                pending.extend(step.operands())
            }
            Select => pending.extend(step.operands().skip(1)),
            _ => terms.push(value),
        }
    }
    terms
}
