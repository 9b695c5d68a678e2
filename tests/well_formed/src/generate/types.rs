//! LLVM's types, and the choice of one.

use std::fmt;

use super::{Generator, list};

#[derive(Clone, PartialEq)]
pub enum Type {
    Void,
    Int(u32),
    Float(&'static str),
    /// With its address space.
    Pointer(u32),
    Vector(u32, Box<Self>),
    Array(u32, Box<Self>),
    /// With its name or its text.
    Struct(String, Vec<Self>),
    /// Any other type, by its text.
    Other(String),
}

pub const BOOL: Type = Type::Int(1);
pub const I32: Type = Type::Int(32);

const FLOATS: [(&str, u32); 7] =
    [("float", 32), ("double", 64), ("half", 16), ("bfloat", 16), ("fp128", 128), ("x86_fp80", 80), ("ppc_fp128", 128)];

const HANDLES: &str = r#"target("spirv.Event") | target("spirv.Sampler") | target("spirv.DeviceEvent")
    | target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) | target("spirv.Image", void, 2, 0, 0, 0, 0, 0, 1)
    | target("spirv.Queue") | target("spirv.Pipe", 0) | target("spirv.ReserveId")"#;

impl Type {
    /// Reads a scalar, a vector, or a struct of those. Any other text is kept as it is.
    pub fn parse(text: &str) -> Self {
        let inside = |open, close| text.strip_prefix(open)?.strip_suffix(close);
        if let Some(width) = text.strip_prefix('i').and_then(|width| width.parse().ok()) {
            Self::Int(width)
        } else if let Some((name, _)) = FLOATS.iter().find(|float| float.0 == text) {
            Self::Float(name)
        } else if let Some(space) = inside("ptr addrspace(", ")").or((text == "ptr").then_some("0")) {
            Self::Pointer(space.parse().unwrap())
        } else if let Some((lanes, scalar)) = inside("<", ">").and_then(|inside| inside.split_once(" x ")) {
            Self::parse(scalar).in_lanes(lanes.parse().ok())
        } else if let Some(fields) = inside("{ ", " }") {
            Self::structure(fields.split(", ").map(Self::parse).collect())
        } else if text == "void" {
            Self::Void
        } else {
            Self::Other(text.to_owned())
        }
    }

    pub fn structure(fields: Vec<Self>) -> Self {
        Self::Struct(format!("{{ {} }}", list(&fields)), fields)
    }

    pub fn in_lanes(self, lanes: Option<u32>) -> Self {
        lanes.into_iter().fold(self, |scalar, lanes| Self::Vector(lanes, Box::new(scalar)))
    }

    pub fn lanes(&self) -> Option<u32> {
        if let Self::Vector(lanes, _) = self { Some(*lanes) } else { None }
    }

    pub fn scalar(&self) -> &Self {
        if let Self::Vector(_, scalar) = self { scalar } else { self }
    }

    /// The width of a number or of a lane, and otherwise zero.
    pub fn width(&self) -> u32 {
        match self.scalar() {
            Self::Int(width) => *width,
            Self::Float(name) => FLOATS.iter().find(|float| float.0 == *name).unwrap().1,
            _ => 0,
        }
    }

    pub fn is_int(&self) -> bool {
        matches!(self.scalar(), Self::Int(_))
    }

    pub fn is_float(&self) -> bool {
        matches!(self.scalar(), Self::Float(_))
    }

    pub fn is_pointer(&self) -> bool {
        matches!(self, Self::Pointer(_))
    }

    pub fn is_aggregate(&self) -> bool {
        matches!(self, Self::Array(..) | Self::Struct(..))
    }

    /// The type of each lane, element or field.
    pub fn members(&self) -> Vec<Self> {
        match self {
            Self::Vector(count, element) | Self::Array(count, element) => vec![(**element).clone(); *count as usize],
            Self::Struct(_, fields) => fields.clone(),
            _ => Vec::new(),
        }
    }

    pub fn holds_handle(&self) -> bool {
        matches!(self, Self::Other(_)) || self.members().iter().any(Self::holds_handle)
    }
}

impl fmt::Display for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Void => write!(formatter, "void"),
            Self::Int(width) => write!(formatter, "i{width}"),
            Self::Float(name) => write!(formatter, "{name}"),
            Self::Pointer(0) => write!(formatter, "ptr"),
            Self::Pointer(space) => write!(formatter, "ptr addrspace({space})"),
            Self::Vector(lanes, scalar) => write!(formatter, "<{lanes} x {scalar}>"),
            Self::Array(length, element) => write!(formatter, "[{length} x {element}]"),
            Self::Struct(text, _) | Self::Other(text) => write!(formatter, "{text}"),
        }
    }
}

