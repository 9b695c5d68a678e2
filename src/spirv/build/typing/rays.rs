//! The type rules for the instructions of ray tracing and of ray queries.

use super::{Candidate, Rule, Shape};
use crate::spirv::Op::{self, *};
use crate::spirv::StorageClass::*;
use crate::spirv::build::TypeDef;

pub(super) fn rule(it: &Candidate) -> Option<Rule> {
    let (letters, rule) = signature(it.op)?;
    let (inputs, result) = letters.split_once(' ').unwrap_or((letters, ""));
    Some((inputs.chars().zip(&it.inputs).chain(result.chars().zip([&it.result])).all(fits), rule))
}

/// A letter for each operand, and then a space and a letter for the result. [`fits`] decodes the letters.
fn signature(op: Op) -> Option<(&'static str, &'static str)> {
    Some(match op {
        TraceRayKHR => (
            "AwwwwwvfvfP",
            "takes an acceleration structure, five `i32`, an origin, a `float`, a direction, a `float` and a ray payload",
        ),
        TraceNV => (
            "Awwwwwvfvfk",
            "takes an acceleration structure, five `i32`, an origin, a `float`, a direction, a `float` and a location",
        ),
        ExecuteCallableKHR => ("wC", "takes an `i32` and a variable of callable data"),
        ExecuteCallableNV => ("wk", "takes an `i32` and a constant location"),
        ReportIntersectionKHR => ("fw b", "takes a `float` and an `i32`, and gives a scalar"),
        ConvertUToAccelerationStructureKHR => {
            ("a A", "takes an `i64` or a `<2 x i32>`, and gives an acceleration structure")
        }
        RayQueryInitializeKHR => (
            "QAwwvfvf",
            "takes a ray query, an acceleration structure, two `i32`, an origin, a `float`, a direction and a `float`",
        ),
        RayQueryTerminateKHR | RayQueryConfirmIntersectionKHR => ("Q", "takes a ray query"),
        RayQueryGenerateIntersectionKHR => ("Qf", "takes a ray query and a `float`"),
        RayQueryProceedKHR | RayQueryGetIntersectionCandidateAABBOpaqueKHR => {
            ("Q b", "takes a ray query, and gives a scalar")
        }
        RayQueryGetRayTMinKHR => ("Q f", "takes a ray query, and gives a `float`"),
        RayQueryGetRayFlagsKHR => ("Q w", "takes a ray query, and gives an `i32`"),
        RayQueryGetWorldRayDirectionKHR | RayQueryGetWorldRayOriginKHR => {
            ("Q v", "takes a ray query, and gives a `<3 x float>`")
        }
        RayQueryGetIntersectionTypeKHR
        | RayQueryGetIntersectionInstanceCustomIndexKHR
        | RayQueryGetIntersectionInstanceIdKHR
        | RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR
        | RayQueryGetIntersectionGeometryIndexKHR
        | RayQueryGetIntersectionPrimitiveIndexKHR => {
            ("Qi w", "takes a ray query and the constant 0 or 1, and gives an `i32`")
        }
        RayQueryGetIntersectionTKHR => ("Qi f", "takes a ray query and the constant 0 or 1, and gives a `float`"),
        RayQueryGetIntersectionFrontFaceKHR => {
            ("Qi b", "takes a ray query and the constant 0 or 1, and gives a scalar")
        }
        RayQueryGetIntersectionBarycentricsKHR => {
            ("Qi 2", "takes a ray query and the constant 0 or 1, and gives a `<2 x float>`")
        }
        RayQueryGetIntersectionObjectRayDirectionKHR | RayQueryGetIntersectionObjectRayOriginKHR => {
            ("Qi v", "takes a ray query and the constant 0 or 1, and gives a `<3 x float>`")
        }
        RayQueryGetIntersectionObjectToWorldKHR | RayQueryGetIntersectionWorldToObjectKHR => {
            ("Qi M", "takes a ray query and the constant 0 or 1, and gives a `[4 x <3 x float>]`")
        }
        RayQueryGetIntersectionTriangleVertexPositionsKHR => {
            ("Qi T", "takes a ray query and the constant 0 or 1, and gives a `[3 x <3 x float>]`")
        }
        _ => return None,
    })
}

fn fits((letter, &shape): (char, &Shape)) -> bool {
    let has_points = |count| shape.member_count() == Some(count) && shape.member(0).is_floats(32, 3);
    match letter {
        'w' => shape.is_word(),
        'k' => shape.is_word() && shape.constant.is_some(),
        'i' => shape.is_word() && matches!(shape.constant, Some(0 | 1)),
        'a' => shape.is_ints(64, 1) || shape.is_ints(32, 2),
        'b' => shape.is_bool(),
        'f' => shape.is_floats(32, 1),
        '2' => shape.is_floats(32, 2),
        'v' => shape.is_floats(32, 3),
        'M' => matches!(shape.definition(), TypeDef::Matrix(..)) && has_points(4),
        'T' => matches!(shape.definition(), TypeDef::Array(..)) && has_points(3),
        'A' => shape.is_opaque(TypeAccelerationStructureKHR),
        'Q' => shape.pointee().is_opaque(TypeRayQueryKHR),
        'P' => matches!(shape.class(), Some(RayPayloadKHR | IncomingRayPayloadKHR)),
        'C' => matches!(shape.class(), Some(CallableDataKHR | IncomingCallableDataKHR)),
        _ => false,
    }
}
