//! What a shader's cooperative matrices need beyond their instructions: types that the host sizes, single components, and
//! the functions that an instruction calls for each component.

use crate::diagnostic::Result;
use crate::diagnostic::cause::ToSpirvError;
use crate::llvm::{Call, Function, Type, TypeKind, Value};
use crate::mapping::device_addresses::is_device_address;
use crate::mapping::matrices::{self, calls_back, is_matrix};
use crate::mapping::shader::FIRST_TYPE_PARAMETER;
use crate::spirv::{Capability, CooperativeMatrixUse, Op, Operand, StorageClass, Ty, TypeDef, Typed};
use crate::to_spirv::Walker;
use crate::to_spirv::operands::{Input, argument};

impl<'c> Walker<'_, 'c> {
    /// The type of a matrix, a tensor layout or a tensor view, which `op` declares.
    pub fn cooperative_type(&mut self, ty: Type<'c>, op: Op) -> Result<Ty> {
        let (types, integers) = ty.target_parameters();
        let is_number = |ty: &Type| matches!(ty.kind(), TypeKind::Int(8 | 16 | 32 | 64) | TypeKind::Float(_));
        let is_role = |&role: &u32| role >= FIRST_TYPE_PARAMETER || CooperativeMatrixUse::from_u32(role).is_some();
        if !types.iter().all(is_number) || types.len() != usize::from(is_matrix(ty)) {
            return Err(ToSpirvError::UntranslatableType { ty: ty.to_string() }.into());
        } else if is_matrix(ty) && !integers.last().is_some_and(is_role) {
            return Err(ToSpirvError::UnknownMatrixUse { ty: ty.to_string() }.into());
        }
        let mut inputs = Vec::new();
        for component in types {
            inputs.push(self.ty(component).map(|component| Input::Id(self.spirv.type_id(component)))?);
        }
        for (position, number) in integers.into_iter().enumerate() {
            inputs.push(match number.checked_sub(FIRST_TYPE_PARAMETER) {
                Some(index) => Input::Id(self.type_parameter(index)?.id),
                // A view says with a boolean whether it has dimensions of its own.
                None if op == Op::TypeTensorViewNV && position == 1 => Input::Value(ty.int(1).constant(number.into())),
                None => Input::Word(number),
            });
        }
        let operands = self.instruction_operands(op, inputs)?;
        self.spirv.ty(TypeDef::Opaque(op, operands))
    }

    /// Reads or replaces a component of a matrix, for `OpVectorExtractDynamic` or `OpVectorInsertDynamic`. SPIR-V takes
    /// an index that is no constant only in an access chain, so the matrix goes through a variable.
    pub fn matrix_component(&mut self, call: Call<'c>, op: Op) -> Result<Typed> {
        let (matrix, index) = (self.value(argument(call, 0)?)?, call.arguments().last().unwrap_or(call.value()));
        let component = self.ty(matrices::component(call.operand(0).ty()).unwrap_or(call.ty()))?;
        let new = (op == Op::VectorInsertDynamic).then(|| self.value(argument(call, 1)?)).transpose()?;
        match (index.as_word().map(Operand::LiteralBit32), new) {
            (Some(index), Some(new)) => {
                return self.emit(Op::CompositeInsert, matrix.ty, [new.into(), matrix.into(), index]);
            }
            (Some(index), None) => return self.emit(Op::CompositeExtract, component, [matrix.into(), index]),
            (None, _) => {}
        }
        let (variable, index) = (self.local_variable(matrix.ty)?, self.value(index)?);
        self.emit_statement(Op::Store, [variable.into(), matrix.into()])?;
        let ty = self.spirv.pointer_type(StorageClass::Function, component)?;
        let place = self.emit_on(Op::AccessChain, ty, &[variable, index])?;
        let Some(new) = new else { return self.emit_on(Op::Load, component, &[place]) };
        self.emit_statement(Op::Store, [place.into(), new.into()])?;
        self.emit_on(Op::Load, matrix.ty, &[variable])
    }

    /// Checks the function that a call hands to `op`, and asks for what a conversion between uses needs.
    pub fn check_matrix_call(&mut self, call: Call<'c>, op: Op) -> Result<()> {
        let role = |ty: Type<'c>| ty.target_parameters().1.last().copied();
        if (Op::ConvertFToU..=Op::FConvert).contains(&op)
            && call.arguments().any(|source| is_matrix(source.ty()) && role(source.ty()) != role(call.ty()))
        {
            self.spirv.require(Capability::CooperativeMatrixConversionsNV)?;
        }
        let fits = match call.arguments().find_map(Value::as_function) {
            Some(callback) => calls_back(op) && suits(call, op, callback),
            None => !calls_back(op) || op == Op::CooperativeMatrixLoadTensorNV,
        };
        if fits { Ok(()) } else { Err(ToSpirvError::CallbackType { op }.into()) }
    }
}

fn suits<'c>(call: Call<'c>, op: Op, callback: Function<'c>) -> bool {
    let Some(component) = matrices::component(call.ty()) else { return false };
    let (word, parameters) = (component.int(32), Vec::from_iter(callback.parameters().map(Value::ty)));
    let has_parameters = match (op, &parameters[..]) {
        (Op::CooperativeMatrixReduceNV, _) => parameters == [component; 2],
        (Op::CooperativeMatrixPerElementOpNV, _) => {
            let further = call.arguments().skip(2).map(|it| matrices::component(it.ty()).unwrap_or(it.ty()));
            parameters.iter().copied().eq([word, word, component].into_iter().chain(further))
        }
        (_, &[block, place, place_in_block]) => {
            is_device_address(block) && place == place_in_block && place == word.array(place.member_count())
        }
        _ => false,
    };
    has_parameters && callback.return_type() == component && !callback.is_declaration()
}
