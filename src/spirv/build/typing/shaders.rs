//! The type rules for the instructions of graphics stages, and for images as Vulkan has them.

use super::{Candidate, HOLDS, Rule, Shape};
use crate::spirv::Op::*;
use crate::spirv::build::TypeDef;
use crate::spirv::images::{Lookup, TexelAccess};
use crate::spirv::{Dim, ImageFormat, ImageOperands, Operand, StorageClass};

/// The operands of an `OpTypeImage`, without `Depth`, which Vulkan ignores.
#[derive(Clone, Copy, PartialEq)]
struct Layout<'a> {
    component: Shape<'a>,
    dim: Dim,
    is_arrayed: bool,
    is_multisampled: bool,
    is_storage: bool,
    format: ImageFormat,
}

impl<'a> Layout<'a> {
    fn of(image: Shape<'a>) -> Option<Self> {
        use Operand::LiteralBit32 as Flag;
        let TypeDef::Opaque(TypeImage, operands) = image.definition() else { return None };
        let [
            ref component,
            Operand::Dim(dim),
            _,
            Flag(arrayed),
            Flag(samples),
            Flag(usage),
            Operand::ImageFormat(format),
        ] = operands[..]
        else {
            return None;
        };
        let component = image.with(image.builder.type_named(component));
        Some(Self {
            component,
            dim,
            is_arrayed: arrayed != 0,
            is_multisampled: samples != 0,
            is_storage: usage == 2,
            format,
        })
    }

    /// The number of coordinates within one layer. A cube is sampled by a direction.
    fn dimensions(self) -> u32 {
        match self.dim {
            Dim::Dim1D | Dim::DimBuffer => 1,
            Dim::Dim3D | Dim::DimCube => 3,
            _ => 2,
        }
    }

    /// The number of integers that name a texel. One of them counts both the faces and the layers of a cube.
    fn texel_coordinates(self) -> u32 {
        self.dimensions() + u32::from(self.is_arrayed && self.dim != Dim::DimCube)
    }

    fn has_levels(self) -> bool {
        !self.is_multisampled && !self.is_storage && self.dim != Dim::DimBuffer
    }

    fn is_size(self, size: Shape) -> bool {
        size.is_ints(32, self.dimensions() - u32::from(self.dim == Dim::DimCube) + u32::from(self.is_arrayed))
    }
}

pub(super) fn rule(it: &Candidate) -> Option<Rule> {
    let (result, [a, b, c]) = (it.result, [0, 1, 2].map(|index| it.at(index)));
    let holds = |image: Shape, test: &dyn Fn(Layout) -> bool| Layout::of(image).is_some_and(test);
    Some(match it.op {
        _ if let Some(access) = TexelAccess::of(it.op) => texel_access(it, access),
        op if (DPdx..=FwidthCoarse).contains(&op) => {
            (a == result && a.is_floats(32, a.lanes()), "takes and gives one type of 32-bit floats")
        }
        EmitVertex | EndPrimitive => HOLDS,
        EmitStreamVertex | EndStreamPrimitive => (a.constant.is_some(), "takes its stream as a constant integer"),
        SetMeshOutputsEXT => (a.is_word() && b.is_word(), "takes two `i32`"),
        EmitMeshTasksEXT => (
            [a, b, c].iter().all(|count| count.is_word())
                && it
                    .inputs
                    .get(3)
                    .is_none_or(|payload| payload.class() == Some(StorageClass::TaskPayloadWorkgroupEXT)),
            "takes three `i32`, and perhaps a task payload",
        ),
        IsHelperInvocationEXT => (result.is_bool(), "gives a scalar"),
        SampledImage => (
            b.is_opaque(TypeSampler) && Layout::of(a).is_some() && Layout::of(result.image()) == Layout::of(a),
            "takes an image and a sampler, and gives a sampled image of that image's type",
        ),
        Image => (a.image() == result, "takes a sampled image, and gives its image"),
        ImageTexelPointer => (
            holds(a.pointee(), &|layout| {
                use ImageFormat::*;
                matches!(layout.format, R32f | R32i | R32ui | R64i | R64ui)
                    && b.is_ints(32, layout.texel_coordinates())
                    && (layout.is_multisampled && c.is_word() || c.constant == Some(0))
            }),
            "takes an image with one component of 32 or 64 bits, `i32` coordinates and a sample",
        ),
        ImageQueryLod => (
            holds(a.image(), &|layout| layout.has_levels() && b.has_floats() && b.lanes() >= layout.dimensions())
                && result.is_floats(32, 2),
            "takes a sampled image and its coordinates, and gives a `<2 x float>`",
        ),
        ImageQueryLevels => (
            holds(a, &|layout| layout.has_levels()) && result.is_word(),
            "takes an image with levels, and gives an `i32`",
        ),
        ImageQuerySamples => (
            holds(a, &|layout| layout.is_multisampled && layout.dim == Dim::Dim2D) && result.is_word(),
            "takes a multisampled image, and gives an `i32`",
        ),
        ImageQuerySize => (
            holds(a, &|layout| !layout.has_levels() && layout.dim != Dim::DimSubpassData && layout.is_size(result)),
            "takes an image without levels, and gives an `i32` for each dimension",
        ),
        ImageQuerySizeLod => (
            holds(a, &|layout| layout.has_levels() && layout.is_size(result)) && b.is_word(),
            "takes an image with levels and an `i32`, and gives an `i32` for each dimension",
        ),
        ImageSparseTexelsResident => (a.is_word() && result.is_bool(), "takes an `i32`, and gives a scalar"),
        _ => return None,
    })
}

