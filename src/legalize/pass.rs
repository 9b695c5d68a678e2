//! What a pass is: a rewrite, with a statement of how much of the module it needs to see.

use rustc_hash::FxHashSet;

use super::Context;
use super::globals::private_constants::PrivateConstants;
use super::rules::Expansions;
use crate::diagnostic::Result;
use crate::llvm::{AttributeListId, Call, Function};

pub struct Pass {
    pub name: &'static str,
    pub scope: Scope,
}

/// How much of the module a pass reads and changes, with the function that runs it.
///
/// The scheduler shares the bodies among threads unless a `Module` pass has work. Between two `Module` passes it runs
/// the `Symbols` passes first, and then takes each body through the `Body` passes. So a `Symbols` pass must not depend
/// on the `Body` passes that are listed just before it.
#[derive(Clone, Copy)]
pub enum Scope {
    /// Changes global variables or attributes, or defines a new function, and looks at no instruction. Each thread runs
    /// it on its own copy of the symbols.
    Symbols(ModuleRewrite),
    /// Changes one body, and looks at no other. It may declare built-ins and intrinsics, but not replace a function.
    Body(BodyRewrite),
    /// May change anything. One thread then holds all the bodies.
    Module {
        /// Whether the pass has anything to do, judged by the symbols alone. If no `Module` pass has work, the
        /// scheduler skips them all.
        has_work: fn(&Context) -> bool,
        run: ModuleRewrite,
    },
}

pub type ModuleRewrite = for<'c> fn(&Context<'_, 'c>, &mut State<'c>) -> Result<()>;
pub type BodyRewrite = for<'c> fn(&Context<'_, 'c>, &mut State<'c>, Function<'c>) -> Result<()>;

/// The state that passes keep from one function to the next, or leave for a later pass. Rules never see it.
#[derive(Default)]
pub struct State<'c> {
    pub expansions: Expansions<'c>,
    /// The annotation calls that retyping has replaced, in order, each with its replacement.
    pub replaced_annotations: Vec<(Call<'c>, Call<'c>)>,
    pub private_constants: PrivateConstants<'c>,
    /// Whether the module declares a `__spirv_BuiltIn*` global, once a pass has looked.
    pub has_builtin_variables: Option<bool>,
    /// The attribute lists that have been checked. A module has few distinct lists, and most calls share a list.
    pub checked_attributes: FxHashSet<AttributeListId>,
}
