//! The module under construction: ids, instructions and the header.
//!
//! Every instruction is made by [`Builder::instruction`] or [`Builder::write`], which record the capabilities,
//! extensions and version that its opcode needs, and check its length.

mod code;
mod constants;
mod decorations;
mod interface;
mod link;
mod module;
mod requirements;
mod type_requirements;
mod types;
mod typing;
mod universal_limits;

use std::collections::HashMap;

use rspirv::dr::{self, Instruction};

pub use self::code::Code;
use self::constants::Constants;
use self::decorations::Decorations;
pub use self::decorations::decoration_slot;
pub use self::link::{Linker, Part};
pub use self::module::{Module, assemble};
use self::requirements::Requirements;
use self::types::Types;
pub use self::types::{Ty, TypeDef};
pub use self::typing::Consumer;
pub use self::universal_limits::limit_warnings;
use super::grammar::{self, Class, GENERATOR, limits, unlisted};
use super::{
    AddressingModel, Capability, ExecutionModel, Extensions, Flavour, Id, MemoryModel, Op, Operand, StorageClass,
    Version,
};
use crate::diagnostic::Result;
use crate::diagnostic::cause::SpirvError;

/// A value with its type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Typed {
    pub id: Id,
    pub ty: Ty,
}

impl From<Typed> for Operand {
    fn from(value: Typed) -> Self {
        Self::IdRef(value.id)
    }
}

pub struct Builder {
    pub requirements: Requirements,
    /// The 8-bit and 16-bit types that a shader only loads, stores and converts. The storage capabilities of its
    /// buffers suffice for them, so they need no `Int8`, `Int16` or `Float16`.
    pub storage_only: Vec<TypeDef>,
    module: Module,
    types: Types,
    bound: Id,
    /// The first id since the last [cut](Self::cut), and the declarations since then that are [shared](Self::share).
    first_of_part: Id,
    shared: Vec<(Id, Vec<u8>)>,
    constants: Constants,
    decorations: Decorations,
    instruction_sets: Vec<(&'static str, Id)>,
    strings: HashMap<String, Id>,
    /// The type of each id that is a value.
    value_types: Vec<Option<Ty>>,
}

impl Builder {
    pub fn new(max_version: Version, extensions: Extensions, flavour: Flavour) -> Self {
        Self {
            requirements: Requirements::new(max_version, extensions, flavour),
            storage_only: Vec::new(),
            module: Module::default(),
            first_of_part: 1,
            shared: Vec::new(),
            types: Types::default(),
            bound: 1,
            constants: Constants::default(),
            decorations: Decorations::default(),
            instruction_sets: Vec::new(),
            strings: HashMap::new(),
            value_types: Vec::new(),
        }
    }

    /// A new id.
    pub fn id(&mut self) -> Id {
        self.bound += 1;
        self.bound - 1
    }

    /// The id that [`Self::id`] gives next.
    pub fn bound(&self) -> Id {
        self.bound
    }

    /// The type of a value whose instruction has been made.
    pub(super) fn type_of(&self, id: Id) -> Option<Ty> {
        self.value_types.get(id as usize).copied().flatten()
    }

    fn note_type(&mut self, Typed { id, ty }: Typed) {
        if self.value_types.len() <= id as usize {
            self.value_types.resize(2 * id as usize + 1, None);
        }
        self.value_types[id as usize] = Some(ty);
    }

    pub fn require(&mut self, capability: Capability) -> Result<()> {
        self.requirements.capability(capability, &format_args!("the capability {capability:?}"))
    }

    /// Requires the capabilities, extensions and version of the enumerants and masks among `operands`.
    pub fn require_operands(&mut self, operands: &[Operand]) -> Result<()> {
        let is_data = |operand: &&Operand| {
            operand.id_ref_any().is_some() || matches!(operand, Operand::LiteralBit32(_) | Operand::LiteralString(_))
        };
        operands.iter().filter(|operand| !is_data(operand)).try_for_each(|operand| self.requirements.operand(operand))
    }

    /// Makes an instruction, which the caller must add to the module.
    pub fn instruction(
        &mut self,
        op: Op,
        ty: Option<Ty>,
        id: Option<Id>,
        operands: Vec<Operand>,
    ) -> Result<Instruction> {
        self.instruction_of(grammar::class(op), ty, id, operands)
    }

