//! The conventions of clang's HLSL, which are those of LLVM IR in the Vulkan flavour.

use super::Table;
use crate::llvm::{Type, TypeKind};
use crate::spirv::{
    BuiltIn, Capability, GlslStd450Op as Glsl, MemorySemantics, Op, Scope, SelectionControl, StorageClass,
};

/// The attributes of an entry point.
pub const STAGE: &str = "hlsl.shader";
pub const THREAD_COUNTS: &str = "hlsl.numthreads";
/// An attribute of our own: the `SpecId` of each size that the host may set, as in `"3,,"`. [`THREAD_COUNTS`] then has
/// the defaults.
pub const THREAD_COUNT_IDS: &str = "spirv.numthreads.ids";
/// An attribute of our own: the entry point comes from SPIR-V, and needs only the float controls in
/// `!spirv.ExecutionMode`.
pub const STATED_FLOAT_CONTROLS: &str = "spirv.stated-float-controls";
/// An attribute of our own: the types that the entry point may load, convert and store but not compute in, as in
/// `"i8,half"`. [`NARROW_ARITHMETIC`] has the capability that it lacks for each.
pub const NO_ARITHMETIC: &str = "spirv.no-arithmetic";
pub const NARROW_ARITHMETIC: Table<&str, Capability> =
    Table(&[("i8", Capability::Int8), ("i16", Capability::Int16), ("half", Capability::Float16)]);

/// Metadata of our own, on a variable that is an array: its length, which depends on specialisation constants. The node
/// is `!{i32 50, i32 id, T default}` for such a constant, or `!{i32 opcode, T poison, operands...}` for one of
/// [`LENGTH_OPERATIONS`], whose operands are constants or further nodes.
pub const ARRAY_LENGTH: &str = "spirv.ArrayLength";

/// Metadata on the string that names an array of descriptors: their number, in the form of [`ARRAY_LENGTH`].
pub const DESCRIPTOR_COUNT: &str = "spirv.DescriptorCount";
/// Named metadata with a node `!{T poison, length}` for each array in a buffer whose length the host sets. `T` is a
/// named struct around that array, and `length` has the form of [`ARRAY_LENGTH`].
pub const BUFFER_ARRAYS: &str = "spirv.BufferArrays";
/// Metadata on an entry point: its workgroup's three sizes, in the form of [`ARRAY_LENGTH`]. It overrides
/// [`THREAD_COUNTS`].
pub const COMPUTED_THREAD_COUNTS: &str = "spirv.ThreadCounts";
/// Named metadata that lists the parameters of types that the host sets, in the form of [`ARRAY_LENGTH`]. A cooperative
/// matrix's parameter [`FIRST_TYPE_PARAMETER`]` + n` stands for node `n`.
pub const TYPE_PARAMETERS: &str = "spirv.TypeParameters";
pub const FIRST_TYPE_PARAMETER: u32 = 4_000_000_000;

/// The instruction set for printing from a shader, and the number of its only instruction. LLVM IR has a call of
/// `__spirv_DebugPrintf(ptr format, values...)`.
pub const DEBUG_PRINTF: (&str, u32) = ("NonSemantic.DebugPrintf", 1);

/// What `OpSpecConstantOp` can do with integers and booleans.
#[rustfmt::skip]
pub const LENGTH_OPERATIONS: &[Op] = {
    use Op::*;
    &[
        SConvert, UConvert, SNegate, Not, IAdd, ISub, IMul, UDiv, SDiv, UMod, SRem, SMod, ShiftRightLogical,
        ShiftRightArithmetic, ShiftLeftLogical, BitwiseOr, BitwiseXor, BitwiseAnd, LogicalOr, LogicalAnd, LogicalNot,
        LogicalEqual, LogicalNotEqual, Select, IEqual, INotEqual, ULessThan, SLessThan, UGreaterThan, SGreaterThan,
        ULessThanEqual, SLessThanEqual, UGreaterThanEqual, SGreaterThanEqual,
    ]
};

/// Metadata on a branch, which holds this same name and a number from [`SELECTION_CONTROLS`].
pub const BRANCH_HINT: &str = "hlsl.controlflow.hint";
pub const SELECTION_CONTROLS: Table<u32, SelectionControl> =
    Table(&[(1, SelectionControl::DONT_FLATTEN), (2, SelectionControl::FLATTEN)]);

