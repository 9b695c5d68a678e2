//! SPIR-V-friendly calls (`__spirv_<Op>`), whose arguments follow the grammar, and the unmangled calls for
//! arbitrary-precision arithmetic.

use super::calls::{Argument, Dialect, Effect, mangled, parameter_of};
use crate::diagnostic::Result;
use crate::diagnostic::cause::ToLlvmError;
use crate::llvm::{Attribute, AttributeSite, Opcode, Type, Value};
use crate::mapping::address_space;
use crate::mapping::builtin::{FRIENDLY_PREFIX, Traits, sign_operand, spelling};
use crate::mapping::mangling::Parameter;
use crate::mapping::opaque::{self, Image};
use crate::mapping::rays::{names_payload, takes_payload, takes_ray_query};
use crate::options::Environment;
use crate::spirv::grammar::{self, OperandKind};
use crate::spirv::images::{Lookup, TexelAccess, takes_derivatives};
use crate::spirv::read::{Inst, Operands};
use crate::spirv::{AccessQualifier, ImageOperands, Op, StorageClass};
use crate::to_llvm::Walker;
use crate::to_llvm::values::Slot;

impl<'a, 'c> Walker<'a, 'c> {
    pub fn friendly_call(&mut self, instruction: Inst) -> Result<Value<'c>> {
        let (op, ty) = (instruction.op(), self.returned_type(instruction.result_type)?);
        let mut traits = Traits::of(instruction.class);
        // The libraries of OpenCL environments declare these functions with signed integers only.
        if self.options.environment != Environment::SpirvFriendly {
            traits.unsigned = 0;
        }
        if image_operands(instruction).contains(ImageOperands::ZERO_EXTEND) {
            traits.unsigned_result = true;
            traits.unsigned |= u32::from(op == Op::ImageWrite) << 2;
        }
        let mut arguments = self.friendly_arguments(instruction.operands(), traits)?;
        // The ND-range and the function are mangled as OpenCL C declares them: the first by value, the second as a
        // block.
        if let (Op::EnqueueKernel, [_, _, range, _, _, _, function, ..]) = (op, &mut arguments[..]) {
            if matches!(&range.parameter, Parameter::Pointer(_, pointee) if matches!(**pointee, Parameter::Named(_))) {
                range.parameter = Parameter::Named("ndrange_t".to_owned());
            }
            function.parameter = Parameter::Block;
        }
        let name = format!(
            "{FRIENDLY_PREFIX}{}{}",
            grammar::friendly_name(instruction.class),
            self.suffix(instruction, ty, traits)?
        );
        if op == Op::CooperativeMatrixLoadTensorNV {
            self.state_decoded_block(instruction)?;
        }
        let effect = match op {
            _ if let Some(effect) = self.matrix_effect(op, ty) => effect,
            Op::SampledImage | Op::Image | Op::ConvertUToAccelerationStructureKHR => Effect::None,
            Op::SetMeshOutputsEXT | Op::EmitMeshTasksEXT => Effect::Convergent,
            _ if self.target.has_stages() && takes_derivatives(op) => Effect::PureButConvergent,
            _ if self.target.has_descriptors() && reads_only_descriptors(op) => Effect::None,
            _ if (Op::ConvertFToU..=Op::BitCount).contains(&op) => Effect::None,
            _ if ["Group", "group", "Barrier", "Matrix"].iter().any(|word| name.contains(word)) => Effect::Convergent,
            _ => Effect::Unknown,
        };
        if ty.is_struct() && self.is_next_stored_generically(instruction) {
            let (symbol, values) = mangled(&name, &arguments);
            return self.call_for_stored_result(symbol, ty, address_space::GENERIC, &values);
        }
        let passed = if ty.is_bool() && ty.lanes().is_some() && !self.target.uses_hlsl_conventions() {
            ty.with_int_width(8)
        } else {
            ty
        };
        let result = self.call_mangled(&name, passed, &arguments, effect)?;
        // Merged calls would take a phi of variables, or of operands that must be constants.
        if (takes_ray_query(op) || takes_payload(op) || names_payload(op))
            && let Some(callee) = result.as_instruction().and_then(|call| call.as_call()?.function())
        {
            callee.add_attribute(AttributeSite::Function, Attribute::Number("nomerge", 0));
        }
        if passed == ty { Ok(result) } else { self.is_nonzero(result) }
    }

    /// A constant cooperative matrix, as a call whose name is not mangled.
    pub fn constant_matrix(&mut self, definition: Inst) -> Result<Value<'c>> {
        let (ty, values) = (self.result_type(definition)?, self.operands::<1>(definition)?);
        let name = format!("{FRIENDLY_PREFIX}ConstantComposite_R{}", parameter_of(ty, Dialect::Friendly).code());
        Ok(self.call_symbol(name, ty, &values, Effect::None))
    }

    /// The address of a component of a cooperative matrix. Only the driver knows the layout, so this is a call.
    pub fn matrix_component(
        &mut self,
        chain: Inst,
        pointer: Value<'c>,
        matrix: Type<'c>,
        index: Value<'c>,
    ) -> Result<Value<'c>> {
        let parameter =
            parameter_of(matrix, Dialect::Friendly).behind_pointer(pointer.ty().address_space().unwrap_or_default());
        let name = if chain.class.opname.starts_with("Untyped") { "UntypedAccessChainKHR" } else { "AccessChain" };
        let arguments = [Argument { value: pointer, parameter }, Argument::new(index)];
        self.call_mangled(&format!("{FRIENDLY_PREFIX}{name}"), pointer.ty(), &arguments, Effect::Unknown)
    }

    /// Whether the next instruction stores the result through a generic pointer. That store is the trace of a C++ front
    /// end returning a struct through such a pointer, which its libraries then expect.
    fn is_next_stored_generically(&self, instruction: Inst) -> bool {
        let store = self.binary.instructions_from(instruction.end()).next().filter(|next| next.op() == Op::Store);
        let is_generic = |pointer| {
            self.binary.type_of(pointer).is_ok_and(|ty| ty.words.first() == Some(&(StorageClass::Generic as u32)))
        };
        store.is_some_and(|store| store.words[1] == instruction.id() && is_generic(store.words[0]))
    }

    /// Translates each operand to an argument. C has no vectors of booleans, so a kernel passes them as bytes.
    pub fn friendly_arguments(&mut self, operands: Operands, traits: Traits) -> Result<Vec<Argument<'c>>> {
        let (mut arguments, mut is_understood) = (Vec::new(), true);
        for (index, operand) in operands.enumerate() {
            let operand = operand?;
            let argument = match operand.id() {
                _ if !is_understood || operand.kind == OperandKind::LiteralString => {
                    return Err(ToLlvmError::UncallableOperands.into());
                }
                Some(id) if let Slot::Type(ty) = self.slot(id)? => Argument {
                    value: self.data_type(id)?.zero_or_undefined(),
                    parameter: parameter_of(ty, Dialect::Friendly),
                },
                Some(id) => self.argument(id, Dialect::Friendly)?,
                None => {
                    is_understood = grammar::parameters_of(operand.kind, operand.word()).is_some();
                    Argument::new(self.int32(operand.word()))
                }
            };
            let ty = argument.value.ty();
            let argument = match ty.is_bool() && ty.lanes().is_some() {
                _ if self.target.uses_hlsl_conventions() => argument,
                true => Argument::new(self.cast(Opcode::SExt, argument.value, ty.with_int_width(8))?),
                false => self.decayed(argument, Dialect::Friendly),
            };
            arguments.push(argument.with_traits(traits, index));
        }
        Ok(arguments)
    }

    /// The suffix `_R<result type>`, or nothing if the function's name does not include its result type.
    pub fn result_suffix(&self, ty: Type<'c>, traits: Traits) -> String {
        let name = || {
            self.type_name(ty, !traits.unsigned_result).unwrap_or_else(|_| parameter_of(ty, Dialect::Friendly).code())
        };
        if traits.names_result { format!("_R{}", name()) } else { String::new() }
    }

    fn suffix(&self, instruction: Inst, ty: Type<'c>, traits: Traits) -> Result<String> {
        Ok(match instruction.op() {
            Op::GenericCastToPtrExplicit => match StorageClass::from_u32(instruction.word(1)?) {
                Some(StorageClass::CrossWorkgroup) => "_ToGlobal",
                Some(StorageClass::Workgroup) => "_ToLocal",
                _ => "_ToPrivate",
            }
            .to_owned(),
            Op::CreatePipeFromPipeStorage => {
                if opaque::access(ty) == Some(AccessQualifier::WriteOnly) { "_write" } else { "_read" }.to_owned()
            }
            Op::BuildNDRange => format!("_{}D", self.range_dimensions(instruction)?),
            op if (Op::ConvertFToU..=Op::FConvert).contains(&op) => {
                let (saturated, rounding) = self.conversion_modes(instruction.id());
                self.result_suffix(ty, traits) + &spelling::conversion_suffix(saturated, rounding)
            }
            _ => self.result_suffix(ty, traits),
        })
    }

    /// Calls an arbitrary-precision function. Its name ends in the types, as an overloaded intrinsic's does. A result
    /// wider than 64 bits is returned through a pointer.
    pub fn arbitrary_precision(&mut self, instruction: Inst<'a>, name: &str) -> Result<Value<'c>> {
        let (ty, mut symbol, mut values) = (self.result_type(instruction)?, name.to_owned(), Vec::new());
        symbol += &format!(".{ty}");
        for operand in instruction.operands() {
            let operand = operand?;
            values.push(match operand.id() {
                Some(id) => self.integer(id).inspect(|value| symbol += &format!(".{}", value.ty()))?,
                None if Some(values.len()) == sign_operand(instruction.op()) => {
                    ty.int(1).constant(operand.word().into())
                }
                None => self.int32(operand.word()),
            });
        }
        match ty.int_width() {
            Some(65..) => self.call_for_stored_result(symbol, ty, address_space::GENERIC, &values),
            _ => Ok(self.call_symbol(symbol, ty, &values, Effect::None)),
        }
    }

    /// An image as an argument, with the properties of its type.
    pub fn image_argument(&mut self, id: u32) -> Result<(Argument<'c>, Image)> {
        let image = self.argument(id, Dialect::OpenCl)?;
        let described = Image::of(image.value.ty()).ok_or(ToLlvmError::NotAnImage { id })?;
        Ok((image, described))
    }
}

/// Whether an instruction reads nothing that a shader can change: a sampled image, or the properties of any image.
fn reads_only_descriptors(op: Op) -> bool {
    let is_sampled = |access: TexelAccess| !matches!(access.lookup, Lookup::Read | Lookup::Write);
    TexelAccess::of(op).is_some_and(is_sampled)
        || (Op::ImageQuerySizeLod..=Op::ImageQuerySamples).contains(&op)
        || matches!(op, Op::ImageTexelPointer | Op::ImageSparseTexelsResident)
}

pub fn image_operands(instruction: Inst) -> ImageOperands {
    let mask = instruction.operands().flatten().find(|operand| operand.kind == OperandKind::ImageOperands);
    ImageOperands::from_bits_retain(mask.map_or(0, |mask| mask.word()))
}
