//! Translates the signatures of functions, with their attributes and their parameters' metadata.

use crate::diagnostic::Result;
use crate::diagnostic::cause::{ToSpirvError, ToSpirvWarning};
use crate::llvm::{AttributeSite, Function, Linkage, Metadata, Node};
use crate::mapping::attributes::{FUNCTION_CONTROLS, PARAMETER_ATTRIBUTES, POINTEE_ATTRIBUTES, POINTER_HINTS};
use crate::mapping::builtin::{is_friendly, is_reserved};
use crate::mapping::decorations::parameter_lists;
use crate::spirv::{
    Code, Decoration, FunctionControl, FunctionParameterAttribute, Id, Op, Operand, Ty, TypeDef, Typed, grammar,
};
use crate::to_spirv::Walker;

#[derive(Clone)]
pub struct Signature {
    pub id: Id,
    pub ty: Ty,
    pub result: Ty,
    pub parameters: Vec<Ty>,
}

impl<'c> Walker<'_, 'c> {
    /// Gives every ordinary function its id and type, so that bodies can refer to it in any order.
    pub fn signatures(&mut self) -> Result<()> {
        for (position, function) in self.callees.ordinary() {
            if self.calls.is_used_import(position) || !function.is_declaration() {
                let signature = self.plan_signature(function).map_err(|error| error.at(|| function.location()))?;
                self.signatures.insert(function, signature);
            }
        }
        Ok(())
    }

    fn plan_signature(&mut self, function: Function<'c>) -> Result<Signature> {
        if function.is_variadic() {
            return Err(ToSpirvError::VariadicFunction.into());
        }
        let result = match self.shader.signatures.results.get(&function) {
            Some(&pointee) => self.passed_pointer_type(pointee, true, function.location())?,
            None => self.type_with_pointee(function.return_type(), self.pointees.of_result(function))?,
        };
        let parameters = (0..)
            .zip(function.parameters())
            .map(|(index, parameter)| {
                let ty = self.type_of(parameter)?;
                // A parameter such as `byval` keeps a typed pointer, because only the pointee says how much memory is
                // passed.
                let is_memory = || {
                    POINTEE_ATTRIBUTES
                        .iter()
                        .any(|name| function.type_attribute(AttributeSite::Parameter(index), name).is_some())
                };
                if self.spirv.is_untyped(ty) && is_memory() { self.spirv.typed(ty) } else { Ok(ty) }
            })
            .collect::<Result<Vec<_>>>()?;
        let ty = self.spirv.ty(TypeDef::Function(result, parameters.clone()))?;
        Ok(Signature { id: self.spirv.id(), ty, result, parameters })
    }

    pub fn signature(&self, function: Function<'c>) -> Result<&Signature> {
        self.signatures
            .get(&function)
            .ok_or_else(|| ToSpirvError::AddressOfBuiltin { name: function.display_name().into_owned() }.into())
    }

    pub fn function(&mut self, function: Function<'c>, position: usize) -> Result<()> {
        let signature = &self.signature(function)?.clone();
        log::debug!("translating `{}`", function.display_name());
        let (mut translated, parameters) = self.open_function(function, signature)?;
        let is_imported = function.linkage() == Linkage::Imported;
        if is_imported && is_friendly(function) {
            self.warnings.push(ToSpirvWarning::UnknownFriendlyName.at(function.location()));
        }
        if !self.target.links_modules() && !self.is_library && is_imported {
            return Err(ToSpirvError::UndefinedFunction.into());
        }
        let is_linked = match self.target.links_modules() {
            false => self.is_library && !function.is_hidden(),
            // The host finds a kernel through its entry point. It needs linkage only if it is called, and so is also a
            // plain function.
            true => !function.is_kernel() || self.calls.is_called(position),
        };
        if is_imported || is_linked {
            self.link(signature.id, function.value())?;
        }
        if is_imported {
            self.spirv.write(&mut translated, grammar::class(Op::FunctionEnd), None, [])?;
            self.spirv.import(translated);
        } else {
            self.translate_body(function, &parameters, signature.result, &mut translated)?;
            self.spirv.append(translated);
        }
        Ok(())
    }

    /// Writes `OpFunction` under the id in `signature`, and the `OpFunctionParameter`s. Returns that code and the
    /// parameters.
    pub fn open_function(&mut self, function: Function<'c>, signature: &Signature) -> Result<(Code, Vec<Typed>)> {
        let has = |name| function.attribute_value(AttributeSite::Function, name).is_some();
        let offered =
            FUNCTION_CONTROLS.rows().filter(|row| has(row.0) && self.spirv.requirements.is_available(&row.1.into()));
        let mut control: FunctionControl = offered.map(|row| row.1).collect();
        // A consumer may inline what is `LinkOnceODR`, but the definition that replaces a weak one can differ.
        if function.linkage() == Linkage::Weak && self.linkage_of(function.value()) == Linkage::LinkOnceOdr {
            control = (control - FunctionControl::INLINE) | FunctionControl::DONT_INLINE;
        }
        self.spirv.requirements.operand(&control.into())?;
        let (mut translated, operands) =
            (Code::default(), [control.into(), Operand::IdRef(self.spirv.type_id(signature.ty))]);
        let result = Typed { id: signature.id, ty: signature.result };
        self.spirv.write(&mut translated, grammar::class(Op::Function), Some(result), operands)?;
        // A local function with a built-in's name gets no `OpName`. Drivers link built-ins by name, and would mix the
        // two up.
        if function.linkage() != Linkage::Local || !is_reserved(function) {
            self.spirv.name(signature.id, function.name());
        }
        self.attributes(function, AttributeSite::Return, result)?;
        self.decorate_from_metadata(signature.id, function.value())?;

        let parameters: Vec<_> = signature.parameters.iter().map(|&ty| Typed { id: self.spirv.id(), ty }).collect();
        for (index, &parameter) in (0..).zip(&parameters) {
            self.spirv.write(&mut translated, grammar::class(Op::FunctionParameter), Some(parameter), [])?;
            self.attributes(function, AttributeSite::Parameter(index), parameter)?;
            self.allow_aliasing(parameter)?;
        }
        self.parameter_metadata(function, &parameters)?;
        self.function_hints(function, signature.id, &parameters)?;
        self.function_text_attributes(function, signature.id, &parameters)?;
        Ok((translated, parameters))
    }

    fn attributes(&mut self, function: Function<'c>, site: AttributeSite, value: Typed) -> Result<()> {
        // In IR from before target extension types, an image is a pointer and may have a pointer's attributes, which
        // SPIR-V does not allow on it.
        if !function.has_attributes(site) || matches!(self.spirv.definition(value.ty), TypeDef::Opaque(..)) {
            return Ok(());
        }
        for &(name, attribute) in PARAMETER_ATTRIBUTES.rows() {
            if function.attribute_value(site, name) == Some(0) {
                self.spirv.hint(value.id, Decoration::FuncParamAttr, [attribute.into()])?;
            }
        }
        for &(name, decoration) in POINTER_HINTS.rows().filter(|_| matches!(site, AttributeSite::Parameter(_))) {
            if let Some(bytes) = function.attribute_value(site, name).and_then(|bytes| u32::try_from(bytes).ok()) {
                self.spirv.hint(value.id, decoration, [Operand::LiteralBit32(bytes)])?;
            }
        }
        Ok(())
    }

    fn parameter_metadata(&mut self, function: Function<'c>, parameters: &[Typed]) -> Result<()> {
        let list = |kind| function.attachment(kind).map(Node::operands).unwrap_or_default();
        let (names, qualifiers) = (list("kernel_arg_name"), list("kernel_arg_type_qual"));
        let mut lists = parameter_lists(function).peekable();
        for (index, (value, parameter)) in function.parameters().zip(parameters).enumerate() {
            let text = |list: &[Metadata<'c>]| list.get(index).and_then(|item| item.as_str());
            self.spirv.name(parameter.id, text(&names).map_or(value.name(), str::as_bytes));
            let is = |qualifier| text(&qualifiers).is_some_and(|text| text.split(' ').any(|word| word == qualifier));
            if is("volatile") {
                self.spirv.decorate(parameter.id, Decoration::Volatile, [])?;
            }
            if is("restrict") && function.attribute_value(AttributeSite::Parameter(index as u32), "noalias").is_none() {
                self.spirv.decorate(
                    parameter.id,
                    Decoration::FuncParamAttr,
                    [FunctionParameterAttribute::NoAlias.into()],
                )?;
            }
            if let Some((_, list)) = lists.next_if(|&(owner, _)| owner == value) {
                self.decorate_from_list(parameter.id, value, list)?;
            }
        }
        Ok(())
    }
}
