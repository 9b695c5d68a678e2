//! Translates LLVM's atomic instructions and fences, and has the code that the atomic built-ins share with them.

use crate::diagnostic::cause::ToSpirvError;
use crate::diagnostic::{Error, Result};
use crate::llvm::{Instruction, Opcode, Ordering, RmwOp};
use crate::mapping::address_space::GENERIC;
use crate::mapping::atomics::{ORDERINGS, READ_MODIFY_WRITE, SYNC_SCOPES, ordered_memory};
use crate::spirv::grammar::{self, unlisted};
use crate::spirv::{Capability, Extension, MemorySemantics, Op, Operand, Scope, Ty, TypeDef, Typed};
use crate::to_spirv::Walker;

/// The operands of an atomic instruction, other than its values.
pub struct Atomic {
    pub pointer: Typed,
    pub scope: Typed,
    /// A compare-exchange has a second entry, for when the comparison fails.
    pub semantics: Vec<Typed>,
}

impl<'c> Walker<'_, 'c> {
    pub fn atomic_instruction(&mut self, instruction: Instruction<'c>) -> Result<Option<Typed>> {
        let scope = match SYNC_SCOPES.spirv(instruction.sync_scope()).unwrap_or(Scope::CrossDevice) {
            Scope::QueueFamily if self.spirv.has_vulkan_memory_model() => Scope::QueueFamily,
            Scope::CrossDevice | Scope::QueueFamily if self.target.has_vulkan_memory_rules() => self.widest_scope(),
            Scope::QueueFamily => Scope::CrossDevice,
            scope => scope,
        };
        self.require_scope(Some(scope as u32))?;
        let (scope, semantics) =
            (self.spirv.word(scope as u32)?, self.ordering(instruction.ordering(), instruction.opcode())?);
        let Some((pointer, accessed)) = instruction.access() else {
            let operands = vec![Operand::IdScope(scope.id), Operand::IdMemorySemantics(semantics.id)];
            return self.emit_statement(Op::MemoryBarrier, operands).map(|()| None);
        };
        let ty = self.ty(accessed)?;
        let mut atomic = Atomic { pointer: self.pointer_as(pointer, ty)?, scope, semantics: vec![semantics] };
        if instruction.opcode() != Opcode::Load {
            self.check_writable(atomic.pointer)?;
        }
        match instruction.opcode() {
            Opcode::Load => self.atomic(Op::AtomicLoad, &atomic, &[]),
            Opcode::Store => {
                let value = self.value(instruction.operand(0))?;
                self.atomic(Op::AtomicStore, &atomic, &[value])
            }
            Opcode::CmpXchg => {
                atomic.semantics.push(self.ordering(instruction.failure_ordering(), Opcode::Load)?);
                let (expected, desired) = (self.value(instruction.operand(1))?, self.value(instruction.operand(2))?);
                let (old, succeeded) = self.compare_exchange(&atomic, expected, desired)?;
                let pair = self.ty(instruction.ty())?;
                self.emit_on(Op::CompositeConstruct, pair, &[old, succeeded]).map(Some)
            }
            _ => {
                let op = READ_MODIFY_WRITE.spirv(instruction.rmw_op());
                let op = op.ok_or(ToSpirvError::UnsupportedAtomicOperation)?;
                let mut value = self.value(instruction.operand(1))?;
                if instruction.rmw_op() == RmwOp::LLVMAtomicRMWBinOpFSub {
                    value = self.emit_on(Op::FNegate, ty, &[value])?;
                }
                self.atomic(op, &atomic, &[value])
            }
        }
    }

    fn ordering(&mut self, ordering: Ordering, opcode: Opcode) -> Result<Typed> {
        let semantics = ORDERINGS.spirv(ordering).unwrap_or(MemorySemantics::RELAXED);
        if !self.target.has_vulkan_memory_rules() && opcode == Opcode::Fence {
            // A barrier orders only the memory that it names.
            return self.spirv.word((semantics | ordered_memory(GENERIC)).bits());
        } else if !self.target.has_vulkan_memory_rules() || semantics.is_empty() {
            return self.spirv.word(semantics.bits());
        }
        // Vulkan has no sequential consistency, and orders only the memory that is named.
        let order = match (semantics, opcode) {
            (MemorySemantics::SEQUENTIALLY_CONSISTENT, Opcode::Load) => MemorySemantics::ACQUIRE,
            (MemorySemantics::SEQUENTIALLY_CONSISTENT, Opcode::Store) => MemorySemantics::RELEASE,
            (MemorySemantics::SEQUENTIALLY_CONSISTENT, _) => MemorySemantics::ACQUIRE_RELEASE,
            _ => semantics,
        };
        let mut memory = MemorySemantics::UNIFORM_MEMORY | MemorySemantics::WORKGROUP_MEMORY;
        memory.set(MemorySemantics::IMAGE_MEMORY, self.shader.has_images);
        self.spirv.word((self.publishing(order) | memory).bits())
    }

    pub fn atomic(&mut self, op: Op, atomic: &Atomic, values: &[Typed]) -> Result<Option<Typed>> {
        let (_, ty) = self.split_pointer(atomic.pointer)?;
        self.spirv.with_sign(ty, false).and_then(|ty| self.require_atomic(op, ty))?;
        let mut operands = vec![atomic.pointer.into(), Operand::IdScope(atomic.scope.id)];
        operands.extend(atomic.semantics.iter().map(|semantics| Operand::IdMemorySemantics(semantics.id)));
        for &value in values {
            operands.push(self.with_sign(value, self.spirv.is_signed(ty))?.into());
        }
        if self.body.in_builtin {
            self.fit_orders(op, &mut operands)?;
        }
        if !grammar::has_result(op) {
            return self.emit_statement(op, operands).map(|()| None);
        }
        let ty = if op == Op::AtomicFlagTestAndSet { self.spirv.ty(TypeDef::Bool)? } else { ty };
        self.emit(op, ty, operands).and_then(|old| self.with_sign(old, false)).map(Some)
    }

    /// Writes `OpAtomicCompareExchange`. Returns the old value, and whether it equals `expected`.
    pub fn compare_exchange(&mut self, atomic: &Atomic, expected: Typed, desired: Typed) -> Result<(Typed, Typed)> {
        let old = self.atomic(Op::AtomicCompareExchange, atomic, &[desired, expected])?;
        let old = old.ok_or_else(|| Error::internal("a comparison has no result"))?;
        let bool_type = self.spirv.ty(TypeDef::Bool)?;
        Ok((old, self.emit_on(Op::IEqual, bool_type, &[old, expected])?))
    }

    /// Asks for the capability that depends on an atomic's type, which the grammar cannot say.
    pub fn require_atomic(&mut self, op: Op, ty: Ty) -> Result<()> {
        let is_move = matches!(op, Op::AtomicLoad | Op::AtomicStore | Op::AtomicExchange);
        let feature = format_args!("Op{op:?}");
        let capability = match (op, self.spirv.definition(ty)) {
            (_, &TypeDef::BFLOAT) => return self.require_bfloat_atomic(op),
            (
                Op::AtomicExchange | Op::AtomicFAddEXT | Op::AtomicFMinEXT | Op::AtomicFMaxEXT,
                TypeDef::Vector(_, 2 | 4),
            ) if *self.spirv.scalar_definition(ty) == TypeDef::Float(16) => {
                return self.require_half_vector_atomic(op);
            }
            (_, TypeDef::Int(16)) if self.spirv.requirements.allows(Extension::Intel16bitAtomics) => {
                let only_moves = is_move || op == Op::AtomicCompareExchange;
                let needed =
                    [unlisted::INT16_MOVES].into_iter().chain((!only_moves).then_some(unlisted::INT16_ATOMICS));
                return needed
                    .into_iter()
                    .try_for_each(|capability| self.spirv.requirements.require_unlisted(capability, &feature));
            }
            (Op::AtomicFAddEXT, TypeDef::Float(16)) => {
                self.spirv.requirements.imply(Extension::ExtShaderAtomicFloatAdd);
                Capability::AtomicFloat16AddEXT
            }
            (Op::AtomicFAddEXT, TypeDef::Float(32)) => Capability::AtomicFloat32AddEXT,
            (Op::AtomicFAddEXT, TypeDef::Float(64)) => Capability::AtomicFloat64AddEXT,
            (Op::AtomicFMinEXT | Op::AtomicFMaxEXT, TypeDef::Float(16)) => Capability::AtomicFloat16MinMaxEXT,
            (Op::AtomicFMinEXT | Op::AtomicFMaxEXT, TypeDef::Float(32)) => Capability::AtomicFloat32MinMaxEXT,
            (Op::AtomicFMinEXT | Op::AtomicFMaxEXT, TypeDef::Float(64)) => Capability::AtomicFloat64MinMaxEXT,
            (_, TypeDef::Int(64)) => Capability::Int64Atomics,
            (_, TypeDef::Int(_)) => return Ok(()),
            (_, TypeDef::Float(_)) if is_move => return Ok(()),
            _ => return Err(ToSpirvError::UnsupportedAtomicType { op }.into()),
        };
        self.spirv.requirements.capability(capability, &feature)
    }

    /// SPV_NV_shader_atomic_fp16_vector also allows the float opcodes, but the module must still declare the extensions
    /// that define them.
    fn require_half_vector_atomic(&mut self, op: Op) -> Result<()> {
        let requirements = &mut self.spirv.requirements;
        requirements.capability(Capability::AtomicFloat16VectorNV, &format_args!("Op{op:?} on a vector of `half`"))?;
        match op {
            Op::AtomicFAddEXT => requirements.imply(Extension::ExtShaderAtomicFloatAdd),
            Op::AtomicFMinEXT | Op::AtomicFMaxEXT => requirements.imply(Extension::ExtShaderAtomicFloatMinMax),
            _ => {}
        }
        Ok(())
    }

    fn require_bfloat_atomic(&mut self, op: Op) -> Result<()> {
        let (capability, opcode_from) = match op {
            Op::AtomicFAddEXT => (unlisted::BFLOAT_ATOMIC_ADD, Some(Extension::ExtShaderAtomicFloatAdd)),
            Op::AtomicFMinEXT | Op::AtomicFMaxEXT => {
                (unlisted::BFLOAT_ATOMIC_EXTREMA, Some(Extension::ExtShaderAtomicFloatMinMax))
            }
            _ => (unlisted::BFLOAT_MOVES, None),
        };
        let (requirements, feature) = (&mut self.spirv.requirements, format_args!("Op{op:?} on `bfloat`"));
        requirements.require_unlisted(capability, &feature)?;
        requirements.assume(op);
        opcode_from.map_or(Ok(()), |extension| requirements.extension(extension, &feature))
    }
}
