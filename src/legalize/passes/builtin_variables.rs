//! Turns each read of a `__spirv_BuiltIn*` global into a load of the whole variable.
//!
//! Front ends cast these globals to generic pointers and load single components. But a built-in is not memory: drivers
//! replace each load of it with a call, and a pointer to an `Input` variable allows no such cast.
//!
//! ```text
//! %p = getelementptr i8, ptr @id, i64 8    =>    %all = load <3 x i64>, ptr @id
//! %y = load i64, ptr %p                          %y = extractelement <3 x i64> %all, i64 1
//! ```

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::analysis::addresses::underlying_object;
use crate::diagnostic::Result;
use crate::diagnostic::cause::LegalizeError;
use crate::legalize::rewrite::access;
use crate::legalize::{Context, Pass, Scope, State};
use crate::llvm::{Builder, Function, Global, Instruction, Linkage, Opcode, Operation, Value};
use crate::mapping::builtin::builtin_variable;

pub const PASS: Pass = Pass { name: "built-in variables", scope: Scope::Body(run) };

fn is_builtin(global: Global) -> bool {
    global.linkage() == Linkage::Imported && builtin_variable(global.name()).is_some()
}

fn run<'c>(context: &Context<'_, 'c>, state: &mut State<'c>, function: Function<'c>) -> Result<()> {
    if !*state.has_builtin_variables.get_or_insert_with(|| context.module.globals().any(is_builtin)) {
        return Ok(());
    }
    // A variable's use list spans all functions, so this function's uses are found from its instructions.
    let mut users = IndexMap::<Global, Vec<Value>, FxBuildHasher>::default();
    let mut checked = FxHashSet::default();
    for instruction in function.instructions() {
        for (_, operand) in instruction.constant_operands() {
            let base = underlying_object(operand);
            match base.as_global() {
                Some(variable) if is_builtin(variable) => users.entry(variable).or_default().push(instruction.value()),
                _ => check_expression(base, &mut checked)?,
            }
        }
    }
    users.into_iter().try_for_each(|(variable, users)| rewrite_reads(variable, users))
}

/// Refuses a constant expression that computes with the address of a built-in variable, such as a `ptrtoint`.
fn check_expression<'c>(constant: Value<'c>, checked: &mut FxHashSet<Value<'c>>) -> Result<()> {
    let mut pending = Vec::from_iter(constant.as_operation());
    while let Some(expression) = pending.pop() {
        for operand in expression.operands().filter(|&operand| checked.insert(operand)) {
            if let Some(variable) = operand.as_global().filter(|&global| is_builtin(global)) {
                return Err(LegalizeError::MisusedBuiltinVariable.at(variable.location()));
            }
            pending.extend(operand.as_operation());
        }
    }
    Ok(())
}

/// Rewrites the reads in all functions. Afterwards the variable's only users among instructions are loads of its own
/// type.
pub fn load_builtin_variable_whole(variable: Global) -> Result<()> {
    rewrite_reads(variable, live_users(variable.value()).collect())
}

fn live_users(pointer: Value<'_>) -> impl Iterator<Item = Value<'_>> {
    pointer.users().filter(|user| !user.is_constant() || user.has_live_uses())
}

/// Rewrites the loads that `users` of the variable lead to, through casts and `getelementptr`s.
fn rewrite_reads<'c>(variable: Global<'c>, mut users: Vec<Value<'c>>) -> Result<()> {
    let (mut pointers, mut loads) = (Vec::new(), Vec::new());
    while let Some(user) = users.pop() {
        match user.as_operation().map(Operation::opcode) {
            Some(Opcode::AddrSpaceCast | Opcode::BitCast | Opcode::GetElementPtr) => {
                users.extend(live_users(user));
                pointers.extend(user.as_instruction());
            }
            Some(Opcode::Load) => loads.extend(user.as_instruction()),
            Some(_) => return Err(LegalizeError::MisusedBuiltinVariable.at(user.place())),
            // The user is not an operation, but an initialiser such as that of `llvm.used`.
            None => {}
        }
    }
    let is_whole = |load: &Instruction<'c>| load.operand(0) == variable.value() && load.ty() == variable.value_type();
    for load in loads.into_iter().filter(|load| !is_whole(load)) {
        let value = read(variable, load).ok_or_else(|| LegalizeError::MisusedBuiltinVariable.at(load.location()))?;
        load.replace_all_uses_and_name(value);
        load.erase();
    }
    // Each pointer was found after its operand, so the reverse order erases users first.
    pointers.into_iter().rev().filter(|pointer| !pointer.is_used()).for_each(Instruction::erase);
    Ok(())
}

/// Computes the result of `load` from a load of the whole variable. `None` if the types do not allow that.
fn read<'c>(variable: Global<'c>, load: Instruction<'c>) -> Option<Value<'c>> {
    let builder = Builder::before(load);
    let (whole, wanted) = (variable.value_type(), load.ty());
    let (width, wanted_width) = (whole.int_width()?, wanted.int_width()?);
    if wanted_width > width || width % 8 != 0 {
        return None;
    }
    let loaded = builder.load(whole, variable.value(), builder.module().alignment_of(whole), false).value();
    let start = byte_offset(&builder, load.operand(0), variable.value())?;
    let number = |value: u32| start.ty().constant(value.into());
    let part = |lane: u32| {
        let offset = builder.add(start, number(lane * wanted_width / 8));
        let index = builder.binary(Opcode::UDiv, offset, number(width / 8));
        let component = if whole.lanes().is_some() { builder.extract_element(loaded, index) } else { loaded };
        if wanted_width == width {
            return component;
        }
        let skipped_bits = builder.mul(builder.binary(Opcode::URem, offset, number(width / 8)), number(8));
        builder.resize(builder.lshr(component, builder.resize(skipped_bits, width, false)), wanted_width, false)
    };
    Some(match wanted.lanes() {
        _ if wanted == whole && start.is_zero() => loaded,
        Some(lanes) => builder.compose(wanted, &Vec::from_iter((0..lanes).map(part))),
        None => part(0),
    })
}

/// How far `pointer` lies past `base`, from which casts and address computations derive it.
fn byte_offset<'c>(builder: &Builder<'c>, mut pointer: Value<'c>, base: Value<'c>) -> Option<Value<'c>> {
    let mut offset = builder.int(32).zero();
    while pointer != base {
        let step = pointer.as_operation()?;
        if step.opcode() == Opcode::GetElementPtr {
            offset = builder.add(offset, access::byte_offset(builder, step, 32));
        }
        pointer = step.operand(0);
    }
    Some(offset)
}
