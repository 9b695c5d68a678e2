//! Translates LLVM's debug metadata to one of SPIR-V's debug instruction sets.
//!
//! Debug information never changes the code: a body is translated first, and the markers for its lines, scopes and
//! variables are inserted afterwards. Nor does it fail a translation: what a format cannot say is left out, and one
//! warning lists the losses.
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

use rustc_hash::FxHashMap;

use self::emitter::{Emitter, InstructionSet};
use self::losses::Losses;
use self::nodes::Nodes;
use self::sources::Sources;
use self::symbols::Symbols;
use self::templates::Templates;
use super::Walker;
use crate::diagnostic::Result;
use crate::llvm::{Node, Value};
use crate::mapping::debug::UNITS;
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
}

/// The parts of [`DebugInfo`], borrowed together with the builder.
struct Writer<'w, 'c> {
    out: Emitter<'w>,
    nodes: &'w mut Nodes<'c>,
    sources: &'w mut Sources<'c>,
    symbols: &'w Symbols<'c>,
    templates: &'w mut Templates<'c>,
    /// The constants and global variables that the walker has translated.
    constants: &'w FxHashMap<Value<'c>, Typed>,
}

impl<'c> Walker<'_, 'c> {
    fn debug_writer(&mut self) -> Option<Writer<'_, 'c>> {
        let DebugInfo { set, nodes, sources, symbols, templates, losses } = self.debug.as_mut()?;
        let out = Emitter { spirv: &mut self.spirv, set, losses };
        Some(Writer { out, nodes, sources, symbols, templates, constants: &self.constants })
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
        });
        let dwarf = self.module.flag("Dwarf Version").unwrap_or(0);
        self.debug_writer().map_or(Ok(()), |mut writer| writer.units(&units, dwarf, globals))?;
        self.debug_macros(&units, format)
    }

    /// Warns of what the format could not hold.
    pub fn end_debug_info(&mut self) {
        if let Some(DebugInfo { set, losses, .. }) = self.debug.take() {
            self.warnings.extend(losses.into_warning(set.format, self.target));
        }
    }
}

/// The nodes in a list, which may be missing.
fn list<'c>(node: Option<Node<'c>>) -> impl Iterator<Item = Node<'c>> {
    node.into_iter().flat_map(Node::children)
}
