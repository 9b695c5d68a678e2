//! Decides whether a kernel exchanges addresses with the host or with other kernels, and so needs real ones.
//!
//! An integer is followed back through arithmetic, and through variables: each variable counts as one place. An address
//! that cannot be traced to one of the kernel's own pointers is taken to come from outside.

use rustc_hash::FxHashSet;

use super::numbers::holds_addresses;
use super::origins::{Origins, addresses_of, is_at_program_scope, is_variable};
use crate::analysis::addresses::underlying_object;
use crate::kernels::interface::Entry;
use crate::llvm::{Instruction, Module, Opcode, Type, Value};
use crate::mapping::address_space::{CONSTANT, GENERIC, GLOBAL, PUSH_CONSTANT, STORAGE_BUFFER};

/// The variables that may hold something.
#[derive(Default)]
struct Holders<'c> {
    variables: FxHashSet<Value<'c>>,
    /// Whether it may have been stored through a pointer whose variable is not known.
    is_anywhere: bool,
}

/// Which addresses are followed.
#[derive(Clone, Copy)]
enum Kind {
    OfAnyVariable,
    OfBuffers,
}

pub struct Exchanges<'e, 'c> {
    entry: &'e Entry<'c>,
    origins: Origins<'c>,
    /// The buffer of `printf`, in which an address is only shown.
    printf_buffer: Option<Value<'c>>,
    /// Whether another kernel may leave a device address in a variable at program scope.
    trusts_no_variable: bool,
    /// For each [`Kind`].
    holders: [Holders<'c>; 2],
}

impl<'e, 'c> Exchanges<'e, 'c> {
    pub fn new(entry: &'e Entry<'c>, printf_buffer: Option<Value<'c>>, trusts_no_variable: bool) -> Self {
        Self { entry, origins: Origins::default(), printf_buffer, trusts_no_variable, holders: Default::default() }
    }

    pub fn needs_device_addresses(mut self) -> bool {
        let instructions = Vec::from_iter(self.entry.function.instructions());
        for kind in [Kind::OfAnyVariable, Kind::OfBuffers] {
            while instructions.iter().filter(|&&user| self.spread(user, kind)).count() > 0 {}
        }
        instructions.into_iter().any(|user| self.gives_away(user) || self.takes_in(user))
    }

    /// Notes where an instruction writes an address, and says whether that is news.
    fn spread(&mut self, user: Instruction<'c>, kind: Kind) -> bool {
        let Some(destination) = self.destination_of_address(user, kind) else { return false };
        let (roots, holders) = (self.origins.roots(destination), &mut self.holders[kind as usize]);
        let mut note = |root: Value<'c>| match is_variable(root) {
            true => holders.variables.insert(root),
            false => !std::mem::replace(&mut holders.is_anywhere, true),
        };
        roots.iter().filter(|&&root| note(root)).count() > 0
    }

    /// The pointer through which an instruction may write an address.
    fn destination_of_address(&mut self, user: Instruction<'c>, kind: Kind) -> Option<Value<'c>> {
        match (user.access(), copy_of(user)) {
            (Some((pointer, _)), _) if user.opcode() != Opcode::Load => {
                let stored = if user.opcode() == Opcode::Store { user.operand(0) } else { user.operands().last()? };
                self.is_address(stored, kind).then_some(pointer)
            }
            (_, Some([to, from])) => self.holds(from, kind).then_some(to),
            _ => None,
        }
    }

    fn holds(&mut self, pointer: Value<'c>, kind: Kind) -> bool {
        let holders = &self.holders[kind as usize];
        let is_table =
            |root: Value| matches!(kind, Kind::OfAnyVariable) && root.as_global().is_some_and(holds_addresses);
        self.origins.roots(pointer).iter().any(|&root| match root.ty().address_space() {
            _ if !is_variable(root) => {
                matches!(kind, Kind::OfAnyVariable) || holders.is_anywhere || !holders.variables.is_empty()
            }
            Some(STORAGE_BUFFER | PUSH_CONSTANT) if !is_at_program_scope(root) => false,
            _ => holders.is_anywhere || holders.variables.contains(&root) || is_table(root),
        })
    }

    /// Whether a value may be made from one of the kernel's own addresses.
    fn is_address(&mut self, value: Value<'c>, kind: Kind) -> bool {
        let (mut pending, mut seen) = (vec![value], FxHashSet::default());
        while let Some(value) = pending.pop() {
            let access = value.as_instruction().and_then(Instruction::access);
            let is_own = match (value.as_global(), access) {
                _ if !seen.insert(value) => false,
                (global, _) if is_variable(value) => {
                    matches!(kind, Kind::OfAnyVariable) || global.is_some_and(|it| self.entry.buffers.contains_key(&it))
                }
                // Other numbers share variables with pointers, and must not all count as addresses.
                (_, Some((pointer, ty))) => {
                    ty.int_width().is_none_or(|bits| bits >= self.pointer_width())
                        && ty.float_kind().is_none()
                        && self.holds(pointer, kind)
                }
                _ => {
                    pending.extend(sources(value));
                    false
                }
            };
            if is_own {
                return true;
            }
        }
        false
    }

    fn pointer_width(&self) -> u32 {
        Module::of(self.entry.function).pointer_width()
    }

    /// Whether the host or another kernel may see the memory behind a pointer.
    fn is_outside(&mut self, pointer: Value<'c>, with_variables: bool) -> bool {
        let printf_buffer = self.printf_buffer;
        self.origins.roots(pointer).iter().any(|&root| match root.ty().address_space() {
            _ if !is_variable(root) => pointer.ty().address_space() == Some(GLOBAL) && !root.is_zero(),
            Some(STORAGE_BUFFER | PUSH_CONSTANT) => {
                Some(root) != printf_buffer && (with_variables || !is_at_program_scope(root))
            }
            _ => false,
        })
    }

    fn gives_away(&mut self, user: Instruction<'c>) -> bool {
        match user.as_call().filter(|call| call.function().is_some_and(|callee| !callee.is_declaration())) {
            // Every function that takes a pointer into a buffer has been inlined, but not one that takes an integer.
            Some(call) => call
                .arguments()
                .any(|argument| !argument.ty().is_pointer() && self.is_address(argument, Kind::OfBuffers)),
            None => self.destination_of_address(user, Kind::OfBuffers).is_some_and(|to| self.is_outside(to, true)),
        }
    }

    fn takes_in(&mut self, user: Instruction<'c>) -> bool {
        let is_typed_for_it = |root: &Value| contents(*root).is_some_and(may_point_to_buffer);
        let brings_pointer = match (user.opcode(), copy_of(user)) {
            (Opcode::Load, _) => may_point_to_buffer(user.ty()).then(|| user.operand(0)),
            (_, Some([to, from])) => self.origins.roots(to).iter().any(is_typed_for_it).then_some(from),
            _ => None,
        };
        let is_foreign = |this: &mut Self, pointer: Value<'c>| {
            let mut roots = this.origins.roots(pointer).to_vec().into_iter().filter(|root| !root.is_zero());
            let may_be_buffer = matches!(pointer.ty().address_space(), Some(GLOBAL | CONSTANT | GENERIC));
            may_be_buffer && roots.any(|root| !this.is_address(root, Kind::OfAnyVariable))
        };
        brings_pointer.is_some_and(|source| self.is_outside(source, self.trusts_no_variable))
            || addresses_of(user).any(|(_, pointer)| self.origins.is_numeric(pointer) && is_foreign(self, pointer))
    }
}