/// Named metadata with a node for each constant buffer: the global that holds its handle, and then a global for each
/// member.
pub const CONSTANT_BUFFERS: &str = "hlsl.cbs";

/// Makes a resource's handle from `(set, binding, count, index, name)`.
pub const BIND: &str = "spv.resource.handlefrombinding";
/// Makes a resource's handle from `(order, set, count, index, name)`, and leaves the binding to us.
pub const BIND_IMPLICITLY: &str = "spv.resource.handlefromimplicitbinding";
/// Make the handle of a buffer's counter, from `(buffer, binding, set)` and from `(buffer, order, set)`.
pub const BIND_COUNTER: &str = "spv.resource.counterhandlefrombinding";
pub const BIND_COUNTER_IMPLICITLY: &str = "spv.resource.counterhandlefromimplicitbinding";
/// `(counter, step)`: adds 1 or -1 atomically, and returns the lower of the old and the new value.
pub const UPDATE_COUNTER: &str = "spv.resource.updatecounter";
/// `(handle, index)`: the address of an element or a member.
pub const GET_POINTER: &str = "spv.resource.getpointer";
pub const GET_LENGTH: &str = "spv.resource.getdimensions.x";
/// `(index)`: returns the index of a descriptor unchanged, and marks it as differing between invocations.
pub const NON_UNIFORM: &str = "spv.resource.nonuniformindex";

/// A function of our own, `i32 (i32 index, i32 count)`: it returns `index` if that is below `count`, and otherwise
/// poison. An index in SPIR-V cannot leave its array, and `getelementptr` has no way to say that.
pub const BOUNDED_INDEX: &str = "spirv.bounded.index";

/// A gap in a struct, of as many bytes as its parameter says.
pub const PADDING: &str = "spirv.Padding";
const BUFFER: &str = "spirv.VulkanBuffer";

/// What the type of a buffer's handle says.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Buffer<'c> {
    pub contents: Type<'c>,
    pub class: StorageClass,
    pub is_writable: bool,
}

impl<'c> Buffer<'c> {
    pub fn of(handle: Type<'c>) -> Option<Self> {
        let is_buffer = handle.kind() == TypeKind::Target && handle.name() == Some(BUFFER.as_bytes());
        let (types, integers) = is_buffer.then(|| handle.target_parameters())?;
        let (&[contents], &[class, writable]) = (&types[..], &integers[..]) else { return None };
        let class = StorageClass::from_u32(class)
            .filter(|class| matches!(class, StorageClass::StorageBuffer | StorageClass::Uniform));
        Some(Self { contents, class: class.filter(|_| contents.is_sized())?, is_writable: writable != 0 })
    }

    pub fn handle(self) -> Type<'c> {
        self.contents.target(BUFFER, &[self.contents], &[self.class as u32, self.is_writable.into()])
    }
}

/// The barrier that has an intrinsic, and the operands of its `OpControlBarrier`.
pub const GROUP_BARRIER: (&str, [u32; 3]) = (
    "spv.group.memory.barrier.with.group.sync",
    [
        Scope::Workgroup as u32,
        Scope::Workgroup as u32,
        MemorySemantics::ACQUIRE_RELEASE.union(MemorySemantics::WORKGROUP_MEMORY).bits(),
    ],
);

/// Intrinsics that read a built-in variable, or the component that their argument selects.
pub const VARIABLES: Table<&str, BuiltIn> = Table(&[
    ("spv.thread.id", BuiltIn::GlobalInvocationId),
    ("spv.group.id", BuiltIn::WorkgroupId),
    ("spv.thread.id.in.group", BuiltIn::LocalInvocationId),
    ("spv.flattened.thread.id.in.group", BuiltIn::LocalInvocationIndex),
    ("spv.num.workgroups", BuiltIn::NumWorkgroups),
    ("spv.subgroup.size", BuiltIn::SubgroupSize),
    ("spv.wave.get.lane.count", BuiltIn::SubgroupSize),
    ("spv.num.subgroups", BuiltIn::NumSubgroups),
    ("spv.subgroup.id", BuiltIn::SubgroupId),
    ("spv.subgroup.local.invocation.id", BuiltIn::SubgroupLocalInvocationId),
]);

