//! How a linker finds a function or a variable, and the functions that run when a module is loaded or unloaded.

use super::Walker;
use crate::diagnostic::{Error, Result, Warning};
use crate::llvm::{Global, Linkage};
use crate::mapping::linkage::{CONSTRUCTOR_LISTS, LINKAGES, listed_functions};
use crate::spirv::grammar::OperandKind;
use crate::spirv::{Decoration, Extension, Id, LinkageType, Word};

impl<'c> Walker<'_, 'c> {
    pub(super) fn link(&mut self, id: Id, name: &[u8], linkage: Linkage) -> Result<()> {
        // No other module can refer to a definition that has no name.
        if linkage == Linkage::Local || name.is_empty() && linkage != Linkage::Imported {
            return Ok(());
        }
        let number = self.linkage_type(linkage);
        let linkage = self.spirv.requirements.literal(OperandKind::LinkageType, number)?;
        self.spirv.decorate(id, Decoration::LinkageAttributes, [symbol(name)?.into()].into_iter().chain(linkage))
    }

    /// Without its extension, a definition that may be replaced is a plain export. A linker then reports a second one.
    fn linkage_type(&self, linkage: Linkage) -> Word {
        let prefers = |extension| self.spirv.requirements.prefers(extension);
        let linkage = match linkage {
            Linkage::LinkOnceOdr | Linkage::WeakOdr if prefers(Extension::KhrLinkonceOdr) => Linkage::LinkOnceOdr,
            Linkage::LinkOnceOdr | Linkage::WeakOdr | Linkage::Weak if prefers(Extension::AmdWeakLinkage) => {
                Linkage::Weak
            }
            Linkage::Imported => Linkage::Imported,
            _ => Linkage::Exported,
        };
        LINKAGES.spirv(linkage).unwrap_or(LinkageType::Export as Word)
    }

    /// A constructor that is a kernel gets an execution mode. Any other is found through its list, which needs function
    /// pointers.
    pub(super) fn constructors(&mut self, list: Global<'c>) -> Result<()> {
        for function in listed_functions(list).filter(|function| !function.is_kernel()) {
            if self.spirv.requirements.allows(Extension::IntelFunctionPointers) {
                return self.constant(list.value()).map(drop);
            }
            let message = format!("nothing will run `{}`, because it is no kernel", function.display_name());
            self.warnings.push(
                Warning::dropped(message, list.location()).with_help("add --spirv-ext=+SPV_INTEL_function_pointers"),
            );
        }
        Ok(())
    }
}

pub(super) fn is_constructor_list(global: Global) -> bool {
    CONSTRUCTOR_LISTS.spirv(global.name()).is_some()
}

/// A name that a linker or a host program looks for, and that must therefore survive exactly.
pub(super) fn symbol(name: &[u8]) -> Result<String> {
    let text = std::str::from_utf8(name).ok().filter(|text| !text.is_empty() && !text.contains('\0'));
    text.map(str::to_owned)
        .ok_or_else(|| Error::unsupported("a kernel or a linked symbol needs a name, in UTF-8 and with no null in it"))
}
