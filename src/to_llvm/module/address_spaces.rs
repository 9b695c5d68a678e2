//! Address spaces. The options may renumber them from SPIR's numbers to those of another target.

use crate::diagnostic::Result;
use crate::diagnostic::cause::ToLlvmError;
use crate::llvm::Type;
use crate::mapping::address_space::{CODE, DEVICE_ADDRESS, GLOBAL, PRIVATE, SHADER_CLASSES, storage_classes};
use crate::options::ReverseOptions;
use crate::spirv::{Id, StorageClass, Word};
use crate::target::Target;
use crate::to_llvm::Walker;

/// LLVM holds an address space in 24 bits.
const HIGHEST: u32 = (1 << 24) - 1;

/// Checks the options that renumber address spaces.
pub fn check(options: &ReverseOptions, target: Target) -> Result<()> {
    let (map, program) = (&options.address_space_map, options.program_address_space);
    if let Some(space) = map.keys().find(|&&space| space > CODE) {
        Err(ToLlvmError::UnmappableAddressSpace { space: *space, highest: CODE }.into())
    } else if let Some(space) = map.values().chain(&program).find(|&&space| space > HIGHEST) {
        Err(ToLlvmError::AddressSpaceTooHigh { space: *space, highest: HIGHEST }.into())
    } else if target.uses_hlsl_conventions() && (!map.is_empty() || program.is_some()) {
        Err(ToLlvmError::RenumberedShader.into())
    } else {
        Ok(())
    }
}

impl<'c> Walker<'_, 'c> {
    /// The address space of a storage class, before any renumbering.
    pub fn address_space(&self, class: Word) -> Result<u32> {
        let known = StorageClass::from_u32(class);
        // SPV_INTEL_vector_compute gives kernels `Private` variables, which go into the private address space.
        let known = known.map(|class| {
            if class == StorageClass::Private && !self.target.has_private_variables() {
                StorageClass::Function
            } else {
                class
            }
        });
        known.and_then(|class| storage_classes(self.target).llvm(class)).ok_or_else(|| {
            let name = known.map_or(class.to_string(), |class| format!("{class:?}"));
            ToLlvmError::UnsupportedStorageClass { class: name }.into()
        })
    }

    /// Renumbers one of SPIR's address spaces as the options say.
    pub fn map_address_space(&self, space: u32) -> u32 {
        self.options.address_space_map.get(&space).copied().unwrap_or(space)
    }

    /// The type of a pointer into one of SPIR's address spaces.
    pub fn pointer_into(&self, space: u32) -> Type<'c> {
        self.void().pointer(self.map_address_space(space))
    }

    pub fn function_address_space(&self, function: Id) -> u32 {
        let by_default = if self.in_code_space.contains(&function) { self.map_address_space(CODE) } else { 0 };
        self.options.program_address_space.unwrap_or(by_default)
    }

    /// The target's data layout, with the renumbered address spaces of functions, allocas and globals.
    pub fn data_layout(&self) -> String {
        let layout = self.target.data_layout();
        if !self.target.assumes_int64() {
            return with_indices_of_32_bits(&layout);
        }
        let Some(rest) = layout.strip_suffix("-G1") else { return layout };
        let program = self.options.program_address_space.unwrap_or(0);
        let spaces = [('P', program), ('A', self.map_address_space(PRIVATE)), ('G', self.map_address_space(GLOBAL))];
        let stated = spaces.into_iter().filter(|&(_, space)| space != 0).map(|(kind, space)| format!("-{kind}{space}"));
        [rest.to_owned()].into_iter().chain(stated).collect()
    }
}

/// Makes 32 bits the width of indices, and the only native width. Otherwise an optimiser widens loop counters and indices
/// to 64 bits, and the shader then needs a feature of the device that it did without. An offset from a device address
/// keeps its 64 bits.
fn with_indices_of_32_bits(layout: &str) -> String {
    // An address space that is not listed would be like address space 0.
    let index_width = |space| if space == DEVICE_ADDRESS { 64 } else { 32 };
    let pointers = SHADER_CLASSES.rows().map(|&(space, _)| format!("p{space}:64:64:64:{}", index_width(space)));
    let mut parts = layout.split('-').map(|part| if part.starts_with('n') { "n32" } else { part }.to_owned());
    Vec::from_iter(parts.next().into_iter().chain(pointers).chain(parts)).join("-")
}
