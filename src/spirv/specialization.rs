//! Specialisation constants: which a module has, and the values that a caller gives them.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use super::read::Outline;
use super::{Decoration, Op};
use crate::diagnostic::cause::SpirvError;
use crate::diagnostic::{Error, Result};

/// A scalar specialisation constant of a module.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SpecConstant {
    /// Its `SpecId`.
    pub id: u32,
    /// The size of its value, in bytes. A boolean takes one byte.
    pub size: usize,
    /// Its type, such as `i1`, `i32` or `f64`.
    pub type_name: String,
}

/// The line that `--spec-const-info` prints.
impl fmt::Display for SpecConstant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Spec const id = {}, size in bytes = {}, type = {}", self.id, self.size, self.type_name)
    }
}

impl Outline<'_> {
    /// The scalar specialisation constants that have a `SpecId`, in the module's order.
    pub fn spec_constants(&self) -> Result<Vec<SpecConstant>> {
        let Self { binary, annotations, declarations, .. } = self;
        let mut constants = Vec::new();
        for constant in declarations {
            if !matches!(constant.op(), Op::SpecConstant | Op::SpecConstantTrue | Op::SpecConstantFalse) {
                continue;
            }
            let decorations = annotations.decorations(binary.ordinal(constant.id())?);
            let Some(id) = decorations.iter().find(|decorated| decorated.is(Decoration::SpecId)) else { continue };
            let ty = binary.type_of(constant.id())?;
            let (class, width) = match ty.op() {
                Op::TypeBool => ('i', 1),
                Op::TypeInt => ('i', ty.word(0)?),
                Op::TypeFloat => ('f', ty.word(0)?),
                _ => return Err(ty.wrong_kind_error("scalar type").at(|| constant.location())),
            };
            constants.push(SpecConstant {
                id: id.word(),
                size: width.div_ceil(8) as usize,
                type_name: format!("{class}{width}"),
            });
        }
        Ok(constants)
    }
}

/// Values for specialisation constants, by their `SpecId`. A constant without a value keeps its default.
///
/// ```
/// use llvm_spirv::Specialization;
///
/// let mut values = Specialization::default();
/// values.set(3, &42u32.to_le_bytes());
/// values.set(4, &0.5f32.to_le_bytes());
/// assert_eq!(values, "3:i32:42 4:f32:0.5".parse()?);
/// # Ok::<(), llvm_spirv::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Specialization(BTreeMap<u32, Vec<u8>>);

impl Specialization {
    /// Gives a constant a value, as little-endian bytes. Their number must be the constant's [`SpecConstant::size`].
    pub fn set(&mut self, id: u32, bytes: &[u8]) {
        self.0.insert(id, bytes.to_vec());
    }

    /// Sets values from a list in the syntax of `--spec-const`, such as `1:i32:42 2:f32:0.5 3:f16:0x3c00`.
    pub fn apply(&mut self, list: &str) -> Result<()> {
        for entry in list.split_whitespace() {
            let [id, ty, value] = entry.split(':').collect::<Vec<_>>()[..] else {
                return Err(SpirvError::MalformedSpecialization { entry: entry.to_owned() }.into());
            };
            let id = id.parse().map_err(|_| SpirvError::BadSpecializationId { entry: entry.to_owned() })?;
            let (width, bits) = match ty {
                "i1" => (1, integer(value, 1)),
                "i8" => (8, integer(value, 8)),
                "i16" => (16, integer(value, 16)),
                "i32" => (32, integer(value, 32)),
                "i64" => (64, integer(value, 64)),
                "f16" => (16, float(value, 16)),
                "f32" => (32, float(value, 32)),
                "f64" => (64, float(value, 64)),
                _ => return Err(SpirvError::BadSpecializationType { entry: entry.to_owned() }.into()),
            };
            let bits = bits.ok_or_else(|| SpirvError::BadSpecializationValue {
                entry: entry.to_owned(),
                type_name: ty.to_owned(),
            })?;
            self.set(id, &bits.to_le_bytes()[..usize::div_ceil(width, 8)]);
        }
        Ok(())
    }

    pub(crate) fn get(&self, id: u32) -> Option<&[u8]> {
        self.0.get(&id).map(Vec::as_slice)
    }

    /// Checks that each value is for one of a module's constants, and has its size.
    pub(crate) fn check(&self, constants: &[SpecConstant]) -> Result<()> {
        if let Some(&id) = self.0.keys().find(|&&id| constants.iter().all(|constant| constant.id != id)) {
            return Err(SpirvError::UnknownSpecId { id }.into());
        }
        constants.iter().try_for_each(|&SpecConstant { id, size, ref type_name }| match self.get(id).map(<[u8]>::len) {
            Some(given) if given != size => {
                Err(SpirvError::WrongSpecializationSize { id, type_name: type_name.clone(), size, given }.into())
            }
            _ => Ok(()),
        })
    }
}

/// Reads a list as [`Specialization::apply`] does.
impl FromStr for Specialization {
    type Err = Error;

    fn from_str(list: &str) -> Result<Self> {
        let mut values = Self::default();
        values.apply(list).map(|()| values)
    }
}

/// Parses a signed or unsigned decimal integer, or its bits in hexadecimal.
fn integer(text: &str, width: u32) -> Option<u64> {
    let number = text.strip_prefix("0x").map_or_else(|| text.parse(), |hex| i128::from_str_radix(hex, 16)).ok()?;
    (-(1 << (width - 1))..1 << width).contains(&number).then_some(number as u64 & u64::MAX >> (64 - width))
}

fn float(text: &str, width: u32) -> Option<u64> {
    if text.starts_with("0x") {
        return integer(text, width);
    }
    let number: f64 = text.parse().ok()?;
    let (bits, is_finite) = match width {
        16 => Some(half::f16::from_f64(number)).map(|half| (half.to_bits().into(), half.is_finite())),
        32 => text.parse().ok().map(|single: f32| (single.to_bits().into(), single.is_finite())),
        _ => Some((number.to_bits(), number.is_finite())),
    }?;
    // A number that overflows to infinity is a mistake, but the words `inf` and `nan` are deliberate.
    (is_finite || !text.contains(|c: char| c.is_ascii_digit())).then_some(bits)
}
