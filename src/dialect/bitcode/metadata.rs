//! The records of debug information, in the layouts of older releases.
//!
//! A reader refuses a record with more fields than it knows, so a newer field is cut off if it has its default. Since
//! LLVM 21 a type's size and offset are ids of metadata, which an older reader would take for the numbers themselves:
//!
//! ```text
//! VALUE      [i64, id of `i64 32`]                                  (metadata 92)
//! BASIC_TYPE [2, tag, name, 92, align, encoding, flags, 0, 0]   =>  BASIC_TYPE [0, tag, name, 32, align, encoding, flags]
//! ```
//!
//! A record that has no older layout stays as it is, and the editor notes which release it needs.

use super::stream::{Record, RecordAction};
use crate::dialect::{Dialect, Feature};
use crate::llvm::Module;
use crate::options::LlvmVersion::{self, *};

const VALUE: u64 = 2;
const NAME: u64 = 4;
const LOCATION: u64 = 7;
const NAMED_NODE: u64 = 10;
const BASIC_TYPE: u64 = 15;
const FILE: u64 = 16;
const DERIVED_TYPE: u64 = 17;
const COMPOSITE_TYPE: u64 = 18;
const COMPILE_UNIT: u64 = 20;
const SUBPROGRAM: u64 = 21;
const EXPRESSION: u64 = 29;
const STRINGS: u64 = 35;
const GLOBAL_ATTACHMENT: u64 = 36;
const INDEX_OFFSET: u64 = 38;
const INDEX: u64 = 39;
const LABEL: u64 = 40;
const STRING_TYPE: u64 = 41;
const SUBRANGE_TYPE: u64 = 48;
const FIXED_POINT_TYPE: u64 = 49;

/// A field that a release has appended to a record.
struct Field {
    code: u64,
    index: usize,
    /// The value at which the field can be left out.
    default: u64,
    feature: Feature<'static>,
}

const fn field(code: u64, index: usize, default: u64, name: &'static str, since: LlvmVersion) -> Field {
    Field { code, index, default, feature: Feature { name, since } }
}

const APPENDED_FIELDS: &[Field] = &[
    field(LOCATION, 6, 0, "the field `atomGroup`", V21),
    field(LOCATION, 7, 0, "the field `atomRank`", V21),
    field(BASIC_TYPE, 7, 0, "the field `num_extra_inhabitants`", V20),
    field(BASIC_TYPE, 8, 0, "the field `dataSize`", V22),
    field(DERIVED_TYPE, 14, 0, "pointer authentication", V19),
    field(COMPOSITE_TYPE, 22, 0, "the field `num_extra_inhabitants`", V20),
    field(COMPOSITE_TYPE, 23, 0, "the field `specification`", V20),
    field(COMPOSITE_TYPE, 24, u32::MAX as u64, "the field `enumKind`", V21),
    field(COMPOSITE_TYPE, 25, 0, "the field `bitStride`", V21),
    field(COMPILE_UNIT, 22, 0, "the field `sourceLanguageVersion`", V22),
    field(SUBPROGRAM, 20, 0, "the field `keyInstructions`", V21),
    field(LABEL, 5, 0, "the column of a label", V21),
    field(LABEL, 6, u64::MAX, "the field `coroSuspendIdx`", V21),
];

/// For each record of a type: the bit of its first field which says that sizes are ids, and the fields that are sizes.
const SIZE_FIELDS: &[(u64, u64, &[usize])] =
    &[(BASIC_TYPE, 2, &[3]), (DERIVED_TYPE, 2, &[7, 9]), (COMPOSITE_TYPE, 4, &[7, 9]), (STRING_TYPE, 2, &[6])];
const SIZE_IDS: Feature = Feature { name: "a type whose size or offset is not constant", since: V21 };

/// Tags that a derived type has gained.
const DERIVED_TAGS: &[(u64, Feature)] = &[
    (0x34, Feature { name: "a static member in the form of DWARF 5", since: V18 }),
    (0x43, Feature { name: "a template alias", since: V19 }),
];

/// Operations that an expression has gained.
const OPERATIONS: &[(u64, Feature)] = &[
    (0x1006, Feature { name: "`DW_OP_LLVM_extract_bits_sext`", since: V19 }),
    (0x1007, Feature { name: "`DW_OP_LLVM_extract_bits_zext`", since: V19 }),
    (0x17, Feature { name: "`DW_OP_rot`", since: V22 }),
    (0x19, Feature { name: "`DW_OP_abs`", since: V22 }),
    (0x1f, Feature { name: "`DW_OP_neg`", since: V22 }),
];

/// The field of a file that holds its source, if it has one.
const FILE_SOURCE: usize = 5;

