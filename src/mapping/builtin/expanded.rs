//! The functions of AMD's and Arm's extensions to OpenCL C. SPIR-V has no instructions for them, so legalisation
//! replaces each call with the arithmetic that defines it.
//!
//! The extensions are `cl_amd_media_ops`, `cl_amd_media_ops2` and `cl_arm_integer_dot_product`.

use super::Action;
use crate::llvm::FloatKind;
use crate::mapping::Table;
use crate::mapping::mangling::Scalar::{Float, Signed, Unsigned};
use crate::mapping::mangling::{Mangled, Scalar, Signature};

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Expansion {
    /// Shifts a pair of words to the right, in steps of this many bits.
    Align(u32),
    /// Averages each pair of bytes.
    Average,
    Pack,
    /// Converts the byte with this index to a float.
    Unpack(u32),
    /// Adds the absolute differences of the fields of two words to a third.
    Differences(Differences),
    /// Sums the absolute differences of bytes over all lanes of two vectors.
    DifferencesOfVectors,
    /// Sums the absolute differences of bytes at each of four offsets in a 64-bit word.
    SlidingDifferences(Differences),
    ExtractField,
    FieldMask,
    Minimum,
    Maximum,
    Median,
    /// A dot product, which is added to the third argument if there is one.
    Dot {
        saturates: bool,
    },
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Differences {
    /// The number of bits in a field.
    pub width: u32,
    /// Whether a zero in the second word leaves that field out.
    pub is_masked: bool,
    /// How far the sum is shifted to the left.
    pub shift: u32,
}

pub const BYTE_DIFFERENCES: Differences = Differences { width: 8, is_masked: false, shift: 0 };
const MASKED_DIFFERENCES: Differences = Differences { is_masked: true, ..BYTE_DIFFERENCES };

const FUNCTIONS: Table<&str, Expansion> = Table(&[
    ("amd_bitalign", Expansion::Align(1)),
    ("amd_bytealign", Expansion::Align(8)),
    ("amd_lerp", Expansion::Average),
    ("amd_pack", Expansion::Pack),
    ("amd_unpack0", Expansion::Unpack(0)),
    ("amd_unpack1", Expansion::Unpack(1)),
    ("amd_unpack2", Expansion::Unpack(2)),
    ("amd_unpack3", Expansion::Unpack(3)),
    ("amd_sad", Expansion::Differences(BYTE_DIFFERENCES)),
    ("amd_sadhi", Expansion::Differences(Differences { shift: 16, ..BYTE_DIFFERENCES })),
    ("amd_sadw", Expansion::Differences(Differences { width: 16, ..BYTE_DIFFERENCES })),
    ("amd_sadd", Expansion::Differences(Differences { width: 32, ..BYTE_DIFFERENCES })),
    ("amd_msad", Expansion::Differences(MASKED_DIFFERENCES)),
    ("amd_sad4", Expansion::DifferencesOfVectors),
    ("amd_qsad", Expansion::SlidingDifferences(BYTE_DIFFERENCES)),
    ("amd_mqsad", Expansion::SlidingDifferences(MASKED_DIFFERENCES)),
    ("amd_bfe", Expansion::ExtractField),
    ("amd_bfm", Expansion::FieldMask),
    ("amd_min3", Expansion::Minimum),
    ("amd_max3", Expansion::Maximum),
    ("amd_median3", Expansion::Median),
    ("arm_dot", Expansion::Dot { saturates: false }),
    ("arm_dot_acc", Expansion::Dot { saturates: false }),
    ("arm_dot_acc_sat", Expansion::Dot { saturates: true }),
]);

pub(super) fn resolve(signature: &Signature) -> Option<Action> {
    let expansion = FUNCTIONS.spirv(signature.name)?;
    let &Mangled::Number(first, lanes) = signature.parameters.first()? else { return None };
    let alike = |scalars: &[Scalar]| Vec::from_iter(scalars.iter().map(|&scalar| (scalar, lanes)));
    let (word, float) = (Unsigned(32), Float(FloatKind::Float));
    let parameters = match (expansion, first, lanes) {
        (Expansion::Align(_) | Expansion::Average | Expansion::Differences(_), ..) => alike(&[word; 3]),
        (Expansion::Pack, ..) => vec![(float, 4)],
        (Expansion::Unpack(_), ..) => alike(&[word]),
        (Expansion::DifferencesOfVectors, ..) => vec![(word, 4), (word, 4), (word, 1)],
        (Expansion::SlidingDifferences(_), ..) => alike(&[Unsigned(64), word, Unsigned(64)]),
        (Expansion::ExtractField, Signed(32) | Unsigned(32), _) => alike(&[first, word, word]),
        (Expansion::FieldMask, ..) => alike(&[word; 2]),
        (Expansion::Minimum | Expansion::Maximum | Expansion::Median, Signed(32) | Unsigned(32) | Float(_), _) => {
            alike(&[first; 3])
        }
        (Expansion::Dot { .. }, Signed(8) | Unsigned(8), 4) | (Expansion::Dot { .. }, Signed(16) | Unsigned(16), 2) => {
            let sum = if matches!(first, Signed(_)) { Signed(32) } else { word };
            [alike(&[first; 2]), Vec::from_iter(signature.name.contains("_acc").then_some((sum, 1)))].concat()
        }
        _ => return None,
    };
    let fits =
        parameters.into_iter().map(|(scalar, lanes)| Mangled::Number(scalar, lanes)).eq(signature.parameters.clone());
    fits.then_some(Action::Expanded(expansion))
}