/// A comparison whose outcome depends on which buffers the host passes.
pub fn comparison_of_buffers<'c>(entry: &Entry<'c>) -> Option<Instruction<'c>> {
    let is_buffer = |root: Value<'c>| root.as_global().is_some_and(|root| entry.buffers.contains_key(&root));
    entry.function.instructions().filter(|found| found.opcode() == Opcode::ICmp).find(|comparison| {
        let [left, right] = [0, 1].map(|side| underlying_object(comparison.operand(side)));
        left != right
            && [(left, right), (right, left)].iter().any(|&(a, b)| is_buffer(a) && (is_buffer(b) || b.is_zero()))
    })
}

/// The destination and the source of a `memcpy` or a `memmove`.
fn copy_of(user: Instruction<'_>) -> Option<[Value<'_>; 2]> {
    let call = user.as_call().filter(|call| call.is_memory_intrinsic() && call.operand(1).ty().is_pointer())?;
    Some([call.operand(0), call.operand(1)])
}

/// The type of a variable.
fn contents(variable: Value<'_>) -> Option<Type<'_>> {
    let alloca = variable.as_instruction().filter(|alloca| alloca.opcode() == Opcode::Alloca);
    alloca.map(Instruction::allocated_type).or(variable.as_global().map(|global| global.value_type()))
}

fn may_point_to_buffer(ty: Type) -> bool {
    matches!(ty.address_space(), Some(GLOBAL | GENERIC))
        || ty.is_aggregate() && ty.member_types().any(may_point_to_buffer)
}

/// The operands from which a value may take an address. The distance between two addresses is none, and nor are the low
/// bits of one.
fn sources(value: Value<'_>) -> Vec<Value<'_>> {
    use Opcode::*;
    let Some(step) = value.as_operation() else {
        return Vec::from_iter(value.is_constant().then(|| value.constituents()).into_iter().flatten());
    };
    let is_small = |mask: Value| mask.as_i64().is_some_and(|mask| (0..1 << 31).contains(&mask));
    let operands = match step.opcode() {
        Sub if is_cast_of_pointer(step.operand(1)) => 0..0,
        And if is_small(step.operand(1)) => 0..0,
        Trunc if is_cast_of_pointer(step.operand(0)) => 0..0,
        PtrToInt | PtrToAddr if value.ty().int_width() < Some(32) => 0..0,
        URem | SRem | ICmp | FCmp | UIToFP | SIToFP => 0..0,
        Call if value
            .as_instruction()
            .and_then(Instruction::as_call)
            .is_some_and(|call| call.intrinsic_name().is_none()) =>
        {
            0..0
        }
        GetElementPtr | ExtractElement | Shl | LShr | AShr | UDiv | SDiv => 0..1,
        Select => 1..3,
        _ => 0..step.operand_count(),
    };
    operands.map(|index| step.operand(index)).collect()
}

fn is_cast_of_pointer(value: Value) -> bool {
    value.as_operation().is_some_and(|step| match step.opcode() {
        Opcode::Trunc | Opcode::ZExt | Opcode::And | Opcode::Freeze => is_cast_of_pointer(step.operand(0)),
        opcode => matches!(opcode, Opcode::PtrToInt | Opcode::PtrToAddr),
    })
}
