//! Finds the pointers that must become integers, and the variables that they may point into.

use indexmap::IndexSet;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::analysis::addresses::{is_address_step, underlying_object};
use crate::llvm::{Function, Instruction, Opcode, Type, Value};
use crate::mapping::address_space::LOCAL;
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

pub fn is_at_program_scope(variable: Value) -> bool {
    variable
        .as_global()
        .is_some_and(|global| global.initializer().is_some() && global.ty().address_space() != Some(LOCAL))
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

#[derive(Default)]
pub struct Origins<'c> {
    /// The buffers that are passed as device addresses.
    pub on_device: FxHashSet<Value<'c>>,
    roots: FxHashMap<Value<'c>, Vec<Value<'c>>>,
}

impl<'c> Origins<'c> {
    /// What a pointer may be derived from by casts, offsets and choices.
    pub fn roots(&mut self, pointer: Value<'c>) -> &[Value<'c>] {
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
}
