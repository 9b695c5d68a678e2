//! The conventions of DPC++: how it names things in LLVM IR, and how its users spell each setting.

use std::fmt::Display;

use crate::llvm::{Function, Module, Value};
use crate::mapping::Table;
use crate::spirv::Decoration::*;

/// What a kernel's parameter has before the name of the member or the capture that it comes from.
pub const ARGUMENT_PREFIX: &str = "_arg_";
/// Part of the name of each function whose last four arguments are a latency control. The hardware compiler finds these
/// functions by that name.
pub const LATENCY_WRAPPER: &str = "__latency_control_";
/// Part of the name of a type that has the property `alignment`, which DPC++ passes on as a parameter's `align`.
pub const ALIGNMENT_KEY: &str = "alignment_key";
pub const DEVICE_IMAGE_SCOPE: &str = "sycl-device-image-scope";

/// Whether the module comes from `-fintelfpga`.
pub fn is_for_fpga(module: Module) -> bool {
    module.triple().starts_with("spir64_fpga")
}

/// DPC++ names a kernel by a type, with the symbol of that type's name.
pub fn is_kernel(function: Function) -> bool {
    function.is_kernel() && function.name().starts_with(b"_ZTS")
}

pub fn is_device_global(value: Value) -> bool {
    value.as_global().is_some() && value.string_attribute("sycl-device-global-size").is_some()
}

/// Each decoration's spelling as an attribute, and as a compile-time property. See [`spell`] for the placeholders.
#[rustfmt::skip]
const DECORATIONS: Table<u32, [&str; 2]> = Table(&[
    (RegisterALTERA as u32,                     ["fpga_register", "fpga_datapath"]),
    (MemoryALTERA as u32,                       ["fpga_memory({})", "resource<{}>"]),
    (NumbanksALTERA as u32,                     ["numbanks({})", "num_banks<{}>"]),
    (BankwidthALTERA as u32,                    ["bankwidth({})"; 2]),
    (MaxPrivateCopiesALTERA as u32,             ["private_copies({})", "max_private_copies<{}>"]),
    (SinglepumpALTERA as u32,                   ["singlepump", "clock_2x_false"]),
    (DoublepumpALTERA as u32,                   ["doublepump", "clock_2x_true"]),
    (MaxReplicatesALTERA as u32,                ["max_replicates({})", "num_replicates<{}>"]),
    (SimpleDualPortALTERA as u32,               ["simple_dual_port", "bi_directional_ports_false"]),
    (TrueDualPortALTERA as u32,                 ["bi_directional_ports_true"; 2]),
    (MergeALTERA as u32,                        ["merge({*})"; 2]),
    (BankBitsALTERA as u32,                     ["bank_bits({*})"; 2]),
    (ForcePow2DepthALTERA as u32,               ["force_pow2_depth({})", "ram_stitching_{min_ram|max_fmax}"]),
    (StridesizeALTERA as u32,                   ["stride_size<{}>"; 2]),
    (WordsizeALTERA as u32,                     ["word_size<{}>"; 2]),
    (BurstCoalesceALTERA as u32,                ["burst_coalesce<true>"; 2]),
    (CacheSizeALTERA as u32,                    ["cache<{}>"; 2]),
    (DontStaticallyCoalesceALTERA as u32,       ["statically_coalesce<false>"; 2]),
    (PrefetchALTERA as u32,                     ["prefetch<true>"; 2]),
    (LatencyControlLabelALTERA as u32,          ["latency_anchor_id<{}>"; 2]),
    (LatencyControlConstraintALTERA as u32,     ["latency_constraint<{}, {none|exact|max|min}, {}>"; 2]),
    (CacheControlLoadINTEL as u32,              ["read_hint<{L1|L2|L3|L4}, {uncached|cached|streaming|invalidate|constant}>"; 2]),
    (CacheControlStoreINTEL as u32,             ["write_hint<{L1|L2|L3|L4}, {uncached|write_through|write_back|streaming}>"; 2]),
    (BufferLocationALTERA as u32,               ["buffer_location<{}>"; 2]),
    (ConduitKernelArgumentALTERA as u32,        ["conduit"; 2]),
    (RegisterMapKernelArgumentALTERA as u32,    ["register_map"; 2]),
    (StableKernelArgumentALTERA as u32,         ["stable"; 2]),
    (MMHostInterfaceAddressWidthALTERA as u32,  ["awidth<{}>"; 2]),
    (MMHostInterfaceDataWidthALTERA as u32,     ["dwidth<{}>"; 2]),
    (MMHostInterfaceLatencyALTERA as u32,       ["latency<{}>"; 2]),
    (MMHostInterfaceReadWriteModeALTERA as u32, ["read_write_mode_{read|write|readwrite}"; 2]),
    (MMHostInterfaceMaxBurstALTERA as u32,      ["maxburst<{}>"; 2]),
    (MMHostInterfaceWaitRequestALTERA as u32,   ["wait_request_{not_requested|requested}"; 2]),
    (StallEnableALTERA as u32,                  ["use_stall_enable_clusters"; 2]),
    (StallFreeALTERA as u32,                    ["use_stall_free_clusters"; 2]),
    (FuseLoopsInFunctionALTERA as u32,          ["loop_fuse({*})"; 2]),
    (MathOpDSPModeALTERA as u32,                ["math_dsp_control<{Softlogic|DSP}, {Off|On}>"; 2]),
    (InitiationIntervalALTERA as u32,           ["initiation_interval({})", "pipelined<{}>"]),
    (MaxConcurrencyALTERA as u32,               ["max_concurrency({})"; 2]),
    (PipelineEnableALTERA as u32,               ["{disable_loop_pipelining|pipelined}", "{pipelined<0>|pipelined}"]),
    (IOPipeStorageALTERA as u32,                ["io_pipe_id({})"; 2]),
    (HostAccessINTEL as u32,                    ["host_access_{none|read|write|read_write}"; 2]),
    (InitModeALTERA as u32,                     ["init_mode_{reprogram|reset}"; 2]),
    (ImplementInRegisterMapALTERA as u32,       ["implement_in_csr_{off|on}"; 2]),
    // The same three in SPV_INTEL_global_variable_decorations, which no grammar has.
    (6147,                                      ["host_access_{read|write|read_write|none}"; 2]),
    (6148,                                      ["init_mode_{reprogram|reset}"; 2]),
    (6149,                                      ["implement_in_csr_{off|on}"; 2]),
]);

