//! The table of keys: every decoration that an annotation can ask for, its operands and its named form.
//!
//! Reading, printing and linting all go by this table, so a new key is a new row. Any row can be written in the
//! numeric form, whose key is the number of the decoration.

use spirv::Decoration::{self, *};

use crate::Group::{self, *};
use crate::scan::Block;

/// The named key whose value is a mask of [`Spelling::Mask`] bits.
pub(crate) const PARAMS: &str = "params";

/// The memory type that leaves the choice to the compiler, and so yields to any other.
pub(crate) const DEFAULT_MEMORY: &str = "DEFAULT";

/// Keys that Intel's front end writes beside the others. They have no decoration and are not mistakes.
const COMPANIONS: &[&str] = &["sizeinfo", "anchor-id", "target-anchor", "type", "cycle"];

/// The rows, in the order in which they are printed.
#[rustfmt::skip]
pub(crate) const KEYS: &[Key] = &[
    key(RegisterALTERA,                 MemoryAttributes, flag("register", Some("1")),        &[]),
    key(MemoryALTERA,                   MemoryAttributes, named("memory"),                    &[MEMORY_TYPE]),
    key(BankwidthALTERA,                MemoryAttributes, named("bankwidth"),                 &[unsigned("bytes")]),
    key(NumbanksALTERA,                 MemoryAttributes, named("numbanks"),                  &[unsigned("count")]),
    key(MaxPrivateCopiesALTERA,         MemoryAttributes, named("private_copies"),            &[unsigned("count")]),
    key(SinglepumpALTERA,               MemoryAttributes, choice("pump", "1"),                &[]),
    key(DoublepumpALTERA,               MemoryAttributes, choice("pump", "2"),                &[]),
    key(MaxReplicatesALTERA,            MemoryAttributes, named("max_replicates"),            &[unsigned("count")]),
    key(SimpleDualPortALTERA,           MemoryAttributes, flag("simple_dual_port", Some("1")),&[]),
    key(MergeALTERA,                    MemoryAttributes, separated("merge", ':'),            &[text("name"), DIRECTION]),
    key(BankBitsALTERA,                 MemoryAttributes, named("bank_bits"),                 &[unsigned("bit")]).repeated(),
    key(ForcePow2DepthALTERA,           MemoryAttributes, named("force_pow2_depth"),          &[SWITCH]),
    key(StridesizeALTERA,               MemoryAttributes, named("stride_size"),               &[unsigned("size")]),
    key(WordsizeALTERA,                 MemoryAttributes, named("word_size"),                 &[unsigned("size")]),
    key(TrueDualPortALTERA,             MemoryAttributes, flag("true_dual_port", None),       &[]),
    key(BufferLocationALTERA,           BufferLocation,   named("sycl-buffer-location"),      &[unsigned("location")]),
    key(LatencyControlLabelALTERA,      LatencyControl,   named("sycl-latency-anchor-id"),    &[LABEL]),
    key(LatencyControlConstraintALTERA, LatencyControl,   named("sycl-latency-constraint"),   &[LABEL, RELATION, signed("cycles")]),
    key(BurstCoalesceALTERA,            MemoryAccesses,   mask(1, None),                      &[]),
    key(CacheSizeALTERA,                MemoryAccesses,   mask(2, Some("cache-size")),        &[unsigned("bytes")]),
    key(DontStaticallyCoalesceALTERA,   MemoryAccesses,   mask(4, None),                      &[]),
    key(PrefetchALTERA,                 MemoryAccesses,   mask(8, None),                      &[unsigned("bytes")]),
    key(CacheControlLoadINTEL,          CacheControls,    Spelling::NumericOnly,              &[unsigned("level"), LOAD_CONTROL]),
    key(CacheControlStoreINTEL,         CacheControls,    Spelling::NumericOnly,              &[unsigned("level"), STORE_CONTROL]),
    Key { decoration: UserSemantic, group: None, spelling: Spelling::NumericOnly, fields: &[text("text")], repeats: false },
];

const MEMORY_TYPE: Field = text("type").of(Values::Words(&[DEFAULT_MEMORY, "MLAB", "BLOCK_RAM"]));
const DIRECTION: Field = text("direction").of(Values::Words(&["depth", "width"]));
const SWITCH: Field = unsigned("switch").of(Values::Codes(&[(0, "off"), (1, "on")]));
const LABEL: Field = signed("label");
const RELATION: Field = signed("kind").of(Values::Codes(&[(1, "exactly"), (2, "at most"), (3, "at least")]));
const LOAD_CONTROL: Field = unsigned("control").of(Values::Enumerants(&[
    (0, "uncached"),
    (1, "cached"),
    (2, "streaming"),
    (3, "invalidate after read"),
    (4, "constant"),
]));
const STORE_CONTROL: Field = unsigned("control").of(Values::Enumerants(&[
    (0, "uncached"),
    (1, "write-through"),
    (2, "write-back"),
    (3, "streaming"),
]));

/// One row of [`KEYS`].
pub(crate) struct Key {
    pub decoration: Decoration,
    pub group: Option<Group>,
    pub spelling: Spelling,
    pub fields: &'static [Field],
    /// Whether the only field may be given more than once.
    pub repeats: bool,
}

