//! Local variables, loads, stores, copies and access chains.

use crate::diagnostic::Result;
use crate::diagnostic::cause::ToLlvmError;
use crate::llvm::{Detail, Instruction, Opcode, Type, TypeKind, Value};
use crate::mapping::address_space::{is_of_workgroup, is_payload, shader_class};
use crate::mapping::fates::MEMORY_OPERANDS;
use crate::mapping::instructions::UNTYPED_CHAINS;
use crate::mapping::metadata::ALIASING;
use crate::spirv::read::Inst;
use crate::spirv::{Id, MemoryAccess, Op, StorageClass, Word};
use crate::to_llvm::Walker;
use crate::to_llvm::module::globals::{Contents, checked_alignment};
use crate::to_llvm::vulkan::BufferAccess;

/// The memory operands of one access.
#[derive(Clone, Copy)]
struct Access {
    mask: MemoryAccess,
    alignment: Option<u32>,
    /// The lists of alias scopes, in the order of [`ALIASING`].
    scopes: [Option<Id>; 2],
}

impl Access {
    /// Parses one set of memory operands from the front of `words`, which may be empty.
    fn take(words: &mut &[Word]) -> Result<Self> {
        let mask = MemoryAccess::from_bits_retain(words.split_off_first().copied().unwrap_or(0));
        // Nearly every access has only this.
        if mask == MemoryAccess::ALIGNED
            && let Some(bytes @ 1..) = words.first().copied()
        {
            *words = &words[1..];
            return Ok(Self { mask, alignment: Some(checked_alignment(bytes)?), scopes: [None; 2] });
        }
        mask.iter()
            .try_for_each(|bit| MEMORY_OPERANDS.of(bit).check(format_args!("the memory operand {:#x}", bit.bits())))?;
        let with_operand =
            mask - (MemoryAccess::VOLATILE | MemoryAccess::NONTEMPORAL | MemoryAccess::NON_PRIVATE_POINTER);
        let operands = words.split_off(..with_operand.bits().count_ones() as usize);
        let operands = operands.ok_or(ToLlvmError::MemoryOperandMissing)?;
        let alignment = operands.first().copied().filter(|&bytes| mask.contains(MemoryAccess::ALIGNED) && bytes != 0);
        let operand_of = |bit: MemoryAccess| {
            mask.contains(bit).then(|| operands[(with_operand.bits() & (bit.bits() - 1)).count_ones() as usize])
        };
        let scopes = std::array::from_fn(|index| operand_of(ALIASING.0[index].1.0));
        Ok(Self { mask, alignment: alignment.map(checked_alignment).transpose()?, scopes })
    }

    fn is_volatile(self) -> bool {
        self.mask.contains(MemoryAccess::VOLATILE)
    }
}

