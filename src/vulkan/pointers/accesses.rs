//! Rewrites each use of a pointer in terms of access chains, which are computed where they are used.
//!
//! ```text
//! %q = getelementptr i8, ptr %item, i64 12            %a = call ptr @__spirv_AccessChain(%item, 2, 0)
//! %v = load i64, ptr %q                          =>   %b = call ptr @__spirv_AccessChain(%item, 2, 1)
//!                                                     ; two loads of i32, joined
//! ```

use super::coverage::Coverage;
use super::offset::Offset;
use super::places::{Place, Places};
use super::routes::{Route, Wanted, routes};
use super::{calls, copies, distances, unions, views};
use crate::diagnostic::{Error, Result};
use crate::legalize::rewrite::control::when;
use crate::legalize::types::LIMIT;
use crate::llvm::{Builder, Call, Detail, Function, Instruction, IntPredicate, Opcode, Ordering, RmwOp, Type, Value};
use crate::mapping::address_space::SHADER_CLASSES;
use crate::mapping::atomics::SYNC_SCOPES;
use crate::mapping::builtin::{Action, Builtin};
use crate::spirv::{Op, Scope, StorageClass};
use crate::vulkan::layout::Memory;
use crate::vulkan::{Pointee, Shader, annotations, holds_opaque, resources, sweep};

/// Rewrites one instruction that uses a pointer.
pub struct Accessor<'a, 'c> {
    pub builder: Builder<'c>,
    pub shader: &'a Shader<'c>,
    /// The instruction. A load or a store that replaces it gets its flags and metadata.
    pub model: Instruction<'c>,
}

/// An access chain that an access may take, after its root and the value that the address's selector has for that root.
pub type Way<'c> = ((Value<'c>, u32), Route<'c>);

/// The instructions of a function that use pointers, and the addresses that those pointers hold.
pub struct Body<'c> {
    pub function: Function<'c>,
    pub users: Vec<Instruction<'c>>,
    pub places: Places<'c>,
    /// The instructions that only compute pointers.
    derivations: Vec<Instruction<'c>>,
}

impl<'c> Body<'c> {
    pub fn new(function: Function<'c>) -> Self {
        let is_derivation = |instruction: &Instruction<'c>| {
            use Opcode::*;
            matches!(instruction.opcode(), GetElementPtr | AddrSpaceCast | BitCast | Freeze | Phi | Select)
                && instruction.ty().is_pointer()
                || resources::as_descriptor(instruction.value()).is_some()
        };
        let uses_pointer = |instruction: &Instruction<'c>| match instruction.as_call() {
            Some(call) => call.arguments().any(|argument| argument.ty().is_pointer()),
            None => {
                instruction.operands().any(|operand| operand.ty().is_pointer())
                    || instruction.opcode() == Opcode::IntToPtr
            }
        };
        let users =
            Vec::from_iter(function.instructions().filter(|found| uses_pointer(found) && !is_derivation(found)));
        let mut derivations = Vec::from_iter(function.instructions().filter(is_derivation));
        derivations.retain(|found| !matches!(found.opcode(), Opcode::Phi | Opcode::Select));
        Self { function, users, places: Places::new(function), derivations }
    }

    /// Rewrites every user of a pointer, and erases the address computations that are then dead.
    pub fn make_logical(mut self, shader: &Shader<'c>) -> Result<()> {
        if !distances::are_all_relative(self.function) {
            
            let first = self.users.into_iter().find(|&user| distances::is_address(user));
            return Err(VulkanError::PointerToInteger.at(first.map_or(self.function.location(), Instruction::location)));
        }
        for user in self.users {
            if Accessor::new(shader, user).rewrite(&mut self.places).map_err(|error| error.at(|| user.location()))? {
                user.erase();
            }
        }
        self.places.finish();
        self.derivations.into_iter().for_each(Instruction::erase);
        sweep(self.function);
        Ok(())
    }
}

/// The scope of the invocations that can write to a pointer's memory, or `None` if the memory is not shared for
/// writing.
fn sharing_scope(pointer: Value) -> Option<&'static [u8]> {
    match SHADER_CLASSES.spirv(pointer.ty().address_space()?)? {
        StorageClass::StorageBuffer => SYNC_SCOPES.llvm(Scope::Device),
        StorageClass::Workgroup => SYNC_SCOPES.llvm(Scope::Workgroup),
        _ => None,
    }
}



