//! Rewrites each use of a pointer in terms of access chains, which are computed where they are used.
//!
//! ```text
//! %q = getelementptr i8, ptr %item, i64 12            %a = call ptr @__spirv_AccessChain(%item, 2, 0)
//! %v = load i64, ptr %q                          =>   %b = call ptr @__spirv_AccessChain(%item, 2, 1)
//!                                                     ; two loads of i32, joined
//! ```

use super::offset::Offset;
use super::places::{Place, Places};
use super::routes::{Route, Wanted, routes};
use super::{Pointee, Shader, calls, copies, holds_opaque, resources, sweep};
use crate::diagnostic::{Error, Result};
use crate::legalize::control::when;
use crate::legalize::legality::LIMIT;
use crate::llvm::{Builder, Call, Detail, Function, Instruction, IntPredicate, Opcode, Ordering, RmwOp, Type, Value};
use crate::mapping::address_space::SHADER_CLASSES;
use crate::mapping::atomics::SYNC_SCOPES;
use crate::mapping::builtin::{Action, Builtin};
use crate::spirv::{Op, Scope, StorageClass};

/// The place where one instruction is rewritten.
pub struct Accessor<'a, 'c> {
    pub builder: Builder<'c>,
    shader: &'a Shader<'c>,
    /// Its flags and metadata go to a load or a store that replaces it.
    model: Instruction<'c>,
}

/// A route, and the variable that it starts from with the value that the selector has for it.
pub type Way<'c> = ((Value<'c>, u32), Route<'c>);

pub fn make_logical<'c>(shader: &Shader<'c>, function: Function<'c>) -> Result<()> {
    let is_derivation = |instruction: &Instruction<'c>| {
        use Opcode::*;
        matches!(instruction.opcode(), GetElementPtr | AddrSpaceCast | BitCast | Freeze | Phi | Select)
            && instruction.ty().is_pointer()
            || resources::as_descriptor(instruction.value()).is_some()
    };
    let uses_pointer = |instruction: &Instruction<'c>| match instruction.as_call() {
        Some(call) => call.arguments().any(|argument| argument.ty().is_pointer()),
        None => {
            instruction.operands().any(|operand| operand.ty().is_pointer()) || instruction.opcode() == Opcode::IntToPtr
        }
    };
    let users = Vec::from_iter(function.instructions().filter(|found| uses_pointer(found) && !is_derivation(found)));
    let mut derivations = Vec::from_iter(function.instructions().filter(is_derivation));
    derivations.retain(|found| !matches!(found.opcode(), Opcode::Phi | Opcode::Select));
    let mut places = Places::new(function);
    for user in users {
        let accessor = Accessor { builder: Builder::before(user), shader, model: user };
        if accessor.rewrite(&mut places).map_err(|error| error.at(|| user.location()))? {
            user.erase();
        }
    }
    places.finish();
    derivations.into_iter().for_each(Instruction::erase);
    sweep(function);
    Ok(())
}

/// The scope of the invocations that can write where a pointer leads, unless that is one alone.
fn sharing_scope(pointer: Value) -> Option<&'static [u8]> {
    match SHADER_CLASSES.spirv(pointer.ty().address_space()?)? {
        StorageClass::StorageBuffer => SYNC_SCOPES.llvm(Scope::Device),
        StorageClass::Workgroup => SYNC_SCOPES.llvm(Scope::Workgroup),
        _ => None,
    }
}

fn not_logical(what: &str) -> Error {
    Error::unsupported(format!("{what}, and a shader's pointers are not numbers"))
}

