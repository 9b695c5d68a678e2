//! Opaque types that old IR spells as something else, where [`Pointees`](super::Pointees) cannot tell.
//!
//! SPIR 1.2 passes a sampler as an `i32`. OpenCL C++ keeps a pipe's storage in a global of the type
//! `%spirv.ConstantPipeStorage`, and the address of that global in a struct.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Callee, Callees};
use crate::llvm::{Function, Module, Node, Type, TypeKind, Value};
use crate::mapping::mangling::Mangled;
use crate::mapping::opaque;

#[derive(Default)]
pub struct LegacyTypes<'c> {
    samplers: FxHashSet<Value<'c>>,
    pipe_storage_fields: FxHashSet<(Type<'c>, u64)>,
}

impl<'c> LegacyTypes<'c> {
    pub fn new(module: Module<'c>, callees: &Callees<'c>) -> Self {
        let mut found = Self::default();
        found.find_samplers(module, callees);
        let structs =
            module.globals().filter_map(|global| global.initializer()).filter(|v| v.ty().kind() == TypeKind::Struct);
        for initializer in structs {
            let fields = (0..)
                .zip(initializer.members())
                .filter(|(_, field)| field.as_global().is_some_and(opaque::is_pipe_storage));
            found.pipe_storage_fields.extend(fields.map(|(index, _)| (initializer.ty(), index)));
        }
        found
    }

    pub fn has_samplers(&self) -> bool {
        !self.samplers.is_empty()
    }

    /// Whether an integer parameter is a sampler.
    pub fn is_sampler(&self, parameter: Value<'c>) -> bool {
        self.samplers.contains(&parameter)
    }

    /// Whether a struct's field, which is a pointer in LLVM, is a pipe's storage.
    pub fn is_pipe_storage(&self, ty: Type<'c>, field: u64) -> bool {
        self.pipe_storage_fields.contains(&(ty, field))
    }

    fn find_samplers(&mut self, module: Module<'c>, callees: &Callees<'c>) {
        let mut pending: Vec<(Function, u32)> = Vec::new();
        for function in module.functions() {
            let declared: Vec<bool> = match callees.get(function) {
                Some(Callee::Builtin(builtin)) => builtin
                    .signature
                    .parameters
                    .iter()
                    .map(|ty| *ty == Mangled::Named(opaque::MANGLED_SAMPLER))
                    .collect(),
                _ => {
                    let types = function.attachment("kernel_arg_base_type").map(Node::operands).unwrap_or_default();
                    types.into_iter().map(|ty| ty.as_str() == Some("sampler_t")).collect()
                }
            };
            for (index, (parameter, is_sampler)) in (0..).zip(function.parameters().zip(declared)) {
                if is_sampler && parameter.ty().kind() == TypeKind::Int(32) && self.samplers.insert(parameter) {
                    pending.push((function, index));
                }
            }
        }
        if pending.is_empty() {
            return;
        }
        // A parameter that is handed on as a sampler is one.
        let parameters = |function: Function<'c>| function.parameters().zip((0..).map(move |index| (function, index)));
        let owners: FxHashMap<_, _> = module.definitions().flat_map(parameters).collect();
        while let Some((function, index)) = pending.pop() {
            let arguments = function.calls().filter_map(|call| owners.get_key_value(&call.argument(index)?));
            pending
                .extend(arguments.filter(|(parameter, _)| self.samplers.insert(**parameter)).map(|(_, owner)| *owner));
        }
    }
}
