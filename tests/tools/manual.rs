use crate::{KERNEL, run, text};

/// The long flags that `--help` lists.
fn flags() -> Vec<String> {
    let pattern = regex::Regex::new(r"(?m)^ {2,6}(?:-\w, )?--([\w-]+)").unwrap();
    let flags = Vec::from_iter(pattern.captures_iter(&text("--help", "")).map(|found| found[1].to_owned()));
    assert!(flags.len() > 30, "{flags:?}");
    flags
}

#[test]
fn completions_have_every_flag() {
    for shell in ["bash", "zsh", "fish"] {
        let script = text(&format!("--completions {shell}"), "");
        assert_eq!(flags().iter().find(|flag| !script.contains(*flag)), None, "{shell}");
    }
    judges::filter(std::process::Command::new("bash").arg("-n"), &run("--completions bash", "").unwrap()).unwrap();
    assert!(run("--completions cmd", "").unwrap_err().contains("possible values"));
}

#[test]
fn the_manual_page_has_every_flag() {
    let page = text("--man-page", "").replace("\\-", "-");
    assert!([".TH llvm-spirv 1", "exit code", "LLVM_SPIRV_LOG"].iter().all(|words| page.contains(words)), "{page}");
    assert_eq!(flags().iter().find(|flag| !page.contains(&format!("--{flag}"))), None);
}

#[test]
fn the_time_report_names_the_stages_and_leaves_the_output_alone() {
    let module = run("", KERNEL).unwrap();
    let directions =
        [("-o=-", KERNEL.as_bytes(), ["read", "legalise", "walk"]), ("-r", &module, ["decode", "walk", "encode"])];
    for (flag, input, stages) in directions {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_llvm-spirv"));
        let output = judges::feed(command.args([flag, "--time-report"]), input).unwrap();
        let report = String::from_utf8(output.stderr).unwrap();
        assert!(stages.iter().chain(&["total"]).all(|stage| report.contains(&format!("\n  {stage} "))), "{report}");
        assert_eq!(output.stdout, run(flag, input).unwrap());
    }
}
