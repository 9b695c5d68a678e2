//! Scalarises an illegal vector: its parts are its lanes.

use super::{Retyper, Scheme, no_translation};
use crate::diagnostic::Result;
use crate::legalize::rewrite::access::Access;
use crate::legalize::rewrite::{number, width};
use crate::legalize::types::Illegality;
use crate::llvm::Opcode::*;
use crate::llvm::{Builder, Instruction, IntPredicate, Type, Value};

pub struct Vectors;

impl Scheme for Vectors {
    fn applies(illegality: Illegality) -> bool {
        illegality.vectors
    }

    fn layout(ty: Type) -> (Type, u32) {
        (ty.scalar(), ty.lanes().unwrap_or(1))
    }

    fn split_constant(constant: Value) -> Vec<Value> {
        constant.members().collect()
    }

    fn lower<'c>(
        retyper: &mut Retyper<'_, '_, 'c, Self>,
        builder: &Builder<'c>,
        instruction: Instruction<'c>,
    ) -> Result<Vec<Value<'c>>> {
        let lanes_of = |operand: Value<'c>| match retyper.affects(operand.ty()) || operand.ty().lanes().is_none() {
            true => retyper.parts(operand),
            false => builder.members(operand),
        };
        let operands = Vec::from_iter(instruction.operands().map(lanes_of));
        let (ty, (element, count)) = (instruction.ty(), Self::layout(instruction.ty()));
        let stride = |element| builder.module().bits_in(element) / 8;
        let lanes = match (instruction.opcode(), &operands[..]) {
            (ExtractElement, [lanes, index]) if let Some(lane) = known_lane(lanes, index[0]) => vec![lanes[lane]],
            (InsertElement, [lanes, new, index]) if let Some(lane) = known_lane(lanes, index[0]) => {
                [&lanes[..lane], new, &lanes[lane + 1..]].concat()
            }
            (ExtractElement, [lanes, index]) => {
                let choose = |chosen, (lane, &value)| builder.select(is_lane(builder, index[0], lane), value, chosen);
                vec![(0..).zip(lanes).skip(1).fold(lanes[0], choose)]
            }
            (InsertElement, [lanes, new, index]) => (0..)
                .zip(lanes)
                .map(|(lane, &old)| builder.select(is_lane(builder, index[0], lane), new[0], old))
                .collect(),
            (ShuffleVector, _) => {
                let sources = operands.concat();
                instruction
                    .shuffle_mask()
                    .map(|lane| lane.map_or(element.poison(), |lane| sources[lane as usize]))
                    .collect()
            }
            (Load, _) => {
                let load = |lane| Access::of(instruction).at(builder, lane * stride(element)).load(builder, element);
                (0..count.into()).map(load).collect()
            }
            (Store, [lanes, _]) => {
                for (lane, &value) in (0..).zip(lanes) {
                    Access::of(instruction).at(builder, lane * stride(value.ty())).store(builder, value);
                }
                Vec::new()
            }
            (Other | AtomicRmw | CmpXchg, _) => return Err(no_translation(instruction)),
            // A scalar operand, such as a condition or a base address, serves every lane.
            _ => {
                let operands_of = |lane: usize| Vec::from_iter(operands.iter().map(|lanes| lanes[lane % lanes.len()]));
                (0..count as usize)
                    .map(|lane| builder.clone_with(*instruction, element, &operands_of(lane)).value())
                    .collect()
            }
        };
        Ok(if ty.lanes().is_some() && !retyper.affects(ty) { vec![builder.compose(ty, &lanes)] } else { lanes })
    }
}

fn known_lane(lanes: &[Value], index: Value) -> Option<usize> {
    usize::try_from(index.as_u64()?).ok().filter(|&lane| lane < lanes.len())
}

fn is_lane<'c>(builder: &Builder<'c>, index: Value<'c>, lane: u32) -> Value<'c> {
    let is_reachable = lane.checked_shr(width(index)).is_none_or(|rest| rest == 0);
    if is_reachable {
        builder.compare(IntPredicate::LLVMIntEQ, index, number(index, lane))
    } else {
        builder.int(1).zero()
    }
}
