//! Translates types.

use crate::analysis::{Pointees, Shape};
use crate::diagnostic::cause::{ToSpirvError, ToSpirvWarning};
use crate::diagnostic::{Error, Result};
use crate::llvm::{FloatKind, Type, TypeKind, Value};
use crate::mapping::address_space::storage_classes;
use crate::mapping::matrices::is_cooperative;
use crate::mapping::opaque;
use crate::mapping::rays::{is_acceleration_structure, is_ray_query};
use crate::spirv::grammar::{self, unlisted};
use crate::spirv::{Capability, CooperativeMatrixUse, Extension, Op, Operand, StorageClass, Ty, TypeDef};
use crate::to_spirv::Walker;
use crate::to_spirv::operands::Input;

impl<'c> Walker<'_, 'c> {
    /// The type for `ty`, with `i8` behind every pointer.
    pub fn ty(&mut self, ty: Type<'c>) -> Result<Ty> {
        if let Some(&known) = self.types.get(&ty) {
            return Ok(known);
        }
        let translated = self.translate_type(ty)?;
        self.types.insert(ty, translated);
        Ok(translated)
    }

    /// The type of a value, with the pointee that was recovered for it.
    pub fn type_of(&mut self, value: Value<'c>) -> Result<Ty> {
        let ty = value.ty();
        match ty.is_pointer() {
            true if self.is_device_address(ty) => self.type_of_device_address(value),
            true if let Some(&pointee) = self.shader.signatures.parameters.get(&value) => {
                self.passed_pointer_type(pointee, false, value.place())
            }
            true if let Some(pointee) = self.shader.pointee(value).filter(|_| self.target.has_logical_pointers()) => {
                self.logical_pointer_type(pointee)
            }
            true => self.type_with_pointee(ty, self.pointees.of(value)),
            false if self.samplers.contains(&value) => self.sampler_type(),
            false => self.ty(ty),
        }
    }

    /// The type for `ty`. If that is a pointer, `shape` is what it points to.
    pub fn type_with_pointee(&mut self, ty: Type<'c>, shape: Shape<'c>) -> Result<Ty> {
        match ty.address_space().filter(|_| !self.is_device_address(ty)) {
            Some(space) => self.pointer_to(space, shape, Pointees::MAX_DEPTH),
            None => self.ty(ty),
        }
    }

    /// The type of what an `alloca` or a global variable holds, which LLVM says is `ty`.
    pub fn variable_contents_type(&mut self, variable: Value<'c>, ty: Type<'c>) -> Result<Ty> {
        match ty.is_pointer().then(|| self.pointees.of(variable)) {
            Some(Shape::Pointer(_, pointee)) => self.type_with_pointee(ty, self.pointees.shape(pointee)),
            _ => self.ty(ty),
        }
    }

    /// The type for `ty` as a pointee. If `ty` has no translation, the pointee is `i8`, and only an access fails.
    pub fn pointee_type(&mut self, ty: Type<'c>) -> Result<Ty> {
        self.ty(ty).or_else(|_| self.spirv.int_type(8))
    }

    pub fn size_type(&mut self) -> Result<Ty> {
        self.spirv.int_type(self.target.size_width())
    }

    pub fn storage_class(&self, space: u32) -> Result<StorageClass> {
        let Some(class) = storage_classes(self.target).spirv(space) else {
            return Err(ToSpirvError::UnknownAddressSpace { space }.into());
        };
        // These two classes are subsets of global memory, so `CrossWorkgroup` can stand in for them.
        let is_hint = matches!(class, StorageClass::DeviceOnlyALTERA | StorageClass::HostOnlyALTERA);
        Ok(match class {
            _ if is_hint && !self.spirv.requirements.is_available(&class.into()) => StorageClass::CrossWorkgroup,
            StorageClass::CodeSectionINTEL if !self.options.code_address_space => StorageClass::Function,
            _ => class,
        })
    }

    fn pointer_to(&mut self, space: u32, shape: Shape<'c>, depth: usize) -> Result<Ty> {
        let pointee = match shape {
            Shape::Opaque(ty) => return self.ty(ty),
            Shape::Type(ty) => self.pointee_type(ty)?,
            Shape::Pointer(inner, pointee) if depth > 0 => {
                self.pointer_to(inner, self.pointees.shape(pointee), depth - 1)?
            }
            Shape::Pointer(..) | Shape::Unknown => self.spirv.int_type(8)?,
        };
        self.spirv.pointer_type(self.storage_class(space)?, pointee)
    }

    fn translate_type(&mut self, ty: Type<'c>) -> Result<Ty> {
        match ty.kind() {
            TypeKind::Void => self.spirv.ty(TypeDef::Void),
            TypeKind::Int(1) => self.spirv.ty(TypeDef::Bool),
            TypeKind::Int(width) => self.spirv.int_type(width),
            TypeKind::Float(FloatKind::BFloat) => self.spirv.ty(TypeDef::BFLOAT),
            TypeKind::Other if ty.is_token() => self.spirv.ty(TypeDef::Unlisted(unlisted::TOKEN_TYPE, Vec::new())),
            TypeKind::Float(kind) => self.spirv.ty(TypeDef::Float(kind.width())),
            TypeKind::Target if is_ray_query(ty) || is_acceleration_structure(ty) => self.target_type(ty),
            TypeKind::Pointer(_) if self.is_device_address(ty) => self.device_address_type(),
            TypeKind::Target
                if self.target.has_logical_pointers()
                    && is_cooperative(ty)
                    && let Some(op) = ty.name().and_then(opaque::type_op) =>
            {
                self.cooperative_type(ty, op)
            }
            // In a shader, any other pointer or handle gets here only as a member that nothing accesses.
            TypeKind::Pointer(_) | TypeKind::Target if self.target.has_logical_pointers() => self.spirv.int_type(32),
            TypeKind::Pointer(space) => self.pointer_to(space, Shape::Unknown, 0),
            TypeKind::Vector(element, lanes) => {
                // A vector's lanes cannot be untyped pointers.
                let element = self.ty(element).and_then(|element| self.spirv.typed(element))?;
                self.spirv.ty(TypeDef::Vector(element, lanes))
            }
            TypeKind::Array(element, length @ 1..) => {
                let element = self.ty(element)?;
                self.spirv.array_type(element, length)
            }
            // An empty array gets here only as the type of a value. In memory, legalisation has replaced it.
            TypeKind::Array(_, 0) => self.spirv.ty(TypeDef::Struct(Vec::new())),
            TypeKind::Struct => self.struct_type(ty),
            TypeKind::Target => self.target_type(ty),
            _ => Err(untranslatable(ty)),
        }
    }

    fn struct_type(&mut self, ty: Type<'c>) -> Result<Ty> {
        let name = ty.name().unwrap_or_default();
        if ty.is_opaque_struct() {
            return self
                .spirv
                .ty(TypeDef::Opaque(Op::TypeOpaque, vec![String::from_utf8_lossy(name).into_owned().into()]));
        }
        let fields = (0..).zip(ty.members()).map(|(index, field)| {
            self.ty(if self.pipe_storage_fields.contains(&(ty, index)) {
                ty.target(opaque::PIPE_STORAGE, &[], &[])
            } else {
                field
            })
        });
        let fields = fields.collect::<Result<_>>()?;
        let has_other_width = |field: Type<'c>| {
            field.is_pointer() && self.module.size_of(field) * 8 != u64::from(self.target.pointer_width())
        };
        if ty.member_types().any(has_other_width) {
            return Err(ToSpirvError::ForeignStructLayout { ty: ty.to_string() }.into());
        }
        self.spirv.named_struct(name, fields, ty.is_packed())
    }

    fn target_type(&mut self, ty: Type<'c>) -> Result<Ty> {
        if ty.name() == Some(b"spirv.JointMatrixINTEL") {
            let operands = self.type_operands(ty, unlisted::class(unlisted::JOINT_MATRIX_TYPE))?;
            return self.spirv.ty(TypeDef::Unlisted(unlisted::JOINT_MATRIX_TYPE, operands));
        }
        let op = ty.name().and_then(opaque::type_op).ok_or_else(|| untranslatable(ty))?;
        let (types, integers) = ty.target_parameters();
        if matches!(op, Op::TypeSampledImage | Op::TypeVmeImageINTEL) {
            let image = self.ty(ty.target(opaque::IMAGE, &types, &integers))?;
            return self.spirv.ty(TypeDef::Opaque(op, vec![Operand::IdRef(self.spirv.type_id(image))]));
        } else if op == Op::TypeCooperativeMatrixKHR
            && integers.last().is_some_and(|&role| CooperativeMatrixUse::from_u32(role).is_none())
        {
            return Err(ToSpirvError::UnknownMatrixUse { ty: ty.to_string() }.into());
        }
        if op == Op::TypeImage && types.first().is_some_and(|sampled| sampled.int_width() == Some(64)) {
            self.require_int64_image()?;
        }
        let operands = self.type_operands(ty, grammar::class(op))?;
        self.spirv.ty(TypeDef::Opaque(op, operands))
    }

    /// The parameters of a target extension type, as the operands of `class`.
    fn type_operands(&mut self, ty: Type<'c>, class: grammar::Class) -> Result<Vec<Operand>> {
        let ((types, integers), mut inputs) = (ty.target_parameters(), Vec::new());
        for parameter in types {
            let parameter = self.ty(parameter)?;
            inputs.push(Input::Id(self.spirv.type_id(parameter)));
        }
        inputs.extend(integers.into_iter().map(Input::Word));
        self.fit_operands(grammar::inputs_of(class), inputs, &format_args!("Op{}", class.opname))
    }

    /// Asks for images of 64-bit integers. Intel's drivers accept them without the extension, so its absence is only a
    /// warning.
    fn require_int64_image(&mut self) -> Result<()> {
        if self.spirv.requirements.allows(Extension::ExtShaderImageInt64) {
            return self.spirv.require(Capability::Int64ImageEXT);
        }
        self.warnings.push(ToSpirvWarning::WideImageWithoutExtension.into());
        Ok(())
    }

    pub fn sampler_type(&mut self) -> Result<Ty> {
        self.spirv.ty(TypeDef::Opaque(Op::TypeSampler, vec![]))
    }

    pub fn sampled_image_type(&mut self, image: Ty) -> Result<Ty> {
        self.spirv.ty(TypeDef::Opaque(Op::TypeSampledImage, vec![Operand::IdRef(self.spirv.type_id(image))]))
    }
}

fn untranslatable(ty: Type) -> Error {
    ToSpirvError::UntranslatableType { ty: ty.to_string() }.into()
}
