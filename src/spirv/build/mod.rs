//! The module under construction: ids, instructions and the header.
//!
//! The walker makes instructions with [`Builder::instruction`] or [`Builder::write`], which record the capabilities,
//! extensions and version that an opcode needs, and check the length.

mod code;
mod constants;
mod decorations;
mod header;
mod interface;
mod link;
mod module;
mod requirements;
mod type_requirements;
mod types;
mod typing;
mod universal_limits;

use rspirv::dr::Instruction;
use rustc_hash::FxHashMap;

pub use self::code::Code;
use self::constants::Constants;
pub use self::decorations::decoration_slot;
use self::link::Shared;
pub use self::link::{Linker, Part};
use self::module::Section;
pub use self::module::{Module, assemble};
use self::requirements::Requirements;
use self::types::Types;
pub use self::types::{Ty, TypeDef};
pub use self::typing::Consumer;
pub use self::universal_limits::limit_warnings;
use super::grammar::{self, Class, limits};
use super::{AddressingModel, Capability, Extensions, Flavour, Id, MemoryModel, Op, Operand, StorageClass, Version};
use crate::diagnostic::Result;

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
    shared: Vec<Shared>,
    /// Where the latest declaration starts.
    latest_declaration: (Section, usize),
    memory_model: Option<(AddressingModel, MemoryModel)>,
    constants: Constants,
    /// Each pointer that is cast or copied, with the result.
    casts: Vec<(Id, Id)>,
    instruction_sets: Vec<(&'static str, Id)>,
    strings: FxHashMap<String, Id>,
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
            latest_declaration: (Section::Declarations, 0),
            memory_model: None,
            casts: Vec::new(),
            instruction_sets: Vec::new(),
            strings: FxHashMap::default(),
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

    #[inline]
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
        operands: impl AsRef<[Operand]>,
    ) -> Result<()> {
        self.require_instruction(class, result.map(|result| result.ty))?;
        result.into_iter().for_each(|result| self.note_type(result));
        code.write(
            class,
            [result.map(|result| self.type_id(result.ty)), result.map(|result| result.id)],
            operands.as_ref(),
        )
    }

    #[inline]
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
        self.declare_in(Section::Declarations, class, ty, id, &operands)?;
        continuations.iter().for_each(|continuation| self.module[Section::Declarations].push(continuation));
        Ok(())
    }

    fn declare_in(
        &mut self,
        section: Section,
        class: Class,
        ty: Option<Ty>,
        id: Id,
        operands: &[Operand],
    ) -> Result<()> {
        self.require_instruction(class, ty)?;
        ty.inspect(|&ty| self.note_type(Typed { id, ty }));
        let results = [ty.map(|ty| self.type_id(ty)), Some(id)];
        self.start_declaration(section).write(class, results, operands)
    }

    fn start_declaration(&mut self, section: Section) -> &mut Code {
        self.latest_declaration = (section, self.module[section].end());
        &mut self.module[section]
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
        self.start_declaration(Section::Sources).write_text(Op::String, id, text)?;
        self.share(id, &[]);
        Ok(*self.strings.entry(text.to_owned()).or_insert(id))
    }

    /// Adds an instruction with no result to a section, and records the requirements of all its operands.
    fn state(&mut self, section: Section, op: Op, operands: &[Operand]) -> Result<()> {
        self.require_operands(operands)?;
        self.require_instruction(grammar::class(op), None)?;
        self.module[section].write(grammar::class(op), [None, None], operands)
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
        self.start_declaration(Section::InstructionSets).write_text(Op::ExtInstImport, id, name).expect("it is short");
        self.instruction_sets.push((name, id));
        self.share(id, &[]);
        id
    }
}
