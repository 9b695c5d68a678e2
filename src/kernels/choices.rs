//! Follows a value back through phis and `select`s, for the values that must come from one of a few known places.

use rustc_hash::FxHashMap;

use crate::llvm::{Builder, Opcode, Type, Value};

/// What stands for each value that has been followed.
pub type Followed<'c> = FxHashMap<Value<'c>, Value<'c>>;

/// A value of type `ty` that is chosen as `value` is. `source` gives it for each value that is no choice, and must give
/// something that is available everywhere in the function.
pub fn follow<'c>(
    value: Value<'c>,
    ty: Type<'c>,
    known: &mut Followed<'c>,
    source: &mut dyn FnMut(Value<'c>) -> Option<Value<'c>>,
) -> Option<Value<'c>> {
    let value = value.strip_casts();
    if let Some(&done) = known.get(&value) {
        return Some(done);
    }
    let result = match value.as_instruction().map(|choice| (choice, choice.opcode())) {
        _ if value.is_undefined() => ty.poison(),
        Some((choice, Opcode::Freeze)) => follow(choice.operand(0), ty, known, source)?,
        Some((choice, Opcode::Select)) => {
            let [if_true, if_false] = [1, 2].map(|side| follow(choice.operand(side), ty, known, source));
            Builder::before(choice).select(choice.operand(0), if_true?, if_false?)
        }
        Some((choice, Opcode::Phi)) => {
            let phi = Builder::before(choice).phi(ty);
            known.insert(value, phi.value());
            for (incoming, block) in choice.incoming() {
                phi.add_incoming(follow(incoming, ty, known, source)?, block);
            }
            phi.value()
        }
        _ => source(value)?,
    };
    Some(*known.entry(value).or_insert(result))
}