    pub fn instruction_of(
        &mut self,
        class: Class,
        ty: Option<Ty>,
        id: Option<Id>,
        operands: Vec<Operand>,
    ) -> Result<Instruction> {
        self.require_instruction(class, ty)?;
        id.zip(ty).into_iter().for_each(|(id, ty)| self.note_type(Typed { id, ty }));
        let instruction = Instruction { class, result_type: ty.map(|ty| self.type_id(ty)), result_id: id, operands };
        limits::check_length(&instruction)?;
        Ok(instruction)
    }

    /// Adds an instruction to a function's code.
    pub fn write(
        &mut self,
        code: &mut Code,
        class: Class,
        result: Option<Typed>,
        operands: impl IntoIterator<Item = Operand>,
    ) -> Result<()> {
        self.require_instruction(class, result.map(|result| result.ty))?;
        result.into_iter().for_each(|result| self.note_type(result));
        code.write(class, [result.map(|result| self.type_id(result.ty)), result.map(|result| result.id)], operands)
    }

    fn require_instruction(&mut self, class: Class, ty: Option<Ty>) -> Result<()> {
        self.requirements.op(class)?;
        if self.requirements.flavour == Flavour::Kernel
            && ty.is_some_and(|ty| matches!(self.scalar_definition(ty), TypeDef::Float(16)))
        {
            self.require(Capability::Float16)?;
        }
        Ok(())
    }

    /// Notes the number of a switch's cases, for which there is a universal limit.
    pub fn count_cases(&mut self, count: usize) {
        self.module.most_cases = self.module.most_cases.max(count);
    }

    /// If a composite has too many operands for one instruction, moves the rest to the instructions that continue it.
    pub fn continuations(&mut self, op: Op, operands: &mut Vec<Operand>) -> Result<Vec<Instruction>> {
        let Some(continued) = limits::continuation(op).filter(|_| operands.len() > limits::MAX_CONSTITUENTS) else {
            return Ok(Vec::new());
        };
        let feature = format_args!("a composite of {} members", operands.len());
        self.requirements.capability(Capability::LongCompositesINTEL, &feature)?;
        let rest = operands.split_off(limits::MAX_CONSTITUENTS);
        rest.chunks(limits::MAX_CONSTITUENTS)
            .map(|part| self.instruction(continued, None, None, part.to_vec()))
            .collect()
    }

    /// Adds an instruction among the types, constants and global variables.
    pub fn declare(&mut self, class: Class, ty: Option<Ty>, id: Id, mut operands: Vec<Operand>) -> Result<()> {
        let continuations = self.continuations(class.opcode, &mut operands)?;
        let instruction = self.instruction_of(class, ty, Some(id), operands)?;
        self.module.head.types_global_values.push(instruction);
        self.module.head.types_global_values.extend(continuations);
        Ok(())
    }

    /// The opcode and the operands of a variable of type `ty`.
    pub fn variable(&self, ty: Ty, class: StorageClass, initializer: Option<Typed>) -> (Op, Vec<Operand>) {
        let contents = self
            .as_pointer(ty)
            .filter(|_| self.is_untyped(ty))
            .map(|(_, pointee)| Operand::IdRef(self.type_id(pointee)));
        let op = if contents.is_some() { Op::UntypedVariableKHR } else { Op::Variable };
        (op, [class.into()].into_iter().chain(contents).chain(initializer.map(Operand::from)).collect())
    }

    /// The interned `OpString` with this text.
    pub fn string(&mut self, text: &str) -> Result<Id> {
        if let Some(&id) = self.strings.get(text) {
            return Ok(id);
        } else if text.contains('\0') {
            return self.string(&text.replace('\0', ""));
        }
        let id = self.id();
        let instruction = self.instruction(Op::String, None, Some(id), vec![text.into()])?;
        self.module.head.debug_string_source.push(instruction);
        self.share(id, &[]);
        Ok(*self.strings.entry(text.to_owned()).or_insert(id))
    }

    /// Makes an instruction with no result, and records the requirements of all its operands.
    pub(super) fn statement(&mut self, op: Op, operands: Vec<Operand>) -> Result<Instruction> {
        self.require_operands(&operands)?;
        self.instruction(op, None, None, operands)
    }

    pub(super) fn instruction_set_named(&self, id: Id) -> Option<&'static str> {
        Some(self.instruction_sets.iter().find(|set| set.1 == id)?.0)
    }

