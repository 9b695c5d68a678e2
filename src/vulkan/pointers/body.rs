//! Finds each use of a pointer in a function, and rewrites it to use access chains that are computed at the use.

use super::access_chains::Wanted;
use super::accessor::Accessor;
use super::addresses::Address;
use super::addresses::Addresses;
use super::{calls, distances, memory_intrinsics};
use crate::diagnostic::Result;
use crate::diagnostic::cause::VulkanError;
use crate::llvm::{Call, Function, Instruction, IntPredicate, Opcode, Value};
use crate::mapping::builtin::{Builtin, is_debug_printf};
use crate::mapping::descriptors::is_descriptor;
use crate::mapping::device_addresses::is_logical_pointer;
use crate::vulkan::cleanup::erase_dead_instructions;
use crate::vulkan::{Shader, annotations, holds_opaque, resources};

/// The instructions of a function that use pointers, and the addresses that those pointers hold.
pub struct Body<'c> {
    pub function: Function<'c>,
    pub users: Vec<Instruction<'c>>,
    pub addresses: Addresses<'c>,
    /// The instructions that only compute pointers.
    derivations: Vec<Instruction<'c>>,
}

impl<'c> Body<'c> {
    pub fn new(function: Function<'c>) -> Self {
        let is_derivation = |instruction: &Instruction<'c>| {
            use Opcode::*;
            matches!(instruction.opcode(), GetElementPtr | AddrSpaceCast | BitCast | Freeze | Phi | Select)
                && is_logical_pointer(instruction.value())
                || resources::as_descriptor(instruction.value()).is_some()
        };
        let uses_pointer = |instruction: &Instruction<'c>| match instruction.as_call() {
            // This loads a handle from its variable, and is final.
            Some(call) if is_descriptor(call.ty()) => false,
            // The format becomes a string of the module.
            Some(call) if is_debug_printf(call) => call.arguments().skip(1).any(is_logical_pointer),
            Some(call) => call.arguments().any(is_logical_pointer),
            None => {
                instruction.operands().any(is_logical_pointer)
                    || instruction.opcode() == Opcode::IntToPtr && is_logical_pointer(instruction.value())
            }
        };
        let users =
            Vec::from_iter(function.instructions().filter(|found| uses_pointer(found) && !is_derivation(found)));
        let mut derivations = Vec::from_iter(function.instructions().filter(is_derivation));
        derivations.retain(|found| !matches!(found.opcode(), Opcode::Phi | Opcode::Select));
        Self { function, users, addresses: Addresses::new(function), derivations }
    }

    /// Rewrites every user of a pointer, and erases the address computations that are then dead.
    pub fn make_logical(mut self, shader: &Shader<'c>) -> Result<()> {
        if !distances::are_all_relative(self.function) {
            let first = self.users.into_iter().find(|&user| distances::is_ptrtoint(user));
            return Err(VulkanError::PointerToInteger.at(first.map_or(self.function.location(), Instruction::location)));
        }
        for user in self.users {
            if Accessor::new(shader, user).rewrite(&mut self.addresses).map_err(|error| error.at(|| user.location()))? {
                user.erase();
            }
        }
        self.addresses.finish();
        self.derivations.into_iter().for_each(Instruction::erase);
        erase_dead_instructions(self.function);
        Ok(())
    }
}

