//! Every instruction that a kernel may have can be called as `__spirv_*`, and comes back under llvm-spirv's name.

use std::collections::BTreeSet;

use judges::{Llvm, Validator, from_bytes, incumbent, instruction_offsets};
use regex::Regex;
use rspirv::dr::Operand;
use rspirv::grammar::{INSTRUCTION_TABLE, Instruction, OPENCL_STD_100_INSTRUCTION_TABLE, reflect};
use rspirv::spirv::{BuiltIn, Capability, Op};

use crate::batches::{Faults, judge_all, selected, with_each_kind_of_pointer};
use crate::calls::{Call, bodies, module};
use crate::programs::{OPENCL_ENVIRONMENTS, forward, known_extensions, reverse, reverse_by_incumbent};
use crate::{header, signatures};

/// What the grammar allows in a kernel, but no call stands for.
const NO_CALLS: [&str; 4] = [
    // These make up the module and its functions.
    "^(Nop|Function|Phi|Label|Ext|MemoryModel|EntryPoint|ExecutionMode|Capability|Conditional|Asm|Alias|Type|Loop)",
    "Merge$|Continued|Constant|^(Untyped)?Variable(KHR)?$",
    // These take a type, or cannot be told from another instruction by LLVM's types.
    "^Untyped(VariableLengthArray|ArrayLength)|^CopyLogical",
    // The specification allows these only with the images or the stages of shaders.
    "^Image(Fetch|TexelPointer)|^BuiltIn(Layer|ViewportIndex|BaryCoord|DeviceIndex)",
];

/// The name in rspirv's grammar, which has the present vendor of an instruction.
fn class_of(name: &str) -> Option<&'static Instruction<'static>> {
    let names = [name.to_owned(), name.replace("INTEL", "ALTERA"), name.trim_end_matches("KHR").to_owned()];
    INSTRUCTION_TABLE.iter().find(|class| names.iter().any(|name| name == class.opname))
}

/// The calls of `signatures.txt`, and those for motion estimation, whose many types the header has.
fn all_calls() -> Option<Vec<Call>> {
    let motion =
        header::overloads()?.values().map(|overload| &overload.call).filter(|call| call.name.contains("_avc_"));
    Some(selected(signatures::calls().into_iter().chain(motion.cloned()).collect()))
}

/// The words of each instruction, for each function `f<N>`. Two definitions come before those, and the kernel after.
fn instructions(spirv: &[u8]) -> Vec<Vec<Vec<u32>>> {
    let words: Vec<u32> = from_bytes(spirv);
    let mut bodies: Vec<Vec<_>> = Vec::new();
    for offset in instruction_offsets(&words) {
        let instruction = words[offset..][..words[offset] as usize >> 16].to_vec();
        bodies.extend((instruction[0] as u16 == Op::Function as u16).then(Vec::new));
        if let Some(body) = bodies.last_mut() {
            body.push(instruction);
        }
    }
    bodies.retain(|body| has_opcode(body, Op::Label));
    bodies[2..bodies.len() - 1].to_vec()
}

/// The capabilities that only Vulkan has, although the grammar does not make most of them imply `Shader`.
const OF_SHADERS: &[Capability] = {
    use Capability::*;
    &[
        Shader,
        Matrix,
        RayCullMaskKHR,
        DescriptorHeapEXT,
        TensorAddressingNV,
        CooperativeMatrixConversionsNV,
        CooperativeMatrixPerElementOperationsNV,
        CooperativeMatrixReductionsNV,
        CooperativeMatrixTensorAddressingNV,
    ]
};

