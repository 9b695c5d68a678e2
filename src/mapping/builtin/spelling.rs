//! Finds the OpenCL C name for an instruction, by reading the rows that resolve names from their other side.

use super::opencl::*;
use super::{Action, Core, groups};
use crate::mapping::mangling::Scalar;
use crate::spirv::{BuiltIn, FPRoundingMode, GroupOperation, Op, OpenclStd100Op as Cl, Scope, Word, grammar};

/// The function for an action, if its name alone decides that action. The caller mangles the name.
pub fn of(action: Action) -> Option<&'static str> {
    BY_NAME.llvm(action)
}

/// The function that clang calls with no mangling.
pub fn unmangled(action: Action) -> Option<&'static str> {
    UNMANGLED.llvm(action)
}

/// A built-in variable in SPIR-V-friendly IR.
pub fn friendly_variable(builtin: Word) -> Option<String> {
    let is_mask = (BuiltIn::SubgroupEqMask as Word..=BuiltIn::SubgroupLtMask as Word).contains(&builtin);
    Some(format!(
        "{}BuiltIn{}{}",
        super::FRIENDLY_PREFIX,
        grammar::builtin_name(builtin)?,
        if is_mask { "KHR" } else { "" }
    ))
}

/// The function that reads a clock. With `is_split`, it is the `hilo` form, which returns the value in two halves.
pub fn clock(scope: Scope, is_split: bool) -> Option<&'static str> {
    BY_NAME
        .rows()
        .find(|row| row.1 == Action::Core(Core::scoped(Op::ReadClockKHR, scope)) && row.0.contains("hilo") == is_split)
        .map(|row| row.0)
}

/// A query whose result OpenCL C numbers from some value up, and that value.
pub fn image_enum(op: Op) -> Option<(&'static str, u32)> {
    BY_NAME.rows().find_map(|&(name, action)| match action {
        Action::ImageEnum(known, first) if known == op => Some((name, first)),
        _ => None,
    })
}

pub fn relational(op: Op) -> Option<&'static str> {
    RELATIONAL.llvm(op)
}

pub fn group(scope: Scope, op: Op, group_operation: Option<GroupOperation>) -> Option<String> {
    let scoped = of(Action::Core(Core { group_operation, ..Core::scoped(op, scope) })).map(str::to_owned);
    scoped.or_else(|| groups::spell(scope, op, group_operation))
}

/// The name of a pipe function for groups, which is not mangled.
pub fn group_pipe(scope: Scope, op: Op) -> Option<String> {
    Some(format!("__{}{}", groups::SCOPES.llvm(scope)?, GROUP_PIPES.llvm(op)?))
}

/// The suffix of a conversion's name, such as `_sat_rte`.
pub fn conversion_suffix(saturated: bool, rounding: Option<FPRoundingMode>) -> String {
    let parts = [saturated.then_some("sat"), rounding.and_then(|mode| ROUNDING_MODES.llvm(mode))];
    parts.into_iter().flatten().flat_map(|part| ["_", part]).collect()
}

/// The function for an OpenCL.std instruction. The name of a vector load or store includes its lanes and its rounding
/// mode.
pub fn extended(op: Cl, lanes: Option<u32>, rounding: Option<FPRoundingMode>) -> String {
    if let Some((stem, has_lanes, _)) = VECTOR_ACCESS.llvm(op) {
        let lanes = lanes.filter(|_| has_lanes).map(|lanes| lanes.to_string()).unwrap_or_default();
        return format!("{stem}{lanes}{}", conversion_suffix(false, rounding));
    }
    let own = grammar::opencl_name(op);
    let irregular = IRREGULAR_MATHS.rows().find(|row| row.1.has(op)).map(|row| row.0);
    irregular.or(own.strip_prefix("s_")).or(own.strip_prefix("u_")).unwrap_or(own).to_owned()
}

/// An atomic of OpenCL C 1.2, without its prefix, or one of 2.0, without `atomic_` and `_explicit`.
pub fn atomic(op: Op, legacy: bool) -> Option<String> {
    let arithmetic = ATOMIC_ARITHMETIC.rows().find(|row| row.1.has(op));
    let arithmetic = arithmetic.map(|row| format!("{}{}", if legacy { "" } else { "fetch_" }, row.0));
    arithmetic.or_else(|| OTHER_ATOMICS.llvm((op, legacy)).map(str::to_owned))
}

/// An integer dot product of vectors, or of four bytes in each of two words.
pub fn integer_dot(op: Op, is_packed: bool) -> Option<String> {
    let &(signs, (plain, ..)) =
        INTEGER_DOTS.rows().find(|(_, (plain, summing, _))| [*plain, *summing].contains(&op))?;
    let result = if plain == Op::UDot { Scalar::Unsigned(32) } else { Scalar::Signed(32) };
    let packing = if is_packed { format!("_4x8packed_{signs}_{}", result.type_name(None)) } else { String::new() };
    Some(format!("dot{}{packing}", if op == plain { "" } else { "_acc_sat" }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::llvm::FloatKind;
    use crate::mapping::builtin::Traits;
    use crate::mapping::mangling::{Parameter, Signature, mangle};

    fn resolved(name: &str, scalar: Scalar, count: usize) -> Option<Action> {
        resolve(&Signature::parse(&mangle(name, &vec![Parameter::Number(scalar, None); count])))
    }

    #[test]
    fn each_extended_instruction_is_read_as_it_is_spelled() {
        for op in (0..256).filter_map(Cl::from_u32) {
            let rounding = grammar::opencl_inputs(op)
                .iter()
                .any(|input| input.kind == grammar::OperandKind::FPRoundingMode)
                .then_some(FPRoundingMode::RTZ);
            let name = extended(op, Some(4), rounding);
            let integer =
                if Traits::of_extended(op).unsigned & 1 == 0 { Scalar::Signed(32) } else { Scalar::Unsigned(32) };
            let readings = [integer, Scalar::Float(FloatKind::Float)]
                .map(|s| resolved(&name, s, grammar::opencl_inputs(op).len()));
            let action = PREFERRED.spirv(op).unwrap_or(Action::Extended(op, rounding));
            assert!(readings.contains(&Some(action)), "{op:?} is spelled {name}");
        }
    }

    #[test]
    fn each_group_instruction_is_read_as_it_is_spelled() {
        use GroupOperation::*;
        let scalars = [Scalar::Signed(32), Scalar::Unsigned(32), Scalar::Float(FloatKind::Float)];
        let mut spelled = 0;
        for group_operation in [None, Some(Reduce), Some(InclusiveScan), Some(ExclusiveScan), Some(ClusteredReduce)] {
            for (op, name) in
                grammar::opcodes().filter_map(|op| Some((op, group(Scope::Subgroup, op, group_operation)?)))
            {
                let action = Action::Core(Core { group_operation, ..Core::scoped(op, Scope::Subgroup) });
                assert!(scalars.iter().any(|&scalar| resolved(&name, scalar, 1) == Some(action)), "{name}");
                spelled += 1;
            }
        }
        assert!(spelled > 100);
    }
}
