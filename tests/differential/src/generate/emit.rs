//! Writing instructions.

use std::cmp::Ordering;

use super::Generator;
use super::types::{I32, I64, Type, list};
use super::value::Value;

impl Generator {
    /// A name that the program does not have yet.
    pub fn name(&mut self, stem: &str) -> String {
        self.names += 1;
        format!("{stem}{}", self.names)
    }

    /// A global name that no other program in the module has.
    pub fn global_name(&mut self, stem: &str) -> String {
        let name = self.name(stem);
        format!("{}.{name}", self.program.entry())
    }

    pub fn line(&mut self, instruction: impl AsRef<str>) {
        self.body.lines.push(format!("  {}", instruction.as_ref()));
    }

    pub fn start_block(&mut self, label: &str) {
        self.body.lines.push(format!("{label}:"));
        self.body.block = label.to_owned();
    }

    /// Writes an instruction whose result has the type `ty`.
    pub fn emit(&mut self, ty: &Type, instruction: String) -> Value {
        let name = self.name("%v");
        let origin = format!("{name} = {instruction}");
        self.line(&origin);
        Value { ty: ty.clone(), name, origin }
    }

    /// Gives the oracle other instructions for `result`, where the host's back end fails on the real one.
    pub fn stand_in(&mut self, result: &Value, write: impl FnOnce(&mut Self) -> Value) {
        let start = self.body.lines.len();
        let same = write(self);
        self.line(format!("{} = freeze {same}", result.name));
        let lines = self.body.lines.split_off(start).join("\n");
        self.program.stand_ins.push((format!("  {}\n", result.origin), lines + "\n"));
    }

    pub fn binary(&mut self, operation: &str, left: &Value, right: &Value) -> Value {
        self.emit(&left.ty, format!("{operation} {left}, {}", right.name))
    }

    pub fn compare(&mut self, predicate: &str, left: &Value, right: &Value) -> Value {
        let operation = if left.ty.is_float() { "fcmp" } else { "icmp" };
        self.emit(&left.ty.with_width(1), format!("{operation} {predicate} {left}, {}", right.name))
    }

    pub fn select(&mut self, condition: &Value, then: &Value, otherwise: &Value) -> Value {
        self.emit(&then.ty, format!("select {condition}, {then}, {otherwise}"))
    }

    pub fn cast(&mut self, operation: &str, value: &Value, ty: &Type) -> Value {
        self.emit(ty, format!("{operation} {value} to {ty}"))
    }

    /// Truncates an integer, or widens it with `extension`, or leaves it alone.
    pub fn resize(&mut self, extension: &str, value: &Value, width: usize) -> Value {
        let ty = value.ty.with_width(width);
        match width.cmp(&value.ty.width()) {
            Ordering::Less => self.cast("trunc", value, &ty),
            Ordering::Equal => value.clone(),
            Ordering::Greater => self.cast(extension, value, &ty),
        }
    }

    /// LLVM's parser declares the intrinsic, and adds the types to its name.
    pub fn intrinsic(&mut self, name: &str, result: &Type, arguments: &[&Value]) -> Value {
        self.emit(result, format!("call {result} @llvm.{name}({})", list(arguments)))
    }

    pub fn extract_lane(&mut self, vector: &Value, lane: usize) -> Value {
        self.emit(vector.ty.lane(), format!("extractelement {vector}, {}", Value::count(&I32, lane)))
    }

    pub fn insert_lane(&mut self, vector: &Value, value: &Value, lane: usize) -> Value {
        self.emit(&vector.ty, format!("insertelement {vector}, {value}, {}", Value::count(&I32, lane)))
    }

    pub fn extract_member(&mut self, aggregate: &Value, index: usize) -> Value {
        self.emit(&aggregate.ty.members()[index], format!("extractvalue {aggregate}, {index}")).blaming(aggregate)
    }

    /// The address `bytes` past `pointer`.
    pub fn offset(&mut self, pointer: &Value, bytes: usize) -> Value {
        if bytes == 0 {
            return pointer.clone();
        }
        self.emit(&pointer.ty, format!("getelementptr inbounds i8, {pointer}, {}", Value::count(&I64, bytes)))
    }

    /// The address of element `index` of an array of `element`. A vector of either gives a vector.
    pub fn element(&mut self, element: &Type, pointer: &Value, index: &Value) -> Value {
        let ty = pointer.ty.shaped(pointer.ty.shape().or(index.ty.shape()));
        self.emit(&ty, format!("getelementptr {element}, {pointer}, {index}"))
    }

    pub fn load(&mut self, ty: &Type, pointer: &Value, alignment: usize) -> Value {
        self.load_as("", ty, pointer, alignment)
    }

    /// `volatile` is that word and a space, or empty.
    pub fn load_as(&mut self, volatile: &str, ty: &Type, pointer: &Value, alignment: usize) -> Value {
        let loaded = self.emit(ty, format!("load {volatile}{ty}, {pointer}, align {alignment}"));
        if ty.is_misloaded() {
            self.stand_in(&loaded, |this| {
                let bits = this.load(&Type::Int(ty.bits()), pointer, alignment);
                this.regroup_bits(&bits, ty)
            });
        }
        loaded
    }

    /// Gives the instruction's text.
    pub fn store(&mut self, value: &Value, pointer: &Value, alignment: usize) -> String {
        self.effect(format!("store {value}, {pointer}, align {alignment}"))
    }

    /// Writes an instruction that has no result, and gives its text, to be blamed for what memory holds.
    pub fn effect(&mut self, instruction: String) -> String {
        self.line(&instruction);
        instruction
    }
}
