//! Fits the memory orders that a call passes to those that its atomic instruction can have.
//!
//! SYCL's headers pass one order for both outcomes of a compare-exchange, and C++ lets the order on failure be the
//! stronger one. SPIR-V allows neither.

use crate::diagnostic::Result;
use crate::spirv::{MemorySemantics as Semantics, Op, Operand};
use crate::to_spirv::Walker;

impl Walker<'_, '_> {
    /// Changes the constant memory semantics among an atomic's operands. Nothing that is ordered becomes unordered.
    pub fn fit_orders(&mut self, op: Op, operands: &mut [Operand]) -> Result<()> {
        let stated = |index: usize| match operands.get(index) {
            Some(&Operand::IdMemorySemantics(id)) => {
                self.spirv.integer_value(id).map(|bits| Semantics::from_bits_retain(bits as u32))
            }
            _ => None,
        };
        let [first, second] = [2, 3].map(stated);
        let fitted = match op {
            Op::AtomicLoad => [first.map(of_load), None],
            Op::AtomicStore | Op::AtomicFlagClear => [first.map(of_store), None],
            Op::AtomicCompareExchange => {
                let on_failure = second.map(of_load);
                [first.zip(on_failure).map(|(on_success, on_failure)| at_least(on_success, on_failure)), on_failure]
            }
            _ => return Ok(()),
        };
        for (operand, (stated, fitted)) in operands.iter_mut().skip(2).zip([first, second].into_iter().zip(fitted)) {
            if let Some(fitted) = fitted.filter(|_| fitted != stated) {
                *operand = Operand::IdMemorySemantics(self.spirv.word(fitted.bits())?.id);
            }
        }
        Ok(())
    }
}

fn of_load(semantics: Semantics) -> Semantics {
    one_way(semantics, Semantics::ACQUIRE, Semantics::RELEASE)
}

fn of_store(semantics: Semantics) -> Semantics {
    one_way(semantics, Semantics::RELEASE, Semantics::ACQUIRE)
}

/// Leaves out the half of an order that means nothing for an access which only loads, or only stores.
fn one_way(semantics: Semantics, kept: Semantics, idle: Semantics) -> Semantics {
    match semantics.contains(Semantics::ACQUIRE_RELEASE) {
        true => (semantics - Semantics::ACQUIRE_RELEASE) | kept,
        false => semantics - idle,
    }
}

/// The order on success, made as strong as the order on failure.
fn at_least(on_success: Semantics, on_failure: Semantics) -> Semantics {
    let weaker = Semantics::ACQUIRE | Semantics::RELEASE | Semantics::ACQUIRE_RELEASE;
    match on_failure.contains(Semantics::SEQUENTIALLY_CONSISTENT) {
        true => (on_success - weaker) | on_failure,
        false if on_success.intersects(weaker | Semantics::SEQUENTIALLY_CONSISTENT) => on_success,
        false if on_failure.contains(Semantics::ACQUIRE) => on_success | on_failure,
        false => on_success,
    }
}
