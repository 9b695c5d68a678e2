//! Declares built-in variables, and translates the work-item functions that read them.

use rustc_hash::FxHashMap;

use crate::analysis::{Callee, Callees};
use crate::diagnostic::Result;
use crate::diagnostic::cause::ToSpirvError;
use crate::llvm::{Call, Linkage};
use crate::mapping::builtin::{Action, Builtin, beyond_last_dimension};
use crate::mapping::interface::{BUILTINS, volatile_in};
use crate::mapping::intrinsics::Intrinsic;
use crate::mapping::stages::stage_of;
use crate::spirv::{
    BuiltIn, Decoration, ExecutionModel, MemoryAccess, Op, Operand, StorageClass, Ty, TypeDef, Typed, Word, grammar,
};
use crate::to_spirv::Walker;
use crate::to_spirv::operands::Input;

/// Whether two declared functions read one built-in variable as different types. The variable then gets the type of the
/// first read in the module, which a thread that has only some of the bodies cannot know.
pub fn reads_variable_as_several_types(callees: &Callees) -> bool {
    let mut types = FxHashMap::default();
    callees.special().any(|(function, callee)| {
        let builtin = match *callee {
            Callee::Builtin(Builtin { action: Action::Variable(builtin), .. })
            | Callee::Intrinsic(_, Some(Intrinsic::Variable(builtin))) => builtin as Word,
            Callee::Builtin(Builtin { action: Action::UnlistedVariable(number), .. }) => number,
            _ => return false,
        };
        let has_index = function.parameters().len() > 0;
        let has_fixed_type = BuiltIn::from_u32(builtin).and_then(beyond_last_dimension).is_some();
        let ty = (function.return_type(), has_index);
        !has_fixed_type && *types.entry(builtin).or_insert(ty) != ty
    })
}