/// The attribute that each loop property comes from.
pub const LOOP_ATTRIBUTES: Table<&str, &str> = Table(&[
    ("llvm.loop.unroll.enable", "unroll"),
    ("llvm.loop.unroll.full", "unroll"),
    ("llvm.loop.unroll.count", "unroll"),
    ("llvm.loop.unroll.disable", "nounroll"),
    ("llvm.loop.ivdep.enable", "ivdep"),
    ("llvm.loop.ivdep.safelen", "ivdep"),
    ("llvm.loop.parallel_access_indices", "ivdep"),
    ("llvm.loop.ii.count", "initiation_interval"),
    ("llvm.loop.max_concurrency.count", "max_concurrency"),
    ("llvm.loop.coalesce.count", "loop_coalesce"),
    ("llvm.loop.coalesce.enable", "loop_coalesce"),
    ("llvm.loop.max_interleaving.count", "max_interleaving"),
    ("llvm.loop.intel.speculated.iterations.count", "speculated_iterations"),
    ("llvm.loop.fusion.disable", "nofusion"),
    ("llvm.loop.intel.loopcount_min", "loop_count_min"),
    ("llvm.loop.intel.loopcount_max", "loop_count_max"),
    ("llvm.loop.intel.loopcount_avg", "loop_count_avg"),
    ("llvm.loop.intel.max_reinvocation_delay.count", "max_reinvocation_delay"),
]);

/// The members of a pipe's storage from the third on, each as its property and its default.
pub const PIPE_PROPERTIES: [(&str, Option<u64>); 6] = [
    ("min_capacity({})", None),
    ("ready_latency<{}>", Some(0)),
    ("bits_per_symbol<{}>", Some(8)),
    ("uses_valid_{off|on}", Some(1)),
    ("first_symbol_in_high_order_bits_{off|on}", Some(0)),
    ("protocol_{avalon_streaming|avalon_streaming_uses_ready|avalon_mm|avalon_mm_uses_ready}", Some(1)),
];

/// Which of a setting's two spellings the user has chosen.
#[derive(Clone, Copy)]
pub enum Syntax {
    /// `[[intel::numbanks(4)]]`.
    Attribute,
    /// `properties(num_banks<4>)`.
    Property,
}

/// How a user asks for a decoration. `None` for a decoration that does not shape hardware.
pub fn spell_decoration(number: u32, operands: &[impl Display], syntax: Syntax) -> Option<String> {
    DECORATIONS.spirv(number).map(|patterns| spell(patterns[syntax as usize], operands))
}

/// Fills a pattern with operands, in order. `{}` is the next one, `{*}` is all that remain, and `{a|b}` is the word
/// that the next one selects.
pub fn spell(pattern: &str, operands: &[impl Display]) -> String {
    let (mut operands, mut parts) = (operands.iter().map(ToString::to_string), pattern.split(['{', '}']));
    let mut text = parts.next().unwrap_or_default().to_owned();
    while let Some(placeholder) = parts.next() {
        text += &if placeholder == "*" {
            Vec::from_iter(operands.by_ref()).join(", ")
        } else {
            let operand = operands.next().unwrap_or_default();
            let word = operand.parse().ok().and_then(|index| placeholder.split('|').nth(index));
            word.filter(|word| !word.is_empty()).map_or(operand, str::to_owned)
        };
        text += parts.next().unwrap_or_default();
    }
    text
}

/// `name(operands)`, or the name alone.
pub fn spell_call(name: &str, operands: &[impl Display]) -> String {
    if operands.is_empty() { name.to_owned() } else { format!("{name}{}", spell("({*})", operands)) }
}
