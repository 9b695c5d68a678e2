//! Writes single instructions of the chosen debug instruction set, and their simplest operands.
//!
//! Nothing here knows LLVM's metadata.

use rustc_hash::FxHashMap;

use super::losses::Losses;
use crate::diagnostic::Result;
use crate::diagnostic::cause::DebugLoss;
use crate::mapping::debug::{DebugOp, SETS};
use crate::options::{DebugFormat, Options};
use crate::spirv::{Builder, Code, Id, MAX_CONSTITUENTS, Op, Operand, Ty, TypeDef, Typed, grammar};
use crate::target::Target;

/// The most bytes that one `OpString` holds.
pub const MAX_STRING_BYTES: usize = 4 * MAX_CONSTITUENTS;

/// The imported instruction set, and the instructions of that set which have been declared so far.
pub struct InstructionSet {
    pub format: DebugFormat,
    pub target: Target,
    /// Whether expressions may use the operations that llvm-spirv has added to the specifications.
    pub has_extra_operations: bool,
    /// The result type of every debug instruction.
    pub void: Ty,
    /// The `OpExtInstImport`.
    id: Id,
    /// Indexed by id.
    ops: Vec<Option<DebugOp>>,
    /// The instructions that are written only once for each list of operands.
    interned: FxHashMap<(DebugOp, Vec<Operand>), Id>,
}

impl InstructionSet {
    pub fn import(spirv: &mut Builder, format: DebugFormat, target: Target, options: &Options) -> Result<Self> {
        let id = spirv.instruction_set(SETS.spirv(format).unwrap_or_default());
        Ok(Self {
            format,
            target,
            has_extra_operations: options.extra_debug_operations || format == DebugFormat::NonSemantic200,
            void: spirv.ty(TypeDef::Void)?,
            id,
            ops: Vec::new(),
            interned: FxHashMap::default(),
        })
    }

    /// The operands of the `OpExtInst` for `op`.
    fn ext_inst_operands(&self, op: DebugOp, own: impl IntoIterator<Item = Operand>) -> Vec<Operand> {
        let own = own.into_iter();
        let mut operands = Vec::with_capacity(2 + own.size_hint().0);
        operands.extend([Operand::IdRef(self.id), Operand::LiteralExtInstInteger(op as u32)]);
        operands.extend(own);
        operands
    }
}

/// The builder, borrowed together with the instruction set.
pub struct Emitter<'w> {
    pub spirv: &'w mut Builder,
    pub set: &'w mut InstructionSet,
    pub losses: &'w mut Losses,
}

impl Emitter<'_> {
    pub fn format(&self) -> DebugFormat {
        self.set.format
    }

    /// Whether a validator checks the format, so that we must keep to the subset that it accepts.
    pub fn is_strict(&self) -> bool {
        self.set.format.is_strict()
    }

    /// The opcode of the debug instruction that has this id.
    pub fn op_of(&self, id: Id) -> Option<DebugOp> {
        *self.set.ops.get(id as usize)?
    }

    /// Adds an instruction to a body.
    pub fn mark(&mut self, code: &mut Code, op: DebugOp, ids: impl IntoIterator<Item = Id>) -> Result<()> {
        let result = Typed { id: self.spirv.id(), ty: self.set.void };
        let operands = self.set.ext_inst_operands(op, ids.into_iter().map(Operand::IdRef));
        self.spirv.write(code, grammar::class(Op::ExtInst), Some(result), operands)
    }

    /// Declares an instruction at module level, under an id that the caller has reserved.
    pub fn emit_as(&mut self, id: Id, op: DebugOp, mut operands: Vec<Operand>) -> Result<Id> {
        // The limit is even, so that an enumeration's pairs of a value and a name stay whole.
        const MAX_OPERANDS: usize = MAX_CONSTITUENTS - 2;
        if operands.len() > MAX_OPERANDS {
            self.losses.note(DebugLoss::ExcessMembers);
            operands.truncate(MAX_OPERANDS);
        }
        self.spirv.declare(
            grammar::class(Op::ExtInst),
            Some(self.set.void),
            id,
            self.set.ext_inst_operands(op, operands),
        )?;
        self.set.ops.resize(self.spirv.bound() as usize, None);
        self.set.ops[id as usize] = Some(op);
        Ok(id)
    }

    pub fn emit(&mut self, op: DebugOp, operands: Vec<Operand>) -> Result<Id> {
        let id = self.spirv.id();
        self.emit_as(id, op, operands)
    }

    /// Declares an instruction, unless an equal one has been interned before.
    pub fn intern(&mut self, op: DebugOp, operands: Vec<Operand>) -> Result<Id> {
        let key = (op, operands);
        if let Some(&id) = self.set.interned.get(&key) {
            return Ok(id);
        }
        let id = self.emit(op, key.1.clone())?;
        self.spirv.share(id, &[]);
        Ok(*self.set.interned.entry(key).or_insert(id))
    }

    /// `DebugInfoNone`.
    pub fn none(&mut self) -> Result<Operand> {
        self.intern(DebugOp::InfoNone, Vec::new()).map(Operand::IdRef)
    }

    pub fn or_none(&mut self, id: Option<Id>) -> Result<Operand> {
        id.map_or_else(|| self.none(), |id| Ok(Operand::IdRef(id)))
    }

    pub fn text(&mut self, text: &[u8]) -> Result<Operand> {
        let text = String::from_utf8_lossy(text);
        self.spirv.string(&text[..text.floor_char_boundary(MAX_STRING_BYTES)]).map(Operand::IdRef)
    }

    /// A literal word, or in the non-semantic sets the id of a constant.
    pub fn literal(&mut self, word: u32) -> Result<Operand> {
        if self.set.format.is_non_semantic() {
            self.spirv.word(word).map(Operand::from)
        } else {
            Ok(Operand::LiteralBit32(word))
        }
    }

    /// A 32-bit constant if the value fits, and otherwise a 64-bit one. Where the device may lack `Int64`, the value is
    /// truncated instead.
    pub fn number(&mut self, value: u64) -> Result<Operand> {
        if u32::try_from(value).is_err() {
            if self.set.target.assumes_int64() {
                let ty = self.spirv.int_type(64)?;
                return self.spirv.constant(ty, value).map(Operand::from);
            } else if i32::try_from(value as i64).is_err() {
                self.losses.note(DebugLoss::WideConstants);
            }
        }
        self.spirv.word(value as u32).map(Operand::from)
    }

    /// A number of bits. `NonSemantic.Shader.DebugInfo.100` allows only a 32-bit constant for it.
    pub fn size_or_offset(&mut self, count: u64) -> Result<Operand> {
        if self.set.format == DebugFormat::NonSemantic100 && u32::try_from(count).is_err() {
            self.losses.note(DebugLoss::HugeSizes);
            return self.number(0);
        }
        self.number(count)
    }
}
