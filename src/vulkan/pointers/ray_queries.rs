//! Checks that the variables of ray queries are only passed to calls. An access chain can select a query as it does a
//! scalar, but only the driver knows a query's bytes.

use super::body::Body;
use crate::diagnostic::Result;
use crate::diagnostic::cause::VulkanError;
use crate::llvm::{Call, Function, Instruction, Module, TypeKind, Value};
use crate::mapping::rays::{holds_ray_query, is_ray_query};
use crate::spirv::StorageClass;
use crate::vulkan::{Pointee, Shader};

pub fn check<'c>(shader: &Shader<'c>, module: Module<'c>, bodies: &mut [Body<'c>]) -> Result<()> {
    let pointee = |root: Value<'c>| shader.pointee(root).filter(|pointee| holds_ray_query(pointee.ty));
    let locals = module.definitions().flat_map(Function::instructions).filter(|found| found.ty().is_pointer());
    let variables = module.globals().map(|global| global.value()).chain(locals.map(|local| local.value()));
    let parameters = module.definitions().flat_map(Function::parameters);
    let holders = Vec::from_iter(variables.chain(parameters).filter_map(|root| Some((root, pointee(root)?))));
    if let Some((variable, _)) = holders.iter().find(|(_, pointee)| !is_allowed(*pointee)) {
        return Err(VulkanError::MisusedRayQuery.at(variable.place()));
    }
    for Body { users, addresses, .. } in bodies.iter_mut().filter(|_| !holders.is_empty()) {
        let is_access =
            |user: &&Instruction| user.access().is_some() || user.as_call().is_some_and(Call::is_memory_intrinsic);
        for user in users.iter().filter(is_access) {
            let mut pointers = user.operands().filter(|operand| operand.ty().is_pointer());
            if pointers.any(|pointer| addresses.of(pointer).roots.iter().any(|root| pointee(root.0).is_some())) {
                return Err(VulkanError::MisusedRayQuery.at(user.location()));
            }
        }
    }
    Ok(())
}

fn is_allowed(Pointee { class, mut ty }: Pointee) -> bool {
    while let TypeKind::Array(element, 1..) = ty.kind() {
        ty = element;
    }
    is_ray_query(ty) && matches!(class, StorageClass::Function | StorageClass::Private)
}
