//! Links the functions of libclc that a module calls. The library is built into the translator, as SPIR-V.

use std::sync::OnceLock;

use indexmap::IndexMap;
use rustc_hash::FxHashSet;

use crate::diagnostic::Result;
use crate::diagnostic::cause::KernelsError;
use crate::kernels::promote_numbers;
use crate::llvm::{Builder, Function, Global, Module, Type, Value};
use crate::mapping::address_space::PRIVATE;
use crate::mapping::mangling::{Parameter, Scalar, Signature, mangle};
use crate::spirv::read::{Outline, words_of};
use crate::to_llvm::library::add_functions;

/// Empty if the build has found no libclc.
const BINARY: &[u8] = include_bytes!(env!("LIBCLC"));
const PREFIX: &str = "libclc.";

#[derive(Default)]
pub struct Libclc<'c> {
    /// The declarations that stand for the library's functions until they are linked, by their symbols.
    wanted: IndexMap<String, Function<'c>>,
}

/// The library, which is decoded when a module first needs it.
fn outline() -> &'static Result<Outline<'static>> {
    static OUTLINE: OnceLock<Result<Outline>> = OnceLock::new();
    OUTLINE.get_or_init(|| Outline::new(words_of(BINARY)?.leak()))
}

impl<'c> Libclc<'c> {
    /// Calls a function of OpenCL C. Its integers are signed, and any pointer is to a private `int`.
    pub fn call(&mut self, builder: &Builder<'c>, name: &str, result: Type<'c>, arguments: &[Value<'c>]) -> Value<'c> {
        let parameter = |argument: &Value| match Scalar::of(argument.ty(), true) {
            Some(scalar) => Parameter::Number(scalar, argument.ty().lanes()),
            None => Parameter::INT.behind_pointer(PRIVATE),
        };
        let symbol = mangle(name, &Vec::from_iter(arguments.iter().map(parameter)));
        let function = *self.wanted.entry(symbol).or_insert_with(|| {
            let function = builder.module().add_function(result.function_of(arguments), 0);
            function.set_convention(false);
            function
        });
        builder.call_as_declared(function, arguments).value()
    }

    /// Defines the functions that have been called since the last time, and returns all the definitions that are new.
    pub fn link(&mut self, module: Module<'c>) -> Result<Vec<Function<'c>>> {
        let wanted = std::mem::take(&mut self.wanted);
        let Some((_, first)) = wanted.first() else { return Ok(Vec::new()) };
        if BINARY.is_empty() {
            let name = Signature::parse(&wanted.keys()[0]).name.to_owned();
            return Err(KernelsError::NoLibclc { name }.at(first
                .calls()
                .next()
                .map(|call| call.location())
                .unwrap_or_default()));
        }
        let (functions, globals) = (FxHashSet::from_iter(module.definitions()), FxHashSet::from_iter(module.globals()));
        let symbols = Vec::from_iter(wanted.keys().map(String::as_str));
        let definitions = add_functions(outline().as_ref().map_err(Clone::clone)?, &symbols, module, PREFIX)?;
        for (declaration, definition) in wanted.into_values().zip(definitions) {
            declaration.replace_all_uses_with(definition.value());
            declaration.erase();
        }
        let unused = module.globals().filter(|global| !globals.contains(global) && !global.has_live_uses());
        Vec::from_iter(unused).into_iter().for_each(Global::erase);
        let new = Vec::from_iter(module.definitions().filter(|function| !functions.contains(function)));
        new.iter().copied().for_each(promote_numbers);
        Ok(new)
    }
}
