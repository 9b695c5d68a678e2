//! Instructions that build composites, or read and replace their members and lanes.

use crate::diagnostic::Result;
use crate::diagnostic::cause::ToLlvmError;
use crate::llvm::{Detail, Opcode, Type, TypeKind, Value};
use crate::spirv::Op;
use crate::spirv::read::Inst;
use crate::to_llvm::Walker;
use crate::to_llvm::values::operand_type_error;

/// The most members that `OpCopyLogical`, or a folded insertion into a constant, may expand to.
const MAX_COPIED_MEMBERS: u64 = 1 << 16;
const UNDEFINED_LANE: u32 = u32::MAX;

impl<'a, 'c> Walker<'a, 'c> {
    pub fn composite(&mut self, instruction: Inst) -> Result<Option<Value<'c>>> {
        Ok(Some(match instruction.op() {
            Op::Undef => self.passed_type(instruction.result_type.unwrap_or(0))?.undefined(),
            Op::CompositeConstruct if self.result_type(instruction)?.kind() != TypeKind::Target => {
                self.construct(instruction)?
            }
            Op::CompositeExtract | Op::CompositeInsert
                if let Some(value) = self.matrix_literal_access(instruction)? =>
            {
                value
            }
            Op::CompositeExtract => {
                let [whole] = self.operands(instruction)?;
                let member = self.extract(whole, &instruction.words[1..])?;
                if member == whole { self.identity(instruction, whole)? } else { member }
            }
            Op::CompositeInsert => {
                let [member, whole] = self.operands(instruction)?;
                self.insert(whole, &instruction.words[2..], member)?
            }
            // Only the driver knows the elements of a joint matrix.
            Op::VectorExtractDynamic | Op::VectorInsertDynamic
                if self.value(instruction.word(0)?)?.ty().kind() == TypeKind::Target =>
            {
                return Ok(None);
            }
            Op::VectorExtractDynamic => {
                let operands = self.operands::<2>(instruction)?;
                self.apply(Opcode::ExtractElement, &operands)?
            }
            Op::VectorInsertDynamic => {
                let operands = self.operands::<3>(instruction)?;
                self.apply(Opcode::InsertElement, &operands)?
            }
            Op::VectorShuffle => self.shuffle(instruction)?,
            Op::CopyObject | Op::CopyLogical => {
                let ([value], ty) = (self.operands(instruction)?, self.result_type(instruction)?);
                if value.ty() == ty { self.identity(instruction, value)? } else { self.rebuild(value, ty, &mut 0)? }
            }
            Op::SizeOf => {
                // llvm-spirv gives the pointer's type as the operand, where the specification wants a pointer.
                let (ty, operand) = (self.result_type(instruction)?, self.binary.definition(instruction.word(0)?)?);
                let pointee =
                    if operand.op() == Op::TypePointer { operand.word(1)? } else { self.pointee_of(operand.id())? };
                self.int_cast(ty.int(64).constant(self.module.size_of(self.data_type(pointee)?)), ty, false)?
            }
            _ => return Ok(None),
        }))
    }

    /// Builds a composite from its constituents. Those of a vector may be shorter vectors.
    pub fn construct(&mut self, instruction: Inst) -> Result<Value<'c>> {
        let (ty, mut members) = (self.result_type(instruction)?, Vec::new());
        for constituent in self.values(&self.constituents(instruction))? {
            match constituent.ty().lanes().filter(|_| ty.lanes().is_some()) {
                Some(_) if members.len() as u64 > ty.member_count() => break,
                Some(lanes) => {
                    (0..lanes).try_for_each(|lane| self.extract(constituent, &[lane]).map(|lane| members.push(lane)))?
                }
                None => members.push(constituent),
            }
        }
        self.compose(ty, &members)
    }

    pub fn compose(&self, ty: Type<'c>, members: &[Value<'c>]) -> Result<Value<'c>> {
        let is_composite = ty.is_aggregate() || ty.lanes().is_some();
        if !is_composite
            || members.len() as u64 != ty.member_count()
            || !ty.members().eq(members.iter().map(|m| m.ty()))
        {
            return Err(ToLlvmError::WrongConstituents { ty: ty.to_string() }.into());
        }
        Ok(self.builder.compose(ty, members))
    }

    /// Splits off the last index of a path, if it selects a vector's lane.
    fn split_path<'p>(&self, whole: Value<'c>, path: &'p [u32]) -> Result<(&'p [u32], Option<Value<'c>>)> {
        let Some((&last, outer)) = path.split_last() else { return Ok((path, None)) };
        let holder = outer.iter().try_fold(whole.ty(), |ty, &index| ty.member(index.into()));
        match holder.and_then(Type::lanes) {
            Some(lanes) if last < lanes => Ok((outer, Some(self.int32(last)))),
            Some(_) => Err(ToLlvmError::NoSuchLane { lane: last }.into()),
            None => Ok((path, None)),
        }
    }

    pub fn extract(&self, whole: Value<'c>, path: &[u32]) -> Result<Value<'c>> {
        let (outer, lane) = self.split_path(whole, path)?;
        let member =
            if outer.is_empty() { whole } else { self.emit(Opcode::ExtractValue, &[whole], Detail::Numbers(outer))? };
        lane.map_or(Ok(member), |lane| self.apply(Opcode::ExtractElement, &[member, lane]))
    }

    pub fn insert(&self, whole: Value<'c>, path: &[u32], mut member: Value<'c>) -> Result<Value<'c>> {
        let (outer, lane) = self.split_path(whole, path)?;
        if let Some(lane) = lane {
            member = self.apply(Opcode::InsertElement, &[self.extract(whole, outer)?, member, lane])?;
        }
        if outer.is_empty() {
            Ok(member)
        } else {
            // To fold the insertion, LLVM lists all members at each step of the path, even those of a
            // `zeroinitializer`.
            let step = |(ty, count): (Type<'c>, u64), &index: &u32| {
                Some((ty.member(index.into())?, count.saturating_add(ty.member_count())))
            };
            let listed = outer.iter().try_fold((whole.ty(), 0), step).map(|(_, count)| count);
            let (operands, folded) =
                ([whole, member], listed.filter(|&count| self.in_constant && count <= MAX_COPIED_MEMBERS));
            self.builder.count_instructions(folded.unwrap_or(0) as usize);
            let result =
                self.builder.operation(Opcode::InsertValue, &operands, Detail::Numbers(outer), folded.is_some());
            result.ok_or_else(|| operand_type_error(&operands))
        }
    }

    /// `OpVectorShuffle`. Its two vectors may differ in length, which `shufflevector` forbids, so the shorter is
    /// padded.
    fn shuffle(&mut self, instruction: Inst) -> Result<Value<'c>> {
        let vectors = self.operands::<2>(instruction)?;
        let [Some(first), Some(second)] = vectors.map(|vector| vector.ty().lanes()) else {
            return Err(operand_type_error(&vectors));
        };
        let width = first.max(second);
        let padded = [self.with_lanes(vectors[0], Some(width))?, self.with_lanes(vectors[1], Some(width))?];
        let renumber = |&lane: &u32| if lane < first { lane } else { lane.saturating_add(width - first) };
        self.emit(
            Opcode::ShuffleVector,
            &padded,
            Detail::Numbers(&Vec::from_iter(instruction.words[2..].iter().map(renumber))),
        )
    }

    /// Truncates a vector to `lanes`, or pads it with undefined lanes. A scalar is splatted.
    pub fn with_lanes(&self, value: Value<'c>, lanes: Option<u32>) -> Result<Value<'c>> {
        match (value.ty().lanes(), lanes) {
            (own, wanted) if own == wanted => Ok(value),
            (Some(own), Some(wanted)) => {
                let mask = Vec::from_iter((0..wanted).map(|lane| if lane < own { lane } else { UNDEFINED_LANE }));
                self.emit(Opcode::ShuffleVector, &[value, value], Detail::Numbers(&mask))
            }
            (Some(_), None) => self.extract(value, &[0]),
            (None, _) => self.splat(value, lanes),
        }
    }

    /// A scalar repeated in `lanes` lanes. A vector is left as it is.
    pub fn splat(&self, value: Value<'c>, lanes: Option<u32>) -> Result<Value<'c>> {
        let Some(lanes) = lanes.filter(|_| value.ty().lanes().is_none()) else { return Ok(value) };
        if !matches!(value.ty().kind(), TypeKind::Int(_) | TypeKind::Float(_)) {
            return Err(operand_type_error(&[value]));
        }
        let first = self.insert(value.ty().vector(lanes).poison(), &[0], value)?;
        self.emit(Opcode::ShuffleVector, &[first, first], Detail::Numbers(&vec![0; lanes as usize]))
    }

    /// `OpCopyLogical`: copies each member into another type of the same shape. `copied` counts the members.
    fn rebuild(&self, value: Value<'c>, ty: Type<'c>, copied: &mut u64) -> Result<Value<'c>> {
        if value.ty() == ty {
            return Ok(value);
        }
        if !ty.is_aggregate() || !value.ty().is_aggregate() || ty.member_count() != value.ty().member_count() {
            return Err(operand_type_error(&[value]));
        }
        *copied = copied.saturating_add(ty.member_count());
        if *copied > MAX_COPIED_MEMBERS {
            return Err(ToLlvmError::LogicalCopyTooLarge { limit: MAX_COPIED_MEMBERS }.into());
        }
        let members =
            (0..).zip(ty.members()).map(|(index, ty)| self.rebuild(self.extract(value, &[index])?, ty, copied));
        self.compose(ty, &members.collect::<Result<Vec<_>>>()?)
    }
}
