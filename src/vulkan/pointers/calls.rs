//! Decides the pointee of each pointer that a function takes or returns, and inlines the functions whose pointers
//! SPIR-V cannot pass.
//!
//! A parameter can stay a pointer if every call passes a whole variable of the same type. A result can stay a pointer
//! if it is such a variable, or an element of a storage buffer that callers only load and store.

use rustc_hash::{FxHashMap, FxHashSet};

use super::access_chains::{Wanted, access_chains};
use super::aliasing::Aliasing;
use super::{addresses, aliased_buffers, distances};
use crate::analysis::addresses::underlying_object;
use crate::analysis::{Callees, Findings, Pointees, Shape};
use crate::diagnostic::cause::VulkanError;
use crate::diagnostic::{Location, Result};
use crate::legalize::Context;
use crate::llvm::{AttributeSite, Function, Instruction, Linkage, Module, Opcode, Type, Value};
use crate::mapping::address_space::{SHADER_CLASSES, STORAGE_BUFFER, is_payload};
use crate::mapping::builtin::Builtin;
use crate::mapping::entry_points::is_library;
use crate::spirv::StorageClass::*;
use crate::vulkan::cleanup::{callees, remove_unreachable_blocks_and_hints};
use crate::vulkan::resources::specialized::is_specialized;
use crate::vulkan::shader::Signatures;
use crate::vulkan::{Pointee, Shader, annotations, holds_opaque, resources};

/// The limit on a module's instructions after inlining, which may multiply them by the number of paths through the call
/// graph.
const MAX_INLINED: usize = 1 << 21;

/// Every function that is neither an intrinsic nor a built-in, callers before their callees. Recursion is an error.
pub fn callers_first<'c>(module: Module<'c>) -> Result<Vec<Function<'c>>> {
    let is_ordinary = |function: &Function| {
        function.intrinsic_name().is_none()
            && Builtin::of(*function).is_none()
            && !function.name().starts_with(b"__spirv_")
    };
    let mut waiting: FxHashMap<_, _> =
        module.functions().filter(is_ordinary).map(|function| (function, function.calls().count())).collect();
    let mut order = Vec::from_iter(module.functions().filter(|function| waiting.get(function) == Some(&0)));
    for index in 0.. {
        let Some(&caller) = order.get(index) else { break };
        for callee in callees(caller) {
            if let Some(count) = waiting.get_mut(&callee) {
                *count -= 1;
                order.extend((*count == 0).then_some(callee));
            }
        }
    }
    match module.definitions().find(|function| waiting.get(function).is_some_and(|&count| count > 0)) {
        Some(function) => Err(VulkanError::Recursion.at(recursive_call(function, &waiting))),
        None => Ok(order),
    }
}

/// The place of a call in a cycle. `waiting` counts, for each function, the calls of it that a cycle leads to.
fn recursive_call<'c>(mut function: Function<'c>, waiting: &FxHashMap<Function<'c>, usize>) -> Location {
    let mut seen = FxHashSet::default();
    while let Some(call) = function.calls().find(|call| waiting.get(&call.block().function()) > Some(&0)) {
        if !seen.insert(function) {
            return call.location();
        }
        function = call.block().function();
    }
    function.location()
}

/// Fills in `shader.signatures`. Returns the functions whose pointers SPIR-V cannot pass, and which must therefore be
/// inlined, callers first.
pub fn plan<'c>(context: &Context<'_, 'c>, shader: &mut Shader<'c>) -> Result<Vec<Function<'c>>> {
    let module = context.module;
    shader.signatures = Signatures::default();
    let is_library = is_library(module, context.target);
    let inferred = is_library.then(|| {
        let callees = Callees::new(module, context.target, context.options);
        Findings::gather(module, module.definitions(), &callees).conclude(&callees).pointees
    });
    let (mut functions_to_inline, mut aliasing) = (Vec::new(), Aliasing::default());
    for function in
        callers_first(module)?.into_iter().filter(|function| function.is_used() || !function.is_declaration())
    {
        let is_shared = function.is_declaration() || function.linkage() != Linkage::Local && !function.is_hidden();
        let fits = (is_shared && is_library || !aliasing.is_passed_aliases(function))
            && (!context.target.runs_kernels_as_shaders() || !passes_buffers(function))
            && plan_function(shader, function, inferred.as_ref().filter(|_| is_shared), is_library);
        functions_to_inline.extend((!fits).then_some(function));
    }
    Ok(functions_to_inline)
}

