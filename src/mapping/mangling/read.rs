//! Reads a mangled name. Parsing stops without an error at the first parameter that is not understood.

use super::CODES;
use super::Scalar::{self, *};
use crate::llvm::Type;

/// Real names nest a few levels. The bound keeps a hostile one from overflowing the stack.
const MAX_DEPTH: u32 = 16;

/// The type of a parameter. Qualifiers and `_Atomic` are left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mangled<'n> {
    Void,
    /// A scalar or a vector, with its lane count.
    Number(Scalar, u32),
    Pointer(Box<Self>),
    Named(&'n str),
    /// A nested name, a template's instance, a function or a literal.
    Other,
}

impl Mangled<'_> {
    /// The scalar in a number, or in the number that is pointed to.
    pub fn scalar(&self) -> Option<Scalar> {
        match self {
            Self::Number(scalar, _) => Some(*scalar),
            Self::Pointer(pointee) => pointee.scalar(),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Signature<'n> {
    pub name: &'n str,
    pub is_mangled: bool,
    /// The return type, which is mangled only into the name of a template.
    pub result: Option<Mangled<'n>>,
    pub parameters: Vec<Mangled<'n>>,
}

impl<'n> Signature<'n> {
    /// Reads a symbol. If it is not the mangled name of a function outside any namespace, the name is the symbol
    /// itself.
    pub fn parse(symbol: &'n str) -> Self {
        // LLVM tells functions of one name apart with a suffix.
        let symbol = symbol.split('.').next().unwrap_or_default();
        let mut parser = Parser { rest: symbol, substitutions: Vec::new(), template_arguments: Vec::new() };
        let Some(name) = parser.eat("_Z").then(|| parser.source_name()).flatten() else {
            return Self { name: symbol, ..Self::default() };
        };
        let mut signature = Self { name, is_mangled: true, ..Self::default() };
        if parser.eat("I") {
            parser.substitutions.push(Mangled::Named(name));
            let Some(arguments) = parser.until_end(0) else { return signature };
            parser.template_arguments = arguments;
            signature.result = parser.ty(0);
        }
        signature.parameters = std::iter::from_fn(|| parser.ty(0)).filter(|ty| *ty != Mangled::Void).collect();
        signature
    }

    /// The scalar in parameter `index`.
    pub fn scalar(&self, index: usize) -> Option<Scalar> {
        self.parameters.get(index)?.scalar()
    }
}

struct Parser<'n> {
    rest: &'n str,
    substitutions: Vec<Mangled<'n>>,
    template_arguments: Vec<Mangled<'n>>,
}

