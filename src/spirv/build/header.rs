//! The memory model, entry points and functions, and the header that completes a module.

use rspirv::dr;

use super::{Builder, Code, Module, Section, interface};
use crate::diagnostic::Result;
use crate::diagnostic::cause::SpirvError;
use crate::spirv::grammar::{self, GENERATOR, unlisted};
use crate::spirv::{AddressingModel, Capability, ExecutionModel, Id, MemoryModel, Op, Operand};

impl Builder {
    pub fn memory_model(&mut self, addressing: AddressingModel, memory: MemoryModel) -> Result<()> {
        self.memory_model = Some((addressing, memory));
        self.require_operands(&[addressing.into(), memory.into()])
    }

    pub fn has_vulkan_memory_model(&self) -> bool {
        self.memory_model.is_some_and(|model| model.1 == MemoryModel::Vulkan)
    }

    /// Adds an `OpSource` or an `OpSourceExtension`.
    pub fn source(&mut self, op: Op, operands: Vec<Operand>) -> Result<()> {
        self.state(Section::Sources, op, &operands)
    }

    pub fn processed_by(&mut self, tool: String) -> Result<()> {
        self.state(Section::Processes, Op::ModuleProcessed, &[tool.into()])
    }

    /// Declares an entry point. [`Self::finish`] adds the variables that it uses to those in `interface`.
    pub fn entry_point(&mut self, model: ExecutionModel, function: Id, name: String, interface: &[Id]) -> Result<()> {
        let head = [model.into(), Operand::IdRef(function), name.into()];
        let operands = Vec::from_iter(head.into_iter().chain(interface.iter().copied().map(Operand::IdRef)));
        self.state(Section::EntryPoints, Op::EntryPoint, &operands)
    }

    /// Sets an execution mode, given as the first of `operands`.
    pub fn execution_mode(&mut self, entry: Id, operands: Vec<Operand>) -> Result<()> {
        let takes_ids = operands.iter().any(|operand| operand.id_ref_any().is_some());
        let op = if takes_ids { Op::ExecutionModeId } else { Op::ExecutionMode };
        self.state(Section::ExecutionModes, op, &[vec![Operand::IdRef(entry)], operands].concat())
    }

    /// Adds a function with no body.
    pub fn import(&mut self, function: Code) {
        self.module.imports.push(function);
    }

    /// Adds a function. After the last function it may add non-semantic instructions, which can refer to any function.
    pub fn append(&mut self, code: Code) {
        self.module.functions.push(code);
    }

    /// Completes the module with its header, capabilities, extensions and entry points' interfaces.
    pub fn finish(mut self) -> Result<Module> {
        let entries = Vec::from_iter(self.module[Section::EntryPoints].views().map(|entry| entry.words[1]));
        if entries.is_empty() {
            self.require(Capability::Linkage)?;
        }
        // SPV_KHR_poison_freeze demands this execution mode on every entry point, even if it uses no poison.
        if self.requirements.declares(unlisted::POISON) {
            let mode = unlisted::ARITHMETIC_POISON;
            self.module[Section::ExecutionModes].retain(|_, stated| stated.words[1] != mode);
            entries.into_iter().try_for_each(|entry| self.execution_mode(entry, vec![Operand::LiteralBit32(mode)]))?;
        }
        self.requirements.settle()?;
        let capabilities = Vec::from_iter(self.requirements.capabilities().cloned());
        if capabilities.contains(&Capability::VulkanMemoryModel.into()) && !self.has_vulkan_memory_model() {
            return Err(SpirvError::NeedsVulkanMemoryModel.into());
        }
        self.drop_overruled_decorations();
        let Self { mut module, requirements, .. } = self;
        interface::list_interfaces(&mut module, self.bound, requirements.version())?;

        let mut add =
            |section, op, operands: &[Operand]| module[section].write(grammar::class(op), [None; 2], operands);
        if let Some((mut addressing, memory)) = self.memory_model {
            if capabilities.contains(&Capability::PhysicalStorageBufferAddresses.into()) {
                addressing = AddressingModel::PhysicalStorageBuffer64;
            }
            add(Section::MemoryModel, Op::MemoryModel, &[addressing.into(), memory.into()])?;
        }
        capabilities
            .into_iter()
            .try_for_each(|capability| add(Section::Capabilities, Op::Capability, &[capability]))?;
        requirements.extensions().try_for_each(|name| add(Section::Extensions, Op::Extension, &[name.into()]))?;
        let version = requirements.version().word();
        module.header = Some(dr::ModuleHeader { version, generator: GENERATOR, ..dr::ModuleHeader::new(self.bound) });
        Ok(module)
    }
}