/// Whether a kernel's function may take a pointer into a buffer, or returns a pointer. Vulkan passes those only with a
/// feature that many small devices lack.
fn passes_buffers(function: Function) -> bool {
    let is_buffer = |argument: Value| underlying_object(argument).ty().address_space() == Some(STORAGE_BUFFER);
    function.return_type().is_pointer() || function.calls().any(|call| call.arguments().any(is_buffer))
}

/// Records the pointees in a function's signature, and says whether SPIR-V can pass them all. `inferred` is given for a
/// function that other modules call or define, since its calls in this module do not tell everything.
fn plan_function<'c>(
    shader: &mut Shader<'c>,
    function: Function<'c>,
    inferred: Option<&Pointees<'c>>,
    is_library: bool,
) -> bool {
    for (index, parameter) in (0..).zip(function.parameters()).filter(|(_, parameter)| holds_opaque(parameter.ty())) {
        let stated = |name| function.type_attribute(AttributeSite::Parameter(index), name);
        let declared = inferred.and_then(|inferred| match inferred.of(parameter) {
            Shape::Type(ty) => Some(Pointee { class: SHADER_CLASSES.spirv(parameter.ty().address_space()?)?, ty }),
            _ => None,
        });
        let passed = function.calls().map(|call| whole_variable(shader, call.operand(index)));
        let is_passable = |pointee: &Pointee| match pointee.class {
            Uniform | PushConstant => false,
            class if is_payload(class) || class == ShaderRecordBufferKHR => false,
            Input | Output if !is_library => false,
            // Only the caller knows whether two pointers are the same.
            _ => stated("byval").is_none() && !is_compared(parameter),
        };
        let Some(pointee) = common_value(passed.chain(declared.map(Some))).filter(is_passable) else { return false };
        if pointee.class == StorageBuffer && inferred.is_none() {
            // An access that needs an alias of the buffer must know which buffer the parameter points to.
            match common_value(function.calls().map(|call| {
                aliased_buffers::buffer_of(shader, Module::of(function), call.operand(index).strip_casts())
            })) {
                Some(buffer) => drop(shader.signatures.buffers.insert(parameter, buffer)),
                None if !is_words(Module::of(function), pointee.ty) => return false,
                None => {}
            }
        }
        shader.signatures.parameters.insert(parameter, pointee);
    }
    if !holds_opaque(function.return_type()) {
        return true;
    }
    let returns = function.blocks().map(|block| block.terminator()).filter(|end| end.opcode() == Opcode::Ret);
    let returned = Vec::from_iter(returns.map(|end| end.operand(0)));
    let whole = common_value(returned.iter().map(|&pointer| whole_variable(shader, pointer)));
    let result = whole.filter(|pointee| matches!(pointee.class, StorageBuffer | Input | Workgroup));
    let result = result.filter(|_| !needs_identity(function));
    let result = result.or_else(|| element_result(shader, function, &returned));
    result.inspect(|&pointee| _ = shader.signatures.results.insert(function, pointee)).is_some()
}

/// Whether a type is nothing but `i32`s, with no padding, so that any access can be made through it.
fn is_words<'c>(module: Module<'c>, ty: Type<'c>) -> bool {
    match ty.is_aggregate() {
        true => !module.has_gaps(ty) && ty.member_types().all(|member| is_words(module, member)),
        false => ty.int_width() == Some(32) && module.bits_in(ty) == 8 * module.size_of(ty),
    }
}

/// Whether the pointer that a function returns is taken by a phi, compared or subtracted. No integer could then say
/// which variable it points into.
fn needs_identity(function: Function) -> bool {
    let results = function.calls().map(|call| call.value()).collect();
    reaches(results, |user| matches!(user.opcode(), Opcode::Phi | Opcode::ICmp) || distances::is_ptrtoint(user))
}

/// Whether a parameter is converted to an integer, or compared with a pointer that comes from elsewhere and is not
/// null.
fn is_compared<'c>(pointer: Value<'c>) -> bool {
    let Some((function, _)) = pointer.as_parameter() else { return false };
    let is_other = |side: Value<'c>| !side.is_zero() && addresses::decompose(Module::of(function), side).0 != pointer;
    reaches(vec![pointer], |user| {
        user.opcode() == Opcode::ICmp && user.operands().any(is_other) || distances::is_ptrtoint(user)
    })
}

/// Whether an instruction that satisfies `is_wanted` uses a pointer in `pending`, or a pointer that is derived from
/// those.
fn reaches<'c>(mut pending: Vec<Value<'c>>, is_wanted: impl Fn(Instruction<'c>) -> bool) -> bool {
    use Opcode::*;
    let mut seen = FxHashSet::default();
    while let Some(pointer) = pending.pop() {
        for user in pointer.users().filter_map(Value::as_instruction).filter(|&user| seen.insert(user.value())) {
            match user.opcode() {
                _ if is_wanted(user) => return true,
                GetElementPtr | AddrSpaceCast | BitCast | Freeze | Select | Phi => pending.push(user.value()),
                InsertElement | ExtractElement | ShuffleVector => pending.push(user.value()),
                _ => {}
            }
        }
    }
    false
}

