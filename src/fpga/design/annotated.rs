//! The parts that annotation calls, and decorations in an instruction's metadata, ask for.

use std::iter::successors;

use llvm_spirv_annotations::{Carrier, Group, Setting};
use rustc_hash::FxHashSet;

use super::attributes::{dropped, stated};
use super::layout::Shape;
use super::names::{Declared, without_suffixes};
use super::view::View;
use super::{Design, Part};
use crate::analysis::addresses::is_address_step;
use crate::diagnostic::SourceLine;
use crate::diagnostic::cause::FpgaWarning::{self, Conflict, LatencyWithoutAccess, OnPointerVariable, OnUnusedPointer};
use crate::diagnostic::cause::ToSpirvWarning;
use crate::fpga::report::{AccessKind, ItemKind};
use crate::fpga::settings::stated_settings;
use crate::fpga::sites::Site;
use crate::fpga::sycl::Syntax;
use crate::fpga::trace::Mark;
use crate::llvm::{Instruction, Node, Opcode};
use crate::mapping::decorations::{ACCESS_CACHE_CONTROLS, DECORATIONS};
use crate::spirv::Decoration;

pub fn has_memory_attribute(settings: &[Setting]) -> bool {
    settings.iter().any(|setting| setting.group() == Some(Group::MemoryAttributes))
}

impl Design<'_, '_> {
    /// The FPGA settings that a site asks for.
    pub(super) fn settings_of(&self, site: usize) -> Vec<Setting> {
        let settings = self.annotated.asked[site].iter().flat_map(|annotation| annotation.settings());
        settings.filter(|setting| setting.group().is_some()).cloned().collect()
    }

    /// Gives a part what its annotation asks for.
    pub(super) fn with_site(&self, mut part: Part, site: usize) -> Part {
        let (asked, outcome) = (self.annotated.asked[site].as_deref(), &self.annotated.outcomes[site]);
        if self.options.annotation_report {
            (part.item.attributes, part.item.warnings) =
                self.judge.annotation(&self.annotated.sites[site], asked, outcome);
        }
        // The lints leave alone what the annotation's own findings have said.
        let has = |is_cause: fn(FpgaWarning) -> bool| outcome.findings.iter().any(|finding| is_cause(finding.cause()));
        let says_so_already = has(|cause| {
            matches!(cause, OnUnusedPointer { .. } | OnPointerVariable { .. } | LatencyWithoutAccess { .. })
        });
        part.object = part.object.filter(|_| !has(|cause| matches!(cause, Conflict { .. })));
        let settings = self.settings_of(site);
        Part {
            is_idle: part.is_idle && !settings.is_empty() && !says_so_already,
            settings,
            site: Some(site),
            root: self.first_on_root.get(&outcome.root).copied(),
            ..part
        }
    }
}

impl<'c> View<'_, '_, 'c> {
    pub fn annotated_parts(&self) -> Vec<Part> {
        let (design, mut parts, mut memories) = (self.design, Vec::new(), FxHashSet::default());
        for (frame, instruction, mark) in self.marked() {
            let Some(&[index]) = design.sites_on.get(&instruction.value()).map(Vec::as_slice) else { continue };
            let (site, settings) = (&design.annotated.sites[index], design.settings_of(index));
            let stated = site.stated_line().and_then(|line| design.names.lines.of_stated(&line));
            let source = stated.clone().or_else(|| self.line(frame, instruction));
            let is_memory = has_memory_attribute(&settings) || site.carrier == Carrier::Variable;
            let mut targets =
                mark.pointers.iter().filter_map(|pointer| Some((pointer.object?, pointer.offset))).peekable();
            if is_memory && targets.peek().is_some() {
                // A member's annotation is repeated at each of its uses.
                for (object, offset) in targets.filter(|&target| memories.insert((target, site.origin()))) {
                    let mut part = self.memory_part(site, &settings, object, offset);
                    part.item.source = stated.clone().or(part.item.source).or(source.clone());
                    parts.push(design.with_site(part, index));
                }
                continue;
            }
            let asks_for_unit =
                design.annotated.asked[index].as_ref().is_some_and(|asked| asked.concerns(Group::MemoryAccesses));
            let kind = match () {
                _ if site.is_register() => ItemKind::Register,
                _ if has_memory_attribute(&settings) => ItemKind::Memory,
                _ if asks_for_unit || !settings.is_empty() => ItemKind::Access,
                _ => ItemKind::Value,
            };
            let mut part = self.access_part(kind, source, mark);
            part.is_idle = site.carrier == Carrier::Pointer && !mark.is_accessed && !mark.escapes;
            parts.push(design.with_site(part, index));
        }
        parts
    }

