//! Promotes or expands an integer of an illegal width into native integers, its *limbs*. [`Limbs`] does the arithmetic.

use super::limbs::Limbs;
use super::{Retyper, Scheme, no_translation};
use crate::diagnostic::Result;
use crate::legalize::rewrite::access::Access;
use crate::legalize::rewrite::{number, width};
use crate::legalize::types::{Illegality, container};
use crate::llvm::Opcode::*;
use crate::llvm::{Builder, Instruction, IntPredicate, Type, Value, ValueKind};

pub struct Integers;

impl Scheme for Integers {
    fn applies(illegality: Illegality) -> bool {
        illegality.integers
    }

    fn layout(ty: Type) -> (Type, u32) {
        let width = width(ty.zero());
        (ty.int(container(width)), width.div_ceil(64))
    }

    fn split_constant(constant: Value) -> Vec<Value> {
        let (limb, count) = Self::layout(constant.ty());
        match constant.kind() {
            ValueKind::Int(words) => words.iter().map(|&word| limb.constant(word)).collect(),
            // `undef` becomes zero, since an undefined limb could have bits set above the integer's width.
            _ => vec![limb.zero(); count as usize],
        }
    }

    fn normalize<'c>(builder: &Builder<'c>, ty: Type<'c>, parts: Vec<Value<'c>>) -> Vec<Value<'c>> {
        Limbs::new(builder, width(ty.zero()), parts).wrapped().parts
    }

    fn lower<'c>(
        retyper: &mut Retyper<'_, '_, 'c, Self>,
        builder: &Builder<'c>,
        instruction: Instruction<'c>,
    ) -> Result<Vec<Value<'c>>> {
        let (ty, opcode) = (instruction.ty(), instruction.opcode());
        let target = retyper.context.target;
        let mut operand = |index| {
            let operand = instruction.operand(index);
            Limbs::new(builder, width(operand), retyper.parts(operand))
        };
        let clone_with = |ty, operand| builder.clone_with(*instruction, ty, &[operand]).value();
        let is_narrow = |ty: Type| ty.int_width().is_some_and(|width| width <= 64);
        Ok(match opcode {
            Add | Sub => operand(0).add_or_subtract(opcode, &operand(1)).parts,
            Mul => operand(0).multiply(&operand(1), target).parts,
            UDiv | SDiv | URem | SRem | And | Or | Xor => operand(0).by_limbs(opcode, operand(1)).parts,
            Shl | LShr | AShr => operand(0).shift(opcode, operand(1).parts[0]).parts,
            ICmp => vec![operand(0).compare(instruction.int_predicate(), operand(1))],
            Select => {
                let choose = |(a, b)| builder.select(instruction.operand(0), a, b);
                operand(1).parts.into_iter().zip(operand(2).parts).map(choose).collect()
            }
            BitCast if ty == instruction.operand(0).ty() => operand(0).parts,
            Trunc | ZExt | SExt => operand(0).resize(width(instruction.value()), opcode == SExt).parts,
            UIToFP | SIToFP if is_narrow(instruction.operand(0).ty()) => {
                vec![clone_with(ty, operand(0).extended(opcode == SIToFP).parts[0])]
            }
            FPToUI | FPToSI if is_narrow(ty) => {
                Self::normalize(builder, ty, vec![clone_with(Self::layout(ty).0, instruction.operand(0))])
            }
            Load => Self::normalize(builder, ty, load(builder, instruction)),
            Store => {
                store(builder, instruction, &operand(0));
                Vec::new()
            }
            Switch => {
                switch(builder, instruction, operand(0));
                Vec::new()
            }
            _ => return Err(no_translation(instruction)),
        })
    }
}

/// The offset and the size, in bytes, of each access that is needed to load or store one limb of an integer.
fn pieces(width: u32, limb: u32) -> impl Iterator<Item = (u32, u32)> {
    let bytes = (width.div_ceil(8) - limb * 8).min(8);
    [8, 4, 2, 1].into_iter().filter(move |size| bytes & size != 0).map(move |size| (bytes & !(2 * size - 1), size))
}

fn load<'c>(builder: &Builder<'c>, load: Instruction<'c>) -> Vec<Value<'c>> {
    let (ty, count) = Integers::layout(load.ty());
    let limb = |limb: u32| {
        pieces(width(load.value()), limb).fold(ty.zero(), |all, (offset, size)| {
            let piece = Access::of(load).at(builder, (limb * 8 + offset).into()).load(builder, ty.int(size * 8));
            builder.or(all, builder.shl(builder.cast(ZExt, piece, ty), number(all, offset * 8)))
        })
    };
    (0..count).map(limb).collect()
}

fn store<'c>(builder: &Builder<'c>, store: Instruction<'c>, value: &Limbs<'_, 'c>) {
    for (limb, &bits) in (0..).zip(&value.parts) {
        for (offset, size) in pieces(value.width, limb) {
            let piece = builder.resize(builder.lshr(bits, number(bits, offset * 8)), size * 8, false);
            Access::of(store).at(builder, (limb * 8 + offset).into()).store(builder, piece);
        }
    }
}

/// Rewrites a `switch`. A selector of several limbs is compared with each case, and the new switch selects on the index
/// of the case that matches.
fn switch<'c>(builder: &Builder<'c>, switch: Instruction<'c>, selector: Limbs<'_, 'c>) {
    let (mut key, mut keys) = (selector.parts[0], Vec::new());
    if selector.parts.len() > 1 {
        key = builder.int(32).zero();
    }
    for (count, (case, _)) in (1u32..).zip(switch.cases()) {
        let case = Limbs::new(builder, selector.width, Integers::split_constant(case));
        if let [narrow] = case.parts[..] {
            keys.push(narrow);
        } else {
            keys.push(number(key, count));
            key = builder.select(selector.clone().compare(IntPredicate::LLVMIntEQ, case), number(key, count), key);
        }
    }
    let native =
        builder.clone_with(*switch, switch.ty(), &Vec::from_iter([key].into_iter().chain(switch.operands().skip(1))));
    (0..).zip(keys).for_each(|(index, key)| native.set_case(index, key));
}
