//! The properties of `!llvm.loop`, and loop controls.

use super::Table;
use crate::spirv::LoopControl;

/// Properties with their controls. Where the control takes an operand, it is the property's integer.
pub const CONTROLS: Table<&str, LoopControl> = Table(&[
    ("llvm.loop.unroll.enable", LoopControl::UNROLL),
    ("llvm.loop.unroll.full", LoopControl::UNROLL),
    ("llvm.loop.unroll.disable", LoopControl::DONT_UNROLL),
    ("llvm.loop.unroll.count", LoopControl::PARTIAL_COUNT),
    ("llvm.loop.ivdep.enable", LoopControl::DEPENDENCY_INFINITE),
    ("llvm.loop.ivdep.safelen", LoopControl::DEPENDENCY_LENGTH),
]);
