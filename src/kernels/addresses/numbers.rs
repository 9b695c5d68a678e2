//! Makes up the addresses of variables, and computes the integer that stands for a pointer.

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use super::origins::{holds_pointer, is_variable};
use crate::analysis::addresses::{collect_offset, is_address_step};
use crate::diagnostic::Result;
use crate::diagnostic::cause::{KernelsError, VulkanError};
use crate::legalize::rewrite::access::byte_offset;
use crate::llvm::{Builder, Function, Global, Module, Opcode, Type, TypeKind, Value};
use crate::mapping::address_space::{GENERIC, LOCAL, STATIC, STORAGE_BUFFER};
use crate::mapping::shader::ARRAY_LENGTH;

/// The top 16 bits of every made-up address of 64 bits. No processor gives memory such an address.
pub const MADE_UP: u64 = 0x4000;
/// Every made-up address of a variable is a multiple of this, and at least this far from the next variable.
const ALIGNMENT: u64 = 1 << 12;

/// The made-up addresses. Variables of a known size fill the lowest sixteenth, and the others share the rest.
pub struct Placement<'c> {
    module: Module<'c>,
    addresses: FxHashMap<Value<'c>, u64>,
    start: u64,
    /// The number of addresses.
    extent: u64,
    next: u64,
}

impl<'c> Placement<'c> {
    pub fn new(module: Module<'c>) -> Self {
        let (start, extent) = if module.pointer_width() == 64 { (MADE_UP << 48, 1 << 48) } else { (0, 1 << 32) };
        Self { module, addresses: FxHashMap::default(), start, extent, next: start + ALIGNMENT }
    }

    pub fn address(&mut self, variable: Value<'c>) -> u64 {
        *self.addresses.entry(variable).or_insert_with(|| {
            let size = match (variable.as_global(), variable.as_instruction()) {
                (Some(global), _) => self.module.size_of(global.value_type()),
                (_, alloca) => alloca.map_or(0, |alloca| {
                    self.module.size_of(alloca.allocated_type()).saturating_mul(alloca.operand(0).as_u64().unwrap_or(1))
                }),
            };
            let after = self.next.saturating_add(size.next_multiple_of(ALIGNMENT) + ALIGNMENT);
            std::mem::replace(&mut self.next, after)
        })
    }

    /// Refuses variables that have run into the buffers' addresses.
    pub fn check(&self) -> Result<()> {
        let limit = self.extent / 16;
        if self.next - self.start > limit { Err(KernelsError::OutOfAddresses { limit }.into()) } else { Ok(()) }
    }

    /// Places those of one kernel's variables whose size the host decides. Returns the size that each buffer may have, if
    /// a device could have a larger one.
    pub fn share_among_buffers(&mut self, variables: &IndexSet<Value<'c>>) -> Option<u64> {
        const LOCAL_BYTES: u64 = 1 << 20;
        let is_buffer = |it: Global| it.ty().address_space() == Some(STORAGE_BUFFER) && it.initializer().is_none();
        for &array in variables.iter().filter(|variable| variable.attachment(ARRAY_LENGTH).is_some()) {
            self.addresses.insert(array, self.next);
            self.next += LOCAL_BYTES;
        }
        let buffers = Vec::from_iter(variables.iter().copied().filter(|it| it.as_global().is_some_and(is_buffer)));
        let share = (self.extent / 16 * 15 / buffers.len().max(1) as u64) & !(ALIGNMENT - 1);
        self.addresses.extend((0..).zip(&buffers).map(|(n, &it)| (it, self.start + self.extent / 16 + n * share)));
        (share < 1 << 31).then_some(share - ALIGNMENT)
    }
}

/// The type with an integer in the place of each pointer.
fn without_pointers<'c>(module: Module<'c>, ty: Type<'c>) -> Type<'c> {
    match ty.kind() {
        _ if !holds_pointer(ty) => ty,
        TypeKind::Array(element, count) => without_pointers(module, element).array(count),
        TypeKind::Struct => {
            ty.structure(&Vec::from_iter(ty.members().map(|it| without_pointers(module, it))), ty.is_packed())
        }
        _ => module.size_type(),
    }
}

pub fn holds_addresses(global: Global) -> bool {
    fn has_address(constant: Value) -> bool {
        constant.as_global().is_some() || !constant.is_plain_data() && constant.constituents().any(has_address)
    }
    let holds = holds_pointer(global.value_type()) || global.initializer().is_some_and(has_address);
    holds && global.has_live_uses() && !global.is_metadata()
}

