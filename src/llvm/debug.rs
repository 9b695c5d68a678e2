//! Debug metadata. Every kind of node is read into, and made from, one plain [`Entity`].

use super::shim::{self, Bytes};
use super::{Block, Builder, FloatKind, Function, Instruction, Metadata, Module, Node, TypeKind, Value, sys::*};

/// The classes of node, with the fields of [`Entity`] whose meaning is their own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(u32)]
#[allow(dead_code, reason = "the shim makes each")]
pub enum Kind {
    #[default]
    Other,
    /// `number`: the language. `name`: the producer. `linkage_name`: its flags. `offset` and `texts[0]`: the id and the
    /// name of a split file. `extras`: the lists of enumerations, retained types, globals and imports. `elements`: the macros.
    Unit,
    /// `texts`: the directory, the checksum and the source. `number`: the kind of checksum.
    File,
    /// `number`: the encoding.
    Basic,
    /// `extras`: where the text is, and its length.
    String,
    /// `number`, if `is_special`: the address space. `extras[0]`: a member's value, or the class that is pointed into.
    Derived,
    /// `extras`: where an array's data is, whether it is associated and allocated, and its rank.
    Composite,
    /// `elements`: the types of the result and the parameters.
    Signature,
    /// `extras`: the count, the lower and the upper bound, and the stride.
    Subrange,
    /// `number`: the value. `is_special`, of a new one: whether it is unsigned.
    Enumerator,
    /// `number`: the line of its scope. `elements`: what it retains. `extras[0]`: the unit. `texts[0]`: a trampoline's target.
    Subprogram,
    Block,
    /// `number`: the discriminator.
    BlockFile,
    /// `is_special`: whether it is inline.
    Namespace,
    /// `texts`: the macros, the include path and the notes. `number`: whether it is a declaration.
    Module,
    TypeParameter,
    /// `extras[0]`: the value.
    ValueParameter,
    Global,
    /// `extras`: the variable and the expression.
    GlobalExpression,
    /// `number`: which argument it is, from 1.
    Local,
    /// `extras[0]`: what is imported.
    Import,
    /// `extras[0]`: where it is inlined. `is_special`: whether it is distinct.
    Location,
    Expression,
    /// `number`: whether it is defined or undefined here. `texts[0]`: its value.
    Macro,
    /// `elements`: the macros and the included files.
    MacroFile,
}

/// The layout is that of the struct in debug.cpp, where `T` is bytes and `N` and `M` are metadata.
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
    /// In bits, as `offset` is.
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

pub type Entity<'c> = Fields<&'c [u8], Option<Node<'c>>, Metadata<'c>>;
pub(super) type RawEntity = Fields<Bytes, LLVMMetadataRef, LLVMMetadataRef>;

impl<T, N, M> Fields<T, N, M> {
    fn map<U, O, P>(self, text: impl Fn(T) -> U, node: impl Fn(N) -> O, metadata: impl Fn(M) -> P) -> Fields<U, O, P> {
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
            texts: self.texts.map(&text),
            scope: node(self.scope),
            file: node(self.file),
            ty: node(self.ty),
            elements: node(self.elements),
            templates: node(self.templates),
            declaration: node(self.declaration),
            extras: self.extras.map(metadata),
        }
    }
}

/// A `#dbg_declare`, which gives a variable's address, or a `#dbg_value`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct RecordFields<V, N> {
    pub is_address: bool,
    /// Nothing if there are several, or none.
    pub value: V,
    pub variable: N,
    pub expression: N,
    pub location: N,
}

pub type Record<'c> = RecordFields<Option<Value<'c>>, Node<'c>>;
pub(super) type RawRecord = RecordFields<LLVMValueRef, LLVMMetadataRef>;

impl<'c> Node<'c> {
    pub fn entity(self) -> Entity<'c> {
        let mut raw = std::mem::MaybeUninit::uninit();
        let raw = unsafe {
            shim::shim_describe(self.raw(), raw.as_mut_ptr());
            raw.assume_init()
        };
        let metadata = |raw: LLVMMetadataRef| if raw.is_null() { Metadata::Null } else { Metadata::new(raw) };
        raw.map(|text| unsafe { text.get() }, |raw| metadata(raw).as_node(), metadata)
    }

    /// The operations of an expression, each a DWARF opcode with its operands.
    pub fn operations(self) -> Vec<&'c [u64]> {
        let (mut start, is_expression) = (0, self.entity().kind == Kind::Expression);
        let next = || {
            let mut length = 0;
            let data =
                is_expression.then(|| unsafe { shim::shim_expression_operation(self.raw(), start, &mut length) })?;
            start += length;
            (length > 0).then(|| unsafe { std::slice::from_raw_parts(data, length) })
        };
        std::iter::from_fn(next).collect()
    }
}

impl<'c> Module<'c> {
    fn raw_entity(self, entity: &Entity) -> RawEntity {
        entity.map(
            Bytes::new,
            |node| node.map_or(std::ptr::null_mut(), Node::raw),
            |metadata| self.raw_metadata(metadata),
        )
    }

