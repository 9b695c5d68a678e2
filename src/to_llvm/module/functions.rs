//! Functions: their declarations, attributes and metadata.

use super::vector_compute::{add_attribute, add_function_attribute};
use crate::diagnostic::cause::ToLlvmError;
use crate::diagnostic::{Location, Result};
use crate::llvm::{Attribute, AttributeSite, Function, Linkage, Metadata, Type, TypeKind};
use crate::mapping::attributes::{FUNCTION_CONTROLS, MEMORY_EFFECTS, PARAMETER_ATTRIBUTES};
use crate::mapping::decorations::PARAMETER_DECORATIONS;
use crate::mapping::device_addresses::is_device_address;
use crate::mapping::metadata::{BUFFER_LOCATIONS, FUNCTION_DECORATIONS, Form, RUNTIME_ALIGNED};
use crate::mapping::vector_compute::OF_PARAMETERS;
use crate::spirv::grammar::unlisted;
use crate::spirv::read::{Decorated, Inst};
use crate::spirv::{
    Capability, Decoration, FunctionControl, FunctionParameterAttribute as Parameter, Id, Op, StorageClass,
};
use crate::to_llvm::Walker;
use crate::to_llvm::values::Slot;

impl<'a, 'c> Walker<'a, 'c> {
    /// Declares every function, and then translates the bodies.
    pub fn functions(&mut self) -> Result<()> {
        let definitions = self.outline.functions.iter().filter(|function| !self.kernels.is_wrapper(function.id()));
        let functions = Vec::from_iter(definitions.copied()).into_iter().map(|definition| {
            Ok((definition, self.function(definition.id()).map_err(|error| error.at(|| definition.location()))?))
        });
        for (definition, function) in functions.collect::<Result<Vec<_>>>()? {
            if self.symbol(definition.id()).1 != Linkage::Imported {
                log::debug!("translating `{}`", function.display_name());
                self.translate_body(definition, function)?;
            }
        }
        Ok(())
    }

    /// The LLVM function for an id. The first request declares it.
    pub fn function(&mut self, id: Id) -> Result<Function<'c>> {
        let definition = self.binary.definition(id)?.expect(Op::Function, "function")?;
        if let Slot::Value(known) = self.slot(id)?
            && let Some(function) = known.as_function()
        {
            return Ok(function);
        }
        let (mut name, mut linkage) = self.symbol(id);
        let has_body = !self.outline.body(definition).labels.is_empty();
        let kernel = self.kernels.name_of(id);
        if let Some(kernel) = &kernel {
            (name, linkage) = (kernel.clone(), Linkage::Exported);
        } else if self.kernels.has_name(&name) && has_body {
            (name, linkage) = ([&name[..], b".body"].concat(), Linkage::Local);
        } else if !has_body {
            linkage = Linkage::Imported;
        } else if name.starts_with(b"llvm.") {
            // LLVM reserves this prefix for intrinsics.
            name.insert(0, b'_');
        }