/// Gives integers to the globals that hold addresses. Returns the variables that their initialisers point into.
pub fn retype_globals<'c>(module: Module<'c>, placement: &mut Placement<'c>) -> Result<Vec<Value<'c>>> {
    let mut pairs = Vec::new();
    for old in Vec::from_iter(module.globals().filter(|&global| holds_addresses(global))) {
        let space = old.ty().address_space().filter(|&space| space == LOCAL || space > GENERIC).unwrap_or(STATIC);
        let new = old.declare_like(without_pointers(module, old.value_type()), space);
        new.take_name(old.value());
        old.replace_all_uses_with(new.in_address_space(old.ty()));
        pairs.push((old, new));
    }
    let mut numbers = Numbers::new(placement);
    for (old, new) in pairs {
        if let Some(initializer) = old.initializer() {
            new.set_initializer(numbers.of(initializer).map_err(|error| error.at(|| new.location()))?);
        }
        old.erase();
    }
    Ok(module.globals().map(Global::value).filter(|global| numbers.known.contains_key(global)).collect())
}

pub fn retype_variables(function: Function) {
    let variables =
        function.instructions().filter(|it| it.opcode() == Opcode::Alloca && holds_pointer(it.allocated_type()));
    for old in Vec::from_iter(variables) {
        let ty = without_pointers(Module::of(function), old.allocated_type());
        let new = Builder::before(old).alloca(ty, Some(old.operand(0)));
        new.set_alignment(old.alignment());
        old.replace_all_uses_and_name(new.value());
        old.erase();
    }
}

pub struct Numbers<'p, 'c> {
    placement: &'p mut Placement<'c>,
    pub known: FxHashMap<Value<'c>, Value<'c>>,
}

impl<'p, 'c> Numbers<'p, 'c> {
    pub fn new(placement: &'p mut Placement<'c>) -> Self {
        Self { placement, known: FxHashMap::default() }
    }

    /// A value with an integer in the place of each pointer. It is computed where the value is.
    pub fn of(&mut self, value: Value<'c>) -> Result<Value<'c>> {
        use Opcode::*;
        let module = self.placement.module;
        let ty = without_pointers(module, value.ty());
        if let Some(&known) = self.known.get(&value) {
            return Ok(known);
        } else if ty == value.ty() && (!value.is_constant() || value.is_plain_data()) {
            return Ok(value);
        }
        // A constant is folded, unless it is derived from a device address. It is then computed right after its base.
        let base = value
            .as_operation()
            .filter(|&step| value.is_constant() && is_address_step(step))
            .map(|step| self.of(step.operand(0)));
        let after_base = base.transpose()?.and_then(|base| base.as_instruction()?.next());
        let builder = value.as_instruction().or(after_base).map_or_else(|| Builder::unplaced(module), Builder::before);
        let number = match value.as_operation() {
            _ if is_variable(value) => ty.constant(self.placement.address(value)),
            // Nothing calls through a pointer, so a function's address need only differ from null.
            _ if value.as_function().is_some() => ty.constant(1),
            Some(step) if step.opcode() == GetElementPtr => {
                let offset = match value.is_constant() {
                    true => ty.constant(collect_offset(module, step).0),
                    false => byte_offset(&builder, step, module.pointer_width()),
                };
                builder.add(self.of(step.operand(0))?, offset)
            }
            Some(step) if is_address_step(step) && ty.int_width().is_some() => self.of(step.operand(0))?,
            Some(cast) if matches!(cast.opcode(), IntToPtr | PtrToInt | PtrToAddr | Trunc) => {
                let source = self.of(cast.operand(0))?;
                builder.resize(source, ty.int_width().unwrap_or(64), false)
            }
            Some(sum) if matches!(sum.opcode(), Add | Sub | Xor) => {
                builder.binary(sum.opcode(), self.of(sum.operand(0))?, self.of(sum.operand(1))?)
            }
            Some(load) if load.opcode() == Load => builder.clone_with(load, ty, &[load.operand(0)]).value(),
            Some(step) if matches!(step.opcode(), Select | Freeze | InsertValue | ExtractValue) => {
                let operands = step.operands().map(|operand| self.of(operand)).collect::<Result<Vec<_>>>()?;
                builder.clone_with(step, ty, &operands).value()
            }
            _ if let Some(choice) = value.as_instruction().filter(|choice| choice.opcode() == Phi) => {
                let phi = builder.phi(ty);
                self.known.insert(value, phi.value());
                choice
                    .incoming()
                    .try_for_each(|(value, block)| self.of(value).map(|it| phi.add_incoming(it, block)))?;
                phi.value()
            }
            None if value.is_undefined() => ty.undefined(),
            None if value.is_zero() => ty.zero(),
            None if value.is_constant() && ty.member_count() > 0 => {
                ty.aggregate(&value.members().map(|member| self.of(member)).collect::<Result<Vec<_>>>()?)
            }
            _ => return Err(VulkanError::PointerWithoutVariable { pointer: value.to_string() }.into()),
        };
        Ok(*self.known.entry(value).or_insert(number))
    }
}
