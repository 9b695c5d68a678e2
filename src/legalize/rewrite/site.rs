//! Defines [`Rule`], and the [`Site`] at which a rule is applied.

use std::cell::RefCell;
use std::ops::Deref;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::diagnostic::Result;
use crate::legalize::Context;
use crate::llvm::{Builder, Call, Instruction, Value};
use crate::mapping::decorations::DECORATIONS;
use crate::target::{Quirk, Target};

/// Rewrites one instruction into simpler ones.
#[derive(Clone, Copy)]
pub enum Rule {
    /// Computes the value that replaces the instruction.
    Value(for<'c> fn(&Site<'_, 'c>) -> Value<'c>),
    /// Does what an instruction with no result does. The instruction is then removed.
    Effect(fn(&Site)),
    /// May fail, and calls [`Site::replace`] or [`Site::remove`] itself.
    Custom(fn(&Site) -> Result<()>),
}

impl Rule {
    /// Gives the replacement, if this is a [`Rule::Value`].
    pub fn apply<'c>(self, site: &Site<'_, 'c>) -> Result<Option<Value<'c>>> {
        match self {
            Self::Value(compute) => {
                let value = compute(site);
                site.replace(site.instruction, value);
                return Ok(Some(value));
            }
            Self::Effect(perform) => {
                perform(site);
                site.remove(site.instruction);
            }
            Self::Custom(rewrite) => rewrite(site)?,
        }
        Ok(None)
    }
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

/// The instructions that rules have replaced. They are erased together, after the last rule of a round.
#[derive(Default)]
pub struct DeadInstructions<'c>(RefCell<IndexSet<Instruction<'c>, FxBuildHasher>>);

impl<'c> DeadInstructions<'c> {
    pub fn contains(&self, instruction: Instruction<'c>) -> bool {
        self.0.borrow().contains(&instruction)
    }

    pub fn erase(self) {
        self.0.into_inner().into_iter().rev().for_each(Instruction::erase);
    }
}

/// All that a rule sees: one instruction and the target. It derefs to a builder that inserts before the instruction.
pub struct Site<'a, 'c> {
    builder: Builder<'c>,
    pub instruction: Instruction<'c>,
    pub context: &'a Context<'a, 'c>,
    dead: &'a DeadInstructions<'c>,
}

impl<'c> Deref for Site<'_, 'c> {
    type Target = Builder<'c>;
    fn deref(&self) -> &Builder<'c> {
        &self.builder
    }
}

impl<'a, 'c> Site<'a, 'c> {
    pub fn new(instruction: Instruction<'c>, context: &'a Context<'a, 'c>, dead: &'a DeadInstructions<'c>) -> Self {
        Self { builder: Builder::before(instruction), instruction, context, dead }
    }

    /// Replaces all uses of an instruction with `value`, and removes it. A new instruction takes over its decorations.
    pub fn replace(&self, instruction: Instruction<'c>, value: Value<'c>) {
        let is_new = |made: &Instruction<'c>| !made.is_used() && !made.has_attachments();
        if let Some(made) = value.as_instruction().filter(is_new) {
            made.inherit_attachment(instruction, DECORATIONS);
        }
        instruction.replace_all_uses_and_name(value);
        self.remove(instruction);
    }

    /// Marks an instruction to be erased at the end of the round.
    pub fn remove(&self, instruction: Instruction<'c>) {
        self.dead.0.borrow_mut().insert(instruction);
    }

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

    /// Whether the intrinsic is the signed form of an operation, such as `smul` as against `umul`.
    pub fn is_signed(&self) -> bool {
        self.name().starts_with('s')
    }

    /// Gives a new instruction the fast-math flags of the instruction that is being rewritten.
    pub fn with_flags(&self, value: Value<'c>) -> Value<'c> {
        value.as_instruction().inspect(|made| made.set_fast_math(self.instruction.fast_math()));
        value
    }
}

/// The bit width of an integer, or of each lane of a vector of integers. LLVM's verifier must guarantee that type.
pub fn width(integer: Value) -> u32 {
    integer.ty().int_width().expect("the verifier checks types")
}

/// An integer constant of the same type as `like`.
pub fn number<'c>(like: Value<'c>, value: impl Into<u64>) -> Value<'c> {
    like.ty().constant(value.into())
}

/// Copies a value through volatile memory, so that no consumer can see how it was computed.
pub fn opaque_copy<'c>(builder: &Builder<'c>, value: Value<'c>, target: Target) -> Value<'c> {
    let alignment = builder.module().alignment_of(value.ty());
    let slot = builder.variable(value.ty(), alignment);
    if target.has_quirk(Quirk::PoclForwardsVolatileStore) {
        builder.store(value.ty().zero(), slot, alignment, true);
    }
    builder.store(value, slot, alignment, true);
    builder.load(value.ty(), slot, alignment, true).value()
}
