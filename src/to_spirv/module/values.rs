//! Finds the id of an operand: a value of the current body, a constant, or a cast of either to another pointer type.

use crate::diagnostic::cause::ToSpirvError;
use crate::diagnostic::{Error, Result};
use crate::llvm::{Function, Linkage, Type, Value, ValueKind};
use crate::spirv::{Extension, Op, Operand, Ty, TypeDef, Typed};
use crate::to_spirv::Walker;

/// Bounds the recursion that translates a variable where an initialiser first refers to it.
const MAX_CONSTANT_DEPTH: u32 = 2048;

impl<'c> Walker<'_, 'c> {
    pub fn value(&mut self, value: Value<'c>) -> Result<Typed> {
        if let Some(&known) = self.body.values.get(&value) {
            return Ok(known);
        } else if self.debug.is_some() && !self.body.in_constant {
            self.body.constants.push(value);
        }
        match value.kind() {
            // In a body, a constant expression becomes ordinary instructions. Drivers read those more reliably than
            // `OpSpecConstantOp`, so only initialisers use that.
            ValueKind::Expression(expression) if !self.body.in_constant => {
                if let Some(&known) = self.body.expressions.get(&value) {
                    return Ok(known);
                }
                let result = self.operation(expression)?;
                self.body.expressions.insert(value, result);
                Ok(result)
            }
            ValueKind::Instruction(_) | ValueKind::Argument => {
                Err(Error::internal("a value is used before it is made"))
            }
            ValueKind::Null | ValueKind::Aggregate if self.holds_null_address(value) => self.with_null_addresses(value),
            // The builder interns these by itself.
            ValueKind::Int(&[bits]) | ValueKind::Float(bits) => {
                let ty = self.ty(value.ty())?;
                self.spirv.constant(ty, bits)
            }
            _ => self.constant(value),
        }
    }

    /// A value as `ty`, which differs from its own type in the pointee at most.
    pub fn value_as(&mut self, value: Value<'c>, ty: Ty) -> Result<Typed> {
        match value.ty().is_pointer().then(|| value.kind()) {
            Some(ValueKind::Null) if !self.is_device_address(value.ty()) => self.spirv.null(ty),
            Some(ValueKind::Undefined) => self.undefined(value, ty),
            None if matches!(self.spirv.definition(ty), TypeDef::Opaque(Op::TypeSampler, _)) => self.sampler(value),
            _ => {
                let value = self.value(value)?;
                self.coerce(value, ty)
            }
        }
    }

    /// A pointer, cast if necessary so that it points to `pointee`. A pointee that states its sign stays, and the
    /// access casts the value.
    pub fn pointer_as(&mut self, pointer: Value<'c>, pointee: Ty) -> Result<Typed> {
        if self.is_device_address(pointer.ty()) {
            return self.device_access(pointer, pointee);
        }
        let translated = self.value(pointer)?;
        match self.spirv.as_pointer(translated.ty) {
            Some((_, own)) if own == pointee || self.spirv.is_signed(own) => Ok(translated),
            Some((class, _)) => {
                let ty = self.spirv.pointer_type(class, pointee)?;
                self.value_as(pointer, ty)
            }
            None => Err(ToSpirvError::HandleUsedAsPointer { value: pointer.to_string() }.into()),
        }
    }

    /// [`Self::pointer_as`], for an instruction that depends on the pointee's type, and so cannot take an untyped
    /// pointer.
    pub fn typed_pointer_as(&mut self, pointer: Value<'c>, pointee: Type<'c>) -> Result<Typed> {
        let pointer = self.ty(pointee).and_then(|pointee| self.pointer_as(pointer, pointee))?;
        self.typed(pointer)
    }

    /// Casts an untyped pointer to a typed one, and leaves any other value as it is.
    pub fn typed(&mut self, value: Typed) -> Result<Typed> {
        let ty = self.spirv.typed(value.ty)?;
        self.coerce(value, ty)
    }

    /// Casts a pointer to the type `ty`, unless it has that already.
    pub fn coerce(&mut self, value: Typed, ty: Ty) -> Result<Typed> {
        if value.ty == ty {
            return Ok(value);
        }
        let class = |ty| self.spirv.as_pointer(ty).map(|(class, _)| class);
        if class(ty).is_none() || class(ty) != class(value.ty) {
            return Err(ToSpirvError::IncompatibleTypes.into());
        }
        if self.spirv.type_id(ty) == self.spirv.type_id(value.ty) {
            return Ok(Typed { ty, ..value });
        }
        if self.body.in_constant {
            return self.emit_on(Op::Bitcast, ty, &[value]);
        }
        if let Some(&cast) = self.body.casts.get(&(value.id, ty)) {
            return Ok(cast);
        }
        let cast = self.emit_on(Op::Bitcast, ty, &[value])?;
        self.body.casts.insert((value.id, ty), cast);
        self.spirv.note_cast(value.id, cast.id);
        Ok(cast)
    }

    /// Runs `translate` with instructions turned into `OpSpecConstantOp`, at module level.
    pub fn in_constant<T>(&mut self, translate: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let outer = std::mem::replace(&mut self.body.in_constant, true);
        let result = translate(self);
        self.body.in_constant = outer;
        result
    }

    pub fn constant(&mut self, value: Value<'c>) -> Result<Typed> {
        if let Some(&known) = self.constants.get(&value) {
            return Ok(known);
        }
        if self.open_constants == MAX_CONSTANT_DEPTH {
            return Err(ToSpirvError::InitializerChainTooLong { limit: MAX_CONSTANT_DEPTH }.into());
        }
        self.open_constants += 1;
        let constant = self.in_constant(|walker| walker.translate_constant(value));
        self.open_constants -= 1;
        let constant = constant?;
        self.constants.insert(value, constant);
        Ok(constant)
    }

    fn translate_constant(&mut self, value: Value<'c>) -> Result<Typed> {
        match value.kind() {
            ValueKind::Global(global) => return self.global(global),
            ValueKind::Function(function) => {
                return self.function_pointer(function, function.ty().address_space().unwrap_or_default());
            }
            ValueKind::Expression(expression) => return self.operation(expression),
            _ => {}
        }
        let ty = self.ty(value.ty())?;
        match value.kind() {
            ValueKind::Int(&[_]) | ValueKind::Float(_) => self.value(value),
            ValueKind::Int(words) => self.spirv.interned(Op::Constant, ty, self.spirv.number(ty, words)),
            ValueKind::Null | ValueKind::Aggregate if self.holds_null_address(value) => self.with_null_addresses(value),
            ValueKind::Null => self.spirv.null(ty),
            ValueKind::Undefined => self.undefined(value, ty),
            ValueKind::Aggregate
                if let Some((numbers, member)) = value.numbers().zip(self.spirv.member_type(ty, 0)) =>
            {
                let members = numbers.map(|bits| self.spirv.constant(member, bits)).collect::<Result<Vec<_>>>()?;
                self.spirv.composite(ty, &members)
            }
            ValueKind::Aggregate => {
                let members = value.members().enumerate().map(|(index, member)| self.constituent(ty, index, member));
                let members = members.collect::<Result<Vec<_>>>()?;
                self.spirv.composite(ty, &members)
            }
            _ => Err(ToSpirvError::UntranslatableValue { value: value.to_string() }.into()),
        }
    }

    /// Without its extension, `poison` is `OpUndef`, which LLVM allows in its place.
    fn undefined(&mut self, value: Value<'c>, ty: Ty) -> Result<Typed> {
        let is_poison = self.spirv.requirements.prefers(Extension::KhrPoisonFreeze) && value == value.ty().poison();
        if is_poison { self.spirv.poison(ty) } else { self.spirv.undefined(ty) }
    }

    /// A member of a constant aggregate.
    fn constituent(&mut self, whole: Ty, index: usize, member: Value<'c>) -> Result<Typed> {
        let ty = self.spirv.member_type(whole, index).ok_or_else(|| Error::internal("a constant outgrows its type"))?;
        let translated = self.value_as(member, ty)?;
        // A composite's members must be constants. An `OpVariable` is not a constant, but an `OpSpecConstantOp` that
        // casts it is.
        let is_variable = self.spirv.as_pointer(ty).is_some()
            && member.strip_casts().as_global().is_some()
            && !self.spirv.is_specialized(translated);
        if is_variable { self.emit_on(Op::Bitcast, ty, &[translated]) } else { Ok(translated) }
    }

    pub fn function_pointer(&mut self, function: Function<'c>, space: u32) -> Result<Typed> {
        // A block literal holds a pointer to its function, but OpenCL C allows only calls that clang can resolve.
        // Without SPV_INTEL_function_pointers nothing can call through the pointer, so null serves.
        let is_block = function.linkage() == Linkage::Local && is_block_name(&function.display_name());
        if is_block && !self.spirv.requirements.allows(Extension::IntelFunctionPointers) {
            let ty = self.ty(function.ty())?;
            return self.spirv.null(ty);
        }
        let signature = self.signature(function)?.clone();
        let class = self.storage_class(space)?;
        self.require_function_pointers(&format_args!("taking the address of `{}`", function.display_name()))?;
        let ty = self.spirv.pointer_type(class, signature.ty)?;
        self.spirv.interned(Op::ConstantFunctionPointerINTEL, ty, vec![Operand::IdRef(signature.id)])
    }
}

/// clang names a block's function `<parent>_block_invoke`, and numbers any further ones.
fn is_block_name(name: &str) -> bool {
    name.trim_end_matches(|c: char| c.is_ascii_digit() || "_.".contains(c)).ends_with("_block_invoke")
}
