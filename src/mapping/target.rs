//! Target triples and addressing models.

use super::Table;
use crate::diagnostic::{Error, Result};
use crate::llvm::{Module, Type, TypeKind};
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

    pub fn triple(self) -> Option<String> {
        Some(format!("{}-unknown-unknown", ARCHITECTURES.llvm(self.addressing)?))
    }

    /// The width of a pointer and of `size_t`, in bits.
    pub fn pointer_width(self) -> u32 {
        if self.addressing == AddressingModel::Physical32 { 32 } else { 64 }
    }

    /// Whether a struct's fields lie where OpenCL C puts them, if its own members' do. Kernels cannot state offsets.
    pub fn has_natural_layout<'c>(self, module: Module<'c>, ty: Type<'c>) -> bool {
        let is_natural = |mut ty: Type<'c>| {
            while let TypeKind::Array(element, _) = ty.kind() {
                ty = element;
            }
            let size = if ty.is_pointer() { u64::from(self.pointer_width() / 8) } else { module.size_of(ty) };
            let is_number =
                ty.is_pointer() || ty.float_kind().is_some() || ty.int_width().is_some_and(|width| width <= 64);
            !is_number || module.size_of(ty) == size && u64::from(module.alignment_of(ty)) == size
        };
        let is_in_place = |(index, field): (u64, Type<'c>)| {
            let size =
                if field.is_pointer() { u64::from(self.pointer_width() / 8) } else { module.size_of(field).max(1) };
            module.size_of(field) == size
                && module.offset_of(ty, index).is_multiple_of(size)
                && module.size_of(ty).is_multiple_of(size)
        };
        (0..).zip(ty.members()).all(|field| is_natural(field.1) || is_in_place(field))
    }

    /// The data layout of a module that states none.
    pub fn data_layout(self) -> String {
        format!("e-{}{ALIGNMENTS}-G1", if self.pointer_width() == 32 { "p:32:32-" } else { "" })
    }
}
