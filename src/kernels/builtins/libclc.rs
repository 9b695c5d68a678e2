//! Links the functions of libclc that a module calls. The library is built into the translator, as SPIR-V.

use std::sync::OnceLock;

use indexmap::IndexMap;
use rustc_hash::FxHashSet;

use crate::diagnostic::Result;
use crate::diagnostic::cause::KernelsError;
use crate::kernels::promote_numbers;
use crate::llvm::{Builder, Function, Global, Instruction, Module, Opcode, Type, Value};
use crate::mapping::address_space::PRIVATE;
use crate::mapping::mangling::{Parameter, Scalar, Signature, mangle};
use crate::spirv::read::{Outline, words_of};
use crate::to_llvm::library::add_functions;
use crate::vulkan::cleanup::remove_unreachable_blocks_and_hints;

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
    OUTLINE.get_or_init(|| Outline::new(words_of(BINARY)?.into_owned().leak()))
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
        new.iter().copied().for_each(fold_constants);
        Ok(new)
    }
}

/// Removes the code that libclc's settings turn off, and the values that its compiler left unused. They would make the
/// functions on `float` need 64-bit integers.
fn fold_constants(function: Function) {
    let is_pure = |found: &Instruction| matches!(found.opcode(), Opcode::ICmp | Opcode::Select | Opcode::ZExt);
    for step in Vec::from_iter(function.instructions()) {
        let (builder, operands) = (Builder::before(step), Vec::from_iter(step.operands()));
        let constant = match (step.opcode(), step.as_call().and_then(|call| call.function()?.instructions().next())) {
            (_, Some(first)) if first.opcode() == Opcode::Ret => first.operands().next(),
            _ if !is_pure(&step) || !operands.iter().all(|operand| operand.as_u64().is_some()) => None,
            (Opcode::ICmp, _) => Some(builder.compare(step.int_predicate(), operands[0], operands[1])),
            (Opcode::Select, _) => Some(builder.select(operands[0], operands[1], operands[2])),
            _ => Some(builder.cast(Opcode::ZExt, operands[0], step.ty())),
        };
        if let Some(constant) = constant.filter(|constant| constant.is_constant()) {
            step.replace_all_uses_with(constant);
            step.erase();
        }
    }
    for branch in
        Vec::from_iter(function.blocks().map(|block| block.terminator()).filter(|end| end.opcode() == Opcode::Br))
    {
        let skipped =
            branch.is_in_block().then(|| branch.successors().nth(branch.condition()?.as_u64()? as usize)).flatten();
        skipped.filter(|block| block.predecessors().count() == 1).inspect(|block| block.clear());
    }
    remove_unreachable_blocks_and_hints(function);
    let unused = function.instructions().filter(|found| is_pure(found) && !found.is_used());
    Vec::from_iter(unused).into_iter().for_each(Instruction::erase);
}
