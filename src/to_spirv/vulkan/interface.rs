//! The types of the variables between stages, with what metadata says of them: blocks, matrices and signs.
//!
//! Legalisation has split each access to such a variable into scalars and vectors. So only a sign shows in a value,
//! and loads and stores cast it away.

use rustc_hash::FxHashSet;

use crate::diagnostic::Result;
use crate::diagnostic::cause::ToSpirvError;
use crate::llvm::{Global, Node, Type, TypeKind};
use crate::mapping::decorations::stated_builtin;
use crate::mapping::interface::{MATRIX_PARTS, MemberDecoration, SIGNED_PARTS, is_matrix, member_decorations};
use crate::spirv::grammar::OperandKind;
use crate::spirv::{BuiltIn, Decoration, Op, Ty, TypeDef, Typed};
use crate::to_spirv::Walker;
use crate::to_spirv::operands::Input;

/// A variable's metadata, during the walk over its type.
struct Marks {
    /// The number of the next part.
    next: u32,
    signed: Vec<u32>,
    matrices: Vec<u32>,
    /// The first struct takes these.
    members: Option<Vec<MemberDecoration>>,
}

impl<'c> Walker<'_, 'c> {
    pub fn interface_type(&mut self, variable: Global<'c>) -> Result<Ty> {
        let [signed, mut matrices] = [SIGNED_PARTS, MATRIX_PARTS]
            .map(|kind| variable.attachment(kind).and_then(Node::words).unwrap_or_default());
        matrices.extend(stated_builtin(variable).is_some_and(is_matrix).then_some(0));
        let members = member_decorations(variable);
        if signed.is_empty() && matrices.is_empty() && members.is_none() {
            return self.ty(variable.value_type());
        }
        self.marked_type(variable.value_type(), &mut Marks { next: 0, signed, matrices, members })
    }

    fn marked_type(&mut self, ty: Type<'c>, marks: &mut Marks) -> Result<Ty> {
        let number = marks.next;
        marks.next += 1;
        match ty.kind() {
            TypeKind::Array(column, count) if marks.matrices.contains(&number) => {
                if !(2..=4).contains(&count) || column.lanes().is_none() || column.float_kind().is_none() {
                    return Err(ToSpirvError::MalformedMatrix.into());
                }
                let column = self.marked_type(column, marks)?;
                self.spirv.ty(TypeDef::Matrix(column, count as u32))
            }
            TypeKind::Array(element, count @ 1..) => {
                let element = self.marked_type(element, marks)?;
                self.spirv.array_type(element, count)
            }
            TypeKind::Struct => {
                let (name, members) = (ty.name().unwrap_or_default(), marks.members.take());
                let fields = ty.members().map(|field| self.marked_type(field, marks)).collect::<Result<_>>()?;
                match members {
                    Some(members) => self.interface_block(name, fields, &members),
                    None => self.spirv.named_struct(name, fields, false),
                }
            }
            _ => self.ty(ty).and_then(|ty| self.spirv.with_sign(ty, marks.signed.contains(&number))),
        }
    }

    fn interface_block(&mut self, name: &[u8], fields: Vec<Ty>, members: &[MemberDecoration]) -> Result<Ty> {
        let (count, mut seen) = (fields.len(), FxHashSet::default());
        let block = self.spirv.declare_type(TypeDef::Struct(fields))?;
        self.spirv.name(self.spirv.type_id(block), name);
        self.spirv.decorate(self.spirv.type_id(block), Decoration::Block, [])?;
        for MemberDecoration { member, decoration, operands } in members {
            let decoration = decoration.ok_or(ToSpirvError::MalformedMemberDecorations)?;
            let operands = match (decoration, operands.first().copied().and_then(BuiltIn::from_u32)) {
                // These need their capabilities only where they are accessed, which legalisation has found out.
                (Decoration::BuiltIn, Some(builtin @ (BuiltIn::ClipDistance | BuiltIn::CullDistance))) => {
                    vec![decoration.into(), builtin.into()]
                }
                _ => {
                    let words = [decoration as u32].into_iter().chain(operands.iter().copied());
                    self.enumerant_operands(OperandKind::Decoration, words.map(Input::Word).collect())?
                }
            };
            if !seen.insert((member, decoration)) || *member as usize >= count {
                return Err(ToSpirvError::MalformedMemberDecorations.into());
            }
            self.spirv.decorate_member(block, *member, operands)?;
        }
        Ok(block)
    }

    /// Casts integers to the type with or without a stated sign. Any other value is returned unchanged.
    pub fn with_sign(&mut self, value: Typed, is_signed: bool) -> Result<Typed> {
        let ty = self.spirv.with_sign(value.ty, is_signed)?;
        let is_only_stored = |width| self.spirv.storage_only.contains(&TypeDef::Int(width));
        match *self.spirv.scalar_definition(ty) {
            _ if ty == value.ty => Ok(value),
            // A cast would count as arithmetic on the type, and a conversion does not.
            TypeDef::Int(width) | TypeDef::Signed(width) if is_only_stored(width) => {
                let words =
                    self.spirv.int_type(32).and_then(|word| self.spirv.vector_type(word, self.spirv.lanes(ty)))?;
                self.emit_on(Op::SConvert, words, &[value]).and_then(|wide| self.emit_on(Op::SConvert, ty, &[wide]))
            }
            _ => self.emit_on(Op::Bitcast, ty, &[value]),
        }
    }
}
