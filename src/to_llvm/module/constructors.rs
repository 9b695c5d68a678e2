//! `@llvm.global_ctors` and `@llvm.global_dtors`.

use crate::llvm::Value;
use crate::mapping::address_space::GLOBAL;
use crate::mapping::linkage::{CONSTRUCTOR_LISTS, DEFAULT_PRIORITY};
use crate::to_llvm::Walker;

impl<'c> Walker<'_, 'c> {
    /// Adds the list `name` with these kernels, unless there are no kernels or the module already defines that list.
    pub fn add_constructor_list(&self, name: &[u8], kernels: &[Value<'c>]) {
        if !kernels.is_empty() && self.module.symbol(name).is_none() {
            let entries =
                self.constructor_entries(kernels.iter().map(|&kernel| (self.int32(DEFAULT_PRIORITY), kernel)));
            let list = self.module.add_global(entries.ty(), self.map_address_space(GLOBAL));
            list.set_name(name);
            list.set_initializer(entries);
            list.make_appending();
        }
    }

    /// Rebuilds the initialiser of a list that the module defines, since renumbering may have moved its pointers into
    /// address spaces that LLVM forbids there. Returns `None` for any other variable, or if nothing is renumbered.
    pub fn renumbered_constructors(&self, name: &[u8], initializer: Value<'c>) -> Option<Value<'c>> {
        let is_renumbered = !self.options.address_space_map.is_empty() || self.options.program_address_space.is_some();
        CONSTRUCTOR_LISTS.spirv(name).filter(|_| is_renumbered)?;
        let entry = |entry: Value<'c>| {
            let priority = entry.member(0).filter(|priority| priority.ty() == self.module.int(32))?;
            Some((priority, entry.member(1)?.strip_casts().as_function()?.value()))
        };
        Some(self.constructor_entries(initializer.members().map(entry).collect::<Option<Vec<_>>>()?))
    }

    /// The array for these priorities and functions.
    fn constructor_entries(&self, entries: impl IntoIterator<Item = (Value<'c>, Value<'c>)>) -> Value<'c> {
        let [code, data] = [self.module.program_address_space(), 0].map(|space| self.void().pointer(space));
        let ty = code.structure(&[self.module.int(32), code, data], false);
        let entry = |(priority, function): (_, Value<'c>)| {
            ty.aggregate(&[priority, function.in_address_space(code), data.zero()])
        };
        let entries = Vec::from_iter(entries.into_iter().map(entry));
        ty.array(entries.len() as u64).aggregate(&entries)
    }
}
