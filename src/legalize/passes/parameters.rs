//! Legalises the parameters whose layout in memory matters: `byval` parameters, and the kernel parameters that the host
//! sets.

use crate::diagnostic::Result;
use crate::legalize::types::Legality;
use crate::legalize::types::storage::Storage;
use crate::legalize::{Context, Pass, Scope, State};
use crate::llvm::{AttributeSite, Builder, Function, Type, TypeKind, Value};
use crate::mapping::address_space::PRIVATE;
use crate::mapping::attributes::POINTEE_ATTRIBUTES;

/// Passes in memory each parameter of a kernel whose type would change its size in legalisation.
pub const OF_KERNELS: Pass = Pass {
    name: "parameters of kernels",
    scope: Scope::Module { has_work: |context| kernels_to_change(context).next().is_some(), run: change_kernels },
};

/// Gives `byval` and the other type attributes a legal type with the same bytes.
pub const POINTEES: Pass = Pass { name: "types in attributes", scope: Scope::Symbols(change_pointees) };

fn kernels_to_change<'c>(context: &Context<'_, 'c>) -> impl Iterator<Item = Function<'c>> {
    let kernels = context.module.functions().filter(|function| function.is_kernel());
    kernels.filter(|kernel| kernel.parameters().any(|parameter| changes_size(&context.legality, parameter.ty())))
}

fn change_kernels(context: &Context, _: &mut State) -> Result<()> {
    for kernel in Vec::from_iter(kernels_to_change(context)) {
        pass_in_memory(context, kernel, |ty| changes_size(&context.legality, ty));
    }
    Ok(())
}

fn change_pointees(context: &Context, _: &mut State) -> Result<()> {
    for function in context.module.functions() {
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

/// Whether a kernel's parameter of this type would take other bytes than those that the host passes.
fn changes_size<'c>(legality: &Legality<'c>, ty: Type<'c>) -> bool {
    let illegality = legality.of(ty);
    match ty.kind() {
        // An integer of up to 64 bits has the same size as the native integer that will hold it.
        TypeKind::Int(width) => illegality.integers && width > 64,
        TypeKind::Vector(..) => illegality.vectors,
        _ => illegality.in_memory,
    }
}

/// Sets a type attribute to the storage type of `ty`. That is wrapped in a struct, since OpenCL passes no array by
/// value.
fn set_pointee<'c>(context: &Context<'_, 'c>, function: Function<'c>, index: u32, name: &str, ty: Type<'c>) {
    let stored = ty.structure(&[Storage::new(context).variable_type(ty)], false);
    function.set_pointee(index, name, stored, context.module.alignment_of(ty));
}

/// Makes the chosen parameters of a kernel `byval`. The host passes the same bytes either way.
fn pass_in_memory<'c>(context: &Context<'_, 'c>, kernel: Function<'c>, is_chosen: impl Fn(Type<'c>) -> bool) {
    let passed = |ty: Type<'c>| if is_chosen(ty) { ty.pointer(PRIVATE) } else { ty };
    let alignment = |ty| context.module.alignment_of(ty);
    let calls = Vec::from_iter(kernel.calls().filter(|call| call.function().is_some()));
    let replacement = kernel.recreate_with_type(
        kernel.return_type().function(&Vec::from_iter(kernel.parameters().map(|p| passed(p.ty())))),
    );
    for (index, (old, new)) in (0..).zip(kernel.parameters().zip(replacement.parameters())) {
        if old.ty() == new.ty() {
            old.replace_all_uses_with(new);
            continue;
        }
        set_pointee(context, replacement, index, "byval", old.ty());
        if !replacement.is_declaration() {
            old.replace_all_uses_with(
                Builder::at_entry(replacement).load(old.ty(), new, alignment(old.ty()), false).value(),
            );
        }
    }
    kernel.erase();
    for call in calls {
        let builder = Builder::before(*call);
        let spill = |operand: Value<'c>| {
            let slot = builder.variable(operand.ty(), alignment(operand.ty()));
            builder.store(operand, slot, alignment(operand.ty()), false);
            slot
        };
        let operands = call.operands().map(|operand| if is_chosen(operand.ty()) { spill(operand) } else { operand });
        builder.clone_with(**call, call.ty(), &Vec::from_iter(operands));
        call.erase();
    }
}
