//! SPIR-V types as LLVM types.

use crate::diagnostic::Result;
use crate::diagnostic::cause::ToLlvmError;
use crate::llvm::{FloatKind, Type, TypeKind};
use crate::mapping::address_space;
use crate::spirv::grammar::{self, unlisted};
use crate::spirv::read::{Decorated, Inst};
use crate::spirv::{AccessQualifier, Decoration, FPEncoding, Id, Op, Word};
use crate::to_llvm::Walker;
use crate::to_llvm::values::Slot;

/// LLVM allocates memory for each lane of a constant. SPIR-V's widest vectors have 16 lanes, or 1,024 with an
/// extension.
const MAX_LANES: u32 = 4096;
/// The widest integer, in bits. LLVM allocates memory for each bit of a constant too.
const MAX_WIDTH: u32 = 1 << 16;

/// How many casts are looked through to find a pointer's origin. No front end writes a longer chain.
const MAX_CASTS: usize = 8;

impl<'a, 'c> Walker<'a, 'c> {
    pub fn void(&self) -> Type<'c> {
        self.module.int(1).void()
    }

    pub fn ty(&self, id: Id) -> Result<Type<'c>> {
        if let Slot::Type(ty) = self.slot(id)? {
            return Ok(ty);
        }
        match self.binary.definition(id)? {
            // A forward pointer, through which a struct refers to itself.
            pointer if pointer.op() == Op::TypePointer => self.pointer_type(pointer),
            later if later.class.opname.starts_with("Type") => Err(ToLlvmError::TypeBeforeDefinition { id }.into()),
            other => Err(other.wrong_kind_error("type")),
        }
    }

    /// A type that has a size, and so can be in memory or in a composite.
    pub fn data_type(&self, id: Id) -> Result<Type<'c>> {
        let ty = self.ty(id)?;
        if ty.is_sized() { Ok(ty) } else { Err(self.binary.definition(id)?.wrong_kind_error("type with a size")) }
    }

    /// A type that a call can take or return: a sized type, or a token.
    pub fn passed_type(&self, id: Id) -> Result<Type<'c>> {
        let ty = self.ty(id)?;
        if ty.is_token() { Ok(ty) } else { self.data_type(id) }
    }

    pub fn result_type(&self, instruction: Inst) -> Result<Type<'c>> {
        self.data_type(instruction.result_type.unwrap_or(0))
    }

    /// The type of a result, or void if there is no result type.
    pub fn returned_type(&self, id: Option<Id>) -> Result<Type<'c>> {
        match id {
            Some(id) if !self.ty(id)?.is_void() => self.passed_type(id),
            _ => Ok(self.void()),
        }
    }

    /// The type that a pointer value points to.
    pub fn pointee_of(&self, pointer: Id) -> Result<Id> {
        let mut ty = self.binary.type_of(pointer)?;
        if ty.op() == Op::TypeVector {
            ty = self.binary.definition(ty.word(0)?)?;
        }
        ty.expect(Op::TypePointer, "typed pointer's type")?.word(1)
    }

    /// The pointee type of an untyped pointer, if the variable or the access chain that it comes from reveals it.
    pub fn inferred_pointee(&self, pointer: Id) -> Option<Id> {
        let is_cast = |found: &Inst| {
            matches!(found.op(), Op::PtrCastToGeneric | Op::GenericCastToPtr | Op::GenericCastToPtrExplicit)
        };
        let source = |found: &Inst| self.binary.definition(*found.words.first().filter(|_| is_cast(found))?).ok();
        let origin = std::iter::successors(self.binary.definition(pointer).ok(), source).take(MAX_CASTS).last()?;
        let (start, indices) = match (origin.op(), origin.words) {
            (Op::UntypedVariableKHR, &[_, ty, ..]) => return Some(ty),
            (Op::UntypedAccessChainKHR | Op::UntypedInBoundsAccessChainKHR, [ty, _, indices @ ..])
            | (Op::UntypedPtrAccessChainKHR | Op::UntypedInBoundsPtrAccessChainKHR, [ty, _, _, indices @ ..]) => {
                (*ty, indices)
            }
            _ => return self.pointee_of(origin.id()).ok(),
        };
        indices.iter().try_fold(start, |ty, &index| {
            let ty = self.binary.definition(ty).ok()?;
            ty.words.get(if ty.op() == Op::TypeStruct { self.constant_integer(index)? as usize } else { 0 }).copied()
        })
    }

    fn pointer_type(&self, definition: Inst) -> Result<Type<'c>> {
        let is_function =
            |&pointee: &Id| self.binary.definition(pointee).is_ok_and(|pointee| pointee.op() == Op::TypeFunction);
        let is_code = self.options.code_address_space && definition.words.get(1).is_some_and(is_function);
        Ok(self.pointer_into(if is_code { address_space::CODE } else { self.address_space(definition.word(0)?)? }))
    }

    pub fn translate_type(&mut self, definition: Inst) -> Result<Type<'c>> {
        use Decoration::*;
        let has_layout = self.target.has_explicit_layout();
        let is_kept = |decoration| match decoration {
            Some(CPacked) => definition.op() == Op::TypeStruct,
            // A buffer's handle expresses these decorations, or else they are hints about a member.
            Some(Block | BufferBlock | Offset | ArrayStride | MatrixStride | RowMajor | ColMajor) => has_layout,
            Some(NonWritable | NonReadable | Coherent | Volatile | Restrict | RelaxedPrecision) => has_layout,
            _ => false,
        };
        let is_moved = |found: &&Decorated| {
            has_layout && self.is_of_interface_block(definition.id(), **found)
                || self.is_heap_stride(definition, **found)
        };
        let moved = Vec::from_iter(self.decorations(definition.id()).iter().filter(is_moved));
        self.drop_decorations(definition, |decorated| is_kept(decorated.decoration()) || moved.contains(&&decorated))?;
        if self.target.keeps_spec_constants_open()
            && let Some(array) = self.specialized_type(definition)?
        {
            return Ok(array);
        }
        let any = self.void();
        match definition.op() {
            Op::TypeImage | Op::TypeSampledImage if self.target.has_descriptors() => self.shader_image_type(definition),
            Op::TypeVoid => Ok(any),
            Op::TypeBool => Ok(any.int(1)),
            Op::TypeInt => match definition.word(0)? {
                width @ 1..=MAX_WIDTH => Ok(any.int(width)),
                width => Err(ToLlvmError::IntegerWidth { width, limit: MAX_WIDTH }.into()),
            },
            // LLVM has no such floats, so they are integers. The calls that convert them name the encoding.
            Op::TypeFloat if let &[width @ (4 | 8), _] = definition.words => Ok(any.int(width)),
            Op::TypeFloat => float_kind(definition.words).map(|kind| any.float(kind)),
            Op::Nop if grammar::number(definition.class) == unlisted::TOKEN_TYPE => Ok(any.token()),
            Op::TypeVector => self.vector_type(definition.word(0)?, definition.word(1)?),
            Op::TypeVectorIdEXT => self.vector_type(definition.word(0)?, self.constant_word(definition.word(1)?)?),
            Op::TypeMatrix => match (self.data_type(definition.word(0)?)?, definition.word(1)?) {
                (column, count @ 2..=16)
                    if column.lanes().is_some_and(|rows| rows <= 16) && column.float_kind().is_some() =>
                {
                    Ok(column.array(count.into()))
                }
                _ => Err(ToLlvmError::MatrixShape.into()),
            },
            Op::TypeArray => {
                let [element, length] = definition.first()?;
                let length = self.constant_integer(length).ok_or(ToLlvmError::ArrayLengthNotConstant)?;
                Ok(self.data_type(element)?.array(length))
            }
            Op::TypeRuntimeArray => Ok(self.data_type(definition.word(0)?)?.array(0)),
            Op::TypeStruct => self.struct_type(definition),
            Op::TypeOpaque => Ok(any.named_structure(&definition.string(0), None, false)),
            Op::TypePointer => {
                let pointee = self.binary.definition(definition.word(1)?)?;
                if !pointee.class.opname.starts_with("Type") {
                    return Err(pointee.wrong_kind_error("type"));
                } else if pointee.op() == Op::TypePointer
                    && pointee.offset >= definition.offset
                    && !self.leads_to_struct(pointee)
                {
                    return Err(ToLlvmError::CyclicPointerType { id: definition.id() }.into());
                }
                if self.holds_handles(definition) { self.ty(pointee.id()) } else { self.pointer_type(definition) }
            }
            Op::TypeUntypedPointerKHR => self.pointer_type(definition),
            Op::TypeFunction => {
                let ([result], parameters) = definition.split()?;
                Ok(self.returned_type(Some(result))?.function(&self.passed_types(parameters)?))
            }
            // A constant pipe storage becomes a global variable, so a value of this type is that variable's address.
            Op::TypePipeStorage => Ok(self.pointer_into(address_space::GLOBAL)),
            Op::TypeSampledImage | Op::TypeVmeImageINTEL => {
                let image = self.binary.definition(definition.word(0)?)?.expect(Op::TypeImage, "image type")?;
                let (types, integers) = self.ty(image.id())?.target_parameters();
                Ok(any.target(&target_name(definition), &types, &integers))
            }
            _ => self.target_type(definition),
        }
    }

    /// Whether a pointer type has the pointee that a forward pointer must have. Slang points to such a pointer before it
    /// defines it.
    fn leads_to_struct(&self, pointer: Inst) -> bool {
        pointer.word(1).and_then(|id| self.binary.definition(id)).is_ok_and(|pointee| pointee.op() == Op::TypeStruct)
    }

    pub fn passed_types(&self, ids: &[Id]) -> Result<Vec<Type<'c>>> {
        ids.iter().map(|&id| self.passed_type(id)).collect()
    }

    fn data_types(&self, ids: &[Id]) -> Result<Vec<Type<'c>>> {
        ids.iter().map(|&id| self.data_type(id)).collect()
    }

    fn vector_type(&self, scalar: Id, lanes: u32) -> Result<Type<'c>> {
        let ty = self.ty(scalar)?;
        if !matches!(ty.kind(), TypeKind::Int(_) | TypeKind::Float(_) | TypeKind::Pointer(_)) {
            return Err(self.binary.definition(scalar)?.wrong_kind_error("scalar type"));
        }
        match lanes {
            1..=MAX_LANES => Ok(ty.vector(lanes)),
            _ => Err(ToLlvmError::LaneCount { lanes, limit: MAX_LANES }.into()),
        }
    }

    fn struct_type(&self, definition: Inst) -> Result<Type<'c>> {
        let (id, fields) = (definition.id(), self.data_types(&self.constituents(definition))?);
        let (name, packed) = (self.name(id), self.decoration(id, Decoration::CPacked).is_some());
        // Every struct gets a name, since LLVM prints a literal struct in full, in time exponential in its nesting.
        Ok(self.void().named_structure(if name.is_empty() { b"structtype" } else { &name }, Some(&fields), packed))
    }

    /// The operands of a struct type or of a composite, including those of any `*ContinuedINTEL` that follows it.
    pub fn constituents(&self, definition: Inst) -> Vec<Id> {
        let continues = |next: &Inst| next.class.opname.ends_with("ContinuedINTEL");
        let more = self.binary.instructions_from(definition.end()).take_while(continues);
        definition.words.iter().chain(more.flat_map(|next| next.words)).copied().collect()
    }

    /// An opaque type as a target extension type, with the instruction's operands as its parameters.
    fn target_type(&mut self, definition: Inst) -> Result<Type<'c>> {
        let (mut types, mut integers) = (Vec::new(), Vec::new());
        for operand in definition.operands() {
            let operand = operand?;
            match operand.id() {
                Some(id) if let Slot::Value(_) = self.slot(id)? => integers.push(self.constant_word(id)?),
                Some(id) if let Slot::Deferred = self.slot(id)? => integers.push(self.type_parameter(id)?),
                Some(id) => types.push(self.returned_type(Some(id))?),
                None => integers.push(operand.word()),
            }
        }
        if definition.op() == Op::TypeImage {
            integers.resize(7, AccessQualifier::ReadOnly as u32);
        }
        Ok(self.void().target(&target_name(definition), &types, &integers))
    }
}

fn target_name(definition: Inst) -> String {
    grammar::friendly_name(definition.class).replacen("Type", "spirv.", 1)
}

fn float_kind(operands: &[Word]) -> Result<FloatKind> {
    match *operands {
        [16] => Ok(FloatKind::Half),
        [32] => Ok(FloatKind::Float),
        [64] => Ok(FloatKind::Double),
        [16, encoding] if encoding == FPEncoding::BFloat16KHR as u32 => Ok(FloatKind::BFloat),
        _ => Err(ToLlvmError::UnknownFloat.into()),
    }
}
