//! Finds the annotations in a module, and reads their operands.

use std::hash::Hash;
use std::rc::Rc;

use llvm_spirv_annotations::{Argument, Carrier, FPGA_REG, with_arguments};
use rustc_hash::{FxHashMap, FxHashSet};

use super::finding::Finding;
use crate::analysis::BlockOrder;
use crate::diagnostic::{Location, Snippet, SourceLine, Warning};
use crate::llvm::{Call, FloatKind, Function, Global, Linkage, Module, Opcode, TypeKind, Value, ValueKind};

const CALL_CARRIERS: [Carrier; 3] = [Carrier::Pointer, Carrier::Variable, Carrier::Value];

/// One annotation call, or one entry of `llvm.global.annotations`.
pub struct Site<'c> {
    pub carrier: Carrier,
    pub call: Option<Call<'c>>,
    /// The annotated value, which is the first operand.
    pub value: Value<'c>,
    /// The text, with the extra arguments appended. `None` if it is not a constant string.
    pub text: Option<Rc<str>>,
    /// The operand that points to the text.
    spelling: Value<'c>,
    file: Value<'c>,
    line: Value<'c>,
}

impl<'c> Site<'c> {
    /// Whether this asks for `OpFPGAReg`.
    pub fn is_register(&self) -> bool {
        matches!(self.carrier, Carrier::Pointer | Carrier::Value) && self.text.as_deref() == Some(FPGA_REG)
    }

    /// Whether the text had bytes that are not UTF-8.
    pub fn has_invalid_utf8(&self) -> bool {
        string(self.spelling).is_some_and(|bytes| std::str::from_utf8(bytes).is_err())
    }

    pub fn function(&self) -> Option<Function<'c>> {
        self.call.map(|call| call.block().function()).or_else(|| self.value.as_function())
    }

    /// The source line in the annotation's own operands, or else the line in debug information.
    pub fn source(&self) -> Option<SourceLine> {
        self.stated_line().or_else(|| self.call?.source_line())
    }

    /// The source line in the annotation's own operands, which is that of the annotated declaration.
    pub fn stated_line(&self) -> Option<SourceLine> {
        let line = self.line.as_word().filter(|&line| line != 0)?;
        Some(SourceLine::new(String::from_utf8_lossy(string(self.file)?), line))
    }

    /// The call's result, on the carriers that have one.
    pub fn result(&self) -> Option<Value<'c>> {
        self.call.map(|call| call.value()).filter(|_| self.carrier != Carrier::Variable)
    }

    /// A key that is equal for all the sites that come from one annotation in the source program.
    pub fn origin(&self) -> impl Eq + Hash + use<'c> {
        let source = self.source().map(|source| (source.file, source.line));
        let owner = self.function().map_or(self.value, Function::value);
        (self.text.as_ref().map(|text| text.as_ptr()), source.ok_or(owner))
    }

    /// The warning for a finding, at `place` or else at the site itself.
    pub fn warning(&self, finding: &Finding, place: Option<&Location>) -> Warning {
        let own = || Location { source: self.source(), ..self.call.map_or(self.value, |call| call.value()).place() };
        let warning = finding.cause().at(place.cloned().unwrap_or_else(own));
        match &self.text {
            Some(text) => warning.with_snippet(Snippet::new(text, finding.span())),
            None => warning,
        }
    }
}

/// Which annotation intrinsic a function is, if any.
pub fn carrier_of(function: Function) -> Option<Carrier> {
    let name = function.intrinsic_name()?;
    CALL_CARRIERS.into_iter().find(|carrier| carrier.intrinsic().strip_prefix("llvm.") == Some(name))
}

#[derive(Default)]
pub struct Sites<'c> {
    /// In the module's order, without those in code that cannot be reached.
    pub all: Vec<Site<'c>>,
    /// The globals that hold the annotations' strings and arguments.
    pub data: FxHashSet<Global<'c>>,
    texts: FxHashMap<(Value<'c>, Option<Value<'c>>), Option<Rc<str>>>,
    visited: FxHashSet<Value<'c>>,
}

