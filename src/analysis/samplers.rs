//! The `i32` parameters that are samplers, as in SPIR 1.2.
//!
//! A parameter is a sampler if a kernel's metadata says so, or if it is passed on to a parameter that is a sampler.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Callee, Callees};
use crate::llvm::{Function, Instruction, Node, TypeKind, Value};
use crate::mapping::kernel_arguments::BASE_TYPES;
use crate::mapping::mangling::Mangled;
use crate::mapping::opaque::MANGLED_SAMPLER;

/// A function's [position](Callees::position), and the index of one of its parameters. Both are the same in every
/// thread.
type Parameter = (usize, usize);

#[derive(Clone, Default)]
pub struct Samplers {
    known: FxHashSet<Parameter>,
    /// For each `i32` parameter, the parameters of callers that are passed to it.
    sources: FxHashMap<Parameter, Vec<Parameter>>,
}

fn is_word(value: Value) -> bool {
    value.ty().kind() == TypeKind::Int(32)
}

impl Samplers {
    /// Records the samplers that `kernel_arg_base_type` names. Call it after loading the body, which brings a
    /// definition's metadata with it.
    pub(super) fn read_metadata(&mut self, position: usize, function: Function) {
        let types = function.attachment(BASE_TYPES).map(Node::operands).unwrap_or_default();
        for (index, (parameter, ty)) in function.parameters().zip(types).enumerate() {
            if ty.as_str() == Some("sampler_t") && is_word(parameter) {
                self.known.insert((position, index));
            }
        }
    }

    pub(super) fn observe<'c>(&mut self, caller: usize, instruction: Instruction<'c>, callees: &Callees<'c>) {
        let Some((call, callee)) = instruction.as_call().and_then(|call| Some((call, call.function()?))) else {
            return;
        };
        for (index, argument) in call.arguments().enumerate().filter(|&(_, argument)| is_word(argument)) {
            let Some((_, own)) = argument.as_parameter() else { continue };
            if let Some(position) = callees.position(callee) {
                self.sources.entry((position, index)).or_default().push((caller, own));
            } else if let Some(Callee::Builtin(builtin)) = callees.get(callee)
                && builtin.signature.parameters.get(index) == Some(&Mangled::Named(MANGLED_SAMPLER))
            {
                self.known.insert((caller, own));
            }
        }
    }

    pub(super) fn unite(&mut self, other: &Self) {
        self.known.extend(&other.known);
        other.sources.iter().for_each(|(&callee, sources)| self.sources.entry(callee).or_default().extend(sources));
    }

    /// Propagates samplers from callees to callers, and returns every parameter that is a sampler.
    pub(super) fn conclude<'c>(mut self, callees: &Callees<'c>) -> FxHashSet<Value<'c>> {
        let mut pending = Vec::from_iter(self.known.iter().copied());
        while let Some(sampler) = pending.pop() {
            pending
                .extend(self.sources.get(&sampler).into_iter().flatten().filter(|&&source| self.known.insert(source)));
        }
        self.known.into_iter().filter_map(|(function, index)| callees.at(function)?.parameters().nth(index)).collect()
    }
}
