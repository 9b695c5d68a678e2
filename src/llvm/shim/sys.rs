//! LLVM's C API, and the declarations of the functions and the structs in the C++ files beside this one.

use std::ffi::{c_char, c_int, c_uint, c_void};

pub use inkwell::llvm_sys::{bit_writer::*, core::*, debuginfo::*, prelude::*, target::*, *};

use super::Bytes;
use super::debug::{RawEntity, RawLocation, RawRecord};

#[repr(C)]
#[derive(Default)]
pub struct ParseError {
    pub message: *mut c_char,
    pub line_text: *mut c_char,
    pub line: c_int,
    pub column: c_int,
}

#[repr(C)]
pub struct BitcodeExtent {
    /// The greatest depth of any type.
    pub type_depth: u32,
    /// The greatest number of parts in any type.
    pub type_parts: u32,
    /// The size of what LLVM may read by recursion: the metadata, the constants and the largest body.
    pub linked_bytes: usize,
}

#[repr(C)]
pub struct MetadataParts {
    pub is_node: bool,
    pub is_string: bool,
    pub string: Bytes,
    pub value: LLVMValueRef,
}

#[repr(C)]
pub struct Operation {
    pub opcode: LLVMOpcode,
    pub ty: LLVMTypeRef,
    pub operands: *mut LLVMValueRef,
    pub operand_count: usize,
    pub numbers: *const c_uint,
    pub number_count: usize,
}

#[repr(C)]
pub struct ValueClass {
    pub kind: LLVMValueKind,
    pub opcode: LLVMOpcode,
    pub is_constant: bool,
}

/// Indexed by LLVM's own number for a class.
#[repr(C)]
pub struct Classes {
    pub values: [ValueClass; 256],
    pub types: [LLVMTypeKind; 256],
}

/// The class `Erased` in erase.h.
pub enum Erased {}

