//! The parts that loops ask for.

use std::cell::RefCell;
use std::rc::Rc;

use indexmap::IndexSet;
use rspirv::binary::Disassemble;
use rustc_hash::{FxHashMap, FxHashSet};

use super::attributes::{dropped, enumerant};
use super::names::{Declared, member_name};
use super::view::View;
use super::{Design, Part};
use crate::analysis::BlockOrder;
use crate::analysis::addresses::underlying_object;
use crate::diagnostic::cause::{FpgaWarning, ToSpirvWarning};
use crate::fpga::report::{Attribute, ItemKind, Outcome};
use crate::fpga::sycl::{LOOP_ATTRIBUTES, spell_call};
use crate::llvm::{Function, Instruction, Kind, Node, Opcode, Value};
use crate::mapping::loops::{Form, IndexGroups, Property, index_groups, near_property};
use crate::spirv::LoopControl;

pub const PROPERTIES: &str = "llvm.loop";

/// The loops of each function, by the branch that has their properties.
pub type Cache<'c> = RefCell<FxHashMap<Function<'c>, Rc<FxHashMap<Instruction<'c>, Part>>>>;

impl<'c> View<'_, '_, 'c> {
    pub fn loop_parts(&self) -> Vec<Part> {
        let part = |(frame, branch, _): (usize, Instruction<'c>, _)| {
            let (properties, function) = (branch.attachment(PROPERTIES)?, self.trace.frames[frame].function);
            let loops = Rc::clone(
                self.design.loops.borrow_mut().entry(function).or_insert_with(|| self.design.loops_of(function).into()),
            );
            let mut part = loops.get(&branch)?.clone();
            let start = properties.children().find(|node| node.entity().kind == Kind::Location);
            part.item.source = self.line_at(frame, start.or(branch.debug_location()));
            // The label is all that tells loops apart without lines.
            part.item.name = if part.item.source.is_some() {
                String::new()
            } else {
                format!("{} in {}", part.item.name, self.function_name(frame))
            };
            Some(part)
        };
        self.marked().filter_map(part).collect()
    }
}

impl<'c> Design<'_, 'c> {
    fn loops_of(&self, function: Function<'c>) -> FxHashMap<Instruction<'c>, Part> {
        let (order, mut headers, mut loops) = (BlockOrder::new(function), FxHashSet::default(), FxHashMap::default());
        let groups = index_groups(order.blocks());
        for (latch, block) in order.blocks().iter().enumerate() {
            let (branch, header) = (block.terminator(), order.header_of(latch));
            let Some(properties) = branch.attachment(PROPERTIES) else { continue };
            let mut attributes = self.loop_attributes(properties, &groups);
            if attributes.is_empty() || header.is_some_and(|header| !headers.insert(header)) {
                continue;
            }
            if header.is_none_or(|header| matches!(order.loop_body(header), Ok(None))) {
                attributes.iter_mut().for_each(|attribute| attribute.outcome = dropped(ToSpirvWarning::NoNaturalLoop));
            }
            let label = order.blocks()[header.unwrap_or(latch)].value();
            let name = if label.name().is_empty() {
                format!("number {}", loops.len() + 1)
            } else {
                format!("%{}", label.display_name())
            };
            let mut part = Part::new(ItemKind::Loop, Declared { name, source: None });
            (part.item.attributes, part.faults) = (attributes, Vec::from_iter(unordered_counts(properties)));
            loops.insert(branch, part);
        }
        loops
    }

    /// A pointer that is loaded from a member of a struct has no variable of its own.
    fn array_name(&self, array: Value<'c>) -> String {
        let variable = underlying_object(array);
        let is_computed = variable.as_instruction().is_some_and(|instruction| instruction.opcode() != Opcode::Alloca);
        let name = if is_computed { "a pointer".to_owned() } else { self.names.variable(variable).name };
        let member =
            array.as_instruction().filter(|step| step.opcode() == Opcode::GetElementPtr && !step.name().is_empty());
        match member.filter(|step| step.source_element_type().is_struct()) {
            Some(member) if is_computed => member_name(member.value()),
            Some(member) => format!("{name}.{}", member_name(member.value())),
            None => name,
        }
    }

    fn loop_attributes(&self, properties: Node<'c>, groups: &IndexGroups<'c>) -> Vec<Attribute> {
        let is_rolled =
            properties.children().filter_map(Property::of).any(|property| property.control == LoopControl::DONT_UNROLL);
        let mut seen = FxHashSet::default();
        let attribute = |node: Node<'c>| {
            let Some(Property { name, control, form, values }) = Property::of(node) else {
                let name = node.operands().first()?.as_str()?.to_owned();
                let outcome = dropped(ToSpirvWarning::MisspeltLoopProperty {
                    suggestion: near_property(&name)?,
                    name: name.clone(),
                });
                return Some(Attribute { asked: name, outcome });
            };
            let arrays = values.iter().filter_map(|group| groups.get(&group.as_node()?)).flatten();
            let arrays = IndexSet::<_>::from_iter(arrays.map(|&array| self.array_name(array)));
            let numbers = values.iter().filter_map(|value| value.as_value()?.as_i64()).map(|number| number.to_string());
            let lost = (form == Form::Arrays && arrays.is_empty()).then(|| "an array".to_owned());
            let operands = Vec::from_iter(arrays.iter().cloned().chain(lost).chain(numbers));
            let outcome = match form {
                Form::Arrays if arrays.is_empty() => Outcome::Dropped {
                    reason: "no access in the loop is marked as one to that array".to_owned(),
                    remedy: "access the array in the loop, and keep the optimiser from rewriting that access"
                        .to_owned(),
                },
                _ if form != Form::Arrays && !seen.insert(name) => {
                    dropped(ToSpirvWarning::RepeatedLoopProperty { name: name.to_owned() })
                }
                _ if is_rolled && (LoopControl::UNROLL | LoopControl::PARTIAL_COUNT).contains(control) => {
                    Outcome::Dropped {
                        reason: "the loop also forbids unrolling, as it does once the optimiser has unrolled it"
                            .to_owned(),
                        remedy: "remove one of the two".to_owned(),
                    }
                }
                _ => self.judge.hint(control, enumerant(control.disassemble(), &operands)),
            };
            let asked = match (control, operands.first().map(String::as_str)) {
                (LoopControl::PIPELINE_ENABLE_ALTERA, Some("0")) => "disable_loop_pipelining".to_owned(),
                (LoopControl::PIPELINE_ENABLE_ALTERA, _) => "enable_loop_pipelining".to_owned(),
                _ => spell_call(LOOP_ATTRIBUTES.spirv(name).unwrap_or(name), &operands),
            };
            Some(Attribute { asked, outcome })
        };
        IndexSet::<_>::from_iter(properties.children()).into_iter().filter_map(attribute).collect()
    }
}

/// A fault if the least, the average and the greatest trip count do not rise in that order.
fn unordered_counts(properties: Node) -> Option<FpgaWarning> {
    let count = |index| {
        let Property { name, values, .. } =
            properties.children().filter_map(Property::of).find(|found| found.form == Form::TripCount(index))?;
        let count = values.first()?.as_value()?.as_i64().filter(|&count| count >= 0)?;
        Some((count, spell_call(LOOP_ATTRIBUTES.spirv(name)?, &[count])))
    };
    let counts = Vec::from_iter([0, 2, 1].into_iter().filter_map(count));
    let [(_, lower), (_, upper)] = counts.array_windows().find(|[lower, upper]| lower.0 > upper.0)?.clone();
    Some(FpgaWarning::UnorderedTripCounts { lower, upper })
}
