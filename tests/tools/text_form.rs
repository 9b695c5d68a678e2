use judges::to_bytes;
use llvm_spirv::{bytes_to_spt, spt_to_bytes};

use crate::{KERNEL, assert_refused, incumbent, run, text};

const HEADER: &str = "119734787 65536 0 9 0\n";

#[test]
fn each_program_reads_the_text_of_the_other() {
    let flags = "--spirv-ext=+SPV_INTEL_fpga_memory_attributes,+SPV_INTEL_fpga_memory_accesses";
    // llvm-spirv 19 drops the white space from the strings that it reads.
    for ir in [&KERNEL.replace("\\0A", ""), include_str!("../../examples/fir.ll")] {
        let (module, ours) = (run(flags, ir).unwrap(), run(&format!("{flags} --spirv-text"), ir).unwrap());
        assert_eq!(run("--to-binary", &ours).unwrap(), module);
        assert_eq!(run("-r -S --spirv-text", &ours), run("-r -S", &module));

        // llvm-spirv puts a module in its own order, so both ways are held against its own round trip.
        let Some(theirs) = incumbent("--to-text", &module) else { continue };
        let reordered = incumbent("--to-binary", &ours).unwrap();
        assert_eq!(bytes_to_spt(&run("--to-binary", &theirs).unwrap()).unwrap(), bytes_to_spt(&reordered).unwrap());
    }
}

#[test]
fn text_as_editors_save_it_gives_the_same_module() {
    let (module, clean) = (run("", KERNEL).unwrap(), text("--spirv-text", KERNEL));
    let commented = format!("; a \" comment\n{clean}; another");
    for text in [clean.replace('\n', "\r\n"), format!("\u{feff}{clean}"), clean.trim_end().to_owned(), commented] {
        assert_eq!(spt_to_bytes(text.as_bytes()).unwrap(), module);
    }
}

#[test]
fn names_stand_for_their_numbers() {
    for (line, words, is_as_written) in [
        ("2 Capability FPGARegINTEL", &[0x2_0011, 5948][..], true),
        ("2 Capability FPGARegALTERA", &[0x2_0011, 5948], false),
        ("6 Decorate 1 HostAccessINTEL 2 \"\" 0", &[0x6_0047, 1, 6147, 2, 0, 0], true),
        ("5 Decorate 1 HostAccessINTEL WriteINTEL \"a\"", &[0x5_0047, 1, 6188, 2, 97], true),
        ("4 Decorate 1 InitModeINTEL 1", &[0x4_0047, 1, 6148, 1], true),
        ("4 Decorate 1 InitModeINTEL InitOnDeviceResetINTEL", &[0x4_0047, 1, 6190, 1], true),
        ("4 Decorate 1 ClobberINTEL 97", &[0x4_0047, 1, 5607, 97], true),
        ("7 SpecConstantArchitectureINTEL 1 2 0 0 IEqual 5", &[0x7_0000 | 6252, 1, 2, 0, 0, 170, 5], true),
        ("4 Constant 1 2 -1", &[0x4_002b, 1, 2, u32::MAX], false),
        ("2 7999 5", &[0x2_0000 | 7999, 5], true),
    ] {
        let module = spt_to_bytes(format!("{HEADER}{line}").as_bytes()).unwrap();
        assert_eq!(module[20..], to_bytes(words), "{line}");
        assert_eq!(bytes_to_spt(&module).unwrap().ends_with(&format!("\n{line} \n")), is_as_written, "{line}");
    }
}

#[test]
fn a_damaged_module_comes_back_word_for_word_or_is_refused() {
    let module = run("", KERNEL).unwrap();
    let mut converted = 0;
    for (index, byte) in (4..module.len()).flat_map(|index| [0, b'\\', b'\r', 0xff].map(|byte| (index, byte))) {
        let mut damaged = module.clone();
        damaged[index] = byte;
        // Lengths are the only thing checked.
        if let Ok(text) = bytes_to_spt(&damaged) {
            assert_eq!(spt_to_bytes(text.as_bytes()).unwrap(), damaged, "{text}");
            converted += 1;
        }
    }
    assert!(converted > module.len() * 2);
}

#[test]
fn text_that_is_cut_short_is_a_shorter_module_or_an_error_with_a_line() {
    let whole = run("--spirv-text", KERNEL).unwrap();
    for end in 1..whole.len() {
        match spt_to_bytes(&whole[..end]) {
            Ok(module) => assert!(module.len() >= 20),
            Err(error) => assert!(error.to_string().contains("at line"), "{error}"),
        }
    }
}

#[test]
fn faults_are_shown_with_their_line() {
    for (lines, words) in [
        ("2 Capabilty Kernel", "line 2: this is no known opcode"),
        ("\n\n2 Capability Kernal", "line 4: this is no known capability"),
        ("3 Name 1 \"a\nb\"\n4 TypeInt 1 32", "line 4: the instruction has 3 words, not 4"),
        ("3 Name 1 \"open\n1 Return", "line 2: this string has no closing quote"),
        ("4 TypeInt 1 4294967296 0", "line 2: this is neither"),
        ("4 TypeInt 1 wide 0", "line 2: a number or a string belongs here"),
        ("Return", "line 2: an instruction must start with its length"),
        ("70000 Return", "line 2: an instruction must start with its length"),
    ] {
        assert_refused(run("--to-binary", format!("{HEADER}{lines}")), words);
    }
    assert_refused(run("--to-binary", KERNEL), "line 2");
    assert_refused(run("--to-binary", "1 2 3 4 5"), "line 1: the header");
    assert_refused(run("--to-binary", ""), "empty");
    assert_refused(run("--to-binary", run("", KERNEL).unwrap()), "is a SPIR-V binary");
    assert_refused(run("-r", HEADER.to_owned() + "\n\n"), "--spirv-text");
}
