//! Turns each buffer into a global variable with its descriptor set and binding, and each handle into a pointer to it.
//!
//! # The problem
//!
//! In clang's IR a buffer is a *handle*: a value of a target extension type, which a call makes from a set and a
//! binding. Handles are stored, loaded and passed like any value. In SPIR-V a buffer is a decorated global variable,
//! and each access must name that variable.
//!
//! # The method
//!
//! 1. [`promotion`] takes handles out of local and global variables, so that each use sees the call that made its
//!    handle.
//! 2. [`Resources::resolve`] declares one variable for each binding and buffer type. It replaces `getpointer` with a
//!    `getelementptr` on that variable, and a query of the length with `OpArrayLength`.
//! 3. The caller inlines the functions that pass handles, and repeats these steps until nothing changes.
//! 4. [`images`] gives each image and sampler a variable too, and loads its handle from there at each use.
//! 5. [`Resources::finish`] gives each implicit binding the lowest free number in its set, and adds the decorations.
//!
//! ```text
//! ; Before, where Buffer is target("spirv.VulkanBuffer", [0 x i32], 12, 0).
//! %h = call Buffer @llvm.spv.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr @name)
//! store Buffer %h, ptr %slot
//! %l = load Buffer, ptr %slot
//! %p = call ptr addrspace(11) @llvm.spv.resource.getpointer(Buffer %l, i32 %i)
//! %v = load i32, ptr addrspace(11) %p
//!
//! ; After.
//! @In = external addrspace(11) global { [0 x i32] }    ; DescriptorSet 0, Binding 1, NonWritable
//! %p = getelementptr inbounds [0 x i32], ptr addrspace(11) @In, i32 0, i32 %i
//! %v = load i32, ptr addrspace(11) %p
//! ```
//!
//! # What it assumes and guarantees
//!
//! A buffer's handle must come, through phis and `select`s, from calls whose set, binding and count
//! are constants. The index into an array of descriptors may vary. Any other use of a handle is an error.
//!
//! Afterwards no instruction uses such a handle, and the contents of each such buffer and of the push constants are a
//! struct, as a `Block` must be. The pointers are still LLVM's, and [`pointers`](super::pointers) later makes them
//! logical.

mod choices;
mod counters;
mod images;
pub mod promotion;
pub mod specialized;
pub mod texels;

use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hash;

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::cleanup::erase_dead_instructions;
use super::layout::{Layout, Memory};
use crate::diagnostic::Result;
use crate::diagnostic::cause::VulkanError;
use crate::llvm::Ordering;
use crate::llvm::{
    Builder, Call, Detail, Function, Global, Instruction, Metadata, Module, Node, Opcode, Type, TypeKind, Value,
};
use crate::mapping::address_space::{SHADER_CLASSES, is_unbound_block, shader_class};
use crate::mapping::decorations::{DECORATIONS, add_decoration, stated};
use crate::mapping::descriptors::is_descriptor;
use crate::mapping::matrices::is_cooperative;
use crate::mapping::shader::{
    BIND, BIND_IMPLICITLY, Buffer, CONSTANT_BUFFERS, DESCRIPTOR_COUNT, GET_LENGTH, GET_POINTER, UPDATE_COUNTER,
};
use crate::spirv::{Decoration, StorageClass};

/// The name of the pseudo-instruction, `__spirv_Descriptor(array, index)`, that selects an element of an array of
/// descriptors.
const DESCRIPTOR: &str = "Descriptor";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Binding {
    set: u32,
    /// The binding's number. For an implicit binding, its position in the order in which numbers are assigned.
    number: u32,
    is_implicit: bool,
    /// The number of descriptors, or zero for as many as the host binds.
    count: u32,
}

/// A variable for each binding, type of handle and list of decorations. One binding may be declared twice, as once for
/// reading and once for writing.
type Variables<'c, T> = IndexMap<(Binding, T, Option<Node<'c>>), Global<'c>>;

#[derive(Default)]
pub struct Resources<'c> {
    variables: Variables<'c, Buffer<'c>>,
    /// The variables of images and samplers.
    images: Variables<'c, Type<'c>>,
    /// The handles of images and samplers that are final.
    rebuilt: FxHashSet<Value<'c>>,
    /// The binding of each counter, with that of its buffer.
    counters: Vec<(Binding, Binding)>,
}

fn is_binding(call: Call) -> bool {
    matches!(call.intrinsic_name(), Some(BIND | BIND_IMPLICITLY))
}

