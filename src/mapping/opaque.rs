//! Images, samplers, events and the other opaque types, which we also call handles.
//!
//! LLVM spells such a type as `target("spirv.<Name>", operands...)`, which is `OpType<Name>` with the same operands. IR
//! from before target extension types has a plain pointer instead, and the type shows only in mangled names.

use super::mangling::{Mangled, Parameter, Scalar};
use super::{Table, address_space};
use crate::llvm::{Global, Type, TypeKind};
use crate::spirv::{AccessQualifier, Dim, Op, grammar};

pub const EVENT: &str = "spirv.Event";
pub const DEVICE_EVENT: &str = "spirv.DeviceEvent";
pub const QUEUE: &str = "spirv.Queue";
pub const RESERVE_ID: &str = "spirv.ReserveId";
pub const SAMPLER: &str = "spirv.Sampler";
pub const IMAGE: &str = "spirv.Image";
pub const MATRIX: &str = "spirv.CooperativeMatrixKHR";

pub const PIPE: &str = "spirv.Pipe";
/// The struct that stands for an `OpConstantPipeStorage`, whose three operands are its fields.
pub const CONSTANT_PIPE_STORAGE: &str = "spirv.ConstantPipeStorage";
pub const PIPE_STORAGE: &str = "spirv.PipeStorage";
pub const MANGLED_SAMPLER: &str = "ocl_sampler";

/// Types with no operands, by their mangled names.
const MANGLED: Table<&str, &str> = Table(&[
    (MANGLED_SAMPLER, SAMPLER),
    ("ocl_event", EVENT),
    ("ocl_clkevent", DEVICE_EVENT),
    ("ocl_queue", QUEUE),
    ("ocl_reserveid", RESERVE_ID),
]);

const SOURCE_NAMES: Table<&str, &str> = Table(&[
    ("sampler_t", SAMPLER),
    ("event_t", EVENT),
    ("clk_event_t", DEVICE_EVENT),
    ("queue_t", QUEUE),
    ("reserve_id_t", RESERVE_ID),
    ("pipe", PIPE),
]);

const IMAGE_DIMENSIONS: Table<&str, Dim> =
    Table(&[("1d_buffer", Dim::DimBuffer), ("1d", Dim::Dim1D), ("2d", Dim::Dim2D), ("3d", Dim::Dim3D)]);

const IMAGE_ACCESS: Table<&str, AccessQualifier> = Table(&[
    ("_ro", AccessQualifier::ReadOnly),
    ("_wo", AccessQualifier::WriteOnly),
    ("_rw", AccessQualifier::ReadWrite),
]);

/// `ImeResult` as `ime_result`.
pub fn snake_case(name: &str) -> String {
    let letters = name
        .char_indices()
        .flat_map(|(index, c)| [(index > 0 && c.is_uppercase()).then_some('_'), Some(c.to_ascii_lowercase())]);
    letters.flatten().collect()
}

/// The mangled name of a type for motion estimation. `name` is what follows `OpType` or `spirv.` in the type's name.
fn mangled_motion_type(name: &str) -> Option<String> {
    Some(format!("ocl_intel_sub_group_avc_{}_t", snake_case(name.strip_prefix("Avc")?.strip_suffix("INTEL")?)))
}

/// The opcode that declares the target extension type `name`.
pub fn type_op(name: &[u8]) -> Option<Op> {
    let name = std::str::from_utf8(name).ok()?.strip_prefix("spirv.")?;
    grammar::op_named(&format!("Type{name}"))
}

/// The target extension type that a mangled name such as `ocl_image2d_ro` stands for. `any` is any type of the LLVM
/// context.
pub fn from_mangled<'c>(name: &str, any: Type<'c>) -> Option<Type<'c>> {
    if name.starts_with("ocl_intel_") {
        let mut types = grammar::opcodes().filter_map(|op| grammar::class(op).opname.strip_prefix("Type"));
        let own = types.find(|own| mangled_motion_type(own).as_deref() == Some(name))?;
        return Some(any.target(&format!("spirv.{own}"), &[], &[]));
    }
    let Some(image) = name.strip_prefix("ocl_image") else {
        return Some(any.target(MANGLED.spirv(name)?, &[], &[]));
    };
    let dim = IMAGE_DIMENSIONS.rows().find(|row| image.starts_with(row.0))?.1;
    let access = IMAGE_ACCESS.rows().find(|row| image.ends_with(row.0)).map_or(AccessQualifier::ReadOnly, |row| row.1);
    let has = |part: &str| u32::from(image.contains(part));
    Some(any.target(IMAGE, &[any.void()], &[dim as u32, has("depth"), has("array"), has("msaa"), 0, 0, access as u32]))
}

