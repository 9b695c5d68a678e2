//! The parts that global variables ask for: pipes, device globals and memories.

use super::annotated::has_memory_attribute;
use super::attributes::stated;
use super::lines::{is_users, stated_line};
use super::view::View;
use super::{Design, Part};
use crate::fpga::report::{Attribute, ItemKind, Outcome};
use crate::fpga::settings::stated_settings;
use crate::fpga::sycl::{self, DEVICE_IMAGE_SCOPE, PIPE_PROPERTIES, Syntax};
use crate::llvm::{Global, Linkage, Value};
use crate::mapping::decorations::DECORATIONS;
use crate::mapping::metadata::{IO_PIPE, integers};
use crate::mapping::opaque::is_pipe_storage;
use crate::spirv::Decoration;

impl View<'_, '_, '_> {
    /// The parts for an object, if it is a global.
    pub fn global_parts(&self, object: usize) -> Vec<Part> {
        let global = self.address_of(object).as_global();
        let parts = global.map(|global| self.design.parts_of_global(global, self.trace.objects[object].is_pipe));
        parts.into_iter().flatten().map(|part| self.with_accesses_to(part, object)).collect()
    }
}

impl<'c> Design<'_, 'c> {
    /// The parts for a global that no instruction names.
    pub(super) fn unused_global_parts(&self, global: Global<'c>) -> Vec<Part> {
        let sites = self.sites_on.get(&global.value()).map_or(0, Vec::len);
        // Another module may use it, and DPC++ leaves a global in each of the modules that it splits a design into.
        let is_idle =
            sites > 0 && global.linkage() == Linkage::Local && !self.judge.is_sycl && uses(global.value()) == sites;
        let with_use =
            |part: Part| Part { is_idle: is_idle && !self.is_cut_short && !part.settings.is_empty(), ..part };
        self.parts_of_global(global, false).into_iter().map(with_use).collect()
    }

    fn parts_of_global(&self, global: Global<'c>, is_opened_as_pipe: bool) -> Vec<Part> {
        let (value, mut parts) = (global.value(), Vec::new());
        let with_layout = |mut part: Part| {
            let is_memory = has_memory_attribute(&part.settings) && global.value_type().is_sized();
            part.item.layout =
                is_memory.then(|| self.names.shape(self.module, value, global.value_type()).layout(&part.settings));
            part
        };
        for &site in self.sites_on.get(&value).into_iter().flatten() {
            let kind = if has_memory_attribute(&self.settings_of(site)) { ItemKind::Memory } else { ItemKind::Value };
            let mut part = self.with_site(Part::new(kind, self.names.variable(value)), site);
            let stated = stated_line(&self.annotated.sites[site]).filter(is_users);
            part.item.source = stated.or(part.item.source);
            parts.push(with_layout(part));
        }

        let decorations = stated(global.attachment(DECORATIONS)).into_iter().map(|(_, attribute)| attribute);
        let channel = integers(value, IO_PIPE).ok().flatten();
        let (kind, mut attributes) = if is_opened_as_pipe || is_pipe_storage(global) || channel.is_some() {
            let channel = channel
                .and_then(|id| self.judge.decoration_hint(Decoration::IOPipeStorageALTERA, &id, Syntax::Attribute));
            (ItemKind::Pipe, pipe_attributes(global).chain(channel).collect())
        } else if sycl::is_device_global(value) {
            let outcome = Outcome::Became("a variable that holds the data itself".to_owned());
            let scope = value
                .string_attribute(DEVICE_IMAGE_SCOPE)
                .map(|_| Attribute { asked: "device_image_scope".to_owned(), outcome });
            (ItemKind::DeviceGlobal, Vec::from_iter(scope))
        } else {
            (ItemKind::Memory, Vec::new())
        };
        attributes.extend(decorations);
        if !attributes.is_empty() {
            let declared = if kind == ItemKind::Pipe { self.names.pipe(value) } else { self.names.variable(value) };
            let mut part = Part { settings: stated_settings(value), ..Part::new(kind, declared) };
            part.item.attributes = attributes;
            parts.push(with_layout(part));
        }
        parts
    }
}

/// A pipe's properties are the members of its storage, after the size and the alignment of a packet.
fn pipe_attributes(storage: Global) -> impl Iterator<Item = Attribute> {
    let members = storage.initializer().into_iter().flat_map(Value::members).skip(2);
    members.zip(PIPE_PROPERTIES).filter_map(|(member, (pattern, default))| {
        let number = member.as_u64().filter(|&number| Some(number) != default)?;
        Some(Attribute {
            asked: sycl::spell(pattern, &[number]),
            outcome: Outcome::Became(format!("{number} in the pipe's storage")),
        })
    })
}

/// How often a constant is used, directly or through casts and offsets.
fn uses(value: Value) -> usize {
    value.users().map(|user| if user.is_constant() && user.as_operation().is_some() { uses(user) } else { 1 }).sum()
}
