//! Type legalisation: replaces each value of an illegal type in a function with *parts* of a legal type.
//!
//! # The problem
//!
//! LLVM has integers of any width and vectors of any length, and optimisers make use of them. Without extensions,
//! SPIR-V has integers of 8, 16, 32 and 64 bits, and vectors of a few lengths.
//!
//! # The method
//!
//! A [`Scheme`] says what the parts of a type are, and how to compute with them. [`Vectors`] scalarises a vector into
//! its lanes. [`Integers`] promotes a narrow integer to the next native width, and expands a wide integer into limbs of
//! 64 bits. The engine runs them in that order, so a `<5 x i24>` becomes five `i24`s and then five `i32`s.
//!
//! This file does what is the same for every scheme. It visits definitions before their uses, and keeps a table from
//! each old value to its parts. Phis are created empty and filled in at the end, and then the old instructions are
//! erased. Where a single value is needed, as for an argument, a result or a field, several parts are *packed* into an
//! array. A function whose signature changes is replaced by a new function.
//!
//! ```text
//! define i128 @f(i128 %a, i128 %b) {        define [2 x i64] @f([2 x i64] %a, [2 x i64] %b) {
//!                                             %a0 = extractvalue [2 x i64] %a, 0    ; and %a1, %b0, %b1
//!   %s = add i128 %a, %b                      %s0 = add i64 %a0, %b0
//!                                             %wraps = icmp ult i64 %s0, %a0
//!                                     =>      %carry = zext i1 %wraps to i64
//!                                             %high = add i64 %a1, %b1
//!                                             %s1 = add i64 %high, %carry
//!   ret i128 %s                               %r0 = insertvalue [2 x i64] poison, i64 %s0, 0
//!                                             %r1 = insertvalue [2 x i64] %r0, i64 %s1, 1
//!                                             ret [2 x i64] %r1
//! ```
//!
//! # What it assumes and guarantees
//!
//! Unreachable blocks must have been emptied, and no [rule](super::rules) may be left to apply. Rules have then
//! expanded what cannot be done part by part, such as wide division, most intrinsics, and accesses to illegal
//! aggregates.
//!
//! Afterwards no value has a type that the scheme replaces, and memory holds the same bytes as before. A call and its
//! callee agree although they are retyped apart, since the packed type depends only on the old type. The new code may
//! need rules again, as a shift's `llvm.fshl` does. The signature of a built-in cannot change, so an illegal type in a
//! call of a built-in is an error.

mod integers;
mod limbs;
mod vectors;

use rustc_hash::{FxHashMap, FxHashSet};

pub use self::integers::Integers;
pub use self::vectors::Vectors;
use super::Context;
use super::types::{Illegality, extension_for};
use crate::diagnostic::cause::{LegalizeError, ToSpirvError};
use crate::diagnostic::{Error, Result};
use crate::llvm::{Builder, Call, Function, Instruction, Opcode, Type, TypeKind, Value};
use crate::mapping::builtin::Builtin;
use crate::mapping::intrinsics::{INTRINSICS, Intrinsic};
use crate::runtime::growth_limit::GrowthLimit;

/// One way to split illegal types: what the parts are, and how to compute with them.
pub trait Scheme: Sized {
    /// Whether a type with this illegality contains a type that this scheme replaces.
    fn applies(illegality: Illegality) -> bool;

    /// The type and the number of the parts of a type that is no aggregate.
    fn layout(ty: Type) -> (Type, u32);

    fn split_constant(constant: Value) -> Vec<Value>;

    /// Establishes the scheme's invariant on parts that come from outside, such as from a caller or a callee.
    fn normalize<'c>(_: &Builder<'c>, _: Type<'c>, parts: Vec<Value<'c>>) -> Vec<Value<'c>> {
        parts
    }

    /// Emits an instruction's replacement, and returns the parts of its result. A result of a legal type is its own
    /// only part.
    fn lower<'c>(
        retyper: &mut Retyper<'_, '_, 'c, Self>,
        builder: &Builder<'c>,
        instruction: Instruction<'c>,
    ) -> Result<Vec<Value<'c>>>;
}

/// What retyping reports to its caller.
pub struct Progress<'a, 'c> {
    /// The instructions that retyping writes count against this limit.
    pub growth_limit: GrowthLimit,
    /// Retyping adds each annotation call that it replaces, with the replacement.
    pub replaced_annotations: &'a mut Vec<(Call<'c>, Call<'c>)>,
}

pub struct Retyper<'r, 'a, 'c, S> {
    context: &'r Context<'r, 'c>,
    progress: &'r mut Progress<'a, 'c>,
    parts: FxHashMap<Value<'c>, Vec<Value<'c>>>,
    packed_types: FxHashMap<Type<'c>, Type<'c>>,
    _scheme: S,
}

