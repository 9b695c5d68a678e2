//! A test for each `.ll` file under `tests/cases`. Comment lines in the file say what is asked of it.
//!
//! | Line | Meaning |
//! |---|---|
//! | `; flags:` | Flags for the program. |
//! | `; expect: error WORDS` | It refuses, says each word and writes nothing. Otherwise the output must be valid. |
//! | `; expect: unvalidated` | The output is right by the specification, but spirv-val rejects it. |
//! | `; has:`, `; lacks:` | A regular expression that matches, or does not match, the output of `spirv-dis`. |
//! | `; warns:` | Standard error holds this text. With no such line, standard error must be empty. |
//! | `; in:`, `; out:` | Hex words. The kernel `test(out, in)` runs on PoCL and must write `out`. |

use std::path::Path;
use std::process::{Command, Output};

use judges::{Launch, Pocl, Validator, from_bytes};
use regex::RegexBuilder;

/// What `out` holds before the kernel runs. Some more of it follows, to catch a write past the end.
const UNWRITTEN: u32 = 0xcdcd_cdcd;
const GUARD_WORDS: usize = 4;

struct Case<'a> {
    path: &'a Path,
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

    fn translate(&self, more_flags: &[&str]) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_llvm-spirv"));
        command.arg(self.path).args(self.words("flags")).args(more_flags).args(["-o", "-"]).output().unwrap()
    }

    fn check_messages(&self, output: &Output) -> bool {
        let said = String::from_utf8_lossy(&output.stderr).replace(self.path.to_str().unwrap(), "");
        let expectation = self.words("expect");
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

    fn check_module(&self, validator: &Validator, spirv: &[u8]) {
        let listing = validator.disassemble(spirv).unwrap();
        for (key, wanted) in [("has", true), ("lacks", false)] {
            for pattern in self.lines(key) {
                let matches = RegexBuilder::new(pattern).multi_line(true).build().unwrap().is_match(&listing);
                assert!(matches == wanted, "{key}: {pattern}\n{listing}");
            }
        }
        if self.lines("expect") == ["unvalidated"] {
            return;
        }
        validator.validate(spirv).unwrap_or_else(|error| panic!("{error}\n{listing}"));
        // Our own assembly must be the same module again. Its ids have other numbers, so the sizes are compared.
        let assembly = String::from_utf8(self.translate(&["--spirv-tools-dis"]).stdout).unwrap();
        let assembled = validator.assemble(&assembly).unwrap_or_else(|error| panic!("{error}\n{assembly}"));
        validator.validate(&assembled).unwrap();
        assert_eq!(assembled.len(), spirv.len());
    }

    fn check_values(&self, pocl: &Pocl, spirv: &[u8]) {
        let (mut input, mut wanted) = (self.hex("in"), self.hex("out"));
        input.push(0);
        wanted.extend([UNWRITTEN; GUARD_WORDS]);
        let launch = Launch::new("test", &[1]).buffer(&vec![UNWRITTEN; wanted.len()]).buffer(&input);
        let written: Vec<u32> = from_bytes(&pocl.run(spirv, &launch).unwrap()[0]);
        assert_eq!(format!("{written:08x?}"), format!("{wanted:08x?}"));
    }
}

fn run(path: &Path, text: String) -> datatest_stable::Result<()> {
    let case = Case { path, text: &text };
    let output = case.translate(&[]);
    if !case.check_messages(&output) {
        return Ok(());
    }
    if let Some(validator) = Validator::find().filter(Validator::is_current) {
        case.check_module(&validator, &output.stdout);
    }
    if let Some(pocl) = (!case.lines("out").is_empty()).then(Pocl::find).flatten() {
        case.check_values(&pocl, &output.stdout);
    }
    Ok(())
}

datatest_stable::harness! { { test = run, root = "tests/cases", pattern = r"\.ll$" } }
