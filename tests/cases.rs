//! A test for each `.ll` and `.spvasm` file under `tests/cases`. Comment lines in the file say what is asked of it.
//!
//! A `.spvasm` file is assembled and translated to LLVM IR, and that is the input. Each valid output then makes two more
//! trips through LLVM IR, which must keep its decorations and its results. As bitcode, the input must give the same
//! bytes and warnings on three threads as it does whole, and so must each input with a second job.
//! LLVM 17 and 19 must read what `-r` writes for them.
//!
//! | Line | Meaning |
//! |---|---|
//! | `; flags:`, `; reverse-flags:` | Flags for the program: to SPIR-V, and with `-r`. |
//! | `; expect: error WORDS` | It refuses, says each word and writes nothing. Otherwise the output must be valid. |
//! | `; expect: unvalidated` | The output is right by the specification, but spirv-val rejects it. |
//! | `; expect: ir` | The LLVM IR of a `.spvasm` file is all that is judged. |
//! | `; has:`, `; lacks:` | A regular expression that matches, or does not match, the output of `spirv-dis`, or our own assembly where that fails. |
//! | `; ir-has:`, `; ir-lacks:` | The same, of the IR that `-r` makes for LLVM 22: of the `.spvasm` file, or of the output. |
//! | `; optimise: yes` | The IR of a `.spvasm` file goes through `opt -O2` first. |
//! | `; needs:` | Extensions. With any one of them forbidden it refuses, and names the flag to add. |
//! | `; warns:` | Standard error holds this text. With no such line, standard error must be empty. |
//! | `; in:`, `; out:` | Hex words. The kernel `test(out, in)` runs on PoCL, with its own translator and with our `-r`, and must write `out`. |
//! | `; device: vulkan` | The output must be valid for Vulkan 1.3, and the shader `main` runs on lavapipe instead. |

use std::collections::HashMap;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use judges::{Dispatch, Job, Launch, Lavapipe, Llvm, Pocl, Reader, Validator, from_bytes, instruction_offsets};
use llvm_spirv::inkwell::{context::Context, targets::TargetData};
use llvm_spirv::rspirv::spirv::AddressingModel;
use regex::RegexBuilder;

const PROGRAM: &str = env!("CARGO_BIN_EXE_llvm-spirv");

/// What `out` holds before the kernel runs. Some more of it follows, to catch a write past the end.
const UNWRITTEN: u32 = 0xcdcd_cdcd;
const GUARD_WORDS: usize = 4;

struct Case<'a> {
    text: &'a str,
}

