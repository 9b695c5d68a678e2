//! Translates OpenCL C's built-ins for images and samplers.

use crate::diagnostic::Result;
use crate::diagnostic::cause::ToSpirvError;
use crate::llvm::{Call, Opcode, Value};
use crate::mapping::builtin::ImageSize;
use crate::mapping::mangling::Scalar;
use crate::mapping::opaque;
use crate::spirv::{Capability, Dim, ImageOperands, Op, Operand, TypeDef, Typed, Version};
use crate::to_spirv::Walker;
use crate::to_spirv::operands::{Input, argument};

/// An image, and what its type says.
#[derive(Clone, Copy)]
struct Image {
    value: Typed,
    dim: Dim,
    is_arrayed: bool,
    is_multisampled: bool,
}

impl Image {
    fn dimensions(self) -> u32 {
        opaque::Image::dimensions(self.dim)
    }
}

impl<'c> Walker<'_, 'c> {
    /// The image that is a call's first argument.
    fn image(&mut self, call: Call<'c>) -> Result<Image> {
        use Operand::LiteralBit32 as Flag;
        let value = self.value(argument(call, 0)?)?;
        match self.spirv.definition(value.ty) {
            TypeDef::Opaque(Op::TypeImage, operands)
                if let [_, Operand::Dim(dim), _, Flag(arrayed), Flag(samples), ..] = operands[..] =>
            {
                Ok(Image { value, dim, is_arrayed: arrayed != 0, is_multisampled: samples != 0 })
            }
            _ => Err(ToSpirvError::ImageExpected.into()),
        }
    }

    /// Translates a sampler. IR from before target extension types passes it as an integer with OpenCL C's bit field.
    pub fn sampler(&mut self, sampler: Value<'c>) -> Result<Typed> {
        if sampler.ty().int_width().is_none() || self.samplers.contains(&sampler) {
            return self.value(sampler);
        }
        let loaded =
            || sampler.as_instruction().filter(|i| i.opcode() == Opcode::Load)?.operand(0).strip_casts().as_global();
        let bits = sampler
            .as_word()
            .or_else(|| loaded().filter(|global| global.is_constant_variable())?.initializer()?.as_word());
        let bits = bits.ok_or(ToSpirvError::NonConstantSampler)?;
        let inputs = opaque::sampler_operands(bits).map(Input::Word).to_vec();
        let operands = self.instruction_operands(Op::ConstantSampler, inputs);
        let operands = operands.map_err(|_| ToSpirvError::InvalidSampler { bits })?;
        let ty = self.sampler_type()?;
        self.spirv.interned(Op::ConstantSampler, ty, operands)
    }

    /// `read_image*(image, [sampler,] coordinates, [level | sample | gradients])`.
    pub fn read_image(&mut self, call: Call<'c>, texel: Scalar) -> Result<Typed> {
        let (image, ty) = (self.image(call)?, self.ty(call.ty())?);
        let has_sampler = !image.is_multisampled && call.argument_count() > 2;
        let mut arguments = call.arguments().skip(1 + usize::from(has_sampler)).map(|value| self.value(value));
        let coordinates = arguments.next().ok_or(ToSpirvError::NoImageCoordinates)??;
        let mut extra = arguments.collect::<Result<Vec<_>>>()?;
        let mask = match extra.len() {
            1 if image.is_multisampled => ImageOperands::SAMPLE,
            0 if !has_sampler => ImageOperands::NONE,
            0 | 1 => ImageOperands::LOD,
            _ => ImageOperands::GRAD,
        };
        if !extra.is_empty() {
            self.spirv.require(Capability::ImageMipmap)?;
        }
        if !has_sampler {
            let operands = self.image_operands(&[image.value, coordinates], mask, &extra, texel);
            return self.emit(Op::ImageRead, ty, operands);
        }

        // OpenCL C ignores the fourth lane of a 3D gradient, and SPIR-V does not allow it.
        for gradient in extra.iter_mut().filter(|_| mask == ImageOperands::GRAD && image.dim == Dim::Dim3D) {
            *gradient = self.first_lanes(*gradient, 3)?;
        }
        if extra.is_empty() {
            let float = self.spirv.ty(TypeDef::Float(32))?;
            extra.push(self.spirv.constant(float, 0)?);
        }
        let (sampler, sampled_type) = (self.sampler(call.operand(1))?, self.sampled_image_type(image.value.ty)?);
        let sampled = self.emit_on(Op::SampledImage, sampled_type, &[image.value, sampler])?;
        let operands = self.image_operands(&[sampled, coordinates], mask, &extra, texel);
        // Sampling always gives four components, of which a depth is the first.
        let four = self.spirv.vector_type(self.spirv.scalar(ty), 4)?;
        let result = self.emit(Op::ImageSampleExplicitLod, four, operands)?;
        if four == ty { Ok(result) } else { self.member(result, 0) }
    }

    /// `write_image*(image, coordinates, [level,] texel)`.
    pub fn write_image(&mut self, call: Call<'c>, texel: Scalar) -> Result<()> {
        let (image, coordinates) = (self.image(call)?, self.value(argument(call, 1)?)?);
        let third = self.value(argument(call, 2)?)?;
        let operands = match call.argument(3) {
            Some(color) => {
                self.spirv.require(Capability::ImageMipmap)?;
                let color = self.value(color)?;
                self.image_operands(&[image.value, coordinates, color], ImageOperands::LOD, &[third], texel)
            }
            None => self.image_operands(&[image.value, coordinates, third], ImageOperands::NONE, &[], texel),
        };
        self.emit_statement(Op::ImageWrite, operands)
    }

    fn image_operands(&mut self, fixed: &[Typed], mask: ImageOperands, extra: &[Typed], texel: Scalar) -> Vec<Operand> {
        let mut operands: Vec<Operand> = fixed.iter().map(|&value| value.into()).collect();
        operands.extend((!mask.is_empty()).then_some(mask.into()));
        operands.extend(extra.iter().map(|&value| Operand::from(value)));
        self.state_signedness(&mut operands, texel);
        operands
    }

    /// From version 1.4 on, an image instruction can say whether its integers are signed.
    pub fn state_signedness(&mut self, operands: &mut Vec<Operand>, texel: Scalar) {
        let extension = match texel {
            Scalar::Signed(_) => ImageOperands::SIGN_EXTEND,
            Scalar::Unsigned(_) => ImageOperands::ZERO_EXTEND,
            _ => return,
        };
        if !self.spirv.requirements.try_version(Version::V1_4) {
            return;
        }
        match operands.iter_mut().find(|operand| matches!(operand, Operand::ImageOperands(_))) {
            Some(Operand::ImageOperands(mask))
                if !mask.intersects(ImageOperands::SIGN_EXTEND | ImageOperands::ZERO_EXTEND) =>
            {
                *mask |= extension;
            }
            Some(_) => {}
            None => operands.push(extension.into()),
        }
    }

    pub fn image_size(&mut self, call: Call<'c>, part: ImageSize) -> Result<Typed> {
        let (image, ty) = (self.image(call)?, self.ty(call.ty())?);
        let (dimensions, zero) = (image.dimensions(), self.spirv.word(0)?);
        let lanes = dimensions + u32::from(image.is_arrayed);
        let size_type = self.spirv.vector_type(self.spirv.scalar(ty), lanes)?;
        let size = if image.dim == Dim::DimBuffer || image.is_multisampled {
            self.emit_on(Op::ImageQuerySize, size_type, &[image.value])?
        } else {
            self.emit_on(Op::ImageQuerySizeLod, size_type, &[image.value, zero])?
        };
        let extent = |walker: &mut Self, lane| match lane {
            _ if lane >= lanes => Err(ToSpirvError::NoSuchImageDimension.into()),
            _ if lanes == 1 => Ok(size),
            _ => walker.member(size, lane),
        };
        match part {
            ImageSize::Extent(lane) => extent(self, lane),
            ImageSize::Layers => extent(self, dimensions),
            ImageSize::Dimensions if size_type == ty => Ok(size),
            ImageSize::Dimensions => {
                let none = self.spirv.constant(self.spirv.scalar(ty), 0)?;
                let extents =
                    (0..self.spirv.lanes(ty)).map(|lane| if lane < dimensions { extent(self, lane) } else { Ok(none) });
                let extents = extents.collect::<Result<Vec<_>>>()?;
                self.emit_on(Op::CompositeConstruct, ty, &extents)
            }
        }
    }

    /// Queries an image's channel order or data type. SPIR-V numbers those from zero, and OpenCL C from `first`.
    pub fn image_enum(&mut self, call: Call<'c>, op: Op, first: u32) -> Result<Typed> {
        let (image, first) = (self.image(call)?, self.spirv.word(first)?);
        let number = self.emit_on(op, first.ty, &[image.value])?;
        self.emit_on(Op::IAdd, first.ty, &[number, first])
    }
}
