//! The layout of types in a buffer. SPIR-V states offsets and strides in decorations, and LLVM IR by padding.

use crate::diagnostic::Result;
use crate::diagnostic::cause::ToLlvmError;
use crate::llvm::Type;
use crate::mapping::shader::PADDING;
use crate::spirv::{Decoration, Id, Op, StorageClass};
use crate::to_llvm::Walker;
use crate::vulkan::layout::packing::is_structured;

/// The most parts that a load or a store of a composite in a buffer may be split into.
const MAX_PARTS: u64 = 1 << 16;

/// A type in a buffer, with the layout facts that it inherits from the struct member that holds it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct BufferLayout {
    pub ty: Id,
    matrix_stride: Option<u32>,
    /// On a vector, this means that it is a column of a row-major matrix, so its lanes are `matrix_stride` apart.
    pub is_row_major: bool,
    /// Whether the value lies in a member that is decorated `Volatile`. LLVM marks each access as volatile instead.
    pub is_volatile: bool,
}

/// The LLVM types that make up a laid-out type, each with its offset in bytes.
type Pieces<'c> = Vec<(u64, Type<'c>)>;

impl BufferLayout {
    pub fn new(ty: Id) -> Self {
        Self { ty, matrix_stride: None, is_row_major: false, is_volatile: false }
    }
}

impl<'a, 'c> Walker<'a, 'c> {
    pub fn member_decoration(&self, ty: Id, member: u32, decoration: Decoration) -> Option<u32> {
        let found = self
            .decorations(ty)
            .iter()
            .find(|found| found.member == Some(member) && found.number() == decoration as u32);
        found.map(|found| found.word())
    }

    /// A struct's member, and its offset.
    pub fn field(&self, whole: BufferLayout, index: u32) -> Result<(BufferLayout, u64)> {
        let ty = self.binary.definition(whole.ty)?.word(index as usize)?;
        let stated = |decoration| self.member_decoration(whole.ty, index, decoration);
        let layout = BufferLayout {
            ty,
            matrix_stride: stated(Decoration::MatrixStride),
            is_row_major: stated(Decoration::RowMajor).is_some(),
            is_volatile: whole.is_volatile || stated(Decoration::Volatile).is_some(),
        };
        Ok((
            layout,
            stated(Decoration::Offset).ok_or(ToLlvmError::MissingLayout { decoration: Decoration::Offset })?.into(),
        ))
    }

    /// The element of an array, the column of a matrix or the lane of a vector, and its stride in bytes.
    pub fn element(&self, whole: BufferLayout) -> Result<(BufferLayout, u64)> {
        let definition = self.binary.definition(whole.ty)?;
        let layout = BufferLayout { ty: definition.word(0)?, ..whole };
        let stride = match (definition.op(), whole.is_row_major) {
            (Op::TypeArray | Op::TypeRuntimeArray, _) => self
                .decoration(whole.ty, Decoration::ArrayStride)
                .ok_or(ToLlvmError::MissingLayout { decoration: Decoration::ArrayStride })?
                .word(),
            (Op::TypeMatrix, false) | (Op::TypeVector, true) => {
                whole.matrix_stride.ok_or(ToLlvmError::MissingLayout { decoration: Decoration::MatrixStride })?
            }
            (Op::TypeMatrix | Op::TypeVector, _) => self.module.size_of(self.data_type(layout.ty)?.scalar()) as u32,
            _ => return Err(definition.wrong_kind_error("composite type")),
        };
        Ok((layout, stride.into()))
    }

    /// The parts of a composite with their offsets, or `None` if one access can load or store the whole value.
    pub fn buffer_parts(&self, whole: BufferLayout, budget: &mut u64) -> Result<Option<Vec<(BufferLayout, u64)>>> {
        let ty = self.data_type(whole.ty)?;
        let is_scattered = whole.is_row_major && ty.lanes().is_some();
        if !ty.is_aggregate() && !is_scattered {
            return Ok(None);
        }
        *budget = budget.saturating_add(ty.member_count());
        if *budget > MAX_PARTS {
            return Err(ToLlvmError::BufferValueTooLarge { limit: MAX_PARTS }.into());
        }
        let part = |index: u64| match ty.is_struct() {
            true => self.field(whole, index as u32),
            false => self.element(whole).map(|(element, stride)| (element, index * stride)),
        };
        (0..ty.member_count()).map(part).collect::<Result<_>>().map(Some)
    }