impl Case<'_> {
    fn lines(&self, key: &str) -> Vec<&str> {
        let prefix = format!("; {key}:");
        self.text.lines().filter_map(|line| line.strip_prefix(&prefix)).map(str::trim).collect()
    }

    fn words(&self, key: &str) -> Vec<&str> {
        self.lines(key).into_iter().flat_map(str::split_whitespace).collect()
    }

    fn hex(&self, key: &str) -> Vec<u32> {
        self.words(key).into_iter().map(|word| u32::from_str_radix(word, 16).unwrap()).collect()
    }

    fn translate(&self, input: &[u8], more_flags: &[&str]) -> Output {
        program(input, &[&self.words("flags"), more_flags].concat())
    }

    fn reverse(&self, spirv: &[u8]) -> Output {
        let flags = self.lines("reverse-flags").into_iter().flat_map(|line| line.split(" --"));
        let flags = Vec::from_iter(flags.map(|flag| format!("--{}", flag.trim_start_matches('-'))));
        let flags =
            Vec::from_iter(["-r", "-S", "--llvm-version=22"].into_iter().chain(flags.iter().map(String::as_str)));
        let output = program(spirv, &flags);
        assert!(output == program(spirv, &[&flags[..], &["--jobs=2"]].concat()), "a second job changes the output");
        output
    }

    /// Whether the last step, which is the only one that may fail, has succeeded.
    fn check_messages(&self, steps: &[&Output]) -> bool {
        let said: String = steps.iter().map(|step| String::from_utf8_lossy(&step.stderr)).collect();
        let (output, expectation) = (steps.last().unwrap(), self.words("expect"));
        let refusal = expectation.strip_prefix(&["error"]);
        assert_eq!(output.status.code(), Some(refusal.is_some().into()), "{said}");
        assert!(!said.contains("internal error"), "{said}");
        assert!(refusal.is_none() || output.stdout.is_empty());

        let wanted = [self.lines("warns"), refusal.unwrap_or_default().to_vec()].concat();
        assert_eq!(wanted.is_empty(), said.is_empty(), "{said}");
        for text in wanted {
            assert!(said.to_lowercase().contains(&text.to_lowercase()), "`{text}` is missing from:\n{said}");
        }
        refusal.is_none()
    }

    fn check_needs(&self, input: &[u8]) {
        for extension in self.words("needs") {
            let refused = self.translate(input, &[&format!("--spirv-ext=-{extension}")]);
            let said = String::from_utf8_lossy(&refused.stderr);
            assert_eq!(refused.status.code(), Some(1), "{extension} is not needed");
            assert!(said.contains(&format!("--spirv-ext=+{extension}")), "{extension} is missing from:\n{said}");
        }
    }

    fn check_threads(&self, text: &[u8]) {
        let (context, file) = (Context::create(), tempfile::NamedTempFile::new().unwrap());
        let module = llvm_spirv::read_llvm(&context, text).unwrap();
        // Only a module with a layout is shared out.
        if module.get_data_layout().as_str().is_empty()
            && module.get_triple().as_str().to_bytes().starts_with(b"spir64")
        {
            module.set_data_layout(&TargetData::create("e-i64:64").get_data_layout());
        }
        assert!(module.write_bitcode_to_path(file.path()));
        let bitcode = std::fs::read(file).unwrap();
        assert!(self.translate(&bitcode, &["--jobs=3"]) == self.translate(&bitcode, &[]), "threads change the output");
    }

    fn check_patterns(&self, prefix: &str, listing: &str) {
        for (key, wanted) in [("has", true), ("lacks", false)] {
            for pattern in self.lines(&format!("{prefix}{key}")) {
                let matches = RegexBuilder::new(pattern).multi_line(true).build().unwrap().is_match(listing);
                assert!(matches == wanted, "{prefix}{key}: {pattern}\n{listing}");
            }
        }
    }

    fn check_module(&self, validator: &Validator, input: &[u8], spirv: &[u8]) {
        let assembly = String::from_utf8(self.translate(input, &["--spirv-tools-dis"]).stdout).unwrap();
        let listing = validator.disassemble(spirv).unwrap_or_else(|_| assembly.clone());
        self.check_patterns("", &listing);
        // Our own assembly must be the same module again. Its ids have other numbers, so the outlines are compared.
        let assembled = validator.assemble(&assembly).unwrap_or_else(|error| panic!("{error}\n{assembly}"));
        assert_eq!(first_words(&assembled), first_words(spirv), "{assembly}");
        if self.lines("expect") != ["unvalidated"] {
            validator.validate(spirv).unwrap_or_else(|error| panic!("{error}\n{listing}"));
            validator.validate(&assembled).unwrap();
        }
    }

    /// The module after another trip through LLVM IR, in which it must keep what it was asked to be decorated with.
    fn trip(&self, validator: &Validator, spirv: &[u8], environment: &str) -> Vec<u8> {
        let ir = succeeded(program(spirv, &["-r", environment]));
        let again = succeeded(self.translate(&ir, &[]));
        let [before, after] = [spirv, &again].map(|module| validator.disassemble(module).unwrap_or_default());
        assert_eq!(stated_decorations(&before), stated_decorations(&after), "{environment}\n{before}\n{after}");
        if self.lines("expect") != ["unvalidated"] {
            validator.validate(&again).unwrap_or_else(|error| panic!("after a trip: {error}\n{after}"));
        }
        again
    }

    fn check_values(&self, pocl: &Pocl, modules: &[Vec<u8>], driver: &str) {
        let (mut input, mut wanted) = (self.hex("in"), self.hex("out"));
        input.push(0);
        wanted.extend([UNWRITTEN; GUARD_WORDS]);
        let launches = &[Launch::new("test", &[1]).buffer(&vec![UNWRITTEN; wanted.len()]).buffer(&input)];
        for result in pocl.run_jobs(&Vec::from_iter(modules.iter().map(|spirv| Job { spirv, launches }))) {
            let written: Vec<u32> = from_bytes(&result.unwrap_or_else(|error| panic!("{driver}: {error}"))[0][0]);
            assert_eq!(format!("{written:08x?}"), format!("{wanted:08x?}"), "{driver}");
        }
    }

    fn check_shaders(&self, lavapipe: &Lavapipe, modules: &[Vec<u8>]) {
        let (input, wanted) = (&self.hex("in"), self.hex("out"));
        let dispatches = modules.iter().map(|spirv| Dispatch { spirv, input, output_words: wanted.len() });
        for written in lavapipe.run_all(&Vec::from_iter(dispatches)) {
            assert_eq!(format!("{:08x?}", written.unwrap()), format!("{wanted:08x?}"));
        }
    }
}

fn program(input: &[u8], flags: &[&str]) -> Output {
    let mut command = Command::new(PROGRAM);
    command.args(flags).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A refusal of the flags comes before the input is read.
    child.stdin.take().unwrap().write_all(input).ok();
    child.wait_with_output().unwrap()
}

