//! Declares and interns constants, and declares the other values at module level.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Builder, Ty, TypeDef, Typed};
use crate::diagnostic::Result;
use crate::diagnostic::cause::SpirvError;
use crate::spirv::MAX_CONSTITUENTS;
use crate::spirv::grammar::{self, unlisted};
use crate::spirv::{Id, Op, Operand, Word};

#[derive(Default)]
pub(super) struct Constants {
    scalars: FxHashMap<(Ty, u64), Id>,
    /// The value of each integer constant in `scalars`.
    integers: FxHashMap<Id, u64>,
    interned: FxHashMap<(Op, Ty, Vec<Operand>), Id>,
    poisons: FxHashMap<Ty, Id>,
    last_interned: Id,
    word_type: Option<Ty>,
    /// Ids whose value is fixed only when the module is specialised and loaded.
    specialized: FxHashSet<Id>,
}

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
            self.constants.specialized.insert(id);
        }
        Ok(Typed { id, ty })
    }

    /// The interned constant with this opcode, type and operands.
    pub fn interned(&mut self, op: Op, ty: Ty, operands: Vec<Operand>) -> Result<Typed> {
        let key = (op, ty, operands);
        if let Some(&id) = self.constants.interned.get(&key) {
            return Ok(Typed { id, ty });
        }
        self.require_operands(&key.2)?;
        let constant = self.global(op, ty, key.2.clone())?;
        self.constants.interned.insert(key, constant.id);
        self.share(constant.id, &[]);
        self.constants.last_interned = constant.id;
        Ok(constant)
    }

    pub fn is_specialized(&self, value: Typed) -> bool {
        self.constants.specialized.contains(&value.id)
    }

    /// Whether a value is the constant that was interned last. Other uses will share its id, so the
    /// caller must not name it.
    pub fn is_shared(&self, value: Typed) -> bool {
        self.constants.last_interned == value.id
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
        if let Some(&id) = self.constants.scalars.get(&(ty, bits)) {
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
            TypeDef::Int(_) | TypeDef::Float(_) | TypeDef::Encoded(..) => {
                let constant = self.global(Op::Constant, ty, self.number(ty, &[bits]))?;
                self.share(constant.id, &[]);
                self.constants.last_interned = constant.id;
                if matches!(self.definition(ty), TypeDef::Int(_)) {
                    self.constants.integers.insert(constant.id, bits);
                }
                constant
            }
            // A built-in has taken the type from one of its arguments.
            _ => return Err(SpirvError::NumberExpected.into()),
        };
        self.constants.scalars.insert((ty, bits), constant.id);
        Ok(constant)
    }

    pub fn integer_value(&self, id: Id) -> Option<u64> {
        self.constants.integers.get(&id).copied()
    }

    /// A 32-bit integer constant, which is the type of scopes and memory semantics.
    pub fn word(&mut self, value: Word) -> Result<Typed> {
        let ty = self.constants.word_type.map_or_else(|| self.int_type(32), Ok)?;
        self.constants.word_type = Some(ty);
        self.constant(ty, value.into())
    }

    pub fn null(&mut self, ty: Ty) -> Result<Typed> {
        if self.has_null(ty) {
            return self.interned(Op::ConstantNull, ty, vec![]);
        }
        let members = match self.definition(ty).clone() {
            TypeDef::Struct(fields) => fields.into_iter().map(|field| self.null(field)).collect::<Result<_>>()?,
            TypeDef::Array(element, length) => {
                let length = self.integer_value(length).filter(|&length| length <= MAX_CONSTITUENTS as u64);
                vec![self.null(element)?; length.ok_or(SpirvError::LongArrayOfHandles)? as usize]
            }
            // Any use of a null handle in LLVM IR is undefined.
            _ => return self.undefined(ty),
        };
        self.composite(ty, &members)
    }

    /// SPIR-V has no null for some handles, nor for what holds one.
    fn has_null(&self, ty: Ty) -> bool {
        use Op::*;
        match self.definition(ty) {
            TypeDef::Opaque(
                TypeImage | TypeSampler | TypeSampledImage | TypePipe | TypePipeStorage | TypeNamedBarrier,
                _,
            ) => false,
            TypeDef::Struct(fields) => fields.iter().all(|&field| self.has_null(field)),
            &TypeDef::Array(element, _) => self.has_null(element),
            _ => true,
        }
    }

    pub fn undefined(&mut self, ty: Ty) -> Result<Typed> {
        self.interned(Op::Undef, ty, vec![])
    }

    pub fn poison(&mut self, ty: Ty) -> Result<Typed> {
        if let Some(&id) = self.constants.poisons.get(&ty) {
            return Ok(Typed { id, ty });
        }
        let id = self.id();
        self.declare(unlisted::class(unlisted::POISON_VALUE), Some(ty), id, Vec::new())?;
        self.share(id, &[]);
        self.constants.poisons.insert(ty, id);
        self.constants.last_interned = id;
        Ok(Typed { id, ty })
    }

    pub fn composite(&mut self, ty: Ty, members: &[Typed]) -> Result<Typed> {
        let is_specialized = members.iter().any(|&member| self.is_specialized(member));
        let op = if is_specialized { Op::SpecConstantComposite } else { Op::ConstantComposite };
        self.interned(op, ty, members.iter().map(|&member| member.into()).collect())
    }
}
