//! Links the program for speed on Linux. For a small kernel, loading the program is most of a run.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use crate::find_archive;

/// The functions that a small translation runs, as patterns for their sections. Each paragraph has what one
/// more kind of run adds. `scripts/hot-functions` writes it.
const HOT_FUNCTIONS: &str = include_str!("hot-functions.txt");

/// The libraries that rustc would link as shared ones, each with the archive that takes its place.
const ARCHIVES: [(&str, &str); 3] = [("c", "c"), ("m", "m"), ("gcc_s", "gcc_eh")];

const SHORTCUTS: &str = "build/shortcuts.cpp";
/// The functions of LLVM that it replaces, each with the macro that it knows the symbol by.
const REPLACED: [(&str, &str); 7] = [
    ("READ_RECORD", "_ZN4llvm15BitstreamCursor10readRecordEjRNS_15SmallVectorImplImEEPNS_9StringRefE"),
    ("ENTER_BLOCK", "_ZN4llvm15BitstreamCursor13EnterSubBlockEjPj"),
    ("LIST_VALUE", "_ZN4llvm22BitcodeReaderValueList11assignValueEjPNS_5ValueEj"),
    ("REGISTER_HANDLE", "_ZN4llvm15ValueHandleBase12AddToUseListEv"),
    ("REGISTER_COPY", "_ZN4llvm15ValueHandleBase20AddToExistingUseListEPPS0_"),
    ("RELEASE_HANDLE", "_ZN4llvm15ValueHandleBase17RemoveFromUseListEv"),
    ("NUMBER_INSTRUCTION", "_ZN4llvm15ValueEnumerator16setInstructionIDEPKNS_11InstructionE"),
];

pub fn link(cpp: &cc::Build, llvm_libraries: &Path, out: &Path) -> io::Result<()> {
    // LLVM's tables and the SPIR-V grammar are full of pointers, which would each need a relocation.
    argument("-no-pie");
    if !has_default_link() {
        return Ok(());
    }
    // LLVM's folder is searched first, so a shared library there would still be linked.
    if !ARCHIVES.iter().any(|(shared, _)| llvm_libraries.join(format!("lib{shared}.so")).exists()) {
        link_statically(cpp, &out.join("static"))?;
    }
    // A symbol spells `uint64_t` otherwise on a machine of 32 bits.
    if env::var("CARGO_CFG_TARGET_POINTER_WIDTH").is_ok_and(|bits| bits == "64") {
        take_shortcuts(cpp.clone());
    }
    if env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        gather_hot_functions(&out.join("hot.ld"))?;
    }
    Ok(())
}

fn argument(text: &str) {
    println!("cargo::rustc-link-arg-bins={text}");
}

/// Someone who chooses a linker, its flags or a sanitiser gets an ordinary program. gold and mold, for one, cannot read
/// our script.
fn has_default_link() -> bool {
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default();
    env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|library| library == "gnu")
        && env::var_os("RUSTC_LINKER").is_none()
        && !["link", "-L", "sanitizer", "prefer-dynamic", "crt-static"].iter().any(|flag| flags.contains(flag))
}

/// rustc's `crt-static` would hold for the C and Python libraries too. So the linker gets a folder in which each shared
/// library's name stands for an archive. Does nothing if the system lacks one of those.
fn link_statically(cpp: &cc::Build, folder: &Path) -> io::Result<()> {
    let archives = ARCHIVES.iter().map(|(_, archive)| find_archive(cpp, archive));
    let Some(archives) = archives.collect::<Option<Vec<PathBuf>>>() else { return Ok(()) };
    fs::create_dir_all(folder)?;
    for ((shared, _), archive) in ARCHIVES.iter().zip(archives) {
        fs::write(folder.join(format!("lib{shared}.so")), format!("GROUP(\"{}\" -lgcc)\n", archive.display()))?;
    }
    argument(&format!("-L{}", folder.display()));
    argument("-static");
    Ok(())
}

/// Those functions are a quarter of the code, but would lie on most of its pages.
fn gather_hot_functions(script: &Path) -> io::Result<()> {
    let group = |paragraph: &str| format!("*(.text.{})\n", paragraph.trim_end().replace('\n', "\n.text."));
    // A profile-guided build has sections of its own for what its training has run most.
    let groups = String::from_iter(["hot.*"].into_iter().chain(HOT_FUNCTIONS.split("\n\n")).map(group));
    fs::write(script, format!("SECTIONS {{ .text.hot : {{\n{groups}}} }} INSERT BEFORE .text;\n"))?;
    argument(&format!("-Wl,-T,{}", script.display()));
    Ok(())
}

fn take_shortcuts(mut cpp: cc::Build) {
    println!("cargo::rerun-if-changed={SHORTCUTS}");
    for (name, symbol) in REPLACED {
        cpp.define(name, &*format!("\"{symbol}\""));
        argument(&format!("-Wl,--wrap={symbol}"));
    }
    let objects = cpp.file(SHORTCUTS).flag("-fno-access-control").opt_level(2).compile_intermediates();
    objects.iter().for_each(|object| argument(&object.display().to_string()));
}
