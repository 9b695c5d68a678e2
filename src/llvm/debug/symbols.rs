//! The debug information of a whole module or symbol: its versions, its `!dbg` attachments, and stripping it.

use crate::llvm::edit::MetadataRef;
use crate::llvm::ir::{Function, Module, Node, Value};
use crate::llvm::shim::checked_calls;
use crate::llvm::shim::sys::LLVMModuleFlagBehavior;

impl Module<'_> {
    pub fn has_current_debug_version(self) -> bool {
        LLVMGetModuleDebugMetadataVersion(self) == LLVMDebugMetadataVersion()
    }

    /// Adds the module flags that state the versions of DWARF, unless `dwarf` is zero, and of LLVM's debug metadata.
    pub fn set_debug_versions(self, dwarf: u32) {
        let versions = [("Dwarf Version", dwarf), ("Debug Info Version", LLVMDebugMetadataVersion())];
        for (key, version) in versions.into_iter().filter(|flag| flag.1 != 0) {
            let behavior = LLVMModuleFlagBehavior::LLVMModuleFlagBehaviorWarning;
            LLVMAddModuleFlag(self, behavior, key, self.intern(self.word(version)))
        }
    }

    /// Whether a scope, an inlined call or a type without a size lies within itself. LLVM's verifier would never return
    /// from such a module.
    pub fn has_debug_cycle(self) -> bool {
        shim_has_debug_cycle(self)
    }

    pub fn strip_debug_info(self) {
        LLVMStripModuleDebugInfo(self);
    }
}

impl Function<'_> {
    pub fn has_subprogram(self) -> bool {
        LLVMGetSubprogram(self).is_some()
    }

    /// Removes the function's debug information, and says whether it had any.
    pub fn strip_debug_info(self) -> bool {
        shim_strip_function_debug_info(self)
    }
}

impl<'c> Value<'c> {
    /// Attaches a node as `!dbg` to a function or a global variable. A variable may have several such nodes.
    pub fn add_debug_attachment(self, node: Node<'c>) {
        shim_add_debug_attachment(self, node)
    }
}

checked_calls! {
    fn LLVMDebugMetadataVersion() -> u32;
    fn LLVMGetModuleDebugMetadataVersion(module: Module) -> u32;
    fn LLVMAddModuleFlag(module: Module, behavior: LLVMModuleFlagBehavior, key: &str, value: MetadataRef)
        => (module, behavior, key, key.len(), value);
    fn shim_has_debug_cycle(module: Module) -> bool;
    fn LLVMStripModuleDebugInfo(module: Module) -> bool;
    fn LLVMGetSubprogram(function: Function<'c>) -> Option<Node<'c>>;
    fn shim_strip_function_debug_info(function: Function) -> bool;
    fn shim_add_debug_attachment(symbol: Value, node: Node),
        assert symbol.as_function().is_some() || symbol.as_global().is_some();
}
