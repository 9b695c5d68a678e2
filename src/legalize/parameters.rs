//! Parameters whose layout in memory matters: those passed `byval`, and those that the host sets.

use super::Context;
use super::legality::Legality;
use super::storage::Storage;
use crate::diagnostic::Result;
use crate::llvm::{AttributeSite, Builder, Function, Type, TypeKind};
use crate::mapping::address_space::PRIVATE;
use crate::mapping::attributes::POINTEE_ATTRIBUTES;

pub(super) fn run(context: &mut Context) -> Result<()> {
    for mut function in Vec::from_iter(context.module.functions()) {
        let is_misfit = |ty| is_misfit(&context.legality, ty);
        if has_misfits(&context.legality, function) {
            function = pass_in_memory(context, function, is_misfit);
        }
        for (index, _) in (0..).zip(function.parameters()).filter(|(_, parameter)| parameter.ty().is_pointer()) {
            for name in POINTEE_ATTRIBUTES {
                let pointee = function.type_attribute(AttributeSite::Parameter(index), name);
                if let Some(ty) = pointee.filter(|&ty| context.legality.of(ty).in_memory) {
                    set_pointee(context, function, index, name, ty);
                }
            }
        }
    }
    Ok(())
}

pub fn has_misfits<'c>(legality: &Legality<'c>, function: Function<'c>) -> bool {
    function.is_kernel() && function.parameters().any(|parameter| is_misfit(legality, parameter.ty()))
}

/// Whether a kernel's parameter of this type would take other bytes than those that the host passes.
fn is_misfit<'c>(legality: &Legality<'c>, ty: Type<'c>) -> bool {
    let faults = legality.of(ty);
    match ty.kind() {
        // A narrow integer is the size of the native one that will hold it.
        TypeKind::Int(width) => faults.integers && width > 64,
        TypeKind::Vector(..) => faults.vectors,
        _ => faults.in_memory,
    }
}

/// OpenCL passes a struct by value, but no array.
fn set_pointee<'c>(context: &Context<'_, 'c>, function: Function<'c>, index: u32, name: &str, ty: Type<'c>) {
    let stored = ty.structure(&[Storage::new(context).variable_type(ty)], false);
    function.set_pointee(index, name, stored, context.module.alignment_of(ty));
}

/// Makes the chosen parameters of a kernel `byval`, which to the host is the same bytes.
fn pass_in_memory<'c>(
    context: &Context<'_, 'c>,
    kernel: Function<'c>,
    is_chosen: impl Fn(Type<'c>) -> bool,
) -> Function<'c> {
    let passed = |ty: Type<'c>| if is_chosen(ty) { ty.pointer(PRIVATE) } else { ty };
    let alignment = |ty| context.module.alignment_of(ty);
    let calls = Vec::from_iter(kernel.calls().filter(|call| call.function().is_some()));
    let successor = kernel
        .succeeded_by(kernel.return_type().function(&Vec::from_iter(kernel.parameters().map(|p| passed(p.ty())))));
    for (index, (old, new)) in (0..).zip(kernel.parameters().zip(successor.parameters())) {
        if old.ty() == new.ty() {
            old.replace_uses_with(new);
            continue;
        }
        set_pointee(context, successor, index, "byval", old.ty());
        if !successor.is_declaration() {
            old.replace_uses_with(Builder::at_entry(successor).load(old.ty(), new, alignment(old.ty()), false).value());
        }
    }
    kernel.erase();
    for call in calls {
        let builder = Builder::before(*call);
        let spill = |operand: crate::llvm::Value<'c>| {
            let slot = builder.variable(operand.ty(), alignment(operand.ty()));
            builder.store(operand, slot, alignment(operand.ty()), false);
            slot
        };
        let operands = call.operands().map(|operand| if is_chosen(operand.ty()) { spill(operand) } else { operand });
        builder.imitate(**call, call.ty(), &Vec::from_iter(operands));
        call.erase();
    }
    successor
}
