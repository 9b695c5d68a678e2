//! Records what the debug format could not hold, for one warning at the end.

use std::collections::BTreeSet;

use crate::diagnostic::Warning;
use crate::diagnostic::cause::{DebugLoss, ToSpirvWarning};
use crate::mapping::debug::SETS;
use crate::options::DebugFormat;
use crate::target::Target;

#[derive(Clone, Default)]
pub struct Losses(BTreeSet<DebugLoss>);

impl Losses {
    pub fn note(&mut self, loss: DebugLoss) {
        self.0.insert(loss);
    }

    pub fn unite(&mut self, other: &Self) {
        self.0.extend(&other.0);
    }

    /// The warning that lists all losses, if there are any.
    pub fn into_warning(self, format: DebugFormat, target: Target) -> Option<Warning> {
        (!self.0.is_empty()).then(|| {
            ToSpirvWarning::IncompleteDebugInfo {
                set: SETS.spirv(format).unwrap_or_default(),
                losses: Vec::from_iter(self.0),
                suggests_version_200: format.is_strict() && !target.needs_non_semantic_debug_info(),
            }
            .into()
        })
    }
}
