//! The walk of one thread among several, over the bodies that it has loaded.

use super::{Input, Task, Walker};
use crate::diagnostic::Warning;
use crate::spirv::{Builder, Part};

pub struct Share {
    pub plan: Part,
    /// Those of the plan.
    pub warnings: Vec<Warning>,
    pub pieces: Vec<Piece>,
    pub builder: Builder,
}

pub struct Piece {
    pub task: Task,
    pub part: Part,
    pub warnings: Vec<Warning>,
}

/// `None` at an error, and where a body turns out to bear on others. One thread `takes_imports`.
pub fn translate_share(input: Input, takes_imports: bool) -> Option<Share> {
    let mut said = Vec::new();
    let mut walker = Walker::new(input, &mut said);
    walker.plan().ok()?;
    let (plan, warnings, mut pieces) = (walker.spirv.cut(), std::mem::take(walker.warnings), Vec::new());
    for task in walker.tasks() {
        let function = walker.subject(task);
        if function.has_blocks() || function.is_declaration() && takes_imports {
            walker.perform(task).ok()?;
            pieces.push(Piece { task, part: walker.spirv.cut(), warnings: std::mem::take(walker.warnings) });
        }
    }
    let is_apart = !walker.legacy.has_samplers() && walker.access_decorations.is_empty();
    is_apart.then_some(Share { plan, warnings, pieces, builder: walker.spirv })
}
