//! The module under construction: ids, constants, names, decorations and the header.
//!
//! Every instruction is made by [`Builder::instruction`], which asks for what its opcode needs and checks its length.

use std::collections::{HashMap, HashSet};

use rspirv::dr::{self, Instruction};
use rustc_hash::{FxHashMap, FxHashSet};

use super::grammar::Class;
use super::requirements::Requirements;
use super::types::Types;
use super::*;
use crate::diagnostic::Result;

/// The generator word: Khronos' LLVM/SPIR-V Translator, at the revision whose conventions we follow. The readers in
/// drivers choose how to read a module by it.
const GENERATOR: Word = 6 << 16 | 14;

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
    pub(super) module: dr::Module,
    pub(super) types: Types,
    bound: Id,
    scalars: FxHashMap<(Ty, u64), Id>,
    constants: FxHashMap<(Op, Ty, Vec<Operand>), Id>,
    last_interned: Id,
    /// Ids whose value is fixed only when the module is specialised and loaded.
    specialized: FxHashSet<Id>,
    /// Decorations that the input spelled out. They replace those that we derived.
    explicit_decorations: Vec<Instruction>,
    instruction_sets: Vec<(&'static str, Id)>,
    strings: HashMap<String, Id>,
    alias_declarations: Vec<Instruction>,
}

