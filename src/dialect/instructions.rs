//! Instructions and their flags. A flag only allows an optimisation, so a flag that the reader lacks is dropped.

use super::attributes::Attributes;
use super::{Dialect, Feature};
use crate::diagnostic::Result;
use crate::llvm::{Builder, Instruction, Module, Opcode, RmwOp, TypeKind};
use crate::options::LlvmVersion::{self, *};

/// The release that gave `getelementptr` flags other than `inbounds`. Earlier releases read any flag in bitcode
/// as `inbounds`.
pub const GEP_FLAGS_SINCE: LlvmVersion = V19;

pub fn respell(module: Module, dialect: Dialect, attributes: &mut Attributes) -> Result<()> {
    for instruction in module.definitions().flat_map(|function| function.instructions()) {
        if let Some(feature) = atomic_feature(instruction) {
            dialect.require(feature).map_err(|error| error.at(|| instruction.location()))?;
        }
        if flags_since(instruction).is_some_and(|since| dialect.predates(since)) {
            instruction.clear_flags();
        }
        match instruction.opcode() {
            Opcode::Call => attributes.respell(instruction.value(), dialect)?,
            Opcode::GetElementPtr if dialect.predates(GEP_FLAGS_SINCE) => instruction.keep_only_in_bounds(),
            Opcode::Br | Opcode::Switch | Opcode::Select if dialect.predates(V19) => {
                drop_weight_origin(module, instruction);
            }
            // `ptrtoint` gives the same number, and also exposes the pointer's provenance.
            Opcode::PtrToAddr => {
                let cast =
                    Builder::before(instruction).cast(Opcode::PtrToInt, instruction.operand(0), instruction.ty());
                instruction.replace_all_uses_and_name(cast);
                instruction.erase();
            }
            _ => {}
        }
    }
    Ok(())
}

/// The first release in which an instruction of this kind can have flags, if that is later than LLVM 17.
fn flags_since(instruction: Instruction) -> Option<LlvmVersion> {
    match instruction.opcode() {
        Opcode::Or | Opcode::ZExt => Some(V18),
        Opcode::Trunc | Opcode::UIToFP => Some(V19),
        Opcode::ICmp | Opcode::FPExt | Opcode::FPTrunc => Some(V20),
        Opcode::Call | Opcode::Phi | Opcode::Select => {
            let mut ty = instruction.ty();
            while let TypeKind::Array(element, _) = ty.kind() {
                ty = element;
            }
            ty.is_struct().then_some(V20)
        }
        _ => None,
    }
}

fn atomic_feature(instruction: Instruction) -> Option<Feature<'static>> {
    use RmwOp::*;
    let is_vector = || instruction.access().is_some_and(|(_, ty)| ty.lanes().is_some());
    let (name, since) = match instruction.opcode() {
        Opcode::AtomicRmw => match instruction.rmw_op() {
            LLVMAtomicRMWBinOpFMaximum | LLVMAtomicRMWBinOpFMinimum => ("an atomic `fmaximum` or `fminimum`", V21),
            LLVMAtomicRMWBinOpUSubCond | LLVMAtomicRMWBinOpUSubSat => ("an atomic `usub_cond` or `usub_sat`", V20),
            _ if is_vector() => ("an `atomicrmw` of a vector", V19),
            _ => return None,
        },
        Opcode::Load | Opcode::Store if instruction.is_atomic() && is_vector() => ("an atomic access to a vector", V22),
        _ => return None,
    };
    Some(Feature { name, since })
}

/// Branch weights may say where they come from, in a string that an older verifier takes for one more weight.
fn drop_weight_origin<'c>(module: Module<'c>, instruction: Instruction<'c>) {
    let Some(mut operands) = instruction.attachment("prof").map(|weights| weights.operands()) else { return };
    if matches!(operands[..], [kind, origin, ..] if kind.as_str() == Some("branch_weights") && origin.as_str().is_some())
    {
        operands.remove(1);
        instruction.attach("prof", module.node(operands));
    }
}
