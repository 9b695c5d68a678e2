//! Declares and calls built-ins, with names that are mangled from the SPIR-V types of their arguments.

use crate::diagnostic::Result;
use crate::llvm::{Attribute, AttributeSite, Function, Linkage, Opcode, Type, TypeKind, Value};
use crate::mapping::attributes::NO_MEMORY;
use crate::mapping::builtin::Traits;
use crate::mapping::descriptors::is_descriptor;
use crate::mapping::mangling::{Parameter, Qualifiers, Scalar, mangle};
use crate::mapping::{address_space, opaque};
use crate::spirv::{Id, Op};
use crate::to_llvm::Walker;
use crate::to_llvm::values::operand_type_error;

/// How many levels of pointers a mangled name shows. No built-in has more.
const MAX_INDIRECTIONS: u32 = 4;

/// An argument of a built-in: its value, and its type as the mangled name shows it.
#[derive(Clone)]
pub struct Argument<'c> {
    pub value: Value<'c>,
    pub parameter: Parameter,
}

/// Whether opaque types, such as images and events, are mangled with OpenCL C's names or SPIR-V-friendly ones.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    OpenCl,
    Friendly,
}

/// What an optimiser may assume of a call.
#[derive(Clone, Copy, PartialEq)]
pub enum Effect {
    /// The result depends on the arguments alone.
    None,
    Unknown,
    /// Other work-items take part, so the call's control dependences must not change.
    Convergent,
    /// The result depends on the arguments alone, but also on those of other invocations, as a derivative does.
    PureButConvergent,
}

impl<'c> Argument<'c> {
    /// An argument that is mangled from its LLVM type alone. Integers are signed.
    pub fn new(value: Value<'c>) -> Self {
        Self { value, parameter: parameter_of(value.ty(), Dialect::OpenCl) }
    }

    pub fn named(value: Value<'c>, name: &str) -> Self {
        Self { value, parameter: Parameter::Named(name.to_owned()) }
    }

    pub fn unsigned(mut self) -> Self {
        self.parameter.make_unsigned();
        self
    }

    /// Changes the qualifiers of what a pointer points to.
    pub fn qualified(mut self, change: impl FnOnce(&mut Qualifiers)) -> Self {
        if let Parameter::Pointer(qualifiers, _) = &mut self.parameter {
            change(qualifiers);
        }
        self
    }

    /// Changes the pointee type that a pointer is mangled with.
    pub fn pointing_to(mut self, pointee: Parameter) -> Self {
        if let Parameter::Pointer(_, own) = &mut self.parameter {
            **own = pointee;
        }
        self
    }

    /// Makes the argument `const` or unsigned, if `traits` say so of operand `index`.
    pub fn with_traits(self, traits: Traits, index: usize) -> Self {
        let has = |mask: u32| mask >> index.min(31) & 1 != 0;
        let argument = self.qualified(|pointee| pointee.is_const |= has(traits.constant));
        if has(traits.unsigned) { argument.unsigned() } else { argument }
    }
}

/// The symbol to call, and the values to pass.
pub fn mangled<'c>(name: &str, arguments: &[Argument<'c>]) -> (String, Vec<Value<'c>>) {
    let symbol = mangle(name, arguments.iter().map(|argument| &argument.parameter));
    (symbol, arguments.iter().map(|argument| argument.value).collect())
}

pub fn parameter_of(ty: Type, dialect: Dialect) -> Parameter {
    match (ty.kind(), Scalar::of(ty, true)) {
        (_, Some(scalar)) => Parameter::Number(scalar, ty.lanes()),
        (TypeKind::Void, _) => Parameter::Void,
        (TypeKind::Pointer(space), _) => Parameter::Number(Scalar::Signed(8), None).behind_pointer(space),
        (TypeKind::Struct, _) => Parameter::Named(String::from_utf8_lossy(ty.name().unwrap_or_default()).into_owned()),
        (TypeKind::Target, _) => {
            let known = opaque::to_mangled(ty).filter(|_| dialect == Dialect::OpenCl);
            known.unwrap_or_else(|| opaque::to_mangled_pointer(ty))
        }
        // Itanium's mangling has array types, but drivers' libraries have a pointer in their place.
        (TypeKind::Array(element, _), _) => parameter_of(element, dialect).behind_pointer(address_space::PRIVATE),
        _ => Parameter::INT,
    }
}

