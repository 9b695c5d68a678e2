//! Constants, specialised as the options say.

use std::collections::BTreeMap;

use crate::diagnostic::cause::ToLlvmError;
use crate::diagnostic::{Error, Result};
use crate::llvm::nesting::MAX_CONSTANT_PARTS;
use crate::llvm::{Builder, Linkage, Type, TypeKind, Value};
use crate::mapping::{address_space, opaque};
use crate::spirv::grammar::{self, unlisted};
use crate::spirv::read::Inst;
use crate::spirv::{Decoration, Id, Op, StorageClass, Word};
use crate::to_llvm::Walker;
use crate::to_llvm::values::Slot;

/// A constant expression with more terms than this is computed by instructions instead.
const MAX_TERMS: u32 = 1 << 10;

impl<'a, 'c> Walker<'a, 'c> {
    /// Translates a constant, or defers it to its uses if LLVM needs instructions to compute it.
    pub fn constant(&mut self, definition: Inst) -> Result<Slot<'c>> {
        if definition.op() != Op::ConstantPipeStorage {
            self.drop_decorations(definition, |decorated| {
                decorated.is(Decoration::SpecId) || decorated.is(Decoration::BuiltIn)
            })?;
        }
        if definition.result_type.is_some_and(|ty| self.is_specialized(ty)) {
            return Err(ToLlvmError::OpenSpecConstant { what: "the size of this constant" }.into());
        }
        if definition.op() == Op::ConstantSampler
            || self.is_matrix_constant(definition)?
            || is_matrix_length(definition)
            || self.open_specialization(definition.id()).is_some()
            || self.deferred_operands(definition)?.next().is_some()
        {
            return Ok(Slot::Deferred);
        }
        self.in_constant = true;
        let value = self.evaluate(definition);
        self.in_constant = false;
        value.map(|value| if value.is_constant() { Slot::Value(value) } else { Slot::Deferred })
    }

    /// The `OpConstantSampler` that initialises a `UniformConstant` variable. LLVM IR makes a sampler by a call, so no
    /// global can hold it, and each load of the variable is replaced by the sampler.
    pub fn constant_sampler_in(&self, variable: Id) -> Option<Id> {
        let variable = self.binary.definition(variable).ok()?;
        let ((Op::Variable, &[class, initializer]) | (Op::UntypedVariableKHR, &[class, _, initializer])) =
            (variable.op(), variable.words)
        else {
            return None;
        };
        let is_sampler = || self.binary.definition(initializer).is_ok_and(|value| value.op() == Op::ConstantSampler);
        (class == StorageClass::UniformConstant as Word && is_sampler()).then_some(initializer)
    }

    /// Whether a constant is a cooperative matrix. Its representation is up to the driver, so a call must make it.
    fn is_matrix_constant(&self, definition: Inst) -> Result<bool> {
        Ok(matches!(definition.op(), Op::ConstantComposite | Op::SpecConstantComposite)
            && self.result_type(definition)?.kind() == TypeKind::Target)
    }

    /// The `SpecId` of an open specialisation constant. A constant is open if the options give it no value and the host
    /// may still set it, as in a shader.
    pub fn open_specialization(&self, constant: Id) -> Option<u32> {
        let id = self.decoration(constant, Decoration::SpecId)?.word();
        (self.target.keeps_spec_constants_open() && self.options.specialization.get(id).is_none()).then_some(id)
    }

    /// The value of a constant. Within a function, an open specialisation constant is a call.
    fn evaluate(&mut self, definition: Inst) -> Result<Value<'c>> {
        let value = self.default_value(definition)?;
        match self.open_specialization(definition.id()).filter(|_| !self.body.extent.is_empty()) {
            Some(id) => self.call_pure("__spirv_SpecConstant", value.ty(), &[self.int32(id), value]),
            None => Ok(value),
        }
    }

    /// The value that a constant has unless the host specialises it later. Values from the options are applied.
    pub fn default_value(&mut self, definition: Inst) -> Result<Value<'c>> {
        let ty = match definition.result_type {
            Some(id) => self.returned_type(Some(id))?,
            None => return Err(unsupported_outside_function(definition)),
        };
        let given = self.decoration(definition.id(), Decoration::SpecId);
        let given = given.and_then(|id| self.options.specialization.get(id.word()));
        let value = match definition.op() {
            Op::Undef => ty.undefined(),
            _ if ty.is_void() => return Err(unsupported_outside_function(definition)),
            Op::Nop if grammar::number(definition.class) == unlisted::POISON_VALUE => ty.poison(),
            _ if self.constant_sampler_in(definition.id()).is_some() => {
                return Err(ToLlvmError::SamplerVariableUse.into());
            }
            Op::SpecConstantTrue | Op::SpecConstantFalse if let Some(bytes) = given => {
                ty.int(1).constant(bytes.iter().any(|&byte| byte != 0).into())
            }
            Op::ConstantTrue | Op::SpecConstantTrue => ty.int(1).constant(1),
            Op::ConstantFalse | Op::SpecConstantFalse => ty.int(1).constant(0),
            Op::SpecConstant if let Some(bytes) = given => {
                let word = |bytes: &[u8]| bytes.iter().rfold(0, |word, &byte| word << 8 | Word::from(byte));
                literal_constant(ty, &Vec::from_iter(bytes.chunks(4).map(word)))?
            }
            Op::Constant | Op::SpecConstant => literal_constant(ty, definition.words)?,
            Op::ConstantNull => ty.zero_or_undefined(),
            _ if self.is_matrix_constant(definition)? => self.constant_matrix(definition)?,
            Op::ConstantComposite | Op::SpecConstantComposite => self.construct(definition)?,
            Op::ConstantSampler => self.sampler(definition)?,
            Op::Variable if self.holds_handles(definition) => self.bind_image(definition, None)?,
            Op::Variable => self.bind(definition, None)?,
            Op::ConstantPipeStorage => self.pipe_storage(definition)?,
            Op::ConstantFunctionPointerINTEL => self.function_pointer(definition)?,
            _ if is_matrix_length(definition) && !self.in_constant => {
                self.friendly_call(definition.specialized_operation()?)?
            }
            Op::SpecConstantOp => {
                let operation = definition.specialized_operation()?;
                self.operation(operation)?.ok_or_else(|| unsupported_outside_function(operation))?
            }
            _ => return Err(unsupported_outside_function(definition)),
        };
        self.check_result(definition, value).map(|()| value)
    }

    /// Records how many parts a constant has when it is written out in full, and defers or rejects it if there are too
    /// many. SPIR-V shares repeated parts, but LLVM prints each use of a part, and visits each use within an
    /// expression.
    pub fn measure_constant(&mut self, definition: Inst, depths: &mut [u16], parts: &mut [u32]) -> Result<()> {
        let (ordinal, op) = (self.binary.ordinal(definition.id())?, definition.op());
        let is_compound = matches!(op, Op::SpecConstantOp | Op::ConstantComposite | Op::SpecConstantComposite);
        let (Slot::Value(value), true) = (self.slot(definition.id())?, is_compound) else { return Ok(()) };
        let (is_expression, is_aggregate) = (value.as_operation().is_some(), value.ty().is_aggregate());
        if value.is_zero() || value.is_undefined() || !is_expression && !is_aggregate && value.is_plain_data() {
            // The constant has folded, so it nests no deeper than its type.
            depths[ordinal] = depths[self.binary.ordinal(self.binary.type_of(definition.id())?.id())?];
            return Ok(());
        }
        let operands = match op {
            Op::SpecConstantOp => {
                Vec::from_iter(definition.specialized_operation()?.operands().filter_map(|operand| operand.ok()?.id()))
            }
            _ => self.constituents(definition),
        };
        let counts = operands.into_iter().filter_map(|id| Some(parts[self.binary.ordinal(id).ok()?]));
        match counts.fold(1, u32::saturating_add) {
            count if is_expression && count > MAX_TERMS => return self.set(definition.id(), Slot::Deferred),
            count @ ..=MAX_CONSTANT_PARTS => parts[ordinal] = count,
            _ => return Err(ToLlvmError::ConstantTooLarge { limit: MAX_CONSTANT_PARTS }.into()),
        }
        Ok(())
    }

    /// The value of a constant that a decoration or an execution mode names. The constant may not be translated yet.
    pub fn constant_operand(&mut self, id: Id) -> Result<Value<'c>> {
        let definition = self.binary.definition(id)?;
        match (self.slot(id)?, definition.op()) {
            (Slot::Value(value), _) if value.is_constant() => Ok(value),
            (Slot::Empty, Op::Constant | Op::SpecConstant) => self.evaluate(definition),
            _ => Err(definition.wrong_kind_error("constant")),
        }
    }

    fn deferred_operands<'w>(&self, definition: Inst<'w>) -> Result<impl Iterator<Item = Id> + use<'_, 'a, 'c, 'w>> {
        let operation =
            if definition.op() == Op::SpecConstantOp { definition.specialized_operation()? } else { definition };
        let ids = operation.operands().filter_map(|operand| operand.ok()?.id());
        Ok(ids.filter(|&id| matches!(self.slot(id), Ok(Slot::Deferred))))
    }

    /// Computes a deferred constant in the function's entry block, so that it dominates every later use.
    pub fn materialize(&mut self, id: Id) -> Result<Value<'c>> {
        let (block, entry) = (self.builder.block(), self.builder.function().blocks().next());
        let elsewhere = entry.filter(|&entry| entry != block).map(|entry| Builder::before(entry.terminator()));
        let own = elsewhere.map(|builder| std::mem::replace(&mut self.builder, builder));
        let value = self.compute(id);
        own.into_iter().for_each(|builder| self.builder = builder);
        if self.body.extent.is_empty() {
            self.forget_materialized()?;
        }
        value
    }

    /// The value that a constant has if the host specialises nothing. Call this outside functions.
    pub fn with_defaults(&mut self, id: Id) -> Result<Value<'c>> {
        if !matches!(self.slot(id)?, Slot::Deferred) {
            return self.constant_operand(id);
        }
        self.in_constant = true;
        let value = self.compute(id);
        self.in_constant = false;
        self.forget_materialized().and(value)
    }

    /// Marks the constants that [`Self::materialize`] has computed as deferred again, for the next function.
    pub fn forget_materialized(&mut self) -> Result<()> {
        std::mem::take(&mut self.body.materialized).into_iter().try_for_each(|id| self.set(id, Slot::Deferred))
    }

    /// Computes a deferred constant at the insertion point, after the deferred constants that it depends on.
    fn compute(&mut self, id: Id) -> Result<Value<'c>> {
        let (mut needed, mut pending) = (BTreeMap::new(), vec![id]);
        while let Some(id) = pending.pop() {
            let definition = self.binary.definition(id)?;
            if needed.insert(definition.offset, definition).is_none() {
                pending.extend(self.deferred_operands(definition)?);
            }
        }
        // Each slot is empty until its constant is computed, so a cycle is an error and cannot recurse for ever.
        needed.values().try_for_each(|definition| self.set(definition.id(), Slot::Empty))?;
        for &definition in needed.values() {
            let value = self.evaluate(definition).map_err(|error| error.at(|| definition.location()))?;
            self.set(definition.id(), Slot::Value(value))?;
        }
        self.body.materialized.extend(needed.values().map(|definition| definition.id()));
        self.value(id)
    }

    fn pipe_storage(&mut self, definition: Inst) -> Result<Value<'c>> {
        let fields = definition.first::<3>()?.map(|word| self.int32(word));
        let (name, void) = (opaque::CONSTANT_PIPE_STORAGE.as_bytes(), self.void());
        let ty = *self
            .pipe_storage_type
            .get_or_insert_with(|| void.named_structure(name, Some(&fields.map(Value::ty)), false));
        let storage = self.module.add_global(ty, self.map_address_space(address_space::GLOBAL));
        storage.set_initializer(ty.aggregate(&fields));
        storage.set_name(&self.name(definition.id()));
        // Modules that name the same pipe storage must share it once they are linked.
        (if storage.name().is_empty() { Linkage::Local } else { Linkage::LinkOnceOdr }).set_on(storage.value());
        self.decorate_global(definition, storage).map(|()| storage.value())
    }

    fn function_pointer(&mut self, definition: Inst) -> Result<Value<'c>> {
        let function = self.function(definition.word(0)?)?.value();
        let ty = self.result_type(definition)?;
        Ok(if ty.is_pointer() { function.in_address_space(ty) } else { function })
    }
}

/// An integer or a float constant, from the words of a literal.
pub fn literal_constant<'c>(ty: Type<'c>, words: &[Word]) -> Result<Value<'c>> {
    let width = match ty.kind() {
        TypeKind::Int(width) => width,
        TypeKind::Float(kind) => kind.width(),
        _ => return Err(ToLlvmError::LiteralType { ty: ty.to_string() }.into()),
    };
    if words.len() < width.div_ceil(32) as usize {
        return Err(ToLlvmError::LiteralTooShort { ty: ty.to_string() }.into());
    }
    let join = |pair: &[Word]| pair.iter().rfold(0, |wide, &word| wide << 32 | u64::from(word));
    Ok(ty.with_bits(&Vec::from_iter(words.chunks(2).map(join))))
}

/// Only the driver knows how many components of a matrix an invocation holds.
fn is_matrix_length(definition: Inst) -> bool {
    definition.op() == Op::SpecConstantOp && definition.words.first() == Some(&(Op::CooperativeMatrixLengthKHR as Word))
}

fn unsupported_outside_function(instruction: Inst) -> Error {
    ToLlvmError::UnsupportedOutsideFunction { opcode: instruction.class.opname }.into()
}