impl<'a, 'c> Accessor<'a, 'c> {
    pub fn new(shader: &'a Shader<'c>, model: Instruction<'c>) -> Self {
        Self { builder: Builder::before(model), shader, model }
    }

    /// Rewrites the instruction. Returns true if it has been replaced and must be erased, and false if it stays.
    fn rewrite(&self, places: &mut Places<'c>) -> Result<bool> {
        let user = self.model;
        let result = match (user.opcode(), user.access()) {
            (_, Some((_, ty))) if holds_opaque(ty) => {
                return Err(VulkanError::PointerInMemory.into());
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
            _ if user.as_call().is_some_and(annotations::is_one) => return Ok(false),
            _ if calls::is_passed(user) => return self.pass_pointers(places).map(|()| false),
            _ if distances::is_address(user) => Some(distances::address(&self.builder, &places.of(user.operand(0)))?),
            (Opcode::IntToPtr, _) => return Err(VulkanError::IntegerToPointer.into()),
            _ => return Err(VulkanError::UnsupportedPointerUse.into()),
        };
        result.inspect(|&result| user.replace_all_uses_and_name(result));
        Ok(true)
    }

    pub fn pointee(&self, root: Value<'c>) -> Result<Pointee<'c>> {
        self.shader
            .pointee(root)
            .ok_or_else(|| VulkanError::PointerWithoutVariable { pointer: root.to_string() }.into())
    }

    /// Every access chain by which an address may reach what is wanted, or `None` if the access must be split. A null
    /// root has no chain.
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

    /// Emits the pointer that an access chain leads to from `root`.
    fn chain(&self, place: &Place<'c>, root: Value<'c>, route: &Route<'c>) -> Value<'c> {
        let member = root.as_global().and_then(|global| self.shader.members.get(&global));
        let member = member.map(|&(buffer, index)| (buffer.value(), self.builder.int(32).constant(index.into())));
        let descriptor = resources::as_descriptor(root).map(|(array, _)| (array, place.descriptor));
        let mut operands = member.or(descriptor).map_or(vec![root], |(outer, index)| vec![outer, index]);
        operands.extend(route.indices.iter().map(|index| index.emit(&self.builder)));
        if operands.len() == 1 { root } else { self.builder.spirv("AccessChain", root.ty(), &operands) }
    }

    fn is_root(&self, place: &Place<'c>, number: u32) -> Value<'c> {
        self.builder.compare(IntPredicate::LLVMIntEQ, place.selector, self.builder.int(32).constant(number.into()))
    }

    /// Emits the condition under which a candidate is the right chain: the selector names its root, and its guards
    /// hold.
    fn holds(&self, place: &Place<'c>, ((_, number), route): &Way<'c>) -> Value<'c> {
        let builder = &self.builder;
        route.guards.iter().fold(self.is_root(place, *number), |holds, (offset, limit)| {
            let limit = builder.int(32).constant((*limit).min(1 << 31));
            let is_inside = builder.compare(IntPredicate::LLVMIntULT, offset.emit(builder), limit);
            if holds.as_u64() == Some(1) { is_inside } else { builder.and(holds, is_inside) }
        })
    }

    /// Emits `if condition { run() } else { other }`. For an access with no result, both values are `None`.
    fn only_if(
        &self,
        condition: Value<'c>,
        other: Option<Value<'c>>,
        run: impl FnOnce() -> Option<Value<'c>>,
    ) -> Option<Value<'c>> {
        let Some(other) = other else {
            when(&self.builder, condition, [], || {
                run();
                []
            });
            return None;
        };
        Some(when(&self.builder, condition, [other], || [run().unwrap_or(other)])[0])
    }

    /// Emits `access` for each candidate, under that candidate's condition and with the pointer that it leads to.
    /// Returns the merged result, if `ty` says that there is a result.
    fn dispatch(
        &self,
        place: &Place<'c>,
        ways: &[Way<'c>],
        ty: Option<Type<'c>>,
        access: impl Fn(Value<'c>, &Route<'c>) -> Option<Value<'c>>,
    ) -> Option<Value<'c>> {
        ways.iter().fold(ty.map(Type::zero), |result, way @ ((root, _), route)| {
            self.only_if(self.holds(place, way), result, || access(self.chain(place, *root, route), route))
        })
    }

    /// Completes an access of the type `ty` that has been emitted for `candidates`, with the outcome `result`. Where
    /// the access reaches a buffer's padding, or takes one of the `unfit` candidates, `access` is emitted on an
    /// [alias](super::aliased_buffers) of the buffer that is an array of `element`.
    fn through_views(
        &self,
        place: &Place<'c>,
        [ways, unfit]: [&[Way<'c>]; 2],
        [ty, element]: [Type<'c>; 2],
        mut result: Option<Value<'c>>,
        access: impl Fn(&Place<'c>) -> Result<Option<Value<'c>>>,
    ) -> Result<Option<Value<'c>>> {
        let (builder, module) = (&self.builder, self.builder.module());
        for &(root, number) in place.roots.iter().filter(|root| !root.0.is_zero()) {
            let (variable, is_here) = (self.pointee(root)?, |way: &&Way<'c>| way.0.0 == root);
            let is_padding =
                || Coverage::of(self.shader, module, variable, &place.offset, (self.extent(ty), Some(ty))).padding;
            let Some(buffer) = views::buffer_of(self.shader, root) else {
                let is_certain = self.model.access().is_some() && !ways.iter().chain(unfit).any(|way| is_here(&way));
                if variable.class == StorageClass::StorageBuffer && is_certain && is_padding() {
                    return Err(VulkanError::AccessToPadding { ty: variable.ty.to_string() }.into());
                }
                continue;
            };
            if !unfit.iter().any(|way| is_here(&way)) && !is_padding() {
                continue;
            }
            let is_left = ways.iter().filter(is_here).fold(self.is_root(place, number), |is_left, way| {
                builder.and(is_left, builder.not(self.holds(place, way)))
            });
            let view = self.shader.views.of(module, buffer, element).value();
            let descriptor = resources::as_descriptor(root)
                .and(root.as_instruction())
                .map(|call| builder.clone_with(*call, call.ty(), &[view, place.descriptor, call.operand(2)]));
            let selector = builder.int(32).constant(number.into());
            let viewed = Place {
                roots: vec![(descriptor.map_or(view, |call| call.value()), number)],
                selector,
                ..place.clone()
            };
            let mut outcome = Ok(());
            result = self.only_if(is_left, result, || access(&viewed).map_err(|error| outcome = Err(error)).ok()?);
            descriptor.into_iter().for_each(Instruction::erase);
            outcome?;
        }
        Ok(result)
    }

    /// Whether an address leads only to padding, in which nothing can have been stored.
    pub fn holds_nothing(&self, place: &Place<'c>, ty: Type<'c>) -> Result<bool> {
        let has_view = place.roots.iter().any(|root| views::buffer_of(self.shader, root.0).is_some());
        Ok(!has_view && self.ways(place, Wanted::Value(ty))?.is_some_and(|ways| ways.is_empty()))
    }

    /// Whether a store of the type `stored` changes only part of the scalar that a chain ends at. An `i32` does not
    /// count, since atomics can change its parts.
    fn is_torn(&self, route: &Route<'c>, stored: Type<'c>) -> bool {
        !stored.is_aggregate() && self.size(route.ty) != self.size(stored) && route.ty != stored.int(32)
    }

    /// Whether [`Self::store`] would make a [partial store](Self::is_partial_store) in the variable `root`.
    pub fn tears(&self, place: &Place<'c>, ty: Type<'c>, root: Value<'c>) -> bool {
        match self.ways(place, Wanted::Value(ty)) {
            Ok(Some(ways)) => ways.iter().any(|way| way.0.0 == root && self.is_torn(&way.1, ty)),
            Ok(None) => {
                let mut parts = self.parts(ty).unwrap_or_default().into_iter();
                parts.any(|(offset, part)| self.tears(&place.plus(Offset::constant(offset)), part, root))
            }
            Err(_) => false,
        }
    }

    fn plain_load(&self, pointer: Value<'c>, ty: Type<'c>) -> Value<'c> {
        match self.model.opcode() {
            Opcode::Load if self.model.ty() == ty => self.builder.clone_with(*self.model, ty, &[pointer]).value(),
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
        let value = self.dispatch(place, &ways, Some(ty), |pointer, route| {
            let held = self.plain_load(pointer, route.ty);
            if self.size(route.ty) == self.size(ty) {
                return Some(self.reinterpret(held, ty));
            }
            let bits = self.builder.lshr(self.bits(held), self.bit_position(route));
            Some(self.reinterpret(self.builder.resize(bits, self.size(ty) * 8, false), ty))
        });
        let value =
            self.through_views(place, [&ways, &[]], [ty, ty.int(32)], value, |view| self.load(view, ty).map(Some))?;
        Ok(value.unwrap_or(ty.zero()))
    }

    pub fn store(&self, place: &Place<'c>, value: Value<'c>) -> Result<()> {
        let (builder, ty) = (&self.builder, value.ty());
        let Some(ways) = self.ways(place, Wanted::Value(ty))? else {
            let mut parts = self.parts(ty)?.into_iter().zip(self.split(value));
            return parts.try_for_each(|((offset, _), part)| self.store(&place.plus(Offset::constant(offset)), part));
        };
        let needs_view = |way: &Way<'c>| self.is_torn(&way.1, ty) && views::buffer_of(self.shader, way.0.0).is_some();
        let (unfit, ways): (Vec<_>, Vec<_>) = ways.into_iter().partition(needs_view);
        let has_atomics = |route: &Route<'c>| [32, 64].map(|width| ty.int(width)).contains(&route.ty);
        let races =
            |way: &&Way<'c>| self.is_torn(&way.1, ty) && !has_atomics(&way.1) && sharing_scope(way.0.0).is_some();
        if let Some((_, route)) = ways.iter().find(races) {
            return Err(VulkanError::RacingPartialStore { ty: route.ty.to_string() }.into());
        }
        self.dispatch(place, &ways, None, |pointer, route| {
            let mut held = value;
            // Part of a scalar is stored by a read-modify-write of the whole scalar.
            if self.size(route.ty) != self.size(ty) {
                let position = self.bit_position(route);
                let kept = builder.not(builder.shl(position.ty().low_bits(self.size(ty) * 8), position));
                let new = builder.shl(builder.resize(self.bits(value), self.size(route.ty) * 8, false), position);
                // Other invocations may be storing the rest of the word.
                if let Some(scope) = sharing_scope(pointer) {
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
        self.through_views(place, [&ways, &unfit], [ty, ty.int(32)], None, |view| {
            self.store(view, value).map(|()| None)
        })
        .map(drop)
    }

    /// Rewrites an atomic or a built-in, whose operand `index` must point to exactly `ty`. Such an access cannot be
    /// split.
    fn in_place(&self, place: &Place<'c>, index: u32, ty: Type<'c>) -> Result<Option<Value<'c>>> {
        let found = self.ways(place, Wanted::Value(ty))?;
        let is_split = found.is_none();
        let fits = |way: &Way<'c>| way.1.ty == ty || self.moves_same_bits(ty, way.1.ty);
        let (ways, misfits): (Vec<_>, Vec<_>) = found.unwrap_or_default().into_iter().partition(fits);
        let is_on_float = self.model.is_atomic() && misfits.iter().any(|way| way.1.ty.float_kind().is_some());
        let has_views = place.roots.iter().all(|root| views::buffer_of(self.shader, root.0).is_some());
        // Only an aligned access lies within one element of an alias.
        let is_aligned = |bytes: i64| bytes % self.extent(ty).max(1) as i64 == 0;
        let is_viewable = !ty.is_aggregate()
            && ty.lanes().is_none()
            && is_aligned(place.offset.constant)
            && is_aligned(place.offset.step());
        if ways.is_empty() && (is_on_float || !has_views || !is_viewable) {
            return Err(VulkanError::NeedsPointerCast { ty: ty.to_string(), is_atomic_on_float: is_on_float }.into());
        }
        let result = Some(self.model.ty()).filter(|ty| !ty.is_void());
        let result = self.dispatch(place, &ways, result, |pointer, route| {
            Some(if route.ty == ty {
                self.with_operand(index, pointer)
            } else {
                self.move_as(route.ty, index, pointer)
            })
        });
        if !is_viewable {
            return Ok(result);
        }
        // An access that would have to be split has no candidates, so every root needs an alias.
        let whole = |&root| (root, Route { guards: vec![], indices: vec![], ty, rest: Offset::default() });
        let unfit = if is_split { place.roots.iter().map(whole).collect() } else { misfits };
        self.through_views(place, [&ways, &unfit], [ty, ty], result, |view| self.in_place(view, index, ty))
    }

    /// Whether the instruction is an atomic load, store or exchange of a float, and `held` the integer of its size.
    fn moves_same_bits(&self, ty: Type<'c>, held: Type<'c>) -> bool {
        let is_move = self.model.is_atomic()
            && (self.model.opcode() != Opcode::AtomicRmw || self.model.rmw_op() == RmwOp::LLVMAtomicRMWBinOpXchg);
        is_move && ty.lanes().is_none() && ty.float_kind().is_some_and(|kind| held == ty.int(kind.width()))
    }

    /// Emits an atomic load, store or exchange of a float as the same operation on `integer`.
    fn move_as(&self, integer: Type<'c>, index: u32, pointer: Value<'c>) -> Value<'c> {
        let (builder, model) = (&self.builder, self.model);
        let operand = |(position, operand)| if position == index { pointer } else { builder.bitcast(operand, integer) };
        let operands = Vec::from_iter((0..).zip(model.operands()).map(operand));
        match model.opcode() {
            Opcode::Store => builder.clone_with(*model, model.ty(), &operands).value(),
            _ => builder.bitcast(builder.clone_with(*model, integer, &operands).value(), model.ty()),
        }
    }

    fn with_operand(&self, index: u32, pointer: Value<'c>) -> Value<'c> {
        let mut operands = Vec::from_iter(self.model.operands());
        operands[index as usize] = self.builder.cast(Opcode::AddrSpaceCast, pointer, operands[index as usize].ty());
        self.builder.clone_with(*self.model, self.model.ty(), &operands).value()
    }

    fn builtin(&self, places: &mut Places<'c>, call: Call<'c>, builtin: &Builtin<'c>) -> Result<Option<Value<'c>>> {
        let pointers = Vec::from_iter((0..).zip(call.arguments()).filter(|(_, argument)| argument.ty().is_pointer()));
        let refusal =
            || VulkanError::PointersToBuiltin { name: builtin.signature.name.to_string() };
        let &[(index, pointer)] = &pointers[..] else { return Err(refusal().into()) };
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

    /// Rewrites the pointers that a call passes or a `ret` returns. [`calls::plan`] has ensured that each is a whole
    /// variable, or has a single access chain.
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

    /// Rewrites an `icmp` of pointers. Pointers into different variables are unequal, and have no order. Offsets
    /// compare as signed numbers, since an offset before the variable's start is negative.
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

    /// The bytes that an access of the type touches.
    pub fn extent(&self, ty: Type<'c>) -> u64 {
        Memory { module: self.builder.module(), is_explicit: false }.extent(ty)
    }

    /// Converts a scalar, or a vector of booleans, to an integer of whole bytes.
    fn bits(&self, value: Value<'c>) -> Value<'c> {
        let (builder, ty) = (&self.builder, self.builder.int(self.size(value.ty()) * 8));
        if value.ty().lanes().is_none() {
            return builder.cast(if value.ty().is_bool() { Opcode::ZExt } else { Opcode::BitCast }, value, ty);
        }
        let bit = |(lane, is_set)| builder.shl(builder.cast(Opcode::ZExt, is_set, ty), ty.constant(lane));
        (0..).zip(builder.members(value)).map(bit).fold(ty.zero(), |bits, bit| builder.or(bits, bit))
    }

    /// Converts a value to another type of the same size, keeping its bytes.
    pub fn reinterpret(&self, value: Value<'c>, ty: Type<'c>) -> Value<'c> {
        match (value.ty().is_bool(), ty.is_bool()) {
            _ if value.ty() == ty => value,
            (true, _) => self.reinterpret(self.bits(value), ty),
            (_, true) if ty.lanes().is_some() => self.builder.vector(ty, |lane| {
                self.reinterpret(self.builder.lshr(value, value.ty().constant(lane.into())), ty.scalar())
            }),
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

    /// The offsets and types of the members, the lanes or the halves of a value.
    fn parts(&self, ty: Type<'c>) -> Result<Vec<(i64, Type<'c>)>> {
        let (module, half) = (self.builder.module(), self.size(ty) / 2);
        match ty.member_count() {
            count if count > LIMIT.into() => {
                Err(LegalizeError::ValueTooLargeToSplit { limit: LIMIT }.into())
            }
            _ if ty.is_bool() || !ty.is_aggregate() && half == 0 => {
                Err(VulkanError::UnsplittableAccess { ty: ty.to_string() }.into())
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
