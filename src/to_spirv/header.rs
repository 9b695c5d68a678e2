//! What a module says about itself: its memory model, its source language and the features that it declares.

use super::Walker;
use crate::diagnostic::{Error, Result};
use crate::llvm::{Metadata, Node};
use crate::spirv::{Capability, MemoryModel, Op, Operand, SourceLanguage};

impl<'c> Walker<'_, 'c> {
    pub(super) fn header(&mut self) -> Result<()> {
        if self.target.is_shader() {
            self.spirv.require(Capability::Shader)?;
            return self.spirv.memory_model(self.target.addressing, MemoryModel::GLSL450);
        }
        self.spirv.require(Capability::Addresses)?;
        self.spirv.require(Capability::Kernel)?;
        // The addressing model is the triple's, whatever the metadata says.
        let memory = match self.first_words("spirv.MemoryModel").as_deref() {
            Some(&[_, memory]) => MemoryModel::from_u32(memory),
            _ => Some(MemoryModel::OpenCL),
        };
        let memory = memory.ok_or_else(|| Error::invalid("!spirv.MemoryModel names an unknown model"))?;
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
        for number in self.module.named_metadata("spirv.Capability").into_iter().filter_map(Node::words).flatten() {
            let unknown = || Error::invalid(format!("!spirv.Capability names the unknown capability {number}"));
            self.spirv.require(Capability::from_u32(number).ok_or_else(unknown)?)?;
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
