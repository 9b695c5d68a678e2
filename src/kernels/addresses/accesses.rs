//! Turns the integer that stands for a pointer back into a pointer, at an access.

use indexmap::IndexSet;

use super::numbers::{MADE_UP, Placement};
use super::origins::addresses_of;
use crate::legalize::rewrite::control::if_then;
use crate::legalize::rewrite::number;
use crate::llvm::IntPredicate::{LLVMIntEQ, LLVMIntUGE};
use crate::llvm::{Attribute, AttributeSite, Builder, Instruction, Opcode, Value};
use crate::mapping::address_space::{CONSTANT, DEVICE_ADDRESS, GENERIC, GLOBAL, LOCAL, PRIVATE, STATIC};
use crate::mapping::decorations::stated;
use crate::spirv::Decoration;

/// All that an integer may point into.
pub struct Targets<'c> {
    /// The variables, each with its made-up address, from the lowest up.
    variables: Vec<(u64, Value<'c>)>,
    has_device_addresses: bool,
    /// A device address that may be read, to stand for a made-up one in the branch that is not taken.
    harmless: Option<Value<'c>>,
}

/// The address space that a variable has in OpenCL C, where constant memory counts as global.
fn source_space(variable: Value) -> u32 {
    match variable.ty().address_space() {
        Some(space @ (PRIVATE | LOCAL)) => space,
        _ => GLOBAL,
    }
}

fn is_writable(variable: Value) -> bool {
    stated(variable, Decoration::NonWritable).is_none()
        && variable.as_global().is_none_or(|it| !it.is_constant_variable())
}

impl<'c> Targets<'c> {
    pub fn new(
        variables: IndexSet<Value<'c>>,
        placement: &mut Placement<'c>,
        has_device_addresses: bool,
        harmless: Option<Value<'c>>,
    ) -> Self {
        let mut variables =
            Vec::from_iter(variables.into_iter().map(|variable| (placement.address(variable), variable)));
        variables.sort_by_key(|&(address, _)| address);
        Self { variables, has_device_addresses, harmless }
    }

    /// Replaces each of an access's addresses that is a cast of an integer.
    pub fn dispatch(&self, access: Instruction<'c>) {
        let as_cast = |(index, pointer): (u32, Value<'c>)| {
            Some((index, pointer.as_instruction().filter(|cast| cast.opcode() == Opcode::IntToPtr)?))
        };
        let Some((index, cast)) = addresses_of(access).find_map(as_cast) else { return };
        let (builder, address) = (Builder::before(access), cast.operand(0));
        let space = cast.ty().address_space().map(|space| if space == CONSTANT { GLOBAL } else { space });
        let writes = access.opcode() != Opcode::Load && (access.opcode() != Opcode::Call || index == 0);
        let may_be = |variable: Value| {
            // IR that is not from OpenCL C has constants in address space 0.
            let is_plain_constant =
                space == Some(PRIVATE) && source_space(variable) == GLOBAL && !is_writable(variable);
            (space == Some(GENERIC) || space == Some(source_space(variable)) || is_plain_constant)
                && (!writes || is_writable(variable))
                // OpenCL has no atomics on private or constant memory.
                && !(access.is_atomic() && matches!(variable.ty().address_space(), Some(PRIVATE | STATIC)))
        };
        let variables = Vec::from_iter(self.variables.iter().copied().filter(|&(_, variable)| may_be(variable)));
        let is_made_up = match self.has_device_addresses && matches!(space, Some(GLOBAL | GENERIC)) {
            false => builder.int(1).constant(1),
            true if variables.is_empty() => builder.int(1).zero(),
            true => is_made_up(&builder, address),
        };

        let (mut result, mut copies) = (builder.int(32).zero(), Vec::new());
        if !access.ty().is_void() {
            result = access.ty().poison();
        }
        let on_device = self.harmless.map_or(address, |harmless| builder.select(is_made_up, harmless, address));
        for (condition, is_on_device) in [(is_made_up, false), (builder.not(is_made_up), true)] {
            [result] = if_then(&builder, condition, [result], || {
                let pointer = match is_on_device {
                    true => builder.cast(Opcode::IntToPtr, on_device, cast.ty().pointer(DEVICE_ADDRESS)),
                    false => choose(&builder, &variables, cast, alignment_of(access, index)),
                };
                copies.push(with_operand(&builder, access, index, pointer));
                [copies.last().map(|copy| copy.value()).filter(|copy| !copy.ty().is_void()).unwrap_or(result)]
            });
        }
        if access.is_used() {
            access.replace_all_uses_and_name(result);
        }
        access.erase();
        copies.into_iter().for_each(|copy| self.dispatch(copy));
        if !cast.is_used() {
            cast.erase();
        }
    }

