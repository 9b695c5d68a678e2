//! The device that function variants are chosen for.

use crate::diagnostic::Result;
use crate::diagnostic::cause::SpirvError;
use crate::spirv::read::Inst;
use crate::spirv::{Op, Word};

/// A device, in the numbers of the device registry of SPV_INTEL_function_variants. Start from the default, and set
/// fields. A field that is `None` matches every variant.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Device {
    /// The category of its architecture, such as CPU or GPU.
    pub category: Option<u32>,
    /// The family of its architecture, within the category.
    pub family: Option<u32>,
    /// Its architecture, within the family. A later one has a higher number.
    pub architecture: Option<u32>,
    /// Its instruction set.
    pub target: Option<u32>,
    /// The features of that instruction set which it has.
    pub features: Option<Vec<u32>>,
    /// The SPIR-V capabilities that it has.
    pub capabilities: Option<Vec<u32>>,
}

impl Device {
    /// The value of a constant that asks about the device, or `None` for any other instruction.
    pub(super) fn answer(&self, question: Inst) -> Result<Option<bool>> {
        let is = |own: Option<Word>, wanted| own.is_none_or(|own| own == wanted);
        let has = |own: &Option<Vec<Word>>, wanted: &[Word]| {
            own.as_ref().is_none_or(|own| wanted.iter().all(|word| own.contains(word)))
        };
        Ok(Some(match question.op() {
            Op::SpecConstantTargetINTEL => {
                let ([target], features) = question.split()?;
                is(self.target, target) && has(&self.features, features)
            }
            Op::SpecConstantArchitectureINTEL => {
                let [category, family, opcode, architecture] = question.first()?;
                let compare = Op::from_u32(opcode).and_then(unsigned_comparison);
                let compare = compare.ok_or(SpirvError::BadArchitectureComparison { opcode })?;
                let fits = self.architecture.is_none_or(|own| compare(&own.into(), &architecture.into()));
                is(self.category, category) && is(self.family, family) && fits
            }
            Op::SpecConstantCapabilitiesINTEL => has(&self.capabilities, question.words),
            _ => return Ok(None),
        }))
    }
}

pub(super) fn unsigned_comparison(op: Op) -> Option<fn(&u64, &u64) -> bool> {
    Some(match op {
        Op::IEqual => u64::eq,
        Op::INotEqual => u64::ne,
        Op::ULessThan => u64::lt,
        Op::ULessThanEqual => u64::le,
        Op::UGreaterThan => u64::gt,
        Op::UGreaterThanEqual => u64::ge,
        _ => return None,
    })
}