impl Builder {
    pub fn new(max_version: Version, extensions: Extensions, is_shader: bool) -> Self {
        Self {
            requirements: Requirements::new(max_version, extensions, is_shader),
            module: dr::Module::new(),
            types: Types::default(),
            bound: 1,
            scalars: FxHashMap::default(),
            constants: FxHashMap::default(),
            last_interned: 0,
            specialized: FxHashSet::default(),
            explicit_decorations: Vec::new(),
            instruction_sets: Vec::new(),
            strings: HashMap::new(),
            alias_declarations: Vec::new(),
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

    pub fn require(&mut self, capability: Capability) -> Result<()> {
        self.requirements.capability(capability, &format_args!("the capability {capability:?}"))
    }

    /// Asks for what the enumerants and masks among `operands` need.
    pub fn require_operands(&mut self, operands: &[Operand]) -> Result<()> {
        let is_data = |operand: &&Operand| {
            operand.id_ref_any().is_some() || matches!(operand, Operand::LiteralBit32(_) | Operand::LiteralString(_))
        };
        operands.iter().filter(|operand| !is_data(operand)).try_for_each(|operand| self.requirements.operand(operand))
    }

    /// An instruction, for the caller to place.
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
        self.requirements.op(class)?;
        if ty.is_some_and(|ty| matches!(self.scalar_definition(ty), TypeDef::Float(16))) {
            self.require(Capability::Float16)?;
        }
        let instruction = Instruction { class, result_type: ty.map(|ty| self.type_id(ty)), result_id: id, operands };
        limits::check_length(&instruction)?;
        Ok(instruction)
    }

    /// If a composite has too many operands for one instruction, moves the rest to the instructions that continue it.
    pub fn continuations(&mut self, op: Op, operands: &mut Vec<Operand>) -> Result<Vec<Instruction>> {
        let Some(continued) = limits::continuation(op).filter(|_| operands.len() > limits::MOST_CONSTITUENTS) else {
            return Ok(Vec::new());
        };
        let feature = format_args!("a composite of {} members", operands.len());
        self.requirements.capability(Capability::LongCompositesINTEL, &feature)?;
        let rest = operands.split_off(limits::MOST_CONSTITUENTS);
        rest.chunks(limits::MOST_CONSTITUENTS)
            .map(|part| self.instruction(continued, None, None, part.to_vec()))
            .collect()
    }

    /// Adds an instruction among the types, constants and global variables.
    pub fn declare(&mut self, class: Class, ty: Option<Ty>, id: Id, mut operands: Vec<Operand>) -> Result<()> {
        let continuations = self.continuations(class.opcode, &mut operands)?;
        let instruction = self.instruction_of(class, ty, Some(id), operands)?;
        self.module.types_global_values.push(instruction);
        self.module.types_global_values.extend(continuations);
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

    /// The one `OpString` with this text.
    pub fn string(&mut self, text: &str) -> Result<Id> {
        if let Some(&id) = self.strings.get(text) {
            return Ok(id);
        }
        let id = self.id();
        let instruction = self.instruction(Op::String, None, Some(id), vec![text.replace('\0', "").into()])?;
        self.module.debug_string_source.push(instruction);
        Ok(*self.strings.entry(text.to_owned()).or_insert(id))
    }

    /// An instruction with no result, all of whose operands are asked for.
    fn statement(&mut self, op: Op, operands: Vec<Operand>) -> Result<Instruction> {
        self.require_operands(&operands)?;
        self.instruction(op, None, None, operands)
    }

    /// The id of an extended instruction set.
    pub fn instruction_set(&mut self, name: &'static str) -> Id {
        if let Some(&(_, id)) = self.instruction_sets.iter().find(|set| set.0 == name) {
            return id;
        }
        let id = self.id();
        self.module.ext_inst_imports.push(Instruction::new(Op::ExtInstImport, None, Some(id), vec![name.into()]));
        self.instruction_sets.push((name, id));
        id
    }
}

/// Constants and global variables.
impl Builder {
    /// A new constant or variable at module level.
    pub fn global(&mut self, op: Op, ty: Ty, operands: Vec<Operand>) -> Result<Typed> {
        let id = self.id();
        self.declare(grammar::class(op), Some(ty), id, operands)?;
        if matches!(
            op,
            Op::SpecConstant
                | Op::SpecConstantTrue
                | Op::SpecConstantFalse
                | Op::SpecConstantComposite
                | Op::SpecConstantOp
        ) {
            self.specialized.insert(id);
        }
        Ok(Typed { id, ty })
    }

    /// The one constant with this opcode, type and operands.
    pub fn interned(&mut self, op: Op, ty: Ty, operands: Vec<Operand>) -> Result<Typed> {
        let key = (op, ty, operands);
        if let Some(&id) = self.constants.get(&key) {
            return Ok(Typed { id, ty });
        }
        self.require_operands(&key.2)?;
        let constant = self.global(op, ty, key.2.clone())?;
        self.constants.insert(key, constant.id);
        self.last_interned = constant.id;
        Ok(constant)
    }

    pub fn is_specialized(&self, value: Typed) -> bool {
        self.specialized.contains(&value.id)
    }

    /// Whether a value is the constant that was interned last. Other uses will share it, so it takes no name.
    pub fn is_shared(&self, value: Typed) -> bool {
        self.last_interned == value.id
    }

    /// The literal for a number of type `ty`, from its 64-bit words.
    pub fn number(&self, ty: Ty, words: &[u64]) -> Vec<Operand> {
        let (TypeDef::Int(width) | TypeDef::Float(width) | TypeDef::Encoded(width, _)) = *self.definition(ty) else {
            return Vec::new();
        };
        let word = |index: u32| {
            let bits = words.get(index as usize / 2).map_or(0, |word| (word >> (index % 2 * 32)) as u32);
            bits & u32::MAX >> 32u32.saturating_sub(width - index * 32)
        };
        match width {
            33..=64 => vec![Operand::LiteralBit64(u64::from(word(1)) << 32 | u64::from(word(0)))],
            _ => (0..width.div_ceil(32)).map(|index| Operand::LiteralBit32(word(index))).collect(),
        }
    }

    /// The boolean, integer or float with these bits, in each lane of `ty`.
    pub fn constant(&mut self, ty: Ty, bits: u64) -> Result<Typed> {
        if let Some(&id) = self.scalars.get(&(ty, bits)) {
            return Ok(Typed { id, ty });
        }
        let constant = match *self.definition(ty) {
            TypeDef::Bool => {
                self.interned(if bits & 1 == 0 { Op::ConstantFalse } else { Op::ConstantTrue }, ty, vec![])?
            }
            TypeDef::Vector(scalar, lanes) => {
                let lane = self.constant(scalar, bits)?;
                self.composite(ty, &vec![lane; lanes as usize])?
            }
            TypeDef::Int(width @ ..64) if bits >> width != 0 => self.constant(ty, bits & ((1 << width) - 1))?,
            _ => {
                let constant = self.global(Op::Constant, ty, self.number(ty, &[bits]))?;
                self.last_interned = constant.id;
                constant
            }
        };
        self.scalars.insert((ty, bits), constant.id);
        Ok(constant)
    }

    /// A 32-bit integer, as scopes and memory semantics are.
    pub fn word(&mut self, value: Word) -> Result<Typed> {
        let ty = self.int_type(32)?;
        self.constant(ty, value.into())
    }

    pub fn null(&mut self, ty: Ty) -> Result<Typed> {
        self.interned(Op::ConstantNull, ty, vec![])
    }

    pub fn undefined(&mut self, ty: Ty) -> Result<Typed> {
        self.interned(Op::Undef, ty, vec![])
    }

    pub fn composite(&mut self, ty: Ty, members: &[Typed]) -> Result<Typed> {
        let is_specialized = members.iter().any(|&member| self.is_specialized(member));
        let op = if is_specialized { Op::SpecConstantComposite } else { Op::ConstantComposite };
        self.interned(op, ty, members.iter().map(|&member| member.into()).collect())
    }
}

/// Names, decorations, entry points and functions.
impl Builder {
    /// Names an id. A name means nothing, so one that no instruction can hold is left out.
    pub fn name(&mut self, id: Id, name: &[u8]) {
        if !name.is_empty() && !name.contains(&0) {
            let operands = vec![Operand::IdRef(id), String::from_utf8_lossy(name).into_owned().into()];
            let name = self.instruction(Op::Name, None, None, operands);
            self.module.debug_names.extend(name);
        }
    }

    fn decoration(&mut self, id: Id, operands: impl IntoIterator<Item = Operand>) -> Result<Instruction> {
        let operands: Vec<_> = [Operand::IdRef(id)].into_iter().chain(operands).collect();
        let takes_ids = operands[1..].iter().any(|operand| operand.id_ref_any().is_some());
        self.statement(if takes_ids { Op::DecorateId } else { Op::Decorate }, operands)
    }

    pub fn decorate(
        &mut self,
        id: Id,
        decoration: Decoration,
        operands: impl IntoIterator<Item = Operand>,
    ) -> Result<()> {
        self.decorate_with(id, [decoration.into()].into_iter().chain(operands).collect())
    }

    /// [`Self::decorate`], with the decoration as the first of `operands`.
    pub fn decorate_with(&mut self, id: Id, operands: Vec<Operand>) -> Result<()> {
        let instruction = self.decoration(id, operands)?;
        self.module.annotations.push(instruction);
        Ok(())
    }

    /// A domain, a scope or a list of scopes. These stand among the decorations.
    pub fn alias_declaration(&mut self, op: Op, operands: Vec<Operand>) -> Result<Id> {
        let id = self.id();
        let instruction = self.instruction(op, None, Some(id), operands)?;
        self.alias_declarations.push(instruction);
        Ok(id)
    }

    pub fn member_offset(&mut self, ty: Ty, member: u32, offset: u32) -> Result<()> {
        let [member, offset] = [member, offset].map(Operand::LiteralBit32);
        let operands = vec![Operand::IdRef(self.type_id(ty)), member, Decoration::Offset.into(), offset];
        let instruction = self.statement(Op::MemberDecorate, operands)?;
        self.module.annotations.push(instruction);
        Ok(())
    }

    /// Adds a decoration that is only a hint, if the options allow it.
    pub fn hint(&mut self, id: Id, decoration: Decoration, operands: impl IntoIterator<Item = Operand>) -> Result<()> {
        if self.requirements.offers(&decoration.into()) { self.decorate(id, decoration, operands) } else { Ok(()) }
    }

    /// Adds a decoration, given as the first of `operands`, in place of any of its kind from [`Self::decorate`].
    pub fn decorate_explicitly(&mut self, id: Id, operands: Vec<Operand>) -> Result<()> {
        let instruction = self.decoration(id, operands)?;
        self.explicit_decorations.push(instruction);
        Ok(())
    }

    /// For each pair of ids in turn, gives the second the first's name and its `chosen` explicit decorations, except
    /// where it has its own.
    pub fn inherit_explicit_decorations(&mut self, heirs: &[(Id, Id)], chosen: fn(&Operand) -> bool) {
        if heirs.is_empty() {
            return;
        }
        let mut held: FxHashMap<Id, Vec<Instruction>> = FxHashMap::default();
        for decoration in self.explicit_decorations.iter().filter(|decoration| chosen(&decoration.operands[1])) {
            held.entry(decoration.operands[0].unwrap_id_ref()).or_default().push(decoration.clone());
        }
        let named = |name: &Instruction| {
            (name.operands[0].unwrap_id_ref(), name.operands[1].unwrap_literal_string().to_owned())
        };
        let mut names: FxHashMap<_, _> = self.module.debug_names.iter().map(named).collect();
        for &(source, heir) in heirs {
            if let Some(name) = names.get(&source).filter(|_| !names.contains_key(&heir)).cloned() {
                self.name(heir, name.as_bytes());
                names.insert(heir, name);
            }
            for mut decoration in held.get(&source).cloned().unwrap_or_default() {
                let (own, slot) = (held.entry(heir).or_default(), decoration_slot(&decoration.operands[1..]));
                if own.iter().all(|other| decoration_slot(&other.operands[1..]) != slot) {
                    decoration.operands[0] = Operand::IdRef(heir);
                    own.push(decoration.clone());
                    self.explicit_decorations.push(decoration);
                }
            }
        }
    }

    pub fn memory_model(&mut self, addressing: AddressingModel, memory: MemoryModel) -> Result<()> {
        self.module.memory_model = Some(self.statement(Op::MemoryModel, vec![addressing.into(), memory.into()])?);
        Ok(())
    }

    /// Adds an `OpSource` or an `OpSourceExtension`.
    pub fn source(&mut self, op: Op, operands: Vec<Operand>) -> Result<()> {
        let instruction = self.statement(op, operands)?;
        self.module.debug_string_source.push(instruction);
        Ok(())
    }

    /// Declares an entry point. Its interface is found at the end.
    pub fn entry_point(&mut self, model: ExecutionModel, function: Id, name: String) -> Result<()> {
        let instruction = self.statement(Op::EntryPoint, vec![model.into(), Operand::IdRef(function), name.into()])?;
        self.module.entry_points.push(instruction);
        Ok(())
    }

    /// Sets an execution mode, given as the first of `operands`.
    pub fn execution_mode(&mut self, entry: Id, operands: Vec<Operand>) -> Result<()> {
        let takes_ids = operands.iter().any(|operand| operand.id_ref_any().is_some());
        let op = if takes_ids { Op::ExecutionModeId } else { Op::ExecutionMode };
        let instruction = self.statement(op, [vec![Operand::IdRef(entry)], operands].concat())?;
        self.module.execution_modes.push(instruction);
        Ok(())
    }

    pub fn function(&mut self, function: dr::Function) {
        self.module.functions.push(function);
    }

    /// Adds non-semantic instructions after the functions, where they can refer to any of them.
    pub fn append(&mut self, instructions: Vec<Instruction>) {
        self.function(dr::Function {
            blocks: vec![dr::Block { label: None, instructions }],
            ..dr::Function::default()
        });
    }

    /// Completes the module with what follows from its contents.
    pub fn finish(mut self) -> Result<dr::Module> {
        if self.module.entry_points.is_empty() {
            self.require(Capability::Linkage)?;
        }
        let Self { mut module, requirements, .. } = self;
        merge_decorations(&mut module.annotations, self.explicit_decorations);
        module.annotations.splice(0..0, self.alias_declarations);
        // Declarations come before definitions.
        module.functions.sort_by_key(|function| !function.blocks.is_empty());
        interface::list_interfaces(&mut module, self.bound, requirements.version())?;

        let declare = |op, operand| Instruction::new(op, None, None, vec![operand]);
        module.capabilities = requirements.capabilities().map(|c| declare(Op::Capability, c.clone())).collect();
        module.extensions = requirements.extensions().map(|name| declare(Op::Extension, name.into())).collect();
        let version = requirements.version().word();
        module.header = Some(dr::ModuleHeader { version, generator: GENERATOR, ..dr::ModuleHeader::new(self.bound) });
        Ok(module)
    }
}

/// The operands that two decorations share when one id can have only one of them.
pub fn decoration_slot(decoration: &[Operand]) -> &[Operand] {
    match decoration[0] {
        Operand::Decoration(Decoration::FuncParamAttr | Decoration::UserSemantic) => decoration,
        Operand::LiteralBit32(unlisted::ARGUMENT_ATTRIBUTE) => decoration,
        // These are set for each cache level, or for each width of float.
        Operand::Decoration(
            Decoration::CacheControlLoadINTEL
            | Decoration::CacheControlStoreINTEL
            | Decoration::FunctionRoundingModeINTEL
            | Decoration::FunctionDenormModeINTEL
            | Decoration::FunctionFloatingPointModeINTEL,
        ) => &decoration[..2],
        _ => &decoration[..1],
    }
}

fn merge_decorations(derived: &mut Vec<Instruction>, explicit: Vec<Instruction>) {
    fn key(decoration: &Instruction) -> (&Operand, &[Operand]) {
        (&decoration.operands[0], decoration_slot(&decoration.operands[1..]))
    }
    if !explicit.is_empty() {
        let decorated: FxHashSet<_> = derived.iter().map(|decoration| decoration.operands[0].clone()).collect();
        let rivals = explicit.iter().filter(|decoration| decorated.contains(&decoration.operands[0]));
        let taken: HashSet<_> = rivals.map(key).collect();
        derived.retain(|decoration| !taken.contains(&key(decoration)));
    }
    derived.extend(explicit);
}
