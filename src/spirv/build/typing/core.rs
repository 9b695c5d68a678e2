//! The type rules for arithmetic, comparisons, conversions and composites.

use super::{Candidate, HOLDS, Rule, Shape};
use crate::spirv::Op::*;
use crate::spirv::Operand;
use crate::spirv::StorageClass::PhysicalStorageBuffer;
use crate::spirv::build::TypeDef;

pub(super) fn rule(it: &Candidate) -> Option<Rule> {
    arithmetic(it).or_else(|| comparison(it)).or_else(|| conversion(it)).or_else(|| composite(it))
}

fn arithmetic(it: &Candidate) -> Option<Rule> {
    let (result, [a, b, c]) = (it.result, [0, 1, 2].map(|index| it.at(index)));
    let is_uniform = it.inputs.iter().all(|&input| input == result);
    // Vulkan allows the bit instructions only on 32-bit integers.
    let has_bit_fields = a.has_ints() && (!it.consumer.is_vulkan || a.width() == 32);
    Some(match it.op {
        SNegate | IAdd | ISub | IMul | UDiv | SDiv => {
            (result.elementwise().has_ints() && is_uniform, "takes and gives integers of one type")
        }
        UMod | SRem | SMod | Not | BitwiseOr | BitwiseXor | BitwiseAnd => {
            (result.has_ints() && is_uniform, "takes and gives integers of one type")
        }
        FNegate | FAdd | FSub | FMul | FDiv => {
            (result.elementwise().has_floats() && is_uniform, "takes and gives floats of one type")
        }
        QuantizeToF16 => (result.has_floats() && result.width() == 32 && is_uniform, "takes and gives 32-bit floats"),
        FRem | FMod | ArithmeticFenceEXT | FmaKHR => {
            (result.has_floats() && is_uniform, "takes and gives floats of one type")
        }
        ShiftRightLogical | ShiftRightArithmetic | ShiftLeftLogical => (
            result.has_ints() && a == result && b.has_ints() && b.lanes() == a.lanes(),
            "takes integers of its result's type, and as many counts",
        ),
        BitReverse => (has_bit_fields && a == result, "takes and gives integers of one type, in Vulkan of 32 bits"),
        BitCount => (
            has_bit_fields && result.has_ints() && a.lanes() == result.lanes(),
            "takes integers, in Vulkan of 32 bits, and gives as many",
        ),
        BitFieldInsert | BitFieldSExtract | BitFieldUExtract => {
            let (values, range) = it.inputs.split_at(it.inputs.len() - 2);
            (
                has_bit_fields && values.iter().all(|&value| value == result) && range.iter().all(|end| end.is_int()),
                "takes integers of its result's type, in Vulkan of 32 bits, and a scalar offset and count",
            )
        }
        VectorTimesScalar | MatrixTimesScalar => {
            let is_whole =
                if it.op == VectorTimesScalar { a.is_vector() && a.has_floats() } else { a.elementwise() != a };
            (is_whole && a == result && b == a.elementwise().scalar(), "takes its result's type, and one component")
        }
        Dot => (
            a.is_vector() && a.has_floats() && a == b && result == a.scalar(),
            "takes two vectors of floats of one type, and gives one component",
        ),
        IAddCarry | ISubBorrow | UMulExtended | SMulExtended => (
            a.has_ints()
                && matches!(result.definition(), TypeDef::Struct(fields) if fields.len() == 2)
                && [b, result.member(0), result.member(1)] == [a; 3],
            "takes two integers of one type, and gives a struct of two more",
        ),
        SDot | UDot | SUDot | SDotAccSat | UDotAccSat | SUDotAccSat => {
            let is_packed = matches!(it.operands.last(), Some(Operand::PackedVectorFormat(_)));
            let factors_fit = if is_packed { a.is_word() } else { a.is_vector() && a.width() <= result.width() };
            (
                a.has_ints()
                    && a == b
                    && factors_fit
                    && result.is_int()
                    && (matches!(it.op, SDot | UDot | SUDot) || c == result),
                "takes two vectors of integers of one type, or two `i32` and their format, and gives an integer as wide",
            )
        }
        ExpectKHR => ((result.has_ints() || result.has_bools()) && is_uniform, "takes and gives integers of one type"),
        AssumeTrueKHR => (a.is_bool(), "takes an `i1`"),
        _ => return None,
    })
}

