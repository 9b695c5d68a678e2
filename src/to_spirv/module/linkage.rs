//! Translates linkage, and the lists of functions that run when a module is loaded or unloaded.

use crate::diagnostic::Result;
use crate::diagnostic::cause::ToSpirvError;
use crate::llvm::{Global, Linkage, Value};
use crate::mapping::linkage::{CONSTRUCTOR_LISTS, LINKAGES, listed_functions};
use crate::spirv::grammar::OperandKind;
use crate::spirv::{Decoration, Extension, Id};
use crate::to_spirv::Walker;

impl<'c> Walker<'_, 'c> {
    /// Decorates the function or the variable `global` with `LinkageAttributes`, unless its linkage is local.
    pub fn link(&mut self, id: Id, global: Value<'c>) -> Result<()> {
        self.link_as(id, global.name(), self.linkage_of(global))
    }

    pub fn link_as(&mut self, id: Id, name: &[u8], linkage: Linkage) -> Result<()> {
        let Some(number) = LINKAGES.spirv(linkage) else { return Ok(()) };
        let linkage = self.spirv.requirements.literal(OperandKind::LinkageType, number)?;
        self.spirv.decorate(id, Decoration::LinkageAttributes, [symbol(name)?.into()].into_iter().chain(linkage))
    }

    /// The linkage to write. If no extension lets definitions merge, the symbol is exported, and a linker reports any
    /// second definition.
    pub fn linkage_of(&self, global: Value<'c>) -> Linkage {
        let prefers = |extension| self.spirv.requirements.prefers(extension);
        let (has_once, has_weak) = (prefers(Extension::KhrLinkonceOdr), prefers(Extension::AmdWeakLinkage));
        let is_set_by_host =
            global.as_global().is_some_and(Global::is_externally_initialized) && !global.name().is_empty();
        match Linkage::of(global) {
            Linkage::Imported => Linkage::Imported,
            // The host writes this variable, so a driver must not assume that it sees every store.
            Linkage::Local if is_set_by_host => Linkage::Exported,
            // No other module can refer to a definition that has no name.
            linkage if linkage == Linkage::Local || global.name().is_empty() => Linkage::Local,
            Linkage::LinkOnceOdr | Linkage::WeakOdr if has_once => Linkage::LinkOnceOdr,
            Linkage::LinkOnceOdr | Linkage::WeakOdr | Linkage::Weak if has_weak => Linkage::Weak,
            // Calling any one of several weak functions is valid. Weak variables may differ, so they must not be merged
            // as if they were the same.
            Linkage::Weak if has_once && global.as_function().is_some() => Linkage::LinkOnceOdr,
            _ => Linkage::Exported,
        }
    }

    /// Translates `llvm.global_ctors` or `llvm.global_dtors`, if a driver needs the list.
    ///
    /// A constructor that is a kernel gets an execution mode instead. Legalisation leaves other constructors in two
    /// cases: where function pointers let a driver find them through the list, and in a shader, whose entry points call
    /// them.
    pub fn constructors(&mut self, list: Global<'c>) -> Result<()> {
        let is_needed =
            self.target.has_kernel_capability() && listed_functions(list).any(|function| !function.is_kernel());
        if is_needed { self.constant(list.value()).map(drop) } else { Ok(()) }
    }
}

pub fn is_constructor_list(global: Global) -> bool {
    CONSTRUCTOR_LISTS.spirv(global.name()).is_some()
}

/// Checks a name that a linker or a host program looks for, and that must therefore be written unchanged.
pub fn symbol(name: &[u8]) -> Result<String> {
    let text = std::str::from_utf8(name).ok().filter(|text| !text.is_empty() && !text.contains('\0'));
    text.map(str::to_owned).ok_or_else(|| ToSpirvError::InvalidSymbolName.into())
}
