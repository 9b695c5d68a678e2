//! Makes each kernel a compute shader, and says how large its workgroup is.

use super::Kernels;
use crate::diagnostic::Result;
use crate::legalize::Context;
use crate::llvm::{Attribute, AttributeSite, Builder, Function, Opcode, Value};
use crate::mapping::metadata::kernel_modes;
use crate::mapping::shader::{COMPUTED_THREAD_COUNTS, STAGE, THREAD_COUNT_IDS, THREAD_COUNTS};
use crate::spirv::{ExecutionMode, Version};
use crate::vulkan::Shader;

/// The specialisation constants for the size of a workgroup.
pub const SIZE_IDS: [u32; 3] = [0, 1, 2];

pub fn mark_entry_points(context: &Context, _: &mut Shader, _: &mut Kernels) -> Result<()> {
    let kernels = Vec::from_iter(context.module.definitions().filter(|function| function.is_kernel()));
    let sizes = kernels.iter().map(|&kernel| required_size(kernel)).collect::<Result<Vec<_>>>()?;
    // Before Vulkan 1.3 a size that the host sets holds for the whole module.
    let is_open_for_all = context.options.max_version < Version::V1_6 && sizes.contains(&None);
    for (kernel, size) in kernels.into_iter().zip(sizes) {
        let calls = Vec::from_iter(kernel.calls());
        if !calls.is_empty() {
            let body = kernel.split_off_body();
            calls.into_iter().for_each(|call| _ = call.redirect(body, &Vec::from_iter(call.arguments())));
        }
        let size = size.filter(|_| !is_open_for_all);
        let list = |numbers: [u32; 3]| numbers.map(|number| number.to_string()).join(",");
        put(kernel, STAGE, b"compute");
        put(kernel, THREAD_COUNTS, list(size.unwrap_or([1; 3])).as_bytes());
        if size.is_none() {
            put(kernel, THREAD_COUNT_IDS, list(SIZE_IDS).as_bytes());
        }
    }
    Ok(())
}

fn put(function: Function, key: &str, value: &[u8]) {
    function.add_attribute(AttributeSite::Function, Attribute::Text(key.as_bytes(), value));
}

/// Gives `entry` the attributes that [`mark_entry_points`] has given `kernel`.
pub fn inherit_stage(entry: Function, kernel: Function) {
    for key in [STAGE, THREAD_COUNTS, THREAD_COUNT_IDS] {
        kernel.string_attribute(key).inspect(|value| put(entry, key, value));
    }
}

pub fn required_size(kernel: Function) -> Result<Option<[u32; 3]>> {
    Ok(stated_mode(kernel, ExecutionMode::LocalSize)?.and_then(|words| words.try_into().ok()))
}

/// The operands of an execution mode that a kernel's metadata asks for.
pub fn stated_mode(kernel: Function, mode: ExecutionMode) -> Result<Option<Vec<u32>>> {
    Ok(kernel_modes(kernel)?.into_iter().find(|row| row.1 == mode).map(|row| row.2))
}

pub fn size_ids(entry: Function) -> Option<[u32; 3]> {
    entry.string_attribute(THREAD_COUNT_IDS).map(|_| SIZE_IDS)
}

/// The size of an entry point's workgroup, if it has one that attributes state.
pub fn workgroup_size<'c>(builder: &Builder<'c>, entry: Function<'c>) -> Option<Value<'c>> {
    let numbers = |key| {
        let text = String::from_utf8_lossy(entry.string_attribute(key).unwrap_or_default());
        Vec::from_iter(text.split(',').map(|number| number.trim().parse::<u32>().ok()))
    };
    let (sizes, ids, word) = (numbers(THREAD_COUNTS), numbers(THREAD_COUNT_IDS), builder.int(32));
    let size = |dimension: usize| {
        let default = (*sizes.get(dimension)?)?;
        let id = ids.get(dimension).copied().flatten();
        Some(id.map_or(word.constant(default.into()), |id| spec_constant(builder, id, default)))
    };
    let sizes = [size(0)?, size(1)?, size(2)?];
    entry.attachment(COMPUTED_THREAD_COUNTS).is_none().then(|| builder.compose(word.vector(3), &sizes))
}

pub fn spec_constant<'c>(builder: &Builder<'c>, id: u32, default: u32) -> Value<'c> {
    let word = builder.int(32);
    builder.spirv("SpecConstant", word, &[id, default].map(|number| word.constant(number.into())))
}

/// A builder for what a function does first, after it has declared its variables.
pub fn prologue(function: Function<'_>) -> Builder<'_> {
    let is_variable = |opcode, count: Option<Value>| opcode == Opcode::Alloca && count.is_some_and(Value::is_constant);
    let first = function.instructions().find(|found| !is_variable(found.opcode(), found.operands().next()));
    Builder::before(first.expect("a block has a terminator"))
}
