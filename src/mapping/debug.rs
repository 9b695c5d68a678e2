//! The instruction sets for debug information, and how their numbers relate to DWARF's and LLVM's.
//!
//! The four sets share their opcodes and most operands. Where OpenCL's set has a literal, the non-semantic sets have
//! the id of a constant.

use super::Table;
use crate::llvm::{Entity, Kind, Node};
use crate::options::DebugFormat::{self, *};
use crate::spirv::Word;

pub const SETS: Table<DebugFormat, &str> = Table(&[
    (OpenCl100, "OpenCL.DebugInfo.100"),
    (NonSemantic100, "NonSemantic.Shader.DebugInfo.100"),
    (NonSemantic200, "NonSemantic.Shader.DebugInfo.200"),
    (Legacy, "SPIRV.debug"),
]);

/// Longer chains of types and of scopes are cut short. Real ones have a few dozen links.
pub const MAX_DEPTH: u32 = 200;
/// The named metadata that lists a module's compilation units.
pub const UNITS: &str = "llvm.dbg.cu";
/// The named metadata in which we list the debug nodes that several bodies may use, while the bodies are not all loaded.
pub const COMMON_NODES: &str = "llvm-spirv.common_debug_nodes";
/// The `Version` operand of `DebugCompilationUnit`.
pub const VERSION: Word = 0x1_0000;
/// Starts the `OpModuleProcessed` that names the compiler.
pub const PRODUCER: &str = "Debug info producer: ";
/// Starts a comment at the end of a source's text. The kind of checksum, a colon and the checksum follow.
pub const CHECKSUM: &str = "//__CSK_";
/// The kinds of checksum, by LLVM's number. In version 200 the operand is that number less one.
pub const CHECKSUM_KINDS: Table<u64, &str> = Table(&[(1, "MD5"), (2, "SHA1"), (3, "SHA256")]);
/// The name of the basic type that we write where SPIR-V needs a type and LLVM has none.
pub const VOID: &[u8] = b"void";
/// The storage class of a `DebugTypePointer` that has no address space.
pub const NO_CLASS: Word = Word::MAX;

impl DebugFormat {
    pub(crate) fn is_non_semantic(self) -> bool {
        matches!(self, NonSemantic100 | NonSemantic200)
    }

    /// Whether spirv-val checks this set. It accepts less than the set can hold.
    pub(crate) fn is_strict(self) -> bool {
        matches!(self, OpenCl100 | NonSemantic100)
    }
}

macro_rules! opcodes {
    ($($name:ident = $number:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum DebugOp {
            $($name = $number,)*
        }

        impl DebugOp {
            pub fn numbered(number: Word) -> Option<Self> {
                match number {
                    $($number => Some(Self::$name),)*
                    _ => None,
                }
            }
        }
    };
}

// The names are short for the specifications': `Unit` is `DebugCompilationUnit`, `Basic` to `TemplateParameter` are the
// `DebugType*`, with `Signature` for `DebugTypeFunction` and `Parameter` for `DebugTypeTemplateParameter`, and `Block`
// is `DebugLexicalBlock`.
//
// The specifications have 16 and 17 the other way round. llvm-spirv's reader, which is in Intel's drivers and in PoCL,
// crashes on that order. Our own reader tells the two apart by their operands.
opcodes! {
    InfoNone = 0, Unit = 1, Basic = 2, Pointer = 3, Qualifier = 4, Array = 5, Vector = 6, Typedef = 7, Signature = 8,
    Enum = 9, Composite = 10, Member = 11, Inheritance = 12, MemberPointer = 13, Template = 14, Parameter = 15,
    ParameterPack = 16, TemplateParameter = 17, Global = 18, Declaration = 19, Function = 20, Block = 21,
    Discriminator = 22, Scope = 23, NoScope = 24, InlinedAt = 25, Local = 26, InlinedVariable = 27, Declare = 28,
    Value = 29, Operation = 30, Expression = 31, MacroDef = 32, MacroUndef = 33, Import = 34, Source = 35,
    IntelModule = 36, Definition = 101, SourceContinued = 102, Line = 103, NoLine = 104, BuildIdentifier = 105,
    StoragePath = 106, EntryPoint = 107, Matrix = 108, Module = 200, Subrange = 201, DynamicArray = 202, String = 203,
}

/// An operand, by the field of an [`Entity`] that it holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Name,
    LinkageName,
    Text(usize),
    Type,
    Source,
    Parent,
    Line,
    Column,
    Flags,
    Number,
    /// The size and the offset are ids of constants in every set.
    Size,
    Offset,
    /// An operand that the code for its instruction handles by itself. So are all operands after the last field.
    Own,
}

