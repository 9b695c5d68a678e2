//! SPIR-V assembly in the syntax of SPIRV-Tools, which `spirv-as` turns back into the same module.
//!
//! rspirv's disassembler has no names for ids, escapes strings as Rust does, and loses the payload of a NaN.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;

use rspirv::binary::{Assemble, Disassemble};
use rspirv::dr::{Instruction, Module};

use crate::spirv::grammar::{self, OperandKind, unlisted};
use crate::spirv::read::Operands;
use crate::spirv::{Capability, Id, Op, Operand};

/// The column of the opcodes.
const INDENT: usize = 24;

#[derive(Default)]
struct Printer {
    names: HashMap<Id, String>,
    taken: HashSet<String>,
    float_widths: HashMap<Id, u32>,
    /// The float types that are not IEEE 754's, whose constants are printed as raw words.
    encoded_floats: HashSet<Id>,
    instruction_sets: HashMap<Id, String>,
}

pub fn disassemble(module: &Module) -> String {
    let mut printer = Printer::default();
    for instruction in module.ext_inst_imports.iter().chain(&module.debug_names).chain(&module.types_global_values) {
        printer.learn(instruction);
    }
    let mut text = String::from("; SPIR-V\n");
    if let Some(header) = &module.header {
        let (major, minor) = header.version();
        text += &format!("; Version: {major}.{minor}\n; Bound: {}\n", header.bound);
    }
    for instruction in module.all_inst_iter() {
        if has_no_spelling(instruction) {
            text += &printer.as_words(instruction);
            continue;
        }
        let result = instruction.result_id.map(|id| format!("%{} =", printer.name(id))).unwrap_or_default();
        let _ = write!(text, "{result:>INDENT$} Op{}", instruction.class.opname);
        if let Some(ty) = instruction.result_type {
            let _ = write!(text, " %{}", printer.name(ty));
        }
        for (index, operand) in instruction.operands.iter().enumerate() {
            let raw = if printer.is_debug_enumerant(instruction, index) { "!" } else { "" };
            let _ = write!(text, " {raw}{}", printer.operand(instruction, operand));
        }
        text.push('\n');
    }
    text
}

/// Whether rspirv lacks a name for the instruction, or for any of its enumerants or mask bits.
fn has_no_spelling(instruction: &Instruction) -> bool {
    let words = instruction.assemble();
    let skipped = 1 + usize::from(instruction.result_type.is_some()) + usize::from(instruction.result_id.is_some());
    let mut operands = Operands::new(grammar::inputs_of(instruction.class), &words[skipped..]).flatten();
    unlisted::opcode(instruction.class).is_some()
        || operands.any(|operand| match (operand.kind, operand.word()) {
            (OperandKind::Capability, word) => Capability::from_u32(word).is_none(),
            (kind, word) => unlisted::enumerant(kind, word).is_some() || unlisted::bits(kind, word).next().is_some(),
        })
}

impl Printer {
    /// Prints an instruction with raw words (`!n`) for its numbers. If it has a result or an unlisted opcode, it is
    /// printed as `OpUnknown`, the only form in which `spirv-as` takes a result among raw words.
    fn as_words(&self, instruction: &Instruction) -> String {
        let results = instruction.result_type.into_iter().chain(instruction.result_id).map(Operand::IdRef);
        let spell =
            |operand: Operand| match operand.id_ref_any().is_some() || matches!(operand, Operand::LiteralString(_)) {
                true => format!(" {}", self.operand(instruction, &operand)),
                false => operand.assemble().iter().map(|word| format!(" !{word}")).collect(),
            };
        let operands: String = results.chain(instruction.operands.iter().cloned()).map(spell).collect();
        let (class, name) = (instruction.class, instruction.class.opname);
        if instruction.result_id.is_none() && unlisted::opcode(class).is_none() {
            return format!("{:INDENT$} Op{name}{operands}\n", "");
        }
        let (number, length) = (grammar::number(class), instruction.assemble().len());
        format!("{:INDENT$} OpUnknown({number}, {length}){operands} ; Op{name}\n", "")
    }

    /// Whether the operand is a plain number where the extended instruction's grammar has an enumerant. Only the
    /// instruction sets for debug information have such operands.
    fn is_debug_enumerant(&self, instruction: &Instruction, index: usize) -> bool {
        let operands = &instruction.operands[..];
        let [Operand::IdRef(set), Operand::LiteralExtInstInteger(number), ..] = operands else { return false };
        let class = self.instruction_sets.get(set).and_then(|set| grammar::extended(set, *number));
        let input = class.and_then(|class| class.operands.get(index.checked_sub(2)?));
        matches!(operands[index], Operand::LiteralBit32(_))
            && input.is_some_and(|input| input.kind != OperandKind::LiteralInteger)
    }

