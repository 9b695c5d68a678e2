//! Conversions of numbers of eight bits and fewer, which LLVM holds as integers and which only the name of a call
//! tells apart: `__builtin_spirv_[Clamp](Convert|StochasticRound)<From>To<To>(EXT|INTEL)`.

use crate::mapping::Table;
use crate::spirv::grammar::{self, unlisted};
use crate::spirv::{FPEncoding, Op, TypeDef, Word};

const PREFIX: &str = "__builtin_spirv_";

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Format {
    Int(u32),
    Float(u32, Option<Word>),
}

const FORMATS: Table<&str, Format> = Table(&[
    ("Int4", Format::Int(4)),
    ("Int8", Format::Int(8)),
    ("FP16", Format::Float(16, None)),
    ("FP32", Format::Float(32, None)),
    ("BF16", Format::Float(16, Some(FPEncoding::BFloat16KHR as Word))),
    ("E4M3", Format::Float(8, Some(FPEncoding::Float8E4M3EXT as Word))),
    ("E5M2", Format::Float(8, Some(FPEncoding::Float8E5M2EXT as Word))),
    ("E2M1", FLOAT4_EXT),
    ("E2M1", FLOAT4_INTEL),
]);

const FLOAT4_EXT: Format = Format::Float(4, Some(unlisted::FLOAT4_EXT));
const FLOAT4_INTEL: Format = Format::Float(4, Some(unlisted::FLOAT4_INTEL));

/// For each choice of clamping and of stochastic rounding: the instruction that gives an integer, and the instruction
/// that gives a float.
const ROUNDING: Table<(bool, bool), [&str; 2]> = Table(&[
    ((true, false), ["ClampConvertFToSINTEL", "ClampConvertFToFINTEL"]),
    ((false, true), ["", "StochasticRoundFToFINTEL"]),
    ((true, true), ["ClampStochasticRoundFToSINTEL", "ClampStochasticRoundFToFINTEL"]),
]);

impl Format {
    pub fn width(self) -> u32 {
        let (Self::Int(width) | Self::Float(width, _)) = self;
        width
    }

    /// Whether LLVM has no type for the format, and holds its bits in an integer.
    pub fn is_held_in_integer(self) -> bool {
        matches!(self, Self::Float(..=8, _))
    }

    pub fn definition(self) -> TypeDef {
        match self {
            Self::Int(width) => TypeDef::Int(width),
            Self::Float(width, encoding) => {
                encoding.map_or(TypeDef::Float(width), |encoding| TypeDef::Encoded(width, encoding))
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Conversion {
    pub from: Format,
    pub to: Format,
    pub clamps: bool,
    pub is_stochastic: bool,
}

impl Conversion {
    pub(super) fn resolve(name: &str) -> Option<Self> {
        let name = name.strip_prefix(PREFIX)?;
        let (clamps, name) = name.strip_prefix("Clamp").map_or((false, name), |name| (true, name));
        let (is_stochastic, name) = Table(&[("Convert", false), ("StochasticRound", true)]).strip_prefix(name)?;
        let (from, name) = FORMATS.strip_prefix(name)?;
        let (to, vendor) = FORMATS.strip_prefix(name.strip_prefix("To")?)?;
        let is_intel = Table(&[("EXT", false), ("INTEL", true)]).spirv(vendor)?;
        let [from, to] = [from, to].map(|format| if format == FLOAT4_EXT && is_intel { FLOAT4_INTEL } else { format });
        Some(Self { from, to, clamps, is_stochastic })
    }

    pub fn name(self) -> Option<String> {
        let is_intel = |format| matches!(format, Format::Int(_) | FLOAT4_INTEL);
        let is_intel = self.clamps || self.is_stochastic || is_intel(self.from) || is_intel(self.to);
        Some(format!(
            "{PREFIX}{}{}{}To{}{}",
            if self.clamps { "Clamp" } else { "" },
            if self.is_stochastic { "StochasticRound" } else { "Convert" },
            FORMATS.llvm(self.from)?,
            FORMATS.llvm(self.to)?,
            if is_intel { "INTEL" } else { "EXT" }
        ))
    }

    /// Replaces Intel's 4-bit float with that of SPV_EXT_ocp_microscaling_types as the result of stochastic rounding,
    /// whose functions have one name for both formats.
    pub fn with_standard_float4(self) -> Self {
        Self { to: if self.to == FLOAT4_INTEL && self.is_stochastic { FLOAT4_EXT } else { self.to }, ..self }
    }

    /// Whether the clamping is written as a decoration, and not as part of the opcode.
    pub fn is_saturated(self) -> bool {
        self.clamps && matches!(self.to, Format::Float(8, _))
    }

    pub fn class(self) -> Option<grammar::Class> {
        // A 4-bit float has no infinity, and always clamps.
        let clamps = self.clamps && !self.to.is_held_in_integer();
        let is_float = |format| matches!(format, Format::Float(..));
        match (ROUNDING.spirv((clamps, self.is_stochastic)), is_float(self.from), is_float(self.to)) {
            (Some(names), from, to) => grammar::class_named(names[usize::from(to)]).filter(|_| from),
            (None, true, to) => Some(grammar::class(if to { Op::FConvert } else { Op::ConvertFToS })),
            (None, false, to) => Some(grammar::class(if to { Op::ConvertSToF } else { Op::SConvert })),
        }
    }

    /// Whether an instruction clamps, and whether it rounds stochastically. `None` if it is not one of these
    /// conversions.
    pub fn manner(class: grammar::Class) -> Option<(bool, bool)> {
        let is_plain = matches!(class.opcode, Op::FConvert | Op::ConvertFToS | Op::ConvertSToF | Op::SConvert);
        is_plain
            .then_some((false, false))
            .or_else(|| Some(ROUNDING.rows().find(|row| row.1.contains(&class.opname))?.0))
    }
}