impl<'c> Walker<'_, 'c> {
    /// The module's only variable for a built-in. It is an `Input` of type `ty`, unless the module has declared it with
    /// another type.
    fn builtin_variable(&mut self, builtin: Word, ty: Ty) -> Result<Typed> {
        if let Some(&variable) = self.builtin_variables.get(&builtin) {
            return Ok(variable);
        }
        let pointer = self.spirv.pointer_type(StorageClass::Input, ty)?;
        let (op, operands) = self.spirv.variable(pointer, StorageClass::Input, None);
        let variable = self.spirv.global(op, pointer, operands)?;
        let name = format!("__spirv_BuiltIn{}", grammar::builtin_name(builtin).unwrap_or_default());
        self.spirv.share(variable.id, name.as_bytes());
        self.spirv.name(variable.id, name.as_bytes());
        if self.target.links_modules() {
            self.link_as(variable.id, name.as_bytes(), Linkage::Imported)?;
            self.spirv.decorate(variable.id, Decoration::Constant, [])?;
        }
        self.mark_builtin(variable, builtin)?;
        if self.target.has_stages() && !self.is_library {
            self.fit_to_stages(variable, builtin)?;
        }
        Ok(variable)
    }

    pub fn mark_builtin(&mut self, variable: Typed, builtin: Word) -> Result<()> {
        let is_allowed =
            |builtin| BUILTINS.spirv(builtin).is_some() || self.is_library && builtin != BuiltIn::WorkgroupSize;
        if self.target.has_stages() && !BuiltIn::from_u32(builtin).is_some_and(is_allowed) {
            let name = grammar::builtin_name(builtin).unwrap_or_default();
            return Err(ToSpirvError::UnknownShaderBuiltin { name }.into());
        }
        self.builtin_variables.insert(builtin, variable);
        self.decorate_by_number(variable.id, [Decoration::BuiltIn as Word, builtin].map(Input::Word).to_vec())
    }

    /// Checks the type of a variable that a call reads. It holds integers, which in a fragment shader must be `Flat`.
    fn fit_to_stages(&mut self, variable: Typed, builtin: Word) -> Result<()> {
        let name = grammar::builtin_name(builtin).unwrap_or_default();
        let wanted = BuiltIn::from_u32(builtin).and_then(|builtin| BUILTINS.spirv(builtin)).map_or("", |row| row.ty);
        let (_, ty) = self.split_pointer(variable)?;
        let lanes = self.spirv.lanes(ty);
        let found = if lanes == 1 { "i32".to_owned() } else { format!("<{lanes} x i32>") };
        let stages = Vec::from_iter(self.module.definitions().filter_map(stage_of));
        let is_flat = stages.contains(&ExecutionModel::Fragment);
        if *self.spirv.scalar_definition(ty) != TypeDef::Int(32) || found != wanted {
            return Err(ToSpirvError::ShaderBuiltinType { name, ty: wanted.to_owned() }.into());
        } else if is_flat && stages.contains(&ExecutionModel::Vertex) {
            return Err(ToSpirvError::BuiltinAcrossStages { name }.into());
        }
        if self.is_changing(builtin) && !self.spirv.has_vulkan_memory_model() {
            self.spirv.decorate(variable.id, Decoration::Volatile, [])?;
        }
        if is_flat { self.spirv.decorate(variable.id, Decoration::Flat, []) } else { Ok(()) }
    }

    /// Whether a built-in input changes while any of the module's shaders runs.
    fn is_changing(&self, builtin: Word) -> bool {
        let stages = BuiltIn::from_u32(builtin).filter(|_| self.target.has_stages()).map_or(&[][..], volatile_in);
        !stages.is_empty() && self.module.definitions().filter_map(stage_of).any(|stage| stages.contains(&stage))
    }

    pub fn read_variable(&mut self, call: Call<'c>, builtin: Word) -> Result<Typed> {
        let (ty, index) = (self.ty(call.ty())?, call.argument(0));
        if call.ty().int_width().is_none()
            || index.is_some_and(|index| index.ty().int_width().is_none() || index.ty().lanes().is_some())
        {
            let name = grammar::builtin_name(builtin).unwrap_or_default();
            return Err(ToSpirvError::NonIntegerBuiltinVariable { name }.into());
        }
        let fallback = BuiltIn::from_u32(builtin).and_then(beyond_last_dimension);
        let whole = match (fallback, index) {
            (Some(_), _) => self.size_type().and_then(|size| self.spirv.vector_type(size, 3))?,
            (None, Some(_)) => self.spirv.vector_type(self.spirv.scalar(ty), 4)?,
            (None, None) => ty,
        };
        let variable = self.builtin_variable(builtin, whole)?;
        let (_, whole) = self.split_pointer(variable)?;
        let (lanes, scalar) = (self.spirv.lanes(whole), self.spirv.scalar(whole));
        let is_volatile = self.spirv.has_vulkan_memory_model() && self.is_changing(builtin);
        let access = is_volatile.then_some(Operand::MemoryAccess(MemoryAccess::VOLATILE));
        let loaded = self.emit(Op::Load, whole, Vec::from_iter([variable.into()].into_iter().chain(access)))?;
        let value = match index.map(|index| (index, index.as_u64())) {
            None => loaded,
            Some((_, Some(lane))) if lane < lanes.into() => self.member(loaded, lane as u32)?,
            Some((_, Some(_))) => self.spirv.constant(scalar, fallback.unwrap_or(0))?,
            Some((index, None)) => {
                let index = self.value(index)?;
                let (count, first) = (self.spirv.constant(index.ty, lanes.into())?, self.spirv.constant(index.ty, 0)?);
                let (bool_type, fallback) =
                    (self.spirv.ty(TypeDef::Bool)?, self.spirv.constant(scalar, fallback.unwrap_or(0))?);
                let exists = self.emit_on(Op::ULessThan, bool_type, &[index, count])?;
                let index = self.emit_on(Op::Select, index.ty, &[exists, index, first])?;
                let component = self.emit_on(Op::VectorExtractDynamic, scalar, &[loaded, index])?;
                self.emit_on(Op::Select, scalar, &[exists, component, fallback])?
            }
        };
        if self.spirv.lanes(value.ty) == self.spirv.lanes(ty) { self.resize(value, ty, false) } else { Ok(value) }
    }
}
