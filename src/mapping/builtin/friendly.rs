//! SPIR-V-friendly IR, whose names are resolved from the grammar.
//!
//! | After `__spirv_`                               | Stands for                |
//! |------------------------------------------------|---------------------------|
//! | `<Opcode>[_R<type>][_sat][_rte]`               | `Op<Opcode>`              |
//! | `ocl_<name>[_R<type>]`                         | An OpenCL.std instruction |
//! | `glsl_<Name>`                                  | One of GLSL.std.450       |
//! | `BuiltIn<Name>`, as a function or as a global  | A built-in variable       |

use super::{Action, Core, ROUNDING_MODES};
use crate::mapping::instructions::UNTYPED_CHAINS;
use crate::mapping::mangling::{Mangled, Scalar, Signature};
use crate::spirv::grammar::{self, unlisted};
use crate::spirv::{BuiltIn, Op, Word};

/// The built-in that a global variable stands for.
pub fn builtin_variable(symbol: &[u8]) -> Option<Word> {
    grammar::builtin_named(Signature::parse(std::str::from_utf8(symbol).ok()?).name.strip_prefix("__spirv_BuiltIn")?)
}

pub(super) fn resolve(name: &str, signature: &Signature) -> Option<Action> {
    if let Some(name) = name.strip_prefix("BuiltIn") {
        let number = grammar::builtin_named(name)?;
        return Some(BuiltIn::from_u32(number).map_or(Action::UnlistedVariable(number), Action::Variable));
    }
    if let Some(name) = name.strip_prefix("glsl_") {
        return grammar::glsl_named(name).map(Action::Glsl);
    }
    if let Some(name) = name.strip_prefix("ocl_") {
        let name = name.split_once("_R").map_or(name, |(name, _)| name.trim_end_matches('_'));
        return Some(Action::Extended(grammar::opencl_named(name)?, None));
    }
    if name == "DebugPrintf" {
        return Some(Action::DebugPrintf);
    }
    let mut parts = name.split('_');
    let class = grammar::class_named(parts.next()?)?;
    if unlisted::opcode(class).is_some() {
        return (!class.opname.starts_with("Type")).then_some(Action::Unlisted(class));
    }
    // A call cannot pass the type operand of an untyped access chain. So it resolves to the typed form, and the walker
    // chooses which form to write.
    let mut core = Core::new(UNTYPED_CHAINS.llvm(class.opcode).unwrap_or(class.opcode));
    let mut result = signature.result.as_ref().and_then(Mangled::scalar);
    let mut dimensions = 1;
    for suffix in parts {
        core.saturated |= suffix == "sat";
        core.rounding = core.rounding.or(ROUNDING_MODES.spirv(suffix));
        result = suffix.strip_prefix('R').and_then(Scalar::of_type_name).or(result);
        dimensions = suffix.strip_suffix('D').and_then(|digit| digit.parse().ok()).unwrap_or(dimensions);
    }
    core.texel = match core.op {
        Op::ImageRead | Op::ImageSampleExplicitLod => result,
        Op::ImageWrite => signature.scalar(2),
        _ => None,
    };
    Some(match core.op {
        Op::ConstantComposite => Action::Core(Core::new(Op::CompositeConstruct)),
        Op::SpecConstant => Action::SpecConstant,
        Op::SpecConstantComposite => Action::SpecConstantComposite,
        Op::BuildNDRange => Action::NdRange { dimensions, offset_first: false },
        // Version 1.6 removed `OpLessOrGreater` in favour of this synonym.
        Op::LessOrGreater => Action::Core(Core::new(Op::FOrdNotEqual)),
        _ => Action::Core(core),
    })
}
