//! The preprocessor's macros. SPIR-V does not say which file includes which, so each run of macros from one file
//! becomes a `DIMacroFile` at the top level of the compile unit's list.

use super::Item;
use crate::llvm::{Entity, Kind, Node};
use crate::mapping::debug::{DEFINE, DebugOp, UNDEFINE};
use crate::to_llvm::Walker;

impl<'a, 'c> Walker<'a, 'c> {
    /// The compile unit's list of the macros among `items`, if there are any.
    pub fn macro_list(&mut self, items: &[Item<'a>]) -> Option<Node<'c>> {
        let macros =
            Vec::from_iter(items.iter().filter_map(|&item| Some((self.macro_node(item)?, self.file(item.word(0))))));
        let file = |run: &[(Node<'c>, Option<Node<'c>>)]| {
            let elements = self.node_list(run.iter().map(|entry| entry.0));
            self.module.make(&Entity { kind: Kind::MacroFile, file: run[0].1, elements, ..Entity::default() })
        };
        let files = Vec::from_iter(macros.chunk_by(|a, b| a.1 == b.1).filter(|run| run[0].1.is_some()).map(file));
        if files.is_empty() { None } else { self.node_list(files) }
    }

    fn macro_node(&mut self, item: Item<'a>) -> Option<Node<'c>> {
        let entity = match item.op {
            DebugOp::MacroDef => {
                let value = self.debug_text(item.word(3));
                // LLVM's verifier rejects a value that starts with a space.
                Entity { number: DEFINE, texts: [value.trim_ascii_start(); 3], ..self.entity(item, Kind::Macro, 0) }
            }
            DebugOp::MacroUndef => {
                let definition = self.item(item.word(2)).filter(|found| found.op == DebugOp::MacroDef)?;
                let name = self.entity(definition, Kind::Macro, 0).name.split(|&byte| byte == b'(').next()?;
                Entity { number: UNDEFINE, name, ..self.entity(item, Kind::Macro, 0) }
            }
            _ => return None,
        };
        (!entity.name.is_empty()).then(|| self.module.make(&entity))
    }
}
