//! The overloads that clang's `opencl-c.h` declares, each with the symbol and the LLVM types that clang gives it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::Path;
use std::sync::LazyLock;

use judges::{clang_release, compile, filter};
use regex::Regex;

use crate::calls::{Call, bodies, split_list};

/// The languages whose overloads differ, with the flags that select them.
const LANGUAGES: [(&str, &[&str]); 4] = [
    ("CL1.2", &["-x", "cl", "-cl-std=CL1.2"]),
    ("CL2.0", &["-x", "cl", "-cl-std=CL2.0"]),
    // OpenCL C 3.0 can have overloads for the named address spaces beside the generic ones.
    ("CL3.0", &["-x", "cl", "-cl-std=CL3.0", "-D__opencl_c_named_address_space_builtins"]),
    ("CLC++", &["-x", "clcpp", "-cl-std=CLC++2021"]),
];

/// clang turns on every other extension of the header by itself.
pub const FLAGS: [&str; 8] = [
    "-Dcl_arm_integer_dot_product_int8",
    "-Dcl_arm_integer_dot_product_accumulate_int8",
    "-Dcl_arm_integer_dot_product_accumulate_int16",
    "-Dcl_arm_integer_dot_product_accumulate_saturate_int8",
    "-cl-no-stdinc",
    "-include",
    "opencl-c.h",
    "-w",
];

pub struct Overload {
    pub call: Call,
    /// The types of the parameters in OpenCL C.
    pub parameters: Vec<String>,
    pub languages: BTreeSet<&'static str>,
}

/// Every overload, by its symbol. Gives `None`, after a skip note, without clang.
pub fn overloads() -> Option<&'static BTreeMap<String, Overload>> {
    static OVERLOADS: LazyLock<Option<BTreeMap<String, Overload>>> = LazyLock::new(|| {
        let mut overloads = BTreeMap::new();
        for (language, flags) in LANGUAGES {
            for (call, parameters) in declared_in(&[flags, &FLAGS].concat())? {
                let new = Overload { call, parameters, languages: BTreeSet::new() };
                overloads.entry(new.call.symbol.clone()).or_insert(new).languages.insert(language);
            }
        }
        Some(overloads)
    });
    OVERLOADS.as_ref()
}

/// Lists the declarations from clang's syntax tree, and compiles a call of each to learn its symbol and its types.
fn declared_in(flags: &[&str]) -> Option<Vec<(Call, Vec<String>)>> {
    let mut clang = clang_release(22)?;
    let tree =
        filter(clang.args(["--target=spir64", "-fsyntax-only", "-Xclang", "-ast-dump"]).args(flags).arg("-"), &[]);
    let tree = String::from_utf8(tree.unwrap()).unwrap();

    let mut source = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n".to_owned();
    source += "#pragma OPENCL EXTENSION cl_intel_device_side_avc_motion_estimation : enable\n";
    let mut signatures = Vec::new();
    let declaration = Regex::new(r" (\w+) '[^(']*\(([^']*)\)[^)']*'").unwrap();
    for line in tree.lines().filter(|line| line.contains("-FunctionDecl ") && !line.contains(" implicit ")) {
        let (_, [name, list]) = declaration.captures(line).unwrap_or_else(|| panic!("{line}")).extract();
        let types = Vec::from_iter(split_list(list).into_iter().filter(|&ty| ty != "void" && ty != "..."));
        let parameters =
            Vec::from_iter(types.iter().enumerate().map(|(index, ty)| format!("{ty} p{index}"))).join(", ");
        let arguments = Vec::from_iter((0..types.len()).map(|index| format!("p{index}"))).join(", ");
        let number = signatures.len();
        writeln!(source, "void f{number}({parameters}) __asm__(\"f{number}\");").unwrap();
        writeln!(source, "void f{number}({parameters}) {{ {name}({arguments}); }}").unwrap();
        signatures.push(Vec::from_iter(types.into_iter().map(str::to_owned)));
    }

    let ir = compile(Path::new("-"), &[flags, &["-O0", "-S"]].concat(), source.as_bytes())?;
    let functions = bodies(&String::from_utf8(ir).unwrap());
    assert_eq!(functions.len(), signatures.len());
    Some(functions.into_iter().map(|mut body| with_free_arguments(body.calls.remove(0))).zip(signatures).collect())
}

/// Leaves every argument to the caller's caller, but for the size of a cluster, which must be a constant.
fn with_free_arguments(mut call: Call) -> Call {
    call.arguments.iter_mut().for_each(|argument| argument.constant = None);
    if call.name.starts_with("sub_group_clustered_") {
        call.arguments.last_mut().unwrap().constant = Some("4".to_owned());
    }
    call
}