impl DebugOp {
    /// The leading operands of the instruction.
    pub fn fields(self, format: DebugFormat) -> &'static [Field] {
        use Field::*;
        let is_non_semantic = format.is_non_semantic();
        match self {
            Self::Unit => &[Own, Own, Source, Number],
            Self::Basic if is_non_semantic => &[Name, Size, Number, Flags],
            Self::Basic => &[Name, Size, Number],
            Self::Pointer => &[Type, Number, Flags],
            Self::Qualifier | Self::Vector | Self::Matrix => &[Type, Number],
            Self::Array | Self::DynamicArray | Self::MemberPointer => &[Type],
            Self::Typedef => &[Name, Type, Source, Line, Column, Parent],
            Self::Signature => &[Flags],
            Self::Enum => &[Name, Own, Source, Line, Column, Parent, Size, Flags],
            Self::Composite => &[Name, Number, Source, Line, Column, Parent, LinkageName, Size, Flags],
            Self::Member if is_non_semantic => &[Name, Type, Source, Line, Column, Offset, Size, Flags],
            Self::Member => &[Name, Type, Source, Line, Column, Parent, Offset, Size, Flags],
            Self::Inheritance if is_non_semantic => &[Type, Offset, Size, Flags],
            Self::Inheritance => &[Parent, Type, Offset, Size, Flags],
            Self::Parameter => &[Name, Own, Own, Source, Line, Column],
            Self::TemplateParameter => &[Name, Text(0), Source, Line, Column],
            Self::ParameterPack => &[Name, Source, Line, Column],
            Self::Global => &[Name, Type, Source, Line, Column, Parent, LinkageName, Own, Flags],
            Self::Declaration => &[Name, Own, Source, Line, Column, Parent, LinkageName, Flags],
            Self::Function => &[Name, Own, Source, Line, Column, Parent, LinkageName, Flags, Number],
            Self::Block => &[Source, Line, Column, Parent],
            Self::Discriminator => &[Source, Number, Parent],
            Self::InlinedAt if format == NonSemantic200 => &[Line, Column, Parent],
            Self::InlinedAt => &[Line, Parent],
            Self::Local => &[Name, Type, Source, Line, Column, Parent, Flags],
            Self::MacroDef => &[Own, Line, Name],
            Self::MacroUndef => &[Own, Line],
            Self::Import => &[Name, Number, Source, Own, Line, Column, Parent],
            Self::Module | Self::IntelModule => &[Name, Source, Line, Parent, Text(0), Text(1), Text(2), Number],
            Self::String => &[Name, Own, Own, Size],
            _ => &[],
        }
    }

    pub fn is_type(self) -> bool {
        use DebugOp::*;
        (Basic as Word..=Composite as Word).contains(&(self as Word))
            || matches!(self, MemberPointer | Matrix | DynamicArray | String)
    }
}

/// DWARF's tags.
pub mod tag {
    pub const ARRAY: u32 = 0x01;
    pub const CLASS: u32 = 0x02;
    pub const ENUMERATION: u32 = 0x04;
    pub const IMPORTED_DECLARATION: u32 = 0x08;
    pub const MEMBER: u32 = 0x0d;
    pub const POINTER: u32 = 0x0f;
    pub const REFERENCE: u32 = 0x10;
    pub const STRING: u32 = 0x12;
    pub const STRUCTURE: u32 = 0x13;
    pub const TYPEDEF: u32 = 0x16;
    pub const UNION: u32 = 0x17;
    pub const INHERITANCE: u32 = 0x1c;
    pub const MEMBER_POINTER: u32 = 0x1f;
    pub const BASIC: u32 = 0x24;
    pub const VALUE_PARAMETER: u32 = 0x30;
    pub const VARIANT_PART: u32 = 0x33;
    pub const VARIABLE: u32 = 0x34;
    pub const IMPORTED_MODULE: u32 = 0x3a;
    pub const UNSPECIFIED: u32 = 0x3b;
    pub const RVALUE_REFERENCE: u32 = 0x42;
    pub const TEMPLATE_PARAMETER: u32 = 0x4106;
    pub const PARAMETER_PACK: u32 = 0x4107;
}