    fn name(&self, id: Id) -> String {
        self.names.get(&id).cloned().unwrap_or_else(|| id.to_string())
    }

    /// Gives an id a readable name: its `OpName`, or else a description of the type or the constant that it defines.
    fn learn(&mut self, instruction: &Instruction) {
        use Operand::{IdRef, LiteralBit32, LiteralString, StorageClass};
        let own = instruction.result_id.unwrap_or_default();
        let type_name = || self.name(instruction.result_type.unwrap_or_default());
        let (id, name) = match (instruction.class.opcode, &instruction.operands[..]) {
            (Op::Name, [IdRef(id), LiteralString(name)]) => (*id, name.clone()),
            (Op::ExtInstImport, [LiteralString(name)]) => {
                self.instruction_sets.insert(own, name.clone());
                (own, name.clone())
            }
            (Op::TypeVoid, _) => (own, "void".to_owned()),
            (Op::TypeBool, _) => (own, "bool".to_owned()),
            (Op::TypeInt, [width, ..]) => (own, format!("i{width}")),
            (Op::TypeFloat, [_, encoding]) => {
                self.encoded_floats.insert(own);
                (own, format!("f_{encoding}"))
            }
            (Op::TypeFloat, [LiteralBit32(width)]) => {
                self.float_widths.insert(own, *width);
                (own, format!("f{width}"))
            }
            (Op::TypeVector, [IdRef(scalar), lanes]) => (own, format!("v{lanes}{}", self.name(*scalar))),
            (Op::TypePointer, [StorageClass(class), IdRef(to)]) => (own, format!("ptr_{class:?}_{}", self.name(*to))),
            (Op::Constant, [value]) => (own, format!("{}_{}", type_name(), self.operand(instruction, value))),
            _ => return,
        };
        if self.names.contains_key(&id) {
            return;
        }
        let mut name: String = name.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '_' }).collect();
        if name.chars().all(|c| c.is_ascii_digit()) {
            name.insert(0, '_');
        }
        while !self.taken.insert(name.clone()) {
            name = format!("{name}_{id}");
        }
        self.names.insert(id, name);
    }

    fn operand(&self, instruction: &Instruction, operand: &Operand) -> String {
        let is_constant = matches!(instruction.class.opcode, Op::Constant | Op::SpecConstant);
        let float_width = instruction.result_type.filter(|_| is_constant).and_then(|ty| self.float_widths.get(&ty));
        let is_encoded = is_constant && instruction.result_type.is_some_and(|ty| self.encoded_floats.contains(&ty));
        match (operand, float_width) {
            (Operand::LiteralBit32(bits), _) if is_encoded => format!("!{bits:#x}"),
            (Operand::IdRef(id) | Operand::IdScope(id) | Operand::IdMemorySemantics(id), _) => {
                format!("%{}", self.name(*id))
            }
            (Operand::LiteralString(text), _) => format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"")),
            (Operand::LiteralBit32(bits), Some(&width)) => float((*bits).into(), width),
            (Operand::LiteralBit64(bits), Some(&width)) => float(*bits, width),
            (Operand::LiteralExtInstInteger(number), _) => {
                let set = instruction.operands[0].id_ref_any().and_then(|set| self.instruction_sets.get(&set));
                set.and_then(|set| grammar::extended_name(set, *number)).map_or(number.to_string(), str::to_owned)
            }
            _ => match operand.disassemble() {
                // rspirv prints the newer masks as Rust would.
                text if text.contains('(') => format!("!{:#x}", operand.assemble()[0]),
                text => text,
            },
        }
    }
}

/// A float in decimal where that is exact, and else in hexadecimal.
fn float(bits: u64, width: u32) -> String {
    let fraction_bits = match width {
        32 if f32::from_bits(bits as u32).is_finite() => return format!("{:?}", f32::from_bits(bits as u32)),
        64 if f64::from_bits(bits).is_finite() => return format!("{:?}", f64::from_bits(bits)),
        16 => 10,
        32 => 23,
        _ => 52,
    };
    let sign = if bits >> (width - 1) == 0 { "" } else { "-" };
    let exponent_bits = width - 1 - fraction_bits;
    let (exponent, bias) =
        ((bits >> fraction_bits) as i32 & ((1 << exponent_bits) - 1), (1 << (exponent_bits - 1)) - 1);
    let fraction = bits & ((1 << fraction_bits) - 1);
    if exponent == 0 {
        return format!("{sign}0x{fraction:x}p{:+}", 1 - bias - fraction_bits as i32);
    }
    let digits = fraction_bits.div_ceil(4) as usize;
    format!("{sign}0x1.{:0digits$x}p{:+}", fraction << (digits as u32 * 4 - fraction_bits), exponent - bias)
}
