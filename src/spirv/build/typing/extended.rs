//! The type rules for the instructions of OpenCL.std and GLSL.std.450.

use super::{Candidate, Rule, Shape};
use crate::spirv::build::{Builder, TypeDef};
use crate::spirv::grammar::{self, GLSL_STD, OPENCL_STD};
use crate::spirv::{GlslStd450Op as Glsl, Op, OpenclStd100Op as Cl, Operand, StorageClass};

const FLOATS: &str = "takes and gives floats of one type";
const INTEGERS: &str = "takes and gives integers of one type";

/// The name and the rule of an `OpExtInst`.
pub(super) fn rule(builder: &Builder, it: &Candidate) -> Option<(&'static str, Rule)> {
    let (Op::ExtInst, &[Operand::IdRef(set), Operand::LiteralExtInstInteger(number), ..]) = (it.op, it.operands) else {
        return None;
    };
    let it = Candidate { inputs: it.inputs[2..].to_vec(), operands: &it.operands[2..], ..*it };
    let set = builder.instruction_set_named(set)?;
    let rule = match set {
        OPENCL_STD => opencl(&it, Cl::from_u32(number)?),
        GLSL_STD => glsl(&it, Glsl::from_u32(number)?),
        _ => return None,
    };
    Some((grammar::extended_name(set, number)?, rule))
}

impl Shape<'_> {
    /// Whether the value points to memory that OpenCL C's functions can write.
    fn is_output(self) -> bool {
        use StorageClass::*;
        matches!(self.class(), Some(Generic | CrossWorkgroup | Workgroup | Function))
    }

    fn is_input(self) -> bool {
        self.is_output() || self.class() == Some(StorageClass::UniformConstant)
    }
}

fn opencl(it: &Candidate, op: Cl) -> Rule {
    let (result, [a, b, c]) = (it.result, [0, 1, 2].map(|index| it.at(index)));
    let is_uniform = it.inputs.iter().all(|&input| input == result);
    let keeps_floats = result.has_floats() && a == result;
    let is_exponent = |shape: Shape| shape.is_ints(32, result.lanes());
    let is_geometric = a.has_floats() && a.lanes() <= 4 && it.inputs.iter().all(|&input| input == a);
    let has_bits_of_result = |shape: Shape| shape.is_ints(result.width(), result.lanes());
    match op {
        Cl::fract | Cl::modf | Cl::sincos => (
            keeps_floats && b.is_output() && b.points_to(result),
            "takes floats of its result's type, and a writable pointer",
        ),
        Cl::frexp | Cl::lgamma_r | Cl::remquo => {
            let (pointer, floats) = it.inputs.split_last().unwrap_or((&a, &[]));
            (
                keeps_floats
                    && floats.iter().all(|&input| input == result)
                    && pointer.is_output()
                    && is_exponent(pointer.pointee()),
                "takes floats of its result's type, and a writable pointer to as many `i32`",
            )
        }
        Cl::ilogb => (a.has_floats() && result.is_ints(32, a.lanes()), "takes floats, and gives as many `i32`"),
        Cl::ldexp | Cl::pown | Cl::rootn => {
            (keeps_floats && is_exponent(b), "takes floats of its result's type, and as many `i32`")
        }
        Cl::nan => (result.has_floats() && has_bits_of_result(a), "takes integers, and gives as many floats as wide"),
        Cl::cross => (keeps_floats && is_uniform && matches!(a.lanes(), 3 | 4), "takes and gives three or four floats"),
        Cl::distance | Cl::length | Cl::fast_distance | Cl::fast_length => {
            (is_geometric && result == a.scalar(), "takes up to four floats, and gives one")
        }
        Cl::normalize | Cl::fast_normalize => (is_geometric && is_uniform, "takes and gives up to four floats"),
        Cl::s_mad24 | Cl::u_mad24 | Cl::s_mul24 | Cl::u_mul24 => {
            (is_exponent(result) && is_uniform, "takes and gives `i32`")
        }
        Cl::s_upsample | Cl::u_upsample => (
            a.has_ints() && a == b && a.width() <= 32 && result.is_ints(2 * a.width(), a.lanes()),
            "takes integers of one type, and gives as many of twice the width",
        ),
        Cl::bitselect => (result.has_numbers() && is_uniform, "takes and gives numbers of one type"),
        Cl::select => (
            result.has_numbers() && a == result && b == result && has_bits_of_result(c),
            "takes two values of its result's type, and as many integers as wide",
        ),
        Cl::shuffle | Cl::shuffle2 => {
            let is_shuffled = |shape: Shape| shape.has_numbers() && matches!(shape.lanes(), 2 | 4 | 8 | 16);
            let (mask, has_like_sources) = if op == Cl::shuffle { (b, true) } else { (c, a == b) };
            (
                is_shuffled(result)
                    && is_shuffled(a)
                    && a.scalar() == result.scalar()
                    && has_like_sources
                    && has_bits_of_result(mask),
                "takes vectors of 2, 4, 8 or 16 of its result's components, and an integer as wide for each lane",
            )
        }
        Cl::printf => (result.is_word() && a.is_input(), "takes a pointer to its format, and gives an `i32`"),
        Cl::prefetch => (
            a.class() == Some(StorageClass::CrossWorkgroup) && a.pointee().has_numbers() && it.is_size(b),
            "takes a pointer to numbers in global memory, and a `size_t`",
        ),
        _ if (Cl::vloadn..=Cl::vstorea_halfn_r).contains(&op) => vector_access(it, op),
        _ if op <= Cl::fast_normalize => (keeps_floats && is_uniform, FLOATS),
        _ => (result.has_ints() && is_uniform, INTEGERS),
    }
}

