//! Computes in 32 bits what a shader must not compute in 8 or 16.
//!
//! # The problem
//!
//! Vulkan lets a shader load, convert and store narrow numbers on a device that has no arithmetic for them. An optimiser
//! knows nothing of that: it turns "widen, compute, narrow" into narrow phis, comparisons, arithmetic and constants, and
//! the shader then needs `Int8`, `Int16` or `Float16`. So `-r` lists the types that a module has no arithmetic for, in
//! [`NO_ARITHMETIC`], and this pass undoes the narrowing.
//!
//! # The method
//!
//! Each instruction on a listed type gets extended operands, and its result is truncated. An extension of such a
//! truncation reads the wide value, so only what is loaded or stored stays narrow.
//!
//! ```text
//! %a = load i8, ptr %p                %a = load i8, ptr %p
//! %b = add i8 %a, 3                   %1 = zext i8 %a to i32
//! %c = icmp ult i8 %b, 7      =>      %2 = add i32 %1, 3
//! store i8 %b, ptr %q                 %b = trunc i32 %2 to i8
//!                                     %3 = and i32 %2, 255
//!                                     %c = icmp ult i32 %3, 7
//!                                     store i8 %b, ptr %q
//! ```
//!
//! A `half` is rounded after each operation. A `float` has more than twice its digits, so rounding twice gives the same
//! sum, product, quotient and root as rounding once.
//!
//! # What it assumes and guarantees
//!
//! It runs last, since the other passes write narrow instructions too. So it writes only legal instructions, and adds no
//! block. A variable, a parameter or a built-in of a listed type stays, as does an aggregate that is used whole, and then
//! the module declares the capability after all.

use rustc_hash::{FxHashMap, FxHashSet};

use super::features::narrow_types;
use crate::analysis::BlockOrder;
use crate::llvm::IntPredicate::*;
use crate::llvm::Opcode::*;
use crate::llvm::{Builder, Call, Detail, FloatKind, Function, Instruction, Module, Type, Value};
use crate::mapping::builtin::{Action, Builtin};
use crate::mapping::shader::{MATHS, NO_ARITHMETIC, STAGE};
use crate::spirv::Op;

/// What an operation needs in the upper bits of an integer operand.
#[derive(Clone, Copy, PartialEq)]
enum Upper {
    Any,
    Zeros,
    Sign,
}

struct Widener<'a, 'c> {
    types: &'a [Type<'c>],
    builder: Builder<'c>,
    /// The `fptrunc`s whose operand is a `half` already, and so lose nothing.
    exact: FxHashSet<Value<'c>>,
}

/// Widens the types that no entry point has arithmetic for.
pub fn widen_narrow_arithmetic(module: Module) {
    let entry_points = Vec::from_iter(module.definitions().filter(|found| found.string_attribute(STAGE).is_some()));
    let is_listed = |ty: &Type| {
        let name = ty.to_string();
        let lists = |entry: &Function| {
            let mut names = entry.string_attribute(NO_ARITHMETIC).unwrap_or_default().split(|&byte| byte == b',');
            names.any(|listed| listed == name.as_bytes())
        };
        !entry_points.is_empty() && entry_points.iter().all(lists)
    };
    let types = Vec::from_iter(narrow_types(module).into_iter().filter(is_listed));
    for function in module.definitions().filter(|_| !types.is_empty()) {
        Widener { types: &types, builder: Builder::unplaced(module), exact: FxHashSet::default() }.run(function);
    }
}

fn wide_type(ty: Type) -> Type {
    ty.with_scalar(if ty.float_kind().is_some() { ty.int(32).float(FloatKind::Float) } else { ty.int(32) })
}

/// What an instruction needs of its operands, if it is one that works alike at every width.
fn upper_bits(instruction: Instruction) -> Option<Upper> {
    Some(match instruction.opcode() {
        Add | Sub | Mul | And | Or | Xor | Select | ExtractElement | InsertElement | ShuffleVector => Upper::Any,
        FNeg | FAdd | FSub | FMul | FDiv | FRem | FCmp | FPToUI | FPToSI => Upper::Any,
        ICmp if matches!(instruction.int_predicate(), LLVMIntSLT | LLVMIntSLE | LLVMIntSGT | LLVMIntSGE) => Upper::Sign,
        SDiv | SRem | AShr | SIToFP => Upper::Sign,
        ICmp | UDiv | URem | Shl | LShr | UIToFP | Switch => Upper::Zeros,
        _ => return None,
    })
}

