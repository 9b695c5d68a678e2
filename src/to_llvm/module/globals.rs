//! Global variables, and the names and linkage of symbols.

use crate::diagnostic::Result;
use crate::diagnostic::cause::ToLlvmError;
use crate::llvm::{Linkage, Type, TypeKind, Value};
use crate::mapping::builtin::{builtin_variable, spelling};
use crate::mapping::device_addresses::holds_device_address;
use crate::mapping::linkage::LINKAGES;
use crate::mapping::{address_space, shader};
use crate::spirv::read::{Inst, string};
use crate::spirv::{BuiltIn, Decoration, Id, Op, StorageClass, Word};
use crate::to_llvm::Walker;

/// The type and the initialiser of an `OpVariable` or an `OpUntypedVariableKHR`.
pub struct Contents<'c> {
    pub ty: Type<'c>,
    pub type_id: Id,
    pub initializer: Option<Value<'c>>,
}

impl<'a, 'c> Walker<'a, 'c> {
    pub fn contents(&mut self, variable: Inst) -> Result<Contents<'c>> {
        let (type_id, initializer) = match variable.op() {
            Op::Variable => (self.pointee_of(variable.id())?, variable.words.get(1)),
            _ => (variable.word(1)?, variable.words.get(2)),
        };
        let ty = self.ty(type_id)?;
        // An imported variable may have an opaque type, which only its defining module knows.
        let ty = if ty.is_opaque_struct() && initializer.is_none() { ty } else { self.data_type(type_id)? };
        Ok(Contents { ty, type_id, initializer: initializer.map(|&id| self.value_of_type(id, ty)).transpose()? })
    }

    /// The alignment that a decoration gives a pointer.
    pub fn alignment(&self, id: Id) -> Result<Option<u32>> {
        let by_id = self.decoration(id, Decoration::AlignmentId).map(|constant| self.constant_word(constant.word()));
        let stated = by_id.transpose()?.or(self.decoration(id, Decoration::Alignment).map(|bytes| bytes.word()));
        stated.filter(|&bytes| bytes != 0).map(checked_alignment).transpose()
    }

    pub fn global(&mut self, variable: Inst) -> Result<Value<'c>> {
        let (id, space) = (variable.id(), self.address_space(variable.word(0)?)?);
        if self.points_to_specialized(id) && self.pointee_layout(id).is_none() {
            let global = self.specialized_variable(variable, space)?;
            return self.decorate_global(variable, global).map(|()| global.value());
        }
        let (mut name, mut linkage) = self.symbol(id);
        let late = self.specialized_initializer(variable)?;
        let stated = Inst { words: if late.is_some() { &variable.words[..1] } else { variable.words }, ..variable };
        let Contents { mut ty, type_id, mut initializer } = self.contents(stated)?;
        if let Some(entries) = initializer.and_then(|entries| self.renumbered_constructors(&name, entries)) {
            (ty, initializer) = (entries.ty(), Some(entries));
        }
        if self.pointee_layout(id).is_some() && initializer.is_none() {
            ty = self.block_type(type_id, StorageClass::PushConstant)?;
        }
        let global = self.module.add_global(ty, self.map_address_space(space));
        self.check_result(variable, global.value())?;
        self.specialized.initializers.extend(late.map(|value| (global, value)));

        let builtin = self.decoration(id, Decoration::BuiltIn).map(|builtin| builtin.word());
        let is_changing = builtin.is_some_and(|builtin| self.is_changing(builtin));
        if self.target.has_stages()
            && address_space::SHADER_CLASSES.spirv(space).is_some_and(address_space::is_between_stages)
            && builtin.is_none()
        {
            self.describe_interface(global, type_id)?;
        }
        if self.target.uses_hlsl_conventions() {
            // Other invocations or the host can see any variable that is not `Private`. External linkage tells LLVM's
            // optimiser so.
            if linkage == Linkage::Local && space != address_space::STATIC {
                // The optimiser would give a definition without a name internal linkage.
                global.set_name(if name.is_empty() && initializer.is_some() { b"shared" } else { &name });
                (name, linkage) =
                    (Vec::new(), if initializer.is_none() { Linkage::Imported } else { Linkage::Exported });
            }
            let is_intrinsic = |&builtin: &Word| {
                BuiltIn::from_u32(builtin).and_then(|builtin| shader::VARIABLES.llvm(builtin)).is_some()
                    && self.decorations(id).len() == 1
                    && !is_changing
            };
            self.builtin_variables.extend(builtin.filter(is_intrinsic).map(|builtin| (global, builtin)));
        } else if let Some(builtin) =
            builtin.or_else(|| builtin_variable(&name).filter(|_| linkage == Linkage::Imported))
        {
            (name, linkage) = (
                spelling::friendly_variable(builtin)
                    .ok_or(ToLlvmError::UnknownBuiltinVariable { builtin })?
                    .into_bytes(),
                Linkage::Imported,
            );
            // A module may have several variables for one built-in.
            if let Some(existing) = self.module.symbol(&name).filter(|existing| existing.ty() == global.ty()) {
                global.erase();
                return Ok(existing);
            }
            self.builtin_variables.push((global, builtin));
        }
        if global.name().is_empty() {
            self.link(global.value(), &name, linkage)?;
        }
        match initializer {
            _ if linkage == Linkage::Imported => {}
            Some(value) if !value.is_constant() => {
                return Err(ToLlvmError::InitializerNotConstant.into());
            }
            Some(value) => global.set_initializer(value),

            None if space == address_space::LOCAL || space == address_space::PRIVATE || !ty.is_sized() => {
                global.set_initializer(ty.undefined())
            }
            // SPIR-V has no null address that could initialise a variable.
            None if self.target.has_logical_pointers() && holds_device_address(ty) => {
                global.set_initializer(ty.undefined())
            }
            None => global.set_initializer(ty.zero_or_undefined()),
        }
        if self.decoration(id, Decoration::Constant).is_some()
            || self.target.uses_hlsl_conventions() && space == address_space::INPUT && !is_changing
        {
            global.set_constant();
        }
        if name.starts_with(b"llvm.") && matches!(ty.kind(), TypeKind::Array(..)) && initializer.is_some() {
            global.make_appending();
        }
        self.alignment(id)?.inspect(|&bytes| global.set_alignment(bytes));
        self.decorate_global(variable, global).map(|()| global.value())
    }

    /// The name and the linkage of a function or a variable.
    pub fn symbol(&self, id: Id) -> (Vec<u8>, Linkage) {
        let Some(stated) = self.decoration(id, Decoration::LinkageAttributes) else {
            return (self.name(id).into_owned(), Linkage::Local);
        };
        let linkage = stated.words().last().and_then(|&number| LINKAGES.llvm(number));
        let (name, linkage) = (string(stated.words()).into_owned(), linkage.unwrap_or(Linkage::Exported));
        match self.local_prefix.filter(|_| linkage != Linkage::Imported) {
            Some(prefix) => ([prefix.as_bytes(), &name].concat(), Linkage::Local),
            None => (name, linkage),
        }
    }

    /// Sets a symbol's name and linkage. An external symbol must have exactly that name, so a local symbol that already
    /// has the name is renamed.
    pub fn link(&self, symbol: Value<'c>, name: &[u8], linkage: Linkage) -> Result<()> {
        linkage.set_on(symbol);
        match self.module.symbol(name).filter(|_| linkage != Linkage::Local) {
            None => symbol.set_name(name),
            Some(holder) if Linkage::of_definition(holder) == Linkage::Local => {
                symbol.take_name(holder);
                holder.set_name(name);
            }
            Some(_) => {
                return Err(ToLlvmError::DuplicateSymbol { name: String::from_utf8_lossy(name).into_owned() }.into());
            }
        }
        Ok(())
    }
}

pub fn checked_alignment(bytes: u32) -> Result<u32> {
    if bytes.is_power_of_two() { Ok(bytes) } else { Err(ToLlvmError::InvalidAlignment { bytes }.into()) }
}