unsafe extern "C" {
    pub safe static shim_classes: Classes;

    pub fn shim_parse(context: LLVMContextRef, bytes: Bytes, is_bitcode: bool, error: *mut ParseError)
    -> LLVMModuleRef;
    pub fn shim_open(context: LLVMContextRef, bitcode: Bytes) -> LLVMModuleRef;
    pub fn shim_list_debug_nodes(bitcode: Bytes, name: Bytes) -> LLVMMemoryBufferRef;
    pub fn shim_compare_places(a: LLVMValueRef, b: LLVMValueRef) -> c_int;
    pub fn shim_next_instruction(instruction: LLVMValueRef) -> LLVMValueRef;
    pub fn shim_load(function: LLVMValueRef) -> *mut c_char;
    pub fn shim_load_all(module: LLVMModuleRef) -> *mut c_char;
    pub fn shim_is_lazy(module: LLVMModuleRef) -> bool;
    pub fn shim_identified_structs(module: LLVMModuleRef, types: *mut LLVMTypeRef, room: usize) -> usize;
    pub fn shim_strip_function_debug_info(function: LLVMValueRef) -> bool;
    pub fn shim_bitcode_producer(bytes: Bytes) -> *mut c_char;
    pub fn shim_measure_bitcode(bytes: Bytes, body_sizes: *mut usize, room: usize) -> BitcodeExtent;
    pub fn shim_has_debug_cycle(module: LLVMModuleRef) -> bool;
    pub fn shim_verify(module: LLVMModuleRef, broken_debug_info: *mut bool) -> *mut c_char;
    pub fn shim_is_valid(function: LLVMValueRef) -> bool;
    pub fn shim_faults(function: LLVMValueRef) -> *mut c_char;
    pub fn shim_integer_words(value: LLVMValueRef, count: *mut usize) -> *const u64;
    pub fn shim_raw_numbers(value: LLVMValueRef) -> Bytes;
    pub fn shim_float_bits(value: LLVMValueRef) -> u64;
    pub fn shim_sync_scope_name(context: LLVMContextRef, id: c_uint) -> Bytes;
    pub fn shim_intrinsic_base_name(id: c_uint) -> Bytes;
    pub fn shim_bundle_tag(call: LLVMValueRef, index: c_uint) -> Bytes;
    pub fn shim_has_attachments(value: LLVMValueRef) -> bool;
    pub fn shim_attachment(value: LLVMValueRef, kind: Bytes) -> LLVMMetadataRef;
    pub fn shim_metadata_parts(metadata: LLVMMetadataRef) -> MetadataParts;
    pub fn shim_operand_count(node: LLVMMetadataRef) -> c_uint;
    pub fn shim_operand(node: LLVMMetadataRef, index: c_uint) -> LLVMMetadataRef;
    pub fn shim_named_node(module: LLVMModuleRef, name: Bytes, index: c_uint) -> LLVMMetadataRef;
    pub fn shim_add_named_nodes(module: LLVMModuleRef, name: Bytes, nodes: *mut LLVMMetadataRef, count: usize);
    pub fn shim_erase_named_metadata(module: LLVMModuleRef, name: Bytes);
    pub fn shim_imitate(
        builder: LLVMBuilderRef,
        original: LLVMValueRef,
        ty: LLVMTypeRef,
        operands: *mut LLVMValueRef,
    ) -> LLVMValueRef;
    pub fn shim_declare_intrinsic(module: LLVMModuleRef, id: c_uint, signature: LLVMTypeRef) -> LLVMValueRef;
    pub fn shim_declare_like(function: LLVMValueRef, signature: LLVMTypeRef) -> LLVMValueRef;
    pub fn shim_move_body(from: LLVMValueRef, to: LLVMValueRef);
    pub fn shim_move_variable(variable: LLVMValueRef, next: LLVMValueRef);
    pub fn shim_variable_like(variable: LLVMValueRef, ty: LLVMTypeRef, address_space: c_uint) -> LLVMValueRef;
    pub fn shim_copy_attachments(from: LLVMValueRef, to: LLVMValueRef);
    pub fn shim_with_operands(expression: LLVMValueRef, operands: *mut LLVMValueRef, count: usize) -> LLVMValueRef;
    pub fn shim_drop_fast_math(instruction: LLVMValueRef);
    pub fn shim_drop_poison_flags(instruction: LLVMValueRef);
    pub fn shim_forget_predecessor(block: LLVMBasicBlockRef, predecessor: LLVMBasicBlockRef);
    pub fn shim_split_before(instruction: LLVMValueRef) -> LLVMBasicBlockRef;
    pub fn shim_attach(value: LLVMValueRef, kind: Bytes, node: LLVMMetadataRef);
    pub fn shim_distinct_node(context: LLVMContextRef, operands: *mut LLVMMetadataRef, count: usize)
    -> LLVMMetadataRef;
    pub fn shim_symbol(module: LLVMModuleRef, name: Bytes) -> LLVMValueRef;
    pub fn shim_add_function(module: LLVMModuleRef, signature: LLVMTypeRef, address_space: c_uint) -> LLVMValueRef;
    pub fn shim_copy_convention(function: LLVMValueRef, call: LLVMValueRef);
    pub fn shim_reset_intrinsic(function: LLVMValueRef);
    pub fn shim_operate(builder: LLVMBuilderRef, operation: *const Operation, fold: bool) -> LLVMValueRef;
    pub fn shim_text_attribute(owner: LLVMValueRef, index: c_uint, key: Bytes, value: *mut Bytes) -> bool;
    pub fn shim_put_attribute(owner: LLVMValueRef, index: c_uint, attribute: LLVMAttributeRef);
    pub fn shim_each_attribute(owner: LLVMValueRef, list: *mut c_void, push: *const c_void);
    pub fn shim_put_spelled_attribute(owner: LLVMValueRef, key: Bytes, value: Bytes);
    pub fn shim_each_attachment(owner: LLVMValueRef, list: *mut c_void, push: *const c_void);
    pub fn shim_assembly(ty: LLVMTypeRef, text: Bytes, constraints: Bytes, has_side_effects: bool) -> LLVMValueRef;
    pub fn shim_describe(node: LLVMMetadataRef, entity: *mut RawEntity);
    pub fn shim_location(node: LLVMMetadataRef) -> RawLocation;
    pub fn shim_make_location(
        context: LLVMContextRef,
        line: u32,
        column: u32,
        scope: LLVMMetadataRef,
        inlined_at: LLVMMetadataRef,
    ) -> LLVMMetadataRef;
    pub fn shim_is_expression(node: LLVMMetadataRef) -> bool;
    pub fn shim_make(context: LLVMContextRef, entity: *const RawEntity) -> LLVMMetadataRef;
    pub fn shim_complete(node: LLVMMetadataRef, entity: *const RawEntity);
    pub fn shim_expression_operation(expression: LLVMMetadataRef, start: usize, length: *mut usize) -> *const u64;
    pub fn shim_make_expression(context: LLVMContextRef, elements: *const u64, count: usize) -> LLVMMetadataRef;
    pub fn shim_settle_records(function: LLVMValueRef);
    pub fn shim_split_records(whole: LLVMValueRef, parts: *mut LLVMValueRef, count: usize, stride: u64);
    pub fn shim_each_record(instruction: LLVMValueRef, list: *mut c_void, push: *const c_void);
    pub fn shim_add_record(block: LLVMBasicBlockRef, after: LLVMValueRef, record: *const RawRecord) -> bool;
    pub fn shim_add_debug_attachment(symbol: LLVMValueRef, node: LLVMMetadataRef);
    pub fn shim_attribute_list(owner: LLVMValueRef) -> *const c_void;
    pub fn shim_each_enum_attribute(owner: LLVMValueRef, list: *mut c_void, push: *const c_void);
    pub fn shim_remove_attribute(owner: LLVMValueRef, index: c_uint, kind: c_uint);
    pub fn shim_clear_flags(instruction: LLVMValueRef);
    pub fn shim_insert_argument(
        erased: *mut Erased,
        call: LLVMValueRef,
        callee: LLVMValueRef,
        position: c_uint,
        argument: LLVMValueRef,
    );
    pub fn shim_has_declare_value_record(module: LLVMModuleRef) -> bool;
    pub fn shim_records_to_intrinsics(module: LLVMModuleRef);
    pub fn shim_inline(erased: *mut Erased, call: LLVMValueRef) -> bool;
    pub fn shim_with_convergence_token(erased: *mut Erased, call: LLVMValueRef, token: LLVMValueRef) -> LLVMValueRef;
    pub fn shim_promote_where_live(erased: *mut Erased, variable: LLVMValueRef);
    pub fn shim_drop_bundles(erased: *mut Erased, call: LLVMValueRef);
    pub fn shim_promote(
        erased: *mut Erased,
        function: LLVMValueRef,
        variables: *mut LLVMValueRef,
        count: usize,
    ) -> usize;
    pub fn shim_repair_dominance(erased: *mut Erased, function: LLVMValueRef);
    pub fn shim_has_live_uses(constant: LLVMValueRef) -> bool;
    pub fn shim_new_erased() -> *mut Erased;
    pub fn shim_free_erased(erased: *mut Erased);
    pub fn shim_erase(erased: *mut Erased, value: LLVMValueRef);
}
