//! A shader as LLVM IR, much as clang writes HLSL without optimisation.

use std::fmt::Write;

use super::{CELL_BYTES, FACTOR, LANES, Operation, ROW_BYTES, Shader, Statement, cell_size};
use crate::flavour::{Flavour, bind_buffer};

/// The hash is in a variable, which each function gets from its caller.
struct Printer<'a> {
    shader: &'a Shader,
    text: String,
    names: usize,
    /// The numbers in the labels of the loops around the present place.
    loops: Vec<usize>,
}

pub(super) fn module(shader: &Shader) -> String {
    let mut printer = Printer { shader, text: Flavour::Shader.target().to_owned(), names: 0, loops: Vec::new() };
    if shader.has_shared_cells {
        let (element, size) = shader.element;
        printer.text +=
            // As clang declares it. LLVM 22 assumes that a barrier does not touch an internal variable.
&format!("\n@cells = external hidden addrspace(3) global [{} x {element}], align 16\n", CELL_BYTES / size);
    }
    for (number, body) in shader.functions.iter().enumerate() {
        let inlining = if number % 2 == 0 { " noinline" } else { "" };
        printer.open(&format!("internal spir_func void @f{number}(ptr %hash) convergent{inlining}"));
        printer.statements(body);
        printer.text += "  ret void\n}\n";
    }
    printer.main();
    printer.text
}

