//! OpenCL C's images and samplers, as Vulkan's.
//!
//! The type of a Vulkan image names the type of its texels, so each access binds the argument anew with the type that it
//! needs. That is why all accesses must be in the kernel itself.
//!
//! Vulkan has no unnormalised coordinates for 3D images and arrays. A kernel that samples one of those gets normalised
//! samplers throughout, and divides its coordinates itself where the source's sampler is not normalised.

use rustc_hash::FxHashMap;

use super::choices::{Followed, follow};
use super::entry_points::prologue;
use super::interface::{Entry, Shared};
use crate::diagnostic::Result;
use crate::diagnostic::cause::{KernelsError, ToSpirvError};
use crate::llvm::{Builder, Call, FloatKind, Function, Instruction, Opcode, Type, Value};
use crate::mapping::builtin::{Action, Builtin, ImageSize};
use crate::mapping::decorations::DECORATIONS;
use crate::mapping::descriptors::image_name;
use crate::mapping::mangling::Scalar;
use crate::mapping::opaque::{Image, SAMPLER};
use crate::mapping::shader::BIND;
use crate::reflection::{Descriptor, Passing, PropertyKind};
use crate::spirv::{AccessQualifier, Decoration, Dim, ImageOperands, Op};

/// `CLK_NORMALIZED_COORDS_TRUE`.
const NORMALIZED: u32 = 1;
const FLOAT: Scalar = Scalar::Float(FloatKind::Float);

/// How the host passes an argument of an opaque type, if Vulkan has that type.
pub fn passing(ty: Type, descriptor: Descriptor) -> Option<Passing> {
    Some(match Image::of(ty).map(|image| (image.dim, image.access)) {
        Some((Dim::DimBuffer, AccessQualifier::ReadOnly)) => Passing::UniformTexelBuffer(descriptor),
        Some((Dim::DimBuffer, _)) => Passing::StorageTexelBuffer(descriptor),
        Some((_, AccessQualifier::ReadOnly)) => Passing::SampledImage(descriptor),
        Some(_) => Passing::StorageImage(descriptor),
        None => return (ty.name() == Some(SAMPLER.as_bytes())).then_some(Passing::Sampler(descriptor)),
    })
}

/// A call of a built-in on an image.
#[derive(Clone, Copy)]
struct Access<'c> {
    call: Call<'c>,
    action: Action,
    image: Image,
}

impl<'c> Access<'c> {
    fn of(instruction: Instruction<'c>) -> Option<Self> {
        let call = instruction.as_call()?;
        let builtin = Builtin::of(call.function()?).filter(|builtin| !builtin.is_friendly())?;
        let image = Image::of(call.argument(0)?.ty()).or_else(|| Image::of(builtin.opaque_argument(call, 0)?))?;
        Some(Self { call, action: builtin.action, image })
    }

    fn sampler(self) -> Option<Value<'c>> {
        let is_sampling = matches!(self.action, Action::ReadImage(_)) && !self.image.is_multisampled;
        self.call.argument(1).filter(|_| is_sampling && self.call.argument_count() > 2)
    }

    fn dimensions(self) -> u32 {
        Image::dimensions(self.image.dim)
    }

    /// The number of coordinates, with the layer.
    fn lanes(self) -> u32 {
        self.dimensions() + u32::from(self.image.is_arrayed)
    }

    fn is_storage(self) -> bool {
        self.image.access != AccessQualifier::ReadOnly
    }

    fn has_levels(self) -> bool {
        !self.is_storage() && !self.image.is_multisampled && self.image.dim != Dim::DimBuffer
    }

    fn handle_type(self, texel: Scalar, has_sampler: bool) -> Type<'c> {
        let (any, image) = (self.call.ty(), self.image);
        let component = if matches!(texel, Scalar::Float(_)) { FLOAT } else { texel }.to_llvm(any);
        let [depth, arrayed, samples] = [image.is_depth, image.is_arrayed, image.is_multisampled].map(u32::from);
        let operands = [image.dim as u32, depth, arrayed, samples, 1 + u32::from(self.is_storage()), 0];
        any.target(image_name(has_sampler, matches!(texel, Scalar::Signed(_))), &[component], &operands)
    }
}

