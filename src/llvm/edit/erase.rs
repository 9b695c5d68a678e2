//! Erasing values so that no handle outlives its value.
//!
//! Side tables are keyed by a value's address, and LLVM gives a freed address to the next value that it makes. That
//! value would inherit the old one's facts. So erasing only detaches an instruction, a block, a function or a variable.
//! It is freed at the end of [`Module::edit`], within which a translation's tables live and die.
//!
//! LLVM's inliner and mem2reg free what they replace, so the shim hands them clones. Constant expressions and constant
//! aggregates are not protected. Replacing a symbol frees the constants that refer to it, so no table may keep such a
//! constant across that replacement.

use std::cell::Cell;

use crate::llvm::ir::{Block, Function, Global, Instruction, Module, Value};
use crate::llvm::shim::sys::{self, Erased};
use crate::llvm::shim::{IntoRaw, checked_calls};

thread_local! {
    /// The list of erased values of the innermost [`Module::edit`] on this thread.
    static ERASED: Cell<*mut Erased> = const { Cell::new(std::ptr::null_mut()) };
}

/// Frees the erased values when it is dropped, by a panic too.
struct Edit {
    outer: *mut Erased,
}

impl Drop for Edit {
    fn drop(&mut self) {
        // SAFETY: the list is the one that `Module::edit` made for this guard, and it leaves `ERASED` here.
        unsafe { sys::shim_free_erased(ERASED.replace(self.outer)) }
    }
}

impl Module<'_> {
    /// Runs `work`, which may erase values of this module. The result must hold no handle to them.
    pub fn edit<T: 'static>(self, work: impl FnOnce() -> T) -> T {
        let _edit = Edit { outer: ERASED.replace(shim_new_erased()) };
        work()
    }
}

/// The list to which the shim adds the values that it erases.
pub(super) fn erased() -> *mut Erased {
    assert!(!ERASED.get().is_null(), "values are erased only within `Module::edit`");
    ERASED.get()
}

/// Takes an instruction, a block, a function or a variable out of its module.
fn erase(value: Value) {
    // SAFETY: the list is live, and the callers in this file pass only those four classes.
    unsafe { sys::shim_erase(erased(), value.into_raw()) }
}

impl Instruction<'_> {
    /// Erases the instruction. Any uses that remain become poison.
    pub fn erase(self) {
        assert!(self.is_in_block(), "the instruction has been erased");
        if self.is_used() {
            self.replace_all_uses_with(self.ty().poison());
        }
        erase(self.value())
    }
}

impl Block<'_> {
    /// Erases a block that nothing branches to, and whose results nothing uses.
    pub fn erase(self) {
        assert!(!self.value().is_used() && self.instructions().all(|instruction| !instruction.is_used()));
        erase(self.value())
    }
}

impl Function<'_> {
    /// Erases a function that nothing uses, and whose parameters nothing uses.
    pub fn erase(self) {
        assert!(!Module::of(self).is_lazy(), "only a pass on the whole module may erase a function");
        assert!(!self.is_used() && self.parameters().all(|parameter| !parameter.is_used()));
        erase(self.value())
    }

    /// Erases the function, and leaves poison wherever it is used.
    pub fn discard(self) {
        self.replace_all_uses_with(self.ty().poison());
        erase(self.value())
    }
}

impl Global<'_> {
    /// Erases a variable that nothing uses.
    pub fn erase(self) {
        assert!(!self.has_live_uses());
        erase(self.value())
    }
}

checked_calls! {
    fn shim_new_erased() -> *mut Erased;
}

#[cfg(test)]
mod tests {
    use rustc_hash::FxHashSet;

    use crate::llvm::edit::Builder;
    use crate::llvm::io::{Owned, verify};
    use crate::llvm::ir::{Module, Opcode, Value};

    const MODULE: &str = "
        @unused = global i32 0
        define internal i32 @callee(i32 %x) {
          %variable = alloca i32
          store i32 %x, ptr %variable
          %loaded = load i32, ptr %variable
          ret i32 %loaded
        }
        define i32 @caller(i32 %x) {
          %dead = add i32 %x, 1
          %result = call i32 @callee(i32 %x)
          ret i32 %result
        }";

    fn values(module: Module<'_>) -> FxHashSet<Value<'_>> {
        let instructions = module.functions().flat_map(|function| function.instructions()).map(|found| found.value());
        let blocks = module.functions().flat_map(|function| function.blocks()).map(|block| block.value());
        let symbols = module.functions().map(|function| function.value()).chain(module.globals().map(|g| g.value()));
        instructions.chain(blocks).chain(symbols).collect()
    }

    #[test]
    fn a_new_value_never_has_the_address_of_an_erased_one() {
        let owned = Owned::open(MODULE.as_bytes()).unwrap();
        let module = owned.module();
        module.edit(|| {
            let before = values(module);
            let [callee, caller] = Vec::from_iter(module.functions())[..] else { panic!("two functions") };
            let (ty, x) = (callee.function_type(), caller.parameters().next().unwrap());
            assert_eq!(callee.promote_allocas(&[callee.instructions().next().unwrap()]), 1);
            assert!(callee.calls().next().unwrap().inline());
            callee.discard();
            caller.instructions().find(|found| found.opcode() == Opcode::Add).unwrap().erase();
            module.global("unused").unwrap().erase();
            let gone = &before - &values(module);
            assert_eq!(gone.len(), 9);

            let builder = Builder::at_entry(caller);
            for _ in 0..100 {
                let (function, variable) = (module.add_function(ty, 0), builder.variable(x.ty(), 4));
                function.append_block().clear();
                builder.store(builder.add(x, x), variable, 4, false);
                builder.call(function, &[builder.load(x.ty(), variable, 4, false).value()]);
                module.add_constant(x.ty().zero(), 0, 4);
            }
            assert!(gone.is_disjoint(&values(module)));
            verify(module).unwrap();
        });
    }
}