    /// The caller sees to it that a scope is a scope, and so on: LLVM takes that for granted.
    pub fn make(self, entity: &Entity) -> Node<'c> {
        Node::optional(unsafe { shim::shim_make(self.context(), &self.raw_entity(entity)) })
            .expect("the kind is one of those")
    }

    /// Sets what may lead back to a node: the lists of a unit or a composite, and those and the type of a definition.
    pub fn complete(self, node: Node<'c>, entity: &Entity) {
        unsafe { shim::shim_complete(node.raw(), &self.raw_entity(entity)) }
    }

    /// `None` if the operations make no expression.
    pub fn expression(self, elements: &[u64]) -> Option<Node<'c>> {
        Node::optional(unsafe { shim::shim_make_expression(self.context(), elements.as_ptr(), elements.len()) })
    }

    pub fn has_current_debug_version(self) -> bool {
        unsafe { LLVMGetModuleDebugMetadataVersion(self.raw()) == LLVMDebugMetadataVersion() }
    }

    /// Whether a scope, an inlined call or a type without a size lies within itself. Such a module cannot be verified.
    pub fn has_debug_cycle(self) -> bool {
        unsafe { shim::shim_has_debug_cycle(self.raw()) }
    }

    pub fn strip_debug_info(self) {
        unsafe { LLVMStripModuleDebugInfo(self.raw()) };
    }

    pub fn flag(self, key: &str) -> Option<u32> {
        let flag = unsafe { LLVMGetModuleFlag(self.raw(), key.as_ptr().cast(), key.len()) };
        (!flag.is_null()).then(|| Metadata::new(flag).as_word()).flatten()
    }

    /// States the versions of DWARF, unless that is zero, and of LLVM's debug metadata.
    pub fn set_debug_versions(self, dwarf: u32) {
        let versions = [("Dwarf Version", dwarf), ("Debug Info Version", unsafe { LLVMDebugMetadataVersion() })];
        for (key, version) in versions.into_iter().filter(|flag| flag.1 != 0) {
            let (behavior, value) =
                (LLVMModuleFlagBehavior::LLVMModuleFlagBehaviorWarning, self.raw_metadata(self.word(version)));
            unsafe { LLVMAddModuleFlag(self.raw(), behavior, key.as_ptr().cast(), key.len(), value) }
        }
    }
}

impl<'c> Value<'c> {
    /// Attaches a node as `!dbg` to a function or a global variable, which may have several.
    pub fn add_debug_attachment(self, node: Node<'c>) {
        assert!(self.as_function().is_some() || self.as_global().is_some());
        unsafe { shim::shim_add_debug_attachment(self.raw(), node.raw()) }
    }

    /// Hands the variables that have this value over to its parts: the limbs of an integer, from the lowest, or the lanes
    /// of a vector. Parts of any other kind get nothing.
    pub fn split_debug_records(self, parts: &[Self]) {
        let stride = match self.ty().kind() {
            TypeKind::Vector(lane, _) if parts[0].ty() == lane => {
                lane.int_width().or(lane.float_kind().map(FloatKind::width))
            }
            TypeKind::Int(_) => parts[0].ty().int_width(),
            _ => None,
        };
        if let Some(stride) = stride {
            let parts = Vec::from_iter(parts.iter().map(|part| part.raw()));
            unsafe { shim::shim_split_records(self.raw(), parts.as_ptr(), parts.len(), stride.into()) }
        }
    }
}

impl Function<'_> {
    /// Afterwards the value of each record is made before it, or is poison.
    pub fn settle_debug_records(self) {
        unsafe { shim::shim_settle_records(self.raw()) }
    }
}

impl<'c> Instruction<'c> {
    pub fn debug_location(self) -> Option<Node<'c>> {
        Node::optional(unsafe { LLVMInstructionGetDebugLoc(self.raw()) })
    }

    /// The records that stand before the instruction.
    pub fn records(self) -> Vec<Record<'c>> {
        extern "C" fn push(list: *mut Vec<RawRecord>, record: *const RawRecord) {
            unsafe { (*list).push(*record) }
        }
        let mut list: Vec<RawRecord> = Vec::new();
        unsafe { shim::shim_each_record(self.raw(), (&raw mut list).cast(), push as *const _) };
        let record = |raw: RawRecord| {
            let [variable, expression, location] = [raw.variable, raw.expression, raw.location].map(Node::optional);
            Some(Record {
                is_address: raw.is_address,
                value: Value::optional(raw.value),
                variable: variable?,
                expression: expression?,
                location: location?,
            })
        };
        list.into_iter().filter_map(record).collect()
    }
}

impl<'c> Block<'c> {
    pub fn last_instruction(self) -> Option<Instruction<'c>> {
        Value::optional(unsafe { LLVMGetLastInstruction(self.raw()) })?.as_instruction()
    }

    /// Adds a record to a finished block: after an instruction of it, or else at its start.
    pub fn add_record(self, after: Option<Instruction<'c>>, record: Record<'c>) {
        let Record { is_address, variable, expression, location, .. } = record;
        assert!(
            [variable, expression, location].map(|node| node.entity().kind)
                == [Kind::Local, Kind::Expression, Kind::Location]
        );
        let value = record.value.unwrap_or_else(|| self.value().ty().pointer(0).poison()).raw();
        let raw = RawRecord {
            is_address,
            value,
            variable: variable.raw(),
            expression: expression.raw(),
            location: location.raw(),
        };
        unsafe { shim::shim_add_record(self.raw(), after.map_or(std::ptr::null_mut(), |after| after.raw()), &raw) }
    }
}

impl<'c> Builder<'c> {
    /// Where the instructions that are made from now on come from.
    pub fn set_debug_location(&self, location: Option<Node<'c>>) {
        assert!(location.is_none_or(|node| node.entity().kind == Kind::Location));
        unsafe { LLVMSetCurrentDebugLocation2(self.raw(), location.map_or(std::ptr::null_mut(), Node::raw)) }
    }
}