/// An older release must find the same module in the bitcode and in the text that `-r` writes.
fn check_older_readers(spirv: &[u8]) {
    let of_kernels = [AddressingModel::Physical32 as u32, AddressingModel::Physical64 as u32];
    let is_kernel = of_kernels.contains(&llvm_spirv::summary(spirv).unwrap().addressing_model);
    let promised = is_kernel.then_some((17, &["--llvm-version=17"][..]));
    for (release, flags) in [(19, &[][..])].into_iter().chain(promised) {
        let Some(reader) = Reader::find(release) else { continue };
        let [bitcode, text] = [&["-r"][..], &["-r", "-S"]].map(|form| {
            reader.read(&succeeded(program(spirv, &[form, flags].concat()))).unwrap_or_else(|error| panic!("{error}"))
        });
        assert!(bitcode == text, "LLVM {release} reads different modules:\n{bitcode}\n{text}");
    }
}

fn succeeded(output: Output) -> Vec<u8> {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

/// The length and the opcode of each instruction.
fn first_words(spirv: &[u8]) -> Vec<u32> {
    let words: Vec<u32> = from_bytes(spirv);
    instruction_offsets(&words).map(|start| words[start]).collect()
}

/// Each decoration that only an annotation or metadata gives, with its value's opcode and name.
fn stated_decorations(listing: &str) -> Vec<String> {
    let regex = |pattern| RegexBuilder::new(pattern).multi_line(true).build().unwrap();
    let opcodes: HashMap<_, _> = regex(r"(%\S+) = (\w+)")
        .captures_iter(listing)
        .map(|found| found.extract())
        .map(|(_, [id, op])| (id, op))
        .collect();
    let stated =
        regex(r"OpDecorate\w* (%\S+) ((?:\w+(?:ALTERA|INTEL)|UserSemantic|RelaxedPrecision|NoContraction)\b.*)$");
    let describe = |(_, [id, decoration]): (_, [&str; 2])| {
        format!("{} {}: {decoration}", opcodes[id], id.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_'))
    };
    let mut found = Vec::from_iter(stated.captures_iter(listing).map(|found| describe(found.extract())));
    found.sort();
    found
}

fn run(path: &Path, text: Vec<u8>) -> datatest_stable::Result<()> {
    let (case, validator) =
        (Case { text: &String::from_utf8_lossy(&text) }, Validator::find().filter(Validator::is_current));
    let is_shader = case.lines("device") == ["vulkan"];
    let validator = if is_shader { validator.map(Validator::for_vulkan) } else { validator };
    let mut reversed = match (path.extension().unwrap() == "spvasm", &validator) {
        (true, Some(validator)) => Some(case.reverse(&validator.assemble(case.text).unwrap())),
        (true, None) => return Ok(()),
        (false, _) => None,
    };
    if let Some(reversed) = reversed.as_mut().filter(|_| !case.lines("optimise").is_empty()) {
        let Some(llvm) = Llvm::find() else { return Ok(()) };
        reversed.stdout = llvm.optimise(&reversed.stdout, &["-O2"]).unwrap().into_bytes();
    }
    if let Some(reversed) = &reversed {
        case.check_patterns("ir-", &String::from_utf8_lossy(&reversed.stdout));
        if !reversed.status.success() || case.lines("expect") == ["ir"] {
            case.check_messages(&[reversed]);
            return Ok(());
        }
    }
    let input = reversed.as_ref().map_or(&text, |reversed| &reversed.stdout);
    let output = case.translate(input, &[]);
    assert!(output == case.translate(input, &["--jobs=2"]), "a second job changes the output");
    if !case.check_messages(&Vec::from_iter(reversed.iter().chain([&output]))) {
        return Ok(());
    }
    case.check_needs(input);
    case.check_threads(input);
    if reversed.is_none() {
        case.check_patterns("ir-", &String::from_utf8_lossy(&succeeded(case.reverse(&output.stdout))));
    }
    check_older_readers(&output.stdout);
    let mut modules = vec![output.stdout];
    if let Some(validator) = &validator {
        case.check_module(validator, input, &modules[0]);
        let second = case.trip(validator, &modules[0], "--spirv-target-env=CL2.0");
        modules.push(case.trip(validator, &second, "--spirv-target-env=SPV-IR"));
    }
    let runs = !case.lines("out").is_empty();
    if let Some(lavapipe) = (runs && is_shader).then(Lavapipe::find).flatten() {
        case.check_shaders(&lavapipe, &modules);
    }
    if let Some(pocl) = (runs && !is_shader).then(Pocl::find).flatten() {
        // The later modules have been through `-r` already.
        for ((driver, pocl), modules) in pocl.with_each_translator(PROGRAM).iter().zip([&modules, &modules[..1]]) {
            case.check_values(pocl, modules, driver);
        }
    }
    Ok(())
}

datatest_stable::harness! { { test = run, root = "tests/cases", pattern = r"\.(ll|spvasm)$" } }