impl<'a, 'c> Walker<'a, 'c> {
    pub fn local_variable(&mut self, variable: Inst) -> Result<Value<'c>> {
        let Contents { type_id, initializer, .. } = self.contents(variable)?;
        let ty = self.data_type(type_id)?;
        let alloca = self.builder.alloca(ty, None);
        self.alignment(variable.id())?.inspect(|&bytes| alloca.set_alignment(bytes));
        initializer.map(|value| self.builder.store(value, alloca.value(), alloca.alignment(), false));
        self.annotate_members(alloca.value(), type_id)?;
        Ok(alloca.value())
    }

    /// Stores `value` in a new local variable and returns its address, for a built-in that takes a pointer.
    pub fn spill(&self, value: Value<'c>) -> Value<'c> {
        let alignment = self.module.alignment_of(value.ty());
        let variable = self.builder.variable(value.ty(), alignment);
        self.builder.store(value, variable, alignment, false);
        variable
    }

    pub fn plain_load(&self, ty: Type<'c>, pointer: Value<'c>) -> Value<'c> {
        self.builder.load(ty, pointer, self.module.alignment_of(ty), false).value()
    }

    pub fn load(&mut self, instruction: Inst) -> Result<Value<'c>> {
        let (([pointer], mut rest), ty) = (instruction.split()?, self.result_type(instruction)?);
        if ty.kind() == TypeKind::Target
            && let Some(sampler) = self.constant_sampler_in(pointer)
        {
            return self.value(sampler);
        }
        self.load_as(pointer, ty, Access::take(&mut rest)?)
    }

    fn load_as(&mut self, pointer: Id, ty: Type<'c>, access: Access) -> Result<Value<'c>> {
        let (address, (alignment, volatile)) =
            (self.pointer(pointer)?, self.alignment_and_volatility(pointer, ty, access)?);
        match (self.pointee_layout(pointer), self.body.lanes.get(&pointer)) {
            (Some(layout), _) => {
                self.load_from_buffer(BufferAccess::new(address, access.alignment, volatile), layout, &mut 0)
            }
            (_, Some(&(whole, index))) => self.extract_lane(self.plain_load(whole, address), index),
            _ if self.is_split_payload(address, ty) => self.load_payload(address, ty, volatile),
            _ => Ok(self.with_hints(self.builder.load(ty, address, alignment, volatile), access)?.value()),
        }
    }

    pub fn store(&mut self, instruction: Inst) -> Result<()> {
        let ([pointer, value], mut rest) = instruction.split()?;
        let value = self.value_that(value, Type::is_sized, &"data")?;
        self.store_as(pointer, value, Access::take(&mut rest)?)
    }

    pub fn store_to(&mut self, pointer: Id, value: Value<'c>) -> Result<()> {
        self.store_as(pointer, value, Access::take(&mut &[][..])?)
    }

    fn store_as(&mut self, pointer: Id, mut value: Value<'c>, access: Access) -> Result<()> {
        let (address, (mut alignment, volatile)) =
            (self.pointer(pointer)?, self.alignment_and_volatility(pointer, value.ty(), access)?);
        if let Some(layout) = self.pointee_layout(pointer) {
            return self.store_to_buffer(BufferAccess::new(address, access.alignment, volatile), layout, value, &mut 0);
        } else if self.is_split_payload(address, value.ty()) {
            return self.store_payload(address, value, volatile);
        } else if let Some(&(whole, index)) = self.body.lanes.get(&pointer) {
            value = self.insert_lane(self.plain_load(whole, address), value, index)?;
            alignment = self.module.alignment_of(whole);
        }
        self.with_hints(self.builder.store(value, address, alignment, volatile), access).map(drop)
    }

    /// The alignment of an access, and whether it is volatile.
    fn alignment_and_volatility(&self, pointer: Id, ty: Type<'c>, access: Access) -> Result<(u32, bool)> {
        let alignment = match access.alignment {
            Some(bytes) => bytes,
            None => self.assumed_alignment(pointer, ty)?,
        };
        Ok((alignment, access.is_volatile() || self.is_volatile(pointer)))
    }

    /// The alignment of an access that has no `Aligned` operand. A member of a `CPacked` struct may be unaligned.
    fn assumed_alignment(&self, pointer: Id, ty: Type<'c>) -> Result<u32> {
        let natural = || if self.body.in_packed_struct.contains(&pointer) { 1 } else { self.module.alignment_of(ty) };
        Ok(self.alignment(pointer)?.unwrap_or_else(natural))
    }

    fn with_hints(&mut self, instruction: Instruction<'c>, access: Access) -> Result<Instruction<'c>> {
        if access.mask.contains(MemoryAccess::NONTEMPORAL) {
            instruction.attach("nontemporal", self.module.node_of_words(&[1]));
        }
        for (row, list) in ALIASING.rows().zip(access.scopes) {
            list.map_or(Ok(()), |list| self.attach_scopes(instruction, row.0, list))?;
        }
        Ok(instruction)
    }

    pub fn copy_memory(&mut self, instruction: Inst) -> Result<()> {
        let ([to, from], mut rest) = instruction.split()?;
        let (length, natural) = match rest.split_first().filter(|_| instruction.op() == Op::CopyMemorySized) {
            Some((&length, after)) => {
                rest = after;
                (self.integer(length)?, 1)
            }
            None => {
                let ty = self.data_type(self.pointee_of(to).or_else(|_| self.pointee_of(from))?)?;
                let natural = self.assumed_alignment(to, ty)?.min(self.assumed_alignment(from, ty)?);
                (self.module.size_type().constant(self.module.size_of(ty)), natural)
            }
        };
        // If there is only one set of memory operands, it applies to both pointers.
        let target = Access::take(&mut rest)?;
        let source = if rest.is_empty() { target } else { Access::take(&mut rest)? };
        let is_in_payload = |pointer: &Id| {
            let class = self.binary.type_of(*pointer).ok().and_then(|ty| StorageClass::from_u32(*ty.words.first()?));
            class.is_some_and(is_payload) && instruction.op() == Op::CopyMemory
        };
        if [to, from].iter().any(is_in_payload)
            || [to, from]
                .iter()
                .any(|pointer| self.pointee_layout(*pointer).is_some() || self.body.lanes.contains_key(pointer))
        {
            let value = self.load_as(from, self.data_type(self.pointee_of(from)?)?, source)?;
            return self.store_as(to, value, target);
        }
        let alignment = target.alignment.unwrap_or(natural).min(source.alignment.unwrap_or(natural));
        let volatile = target.is_volatile() || source.is_volatile() || self.is_volatile(to) || self.is_volatile(from);
        let (to, from) = (self.pointer(to)?, self.pointer(from)?);
        self.builder.copy_memory(to, from, length, alignment, volatile);
        Ok(())
    }

    /// `OpLifetimeStart` and `OpLifetimeStop`. LLVM's markers apply only to a whole `alloca`, so any other marker is
    /// dropped. That is safe, since it only makes the variable live longer.
    pub fn lifetime(&mut self, instruction: Inst) -> Result<()> {
        let [pointer, size] = instruction.first()?;
        let variable =
            self.pointer(pointer)?.strip_casts().as_instruction().filter(|found| found.opcode() == Opcode::Alloca);
        let size_of = |variable: Instruction<'c>| self.module.size_of(variable.allocated_type());
        let is_whole = |&variable: &Instruction<'c>| match size {
            0 => self
                .pointee_of(pointer)
                .and_then(|ty| self.ty(ty))
                .ok()
                .is_none_or(|ty| !ty.is_sized() || self.module.size_of(ty) >= size_of(variable)),
            _ => u64::from(size) >= size_of(variable),
        };
        if let Some(variable) = variable.filter(is_whole) {
            let name = if instruction.op() == Op::LifetimeStart { "lifetime.start" } else { "lifetime.end" };
            self.builder.intrinsic_as(name, self.void(), &[variable.value()]);
        }
        Ok(())
    }

    /// Translates an access chain to `getelementptr`. Returns `None` for any other opcode.
    pub fn access_chain(&mut self, instruction: Inst) -> Result<Option<Value<'c>>> {
        use Op::*;
        let typed = UNTYPED_CHAINS.llvm(instruction.op());
        let (is_untyped, op) = (typed.is_some(), typed.unwrap_or(instruction.op()));
        if UNTYPED_CHAINS.spirv(op).is_none() {
            return Ok(None);
        }
        let (has_element, in_bounds) = (
            matches!(op, PtrAccessChain | InBoundsPtrAccessChain),
            // A logical pointer cannot leave its array.
            matches!(op, InBoundsAccessChain | InBoundsPtrAccessChain) || self.target.has_logical_pointers(),
        );
        let base = instruction.word(is_untyped.into())?;
        if let Some(layout) = self.pointee_layout(base).filter(|_| !is_untyped) {
            return self.buffer_access_chain(instruction, layout).map(Some);
        }
        let source = self.data_type(if is_untyped { instruction.word(0)? } else { self.pointee_of(base)? })?;
        let indices = &instruction.words[1 + usize::from(is_untyped)..];
        let mut operands = Vec::with_capacity(indices.len() + 2);
        operands.push(self.value_that(base, |ty| ty.scalar().is_pointer(), &"a pointer")?);
        operands.extend((!has_element).then(|| self.int32(0)));
        self.get_element_ptr(instruction, source, operands, indices, in_bounds).map(Some)
    }

    /// Builds the `getelementptr` over `source` that starts with `operands` and continues with a chain's `indices`.
    pub fn get_element_ptr(
        &mut self,
        instruction: Inst,
        source: Type<'c>,
        mut operands: Vec<Value<'c>>,
        indices: &[Id],
        in_bounds: bool,
    ) -> Result<Value<'c>> {
        let mut ty = source;
        // A bounded index keeps the optimiser from splitting a local array. So an index is bounded only where other
        // data lies next to its array: within a struct, or in workgroup memory.
        let mut needs_bounds = false;
        for &id in indices {
            let mut index = self.integer(id)?;
            let has_no_address = ty.is_bool() && ty.lanes().is_some() || self.is_shader_matrix(ty);
            if operands.len() > 1 && has_no_address {
                self.body.lanes.insert(instruction.id(), (ty, index));
                break;
            } else if operands.len() > 1 && ty.kind() == TypeKind::Target && !self.in_constant {
                let matrix = if operands.len() == 2 && operands[1].is_zero() {
                    operands[0]
                } else {
                    self.emit(Opcode::GetElementPtr, &operands, Detail::Address(source, in_bounds))?
                };
                return self.matrix_component(instruction, matrix, ty, index);
            } else if operands.len() > 1 {
                self.body.in_packed_struct.extend((ty.is_struct() && ty.is_packed()).then_some(instruction.id()));
                // LLVM's struct indices must be `i32`, while SPIR-V's may have any width.
                let field = if ty.is_struct() { self.constant_word(id)? } else { 0 };
                index = match ty.is_struct() {
                    true => self.int32(field),
                    false if needs_bounds && self.target.has_logical_pointers() => self.bounded_index(index, ty),
                    false => index,
                };
                needs_bounds |= ty.is_struct() || shader_class(operands[0]).is_some_and(is_of_workgroup);
                ty = ty.member(field.into()).ok_or_else(|| ToLlvmError::IndexOutsideType { id, ty: ty.to_string() })?;
            }
            operands.push(index);
        }
        self.emit(Opcode::GetElementPtr, &operands, Detail::Address(source, in_bounds))
    }
}
