//! Rewrites the instructions of one function until all are legal.
//!
//! The function goes through rounds. Each starts with a [`Worklist`], and does the first of these that has work:
//!
//! 1. Apply a [rule](super::rules) to each instruction that needs one.
//! 2. [Retype](super::retype) every illegal vector as its lanes.
//! 3. Retype every illegal integer as native ones.
//!
//! So a rule may write any integer width and any lane count. A function that needs nothing costs one look at each
//! instruction. So does one whose rules all [settle](settles) their instructions.

mod freeze;
mod worklist;

use self::freeze::Frozen;
use self::worklist::{Rewrite, Worklist, illegality_of_signature};
use super::globals::private_constants::{self, LocalCopies, Uses};
use super::retype::{self, Progress};
use super::rewrite::control::clear_unreachable_blocks;
use super::rewrite::{DeadInstructions, Site};
use super::rules::Expansions;
use super::{Context, Pass, Scope, State};
use crate::analysis::lifetimes;
use crate::diagnostic::{Error, Result};
use crate::llvm::{Function, Instruction, Value};
use crate::runtime::growth_limit::GrowthLimit;

/// Legalises the functions whose parameters or results have illegal types. Each is replaced by a function of a legal
/// type.
pub const SIGNATURES: Pass = Pass {
    name: "signatures",
    scope: Scope::Module {
        has_work: |context| with_illegal_signature(context).next().is_some(),
        run: |context, state| {
            Vec::from_iter(with_illegal_signature(context)).into_iter().try_for_each(|function| {
                // Retyping gives the function's name to its replacement.
                let location = function.location();
                legalize_function(context, state, function).map_err(|error| error.at(|| location))
            })
        },
    },
};

/// Legalises a body whose signature is legal.
pub const INSTRUCTIONS: Pass = Pass { name: "instructions", scope: Scope::Body(legalize_function) };

/// A guard against rules that undo each other. No real chain of rules is nearly this long.
const MAX_ROUNDS: usize = 64;

/// A longer replacement is left to the next round's scan.
const MAX_SETTLING: usize = 16;

fn with_illegal_signature<'c>(context: &Context<'_, 'c>) -> impl Iterator<Item = Function<'c>> {
    context.module.functions().filter(|&function| illegality_of_signature(&context.legality, function).needs_retyping())
}

fn legalize_function<'c>(context: &Context<'_, 'c>, state: &mut State<'c>, mut function: Function<'c>) -> Result<()> {
    let State { expansions, replaced_annotations, private_constants: constants, .. } = state;
    let mut worklist = Worklist::of(context, expansions, function)?;
    if worklist.is_clean() {
        return Ok(());
    }
    if clear_unreachable_blocks(function) {
        worklist = Worklist::of(context, expansions, function)?;
    }
    worklist.check_limits(context, function)?;
    lifetimes::check_variables_in_loops(context.module, &worklist.non_entry_allocas)?;
    let mut progress =
        Progress { growth_limit: GrowthLimit::new(function.instructions().count()), replaced_annotations };
    let mut uses = Uses { constants, local_copies: LocalCopies::default() };
    for _ in 0..MAX_ROUNDS {
        if !worklist.work.is_empty() {
            let is_settled = apply_rewrites(context, expansions, worklist.work, &mut uses, &mut progress.growth_limit)?;
            if is_settled && !worklist.illegality.needs_retyping() {
                debug_assert!(Worklist::of(context, expansions, function).is_ok_and(|left| left.work.is_empty()));
                return uses.finish(function);
            }
        } else if worklist.illegality.vectors {
            function = retype::retype(context, &mut progress, function, retype::Vectors)?;
        } else if worklist.illegality.integers {
            function = retype::retype(context, &mut progress, function, retype::Integers)?;
        } else {
            return uses.finish(function);
        }
        worklist = Worklist::of(context, expansions, function)?;
    }
    Err(Error::internal("legalisation does not come to an end"))
}

/// Says whether each rewrite has [settled](settles) its instruction.
fn apply_rewrites<'c>(
    context: &Context<'_, 'c>,
    expansions: &mut Expansions<'c>,
    work: Vec<(Instruction<'c>, Rewrite)>,
    uses: &mut Uses<'_, 'c>,
    growth_limit: &mut GrowthLimit,
) -> Result<bool> {
    let (dead, mut frozen, mut is_settled) = (DeadInstructions::default(), Frozen::default(), true);
    for (instruction, rewrite) in work.into_iter().filter(|&(instruction, _)| !dead.contains(instruction)) {
        let site = Site::new(instruction, context, &dead);
        let previous = instruction.previous();
        let outcome = match rewrite {
            Rewrite::Rule(rule) => rule.apply(&site),
            Rewrite::PrivateConstant => private_constants::rewrite_uses(&site, uses).map(|()| None),
            Rewrite::Freeze => {
                freeze::remove(&site, &mut frozen);
                Ok(None)
            }
        };
        let replacement = outcome.map_err(|error| error.at(|| instruction.location()))?;
        growth_limit.spend(site.take_instruction_count())?;
        is_settled =
            is_settled && replacement.is_some_and(|value| settles(context, expansions, previous, instruction, value));
    }
    dead.erase();
    Ok(is_settled)
}

/// Whether a rule has replaced `old` with legal arithmetic alone, as that for `bswap` does. Neither that nor its users
/// need another look. `previous` is the instruction that stood before `old`.
fn settles<'c>(
    context: &Context<'_, 'c>,
    expansions: &mut Expansions<'c>,
    previous: Option<Instruction<'c>>,
    old: Instruction<'c>,
    replacement: Value<'c>,
) -> bool {
    let written = std::iter::successors(old.previous(), |new| new.previous()).take_while(|&new| Some(new) != previous);
    let written = Vec::from_iter(written);
    let is_known = |value: Value<'c>| {
        value.is_constant() || old.operands().chain(written.iter().map(|new| new.value())).any(|known| known == value)
    };
    let mut worklist = Worklist::default();
    written.first().is_some_and(|last| last.value() == replacement)
        && written.len() <= MAX_SETTLING
        && written.iter().all(|&new| {
            new.is_binary() && new.operands().all(is_known) && worklist.add(context, expansions, new, true).is_ok()
        })
        && worklist.is_clean()
}
