//! Compiles the C++ shim, links LLVM, and finds libclc.
//!
//! llvm-sys would link every component. The short list here starts in a sixth of the shared library's time. Without the
//! feature `static-llvm`, linking LLVM is left to llvm-sys and the host.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

const SHIM: &str = "src/llvm/shim";
/// The release of LLVM. Cargo.toml names it in inkwell's features.
const RELEASE: u32 = 22;
const PREFIX_VARIABLE: &str = "LLVM_SYS_221_PREFIX";
const LIBCLC_VARIABLE: &str = "LLVM_SPIRV_LIBCLC";
const LIBCLC_DIRECTORIES: &[&str] = &["/usr/lib/clc", "/usr/lib64/clc", "/usr/share/clc", "/usr/local/share/clc"];
/// `scripts/release` reads the list too. inkwell's `Module` refers to the last two.
const COMPONENTS: &str = include_str!("src/llvm/components.txt");

fn output(program: &Path, arguments: &[&str]) -> Option<String> {
    let output = Command::new(program).args(arguments).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

fn find_llvm_config() -> Option<PathBuf> {
    let candidates = match env::var_os(PREFIX_VARIABLE) {
        Some(prefix) => vec![Path::new(&prefix).join("bin/llvm-config")],
        None => vec![format!("llvm-config-{RELEASE}").into(), "llvm-config".into()],
    };
    candidates
        .into_iter()
        .find(|path| output(path, &["--version"]).is_some_and(|version| version.starts_with(&format!("{RELEASE}."))))
}

fn find_archive(compiler: &Path, name: &str) -> Option<PathBuf> {
    output(compiler, &[&format!("-print-file-name=lib{name}.a")]).map(PathBuf::from).filter(|path| path.is_absolute())
}

/// Links a library of the system, statically where the compiler has an archive: each shared one slows the start.
fn link_system_library(compiler: &Path, name: &str) {
    match find_archive(compiler, name).as_deref().and_then(Path::parent) {
        Some(directory) => {
            println!("cargo::rustc-link-search=native={}", directory.display());
            println!("cargo::rustc-link-lib=static:-bundle={name}");
        }
        None => println!("cargo::rustc-link-lib={name}"),
    }
}

fn build() -> Option<()> {
    let llvm_config = find_llvm_config()?;
    let links_llvm = env::var_os("CARGO_FEATURE_STATIC_LLVM").is_some();

    let mut shim = cc::Build::new();
    shim.cpp(true).file(Path::new(SHIM).join("all.cpp")).debug(false);
    if links_llvm {
        shim.cpp_link_stdlib(None);
    }
    for flag in output(&llvm_config, &["--cxxflags"])?.split_whitespace() {
        // As system headers, LLVM's own draw no warnings.
        shim.flag(flag.strip_prefix("-I").map_or(flag.to_owned(), |directory| format!("-isystem{directory}")));
    }
    // An assertion in LLVM's headers would abort the host.
    if env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        shim.define("NDEBUG", None);
    }
    shim.compile("llvm_spirv_shim");

    // The tests read the lists of attributes and of intrinsics there.
    println!("cargo::rustc-env=LLVM_INCLUDE_DIR={}", output(&llvm_config, &["--includedir"])?);
    if links_llvm { link_llvm(&llvm_config, shim.get_compiler().path()) } else { Some(()) }
}

fn link_llvm(llvm_config: &Path, compiler: &Path) -> Option<()> {
    let arguments = Vec::from_iter(["--link-static", "--libs"].into_iter().chain(COMPONENTS.split_whitespace()));
    let libraries = output(llvm_config, &arguments)?;
    println!("cargo::rustc-link-search=native={}", output(llvm_config, &["--libdir"])?);
    for library in libraries.split_whitespace().filter_map(|flag| flag.strip_prefix("-l")) {
        println!("cargo::rustc-link-lib=static:-bundle={library}");
    }
    let system = env::var("CARGO_CFG_TARGET_OS").ok()?;
    let system_libraries: &[&str] = match &*system {
        "windows" => &["advapi32", "ntdll", "ole32", "psapi", "shell32", "uuid", "ws2_32"],
        "macos" => &["z", "zstd", "c++"],
        _ => &["z", "zstd", "stdc++"],
    };
    system_libraries.iter().for_each(|library| link_system_library(compiler, library));
    if system == "linux" {
        // LLVM's tables and the SPIR-V grammar are full of pointers, and relocating them is a third of a short run.
        println!("cargo::rustc-link-arg-bins=-no-pie");
        // What -static-libgcc would do, which has no effect beside rustc's own flags.
        if let Some(unwinder) = find_archive(compiler, "gcc_eh") {
            println!("cargo::rustc-link-arg-bins=-Wl,--whole-archive,{},--no-whole-archive", unwinder.display());
        }
    }
    Some(())
}

/// Names the file of libclc that is built in. Where there is none, an empty file stands for it.
fn find_libclc() -> std::io::Result<()> {
    println!("cargo::rerun-if-env-changed={LIBCLC_VARIABLE}");
    let mut places = LIBCLC_DIRECTORIES.iter().map(|directory| Path::new(directory).join("spirv-mesa3d-.spv"));
    let found = env::var_os(LIBCLC_VARIABLE).map(PathBuf::from).or_else(|| places.find(|path| path.exists()));
    let empty = Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("no-libclc");
    if found.is_none() {
        println!("cargo::warning=libclc was not found, so kernels on Vulkan cannot call OpenCL's maths functions");
        std::fs::write(&empty, [])?;
    }
    println!("cargo::rustc-env=LIBCLC={}", std::path::absolute(found.unwrap_or(empty))?.display());
    Ok(())
}

fn main() -> ExitCode {
    if let Err(error) = find_libclc() {
        eprintln!("{error}");
        return ExitCode::FAILURE;
    }
    println!("cargo::rerun-if-changed={SHIM}");
    println!("cargo::rerun-if-env-changed={PREFIX_VARIABLE}");
    if build().is_some() {
        return ExitCode::SUCCESS;
    }
    eprintln!(
        "LLVM {RELEASE}'s development files were not found. On Debian, install llvm-{RELEASE}-dev, g++, libzstd-dev and \
         zlib1g-dev. Elsewhere, set {PREFIX_VARIABLE} to the directory that holds bin/llvm-config."
    );
    ExitCode::FAILURE
}