    /// The LLVM type with a block's layout. A block that holds only a runtime array becomes that array, as in HLSL.
    pub fn block_type(&mut self, block: Id, class: StorageClass) -> Result<Type<'c>> {
        let pieces = self.pieces(BufferLayout::new(block), u64::MAX)?;
        let ty = self.packed(&pieces, None)?;
        if is_structured(self.module, class, ty) {
            // A gap of no bytes says that the type is not HLSL's, whose vectors of three lanes lie closer.
            let gap = ty.target(PADDING, &[], &[0]);
            return Ok(ty.structure(&Vec::from_iter([gap].into_iter().chain(ty.members())), true));
        }
        let only = ty.member(0).filter(|only| {
            ty.member_count() == 1 && only.is_aggregate() && !only.is_struct() && only.member_count() == 0
        });
        Ok(only.filter(|_| ty.is_struct()).unwrap_or(ty))
    }

    /// Lays out a type. `room` is the number of bytes before the next member or element.
    fn pieces(&mut self, layout: BufferLayout, room: u64) -> Result<Pieces<'c>> {
        let (definition, ty) = (self.binary.definition(layout.ty)?, self.data_type(layout.ty)?);
        let own = match definition.op() {
            Op::TypeStruct if let Some(&known) = self.laid_out.get(&(layout.ty, room)) => known,
            Op::TypeStruct => {
                let mut fields =
                    (0..ty.member_count() as u32).map(|index| self.field(layout, index)).collect::<Result<Vec<_>>>()?;
                fields.sort_by_key(|field| field.1);
                let mut pieces = Pieces::new();
                for (index, &(field, offset)) in fields.iter().enumerate() {
                    let end = fields.get(index + 1).map_or(room, |next| next.1);
                    pieces.extend(
                        self.pieces(field, end.saturating_sub(offset))?.into_iter().map(|(at, ty)| (offset + at, ty)),
                    );
                }
                let name = [&self.name(layout.ty)[..], b".layout"].concat();
                let own = ty.named_structure(&name, Some(&self.padded(&pieces, None)?), true);
                *self.laid_out.entry((layout.ty, room)).or_insert(own)
            }
            Op::TypeMatrix => {
                let (columns, column) = (ty.member_count() as u32, ty.member(0).unwrap_or(ty));
                let (count, lanes) = if layout.is_row_major {
                    (column.member_count(), columns)
                } else {
                    (columns.into(), column.member_count() as u32)
                };
                let stride = layout
                    .matrix_stride
                    .ok_or(ToLlvmError::MissingLayout { decoration: Decoration::MatrixStride })?
                    .into();
                self.spaced_array(&self.vector_pieces(column.scalar().vector(lanes), stride), count, stride, room)?
            }
            Op::TypeArray | Op::TypeRuntimeArray => {
                let (element, stride) = self.element(layout)?;
                let pieces = self.pieces(element, stride)?;
                let stated = definition.words.get(1).and_then(|&length| self.constant_integer(length));
                match self.open_length(layout.ty)? {
                    Some(length) => {
                        // The offsets that follow the array are fixed, so it can grow only at the end of its buffer.
                        let count = if room > u32::MAX.into() { 0 } else { (room / stride.max(1)).max(1) };
                        self.with_open_length(self.spaced_array(&pieces, count, stride, room)?, length)
                    }
                    None => self.spaced_array(&pieces, stated.unwrap_or(0), stride, room)?,
                }
            }
            _ => return Ok(self.vector_pieces(ty, room)),
        };
        Ok(vec![(0, own)])
    }

    /// In LLVM a vector of three lanes has the size of four. If `room` is less than that, the vector is split into
    /// scalars.
    fn vector_pieces(&self, ty: Type<'c>, room: u64) -> Pieces<'c> {
        match ty.lanes().filter(|_| self.module.size_of(ty) > room) {
            Some(lanes) => (0..lanes.into()).map(|lane| (self.module.offset_of(ty, lane), ty.scalar())).collect(),
            None => vec![(0, ty)],
        }
    }

    fn spaced_array(&self, element: &Pieces<'c>, count: u64, stride: u64, room: u64) -> Result<Type<'c>> {
        let (last, spaced) = (self.packed(element, None)?, self.packed(element, Some(stride))?);
        if count.saturating_mul(stride) <= room || last == spaced {
            return Ok(spaced.array(count));
        }
        // The next member lies in the padding of the last element.
        let spaced = last.structure(&self.padded(&vec![(0, last)], Some(stride))?, true);
        Ok(last.structure(&[spaced.array(count - 1), last], true))
    }

    fn packed(&self, pieces: &Pieces<'c>, size: Option<u64>) -> Result<Type<'c>> {
        Ok(match &self.padded(pieces, size)?[..] {
            &[only] => only,
            fields => self.void().structure(fields, true),
        })
    }

    /// The fields of a packed struct that has the pieces at their offsets, and is of `size` bytes if that is given.
    fn padded(&self, pieces: &Pieces<'c>, size: Option<u64>) -> Result<Vec<Type<'c>>> {
        let (mut fields, mut end) = (Vec::new(), 0);
        for (offset, ty) in pieces.iter().map(|&(offset, ty)| (offset, Some(ty))).chain(size.map(|size| (size, None))) {
            let gap = offset.checked_sub(end).and_then(|gap| u32::try_from(gap).ok());
            let gap = gap.ok_or(ToLlvmError::OverlappingMembers)?;
            fields.extend((gap > 0).then(|| self.void().target(PADDING, &[], &[gap])).into_iter().chain(ty));
            end = offset.saturating_add(ty.map_or(0, |ty| self.module.size_of(ty)));
        }
        Ok(fields)
    }
}
