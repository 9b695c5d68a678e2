//! Turns OpenCL kernels into compute shaders, so that the passes in [`vulkan`](crate::vulkan) can take them.
//!
//! # The problem
//!
//! A kernel has arguments, a library of built-in functions with stated accuracy, and pointers that are numbers. A
//! shader has none of these.
//!
//! # The method
//!
//! | Pass | Job | Files |
//! |---|---|---|
//! | [`mark_entry_points`] | Makes each kernel a compute shader, with the size of its workgroup | [`entry_points`] |
//! | [`bind_arguments`] | Replaces parameters with bindings and with loads from a block of values | [`arguments`], [`images`], [`variables`] |
//! | [`lower_builtins`] | Replaces built-in functions with plain IR, or with libclc's functions | [`builtins`], [`printf`] |
//! | [`lower_addresses`] | Gives numbers to the pointers that are stored or computed with | [`addresses`] |
//! | [`finish`] | Settles what the other passes could still add to, and completes the [`Reflection`] | |
//!
//! ```text
//! define spir_kernel void @k(ptr addrspace(1) %out, float %x) {     @out = external addrspace(11) global { [0 x i32] }
//!   store float %x, ptr addrspace(1) %out                      =>   @k.values = external addrspace(13) global { [1 x i32] }
//!   ret void                                                        define void @k() "hlsl.shader"="compute" {
//! }                                                                   %x = load float, ptr addrspace(13) @k.values
//!                                                                     store float %x, ptr addrspace(11) @out
//! ```
//!
//! Buffers hold plain integers, whatever the kernel keeps in them. The passes for logical pointers then split, join and
//! reinterpret those for each access, so no type of the kernel needs to follow Vulkan's rules of layout.

mod addresses;
mod arguments;
mod builtins;
mod choices;
mod entry_points;
mod images;
mod inlining;
mod interface;
mod printf;
mod refusals;
mod variables;

pub use self::addresses::lower_addresses;
pub use self::builtins::lower_builtins;
pub use self::entry_points::mark_entry_points;
use self::interface::{Entry, Shared};
use crate::diagnostic::Result;
use crate::legalize::Context;
use crate::llvm::{Function, Instruction, Opcode};
use crate::mapping::address_space::STORAGE_BUFFER;
use crate::mapping::decorations::{add_decoration, stated};
use crate::mapping::entry_points::is_entry_point;
use crate::reflection::Reflection;
use crate::spirv::Decoration;
use crate::vulkan::Shader;
use crate::vulkan::cleanup::remove_unreachable_functions;

/// What the passes keep for each other.
#[derive(Default)]
pub struct Kernels<'c> {
    entries: Vec<Entry<'c>>,
    shared: Shared<'c>,
}

pub fn bind_arguments<'c>(context: &Context<'_, 'c>, shader: &mut Shader<'c>, kernels: &mut Kernels<'c>) -> Result<()> {
    let module = context.module;
    module.detach_aliases();
    remove_unreachable_functions(context);
    refusals::check(module)?;
    module.definitions().for_each(promote_numbers);
    inlining::into_entry_points(context, shader, |function| {
        images::uses_images(function) || printf::prints_parameters(function)
    })?;
    let is_kernel = |function: &Function| function.is_kernel() && is_entry_point(*function, context.target);
    let all = Vec::from_iter(module.definitions().filter(is_kernel));
    kernels.shared = Shared::new(all.iter().copied().any(images::has_literal_samplers));
    variables::gather(module)?;
    for kernel in all {
        let location = kernel.location();
        kernels.entries.push(arguments::bind(kernel, &mut kernels.shared).map_err(|error| error.at(|| location))?);
    }
    // OpenCL C 1.2 has no other way to see what another work-group has written.
    let is_volatile = |found: Instruction| found.access().is_some() && found.is_volatile();
    shader.has_ordering |= module.definitions().flat_map(Function::instructions).any(is_volatile);
    Ok(())
}

pub fn finish<'c>(context: &Context<'_, 'c>, shader: &mut Shader<'c>, kernels: &mut Kernels<'c>) -> Result<()> {
    let (module, Kernels { entries, mut shared }) = (context.module, std::mem::take(kernels));
    variables::pack(module, &mut shared)?;
    let is_writable = |buffer| stated(buffer, Decoration::NonWritable).is_none();
    for buffer in module.globals().filter(|it| it.ty().address_space() == Some(STORAGE_BUFFER)) {
        if shader.has_ordering && is_writable(buffer.value()) && stated(buffer.value(), Decoration::Coherent).is_none()
        {
            add_decoration(module, buffer, &[Decoration::Coherent as u32]);
        }
    }
    let workgroup_size_ids = entries.iter().find_map(|entry| entry_points::size_ids(entry.function));
    let kernels = entries.into_iter().map(|entry| entry.finish(&shared)).collect::<Result<Vec<_>>>()?;
    shader.reflection =
        (!kernels.is_empty()).then_some(Reflection { kernels, workgroup_size_ids, ..shared.reflection });
    Ok(())
}

/// Unoptimised code keeps even its constants in variables, where a built-in that needs one cannot see it.
fn promote_numbers(function: Function) {
    function.promote_allocas(&Vec::from_iter(function.instructions().filter(|it| it.opcode() == Opcode::Alloca)));
}
