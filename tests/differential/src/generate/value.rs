//! Operands: the results of instructions, and constants.

use std::fmt::{self, Display};

use super::bits::{Bits, float_literal};
use super::types::{Type, list};

/// It prints as an operand with its type. `name` alone is the operand without.
#[derive(Clone)]
pub struct Value {
    pub ty: Type,
    pub name: String,
    /// What to show when the value is wrong: as a rule, the instruction that makes it.
    pub origin: String,
}

impl Value {
    pub fn new(ty: &Type, name: impl Into<String>) -> Self {
        let name = name.into();
        Self { ty: ty.clone(), origin: format!("{ty} {name}"), name }
    }

    /// A constant with these bits in every lane.
    pub fn of_bits(ty: &Type, bits: &Bits) -> Self {
        Self::splat(ty, bits.literal(ty))
    }

    pub fn int(ty: &Type, value: i64) -> Self {
        Self::of_bits(ty, &Bits::of(ty.width(), value))
    }

    pub fn count(ty: &Type, value: usize) -> Self {
        Self::int(ty, value as i64)
    }

    pub fn float(ty: &Type, value: f64) -> Self {
        Self::splat(ty, float_literal(value))
    }

    pub fn poison(ty: &Type) -> Self {
        Self::new(ty, "poison")
    }

    /// A constant vector or aggregate.
    pub fn composite(ty: &Type, parts: impl IntoIterator<Item = Self>) -> Self {
        let (open, close) = match ty {
            Type::Vector(..) => ("<", ">"),
            Type::Array(..) => ("[", "]"),
            Type::Struct { packed: true, .. } => ("<{ ", " }>"),
            _ => ("{ ", " }"),
        };
        Self::new(ty, format!("{open}{}{close}", list(parts)))
    }

    fn splat(ty: &Type, literal: String) -> Self {
        Self::new(ty, if ty.shape().is_some() { format!("splat ({} {literal})", ty.lane()) } else { literal })
    }

    /// The same value, shown as `source` when it is wrong.
    pub fn blaming(self, source: &Self) -> Self {
        Self { origin: source.origin.clone(), ..self }
    }
}

impl Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.ty, self.name)
    }
}