/// The binding that a `handlefrom*binding` call names, if its operands are constants.
fn binding_numbers(call: Call) -> Option<Binding> {
    let [first, second, count] = [0, 1, 2].map(|index| call.operand(index).as_word());
    let is_implicit = call.intrinsic_name() == Some(BIND_IMPLICITLY);
    let (set, number) = if is_implicit { (second?, first?) } else { (first?, second?) };
    Some(Binding { set, number, is_implicit, count: count?.try_into().map_or(0, i32::cast_unsigned) })
}

/// The variable for the binding that `call` names. The first call declares it, with `ty` for each descriptor.
fn bound_variable<'c, T: Hash + Eq>(
    variables: &mut Variables<'c, T>,
    (binding, handle): (Binding, T),
    call: Call<'c>,
    ty: Type<'c>,
    class: StorageClass,
) -> Global<'c> {
    let name = call.operand(4).strip_casts().as_global();
    let decorations = call.attachment(DECORATIONS).or_else(|| name?.attachment(DECORATIONS));
    *variables.entry((binding, handle, decorations)).or_insert_with(|| {
        let ty = if binding.count == 1 { ty } else { ty.array(binding.count.into()) };
        let variable =
            Module::of(call.block().function()).add_global(ty, SHADER_CLASSES.llvm(class).unwrap_or_default());
        variable.set_name(name.and_then(Global::initializer).and_then(Value::as_c_string).unwrap_or_default());
        decorations.inspect(|&list| variable.attach(DECORATIONS, list));
        let count = name.and_then(|name| name.attachment(DESCRIPTOR_COUNT)).filter(|_| binding.count == 0);
        count.inspect(|&count| variable.attach(DESCRIPTOR_COUNT, count));
        variable
    })
}

/// The array and the index, if a pointer selects an element of an array of descriptors.
pub fn as_descriptor(pointer: Value) -> Option<(Value, Value)> {
    let call = pointer.as_instruction()?.as_call()?;
    call.callee()
        .name()
        .strip_prefix(b"__spirv_")?
        .starts_with(DESCRIPTOR.as_bytes())
        .then(|| (call.operand(0), call.operand(1)))
}

/// Whether a handle comes from known bindings alone.
fn is_resolved(handle: Value) -> bool {
    let (mut pending, mut seen) = (vec![handle], FxHashSet::default());
    while let Some(handle) = pending.pop() {
        match handle.as_instruction() {
            _ if !seen.insert(handle) || handle.is_undefined() => {}
            Some(choice) if matches!(choice.opcode(), Opcode::Phi | Opcode::Select) => {
                pending.extend(choice.operands().filter(|operand| operand.ty() == handle.ty()));
            }
            Some(call) if call.as_call().is_some_and(|call| is_binding(call) && binding_numbers(call).is_some()) => {}
            _ => return false,
        }
    }
    Buffer::of(handle.ty()).is_some()
}

impl<'c> Resources<'c> {
    pub fn bind_counters(&mut self, module: Module<'c>) {
        self.counters.extend(counters::bind_counters(module));
    }

    /// Replaces each use of a handle whose bindings are known.
    pub fn resolve(&mut self, function: Function<'c>) -> Result<()> {
        let is_access = |call: &Call| {
            matches!(call.intrinsic_name(), Some(GET_POINTER | GET_LENGTH | UPDATE_COUNTER))
                && is_resolved(call.operand(0))
        };
        let mut pointers = FxHashMap::default();
        for call in Vec::from_iter(function.instructions().filter_map(Instruction::as_call).filter(is_access)) {
            let (builder, Some(buffer)) = (Builder::before(*call), Buffer::of(call.operand(0).ty())) else { continue };
            let block = self.pointer(call.operand(0), buffer, &mut pointers);
            let value = match call.argument(1) {
                None => builder.spirv("ArrayLength", call.ty(), &[block, builder.int(32).zero()]),
                Some(step) if call.intrinsic_name() == Some(UPDATE_COUNTER) => counters::update(&builder, block, step),
                Some(index) if index.is_zero() => builder.cast(Opcode::AddrSpaceCast, block, call.ty()),
                Some(index) => {
                    let address = builder.operation(
                        Opcode::GetElementPtr,
                        &[block, index.ty().zero(), index],
                        Detail::Address(buffer.contents, true),
                        false,
                    );
                    let address = address.ok_or_else(|| VulkanError::NoSuchBufferElement.at(call.location()))?;
                    builder.cast(Opcode::AddrSpaceCast, address, call.ty())
                }
            };
            call.replace_all_uses_and_name(value);
            call.erase();
        }
        Ok(())
    }