/// The named form of a key.
#[derive(Clone, Copy)]
pub(crate) enum Spelling {
    /// There is none.
    NumericOnly,
    /// The value lists the operands: `{bank_bits:4,5}`.
    Operands { name: &'static str, separator: char },
    /// The value means nothing, though one may be customary: `{register:1}`.
    Flag { name: &'static str, value: Option<&'static str> },
    /// The value selects among the rows of this name: `{pump:2}`.
    Choice { name: &'static str, value: &'static str },
    /// A bit of [`PARAMS`]. An operand is 0 unless a block of its own supplies it: `{params:2}{cache-size:64}`.
    Mask { bit: u32, operand_key: Option<&'static str> },
}

/// Whether a block gives its key by name or by number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Named,
    Numeric,
}

/// One operand of a decoration.
pub(crate) struct Field {
    pub name: &'static str,
    pub ty: Type,
    pub values: Values,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Type {
    Unsigned,
    Signed,
    Text,
}

/// The values of a field that mean something.
pub(crate) enum Values {
    Any,
    /// Another word is valid SPIR-V, but suspect.
    Words(&'static [&'static str]),
    /// Another number is valid SPIR-V, but suspect.
    Codes(&'static [(u32, &'static str)]),
    /// Another number is invalid SPIR-V.
    Enumerants(&'static [(u32, &'static str)]),
}

/// What the key of a block stands for.
#[derive(Clone, Copy)]
pub(crate) enum Meaning {
    /// A row, or for a [`Spelling::Choice`] the first row of that name.
    Row(&'static Key, Form),
    Params,
    Companion,
    Unknown,
}

impl Meaning {
    pub fn of(word: &str) -> Self {
        if is_decimal(word) {
            let row = word.parse().ok().and_then(Decoration::from_u32).and_then(Key::of);
            row.map_or(Self::Unknown, |key| Self::Row(key, Form::Numeric))
        } else if let Some(key) = KEYS.iter().find(|key| key.name() == Some(word)) {
            Self::Row(key, Form::Named)
        } else if word == PARAMS {
            Self::Params
        } else if COMPANIONS.contains(&word) {
            Self::Companion
        } else {
            Self::Unknown
        }
    }

    /// The extension that the key needs, and the form it is written in.
    pub fn group(self) -> Option<(Group, Form)> {
        match self {
            Self::Row(key, form) => Some((key.group?, form)),
            Self::Params => Some((MemoryAccesses, Form::Named)),
            Self::Companion | Self::Unknown => None,
        }
    }
}

impl Key {
    pub fn of(decoration: Decoration) -> Option<&'static Self> {
        KEYS.iter().find(|key| key.decoration == decoration)
    }

    /// The named key of the block that holds this row's operands.
    pub fn name(&self) -> Option<&'static str> {
        match self.spelling {
            Spelling::Operands { name, .. } | Spelling::Flag { name, .. } | Spelling::Choice { name, .. } => Some(name),
            Spelling::Mask { operand_key, .. } => operand_key,
            Spelling::NumericOnly => None,
        }
    }

    /// The row's bit of [`PARAMS`], or 0.
    pub fn mask(&self) -> u32 {
        if let Spelling::Mask { bit, .. } = self.spelling { bit } else { 0 }
    }

    pub fn separator(&self, form: Form) -> char {
        match (self.spelling, form) {
            (Spelling::Operands { separator, .. }, Form::Named) => separator,
            _ => ',',
        }
    }

    pub fn takes(&self, operands: usize) -> bool {
        operands == self.fields.len() || self.repeats && operands > 0
    }

    /// The field of each operand in turn, given a count that the row [takes](Self::takes).
    pub fn each_field(&self) -> impl Iterator<Item = &'static Field> {
        self.fields.iter().cycle()
    }

    /// The name of the decoration without its vendor suffix, which has changed before.
    pub fn title(&self) -> String {
        format!("{:?}", self.decoration).trim_end_matches("ALTERA").trim_end_matches("INTEL").to_owned()
    }

    const fn repeated(self) -> Self {
        Self { repeats: true, ..self }
    }
}

impl Field {
    const fn of(self, values: Values) -> Self {
        Self { values, ..self }
    }
}

/// Whether a block is one that Intel's front end writes beside its settings, such as `{sizeinfo:4,16}`.
pub fn is_companion(block: &str) -> bool {
    Block::spanning(block).is_some_and(|block| matches!(Meaning::of(block.key.text), Meaning::Companion))
}

/// Every named key.
pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    KEYS.iter().filter_map(Key::name).chain([PARAMS])
}

pub(crate) fn is_decimal(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

const fn key(decoration: Decoration, group: Group, spelling: Spelling, fields: &'static [Field]) -> Key {
    Key { decoration, group: Some(group), spelling, fields, repeats: false }
}

const fn named(name: &'static str) -> Spelling {
    separated(name, ',')
}

const fn separated(name: &'static str, separator: char) -> Spelling {
    Spelling::Operands { name, separator }
}

const fn flag(name: &'static str, value: Option<&'static str>) -> Spelling {
    Spelling::Flag { name, value }
}

const fn choice(name: &'static str, value: &'static str) -> Spelling {
    Spelling::Choice { name, value }
}

const fn mask(bit: u32, operand_key: Option<&'static str>) -> Spelling {
    Spelling::Mask { bit, operand_key }
}

const fn unsigned(name: &'static str) -> Field {
    Field { name, ty: Type::Unsigned, values: Values::Any }
}

const fn signed(name: &'static str) -> Field {
    Field { name, ty: Type::Signed, values: Values::Any }
}

const fn text(name: &'static str) -> Field {
    Field { name, ty: Type::Text, values: Values::Any }
}
