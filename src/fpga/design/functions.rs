//! The parts that kernels, their arguments and other functions ask for.

use super::Part;
use super::attributes::{dropped, enumerant, stated};
use super::names::Declared;
use super::view::View;
use crate::diagnostic::cause::ToSpirvWarning;
use crate::fpga::report::{Attribute, ItemKind, Outcome};
use crate::fpga::sycl::{self, Syntax, spell_call};
use crate::llvm::{AttributeSite, Function, Value};
use crate::mapping::address_space::PRIVATE;
use crate::mapping::decorations::{DECORATIONS, buffer_locations, parameter_lists};
use crate::mapping::entry_points::is_entry_point;
use crate::mapping::metadata::{INTERFACE, function_decorations, is_for_fpga, kernel_modes};
use crate::spirv::{Decoration, ExecutionMode};

impl<'c> View<'_, '_, 'c> {
    pub fn function_parts(&self) -> Vec<Part> {
        let root = self.trace.frames[0].function;
        let (mut parts, [of_root, _]) = (Vec::new(), self.attributes_of(root));
        for (frame, called) in self.trace.frames.iter().enumerate() {
            let function = called.function;
            let sites = self.design.sites_on.get(&function.value()).map_or(&[][..], Vec::as_slice);
            if !function.has_attachments() && sites.is_empty() {
                continue;
            }
            let [mut attributes, properties] = self.attributes_of(function);
            // A SYCL kernel has the attributes of the `operator()` that it calls.
            let is_body = sycl::is_kernel(root) && called.caller.is_some_and(|(caller, _)| caller == 0);
            attributes.retain(|attribute| !is_body || !of_root.contains(attribute));
            let is_kernel = frame == 0 && is_entry_point(function, self.design.target);
            let part = || {
                let Declared { name, source } = self.design.names.function(function);
                // A library function's namespace and template arguments say nothing to its caller.
                let short = || name.split('<').next().and_then(|path| path.rsplit("::").next()).unwrap_or_default();
                let name = if source.is_some() || is_kernel { &name } else { short() }.to_owned();
                let declared = Declared { name, source: source.or_else(|| self.line_at(frame, None)) };
                Part::new(if is_kernel { ItemKind::Kernel } else { ItemKind::Function }, declared)
            };
            for (attributes, method) in [(attributes, "operator()"), (properties, "get")] {
                if !attributes.is_empty() {
                    let mut part = part();
                    let line = is_kernel.then(|| self.design.names.functor_member(function, method)).flatten();
                    (part.item.attributes, part.item.source) = (attributes, line.or(part.item.source));
                    parts.push(part);
                }
            }
            parts.extend(sites.iter().map(|&site| self.design.with_site(part(), site)));
            parts.extend(
                function
                    .parameters()
                    .enumerate()
                    .filter_map(|parameter| self.argument_part(frame, function, parameter)),
            );
        }
        parts
    }

    /// What a function asks for with attributes, and with a SYCL kernel's properties.
    fn attributes_of(&self, function: Function<'c>) -> [Vec<Attribute>; 2] {
        let (judge, mut attributes) = (&self.design.judge, Vec::new());
        let mut properties =
            Vec::from_iter(stated(function.attachment(DECORATIONS)).into_iter().map(|(_, attribute)| attribute));
        // The walker refuses malformed metadata.
        for (kind, mode, words) in kernel_modes(function).unwrap_or_default() {
            let outcome = match function.is_kernel() {
                true => judge.hint(mode, enumerant(format_args!("{mode:?}"), &words)),
                false if is_for_fpga(mode) => dropped(ToSpirvWarning::KernelHintOnFunction { kind }),
                false => continue,
            };
            match mode {
                _ if kind != INTERFACE => attributes.push(Attribute { asked: spell_call(kind, &words), outcome }),
                ExecutionMode::StreamingInterfaceINTEL => {
                    properties.push(Attribute {
                        asked: sycl::spell("streaming_interface{<>|_remove_downstream_stall}", &words),
                        outcome,
                    });
                }
                _ => properties.push(Attribute {
                    asked: sycl::spell("register_map_interface{<>|_wait_for_done_write}", &words),
                    outcome,
                }),
            }
        }
        let decorations = function_decorations(function).unwrap_or_default().into_iter();
        attributes.extend(
            decorations
                .filter_map(|(_, decoration, words)| judge.decoration_hint(decoration, &words, Syntax::Attribute)),
        );
        attributes.extend(restricts_all(function).then(|| no_alias("kernel_args_restrict")));
        [attributes, properties]
    }

    fn argument_part(
        &self,
        frame: usize,
        function: Function<'c>,
        (index, parameter): (usize, Value<'c>),
    ) -> Option<Part> {
        let list = parameter_lists(function).find(|(own, _)| *own == parameter).map(|(_, list)| list);
        let mut entries = stated(list);
        if let Some(bytes) = function.attribute_value(AttributeSite::Parameter(index as u32), "align")
            && self.design.names.type_of_argument(parameter).is_some_and(|name| name.contains(sycl::ALIGNMENT_KEY))
        {
            let (asked, outcome) = (format!("alignment<{bytes}>"), Outcome::Became(format!("Alignment {bytes}")));
            entries.push((vec![Decoration::Alignment as u32], Attribute { asked, outcome }));
        }
        if is_restricted(function, index) && !restricts_all(function) {
            entries.push((vec![Decoration::FuncParamAttr as u32], no_alias("no_alias")));
        }
        let buffer = Decoration::BufferLocationALTERA;
        if let Some((_, location)) = buffer_locations(function).find(|&(own, _)| own == index)
            && !entries.iter().any(|(words, _)| words[..] == [buffer as u32, location])
        {
            entries.push((
                vec![buffer as u32, location],
                self.design.judge.decoration_hint(buffer, &[location], Syntax::Property)?,
            ));
        }
        entries.first()?;
        let Declared { name, source } = self.design.names.variable(parameter);
        let mut part =
            Part::new(ItemKind::Argument, Declared { name, source: source.or_else(|| self.line_at(frame, None)) });
        if let Some(object) = self.trace.objects.get_index_of(&(frame, parameter)) {
            part = self.with_accesses_to(part, object);
        }
        part.interface = entries.iter().map(|(words, attribute)| (words.clone(), attribute.asked.clone())).collect();
        part.item.attributes = entries.into_iter().map(|(_, attribute)| attribute).collect();
        Some(part)
    }
}

fn is_restricted(kernel: Function, index: usize) -> bool {
    sycl::is_kernel(kernel) && kernel.attribute_value(AttributeSite::Parameter(index as u32), "noalias").is_some()
}

/// Whether a SYCL kernel has pointers to global memory, and all are restricted.
fn restricts_all(kernel: Function) -> bool {
    let is_buffer = |parameter: Value| parameter.ty().address_space().is_some_and(|space| space != PRIVATE);
    let mut buffers = kernel.parameters().enumerate().filter(|&(_, parameter)| is_buffer(parameter)).peekable();
    buffers.peek().is_some() && buffers.all(|(index, _)| is_restricted(kernel, index))
}

fn no_alias(asked: &str) -> Attribute {
    Attribute { asked: asked.to_owned(), outcome: Outcome::Became("FuncParamAttr NoAlias".to_owned()) }
}
