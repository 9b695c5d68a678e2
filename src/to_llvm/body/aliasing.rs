//! The scopes of SPV_INTEL_memory_access_aliasing, as `!alias.scope` and `!noalias`.

use crate::diagnostic::Result;
use crate::llvm::{Instruction, Metadata, Node};
use crate::spirv::{Id, Op};
use crate::to_llvm::Walker;

impl<'c> Walker<'_, 'c> {
    pub fn attach_scopes(&mut self, instruction: Instruction<'c>, kind: &str, list: Id) -> Result<()> {
        instruction.attach(kind, self.alias_node(list, Op::AliasScopeListDeclINTEL)?);
        Ok(())
    }

    fn alias_node(&mut self, id: Id, op: Op) -> Result<Node<'c>> {
        let definition = self.binary.definition(id)?.expect(op, "declaration of aliasing")?;
        if let Some(&node) = self.alias_nodes.get(&id) {
            return Ok(node);
        }
        let module = self.module;
        let mut part = |&id: &Id, op| self.alias_node(id, op).map(Metadata::Node);
        let node = match op {
            Op::AliasScopeListDeclINTEL => module.node(
                definition
                    .words
                    .iter()
                    .map(|scope| part(scope, Op::AliasScopeDeclINTEL))
                    .collect::<Result<Vec<_>>>()?,
            ),
            Op::AliasScopeDeclINTEL => {
                module.distinct_node([Metadata::Null, part(&definition.word(0)?, Op::AliasDomainDeclINTEL)?])
            }
            _ => module.distinct_node([Metadata::Null]),
        };
        Ok(*self.alias_nodes.entry(id).or_insert(node))
    }
}
