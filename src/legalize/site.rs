//! Applying rules: one round over a function, and the place where one rule works.

use std::ops::Deref;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::Context;
use super::private_constants::Copies;
use crate::diagnostic::Result;
use crate::llvm::{Builder, Call, Instruction, Value};
use crate::mapping::decorations::DECORATIONS;

/// Rewrites one instruction.
#[derive(Clone, Copy)]
pub enum Rule {
    /// Computes the instruction's result.
    Value(for<'c> fn(&Site<'_, 'c>) -> Value<'c>),
    /// Does what an instruction with no result does.
    Effect(fn(&Site)),
    /// May fail, may need more than the instruction, and says itself what is replaced.
    Custom(for<'c> fn(&Site<'_, 'c>, &mut Round<'_, '_, 'c>) -> Result<()>),
}

/// How the calls of one declared function are rewritten.
#[derive(Clone, Copy)]
pub enum Expansion {
    Always(Rule),
    /// Only the calls that pass the test need the rule.
    If(fn(Call) -> bool, Rule),
}

impl Expansion {
    pub fn for_call(self, call: Call) -> Option<Rule> {
        match self {
            Self::Always(rule) => Some(rule),
            Self::If(needs_it, rule) => needs_it(call).then_some(rule),
        }
    }
}

/// An instruction that is being rewritten. It is also the builder that writes before that instruction.
pub struct Site<'a, 'c> {
    builder: &'a Builder<'c>,
    pub instruction: Instruction<'c>,
}

pub struct Round<'r, 'a, 'c> {
    pub context: &'r mut Context<'a, 'c>,
    /// The function's own copies of constants from address space 0.
    pub copies: &'r mut Copies<'c>,
    /// The instructions that a `freeze` has made free of poison.
    pub frozen: FxHashSet<Instruction<'c>>,
    /// For each value that may be poison and feeds a `freeze`, the one that is used in its place.
    pub pinned: FxHashMap<Value<'c>, Value<'c>>,
    /// These are erased at the end, so that no handle dangles.
    spent: IndexSet<Instruction<'c>, FxBuildHasher>,
}

impl<'r, 'a, 'c> Round<'r, 'a, 'c> {
    pub fn new(context: &'r mut Context<'a, 'c>, copies: &'r mut Copies<'c>) -> Self {
        Self { context, copies, frozen: FxHashSet::default(), pinned: FxHashMap::default(), spent: IndexSet::default() }
    }

    pub fn apply(mut self, work: Vec<(Instruction<'c>, Rule)>) -> Result<()> {
        for (instruction, rule) in work {
            if self.spent.contains(&instruction) {
                continue;
            }
            let site = Site { builder: &Builder::before(instruction), instruction };
            match rule {
                Rule::Value(compute) => self.replace(instruction, compute(&site)),
                Rule::Effect(perform) => {
                    perform(&site);
                    self.remove(instruction);
                }
                Rule::Custom(rewrite) => {
                    rewrite(&site, &mut self).map_err(|error| error.at(|| instruction.location()))?
                }
            }
            self.context.allowance.spend(site.take_writes())?;
        }
        self.spent.into_iter().rev().for_each(Instruction::erase);
        Ok(())
    }

    pub fn replace(&mut self, instruction: Instruction<'c>, value: Value<'c>) {
        let is_new = |made: &Instruction<'c>| !made.is_used() && !made.has_attachments();
        if let Some(made) = value.as_instruction().filter(is_new) {
            made.inherit_attachment(instruction, DECORATIONS);
        }
        instruction.give_way_to(value);
        self.remove(instruction);
    }

    pub fn remove(&mut self, instruction: Instruction<'c>) {
        self.spent.insert(instruction);
    }
}

impl<'c> Deref for Site<'_, 'c> {
    type Target = Builder<'c>;
    fn deref(&self) -> &Builder<'c> {
        self.builder
    }
}

impl<'c> Site<'_, 'c> {
    /// The first `N` operands, or arguments.
    pub fn operands<const N: usize>(&self) -> [Value<'c>; N] {
        std::array::from_fn(|index| self.instruction.operand(index as u32))
    }

    pub fn as_call(&self) -> Call<'c> {
        self.instruction.as_call().expect("the rule is for calls")
    }

    /// The name of the intrinsic that is called, without `llvm.` and the overloaded types.
    pub fn name(&self) -> &'c str {
        self.as_call().intrinsic_name().unwrap_or_default()
    }

    /// Whether the intrinsic is the signed one of a pair, as `smul` is beside `umul`.
    pub fn is_signed(&self) -> bool {
        self.name().starts_with('s')
    }

    /// Gives a new instruction the old one's fast-math flags.
    pub fn with_flags(&self, value: Value<'c>) -> Value<'c> {
        value.as_instruction().inspect(|made| made.set_fast_math(self.instruction.fast_math()));
        value
    }
}

/// The lane width of a value that the verifier knows for an integer.
pub fn width(integer: Value) -> u32 {
    integer.ty().int_width().expect("the verifier checks types")
}

/// An integer constant of the same type as `like`.
pub fn number<'c>(like: Value<'c>, value: impl Into<u64>) -> Value<'c> {
    like.ty().constant(value.into())
}

/// The same value, by way of volatile memory. No consumer can see through that to how it was computed.
pub fn opaque_copy<'c>(builder: &Builder<'c>, value: Value<'c>) -> Value<'c> {
    let alignment = builder.module().alignment_of(value.ty());
    let slot = builder.variable(value.ty(), alignment);
    // PoCL replaces a variable that has only one store with the stored value, volatile or not.
    builder.store(value.ty().zero(), slot, alignment, true);
    builder.store(value, slot, alignment, true);
    builder.load(value.ty(), slot, alignment, true).value()
}
