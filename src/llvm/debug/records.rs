//! Debug information within a body: the records that give a variable's place or value, and source locations.

use crate::llvm::edit::Builder;
use crate::llvm::ir::{Block, FloatKind, Function, Instruction, Module, Node, TypeKind, Value};
use crate::llvm::shim::debug::{RawRecord, RecordFields};
use crate::llvm::shim::{FromRaw, IntoRaw, checked_calls, sys};

pub type Record<'c> = RecordFields<Option<Value<'c>>, Node<'c>>;

impl<'c> Instruction<'c> {
    /// The records that stand before the instruction.
    pub fn records(self) -> Vec<Record<'c>> {
        extern "C" fn push(list: &mut Vec<RawRecord>, record: &RawRecord) {
            list.push(*record)
        }
        let mut list = Vec::<RawRecord>::new();
        // SAFETY: the shim only passes `list` on to `push`, whose signature it expects. Each pointer in a record is
        // null, or is a value or a node as its field says.
        unsafe {
            sys::shim_each_record(self.into_raw(), (&raw mut list).cast(), push as *const _);
            let record = |raw: RawRecord| {
                Some(Record {
                    is_address: raw.is_address,
                    value: FromRaw::from_raw(raw.value),
                    variable: Option::<Node>::from_raw(raw.variable)?,
                    expression: Option::<Node>::from_raw(raw.expression)?,
                    location: Option::<Node>::from_raw(raw.location)?,
                })
            };
            list.into_iter().filter_map(record).collect()
        }
    }
}

impl<'c> Block<'c> {
    /// Adds a record to a finished block: after the instruction `after`, or else at the block's start.
    pub fn add_record(self, after: Option<Instruction<'c>>, record: Record<'c>) {
        let Record { is_address, variable, expression, location, .. } = record;
        let raw = RawRecord {
            is_address,
            value: record.value.unwrap_or_else(|| self.value().ty().pointer(0).poison()).into_raw(),
            variable: variable.into_raw(),
            expression: expression.into_raw(),
            location: location.into_raw(),
        };
        // SAFETY: the shim checks the classes of the three nodes, and the value is not null.
        assert!(unsafe { sys::shim_add_record(self.into_raw(), after.into_raw(), &raw) })
    }
}

impl Value<'_> {
    /// Replaces each record of this value with records of its parts: the limbs of an integer, from the lowest, or the
    /// lanes of a vector. Parts of any other kind get no records.
    pub fn split_debug_records(self, parts: &[Self]) {
        let stride = match self.ty().kind() {
            TypeKind::Vector(lane, _) if parts[0].ty() == lane => {
                lane.int_width().or(lane.float_kind().map(FloatKind::width))
            }
            TypeKind::Int(_) => parts[0].ty().int_width(),
            _ => None,
        };
        if let Some(stride) = stride {
            shim_split_records(self, parts, stride.into())
        }
    }
}

impl Function<'_> {
    /// Gives poison to each record whose value does not dominate it. LLVM allows such records.
    pub fn settle_debug_records(self) {
        shim_settle_records(self)
    }
}

impl Module<'_> {
    pub fn has_declare_value_record(self) -> bool {
        shim_has_declare_value_record(self)
    }

    /// Turns each debug record into a call of `llvm.dbg.*`. The module must have no `#dbg_declare_value`, for which
    /// there is no intrinsic.
    pub fn convert_records_to_intrinsics(self) {
        shim_records_to_intrinsics(self)
    }
}

impl<'c> Builder<'c> {
    /// Sets the source location of the instructions that are made from now on.
    pub fn set_debug_location(&self, location: Option<Node<'c>>) {
        LLVMSetCurrentDebugLocation2(self, location)
    }
}

checked_calls! {
    fn shim_split_records(whole: Value, parts: &[Value], stride: u64) => (whole, parts, parts.len(), stride);
    fn shim_settle_records(function: Function);
    fn shim_has_declare_value_record(module: Module) -> bool;
    fn shim_records_to_intrinsics(module: Module);
    fn LLVMSetCurrentDebugLocation2(builder: &Builder, location: Option<Node>),
        assert location.is_none_or(|node| node.as_location().is_some());
}
