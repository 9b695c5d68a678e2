//! Writes a mangled name, as clang would for a function of OpenCL C.

use std::fmt::Write;

use super::{CODES, Scalar};

/// The type of a parameter, with all that its name says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Parameter {
    Void,
    /// A scalar, or a vector with its lane count.
    Number(Scalar, Option<u32>),
    Named(String),
    Atomic(Box<Self>),
    Pointer(Qualifiers, Box<Self>),
    /// `void (^)(void)`.
    Block,
}

/// The qualifiers of the type that a pointer points to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Qualifiers {
    pub address_space: u32,
    pub is_volatile: bool,
    pub is_const: bool,
}

impl Parameter {
    pub const INT: Self = Self::Number(Scalar::Signed(32), None);

    pub fn behind_pointer(self, address_space: u32) -> Self {
        Self::Pointer(Qualifiers { address_space, ..Qualifiers::default() }, Box::new(self))
    }

    /// Makes an integer unsigned, or the one that is pointed to.
    pub fn make_unsigned(&mut self) {
        match self {
            Self::Number(scalar, _) if let Scalar::Signed(width) = *scalar => *scalar = Scalar::Unsigned(width),
            Self::Atomic(inner) | Self::Pointer(_, inner) => inner.make_unsigned(),
            _ => {}
        }
    }

    /// The type alone, as it is mangled.
    pub fn code(&self) -> String {
        let mut mangler = Mangler::default();
        mangler.parameter(self);
        mangler.text
    }
}

pub fn mangle<'p>(name: &str, parameters: impl IntoIterator<Item = &'p Parameter>) -> String {
    let mut mangler = Mangler { text: format!("_Z{}{name}", name.len()), substitutions: Vec::new() };
    let mut parameters = parameters.into_iter().peekable();
    if parameters.peek().is_none() {
        mangler.text.push('v');
    }
    parameters.for_each(|parameter| mangler.parameter(parameter));
    mangler.text
}

#[derive(Default)]
struct Mangler<'p> {
    text: String,
    /// The types so far that a later one may refer back to, each with the qualifiers that it was written under.
    substitutions: Vec<(Qualifiers, &'p Parameter)>,
}

impl<'p> Mangler<'p> {
    fn parameter(&mut self, parameter: &'p Parameter) {
        self.qualified(Qualifiers::default(), parameter);
    }

    fn qualified(&mut self, qualifiers: Qualifiers, parameter: &'p Parameter) {
        if let Some(index) = self.substitutions.iter().position(|&known| known == (qualifiers, parameter)) {
            return self.reference(index);
        }
        match parameter {
            _ if qualifiers != Qualifiers::default() => {
                if qualifiers.address_space != 0 {
                    self.text.push('U');
                    self.name(&format!("AS{}", qualifiers.address_space));
                }
                self.text.extend(qualifiers.is_volatile.then_some('V'));
                self.text.extend(qualifiers.is_const.then_some('K'));
                self.parameter(parameter);
            }
            Parameter::Void => return self.text.push('v'),
            Parameter::Number(scalar, None) => return self.scalar(*scalar),
            Parameter::Number(scalar, Some(lanes)) => {
                let _ = write!(self.text, "Dv{lanes}_");
                self.scalar(*scalar);
            }
            Parameter::Named(name) => self.name(name),
            Parameter::Block => {
                self.text.push_str("U13block_pointerFvvE");
                // The function type within takes a number too, though nothing else here can refer to it.
                self.substitutions.push((Qualifiers { is_const: true, ..qualifiers }, parameter));
            }
            Parameter::Atomic(inner) => {
                self.text.push_str("U7_Atomic");
                self.parameter(inner);
            }
            Parameter::Pointer(qualifiers, pointee) => {
                self.text.push('P');
                self.qualified(*qualifiers, pointee);
            }
        }
        self.substitutions.push((qualifiers, parameter));
    }

    /// An integer whose width has no code is mangled as `int`, as in the libraries that drivers link.
    fn scalar(&mut self, scalar: Scalar) {
        self.text.push_str(CODES.llvm(scalar).unwrap_or("i"));
    }

    fn name(&mut self, name: &str) {
        let _ = write!(self.text, "{}{name}", name.len());
    }

    /// `S_`, `S0_` and so on, in base 36.
    fn reference(&mut self, index: usize) {
        let digits = std::iter::successors(index.checked_sub(1), |&rest| (rest >= 36).then_some(rest / 36));
        let digits = Vec::from_iter(digits.filter_map(|rest| char::from_digit(rest as u32 % 36, 36)));
        self.text.push('S');
        self.text.extend(digits.iter().rev().map(char::to_ascii_uppercase));
        self.text.push('_');
    }
}

#[cfg(test)]
mod tests {
    use super::{Parameter::*, *};
    use crate::llvm::FloatKind;
    use crate::mapping::mangling::{Mangled, Signature};

    #[test]
    fn names_are_those_of_clang() {
        let float4 = Number(Scalar::Float(FloatKind::Float), Some(4));
        assert_eq!(mangle("fract", [&float4, &float4.clone().behind_pointer(1)]), "_Z5fractDv4_fPU3AS1S_");
        assert_eq!(mangle("get_work_dim", []), "_Z12get_work_dimv");

        let qualifiers = Qualifiers { address_space: 4, is_volatile: true, is_const: false };
        let object = Pointer(qualifiers, Box::new(Atomic(Box::new(Parameter::INT))));
        let order = Named("memory_order".to_owned());
        assert_eq!(
            mangle("f", [&object, &Parameter::INT.behind_pointer(4), &order, &order]),
            "_Z1fPU3AS4VU7_AtomiciPU3AS4i12memory_orderS4_"
        );
    }

    #[test]
    fn back_references_are_read_as_they_were_written() {
        let vectors = Vec::from_iter((2..80).map(|lanes| Number(Scalar::Unsigned(8), Some(lanes))));
        let name = mangle("f", vectors.iter().chain(&vectors));
        let read = (2..80).chain(2..80).map(|lanes| Mangled::Number(Scalar::Unsigned(8), lanes));
        assert_eq!(Signature::parse(&name).parameters, Vec::from_iter(read));
    }
}