    /// The id of an extended instruction set.
    pub fn instruction_set(&mut self, name: &'static str) -> Id {
        if let Some(&(_, id)) = self.instruction_sets.iter().find(|set| set.0 == name) {
            return id;
        }
        let id = self.id();
        self.module.head.ext_inst_imports.push(Instruction::new(Op::ExtInstImport, None, Some(id), vec![name.into()]));
        self.instruction_sets.push((name, id));
        self.share(id, &[]);
        id
    }
}

/// The header, entry points and functions.
impl Builder {
    pub fn memory_model(&mut self, addressing: AddressingModel, memory: MemoryModel) -> Result<()> {
        self.module.head.memory_model = Some(self.statement(Op::MemoryModel, vec![addressing.into(), memory.into()])?);
        Ok(())
    }

    pub fn has_vulkan_memory_model(&self) -> bool {
        self.module.head.memory_model.as_ref().is_some_and(|model| model.operands[1] == MemoryModel::Vulkan.into())
    }

    /// Adds an `OpSource` or an `OpSourceExtension`.
    pub fn source(&mut self, op: Op, operands: Vec<Operand>) -> Result<()> {
        let instruction = self.statement(op, operands)?;
        self.module.head.debug_string_source.push(instruction);
        Ok(())
    }

    pub fn processed_by(&mut self, tool: String) -> Result<()> {
        let instruction = self.statement(Op::ModuleProcessed, vec![tool.into()])?;
        self.module.head.debug_module_processed.push(instruction);
        Ok(())
    }

    /// Declares an entry point. [`Self::finish`] adds the variables that it uses to those in `interface`.
    pub fn entry_point(&mut self, model: ExecutionModel, function: Id, name: String, interface: &[Id]) -> Result<()> {
        let head = [model.into(), Operand::IdRef(function), name.into()];
        let operands = head.into_iter().chain(interface.iter().copied().map(Operand::IdRef)).collect();
        let instruction = self.statement(Op::EntryPoint, operands)?;
        self.module.head.entry_points.push(instruction);
        Ok(())
    }

    /// Sets an execution mode, given as the first of `operands`.
    pub fn execution_mode(&mut self, entry: Id, operands: Vec<Operand>) -> Result<()> {
        let takes_ids = operands.iter().any(|operand| operand.id_ref_any().is_some());
        let op = if takes_ids { Op::ExecutionModeId } else { Op::ExecutionMode };
        let instruction = self.statement(op, [vec![Operand::IdRef(entry)], operands].concat())?;
        self.module.head.execution_modes.push(instruction);
        Ok(())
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
        if self.module.head.entry_points.is_empty() {
            self.require(Capability::Linkage)?;
        }
        // SPV_KHR_poison_freeze demands this execution mode on every entry point, even if it uses no poison.
        if self.requirements.declares(unlisted::POISON) {
            let mode = Operand::LiteralBit32(unlisted::ARITHMETIC_POISON);
            self.module.head.execution_modes.retain(|stated| stated.operands[1] != mode);
            let entries = self.module.head.entry_points.iter().map(|entry| entry.operands[1].unwrap_id_ref());
            Vec::from_iter(entries).into_iter().try_for_each(|entry| self.execution_mode(entry, vec![mode.clone()]))?;
        }
        self.requirements.settle()?;
        let is_of_model = |declared: &Operand| *declared == Capability::VulkanMemoryModel.into();
        if self.requirements.capabilities().any(is_of_model) && !self.has_vulkan_memory_model() {
            return Err(SpirvError::NeedsVulkanMemoryModel.into());
        }
        let has_addresses = |declared: &Operand| *declared == Capability::PhysicalStorageBufferAddresses.into();
        if let Some(model) = &mut self.module.head.memory_model
            && self.requirements.capabilities().any(has_addresses)
        {
            model.operands[0] = AddressingModel::PhysicalStorageBuffer64.into();
        }
        let Self { mut module, requirements, .. } = self;
        self.decorations.merge_into(&mut module.head.annotations);
        interface::list_interfaces(&mut module, self.bound, requirements.version())?;

        let (head, declare) = (&mut module.head, |op, operand| Instruction::new(op, None, None, vec![operand]));
        head.capabilities = requirements.capabilities().map(|c| declare(Op::Capability, c.clone())).collect();
        head.extensions = requirements.extensions().map(|name| declare(Op::Extension, name.into())).collect();
        let version = requirements.version().word();
        head.header = Some(dr::ModuleHeader { version, generator: GENERATOR, ..dr::ModuleHeader::new(self.bound) });
        Ok(module)
    }
}