/// The first rule that an access to texels breaks.
fn texel_access(it: &Candidate, access: TexelAccess) -> Rule {
    let image = if access.has_sampler() { it.at(0).image() } else { it.at(0) };
    let Some(layout) = Layout::of(image).filter(|&layout| suits(access, layout)) else {
        return (false, "cannot work on this kind of image");
    };
    let (place, third) = (it.at(1), it.at(2));
    let is_place = match access.has_sampler() {
        true => {
            let count = layout.dimensions() + u32::from(layout.is_arrayed || access.is_projective);
            place.is_floats(32, place.lanes().max(count))
        }
        false => place.is_ints(32, place.lanes().max(layout.texel_coordinates())),
    };
    let texel = match access.lookup {
        Lookup::Write => third,
        _ if access.is_sparse => it.result.member(1),
        _ => it.result,
    };
    let lanes = match access.lookup {
        Lookup::Write => texel.lanes(),
        Lookup::ImplicitLod | Lookup::ExplicitLod if access.is_comparison => 1,
        _ => 4,
    };
    let has_code = it.result.member_count() == Some(2) && it.result.member(0).is_word();
    let rules = [
        (is_place, "takes a 32-bit coordinate for each dimension: floats with a sampler, and integers without"),
        (
            texel.scalar() == layout.component && texel.lanes() == lanes,
            "works on texels of the image's component type: four, or one where it compares",
        ),
        (!access.is_sparse || has_code, "gives a struct of an `i32` and the texel"),
        (!access.is_comparison || third.is_floats(32, 1), "takes its reference as a `float`"),
        (
            access.is_comparison || access.lookup != Lookup::Gather || third.is_word() && third.is_constant(),
            "takes its component as a constant `i32`",
        ),
        (has_fitting_operands(it, access, layout), "takes only the image operands that suit it and its image"),
    ];
    rules.into_iter().find(|rule| !rule.0).unwrap_or(HOLDS)
}

fn suits(access: TexelAccess, layout: Layout) -> bool {
    let is_attachment = layout.dim == Dim::DimSubpassData;
    match access.lookup {
        Lookup::Read => layout.is_storage && !(is_attachment && access.is_sparse),
        Lookup::Write => layout.is_storage && !is_attachment,
        Lookup::Fetch => !layout.is_storage && layout.dim != Dim::DimCube,
        Lookup::Gather => layout.has_levels() && matches!(layout.dim, Dim::Dim2D | Dim::DimCube),
        Lookup::ImplicitLod | Lookup::ExplicitLod => {
            layout.has_levels()
                && !(access.is_comparison && layout.dim == Dim::Dim3D)
                && !(access.is_projective && (layout.is_arrayed || layout.dim == Dim::DimCube))
        }
    }
}

/// Whether the mask of image operands, and the values that follow it, suit the instruction and the image.
fn has_fitting_operands(it: &Candidate, TexelAccess { lookup, .. }: TexelAccess, layout: Layout) -> bool {
    use ImageOperands as Mask;
    let stated = it.operands.iter().enumerate().find_map(|(position, operand)| match *operand {
        Operand::ImageOperands(mask) => Some((mask, position + 1)),
        _ => None,
    });
    let (mask, mut position) = stated.unwrap_or((Mask::NONE, 0));
    let mut next = || {
        position += 1;
        it.at(position - 1)
    };
    let is_offset = |offset: Shape| layout.dim != Dim::DimCube && offset.is_ints(32, layout.dimensions());
    let is_shared = mask.contains(Mask::NON_PRIVATE_TEXEL);
    let fits = |bit| match bit {
        Mask::BIAS => next().is_floats(32, 1) && lookup == Lookup::ImplicitLod,
        Mask::LOD if lookup == Lookup::Fetch => next().is_word() && layout.has_levels(),
        Mask::LOD => next().is_floats(32, 1) && lookup == Lookup::ExplicitLod,
        Mask::GRAD => {
            [next(), next()].iter().all(|slope| slope.is_floats(32, layout.dimensions()))
                && lookup == Lookup::ExplicitLod
        }
        Mask::CONST_OFFSET => is_offset(next()),
        Mask::OFFSET => is_offset(next()) && lookup == Lookup::Gather,
        Mask::CONST_OFFSETS => {
            let offsets = next();
            offsets.member_count() == Some(4) && is_offset(offsets.member(0)) && lookup == Lookup::Gather
        }
        Mask::SAMPLE => next().is_word(),
        Mask::MIN_LOD => next().is_floats(32, 1) && (lookup == Lookup::ImplicitLod || mask.contains(Mask::GRAD)),
        Mask::SIGN_EXTEND | Mask::ZERO_EXTEND => layout.component.has_ints(),
        Mask::MAKE_TEXEL_AVAILABLE => next().is_word() && lookup == Lookup::Write && is_shared,
        Mask::MAKE_TEXEL_VISIBLE => next().is_word() && lookup == Lookup::Read && is_shared,
        _ => matches!(bit, Mask::NONTEMPORAL | Mask::NON_PRIVATE_TEXEL | Mask::VOLATILE_TEXEL),
    };
    let count = |bits: Mask| (mask & bits).bits().count_ones();
    mask.iter().all(fits)
        && mask.contains(Mask::SAMPLE) == layout.is_multisampled
        && (lookup != Lookup::ExplicitLod || count(Mask::LOD | Mask::GRAD) == 1)
        && count(Mask::CONST_OFFSET | Mask::OFFSET | Mask::CONST_OFFSETS) <= 1
        && count(Mask::SIGN_EXTEND | Mask::ZERO_EXTEND) <= 1
}
