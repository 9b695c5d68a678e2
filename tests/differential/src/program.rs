//! Generated programs, and the modules that hold them.

use std::collections::HashSet;
use std::fmt::Write;
use std::ops::Range;

use crate::flavour::{Flavour, bind_buffer};

/// The bytes of local memory, which the programs in a module use in turn.
pub const LOCAL_SIZE: usize = 2048;

/// A function that reads one buffer and writes another, with all that it needs.
#[derive(Default)]
pub struct Program {
    pub(crate) seed: u64,
    pub(crate) flavour: Flavour,
    /// The type of the elements that a shader declares the buffers with.
    pub(crate) buffer_element: String,
    /// Whether it may stop the work-item, so that no program can follow it in a module.
    pub(crate) may_trap: bool,
    /// Globals and functions. Another program has the same name only with the same definition.
    pub(crate) definitions: Vec<String>,
    /// Lines of the definitions, and what the oracle runs in their place.
    pub(crate) stand_ins: Vec<(String, String)>,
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
    pub(crate) fn entry(&self) -> String {
        format!("@p{}", self.seed)
    }

    /// Where `found` first differs from `expected`, if it does.
    pub(crate) fn difference(&self, expected: &[u8], found: &[u8]) -> Option<Difference> {
        let first_in = |mut bytes: Range<usize>| bytes.find(|&byte| expected[byte] != found[byte]);
        let first = first_in(0..expected.len())?;
        let in_slot = self.slots.iter().find_map(|slot| Some((slot, first_in(slot.offset..slot.offset + slot.size)?)));
        let outside = Slot { offset: first, size: 1, origin: "a byte in no slot".to_owned() };
        let (slot, byte) = in_slot.unwrap_or((&outside, first));

        let (start, end) = ((byte - slot.offset) / 16 * 16, slot.offset + slot.size);
        let shown = slot.offset + start..end.min(slot.offset + start + 16);
        let [expected, found] = [expected, found].map(|output| words(&output[shown.clone()]));
        let place = if start == 0 { String::new() } else { format!(", from its byte {start},") };
        let description = format!("slot out+{}{place} is [{found}] and not [{expected}]: {}", slot.offset, slot.origin);
        Some(Difference { bytes: slot.offset..end, description })
    }
}

/// The first slot in which two outputs differ.
pub struct Difference {
    pub bytes: Range<usize>,
    pub description: String,
}

/// Programs in one module, whose kernel `test(out, in)` or shader `main` calls each on its own part of the buffers.
#[derive(Clone, Copy)]
pub struct Batch<'a>(pub &'a [&'a Program]);

impl Batch<'_> {
    pub(crate) fn flavour(self) -> Flavour {
        self.0[0].flavour
    }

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

    /// The text of the module for the translator.
    pub(crate) fn module(self) -> String {
        match self.flavour() {
            Flavour::Kernel | Flavour::KernelOnVulkan => self.host_module(),
            Flavour::Shader => self.module_of(self.definitions(), &self.shader_entry()),
        }
    }

    /// The same for the host, which has no descriptors and calls `test(out, in)` in either flavour.
    pub(crate) fn host_module(self) -> String {
        self.module_of(self.definitions(), &self.kernel_entry())
    }

    /// The same, with stand-ins for the instructions that the host's back end fails on.
    pub(crate) fn module_with_stand_ins(self) -> String {
        let definitions = self.0.iter().flat_map(|program| {
            let replace = |text: String, (real, stand_in): &(String, String)| text.replace(real, stand_in);
            program.definitions.iter().map(move |text| program.stand_ins.iter().fold(text.clone(), replace))
        });
        self.module_of(definitions, &self.kernel_entry())
    }

    fn definitions(self) -> impl Iterator<Item = String> {
        self.0.iter().flat_map(|program| program.definitions.clone())
    }

    fn module_of(self, definitions: impl Iterator<Item = String>, entry: &str) -> String {
        let local = match self.flavour() {
            Flavour::Kernel | Flavour::KernelOnVulkan => format!("[{LOCAL_SIZE} x i8]"),
            Flavour::Shader => format!("[{} x i32]", LOCAL_SIZE / 4),
        };
        let mut text = self.flavour().target().to_owned();
        writeln!(text, "\n@test.local = internal addrspace(3) global {local} undef, align 16").unwrap();
        let mut seen = HashSet::new();
        for definition in definitions.filter(|text| seen.insert(text.clone())) {
            writeln!(text, "{definition}").unwrap();
        }
        text + entry
    }

    fn kernel_entry(self) -> String {
        let heading = format!("spir_kernel void @test({0} %out, {0} %in)", self.flavour().buffer_pointer());
        self.entry(&heading, |_| (String::new(), String::new()))
    }

    /// Each program binds the buffers with its own type.
    fn shader_entry(self) -> String {
        self.entry(r#"void @main() "hlsl.numthreads"="1,1,1" "hlsl.shader"="compute""#, |program| {
            let suffix = format!(".{}", program.seed);
            let bind = |buffer, binding| bind_buffer(&format!("{buffer}{suffix}"), binding, &program.buffer_element);
            (bind("out", 0) + &bind("in", 1), suffix)
        })
    }

    /// A function that calls each program. `buffers` gives the instructions that define `%out` and `%in` for one, and
    /// the suffix of those names.
    fn entry(self, heading: &str, buffers: impl Fn(&Program) -> (String, String)) -> String {
        let (mut text, pointer) = (format!("\ndefine {heading} {{\n"), self.flavour().buffer_pointer());
        for ((program, output), input) in self.0.iter().zip(self.output_parts()).zip(self.input_parts()) {
            let (bindings, suffix) = buffers(program);
            text += &bindings;
            let [output, input] = [("out", output), ("in", input)].map(|(buffer, part)| {
                let name = format!("%{buffer}{}", program.seed);
                writeln!(text, "  {name} = getelementptr i8, {pointer} %{buffer}{suffix}, i64 {}", part.start).unwrap();
                format!("{pointer} {name}")
            });
            writeln!(text, "  call void {}({output}, {input}, ptr addrspace(3) @test.local)", program.entry()).unwrap();
        }
        text + "  ret void\n}\n"
    }

    /// The module with its input, and its output if that is known, as a file for `tests/cases`.
    pub fn case(self, module: Option<&str>, output: &[u8]) -> String {
        let device = if self.flavour() == Flavour::Shader { "; device: vulkan\n" } else { "" };
        let module = module.map_or_else(|| self.module(), str::to_owned);
        format!("{device}{}{}{module}", directive("in", &self.input()), directive("out", output))
    }
}

/// The comment lines that give `bytes` to `tests/cases.rs`.
pub fn directive(key: &str, bytes: &[u8]) -> String {
    bytes.chunks(32).map(|line| format!("; {key}: {}\n", words(line))).collect()
}

/// Little-endian words of four bytes, in hexadecimal.
pub fn words(bytes: &[u8]) -> String {
    let word = |bytes: &[u8]| bytes.iter().rev().map(|byte| format!("{byte:02x}")).collect::<String>();
    bytes.chunks(4).map(word).collect::<Vec<_>>().join(" ")
}
