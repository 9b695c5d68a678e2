//! Names the shared library for the dynamic linker.

fn main() {
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux") {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-soname,libllvm_spirv_rs.so.{}", env!("CARGO_PKG_VERSION_MAJOR"));
        // The shared translator keeps its workers, and a host that unloaded the library would lose track of them.
        println!("cargo::rustc-link-arg-cdylib=-Wl,-z,nodelete");
    }
}