/// The target extension type that a pointer to a mangled name such as `__spirv_Pipe__0` stands for.
pub fn from_mangled_pointee<'c>(name: &str, any: Type<'c>) -> Option<Type<'c>> {
    let mut parts = name.strip_prefix("__spirv_")?.split('_').filter(|part| !part.is_empty()).peekable();
    let name = format!("spirv.{}", parts.next()?);
    let sampled = parts.next_if(|part| part.parse::<u32>().is_err()).map(|part| match Scalar::of_type_name(part) {
        Some(scalar) => scalar.to_llvm(any),
        None => any.void(),
    });
    let integers: Vec<u32> = parts.map(|part| part.parse().ok()).collect::<Option<_>>()?;
    // A name that leaves operands out does not say which type it is.
    let is_whole = grammar::inputs(type_op(name.as_bytes())?).is_empty() == integers.is_empty();
    is_whole.then(|| any.target(&name, sampled.as_slice(), &integers))
}

impl Mangled<'_> {
    /// The LLVM type of a number or an opaque type in memory. `any` is any type of the LLVM context.
    pub fn to_llvm<'c>(&self, any: Type<'c>) -> Option<Type<'c>> {
        match *self {
            Self::Number(scalar, lanes) => {
                Some(if lanes > 1 { scalar.to_llvm(any).vector(lanes) } else { scalar.to_llvm(any) })
            }
            _ => self.to_opaque(any),
        }
    }

    /// The target extension type that this stands for.
    pub fn to_opaque<'c>(&self, any: Type<'c>) -> Option<Type<'c>> {
        match self {
            Self::Named(name) => from_mangled(name, any),
            Self::Pointer(pointee) if let Self::Named(name) = **pointee => from_mangled_pointee(name, any),
            _ => None,
        }
    }
}

pub fn is_pipe_storage(global: Global) -> bool {
    global.value_type().name() == Some(CONSTANT_PIPE_STORAGE.as_bytes())
}

/// What the operands of an image's type say.
#[derive(Clone, Copy)]
pub struct Image {
    pub dim: Dim,
    pub is_depth: bool,
    pub is_arrayed: bool,
    pub is_multisampled: bool,
    pub access: AccessQualifier,
}

impl Image {
    pub fn of(ty: Type) -> Option<Self> {
        let [dim, depth, arrayed, samples, _, _, access] = integers_of(ty, IMAGE)?[..] else { return None };
        Some(Self {
            dim: Dim::from_u32(dim)?,
            is_depth: depth == 1,
            is_arrayed: arrayed != 0,
            is_multisampled: samples != 0,
            access: AccessQualifier::from_u32(access)?,
        })
    }

    pub fn dimensions(dim: Dim) -> u32 {
        match dim {
            Dim::Dim1D | Dim::DimBuffer => 1,
            Dim::Dim3D => 3,
            _ => 2,
        }
    }

    /// Such as `image2d_array`, if OpenCL C has the type.
    fn stem(self) -> Option<String> {
        let parts = [(self.is_arrayed, "_array"), (self.is_multisampled, "_msaa"), (self.is_depth, "_depth")];
        let parts: String = parts.into_iter().filter(|part| part.0).map(|part| part.1).collect();
        Some(format!("image{}{parts}", IMAGE_DIMENSIONS.llvm(self.dim)?))
    }
}

fn integers_of(ty: Type, name: &str) -> Option<Vec<u32>> {
    (ty.kind() == TypeKind::Target && ty.name() == Some(name.as_bytes())).then(|| ty.target_parameters().1)
}