#[test]
fn the_signatures_cover_the_grammar() {
    let Some(header) = header::overloads() else { return };
    let known = known_extensions();
    let is_known = |extensions: &[&str]| extensions.is_empty() || extensions.iter().any(|&name| known.contains(name));
    fn is_for_kernels(capability: Capability, is_known: &dyn Fn(&[&str]) -> bool) -> bool {
        let operand = Operand::Capability(capability);
        !OF_SHADERS.contains(&capability)
            && is_known(&operand.required_extensions())
            && operand.required_capabilities().into_iter().all(|implied| is_for_kernels(implied, is_known))
    }
    let is_available = |capabilities: &[Capability], extensions: &[&str]| {
        is_known(extensions)
            && (capabilities.is_empty() || capabilities.iter().any(|&it| is_for_kernels(it, &is_known)))
    };

    let no_calls = Regex::new(&NO_CALLS.join("|")).unwrap();
    let is_structure = |op: Op| op.is_annotation() || op.is_debug() || reflect::is_block_terminator(op);
    let core = INSTRUCTION_TABLE.iter().filter(|class| is_available(class.capabilities, class.extensions));
    let core = core.filter(|class| !is_structure(class.opcode));
    let extended = OPENCL_STD_100_INSTRUCTION_TABLE.iter().map(|class| format!("ocl_{}", class.opname));
    let variables = (0..u16::MAX.into()).filter_map(BuiltIn::from_u32).filter(|&variable| {
        let operand = Operand::BuiltIn(variable);
        is_available(&operand.required_capabilities(), &operand.required_extensions())
    });
    let wanted = core.map(|class| class.opname.to_owned()).chain(extended);
    let wanted = wanted.chain(variables.map(|variable| format!("BuiltIn{variable:?}")));
    let wanted = BTreeSet::from_iter(wanted.filter(|name| !no_calls.is_match(name)));

    let names =
        signatures::calls().into_iter().map(|call| class_of(&call.name).map_or(call.name, |class| class.opname.into()));
    let mut called = BTreeSet::from_iter(names);
    let motion = header.values().map(|overload| overload.call.clone()).filter(|call| call.name.contains("_avc_"));
    for instruction in instructions(&forward(&module(&Vec::from_iter(motion)), "+all").unwrap()).concat() {
        called.extend(INSTRUCTION_TABLE.lookup_opcode(instruction[0] & 0xffff).map(|class| class.opname.to_owned()));
    }
    println!("the grammar has {} instructions and variables that a kernel can call", wanted.len());
    assert_eq!(Vec::from_iter(wanted.difference(&called)), Vec::<&String>::new());
}

/// Whether spirv-val rejects what the specification of an extension asks for, or does not know the extension.
fn defeats_validator(call: &Call) -> bool {
    let is_unlisted = call.name.ends_with("INTEL") && class_of(&call.name).is_none();
    // It takes a function as an operand only of the core's instructions, and lets no sampled image be returned.
    is_unlisted
        || matches!(&*call.name, "TaskSequenceCreateINTEL" | "SampledImage")
        || call.name.contains("_avc_")
        || call.result.contains("bfloat")
        || call.symbol.contains("DF16b")
}

fn has_opcode(body: &[Vec<u32>], op: Op) -> bool {
    body.iter().any(|instruction| instruction[0] as u16 == op as u16)
}

/// Whether a function's instructions include the one that `call` names.
fn has_instruction(body: &[Vec<u32>], call: &Call) -> bool {
    let has = |op| has_opcode(body, op);
    if let Some(name) = call.name.strip_prefix("ocl_") {
        let class = OPENCL_STD_100_INSTRUCTION_TABLE.iter().find(|class| class.opname == name).unwrap();
        return body.iter().any(|it| it[0] as u16 == Op::ExtInst as u16 && it[4] == u32::from(class.opcode))
            || name == "prefetch" && has(Op::UntypedPrefetchKHR);
    }
    match class_of(&call.name).map(|class| class.opcode) {
        // SPIR-V has removed these two in favour of their synonyms.
        Some(Op::AtomicCompareExchangeWeak) => has(Op::AtomicCompareExchange),
        Some(Op::LessOrGreater) => has(Op::FOrdNotEqual),
        Some(op) => has(op) || class_of(&format!("Untyped{}KHR", call.name)).is_some_and(|class| has(class.opcode)),
        None => !has(Op::FunctionCall),
    }
}

#[test]
fn every_call_becomes_its_instruction_before_and_after_a_round_trip() {
    let Some((calls, validator)) = all_calls().zip(Validator::find().filter(Validator::is_current)) else { return };
    let (unvalidated, validated): (Vec<_>, Vec<_>) = calls.into_iter().partition(defeats_validator);
    println!("{} calls, of which spirv-val judges {}", validated.len() + unvalidated.len(), validated.len());
    let judge = |extensions, batch: &[Call], faults: &mut Faults| {
        let spirv = forward(&module(batch), extensions)?;
        let validate = |spirv: &[u8]| if defeats_validator(&batch[0]) { Ok(()) } else { validator.validate(spirv) };
        validate(&spirv)?;
        for (call, _) in batch.iter().zip(instructions(&spirv)).filter(|(call, body)| !has_instruction(body, call)) {
            faults.add(call, "the instruction is missing");
        }
        for environment in ["SPV-IR"].into_iter().chain(OPENCL_ENVIRONMENTS) {
            let ir = reverse(&spirv, environment)?;
            let again = forward(&ir, extensions).and_then(|again| validate(&again).map(|()| again));
            let again = again.map_err(|error| format!("after a trip through {environment}, {error}"))?;
            for ((call, function), body) in batch.iter().zip(bodies(&ir)).zip(instructions(&again)) {
                // OpenCL C's functions and LLVM's instructions may do the same by other instructions.
                let is_kept = match environment == "SPV-IR" && !function.calls.is_empty() {
                    true => has_instruction(&body, call),
                    false => !has_opcode(&body, Op::FunctionCall),
                };
                if !is_kept {
                    faults.add(call, format!("it is lost on a trip through {environment}:\n{}", function.text));
                }
            }
        }
        Ok(())
    };
    let mut faults = Faults::default();
    for (extensions, calls) in [validated, unvalidated].into_iter().flat_map(with_each_kind_of_pointer) {
        faults.extend(judge_all(&calls, |batch, faults| judge(extensions, batch, faults)));
    }
    faults.assert_none();
}

