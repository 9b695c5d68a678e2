//! Refuses the constructs that have no translation and that no rewrite or walker looks at. They would otherwise be
//! dropped silently.

use rustc_hash::FxHashSet;

use crate::diagnostic::Result;
use crate::diagnostic::cause::LegalizeError;
use crate::legalize::{Context, Pass, Scope, State};
use crate::llvm::{AttributeListId, Call, Function, Instruction, Opcode, Value};
use crate::mapping::fates::{ATTRIBUTES, FLAGS, OPERAND_BUNDLES};

pub const OF_SYMBOLS: Pass = Pass { name: "ifuncs", scope: Scope::Symbols(check_ifuncs) };
pub const OF_BODIES: Pass = Pass { name: "attributes and operand bundles", scope: Scope::Body(check_function) };

type Accepted = FxHashSet<AttributeListId>;

fn check_ifuncs(context: &Context, _: &mut State) -> Result<()> {
    let Some(ifunc) = context.module.ifuncs().next() else { return Ok(()) };
    Err(LegalizeError::Ifunc { name: ifunc.display_name().to_string() }.into())
}

fn check_function(_: &Context, state: &mut State, function: Function) -> Result<()> {
    let accepted = &mut state.checked_attributes;
    if function.has_prefix_or_prologue() {
        return Err(LegalizeError::PrefixOrPrologueData.at(function.location()));
    }
    check_attributes(function.value(), accepted).map_err(|error| error.at(|| function.location()))?;
    function.instructions().try_for_each(|instruction| {
        let outcome = match instruction.as_call() {
            Some(call) => check_call(call, function, accepted),
            None if instruction.opcode() == Opcode::ICmp => check_comparison(instruction),
            None => Ok(()),
        };
        outcome.map_err(|error| error.at(|| instruction.location()))
    })
}

/// SPIR-V has no import that may stay undefined, so a test of whether one is defined has no translation.
fn check_comparison(comparison: Instruction) -> Result<()> {
    let mut symbols = comparison.constant_operands().map(|(_, operand)| operand.strip_casts());
    match symbols.find(|symbol| symbol.is_extern_weak()) {
        Some(symbol) => Err(LegalizeError::ExternWeakCompared { name: symbol.display_name().into_owned() }.into()),
        None => Ok(()),
    }
}

fn check_call(call: Call, caller: Function, accepted: &mut Accepted) -> Result<()> {
    check_attributes(call.value(), accepted)?;
    match call.callee().as_function() {
        // The walker refuses an intrinsic by its name.
        Some(callee) if callee.is_intrinsic() => {}
        Some(callee) => check_attributes(callee.value(), accepted)?,
        None if call.callee().is_assembly_in_intel_syntax() => FLAGS.of("inteldialect").check("`inteldialect`")?,
        None => {}
    }
    if caller.is_variadic() && call.is_must_tail() {
        return Err(LegalizeError::VariadicMustTail.into());
    }
    call.bundle_tags().filter(|_| call.intrinsic_name() != Some("assume")).try_for_each(|tag| {
        let tag = String::from_utf8_lossy(tag);
        OPERAND_BUNDLES.of(&*tag).check(format_args!("the operand bundle \"{tag}\""))
    })
}

fn check_attributes(owner: Value, accepted: &mut Accepted) -> Result<()> {
    if !accepted.insert(owner.attribute_list_id()) {
        return Ok(());
    }
    let mut names = owner.enum_attributes().into_iter().map(|attribute| attribute.name);
    names.try_for_each(|name| ATTRIBUTES.of(name).check(format_args!("the attribute `{name}`")))
}
