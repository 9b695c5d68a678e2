//! The functions of Intel's extensions to OpenCL C that are one instruction each, and are named after their types.

use super::{Action, Core};
use crate::llvm::Type;
use crate::mapping::Table;
use crate::mapping::mangling::{Mangled, Signature};
use crate::spirv::Op::{self, *};

/// After `intel_sub_group_`: the instructions for a buffer and for an image.
const BLOCKS: Table<&str, [Op; 2]> = Table(&[
    ("block_read", [SubgroupBlockReadINTEL, SubgroupImageBlockReadINTEL]),
    ("block_write", [SubgroupBlockWriteINTEL, SubgroupImageBlockWriteINTEL]),
    ("media_block_read", [SubgroupImageMediaBlockReadINTEL; 2]),
    ("media_block_write", [SubgroupImageMediaBlockWriteINTEL; 2]),
]);

/// The suffix for each width of a lane. Only the media functions must spell out `_ui`.
const WIDTHS: Table<&str, u32> = Table(&[("_uc", 8), ("_us", 16), ("_ui", 32), ("_ul", 64)]);

/// The two parts of each name. For a vector, each part is followed by the lane count.
const BFLOAT_CONVERSIONS: Table<[&str; 2], Op> = Table(&[
    (["intel_convert_bfloat16", "_as_ushort"], ConvertFToBF16INTEL),
    (["intel_convert_as_bfloat16", "_float"], ConvertBF16ToFINTEL),
]);

const PREFIX: &str = "intel_sub_group_";
const PREFETCH: &str = "intel_sub_group_block_prefetch";

/// The function that prefetches this many bytes for each work-item, as elements of `width` bits.
pub fn prefetch_name(width: u32, bytes: u32) -> Option<std::string::String> {
    let lanes = match (bytes.checked_mul(8).filter(|bits| bits.is_multiple_of(width))?.checked_div(width)?, width) {
        (1, _) => std::string::String::new(),
        (lanes @ (2 | 4 | 8), _) | (lanes @ 16, 8 | 16) => lanes.to_string(),
        _ => return None,
    };
    Some(format!("{PREFETCH}{}{lanes}", WIDTHS.llvm(width)?))
}

pub(super) fn resolve(signature: &Signature) -> Option<Action> {
    let is_conversion = |[first, second]: [&str; 2]| {
        signature.name.strip_prefix(first).is_some_and(|rest| rest.trim_matches(|c: char| c.is_ascii_digit()) == second)
    };
    if let Some(&(_, op)) = BFLOAT_CONVERSIONS.rows().find(|row| is_conversion(row.0)) {
        return Some(Action::Core(Core::new(op)));
    }
    if let Some((width, _)) = signature.name.strip_prefix(PREFETCH).and_then(|rest| WIDTHS.strip_prefix(rest)) {
        let mut sizes = [1, 2, 4, 8, 16].into_iter().map(|lanes| lanes * width / 8);
        return sizes
            .find(|&bytes| prefetch_name(width, bytes).as_deref() == Some(signature.name))
            .map(Action::BlockPrefetch);
    }
    let (ops, rest) = BLOCKS.strip_prefix(signature.name.strip_prefix(PREFIX)?)?;
    let lanes = WIDTHS.strip_prefix(rest).map_or(rest, |(_, lanes)| lanes);
    let op = ops[usize::from(matches!(signature.parameters.first()?, Mangled::Named(_)))];
    lanes.bytes().all(|byte| byte.is_ascii_digit()).then_some(Action::Core(Core::new(op)))
}

/// Whether the function takes the image last, where the instruction takes it first.
pub fn takes_image_last(op: Op) -> bool {
    matches!(op, SubgroupImageMediaBlockReadINTEL | SubgroupImageMediaBlockWriteINTEL)
}

pub fn is_named_after_type(op: Op) -> bool {
    BFLOAT_CONVERSIONS.llvm(op).is_some() || BLOCKS.rows().any(|row| row.1.contains(&op))
}

/// Whether the name of a conversion of `bfloat`s has the lane count of its `result`. Any other function passes.
pub fn is_named_after(op: Op, name: &str, result: Type) -> bool {
    BFLOAT_CONVERSIONS.llvm(op).is_none() || spell(op, result).as_deref() == Some(name)
}

/// The name that [`resolve`] reads as `op`, for data of the type `ty`.
pub fn spell(op: Op, ty: Type) -> Option<std::string::String> {
    let lanes = ty.lanes().map(|lanes| lanes.to_string()).unwrap_or_default();
    if let Some([first, second]) = BFLOAT_CONVERSIONS.llvm(op) {
        return Some(format!("{first}{lanes}{second}{lanes}"));
    }
    let stem = BLOCKS.rows().find(|row| row.1.contains(&op))?.0;
    let width = if ty.int_width() == Some(32) && !takes_image_last(op) { "" } else { WIDTHS.llvm(ty.int_width()?)? };
    Some(format!("{PREFIX}{stem}{width}{lanes}"))
}
