//! Look-ups in the SPIR-V grammar.
//!
//! The facts have four sources. rspirv has most of Khronos' grammar. `generated.rs` adds each feature's version, and
//! what Khronos has published since rspirv's release. `unpublished.rs` has the numbers that are in no grammar, and
//! `exceptions.rs` the places where the translator departs from the grammar.

mod exceptions;
pub(super) mod extension;
mod generated;
pub(super) mod limits;
mod rows;
pub mod unlisted;
mod unpublished;
pub(super) mod version;

use std::sync::LazyLock;

use rspirv::dr::Operand;
use rspirv::grammar::{
    self, ExtendedInstruction, GLSL_STD_450_INSTRUCTION_TABLE, INSTRUCTION_TABLE,
    NONSEMANTIC_SHADER_DEBUGINFO_100_INSTRUCTION_TABLE, OPENCL_DEBUGINFO_100_INSTRUCTION_TABLE,
    OPENCL_STD_100_INSTRUCTION_TABLE,
};
pub use rspirv::grammar::{LogicalOperand, OperandKind, OperandQuantifier};
use rspirv::spirv::*;

pub use self::exceptions::parameters;
pub(super) use self::exceptions::{
    MEMORY_MODEL_SEMANTICS, further_capability, further_version, implies_any_one, op_version, operand_version,
};
pub(super) use self::rows::one;

/// The result id of an instruction.
pub type Id = Word;

/// The generator's magic number in our modules' headers: Khronos' LLVM/SPIR-V Translator, at the revision whose
/// conventions we follow. Drivers choose how to read a module by this word.
pub(super) const GENERATOR: Word = 6 << 16 | 14;

/// The grammar of an instruction: its name, its operands and its capabilities.
pub type Class = &'static grammar::Instruction<'static>;

/// The grammar of an opcode.
pub fn class(op: Op) -> Class {
    class_numbered(op as u16).expect("one grammar made both")
}

/// The grammar of an opcode, by its number. This keeps a table, because rspirv's look-up is a linear search.
#[inline]
pub fn class_numbered(opcode: u16) -> Option<Class> {
    /// Every class, and for each opcode the position of its class, counted from 1.
    static TABLE: LazyLock<(Vec<Class>, Vec<u16>)> = LazyLock::new(|| {
        let listed = INSTRUCTION_TABLE.iter().chain(exceptions::corrected_instructions());
        let listed = listed.map(|class| (class.opcode as u16, class));
        let (mut classes, mut positions) = (Vec::new(), Vec::new());
        for (number, class) in unlisted::opcodes().map(|row| (row.number, &row.class)).chain(listed) {
            positions.resize(positions.len().max(usize::from(number) + 1), 0);
            classes.push(class);
            positions[usize::from(number)] = classes.len() as u16;
        }
        (classes, positions)
    });
    let (classes, positions) = &*TABLE;
    Some(classes[usize::from(positions.get(usize::from(opcode))?.checked_sub(1)?)])
}

/// The number that encodes the instruction's opcode, also for an instruction that rspirv lacks.
#[inline]
pub fn number(class: Class) -> u16 {
    unlisted::opcode(class).map_or(class.opcode as u16, |row| row.number)
}

/// The grammar of `Op<name>`, whether or not rspirv has it.
pub fn class_named(name: &str) -> Option<Class> {
    // DPC++ still uses the original name of this instruction.
    let name = if name == "JointMatrixGetElementCoordINTEL" { "CooperativeMatrixGetElementCoordINTEL" } else { name };
    op_named(name).map(class).or_else(|| Some(&unlisted::opcodes().find(|row| row.class.opname == name)?.class))
}

/// The number of a built-in variable.
pub fn builtin_named(name: &str) -> Option<Word> {
    let unlisted = || Some(unlisted::enumerant_named(OperandKind::BuiltIn, name)?.number);
    name.parse::<BuiltIn>().ok().map(|builtin| builtin as Word).or_else(unlisted)
}

pub fn builtin_name(number: Word) -> Option<String> {
    let unlisted = || Some(unlisted::enumerant(OperandKind::BuiltIn, number)?.name.to_owned());
    BuiltIn::from_u32(number).map(|builtin| format!("{builtin:?}")).or_else(unlisted)
}

/// The opcode `Op<name>`. An instruction that has changed vendors or joined the core is also found by its old name.
pub fn op_named(name: &str) -> Option<Op> {
    let find = |name: &str| Some(INSTRUCTION_TABLE.iter().find(|class| class.opname == name)?.opcode);
    let renamed = |old: &str, new: &str| find(&format!("{}{new}", name.strip_suffix(old)?));
    find(name)
        .or_else(|| renamed("INTEL", "ALTERA"))
        .or_else(|| renamed("INTEL", "EXT"))
        .or_else(|| renamed("KHR", ""))
        .or_else(|| renamed("EXT", "INTEL"))
}

pub fn opcodes() -> impl Iterator<Item = Op> {
    INSTRUCTION_TABLE.iter().map(|class| class.opcode)
}

/// An opcode's name in SPIR-V-friendly IR, which keeps the vendor that the instruction first had.
pub fn friendly_name(class: Class) -> String {
    match class.opcode {
        Op::SDot | Op::UDot | Op::SUDot | Op::SDotAccSat | Op::UDotAccSat | Op::SUDotAccSat => {
            format!("{}KHR", class.opname)
        }
        _ => class.opname.replace("ALTERA", "INTEL"),
    }
}

