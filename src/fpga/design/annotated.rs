//! The parts that annotation calls, and decorations in an instruction's metadata, ask for.

use indexmap::IndexMap;
use llvm_spirv_annotations::{Carrier, Group, Setting};

use super::attributes::{dropped, stated};
use super::lines::{is_users, stated_line};
use super::memories::Memory;
use super::view::View;
use super::{Design, Part};
use crate::diagnostic::cause::FpgaWarning::{self, Conflict, LatencyWithoutAccess, OnPointerVariable, OnUnusedPointer};
use crate::diagnostic::cause::ToSpirvWarning;
use crate::fpga::report::{AccessKind, ItemKind};
use crate::fpga::settings::stated_settings;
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
        // A member's annotation is repeated at each of its uses, which all make one memory.
        let (design, mut parts, mut memories) = (self.design, Vec::new(), IndexMap::<_, Memory>::new());
        for (frame, instruction, mark) in self.marked() {
            let Some(&[index]) = design.sites_on.get(&instruction.value()).map(Vec::as_slice) else { continue };
            let (site, settings) = (&design.annotated.sites[index], design.settings_of(index));
            let source = stated_line(site).filter(is_users).or_else(|| self.line(frame, instruction));
            let is_memory = has_memory_attribute(&settings) || site.carrier == Carrier::Variable;
            let mut targets =
                mark.pointers.iter().filter_map(|pointer| Some((pointer.object?, pointer.offset))).peekable();
            if is_memory && targets.peek().is_some() {
                for (object, offset) in targets {
                    let memory = || Memory { site: index, object, offset, marks: Vec::new(), source: source.clone() };
                    memories.entry((object, offset, site.origin())).or_insert_with(memory).marks.push(mark);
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
        parts.extend(memories.values().filter_map(|memory| self.memory_part(memory)));
        parts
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
                let mut part = self.object_part(ItemKind::Memory, declared, object);
                part.item.layout = self.shape_of(object).map(|shape| shape.layout(&settings));
                part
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