    /// The pointer that replaces a handle. A phi or a `select` of handles becomes a phi or a `select` of pointers.
    fn pointer(
        &mut self,
        handle: Value<'c>,
        buffer: Buffer<'c>,
        known: &mut FxHashMap<Value<'c>, Value<'c>>,
    ) -> Value<'c> {
        let ty = handle.ty().pointer(SHADER_CLASSES.llvm(buffer.class).unwrap_or_default());
        let (None, Some(source)) = (known.get(&handle), handle.as_instruction()) else {
            return known.get(&handle).copied().unwrap_or(ty.poison());
        };
        let builder = Builder::before(source);
        let pointer = match source.as_call().and_then(|call| Some((call, binding_numbers(call)?))) {
            Some((call, binding)) => {
                let variable = self.variable(call, binding, buffer).value();
                if binding.count == 1 { variable } else { builder.spirv(DESCRIPTOR, ty, &[variable, call.operand(3)]) }
            }
            None if source.opcode() == Opcode::Select => {
                let [if_true, if_false] = [1, 2].map(|index| self.pointer(source.operand(index), buffer, known));
                builder.select(source.operand(0), if_true, if_false)
            }
            None => {
                let phi = builder.phi(ty);
                known.insert(handle, phi.value());
                source
                    .incoming()
                    .for_each(|(value, block)| phi.add_incoming(self.pointer(value, buffer, known), block));
                phi.value()
            }
        };
        *known.entry(handle).or_insert(pointer)
    }

    fn variable(&mut self, call: Call<'c>, binding: Binding, buffer: Buffer<'c>) -> Global<'c> {
        bound_variable(&mut self.variables, (binding, buffer), call, as_block(buffer.contents), buffer.class)
    }

    /// For each global that stands for a member of a constant buffer, the buffer and the member's index in it.
    pub fn constant_buffer_members(&mut self, module: Module<'c>) -> Result<FxHashMap<Global<'c>, (Global<'c>, u32)>> {
        let mut found = FxHashMap::default();
        for list in module.named_metadata(CONSTANT_BUFFERS) {
            let globals = Vec::from_iter(list.operands().into_iter().map(|operand| operand.as_value()?.as_global()));
            let Some((Some(holder), members)) = globals.split_first() else { continue };
            let stores = Vec::from_iter(
                holder.users().filter_map(Value::as_instruction).filter(|user| user.opcode() == Opcode::Store),
            );
            let Some((call, buffer)) =
                promotion::only_binding(&stores).and_then(|call| Some((call, Buffer::of(call.ty())?)))
            else {
                continue;
            };
            let Some(variable) = binding_numbers(call).map(|binding| self.variable(call, binding, buffer)) else {
                continue;
            };
            let Layout::Members(fields) = (Memory { module, is_explicit: true }).layout(variable.value_type()) else {
                continue;
            };
            for (index, member) in (0..).zip(members).filter_map(|(index, member)| Some((index, (*member)?))) {
                if fields.get(index as usize).is_none_or(|field| field.ty != member.value_type()) {
                    return Err(VulkanError::NoSuchConstantBufferMember.at(member.location()));
                }
                found.insert(member, (variable, index));
            }
        }
        Ok(found)
    }

    /// Numbers the implicit bindings, decorates the variables, and checks that no handle is left.
    pub fn finish(self, module: Module<'c>, has_ordering: bool) -> Result<()> {
        let used =
            FxHashSet::from_iter(self.variables.keys().map(|key| key.0).chain(self.images.keys().map(|key| key.0)));
        // The host binds a buffer with its counter, so the buffer's number is taken even if only the counter is used.
        let counted = self.counters.iter().filter(|(counter, _)| used.contains(counter)).map(|(_, buffer)| buffer);
        let bindings = used.iter().chain(counted).copied();
        let (implicit, explicit): (Vec<_>, Vec<_>) = bindings.partition(|binding| binding.is_implicit);
        let mut taken = BTreeSet::from_iter(explicit.iter().map(|binding| (binding.set, binding.number)));
        let implicit = BTreeSet::from_iter(implicit.iter().map(|binding| (binding.number, binding.set)));
        let first_free = |(order, set)| {
            ((order, set), (0..u32::MAX).find(|&number| taken.insert((set, number))).unwrap_or_default())
        };
        let given = BTreeMap::from_iter(implicit.into_iter().map(first_free));
        let number_of = |binding: &Binding| {
            if binding.is_implicit { given[&(binding.number, binding.set)] } else { binding.number }
        };
        // For each binding, how many variables it has, and whether one of them can be written.
        let mut sharing = BTreeMap::<_, (usize, bool)>::new();
        for (binding, buffer, _) in self.variables.keys() {
            let (count, is_writable) = sharing.entry((binding.set, number_of(binding))).or_default();
            (*count, *is_writable) = (*count + 1, *is_writable || buffer.is_writable);
        }
        for ((binding, buffer, _), variable) in self.variables {
            let number = number_of(&binding);
            let mut own =
                vec![vec![Decoration::DescriptorSet as u32, binding.set], vec![Decoration::Binding as u32, number]];
            own.extend(
                (!buffer.is_writable && buffer.class == StorageClass::StorageBuffer)
                    .then(|| vec![Decoration::NonWritable as u32]),
            );
            let lacks = |decoration| stated(variable.value(), decoration).is_none();
            if matches!(sharing[&(binding.set, number)], (2.., true))
                && lacks(Decoration::Aliased)
                && lacks(Decoration::Restrict)
            {
                own.push(vec![Decoration::Aliased as u32]);
            }
            if has_ordering && buffer.is_writable && lacks(Decoration::Coherent) {
                own.push(vec![Decoration::Coherent as u32]);
            }
            let stated = variable.attachment(DECORATIONS).into_iter().flat_map(Node::children);
            variable.attach(
                DECORATIONS,
                module.node(own.iter().map(|words| module.node_of_words(words)).chain(stated).map(Metadata::Node)),
            );
        }
        for ((binding, ..), variable) in self.images {
            add_decoration(module, variable, &[Decoration::DescriptorSet as u32, binding.set]);
            add_decoration(module, variable, &[Decoration::Binding as u32, number_of(&binding)]);
        }
        Vec::from_iter(module.globals()).into_iter().for_each(wrap_unbound_block);
        promotion::hide_handle_globals(module);
        let is_handle = |value: Value<'c>| {
            value.ty().kind() == TypeKind::Target && !is_cooperative(value.ty()) && !self.rebuilt.contains(&value)
        };
        let uses_handle = |found: &Instruction<'c>| found.operands().any(is_handle) && !is_handle(found.value());
        for function in module.definitions() {
            erase_dead_instructions(function);
            if let Some(user) = function.instructions().filter(uses_handle).last() {
                return Err(refusal(user).at(user.location()));
            }
            Vec::from_iter(function.instructions().filter(|found| is_handle(found.value())))
                .into_iter()
                .for_each(Instruction::erase);
        }
        Ok(())
    }
}

