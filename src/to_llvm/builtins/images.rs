//! OpenCL C's images and samplers.

use super::calls::{Argument, Dialect, Effect};
use super::friendly::image_operands;
use crate::diagnostic::Result;
use crate::llvm::{FloatKind, Opcode, Type, Value};
use crate::mapping::builtin::{Action, ImageSize, Traits, spelling};
use crate::mapping::mangling::Scalar;
use crate::mapping::opaque::{Image, sampler_bits};
use crate::spirv::read::Inst;
use crate::spirv::{Id, ImageOperands, Op};
use crate::to_llvm::Walker;
use crate::to_llvm::values::operand_type_error;

impl<'a, 'c> Walker<'a, 'c> {
    /// `OpConstantSampler`, in every environment.
    pub fn sampler(&mut self, definition: Inst) -> Result<Value<'c>> {
        let name = spelling::unmangled(Action::SamplerInitializer).unwrap_or_default();
        let bits = self.int32(sampler_bits(definition.first()?));
        Ok(self.call_symbol(name.to_owned(), self.result_type(definition)?, &[bits], Effect::None))
    }

    pub fn image(&mut self, instruction: Inst<'a>) -> Result<Option<Value<'c>>> {
        let op = instruction.op();
        Ok(match op {
            // OpenCL C has no sampled images. Users take the image and the sampler directly, so this call is usually
            // erased.
            Op::SampledImage => Some(self.friendly_call(instruction)?)
                .inspect(|call| self.body.erase_if_unused.extend(call.as_instruction())),
            Op::Image if let Some([image, _]) = self.sampled_parts(instruction.word(0)?)? => {
                let image = self.value(image)?;
                Some(self.identity(instruction, image)?)
            }
            // OpenCL C has no texels of 64 bits.
            Op::ImageRead | Op::ImageSampleExplicitLod if self.result_type(instruction)?.int_width() == Some(64) => {
                None
            }
            Op::ImageWrite if self.value(instruction.word(2)?)?.ty().int_width() == Some(64) => None,
            Op::ImageRead => self.read_image(instruction, &[instruction.word(0)?])?,
            Op::ImageSampleExplicitLod if let Some(parts) = self.sampled_parts(instruction.word(0)?)? => {
                self.read_image(instruction, &parts)?
            }
            Op::ImageWrite => self.write_image(instruction)?,
            Op::ImageQuerySize | Op::ImageQuerySizeLod => Some(self.image_size(instruction)?),
            _ if let Some((name, first)) = spelling::image_enum(op) => {
                let (image, _) = self.image_argument(instruction.word(0)?)?;
                let number = self.call_mangled(name, self.module.int(32), &[image], Effect::None)?;
                Some(self.apply(Opcode::Sub, &[number, self.int32(first)])?)
            }
            _ => None,
        })
    }

    /// The image and the sampler that a sampled image is made of.
    fn sampled_parts(&self, id: Id) -> Result<Option<[Id; 2]>> {
        Some(self.binary.definition(id)?)
            .filter(|definition| definition.op() == Op::SampledImage)
            .map(Inst::first)
            .transpose()
    }

    /// The level, the gradients or the sample that follow the image operands mask at word `index`. Returns `None` if
    /// the mask has an operand that OpenCL C cannot express.
    fn image_extras(&mut self, instruction: Inst, index: usize) -> Result<Option<Vec<Argument<'c>>>> {
        let known = ImageOperands::LOD | ImageOperands::GRAD | ImageOperands::SAMPLE;
        let ignored = ImageOperands::SIGN_EXTEND | ImageOperands::ZERO_EXTEND | ImageOperands::NONTEMPORAL;
        let mask = image_operands(instruction);
        if !(known | ignored).contains(mask) {
            return Ok(None);
        }
        let mut extras =
            self.opencl_arguments(instruction.words.get(index + 1..).unwrap_or_default(), Traits::default(), 0)?;
        // A level of zero is omitted, since only drivers with mipmaps have the functions that take a level.
        extras.retain(|level| !(mask.contains(ImageOperands::LOD) && level.value.is_zero()));
        extras.into_iter().map(|extra| self.coordinates(extra.value)).collect::<Result<_>>().map(Some)
    }

    /// Pads a vector of three lanes to four, as OpenCL C passes three-dimensional coordinates.
    fn coordinates(&self, value: Value<'c>) -> Result<Argument<'c>> {
        self.with_lanes(value, value.ty().lanes().map(|lanes| if lanes == 3 { 4 } else { lanes })).map(Argument::new)
    }

    /// `read_image*(image, [sampler,] coordinates, [level | sample | gradients])`.
    fn read_image(&mut self, instruction: Inst, sources: &[Id]) -> Result<Option<Value<'c>>> {
        let (ty, (_, image)) = (self.result_type(instruction)?, self.image_argument(sources[0])?);
        let Some(extras) = self.image_extras(instruction, 2)? else { return Ok(None) };
        let mut arguments = self.opencl_arguments(sources, Traits::default(), 0)?;
        let coordinates = self.argument(instruction.word(1)?, Dialect::OpenCl)?.value;
        arguments.push(self.coordinates(coordinates)?);
        arguments.extend(extras);
        let (scalar, passed) = texel(instruction, image, ty)?;
        let name = spelling::of(Action::ReadImage(scalar)).unwrap_or_default();
        let texel = self.call_mangled(name, passed, &arguments, Effect::Unknown)?;
        self.fit_texel(texel, ty, scalar).map(Some)
    }

    /// `write_image*(image, coordinates, [level,] texel)`.
    fn write_image(&mut self, instruction: Inst) -> Result<Option<Value<'c>>> {
        let ([_, coordinates, value], (target, image)) =
            (self.operands(instruction)?, self.image_argument(instruction.word(0)?)?);
        let Some(extras) = self.image_extras(instruction, 3)? else { return Ok(None) };
        let (scalar, passed) = texel(instruction, image, value.ty())?;
        let texel = Argument::new(self.fit_texel(value, passed, scalar)?);
        let texel = if matches!(scalar, Scalar::Unsigned(_)) { texel.unsigned() } else { texel };
        let arguments = [vec![target, self.coordinates(coordinates)?], extras, vec![texel]].concat();
        let name = spelling::of(Action::WriteImage(scalar)).unwrap_or_default();
        self.call_mangled(name, self.void(), &arguments, Effect::Unknown).map(Some)
    }

    fn fit_texel(&self, texel: Value<'c>, ty: Type<'c>, scalar: Scalar) -> Result<Value<'c>> {
        let texel = self.with_lanes(texel, ty.lanes())?;
        match scalar {
            Scalar::Float(_) => self.convert_float(texel, ty),
            _ => self.int_cast(texel, ty, matches!(scalar, Scalar::Signed(_))),
        }
    }

    fn image_size(&mut self, instruction: Inst) -> Result<Value<'c>> {
        let (ty, (argument, image)) = (self.result_type(instruction)?, self.image_argument(instruction.word(0)?)?);
        let (int, dimensions) = (self.module.int(32), Image::dimensions(image.dim));
        let query = |walker: &mut Self, part, result| {
            let name = spelling::of(Action::ImageSize(part)).unwrap_or_default();
            walker.call_mangled(name, result, std::slice::from_ref(&argument), Effect::None)
        };
        let mut sizes = match dimensions {
            1 => vec![query(self, ImageSize::Extent(0), int)?],
            _ => {
                let all = query(self, ImageSize::Dimensions, int.vector(dimensions.next_power_of_two()))?;
                (0..dimensions).map(|lane| self.extract(all, &[lane])).collect::<Result<_>>()?
            }
        };
        if let Some(&level) = instruction.words.get(1).filter(|&&level| self.constant_integer(level) != Some(0)) {
            let level = self.integer(level)?;
            let level = self.int_cast(level, int, false)?;
            sizes.iter_mut().for_each(|size| {
                *size = self.builder.intrinsic("umax", &[self.builder.lshr(*size, level), int.constant(1)])
            });
        }
        if image.is_arrayed {
            sizes.push(query(self, ImageSize::Layers, self.module.size_type())?);
        }
        let sizes =
            sizes.into_iter().map(|size| self.int_cast(size, ty.scalar(), false)).collect::<Result<Vec<_>>>()?;
        if ty.lanes().is_some() { self.compose(ty, &sizes) } else { Ok(sizes[0]) }
    }
}

/// For a texel of type `ty`, the scalar that selects OpenCL C's function, and the texel type of that function.
fn texel<'c>(instruction: Inst, image: Image, ty: Type<'c>) -> Result<(Scalar, Type<'c>)> {
    let scalar = match Scalar::of(ty, !image_operands(instruction).contains(ImageOperands::ZERO_EXTEND)) {
        Some(half @ Scalar::Float(FloatKind::Half)) => half,
        Some(Scalar::Float(_)) => Scalar::Float(FloatKind::Float),
        Some(Scalar::Signed(_)) => Scalar::Signed(32),
        Some(Scalar::Unsigned(_)) => Scalar::Unsigned(32),
        _ => return Err(operand_type_error(&[ty.poison()])),
    };
    Ok((scalar, if image.is_depth { scalar.to_llvm(ty) } else { scalar.to_llvm(ty).vector(4) }))
}
