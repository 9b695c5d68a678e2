//! Replaces a kernel's parameters with what a shader has: bindings, workgroup arrays and a block of values.

use super::entry_points::{inherit_stage, prologue, required_size, stated_mode};
use super::images;
use super::interface::{Entry, Shared, storage_buffer};
use crate::diagnostic::Result;
use crate::diagnostic::cause::{KernelsError, ToSpirvError};
use crate::llvm::{AttributeSite, Function, Metadata, Module, Opcode, Type, TypeKind, Value};
use crate::mapping::address_space::{CONSTANT, LOCAL};
use crate::mapping::decorations::add_decoration;
use crate::mapping::kernel_arguments::{ACCESS, ACCESS_QUALIFIERS, BASE_TYPES, NAMES, TYPES};
use crate::mapping::metadata::STATED_MODES;
use crate::mapping::opaque;
use crate::mapping::shader::ARRAY_LENGTH;
use crate::reflection::{Argument, Kernel, Passing};
use crate::spirv::{AccessQualifier, Decoration, ExecutionMode, Op};

/// Replaces a kernel with an entry point that has no parameters.
pub fn bind<'c>(kernel: Function<'c>, shared: &mut Shared<'c>) -> Result<Entry<'c>> {
    if !kernel.return_type().is_void() {
        return Err(ToSpirvError::KernelReturnsValue.into());
    }
    let described = Kernel {
        name: String::from_utf8_lossy(kernel.name()).into_owned(),
        required_workgroup_size: required_size(kernel)?,
        required_subgroup_size: stated_mode(kernel, ExecutionMode::SubgroupSize)?.map(|words| words[0]),
        ..Kernel::default()
    };
    let mut entry = Entry::new(kernel.without_parameters(), described, shared.argument_set);
    inherit_stage(entry.function, kernel);
    inherit_float_controls(entry.function, kernel);
    let mut replacements = Vec::new();
    for (index, value) in (0..).zip(kernel.parameters()) {
        let parameter = Parameter { kernel, index, value };
        let (passing, replacement) = parameter.bind(&mut entry, shared)?;
        entry.kernel.arguments.push(Argument {
            name: parameter.name(),
            type_name: parameter.stated(TYPES).into(),
            passing,
        });
        replacements.push(replacement);
    }
    images::lower(&mut entry, shared)?;
    kernel.parameters().zip(replacements).for_each(|(old, new)| old.replace_all_uses_with(new));
    kernel.discard();
    Ok(entry)
}

/// Of the execution modes that metadata states for a kernel, only those about floats mean something in a shader.
fn inherit_float_controls<'c>(entry: Function<'c>, kernel: Function<'c>) {
    let module = Module::of(entry);
    let float_controls = ExecutionMode::DenormPreserve as u32..=ExecutionMode::RoundingModeRTZ as u32;
    for node in module.named_metadata(STATED_MODES) {
        if let [owner, mode, width] = node.operands()[..]
            && owner.as_value().map(Value::strip_casts) == Some(kernel.value())
            && mode.as_word().is_some_and(|mode| float_controls.contains(&mode))
        {
            module.add_named_metadata(STATED_MODES, [module.node([Metadata::Value(entry.value()), mode, width])]);
        }
    }
}

struct Parameter<'c> {
    kernel: Function<'c>,
    index: u32,
    value: Value<'c>,
}

