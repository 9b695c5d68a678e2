//! The module's header: checks its version and extensions, finds its target, and writes the triple, the data layout and
//! the metadata about the source language.

use crate::diagnostic::cause::ToLlvmError;
use crate::diagnostic::{Location, Result};
use crate::mapping::Table;
use crate::mapping::metadata::{CAPABILITIES, MEMORY_MODEL};
use crate::mapping::stages::{STAGES, STATED_CAPABILITIES};
use crate::options::ReverseOptions;
use crate::spirv::read::{Inst, Outline};
use crate::spirv::{AddressingModel, Capability, ExecutionModel, Extension, MemoryModel, Op, SourceLanguage};
use crate::target::Target;
use crate::to_llvm::Walker;

/// The OpenCL C extension that each capability implies.
const USED_EXTENSIONS: Table<&str, Capability> = Table(&[
    ("cl_khr_extended_bit_ops", Capability::BitInstructions),
    ("cl_khr_fp16", Capability::Float16),
    ("cl_khr_int64_extended_atomics", Capability::Int64Atomics),
    ("cl_khr_mipmap_image_writes", Capability::ImageMipmap),
    ("cl_khr_subgroups", Capability::Groups),
]);

const OPTIONAL_FEATURES: Table<&str, Capability> =
    Table(&[("cl_doubles", Capability::Float64), ("cl_images", Capability::ImageBasic)]);

/// Checks the version and the extensions against the options, and finds the target.
pub fn check(outline: &Outline, options: &ReverseOptions) -> Result<Target> {
    let version = outline.binary.version;
    if version > options.max_version {
        return Err(ToLlvmError::VersionTooNew {
            version: version.to_string(),
            limit: options.max_version.to_string(),
        }
        .into());
    }
    for declaration in outline.all(Op::Extension) {
        check_extension(&declaration.text(0), options).map_err(|error| error.at(|| declaration.location()))?;
    }
    let has_variants = |declaration: &Inst| {
        let capability = declaration.words.first().copied().and_then(Capability::from_u32);
        matches!(capability, Some(Capability::SpecConditionalINTEL | Capability::FunctionVariantsINTEL))
    };
    if let Some(declaration) = outline.all(Op::Capability).find(has_variants) {
        return Err(ToLlvmError::FunctionVariants.at(declaration.location()));
    }
    let model = memory_model(outline)?;
    let target = AddressingModel::from_u32(model.word(0)?).map(|addressing| match addressing {
        // Device addresses are a pointer type beside the logical ones, and make no other kind of target.
        AddressingModel::PhysicalStorageBuffer64 => Target::new(AddressingModel::Logical, version),
        _ => Target::new(addressing, version),
    });
    if model.word(1)? == MemoryModel::Vulkan as u32 && target.is_some_and(|target| !target.has_vulkan_memory_rules()) {
        return Err(ToLlvmError::VulkanMemoryModel.at(model.location()));
    }
    target
        .filter(|target| target.triple(None).is_some())
        .ok_or_else(|| ToLlvmError::UnsupportedAddressingModel.at(model.location()))
}

fn check_extension(name: &str, options: &ReverseOptions) -> Result<()> {
    match Extension::named(name) {
        Some(extension) if options.extensions.allows(extension) => Ok(()),
        Some(_) => Err(ToLlvmError::ForbiddenExtension { name: name.to_owned() }.into()),
        None => Err(ToLlvmError::UnknownExtension { name: name.to_owned() }.into()),
    }
}

fn memory_model<'w>(outline: &Outline<'w>) -> Result<Inst<'w>> {
    let end = || Location { word: Some(outline.binary.word_count()), ..Location::default() };
    let missing = || ToLlvmError::NoMemoryModel.at(end());
    outline.all(Op::MemoryModel).next().ok_or_else(missing)
}

impl Walker<'_, '_> {
    pub fn header(&mut self) -> Result<()> {
        let module = self.module;
        let stage = |entry: Inst| STAGES.llvm(ExecutionModel::from_u32(*entry.words.first()?)?);
        let stages = Vec::from_iter(self.outline.all(Op::EntryPoint).map(stage));
        let only = stages.first().copied().flatten().filter(|_| stages.iter().all(|stage| *stage == stages[0]));
        module.set_triple(&self.target.triple(only).unwrap_or_default());
        module.set_layout(&self.data_layout());
        let state = |name, words: &[u32]| module.add_named_metadata(name, [module.node_of_words(words)]);
        if !self.target.uses_hlsl_conventions() || self.has_vulkan_memory_model() {
            state(MEMORY_MODEL, &memory_model(self.outline)?.first::<2>()?);
        }
        if self.has_vulkan_memory_model() && self.declares(Capability::VulkanMemoryModelDeviceScope) {
            state(CAPABILITIES, &[Capability::VulkanMemoryModelDeviceScope as u32]);
        }
        if self.target.uses_hlsl_conventions() {
            let stated = STATED_CAPABILITIES.into_iter().filter(|&capability| self.declares(capability));
            stated.for_each(|capability| state(CAPABILITIES, &[capability as u32]));
            return Ok(());
        }

        // A module that names no source language is assumed to be OpenCL C 1.2.
        let source = self.outline.all(Op::Source).next().map(Inst::first).transpose()?;
        let [language, version] = source.unwrap_or([SourceLanguage::OpenCL_C as u32, 102_000]);
        let numbers = [version / 100_000, version / 1000 % 100];
        state("spirv.Source", &[language, version]);
        state("opencl.spir.version", &if numbers <= [1, 2] { [1, 2] } else { [2, 0] });
        match SourceLanguage::from_u32(language) {
            Some(SourceLanguage::OpenCL_C) => state("opencl.ocl.version", &numbers),
            Some(SourceLanguage::CPP_for_OpenCL) => {
                state("opencl.cxx.version", &numbers);
                state("opencl.ocl.version", &if numbers[0] == 1 { [2, 0] } else { [3, 0] });
            }
            _ => {}
        }

        for (name, table) in
            [("opencl.used.extensions", USED_EXTENSIONS), ("opencl.used.optional.core.features", OPTIONAL_FEATURES)]
        {
            let used = table.rows().filter(|row| self.declares(row.1)).map(|row| module.string(row.0));
            module.add_named_metadata(name, [module.node(used)]);
        }
        let extensions = self.outline.all(Op::SourceExtension).map(|name| module.node([module.string(name.string(0))]));
        extensions.for_each(|extension| module.add_named_metadata("spirv.SourceExtension", [extension]));
        Ok(())
    }

    pub fn has_vulkan_memory_model(&self) -> bool {
        memory_model(self.outline).is_ok_and(|model| model.words.get(1) == Some(&(MemoryModel::Vulkan as u32)))
    }

    pub fn declares(&self, capability: Capability) -> bool {
        self.outline.all(Op::Capability).any(|declaration| declaration.words == [capability as u32])
    }
}
