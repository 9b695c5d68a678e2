//! Every overload of OpenCL C becomes instructions, and comes back as a function that the header declares.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use judges::{Llvm, Validator, incumbent};
use regex::Regex;

use crate::batches::{Faults, is_narrowed, judge_all, selected, with_each_kind_of_pointer};
use crate::calls::{Call, bodies, module};
use crate::header::{Overload, overloads};
use crate::meanings::check_meaning;
use crate::programs::{OPENCL_ENVIRONMENTS, forward, reverse, reverse_by_incumbent};

type Header = BTreeMap<String, Overload>;

fn all_calls(header: &Header) -> Vec<Call> {
    selected(header.values().map(|overload| overload.call.clone()).collect())
}

/// Whether spirv-val rejects what the function's specification asks for. docs/built-ins.md has the reasons.
fn defeats_validator(call: &Call) -> bool {
    let writes_level = call.name.starts_with("write_image") && call.arguments.len() == 4;
    writes_level || call.name.contains("_avc_") || call.name.contains("_ime_")
}

#[test]
fn every_overload_becomes_valid_instructions() {
    let Some((header, validator)) = overloads().zip(Validator::find().filter(Validator::is_current)) else { return };
    let (unvalidated, validated): (Vec<_>, Vec<_>) = all_calls(header).into_iter().partition(defeats_validator);
    println!("{} overloads, of which spirv-val judges {}", validated.len() + unvalidated.len(), validated.len());
    assert!(is_narrowed() || validated.len() > 13_000);

    let import = Regex::new(r#"LinkageAttributes "([^"]*)" Import"#).unwrap();
    for calls in [validated, unvalidated] {
        for (extensions, calls) in with_each_kind_of_pointer(calls) {
            let judge = |batch: &[Call], faults: &mut Faults| {
                let spirv = forward(&module(batch), extensions)?;
                if !defeats_validator(&batch[0]) {
                    validator.validate(&spirv)?;
                }
                for found in import.captures_iter(&validator.disassemble(&spirv)?) {
                    batch
                        .iter()
                        .filter(|call| call.symbol == found[1])
                        .for_each(|call| faults.add(call, "it is imported"));
                }
                Ok(())
            };
            judge_all(&calls, judge).assert_none();
        }
    }
}

#[test]
fn every_overload_comes_back_as_a_declared_function_of_the_same_meaning() {
    let Some(header) = overloads() else { return };
    let mut checked = 0;
    let mut judge = |extensions, batch: &[Call], faults: &mut Faults| {
        let spirv = forward(&module(batch), extensions)?;
        for environment in OPENCL_ENVIRONMENTS {
            let functions = bodies(&reverse(&spirv, environment)?);
            assert_eq!(functions.len(), batch.len());
            for (call, body) in batch.iter().zip(&functions) {
                let original = &header[&call.symbol];
                let verdict =
                    body.calls.iter().try_for_each(|callee| check_declared(header, original, callee, environment));
                if let Err(message) = verdict.and_then(|()| check_meaning(original, body, environment)) {
                    faults.add(call, format!("{environment}: {message}"));
                }
                checked += body.calls.len();
            }
        }
        Ok(())
    };
    for (extensions, calls) in with_each_kind_of_pointer(all_calls(header)) {
        judge_all(&calls, |batch, faults| judge(extensions, batch, faults)).assert_none();
    }
    println!("{checked} calls come back, for CL1.2 and CL2.0 and both kinds of pointer together");
}

/// OpenCL C and SPIR-V number these differently, and the overloads above get them only as variables.
#[test]
fn constant_orders_scopes_and_fence_flags_come_back_from_both_readers() {
    let Some(header) = overloads().filter(|_| incumbent().is_some() && Llvm::find().is_some()) else { return };
    let mut calls = Vec::new();
    for overload in header.values().filter(|overload| overload.languages.contains("CL2.0")) {
        let choices = |ty: &String| match (ty.rsplit(' ').next().unwrap(), &*overload.call.name) {
            ("memory_order", "atomic_load_explicit") => &[0, 2, 5][..],
            ("memory_order", "atomic_store_explicit" | "atomic_flag_clear_explicit") => &[0, 3, 5],
            ("memory_order", name) if name.contains("compare") => &[0, 2, 5],
            ("memory_order", _) => &[0, 2, 3, 4, 5],
            ("memory_scope", _) => &[1, 2, 3, 4],
            ("cl_mem_fence_flags", _) => &[1, 2, 3, 4],
            _ => &[],
        };
        let mut variants = vec![overload.call.clone()];
        for (index, values) in overload.parameters.iter().map(choices).enumerate().filter(|it| !it.1.is_empty()) {
            let with = |call: &Call, value: &u32| {
                let mut call = call.clone();
                call.arguments[index].constant = Some(value.to_string());
                call
            };
            variants = variants.iter().flat_map(|call| values.iter().map(move |value| with(call, value))).collect();
        }
        calls.extend(variants.into_iter().filter(|call| call.symbol.ends_with("memory_scope")));
    }
    let constants = |call: &Call| {
        Vec::<u32>::from_iter(call.arguments.iter().filter_map(|argument| argument.constant.as_ref()?.parse().ok()))
    };
    // OpenCL C forbids an order on failure that is stronger than the order on success.
    calls.retain(|call| !call.name.contains("compare") || constants(call)[0] >= constants(call)[1]);
    println!("{} calls have constant orders, scopes or flags", calls.len());
    assert!(calls.len() > 1000);

    let faults = judge_all(&selected(calls), |batch, faults| {
        let spirv = forward(&module(batch), "+all")?;
        for ir in [reverse(&spirv, "CL2.0")?, reverse_by_incumbent(&spirv, "CL2.0")?] {
            for (call, body) in batch.iter().zip(bodies(&ir)) {
                let returned = Vec::from_iter(body.calls.iter().flat_map(constants));
                if returned != constants(call) {
                    faults.add(call, format!("{:?} come back as {returned:?}", constants(call)));
                }
            }
        }
        Ok(())
    });
    faults.assert_none();
}

/// A table that both directions read could be wrong in both. Another reader shows that.
#[test]
fn llvm_spirv_reads_every_overload_as_we_meant_it() {
    let Some(header) = overloads().filter(|_| incumbent().is_some() && Llvm::find().is_some()) else { return };
    let unknown = Regex::new(UNKNOWN_TO_INCUMBENT).unwrap();
    let mut calls = all_calls(header);
    calls.retain(|call| !unknown.is_match(&call.symbol));
    println!("llvm-spirv 19 reads {} overloads", calls.len());
    let faults = judge_all(&calls, |batch, faults| {
        let functions = bodies(&reverse_by_incumbent(&forward(&module(batch), "+all")?, "CL2.0")?);
        assert_eq!(functions.len(), batch.len());
        for (call, body) in batch.iter().zip(&functions) {
            check_meaning(&header[&call.symbol], body, "CL2.0").unwrap_or_else(|fault| faults.add(call, fault));
        }
        Ok(())
    });
    faults.assert_none();
}

/// The symbols whose instructions llvm-spirv 19 refuses, or has no function of OpenCL C for.
const UNKNOWN_TO_INCUMBENT: &str = "block_prefetch|_Z3dotDv4_[ch]|dot_acc|dot_4x8";

/// OpenCL C 1.2 has no atomic arithmetic on floats, and none on 64 bits in generic memory. Drivers that take those
/// instructions know them by the names that llvm-spirv writes.
static EXTENDED_LEGACY_ATOMICS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^_Z10atomic_(add|min|max)PU3AS\dV(DhDh|ff|dd)$|^_Z\d+atom_\w+PU3AS4V[lm]+$").unwrap()
});

