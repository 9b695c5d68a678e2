//! The faults of drivers in use that we work around, each named after its driver.

use super::Target;

/// A way in which a consumer departs from the specification.
#[derive(Clone, Copy)]
pub enum Quirk {
    /// lavapipe 26.2 loads from a device address that all invocations share even in a branch that none takes, and so
    /// crashes on one that is only valid in that branch.
    LavapipeLoadsInSkippedBranches,
    /// lavapipe 26.2 takes a constant -0 in `NMax` for +0.
    LavapipeDropsSignOfConstantZero,
    /// PoCL may abort on a `switch` whose default is unreachable, with "Could not find a dominating alternative variable".
    PoclAbortsOnUnreachableDefault,
    /// PoCL places a global variable by its stated alignment, but initialises it with a store that assumes its type's.
    PoclAssumesNaturalAlignment,
    /// PoCL replaces a variable that has only one store with the stored value, even if the store is volatile.
    PoclForwardsVolatileStore,
    /// The reader of llvm-spirv 19, and those in oneAPI 2024 and 2025, crash on a macro in debug information.
    LlvmSpirvCrashesOnMacros,
    /// llvm-spirv's reader turns `OpCopyObject` into a store and a load, which parts a pointer from its decorations.
    LlvmSpirvSpillsCopyObject,
}

impl Target {
    /// A triple names no driver, so a target has the quirks of every driver that may read its modules.
    pub fn has_quirk(self, quirk: Quirk) -> bool {
        match quirk {
            Quirk::LavapipeLoadsInSkippedBranches | Quirk::LavapipeDropsSignOfConstantZero => self.is_vulkan(),
            Quirk::PoclAssumesNaturalAlignment | Quirk::LlvmSpirvSpillsCopyObject => self.is_opencl(),
            // These workarounds cost a shader nothing, and llvm-spirv reads shaders too.
            Quirk::PoclAbortsOnUnreachableDefault
            | Quirk::PoclForwardsVolatileStore
            | Quirk::LlvmSpirvCrashesOnMacros => true,
        }
    }
}
