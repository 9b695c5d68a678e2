//! LLVM's types, and how they lie in memory.

use std::fmt::{self, Display};

/// An address space, by its number.
#[derive(Clone, Copy, PartialEq)]
pub enum Space {
    Private = 0,
    Global = 1,
    Constant = 2,
    Local = 3,
    Generic = 4,
    /// A shader's `Private` variables.
    Static = 10,
    /// A shader's storage buffers.
    Buffer = 11,
}

#[derive(Clone, PartialEq)]
pub enum Type {
    Int(usize),
    Float(usize),
    Pointer(Space),
    Vector(usize, Box<Type>),
    Array(usize, Box<Type>),
    Struct { fields: Vec<Type>, packed: bool },
}

/// The number of lanes of a vector, or `None` for a scalar.
pub type Shape = Option<usize>;

pub const I1: Type = Type::Int(1);
pub const I8: Type = Type::Int(8);
pub const I32: Type = Type::Int(32);
pub const I64: Type = Type::Int(64);

/// A number or a vector within an aggregate.
pub struct Leaf {
    pub ty: Type,
    pub path: Vec<usize>,
    pub offset: usize,
}

impl Type {
    pub fn shape(&self) -> Shape {
        if let Self::Vector(lanes, _) = self { Some(*lanes) } else { None }
    }

    pub fn lanes(&self) -> usize {
        self.shape().unwrap_or(1)
    }

    /// The type of a lane. Anything but a vector is its own.
    pub fn lane(&self) -> &Self {
        if let Self::Vector(_, lane) = self { lane } else { self }
    }

    /// The same lane type in another shape.
    pub fn shaped(&self, shape: Shape) -> Self {
        shape.map_or_else(|| self.lane().clone(), |lanes| Self::Vector(lanes, Box::new(self.lane().clone())))
    }

    /// The same shape, with integer lanes of `width` bits.
    pub fn with_width(&self, width: usize) -> Self {
        Self::Int(width).shaped(self.shape())
    }

    pub fn is_int(&self) -> bool {
        matches!(self.lane(), Self::Int(_))
    }

    pub fn is_float(&self) -> bool {
        matches!(self.lane(), Self::Float(_))
    }

    pub fn is_aggregate(&self) -> bool {
        matches!(self, Self::Array(..) | Self::Struct { .. })
    }

    /// The bits in a lane.
    pub fn width(&self) -> usize {
        match self.lane() {
            Self::Int(width) | Self::Float(width) => *width,
            Self::Pointer(_) => 64,
            _ => unreachable!("an aggregate has no lanes"),
        }
    }

    /// The bits in all lanes. LLVM packs them without gaps.
    pub fn bits(&self) -> usize {
        self.width() * self.lanes()
    }

    /// The fields or elements of an aggregate.
    pub fn members(&self) -> Vec<Self> {
        match self {
            Self::Array(length, element) => vec![(**element).clone(); *length],
            Self::Struct { fields, .. } => fields.clone(),
            _ => Vec::new(),
        }
    }

    /// The leaves in order. Anything but an aggregate is its own only leaf.
    pub fn leaves(&self) -> Vec<Leaf> {
        if !self.is_aggregate() {
            return vec![Leaf { ty: self.clone(), path: Vec::new(), offset: 0 }];
        }
        let members = self.members().into_iter().zip(SPIR.offsets(self)).enumerate();
        let nested = members.flat_map(|(index, (member, start))| {
            let place = move |Leaf { ty, path, offset }| Leaf {
                ty,
                path: [vec![index], path].concat(),
                offset: start + offset,
            };
            member.leaves().into_iter().map(place)
        });
        nested.collect()
    }

    /// The distance between two elements of an array of this type.
    pub fn size(&self) -> usize {
        SPIR.size(self)
    }

    /// Whether this is a vector of whole bytes whose lanes are not. LLVM 22's back end loads some of them wrongly.
    pub fn is_misloaded(&self) -> bool {
        self.shape().is_some() && !self.width().is_multiple_of(8) && self.bits().is_multiple_of(8)
    }

    /// Whether the host puts every part where `spir64` does. Only then can the host judge accesses by type.
    pub fn is_portable(&self) -> bool {
        SPIR.size(self) == HOST.size(self)
            && SPIR.offsets(self) == HOST.offsets(self)
            && self.members().iter().all(Self::is_portable)
    }
}

/// `spir64` and 64-bit hosts differ only in the alignment of integers wider than 64 bits.
#[derive(Clone, Copy)]
struct Layout {
    widest_alignment: usize,
}

const SPIR: Layout = Layout { widest_alignment: 8 };
const HOST: Layout = Layout { widest_alignment: 16 };

impl Layout {
    fn alignment(self, ty: &Type) -> usize {
        match ty {
            Type::Array(_, element) => self.alignment(element),
            Type::Struct { packed: true, .. } => 1,
            Type::Struct { fields, .. } => fields.iter().map(|field| self.alignment(field)).max().unwrap_or(1),
            Type::Vector(..) => ty.bits().div_ceil(8).next_power_of_two(),
            _ => ty.bits().div_ceil(8).next_power_of_two().min(self.widest_alignment),
        }
    }

    fn offsets(self, ty: &Type) -> Vec<usize> {
        let is_packed = matches!(ty, Type::Struct { packed: true, .. });
        let mut end = 0_usize;
        let place = |member: &Type| {
            let start = if is_packed { end } else { end.next_multiple_of(self.alignment(member)) };
            end = start + self.size(member);
            start
        };
        ty.members().iter().map(place).collect()
    }

    fn size(self, ty: &Type) -> usize {
        let end = if ty.is_aggregate() {
            self.offsets(ty).last().zip(ty.members().last()).map_or(0, |(start, last)| start + self.size(last))
        } else {
            ty.bits().div_ceil(8)
        };
        end.next_multiple_of(self.alignment(ty))
    }
}

/// The items with commas between them.
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

impl Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Int(width) => write!(out, "i{width}"),
            Self::Float(width) => out.write_str(if *width == 32 { "float" } else { "double" }),
            Self::Pointer(Space::Private) => out.write_str("ptr"),
            Self::Pointer(space) => write!(out, "ptr addrspace({})", *space as u32),
            Self::Vector(lanes, lane) => write!(out, "<{lanes} x {lane}>"),
            Self::Array(length, element) => write!(out, "[{length} x {element}]"),
            Self::Struct { fields, packed: false } => write!(out, "{{ {} }}", list(fields)),
            Self::Struct { fields, packed: true } => write!(out, "<{{ {} }}>", list(fields)),
        }
    }
}