/// The rule for `vloadn`, `vstoren` and their variants for `half`.
fn vector_access(it: &Candidate, op: Cl) -> Rule {
    let is_load = matches!(op, Cl::vloadn | Cl::vload_half | Cl::vload_halfn | Cl::vloada_halfn);
    let (data, offset, pointer) =
        if is_load { (it.result, it.at(0), it.at(1)) } else { (it.at(0), it.at(1), it.at(2)) };
    let has_lanes = data.is_vector() != matches!(op, Cl::vload_half | Cl::vstore_half | Cl::vstore_half_r)
        && (!is_load || it.operands.get(2).is_none_or(|count| *count == Operand::LiteralBit32(data.lanes())));
    let has_elements = match op {
        Cl::vloadn | Cl::vstoren => data.has_numbers() && pointer.points_to(data.scalar()),
        _ => {
            data.has_floats()
                && (data.width() == 32 || data.width() == 64 && !is_load)
                && pointer.pointee().is_floats(16, 1)
        }
    };
    (
        has_lanes
            && has_elements
            && it.is_size(offset)
            && if is_load { pointer.is_input() } else { pointer.is_output() },
        "moves the numbers that its name says, at a `size_t` offset from a pointer that allows it",
    )
}

fn glsl(it: &Candidate, op: Glsl) -> Rule {
    use Glsl::*;
    let (result, [a, b, c]) = (it.result, [0, 1, 2].map(|index| it.at(index)));
    let is_uniform = it.inputs.iter().all(|&input| input == result);
    let keeps_floats = result.has_floats() && a == result;
    let is_pair = matches!(result.definition(), TypeDef::Struct(fields) if fields.len() == 2) && result.member(0) == a;
    let is_square = a.member(0).has_floats() && a.member_count() == Some(a.member(0).lanes().into());
    let lanes = if matches!(op, PackSnorm4x8 | PackUnorm4x8 | UnpackSnorm4x8 | UnpackUnorm4x8) { 4 } else { 2 };
    match op {
        SAbs | SSign | UMin | SMin | UMax | SMax | UClamp | SClamp => (result.has_ints() && is_uniform, INTEGERS),
        FindILsb | FindSMsb | FindUMsb => (result.is_ints(32, a.lanes()) && is_uniform, "takes and gives `i32`"),
        Determinant => (is_square && result == a.member(0).scalar(), "takes a square matrix, and gives one component"),
        MatrixInverse => (is_square, "takes and gives a square matrix"),
        Modf => {
            (keeps_floats && b.is_writable() && b.pointee() == a, "takes floats, and a pointer to more of their type")
        }
        Frexp => (
            keeps_floats && b.is_writable() && b.pointee().is_ints(32, a.lanes()),
            "takes floats, and a pointer to as many `i32`",
        ),
        ModfStruct => (a.has_floats() && is_pair && result.member(1) == a, "takes floats, and gives two of their type"),
        FrexpStruct => (
            a.has_floats() && is_pair && result.member(1).is_ints(32, a.lanes()),
            "takes floats, and gives a struct of their type and as many `i32`",
        ),
        Ldexp => (keeps_floats && b.has_ints() && b.lanes() == a.lanes(), "takes floats, and as many integers"),
        PackSnorm4x8 | PackUnorm4x8 | PackSnorm2x16 | PackUnorm2x16 | PackHalf2x16 => {
            (a.is_floats(32, lanes) && result.is_word(), "takes the `float`s that its name says, and gives an `i32`")
        }
        UnpackSnorm4x8 | UnpackUnorm4x8 | UnpackSnorm2x16 | UnpackUnorm2x16 | UnpackHalf2x16 => {
            (a.is_word() && result.is_floats(32, lanes), "takes an `i32`, and gives the `float`s that its name says")
        }
        PackDouble2x32 => (a.is_ints(32, 2) && result.is_floats(64, 1), "takes a `<2 x i32>`, and gives a `double`"),
        UnpackDouble2x32 => (a.is_floats(64, 1) && result.is_ints(32, 2), "takes a `double`, and gives a `<2 x i32>`"),
        Length | Distance => (
            a.has_floats() && result == a.scalar() && it.inputs.iter().all(|&input| input == a),
            "takes floats of one type, and gives one",
        ),
        Cross => (keeps_floats && is_uniform && a.lanes() == 3, "takes and gives three floats"),
        Refract => (
            keeps_floats && b == a && c.has_floats() && !c.is_vector(),
            "takes floats of its result's type, and a ratio",
        ),
        IMix => (false, "is only reserved"),
        InterpolateAtCentroid | InterpolateAtSample | InterpolateAtOffset => (
            a.class() == Some(StorageClass::Input)
                && a.points_to(result)
                && result.is_floats(32, result.lanes())
                && (op != InterpolateAtSample || b.is_word())
                && (op != InterpolateAtOffset || b.is_floats(32, 2)),
            "takes a pointer to an input of `float`, and a sample as `i32` or an offset as `<2 x float>`",
        ),
        _ => (keeps_floats && is_uniform, FLOATS),
    }
}