impl<'c> Parameter<'c> {
    /// The parameter's item in a list of metadata, such as `!kernel_arg_type`.
    fn stated(&self, kind: &str) -> &'c str {
        let item = || self.kernel.attachment(kind)?.operands().get(self.index as usize)?.as_str();
        item().unwrap_or_default()
    }

    fn name(&self) -> String {
        match self.stated(NAMES) {
            "" => String::from_utf8_lossy(self.value.name()).into_owned(),
            stated => stated.to_owned(),
        }
    }

    fn attribute(&self, name: &str) -> Option<u64> {
        self.kernel.attribute_value(AttributeSite::Parameter(self.index), name)
    }

    /// The type of an image, a sampler or the like. In older IR only the metadata has it.
    fn opaque_type(&self) -> Option<Type<'c>> {
        let access = ACCESS_QUALIFIERS.spirv(self.stated(ACCESS)).unwrap_or(AccessQualifier::ReadOnly);
        let own = Some(self.value.ty()).filter(|ty| ty.kind() == TypeKind::Target);
        own.or_else(|| opaque::from_source_name(self.stated(BASE_TYPES), access, self.value.ty()))
    }

    /// The integer that a buffer is made of. Bytes and shorts keep their width, since a store to part
    /// of a word takes two atomics.
    fn element_type(&self) -> Type<'c> {
        self.value.ty().int(8 * self.attribute("align").unwrap_or(4).min(4) as u32)
    }

    /// Says how the host passes the argument, and returns what stands for it in the body.
    fn bind(&self, entry: &mut Entry<'c>, shared: &mut Shared<'c>) -> Result<(Passing, Value<'c>)> {
        let (module, ty) = (Module::of(entry.function), self.value.ty());
        let copied = self.kernel.type_attribute(AttributeSite::Parameter(self.index), "byval");
        if let Some(opaque) = self.opaque_type() {
            let what = || format!("the argument type `{}`", opaque::source_name(opaque).unwrap_or(opaque.to_string()));
            let passing = images::passing(opaque, entry.new_descriptor());
            return Ok((passing.ok_or_else(|| KernelsError::NotInVulkan { what: what() })?, ty.poison()));
        }
        Ok(match ty.address_space() {
            Some(LOCAL) if copied.is_none() => self.local_array(entry, shared),
            Some(_) if copied.is_none() => self.buffer(entry),
            _ => {
                let contents = copied.unwrap_or(ty);
                let (size, alignment) = (module.size_of(contents), module.alignment_of(contents));
                let offset = entry.reserve(size, alignment);
                let value = match copied {
                    None => entry.load_value(ty, offset),
                    Some(_) => {
                        let (builder, source) = (prologue(entry.function), entry.address_of_value(offset));
                        let copy = builder.variable(contents, alignment);
                        builder.copy_memory(copy, source, module.int(32).constant(size), alignment, false);
                        builder.cast(Opcode::AddrSpaceCast, copy, ty)
                    }
                };
                (Passing::Value { offset, size: size as u32 }, value)
            }
        })
    }

    fn buffer(&self, entry: &mut Entry<'c>) -> (Passing, Value<'c>) {
        let (module, ty, descriptor) = (Module::of(entry.function), self.value.ty(), entry.new_descriptor());
        let buffer = storage_buffer(module, self.element_type(), descriptor, &self.name());
        if ty.address_space() == Some(CONSTANT) || self.attribute("readonly").is_some() {
            add_decoration(module, buffer, &[Decoration::NonWritable as u32]);
        }
        // The host may pass one buffer for two arguments, and Vulkan assumes otherwise unless it is told.
        if ty.address_space() != Some(CONSTANT) && self.attribute("noalias").is_none() {
            add_decoration(module, buffer, &[Decoration::Aliased as u32]);
        }
        entry.buffers.insert(buffer, self.index as usize);
        (Passing::StorageBuffer(descriptor), buffer.in_address_space(ty))
    }

    fn local_array(&self, entry: &mut Entry<'c>, shared: &mut Shared<'c>) -> (Passing, Value<'c>) {
        let module = Module::of(entry.function);
        let earlier =
            entry.kernel.arguments.iter().filter(|it| matches!(it.passing, Passing::Workgroup { .. })).count();
        // An atomic of 64 bits needs an array of such integers.
        let mut words = self.stated(BASE_TYPES).split(|letter: char| !letter.is_alphanumeric());
        let element = module.int(if words.any(|word| matches!(word, "long" | "ulong")) { 64 } else { 32 });
        let (spec_id, array) = (shared.local_array_id(earlier as u32), module.add_global(element.array(0), LOCAL));
        array.set_name(self.name().as_bytes());
        let mut length = module.node_of_words(&[Op::SpecConstant as u32, spec_id, 1]);
        // A host divides the bytes by the size of an element, and may drop the rest.
        if self.element_type().int_width() < element.int_width() {
            let sum = [
                module.word(Op::IAdd as u32),
                Metadata::Value(module.int(32).poison()),
                Metadata::Node(length),
                module.word(1),
            ];
            length = module.node(sum);
        }
        array.attach(ARRAY_LENGTH, length);
        (Passing::Workgroup { spec_id, element_size: module.size_of(element) as u32 }, array.value())
    }
}