pub const COMPOSITES: Table<u32, u64> = Table(&[(tag::CLASS, 0), (tag::STRUCTURE, 1), (tag::UNION, 2)]);
/// `const`, `volatile`, `restrict` and `_Atomic`.
pub const QUALIFIERS: Table<u32, u64> = Table(&[(0x26, 0), (0x35, 1), (0x37, 2), (0x47, 3)]);
pub const IMPORTS: Table<u32, u64> = Table(&[(tag::IMPORTED_MODULE, 0), (tag::IMPORTED_DECLARATION, 1)]);
/// A reference is a pointer with one of LLVM's flags.
pub const POINTERS: Table<u32, u32> =
    Table(&[(tag::REFERENCE, 1 << 13), (tag::RVALUE_REFERENCE, 1 << 14), (tag::POINTER, 0)]);

/// DWARF's kinds of entry for a macro.
pub const DEFINE: u64 = 1;
pub const UNDEFINE: u64 = 2;

/// DWARF's encoding of unsigned integers.
pub const UNSIGNED: u64 = 7;
/// DWARF's encodings of signed integers and signed characters.
const SIGNED: [u64; 2] = [5, 6];
/// SPIR-V's encoding of complex numbers, which only version 200 has.
pub const COMPLEX: u64 = 8;
/// DWARF's encodings of basic types, and SPIR-V's: addresses, booleans, floats, signed and unsigned integers and
/// characters, complex numbers and Unicode.
pub const ENCODINGS: Table<u64, u64> =
    Table(&[(1, 1), (2, 2), (4, 3), (5, 4), (6, 5), (UNSIGNED, 6), (8, 7), (3, COMPLEX), (0x10, 6)]);

/// A type without its typedefs and qualifiers.
pub fn underlying(ty: Option<Node>) -> Entity {
    let base = |ty: &Entity| ty.tag == tag::TYPEDEF || QUALIFIERS.spirv(ty.tag).is_some();
    let chain = std::iter::successors(ty.map(Node::entity), |ty| ty.ty.filter(|_| base(ty)).map(Node::entity));
    chain.take(MAX_DEPTH as usize).last().unwrap_or_default()
}

/// Whether the values of an integer type, or of an enumeration, can be negative.
pub fn is_signed(ty: Option<Node>) -> bool {
    let ty = underlying(ty);
    let basic = if ty.tag == tag::ENUMERATION { underlying(ty.ty) } else { ty };
    basic.kind != Kind::Basic || SIGNED.contains(&basic.number)
}

/// DWARF's languages as SPIR-V's: OpenCL C and C99, and C++ with its later revisions.
pub const LANGUAGES: Table<u64, u64> =
    Table(&[(0x15, 3), (0x0c, 3), (0x1d, 3), (0x21, 6), (0x04, 6), (0x19, 6), (0x1a, 6), (0x2a, 6), (0x2b, 6)]);
/// The languages that have numbers of their own in version 200: Python, Julia, Rust, D, and each revision of Fortran, C
/// and C++.
#[rustfmt::skip]
pub const MORE_LANGUAGES: Table<u64, u64> = Table(&[
    (0x14, 200), (0x1f, 201), (0x1c, 202), (0x13, 203),
    (0x07, 204), (0x08, 205), (0x0e, 206), (0x22, 207), (0x23, 208), (0x2d, 209),
    (0x02, 210), (0x0c, 211), (0x1d, 212), (0x2c, 213),
    (0x04, 214), (0x19, 215), (0x1a, 216), (0x21, 217), (0x2a, 218), (0x2b, 219),
]);

/// The `DIFlags` that the translation itself looks at.
pub const FORWARD: u32 = 1 << 2;
pub const VECTOR: u32 = 1 << 11;
pub const STATIC_MEMBER: u32 = 1 << 12;
pub const BIT_FIELD: u32 = 1 << 19;

