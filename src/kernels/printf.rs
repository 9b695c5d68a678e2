//! `printf`, which appends the index of its format and its arguments to a buffer. The host prints them.

use super::choices::{Followed, follow};
use super::interface::{Shared, storage_buffer};
use crate::analysis::addresses::{collect_offset, is_address_step};
use crate::diagnostic::Result;
use crate::diagnostic::cause::KernelsError;
use crate::legalize::rewrite::control::if_then;
use crate::legalize::rewrite::{Site, number};
use crate::llvm::IntPredicate::LLVMIntULE;
use crate::llvm::{Call, FloatKind, Function, Instruction, Module, Opcode, Ordering, RmwOp, Value};
use crate::mapping::builtin::{Action, Builtin};
use crate::reflection::{Format, Printf};
use crate::spirv::OpenclStd100Op as Cl;

/// The least size that OpenCL's full profile gives the buffer.
const BUFFER_BYTES: u32 = 1 << 20;

/// Whether a function may pass `printf` a string that only its callers know.
pub fn prints_parameters(function: Function) -> bool {
    let is_printf = |call: &Call| {
        call.function().and_then(Builtin::of).is_some_and(|it| it.action == Action::Extended(Cl::printf, None))
    };
    let calls = function.instructions().filter_map(Instruction::as_call).filter(is_printf);
    calls.flat_map(Call::arguments).any(|argument| argument.ty().is_pointer() && !argument.is_constant())
}

pub fn lower<'c>(site: &Site<'_, 'c>, shared: &mut Shared<'c>) -> Result<Value<'c>> {
    let (call, module, word) = (site.as_call(), site.module(), site.int(32));
    if shared.printf_buffer.is_none() {
        let descriptor = shared.new_set();
        shared.printf_buffer = Some(storage_buffer(module, word, descriptor, "printf.buffer"));
        shared.reflection.printf = Some(Printf { descriptor, size: BUFFER_BYTES, formats: Vec::new() });
    }
    let (Some(buffer), Some(printf)) = (shared.printf_buffer, &mut shared.reflection.printf) else { unreachable!() };
    let mut index_of = |string: Value<'c>, argument_sizes: &[u32]| {
        let index = follow(string, word, &mut Followed::default(), &mut |string| {
            let format = Format { text: text_at(module, string)?, argument_sizes: argument_sizes.to_vec() };
            let index = printf.formats.iter().position(|known| *known == format).unwrap_or(printf.formats.len());
            printf.formats.extend((index == printf.formats.len()).then_some(format));
            Some(word.constant(index as u64))
        });
        index.ok_or(KernelsError::VariableFormat)
    };

    let format = call.argument(0).ok_or(KernelsError::VariableFormat)?;
    let conversions = conversions(&text_at(module, format).unwrap_or_default());
    let mut values = Vec::new();
    for (position, argument) in call.arguments().skip(1).enumerate() {
        values.push(match argument.ty().is_pointer() {
            true if conversions.get(position) == Some(&'p') => {
                site.cast(Opcode::PtrToInt, argument, module.size_type())
            }
            true => index_of(argument, &[])?,
            false => unpromoted(argument),
        });
    }
    let sizes = Vec::from_iter(values.iter().map(|value| module.size_of(value.ty()).next_multiple_of(4) as u32));
    values.insert(0, index_of(format, &sizes)?);

    let count = word.constant(u64::from(1 + sizes.iter().sum::<u32>() / 4));
    let relaxed = Ordering::LLVMAtomicOrderingMonotonic;
    let taken = site.atomic_rmw(RmwOp::LLVMAtomicRMWBinOpAdd, buffer.value(), count, relaxed, b"device");
    let start = site.add(taken, number(taken, 1u8));
    let length = site.spirv("ArrayLength", word, &[buffer.value(), word.zero()]);
    let fits = site.compare(LLVMIntULE, site.intrinsic("uadd.sat", &[start, count]), length);
    if_then(site, fits, [], || {
        let mut pointer = site.offset(word, buffer.value(), start);
        for (value, size) in values.into_iter().zip([4].into_iter().chain(sizes)) {
            site.store(value, pointer, 4, false);
            pointer = site.offset(site.int(8), pointer, word.constant(size.into()));
        }
        []
    });
    Ok(site.select(fits, word.zero(), word.all_ones()))
}

/// The letter that ends each conversion of a format.
fn conversions(format: &str) -> Vec<char> {
    let is_last = |letter: &char| "diouxXfFeEgGaAcsp".contains(*letter);
    format.replace("%%", "").split('%').skip(1).filter_map(|rest| rest.chars().find(is_last)).collect()
}

/// C passes a `float` as a `double`, which the device may lack.
fn unpromoted(argument: Value) -> Value {
    let source = argument.as_instruction().filter(|cast| cast.opcode() == Opcode::FPExt).map(|cast| cast.operand(0));
    source.filter(|source| source.ty().float_kind() == Some(FloatKind::Float)).unwrap_or(argument)
}

fn text_at<'c>(module: Module<'c>, mut pointer: Value<'c>) -> Option<String> {
    let mut skipped = 0;
    while let Some(step) = pointer.as_operation().filter(|&step| is_address_step(step)) {
        if step.opcode() == Opcode::GetElementPtr {
            skipped += Some(collect_offset(module, step)).filter(|(_, scaled)| scaled.is_empty())?.0 as usize;
        }
        pointer = step.operand(0);
    }
    let contents = pointer.as_global().filter(|global| global.is_constant_variable())?.initializer()?;
    let bytes = if contents.is_zero() { &[] } else { contents.as_c_string()?.get(skipped..)? };
    Some(String::from_utf8_lossy(bytes).into_owned())
}
