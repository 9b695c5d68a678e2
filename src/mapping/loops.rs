//! The properties of `!llvm.loop`, and loop controls.

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use super::Table;
use crate::llvm::{Block, Call, Metadata, Node, Opcode, Value};
use crate::spirv::LoopControl;

/// On a `getelementptr`: the groups of accesses that it belongs to, which a loop's dependency hint can name.
pub const INDEX_GROUP: &str = "llvm.index.group";

/// How a property's operands become its control's.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// Neither the property nor the control has operands.
    Flag,
    /// One integer.
    Count,
    /// The property has no operand. The control's operand is zero, unless another property gives it.
    AnyCount,
    /// A full unrolling, which readers recognise by `Unroll` together with a `PartialCount` of 1.
    FullUnroll,
    /// One of three 64-bit trip counts, each of which is -1 if no property gives it.
    TripCount(usize),
    /// Index groups and an optional distance. The control lists each array with its distance.
    Arrays,
}

use Form::*;

pub const CONTROLS: Table<&str, (LoopControl, Form)> = Table(&[
    ("llvm.loop.unroll.enable", (LoopControl::UNROLL, Flag)),
    ("llvm.loop.unroll.full", (LoopControl::UNROLL, FullUnroll)),
    ("llvm.loop.unroll.disable", (LoopControl::DONT_UNROLL, Flag)),
    ("llvm.loop.unroll.count", (LoopControl::PARTIAL_COUNT, Count)),
    ("llvm.loop.ivdep.enable", (LoopControl::DEPENDENCY_INFINITE, Flag)),
    ("llvm.loop.ivdep.safelen", (LoopControl::DEPENDENCY_LENGTH, Count)),
    // LLVM has no properties for these four controls, so the names are ours.
    ("spirv.loop.min_iterations", (LoopControl::MIN_ITERATIONS, Count)),
    ("spirv.loop.max_iterations", (LoopControl::MAX_ITERATIONS, Count)),
    ("spirv.loop.iteration_multiple", (LoopControl::ITERATION_MULTIPLE, Count)),
    ("spirv.loop.peel_count", (LoopControl::PEEL_COUNT, Count)),
    ("llvm.loop.ii.count", (LoopControl::INITIATION_INTERVAL_ALTERA, Count)),
    ("llvm.loop.max_concurrency.count", (LoopControl::MAX_CONCURRENCY_ALTERA, Count)),
    ("llvm.loop.parallel_access_indices", (LoopControl::DEPENDENCY_ARRAY_ALTERA, Arrays)),
    ("llvm.loop.intel.pipelining.enable", (LoopControl::PIPELINE_ENABLE_ALTERA, Count)),
    ("llvm.loop.coalesce.count", (LoopControl::LOOP_COALESCE_ALTERA, Count)),
    ("llvm.loop.coalesce.enable", (LoopControl::LOOP_COALESCE_ALTERA, AnyCount)),
    ("llvm.loop.max_interleaving.count", (LoopControl::MAX_INTERLEAVING_ALTERA, Count)),
    ("llvm.loop.intel.speculated.iterations.count", (LoopControl::SPECULATED_ITERATIONS_ALTERA, Count)),
    ("llvm.loop.fusion.disable", (LoopControl::NO_FUSION_ALTERA, Flag)),
    ("llvm.loop.intel.loopcount_min", (LoopControl::LOOP_COUNT_ALTERA, TripCount(0))),
    ("llvm.loop.intel.loopcount_max", (LoopControl::LOOP_COUNT_ALTERA, TripCount(1))),
    ("llvm.loop.intel.loopcount_avg", (LoopControl::LOOP_COUNT_ALTERA, TripCount(2))),
    ("llvm.loop.intel.max_reinvocation_delay.count", (LoopControl::MAX_REINVOCATION_DELAY_ALTERA, Count)),
]);

/// A property of a loop that has a control.
pub struct Property<'c> {
    pub name: &'c str,
    pub control: LoopControl,
    pub form: Form,
    pub values: Vec<Metadata<'c>>,
}

impl<'c> Property<'c> {
    pub fn of(node: Node<'c>) -> Option<Self> {
        let operands = node.operands();
        let name = operands.first()?.as_str()?;
        let (control, form) = CONTROLS.spirv(name)?;
        Some(Self { name, control, form, values: operands[1..].to_vec() })
    }
}

/// The property that an unknown name seems to be a misspelling of.
pub fn near_property(name: &str) -> Option<&'static str> {
    let is_near = |known: &&str| known.len().abs_diff(name.len()) <= 2 && strsim::osa_distance(known, name) <= 2;
    CONTROLS.spirv(name).is_none().then(|| CONTROLS.rows().map(|row| row.0).find(is_near))?
}

/// The arrays that each index group accesses.
pub type IndexGroups<'c> = FxHashMap<Node<'c>, IndexSet<Value<'c>>>;

pub fn index_groups<'c>(blocks: &[Block<'c>]) -> IndexGroups<'c> {
    let mut groups = IndexGroups::default();
    let instructions = blocks.iter().flat_map(|block| block.instructions());
    for address in instructions.filter(|instruction| instruction.opcode() == Opcode::GetElementPtr) {
        let Some(list) = address.attachment(INDEX_GROUP) else { continue };
        let array = indexed_array(address.operand(0), true);
        // The attachment is one group, or a list of them.
        for group in list.children().chain([list]) {
            groups.entry(group).or_default().insert(array);
        }
    }
    groups
}

/// The value by which a dependency hint names the array that `pointer` leads into. With `through_load`, a pointer that
/// is loaded from a variable is named by that variable, since all its loads have the variable in common.
pub fn indexed_array(pointer: Value, through_load: bool) -> Value {
    match pointer.as_instruction() {
        Some(load) if through_load && load.opcode() == Opcode::Load => indexed_array(load.operand(0), false),
        Some(other) if other.as_call().and_then(Call::intrinsic_name) == Some("ptr.annotation") => {
            indexed_array(other.operand(0), through_load)
        }
        _ => pointer,
    }
}