        let ty = self.function_type(definition)?;
        let earlier = self.module.symbol(&name).and_then(|symbol| symbol.as_function());
        let is_same = |earlier: &Function<'c>| {
            earlier.function_type() == ty
                && linkage == Linkage::Imported
                && Linkage::of_definition(earlier.value()) != Linkage::Local
        };
        let function = match earlier.filter(is_same) {
            Some(function) => function,
            None => {
                let function = self.declare_function(definition, kernel.is_some())?;
                self.link(function.value(), &name, linkage)?;
                function.adopt_intrinsic_conventions();
                function
            }
        };
        self.set(id, Slot::Value(function.value()))?;
        Ok(function)
    }

    fn function_type(&self, definition: Inst) -> Result<Type<'c>> {
        let id = self.binary.definition(definition.word(1)?)?.expect(Op::TypeFunction, "function type")?.id();
        self.ty(id)
    }

    /// Declares an unnamed function with the type, the attributes and the metadata of `definition`.
    pub fn declare_function(&mut self, definition: Inst<'a>, is_kernel: bool) -> Result<Function<'c>> {
        let function =
            self.module.add_function(self.function_type(definition)?, self.function_address_space(definition.id()));
        let parameters = Vec::from_iter(self.outline.parameters(definition));
        let types =
            self.passed_types(&Vec::from_iter(parameters.iter().flat_map(|parameter| parameter.result_type)))?;
        if self.returned_type(definition.result_type)?.function(&types) != function.function_type() {
            return Err(ToLlvmError::FunctionTypeMismatch.into());
        }
        function.set_convention(is_kernel);
        control_attributes(function, FunctionControl::from_bits_truncate(definition.word(0)?));
        self.attributes(function, AttributeSite::Return, definition.id(), function.return_type())?;
        for (index, (parameter, value)) in (0..).zip(parameters.iter().zip(function.parameters())) {
            value.set_name(&self.name(parameter.id()));
            self.attributes(function, AttributeSite::Parameter(index), parameter.id(), value.ty())?;
            for &decorated in self.decorations(parameter.id()) {
                add_attribute(function.value(), AttributeSite::Parameter(index), OF_PARAMETERS, decorated);
            }
        }
        self.parameter_metadata(function, &parameters)?;

        let mut rest = self.decorations(definition.id()).to_vec();
        rest.retain(|&decorated| {
            !(decorated.is(Decoration::LinkageAttributes)
                || decorated.is(Decoration::FuncParamAttr)
                || self.function_hint(function, decorated)
                || add_function_attribute(function, decorated))
        });
        self.annotate_symbol(function.value(), &mut rest);
        self.attach_decorations(function.value(), &rest).map(|()| function)
    }

    /// Translates the decorations of a parameter or a return value to the attributes that LLVM allows for its type.
    fn attributes(&mut self, function: Function<'c>, site: AttributeSite, id: Id, ty: Type<'c>) -> Result<()> {
        let add = |attribute| function.add_attribute(site, attribute);
        let stated = Vec::from_iter(self.parameter_attributes(id));
        let index = if let AttributeSite::Parameter(index) = site { Some(index) } else { None };
        for (attribute, name) in stated.iter().filter_map(|&found| Some((found, PARAMETER_ATTRIBUTES.llvm(found)?))) {
            match attribute {
                Parameter::Zext | Parameter::Sext if matches!(ty.kind(), TypeKind::Int(_)) => {
                    add(Attribute::Number(name, 0))
                }
                Parameter::Zext | Parameter::Sext => {}
                _ if !ty.is_pointer() || index.is_none() && attribute != Parameter::NoAlias => {}
                Parameter::NoWrite if stated.contains(&Parameter::NoReadWrite) => {}
                Parameter::Sret if index > Some(1) || !function.return_type().is_void() => {}
                Parameter::ByVal | Parameter::Sret => add(Attribute::Type(name, self.data_type(self.pointee_of(id)?)?)),
                _ => add(Attribute::Number(name, 0)),
            }
        }
        if ty.is_pointer()
            && index.is_some()
            && self.target.has_logical_pointers()
            && !is_device_address(ty)
            && self.outline.all(Op::EntryPoint).next().is_none()
        {
            // A library may have no call that reveals the pointee type, so `byref` records it.
            let pointee = self.pointee_of(id)?;
            if self.is_specialized(pointee) {
                return Err(
                    ToLlvmError::OpenSpecConstant { what: "the size of what a library's parameter points to" }.into()
                );
            }
            let pointee = if self.pointee_layout(id).is_some() {
                as_block(self.block_type(pointee, StorageClass::StorageBuffer)?, self.ty(pointee)?)
            } else {
                self.data_type(pointee)?
            };
            function.add_attribute(site, Attribute::Type("byref", pointee));
        }
        if ty.is_pointer() && index.is_some() {
            let by_id = self
                .decoration(id, Decoration::MaxByteOffsetId)
                .and_then(|constant| self.constant_integer(constant.word()));
            let extent = by_id.or(self.decoration(id, Decoration::MaxByteOffset).map(|bytes| bytes.word().into()));
            // `MaxByteOffset` only bounds the accesses, while `dereferenceable` promises that the bytes exist. That
            // promise holds only if the decoration was translated from LLVM IR.
            extent
                .filter(|&bytes| bytes != 0 && self.binary.is_from_llvm())
                .inspect(|&bytes| add(Attribute::Number("dereferenceable", bytes)));
            self.alignment(id)?.inspect(|&bytes| add(Attribute::Number("align", bytes.into())));
        }
        Ok(())
    }

    pub fn parameter_attributes(&self, id: Id) -> impl Iterator<Item = Parameter> + use<'a> {
        let attributes = self.decorations(id).iter().filter(|decorated| decorated.is(Decoration::FuncParamAttr));
        attributes.filter_map(|attribute| Parameter::from_u32(attribute.word()))
    }

    fn parameter_metadata(&mut self, function: Function<'c>, parameters: &[Inst]) -> Result<()> {
        let module = self.module;
        if function.is_kernel() || parameters.iter().any(|parameter| !self.decorations(parameter.id()).is_empty()) {
            // The attributes fully express `AlignmentId` and `MaxByteOffsetId`, and listing them would make the next
            // translation to SPIR-V create their constants again. Another producer's `MaxByteOffset` is not listed
            // either: after a round trip it would pass for `dereferenceable`, which promises more.
            let is_from_llvm = self.binary.is_from_llvm();
            let has_addresses = self.declares(Capability::PhysicalStorageBufferAddresses);
            let is_listed = |found: &Decorated| match found.decoration() {
                Some(Decoration::AlignmentId | Decoration::MaxByteOffsetId) => false,
                Some(Decoration::MaxByteOffset) => is_from_llvm,
                // An optimiser may remove parameters and leave this list, so it must not say which of them alias.
                Some(Decoration::Aliased | Decoration::Restrict) => !has_addresses,
                Some(Decoration::AliasedPointer | Decoration::RestrictPointer) => false,
                _ => true,
            };
            let lists = parameters.iter().map(|parameter| {
                let listed = Vec::from_iter(self.decorations(parameter.id()).iter().copied().filter(is_listed));
                self.decoration_list(&listed).map(Metadata::Node)
            });
            function.attach(PARAMETER_DECORATIONS, module.node(lists.collect::<Result<Vec<_>>>()?));
        }
        let location = |parameter: &Inst| self.decoration(parameter.id(), Decoration::BufferLocationALTERA);
        if parameters.iter().any(|parameter| location(parameter).is_some()) {
            let locations = parameters.iter().map(|p| module.word(location(p).map_or(u32::MAX, Decorated::word)));
            function.attach(BUFFER_LOCATIONS, module.node(locations));
        }
        // llvm-spirv writes an unregistered decoration in place of the parameter attribute.
        let is_aligned = |p: &Inst| {
            self.parameter_attributes(p.id()).any(|found| found == Parameter::RuntimeAlignedALTERA)
                || self
                    .decorations(p.id())
                    .iter()
                    .any(|found| found.number() == unlisted::RUNTIME_ALIGNED && found.word() != 0)
        };
        if parameters.iter().any(is_aligned) {
            let flags = parameters.iter().map(|p| Metadata::Value(module.int(1).constant(is_aligned(p).into())));
            function.attach(RUNTIME_ALIGNED, module.node(flags));
        }
        Ok(())
    }

    /// Attaches the metadata that corresponds to a function's decoration. Returns whether there is such metadata.
    fn function_hint(&self, function: Function<'c>, decorated: Decorated) -> bool {
        let Some(&(kind, (_, form))) = FUNCTION_DECORATIONS.rows().find(|(_, (known, _))| decorated.is(*known)) else {
            return false;
        };
        let attach = |kind, words: &[u32]| function.attach(kind, self.module.node_of_words(words));
        match (form, decorated.words()) {
            (Form::UnlessZero, []) => attach(kind, &[1]),
            (Form::UnlessZero, [0]) => return false,
            (Form::With(other), &[first, second]) => {
                attach(kind, &[first]);
                attach(other, &[second]);
            }
            (_, words) => attach(kind, words),
        }
        true
    }
}

