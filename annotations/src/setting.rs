//! One decoration with its operands.
//!
//! Every [`Setting`] is a row of the key table with operands that are valid SPIR-V and can be written as a block.

use std::fmt::{self, Write};
use std::sync::Arc;

use spirv::Decoration;

use crate::keys::{DEFAULT_MEMORY, Field, Key, Type, Values};
use crate::slots::contradiction;
use crate::{Group, print};

/// A literal operand of a decoration. SPIR-V has no other kinds, so a `match` on it may be exhaustive.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Operand {
    /// One word. A signed number is in two's complement.
    Number(u32),
    /// A literal string.
    Text(String),
}

impl Operand {
    /// Whether SPIR-V allows this operand for `field`.
    pub(crate) fn fits(&self, field: &Field) -> bool {
        match (self, &field.values) {
            (Self::Number(number), Values::Enumerants(codes)) => codes.iter().any(|(code, _)| code == number),
            (Self::Number(_), _) => field.ty != Type::Text,
            (Self::Text(_), _) => field.ty == Type::Text,
        }
    }

    pub(crate) fn has_quote(&self) -> bool {
        matches!(self, Self::Text(text) if text.contains('"'))
    }
}

/// One SPIR-V decoration that an annotation can ask for, `UserSemantic` included. It is cheap to clone.
///
/// ```
/// use llvm_spirv_annotations::{Operand, Setting, spirv::Decoration};
///
/// let banks = Setting::new(Decoration::NumbanksALTERA, [Operand::Number(4)]).unwrap();
/// assert_eq!(banks.to_string(), "Numbanks 4");
/// assert_eq!(banks.to_block(), "{numbanks:4}");
/// assert_eq!(Setting::new(Decoration::NumbanksALTERA, []), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setting {
    decoration: Decoration,
    operands: Arc<[Operand]>,
}

/// A decoration and, for cache controls, the cache level. A value has at most one setting in each slot.
pub(crate) type Slot = (Decoration, u32);

impl Setting {
    /// `None` unless the decoration is one that annotations can ask for and the operands fit it.
    ///
    /// Blocks have no escapes, so except in `UserSemantic` a string with a stray `"` does not fit.
    pub fn new(decoration: Decoration, operands: impl Into<Vec<Operand>>) -> Option<Self> {
        let key = Key::of(decoration)?;
        let operands = operands.into();
        let fit = key.takes(operands.len()) && operands.iter().zip(key.each_field()).all(|(o, field)| o.fits(field));
        let setting = fit.then(|| Self::of(key, operands))?;
        (key.group.is_none() || print::is_writable(&setting)).then_some(setting)
    }

    /// The decoration that carries arbitrary text.
    pub fn user_semantic(text: impl Into<String>) -> Self {
        Self { decoration: Decoration::UserSemantic, operands: Arc::new([Operand::Text(text.into())]) }
    }

    /// A setting whose operands the caller has checked.
    pub(crate) fn of(key: &Key, operands: Vec<Operand>) -> Self {
        Self { decoration: key.decoration, operands: operands.into() }
    }

    /// Which decoration it is.
    pub fn decoration(&self) -> Decoration {
        self.decoration
    }

    /// The decoration's name without its vendor suffix, such as `Numbanks`.
    pub fn name(&self) -> String {
        self.key().title()
    }

    /// Whether its numbers are to be read as signed.
    pub fn is_signed(&self) -> bool {
        self.key().each_field().next().is_some_and(|field| field.ty == Type::Signed)
    }

    /// The operands that follow the decoration in `OpDecorate`.
    pub fn operands(&self) -> &[Operand] {
        &self.operands
    }

    /// The group whose extension it needs; `None` for `UserSemantic`.
    pub fn group(&self) -> Option<Group> {
        self.key().group
    }

    /// Whether the two are the same decoration, for cache controls at the same level, with different operands.
    /// `UserSemantic` conflicts with nothing.
    pub fn conflicts_with(&self, other: &Self) -> bool {
        self.slot().is_some() && self.slot() == other.slot() && self != other
    }

    /// Whether the two are different memory attributes that no hardware can honour together.
    pub fn contradicts(&self, other: &Self) -> bool {
        contradiction(self, other).is_some()
    }

    /// The text that parses back to this setting, on every carrier that can apply it.
    ///
    /// That is the named form if it is lossless, else the numeric form. `UserSemantic` is its own text, wrapped in
    /// `{5635:"..."}` if it would be read as settings. Text that both reads as settings and holds a `"` cannot be
    /// wrapped, and is the one case that does not parse back.
    pub fn to_block(&self) -> String {
        print::block(self)
    }

    pub(crate) fn key(&self) -> &'static Key {
        Key::of(self.decoration).expect("a setting is only made from a row of the table")
    }

    pub(crate) fn slot(&self) -> Option<Slot> {
        match (self.group()?, self.operands()) {
            (Group::CacheControls, [Operand::Number(level), ..]) => Some((self.decoration, *level)),
            _ => Some((self.decoration, 0)),
        }
    }

    /// The first operand, if it is a number.
    pub(crate) fn number(&self) -> Option<u32> {
        if let Some(Operand::Number(number)) = self.operands.first() { Some(*number) } else { None }
    }

    /// The first operand, if it is a string.
    pub(crate) fn text(&self) -> Option<&str> {
        if let Some(Operand::Text(text)) = self.operands.first() { Some(text) } else { None }
    }

    /// Whether it is the memory type `DEFAULT`, which leaves the choice to the compiler.
    pub fn is_default_memory(&self) -> bool {
        self.decoration == Decoration::MemoryALTERA && self.text() == Some(DEFAULT_MEMORY)
    }
}

/// Writes the decoration without its vendor suffix, then the operands: `Merge "taps" "width"`.
impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let key = self.key();
        f.write_str(&key.title())?;
        for (operand, field) in self.operands.iter().zip(key.each_field()) {
            match operand {
                Operand::Number(number) => write!(f, " {}", print::number(*number, field))?,
                Operand::Text(text) => {
                    f.write_str(" \"")?;
                    for c in text.chars() {
                        if c == '\'' { f.write_char(c) } else { write!(f, "{}", c.escape_debug()) }?;
                    }
                    f.write_char('"')?;
                }
            }
        }
        Ok(())
    }
}