impl<'n> Parser<'n> {
    fn eat(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).inspect(|rest| self.rest = rest).is_some()
    }

    fn take(&mut self, length: usize) -> Option<&'n str> {
        let (taken, rest) = self.rest.split_at_checked(length)?;
        self.rest = rest;
        Some(taken)
    }

    fn number(&mut self) -> Option<u32> {
        self.take(self.rest.bytes().take_while(u8::is_ascii_digit).count())?.parse().ok()
    }

    fn source_name(&mut self) -> Option<&'n str> {
        let length = self.number()?;
        self.take(length as usize)
    }

    /// The index in a back reference: `_` is 0, `0_` is 1, and so on.
    fn index(&mut self, radix: u32) -> Option<usize> {
        let digits = self.take(self.rest.find('_')?)?;
        self.eat("_");
        if digits.is_empty() { Some(0) } else { usize::from_str_radix(digits, radix).ok()?.checked_add(1) }
    }

    /// Types, up to the `E` that ends template arguments or a nested name.
    fn until_end(&mut self, depth: u32) -> Option<Vec<Mangled<'n>>> {
        let mut types = Vec::new();
        while !self.eat("E") {
            types.push(self.ty(depth + 1)?);
        }
        Some(types)
    }

    /// `_BitInt(N)`.
    fn bit_precise_integer(&mut self) -> Option<Scalar> {
        let scalar = if self.eat("DB") { Signed } else { self.eat("DU").then_some(Unsigned)? };
        self.number().filter(|&width| (1..=Type::MAX_WIDTH).contains(&width) && self.eat("_")).map(scalar)
    }

    /// Skips address spaces, `const`, `volatile` and `restrict`, and says whether there were any.
    fn qualifiers(&mut self) -> bool {
        let before = self.rest.len();
        while self.eat("K")
            || self.eat("V")
            || self.eat("r")
            || (!self.rest.starts_with("U7_Atomic") && self.eat("U") && self.source_name().is_some())
        {}
        self.rest.len() < before
    }

    fn ty(&mut self, depth: u32) -> Option<Mangled<'n>> {
        if depth > MAX_DEPTH {
            return None;
        }
        if let Some(&(code, scalar)) = CODES.rows().find(|row| self.rest.starts_with(row.0)) {
            self.eat(code);
            return Some(Mangled::Number(scalar, 1));
        }
        let ty = if self.eat("v") {
            return Some(Mangled::Void);
        } else if let Some(scalar) = self.bit_precise_integer() {
            return Some(Mangled::Number(scalar, 1));
        } else if self.eat("S") {
            let index = self.index(36)?;
            return self.substitutions.get(index).cloned();
        } else if self.eat("L") {
            self.take(self.rest.find('E')? + 1)?;
            return Some(Mangled::Other);
        } else if self.eat("N") {
            return self.until_end(depth).map(|_| Mangled::Other);
        } else if self.eat("I") || self.eat("F") {
            self.until_end(depth).map(|_| Mangled::Other)?
        } else if self.eat("T") {
            let index = self.index(10)?;
            self.template_arguments.get(index).cloned()?
        } else if self.eat("Dv") {
            let lanes = self.number().filter(|_| self.eat("_"))?;
            Mangled::Number(self.ty(depth + 1)?.scalar()?, lanes)
        } else if self.eat("P") || self.eat("R") {
            // One level is all that built-ins need, and it keeps a chain of back references from growing.
            let pointee = self.ty(depth + 1)?;
            Mangled::Pointer(Box::new(if matches!(pointee, Mangled::Pointer(_)) { Mangled::Other } else { pointee }))
        } else if self.eat("U7_Atomic") || self.qualifiers() {
            self.ty(depth + 1)?
        } else {
            let name = self.source_name()?;
            self.substitutions.push(Mangled::Named(name));
            return if self.rest.starts_with('I') { self.ty(depth + 1) } else { Some(Mangled::Named(name)) };
        };
        self.substitutions.push(ty.clone());
        Some(ty)
    }
}

#[cfg(test)]
mod tests {
    use super::{Mangled::*, *};
    use crate::llvm::FloatKind;

    const FLOAT: Scalar = Float(FloatKind::Float);

    fn pointer(pointee: Mangled) -> Mangled {
        Pointer(Box::new(pointee))
    }

    #[test]
    fn substitutions_count_vectors_qualifiers_and_pointers() {
        let float4 = || Number(FLOAT, 4);
        assert_eq!(Signature::parse("_Z5fractDv4_fPU3AS1S_").parameters, [float4(), pointer(float4())]);
        let event = || pointer(Named("ocl_clkevent"));
        let marker = Signature::parse("_Z14enqueue_marker9ocl_queuejPU3AS4K12ocl_clkeventPU3AS4S0_");
        assert_eq!(marker.parameters, [Named("ocl_queue"), Number(Unsigned(32), 1), event(), event()]);
    }

    #[test]
    fn atomics_keep_their_signedness() {
        let signature = Signature::parse("_Z25atomic_fetch_min_explicitPU3AS1VU7_Atomicjj12memory_order");
        assert_eq!((signature.name, signature.scalar(0)), ("atomic_fetch_min_explicit", Some(Unsigned(32))));
    }

    #[test]
    fn templates_have_a_result() {
        let signature = Signature::parse("_Z17__spirv_ImageReadIDv2_j14ocl_image2d_roDv2_iET_T0_T1_");
        assert_eq!(signature.result, Some(Number(Unsigned(32), 2)));
        assert_eq!(signature.parameters, [Named("ocl_image2d_ro"), Number(Signed(32), 2)]);
    }

    #[test]
    fn other_symbols_stand_for_themselves() {
        for symbol in ["printf", "_Z", "_Z99short", "_ZN2ns3sinEf"] {
            assert_eq!(Signature::parse(symbol), Signature { name: symbol, ..Signature::default() });
        }
        assert_eq!(Signature::parse(&format!("_Z1f{}i", "P".repeat(100_000))).name, "f");
    }
}
