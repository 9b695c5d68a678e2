//! The types of `signatures.txt`, whose head explains their syntax.

use regex::Regex;

#[derive(Clone)]
pub enum Type {
    /// A scalar by LLVM's name, and its lane count, which is 1 unless it is a vector.
    Number(String, u32),
    Pointer(Box<Self>, u32),
    /// A vector of this pointer.
    Pointers(Box<Self>, u32),
    /// A target extension type, by what follows `spirv.`, with its operands.
    Opaque(String, Vec<String>),
    /// In LLVM's syntax. A struct is returned through a pointer.
    Struct(String),
}

/// Each scalar's name in LLVM, its name in OpenCL C, and its mangling.
const SCALARS: [(&str, &str, &str); 10] = [
    ("void", "void", "v"),
    ("i1", "bool", "b"),
    ("i8", "char", "c"),
    ("i16", "short", "s"),
    ("i32", "int", "i"),
    ("i64", "long", "l"),
    ("half", "half", "Dh"),
    ("bfloat", "DF16b", "DF16b"),
    ("float", "float", "f"),
    ("double", "double", "d"),
];

/// The scalar's name in OpenCL C, and its mangling.
fn spellings(scalar: &str) -> (String, String) {
    match SCALARS.iter().find(|row| row.0 == scalar) {
        Some(row) => (row.1.to_owned(), row.2.to_owned()),
        None => (format!("int{}_t", &scalar[1..]), format!("DB{}_", &scalar[1..])),
    }
}

impl Type {
    pub fn parse(text: &str) -> Self {
        if let Some((pointee, space)) = text.rsplit_once('*') {
            let (space, lanes) =
                space.split_once('.').map_or((space, None), |(space, lanes)| (space, lanes.parse().ok()));
            let pointer = Self::Pointer(Box::new(Self::parse(pointee)), space.parse().unwrap());
            return if let Some(lanes) = lanes { Self::Pointers(Box::new(pointer), lanes) } else { pointer };
        } else if let Some((change, model)) = text.split_once('@') {
            return Self::parse(model).changed(change);
        } else if text == "ndrange" {
            return Self::Struct("%struct.ndrange_t".to_owned());
        } else if text.starts_with(char::is_uppercase) {
            let mut parts = text.split('-').map(str::to_owned);
            return Self::Opaque(parts.next().unwrap(), parts.collect());
        }
        let (scalar, lanes) = text.split_once('.').unwrap_or((text, "1"));
        Self::Number(scalar.to_owned(), lanes.parse().unwrap())
    }

    fn changed(self, change: &str) -> Self {
        let Self::Number(scalar, lanes) = &self else { panic!("`{change}@` needs a number") };
        let width = match &**scalar {
            "half" | "bfloat" => "16",
            "float" => "32",
            "double" => "64",
            integer => &integer[1..],
        };
        match change {
            "scalar" => Self::Number(scalar.clone(), 1),
            "pair" => Self::Struct(format!("{{ {0}, {0} }}", self.llvm())),
            "bits" => Self::Number(format!("i{width}"), *lanes),
            "wider" => Self::Number(format!("i{}", 2 * width.parse::<u32>().unwrap()), *lanes),
            scalar => Self::Number(scalar.to_owned(), *lanes),
        }
    }

    pub fn llvm(&self) -> String {
        match self {
            Self::Number(scalar, 1) | Self::Struct(scalar) => scalar.clone(),
            Self::Number(scalar, lanes) => format!("<{lanes} x {scalar}>"),
            Self::Pointer(_, 0) => "ptr".to_owned(),
            Self::Pointer(_, space) => format!("ptr addrspace({space})"),
            Self::Pointers(pointer, lanes) => format!("<{lanes} x {}>", pointer.llvm()),
            Self::Opaque(name, operands) => {
                format!("target(\"spirv.{name}\"{})", String::from_iter(operands.iter().map(|it| format!(", {it}"))))
            }
        }
    }

    /// The type as it follows `_R` in a name.
    pub fn suffix(&self) -> String {
        match self {
            Self::Number(scalar, 1) => spellings(scalar).0,
            Self::Number(scalar, lanes) => format!("{}{lanes}", spellings(scalar).0),
            _ => self.mangled(),
        }
    }

    /// The mangling, without back references.
    pub fn mangled(&self) -> String {
        let named = |name: &str| format!("{}{name}", name.len());
        match self {
            Self::Number(scalar, 1) => spellings(scalar).1,
            Self::Number(scalar, lanes) => format!("Dv{lanes}_{}", spellings(scalar).1),
            Self::Pointer(pointee, 0) => format!("P{}", pointee.mangled()),
            Self::Pointer(pointee, space) => format!("PU3AS{space}{}", pointee.mangled()),
            Self::Pointers(pointer, lanes) => format!("Dv{lanes}_{}", pointer.mangled()),
            Self::Struct(name) => named(&Regex::new(r"\W").unwrap().replace_all(name, "")),
            Self::Opaque(name, operands) => {
                let operand = |it: &String| if it.parse::<u32>().is_ok() { it.clone() } else { spellings(it).0 };
                let operands = Vec::from_iter(operands.iter().map(operand)).join("_");
                let separator = if operands.is_empty() { "" } else { "__" };
                format!("PU3AS1{}", named(&format!("__spirv_{name}{separator}{operands}")))
            }
        }
    }
}