impl<'c> Accessor<'_, 'c> {
    /// Rewrites the instruction. Returns true if it has been replaced and must be erased, and false if it stays.
    fn rewrite(&self, addresses: &mut Addresses<'c>) -> Result<bool> {
        let user = self.original;
        let result = match (user.opcode(), user.access()) {
            (_, Some((_, ty))) if holds_opaque(ty) => {
                return Err(VulkanError::PointerInMemory.into());
            }
            (_, Some((pointer, ty))) if user.is_atomic() => self.access_exactly(
                &self.aligned(addresses.of(pointer), ty),
                (user.opcode() == Opcode::Store).into(),
                ty,
            )?,
            (Opcode::Load, Some((pointer, ty))) => Some(self.load(&self.aligned(addresses.of(pointer), ty), ty)?),
            (_, Some((pointer, ty))) => {
                self.store(&self.aligned(addresses.of(pointer), ty), user.operand(0)).map(|()| None)?
            }
            (Opcode::ICmp, _) => Some(self.compare(addresses)),
            _ if let Some(call) = user.as_call()
                && call.is_memory_intrinsic() =>
            {
                memory_intrinsics::lower(self, addresses, call).map(|()| None)?
            }
            _ if let Some((call, builtin)) =
                user.as_call().and_then(|call| Some((call, Builtin::of(call.function()?)?))) =>
            {
                self.builtin(addresses, call, &builtin)?
            }
            _ if user.as_call().is_some_and(annotations::is_annotation) => return Ok(false),
            _ if calls::is_passed(user) => return self.pass_pointers(addresses).map(|()| false),
            _ if distances::is_ptrtoint(user) => {
                let address = distances::to_integer(&self.builder, &addresses.of(user.operand(0)))?;
                Some(self.builder.cast(Opcode::Trunc, address, user.ty()))
            }
            (Opcode::IntToPtr, _) => return Err(VulkanError::IntegerToPointer.into()),
            _ => return Err(VulkanError::UnsupportedPointerUse.into()),
        };
        result.inspect(|&result| user.replace_all_uses_and_name(result));
        Ok(true)
    }

    /// Rewrites the pointers that a call passes or a `ret` returns. [`calls::plan`] has ensured that each is a whole
    /// variable, or has a single access chain.
    fn pass_pointers(&self, addresses: &mut Addresses<'c>) -> Result<()> {
        let (user, function) = (self.original, self.builder.function());
        let count = user.as_call().map_or(1, Call::argument_count);
        for (index, operand) in (0..count).zip(user.operands()).filter(|&(_, operand)| is_logical_pointer(operand)) {
            let (address, mut pointer) = (addresses.of(operand), operand.strip_casts());
            if let Some(result) = self.shader.signatures.results.get(&function).filter(|_| user.opcode() == Opcode::Ret)
                && self.shader.pointee(pointer) != Some(*result)
                && let Some([((root, _), chain)]) = self.candidates(&address, Wanted::Value(result.ty))?.as_deref()
            {
                pointer = self.emit_chain(&address, *root, chain);
            }
            self.pointee(address.roots.first().map_or(pointer, |root| root.0))?;
            user.set_operand(index, self.builder.cast(Opcode::AddrSpaceCast, pointer, operand.ty()));
        }
        Ok(())
    }

    /// Rewrites an `icmp` of pointers. Pointers are ordered by variable, then by descriptor, then by offset, and null
    /// comes first. Offsets compare as signed numbers, since an offset before the variable's start is negative.
    fn compare(&self, addresses: &mut Addresses<'c>) -> Value<'c> {
        use IntPredicate::*;
        let ([left, right], builder) = ([0, 1].map(|index| addresses.of(self.original.operand(index))), &self.builder);
        let predicate = match self.original.int_predicate() {
            LLVMIntULT => LLVMIntSLT,
            LLVMIntULE => LLVMIntSLE,
            LLVMIntUGT => LLVMIntSGT,
            LLVMIntUGE => LLVMIntSGE,
            other => other,
        };
        let offsets = builder.compare(predicate, left.offset.emit(builder), right.offset.emit(builder));
        let keys = [(left.selector, right.selector), (left.descriptor, right.descriptor)].into_iter();
        let compare = |(left, right)| builder.compare(predicate, left, right);
        match predicate {
            LLVMIntEQ => keys.map(compare).fold(offsets, |all, one| builder.and(all, one)),
            LLVMIntNE => keys.map(compare).fold(offsets, |any, one| builder.or(any, one)),
            _ => [(left.descriptor, right.descriptor), (self.rank(&left), self.rank(&right))].into_iter().fold(
                offsets,
                |if_equal, (left, right)| match left == right {
                    true => if_equal,
                    false => builder.select(builder.compare(LLVMIntEQ, left, right), if_equal, compare((left, right))),
                },
            ),
        }
    }

    /// The number of the variable that an address is in, or -1 if it is null.
    fn rank(&self, address: &Address<'c>) -> Value<'c> {
        let (builder, selector) = (&self.builder, address.selector);
        address.roots.iter().filter(|(root, _)| root.is_zero()).fold(selector, |rank, &(_, number)| {
            let is_null = builder.compare(IntPredicate::LLVMIntEQ, selector, selector.ty().constant(number.into()));
            builder.select(is_null, selector.ty().all_ones(), rank)
        })
    }
}