impl Generator<'_> {
    pub fn int_type(&mut self) -> Type {
        let odd = [1, 2, 3, 7, 13, 24, 33, 48, 63, 65, 96, 128, 129, 256];
        let widths: &[u32] = if self.choices.one_in(6) { &odd } else { &[32, 32, 32, 64, 8, 16, 1] };
        Type::Int(self.choices.pick(widths))
    }

    pub fn float_type(&mut self) -> Type {
        let is_strange = self.rarely() && self.choices.one_in(4);
        Type::Float(self.choices.word(if is_strange { "bfloat fp128 x86_fp80" } else { "float float double half" }))
    }

    pub fn address_space(&mut self) -> u32 {
        let spaces: &[u32] = match (self.rarely(), self.is_shader) {
            (true, _) => &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 42],
            (false, true) => &[0, 3, 10, 11, 0, 11, 12],
            (false, false) => &[1, 0, 3, 4, 2],
        };
        self.choices.pick(spaces)
    }

    pub fn vector_length(&mut self) -> u32 {
        let lengths: &[u32] = if self.choices.one_in(5) { &[1, 5, 6, 8, 16, 17] } else { &[2, 3, 4] };
        self.choices.pick(lengths)
    }

    /// The lanes of a vector, or more often `None` for a scalar.
    pub fn shape(&mut self) -> Option<u32> {
        self.choices.one_in(3).then(|| self.vector_length())
    }

    /// An earlier type that fits, or a new one.
    fn recurring(&mut self, fits: fn(&Type) -> bool, make: impl FnOnce(&mut Self) -> Type) -> Type {
        let earlier = self.choices.pick_any(self.types.iter().filter(|ty| fits(ty))).cloned();
        earlier.filter(|_| !self.choices.one_in(3)).unwrap_or_else(|| {
            let ty = make(self);
            self.types.push(ty.clone());
            ty
        })
    }

    pub fn ints(&mut self) -> Type {
        self.recurring(Type::is_int, |this| this.int_type().in_lanes(this.shape()))
    }

    pub fn floats(&mut self) -> Type {
        self.recurring(Type::is_float, |this| this.float_type().in_lanes(this.shape()))
    }

    pub fn numbers(&mut self) -> Type {
        if self.choices.one_in(3) { self.floats() } else { self.ints() }
    }

    pub fn vector(&mut self) -> Type {
        let has_pointers = if self.is_shader { self.rarely() } else { self.choices.one_in(10) };
        let ty = if has_pointers { Type::Pointer(self.address_space()) } else { self.numbers() };
        if ty.lanes().is_some() { ty } else { ty.in_lanes(Some(self.vector_length())) }
    }

    pub fn aggregate(&mut self) -> Type {
        self.recurring(Type::is_aggregate, |this| this.new_aggregate(2))
    }

    fn new_aggregate(&mut self, depth: u32) -> Type {
        let member = |this: &mut Self| match this.choices.below(8) {
            6 if depth > 0 => this.new_aggregate(depth - 1),
            7 if !this.is_shader || this.rarely() => this.handle_or_pointer(),
            _ => this.numbers(),
        };
        let count = self.choices.pick(&[2, 1, 3, 4, 2, 3, 5, 0]);
        if self.choices.one_in(2) {
            return Type::Array(count, Box::new(member(self)));
        }
        let fields = Vec::from_iter((0..count).map(|_| member(self)));
        let mut text = format!("{{ {} }}", list(&fields));
        if self.choices.one_in(5) {
            text = format!("<{text}>");
        } else if self.choices.one_in(2) {
            let name = self.name("%struct.s");
            self.head.push(format!("{name} = type {text}"));
            text = name;
        }
        Type::Struct(text, fields)
    }

    fn handle_or_pointer(&mut self) -> Type {
        if self.rarely() { Type::parse(self.choices.word(HANDLES)) } else { Type::Pointer(self.address_space()) }
    }

    /// A type that memory of any kind can hold.
    pub fn data_type(&mut self) -> Type {
        let ty = if self.choices.one_in(2) { self.aggregate() } else { self.numbers() };
        if ty.holds_handle() { I32 } else { ty }
    }

    pub fn any_type(&mut self) -> Type {
        match self.choices.below(8) {
            0..=3 => self.numbers(),
            4 => self.vector(),
            5 => self.aggregate(),
            _ if !self.is_shader || self.rarely() => self.handle_or_pointer(),
            _ => self.numbers(),
        }
    }
}
