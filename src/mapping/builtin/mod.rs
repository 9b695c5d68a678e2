//! Declared functions that stand for SPIR-V instructions: OpenCL C's built-ins, and `__spirv_*` of SPIR-V-friendly IR.
//!
//! Both spellings resolve to one [`Action`]. A function is not a built-in if the module defines it, or if its
//! parameters fit no built-in of its name.
//!
//! `friendly` resolves the `__spirv_*` names from the grammar. `opencl` resolves OpenCL C's names, and leaves the
//! larger families to `groups`, `intel`, `motion`, `narrow`, `precision` and `expanded`. `spelling` reads the same rows
//! from the other side, for `to_llvm`. `parameters`, `pointers` and `overloads` say which types a built-in takes.

pub mod expanded;
mod friendly;
mod groups;
pub mod intel;
pub mod motion;
pub mod narrow;
mod opencl;
mod overloads;
mod parameters;
mod pointers;
mod precision;
pub mod spelling;

pub use self::friendly::builtin_variable;
pub use self::opencl::ROUNDING_MODES;
pub use self::overloads::unmet_types;
pub use self::parameters::{
    Traits, gives_bool, interpolates, is_callable, reads_pointee_type, takes_bool, takes_constant,
};
pub use self::pointers::extended_pointee;
pub use self::precision::{precision_name, sign_operand};

use super::mangling::{Scalar, Signature};
use crate::llvm::{Call, Function};
use crate::spirv::grammar::{self, unlisted};
use crate::spirv::{BuiltIn, FPRoundingMode, GlslStd450Op, GroupOperation, MemorySemantics, Op, OpenclStd100Op, Scope};

pub const FRIENDLY_PREFIX: &str = "__spirv_";

/// Functions with the prefix of SPIR-V-friendly IR that are no instruction, and that Intel's drivers define.
const DRIVER_FUNCTIONS: [&str; 1] = ["__spirv_GroupCMulINTEL"];

/// Whether a function's name suggests an instruction, whether or not it resolves to one.
pub fn is_friendly(function: Function) -> bool {
    let symbol = function.display_name();
    let name = Signature::parse(&symbol).name;
    name.starts_with(FRIENDLY_PREFIX) && !DRIVER_FUNCTIONS.contains(&name)
}

pub fn is_debug_printf(call: Call) -> bool {
    call.function().and_then(Builtin::of).is_some_and(|builtin| builtin.action == Action::DebugPrintf)
}

/// Whether a driver gives a function's name a meaning of its own.
pub fn is_reserved(function: Function) -> bool {
    let symbol = function.display_name();
    let signature = Signature::parse(&symbol);
    symbol.starts_with("spirv.llvm_")
        || signature.name.starts_with(FRIENDLY_PREFIX)
        || opencl::resolve(&signature).is_some()
}

/// For a built-in variable with one component for each dimension: the value that OpenCL C gives any further dimension.
pub fn beyond_last_dimension(builtin: BuiltIn) -> Option<u64> {
    use BuiltIn::*;
    match builtin {
        GlobalInvocationId | LocalInvocationId | WorkgroupId | GlobalOffset => Some(0),
        GlobalSize | WorkgroupSize | EnqueuedWorkgroupSize | NumWorkgroups => Some(1),
        _ => None,
    }
}

pub struct Builtin<'c> {
    pub action: Action,
    pub signature: Signature<'c>,
}