/// Why an instruction still uses a handle after resolution.
fn refusal(user: Instruction) -> VulkanError {
    match user.operands().map(Value::ty).find(|&ty| ty.kind() == TypeKind::Target && !is_cooperative(ty)) {
        Some(ty) if Buffer::of(ty).is_none() && !is_descriptor(ty) => {
            VulkanError::UnsupportedResource { ty: ty.to_string() }
        }
        _ if let Some(name) = user.as_call().and_then(Call::intrinsic_name).filter(|&name| name != GET_POINTER) => {
            VulkanError::UnsupportedResourceIntrinsic { name: name.to_owned() }
        }
        _ => VulkanError::UnknownBinding,
    }
}

/// Only a struct can be a `Block`.
fn as_block(contents: Type) -> Type {
    if contents.is_struct() { contents } else { contents.structure(&[contents], false) }
}

fn wrap_unbound_block(global: Global) {
    if shader_class(global.value()).is_some_and(is_unbound_block) && !global.value_type().is_struct() {
        let block = global.declare_like(as_block(global.value_type()), global.ty().address_space().unwrap_or_default());
        global.initializer().inspect(|&contents| block.set_initializer(block.value_type().aggregate(&[contents])));
        block.take_name(global.value());
        global.replace_all_uses_with(block.value());
        global.erase();
    }
}

/// Whether an instruction acquires or releases. Under GLSL's memory model, that orders only the buffers that are `Coherent`.
pub fn orders_buffers(instruction: Instruction) -> bool {
    use Ordering::*;
    (instruction.opcode() == Opcode::Fence || instruction.is_atomic())
        && !matches!(instruction.ordering(), LLVMAtomicOrderingUnordered | LLVMAtomicOrderingMonotonic)
}