pub fn has_result(op: Op) -> bool {
    class(op).operands.iter().any(|operand| operand.kind == OperandKind::IdResult)
}

pub fn has_result_type(op: Op) -> bool {
    class(op).operands.first().is_some_and(|operand| operand.kind == OperandKind::IdResultType)
}

/// An opcode's operands, without its result and result type.
pub fn inputs(op: Op) -> &'static [LogicalOperand] {
    inputs_of(class(op))
}

pub fn inputs_of(class: Class) -> &'static [LogicalOperand] {
    let is_result =
        |operand: &&LogicalOperand| matches!(operand.kind, OperandKind::IdResult | OperandKind::IdResultType);
    &class.operands[class.operands.iter().take_while(is_result).count()..]
}

/// The OpenCL.std instruction `name`.
pub fn opencl_named(name: &str) -> Option<OpenclStd100Op> {
    let class = OPENCL_STD_100_INSTRUCTION_TABLE.iter().find(|class| class.opname == name)?;
    OpenclStd100Op::from_u32(class.opcode.into())
}

fn opencl_class(op: OpenclStd100Op) -> &'static grammar::ExtendedInstruction<'static> {
    OPENCL_STD_100_INSTRUCTION_TABLE.lookup_opcode(op as Word).expect("one grammar made both")
}

pub fn opencl_name(op: OpenclStd100Op) -> &'static str {
    opencl_class(op).opname
}

pub fn opencl_inputs(op: OpenclStd100Op) -> &'static [LogicalOperand] {
    opencl_class(op).operands
}

pub const OPENCL_STD: &str = "OpenCL.std";
pub const GLSL_STD: &str = "GLSL.std.450";

/// The name of an instruction of an extended set.
pub fn extended_name(set: &str, number: Word) -> Option<&'static str> {
    extended(set, number).map(|class| class.opname)
}

pub fn extended(set: &str, number: Word) -> Option<&'static ExtendedInstruction<'static>> {
    let table = match set {
        OPENCL_STD => &OPENCL_STD_100_INSTRUCTION_TABLE,
        GLSL_STD => &GLSL_STD_450_INSTRUCTION_TABLE,
        "OpenCL.DebugInfo.100" => &OPENCL_DEBUGINFO_100_INSTRUCTION_TABLE,
        "NonSemantic.Shader.DebugInfo.100" => &NONSEMANTIC_SHADER_DEBUGINFO_100_INSTRUCTION_TABLE,
        _ => return None,
    };
    table.lookup_opcode(number)
}

pub fn glsl_named(name: &str) -> Option<GlslStd450Op> {
    GlslStd450Op::from_u32(GLSL_STD_450_INSTRUCTION_TABLE.iter().find(|class| class.opname == name)?.opcode.into())
}

pub fn glsl_inputs(op: GlslStd450Op) -> &'static [LogicalOperand] {
    GLSL_STD_450_INSTRUCTION_TABLE.lookup_opcode(op as Word).expect("one grammar made both").operands
}

/// The operand of this kind that is encoded as `word`, if there is one. Ids and strings are not made here.
pub fn literal(kind: OperandKind, word: Word) -> Option<Operand> {
    macro_rules! by_kind {
        (values: $($value:ident)*; masks: $($mask:ident)*;) => {
            match kind {
                $(OperandKind::$value => $value::from_u32(word).map(Operand::$value),)*
                $(OperandKind::$mask => {
                    let listed = unlisted::bits(kind, word).fold(word, |rest, row| rest & !row.mask);
                    $mask::from_bits(listed).map(|_| Operand::$mask($mask::from_bits_retain(word)))
                })*
                OperandKind::LiteralInteger | OperandKind::LiteralFloat => Some(Operand::LiteralBit32(word)),
                _ => None,
            }
        };
    }
    if exceptions::decodes(kind) { generated::with_operand_kinds!(by_kind) } else { None }
}

/// The operands that follow the enumerant or the mask `word`, or `None` if the grammar lacks that value.
pub fn parameters_of(kind: OperandKind, word: Word) -> Option<Vec<LogicalOperand>> {
    match literal(kind, word) {
        // rspirv orders the operands of a mask by their kinds, but the binary form orders them by the mask's bits.
        Some(Operand::MemoryAccess(mask)) if !word.is_power_of_two() => {
            Some(mask.iter().flat_map(|bit| parameters(&bit.into())).collect())
        }
        Some(operand) => Some(parameters(&operand)),
        None => Some(unlisted::enumerant(kind, word)?.parameters.iter().copied().map(one).collect()),
    }
}

/// The two flavours of SPIR-V, each named after the capability that its modules declare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flavour {
    /// For OpenCL.
    Kernel,
    /// For Vulkan, which lacks every feature of the capabilities `Kernel` and `Addresses`.
    Shader,
}

/// Whether a module may write to memory of this storage class. Vulkan lets no shader write to a uniform buffer.
pub fn is_writable(class: StorageClass) -> bool {
    use StorageClass::*;
    !matches!(class, UniformConstant | Input | PushConstant | Uniform | ShaderRecordBufferKHR)
}
