//! One look at each instruction of a function, to choose its rule.

use rustc_hash::FxHashMap;

use super::legality::{Faults, LIMIT};
use super::site::Expansion;
use super::site::Rule::{self, *};
use super::*;
use crate::llvm::{Instruction, Opcode, TypeKind, Value, ValueKind, nesting};
use crate::mapping::builtin::Builtin;
use crate::mapping::intrinsics::{INTRINSICS, Intrinsic};
use crate::spirv::{Extension, Version};

#[derive(Default)]
pub struct Survey<'c> {
    /// In the function's order.
    pub work: Vec<(Instruction<'c>, Rule)>,
    /// Of all the values in the function, and of its signature.
    pub faults: Faults,
    /// The `alloca`s outside the entry block.
    pub late_variables: Vec<Instruction<'c>>,
    /// For each compound constant, whether it must become instructions.
    constants: FxHashMap<Value<'c>, bool>,
    nesting: nesting::Constants<'c>,
}

impl<'c> Survey<'c> {
    pub fn of(context: &mut Context<'_, 'c>, function: Function<'c>) -> Result<Self> {
        let mut survey = Self { faults: faults_of_signature(&context.legality, function), ..Self::default() };
        for (position, block) in function.blocks().enumerate() {
            for instruction in block.instructions() {
                survey.faults |= context.legality.of(instruction.ty());
                let rule = survey.rule_for_operands(context, instruction)?.or_else(|| rule_for(context, instruction));
                survey.work.extend(rule.map(|rule| (instruction, rule)));
                survey
                    .late_variables
                    .extend((position > 0 && instruction.opcode() == Opcode::Alloca).then_some(instruction));
            }
        }
        Ok(survey)
    }

    pub fn is_clean(&self) -> bool {
        self.work.is_empty() && self.late_variables.is_empty() && !self.faults.as_value()
    }

    /// For the function as the user wrote it. Rules may go somewhat further.
    pub fn check_limits(&self, context: &Context<'_, 'c>, function: Function<'c>) -> Result<()> {
        if !self.faults.too_large {
            return Ok(());
        }
        let error = Error::limit(format!(
            "an integer of more than {LIMIT} bits, or a vector of more lanes, is too large to take apart"
        ));
        let is_large = |value: Value<'c>| context.legality.of(value.ty()).too_large;
        let culprit = function.instructions().find(|i| is_large(i.value()) || i.operands().any(is_large));
        Err(error.at(|| culprit.map_or(function.location(), Instruction::location)))
    }

    /// Notes the faults of the constant operands. Any other operand has been seen where it is made.
    fn rule_for_operands(&mut self, context: &Context<'_, 'c>, instruction: Instruction<'c>) -> Result<Option<Rule>> {
        let mut rule = None;
        for (index, operand) in instruction.constant_operands() {
            self.faults |= context.legality.of(operand.ty());
            let wanted = match operand.kind() {
                ValueKind::Global(global) if private_constants::is_one(global) => {
                    Custom(private_constants::rewrite_uses)
                }
                ValueKind::Expression(_) | ValueKind::Aggregate => {
                    self.nesting.check(operand)?;
                    if !expressions::is_illegal(context, operand, &mut self.constants) {
                        continue;
                    }
                    Custom(expressions::materialize)
                }
                _ => continue,
            };
            if index < translated_operands(instruction) {
                rule = rule.or(Some(wanted));
            }
        }
        Ok(rule)
    }
}

/// A built-in keeps its signature, and a call that does not fit is dealt with where it stands.
pub fn faults_of_signature<'c>(legality: &Legality<'c>, function: Function<'c>) -> Faults {
    let types = function.parameters().map(Value::ty).chain([function.return_type()]);
    let faults = types.fold(Faults::default(), |faults, ty| faults | legality.of(ty));
    let is_builtin = || function.intrinsic_name().is_some() || Builtin::of(function).is_some();
    if faults.as_value() && is_builtin() { Faults::default() } else { faults }
}

/// How many of an instruction's operands reach the output. The others spell out an annotation or a hint.
pub fn translated_operands(instruction: Instruction) -> usize {
    match instruction.as_call().and_then(|call| INTRINSICS.spirv(call.intrinsic_name()?)) {
        Some(Intrinsic::Annotation) => 1,
        Some(Intrinsic::Dropped) => 0,
        _ => instruction.operand_count() as usize,
    }
}

