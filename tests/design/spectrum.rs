//! The example design: each attribute is reported at the line that has it, and so is each mistake.

use llvm_spirv::report::{AccessKind, Outcome, Report};

use crate::{OPTIMISED, UNOPTIMISED, items, report, translate_with};

const SOURCE: &str = include_str!("../../examples/sycl-design/spectrum.cpp");

/// An item's kernel and name, a text that only its line has, and each attribute with what it becomes.
type Asked = (&'static str, &'static str, &'static str, &'static [(&'static str, &'static str)]);

#[rustfmt::skip]
const ASKED: &[Asked] = &[
    ("Read", "RawSamples", "class RawSamples", &[("min_capacity(64)", "64 in the pipe's storage")]),
    ("Read", "Read", "kernel_args_restrict", &[("max_global_work_dim(0)", "MaxWorkDim 0"), ("kernel_args_restrict", "FuncParamAttr NoAlias")]),
    ("Read", "signal", "Cached::load", &[("burst_coalesce<true>", "BurstCoalesce"), ("cache<1024>", "CacheSize 1024")]),
    ("Read", "signal", "Prefetching::load", &[("statically_coalesce<false>", "DontStaticallyCoalesce"), ("prefetch<true>", "Prefetch 0")]),
    ("Read", "", "initiation_interval", &[("initiation_interval(1)", "InitiationInterval 1"), ("speculated_iterations(2)", "SpeculatedIterations 2")]),
    ("Filter", "SmoothSamples", "class SmoothSamples", &[("min_capacity(128)", "128 in the pipe's storage")]),
    ("Filter", "Filter", "fmax_mhz", &[("scheduler_target_fmax_mhz(360)", "SchedulerTargetFmaxMhz 360"), ("use_stall_enable_clusters", "StallEnable")]),
    ("Filter", "window", "int window", &[("fpga_register", "Register")]),
    ("Filter", "", "max_concurrency", &[("max_concurrency(4)", "MaxConcurrency 4"), ("loop_count_avg(64)", "LoopCount 64")]),
    ("Filter", "", "int tap = 0", &[("unroll", "Unroll")]),
    ("Filter", "", "fpga_reg(sum)", &[("fpga_reg", "OpFPGAReg")]),
    ("Histogram", "peak", "device_global", &[("device_image_scope", "a variable that holds the data itself"), ("init_mode_reset", "InitMode 1")]),
    ("Histogram", "tally.recent", "int recent", &[("fpga_memory(\"MLAB\")", "Memory \"MLAB\""), ("numbanks(2)", "Numbanks 2")]),
    ("Histogram", "tally.highest", "int highest", &[("fpga_register", "Register")]),
    ("Histogram", "bins", "int bins[", &[("fpga_memory(\"BLOCK_RAM\")", "Memory \"BLOCK_RAM\""), ("numbanks(4)", "Numbanks 4"), ("bankwidth(4)", "Bankwidth 4"), ("doublepump", "Doublepump")]),
    ("Histogram", "latest", "fpga_mem<", &[("resource_mlab", "Memory \"MLAB\""), ("num_banks<2>", "Numbanks 2")]),
    ("Histogram", "", "ivdep", &[("ivdep(bins)", "DependencyArray bins"), ("nofusion", "NoFusion")]),
    ("Histogram", "", "max_interleaving", &[("max_interleaving(1)", "MaxInterleaving 1")]),
    ("Histogram", "", "disable_loop_pipelining", &[("disable_loop_pipelining", "PipelineEnable 0")]),
    ("Scale", "in", "dwidth", &[("buffer_location<1>", "BufferLocation 1"), ("dwidth<64>", "MMHostInterfaceDataWidth 64"), ("maxburst<4>", "MMHostInterfaceMaxBurst 4")]),
    ("Scale", "out", "awidth", &[("buffer_location<2>", "BufferLocation 2"), ("awidth<32>", "MMHostInterfaceAddressWidth 32")]),
    ("Scale", "out", "out[level] =", &[("buffer_location<2>", "BufferLocation 2")]),
    ("Scale", "gain", "conduit", &[("conduit", "ConduitKernelArgument"), ("stable", "StableKernelArgument")]),
    ("Acknowledge", "Acknowledge", "streaming_interface", &[("streaming_interface<>", "StreamingInterface 0"), ("pipelined<2>", "InitiationInterval 2")]),
    ("Acknowledge", "status", "read_hint", &[("read_hint<L1, uncached>", "CacheControlLoad 0 0")]),
    ("Acknowledge", "status", "latency_anchor_id", &[("latency_anchor_id<0>", WRAPPED)]),
    ("Acknowledge", "status", "exact, 5", &[("latency_constraint<0, exact, 5>", WRAPPED)]),
];
const WRAPPED: &str = "arguments of __latency_control_*";

