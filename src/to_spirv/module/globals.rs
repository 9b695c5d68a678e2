//! Translates global variables.

use super::linkage::is_constructor_list;
use crate::diagnostic::Result;
use crate::diagnostic::cause::{ToSpirvError, ToSpirvWarning};
use crate::llvm::{AttributeSite, Global, Linkage, Value};
use crate::mapping::address_space::GLOBAL;
use crate::mapping::builtin::builtin_variable;
use crate::mapping::{opaque, vector_compute};
use crate::spirv::{Capability, Decoration, Op, Operand, StorageClass, Typed};
use crate::to_spirv::Walker;
use crate::to_spirv::operands::Input;
use crate::to_spirv::vulkan::is_printf_format;

impl<'c> Walker<'_, 'c> {
    /// Translates the program's variables in order. A variable that an initialiser refers to is translated at that
    /// point.
    pub fn globals(&mut self) -> Result<()> {
        for global in self.module.globals() {
            let is_for_llvm = global.name().starts_with(b"llvm.") && !vector_compute::is_variable(global);
            if is_for_llvm && is_constructor_list(global) {
                self.constructors(global)?;
            } else if !is_for_llvm && !self.is_written_on_first_use(global) {
                self.constant(global.value())?;
            }
        }
        Ok(())
    }

    fn is_written_on_first_use(&self, global: Global<'c>) -> bool {
        global.is_metadata()
            || self.patterns.contains(&global)
            || self.annotations.is_data(global)
            || self.is_dead(global)
    }

    /// Whether a variable is not accessed and no linker can see it, as the string with the name of a shader's resource is.
    fn is_dead(&self, global: Global<'c>) -> bool {
        let is_unseen = !self.target.links_modules() && (!self.is_library || global.linkage() == Linkage::Local);
        is_unseen && (!global.has_live_uses() || is_printf_format(global.value()))
    }

    pub fn global(&mut self, global: Global<'c>) -> Result<Typed> {
        if !self.open_globals.insert(global) {
            return Err(ToSpirvError::RecursiveInitializer.into());
        }
        let variable = self.define_global(global).map_err(|error| error.at(|| global.location()));
        self.open_globals.remove(&global);
        variable
    }

    fn define_global(&mut self, global: Global<'c>) -> Result<Typed> {
        if self.target.has_logical_pointers() {
            return self.shader_global(global);
        } else if opaque::is_pipe_storage(global) {
            return self.pipe_storage(global);
        }
        let contents = self.variable_contents_type(global.value(), global.value_type())?;
        let space = if is_constructor_list(global) { GLOBAL } else { global.ty().address_space().unwrap_or_default() };
        let ty = self.storage_class(space).and_then(|class| self.spirv.pointer_type(class, contents))?;
        let class = self.class_of_global(global, space)?;
        let initializer = global.initializer().filter(|_| global.linkage() != Linkage::Imported).map(|value| {
            // Drivers mistake constant memory that has no initialiser for a declaration. Zero is a valid choice for
            // `undef`.
            let needs_one = value.is_undefined() && class == StorageClass::UniformConstant;
            if needs_one { value.ty().zero_or_undefined() } else { value }
        });
        let initializer = initializer.filter(|value| !value.is_undefined());
        if initializer.is_some() && class == StorageClass::Input {
            return Err(ToSpirvError::InitializedInput.into());
        } else if class == StorageClass::Workgroup
            && !global.is_constant_variable()
            && initializer.is_some_and(|value| !value.is_zero())
        {
            return Err(ToSpirvError::InitializedLocalMemory.into());
        }
        let initializer = initializer.map(|value| self.value_as(value, contents)).transpose()?;
        self.declare_decoration_operands(global.value())?;
        let (op, operands) = self.spirv.variable(ty, class, initializer);
        let variable = self.spirv.global(op, ty, operands)?;
        self.spirv.share(variable.id, &[&global.alignment().unwrap_or(0).to_le_bytes(), global.name()].concat());
        self.spirv.name(variable.id, global.name());
        self.link(variable.id, global.value())?;
        if global.is_constant_variable() && !global.is_externally_initialized() {
            self.spirv.decorate(variable.id, Decoration::Constant, [])?;
        }
        if let Some(alignment) = global.alignment() {
            self.spirv.decorate(variable.id, Decoration::Alignment, [Operand::LiteralBit32(alignment)])?;
        }
        if let Some(builtin) = builtin_variable(global.name()) {
            self.mark_builtin(variable, builtin)?;
        }
        if vector_compute::is_variable(global) {
            self.text_attributes(global.value(), AttributeSite::Function, vector_compute::OF_VARIABLES, variable.id)?;
        }
        // In SYCL, a pipe's storage is an ordinary variable.
        self.pipe_hints(global, variable.id)?;
        self.decorate_from_metadata(variable.id, global.value())?;
        Ok(variable)
    }

    fn class_of_global(&mut self, global: Global<'c>, space: u32) -> Result<StorageClass> {
        match self.storage_class(space)? {
            StorageClass::Function if vector_compute::is_variable(global) => {
                self.spirv
                    .requirements
                    .capability(Capability::VectorComputeINTEL, &"a global variable in address space 0")?;
                self.warnings.push(ToSpirvWarning::PrivateVectorComputeVariable.at(global.location()));
                Ok(StorageClass::Private)
            }
            class @ (StorageClass::Function | StorageClass::Generic) => {
                Err(ToSpirvError::GlobalStorageClass { class }.into())
            }
            class => Ok(class),
        }
    }

    fn pipe_storage(&mut self, global: Global<'c>) -> Result<Typed> {
        let fields = global.initializer().into_iter().flat_map(Value::members).map(Input::Value).collect();
        let operands = self.instruction_operands(Op::ConstantPipeStorage, fields)?;
        let ty = self.ty(global.ty().target(opaque::PIPE_STORAGE, &[], &[]))?;
        let storage = self.spirv.global(Op::ConstantPipeStorage, ty, operands)?;
        self.spirv.name(storage.id, global.name());
        self.pipe_hints(global, storage.id)?;
        self.decorate_from_metadata(storage.id, global.value())?;
        Ok(storage)
    }
}
