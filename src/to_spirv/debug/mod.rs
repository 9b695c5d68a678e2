//! Translates LLVM's debug metadata to one of SPIR-V's debug instruction sets.
//!
//! Debug information never changes the code: a body is translated first, and the markers for its lines, scopes and
//! variables are inserted afterwards. Nor does it fail a translation: what a format cannot say is left out, and one
//! warning lists the losses.
//!
//! Where threads can share the bodies, the plan has the *common* nodes, which several bodies may use. The nodes that
//! are written with a body are then forgotten after it, so that no body's output depends on another's.
//!
//! The state is in [`DebugInfo`], with one type for each job:
//!
//! | File        | Job                                                                       |
//! |-------------|---------------------------------------------------------------------------|
//! | `emitter`   | The instruction set: writes and interns single instructions               |
//! | `nodes`     | The id of each metadata node, and the order in which nodes are written    |
//! | `sources`   | The source files                                                          |
//! | `symbols`   | The function or the variable that a node describes                        |
//! | `templates` | Template parameters, which wait until their type or function is written   |
//! | `losses`    | What was left out                                                         |
//!
//! A [`Writer`] borrows them all. `types`, `scopes`, `macros` and `expressions` translate each kind of node, with help
//! from `operands`, and `code` inserts the markers into a body.

mod code;
mod emitter;
mod expressions;
mod losses;
mod macros;
mod nodes;
mod operands;
mod scopes;
mod sources;
mod symbols;
mod templates;
mod types;

use rustc_hash::{FxHashMap, FxHashSet};

use self::emitter::{Emitter, InstructionSet};
pub use self::losses::Losses;
use self::nodes::Nodes;
use self::sources::Sources;
use self::symbols::Symbols;
use self::templates::Templates;
use super::Walker;
use crate::diagnostic::Result;
use crate::llvm::{Node, Type, Value};
use crate::mapping::debug::{COMMON_NODES, UNITS};
use crate::options::DebugFormat;
use crate::spirv::{Extension, Typed, Version};

/// What the walker keeps between the pieces of debug information that it writes.
pub struct DebugInfo<'c> {
    set: InstructionSet,
    nodes: Nodes<'c>,
    sources: Sources<'c>,
    symbols: Symbols<'c>,
    templates: Templates<'c>,
    losses: Losses,
    /// The constants and global variables, and the types, that the plan has. What else has been translated depends on
    /// which bodies this thread has had.
    constants: FxHashMap<Value<'c>, Typed>,
    types: FxHashSet<Type<'c>>,
}

/// The parts of [`DebugInfo`], borrowed together with the builder.
struct Writer<'w, 'c> {
    out: Emitter<'w>,
    nodes: &'w mut Nodes<'c>,
    sources: &'w mut Sources<'c>,
    symbols: &'w Symbols<'c>,
    templates: &'w mut Templates<'c>,
    constants: &'w FxHashMap<Value<'c>, Typed>,
}

impl<'c> Walker<'_, 'c> {
    fn debug_writer(&mut self) -> Option<Writer<'_, 'c>> {
        let DebugInfo { set, nodes, sources, symbols, templates, losses, constants, .. } = self.debug.as_mut()?;
        let out = Emitter { spirv: &mut self.spirv, set, losses };
        Some(Writer { out, nodes, sources, symbols, templates, constants })
    }

    /// Writes the compilation units, if there are any. Every function and global variable must have its id by now.
    pub fn begin_debug_info(&mut self) -> Result<()> {
        let units = self.module.named_metadata(UNITS);
        let Some(mut format) = self.options.debug_format.filter(|_| !units.is_empty()) else { return Ok(()) };
        if self.target.needs_non_semantic_debug_info() && !format.is_non_semantic() {
            format = DebugFormat::NonSemantic100;
        }
        let requirements = &mut self.spirv.requirements;
        if format.is_non_semantic() && !requirements.try_version(Version::V1_6) {
            requirements.imply(Extension::KhrNonSemanticInfo);
        }

        let (mut symbols, mut globals) = (Symbols::default(), Vec::new());
        for (&function, signature) in &self.signatures {
            symbols.add_function(function, signature.id);
        }
        for &(subprogram, function) in self.subprograms {
            symbols.add_subprogram(subprogram, self.signature(function)?.id);
        }
        for global in self.module.globals() {
            globals.extend(symbols.add_global(global, self.constants.get(&global.value()).map(|variable| variable.id)));
        }
        self.debug = Some(DebugInfo {
            set: InstructionSet::import(&mut self.spirv, format, self.target, self.options)?,
            nodes: Nodes::default(),
            sources: Sources::default(),
            symbols,
            templates: Templates::default(),
            losses: Losses::default(),
            constants: self.constants.clone(),
            types: self.types.keys().copied().collect(),
        });
        let dwarf = self.module.flag("Dwarf Version").unwrap_or(0);
        self.debug_writer().map_or(Ok(()), |mut writer| writer.units(&units, dwarf, globals))?;
        self.debug_macros(&units, format)?;
        let common = self.module.is_lazy().then(|| self.module.named_metadata(COMMON_NODES));
        common.zip(self.debug_writer()).map_or(Ok(()), |(common, mut writer)| writer.common_nodes(common))
    }

    /// What the format could not hold so far.
    pub fn debug_losses(&self) -> Losses {
        self.debug.as_ref().map(|debug| debug.losses.clone()).unwrap_or_default()
    }

    /// Warns of what the format could not hold.
    pub fn end_debug_info<'l>(&mut self, others: impl Iterator<Item = &'l Losses>) {
        if let Some(DebugInfo { set, mut losses, .. }) = self.debug.take() {
            others.for_each(|theirs| losses.unite(theirs));
            self.warnings.extend(losses.into_warning(set.format, self.target));
        }
    }
}

/// The nodes in a list, which may be missing.
fn list<'c>(node: Option<Node<'c>>) -> impl Iterator<Item = Node<'c>> {
    node.into_iter().flat_map(Node::children)
}