fn comparison(it: &Candidate) -> Option<Rule> {
    let (result, [a, b, c]) = (it.result, [0, 1, 2].map(|index| it.at(index)));
    let compares = result.has_bools() && result.lanes() == a.lanes() && it.inputs.iter().all(|&input| input == a);
    Some(match it.op {
        Any | All => (result.is_bool() && a.is_vector() && a.has_bools(), "takes a vector, and gives a scalar"),
        LogicalEqual | LogicalNotEqual | LogicalOr | LogicalAnd | LogicalNot => {
            (compares && a.has_bools(), "takes and gives booleans of one type")
        }
        Select => (
            a.has_bools() && (a.is_bool() || a.lanes() == result.lanes()) && b == result && c == result,
            "takes a condition, and two values of its result's type",
        ),
        op if (IEqual..=SLessThanEqual).contains(&op) => {
            (compares && a.has_ints(), "takes integers of one type, and gives a result for each lane")
        }
        op if (IsNan..=Unordered).contains(&op) || (FOrdEqual..=FUnordGreaterThanEqual).contains(&op) => {
            (compares && a.has_floats(), "takes floats of one type, and gives a result for each lane")
        }
        _ => return None,
    })
}

fn conversion(it: &Candidate) -> Option<Rule> {
    let (to, from) = (it.result.elementwise(), it.at(0).elementwise());
    let is_lanewise = to.lanes() == from.lanes() && (to == it.result) == (from == it.at(0));
    Some(match it.op {
        ConvertFToU | ConvertFToS => {
            (is_lanewise && from.has_floats() && to.has_ints(), "takes floats, and gives as many integers")
        }
        ConvertSToF | ConvertUToF => {
            (is_lanewise && from.has_ints() && to.has_floats(), "takes integers, and gives as many floats")
        }
        UConvert | SConvert | SatConvertSToU | SatConvertUToS => {
            (is_lanewise && from.has_ints() && to.has_ints(), "takes integers, and gives as many")
        }
        FConvert => (is_lanewise && from.has_floats() && to.has_floats(), "takes floats, and gives as many"),
        Bitcast => {
            let bits = |shape: Shape| shape.width() * shape.lanes();
            let fits = match (to.scalar().class(), from.scalar().class()) {
                (None, None) => bits(to) > 0 && bits(to) == bits(from) && (to == it.result) == (from == it.at(0)),
                (Some(to), Some(from)) => {
                    to == from && (it.consumer.size_width.is_some() || to == PhysicalStorageBuffer)
                }
                (Some(PhysicalStorageBuffer), _) | (_, Some(PhysicalStorageBuffer)) => {
                    to.is_ints(32, 2) || from.is_ints(32, 2)
                }
                _ => it.is_size(to) || it.is_size(from),
            };
            (fits, "takes and gives numbers of the same size, or addresses of one storage class")
        }
        _ => return None,
    })
}

fn composite(it: &Candidate) -> Option<Rule> {
    let (result, [a, b, c]) = (it.result, [0, 1, 2].map(|index| it.at(index)));
    let literals = || {
        it.operands.iter().filter_map(|operand| match operand {
            Operand::LiteralBit32(number) => Some(*number),
            _ => None,
        })
    };
    let part = |whole| {
        let step = |whole, index: u32| match Shape::member_count(whole) {
            Some(count) => (u64::from(index) < count).then(|| whole.member(index as usize)),
            None => Some(whole.elementwise()).filter(|&component| component != whole),
        };
        literals().try_fold(whole, step).filter(|_| literals().next().is_some())
    };
    Some(match it.op {
        VectorExtractDynamic => {
            (a.is_vector() && result == a.scalar() && b.is_int(), "takes a vector and an index, and gives a component")
        }
        VectorInsertDynamic => (
            a.is_vector() && a == result && b == a.scalar() && c.is_int(),
            "takes a vector of its result's type, a component and an index",
        ),
        VectorShuffle => (
            [result, a, b].iter().all(|vector| vector.is_vector() && vector.scalar() == a.scalar())
                && literals().count() == result.lanes() as usize
                && literals().all(|lane| lane == u32::MAX || lane < a.lanes() + b.lanes()),
            "takes two vectors of its result's components, and the number of a lane for each of its own",
        ),
        CompositeConstruct => {
            let fits = if result.is_vector() {
                it.inputs.len() > 1
                    && it.inputs.iter().all(|input| input.scalar() == result.scalar())
                    && it.inputs.iter().map(|input| input.lanes()).sum::<u32>() == result.lanes()
            } else if result.elementwise() != result {
                // SYCL passes its class for `bfloat` by address, and Intel's drivers expect that.
                it.inputs.len() == 1 && (a == result.elementwise() || a.is_pointer())
            } else {
                result.member_count() == Some(it.inputs.len() as u64)
                    && it.inputs.iter().enumerate().all(|(index, &input)| input == result.member(index))
            };
            (fits, "takes the members of its result")
        }
        CompositeExtract => (part(a) == Some(result), "takes a composite and the indices of its result there"),
        CompositeInsert => (
            b == result && part(b) == Some(a),
            "takes a member, a composite of its result's type, and the member's indices",
        ),
        CopyObject => (a == result, "takes and gives one type"),
        Undef | SizeOf => (result.is_value(), "gives a value"),
        Nop => HOLDS,
        _ => return None,
    })
}