pub struct MetadataEditor<'c> {
    module: Module<'c>,
    dialect: Dialect,
    /// For each piece of metadata, by its id: its number if it is an integer constant.
    integers: Vec<Option<u64>>,
    /// How many ids are the module's. Each function numbers its own metadata from there.
    module_id_count: Option<usize>,
    /// Whether the first file holds its source.
    embeds_source: Option<bool>,
    newest_feature: Option<Feature<'static>>,
}

impl<'c> MetadataEditor<'c> {
    pub fn new(module: Module<'c>, dialect: Dialect) -> Self {
        Self { module, dialect, integers: Vec::new(), module_id_count: None, embeds_source: None, newest_feature: None }
    }

    pub fn begin_function(&mut self) {
        self.integers.truncate(*self.module_id_count.get_or_insert(self.integers.len()));
    }

    /// The newest feature that any record so far has used, and that the dialect lacks.
    pub fn newest_feature(&self) -> Option<Feature<'static>> {
        self.newest_feature
    }

    /// Edits one record. `values` has the number of each integer constant in the module, by its value id.
    pub fn edit(&mut self, record: &mut Record, values: &[Option<u64>]) -> RecordAction {
        match record.code {
            INDEX_OFFSET | INDEX => return RecordAction::Remove,
            NAME | NAMED_NODE | GLOBAL_ATTACHMENT => {}
            STRINGS => self.integers.resize(self.integers.len() + record.operands[0] as usize, None),
            VALUE => self.integers.push(values.get(record.operands[1] as usize).copied().flatten()),
            _ => {
                self.integers.push(None);
                let (contents, layout) = (self.newer_contents(record), self.respell_layout(record));
                let features = [self.newest_feature, contents, layout.as_ref().err().copied()];
                self.newest_feature = features.into_iter().flatten().max_by_key(|feature| feature.since);
                return layout.unwrap_or(RecordAction::Keep);
            }
        }
        RecordAction::Keep
    }

    /// Finds what the reader's parser or verifier would refuse in any layout.
    fn newer_contents(&mut self, Record { code, operands }: &Record) -> Option<Feature<'static>> {
        let dialect = self.dialect;
        let lookup = |table: &[(u64, Feature<'static>)], key: u64| {
            table.iter().find(|row| row.0 == key && dialect.predates(row.1.since)).map(|row| row.1)
        };
        let feature = match *code {
            SUBRANGE_TYPE => Some(Feature { name: "a subrange type", since: V21 }),
            FIXED_POINT_TYPE => Some(Feature { name: "a fixed-point type", since: V21 }),
            DERIVED_TYPE => lookup(DERIVED_TAGS, operands[1]),
            // The highest bit of the language says that it is one of DWARF 6.
            COMPILE_UNIT if operands[1] >> 63 == 1 => {
                Some(Feature { name: "the field `sourceLanguageName`", since: V22 })
            }
            LABEL if operands[0] & 2 != 0 => Some(Feature { name: "an artificial label", since: V21 }),
            EXPRESSION if operands[1..].iter().any(|&element| lookup(OPERATIONS, element).is_some()) => {
                // The element may be an operand and not an opcode, and only parsing the expression can tell.
                let operations = self.module.expression(&operands[1..]).map_or(Vec::new(), |node| node.operations());
                let features = operations.into_iter().filter_map(|operation| lookup(OPERATIONS, operation[0]));
                features.max_by_key(|feature| feature.since)
            }
            FILE => {
                let embeds_source = operands.len() > FILE_SOURCE;
                (*self.embeds_source.get_or_insert(embeds_source) != embeds_source)
                    .then_some(Feature { name: "files of which only some hold their source", since: V18 })
            }
            _ => None,
        };
        feature.filter(|feature| dialect.predates(feature.since))
    }

    fn respell_layout(&self, Record { code, operands }: &mut Record) -> Result<RecordAction, Feature<'static>> {
        let mut action = RecordAction::Keep;
        let is_lacking = |field: &&Field| field.code == *code && self.dialect.predates(field.feature.since);
        for field in APPENDED_FIELDS.iter().rev().filter(is_lacking) {
            if operands[field.index] != field.default {
                return Err(field.feature);
            }
            operands.truncate(field.index);
            action = RecordAction::Rewrite;
        }
        let sizes = SIZE_FIELDS.iter().find(|row| row.0 == *code && self.dialect.predates(SIZE_IDS.since));
        let Some(&(_, flag, indices)) = sizes else { return Ok(action) };
        operands[0] &= !flag;
        for &index in indices {
            // A field holds the id plus one, so that zero can stand for no size.
            if let Some(id) = operands[index].checked_sub(1) {
                operands[index] = self.integers.get(id as usize).copied().flatten().ok_or(SIZE_IDS)?;
            }
        }
        Ok(RecordAction::Rewrite)
    }
}
