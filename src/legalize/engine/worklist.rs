//! Scans a function once, to find the instructions that need rewriting.

use rustc_hash::FxHashMap;

use crate::diagnostic::Result;
use crate::diagnostic::cause::LegalizeError;
use crate::legalize::Context;
use crate::legalize::rewrite::Rule;
use crate::legalize::rules::expressions::{self, translated_operands};
use crate::legalize::rules::{Expansions, rule_for};
use crate::legalize::types::{Illegality, LIMIT, Legality, is_private_constant};
use crate::llvm::{Function, Instruction, Opcode, TypeKind, Value, ValueKind, nesting};
use crate::mapping::builtin::Builtin;
use crate::spirv::Extension;

/// How one instruction is rewritten.
#[derive(Clone, Copy)]
pub enum Rewrite {
    Rule(Rule),
    /// The instruction is a `freeze`. Removing it needs tables that last for a round, which a rule cannot have.
    Freeze,
    /// The instruction uses a constant in address space 0. The copies of such constants are kept for the whole module,
    /// which a rule cannot do.
    PrivateConstant,
}

#[derive(Default)]
pub struct Worklist<'c> {
    /// The instructions to rewrite, in the function's order.
    pub work: Vec<(Instruction<'c>, Rewrite)>,
    /// What is illegal about the types of the function's values and of its signature.
    pub illegality: Illegality,
    /// The `alloca`s outside the entry block.
    pub non_entry_allocas: Vec<Instruction<'c>>,
    /// For each compound constant, whether it must become instructions.
    constants: FxHashMap<Value<'c>, bool>,
    nesting: nesting::Constants<'c>,
}

impl<'c> Worklist<'c> {
    pub fn of(context: &Context<'_, 'c>, expansions: &mut Expansions<'c>, function: Function<'c>) -> Result<Self> {
        let mut worklist = Self { illegality: illegality_of_signature(&context.legality, function), ..Self::default() };
        for (position, block) in function.blocks().enumerate() {
            block
                .instructions()
                .try_for_each(|instruction| worklist.add(context, expansions, instruction, position == 0))?;
        }
        Ok(worklist)
    }

    #[inline]
    pub fn add(
        &mut self,
        context: &Context<'_, 'c>,
        expansions: &mut Expansions<'c>,
        instruction: Instruction<'c>,
        is_in_entry: bool,
    ) -> Result<()> {
        self.illegality |= context.legality.of(instruction.ty());
        let rewrite = self
            .rewrite_for_operands(context, instruction)?
            .or_else(|| rule_for(context, expansions, instruction).map(Rewrite::Rule))
            .or_else(|| is_illegal_freeze(context, instruction).then_some(Rewrite::Freeze));
        if let Some(rewrite) = rewrite {
            self.work.push((instruction, rewrite));
        }
        if !is_in_entry && instruction.opcode() == Opcode::Alloca {
            self.non_entry_allocas.push(instruction);
        }
        Ok(())
    }

    pub fn is_clean(&self) -> bool {
        self.work.is_empty() && self.non_entry_allocas.is_empty() && !self.illegality.needs_retyping()
    }

    /// Refuses types that are too large to split. Only the function as the user wrote it is checked, since rules may
    /// make somewhat larger types.
    pub fn check_limits(&self, context: &Context<'_, 'c>, function: Function<'c>) -> Result<()> {
        if !self.illegality.too_large {
            return Ok(());
        }

        let is_large = |value: Value<'c>| context.legality.of(value.ty()).too_large;
        let culprit = function.instructions().find(|i| is_large(i.value()) || i.operands().any(is_large));
        Err(LegalizeError::TypeTooLargeToSplit { limit: LIMIT }
            .at(culprit.map_or(function.location(), Instruction::location)))
    }

    /// The rewrite that an instruction's constant operands need. This also records what is illegal about their types.
    /// The type of any other operand is recorded at its definition.
    fn rewrite_for_operands(
        &mut self,
        context: &Context<'_, 'c>,
        instruction: Instruction<'c>,
    ) -> Result<Option<Rewrite>> {
        let mut rewrite = None;
        for (index, operand) in instruction.constant_operands() {
            self.illegality |= context.legality.of(operand.ty());
            let wanted = match operand.kind() {
                ValueKind::Global(global) if is_private_constant(global) => Rewrite::PrivateConstant,
                ValueKind::Expression(_) | ValueKind::Aggregate => {
                    self.nesting.check(operand)?;
                    if !expressions::is_illegal(context, operand, &mut self.constants) {
                        continue;
                    }
                    Rewrite::Rule(Rule::Custom(expressions::materialize))
                }
                _ => continue,
            };
            if index < translated_operands(instruction) {
                rewrite = rewrite.or(Some(wanted));
            }
        }
        Ok(rewrite)
    }
}

/// What is illegal about a function's parameters and result. A built-in or an intrinsic keeps its signature, so illegal
/// types are handled at each of its calls.
pub fn illegality_of_signature<'c>(legality: &Legality<'c>, function: Function<'c>) -> Illegality {
    let types = function.parameters().map(Value::ty).chain([function.return_type()]);
    let illegality = types.fold(Illegality::default(), |illegality, ty| illegality | legality.of(ty));
    let is_builtin = || function.intrinsic_name().is_some() || Builtin::of(function).is_some();
    if illegality.needs_retyping() && is_builtin() { Illegality::default() } else { illegality }
}

/// SPV_KHR_poison_freeze has `freeze`, for legal types other than handles.
fn is_illegal_freeze<'c>(context: &Context<'_, 'c>, instruction: Instruction<'c>) -> bool {
    let is_plain =
        || instruction.ty().kind() != TypeKind::Target && !context.legality.of(instruction.ty()).needs_retyping();
    instruction.opcode() == Opcode::Freeze
        && !(context.options.extensions.prefers(Extension::KhrPoisonFreeze) && is_plain())
}
