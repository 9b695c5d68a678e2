//! The `intel_sub_group_avc_*` functions for motion estimation, whose names follow from those of the instructions.

use super::Action;
use crate::mapping::mangling::Signature;
use crate::mapping::opaque::snake_case;
use crate::spirv::{Op, grammar};

const PREFIX: &str = "intel_sub_group_avc_";

/// Parts of an instruction's name that the function words otherwise, or leaves to its number of parameters.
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
    /// For a function of one phase that stands for an instruction common to all: the instructions that convert its last
    /// argument, and perhaps the result back.
    pub wrapping: Option<(Op, Option<Op>)>,
}

fn stem(op: Op) -> Option<&'static str> {
    grammar::class(op).opname.strip_prefix("SubgroupAvc")?.strip_suffix("INTEL")
}

pub fn spell(op: Op) -> Option<String> {
    let stem = IRREGULAR.iter().fold(stem(op)?.to_owned(), |stem, (long, short)| stem.replace(long, short));
    Some(format!("{PREFIX}{}", snake_case(&stem)))
}

/// Where the function has its sampler, which the instruction has within each image. Only evaluations have one.
pub fn sampler_position(op: Op) -> Option<usize> {
    let stem = stem(op).filter(|stem| stem.contains("Evaluate"))?;
    Some(grammar::inputs(op).len() - 1 - usize::from(stem.contains("Streamin")))
}

/// Whether the function's parameter `index` is signed, as only offsets and one flag are.
pub fn is_signed(op: Op, index: usize) -> bool {
    match op {
        Op::SubgroupAvcImeSetSingleReferenceINTEL | Op::SubgroupAvcImeAdjustRefOffsetINTEL => index == 0,
        Op::SubgroupAvcImeSetDualReferenceINTEL => index < 2,
        Op::SubgroupAvcImeRefWindowSizeINTEL => index == 1,
        _ => false,
    }
}

pub(super) fn resolve(signature: &Signature) -> Option<Action> {
    let (phase, rest) = signature.name.strip_prefix(PREFIX)?.split_once('_')?;
    let fits =
        |op: Op| grammar::inputs(op).len() + usize::from(sampler_position(op).is_some()) == signature.parameters.len();
    let find = |name: &str| grammar::opcodes().find(|&op| spell(op).as_deref() == Some(name) && fits(op));
    if let Some(op) = find(signature.name) {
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