/// The value that all the items have, if there are any items and they agree.
fn common_value<T: PartialEq>(mut items: impl Iterator<Item = Option<T>>) -> Option<T> {
    let first = items.next()??;
    items.all(|item| item.as_ref() == Some(&first)).then_some(first)
}

fn whole_variable<'c>(shader: &Shader<'c>, pointer: Value<'c>) -> Option<Pointee<'c>> {
    let root = pointer.ty().is_pointer().then(|| pointer.strip_casts()).filter(|&root| !is_specialized(root))?;
    shader.pointee(root).filter(|pointee| !holds_opaque(pointee.ty) && resources::as_descriptor(root).is_none())
}

/// The pointee of a function that returns the address of a scalar or a vector in a storage buffer, if its callers
/// access exactly that type.
fn element_result<'c>(shader: &Shader<'c>, function: Function<'c>, returned: &[Value<'c>]) -> Option<Pointee<'c>> {
    let accessed = |user: Value<'c>| Some(user.as_instruction()?.access()?.1);
    let module = Module::of(function);
    let only_chain = |pointer, wanted| {
        let (root, offset) = addresses::decompose(module, pointer);
        let pointee = shader.pointee(root).filter(|pointee| pointee.class == StorageBuffer)?;
        if let [chain] = &access_chains(module, &shader.layouts, pointee, offset, wanted).ok()??[..] {
            Some(chain.ty)
        } else {
            None
        }
    };
    let mut types = function.calls().flat_map(|call| call.users()).map(accessed).peekable();
    let ty =
        if types.peek().is_some() { common_value(types) } else { only_chain(*returned.first()?, Wanted::Bytes(1)) };
    let ty = ty.filter(|&ty| !ty.is_aggregate() && !holds_opaque(ty))?;
    returned
        .iter()
        .all(|&pointer| only_chain(pointer, Wanted::Value(ty)) == Some(ty))
        .then_some(Pointee { class: StorageBuffer, ty })
}

/// Inlines those of `functions_to_inline` that no other of them calls. Callers go first, since that can reveal the
/// variable behind a callee's argument, and the callee may then stay. A function that is passed a pointer into the
/// middle of a variable can never stay, so it is inlined at once.
pub fn inline_functions<'c>(
    context: &Context<'_, 'c>,
    shader: &mut Shader<'c>,
    functions_to_inline: &[Function<'c>],
) -> Result<()> {
    let all = FxHashSet::from_iter(functions_to_inline.iter().copied());
    let is_outermost = |function: &Function<'c>| function.calls().all(|call| !all.contains(&call.block().function()));
    let is_interior_pointer = |argument: Value| {
        argument.strip_casts().as_operation().is_some_and(|source| source.opcode() == Opcode::GetElementPtr)
    };
    let can_never_stay =
        |function: &Function<'c>| function.calls().any(|call| call.arguments().any(is_interior_pointer));
    let mut size = context.module.definitions().flat_map(Function::instructions).count();
    for function in Vec::from_iter(
        functions_to_inline.iter().copied().filter(|function| is_outermost(function) || can_never_stay(function)),
    ) {
        inline_calls(shader, function, &mut size)?;
    }
    context.module.definitions().for_each(remove_unreachable_blocks_and_hints);
    Ok(())
}

/// Replaces every call of a function with its body, and erases the function. `size` counts the module's instructions.
pub fn inline_calls<'c>(shader: &mut Shader<'c>, function: Function<'c>, size: &mut usize) -> Result<()> {
    // The order decides the names of the copies.
    let mut calls = Vec::from_iter(function.calls());
    calls.sort_by(|a, b| a.compare_places(**b));
    *size += calls.len() * function.instructions().count();
    if *size > MAX_INLINED {
        return Err(VulkanError::TooMuchInlining { limit: MAX_INLINED }.at(function.location()));
    }
    annotations::remove_all(function, &mut shader.warnings);
    if calls.is_empty() || function.is_variadic() || !calls.into_iter().all(|call| call.inline()) {
        return Err(VulkanError::CannotInline.at(function.location()));
    }
    function.discard();
    Ok(())
}

/// Whether a pointer is passed to a function, or returned.
pub fn is_passed(user: Instruction) -> bool {
    user.opcode() == Opcode::Ret
        || user.as_call().and_then(|call| call.function()).is_some_and(|function| function.intrinsic_name().is_none())
}