fn rule_for<'c>(context: &mut Context<'_, 'c>, instruction: Instruction<'c>) -> Option<Rule> {
    use Opcode::*;
    let (ty, legality) = (instruction.ty(), &context.legality);
    let source = || instruction.operand(0).ty();
    let is_wide = |ty: llvm::Type<'c>| matches!(ty.kind(), TypeKind::Int(65..)) && legality.of(ty).integers;
    let is_odd = |ty: llvm::Type<'c>| ty.is_bool() || legality.of(ty).integers;
    let is_plain = |ty: llvm::Type<'c>| ty.kind() != TypeKind::Target && !legality.of(ty).as_value();
    Some(match instruction.opcode() {
        _ if context.target.is_shader()
            && let Some(rule) = shader::rules::for_instruction(instruction, legality) =>
        {
            rule
        }
        _ if legality.has_nibbles && extended_types::is_nibble_arithmetic(instruction) => {
            Value(extended_types::in_bytes)
        }
        _ if legality.has_pointer_vectors && extended_types::computes_on_pointers(instruction) => {
            Value(extended_types::by_lanes)
        }
        _ if legality.has_pointer_vectors && extended_types::picks_a_pointer(instruction) => {
            Value(extended_types::by_selects)
        }
        Add | Sub | Mul | UDiv | SDiv | URem | SRem | Shl | LShr | AShr if ty.is_bool() => Value(booleans::arithmetic),
        ICmp if source().is_bool() && booleans::is_ordered(instruction) => Value(booleans::compare),
        FPToUI | FPToSI if ty.is_bool() => Value(booleans::from_float),
        UDiv | SDiv | URem | SRem if is_wide(ty) => Value(wide::divide),
        UIToFP | SIToFP if is_wide(source()) && ty.float_kind().is_some() => Custom(wide::to_float),
        FPToUI | FPToSI if is_wide(ty) && source().float_kind().is_some() => Value(wide::from_float),
        BitCast if bitcasts::is_illegal(legality, source(), ty) => Value(bitcasts::by_lanes),

        PtrToInt | PtrToAddr if is_odd(ty) => Value(addresses::to_integer),
        IntToPtr if is_odd(source()) => Value(addresses::from_integer),
        ExtractElement | InsertElement | GetElementPtr
            if addresses::indices(instruction).any(|(_, index)| is_odd(index.ty())) =>
        {
            Value(addresses::with_native_indices)
        }
        GetElementPtr if legality.of(instruction.source_element_type()).foreign_pointers => {
            Custom(data_layout::refuse_foreign_pointers)
        }
        GetElementPtr if ty.is_pointer() && legality.of(instruction.source_element_type()).in_memory => {
            Value(addresses::in_bytes)
        }

        Alloca if memory::is_illegal_variable(legality, instruction) => Custom(memory::variable),
        Load | Store | AtomicRmw | CmpXchg if instruction.is_atomic() => atomics::rule(context, instruction)?,
        Load if memory::needs_splitting(legality, ty) => Custom(memory::load),
        Store if memory::needs_splitting(legality, source()) => Custom(memory::store),

        VaArg if !context.target.is_shader() => Value(variadics::next_argument),
        Fence if context.target.is_shader() && atomics::is_within_invocation(instruction) => Effect(|_| ()),
        Switch if switches::better_default(instruction).is_some() => Custom(switches::reroute),
        Freeze if context.options.extensions.prefers(Extension::KhrPoisonFreeze) && is_plain(ty) => return None,
        Freeze => Custom(freeze::remove),
        Select if ty.kind() == TypeKind::Target || ty.is_aggregate() && context.options.max_version < Version::V1_4 => {
            Value(control::select)
        }
        Call if let Some(rule) = aborts::rule(context, instruction.as_call()?) => rule,
        Call => {
            let callee = instruction.as_call()?.callee().as_function().filter(|callee| callee.is_declaration())?;
            let expansion = *context.expansions.entry(callee).or_insert_with(|| match callee.is_intrinsic() {
                true => intrinsics::rule(callee, context.target, context.options, legality),
                false => vendor_builtins::rule(callee).map(Expansion::Always).or_else(|| atomics::builtin_rule(callee)),
            });
            expansion?.for_call(instruction.as_call()?)?
        }
        _ => return None,
    })
}