/// HLSL's `discard`. The invocation goes on, so that its neighbours' derivatives stay defined.
pub const DISCARD: (&str, Op) = ("spv.discard", Op::DemoteToHelperInvocation);

/// `-r` does not write these intrinsics. They are not `convergent`, so an optimiser may move one into a branch that the
/// neighbouring fragments do not take.
pub const DERIVATIVES: Table<&str, Op> = Table(&[
    ("spv.ddx", Op::DPdx),
    ("spv.ddy", Op::DPdy),
    ("spv.ddx.coarse", Op::DPdxCoarse),
    ("spv.ddy.coarse", Op::DPdyCoarse),
    ("spv.ddx.fine", Op::DPdxFine),
    ("spv.ddy.fine", Op::DPdyFine),
    ("spv.fwidth", Op::Fwidth),
]);

/// Intrinsics that are one core instruction in a shader.
pub const CORE: Table<&str, Op> = Table(&[
    ("ctpop", Op::BitCount),
    ("bitreverse", Op::BitReverse),
    ("spv.fdot", Op::Dot),
    ("spv.isinf", Op::IsInf),
    ("spv.isnan", Op::IsNan),
]);

/// Intrinsics that are an instruction of GLSL.std.450, on as many of their arguments as it takes. Any other instruction
/// is a call of `__spirv_glsl_<Name>`.
pub const MATHS: Table<&str, Glsl> = Table(&[
    ("abs", Glsl::SAbs),
    ("smax", Glsl::SMax),
    ("smin", Glsl::SMin),
    ("umax", Glsl::UMax),
    ("umin", Glsl::UMin),
    ("acos", Glsl::Acos),
    ("asin", Glsl::Asin),
    ("atan", Glsl::Atan),
    ("atan2", Glsl::Atan2),
    ("ceil", Glsl::Ceil),
    ("cos", Glsl::Cos),
    ("cosh", Glsl::Cosh),
    ("exp", Glsl::Exp),
    ("exp2", Glsl::Exp2),
    ("fabs", Glsl::FAbs),
    ("floor", Glsl::Floor),
    ("fma", Glsl::Fma),
    ("fmuladd", Glsl::Fma),
    ("ldexp", Glsl::Ldexp),
    ("log", Glsl::Log),
    ("log2", Glsl::Log2),
    ("maxnum", Glsl::NMax),
    ("minnum", Glsl::NMin),
    ("maxnum", Glsl::FMax),
    ("minnum", Glsl::FMin),
    ("pow", Glsl::Pow),
    ("roundeven", Glsl::RoundEven),
    ("rint", Glsl::RoundEven),
    ("nearbyint", Glsl::RoundEven),
    ("sin", Glsl::Sin),
    ("sinh", Glsl::Sinh),
    ("sqrt", Glsl::Sqrt),
    ("tan", Glsl::Tan),
    ("tanh", Glsl::Tanh),
    ("trunc", Glsl::Trunc),
    ("spv.cross", Glsl::Cross),
    ("spv.degrees", Glsl::Degrees),
    ("spv.distance", Glsl::Distance),
    ("spv.faceforward", Glsl::FaceForward),
    ("spv.firstbitlow", Glsl::FindILsb),
    ("spv.firstbitshigh", Glsl::FindSMsb),
    ("spv.firstbituhigh", Glsl::FindUMsb),
    ("spv.frac", Glsl::Fract),
    ("spv.length", Glsl::Length),
    ("spv.lerp", Glsl::FMix),
    ("spv.nclamp", Glsl::NClamp),
    ("spv.nclamp", Glsl::FClamp),
    ("spv.normalize", Glsl::Normalize),
    ("spv.radians", Glsl::Radians),
    ("spv.reflect", Glsl::Reflect),
    ("spv.refract", Glsl::Refract),
    ("spv.rsqrt", Glsl::InverseSqrt),
    ("spv.sclamp", Glsl::SClamp),
    ("spv.smoothstep", Glsl::SmoothStep),
    ("spv.step", Glsl::Step),
    ("spv.uclamp", Glsl::UClamp),
    ("spv.unpackhalf2x16", Glsl::UnpackHalf2x16),
]);
