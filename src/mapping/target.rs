//! Target triples and addressing models.

use super::{Table, address_space, shader};
use crate::Options;
use crate::diagnostic::{Error, Result};
use crate::llvm::{Function, Module};
use crate::spirv::{AddressingModel, Extension, StorageClass, Version};

const ARCHITECTURES: Table<&str, AddressingModel> = Table(&[
    ("spir", AddressingModel::Physical32),
    ("spir64", AddressingModel::Physical64),
    ("spirv32", AddressingModel::Physical32),
    ("spirv64", AddressingModel::Physical64),
    // Without Vulkan as its system, this is taken as llvm-spirv takes it.
    ("spirv", AddressingModel::Physical64),
]);

/// The alignments of SPIR's data layouts, which are those of OpenCL C.
const ALIGNMENTS: &str = "i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024";

/// The minor version of Vulkan, and the highest version of SPIR-V that it takes.
const VULKAN_VERSIONS: Table<u32, Version> =
    Table(&[(0, Version::V1_0), (1, Version::V1_3), (2, Version::V1_5), (3, Version::V1_6), (4, Version::V1_6)]);

/// What Vulkan's core has gained, and an older device offers as an extension.
const VULKAN_EXTENSIONS: [Extension; 6] = [
    Extension::KhrFloatControls,
    Extension::ExtDescriptorIndexing,
    Extension::KhrStorageBufferStorageClass,
    Extension::KhrVariablePointers,
    Extension::Khr16bitStorage,
    Extension::Khr8bitStorage,
];

/// The version at the end of an architecture, as in `spirv64v1.3` and `spirv1.5`.
fn named_version(architecture: &str) -> Option<Version> {
    architecture[architecture.find("1.")?..].parse().ok()
}

#[derive(Clone, Copy)]
pub struct Target {
    /// `Logical` for the Vulkan flavour.
    pub addressing: AddressingModel,
    /// The highest version that the environment takes.
    pub version: Version,
    /// Whether a kernel's triple asks for exactly that version.
    pub names_version: bool,
}

impl Target {
    /// A module with no code and no data needs no triple.
    pub fn of(module: Module) -> Result<Self> {
        let (triple, is_empty) =
            (module.triple(), module.functions().next().is_none() && module.globals().next().is_none());
        Self::from_triple(if triple.is_empty() && is_empty { "spir64" } else { &triple })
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
        let addressing = ARCHITECTURES.spirv(name.strip_suffix('v').filter(|&rest| rest != "spir").unwrap_or(name));
        let (version, names_version) = (named.unwrap_or(Version::V1_6), named.is_some());
        let target = addressing.map(|addressing| Self { addressing, version, names_version });
        target.ok_or_else(|| {
            Error::unsupported(match triple {
                "" => "the module has no target triple".to_owned(),
                _ => format!("the target triple `{triple}` is not one of SPIR-V's"),
            })
            .with_help(
                "compile for spir, spir64, spirv32, spirv64 or spirv-unknown-vulkan, as with clang --target=spir64",
            )
        })
    }

    /// With no version named, clang means Vulkan 1.2.
    fn for_vulkan(architecture: &str, vulkan: &str) -> Result<Self> {
        let minor =
            if vulkan.is_empty() { Some(2) } else { vulkan.strip_prefix("1.").and_then(|minor| minor.parse().ok()) };
        let highest = minor.and_then(|minor: u32| VULKAN_VERSIONS.spirv(minor));
        let highest = highest.ok_or_else(|| Error::unsupported(format!("Vulkan {vulkan} is unknown")))?;
        let version = named_version(architecture).map_or(highest, |named| named.min(highest));
        Ok(Self { addressing: AddressingModel::Logical, version, names_version: false })
    }

    pub fn is_shader(self) -> bool {
        self.addressing == AddressingModel::Logical
    }

    /// The options, as far as the environment has a say in them.
    pub fn narrow(self, options: &Options) -> Options {
        let mut options = Options { max_version: options.max_version.min(self.version), ..options.clone() };
        if self.is_shader() {
            options.extensions.retain(Extension::suits_vulkan);
            VULKAN_EXTENSIONS.into_iter().for_each(|extension| options.extensions.insert(extension));
        }
        options
    }

    /// `None` for an addressing model that has none. A shader with no entry point is a library.
    pub fn triple(self, is_library: bool) -> Option<String> {
        if !self.is_shader() {
            return Some(format!("{}-unknown-unknown", ARCHITECTURES.llvm(self.addressing)?));
        }
        let vulkan = VULKAN_VERSIONS.rows().find(|row| row.1 >= self.version)?.0;
        // LLVM names no older version in a logical triple.
        let version = if self.version >= Version::V1_5 { self.version.to_string() } else { String::new() };
        Some(format!("spirv{version}-unknown-vulkan1.{vulkan}-{}", if is_library { "library" } else { "compute" }))
    }

    pub fn is_entry_point(self, function: Function) -> bool {
        if self.is_shader() { function.text_attribute(shader::STAGE).is_some() } else { function.is_kernel() }
    }

    pub fn address_spaces(self) -> Table<u32, StorageClass> {
        if self.is_shader() { address_space::SHADER_CLASSES } else { address_space::STORAGE_CLASSES }
    }

    /// The width of a pointer and of `size_t`, in bits.
    pub fn pointer_width(self) -> u32 {
        if self.addressing == AddressingModel::Physical32 { 32 } else { 64 }
    }

    /// The data layout of a module that states none.
    pub fn data_layout(self) -> String {
        match self.addressing {
            AddressingModel::Logical => format!("e-{ALIGNMENTS}-n8:16:32:64-G10"),
            AddressingModel::Physical32 => format!("e-p:32:32-{ALIGNMENTS}-G1"),
            _ => format!("e-{ALIGNMENTS}-G1"),
        }
    }
}
