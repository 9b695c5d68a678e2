//! Compiles the C++ shim, links LLVM, and finds libclc.
//!
//! llvm-sys would link every component. The short list here starts in a sixth of the shared library's time. Without the
//! feature `static-llvm`, linking LLVM is left to llvm-sys and the host.

mod program;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs, io};

const SHIM: &str = "src/llvm/shim";
/// The release of LLVM. Cargo.toml names it in inkwell's features.
const RELEASE: u32 = 22;
const PREFIX_VARIABLE: &str = "LLVM_SYS_221_PREFIX";
const LIBCLC_VARIABLE: &str = "LLVM_SPIRV_LIBCLC";
const LIBCLC_DIRECTORIES: &[&str] = &["/usr/lib/clc", "/usr/lib64/clc", "/usr/share/clc", "/usr/local/share/clc"];
/// `scripts/release` reads the list too. inkwell's `Module` refers to the last two.
const COMPONENTS: &str = include_str!("../src/llvm/components.txt");

fn output(program: &Path, arguments: &[&str]) -> io::Result<String> {
    let output = Command::new(program).args(arguments).output()?;
    let text = output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned());
    text.ok_or_else(no_llvm)
}

fn no_llvm() -> io::Error {
    io::Error::other(format!(
        "LLVM {RELEASE}'s development files were not found. On Debian, install llvm-{RELEASE}-dev, g++, libzstd-dev and \
         zlib1g-dev. Elsewhere, set {PREFIX_VARIABLE} to the directory that holds bin/llvm-config."
    ))
}

fn find_llvm_config() -> Option<PathBuf> {
    let candidates = match env::var_os(PREFIX_VARIABLE) {
        Some(prefix) => vec![Path::new(&prefix).join("bin/llvm-config")],
        None => vec![format!("llvm-config-{RELEASE}").into(), "llvm-config".into()],
    };
    candidates
        .into_iter()
        .find(|path| output(path, &["--version"]).is_ok_and(|version| version.starts_with(&format!("{RELEASE}."))))
}

fn find_archive(cpp: &cc::Build, name: &str) -> Option<PathBuf> {
    output(cpp.get_compiler().path(), &[&format!("-print-file-name=lib{name}.a")])
        .ok()
        .map(PathBuf::from)
        .filter(|path| path.is_absolute())
}

/// Links a library of the system, statically where the compiler has an archive: each shared one slows the start.
///
/// The archive is copied, since searching its folder would also find the shared C library there.
fn link_system_library(cpp: &cc::Build, name: &str) -> io::Result<()> {
    let Some(archive) = find_archive(cpp, name) else {
        println!("cargo::rustc-link-lib={name}");
        return Ok(());
    };
    println!("cargo::rustc-link-lib=static:-bundle={name}");
    fs::write(out_directory().join(format!("lib{name}.a")), fs::read(archive)?)
}

fn out_directory() -> PathBuf {
    env::var_os("OUT_DIR").unwrap_or_default().into()
}

fn build() -> io::Result<()> {
    let llvm_config = find_llvm_config().ok_or_else(no_llvm)?;
    let links_llvm = env::var_os("CARGO_FEATURE_STATIC_LLVM").is_some();

    let mut cpp = cc::Build::new();
    cpp.cpp(true).debug(false);
    if links_llvm {
        cpp.cpp_link_stdlib(None);
    }
    for flag in output(&llvm_config, &["--cxxflags"])?.split_whitespace() {
        // As system headers, LLVM's own draw no warnings.
        cpp.flag(flag.strip_prefix("-I").map_or(flag.to_owned(), |directory| format!("-isystem{directory}")));
    }
    // An assertion in LLVM's headers would abort the host.
    if env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        cpp.define("NDEBUG", None);
    }
    cpp.clone().file(Path::new(SHIM).join("all.cpp")).compile("llvm_spirv_shim");

    // The tests read the lists of attributes and of intrinsics there.
    println!("cargo::rustc-env=LLVM_INCLUDE_DIR={}", output(&llvm_config, &["--includedir"])?);
    if links_llvm { link_llvm(&llvm_config, &cpp) } else { Ok(()) }
}

fn link_llvm(llvm_config: &Path, cpp: &cc::Build) -> io::Result<()> {
    let arguments = Vec::from_iter(["--link-static", "--libs"].into_iter().chain(COMPONENTS.split_whitespace()));
    let libraries = output(llvm_config, &arguments)?;
    let directory = output(llvm_config, &["--libdir"])?;
    println!("cargo::rustc-link-search=native={}", out_directory().display());
    println!("cargo::rustc-link-search=native={directory}");
    for library in libraries.split_whitespace().filter_map(|flag| flag.strip_prefix("-l")) {
        println!("cargo::rustc-link-lib=static:-bundle={library}");
    }
    let system = env::var("CARGO_CFG_TARGET_OS").unwrap_or_default();
    let system_libraries: &[&str] = match &*system {
        "windows" => &["advapi32", "ntdll", "ole32", "psapi", "shell32", "uuid", "ws2_32"],
        "macos" => &["z", "zstd", "c++"],
        _ => &["z", "zstd", "stdc++"],
    };
    system_libraries.iter().try_for_each(|library| link_system_library(cpp, library))?;
    if system == "linux" { program::link(cpp, Path::new(&directory), &out_directory()) } else { Ok(()) }
}

/// Names the file of libclc that is built in. Where there is none, an empty file stands for it.
fn find_libclc() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed={LIBCLC_VARIABLE}");
    let mut places = LIBCLC_DIRECTORIES.iter().map(|directory| Path::new(directory).join("spirv-mesa3d-.spv"));
    let found = env::var_os(LIBCLC_VARIABLE).map(PathBuf::from).or_else(|| places.find(|path| path.exists()));
    let empty = out_directory().join("no-libclc");
    if found.is_none() {
        println!("cargo::warning=libclc was not found, so kernels on Vulkan cannot call OpenCL's maths functions");
        fs::write(&empty, [])?;
    }
    println!("cargo::rustc-env=LIBCLC={}", std::path::absolute(found.unwrap_or(empty))?.display());
    Ok(())
}

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed={SHIM}");
    println!("cargo::rerun-if-env-changed={PREFIX_VARIABLE}");
    let Err(error) = find_libclc().and_then(|()| build()) else { return ExitCode::SUCCESS };
    eprintln!("{error}");
    ExitCode::FAILURE
}
