//! Edits a module's bitcode, for the older spellings that LLVM 22 cannot hold in memory: `nocapture`, and the older
//! records of constant expressions and of debug information. Handles become pointers here too. The numbers come from
//! LLVM's `LLVMBitCodes.h`.
//!
//! Instructions need no change here, so the bodies of functions are copied without being decoded.
//!
//! Records change their lengths, which would make the file's index of functions and its index of metadata wrong.
//! Both are optional and only save a lazy reader some skipping, so they are removed.

mod bits;
mod metadata;
mod stream;

use self::metadata::MetadataEditor;
use self::stream::{BlockAction, Editor, Record, RecordAction};
use super::attributes::CAPTURES_SINCE;
use super::instructions::GEP_FLAGS_SINCE;
use super::{Dialect, Feature};
use crate::llvm::Module;

const MODULE_BLOCK: u64 = 8;
const ATTRIBUTE_GROUP_BLOCK: u64 = 10;
const CONSTANTS_BLOCK: u64 = 11;
const FUNCTION_BLOCK: u64 = 12;
const SYMBOL_TABLE_BLOCK: u64 = 14;
const METADATA_BLOCK: u64 = 15;
const TYPE_BLOCK: u64 = 17;

/// The records of a module that define a value: a variable, a function, an alias and an ifunc.
const GLOBAL_VALUES: [u64; 4] = [7, 8, 14, 15];
const SYMBOL_TABLE_OFFSET: u64 = 13;
/// The first record of a function. The function's constants and metadata follow, and then its instructions.
const DECLARE_BLOCKS: u64 = 1;

/// The records of types. A name is a record of its own, before that of its type.
const TYPE_NAME: u64 = 19;
const POINTER_TYPE: u64 = 25;
const TARGET_TYPE: u64 = 26;

/// The records of constants.
const SET_TYPE: u64 = 1;
const NULL: u64 = 2;
const INTEGER: u64 = 4;
const CAST: u64 = 11;
const PLAIN_GEP: u64 = 12;
const IN_BOUNDS_GEP: u64 = 20;
const GEP_WITH_RANGE: u64 = 31;
const GEP_WITH_FLAGS: u64 = 32;

const PTR_TO_INT: u64 = 9;
const PTR_TO_ADDR: u64 = 13;

/// The forms of an attribute within a group, and two attributes.
const ENUM_ATTRIBUTE: u64 = 0;
const INTEGER_ATTRIBUTE: u64 = 1;
const TYPE_ATTRIBUTE: u64 = 6;
const NO_CAPTURE: u64 = 11;
const CAPTURES: u64 = 102;

struct ModuleEditor<'c> {
    dialect: Dialect,
    /// For each value of the module, by its id: its number if it is an integer constant.
    integers: Vec<Option<u64>>,
    is_in_function: bool,
    /// The name of the next type.
    type_name: String,
    metadata: MetadataEditor<'c>,
}

/// The bitcode of a module, and the newest feature of its debug information that the dialect has no spelling for.
pub fn write(module: Module, dialect: Dialect) -> (Vec<u8>, Option<Feature<'static>>) {
    let metadata = MetadataEditor::new(module, dialect);
    let mut editor =
        ModuleEditor { dialect, integers: Vec::new(), is_in_function: false, type_name: String::new(), metadata };
    let bytes = stream::copy(&module.to_bitcode(), &mut editor);
    (bytes, editor.metadata.newest_feature())
}

impl Editor for ModuleEditor<'_> {
    fn enter(&mut self, block: u64, parent: Option<u64>) -> BlockAction {
        self.is_in_function = parent == Some(FUNCTION_BLOCK);
        match block {
            FUNCTION_BLOCK => self.metadata.begin_function(),
            MODULE_BLOCK | CONSTANTS_BLOCK | METADATA_BLOCK => {}
            ATTRIBUTE_GROUP_BLOCK if self.dialect.predates(CAPTURES_SINCE) => {}
            TYPE_BLOCK if self.dialect.has_pointer_handles => {}
            SYMBOL_TABLE_BLOCK if parent == Some(MODULE_BLOCK) => return BlockAction::Remove,
            _ => return BlockAction::Copy,
        }
        BlockAction::Edit
    }

    fn edit(&mut self, block: u64, record: &mut Record) -> RecordAction {
        match (block, record.code) {
            (MODULE_BLOCK, SYMBOL_TABLE_OFFSET) => RecordAction::Remove,
            (MODULE_BLOCK, code) if GLOBAL_VALUES.contains(&code) => {
                self.integers.push(None);
                RecordAction::Keep
            }
            (TYPE_BLOCK, TYPE_NAME) => {
                self.type_name = record.operands.iter().map(|&byte| char::from(byte as u8)).collect();
                RecordAction::Keep
            }
            (TYPE_BLOCK, TARGET_TYPE) if let Some(space) = self.dialect.handle_address_space(&self.type_name) => {
                *record = Record { code: POINTER_TYPE, operands: vec![space.into()] };
                RecordAction::RewriteWithPrevious
            }
            (ATTRIBUTE_GROUP_BLOCK, _) => respell_captures(&mut record.operands),
            (CONSTANTS_BLOCK, code) if code != SET_TYPE => self.constant(record),
            (METADATA_BLOCK, _) => self.metadata.edit(record, &self.integers),
            (FUNCTION_BLOCK, code) if code != DECLARE_BLOCKS => RecordAction::KeepRest,
            _ => RecordAction::Keep,
        }
    }
}

impl ModuleEditor<'_> {
    fn constant(&mut self, Record { code, operands }: &mut Record) -> RecordAction {
        if !self.is_in_function {
            // The lowest bit of an integer is its sign.
            self.integers.push(match *code {
                NULL => Some(0),
                INTEGER if operands[0] & 1 == 0 => Some(operands[0] >> 1),
                INTEGER => Some((operands[0] >> 1).wrapping_neg()),
                _ => None,
            });
        }
        match *code {
            CAST if operands[0] == PTR_TO_ADDR => operands[0] = PTR_TO_INT,
            // The source type is followed by the flags, of which `inbounds` is the lowest, and by the range's width and
            // bounds. The older records have the source type and the operands only.
            GEP_WITH_FLAGS | GEP_WITH_RANGE if self.dialect.predates(GEP_FLAGS_SINCE) => {
                let first_operand = if *code == GEP_WITH_RANGE { 5 } else { 2 };
                *code = if operands[1] & 1 == 1 { IN_BOUNDS_GEP } else { PLAIN_GEP };
                operands.drain(1..first_operand);
            }
            _ => return RecordAction::Keep,
        }
        RecordAction::Rewrite
    }
}

/// Replaces `captures(none)` in a group, which starts with its id and its site.
fn respell_captures(group: &mut Vec<u64>) -> RecordAction {
    let mut start = 2;
    // LLVM sorts ranges and strings, whose lengths vary, after all other attributes.
    while let Some(&[form, kind, number]) = group.get(start..start + 3) {
        if [form, kind, number] == [INTEGER_ATTRIBUTE, CAPTURES, 0] {
            group.splice(start..start + 3, [ENUM_ATTRIBUTE, NO_CAPTURE]);
            return RecordAction::Rewrite;
        }
        start += match form {
            ENUM_ATTRIBUTE => 2,
            INTEGER_ATTRIBUTE | TYPE_ATTRIBUTE => 3,
            _ => break,
        };
    }
    RecordAction::Keep
}