/// LLVM's `DIFlags` and SPIR-V's flags, in this order: private, protected, forward, artificial, explicit, prototyped,
/// the object pointer, static, the two references, enum class, passed by value and by reference, and a bit field, which
/// only version 200 has.
#[rustfmt::skip]
const FLAGS: Table<u32, Word> = Table(&[
    (1, 2), (2, 1), (FORWARD, 0x10), (1 << 6, 0x20), (1 << 7, 0x40), (1 << 8, 0x80), (1 << 10, 0x100),
    (STATIC_MEMBER, 0x200), (1 << 13, 0x800), (1 << 14, 0x1000), (1 << 24, 0x4000), (1 << 22, 0x8000), (1 << 23, 0x1_0000),
    (BIT_FIELD, 0x4_0000),
]);

/// The flags of SPIR-V that LLVM keeps in fields of their own, each with its bit.
fn boolean_flags<'e>(entity: &'e mut Entity) -> [(&'e mut bool, Word); 3] {
    [(&mut entity.is_local, 4), (&mut entity.is_definition, 8), (&mut entity.is_optimized, 0x2000)]
}

pub fn spirv_flags(mut entity: Entity, format: DebugFormat) -> Word {
    let flags = entity.flags & if format == NonSemantic200 { !0 } else { !BIT_FIELD };
    let listed: Word = FLAGS.rows().filter(|row| flags & row.0 != 0).map(|row| row.1).sum();
    boolean_flags(&mut entity).into_iter().filter(|(is_set, _)| **is_set).fold(listed, |flags, (_, bit)| flags | bit)
}

pub fn set_flags(entity: &mut Entity, flags: Word) {
    entity.flags = FLAGS.rows().filter(|row| flags & row.1 != 0).map(|row| row.0).sum();
    boolean_flags(entity).into_iter().for_each(|(is_set, bit)| *is_set = flags & bit != 0);
}

/// The DWARF operations, `DW_OP_*`, that the translation itself looks at.
pub const DEREFERENCE: u64 = 0x06;
pub const CONSTANT: u64 = 0x10;
pub const STACK_VALUE: u64 = 0x9f;
pub const FRAGMENT: u64 = 0x1000;
pub const ARGUMENT: u64 = 0x1005;
/// The operations from this one on are llvm-spirv's, and in no specification.
pub const FIRST_EXTRA_OPERATION: Word = 10;

/// Runs of consecutive operations: DWARF's first opcode, and SPIR-V's first opcode with the length of the run.
#[rustfmt::skip]
const OPERATIONS: Table<u64, (Word, Word)> = Table(&[
    (DEREFERENCE, (0, 1)), (0x22, (1, 1)), (0x1c, (2, 1)), (0x23, (3, 1)), (0x9d, (4, 1)), (0x16, (5, 1)), (0x18, (6, 1)),
    (STACK_VALUE, (7, 1)), (CONSTANT, (8, 1)), (FRAGMENT, (9, 2)), (0x03, (11, 1)), (0x08, (12, 8)), (0x11, (20, 5)), (0x17, (25, 1)),
    (0x19, (26, 3)), (0x1d, (29, 5)), (0x24, (34, 121)), (0x9e, (155, 1)), (0xa0, (156, 5)), (ARGUMENT, (165, 1)),
    (0x1004, (166, 1)), (0x1002, (167, 1)),
]);

pub fn spirv_operation(dwarf: u64) -> Option<Word> {
    OPERATIONS.rows().find_map(|&(start, (first, length))| {
        Some(first + dwarf.checked_sub(start).filter(|&step| step < length.into())? as Word)
    })
}

pub fn dwarf_operation(operation: Word) -> Option<u64> {
    OPERATIONS.rows().find_map(|&(start, (first, length))| {
        Some(start + u64::from(operation.checked_sub(first).filter(|&step| step < length)?))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn operations_are_read_as_they_are_written() {
        for operation in (0..=160).chain(165..=167) {
            assert_eq!(dwarf_operation(operation).and_then(spirv_operation), Some(operation));
        }
    }
}
