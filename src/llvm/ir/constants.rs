//! Reading and making constants.

use std::slice;

use super::{Context, Module, Operation, Type, TypeKind, Value, ValueKind};
use crate::llvm::shim::{FromRaw, IntoRaw, checked_calls, checked_lists, checked_texts, sys};

impl<'c> Value<'c> {
    /// Whether this is the constant of all zero bits.
    pub fn is_zero(self) -> bool {
        LLVMIsNull(self)
    }

    /// Whether this is `undef` or `poison`.
    pub fn is_undefined(self) -> bool {
        LLVMIsUndef(self)
    }

    /// An integer constant that fits 64 bits, read as unsigned.
    pub fn as_u64(self) -> Option<u64> {
        match self.kind() {
            ValueKind::Int([low, high @ ..]) if high.iter().all(|&word| word == 0) => Some(*low),
            _ => None,
        }
    }

    /// An integer constant of at most 64 bits, read as signed.
    pub fn as_i64(self) -> Option<i64> {
        let (bits, unused) = (self.as_u64()?, 64u32.checked_sub(self.ty().int_width()?)?);
        Some((bits << unused) as i64 >> unused)
    }

    /// An integer constant as the 32-bit word of a SPIR-V literal.
    pub fn as_word(self) -> Option<u32> {
        u32::try_from(self.as_u64()?).ok().or_else(|| Some(i32::try_from(self.as_i64()?).ok()? as u32))
    }

    /// A member of a constant vector, array or struct. A constant expression has no members.
    pub fn member(self, index: u64) -> Option<Self> {
        LLVMGetAggregateElement(self, u32::try_from(index).ok()?)
    }

    pub fn members(self) -> impl Iterator<Item = Self> {
        (0..self.ty().member_count()).map_while(move |index| self.member(index))
    }

    /// The bits of each member of a plain list of numbers. Unlike [`Self::members`], this makes no constant for each.
    pub fn numbers(self) -> Option<impl Iterator<Item = u64>> {
        let bytes = Some(shim_raw_numbers(self)).filter(|bytes| !bytes.is_empty())?;
        let numbers = bytes.chunks(bytes.len() / self.ty().member_count() as usize);
        Some(numbers.map(|number| number.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte))))
    }

    /// Whether this is a constant without operands: a number, a null, or a plain list of numbers.
    pub fn is_plain_data(self) -> bool {
        self.is_constant() && !self.is_global_value() && LLVMGetNumOperands(self) == 0
    }

    /// The operands of a constant expression or a constant aggregate. [Plain data](Self::is_plain_data) has none.
    pub fn constituents(self) -> impl Iterator<Item = Self> {
        constant_operands(self)
    }

    fn is_compound(self) -> bool {
        matches!(self.kind(), ValueKind::Expression(_) | ValueKind::Aggregate)
    }

    /// The constant pointer that is `bytes` after this constant pointer.
    pub fn offset_by(self, bytes: Self) -> Self {
        LLVMConstGEP2(self.ty().int(8), self, bytes)
    }

    /// This constant pointer, cast to the address space of the pointer type `ty`.
    pub fn in_address_space(self, ty: Type<'c>) -> Self {
        LLVMConstPointerCast(self, ty)
    }

    /// The bytes of a constant `i8` array, up to its first null.
    pub fn as_c_string(self) -> Option<&'c [u8]> {
        if self.is_zero() && self.ty().kind() == TypeKind::Array(self.ty().int(8), self.ty().member_count()) {
            return Some(&[]);
        }
        LLVMIsConstantString(self).then(|| LLVMGetAsString(self))?.split(|&byte| byte == 0).next()
    }
}

impl<'c> Operation<'c> {
    /// This constant expression with other operands.
    pub fn with_operands(self, operands: &[Value<'c>]) -> Value<'c> {
        shim_with_operands(self, operands)
    }
}

impl<'c> Module<'c> {
    /// The bytes and a null, as a constant array.
    pub fn c_string(self, bytes: &[u8]) -> Value<'c> {
        LLVMConstStringInContext2(self.context(), bytes)
    }
}

/// Constants of this type. A number is repeated in each lane of a vector.
impl<'c> Type<'c> {
    pub fn zero(self) -> Value<'c> {
        LLVMConstNull(self)
    }