impl<'c> Sites<'c> {
    pub fn find(module: Module<'c>) -> Self {
        let mut sites = Self::default();
        global_entries(module).for_each(|entry| sites.add(Carrier::Global, None, &entry));

        let carriers: FxHashMap<_, _> =
            module.functions().filter_map(|function| Some((function, carrier_of(function)?))).collect();
        let callers: FxHashSet<_> =
            carriers.keys().flat_map(|f| f.calls()).map(|call| call.block().function()).collect();
        for function in module.definitions().filter(|function| callers.contains(function)) {
            let order = BlockOrder::new(function);
            for call in function.instructions().filter_map(|instruction| instruction.as_call()) {
                let Some(&carrier) = call.function().and_then(|callee| carriers.get(&callee)) else { continue };
                match order.position(call.block()) {
                    Some(_) => sites.add(carrier, Some(call), &Vec::from_iter(call.arguments())),
                    None => call.arguments().skip(1).for_each(|operand| sites.note_data(operand)),
                }
            }
        }
        sites
    }

    fn add(&mut self, carrier: Carrier, call: Option<Call<'c>>, operands: &[Value<'c>]) {
        let &[value, spelling, file, line, ref rest @ ..] = operands else { return };
        let arguments = rest.first().copied();
        let text = self.texts.entry((spelling, arguments)).or_insert_with(|| full_text(spelling, arguments)).clone();
        let value = if call.is_some() { value } else { value.strip_casts() };
        self.all.push(Site { carrier, call, value, text, spelling, file, line });
        operands[1..].iter().for_each(|&operand| self.note_data(operand));
    }

    /// Records the private globals that an operand leads to.
    fn note_data(&mut self, operand: Value<'c>) {
        if !operand.ty().is_pointer() || !self.visited.insert(operand) {
            return;
        }
        let mut pending = vec![operand];
        while let Some(value) = pending.pop() {
            match value.strip_casts().kind() {
                ValueKind::Global(global) if global.linkage() == Linkage::Local || global.is_metadata() => {
                    pending.extend(self.data.insert(global).then(|| global.initializer()).flatten());
                }
                ValueKind::Aggregate if value.as_c_string().is_none() => pending.extend(value.members()),
                _ => {}
            }
        }
    }
}

/// The fields of each entry of `llvm.global.annotations`.
pub fn global_entries(module: Module<'_>) -> impl Iterator<Item = Vec<Value<'_>>> {
    let entries = module.global(Carrier::Global.intrinsic()).and_then(Global::initializer);
    entries
        .into_iter()
        .flat_map(Value::members)
        .map(|entry| Vec::from_iter(entry.members()))
        .filter(|entry| entry.len() >= 4)
}

fn pointed_to(pointer: Value) -> Option<Value> {
    pointer.strip_casts().as_global()?.initializer()
}

fn string(pointer: Value<'_>) -> Option<&[u8]> {
    pointed_to(pointer)?.as_c_string()
}

fn full_text(text: Value, arguments: Option<Value>) -> Option<Rc<str>> {
    let text = String::from_utf8_lossy(string(text)?);
    let mut values = Vec::new();
    let mut pending = Vec::from_iter(arguments.and_then(pointed_to));
    while let Some(value) = pending.pop() {
        match value.ty().kind() {
            TypeKind::Struct | TypeKind::Array(..) | TypeKind::Vector(..) if value.as_c_string().is_none() => {
                pending.extend(Vec::from_iter(value.members()).into_iter().rev());
            }
            _ => values.push(argument(value)),
        }
    }
    Some(with_arguments(&text, &values).into())
}

fn argument(value: Value) -> Argument {
    let text = |bytes| Argument::Text(String::from_utf8_lossy(bytes).into_owned());
    match (value.kind(), value.ty().float_kind()) {
        (ValueKind::Int(_), _) if value.ty().is_bool() => Argument::Bool(!value.is_zero()),
        (ValueKind::Int(_), _) if let Some(number) = value.as_i64() => Argument::Integer(number.into()),
        (ValueKind::Float(bits), Some(FloatKind::Float)) => {
            Argument::Text(format!("{:?}", f32::from_bits(bits as u32)))
        }
        (ValueKind::Float(bits), Some(FloatKind::Double)) => Argument::Float(f64::from_bits(bits)),
        _ if let Some(bytes) = value.as_c_string().or_else(|| string(value)) => text(bytes),
        _ => {
            // LLVM prints a constant after its type, and a symbol after an `@`.
            let printed = value.strip_casts().to_string();
            text(
                printed
                    .strip_prefix(&format!("{} ", value.ty()))
                    .unwrap_or(&printed)
                    .trim_start_matches('@')
                    .as_bytes(),
            )
        }
    }
}

/// The operand of an instruction that translates to nothing, and so has that operand's id.
pub fn transparent_operand(value: Value) -> Option<Value> {
    let instruction = value.as_instruction().filter(|_| value.ty().is_pointer())?;
    matches!(instruction.opcode(), Opcode::BitCast | Opcode::Freeze).then(|| instruction.operand(0))
}
