//! Target triples and addressing models.

use super::Table;
use crate::diagnostic::{Error, Result};
use crate::spirv::AddressingModel;

const ARCHITECTURES: Table<&str, AddressingModel> = Table(&[
    ("spir", AddressingModel::Physical32),
    ("spir64", AddressingModel::Physical64),
    ("spirv32", AddressingModel::Physical32),
    ("spirv64", AddressingModel::Physical64),
]);

/// The alignments of SPIR's data layouts, which are those of OpenCL C.
const ALIGNMENTS: &str = "i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024";

#[derive(Clone, Copy)]
pub struct Target {
    pub addressing: AddressingModel,
}

impl Target {
    pub fn from_triple(triple: &str) -> Result<Self> {
        // A sub-architecture may follow, as in `spir64_fpga` and `spirv64v1.3`.
        let architecture = triple.split(['-', '_']).next().unwrap_or_default();
        let architecture = architecture.split_once("v1.").map_or(architecture, |(name, _)| name);
        match ARCHITECTURES.spirv(architecture) {
            Some(addressing) if !triple.contains("vulkan") => Ok(Self { addressing }),
            _ => Err(Error::unsupported(match triple {
                "" => "the module has no target triple".to_owned(),
                _ => format!("the target triple `{triple}` is not one of SPIR-V's Kernel flavour"),
            })
            .with_help("compile for spir, spir64, spirv32 or spirv64, as with clang --target=spir64")),
        }
    }

    /// The width of a pointer and of `size_t`, in bits.
    pub fn pointer_width(self) -> u32 {
        if self.addressing == AddressingModel::Physical32 { 32 } else { 64 }
    }

    /// The data layout of a module that states none.
    pub fn data_layout(self) -> String {
        format!("e-p:{0}:{0}-{ALIGNMENTS}", self.pointer_width())
    }
}
