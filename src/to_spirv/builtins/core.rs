//! Translates the built-ins that are one core instruction each.
//!
//! The grammar says which arguments are literals. This file adds what the grammar does not say: where SPIR-V has a
//! boolean and OpenCL C an integer, and which pointers must have the same pointee.

use super::operand_types::check_types;
use super::requirements::stated_group_operation;
use super::returns_through_pointer;
use crate::diagnostic::Result;
use crate::diagnostic::cause::ToSpirvError;
use crate::llvm::{Call, FloatKind, Opcode, Value};
use crate::mapping::address_space::{has_layout, storage_classes};
use crate::mapping::builtin::{
    Builtin, Core, gives_bool, intel, is_callable, reads_pointee_type, takes_bool, takes_constant,
};
use crate::mapping::instructions::UNTYPED_CHAINS;
use crate::mapping::matrices::is_matrix;
use crate::spirv::Op::{self, *};
use crate::spirv::grammar::{self, OperandKind, unlisted};
use crate::spirv::{
    Capability, Decoration, Extension, MemoryAccess, Operand, PackedVectorFormat, Scope, Ty, TypeDef, Typed,
};
use crate::to_spirv::Walker;
use crate::to_spirv::operands::{Input, argument};

impl<'c> Walker<'_, 'c> {
    pub fn core_builtin(&mut self, call: Call<'c>, builtin: &Builtin<'c>, core: Core) -> Result<Option<Typed>> {
        let op = if core.op == AtomicCompareExchangeWeak { AtomicCompareExchange } else { core.op };
        let (mut inputs, mut values) = self.core_inputs(call, builtin, core, grammar::class(core.op))?;
        if intel::takes_image_last(op) && !builtin.is_friendly() && !inputs.is_empty() {
            inputs.rotate_right(1);
        }
        // SYCL's headers pass the storage class to both casts, though only the explicit one has that operand.
        if op == GenericCastToPtr {
            inputs.truncate(1);
            values.truncate(1);
        }
        // The capability `Shader` allows these instructions too, but it would bind the whole module to a shader's
        // rules.
        if (BitFieldInsert..=BitReverse).contains(&op) && self.target.has_kernel_capability() {
            self.spirv
                .requirements
                .capability(Capability::BitInstructions, &format_args!("`{}`", builtin.signature.name))?;
        }
        let is_of_shaders = |capability: &Capability| {
            use Capability::*;
            matches!(
                capability,
                DescriptorHeapEXT
                    | MeshShadingEXT
                    | RayQueryKHR
                    | RayQueryPositionFetchKHR
                    | RayTracingKHR
                    | RayTracingNV
            )
        };
        let capabilities = grammar::class(op).capabilities;
        if (capabilities == [Capability::Shader] || capabilities.iter().any(is_of_shaders))
            && self.target.has_kernel_capability()
        {
            return Err(ToSpirvError::ShaderInstructionInKernel { op }.into());
        }
        let declared = self.result_type(call)?;
        if matches!(op, UConvert | SConvert | FConvert) && values.first().is_some_and(|value| value.ty == declared) {
            return Ok(Some(values[0]));
        }
        self.require_for_operands(op, &values, core.group_operation.or_else(|| stated_group_operation(op, &inputs)))?;
        let mut operands = self.instruction_operands(op, inputs)?;
        self.drop_matrix_alignment(grammar::class(op), &mut operands);
        self.fit_orders(op, &mut operands)?;
        self.check_arguments(call, op, &values, declared)?;
        check_types(call, grammar::class(op))?;
        if self.target.has_logical_pointers() && is_matrix(call.ty()) {
            self.check_matrix_call(call, op)?;
        }
        if !builtin.is_friendly() && !intel::is_named_after(op, builtin.signature.name, call.ty()) {
            return Err(ToSpirvError::BuiltinLanes { name: builtin.signature.name.to_owned() }.into());
        }
        if let Some(texel) = core.texel {
            self.state_signedness(&mut operands, texel);
        }
        if matches!(op, ConstantSampler | ConstantPipeStorage) {
            return self.spirv.interned(op, declared, operands).map(Some);
        }
        if !is_callable(op) {
            return Err(ToSpirvError::UncallableInstruction { op }.into());
        }
        if !grammar::has_result_type(op) {
            return self.emit_statement(op, operands).map(|()| None);
        }

        let ty = self.instruction_result_type(op, declared, &values)?;
        let result = match values.first() {
            Some(&base) if UNTYPED_CHAINS.spirv(op).is_some() => {
                let ty = self.chain_type(call, op, base)?.unwrap_or(ty);
                self.emit_chain(op, ty, base, operands.split_off(1))?
            }
            _ => self.emit(op, ty, operands)?,
        };
        if op == FDiv && core.rounding.is_some() {
            self.spirv.requirements.require_unlisted(unlisted::ROUNDED_DIVISION, &"a division with a rounding mode")?;
        }
        self.check_rounding(call, core)?;
        if core.saturated {
            self.spirv.decorate(result.id, Decoration::SaturatedConversion, [])?;
        }
        if let Some(mode) = core.rounding {
            self.spirv.decorate(result.id, Decoration::FPRoundingMode, [mode.into()])?;
        }
        if gives_bool(op) { self.truth_value(result, declared).map(Some) } else { Ok(Some(result)) }
    }

    /// Refuses a rounding mode on an instruction that cannot have it.
    fn check_rounding(&self, call: Call<'c>, core: Core) -> Result<()> {
        let is_stored_in_buffer = |user: Value<'c>| {
            let store = user.as_instruction().filter(|user| user.opcode() == Opcode::Store);
            let space = store.and_then(|store| store.operand(1).ty().address_space());
            space.and_then(|space| storage_classes(self.target).spirv(space)).is_some_and(has_layout)
        };
        let can_round = if self.target.has_kernel_capability() {
            (ConvertFToU..=FConvert).contains(&core.op) || matches!(core.op, FDiv | SatConvertSToU | SatConvertUToS)
        } else {
            let is_half = call.ty().float_kind() == Some(FloatKind::Half);
            core.op == FConvert && is_half && call.is_used() && call.users().all(is_stored_in_buffer)
        };
        if core.rounding.is_some() && !can_round {
            return Err(ToSpirvError::MisplacedRoundingMode { op: core.op }.into());
        }
        Ok(())
    }

    /// Translates a call that stands for an instruction which the grammar lacks.
    pub fn unlisted_builtin(
        &mut self,
        call: Call<'c>,
        builtin: &Builtin<'c>,
        class: grammar::Class,
    ) -> Result<Option<Typed>> {
        self.spirv.requirements.op(class)?;
        // The prefetch's capability depends on `CooperativeMatrixKHR`, and the module may have no matrix type that asks
        // for that.
        if class.opname == "CooperativeMatrixPrefetchINTEL"
            && self.spirv.requirements.allows(Extension::KhrCooperativeMatrix)
        {
            self.spirv.require(Capability::CooperativeMatrixKHR)?;
        }
        let (inputs, _) = self.core_inputs(call, builtin, Core::new(Nop), class)?;
        check_types(call, class)?;
        let mut operands = self.fit_operands(grammar::inputs_of(class), inputs, &format_args!("Op{}", class.opname))?;
        self.drop_matrix_alignment(class, &mut operands);
        if class.operands[0].kind == OperandKind::IdResultType {
            let ty = self.result_type(call)?;
            return self.emit_of(class, ty, operands).map(Some);
        }
        self.spirv.write(&mut self.body.code, class, None, operands).map(|()| None)
    }

    /// Removes `Aligned`, which is only a hint, from the load or the store of a cooperative matrix. llvm-spirv's reader
    /// mistakes the alignment for an id, and crashes.
    fn drop_matrix_alignment(&self, class: grammar::Class, operands: &mut Vec<Operand>) {
        let position = operands.iter().position(|operand| matches!(operand, Operand::MemoryAccess(_)));
        if let Some(position) =
            position.filter(|_| class.opname.starts_with("CooperativeMatrix") && self.target.has_kernel_capability())
            && let Operand::MemoryAccess(mask) = &mut operands[position]
            && mask.contains(MemoryAccess::ALIGNED)
        {
            mask.remove(MemoryAccess::ALIGNED);
            operands.remove(position + 1);
        }
    }

    /// The instruction's inputs, and those among them that are values.
    fn core_inputs(
        &mut self,
        call: Call<'c>,
        builtin: &Builtin<'c>,
        core: Core,
        class: grammar::Class,
    ) -> Result<(Vec<Input<'c, 'c>>, Vec<Typed>)> {
        let wanted = grammar::inputs_of(class);
        let implied = [core.scope.map(|scope| scope as u32), core.group_operation.map(|operation| operation as u32)];
        let mut inputs: Vec<_> = implied.into_iter().flatten().map(Input::Word).collect();
        let mut values: Vec<Typed> = Vec::new();
        for index in returns_through_pointer(call).into()..call.argument_count() {
            let argument = call.operand(index);
            // The arguments beyond the grammar's list are the parameters of a mask, whose kinds depend on the mask's
            // value.
            if wanted.get(inputs.len()).is_none_or(|operand| operand.kind != OperandKind::IdRef)
                && !argument.ty().is_pointer()
            {
                inputs.push(Input::Value(argument));
                continue;
            }
            if let Some(function) = argument.strip_casts().as_function() {
                inputs.push(Input::Id(self.signature(function)?.id));
                continue;
            }
            let mut value = self.builtin_argument(call, builtin, index)?;
            if let Some(ty) = call.argument_type_attribute(index, "byval").filter(|ty| !ty.is_aggregate()) {
                let ty = self.ty(ty)?;
                let pointer = self.pointer_as(argument, ty)?;
                value = self.emit_on(Load, ty, &[pointer])?;
            }
            match (core.op, &values[..]) {
                (CooperativeMatrixLengthKHR, []) => value.id = self.spirv.type_id(value.ty),
                (op, _) if takes_constant(op, inputs.len()) => value = self.constant_operand(argument)?,
                (op, []) if takes_bool(op) => value = self.number_as_bool(value)?,
                (PtrEqual | PtrNotEqual | PtrDiff | GroupAsyncCopy, &[first]) => {
                    value = self.pointer_as(argument, self.split_pointer(first)?.1)?;
                }
                (GroupBroadcast, [_]) if index + 1 < call.argument_count() => {
                    // OpenCL C passes the coordinates of the work-item one by one.
                    let ids =
                        call.arguments().skip(index as usize).map(|id| self.value(id)).collect::<Result<Vec<_>>>()?;
                    let ty = self.spirv.vector_type(value.ty, ids.len() as u32)?;
                    inputs.push(Input::Id(self.emit_on(CompositeConstruct, ty, &ids)?.id));
                    break;
                }
                _ => {}
            }
            if reads_pointee_type(core.op) {
                value = self.typed(value)?;
            }
            inputs.push(Input::Id(value.id));
            values.push(value);
        }
        Ok((inputs, values))
    }

    /// The result type that the instruction must have, given the one that the call declares.
    fn instruction_result_type(&mut self, op: Op, declared: Ty, values: &[Typed]) -> Result<Ty> {
        match (op, values, self.spirv.as_pointer(declared)) {
            (op, ..) if gives_bool(op) => self.spirv.bool_type_like(declared),
            (PtrCastToGeneric | GenericCastToPtr | GenericCastToPtrExplicit, &[pointer], Some((class, _))) => {
                self.spirv.pointer_type(class, self.split_pointer(pointer)?.1)
            }
            (SampledImage, &[image, _], _) => self.sampled_image_type(image.ty),
            _ => Ok(declared),
        }
    }

    /// The type of the pointer that an access chain's indices lead to. `None` if only the call's uses can tell, as for
    /// an element of a matrix.
    fn chain_type(&mut self, call: Call<'c>, op: Op, base: Typed) -> Result<Option<Ty>> {
        let (class, whole) = self.split_pointer(base)?;
        let indices = call.arguments().skip(if matches!(op, PtrAccessChain | InBoundsPtrAccessChain) { 2 } else { 1 });
        let mut part = whole;
        for index in indices {
            match self.spirv.member_type(part, index.as_word().unwrap_or(0) as usize) {
                Some(member) => part = member,
                // The type rules judge a typed chain, but cannot see what an untyped pointer points to.
                None if self.spirv.is_untyped(base.ty)
                    && !matches!(self.spirv.definition(part), TypeDef::Opaque(..) | TypeDef::Unlisted(..)) =>
                {
                    return Err(ToSpirvError::AccessChainIndex.into());
                }
                None => return Ok(None),
            }
        }
        self.spirv.pointer_type(class, part).map(Some)
    }

    /// A boolean as OpenCL C returns it: 1 in a scalar, and all bits set in a lane of a vector.
    pub fn truth_value(&mut self, condition: Typed, ty: Ty) -> Result<Typed> {
        if self.spirv.lanes(ty) != self.spirv.lanes(condition.ty)
            || !matches!(self.spirv.scalar_definition(ty), TypeDef::Bool | TypeDef::Int(_))
        {
            return Err(ToSpirvError::PredicateResultType.into());
        }
        self.bool_as_number(condition, ty, if self.spirv.lanes(ty) > 1 { -1 } else { 1 })
    }

    /// OpenCL C's `any` and `all`, which test the sign bit of each lane.
    pub fn sign_bits(&mut self, call: Call<'c>, op: Op) -> Result<Typed> {
        let (value, ty) = (self.value(argument(call, 0)?)?, self.ty(call.ty())?);
        let (zero, signs_type) = (self.spirv.constant(value.ty, 0)?, self.spirv.bool_type_like(value.ty)?);
        let mut result = self.emit_on(SLessThan, signs_type, &[value, zero])?;
        if self.spirv.lanes(value.ty) > 1 {
            result = self.emit_on(op, self.spirv.scalar(signs_type), &[result])?;
        }
        self.truth_value(result, ty)
    }

    pub fn integer_dot(&mut self, call: Call<'c>, op: Op, swap: bool) -> Result<Typed> {
        let mut values = call.arguments().map(|value| self.value(value)).collect::<Result<Vec<_>>>()?;
        let is_packed = argument(call, 1)?.ty().lanes().is_none();
        values.swap(0, swap.into());
        self.require_for_operands(op, &values, None)?;
        let mut inputs: Vec<_> = values.iter().map(|value| Input::Id(value.id)).collect();
        inputs.extend(is_packed.then_some(Input::Word(PackedVectorFormat::PackedVectorFormat4x8Bit as u32)));
        let (ty, operands) = (self.ty(call.ty())?, self.instruction_operands(op, inputs)?);
        self.emit(op, ty, operands)
    }

    pub fn cast_from_generic(&mut self, call: Call<'c>) -> Result<Typed> {
        let (pointer, declared) = (self.value(argument(call, 0)?)?, self.ty(call.ty())?);
        let class = self.class_of(Typed { ty: declared, ..pointer })?;
        let ty = self.instruction_result_type(GenericCastToPtrExplicit, declared, &[pointer])?;
        self.emit(GenericCastToPtrExplicit, ty, vec![pointer.into(), class.into()])
    }

    pub fn block_prefetch(&mut self, call: Call<'c>, builtin: &Builtin<'c>, bytes: u32) -> Result<()> {
        let capability = Operand::Capability(Capability::SubgroupBufferPrefetchINTEL);
        if !self.accept_hint(&capability, &format_args!("`{}`", builtin.signature.name), || call.place())? {
            return Ok(());
        }
        // The pointee's type is all that tells the pointer's alignment.
        let pointer = self.builtin_argument(call, builtin, 0).and_then(|pointer| self.typed(pointer))?;
        let bytes = self.spirv.word(bytes)?;
        self.split_pointer(pointer)?;
        self.emit_statement(SubgroupBlockPrefetchINTEL, vec![pointer.into(), bytes.into()])
    }

    pub fn async_copy(&mut self, call: Call<'c>, builtin: &Builtin<'c>, strided: bool) -> Result<Typed> {
        let destination = self.builtin_argument(call, builtin, 0)?;
        let source = self.pointer_as(argument(call, 1)?, self.split_pointer(destination)?.1)?;
        let (destination, source) = (self.typed(destination)?, self.typed(source)?);
        let count = self.value(argument(call, 2)?)?;
        let stride = if strided { self.value(argument(call, 3)?)? } else { self.spirv.constant(count.ty, 1)? };
        let event = self.builtin_argument(call, builtin, 3 + u32::from(strided))?;
        let mut operands = vec![Operand::IdScope(self.spirv.word(Scope::Workgroup as u32)?.id)];
        operands.extend([destination, source, count, stride, event].map(Operand::from));
        self.emit(GroupAsyncCopy, event.ty, operands)
    }
}