fn as_initializer(instruction: Instruction<'_>) -> Option<Call<'_>> {
    let call = instruction.as_call()?;
    (Builtin::of(call.function()?)?.action == Action::SamplerInitializer).then_some(call)
}

/// The flags of a sampler that the source declares. Older IR has them as a plain integer.
fn literal_mask(sampler: Value) -> Option<u32> {
    let flags = sampler.as_instruction().and_then(as_initializer).map_or(Some(sampler), |call| call.argument(0))?;
    let load = flags.as_instruction().filter(|load| load.opcode() == Opcode::Load);
    let variable =
        load.and_then(|load| load.operand(0).strip_casts().as_global()).filter(|it| it.is_constant_variable());
    variable.map_or(Some(flags), |variable| variable.initializer())?.as_word()
}

pub fn uses_images(function: Function) -> bool {
    function.instructions().any(|found| Access::of(found).is_some() || as_initializer(found).is_some())
}

pub fn has_literal_samplers(kernel: Function) -> bool {
    let mut samplers = kernel.instructions().filter_map(Access::of).filter_map(Access::sampler);
    samplers.any(|sampler| sampler.strip_casts().as_parameter().is_none())
}

/// Rewrites the accesses of an entry point whose body still uses the kernel's parameters.
pub fn lower<'c>(entry: &mut Entry<'c>, shared: &mut Shared<'c>) -> Result<()> {
    let function = entry.function;
    let mut accesses = Vec::from_iter(function.instructions().filter_map(Access::of));
    // A query comes last, so that it can use the type with which the image is read or written.
    accesses.sort_by_key(|access| !matches!(access.action, Action::ReadImage(_) | Action::WriteImage(_)));
    let normalises = accesses.iter().any(|it| it.sampler().is_some() && (it.image.is_arrayed || it.dimensions() == 3));
    let mut images = Images { entry, shared, normalises, handles: FxHashMap::default(), texels: FxHashMap::default() };
    for access in accesses {
        let call = access.call;
        let result = images.rewrite(&Builder::before(*call), access).map_err(|error| error.at(|| call.location()))?;
        if result.ty() != call.ty() {
            return Err(ToSpirvError::BuiltinTypes { name: call.callee().display_name().into() }.at(call.location()));
        } else if call.is_used() {
            call.replace_all_uses_and_name(result);
        }
        call.erase();
    }
    Vec::from_iter(function.instructions().filter_map(as_initializer)).into_iter().for_each(|call| call.erase());
    Ok(())
}

struct Images<'k, 'c> {
    entry: &'k mut Entry<'c>,
    shared: &'k mut Shared<'c>,
    /// Whether all samplers are bound with normalised coordinates.
    normalises: bool,
    /// For each type of Vulkan's handles, the handle that stands for each of the kernel's.
    handles: FxHashMap<Type<'c>, Followed<'c>>,
    /// The type of the texels with which each image has been accessed.
    texels: FxHashMap<Value<'c>, Scalar>,
}

