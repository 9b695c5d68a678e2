//! Checks that the manual tells the truth: its walk-throughs run, its Rust compiles, and the files that it names exist.
//!
//! In a `console` block, a line that starts with `$ ` is a command, and the lines up to the next command are its
//! standard output and standard error. `...` stands for any text, and the amount of white space does not count. A
//! command must fail if its output shows an error, and succeed otherwise.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use judges::{Llvm, Validator};
use regex::Regex;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(root().join(path)).unwrap()
}

fn files_in(directory: &str, extension: &str) -> impl Iterator<Item = PathBuf> {
    let paths = fs::read_dir(root().join(directory)).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(move |path| path.extension().is_some_and(|found| found == extension))
}

/// The contents of a page's fenced blocks in one language.
fn blocks<'p>(page: &'p str, language: &str) -> Vec<&'p str> {
    page.split("```").skip(1).step_by(2).filter_map(|block| block.strip_prefix(language)).collect()
}

fn with_single_spaces(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// Each command of a page, with the output that the page shows for it.
fn commands(page: &str) -> Vec<(&str, &str)> {
    let command = Regex::new(r"^(?:.*\\\n)*.*").unwrap();
    let steps = blocks(page, "console").into_iter().flat_map(|block| block.split("\n$ ").skip(1));
    steps.map(|step| step.split_at(command.find(step).unwrap().end())).collect()
}

fn is_shown_by(shown: &str, output: &str) -> bool {
    let parts = Vec::from_iter(shown.split("...").map(|part| regex::escape(&with_single_spaces(part))));
    Regex::new(&format!("^{}$", parts.join(".*"))).unwrap().is_match(&with_single_spaces(output))
}

/// The directories in which commands are found: that of our program, that of the current SPIRV-Tools, and `PATH`.
fn search_path() -> Vec<PathBuf> {
    let program = Path::new(env!("CARGO_BIN_EXE_llvm-spirv"));
    let tools = env::var_os("SPIRV_TEST_TOOLS").filter(|directory| !directory.is_empty());
    let tools = tools.map_or_else(|| env::home_dir().unwrap_or_default().join(".cache/spirv-test-tools"), Into::into);
    let mut directories = vec![program.parent().unwrap().to_owned(), tools.join("khronos/bin")];
    directories.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    directories
}

/// Runs the commands of a page in order, in a directory that has only `examples/` and `tests/`.
fn follow(page: &str) {
    let has_validator = Validator::find().is_some_and(|validator| validator.is_current());
    if !has_validator || judges::clang_release(22).is_none() || Llvm::find().is_none() {
        return;
    }
    let (text, directory) = (read(page), tempfile::tempdir().unwrap());
    for folder in ["examples", "tests"] {
        std::os::unix::fs::symlink(root().join(folder), directory.path().join(folder)).unwrap();
    }
    let commands = commands(&text);
    assert!(!commands.is_empty(), "{page} has no commands");
    for (command, shown) in commands {
        let output = Command::new("bash")
            .args(["-o", "pipefail", "-c", &format!("exec 2>&1; {command}")])
            .env("PATH", env::join_paths(search_path()).unwrap())
            .env_remove("LLVM_SPIRV_LOG")
            .env_remove("COLUMNS")
            .current_dir(&directory)
            .output()
            .unwrap();
        let printed = String::from_utf8_lossy(&output.stdout);
        assert!(is_shown_by(shown, &printed), "{page}: `{command}` prints\n{printed}\nand the page shows{shown}");
        assert_eq!(output.status.success(), !shown.contains("error:"), "{page}: `{command}`: {}", output.status);
    }
}

#[test]
fn the_opencl_walk_through_runs() {
    follow("docs/walk-through-opencl.md");
}

#[test]
fn the_fpga_walk_through_runs() {
    follow("docs/walk-through-fpga.md");
}

#[test]
fn the_sycl_walk_through_runs() {
    follow("docs/walk-through-sycl.md");
}

#[test]
fn the_vulkan_walk_through_runs() {
    follow("docs/walk-through-vulkan.md");
}

#[test]
fn the_annotated_pointer_becomes_what_its_page_shows() {
    follow("docs/annotated-pointer.md");
}

#[test]
fn only_dots_stand_for_output_that_a_page_leaves_out() {
    assert!(is_shown_by("a\n...\n  c", "a b\nc\n") && is_shown_by("\n", ""));
    assert!(!is_shown_by("a\nc", "a b c") && !is_shown_by("a ...", "b a") && !is_shown_by("", "warning"));
}

#[test]
fn the_library_guide_quotes_the_examples() {
    let examples = with_single_spaces(&String::from_iter(files_in("examples", "rs").map(read)));
    for block in blocks(&read("docs/library.md"), "rust") {
        assert!(examples.contains(&with_single_spaces(block)), "no program in examples/ has{block}");
    }
}

#[test]
fn the_guide_for_other_languages_quotes_the_examples() {
    let page = read("docs/hosts.md");
    for (language, ending) in [("c\n", "c"), ("cpp\n", "cpp"), ("python\n", "py")] {
        let example = with_single_spaces(&read(format!("examples/hosts/saxpy.{ending}")));
        for block in blocks(&page, language) {
            assert!(example.contains(&with_single_spaces(block)), "saxpy.{ending} lacks {block}");
        }
    }
}

#[test]
fn the_files_that_the_manual_names_exist() {
    let path = Regex::new(r"`((?:annotations|examples|src)/[\w/.-]+)`").unwrap();
    for page in files_in("docs", "md") {
        // That page gives paths within the tester's own crate.
        let base = root().join(if page.ends_with("differential-testing.md") { "tests/differential" } else { "" });
        for found in path.captures_iter(&read(&page)) {
            assert!(base.join(&found[1]).exists(), "{} names {}", page.display(), &found[1]);
        }
    }
}