/// The value that an `extractvalue` reads, if an `insertvalue` or a constant has it.
fn inserted_member(extraction: Instruction) -> Option<Value> {
    let (&[index], mut whole) = (extraction.indices(), extraction.operand(0)) else { return None };
    while let Some(insertion) = whole.as_instruction().filter(|found| found.opcode() == InsertValue) {
        match *insertion.indices() {
            [only] if only == index => return Some(insertion.operand(1)),
            [first, ..] if first != index => whole = insertion.operand(0),
            _ => return None,
        }
    }
    whole.is_constant().then(|| whole.member(index.into()))?
}

impl<'c> Widener<'_, 'c> {
    fn is_narrow(&self, ty: Type<'c>) -> bool {
        self.types.contains(&ty.scalar())
    }

    fn run(mut self, function: Function<'c>) {
        self.take_aggregates_apart(function);
        let is_touched = |found: &Instruction<'c>| {
            self.is_narrow(found.ty()) || found.operands().any(|operand| self.is_narrow(operand.ty()))
        };
        if !function.instructions().any(|found| is_touched(&found)) {
            return;
        }
        // In this order each operand but a phi's is rewritten before its user.
        let order = BlockOrder::new(function);
        let work = Vec::from_iter(order.blocks().iter().flat_map(|block| block.instructions()).filter(is_touched));
        let mut phis = Vec::new();
        for instruction in work {
            self.builder.move_before(instruction);
            if instruction.opcode() == Phi {
                phis.push((instruction, self.start_phi(instruction)));
            } else if let Some(value) = self.rewrite(instruction) {
                if !value.ty().is_void() {
                    instruction.replace_all_uses_and_name(value);
                }
                instruction.erase();
            }
        }
        phis.into_iter().for_each(|(narrow, wide)| self.finish_phi(narrow, wide));
        let is_dead = |found: &Instruction<'c>| matches!(found.opcode(), Trunc | FPTrunc) && !found.is_used();
        Vec::from_iter(function.instructions().filter(is_dead)).into_iter().for_each(Instruction::erase);
    }

    /// Removes the aggregates of narrow members that are only built to be taken apart, as the pair of a sum and its
    /// overflow is.
    fn take_aggregates_apart(&self, function: Function<'c>) {
        let holds_narrow = |ty: Type<'c>| ty.member_types().any(|member| self.is_narrow(member));
        let is_extraction =
            |found: &Instruction<'c>| found.opcode() == ExtractValue && holds_narrow(found.operand(0).ty());
        for extraction in Vec::from_iter(function.instructions().filter(is_extraction)) {
            if let Some(member) = inserted_member(extraction) {
                extraction.replace_all_uses_and_name(member);
                extraction.erase();
            }
        }
        let is_insertion = |found: &Instruction<'c>| found.opcode() == InsertValue && holds_narrow(found.ty());
        let insertions = Vec::from_iter(function.instructions().filter(is_insertion));
        insertions.into_iter().rev().filter(|found| !found.is_used()).for_each(Instruction::erase);
    }

    /// Gives the uses of a phi to a wide one, which has no operands yet.
    fn start_phi(&mut self, phi: Instruction<'c>) -> Instruction<'c> {
        let wide = self.builder.phi(wide_type(phi.ty()));
        let first = phi.block().instructions().find(|found| found.opcode() != Phi);
        self.builder.move_before(first.expect("a block has a terminator"));
        phi.replace_all_uses_and_name(self.truncate_exact(wide.value(), phi.ty()));
        wide
    }

    fn finish_phi(&self, narrow: Instruction<'c>, wide: Instruction<'c>) {
        // A phi that lists a predecessor twice must have the same value both times.
        let mut for_block = FxHashMap::default();
        for (value, block) in narrow.incoming() {
            self.builder.move_before(block.terminator());
            wide.add_incoming(*for_block.entry(block).or_insert_with(|| self.extend(value, Upper::Any)), block);
        }
        narrow.erase();
    }

    /// The value that replaces an instruction, or `None` if the instruction stays.
    fn rewrite(&mut self, instruction: Instruction<'c>) -> Option<Value<'c>> {
        let (ty, opcode) = (instruction.ty(), instruction.opcode());
        let source = || instruction.operand(0);
        match opcode {
            Store if source().is_constant() => {
                instruction.set_operand(0, self.truncate(self.extend(source(), Upper::Any), source().ty()));
                None
            }
            Trunc | ZExt | SExt => {
                let upper = if opcode == Trunc {
                    Upper::Any
                } else if opcode == ZExt {
                    Upper::Zeros
                } else {
                    Upper::Sign
                };
                let word = self.builder.resize(self.extend(source(), upper), 32, opcode == SExt);
                Some(match self.is_narrow(ty) {
                    true => self.truncate(word, ty),
                    false => self.builder.resize(word, ty.int_width()?, opcode == SExt),
                })
            }
            FPExt => Some(self.builder.cast(FPExt, self.extend(source(), Upper::Any), ty)),
            BitCast => Some(self.with_bits(ty, &self.bits(source()))),
            Call => self.call(instruction.as_call()?),
            _ => Some(self.operation(instruction, upper_bits(instruction)?)),
        }
    }

    fn operation(&mut self, instruction: Instruction<'c>, upper: Upper) -> Value<'c> {
        let (ty, opcode) = (instruction.ty(), instruction.opcode());
        let operands = Vec::from_iter((0..).zip(instruction.operands()).map(|(position, operand)| {
            let is_index = matches!((opcode, position), (ExtractElement, 1) | (InsertElement, 2));
            self.extend(operand, if is_index { Upper::Zeros } else { upper })
        }));
        let wide = self.builder.clone_with(*instruction, self.widened(ty), &operands);
        if opcode == Switch {
            (0..)
                .zip(instruction.cases())
                .for_each(|(index, (case, _))| wide.set_case(index, self.extend(case, upper)));
        } else if !wide.takes_fast_math() {
            wide.drop_poison_flags();
        }
        match opcode {
            FNeg | Select | ExtractElement | InsertElement | ShuffleVector => self.truncate_exact(wide.value(), ty),
            _ => self.truncate(wide.value(), ty),
        }
    }

    /// Rewrites a call of a maths intrinsic, or of the test that an `fcmp uno` has become.
    fn call(&self, call: Call<'c>) -> Option<Value<'c>> {
        let arguments = |upper| Vec::from_iter(call.arguments().map(|argument| self.extend(argument, upper)));
        let Some(name) = call.intrinsic_name() else {
            let is_test = matches!(Builtin::of(call.function()?)?.action, Action::Core(core) if core.op == Op::IsNan);
            return is_test.then(|| self.builder.spirv("IsNan", call.ty(), &arguments(Upper::Any)));
        };
        MATHS.spirv(name)?;
        let upper = if matches!(name, "umax" | "umin" | "spv.uclamp") { Upper::Zeros } else { Upper::Sign };
        let wide = self.builder.try_intrinsic(name, self.widened(call.ty()), &arguments(upper))?;
        wide.as_instruction()?.set_fast_math(call.fast_math());
        Some(self.truncate(wide, call.ty()))
    }

    fn widened(&self, ty: Type<'c>) -> Type<'c> {
        if self.is_narrow(ty) { wide_type(ty) } else { ty }
    }

    /// A narrow value in 32 bits. Any other value stays.
    fn extend(&self, value: Value<'c>, upper: Upper) -> Value<'c> {
        let (builder, ty) = (&self.builder, self.widened(value.ty()));
        let truncation = value.as_instruction().filter(|cast| cast.opcode() == Trunc || self.exact.contains(&value));
        let wide = truncation.map(|cast| cast.operand(0)).filter(|wide| wide.ty() == ty);
        match (wide, value.ty().int_width()) {
            _ if ty == value.ty() => value,
            (None, None) => builder.cast(FPExt, value, ty),
            (None, Some(_)) => builder.resize(value, 32, upper == Upper::Sign),
            (Some(wide), Some(width)) if upper == Upper::Zeros => builder.and(wide, ty.low_bits(width)),
            (Some(wide), Some(width)) if upper == Upper::Sign => {
                let gap = ty.constant((32 - width).into());
                builder.ashr(builder.shl(wide, gap), gap)
            }
            (Some(wide), _) => wide,
        }
    }

    /// Converts a wide value to `ty`. A constant is not folded, since a narrow constant counts as arithmetic.
    fn truncate(&self, wide: Value<'c>, ty: Type<'c>) -> Value<'c> {
        if wide.ty() == ty {
            return wide;
        }
        let opcode = if ty.float_kind().is_some() { FPTrunc } else { Trunc };
        self.builder.operation(opcode, &[wide], Detail::Type(ty), false).expect("the types differ only in width")
    }

    /// Like [`Self::truncate`], for a value that needs no rounding.
    fn truncate_exact(&mut self, wide: Value<'c>, ty: Type<'c>) -> Value<'c> {
        let narrow = self.truncate(wide, ty);
        self.exact.extend((narrow != wide).then_some(narrow));
        narrow
    }

    /// The bits of a value from the lowest up, in words. Each word comes with the number of bits that it holds, and has
    /// zeros above those.
    fn bits(&self, value: Value<'c>) -> Vec<(Value<'c>, u32)> {
        let (builder, word) = (&self.builder, self.builder.int(32));
        let (width, wide) = (builder.module().bits_in(value.ty().scalar()) as u32, self.extend(value, Upper::Zeros));
        let pair = |lane: Value<'c>| builder.compose(lane.ty().vector(2), &[lane, lane.ty().zero()]);
        let words_of = |lane: Value<'c>| match (width, lane.ty().float_kind()) {
            (64, _) => builder.members(self.bitcast(lane, word.vector(2))),
            (32, _) => vec![builder.bitcast(lane, word)],
            (_, None) => vec![builder.resize(lane, 32, false)],
            (_, Some(FloatKind::Float)) => vec![builder.spirv("glsl_PackHalf2x16", word, &[pair(lane)])],
            (_, Some(_)) => vec![self.bitcast(pair(lane), word)],
        };
        let lanes = if wide.ty().lanes().is_some() { builder.members(wide) } else { vec![wide] };
        lanes.into_iter().flat_map(words_of).map(|bits| (bits, width.min(32))).collect()
    }

    /// The value of the type `ty` that has these [bits](Self::bits).
    fn with_bits(&mut self, ty: Type<'c>, bits: &[(Value<'c>, u32)]) -> Value<'c> {
        let (builder, word, lane_type) = (&self.builder, self.builder.int(32), self.widened(ty.scalar()));
        let (width, held) = (builder.module().bits_in(ty.scalar()) as u32, bits[0].1);
        // The bits from `start` on, up to the width of a lane or of a word. Those above may be set too.
        let field = |start: u32| {
            let (first, count) = ((start / held) as usize, width.min(32).div_ceil(held) as usize);
            let shifted = |(place, &(part, _))| builder.shl(part, word.constant(u64::from(place * held)));
            let joined = (0..).zip(&bits[first..first + count]).map(shifted).fold(word.zero(), |a, b| builder.or(a, b));
            builder.lshr(joined, word.constant((start % held).into()))
        };
        let lane = |index: u32| {
            let low = field(index * width);
            match (width, lane_type.float_kind()) {
                (64, _) => self.bitcast(builder.compose(word.vector(2), &[low, field(index * width + 32)]), lane_type),
                (32, _) => builder.bitcast(low, lane_type),
                (_, None) => builder.cast(Trunc, low, lane_type),
                (_, Some(FloatKind::Float)) => {
                    builder.member(builder.spirv("glsl_UnpackHalf2x16", lane_type.vector(2), &[low]), 0)
                }
                (_, Some(_)) => builder.member(self.bitcast(low, lane_type.vector(2)), 0),
            }
        };
        let wide = if ty.lanes().is_some() { builder.vector(self.widened(ty), lane) } else { lane(0) };
        self.truncate_exact(wide, ty)
    }

    /// A cast between a scalar and a vector. LLVM would fold that of a constant to an expression that a shader cannot
    /// have.
    fn bitcast(&self, value: Value<'c>, ty: Type<'c>) -> Value<'c> {
        self.builder.operation(BitCast, &[value], Detail::Type(ty), false).expect("the types have one size")
    }
}
