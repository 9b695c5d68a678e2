//! Translates the hints `!alias.scope` and `!noalias`, if SPV_INTEL_memory_access_aliasing is allowed.

use crate::diagnostic::Result;
use crate::llvm::{Instruction, Metadata, Node};
use crate::mapping::metadata::ALIASING;
use crate::spirv::{Decoration, Extension, Id, MemoryAccess, Op, Operand, Version};
use crate::to_spirv::Walker;

impl<'c> Walker<'_, 'c> {
    /// The lists of scopes that an instruction has, with the memory operand and the decoration for each.
    pub fn scope_lists(&mut self, instruction: Instruction<'c>) -> Result<Vec<(MemoryAccess, Decoration, Operand)>> {
        let mut lists = Vec::new();
        if self.spirv.requirements.allows(Extension::IntelMemoryAccessAliasing) {
            for &(kind, (bit, decoration)) in ALIASING.rows() {
                if let Some(list) =
                    instruction.attachment(kind).and_then(|list| self.function_wide_scopes(instruction, list))
                {
                    lists.push((bit, decoration, self.alias_declaration(Op::AliasScopeListDeclINTEL, list)?));
                }
            }
        }
        Ok(lists)
    }

    /// The scopes of `list` that hold throughout the function, if there are any.
    ///
    /// A scope that `llvm.experimental.noalias.scope.decl` declares starts anew at each execution of that call. SPIR-V
    /// cannot say so, and a consumer would assume that accesses in different iterations, or in different calls, do not
    /// alias.
    fn function_wide_scopes(&mut self, instruction: Instruction<'c>, list: Node<'c>) -> Option<Node<'c>> {
        let declared = self.body.declared_scopes.get_or_insert_with(|| {
            let calls = instruction.block().function().instructions().filter_map(Instruction::as_call);
            let declarations = calls.filter(|call| call.intrinsic_name() == Some("experimental.noalias.scope.decl"));
            declarations.filter_map(|call| call.operand(0).as_metadata().as_node()).flat_map(Node::children).collect()
        });
        let lasting = Vec::from_iter(list.children().filter(|scope| !declared.contains(scope)).map(Metadata::Node));
        (is_list_of_scopes(list) && !lasting.is_empty()).then(|| self.module.node(lasting))
    }

    /// Puts the scopes on a call or an atomic as decorations, since those instructions have no memory operands.
    pub fn decorate_with_scopes(&mut self, instruction: Instruction<'c>, id: Id) -> Result<()> {
        if ALIASING.rows().any(|row| instruction.attachment(row.0).is_some())
            && self.spirv.requirements.allows(Extension::IntelMemoryAccessAliasing)
            && self.spirv.requirements.try_version(Version::V1_2)
        {
            for (_, decoration, list) in self.scope_lists(instruction)? {
                self.spirv.decorate(id, decoration, [list])?;
            }
        }
        Ok(())
    }

    fn alias_declaration(&mut self, op: Op, node: Node<'c>) -> Result<Operand> {
        if let Some(&id) = self.body.alias_declarations.get(&(op, node)) {
            return Ok(Operand::IdRef(id));
        }
        let operands = match op {
            Op::AliasScopeListDeclINTEL => {
                node.children().map(|scope| self.alias_declaration(Op::AliasScopeDeclINTEL, scope)).collect()
            }
            Op::AliasScopeDeclINTEL => domain(node)
                .into_iter()
                .map(|domain| self.alias_declaration(Op::AliasDomainDeclINTEL, domain))
                .collect(),
            _ => Ok(Vec::new()),
        };
        let id = self.spirv.alias_declaration(op, operands?)?;
        self.body.alias_declarations.insert((op, node), id);
        Ok(Operand::IdRef(id))
    }
}

fn domain(scope: Node) -> Option<Node> {
    scope.operands().get(1)?.as_node()
}

fn is_list_of_scopes(list: Node) -> bool {
    let scopes = list.operands();
    (1..=usize::from(u16::MAX - 2)).contains(&scopes.len())
        && scopes.into_iter().all(|scope| scope.as_node().and_then(domain).is_some())
}
