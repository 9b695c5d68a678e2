//! Redirects the default of a `switch` where it is `unreachable`, as optimisers leave it when the cases cover every
//! value.
//!
//! SPIR-V can express such a switch, but PoCL may abort on it. The default edge is never taken, so it can as well lead
//! to a case.

use crate::diagnostic::Result;
use crate::legalize::rewrite::Site;
use crate::llvm::{Block, Instruction, Opcode};

fn is_dead_end(block: Block) -> bool {
    block.instructions().next().is_some_and(|first| first.opcode() == Opcode::Unreachable)
}

/// The case that an unreachable default should lead to instead, if there is such a case.
pub fn better_default(switch: Instruction<'_>) -> Option<Block<'_>> {
    let mut successors = switch.successors();
    successors.next().filter(|&default| is_dead_end(default))?;
    successors.rfind(|&case| !is_dead_end(case))
}

pub fn reroute<'c>(site: &Site<'_, 'c>) -> Result<()> {
    let switch = site.instruction;
    let Some(case) = better_default(switch) else { return Ok(()) };
    switch.set_default(case);
    // A phi lists a predecessor once for each edge.
    for phi in case.instructions().take_while(|instruction| instruction.opcode() == Opcode::Phi) {
        let (value, block) =
            phi.incoming().find(|&(_, block)| block == switch.block()).expect("the verifier checks phis");
        phi.add_incoming(value, block);
    }
    Ok(())
}
