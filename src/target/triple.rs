//! Target triples and data layouts, in both directions.

use super::Target;
use crate::diagnostic::Result;
use crate::diagnostic::cause::InputError;
use crate::llvm::{Function, Module};
use crate::options::{Options, VulkanVersion};
use crate::spirv::{AddressingModel, Version};

/// The first row for an addressing model is the one that `-r` writes.
const ARCHITECTURES: [(&str, AddressingModel); 5] = [
    ("spir", AddressingModel::Physical32),
    ("spir64", AddressingModel::Physical64),
    ("spirv32", AddressingModel::Physical32),
    ("spirv64", AddressingModel::Physical64),
    // Without Vulkan as its system, this is taken as llvm-spirv takes it.
    ("spirv", AddressingModel::Physical64),
];

/// The alignments of SPIR's data layouts, which are those of OpenCL C.
const ALIGNMENTS: &str = "i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024";

/// The version at the end of an architecture, as in `spirv64v1.3` and `spirv1.5`.
fn named_version(architecture: &str) -> Option<Version> {
    architecture[architecture.find("1.")?..].parse().ok()
}

impl Target {
    /// The target that a module's triple names, unless the options name a release of Vulkan. A module with no code and
    /// no data needs no triple.
    pub fn of(module: Module, options: &Options) -> Result<Self> {
        let (triple, is_empty) =
            (module.triple(), module.functions().next().is_none() && module.globals().next().is_none());
        let named = Self::from_triple(if triple.is_empty() && is_empty { "spir64" } else { &triple })?;
        let Some(version) =
            options.vulkan.map(VulkanVersion::spirv_version).or(named.is_vulkan().then_some(named.version))
        else {
            return Ok(named);
        };
        let has_kernels = named.is_opencl() || module.definitions().any(Function::is_kernel);
        let kernel_pointer_width = has_kernels.then(|| named.pointer_width());
        Ok(Self { kernel_pointer_width, ..Self::new(AddressingModel::Logical, version) })
    }

    fn from_triple(triple: &str) -> Result<Self> {
        // A sub-architecture may follow, as in `spir64_fpga` and `spirv64v1.3`.
        let architecture = triple.split(['-', '_']).next().unwrap_or_default();
        if let Some(vulkan) = triple.split('-').find_map(|part| part.strip_prefix("vulkan"))
            && architecture.starts_with("spirv")
        {
            return Self::for_vulkan(architecture, vulkan);
        }
        let named = named_version(architecture);
        let name = architecture.split_once("1.").map_or(architecture, |(name, _)| name);
        let name = name.strip_suffix('v').filter(|&rest| rest != "spir").unwrap_or(name);
        let (version, names_version) = (named.unwrap_or(Version::V1_6), named.is_some());
        let row = ARCHITECTURES.into_iter().find(|row| row.0 == name);
        row.map(|(_, addressing)| Self { names_version, ..Self::new(addressing, version) }).ok_or_else(
            || match triple {
                "" => InputError::NoTriple.into(),
                _ => InputError::UnknownTriple { triple: triple.to_owned() }.into(),
            },
        )
    }

    /// With no version named, clang means Vulkan 1.2.
    fn for_vulkan(architecture: &str, vulkan: &str) -> Result<Self> {
        let minor =
            if vulkan.is_empty() { Some(2) } else { vulkan.strip_prefix("1.").and_then(|minor| minor.parse().ok()) };
        let highest = minor.and_then(|minor: usize| Some(VulkanVersion::ALL.get(minor)?.spirv_version()));
        let highest = highest.ok_or_else(|| InputError::UnknownVulkanVersion { version: vulkan.to_owned() })?;
        let version = named_version(architecture).map_or(highest, |named| named.min(highest));
        Ok(Self::new(AddressingModel::Logical, version))
    }

    /// `None` for an addressing model that has no triple. A shader's triple ends in its stage, and says
    /// `library` if the module has no single stage.
    pub fn triple(self, stage: Option<&str>) -> Option<String> {
        if self.is_opencl() {
            let (architecture, _) = ARCHITECTURES.into_iter().find(|row| row.1 == self.addressing)?;
            return Some(format!("{architecture}-unknown-unknown"));
        }
        let vulkan = VulkanVersion::ALL.iter().position(|release| release.spirv_version() >= self.version)?;
        // LLVM names no older version in a logical triple.
        let version = if self.version >= Version::V1_5 { self.version.to_string() } else { String::new() };
        Some(format!("spirv{version}-unknown-vulkan1.{vulkan}-{}", stage.unwrap_or("library")))
    }

    /// The data layout of a module that states none.
    pub fn data_layout(self) -> String {
        match self.pointer_width() {
            _ if self.is_vulkan() && !self.runs_kernels_as_shaders() => format!("e-{ALIGNMENTS}-n8:16:32:64-G10"),
            32 => format!("e-p:32:32-{ALIGNMENTS}-G1"),
            _ => format!("e-{ALIGNMENTS}-G1"),
        }
    }
}
