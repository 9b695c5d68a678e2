//! Hands out descriptors, specialisation ids and places in a kernel's block of values, and records them for the host.

use indexmap::IndexMap;
use rustc_hash::FxHashSet;

use super::entry_points::{SIZE_IDS, prologue};
use crate::diagnostic::Result;
use crate::diagnostic::cause::KernelsError;
use crate::llvm::{Function, Global, Module, Type, Value};
use crate::mapping::address_space::{PUSH_CONSTANT, STORAGE_BUFFER, UNIFORM};
use crate::mapping::decorations::add_decoration;
use crate::reflection::{Descriptor, Kernel, LiteralSampler, Passing, Property, PropertyKind, Reflection, Values};
use crate::spirv::Decoration;
use crate::vulkan::cleanup::callees;

/// The bytes of push constants, and of a uniform buffer, that every Vulkan device takes.
const MAX_PUSHED: u32 = 128;
const MAX_UNIFORM: u32 = 1 << 14;

/// What all kernels of a module have in common.
#[derive(Default)]
pub struct Shared<'c> {
    pub reflection: Reflection,
    /// The descriptor set of the arguments. Literal samplers are in the set before it.
    pub argument_set: u32,
    /// The number of sets after that one.
    later_sets: u32,
    /// The number of specialisation ids after those of the workgroup's size.
    later_ids: u32,
    pub printf_buffer: Option<Global<'c>>,
}

impl Shared<'_> {
    pub fn new(has_literal_samplers: bool) -> Self {
        Self { argument_set: has_literal_samplers.into(), ..Self::default() }
    }

    /// The only descriptor of a new set.
    pub fn new_set(&mut self) -> Descriptor {
        self.later_sets += 1;
        Descriptor { set: self.argument_set + self.later_sets, binding: 0 }
    }

    /// The id for the length of a kernel's `local` argument, by the number of such arguments before it.
    pub fn local_array_id(&mut self, earlier: u32) -> u32 {
        self.later_ids = self.later_ids.max(earlier + 1);
        SIZE_IDS.len() as u32 + earlier
    }

    /// An id that no argument has. All kernels must have been bound.
    pub fn new_id(&mut self) -> u32 {
        self.local_array_id(self.later_ids)
    }

    pub fn literal_sampler(&mut self, mask: u32) -> Descriptor {
        let samplers = &mut self.reflection.samplers;
        if let Some(known) = samplers.iter().find(|sampler| sampler.mask == mask) {
            return known.descriptor;
        }
        let descriptor = Descriptor { set: 0, binding: samplers.len() as u32 };
        samplers.push(LiteralSampler { descriptor, mask });
        descriptor
    }
}

/// One kernel's interface.
pub struct Entry<'c> {
    pub function: Function<'c>,
    pub kernel: Kernel,
    /// The variable of each buffer, with the index of its argument.
    pub buffers: IndexMap<Global<'c>, usize>,
    /// The descriptor that the next argument gets.
    next: Descriptor,
    /// Stands for the block of values until its size, and with that its storage class, is known.
    block: Global<'c>,
    block_size: u64,
}

impl<'c> Entry<'c> {
    pub fn new(function: Function<'c>, kernel: Kernel, set: u32) -> Self {
        let block = block_of(Module::of(function), function.ty().int(32), (MAX_UNIFORM / 4).into(), PUSH_CONSTANT);
        let next = Descriptor { set, binding: 0 };
        Self { function, kernel, buffers: IndexMap::new(), next, block, block_size: 0 }
    }

    pub fn new_descriptor(&mut self) -> Descriptor {
        let next = Descriptor { binding: self.next.binding + 1, ..self.next };
        std::mem::replace(&mut self.next, next)
    }

    /// Makes room in the block of values, and returns its offset.
    pub fn reserve(&mut self, size: u64, alignment: u32) -> u32 {
        let offset = self.block_size.next_multiple_of(alignment.into());
        self.block_size = offset.saturating_add(size);
        offset as u32
    }

