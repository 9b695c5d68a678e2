//! Writes what a module says about itself: its memory model, its source language and the features that it declares.

use crate::diagnostic::Result;
use crate::diagnostic::cause::{ToSpirvError, ToSpirvWarning};
use crate::llvm::{Function, Metadata, Node};
use crate::mapping::matrices::is_matrix;
use crate::mapping::metadata::{CAPABILITIES, MEMORY_MODEL};
use crate::spirv::grammar::unlisted;
use crate::spirv::{Capability, Extension, MemoryModel, Op, Operand, SourceLanguage, TypeDef, Version};
use crate::to_spirv::Walker;
use crate::vulkan::features::storage_only_types;

impl<'c> Walker<'_, 'c> {
    pub fn header(&mut self) -> Result<()> {
        self.lowest_version()?;
        if !self.target.has_kernel_capability() {
            self.spirv.require(Capability::Shader)?;
            self.shader.capabilities.iter().try_for_each(|&capability| self.spirv.require(capability))?;
            self.spirv.storage_only =
                Vec::from_iter(storage_only_types(self.module, self.is_library).into_iter().map(|ty| {
                    match ty.int_width() {
                        Some(width) => TypeDef::Int(width),
                        None => TypeDef::Float(16),
                    }
                }));
            let is_vulkan =
                self.first_words(MEMORY_MODEL).is_some_and(|it| it.get(1) == Some(&(MemoryModel::Vulkan as u32)));
            // Cooperative matrices exist only under the Vulkan memory model.
            let has_matrix = |function: Function<'c>| is_matrix(function.return_type()) && function.is_used();
            let memory = if is_vulkan || self.module.functions().any(has_matrix) {
                MemoryModel::Vulkan
            } else {
                MemoryModel::GLSL450
            };
            self.spirv.memory_model(self.target.addressing, memory)?;
            return self.stated_features();
        }
        self.spirv.require(Capability::Addresses)?;
        self.spirv.require(Capability::Kernel)?;
        // The addressing model is the triple's, whatever the metadata says.
        let memory = match self.first_words(MEMORY_MODEL).as_deref() {
            Some(&[_, memory]) => MemoryModel::from_u32(memory).filter(|&model| model != MemoryModel::Vulkan),
            _ => Some(MemoryModel::OpenCL),
        };
        let memory = memory.ok_or(ToSpirvError::UnknownMemoryModel)?;
        self.spirv.memory_model(self.target.addressing, memory)?;

        let (language, version) = self.source_language();
        self.spirv.source(Op::Source, vec![language.into(), Operand::LiteralBit32(version)])?;
        let lists = ["opencl.used.extensions", "spirv.SourceExtension"].map(|name| self.module.named_metadata(name));
        let mut extensions: Vec<_> =
            lists.into_iter().flatten().flat_map(Node::operands).filter_map(Metadata::as_str).collect();
        extensions.sort_unstable();
        extensions.dedup();
        for extension in extensions.into_iter().filter(|name| !name.contains('\0')) {
            self.spirv.source(Op::SourceExtension, vec![extension.into()])?;
            if extension == "cl_khr_fp16" {
                self.spirv.require(Capability::Float16)?;
            }
        }
        self.stated_features()
    }

    /// Sets the lowest version that may be written. A triple such as `spirv64v1.2` asks for exactly that version,
    /// unless the options allow only a lower one.
    fn lowest_version(&mut self) -> Result<()> {
        let (requirements, highest) = (&mut self.spirv.requirements, self.options.max_version);
        requirements.is_capped_by_triple = self.target.version == highest && highest < Version::V1_6;
        if self.target.names_version {
            requirements.try_version(highest);
        }
        match self.options.min_version {
            lowest if requirements.try_version(lowest) => Ok(()),
            lowest => Err(ToSpirvError::MinVersionTooHigh {
                lowest: lowest.to_string(),
                highest: highest.to_string(),
                is_capped_by_triple: requirements.is_capped_by_triple,
            }
            .into()),
        }
    }

    /// Declares the capabilities and the extensions that metadata names, whether or not the module uses them.
    fn stated_features(&mut self) -> Result<()> {
        for number in self.module.named_metadata(CAPABILITIES).into_iter().filter_map(Node::words).flatten() {
            match (Capability::from_u32(number), unlisted::capability_numbered(number)) {
                (Some(capability), _) => self.spirv.require(capability)?,
                (_, Some(capability)) => {
                    self.spirv.requirements.require_unlisted(capability, &format_args!("the capability {number}"))?
                }
                _ => return Err(ToSpirvError::UnknownCapability { number }.into()),
            }
        }
        let stated = self.module.named_metadata("spirv.Extension").into_iter().flat_map(Node::operands);
        for name in stated.filter_map(Metadata::as_str) {
            match Extension::named(name) {
                Some(extension) if self.spirv.requirements.allows(extension) => {
                    self.spirv.requirements.extension(extension, &name)?
                }
                Some(_) if self.options.extensions.forbids(name) => {}
                Some(_) => {
                    self.warnings.push(ToSpirvWarning::StatedExtensionNotAllowed { name: name.to_owned() }.into())
                }
                None => self.warnings.push(ToSpirvWarning::UnknownStatedExtension { name: name.to_owned() }.into()),
            }
        }
        Ok(())
    }

    /// The integers that the first node of `!name` starts with.
    fn first_words(&self, name: &str) -> Option<Vec<u32>> {
        Some(self.module.named_metadata(name).first()?.operands().into_iter().map_while(Metadata::as_word).collect())
    }

    fn source_language(&self) -> (SourceLanguage, u32) {
        let version = |name| match self.first_words(name).as_deref() {
            Some(&[major, minor, ..]) => Some(major.wrapping_mul(100).wrapping_add(minor).wrapping_mul(1000)),
            _ => None,
        };
        if let Some(&[language, version, ..]) = self.first_words("spirv.Source").as_deref() {
            (SourceLanguage::from_u32(language).unwrap_or(SourceLanguage::Unknown), version)
        } else if let Some(version) = version("opencl.cxx.version") {
            (SourceLanguage::CPP_for_OpenCL, version)
        } else {
            match version("opencl.ocl.version") {
                // OpenCL 2.1 had no C of its own; front ends gave its number to OpenCL C++.
                Some(version @ 201_000) => (SourceLanguage::OpenCL_CPP, version),
                None | Some(0) => (SourceLanguage::Unknown, 0),
                Some(version) => (SourceLanguage::OpenCL_C, version),
            }
        }
    }
}
