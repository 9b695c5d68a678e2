//! Finds the accesses to memory that an annotated pointer reaches.

use rustc_hash::{FxHashMap, FxHashSet};

use super::AccessKind;
use crate::llvm::{Instruction, Opcode, Value};

/// How many annotations an access is listed with. Without a limit, a report could grow with the square of the module.
const MAX_ANNOTATIONS: u8 = 16;

/// How often each pointer has been followed.
#[derive(Default)]
pub struct Reach<'c>(FxHashMap<Value<'c>, u8>);

impl<'c> Reach<'c> {
    /// The accesses whose address is `start` or is computed from it. The search goes through each call for which
    /// `enters` is true, as if the call returned its first operand.
    pub fn accesses(
        &mut self,
        start: Value<'c>,
        enters: impl Fn(Value<'c>) -> bool,
    ) -> Vec<(Instruction<'c>, AccessKind)> {
        let (mut found, mut seen, mut pending) = (Vec::new(), FxHashSet::default(), vec![start]);
        while let Some(pointer) = pending.pop() {
            let visits = self.0.entry(pointer).or_default();
            if *visits == MAX_ANNOTATIONS {
                continue;
            }
            *visits += 1;
            for user in pointer.users().filter_map(Value::as_operation) {
                let hands_on = match user.opcode() {
                    Opcode::GetElementPtr
                    | Opcode::BitCast
                    | Opcode::AddrSpaceCast
                    | Opcode::Freeze
                    | Opcode::Phi
                    | Opcode::Select => true,
                    Opcode::Call => enters(user.value()) && user.operand(0) == pointer,
                    _ => false,
                };
                if hands_on && user.ty().is_pointer() && seen.insert(user) {
                    pending.push(user.value());
                }
                found.extend(
                    user.as_instruction()
                        .into_iter()
                        .flat_map(|access| kinds(access, pointer).map(move |kind| (access, kind))),
                );
            }
        }
        found
    }
}

/// What an instruction does through `pointer`.
fn kinds<'c>(instruction: Instruction<'c>, pointer: Value<'c>) -> impl Iterator<Item = AccessKind> + use<'c> {
    let intrinsic = instruction.as_call().and_then(|call| call.intrinsic_name());
    let addresses: &[(u32, AccessKind)] = match (instruction.opcode(), intrinsic) {
        (Opcode::Load, _) => &[(0, AccessKind::Load)],
        (Opcode::Store, _) => &[(1, AccessKind::Store)],
        (Opcode::AtomicRmw | Opcode::CmpXchg, _) => &[(0, AccessKind::Update)],
        (_, Some("memcpy" | "memcpy.inline" | "memmove" | "memset" | "memset.inline")) => {
            &[(0, AccessKind::Store), (1, AccessKind::Load)]
        }
        _ => &[],
    };
    addresses.iter().filter(move |(operand, _)| instruction.operand(*operand) == pointer).map(|(_, kind)| *kind)
}