    pub fn address_of_value(&self, offset: u32) -> Value<'c> {
        self.block.offset_by(self.block.ty().int(32).constant(offset.into()))
    }

    /// Loads a value from the block, at the start of the entry point.
    pub fn load_value(&self, ty: Type<'c>, offset: u32) -> Value<'c> {
        let alignment = Module::of(self.function).alignment_of(ty);
        prologue(self.function).load(ty, self.address_of_value(offset), alignment, false).value()
    }

    pub fn property(&mut self, argument: u32, kind: PropertyKind) -> Value<'c> {
        let known = self.kernel.properties.iter().find(|known| (known.argument, known.kind) == (argument, kind));
        let offset = known.map(|known| known.offset).unwrap_or_else(|| {
            let offset = self.reserve(4, 4);
            self.kernel.properties.push(Property { argument, kind, offset });
            offset
        });
        self.load_value(self.block.ty().int(32), offset)
    }

    /// Has the host pass a buffer's device address in place of its descriptor, and returns that address.
    pub fn pass_by_address(&mut self, argument: usize) -> Value<'c> {
        let offset = self.reserve(8, 8);
        self.kernel.arguments[argument].passing = Passing::DeviceAddress { offset };
        self.load_value(self.block.ty().int(64), offset)
    }

    /// Declares the block of values, and returns all that the host must know of the kernel.
    pub fn finish(mut self, shared: &Shared<'c>) -> Result<Kernel> {
        let (module, location) = (Module::of(self.function), self.function.location());
        let size = u32::try_from(self.block_size).ok().filter(|&size| size <= MAX_UNIFORM);
        let size = size.ok_or_else(|| KernelsError::TooManyValues { limit: MAX_UNIFORM }.at(location.clone()))?;
        let (block, values) = if size <= MAX_PUSHED {
            let block = block_of(module, module.int(32), size.div_ceil(4).max(1).into(), PUSH_CONSTANT);
            (block, Values { size: size.next_multiple_of(4), uniform_buffer: None })
        } else if self.kernel.properties.iter().any(|property| property.kind == PropertyKind::SamplerMask) {
            return Err(KernelsError::SamplerBesideManyValues { limit: MAX_PUSHED }.at(location));
        } else {
            // An array in a uniform buffer has a stride of 16 bytes.
            let block = block_of(module, module.int(32).vector(4), size.div_ceil(16).into(), UNIFORM);
            let descriptor = self.new_descriptor();
            bind_to(module, block, descriptor);
            (block, Values { size: size.next_multiple_of(16), uniform_buffer: Some(descriptor) })
        };
        block.set_name(format!("{}.values", self.kernel.name).as_bytes());
        self.block.replace_all_uses_with(block.in_address_space(self.block.ty()));
        self.block.erase();
        let prints = shared.printf_buffer.is_some_and(|buffer| reaches(self.function, buffer));
        Ok(Kernel { values: (size > 0).then_some(values), prints, ..self.kernel })
    }
}

fn block_of<'c>(module: Module<'c>, element: Type<'c>, count: u64, address_space: u32) -> Global<'c> {
    module.add_global(element.structure(&[element.array(count)], false), address_space)
}

fn bind_to<'c>(module: Module<'c>, variable: Global<'c>, descriptor: Descriptor) {
    add_decoration(module, variable, &[Decoration::DescriptorSet as u32, descriptor.set]);
    add_decoration(module, variable, &[Decoration::Binding as u32, descriptor.binding]);
}

/// Declares a storage buffer that holds any number of `element`s.
pub fn storage_buffer<'c>(module: Module<'c>, element: Type<'c>, descriptor: Descriptor, name: &str) -> Global<'c> {
    let buffer = block_of(module, element, 0, STORAGE_BUFFER);
    buffer.set_name(name.as_bytes());
    bind_to(module, buffer, descriptor);
    buffer
}

/// Whether an entry point, or a function that it calls, has the variable as an operand.
fn reaches<'c>(entry: Function<'c>, variable: Global<'c>) -> bool {
    let users =
        FxHashSet::from_iter(variable.users().filter_map(|user| Some(user.as_instruction()?.block().function())));
    let (mut pending, mut seen) = (vec![entry], FxHashSet::from_iter([entry]));
    while let Some(function) = pending.pop() {
        pending.extend(callees(function).filter(|&callee| seen.insert(callee)));
    }
    !seen.is_disjoint(&users)
}