/// The callee must be in the header with the same types, and in the environment's own language if the original is.
fn check_declared(header: &Header, original: &Overload, callee: &Call, environment: &str) -> Result<(), String> {
    // The header's `intel_sub_group_block_write_ui` takes a read-only image by mistake, and its synonym does not.
    let writes_read_only_image = callee.name.contains("block_write") && callee.symbol.contains("image2d_ro");
    if writes_read_only_image || environment == "CL1.2" && EXTENDED_LEGACY_ATOMICS.is_match(&callee.symbol) {
        return Ok(());
    }
    let declared = header.get(&callee.symbol).ok_or(format!("the header lacks {}", callee.symbol))?;
    let types = |call: &Call| {
        let arguments = call.arguments.iter().map(|argument| argument.ty.split(" sret").next().unwrap().to_owned());
        (call.result.clone(), Vec::from_iter(arguments))
    };
    if types(callee) != types(&declared.call) {
        return Err(format!("{} is called as {:?}", callee.symbol, types(callee)));
    }
    // The header has Khronos' names for sub-group functions of `char` and `short` only from OpenCL C 2.0 on.
    let is_renamed = original.call.name == format!("intel_{}", callee.name);
    match original.languages.contains(environment) && !is_renamed && !declared.languages.contains(environment) {
        true => Err(format!("{} is not in that language", callee.symbol)),
        false => Ok(()),
    }
}
