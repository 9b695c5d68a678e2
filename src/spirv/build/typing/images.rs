//! The type rules for the image instructions of kernels.

use super::{Candidate, Rule, Shape};
use crate::spirv::Op::*;
use crate::spirv::build::TypeDef;
use crate::spirv::{Dim, ImageOperands, Operand};

/// The operands of an `OpTypeImage` that the rules depend on.
#[derive(Clone, Copy)]
struct Layout {
    dim: Dim,
    dimensions: u32,
    is_arrayed: bool,
    is_multisampled: bool,
}

impl Layout {
    fn of(image: Shape) -> Option<Self> {
        use Operand::LiteralBit32 as Flag;
        let TypeDef::Opaque(TypeImage, operands) = image.definition() else { return None };
        let [_, Operand::Dim(dim), _, Flag(arrayed), Flag(samples), ..] = operands[..] else { return None };
        let dimensions = match dim {
            Dim::Dim1D | Dim::DimBuffer => 1,
            Dim::Dim3D => 3,
            _ => 2,
        };
        Some(Self { dim, dimensions, is_arrayed: arrayed != 0, is_multisampled: samples != 0 })
    }

    fn coordinates(self) -> u32 {
        self.dimensions + u32::from(self.is_arrayed)
    }
}

impl Shape<'_> {
    /// The image within a sampled image.
    pub(super) fn image(self) -> Self {
        match self.definition() {
            TypeDef::Opaque(TypeSampledImage, operands) => self.with(self.builder.type_named(&operands[0])),
            _ => self.with(None),
        }
    }
}

pub(super) fn rule(it: &Candidate) -> Option<Rule> {
    let (result, [a, b, c]) = (it.result, [0, 1, 2].map(|index| it.at(index)));
    let layout = Layout::of(if matches!(it.op, Image | ImageSampleExplicitLod) { a.image() } else { a });
    let holds = |test: &dyn Fn(Layout) -> bool| layout.is_some_and(test);
    let is_place =
        |layout: Layout| b.width() == 32 && b.lanes() >= layout.coordinates() && has_fitting_options(it, layout);
    let is_size = |layout: Layout| result.has_ints() && result.lanes() == layout.coordinates();
    let has_levels = |layout: Layout| layout.dim != Dim::DimBuffer && !layout.is_multisampled;
    Some(match it.op {
        SampledImage => (
            holds(&|layout| layout.dim != Dim::DimBuffer) && b.is_opaque(TypeSampler) && result.image() == a,
            "takes an image and a sampler",
        ),
        Image => (a.image() == result, "takes a sampled image, and gives its image"),
        ImageSampleExplicitLod => (
            holds(&|layout| is_place(layout) && !layout.is_multisampled) && result.has_numbers() && result.lanes() == 4,
            "takes a sampled image, 32-bit coordinates, and a level or gradients of floats, and gives four numbers",
        ),
        ImageRead => (
            holds(&is_place) && b.has_ints() && result.has_numbers(),
            "takes an image, `i32` coordinates and the operands that suit that image, and gives numbers",
        ),
        ImageWrite => (
            holds(&is_place) && b.has_ints() && c.has_numbers(),
            "takes an image, `i32` coordinates, numbers and the operands that suit that image",
        ),
        ImageQueryFormat | ImageQueryOrder => {
            (layout.is_some() && result.is_int(), "takes an image, and gives an integer")
        }
        ImageQueryLevels => (holds(&has_levels) && result.is_int(), "takes an image with levels, and gives an integer"),
        ImageQuerySamples => (
            holds(&|layout| layout.is_multisampled) && result.is_int(),
            "takes a multisampled image, and gives an integer",
        ),
        ImageQuerySize => (holds(&is_size), "takes an image, and gives an integer for each coordinate"),
        ImageQuerySizeLod => (
            holds(&|layout| is_size(layout) && has_levels(layout)) && b.is_word(),
            "takes an image with levels and an `i32`, and gives an integer for each coordinate",
        ),
        _ => return None,
    })
}

/// Whether the mask of image operands, and the values that follow it, suit the instruction.
fn has_fitting_options(it: &Candidate, layout: Layout) -> bool {
    let position = if it.op == ImageWrite { 3 } else { 2 };
    let mask = match it.operands.get(position) {
        Some(&Operand::ImageOperands(mask)) => mask,
        _ => ImageOperands::NONE,
    };
    let (first, second) = (it.at(position + 1), it.at(position + 2));
    let is_sampled = it.op == ImageSampleExplicitLod;
    let texel = if it.op == ImageWrite { it.at(2) } else { it.result };
    if mask.intersects(ImageOperands::SIGN_EXTEND | ImageOperands::ZERO_EXTEND) && !texel.has_ints() {
        return false;
    }
    match mask - ImageOperands::SIGN_EXTEND - ImageOperands::ZERO_EXTEND - ImageOperands::NONTEMPORAL {
        ImageOperands::NONE => !is_sampled && !layout.is_multisampled,
        ImageOperands::LOD if is_sampled => first.is_floats(32, 1),
        ImageOperands::LOD => first.is_int() && !layout.is_multisampled,
        ImageOperands::GRAD => is_sampled && first.is_floats(32, layout.dimensions) && second == first,
        ImageOperands::SAMPLE => layout.is_multisampled && first.is_word(),
        _ => false,
    }
}