    /// The variable, or the member of one, that an annotation is on.
    fn memory_part(&self, site: &Site<'c>, settings: &[Setting], object: usize, offset: u64) -> Part {
        let (design, address) = (self.design, self.address_of(object));
        let (module, whole) = (design.module, self.trace.objects[object].ty.map(Shape::of));
        let steps = successors(site.value.as_operation(), |step| step.operand(0).as_operation());
        let step = steps.take_while(|&step| is_address_step(step)).find(|step| step.opcode() == Opcode::GetElementPtr);
        let line = site.stated_line().filter(|_| site.carrier == Carrier::Pointer);
        let member = line.as_ref().and_then(|line| design.names.member(address, offset, line));
        // The optimiser removes the `getelementptr` to a first member, which then looks like its struct.
        let is_member = site.carrier == Carrier::Pointer
            && whole.as_ref().is_some_and(Shape::has_members)
            && (offset > 0 || step.is_some() || member.is_some() || design.judge.is_sycl);

        let is_users = |line: &SourceLine| design.names.lines.of_stated(line).is_some();
        let declared = member.unwrap_or_else(|| {
            let Declared { name, source } = design.names.variable(address);
            let field = step.filter(|step| !step.name().is_empty()).map(|step| {
                without_suffixes(&step.display_name()).trim_end_matches(|c: char| c.is_ascii_digit()).to_owned()
            });
            match field {
                _ if !is_member || offset == 0 && !line.as_ref().is_some_and(is_users) => Declared { name, source },
                Some(field) => Declared { name: format!("{name}.{field}"), source },
                None => Declared { name: format!("{name} at byte {offset}"), source },
            }
        });
        let wanted = step.filter(|step| step.operand_count() > 2).map(|step| step.result_element_type());
        let shape = whole.map(|whole| if is_member { whole.member(module, offset, wanted) } else { whole });
        let bytes = shape.as_ref().filter(|_| is_member).map(|shape| (offset, shape.size(module)));

        let kind = if has_memory_attribute(settings) { ItemKind::Memory } else { ItemKind::Value };
        let mut part = self.with_accesses_to(Part::new(kind, declared), object, bytes);
        part.item.layout = shape.filter(|_| kind == ItemKind::Memory).map(|shape| shape.layout(module, settings));
        // An optimiser forwards stores to loads, which leaves such a variable in registers just as its author wished.
        let is_scalar =
            part.item.layout.as_ref().is_none_or(|layout| layout.is_register || layout.dimensions.is_empty());
        part.is_idle &= !(is_scalar && site.function().is_some_and(|function| function.is_optimised()));
        // Other kernels may use a global, and so may other modules.
        part.is_idle &= address.as_instruction().is_some();
        part
    }

    pub fn decorated_parts(&self) -> Vec<Part> {
        let marked = self.marked().filter(|(_, instruction, _)| instruction.has_attachments());
        marked
            .flat_map(|(frame, instruction, mark)| {
                [self.decorated(frame, instruction, mark), self.cache_controlled(frame, instruction, mark)]
            })
            .flatten()
            .collect()
    }

    fn decorated(&self, frame: usize, instruction: Instruction<'c>, mark: &Mark) -> Option<Part> {
        let mut attributes =
            Vec::from_iter(stated(instruction.attachment(DECORATIONS)).into_iter().map(|(_, attribute)| attribute));
        attributes.first()?;
        let settings = stated_settings(instruction.value());
        let variable =
            mark.pointers.first().and_then(|pointer| pointer.object).filter(|_| instruction.opcode() == Opcode::Alloca);
        let mut part = match variable {
            Some(object) => {
                let declared = self.design.names.variable(instruction.value());
                let mut part = self.with_accesses_to(Part::new(ItemKind::Memory, declared), object, None);
                part.item.layout =
                    self.trace.objects[object].ty.map(|ty| Shape::of(ty).layout(self.design.module, &settings));
                Part { is_idle: false, ..part }
            }
            None => self.access_part(ItemKind::Access, self.line(frame, instruction), mark),
        };
        if instruction.ty().is_void() {
            let cause = ToSpirvWarning::NoResultToDecorate { opcode: format!("{:?}", instruction.opcode()) };
            attributes.iter_mut().for_each(|attribute| attribute.outcome = dropped(cause.clone()));
        }
        part.item.attributes = attributes;
        Some(Part { settings, ..part })
    }

    /// The cache controls that hold for one instruction alone.
    fn cache_controlled(&self, frame: usize, instruction: Instruction<'c>, mark: &Mark) -> Option<Part> {
        let attribute = |words: Vec<u32>| {
            self.design.judge.decoration_hint(
                Decoration::from_u32(*words.first()?)?,
                words.get(1..3)?,
                Syntax::Property,
            )
        };
        let entries = instruction.attachment(ACCESS_CACHE_CONTROLS)?.children().filter_map(Node::words);
        let mut part = self.access_part(ItemKind::Access, self.line(frame, instruction), mark);
        part.item.attributes = entries.filter_map(attribute).collect();
        let kind = if instruction.opcode() == Opcode::Store { AccessKind::Store } else { AccessKind::Load };
        part.item.accesses = vec![self.reach_of(kind, frame, instruction)];
        Some(part)
    }
}
