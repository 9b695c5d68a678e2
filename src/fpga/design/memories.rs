//! The parts for annotated variables and members.

use std::collections::BTreeSet;
use std::iter::successors;

use llvm_spirv_annotations::Carrier;

use super::Part;
use super::annotated::has_memory_attribute;
use super::layout::{MemberShape, Shape};
use super::lines::{is_users, stated_line};
use super::names::{Declared, member_name};
use super::view::View;
use crate::analysis::addresses::is_address_step;
use crate::diagnostic::SourceLine;
use crate::diagnostic::demangle::demangle;
use crate::fpga::report::ItemKind;
use crate::fpga::settings::stated_settings;
use crate::fpga::sites::Site;
use crate::fpga::trace::Mark;
use crate::llvm::{Kind, Opcode, Operation};

/// One annotation of the source, on one place in an object.
pub struct Memory<'t> {
    /// The first of its sites.
    pub site: usize,
    pub object: usize,
    pub offset: u64,
    /// One for each of its calls.
    pub marks: Vec<&'t Mark>,
    /// The user's line for that site.
    pub source: Option<SourceLine>,
}

/// What is known of an annotated member.
struct Member {
    declared: Declared,
    shape: Option<MemberShape>,
    /// Whether the object's own type has the member, so that its offset and the arrays around it are known.
    is_placed: bool,
}

impl<'c> View<'_, '_, 'c> {
    pub fn memory_part(&self, memory: &Memory) -> Option<Part> {
        let (design, address) = (self.design, self.address_of(memory.object));
        let (site, settings) = (&design.annotated.sites[memory.site], design.settings_of(memory.site));
        let stated = stated_line(site).filter(is_users);
        // A global `fpga_mem` has its settings in metadata too.
        if stated.is_none() && address.as_global().is_some() && has_memory_attribute(&stated_settings(address)) {
            return None;
        }

        let kind = if has_memory_attribute(&settings) { ItemKind::Memory } else { ItemKind::Value };
        let (mut part, shape) = match self.member(memory, site) {
            None => {
                (self.object_part(kind, design.names.variable(address), memory.object), self.shape_of(memory.object))
            }
            Some(Member { declared, shape, is_placed }) => {
                let size = shape.as_ref().filter(|_| is_placed).map(|shape| shape.own.bytes());
                let mut part = self.member_part(Part::new(kind, declared), memory, size);
                part.is_shape_uncertain = !is_placed;
                (part, shape.map(MemberShape::whole))
            }
        };
        part.item.source = stated.or(part.item.source).or(memory.source.clone());
        part.item.layout = shape.filter(|_| kind == ItemKind::Memory).map(|shape| shape.layout(&settings));
        part.is_idle = self.is_idle(memory, site, &part);
        Some(design.with_site(part, memory.site))
    }

    fn is_idle(&self, memory: &Memory, site: &Site, part: &Part) -> bool {
        let object = &self.trace.objects[memory.object];
        let is_reached = match part.is_member {
            true => !part.is_idle,
            false => !object.accesses.is_empty(),
        };
        // An optimiser forwards stores to loads, which leaves such a variable in registers just as its author wished.
        let is_scalar =
            part.item.layout.as_ref().is_none_or(|layout| layout.is_register || layout.dimensions.is_empty());
        let is_forwarded = is_scalar && site.function().is_some_and(|function| function.is_optimised());
        // Another kernel may use a global, or another instance of a template, and that may be in another module.
        let is_elsewhere = self.address_of(memory.object).as_instruction().is_none() || is_in_template(site);
        !is_reached && !object.escapes && !is_forwarded && !is_elsewhere
    }

    /// The member that an annotation is on, unless it is on a whole variable.
    fn member(&self, memory: &Memory, site: &Site<'c>) -> Option<Member> {
        let (design, address, module) = (self.design, self.address_of(memory.object), self.design.module);
        if site.carrier != Carrier::Pointer {
            return None;
        }
        let line = stated_line(site);
        if let Some((declared, shape)) =
            line.as_ref().and_then(|line| design.names.member(address, memory.offset, line))
        {
            return Some(Member { declared, shape: Some(shape), is_placed: true });
        }

        // The optimiser removes the `getelementptr` to a first member, which then looks like its struct.
        let (step, ty) = (step_to_member(site), self.trace.objects[memory.object].ty);
        if step.is_none() && memory.offset == 0 && !design.judge.is_sycl {
            return None;
        }
        let wanted = step.map(|step| step.result_element_type());
        let placed = ty.and_then(|ty| MemberShape::within(module, ty, memory.offset, wanted));
        let is_placed = placed.is_some() && (step.is_some() || memory.offset > 0);
        let shape = placed.or(wanted.map(|ty| MemberShape { outer: Vec::new(), own: Shape::of(module, ty) }));

        let Declared { name, source } = design.names.variable(address);
        let name = match step.filter(|step| !step.name().is_empty()) {
            _ if memory.offset == 0 && !line.as_ref().is_some_and(is_users) => name,
            Some(step) => format!("{name}.{}", member_name(step.value())),
            None => format!("{name} at byte {}", memory.offset),
        };
        Some(Member { declared: Declared { name, source }, shape, is_placed })
    }

    /// Gives a part the accesses through its annotation, and any others to its `size` bytes, such as a copy of the
    /// struct.
    fn member_part(&self, mut part: Part, memory: &Memory, size: Option<u64>) -> Part {
        let mut accesses = BTreeSet::from_iter(memory.marks.iter().flat_map(|mark| &mark.accesses).copied());
        if let Some(size) = size {
            accesses.extend(self.trace.objects[memory.object].accesses_within(memory.offset, size));
        }
        part.is_idle = accesses.is_empty() && !memory.marks.iter().any(|mark| mark.is_accessed);
        part.item.accesses = self.reach(accesses);
        part.item.escapes = self.trace.objects[memory.object].escapes;
        Part { object: Some(memory.object), is_member: true, ..part }
    }
}

/// The `getelementptr` that an annotation is on, if it ends at a member of a struct.
fn step_to_member<'c>(site: &Site<'c>) -> Option<Operation<'c>> {
    let steps = successors(site.value.as_operation(), |step| step.operand(0).as_operation());
    let step = steps.take_while(|&step| is_address_step(step)).find(|step| step.opcode() == Opcode::GetElementPtr)?;
    let mut indices = step.operands().skip(2);
    let parents = successors(Some(step.source_element_type()), |ty| ty.member(indices.next()?.as_u64().unwrap_or(0)));
    parents.take(step.operand_count() as usize - 2).last().is_some_and(|ty| ty.is_struct()).then_some(step)
}

/// Whether the function that has an annotation, before any inlining, is a template or lies within one.
fn is_in_template(site: &Site) -> bool {
    let location = site.call.and_then(|call| call.debug_location());
    let mut scopes = successors(location.and_then(|location| location.entity().scope), |scope| scope.entity().scope);
    let symbol = match scopes.find(|scope| scope.entity().kind == Kind::Subprogram) {
        Some(subprogram) => subprogram.entity().linkage_name,
        None => site.function().map_or(&[][..], |function| function.name()),
    };
    demangle(&String::from_utf8_lossy(symbol)).is_some_and(|name| name.contains('<'))
}