/// How an image or a pipe may be accessed.
pub fn access(ty: Type) -> Option<AccessQualifier> {
    let of_pipe = || AccessQualifier::from_u32(*integers_of(ty, PIPE)?.first()?);
    Image::of(ty).map(|image| image.access).or_else(of_pipe)
}

/// The ending, such as `_ro`, that says how an image or a pipe may be accessed.
pub fn access_suffix(ty: Type) -> Option<&'static str> {
    IMAGE_ACCESS.llvm(access(ty)?)
}

/// The type's name in OpenCL C, as kernel metadata has it.
pub fn source_name(ty: Type) -> Option<String> {
    let named = || SOURCE_NAMES.llvm(std::str::from_utf8(ty.name()?).ok()?).map(str::to_owned);
    Image::of(ty).and_then(|image| Some(image.stem()? + "_t")).or_else(named)
}

/// The target extension type that has this name in OpenCL C. `any` is any type of the LLVM context.
pub fn from_source_name<'c>(name: &str, access: AccessQualifier, any: Type<'c>) -> Option<Type<'c>> {
    match SOURCE_NAMES.spirv(name) {
        Some(PIPE) => Some(any.target(PIPE, &[], &[access as u32])),
        Some(plain) => Some(any.target(plain, &[], &[])),
        None => {
            let shape = name.strip_prefix("image")?.strip_suffix("_t")?;
            let image = from_mangled(&format!("ocl_image{shape}{}", IMAGE_ACCESS.llvm(access)?), any)?;
            (source_name(image)? == name).then_some(image)
        }
    }
}

/// A target extension type as a parameter of an OpenCL C function, if the language has it.
pub fn to_mangled(ty: Type) -> Option<Parameter> {
    Some(Parameter::Named(match Image::of(ty) {
        Some(image) => format!("ocl_{}{}", image.stem()?, access_suffix(ty)?),
        None => {
            let name = std::str::from_utf8(ty.name()?).ok()?;
            MANGLED.llvm(name).map(str::to_owned).or_else(|| mangled_motion_type(name.strip_prefix("spirv.")?))?
        }
    }))
}

/// The address space of the pointer that stood for the type `name` before there were target extension types. Newer
/// types, such as matrices, have none.
pub fn legacy_address_space(name: &str) -> Option<u32> {
    match name {
        IMAGE | PIPE | PIPE_STORAGE | "spirv.SampledImage" | "spirv.VmeImageINTEL" => Some(address_space::GLOBAL),
        SAMPLER => Some(address_space::CONSTANT),
        EVENT | DEVICE_EVENT | QUEUE | RESERVE_ID => Some(address_space::PRIVATE),
        _ => mangled_motion_type(name.strip_prefix("spirv.")?).map(|_| address_space::PRIVATE),
    }
}

/// A target extension type as a parameter in SPIR-V-friendly IR, which mangles the pointer that it once was.
pub fn to_mangled_pointer(ty: Type) -> Parameter {
    let name = String::from_utf8_lossy(ty.name().unwrap_or_default());
    let (types, integers) = ty.target_parameters();
    let type_name =
        |ty: Type| Scalar::of(ty, ty.int_width() != Some(32)).map_or("void".to_owned(), |s| s.type_name(None));
    let operands = Vec::from_iter(types.into_iter().map(type_name).chain(integers.iter().map(u32::to_string)));
    let separator = if operands.is_empty() { "" } else { "__" };
    let space = legacy_address_space(&name).unwrap_or(address_space::GLOBAL);
    Parameter::Named(format!("__{}{separator}{}", name.replace('.', "_"), operands.join("_"))).behind_pointer(space)
}

/// OpenCL C's bit field for a sampler, from its addressing mode, whether it is normalised, and its filter.
pub fn sampler_bits([addressing, normalized, filter]: [u32; 3]) -> u32 {
    (addressing & 7) << 1 | normalized & 1 | 0x10 << (filter & 1)
}

/// The inverse of [`sampler_bits`].
pub fn sampler_operands(bits: u32) -> [u32; 3] {
    [bits >> 1 & 7, bits & 1, bits >> 5 & 1]
}