/// Retypes a function under one scheme. Returns the function, which is a new function if the signature has changed.
pub fn retype<'c, S: Scheme>(
    context: &Context<'_, 'c>,
    progress: &mut Progress<'_, 'c>,
    original: Function<'c>,
    scheme: S,
) -> Result<Function<'c>> {
    let mut retyper =
        Retyper { context, progress, parts: FxHashMap::default(), packed_types: FxHashMap::default(), _scheme: scheme };
    let parameters = Vec::from_iter(original.parameters().map(|parameter| retyper.packed_type(parameter.ty())));
    let result = retyper.packed_type(original.return_type());
    let is_same =
        result == original.return_type() && original.parameters().map(Value::ty).eq(parameters.iter().copied());
    if !is_same && original.is_variadic() {
        return Err(ToSpirvError::VariadicFunction.into());
    }
    let function = if is_same { original } else { original.recreate_with_type(result.function(&parameters)) };
    if !function.is_declaration() {
        retyper.body(original, function)?;
    }
    if !is_same {
        original.erase();
    }
    Ok(function)
}

/// The reachable instructions, in an order where each definition precedes its uses, except for uses in phis.
fn in_dominance_order(function: Function<'_>) -> Vec<Instruction<'_>> {
    let (mut order, mut pending) = (Vec::new(), Vec::from_iter(function.blocks().next()));
    let mut seen = FxHashSet::default();
    // Every path to a block passes its dominators, so any search meets them first.
    while let Some(block) = pending.pop() {
        order.extend(block.instructions());
        pending.extend(block.terminator().successors().filter(|&next| seen.insert(next)));
    }
    order
}

impl<'c, S: Scheme> Retyper<'_, '_, 'c, S> {
    pub fn affects(&self, ty: Type<'c>) -> bool {
        S::applies(self.context.legality.of(ty))
    }

    fn body(&mut self, original: Function<'c>, function: Function<'c>) -> Result<()> {
        let mut work = in_dominance_order(function);
        work.retain(|instruction| {
            instruction.operands().chain([instruction.value()]).any(|value| self.affects(value.ty()))
        });
        let builder = Builder::at_entry(function);
        for (old, new) in original.parameters().zip(function.parameters()).filter(|(old, new)| old != new) {
            match self.affects(old.ty()) {
                true => drop(self.parts.insert(old, self.unpack(&builder, old.ty(), new))),
                false => old.replace_all_uses_with(new),
            }
        }
        for &instruction in &work {
            builder.move_before(instruction);
            let parts = self.instruction(&builder, instruction).map_err(|error| error.at(|| instruction.location()))?;
            match parts[..] {
                _ if self.affects(instruction.ty()) => drop(self.parts.insert(instruction.value(), parts)),
                [result] if !instruction.ty().is_void() => instruction.replace_all_uses_and_name(result),
                _ => {}
            }
            self.progress.growth_limit.spend(builder.take_instruction_count())?;
        }
        for phi in work.iter().filter(|instruction| instruction.opcode() == Opcode::Phi) {
            let parts = self.parts(phi.value());
            for (value, block) in phi.incoming() {
                let phis = parts.iter().filter_map(|part| part.as_instruction());
                phis.zip(self.parts(value)).for_each(|(phi, part)| phi.add_incoming(part, block));
            }
        }
        self.parts.iter().for_each(|(whole, parts)| whole.split_debug_records(parts));
        // A debug record may still name a parameter of the function that has been replaced.
        for old in original.parameters().filter(|old| original != function && self.affects(old.ty())) {
            old.replace_all_uses_with(old.ty().poison());
        }
        work.into_iter().rev().for_each(Instruction::erase);
        Ok(())
    }

    fn instruction(&mut self, builder: &Builder<'c>, instruction: Instruction<'c>) -> Result<Vec<Value<'c>>> {
        let ty = instruction.ty();
        match instruction.opcode() {
            Opcode::Phi => {
                let (part, count) = if ty.is_aggregate() { (self.packed_type(ty), 1) } else { S::layout(ty) };
                return Ok((0..count).map(|_| builder.phi(part).value()).collect());
            }
            Opcode::Call if let Some(call) = instruction.as_call().filter(|&call| !is_ordinary(call)) => {
                return match call.intrinsic_name().and_then(|name| INTRINSICS.spirv(name)) {
                    Some(Intrinsic::Annotation) => Ok(self.annotation(builder, call)),
                    Some(Intrinsic::Dropped) if ty.is_void() => Ok(Vec::new()),
                    _ => Err(refusal(call, |ty| self.affects(ty))),
                };
            }
            Opcode::Call | Opcode::Ret | Opcode::ExtractValue | Opcode::InsertValue => {}
            Opcode::Select if ty.is_aggregate() => {}
            _ => return S::lower(self, builder, instruction),
        }
        let operands = Vec::from_iter(instruction.operands().map(|operand| self.pack(builder, operand)));
        let result = builder.clone_with(*instruction, self.packed_type(ty), &operands);
        Ok(self.unpack(builder, ty, result.value()))
    }

    /// An annotated integer's first part takes the annotation.
    fn annotation(&mut self, builder: &Builder<'c>, call: Call<'c>) -> Vec<Value<'c>> {
        let mut parts = self.parts(call.operand(0));
        parts[0] =
            builder.intrinsic("annotation", &Vec::from_iter([parts[0]].into_iter().chain(call.arguments().skip(1))));
        self.progress
            .replaced_annotations
            .extend(parts[0].as_instruction().and_then(|new| Some((call, new.as_call()?))));
        parts
    }

    pub fn parts(&mut self, value: Value<'c>) -> Vec<Value<'c>> {
        match self.parts.get(&value) {
            Some(parts) => parts.clone(),
            None if !self.affects(value.ty()) => vec![value],
            None if value.ty().is_aggregate() => vec![self.pack_constant(value)],
            None => S::split_constant(value),
        }
    }

    /// The legal type that holds all the parts of `ty` in one value.
    fn packed_type(&mut self, ty: Type<'c>) -> Type<'c> {
        if let Some(&known) = self.packed_types.get(&ty) {
            return known;
        }
        let packed = match ty.kind() {
            _ if !self.affects(ty) => return ty,
            TypeKind::Array(element, length) => self.packed_type(element).array(length),
            TypeKind::Struct => {
                ty.structure(&Vec::from_iter(ty.members().map(|field| self.packed_type(field))), ty.is_packed())
            }
            _ => match S::layout(ty) {
                (part, 1) => part,
                (part, count) => part.array(count.into()),
            },
        };
        *self.packed_types.entry(ty).or_insert(packed)
    }

    fn pack(&mut self, builder: &Builder<'c>, value: Value<'c>) -> Value<'c> {
        match self.parts(value)[..] {
            [whole] => whole,
            ref parts => builder.compose(self.packed_type(value.ty()), parts),
        }
    }

    fn pack_constant(&mut self, constant: Value<'c>) -> Value<'c> {
        let ty = self.packed_type(constant.ty());
        match constant {
            _ if ty == constant.ty() => constant,
            _ if constant.is_zero() => ty.zero(),
            _ if constant.is_undefined() => ty.poison(),
            _ if constant.ty().is_aggregate() => {
                ty.aggregate(&Vec::from_iter(constant.members().map(|member| self.pack_constant(member))))
            }
            _ if ty.is_aggregate() => ty.aggregate(&S::split_constant(constant)),
            _ => S::split_constant(constant)[0],
        }
    }

    /// The parts of a value of type `ty`, from its packed form.
    fn unpack(&self, builder: &Builder<'c>, ty: Type<'c>, packed: Value<'c>) -> Vec<Value<'c>> {
        if ty.is_aggregate() || !self.affects(ty) {
            return vec![packed];
        }
        S::normalize(builder, ty, if packed.ty().is_aggregate() { builder.members(packed) } else { vec![packed] })
    }
}

/// Whether the callee's signature is retyped together with its calls. That of an intrinsic, a built-in or a variadic
/// function is fixed.
fn is_ordinary(call: Call) -> bool {
    call.function().is_none_or(|callee| {
        callee.intrinsic_name().is_none() && !callee.is_variadic() && Builtin::of(callee).is_none()
    })
}

/// The error for a call that has an illegal type, and whose callee's signature is fixed.
fn refusal<'c>(call: Call<'c>, is_illegal: impl Fn(Type<'c>) -> bool) -> Error {
    if let Some(name) = call.intrinsic_name() {
        return LegalizeError::IntrinsicWithIllegalType { name: name.to_owned() }.into();
    }
    let culprit = call.arguments().map(Value::ty).chain([call.ty()]).find(|&ty| is_illegal(ty));
    let (name, extension) = (call.callee().display_name(), extension_for(culprit.unwrap_or(call.ty())).name());
    LegalizeError::BuiltinWithIllegalType { name: name.to_string(), extension }.into()
}

/// The error for an instruction that a scheme cannot take apart.
fn no_translation(instruction: Instruction) -> Error {
    let mut types = instruction.operands().chain([instruction.value()]).map(|value| value.ty().scalar());
    Error::from(match types.find(|ty| ty.kind() == TypeKind::Other && ty.is_sized()) {
        Some(ty) => ToSpirvError::UntranslatableType { ty: ty.to_string() },
        None if instruction.opcode() == Opcode::Alloca => ToSpirvError::DynamicAlloca,
        None => ToSpirvError::UntranslatableInstruction,
    })
}
