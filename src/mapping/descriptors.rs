//! The handles of a shader's images and samplers.
//!
//! An image is `target("spirv.Image", T, dim, depth, arrayed, multisampled, sampled, format)`, with the operands of
//! `OpTypeImage`. LLVM's integers have no sign, so an image of signed integers has a name of its own.

use super::Table;
use super::opaque::{IMAGE, SAMPLER};
use super::rays::is_acceleration_structure;
use crate::llvm::{FloatKind, Type, TypeKind};
use crate::spirv::images::{Component, components};
use crate::spirv::{BuiltIn, Dim, ImageFormat};

/// Each name, with whether the image is combined with a sampler, and whether its integers are signed.
const NAMES: Table<&str, (bool, bool)> = Table(&[
    (IMAGE, (false, false)),
    ("spirv.SignedImage", (false, true)),
    ("spirv.SampledImage", (true, false)),
    ("spirv.SignedSampledImage", (true, true)),
]);

/// `(handle, index)` and `(handle, index, texel)`: read and write an element of one of HLSL's typed buffers.
pub const LOAD_TEXEL: &str = "spv.resource.load.typedbuffer";
pub const STORE_TEXEL: &str = "spv.resource.store.typedbuffer";

/// The descriptor set that stands for the heaps of SPV_EXT_descriptor_heap. A binding in it is the number of the heap's
/// `BuiltIn`, and is an array of any length.
pub const HEAP_SET: u32 = u32::MAX;

/// The heap that holds the descriptors of a type. Any other type than a sampler's is taken to be a resource.
pub fn heap_for(ty: Type) -> BuiltIn {
    if target_name(ty) == Some(SAMPLER) { BuiltIn::SamplerHeapEXT } else { BuiltIn::ResourceHeapEXT }
}

/// What the type of an image's handle says.
#[derive(Clone, Copy)]
pub struct Image<'c> {
    pub component: Type<'c>,
    pub is_signed: bool,
    pub has_sampler: bool,
    pub dim: Dim,
    pub is_arrayed: bool,
    pub is_multisampled: bool,
    /// Whether the image is read and written without a sampler. An input attachment counts as such.
    pub is_storage: bool,
    pub format: ImageFormat,
}

impl<'c> Image<'c> {
    /// `None` for any other type, and for an image that Vulkan does not have.
    pub fn of(handle: Type<'c>) -> Option<Self> {
        let (has_sampler, is_signed) = NAMES.spirv(target_name(handle)?)?;
        let (types, integers) = handle.target_parameters();
        let (&[component], &[dim, 0..=2, arrayed @ 0..=1, samples @ 0..=1, usage @ 1..=2, format]) =
            (&types[..], &integers[..])
        else {
            return None;
        };
        let (dim, format) = (Dim::from_u32(dim)?, ImageFormat::from_u32(format)?);
        let (is_arrayed, is_multisampled, is_storage) = (arrayed == 1, samples == 1, usage == 2);
        let image = Self { component, is_signed, has_sampler, dim, is_arrayed, is_multisampled, is_storage, format };
        image.is_in_vulkan().then_some(image)
    }

    fn is_in_vulkan(self) -> bool {
        let component = match self.component.kind() {
            TypeKind::Float(FloatKind::Float) if !self.is_signed => Component::Float,
            TypeKind::Int(width @ (32 | 64)) if self.is_signed => Component::Signed(width),
            TypeKind::Int(width @ (32 | 64)) => Component::Unsigned(width),
            _ => return false,
        };
        let has_shape = match self.dim {
            Dim::Dim2D => true,
            Dim::Dim1D | Dim::DimCube => !self.is_multisampled,
            Dim::Dim3D | Dim::DimBuffer => !self.is_multisampled && !self.is_arrayed,
            Dim::DimSubpassData => self.is_storage && !self.is_arrayed && self.format == ImageFormat::Unknown,
            _ => false,
        };
        has_shape
            && !(self.has_sampler && self.is_storage)
            && components(self.format).is_none_or(|(stated, _)| stated == component)
    }
}

pub fn image_name(has_sampler: bool, is_signed: bool) -> &'static str {
    NAMES.llvm((has_sampler, is_signed)).expect("the table has every combination")
}

/// Whether a type is the handle of an image, a sampler or both, or of an acceleration structure.
pub fn is_descriptor(ty: Type) -> bool {
    target_name(ty) == Some(SAMPLER) || is_acceleration_structure(ty) || Image::of(ty).is_some()
}

fn target_name(ty: Type<'_>) -> Option<&str> {
    std::str::from_utf8((ty.kind() == TypeKind::Target).then(|| ty.name())??).ok()
}
