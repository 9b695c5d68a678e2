//! Generated programs, and the modules that hold them.

use std::collections::HashSet;
use std::fmt::Write;
use std::ops::Range;

/// The parameters of a program's functions, which are also the arguments that they pass on.
pub const PARAMETERS: &str = "ptr addrspace(1) %out, ptr addrspace(1) %in, ptr addrspace(3) %local";

/// The bytes of local memory, which the programs in a module use in turn.
pub const LOCAL_SIZE: usize = 2048;

/// What the output buffer holds at first, as in `tests/cases.rs`.
pub const UNWRITTEN: u8 = 0xcd;

/// The lines that make a module one for `spir64`.
pub const TARGET: &str = "\
target datalayout = \"e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1\"
target triple = \"spir64-unknown-unknown\"
";

/// A function that reads one buffer and writes another, with all that it needs.
pub struct Program {
    pub(crate) seed: u64,
    /// Globals and functions. Another program has the same name only with the same definition.
    pub(crate) definitions: Vec<String>,
    pub(crate) input: Vec<u8>,
    pub(crate) output_size: usize,
    /// In the order of the program's text.
    pub(crate) slots: Vec<Slot>,
}

/// The place in the output of one value.
pub struct Slot {
    pub offset: usize,
    pub size: usize,
    /// The instruction that makes the value.
    pub origin: String,
}

impl Program {
    pub(crate) fn new(seed: u64) -> Self {
        Self { seed, definitions: Vec::new(), input: Vec::new(), output_size: 0, slots: Vec::new() }
    }

    pub(crate) fn entry(&self) -> String {
        format!("@p{}", self.seed)
    }

    /// Says where two outputs first differ, if they do.
    pub(crate) fn difference(&self, expected: &[u8], found: &[u8]) -> Option<String> {
        let first = expected.iter().zip(found).position(|(expected, found)| expected != found)?;
        let range = |slot: &Slot| slot.offset..slot.offset + slot.size;
        let Some(slot) = self.slots.iter().find(|slot| expected[range(slot)] != found[range(slot)]) else {
            return Some(format!("out+{first}, in no slot, is {:02x} and not {:02x}", found[first], expected[first]));
        };
        let (expected, found) = (&expected[range(slot)], &found[range(slot)]);
        let byte = expected.iter().zip(found).position(|(expected, found)| expected != found)?;
        let start = byte / 16 * 16;
        let [expected, found] = [expected, found].map(|bytes| words(&bytes[start..bytes.len().min(start + 16)]));
        Some(format!(
            "slot out+{}, from its byte {start}, is [{found}] and not [{expected}]: {}",
            slot.offset, slot.origin
        ))
    }
}

/// Programs in one module, whose kernel `test(out, in)` calls each on its own part of the buffers.
#[derive(Clone, Copy)]
pub struct Batch<'a>(pub &'a [&'a Program]);

impl Batch<'_> {
    /// Each program's part of a buffer. It is aligned for any access, and ends with bytes that nothing may touch.
    fn parts(self, size: fn(&Program) -> usize) -> Vec<Range<usize>> {
        let mut end = 0;
        let part = |program: &&Program| {
            let start = end;
            end += size(program).next_multiple_of(16) + 16;
            start..end
        };
        self.0.iter().map(part).collect()
    }

    fn input_parts(self) -> Vec<Range<usize>> {
        self.parts(|program| program.input.len())
    }

    pub(crate) fn output_parts(self) -> Vec<Range<usize>> {
        self.parts(|program| program.output_size)
    }

    pub(crate) fn input(self) -> Vec<u8> {
        let mut input = Vec::new();
        for (program, part) in self.0.iter().zip(self.input_parts()) {
            input.extend(&program.input);
            input.resize(part.end, 0);
        }
        input
    }

    pub(crate) fn output_size(self) -> usize {
        self.output_parts().last().map_or(0, |part| part.end)
    }

    /// The module's text, for `spir64`.
    pub(crate) fn module(self) -> String {
        let mut text =
            format!("{TARGET}\n@test.local = internal addrspace(3) global [{LOCAL_SIZE} x i8] undef, align 16\n");
        let mut seen = HashSet::new();
        for definition in self.0.iter().flat_map(|program| &program.definitions).filter(|&text| seen.insert(text)) {
            writeln!(text, "{definition}").unwrap();
        }
        text += "\ndefine spir_kernel void @test(ptr addrspace(1) %out, ptr addrspace(1) %in) {\n";
        for ((program, output), input) in self.0.iter().zip(self.output_parts()).zip(self.input_parts()) {
            let [output, input] = [("out", output), ("in", input)].map(|(buffer, part)| {
                let name = format!("%{buffer}{}", program.seed);
                writeln!(text, "  {name} = getelementptr i8, ptr addrspace(1) %{buffer}, i64 {}", part.start).unwrap();
                format!("ptr addrspace(1) {name}")
            });
            writeln!(text, "  call void {}({output}, {input}, ptr addrspace(3) @test.local)", program.entry()).unwrap();
        }
        text + "  ret void\n}\n"
    }

    /// The module with its input, and its output if that is known, as a file for `tests/cases`.
    pub fn case(self, module: Option<&str>, output: &[u8]) -> String {
        let lines = |key: &str, bytes: &[u8]| -> String {
            bytes.chunks(32).map(|line| format!("; {key}: {}\n", words(line))).collect()
        };
        lines("in", &self.input()) + &lines("out", output) + &module.map_or_else(|| self.module(), str::to_owned)
    }
}

/// Little-endian words of four bytes, in hexadecimal.
fn words(bytes: &[u8]) -> String {
    let word = |bytes: &[u8]| bytes.iter().rev().map(|byte| format!("{byte:02x}")).collect::<String>();
    bytes.chunks(4).map(word).collect::<Vec<_>>().join(" ")
}
