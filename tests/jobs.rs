//! Jobs from Rust, and their workers. `tests/release` has more, through C and Python.

use std::time::Duration;

use judges::Translator as Program;
use llvm_spirv::job::{Isolation, Translator};

const PROGRAM: &str = env!("CARGO_BIN_EXE_llvm-spirv");
const FIR: &[u8] = include_bytes!("../examples/fir.ll");

fn translator(isolation: Isolation) -> Translator {
    let mut translator = Translator::default();
    (translator.isolation, translator.program) = (isolation, Some(PROGRAM.into()));
    translator
}

#[test]
fn a_worker_the_host_and_the_program_give_the_same() {
    let (apart, here) = (translator(Isolation::Always), translator(Isolation::Never));
    let spirv = here.run(FIR, &[]).output;
    let jobs: [(&[u8], &[&str]); 7] = [
        (FIR, &[]),
        (FIR, &["-spirv-ext", "+all", "-j2"]),
        (FIR, &["-s", "-S"]),
        (&spirv, &["-r", "--llvm-version=19"]),
        (&spirv, &["--to-text"]),
        (&spirv, &["--spirv-print-report"]),
        (b"junk", &["-Wno-such-warning"]),
    ];
    for (input, flags) in jobs {
        let reply = apart.run(input, flags);
        assert_eq!(reply, here.run(input, flags), "{flags:?}");
        assert_eq!(reply.output, Program(PROGRAM).translate(input, flags).unwrap_or_default(), "{flags:?}");
    }
}

#[test]
fn a_job_that_takes_too_long_is_stopped_and_the_next_one_runs() {
    // LLVM's verifier needs the square of the depth of these scopes, which is minutes.
    let scopes = (3..100_000).map(|id| format!("!{id} = distinct !DILexicalBlock(scope: !{}, file: !1)\n", id - 1));
    let fences = (3..100_000).map(|id| format!("fence seq_cst, !dbg !DILocation(line: 1, scope: !{id})\n"));
    let slow = format!(
        r#"target triple = "spir64"
        define void @f() !dbg !2 {{ {} ret void }}
        !llvm.dbg.cu = !{{!0}}
        !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
        !1 = !DIFile(filename: "a.c", directory: "")
        !2 = distinct !DISubprogram(name: "f", unit: !0, spFlags: DISPFlagDefinition)
        {}"#,
        String::from_iter(fences),
        String::from_iter(scopes)
    );
    let mut translator = translator(Isolation::LlvmInput);
    translator.time_limit = Some(Duration::from_secs(1));
    assert_eq!(translator.run(slow.as_bytes(), &[]).error.unwrap().code, "out-of-time");
    translator.time_limit = None;
    assert_eq!(translator.run(FIR, &[]).error, None);
}

#[test]
fn a_wrong_flag_is_named_with_its_remedy() {
    let error = translator(Isolation::LlvmInput).run(FIR, &["--spirv-mem2rag"]).error.unwrap();
    assert!(error.code == "bad-flags" && error.rendered.contains("'--spirv-mem2reg'"), "{}", error.rendered);
    assert!(!error.rendered.contains("Usage"), "{}", error.rendered);
}
