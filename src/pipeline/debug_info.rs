//! Lets threads share the bodies of a module that has debug information.
//!
//! # The problem
//!
//! A debug node that two bodies use, such as a type or an inlined function, must be written once. But each thread has
//! its own copy of the node, and nothing in a node says which copy in another context is the same.
//!
//! # The method
//!
//! Bitcode keeps a node within a body if no other body uses it. All other nodes are *common*, and every thread reads
//! them in the same order. [`list_common_nodes`] makes that order visible, as named metadata. The walker writes the
//! common nodes in its plan, and each body's own nodes with the body.
//!
//! Every thread thus repeats the work on the common nodes. Where they are most of a module, as the types of a small
//! SYCL program are, no list is made and one thread has the whole module.

use rustc_hash::{FxHashMap, FxHashSet};

use super::schedule::Worker;
use super::verify;
use crate::diagnostic::Result;
use crate::diagnostic::cause::InputWarning;
use crate::llvm::{self, Function, Module, Node};
use crate::mapping::debug::{COMMON_NODES, UNITS};

/// A copy of the file that lists its common nodes, if that is of use.
pub fn list_common_nodes(bytes: &[u8]) -> Option<Vec<u8>> {
    llvm::list_debug_nodes(bytes, COMMON_NODES)
}

pub fn needs_whole_module(module: Module) -> bool {
    module.has_named_metadata(UNITS) && !module.has_named_metadata(COMMON_NODES) || module.has_debug_cycle()
}

/// Loads and verifies the worker's bodies. They are verified together, because verifying one visits all common nodes
/// that it leads to. If any worker finds the debug information broken, all drop it.
///
/// Returns the common nodes that describe definitions, each with its function, which may be another worker's.
pub fn load_bodies<'c>(worker: &mut Worker<'_, 'c>) -> Result<Vec<(Node<'c>, Function<'c>)>> {
    let module = worker.module;
    if !(module.is_lazy() && module.has_named_metadata(UNITS)) {
        return Ok(Vec::new());
    }
    worker.load_unverified()?;
    module.upgrade_kernel_calls();
    let is_flawless = verify::is_flawless(module);
    worker.watch.lap("verify");

    let common = module.named_metadata(COMMON_NODES);
    let indices = FxHashMap::from_iter(common.iter().copied().zip(0..));
    let index_of = |function: Function<'c>| indices.get(&function.attachment("dbg")?).copied();
    let bodies = worker.bodies().into_iter();
    let mut described = Vec::from_iter(bodies.filter_map(|(position, function)| Some((index_of(function)?, position))));
    let others = worker.exchange(|| (is_flawless, described.clone()))?;
    described.extend(others.iter().flat_map(|theirs| &theirs.1));

    let mut seen = FxHashSet::<usize>::default();
    let describes_one_each = described.iter().all(|&(index, _)| seen.insert(index));
    if is_flawless && describes_one_each && others.iter().all(|theirs| theirs.0) {
        let definitions = Vec::from_iter(module.definitions());
        return Ok(described.into_iter().map(|(index, position)| (common[index], definitions[position])).collect());
    }
    verify::strip_debug_info(module);
    let is_valid = llvm::verify(module).is_ok();
    if !(worker.exchange(|| is_valid)?.iter().all(|theirs| **theirs) && is_valid) {
        worker.on_bodies("verify", |_, function, _| llvm::verify_function(function))?;
    }
    // The code is valid, so the fault was in the debug information.
    worker.on_symbols(|warnings| {
        warnings.push(InputWarning::BrokenDebugInfo.into());
        Ok(Vec::new())
    })
}
