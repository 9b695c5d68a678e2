//! The structs in which debug metadata crosses to and from debug.cpp.

use super::Bytes;
use super::sys::{LLVMMetadataRef, LLVMValueRef};

/// The classes of debug node. Each comment gives LLVM's name for the class, and what it keeps in the general
/// [`Fields`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(u32)]
#[allow(dead_code, reason = "the shim makes each")]
pub enum Kind {
    #[default]
    Other,
    /// `DICompileUnit`. `number`: the language. `name`: the producer. `linkage_name`: its flags. `offset` and
    /// `texts[0]`: the id and the name of a split file. `extras`: the lists of enumerations, retained types, globals
    /// and imports. `elements`: the macros.
    Unit,
    /// `DIFile`. `texts`: the directory, the checksum and the source. `number`: the kind of checksum.
    File,
    /// `DIBasicType`. `number`: the encoding.
    Basic,
    /// `DIStringType`. `extras`: where the text is, and its length.
    String,
    /// `DIDerivedType`. `number`, if `is_special`: the address space. `extras[0]`: a member's value, or the class that
    /// is pointed into.
    Derived,
    /// `DICompositeType`. `extras`: where an array's data is, whether it is associated and allocated, and its rank.
    Composite,
    /// `DISubroutineType`. `elements`: the types of the result and the parameters.
    Signature,
    /// `DISubrange`. `extras`: the count, the lower and the upper bound, and the stride.
    Subrange,
    /// `DIEnumerator`. `number`: the value. `is_special`, when the node is made: whether the value is unsigned.
    Enumerator,
    /// `DISubprogram`. `number`: the line of its scope. `elements`: what it retains. `extras[0]`: the unit. `texts[0]`:
    /// a trampoline's target.
    Subprogram,
    /// `DILexicalBlock`.
    Block,
    /// `DILexicalBlockFile`. `number`: the discriminator.
    BlockFile,
    /// `DINamespace`. `is_special`: whether it is inline.
    Namespace,
    /// `DIModule`. `texts`: the macros, the include path and the notes. `number`: whether it is a declaration.
    Module,
    /// `DITemplateTypeParameter`.
    TypeParameter,
    /// `DITemplateValueParameter`. `extras[0]`: the value.
    ValueParameter,
    /// `DIGlobalVariable`.
    Global,
    /// `DIGlobalVariableExpression`. `extras`: the variable and the expression.
    GlobalExpression,
    /// `DILocalVariable`. `number`: which argument it is, from 1.
    Local,
    /// `DIImportedEntity`. `extras[0]`: what is imported.
    Import,
    /// `DILocation`. `extras[0]`: where it is inlined. `is_special`: whether it is distinct.
    Location,
    /// `DIExpression`.
    Expression,
    /// `DIMacro`. `number`: whether it is defined or undefined here. `texts[0]`: its value.
    Macro,
    /// `DIMacroFile`. `elements`: the macros and the included files.
    MacroFile,
}

/// The fields of a debug node of any class. `T` is text, `N` is a node, and `M` is any metadata. As a [`RawEntity`],
/// this has the layout of `Entity` in debug.cpp.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Fields<T, N, M> {
    pub kind: Kind,
    pub tag: u32,
    pub line: u32,
    pub column: u32,
    pub flags: u32,
    pub is_local: bool,
    pub is_definition: bool,
    pub is_optimized: bool,
    pub is_special: bool,
    /// The size and the offset are in bits.
    pub size: u64,
    pub offset: u64,
    pub number: u64,
    pub name: T,
    pub linkage_name: T,
    pub texts: [T; 3],
    pub scope: N,
    pub file: N,
    pub ty: N,
    pub elements: N,
    pub templates: N,
    pub declaration: N,
    pub extras: [M; 4],
}

pub type RawEntity = Fields<Bytes, LLVMMetadataRef, LLVMMetadataRef>;

impl<T, N, M> Fields<T, N, M> {
    #[inline]
    pub(in crate::llvm) fn map<U, O, P>(
        self,
        text: impl Fn(T) -> U,
        node: impl Fn(N) -> O,
        metadata: impl Fn(M) -> P,
    ) -> Fields<U, O, P> {
        let ([text0, text1, text2], [extra0, extra1, extra2, extra3]) = (self.texts, self.extras);
        let Self {
            kind,
            tag,
            line,
            column,
            flags,
            is_local,
            is_definition,
            is_optimized,
            is_special,
            size,
            offset,
            number,
            ..
        } = self;
        Fields {
            kind,
            tag,
            line,
            column,
            flags,
            is_local,
            is_definition,
            is_optimized,
            is_special,
            size,
            offset,
            number,
            name: text(self.name),
            linkage_name: text(self.linkage_name),
            texts: [text(text0), text(text1), text(text2)],
            scope: node(self.scope),
            file: node(self.file),
            ty: node(self.ty),
            elements: node(self.elements),
            templates: node(self.templates),
            declaration: node(self.declaration),
            extras: [metadata(extra0), metadata(extra1), metadata(extra2), metadata(extra3)],
        }
    }
}

/// The scope is null for a node that is no `DILocation`.
#[repr(C)]
pub struct RawLocation {
    pub line: u32,
    pub column: u32,
    pub scope: LLVMMetadataRef,
    pub inlined_at: LLVMMetadataRef,
}

/// A `#dbg_declare`, which gives a variable's address, or a `#dbg_value`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct RecordFields<V, N> {
    pub is_address: bool,
    /// Absent unless the record has exactly one value.
    pub value: V,
    pub variable: N,
    pub expression: N,
    pub location: N,
}

pub type RawRecord = RecordFields<LLVMValueRef, LLVMMetadataRef>;