/// What a call of a built-in becomes.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Action {
    /// Reads a built-in variable, or the component that the argument selects.
    Variable(BuiltIn),
    /// Reads a built-in variable that the grammar lacks.
    UnlistedVariable(u32),
    /// An OpenCL.std instruction. Its literal operands are arguments, or else follow from the name and the types.
    Extended(OpenclStd100Op, Option<FPRoundingMode>),
    /// An instruction of GLSL.std.450.
    Glsl(GlslStd450Op),
    Core(Core),
    /// An instruction that the grammar lacks, whose operands are the arguments.
    Unlisted(grammar::Class),
    /// A conversion to or from a format such as FP8 or Int4.
    Narrow(narrow::Conversion),
    /// One of the `intel_sub_group_avc_*` functions for motion estimation.
    Motion(motion::Motion),
    /// A vendor's function that legalisation replaces with arithmetic.
    Expanded(expanded::Expansion),
    /// A sub-group's prefetch of this many bytes for each work-item.
    BlockPrefetch(u32),
    /// `any` and `all`, which test sign bits.
    SignBits(Op),
    /// An integer dot product, perhaps with the factors in the other order.
    IntegerDot {
        op: Op,
        swap: bool,
    },
    /// An atomic of OpenCL C 1.2, or of 2.0 with its optional memory orders and scope.
    Atomic {
        op: Op,
        negate: bool,
        legacy: bool,
    },
    /// `atomic_init`, which is a plain store.
    AtomicInit,
    /// A barrier across the work-items of a scope.
    Barrier(Scope),
    /// One half of a work-group's barrier.
    SplitBarrier(Op),
    /// A fence with a fixed order, or with order and scope as arguments.
    Fence(Option<MemorySemantics>),
    /// `get_fence`.
    FenceOf,
    /// `to_global`, `to_local` and `to_private`.
    CastFromGeneric,
    AsyncCopy {
        strided: bool,
    },
    ReadImage(Scalar),
    WriteImage(Scalar),
    ImageSize(ImageSize),
    /// A query of an image whose result OpenCL C numbers from this value up, and SPIR-V from zero.
    ImageEnum(Op, u32),
    /// Makes a sampler from OpenCL C's bit field.
    SamplerInitializer,
    /// `ndrange_1D`, `ndrange_2D` or `ndrange_3D`. OpenCL C puts the offset first, and SPIR-V puts it last.
    NdRange {
        dimensions: u32,
        offset_first: bool,
    },
    EnqueueKernel {
        events: bool,
        local_sizes: bool,
    },
    /// A query about the kernel that a block would run as.
    BlockQuery(Op),
    SpecConstant,
    SpecConstantComposite,
    /// Prints from a shader, through the validation layer.
    DebugPrintf,
}

/// An instruction whose operands are the call's arguments, after those that the name implies.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Core {
    pub op: Op,
    pub scope: Option<Scope>,
    pub group_operation: Option<GroupOperation>,
    pub saturated: bool,
    pub rounding: Option<FPRoundingMode>,
    /// The type of the texel that an image instruction reads or writes.
    pub texel: Option<Scalar>,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum ImageSize {
    /// The width, the height or the depth.
    Extent(u32),
    Dimensions,
    Layers,
}

impl Core {
    pub const fn new(op: Op) -> Self {
        Self { op, scope: None, group_operation: None, saturated: false, rounding: None, texel: None }
    }

    pub const fn scoped(op: Op, scope: Scope) -> Self {
        Self { scope: Some(scope), ..Self::new(op) }
    }
}

impl<'c> Builtin<'c> {
    pub fn of(function: Function<'c>) -> Option<Self> {
        let symbol = std::str::from_utf8(function.name()).ok().filter(|_| function.is_declaration())?;
        let signature = Signature::parse(symbol);
        let action = match signature.name.strip_prefix(FRIENDLY_PREFIX) {
            Some(name) => friendly::resolve(name, &signature)?,
            None => opencl::resolve(&signature)?,
        };
        let draft = match action {
            Action::Core(core) => unlisted::draft(core.op as u16, 2 + function.parameters().len()),
            _ => None,
        };
        let takes_addresses = || function.parameters().take(2).all(|parameter| parameter.ty().is_pointer());
        Some(Self { action: draft.filter(|_| takes_addresses()).map_or(action, Action::Unlisted), signature })
    }

    pub fn is_friendly(&self) -> bool {
        self.signature.name.starts_with(FRIENDLY_PREFIX)
    }
}

/// The opcodes for signed, unsigned and float operands, where each exists.
#[derive(Clone, Copy)]
struct ByClass<T>([Option<T>; 3]);

impl<T: Copy> ByClass<T> {
    const fn all(op: T) -> Self {
        Self([Some(op); 3])
    }

    const fn each(signed: T, unsigned: T, float: T) -> Self {
        Self([Some(signed), Some(unsigned), Some(float)])
    }

    const fn integer(op: T) -> Self {
        Self([Some(op), Some(op), None])
    }

    fn has(self, op: T) -> bool
    where
        T: PartialEq,
    {
        self.0.contains(&Some(op))
    }

    fn get(self, scalar: Scalar) -> Option<T> {
        match scalar {
            Scalar::Signed(_) => self.0[0],
            Scalar::Unsigned(_) | Scalar::Bool => self.0[1],
            Scalar::Float(_) => self.0[2],
        }
    }
}
