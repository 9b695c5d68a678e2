//! Finds the global variables that each entry point must list.
//!
//! Before SPIR-V 1.4 these are the `Input` and `Output` variables that its call tree uses; from 1.4 on, all of them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Code, Module, Section};
use crate::diagnostic::Result;
use crate::diagnostic::cause::SpirvError;
use crate::spirv::{Id, Op, Operand, StorageClass, Version};

/// A graph whose nodes are the functions, variables and constants that may lead to an interface variable, and whose
/// edges are their references to each other.
#[derive(Default)]
struct References {
    is_node: Vec<bool>,
    edges: FxHashMap<Id, Vec<Id>>,
}

impl References {
    fn new(module: &Module, bound: Id, variables: FxHashSet<Id>) -> Self {
        let mut references = Self { is_node: vec![false; bound as usize], edges: FxHashMap::default() };
        for id in module.functions.iter().filter_map(Code::function_id) {
            references.is_node[id as usize] = true;
        }
        let declarations = &module[Section::Declarations];
        // Debug information names variables and functions without using them.
        for global in declarations.views().filter(|global| global.op() != Op::ExtInst) {
            let nodes = references.nodes_among(declarations.ids_or_zeros(global.operand_offsets()));
            if let Some(id) = global.result.filter(|id| variables.contains(id) || !nodes.is_empty()) {
                references.is_node[id as usize] = true;
                references.edges.insert(id, nodes);
            }
        }
        for function in &module.functions {
            let nodes = references.nodes_among(function.ids_or_zeros(0..function.end()));
            references.edges.extend(function.function_id().map(|id| (id, nodes)));
        }
        references
    }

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
    let declarations = &module[Section::Declarations];
    let (mut listed, mut push_constants) = (FxHashSet::default(), FxHashSet::default());
    for variable in declarations.views().filter(|it| matches!(it.op(), Op::Variable | Op::UntypedVariableKHR)) {
        let is = |class: StorageClass| variable.words[0] == class as u32;
        let is_listed = version >= Version::V1_4 || is(StorageClass::Input) || is(StorageClass::Output);
        listed.extend(variable.result.filter(|_| is_listed));
        push_constants.extend(variable.result.filter(|_| is(StorageClass::PushConstant)));
    }
    let entry_points = Vec::from_iter(module[Section::EntryPoints].instructions());
    let has_work = !(listed.is_empty() && push_constants.is_empty() || entry_points.is_empty());
    let references =
        if has_work { References::new(module, bound, &listed | &push_constants) } else { Default::default() };

    module[Section::EntryPoints] = Code::default();
    for mut entry in entry_points {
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
        module[Section::EntryPoints].write(entry.class, [None; 2], &entry.operands)?;
    }
    Ok(())
}
