//! The `intel_sub_group_avc_*` functions for motion estimation, whose names follow from those of the instructions.

use super::Action;
use crate::mapping::mangling::Signature;
use crate::mapping::opaque::snake_case;
use crate::spirv::{Op, grammar};

const PREFIX: &str = "intel_sub_group_avc_";

/// The one function that the header also declares under an earlier name.
const DEPRECATED: (&str, &str) = ("intel_sub_group_ime_ref_window_size", "intel_sub_group_avc_ime_ref_window_size");

/// Parts of an instruction's name that the function's name spells differently, or leaves out because the number of
/// parameters tells.
const IRREGULAR: [(&str, &str); 8] = [
    ("GetBestInterDistortions", "GetBestInterDistortion"),
    ("GetInterMinorShape", "GetInterMinorShapes"),
    ("SicSetBilinearFilter", "SicSetSkcBilinearFilter"),
    ("ConfigureIpeLumaChroma", "ConfigureIpe"),
    ("ConfigureIpeLuma", "ConfigureIpe"),
    ("StreamoutSingleReferenceMajor", "StreamoutMajor"),
    ("StreamoutDualReferenceMajor", "StreamoutMajor"),
    ("MultiReferenceInterlaced", "MultiReference"),
];

/// An instruction, as a function calls it.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Motion {
    pub op: Op,
    /// Some functions of the IME, REF and SIC phases stand for an MCE instruction, which is common to all phases. This
    /// has the instruction that converts the last argument to its MCE type, and any instruction that converts the
    /// result back.
    pub wrapping: Option<(Op, Option<Op>)>,
}

fn stem(op: Op) -> Option<&'static str> {
    grammar::class(op).opname.strip_prefix("SubgroupAvc")?.strip_suffix("INTEL")
}

pub fn spell(op: Op) -> Option<String> {
    let stem = IRREGULAR.iter().fold(stem(op)?.to_owned(), |stem, (long, short)| stem.replace(long, short));
    Some(format!("{PREFIX}{}", snake_case(&stem)))
}

/// The position of the function's sampler argument, which only the `evaluate` functions have. The instruction takes the
/// sampler as a part of each image.
pub fn sampler_position(op: Op) -> Option<usize> {
    let stem = stem(op).filter(|stem| stem.contains("Evaluate"))?;
    Some(grammar::inputs(op).len() - 1 - usize::from(stem.contains("Streamin")))
}

/// A bit for each of the instruction's operands that is signed. Only offsets and one flag are signed.
pub(super) fn signed_operands(op: Op) -> u32 {
    match op {
        Op::SubgroupAvcImeSetSingleReferenceINTEL | Op::SubgroupAvcImeAdjustRefOffsetINTEL => 0b01,
        Op::SubgroupAvcImeSetDualReferenceINTEL => 0b11,
        Op::SubgroupAvcImeRefWindowSizeINTEL => 0b10,
        _ => 0,
    }
}

pub(super) fn resolve(signature: &Signature) -> Option<Action> {
    let name = if signature.name == DEPRECATED.0 { DEPRECATED.1 } else { signature.name };
    let (phase, rest) = name.strip_prefix(PREFIX)?.split_once('_')?;
    let fits =
        |op: Op| grammar::inputs(op).len() + usize::from(sampler_position(op).is_some()) == signature.parameters.len();
    let find = |name: &str| grammar::opcodes().find(|&op| spell(op).as_deref() == Some(name) && fits(op));
    if let Some(op) = find(name) {
        return Some(Action::Motion(Motion { op, wrapping: None }));
    }
    let op = find(&format!("{PREFIX}mce_{rest}"))?;
    let phase = ["Ime", "Ref", "Sic"].into_iter().find(|known| known.eq_ignore_ascii_case(phase))?;
    let named = |name: String| grammar::op_named(&format!("SubgroupAvc{name}INTEL"));
    let wrapping = match rest.starts_with("set_") {
        true => (named(format!("{phase}ConvertToMcePayload"))?, named(format!("MceConvertTo{phase}Payload"))),
        false => (named(format!("{phase}ConvertToMceResult"))?, None),
    };
    Some(Action::Motion(Motion { op, wrapping: Some(wrapping) }))
}