impl<'c> Images<'_, 'c> {
    fn rewrite(&mut self, builder: &Builder<'c>, access: Access<'c>) -> Result<Value<'c>> {
        let (call, word) = (access.call, builder.int(32));
        match access.action {
            Action::ReadImage(texel) => {
                let texels = match access.sampler() {
                    Some(sampler) => self.sample(builder, access, texel, sampler)?,
                    None => self.fetch(builder, access, texel)?,
                };
                let texels = if call.ty().lanes().is_some() { texels } else { builder.member(texels, 0) };
                Ok(if call.ty().float_kind().is_some() {
                    builder.cast(Opcode::FPTrunc, texels, call.ty())
                } else {
                    texels
                })
            }
            Action::WriteImage(texel) if call.argument_count() == 3 => {
                let image = self.image(access, Some(texel))?;
                let color = match (texel, call.operand(2)) {
                    (Scalar::Float(_), color) => {
                        builder.cast(Opcode::FPExt, color, color.ty().with_scalar(FLOAT.to_llvm(word)))
                    }
                    (_, color) => color,
                };
                // Vulkan wants at least as many components as the format has, which is not known.
                let color = builder.vector(color.ty().scalar().vector(4), |lane| builder.lane(color, lane));
                let coordinates = first_lanes(builder, call.operand(1), access.lanes());
                Ok(builder.spirv("ImageWrite", word.void(), &[image, coordinates, color]))
            }
            Action::ImageSize(part) => {
                let size = self.size(builder, access)?;
                let extent = |lane| if lane < access.lanes() { builder.lane(size, lane) } else { word.zero() };
                let result = match (part, call.ty().lanes()) {
                    (ImageSize::Extent(lane), _) => extent(lane),
                    (ImageSize::Dimensions, Some(lanes)) => builder.vector(word.vector(lanes), |lane| {
                        if lane < access.dimensions() { extent(lane) } else { word.zero() }
                    }),
                    _ => extent(access.dimensions()),
                };
                Ok(builder.resize(result, call.ty().int_width().unwrap_or(32), false))
            }
            Action::ImageEnum(op, _) => {
                let kind =
                    if op == Op::ImageQueryOrder { PropertyKind::ChannelOrder } else { PropertyKind::ChannelDataType };
                self.property(call.operand(0), kind)
            }
            Action::Core(core) if core.op == Op::ImageQueryLevels && !access.has_levels() => Ok(word.constant(1)),
            Action::Core(core) => Ok(builder.spirv(&format!("{:?}", core.op), word, &[self.image(access, None)?])),
            _ => Err(KernelsError::NotInVulkan { what: format!("`{}`", call.callee().display_name()) }.into()),
        }
    }

    /// A read with no sampler.
    fn fetch(&mut self, builder: &Builder<'c>, access: Access<'c>, texel: Scalar) -> Result<Value<'c>> {
        let (image, word) = (self.image(access, Some(texel))?, builder.int(32));
        let coordinates = access.call.argument(1).ok_or(ToSpirvError::NoImageCoordinates)?;
        let mut operands = vec![image, first_lanes(builder, coordinates, access.lanes())];
        match access.call.argument(2) {
            Some(sample) => operands.extend([word.constant(ImageOperands::SAMPLE.bits().into()), sample]),
            None if access.has_levels() => {
                operands.extend([word.constant(ImageOperands::LOD.bits().into()), word.zero()])
            }
            None => {}
        }
        Ok(builder.spirv(if access.is_storage() { "ImageRead" } else { "ImageFetch" }, texel_type(image), &operands))
    }

    fn sample(
        &mut self,
        builder: &Builder<'c>,
        access: Access<'c>,
        texel: Scalar,
        sampler: Value<'c>,
    ) -> Result<Value<'c>> {
        let (image, float) = (self.image(access, Some(texel))?, FLOAT.to_llvm(sampler.ty()));
        let given = first_lanes(builder, access.call.operand(2), access.lanes());
        let ty = given.ty().with_scalar(float);
        let scale = match self.normalises {
            false => None,
            true => {
                let flag =
                    builder.cast(Opcode::Trunc, self.property(sampler, PropertyKind::SamplerMask)?, builder.int(1));
                let size = builder.cast(Opcode::UIToFP, self.size(builder, access)?, ty);
                Some(builder.select(flag, ty.float_constant(1.0), size))
            }
        };
        let coordinate = |lane| {
            let (mut value, is_layer) = (builder.lane(given, lane), lane == access.dimensions());
            if value.ty() != float {
                let centre = float.float_constant(if is_layer { 0.0 } else { 0.5 });
                value = builder.binary(Opcode::FAdd, builder.cast(Opcode::SIToFP, value, float), centre);
            }
            let scale = scale.filter(|_| !is_layer);
            scale.map_or(value, |scale| builder.binary(Opcode::FDiv, value, builder.lane(scale, lane)))
        };
        let coordinates = builder.by_lanes(ty, coordinate);
        let (mask, details) = match Vec::from_iter(access.call.arguments().skip(3))[..] {
            [] => (ImageOperands::LOD, vec![float.zero()]),
            [level] => (ImageOperands::LOD, vec![level]),
            ref gradients => (
                ImageOperands::GRAD,
                gradients.iter().map(|&it| first_lanes(builder, it, access.dimensions())).collect(),
            ),
        };
        let sampler = self.handle(sampler, float.target(SAMPLER, &[], &[]), None)?;
        let sampled = builder.spirv("SampledImage", access.handle_type(texel, true), &[image, sampler]);
        let head = [sampled, coordinates, builder.int(32).constant(mask.bits().into())];
        Ok(builder.spirv("ImageSampleExplicitLod", texel_type(image), &[&head[..], &details].concat()))
    }

    fn size(&mut self, builder: &Builder<'c>, access: Access<'c>) -> Result<Value<'c>> {
        let (image, word) = (self.image(access, None)?, builder.int(32));
        let ty = if access.lanes() == 1 { word } else { word.vector(access.lanes()) };
        Ok(match access.has_levels() {
            true => builder.spirv("ImageQuerySizeLod", ty, &[image, word.zero()]),
            false => builder.spirv("ImageQuerySize", ty, &[image]),
        })
    }

    fn image(&mut self, access: Access<'c>, texel: Option<Scalar>) -> Result<Value<'c>> {
        let image = access.call.operand(0);
        self.texels.extend(texel.map(|texel| (image, texel)));
        let decoration = match access.image.access {
            AccessQualifier::ReadOnly => None,
            AccessQualifier::WriteOnly => Some(Decoration::NonReadable),
            AccessQualifier::ReadWrite => Some(Decoration::Coherent),
        };
        self.handle(image, access.handle_type(self.texels.get(&image).copied().unwrap_or(FLOAT), false), decoration)
    }

    /// Vulkan's handle for an image or a sampler.
    fn handle(&mut self, value: Value<'c>, ty: Type<'c>, decoration: Option<Decoration>) -> Result<Value<'c>> {
        let Self { entry, shared, normalises, handles, .. } = self;
        let handle = follow(value, ty, handles.entry(ty).or_default(), &mut |source| {
            let Descriptor { set, binding } = match source.as_parameter() {
                Some((_, index)) => descriptor_of(entry.kernel.arguments[index].passing)?,
                None => shared.literal_sampler(literal_mask(source)? | if *normalises { NORMALIZED } else { 0 }),
            };
            let builder = prologue(entry.function);
            let numbers = [set, binding, 1, 0].map(|number| builder.int(32).constant(number.into()));
            let handle = builder.intrinsic_as(BIND, ty, &[&numbers[..], &[ty.pointer(0).zero()]].concat());
            let call = handle.as_instruction()?;
            decoration.inspect(|&decoration| call.extend_attachment(DECORATIONS, &[decoration as u32]));
            Some(handle)
        });
        handle.ok_or(KernelsError::UnknownImage.into())
    }

    fn property(&mut self, value: Value<'c>, kind: PropertyKind) -> Result<Value<'c>> {
        let word = value.ty().int(32);
        let property = follow(value, word, &mut Followed::default(), &mut |source| match source.as_parameter() {
            Some((_, index)) => Some(self.entry.property(index as u32, kind)),
            None => literal_mask(source).map(|mask| word.constant(mask.into())),
        });
        property.ok_or(KernelsError::UnknownImage.into())
    }
}

fn descriptor_of(passing: Passing) -> Option<Descriptor> {
    use Passing::*;
    match passing {
        SampledImage(it) | StorageImage(it) | UniformTexelBuffer(it) | StorageTexelBuffer(it) | Sampler(it) => Some(it),
        _ => None,
    }
}

fn texel_type(image: Value<'_>) -> Type<'_> {
    image.ty().target_parameters().0[0].vector(4)
}

fn first_lanes<'c>(builder: &Builder<'c>, value: Value<'c>, count: u32) -> Value<'c> {
    match value.ty().lanes() {
        Some(_) if count == 1 => builder.member(value, 0),
        Some(lanes) if lanes > count => {
            builder.vector(value.ty().scalar().vector(count), |it| builder.member(value, it))
        }
        _ => value,
    }
}