/// Release 22 gives these the qualifiers and signs of OpenCL C's parameters, and passes a range's sizes by address. So
/// only the names before mangling are compared.
const CHANGED_SINCE_19: &str =
    "^(ocl_(nan|prefetch|shuffle|vload|vstore)|GenericPtrMemSemantics|GroupAsyncCopy|BuildNDRange)";

/// The symbols whose instructions or types llvm-spirv 19 refuses. Release 22 has an intrinsic for a carry and a borrow,
/// and another name for an element's coordinates.
const UNKNOWN_TO_INCUMBENT: &str = "DF16b|Untyped|BitcastExtract|PrefetchINTELPU3AS4ciiiili|Masked|Carry|Borrow|ElementCoord|DeviceBarrier|FToFINTEL|FToSINTEL|OffsetINTEL|FPGAReg|Sigmoid|FmaKHR|LocalSizeForSubgroupCount\
    |MaxNumSubgroups|Quad|_ImageP|MatrixTimesScalar|NamedBarrier|Predicated|SizeOf|SubgroupBlockPrefetch|ScaledMatrix";

#[test]
fn every_instruction_comes_back_under_the_name_that_llvm_spirv_gives_it() {
    let Some(mut calls) = all_calls().filter(|_| incumbent().is_some() && Llvm::find().is_some()) else { return };
    let unknown = Regex::new(UNKNOWN_TO_INCUMBENT).unwrap();
    calls.retain(|call| !unknown.is_match(&call.symbol));
    println!("llvm-spirv 19 names {} calls", calls.len());
    let (environment, outdated) = ("SPV-IR", Regex::new(CHANGED_SINCE_19).unwrap());
    let faults = judge_all(&calls, |batch, faults| {
        let spirv = forward(&module(batch), "+all")?;
        let theirs = bodies(&reverse_by_incumbent(&spirv, environment)?);
        let ours = bodies(&reverse(&spirv, environment)?);
        for (index, call) in batch.iter().enumerate() {
            let spelt = |callee: &Call| {
                let types = Vec::from_iter(callee.arguments.iter().map(|argument| &*argument.ty));
                match outdated.is_match(&call.name) {
                    true => callee.name.clone(),
                    false => format!("{} {}({})", callee.result, callee.symbol, types.join(", ")),
                }
            };
            let [ours, theirs] =
                [&ours, &theirs].map(|bodies| BTreeSet::from_iter(bodies[index].calls.iter().map(spelt)));
            if ours != theirs {
                faults.add(call, format!("\n    we call {ours:?}\n    and it  {theirs:?}"));
            }
        }
        Ok(())
    });
    faults.assert_none();
}

#[test]
fn every_variable_can_be_a_global_and_keeps_the_name_that_llvm_spirv_gives_it() {
    let Some(validator) = Validator::find().filter(|_| incumbent().is_some() && Llvm::find().is_some()) else { return };
    let mut variables = signatures::calls();
    // The others are aliases, or are unknown to one of the judges.
    variables.retain(|call| {
        call.name.starts_with("BuiltIn") && !call.name.ends_with("KHR") && !call.name.ends_with("INTEL")
    });
    variables.dedup_by(|a, b| a.name == b.name);
    let global = Regex::new(r"(?m)^@(\w+) = external .*addrspace\(\d\)").unwrap();
    for space in [1, 7] {
        let mut ir = "target triple = \"spir64-unknown-unknown\"\n".to_owned();
        for (index, call) in variables.iter().enumerate() {
            let (name, ty) = (&call.name, if call.arguments.is_empty() { &call.result } else { "<3 x i64>" });
            ir += &format!("@__spirv_{name} = external addrspace({space}) constant {ty}\n");
            ir += &format!(
                "define spir_func {ty} @f{index}() {{\n%value = load {ty}, ptr addrspace({space}) @__spirv_{name}\n"
            );
            ir += &format!("ret {ty} %value\n}}\n");
        }
        let spirv = forward(&ir, "-all").unwrap();
        validator.validate(&spirv).unwrap();
        assert_eq!(validator.disassemble(&spirv).unwrap().matches(" BuiltIn ").count(), variables.len());

        let environment = "SPV-IR --spirv-builtin-format=global";
        let names = |ir: String| BTreeSet::from_iter(global.captures_iter(&ir).map(|found| found[1].to_owned()));
        let ours = names(reverse(&spirv, environment).unwrap());
        assert_eq!(ours.len(), variables.len());
        assert_eq!(ours, names(reverse_by_incumbent(&spirv, environment).unwrap()));
    }
}