impl<'c> Accessor<'_, 'c> {
    /// Says whether the instruction has been replaced, and not changed.
    fn rewrite(&self, places: &mut Places<'c>) -> Result<bool> {
        let user = self.model;
        let result = match (user.opcode(), user.access()) {
            (_, Some((_, ty))) if holds_opaque(ty) => {
                return Err(not_logical("a pointer or a handle is kept in memory"));
            }
            (_, Some((pointer, ty))) if user.is_atomic() => {
                self.in_place(&places.of(pointer), (user.opcode() == Opcode::Store).into(), ty)?
            }
            (Opcode::Load, Some((pointer, ty))) => Some(self.load(&places.of(pointer), ty)?),
            (_, Some((pointer, _))) => self.store(&places.of(pointer), user.operand(0)).map(|()| None)?,
            (Opcode::ICmp, _) => Some(self.compare(places)),
            _ if let Some(call) = user.as_call()
                && copies::is_one(call) =>
            {
                copies::lower(self, places, call).map(|()| None)?
            }
            _ if let Some((call, builtin)) =
                user.as_call().and_then(|call| Some((call, Builtin::of(call.function()?)?))) =>
            {
                self.builtin(places, call, &builtin)?
            }
            _ if user.as_call().is_some_and(|call| self.annotates_variable(call)) => return Ok(false),
            _ if calls::is_passed(user) => return self.pass_pointers(places).map(|()| false),
            (Opcode::PtrToInt | Opcode::PtrToAddr, _) => {
                return Err(not_logical("a pointer is turned into an integer"));
            }
            (Opcode::IntToPtr, _) => return Err(not_logical("an integer is turned into a pointer")),
            _ => return Err(Error::unsupported("a shader cannot use a pointer in this way")),
        };
        result.inspect(|&result| user.give_way_to(result));
        Ok(true)
    }

    /// Whether a call annotates a whole variable or an integer. Its other pointers are texts, which the walker has read.
    fn annotates_variable(&self, call: Call<'c>) -> bool {
        match call.intrinsic_name() {
            Some("var.annotation") => self.shader.pointee(call.operand(0)).is_some(),
            name => name == Some("annotation"),
        }
    }

    pub fn pointee(&self, root: Value<'c>) -> Result<Pointee<'c>> {
        self.shader
            .pointee(root)
            .ok_or_else(|| not_logical(&format!("`{root}` leads into no variable that is known here")))
    }

    /// Every way to what is wanted, or `None` if it must be split. Null leads nowhere.
    pub fn ways(&self, place: &Place<'c>, wanted: Wanted<'c>) -> Result<Option<Vec<Way<'c>>>> {
        let mut ways = Vec::new();
        for &root in place.roots.iter().filter(|root| !root.0.is_zero()) {
            let Some(found) = routes(
                self.builder.module(),
                &self.shader.layouts,
                self.pointee(root.0)?,
                place.offset.clone(),
                wanted,
            )?
            else {
                return Ok(None);
            };
            ways.extend(found.into_iter().map(|route| (root, route)));
        }
        Ok(Some(ways))
    }

    fn chain(&self, place: &Place<'c>, root: Value<'c>, route: &Route<'c>) -> Value<'c> {
        let member = root.as_global().and_then(|global| self.shader.members.get(&global));
        let member = member.map(|&(buffer, index)| (buffer.value(), self.builder.int(32).constant(index.into())));
        let descriptor = resources::as_descriptor(root).map(|(array, _)| (array, place.descriptor));
        let mut operands = member.or(descriptor).map_or(vec![root], |(outer, index)| vec![outer, index]);
        operands.extend(route.indices.iter().map(|index| index.emit(&self.builder)));
        if operands.len() == 1 { root } else { self.builder.spirv("AccessChain", root.ty(), &operands) }
    }

    /// Runs `access` on whichever way holds, with the pointer that it leads to. Returns its result, if it has a type.
    fn dispatch(
        &self,
        place: &Place<'c>,
        ways: &[Way<'c>],
        ty: Option<Type<'c>>,
        access: impl Fn(Value<'c>, &Route<'c>) -> Option<Value<'c>>,
    ) -> Option<Value<'c>> {
        let (builder, int) = (&self.builder, self.builder.int(32));
        let mut result = ty.map(Type::zero);
        for ((root, number), route) in ways {
            let is_root = builder.compare(IntPredicate::LLVMIntEQ, place.selector, int.constant((*number).into()));
            let holds = route.guards.iter().fold(is_root, |holds, (offset, limit)| {
                let is_inside = builder.compare(
                    IntPredicate::LLVMIntULT,
                    offset.emit(builder),
                    int.constant((*limit).min(1 << 31)),
                );
                if holds.as_u64() == Some(1) { is_inside } else { builder.and(holds, is_inside) }
            });
            let run = || access(self.chain(place, *root, route), route);
            match result {
                Some(other) => result = Some(when(builder, holds, [other], || [run().unwrap_or(other)])[0]),
                None => {
                    _ = when(builder, holds, [], || {
                        run();
                        []
                    })
                }
            }
        }
        result
    }

    fn plain_load(&self, pointer: Value<'c>, ty: Type<'c>) -> Value<'c> {
        match self.model.opcode() {
            Opcode::Load if self.model.ty() == ty => self.builder.imitate(*self.model, ty, &[pointer]).value(),
            _ => self.builder.load(ty, pointer, 1, self.model.access().is_some() && self.model.is_volatile()).value(),
        }
    }

    pub fn load(&self, place: &Place<'c>, ty: Type<'c>) -> Result<Value<'c>> {
        let Some(ways) = self.ways(place, Wanted::Value(ty))? else {
            let parts = self
                .parts(ty)?
                .into_iter()
                .map(|(offset, part)| self.load(&place.plus(Offset::constant(offset)), part));
            return Ok(self.join(ty, &parts.collect::<Result<Vec<_>>>()?));
        };
        self.check_booleans(&ways, ty)?;
        let value = self.dispatch(place, &ways, Some(ty), |pointer, route| {
            let held = self.plain_load(pointer, route.ty);
            if self.size(route.ty) == self.size(ty) {
                return Some(self.reinterpret(held, ty));
            }
            let bits = self.builder.lshr(self.bits(held), self.bit_position(route));
            Some(self.reinterpret(self.builder.resize(bits, self.size(ty) * 8, false), ty))
        });
        Ok(value.unwrap_or(ty.zero()))
    }

    pub fn store(&self, place: &Place<'c>, value: Value<'c>) -> Result<()> {
        let (builder, ty) = (&self.builder, value.ty());
        let Some(ways) = self.ways(place, Wanted::Value(ty))? else {
            let mut parts = self.parts(ty)?.into_iter().zip(self.split(value));
            return parts.try_for_each(|((offset, _), part)| self.store(&place.plus(Offset::constant(offset)), part));
        };
        self.check_booleans(&ways, ty)?;
        self.dispatch(place, &ways, None, |pointer, route| {
            let mut held = value;
            // Part of a scalar is stored by changing all of it.
            if self.size(route.ty) != self.size(ty) {
                let position = self.bit_position(route);
                let kept = builder.not(builder.shl(position.ty().low_bits(self.size(ty) * 8), position));
                let new = builder.shl(builder.resize(self.bits(value), self.size(route.ty) * 8, false), position);
                // Other invocations may be storing the rest of the word.
                if let Some(scope) = sharing_scope(pointer).filter(|_| route.ty == builder.int(32)) {
                    for (op, bits) in [(RmwOp::LLVMAtomicRMWBinOpAnd, kept), (RmwOp::LLVMAtomicRMWBinOpOr, new)] {
                        builder.read_modify_write(op, pointer, bits, Ordering::LLVMAtomicOrderingMonotonic, scope);
                    }
                    return None;
                }
                held = builder.or(builder.and(self.bits(self.plain_load(pointer, route.ty)), kept), new);
            }
            builder.store(
                self.reinterpret(held, route.ty),
                pointer,
                1,
                self.model.access().is_some() && self.model.is_volatile(),
            );
            None
        });
        Ok(())
    }

    /// Repeats an atomic or a built-in with a pointer to exactly `ty` as its operand `index`.
    fn in_place(&self, place: &Place<'c>, index: u32, ty: Type<'c>) -> Result<Option<Value<'c>>> {
        let ways = self.ways(place, Wanted::Value(ty))?.unwrap_or_default();
        let (ways, misfits): (Vec<_>, Vec<_>) = ways.into_iter().partition(|way| way.1.ty == ty);
        if ways.is_empty() {
            let error = Error::unsupported(format!(
                "the variable holds no `{ty}` there, and a shader cannot cast its pointers"
            ));
            return Err(match self.model.is_atomic() && misfits.iter().any(|way| way.1.ty.float_kind().is_some()) {
                true => error.with_help(
                    "for an atomic on a float, add --spirv-ext=+SPV_EXT_shader_atomic_float_add or \
                     +SPV_EXT_shader_atomic_float_min_max",
                ),
                false => error,
            });
        }
        let result = Some(self.model.ty()).filter(|ty| !ty.is_void());
        Ok(self.dispatch(place, &ways, result, |pointer, _| Some(self.with_operand(index, pointer))))
    }

    fn with_operand(&self, index: u32, pointer: Value<'c>) -> Value<'c> {
        let mut operands = Vec::from_iter(self.model.operands());
        operands[index as usize] = self.builder.cast(Opcode::AddrSpaceCast, pointer, operands[index as usize].ty());
        self.builder.imitate(*self.model, self.model.ty(), &operands).value()
    }

    fn builtin(&self, places: &mut Places<'c>, call: Call<'c>, builtin: &Builtin<'c>) -> Result<Option<Value<'c>>> {
        let pointers = Vec::from_iter((0..).zip(call.arguments()).filter(|(_, argument)| argument.ty().is_pointer()));
        let refusal =
            || Error::unsupported(format!("a shader cannot pass these pointers to `{}`", builtin.signature.name));
        let &[(index, pointer)] = &pointers[..] else { return Err(refusal()) };
        let place = places.of(pointer);
        if !matches!(builtin.action, Action::Core(core) if core.op == Op::ArrayLength) {
            return self.in_place(&place, index, builtin.pointee(call, index).ok_or_else(refusal)?);
        }
        let whole = |&root: &(Value<'c>, u32)| {
            Ok((root, Route { guards: vec![], indices: vec![], ty: self.pointee(root.0)?.ty, rest: Offset::default() }))
        };
        let ways = place.roots.iter().map(whole).collect::<Result<Vec<_>>>()?;
        Ok(self.dispatch(&place, &ways, Some(call.ty()), |pointer, _| Some(self.with_operand(index, pointer))))
    }

    /// The plan of signatures has seen to it that each is a whole variable, or has one route.
    fn pass_pointers(&self, places: &mut Places<'c>) -> Result<()> {
        let (user, function) = (self.model, self.builder.function());
        let count = user.as_call().map_or(1, Call::argument_count);
        for (index, operand) in (0..count).zip(user.operands()).filter(|(_, operand)| operand.ty().is_pointer()) {
            let (place, mut pointer) = (places.of(operand), operand.strip_casts());
            if let Some(result) = self.shader.signatures.results.get(&function).filter(|_| user.opcode() == Opcode::Ret)
                && self.shader.pointee(pointer) != Some(*result)
                && let Some([((root, _), route)]) = self.ways(&place, Wanted::Value(result.ty))?.as_deref()
            {
                pointer = self.chain(&place, *root, route);
            }
            self.pointee(place.roots.first().map_or(pointer, |root| root.0))?;
            user.set_operand(index, self.builder.cast(Opcode::AddrSpaceCast, pointer, operand.ty()));
        }
        Ok(())
    }

    /// Pointers into different variables differ, and have no order. An offset before the variable's start is negative.
    fn compare(&self, places: &mut Places<'c>) -> Value<'c> {
        use IntPredicate::*;
        let ([left, right], builder) = ([0, 1].map(|index| places.of(self.model.operand(index))), &self.builder);
        let predicate = match self.model.int_predicate() {
            LLVMIntULT => LLVMIntSLT,
            LLVMIntULE => LLVMIntSLE,
            LLVMIntUGT => LLVMIntSGT,
            LLVMIntUGE => LLVMIntSGE,
            other => other,
        };
        let offsets = builder.compare(predicate, left.offset.emit(builder), right.offset.emit(builder));
        let variables = [(left.selector, right.selector), (left.descriptor, right.descriptor)].into_iter();
        let variables = variables.map(|(left, right)| builder.compare(predicate, left, right));
        match predicate {
            LLVMIntEQ => variables.fold(offsets, |all, one| builder.and(all, one)),
            LLVMIntNE => variables.fold(offsets, |any, one| builder.or(any, one)),
            _ => offsets,
        }
    }
}

/// Values as their bytes.
impl<'c> Accessor<'_, 'c> {
    fn size(&self, ty: Type<'c>) -> u32 {
        self.builder.module().bits_in(ty).div_ceil(8) as u32
    }

    /// A scalar as an integer of whole bytes.
    fn bits(&self, value: Value<'c>) -> Value<'c> {
        let ty = self.builder.int(self.size(value.ty()) * 8);
        self.builder.cast(if value.ty().is_bool() { Opcode::ZExt } else { Opcode::BitCast }, value, ty)
    }

    /// The same bytes, as a type of their size.
    pub fn reinterpret(&self, value: Value<'c>, ty: Type<'c>) -> Value<'c> {
        match (value.ty().is_bool(), ty.is_bool()) {
            _ if value.ty() == ty => value,
            (true, _) => self.bits(value),
            (_, true) => self.builder.cast(Opcode::Trunc, value, ty),
            // LLVM folds this cast of a constant to an expression that a shader cannot have.
            _ if value.is_constant() && value.ty().lanes() != ty.lanes() => self
                .builder
                .operation(Opcode::BitCast, &[value], Detail::Type(ty), false)
                .expect("the types have one size"),
            _ => self.builder.bitcast(value, ty),
        }
    }

    fn bit_position(&self, route: &Route<'c>) -> Value<'c> {
        let bits = self.builder.mul(route.rest.emit(&self.builder), self.builder.int(32).constant(8));
        self.builder.resize(bits, self.size(route.ty) * 8, false)
    }

    fn check_booleans(&self, ways: &[Way<'c>], ty: Type<'c>) -> Result<()> {
        match ways.iter().any(|(_, route)| route.ty != ty && route.ty.is_bool() && route.ty.lanes().is_some()) {
            true => Err(Error::unsupported(format!("a vector of booleans in memory is accessed as a `{ty}`"))),
            false => Ok(()),
        }
    }

    /// The offsets and types of the members, the lanes or the halves of a value.
    fn parts(&self, ty: Type<'c>) -> Result<Vec<(i64, Type<'c>)>> {
        let (module, half) = (self.builder.module(), self.size(ty) / 2);
        match ty.member_count() {
            count if count > LIMIT.into() => {
                Err(Error::limit(format!("a value of more than {LIMIT} parts is too large to take apart")))
            }
            _ if ty.is_bool() || !ty.is_aggregate() && half == 0 => {
                Err(Error::unsupported(format!("the variable holds no `{ty}` there")))
            }
            0 if !ty.is_aggregate() => Ok(vec![(0, ty.int(half * 8)), (half.into(), ty.int(half * 8))]),
            _ => Ok((0..)
                .zip(ty.members())
                .map(|(index, member)| (module.offset_of(ty, index) as i64, member))
                .collect()),
        }
    }

    fn split(&self, value: Value<'c>) -> Vec<Value<'c>> {
        if value.ty().is_aggregate() || value.ty().lanes().is_some() {
            return self.builder.members(value);
        }
        let (bits, half) = (self.bits(value), self.size(value.ty()) * 4);
        [bits, self.builder.lshr(bits, bits.ty().constant(half.into()))]
            .map(|part| self.builder.resize(part, half, false))
            .to_vec()
    }

    fn join(&self, ty: Type<'c>, parts: &[Value<'c>]) -> Value<'c> {
        if ty.is_aggregate() || ty.lanes().is_some() {
            return self.builder.compose(ty, parts);
        }
        let width = self.size(ty) * 8;
        let [low, high] = [0, 1].map(|index| self.builder.resize(parts[index], width, false));
        self.reinterpret(self.builder.or(low, self.builder.shl(high, high.ty().constant((width / 2).into()))), ty)
    }
}
