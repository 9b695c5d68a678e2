//! The example works as its page says.

use std::process::Command;

use judges::{Lavapipe, Pocl};

#[test]
fn both_drivers_agree() {
    if judges::clang_release(22).is_none() || Pocl::find().is_none() || Lavapipe::find().is_none() {
        return;
    }
    let output = Command::new(env!("CARGO_BIN_EXE_kernel-on-vulkan")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    assert!(String::from_utf8_lossy(&output.stdout).contains("4096 values"));
}
