//! The preprocessor's macros, which clang describes under `-fdebug-macro`.
//!
//! LLVM nests macros as the files include each other. SPIR-V has a flat list in the same order, and each entry names
//! its file.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Writer, list};
use crate::diagnostic::Result;
use crate::diagnostic::cause::ToSpirvWarning;
use crate::llvm::{Entity, Kind, Node};
use crate::mapping::debug::{DEFINE, DebugOp};
use crate::options::DebugFormat;
use crate::spirv::{Id, Operand};
use crate::target::Quirk;
use crate::to_spirv::Walker;

impl<'c> Walker<'_, 'c> {
    /// Writes the macros. Some OpenCL drivers crash on them, so the formats that those drivers read have macros only on
    /// request.
    pub fn debug_macros(&mut self, units: &[Node<'c>], format: DebugFormat) -> Result<()> {
        let mut units = units.iter().map(|unit| unit.entity()).filter(|unit| list(unit.elements).next().is_some());
        let is_safe = format == DebugFormat::NonSemantic100 || !self.target.has_quirk(Quirk::LlvmSpirvCrashesOnMacros);
        if self.options.debug_macros || is_safe {
            return self.debug_writer().map_or(Ok(()), |mut writer| units.try_for_each(|unit| writer.macros(unit)));
        } else if units.next().is_some() {
            self.warnings.push(ToSpirvWarning::DebugMacrosLeftOut.into());
        }
        Ok(())
    }
}

impl<'c> Writer<'_, 'c> {
    fn macros(&mut self, unit: Entity<'c>) -> Result<()> {
        let mut definitions: FxHashMap<&[u8], Id> = FxHashMap::default();
        let mut open_files = vec![(unit.file, list(unit.elements))];
        // Damaged metadata may have a file include itself, so each node is entered once.
        let mut seen = FxHashSet::default();
        while let Some((file, entries)) = open_files.last_mut() {
            let (file, Some(node)) = (*file, entries.next()) else {
                open_files.pop();
                continue;
            };
            let entry = Entity { file: node.entity().file.or(file), ..node.entity() };
            // The name of a function-like macro includes its parameters in `#define`, but not in `#undef`.
            let name = entry.name.split(|&byte| byte == b'(').next().unwrap_or_default();
            match entry.kind {
                Kind::MacroFile if seen.insert(node) => open_files.push((entry.file, list(entry.elements))),
                Kind::Macro if entry.number == DEFINE => {
                    let value = (!entry.texts[0].is_empty()).then(|| self.out.text(entry.texts[0])).transpose()?;
                    definitions.insert(name, self.macro_instruction(DebugOp::MacroDef, entry, value)?);
                }
                // Undefining a name that is not defined does nothing, and SPIR-V cannot say it.
                Kind::Macro if let Some(definition) = definitions.remove(name) => {
                    self.macro_instruction(DebugOp::MacroUndef, entry, Some(Operand::IdRef(definition)))?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// The `Source` operand of a macro is the `OpString` with its file's path, and not a `DebugSource`.
    fn macro_instruction(&mut self, op: DebugOp, entry: Entity<'c>, last: Option<Operand>) -> Result<Id> {
        let path = Operand::IdRef(self.sources.get(&mut self.out, entry.file)?.path);
        self.write(op, entry, [path].into_iter().chain(last).collect())
    }
}