fn line_of(text: &str) -> u32 {
    let lines = Vec::from_iter((1..).zip(SOURCE.lines()).filter(|(_, line)| line.contains(text)));
    assert_eq!(lines.len(), 1, "{text}");
    lines[0].0
}

#[test]
fn each_attribute_is_at_its_line_with_what_it_became() {
    for ir in [UNOPTIMISED, OPTIMISED] {
        let report = report(ir);
        for &(kernel, name, text, attributes) in ASKED {
            let items = &report.kernels.iter().find(|found| found.name == kernel).unwrap().items;
            let is_there =
                |line: &llvm_spirv::SourceLine| line.line == line_of(text) && line.file.ends_with("spectrum.cpp");
            let there = items.iter().filter(|item| item.name == name && item.source.as_ref().is_some_and(is_there));
            for &(asked, became) in attributes {
                let found = there.clone().flat_map(|item| &item.attributes).find(|attribute| attribute.asked == asked);
                match &found.unwrap_or_else(|| panic!("no {asked} on {name}:\n{report}")).outcome {
                    Outcome::Became(form) => {
                        assert!(form == became && (became != WRAPPED || ir == UNOPTIMISED), "{form}")
                    }
                    Outcome::Dropped { remedy, .. } => {
                        assert!(
                            became == WRAPPED && ir == OPTIMISED && remedy.contains("-fno-sycl-early-optimizations")
                        )
                    }
                }
            }
        }
    }
}

/// The report predicts what the walker does with metadata, so the two must agree under any extensions.
#[test]
fn the_module_has_what_is_reported_as_kept_and_lacks_what_is_dropped() {
    let optional = "fpga_loop_controls fpga_memory_attributes fpga_memory_accesses kernel_attributes fpga_cluster_attributes fpga_reg";
    let everything = report(UNOPTIMISED);
    for forbidden in optional.split(' ') {
        let translation = translate_with(UNOPTIMISED, |options| {
            options.extensions.disable(&format!("SPV_INTEL_{forbidden}")).unwrap()
        });
        let (listing, report) = (translation.disassemble(), translation.annotation_report.unwrap());
        let attributes = |report: &Report| Vec::from_iter(items(report).flat_map(|item| item.attributes.clone()));
        let mut dropped = 0;
        for (possible, attribute) in attributes(&everything).into_iter().zip(attributes(&report)) {
            let Outcome::Became(form) = possible.outcome else { panic!("{possible:?}") };
            let is_kept = matches!(attribute.outcome, Outcome::Became(_));
            dropped += usize::from(!is_kept);
            // Prose starts in lower case, the listing numbers what no grammar has, and a kernel has two loop controls too.
            let name = form.split(' ').next().filter(|name| name.starts_with(char::is_uppercase));
            let is_listed =
                |name: &&str| !["InitMode", "HostAccess", "InitiationInterval", "PipelineEnable"].contains(name);
            if let Some(name) = name.filter(is_listed) {
                let written = regex::Regex::new(&format!(r"[ |]{name}(ALTERA|INTEL)?[ |\n]")).unwrap();
                assert_eq!(written.is_match(&listing), is_kept, "{form} without {forbidden}");
            }
        }
        let table = report.to_string();
        assert!(dropped > 0 && table.find(forbidden).unwrap() < table.find("Kernel Read").unwrap(), "{table}");
    }
}

