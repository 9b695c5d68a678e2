//! The parts for SYCL's latency controls, which are the arguments of a [wrapper function](LATENCY_WRAPPER).

use std::collections::BTreeMap;

use llvm_spirv_annotations::{Operand, Setting};

use super::Part;
use super::attributes::dropped;
use super::view::View;
use crate::diagnostic::cause::FpgaWarning;
use crate::fpga::report::{AccessKind, Attribute, ItemKind, Outcome};
use crate::fpga::sycl::LATENCY_WRAPPER;
use crate::llvm::{Call, Instruction, Node, Opcode, Value};
use crate::spirv::Decoration::{LatencyControlConstraintALTERA, LatencyControlLabelALTERA};

/// The anchor, or -1, and the target, the kind, or 0, and the cycles of the constraint.
type Arguments = [i64; 4];

/// Whether an instruction calls a wrapper, or follows the debug records of one that has been inlined.
pub fn is_control(instruction: Instruction) -> bool {
    wrapper_call(instruction).is_some() || inlined_arguments(instruction).is_some()
}

fn is_wrapper(name: &[u8]) -> bool {
    name.windows(LATENCY_WRAPPER.len()).any(|part| part == LATENCY_WRAPPER.as_bytes())
}

fn wrapper_call(instruction: Instruction<'_>) -> Option<Call<'_>> {
    instruction
        .as_call()
        .filter(|call| call.argument_count() > 4 && call.intrinsic_name().is_none() && is_wrapper(call.callee().name()))
}

/// A constant, which unoptimised code may just have stored in a variable.
fn constant(value: Value) -> Option<i64> {
    let Some(load) = value.as_instruction().filter(|load| load.opcode() == Opcode::Load) else { return value.as_i64() };
    let is_store = |store: &Instruction| store.opcode() == Opcode::Store && store.operand(1) == load.operand(0);
    std::iter::successors(load.previous(), |earlier| earlier.previous()).find(is_store)?.operand(0).as_i64()
}

/// The arguments of an inlined wrapper, from the records before an instruction, and the location of one of those.
fn inlined_arguments(instruction: Instruction<'_>) -> Option<(Arguments, Node<'_>)> {
    // The wrapper's body is one call.
    let records = instruction.as_call().filter(|call| call.debug_location().is_some())?.records();
    let (mut arguments, mut location) = (BTreeMap::new(), None);
    for record in records.into_iter().filter(|record| !record.is_address) {
        let variable = record.variable.entity();
        if let Some(number) = record.value.and_then(Value::as_i64).filter(|_| variable.number > 0)
            && variable.scope.is_some_and(|scope| is_wrapper(scope.entity().name))
        {
            arguments.insert(variable.number, number);
            location = Some(record.location);
        }
    }
    Vec::from_iter(arguments.into_values()).try_into().ok().zip(location)
}

fn settings([anchor, target, kind, cycles]: Arguments) -> Vec<Setting> {
    let setting = |decoration, numbers: &[i64]| {
        Setting::new(decoration, Vec::from_iter(numbers.iter().map(|&number| Operand::Number(number as u32))))
    };
    let label = setting(LatencyControlLabelALTERA, &[anchor]).filter(|_| anchor != -1);
    label
        .into_iter()
        .chain(setting(LatencyControlConstraintALTERA, &[target, kind, cycles]).filter(|_| kind != 0))
        .collect()
}

impl View<'_, '_, '_> {
    pub fn latency_parts(&self) -> Vec<Part> {
        let part = |(frame, instruction, mark)| {
            let (arguments, source, fault) = match wrapper_call(instruction) {
                Some(call) => {
                    let last_four = call.arguments().skip(call.argument_count() as usize - 4).map(constant);
                    (last_four.collect::<Option<Vec<_>>>()?.try_into().ok()?, self.line(frame, instruction), None)
                }
                None => {
                    let (arguments, location) = inlined_arguments(instruction)?;
                    (arguments, self.line_at(frame, Some(location)), Some(FpgaWarning::LatencyWrapperInlined))
                }
            };
            let (mut part, settings) = (self.access_part(ItemKind::Access, source, mark), settings(arguments));
            settings.first()?;
            // A pipe's wrapper makes the access itself.
            if !instruction.ty().is_pointer() {
                let reads = instruction.as_call()?.callee().display_name().to_lowercase().contains("read");
                part.item.accesses =
                    vec![self.reach_of(if reads { AccessKind::Load } else { AccessKind::Store }, frame, instruction)];
            }
            let outcome = fault.clone().map_or(Outcome::Became(format!("arguments of {LATENCY_WRAPPER}*")), dropped);
            let attribute = |setting| Attribute {
                asked: self.design.judge.spell(setting, &Setting::to_block(setting)),
                outcome: outcome.clone(),
            };
            part.item.attributes = settings.iter().map(attribute).collect();
            Some(Part { settings, is_wrapped: true, faults: Vec::from_iter(fault), ..part })
        };
        self.marked().filter_map(part).collect()
    }
}