    pub fn poison(self) -> Value<'c> {
        LLVMGetPoison(self)
    }

    pub fn undefined(self) -> Value<'c> {
        LLVMGetUndef(self)
    }

    /// The zero of this type, or `undef` for an image or a sampled image, which has no zero.
    pub fn zero_or_undefined(self) -> Value<'c> {
        let is_image = self.kind() == TypeKind::Target && self.name().is_some_and(|name| name.ends_with(b"Image"));
        if is_image { self.undefined() } else { self.zero() }
    }

    pub fn all_ones(self) -> Value<'c> {
        LLVMConstAllOnes(self)
    }

    /// An integer, cut to the type's width.
    pub fn constant(self, value: u64) -> Value<'c> {
        self.wide_constant(&[value])
    }

    /// An integer from its 64-bit words, lowest first.
    pub fn wide_constant(self, words: &[u64]) -> Value<'c> {
        self.splat(LLVMConstIntOfArbitraryPrecision(self.scalar(), words))
    }

    /// An integer whose lowest `count` bits are ones.
    pub fn low_bits(self, count: u32) -> Value<'c> {
        let word = |index: u32| u64::MAX.checked_shr(64u32.saturating_sub(count - index * 64)).unwrap_or(0);
        self.wide_constant(&Vec::from_iter((0..=count / 64).map(word)))
    }

    pub fn float_constant(self, value: f64) -> Value<'c> {
        self.splat(LLVMConstReal(self.scalar(), value))
    }

    /// The integer or the float with these bits, in 64-bit words, lowest first.
    pub fn with_bits(self, words: &[u64]) -> Value<'c> {
        match self.kind() {
            TypeKind::Float(kind) => LLVMConstBitCast(self.int(kind.width()).wide_constant(words), self),
            _ => self.wide_constant(words),
        }
    }

    fn splat(self, scalar: Value<'c>) -> Value<'c> {
        self.lanes().map_or(scalar, |lanes| self.aggregate(&vec![scalar; lanes as usize]))
    }

    /// A vector, array or struct of constants.
    pub fn aggregate(self, members: &[Value<'c>]) -> Value<'c> {
        assert!(members.iter().map(|member| member.ty()).eq(self.members()) && are_constants(members));
        let (raw, count) = (members.into_raw(), members.len());
        // SAFETY: the members are constants of the types, and in the number, that this type has.
        unsafe {
            Value::from_raw(match self.kind() {
                TypeKind::Vector(..) => sys::LLVMConstVector(raw, count as u32),
                TypeKind::Array(element, _) => sys::LLVMConstArray2(element.into_raw(), raw, count as u64),
                TypeKind::Struct => sys::LLVMConstNamedStruct(self.into_raw(), raw, count as u32),
                _ => panic!("{self} has no members"),
            })
        }
    }
}

fn are_constants(values: &[Value]) -> bool {
    values.iter().all(|value| value.is_constant())
}

checked_calls! {
    fn shim_raw_numbers(value: Value<'c>) -> &'c [u8];
    fn LLVMIsNull(value: Value) -> bool;
    fn LLVMIsUndef(value: Value) -> bool;
    fn LLVMGetNumOperands(value: Value) -> i32, assert value.is_constant();
    fn LLVMGetAggregateElement(value: Value<'c>, index: u32) -> Option<Value<'c>>,
        if value.is_constant() && u64::from(index) < value.ty().member_count();
    fn LLVMIsAConstantDataArray(value: Value<'c>) -> Option<Value<'c>>;
    fn LLVMIsConstantString(value: Value) -> bool, if LLVMIsAConstantDataArray(value).is_some();

    fn LLVMConstNull(ty: Type<'c>) -> Value<'c>;
    fn LLVMGetPoison(ty: Type<'c>) -> Value<'c>;
    fn LLVMGetUndef(ty: Type<'c>) -> Value<'c>;
    fn LLVMConstAllOnes(ty: Type<'c>) -> Value<'c>, assert ty.int_width().is_some();
    fn LLVMConstIntOfArbitraryPrecision(ty: Type<'c>, words: &[u64]) -> Value<'c>,
        assert matches!(ty.kind(), TypeKind::Int(_)) && !words.is_empty() => (ty, words.len(), words.as_ptr());
    fn LLVMConstReal(ty: Type<'c>, value: f64) -> Value<'c>, assert matches!(ty.kind(), TypeKind::Float(_));
    fn LLVMConstStringInContext2(context: Context<'c>, bytes: &[u8]) -> Value<'c>
        => (context, bytes, bytes.len(), false);
    fn LLVMConstBitCast(value: Value<'c>, ty: Type<'c>) -> Value<'c>, assert value.is_constant();
    fn LLVMConstPointerCast(pointer: Value<'c>, ty: Type<'c>) -> Value<'c>,
        assert pointer.is_constant() && pointer.ty().is_pointer() && ty.is_pointer();
    fn LLVMConstGEP2(element: Type<'c>, pointer: Value<'c>, index: Value<'c>) -> Value<'c>,
        assert pointer.is_constant() && pointer.ty().is_pointer() && index.is_constant()
        => (element, pointer, slice::from_ref(&index), 1u32);
    fn shim_with_operands(expression: Operation<'c>, operands: &[Value<'c>]) -> Value<'c>,
        assert expression.is_constant() && are_constants(operands)
            && operands.iter().map(|operand| operand.ty()).eq(expression.operands().map(Value::ty))
        => (expression, operands, operands.len());
}

checked_lists! {
    fn constant_operands(value: Value<'c>)
        -> [Value<'c>; if value.is_compound() { LLVMGetNumOperands(value) as u32 } else { 0 }] = LLVMGetOperand;
}

checked_texts! {
    fn LLVMGetAsString(value: Value<'c>), assert LLVMIsConstantString(value);
}