#[test]
fn each_mistake_is_named_at_its_line_and_nothing_else_is() {
    let expected = [
        ("banks-exceed-memory", line_of("int narrow")),
        ("memory-settings-disagree", line_of("int right")),
        ("memory-without-access", line_of("int forgotten")),
        ("unordered-trip-counts", line_of("loop_count_min")),
        ("undefined-latency-anchor", line_of("latency_constraint<7")),
    ];
    // The emulator's build forbids the memory extensions, and a mistake is one there too.
    for (ir, extensions) in
        [(UNOPTIMISED, "+all"), (OPTIMISED, "+all"), (UNOPTIMISED, "-SPV_INTEL_fpga_memory_attributes")]
    {
        let translation = translate_with(ir, |options| {
            options.annotation_report = false;
            options.extensions.apply(extensions).unwrap();
            options.warnings.apply("-Wno-latency-control-inlined").unwrap();
        });
        let line = |warning: &llvm_spirv::Warning| {
            warning.diagnostic().location.source.as_ref().map_or(0, |source| source.line)
        };
        let mut found = Vec::from_iter(translation.warnings.iter().map(|warning| (warning.code(), line(warning))));
        found.sort_by_key(|&(_, line)| line);
        assert_eq!(found, expected);
    }
}

#[test]
fn a_memory_reaches_the_lines_that_access_it_in_any_function() {
    use AccessKind::*;
    for ir in [UNOPTIMISED, OPTIMISED] {
        let report = report(ir);
        let reached = |name: &str| {
            let accesses = &items(&report).find(|item| item.name == name).unwrap().accesses;
            Vec::from_iter(accesses.iter().map(|reach| (reach.kind, reach.source.as_ref().unwrap().line)))
        };
        let [counted, cleared, copied, kept, last] =
            ["bins[level] += 1", "latest[level] = 0", "counts[level] =", "recent[i % 8] =", "peak.get()"].map(line_of);
        assert_eq!(reached("bins"), [(Load, counted), (Store, counted), (Store, cleared), (Load, copied)]);
        assert_eq!(reached("latest"), [(Store, cleared), (Store, kept), (Load, last)]);
        assert_eq!(reached("tally.recent"), [(Store, kept), (Load, last)]);
        assert_eq!(reached("in"), [(Load, line_of("out[level] ="))]);
        assert_eq!(reached("RawSamples"), [(Store, line_of("Raw::write"))]);
    }
}

#[test]
fn the_table_fits_any_width_and_shows_no_symbol_or_header() {
    let report = report(UNOPTIMISED);
    for width in [40, 61, 80, 120] {
        let table = report.to_table(width);
        assert!(table.lines().all(|line| line.chars().count() <= width), "{table}");
        assert!(!table.contains("_Z") && !table.contains(".hpp"), "{table}");
    }
    assert_eq!(report.to_string(), report.to_table(120));
}

#[test]
fn without_debug_information_it_says_what_is_known_and_what_would_say_more() {
    let Some(llvm) = judges::Llvm::find() else { return };
    let stripped = report(&llvm.optimise(UNOPTIMISED, &["-mtriple=spir64", "-strip-debug"]).unwrap());
    let table = stripped.to_string();
    assert!(table.contains("with -g") && !report(UNOPTIMISED).to_string().contains("with -g"));
    assert!(
        table.contains("Kernel Histogram") && table.contains("pipe RawSamples") && table.contains("load in count"),
        "{table}"
    );
    let recent = items(&stripped).find(|item| item.name == "tally.recent").unwrap();
    assert_eq!(recent.source.as_ref().unwrap().line, line_of("int recent"));
}

#[test]
fn the_json_reads_back_as_the_same_report() {
    let report = report(UNOPTIMISED);
    assert_eq!(serde_json::from_str::<Report>(&report.to_json()).unwrap(), report);
    assert!(serde_json::from_str::<Report>(r#"{"version": 1, "annotations": []}"#).is_ok());
    assert!(serde_json::from_str::<Report>(r#"{"version": 2, "annotations": []}"#).is_err());
}
