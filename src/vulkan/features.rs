//! Finds which optional features of a Vulkan device a shader's arithmetic needs.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use crate::llvm::Opcode::*;
use crate::llvm::{AttributeSite, FastMath, FloatKind, Function, Global, Instruction, Linkage, Module, Type};
use crate::mapping::address_space::{INPUT, OUTPUT, SHADER_CLASSES, has_layout};
use crate::mapping::builtin::Builtin;
use crate::mapping::debug::UNITS;
use crate::mapping::device_addresses::is_device_address;
use crate::mapping::matrices;
use crate::spirv::StorageClass;

/// The widths of the floats whose arithmetic must preserve NaN, infinities or the sign of zero, because an instruction
/// lacks the fast-math flag that would waive that.
///
/// Call this before legalisation. The arithmetic that rules write has no flags, yet needs none of these guarantees.
pub fn strict_float_widths(module: Module) -> BTreeSet<u32> {
    let careless = FastMath::NO_NANS.union(FastMath::NO_INFINITIES).union(FastMath::NO_SIGNED_ZEROS);
    let is_arithmetic = |instruction: &Instruction| match instruction.as_call() {
        Some(call) => {
            let name = call.intrinsic_name().filter(|name| !name.starts_with("spv."));
            name.is_some_and(|name| call.takes_fast_math() || name.ends_with(".sat")) && call.argument_count() > 0
        }
        None => matches!(instruction.opcode(), FAdd | FSub | FMul | FDiv | FRem | FNeg | FCmp),
    };
    let arithmetic = module.definitions().flat_map(Function::instructions).filter(is_arithmetic);
    let strict = arithmetic.filter(|instruction| !instruction.fast_math().contains(careless));
    strict.filter_map(|instruction| instruction.operand(0).ty().float_kind().map(FloatKind::width)).collect()
}

/// The types whose arithmetic is a feature apart from their storage.
pub fn narrow_types(module: Module) -> [Type; 3] {
    [module.int(8), module.int(16), module.int(16).float(FloatKind::Half)]
}

/// The types of 8 and 16 bits that are only held in buffers or passed between stages, loaded, stored and converted to other widths. Vulkan
/// allows that on a device with no arithmetic on them.
pub fn storage_only_types<'c>(module: Module<'c>, is_library: bool) -> Vec<Type<'c>> {
    // Debug information may hold constants of any type.
    if module.has_named_metadata(UNITS) {
        return Vec::new();
    }
    let [.., half] = narrow_types(module);
    let is_storage = |pointer: Type, scalar: Type<'c>| match pointer.address_space() {
        Some(INPUT | OUTPUT) => [half, module.int(16)].contains(&scalar) && !is_library,
        space => {
            let class = space.and_then(|space| SHADER_CLASSES.spirv(space));
            class.is_some_and(|class| has_layout(class) && class != StorageClass::ShaderRecordBufferKHR)
        }
    };
    let (mut stored, mut used) = (FxHashSet::default(), FxHashSet::default());
    // A library keeps the variables that a linker can see, used or not.
    let is_kept = |global: &Global| global.has_live_uses() || is_library && global.linkage() != Linkage::Local;
    for global in module.globals().filter(is_kept) {
        let mut held = FxHashSet::default();
        add_scalars(global.value_type(), &mut held);
        let (own_stored, own_used): (Vec<_>, Vec<_>) =
            held.into_iter().filter(|ty| !ty.is_aggregate()).partition(|&scalar| is_storage(global.ty(), scalar));
        stored.extend(own_stored);
        used.extend(own_used);
    }
    // A built-in is an instruction, so only its calls count.
    for function in module.functions().filter(|&function| !function.is_intrinsic() && Builtin::of(function).is_none()) {
        add_scalars(function.return_type(), &mut used);
        function.parameters().for_each(|parameter| add_scalars(parameter.ty(), &mut used));
        let decoded = function.parameters().next().filter(|first| is_device_address(first.ty()));
        let block = decoded.and_then(|_| function.type_attribute(AttributeSite::Parameter(0), "byref"));
        block.inspect(|&block| add_scalars(block, &mut stored));
    }
    for instruction in module.definitions().flat_map(Function::instructions) {
        let has_constant =
            instruction.operands().next().is_some_and(|first| first.is_constant() && !first.ty().is_pointer());
        match (instruction.opcode(), instruction.access()) {
            (Load | Store, Some((pointer, ty)))
                if is_storage(pointer.ty(), ty.scalar())
                    && !ty.is_aggregate()
                    && !instruction.is_atomic()
                    && !has_constant =>
            {
                stored.insert(ty.scalar());
            }
            (FPExt | FPTrunc | ZExt | SExt | Trunc, _)
                if !instruction.ty().is_bool() && !instruction.operand(0).ty().is_bool() =>
            {
                used.extend(has_constant.then(|| instruction.operand(0).ty().scalar()));
            }
            (Alloca, _) => add_scalars(instruction.allocated_type(), &mut used),
            _ => {
                instruction.operands().chain([instruction.value()]).for_each(|value| add_scalars(value.ty(), &mut used))
            }
        }
    }
    narrow_types(module).into_iter().filter(|ty| stored.contains(ty) && !used.contains(ty)).collect()
}

fn add_scalars<'c>(ty: Type<'c>, found: &mut FxHashSet<Type<'c>>) {
    found.extend(matrices::component(ty));
    if found.insert(ty.scalar()) && ty.is_aggregate() {
        ty.member_types().for_each(|member| add_scalars(member, found));
    }
}
