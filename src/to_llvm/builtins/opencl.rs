//! The instructions that become one plain call of OpenCL C: conversions, relational tests, dot products, events, pipes
//! and address space casts.

use super::calls::{Argument, Dialect, Effect};
use crate::diagnostic::Result;
use crate::llvm::{FloatKind, Opcode, Type, Value};
use crate::mapping::builtin::{Action, Core, Traits, spelling};
use crate::mapping::mangling::{Parameter, Scalar};
use crate::mapping::{address_space, opaque};
use crate::spirv::read::Inst;
use crate::spirv::{Id, MemorySemantics, Op, OpenclStd100Op as Cl};
use crate::to_llvm::Walker;

impl<'a, 'c> Walker<'a, 'c> {
    pub fn opencl(&mut self, instruction: Inst<'a>) -> Result<Option<Value<'c>>> {
        use Op::*;
        let (op, ty) = (instruction.op(), self.returned_type(instruction.result_type)?);
        let arguments =
            |walker: &mut Self| walker.opencl_arguments(instruction.words, Traits::of_opencl(instruction.class), 0);
        let action = Action::Core(Core::new(op));
        Ok(Some(match op {
            _ if (ConvertFToU..=SatConvertUToS).contains(&op)
                && Scalar::of(ty, true).is_some_and(Scalar::is_in_opencl) =>
            {
                self.convert(instruction, ty)?
            }
            _ if let Some(name) = spelling::relational(op) => {
                // OpenCL C's tests return an `int` for a scalar, and for a vector integers as wide as its lanes.
                let arguments = arguments(self)?;
                let width =
                    arguments[0].value.ty().float_kind().filter(|_| ty.lanes().is_some()).map_or(32, FloatKind::width);
                let truth = self.call_mangled(name, ty.with_int_width(width), &arguments, Effect::None)?;
                self.is_nonzero(truth)?
            }
            Any | All => {
                let [lanes] = self.integers(instruction)?;
                let signs = Argument::new(self.cast(Opcode::SExt, lanes, lanes.ty().with_int_width(8))?);
                let truth =
                    self.call_mangled(if op == Any { "any" } else { "all" }, ty.int(32), &[signs], Effect::None)?;
                self.is_nonzero(truth)?
            }
            BitCount => {
                let [value] = self.integers(instruction)?;
                let name = spelling::extended(Cl::popcount, None, None);
                let count = self.call_mangled(&name, value.ty(), &[Argument::new(value)], Effect::None)?;
                self.int_cast(count, ty, false)?
            }
            Dot => match self.operands(instruction)? {
                [left, right] if left.ty().lanes() > Some(4) => self.dot(left, right)?,
                vectors => self.call_mangled("dot", ty, &vectors.map(Argument::new), Effect::None)?,
            },
            SDot | UDot | SUDot | SDotAccSat | UDotAccSat | SUDotAccSat => return self.integer_dot(instruction, ty),
            GenericCastToPtrExplicit => {
                let name = match self.address_space(instruction.word(1)?)? {
                    address_space::GLOBAL => "__to_global",
                    address_space::LOCAL => "__to_local",
                    _ => "__to_private",
                };
                let pointer = self.pointer(instruction.word(0)?)?;
                self.call_symbol(name.to_owned(), ty, &[pointer], Effect::None)
            }
            GenericPtrMemSemantics if let Some(name) = spelling::of(Action::FenceOf) => {
                let pointer = arguments(self)?.swap_remove(0).pointing_to(Parameter::Void);
                let flags = self.call_mangled(name, ty.int(32), &[pointer], Effect::None)?;
                self.apply(
                    Opcode::Shl,
                    &[flags, self.int32(MemorySemantics::WORKGROUP_MEMORY.bits().trailing_zeros())],
                )?
            }
            _ if let Some(name) = spelling::unmangled(action) => {
                self.pipe_call(name, ty, instruction.words, Effect::Unknown)?
            }
            _ if let Some(name) = spelling::of(action) => {
                let mut arguments = arguments(self)?;
                // The mangled name must have these pointee types, even if the module's pointers are untyped.
                let pointee = match op {
                    CaptureEventProfilingInfo => Some(Parameter::Void),
                    EnqueueMarker => opaque::to_mangled(ty.target(opaque::DEVICE_EVENT, &[], &[])),
                    _ => None,
                };
                if let Some(pointee) = pointee {
                    arguments = arguments.into_iter().map(|argument| argument.pointing_to(pointee.clone())).collect();
                }
                let effect = if name.contains("sub_group") { Effect::Convergent } else { Effect::Unknown };
                self.call_mangled(name, ty, &arguments, effect)?
            }
            _ => return Ok(None),
        }))
    }

    /// `convert_<type>[_sat][_<rounding>]`.
    fn convert(&mut self, instruction: Inst, ty: Type<'c>) -> Result<Value<'c>> {
        let (op, (saturated, rounding)) = (instruction.op(), self.conversion_modes(instruction.id()));
        let (traits, saturated) =
            (Traits::of(instruction.class), saturated || matches!(op, Op::SatConvertSToU | Op::SatConvertUToS));
        let suffix = spelling::conversion_suffix(saturated && ty.int_width().is_some(), rounding);
        let name = format!("convert_{}{suffix}", self.type_name(ty, !traits.unsigned_result)?);
        let value = self.argument(instruction.word(0)?, Dialect::OpenCl)?.with_traits(traits, 0);
        self.call_mangled(&name, ty, &[value], Effect::None)
    }

    /// An integer dot product. OpenCL C has functions only for 32-bit results.
    fn integer_dot(&mut self, instruction: Inst, ty: Type<'c>) -> Result<Option<Value<'c>>> {
        let (op, [left]) = (instruction.op(), self.integers(instruction)?);
        let is_packed = left.ty().lanes().is_none();
        let exists = ty == ty.int(32) && (is_packed || self.module.bits_in(left.ty()) == 32);
        let Some(name) = spelling::integer_dot(op, is_packed).filter(|_| exists) else { return Ok(None) };
        let mut traits = Traits::of(instruction.class);
        traits.unsigned |= if is_packed { 0b11 } else { 0 };
        let ids = Vec::from_iter(instruction.operands().filter_map(|operand| operand.ok()?.id()));
        let arguments = self.opencl_arguments(&ids, traits, 0)?;
        self.call_mangled(&name, ty, &arguments, Effect::None).map(Some)
    }

    /// Calls one of clang's functions for pipes. They take generic pointers, and some end in the pipe's access
    /// qualifier.
    pub fn pipe_call(&mut self, name: &str, ty: Type<'c>, ids: &[Id], effect: Effect) -> Result<Value<'c>> {
        let mut values = Vec::new();
        for argument in self.opencl_arguments(ids, Traits::default(), 0)? {
            values
                .push(if argument.value.ty().is_pointer() { self.cast_to_generic(argument)? } else { argument }.value);
        }
        let direction = values.first().and_then(|pipe| opaque::access_suffix(pipe.ty()));
        let name = name
            .strip_suffix("_ro")
            .zip(direction)
            .map_or(name.to_owned(), |(stem, direction)| [stem, direction].concat());
        Ok(self.call_symbol(name, ty, &values, effect))
    }
}
