//! Global variables.

use super::linkage::is_constructor_list;
use crate::diagnostic::{Error, Result, Warning, WarningKind};
use crate::llvm::{AttributeSite, Global, Linkage, Value};
use crate::mapping::address_space::GLOBAL;
use crate::mapping::builtin::builtin_variable;
use crate::mapping::{opaque, vector_compute};
use crate::spirv::{Capability, Decoration, Op, Operand, StorageClass, Typed};
use crate::to_spirv::Walker;
use crate::to_spirv::operands::Input;

impl<'c> Walker<'_, 'c> {
    /// Translates every variable of the program. One that an initialiser refers to is translated on the way.
    pub fn globals(&mut self) -> Result<()> {
        for global in self.module.globals() {
            let is_for_llvm = global.name().starts_with(b"llvm.") && !vector_compute::is_variable(global);
            if is_for_llvm && is_constructor_list(global) {
                self.constructors(global)?;
            } else if !is_for_llvm && !self.waits_for_use(global) {
                self.constant(global.value())?;
            }
        }
        Ok(())
    }

    fn waits_for_use(&self, global: Global<'c>) -> bool {
        global.is_metadata()
            || self.patterns.contains(&global)
            || self.annotations.is_data(global)
            || self.is_idle(global)
    }

    /// A shader has no use for a variable that nothing uses and nothing else can see, such as a resource's name.
    fn is_idle(&self, global: Global<'c>) -> bool {
        let is_unseen = !self.target.links_modules() && (!self.is_library || global.linkage() == Linkage::Local);
        is_unseen && !global.has_live_uses()
    }

    pub fn global(&mut self, global: Global<'c>) -> Result<Typed> {
        if !self.open_globals.insert(global) {
            return Err(Error::unsupported(
                "the initialiser refers to its own variable, and SPIR-V has no such cycles",
            ));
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
        let contents = self.contents(global.value(), global.value_type())?;
        let space = if is_constructor_list(global) { GLOBAL } else { global.ty().address_space().unwrap_or_default() };
        let ty = self.storage_class(space).and_then(|class| self.spirv.pointer_type(class, contents))?;
        let class = self.class_of_global(global, space)?;
        let initializer = global.initializer().filter(|_| global.linkage() != Linkage::Imported).map(|value| {
            // Drivers take constant memory with no initialiser for a declaration, and zeros are one value of `undef`.
            let needs_one = value.is_undefined() && class == StorageClass::UniformConstant;
            if needs_one { value.ty().zero_or_undefined() } else { value }
        });
        let initializer = initializer.filter(|value| !value.is_undefined());
        if initializer.is_some() && class == StorageClass::Input {
            return Err(Error::unsupported("an Input variable cannot have an initialiser"));
        }
        let initializer = initializer.map(|value| self.value_as(value, contents)).transpose()?;
        self.declare_decoration_operands(global.value())?;
        let (op, operands) = self.spirv.variable(ty, class, initializer);
        let variable = self.spirv.global(op, ty, operands)?;
        self.spirv.share(variable.id, &[&global.alignment().unwrap_or(0).to_le_bytes(), global.name()].concat());
        self.spirv.name(variable.id, global.name());
        self.link(variable.id, global.value())?;
        if global.is_immutable() && !global.is_externally_initialized() {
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
        self.decorate_from_metadata(variable.id, global.value())?;
        Ok(variable)
    }

    fn class_of_global(&mut self, global: Global<'c>, space: u32) -> Result<StorageClass> {
        match self.storage_class(space)? {
            StorageClass::Function if vector_compute::is_variable(global) => {
                self.spirv
                    .requirements
                    .capability(Capability::VectorComputeINTEL, &"a global variable in address space 0")?;
                let message = "Intel's drivers expect a Private variable under a Function pointer here, which a validator rejects";
                self.warn_once(Warning::dropped(message, global.location()).with_kind(WarningKind::Invalid));
                Ok(StorageClass::Private)
            }
            class @ (StorageClass::Function | StorageClass::Generic) => {
                Err(Error::unsupported(format!("a global variable cannot have the storage class {class:?}"))
                    .with_help("put it in address space 1 (global), 2 (constant) or 3 (local)"))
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