impl Printer<'_> {
    fn number(&mut self) -> usize {
        self.names += 1;
        self.names
    }

    fn line(&mut self, instruction: &str) {
        writeln!(self.text, "  {instruction}").unwrap();
    }

    fn value(&mut self, instruction: &str) -> String {
        let name = format!("%v{}", self.number());
        self.line(&format!("{name} = {instruction}"));
        name
    }

    fn label(&mut self, label: &str) {
        writeln!(self.text, "{label}:").unwrap();
    }

    /// The bundle that ties a call to the present round of the innermost loop, or else to the function's call.
    fn bundle(&self) -> String {
        format!("[ \"convergencectrl\"(token %token{}) ]", self.loops.last().unwrap_or(&0))
    }

    fn open(&mut self, heading: &str) {
        writeln!(self.text, "\ndefine {heading} {{\nentry:").unwrap();
        self.line("%token0 = call token @llvm.experimental.convergence.entry()");
        self.line("%lane = call i32 @llvm.spv.flattened.thread.id.in.group()");
        self.text += &bind_buffer("out", 0, self.shader.element.0);
    }

    /// The address of the invocation's `size` bytes in the row at `start`.
    fn own_place(&mut self, base: &str, start: usize, size: usize) -> String {
        let pointer = base.rsplit_once(' ').expect("an operand with its type").0;
        let row = self.value(&format!("getelementptr inbounds i8, {base}, i32 {start}"));
        let place = self.value(&format!("getelementptr inbounds i{}, {pointer} {row}, i32 %lane", 8 * size));
        format!("{pointer} {place}")
    }

    fn barrier(&mut self) {
        self.line(&format!("call void @llvm.spv.group.memory.barrier.with.group.sync() {}", self.bundle()));
    }

    fn main(&mut self) {
        const OUT: &str = "ptr addrspace(11) %out";
        self.open(&format!("void @main() convergent \"hlsl.numthreads\"=\"{LANES},1,1\" \"hlsl.shader\"=\"compute\""));
        self.line("%hash = alloca i32");
        self.text += &bind_buffer("in", 1, "i32");
        let input = self.own_place("ptr addrspace(11) %in", 0, 4);
        let first = self.value(&format!("load i32, {input}"));
        self.line(&format!("store i32 {first}, ptr %hash"));
        let rows_of_words = (0..CELL_BYTES).step_by(4 * LANES).filter(|_| self.shader.has_shared_cells);
        let rows_of_words = Vec::from_iter(rows_of_words);
        for &start in &rows_of_words {
            let word = self.own_place("ptr addrspace(3) @cells", start, 4);
            self.line(&format!("store i32 0, {word}"));
        }
        self.barrier();
        self.statements(&[Statement::Call(self.shader.functions.len() - 1)]);
        if self.shader.has_shared_cells {
            self.barrier();
        }
        for &start in &rows_of_words {
            let (from, to) = (self.own_place("ptr addrspace(3) @cells", start, 4), self.own_place(OUT, start, 4));
            let word = self.value(&format!("load i32, {from}"));
            self.line(&format!("store i32 {word}, {to}"));
        }
        let (hash, to) = (self.value("load i32, ptr %hash"), self.own_place(OUT, CELL_BYTES, 4));
        self.line(&format!("store i32 {hash}, {to}"));
        self.text += "  ret void\n}\n";
    }

    fn mix(&mut self, hash: &str, value: &str) {
        let sum = self.value(&format!("add i32 {hash}, {value}"));
        let product = self.value(&format!("mul i32 {sum}, {FACTOR}"));
        let high = self.value(&format!("lshr i32 {product}, 15"));
        let mixed = self.value(&format!("xor i32 {product}, {high}"));
        self.line(&format!("store i32 {mixed}, ptr %hash"));
    }

    fn wave(&mut self, operation: Operation, hash: &str) -> String {
        let (word, bit) = (format!("i32 {hash}"), format!("i1 {}", self.value(&format!("trunc i32 {hash} to i1"))));
        let (ty, name, argument) = match operation {
            Operation::Sum => ("i32", "reduce.sum", word),
            Operation::Maximum => ("i32", "reduce.umax", word),
            Operation::Minimum => ("i32", "reduce.umin", word),
            Operation::Count => ("i32", "active.countbits", bit),
            Operation::Any => ("i1", "any", bit),
            Operation::All => ("i1", "all", bit),
            Operation::IsFirst => ("i1", "is.first.lane", String::new()),
        };
        let result = self.value(&format!("call {ty} @llvm.spv.wave.{name}({argument}) {}", self.bundle()));
        if ty == "i1" { self.value(&format!("zext i1 {result} to i32")) } else { result }
    }

    fn choose(&mut self, bits: &str, arms: &[Vec<Statement>]) {
        let (id, selector) = (self.number(), self.value(&format!("urem i32 {bits}, {}", arms.len())));
        if arms.len() == 2 {
            let is_first = self.value(&format!("icmp eq i32 {selector}, 0"));
            self.line(&format!("br i1 {is_first}, label %arm{id}.0, label %arm{id}.1"));
        } else {
            let cases = String::from_iter((1..arms.len()).map(|arm| format!(" i32 {arm}, label %arm{id}.{arm}")));
            self.line(&format!("switch i32 {selector}, label %arm{id}.0 [{cases} ]"));
        }
        for (number, arm) in arms.iter().enumerate() {
            self.label(&format!("arm{id}.{number}"));
            self.statements(arm);
            self.line(&format!("br label %join{id}"));
        }
        self.label(&format!("join{id}"));
    }

    fn repeat(&mut self, bits: &str, body: &[Statement]) {
        let (id, last) = (self.number(), self.value(&format!("and i32 {bits}, 3")));
        self.line(&format!("br label %before{id}\nbefore{id}:\n  br label %loop{id}\nloop{id}:"));
        self.line(&format!("%round{id} = phi i32 [ 0, %before{id} ], [ %next{id}, %latch{id} ]"));
        self.line(&format!("%token{id} = call token @llvm.experimental.convergence.loop() {}", self.bundle()));
        self.loops.push(id);
        self.statements(body);
        self.loops.pop();
        self.line(&format!("br label %latch{id}\nlatch{id}:\n  %next{id} = add i32 %round{id}, 1"));
        let goes_on = self.value(&format!("icmp ult i32 %round{id}, {last}"));
        self.line(&format!("br i1 {goes_on}, label %loop{id}, label %exit{id}\nexit{id}:"));
    }

    /// Writes a terminator. What follows it goes into a block that nothing reaches.
    fn leave(&mut self, terminator: &str) {
        let id = self.number();
        self.line(&format!("{terminator}\ndead{id}:"));
    }

    fn statements(&mut self, statements: &[Statement]) {
        for statement in statements {
            let (hash, innermost) = (self.value("load i32, ptr %hash"), self.loops.last().copied().unwrap_or(0));
            match *statement {
                Statement::Mix(number) => self.mix(&hash, &number.cast_signed().to_string()),
                Statement::Wave(operation) => {
                    let result = self.wave(operation, &hash);
                    self.mix(&hash, &result);
                }
                Statement::Store { row } => {
                    let base =
                        if self.shader.has_shared_cells { "ptr addrspace(3) @cells" } else { "ptr addrspace(11) %out" };
                    let (cell, width) = (self.own_place(base, row * ROW_BYTES, cell_size(row)), 8 * cell_size(row));
                    let low = self.value(&format!("trunc i32 {hash} to i{width}"));
                    self.line(&format!("store i{width} {low}, {cell}"));
                }
                Statement::Choose { shift, ref arms } => {
                    let bits = self.value(&format!("lshr i32 {hash}, {shift}"));
                    self.choose(&bits, arms);
                }
                Statement::Loop { shift, ref body } => {
                    let bits = self.value(&format!("lshr i32 {hash}, {shift}"));
                    self.repeat(&bits, body);
                }
                Statement::Call(function) => {
                    self.line(&format!("call spir_func void @f{function}(ptr %hash) {}", self.bundle()))
                }
                Statement::Break => self.leave(&format!("br label %exit{innermost}")),
                Statement::Continue => self.leave(&format!("br label %latch{innermost}")),
                Statement::Return => self.leave("ret void"),
                Statement::Trap => self.leave("call void @llvm.trap()\n  unreachable"),
            }
        }
    }
}