    /// The address space in OpenCL C of what an integer points into.
    pub fn space_of(&self, builder: &Builder<'c>, address: Value<'c>) -> Value<'c> {
        let word = |space: u32| builder.int(32).constant(space.into());
        let space = self.variables.iter().fold(word(GLOBAL), |below, &(start, variable)| {
            builder.select(
                builder.compare(LLVMIntUGE, address, number(address, start)),
                word(source_space(variable)),
                below,
            )
        });
        if self.has_device_addresses {
            builder.select(is_made_up(builder, address), space, word(GLOBAL))
        } else {
            space
        }
    }
}

fn is_made_up<'c>(builder: &Builder<'c>, address: Value<'c>) -> Value<'c> {
    builder.compare(LLVMIntEQ, builder.lshr(address, number(address, 48u8)), number(address, MADE_UP))
}

fn alignment_of(access: Instruction, index: u32) -> u32 {
    access.as_call().map_or_else(|| access.alignment(), |call| call.argument_alignment(index).unwrap_or(1)).min(16)
}

/// The pointer into that variable which holds the address. Its offset shows the alignment, so that the access need not
/// be split into bytes.
fn choose<'c>(
    builder: &Builder<'c>,
    variables: &[(u64, Value<'c>)],
    cast: Instruction<'c>,
    alignment: u32,
) -> Value<'c> {
    let (address, unit) = (cast.operand(0), builder.int(8).array(alignment.into()));
    variables.iter().fold(cast.ty().poison(), |below, &(start, variable)| {
        let offset = builder.resize(builder.sub(address, number(address, start)), 32, false);
        let index = builder.lshr(offset, number(offset, alignment.trailing_zeros()));
        let pointer = builder.cast(Opcode::AddrSpaceCast, builder.offset(unit, variable, index), cast.ty());
        match below.is_undefined() {
            true => pointer,
            false => builder.select(builder.compare(LLVMIntUGE, address, number(address, start)), pointer, below),
        }
    })
}

fn with_operand<'c>(builder: &Builder<'c>, access: Instruction<'c>, index: u32, pointer: Value<'c>) -> Instruction<'c> {
    let mut operands = Vec::from_iter(access.operands());
    operands[index as usize] = pointer;
    match access.as_call() {
        // The name of an intrinsic has the address spaces of its pointers.
        Some(call) if let Some(name) = call.intrinsic_name().filter(|_| call.is_memory_intrinsic()) => {
            operands.pop();
            let copy = builder.intrinsic_as(name, call.ty(), &operands);
            for (side, alignment) in (0..2).filter_map(|side| Some((side, call.argument_alignment(side)?))) {
                copy.put_attribute(AttributeSite::Parameter(side), Attribute::Number("align", alignment.into()));
            }
            copy.as_instruction().expect("a call is not folded")
        }
        Some(call) => {
            operands[index as usize] = builder.cast(Opcode::AddrSpaceCast, pointer, call.operand(index).ty());
            builder.clone_with(*access, access.ty(), &operands)
        }
        None => builder.clone_with(*access, access.ty(), &operands),
    }
}
