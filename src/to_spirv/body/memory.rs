//! Translates `alloca`, `load`, `store`, `getelementptr` and `addrspacecast`.

use crate::analysis::{Callee, Shape};
use crate::diagnostic::cause::ToSpirvError;
use crate::diagnostic::{Error, Result};
use crate::llvm::{Instruction, Node, Opcode, Operation, Type, Value};
use crate::mapping::builtin::Action;
use crate::mapping::instructions::UNTYPED_CHAINS;
use crate::mapping::intrinsics::Intrinsic;
use crate::spirv::StorageClass::{self, *};
use crate::spirv::{Capability, Decoration, MemoryAccess, Op, Operand, Ty, TypeDef, Typed, is_writable};
use crate::to_spirv::Walker;

/// The most indices that every consumer takes in one access chain.
const MAX_INDICES: usize = 255;

impl<'c> Walker<'_, 'c> {
    pub fn alloca(&mut self, alloca: Instruction<'c>) -> Result<Typed> {
        let element = self.variable_contents_type(alloca.value(), alloca.allocated_type())?;
        let contents = match alloca.operand(0).as_u64() {
            Some(0 | 1) => element,
            Some(count) => self.spirv.array_type(element, count)?,
            None => {
                let count = self.value(alloca.operand(0))?;
                if !self.spirv.is_specialized(count) {
                    return self.variable_length_array(alloca, element, count);
                }
                self.spirv.ty(TypeDef::Array(element, count.id))?
            }
        };
        let variable = self.local_variable(contents)?;
        if self.target.has_logical_pointers() {
            return self.allow_aliasing(variable).map(|()| variable);
        }
        self.first_element(alloca, variable, element)
    }

    pub fn local_variable(&mut self, contents: Ty) -> Result<Typed> {
        let variable = Typed { ty: self.spirv.pointer_type(Function, contents)?, id: self.spirv.id() };
        let (op, operands) = self.spirv.variable(variable.ty, Function, None);
        let definition = self.spirv.instruction(op, Some(variable.ty), Some(variable.id), operands)?;
        self.body.variables.push(definition);
        Ok(variable)
    }

    fn variable_length_array(&mut self, alloca: Instruction<'c>, element: Ty, count: Typed) -> Result<Typed> {
        if self.target.has_logical_pointers() {
            return Err(ToSpirvError::DynamicAlloca.into());
        }
        self.spirv
            .requirements
            .capability(Capability::VariableLengthArrayINTEL, &"a local variable whose size is no constant")?;
        let ty = self.spirv.pointer_type(Function, element).and_then(|ty| self.spirv.typed(ty))?;
        let variable = self.emit_on(Op::VariableLengthArrayINTEL, ty, &[count])?;
        self.first_element(alloca, variable, element)
    }

    /// The result of an `alloca`: a pointer to the first element of its variable, in the storage class of its address
    /// space.
    fn first_element(&mut self, alloca: Instruction<'c>, variable: Typed, element: Ty) -> Result<Typed> {
        let alignment = [Operand::LiteralBit32(alloca.alignment())];
        self.spirv.decorate(variable.id, Decoration::Alignment, alignment.clone())?;

        let ty = self.spirv.pointer_type(Function, element)?;
        // The cast is written even between untyped pointers, so that the element can be decorated apart from its array.
        let pointer = if ty == variable.ty { variable } else { self.emit_on(Op::Bitcast, ty, &[variable])? };
        let pointer = match self.storage_class(alloca.ty().address_space().unwrap_or_default())? {
            // SPIR-V cannot cast from `Function` to these classes. If nothing depends on the class, the pointer serves
            // without a cast.
            CrossWorkgroup | Workgroup if self.is_only_accessed(alloca.value()) => pointer,
            class => self.change_class(pointer, class)?,
        };
        if pointer.id != variable.id {
            self.spirv.decorate(pointer.id, Decoration::Alignment, alignment)?;
        }
        Ok(pointer)
    }

    /// Whether an address is only loaded from, stored to and copied through, so that nothing needs its storage class.
    fn is_only_accessed(&self, address: Value<'c>) -> bool {
        let mut pending = vec![address];
        while let Some(pointer) = pending.pop() {
            for user in pointer.users().filter_map(Value::as_instruction) {
                let callee = user.as_call().and_then(|call| self.callees.get(call.function()?));
                match (user.opcode(), callee) {
                    (Opcode::GetElementPtr, _) => pending.push(user.value()),
                    (Opcode::Load, _) => {}
                    (Opcode::Store, _) if user.operand(0) != pointer => {}
                    (_, Some(Callee::Intrinsic(_, Some(Intrinsic::MemoryCopy | Intrinsic::Lifetime(_))))) => {}
                    (_, Some(Callee::Builtin(builtin))) if matches!(builtin.action, Action::NdRange { .. }) => {}
                    _ => return false,
                }
            }
        }
        true
    }

    /// A pointer through which to access LLVM's type `ty`, and the SPIR-V type that it points to.
    ///
    /// If `ty` is itself a pointer, it may have any pointee. The pointee of `value`, which is the value that is loaded
    /// or stored, is chosen only if a cast is needed anyway.
    fn pointer_for_access(
        &mut self,
        pointer: Value<'c>,
        ty: Type<'c>,
        value: Option<Value<'c>>,
    ) -> Result<(Typed, Ty)> {
        let Some(space) = ty.address_space().filter(|_| !self.is_device_address(ty)) else {
            let pointer = self.ty(ty).and_then(|held| self.pointer_as(pointer, held))?;
            return Ok((pointer, self.split_pointer(pointer)?.1));
        };
        let (translated, class, pointees) = (self.value(pointer)?, self.storage_class(space)?, self.pointees);
        let shape = || value.map_or(Shape::Unknown, |value| pointees.of(value));
        let (_, held) = self.split_pointer(translated)?;
        // IR from before target extension types spells a handle as a pointer, so a member that holds a handle has a
        // pointer's type.
        let is_handle = value.is_some_and(|value| pointees.is_handle(value));
        match self.spirv.definition(held) {
            TypeDef::Pointer(own, _) | TypeDef::TypedPointer(own, _) if *own == class && !is_handle => {
                Ok((translated, held))
            }
            TypeDef::Opaque(..) if is_handle => Ok((translated, held)),
            _ => {
                let held = self.type_with_pointee(ty, shape())?;
                Ok((self.pointer_as(pointer, held)?, held))
            }
        }
    }

    pub fn load(&mut self, load: Instruction<'c>) -> Result<Typed> {
        let (pointer, ty) = self.pointer_for_access(load.operand(0), load.ty(), Some(load.value()))?;
        let operands = self.access_operands(load, &[pointer])?;
        let loaded = self.emit(Op::Load, ty, operands)?;
        self.with_sign(loaded, false)
    }

    pub fn store(&mut self, store: Instruction<'c>) -> Result<()> {
        let value = store.operand(0);
        let (pointer, ty) = self.pointer_for_access(store.operand(1), value.ty(), Some(value))?;
        let value = match self.spirv.is_signed(ty) {
            true => self.value(value).and_then(|value| self.with_sign(value, true))?,
            false => self.value_as(value, ty)?,
        };
        self.check_writable(pointer)?;
        let operands = self.access_operands(store, &[pointer, value])?;
        self.emit_statement(Op::Store, operands)
    }

    pub fn check_writable(&self, pointer: Typed) -> Result<()> {
        match self.class_of(pointer)? {
            class if is_writable(class) => Ok(()),
            class => Err(ToSpirvError::WriteToReadOnly { class }.into()),
        }
    }

    /// `values`, and then the memory operands.
    fn access_operands(&mut self, access: Instruction<'c>, values: &[Typed]) -> Result<Vec<Operand>> {
        let (mut mask, mut lists) = (MemoryAccess::NONE, Vec::new());
        // A logical pointer has no alignment.
        let is_number = || access.access().is_some_and(|(pointer, _)| self.is_device_address(pointer.ty()));
        let alignment =
            (!self.target.has_logical_pointers() || is_number()).then(|| Operand::LiteralBit32(access.alignment()));
        mask.set(MemoryAccess::ALIGNED, alignment.is_some());
        mask.set(MemoryAccess::VOLATILE, access.is_volatile());
        if let Some((bits, scope)) = self.sharing_operands(access)? {
            mask |= bits;
            lists.push(scope);
        }
        if access.has_attachments() && self.target.has_kernel_capability() {
            mask.set(
                MemoryAccess::NONTEMPORAL,
                access.attachment("nontemporal").and_then(Node::words).is_some_and(|words| words == [1]),
            );
            for (bit, _, list) in self.scope_lists(access)? {
                mask |= bit;
                lists.push(list);
            }
        }
        let mut operands = Vec::with_capacity(values.len() + 2);
        operands.extend(values.iter().map(|&value| Operand::from(value)));
        if !mask.is_empty() {
            operands.push(mask.into());
            operands.extend(alignment);
            operands.append(&mut lists);
        }
        Ok(operands)
    }

    pub fn get_element_ptr(&mut self, address: Operation<'c>) -> Result<Typed> {
        if !address.ty().is_pointer() {
            return Err(ToSpirvError::VectorOfPointers.into());
        }
        if address.operand_count() == 1 {
            return self.value(address.operand(0));
        } else if self.is_device_address(address.ty()) {
            return self.device_address_step(address);
        }
        let (mut base, mut element) =
            self.pointer_for_access(address.operand(0), address.source_element_type(), None)?;
        let mut operands = Vec::with_capacity(address.operand_count() as usize);
        let op = if address.is_in_bounds() { Op::InBoundsPtrAccessChain } else { Op::PtrAccessChain };

        for (depth, index) in address.operands().skip(1).enumerate() {
            if operands.len() == MAX_INDICES {
                let (ty, stay) = (self.spirv.pointer_type(self.class_of(base)?, element)?, self.spirv.word(0)?);
                base = self.emit_chain(op, ty, base, std::mem::replace(&mut operands, vec![stay.into()]))?;
            }
            operands.push(self.value(index)?.into());
            if depth > 0 {
                let member = self.spirv.member_type(element, index.as_u64().unwrap_or(0) as usize);
                element = member.ok_or_else(|| Error::internal("an index leads out of its type"))?;
            }
        }
        let ty = self.spirv.pointer_type(self.class_of(base)?, element)?;
        self.emit_chain(op, ty, base, operands)
    }

    /// An access chain with the indices in `operands`, in its untyped form if the result is an untyped pointer.
    pub fn emit_chain(&mut self, op: Op, ty: Ty, base: Typed, mut operands: Vec<Operand>) -> Result<Typed> {
        operands.insert(0, base.into());
        let Some(untyped) = UNTYPED_CHAINS.spirv(op).filter(|_| self.spirv.is_untyped(ty)) else {
            return self.emit(op, ty, operands);
        };
        let (_, stepped) = self.split_pointer(base)?;
        // The base type must not be a pointer. Only its size counts, so an integer stands in.
        let stepped = if self.spirv.as_pointer(stepped).is_some() { self.size_type()? } else { stepped };
        operands.insert(0, Operand::IdRef(self.spirv.type_id(stepped)));
        self.emit(untyped, ty, operands)
    }

    pub fn address_space_cast(&mut self, cast: Operation<'c>) -> Result<Typed> {
        // A logical pointer keeps its variable's storage class, whatever its address space is in LLVM.
        if self.target.has_logical_pointers() {
            return self.value(cast.operand(0));
        }
        let space = cast.ty().address_space().ok_or(ToSpirvError::VectorOfPointers)?;
        // Null is null in every address space, even in those that have no cast between them.
        if cast.operand(0).is_zero() {
            return self.constant(cast.ty().zero());
        }
        match (cast.operand(0).as_function(), self.storage_class(space)?) {
            (Some(function), CodeSectionINTEL) => self.function_pointer(function, space),
            (_, class) => self.value(cast.operand(0)).and_then(|pointer| self.change_class(pointer, class)),
        }
    }

    pub fn class_of(&self, pointer: Typed) -> Result<StorageClass> {
        Ok(self.split_pointer(pointer)?.0)
    }

    pub fn split_pointer(&self, pointer: Typed) -> Result<(StorageClass, Ty)> {
        self.spirv.as_pointer(pointer.ty).ok_or_else(|| ToSpirvError::PointerExpected.into())
    }

    pub fn change_class(&mut self, pointer: Typed, to: StorageClass) -> Result<Typed> {
        let (from, pointee) = self.split_pointer(pointer)?;
        let op = match (from, to) {
            _ if from == to => return Ok(pointer),
            (Function | Workgroup | CrossWorkgroup, Generic) => Op::PtrCastToGeneric,
            (Generic, Function | Workgroup | CrossWorkgroup) => Op::GenericCastToPtr,
            (DeviceOnlyALTERA | HostOnlyALTERA, CrossWorkgroup) => Op::PtrCastToCrossWorkgroupALTERA,
            (CrossWorkgroup, DeviceOnlyALTERA | HostOnlyALTERA) => Op::CrossWorkgroupCastToPtrALTERA,
            (DeviceOnlyALTERA | HostOnlyALTERA, Generic) | (Generic, DeviceOnlyALTERA | HostOnlyALTERA) => {
                let global = self.change_class(pointer, CrossWorkgroup)?;
                return self.change_class(global, to);
            }
            _ => return Err(ToSpirvError::AddressSpaceCast { from, to }.into()),
        };
        let pointer = self.spirv.pointer_type(from, pointee).and_then(|plain| self.coerce(pointer, plain))?;
        let ty = self.spirv.pointer_type(to, pointee)?;
        let cast = self.emit_on(op, ty, &[pointer])?;
        if !self.body.in_constant {
            self.spirv.note_cast(pointer.id, cast.id);
        }
        Ok(cast)
    }
}