impl<'a, 'c> Walker<'a, 'c> {
    pub fn argument(&mut self, id: Id, dialect: Dialect) -> Result<Argument<'c>> {
        if self.binary.definition(id)?.op() == Op::Function {
            let value = self.function(id)?.value();
            return Ok(Argument {
                value,
                parameter: Parameter::INT.behind_pointer(self.module.program_address_space()),
            });
        }
        let value = self.value_that(id, Type::is_sized, &"data")?;
        let ty = self.binary.type_of(id)?;
        let argument = Argument { value, parameter: self.parameter(ty.id(), dialect, MAX_INDIRECTIONS)? };
        match (ty.op() == Op::TypeUntypedPointerKHR).then(|| self.inferred_pointee(id)).flatten() {
            Some(pointee) => Ok(argument.pointing_to(self.parameter(pointee, dialect, MAX_INDIRECTIONS)?)),
            None => Ok(argument),
        }
    }

    /// Translates `ids` to arguments. They are the operands from index `first` on, of an instruction with these traits.
    pub fn opencl_arguments(&mut self, ids: &[Id], traits: Traits, first: usize) -> Result<Vec<Argument<'c>>> {
        (first..)
            .zip(ids)
            .map(|(index, &id)| Ok(self.argument(id, Dialect::OpenCl)?.with_traits(traits, index)))
            .collect()
    }

    fn parameter(&self, type_id: Id, dialect: Dialect, depth: u32) -> Result<Parameter> {
        let (definition, ty) = (self.binary.definition(type_id)?, self.ty(type_id)?);
        Ok(match (definition.op(), ty.address_space()) {
            (Op::TypePointer, Some(space)) if depth > 0 => {
                self.parameter(definition.word(1)?, dialect, depth - 1)?.behind_pointer(space)
            }
            (Op::TypePipeStorage, _) => opaque::to_mangled_pointer(ty.target(opaque::PIPE_STORAGE, &[], &[])),
            _ => parameter_of(ty, dialect),
        })
    }

    /// Casts a pointer to the generic address space, in which OpenCL C 2.0 declares most pointer parameters.
    pub fn cast_to_generic(&self, pointer: Argument<'c>) -> Result<Argument<'c>> {
        let ty = self.pointer_into(address_space::GENERIC);
        // Consumers expect an enqueued kernel behind a constant cast, as clang writes it.
        let value = match pointer.value.as_function() {
            Some(_) => pointer.value.in_address_space(ty),
            None => self.cast(Opcode::AddrSpaceCast, pointer.value, ty)?,
        };
        Ok(Argument {
            value,
            ..pointer.qualified(|pointee| pointee.address_space = self.map_address_space(address_space::GENERIC))
        })
    }

    /// Passes an array as a pointer to its first element, as C does. Any other argument is returned as it is.
    pub fn decayed(&self, argument: Argument<'c>, dialect: Dialect) -> Argument<'c> {
        let TypeKind::Array(element, _) = argument.value.ty().kind() else { return argument };
        let parameter = parameter_of(element, dialect).behind_pointer(self.map_address_space(address_space::PRIVATE));
        Argument { value: self.spill(argument.value), parameter }
    }

    /// The name that OpenCL C gives the type of a number.
    pub fn type_name(&self, value: Type<'c>, signed: bool) -> Result<String> {
        Scalar::of(value, signed)
            .map(|scalar| scalar.type_name(value.lanes()))
            .ok_or_else(|| operand_type_error(&[value.poison()]))
    }

    /// Calls a function of OpenCL C, or of SPIR-V-friendly IR. A struct is returned through a pointer.
    pub fn call_mangled(
        &mut self,
        name: &str,
        result: Type<'c>,
        arguments: &[Argument<'c>],
        effect: Effect,
    ) -> Result<Value<'c>> {
        let (symbol, values) = mangled(name, arguments);
        match result.is_struct() && !self.target.uses_hlsl_conventions() {
            true => self.call_for_stored_result(symbol, result, address_space::PRIVATE, &values),
            false => Ok(self.call_symbol(symbol, result, &values, effect)),
        }
    }

    /// Calls a mangled function whose result depends on nothing but these values.
    pub fn call_pure(&mut self, name: &str, result: Type<'c>, values: &[Value<'c>]) -> Result<Value<'c>> {
        self.call_mangled(name, result, &Vec::from_iter(values.iter().copied().map(Argument::new)), Effect::None)
    }

    /// Calls a function whose first parameter, a pointer into `space`, receives the result.
    pub fn call_for_stored_result(
        &mut self,
        symbol: String,
        result: Type<'c>,
        space: u32,
        values: &[Value<'c>],
    ) -> Result<Value<'c>> {
        let variable = self.builder.variable(result, self.module.alignment_of(result));
        let values = [&[self.cast(Opcode::AddrSpaceCast, variable, self.pointer_into(space))?], values].concat();
        let function = self.declare_builtin(symbol, self.void().function_of(&values), Effect::Unknown);
        function.add_attribute(AttributeSite::Parameter(0), Attribute::Type("sret", result));
        self.builder.call_as_declared(function, &values);
        Ok(self.plain_load(result, variable))
    }

    pub fn call_symbol(&mut self, symbol: String, result: Type<'c>, values: &[Value<'c>], effect: Effect) -> Value<'c> {
        let function = self.declare_builtin(symbol, result.function_of(values), effect);
        self.builder.call_as_declared(function, values).value()
    }

    pub fn declare_builtin(&mut self, symbol: String, ty: Type<'c>, effect: Effect) -> Function<'c> {
        let (module, has_descriptors) = (self.module, self.target.has_descriptors());
        let known = self.builtins.entry((symbol, ty)).or_insert_with_key(|(symbol, _)| {
            // A local function has the built-in's name only by chance, so it is renamed.
            let local =
                module.symbol(symbol.as_bytes()).filter(|&holder| Linkage::of_definition(holder) == Linkage::Local);
            local.inspect(|holder| holder.set_name(&[symbol.as_bytes(), b".local"].concat()));
            let function = module.declare(symbol, ty);
            let add = |name, number| function.add_attribute(AttributeSite::Function, Attribute::Number(name, number));
            function.set_convention(false);
            add("nounwind", 0);
            if matches!(effect, Effect::None | Effect::PureButConvergent) {
                add("willreturn", 0);
                add("memory", NO_MEMORY);
            }
            if matches!(effect, Effect::Convergent | Effect::PureButConvergent) {
                add("convergent", 0);
            }
            // Merged calls would take a phi of handles, or of operands that must be constants.
            if function.parameters().any(|parameter| is_descriptor(parameter.ty())) && has_descriptors {
                add("nomerge", 0);
            }
            function
        });
        *known
    }
}
