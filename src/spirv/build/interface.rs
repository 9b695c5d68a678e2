//! Finds the global variables that each entry point must list.
//!
//! Before SPIR-V 1.4 these are the `Input` and `Output` variables that its call tree uses; from 1.4 on, all of them.

use rspirv::dr::Instruction;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Code, Module};
use crate::diagnostic::Result;
use crate::diagnostic::cause::SpirvError;
use crate::spirv::grammar::limits;
use crate::spirv::{Id, Op, Operand, StorageClass, Version};

/// A graph whose nodes are the functions, variables and constants that may lead to an interface variable, and whose
/// edges are their references to each other.
struct References {
    is_node: Vec<bool>,
    edges: FxHashMap<Id, Vec<Id>>,
}

impl References {
    fn nodes_among(&self, ids: impl Iterator<Item = Id>) -> Vec<Id> {
        let mut nodes = Vec::new();
        ids.filter(|&id| self.is_node[id as usize]).for_each(|node| nodes.push(node));
        nodes.sort_unstable();
        nodes.dedup();
        nodes
    }

    fn reachable_from(&self, root: Id) -> FxHashSet<Id> {
        let (mut seen, mut pending) = (FxHashSet::from_iter([root]), vec![root]);
        while let Some(node) = pending.pop() {
            pending.extend(self.edges.get(&node).into_iter().flatten().filter(|&&next| seen.insert(next)));
        }
        seen
    }
}

pub fn list_interfaces(module: &mut Module, bound: Id, version: Version) -> Result<()> {
    let variables_where = |has_class: &dyn Fn(StorageClass) -> bool| {
        let is_wanted = |global: &&Instruction| {
            matches!(global.class.opcode, Op::Variable | Op::UntypedVariableKHR)
                && has_class(global.operands[0].unwrap_storage_class())
        };
        FxHashSet::from_iter(module.head.types_global_values.iter().filter(is_wanted).filter_map(|it| it.result_id))
    };
    let listed = variables_where(&|class| {
        version >= Version::V1_4 || matches!(class, StorageClass::Input | StorageClass::Output)
    });
    let push_constants = variables_where(&|class| class == StorageClass::PushConstant);
    if listed.is_empty() && push_constants.is_empty() || module.head.entry_points.is_empty() {
        module.head.entry_points.iter_mut().for_each(|entry| entry.operands.truncate(3));
        return Ok(());
    }

    let mut references = References { is_node: vec![false; bound as usize], edges: FxHashMap::default() };
    for id in module.functions.iter().filter_map(Code::function_id) {
        references.is_node[id as usize] = true;
    }
    // Debug information names variables and functions without using them.
    for global in module.head.types_global_values.iter().filter(|global| global.class.opcode != Op::ExtInst) {
        let (Some(id), nodes) =
            (global.result_id, references.nodes_among(global.operands.iter().filter_map(Operand::id_ref_any)))
        else {
            continue;
        };
        if listed.contains(&id) || push_constants.contains(&id) || !nodes.is_empty() {
            references.is_node[id as usize] = true;
            references.edges.insert(id, nodes);
        }
    }
    for function in &module.functions {
        let nodes = references.nodes_among(function.ids_or_zeros());
        references.edges.extend(function.function_id().map(|id| (id, nodes)));
    }

    for entry in &mut module.head.entry_points {
        let mut variables = references.reachable_from(entry.operands[1].unwrap_id_ref());
        variables.extend(entry.operands.drain(3..).map(|stated| stated.unwrap_id_ref()));
        let mut variables = Vec::from_iter(variables);
        if variables.iter().filter(|id| push_constants.contains(id)).count() > 1 {
            let entry_point = entry.operands[2].unwrap_literal_string().to_owned();
            return Err(SpirvError::SeveralPushConstantBlocks { entry_point }.into());
        }
        variables.retain(|id| listed.contains(id));
        variables.sort_unstable();
        entry.operands.extend(variables.into_iter().map(Operand::IdRef));
        limits::check_length(entry)?;
    }
    Ok(())
}