/// Wraps a block's laid-out type in a struct again, if `own` is a struct whose layout is just its runtime array.
fn as_block<'c>(laid_out: Type<'c>, own: Type<'c>) -> Type<'c> {
    if own.is_struct() && !laid_out.is_struct() { laid_out.structure(&[laid_out], false) } else { laid_out }
}

fn control_attributes(function: Function, control: FunctionControl) {
    let add = |name, number| function.add_attribute(AttributeSite::Function, Attribute::Number(name, number));
    add("nounwind", 0);
    // Any function may reach a barrier.
    add("convergent", 0);
    // LLVM demands `noinline` beside `optnone`, and then forbids `alwaysinline`.
    let stays_apart = control.intersects(FunctionControl::DONT_INLINE | FunctionControl::OPT_NONE_EXT);
    let control =
        if stays_apart { control.difference(FunctionControl::INLINE) | FunctionControl::DONT_INLINE } else { control };
    FUNCTION_CONTROLS.rows().filter(|row| control.contains(row.1)).for_each(|row| add(row.0, 0));
    MEMORY_EFFECTS.rows().find(|row| control.contains(row.1)).inspect(|row| add("memory", row.0));
}

/// The location of an instruction for a diagnostic, with the name of its function.
pub fn location(instruction: Inst, function: Function) -> Location {
    Location { function: function.location().function.filter(|name| !name.is_empty()), ..instruction.location() }
}
