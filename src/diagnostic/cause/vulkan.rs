//! The passes that only shaders need.

use rspirv::spirv::{Decoration, ExecutionMode};

use super::table::errors;

errors! {
    /// The passes that only shaders need.
    Vulkan(VulkanError) {
        // Resources.
        UnsupportedResource { ty: String } => Unsupported "unsupported-resource" {
            "the resource `{ty}` is none of Vulkan's buffers, images, samplers and acceleration structures";
            help "an image has components of `float`, `i32` or `i64`, which match its format"
        }
        UnsupportedResourceIntrinsic { name: String } => Unsupported "unsupported-resource-intrinsic" {
            "the intrinsic `llvm.{name}` has no translation to SPIR-V"
        }
        UnknownBinding => Unsupported "unknown-binding" {
            "the buffer's binding is not known here";
            help "a handle must come from a call with a constant set and binding, and cannot be kept in an array"
        }
        ChosenImage => Unsupported "image-chosen-at-run-time" {
            "the image or the sampler does not come from one binding, and no branch can choose it here";
            help "choose by an index into an array of descriptors, or access each image in its own branch"
        }
        TexelAddress => Unsupported "texel-address-escapes" {
            "the address of a texel can only be loaded from, stored to or used in an atomic, at a constant component"
        }
        NoSuchBufferElement => InvalidInput "no-such-buffer-element" { "the buffer has no such element" }
        NoSuchConstantBufferMember => InvalidInput "no-such-cbuffer-member" { "the constant buffer has no such member" }
        MisplacedArrayLength { metadata: &'static str } => InvalidInput "misplaced-array-length" {
            "!{metadata} belongs on the declaration of an array in address space 3 or 10"
        }

        // Stages.
        WrongStage { what: String, stage: &'static str } => InvalidInput "wrong-shader-stage" {
            "{} {stage} shader has no {what}", if stage.starts_with(['a', 'i']) { "an" } else { "a" }
        }
        WrongAccess { what: &'static str, access: &'static str, stage: &'static str } => InvalidInput "wrong-stage-access" {
            "the {stage} stage cannot {access} its {what}"
        }
        SeveralVariables { what: &'static str } => InvalidInput "several-stage-variables" {
            "an entry point has at most one variable for its {what}"
        }
        TooManyMeshOutputs { count: u32, mode: ExecutionMode, limit: u32 } => InvalidInput "too-many-mesh-outputs" {
            "the shader sets a count of {count}, and its execution mode {mode:?} allows {limit}"
        }
        NoSuchPayload { location: u32 } => InvalidInput "no-such-payload" {
            "the entry point has no payload of this kind at location {location}";
            help "list a variable that nothing else uses in !spirv.Interface"
        }
        BuiltinType { name: String, ty: String } => InvalidInput "wrong-builtin-variable-type" {
            "in this stage, the built-in variable {name} is a `{ty}`"
        }
        MalformedInterface { rule: &'static str } => InvalidInput "malformed-stage-variable" {
            "a variable between stages must {rule}"
        }
        NotBetweenStages { decoration: Decoration } => InvalidInput "not-a-stage-variable" {
            "only a variable in address space 7 or 8 can have the decoration {decoration:?}"
        }
        OverlappingLocations { location: u32 } => InvalidInput "overlapping-locations" {
            "another variable already has this component of location {location}"
        }

        // Functions.
        Recursion => Unsupported "recursion-in-shader" { "the function is part of a recursion, which Vulkan forbids" }
        UnpassablePointer => Unsupported "unpassable-pointer" { "the function passes a pointer that SPIR-V cannot" }
        CannotInline => Unsupported "cannot-inline" {
            "the function takes or returns a pointer or a handle that SPIR-V cannot pass, and cannot be inlined";
            help "a pointer parameter of a function that is shared needs a type, as from `byref`, and a whole variable \
                  as its argument"
        }
        TooMuchInlining { limit: usize } => Limit "too-much-inlining" {
            "inlining the functions that pass pointers makes over {limit} instructions"
        }

        // Uses of a pointer that logical addressing forbids.
        PointerToInteger => Unsupported "logical-pointer-to-integer" {
            "a pointer is turned into an integer, {NOT_NUMBERS}";
            help "only the difference of two addresses can be computed"
        }
        IntegerToPointer => Unsupported "integer-to-logical-pointer" {
            "an integer is turned into a pointer, {NOT_NUMBERS}";
            help "a buffer device address is a pointer in address space 5"
        }
        PointerInMemory => Unsupported "logical-pointer-in-memory" {
            "a pointer or a handle is kept in memory, {NOT_NUMBERS}"
        }
        PointerWithoutVariable { pointer: String } => Unsupported "pointer-without-variable" {
            "`{pointer}` leads into no variable that is known here, {NOT_NUMBERS}"
        }
        PointersToBuiltin { name: String } => Unsupported "logical-pointers-to-builtin" {
            "a shader cannot pass these pointers to `{name}`"
        }
        MisusedRayQuery => InvalidInput "misused-ray-query" {
            "a ray query can only be a variable of the invocation's own, or an array of them, that is passed to calls";
            help "it cannot be loaded, stored, copied or kept in a struct"
        }
        UnsupportedPointerUse => Unsupported "unsupported-logical-pointer-use" {
            "a shader cannot use a pointer in this way"
        }
        AtomicOnOwnOrSharedMemory => Unsupported "atomic-on-own-or-shared-memory" {
            "the atomic may be on an invocation's own memory, where Vulkan has none, or on other memory"
        }
        TooManyVariablesToSubtract { limit: u32 } => Limit "too-many-variables-to-subtract" {
            "addresses are subtracted in a function of over {limit} variables"
        }

        // Buffer device addresses.
        DeviceAddressCast => Unsupported "device-address-cast" {
            "a device address and a pointer into a variable cannot be cast to each other"
        }
        UnalignedAtomic => Unsupported "unaligned-device-atomic" {
            "an atomic through a device address must be on a number that is aligned to its size"
        }

        // Accesses that do not match the type of their variable.
        AccessToPadding { ty: String } => Unsupported "access-to-padding" {
            "the access is to the padding of `{ty}`, which a shader cannot reach here";
            help "give the type a member in that place"
        }
        RacingPartialStore { ty: String } => Unsupported "racing-partial-store" {
            "the store may change part of a `{ty}`, whose other bytes another invocation may be storing";
            help "declare the memory as integers of 32 bits, or of the width that is stored"
        }
        NeedsPointerCast { ty: String, is_atomic_on_float: bool } => Unsupported "needs-logical-pointer-cast" {
            "the variable holds no `{ty}` there, and a shader cannot cast its pointers";
            maybe_help is_atomic_on_float.then(|| FLOAT_ATOMICS.to_owned())
        }
        UnsplittableAccess { ty: String } => Unsupported "unsplittable-access" { "the variable holds no `{ty}` there" }
        NonNumericWordInitializer { value: String } => Unsupported "non-numeric-word-initializer" {
            "the initialiser must be made of plain numbers, but has `{value}`"
        }
        TooManyAccessChains { limit: usize } => Limit "too-many-access-chains" {
            "the access may reach more than {limit} different members of its variable"
        }
    }
}

const NOT_NUMBERS: &str = "and a shader's pointers are not numbers";

const FLOAT_ATOMICS: &str = "for an atomic on a float, add --spirv-ext=+SPV_EXT_shader_atomic_float_add or \
                             +SPV_EXT_shader_atomic_float_min_max";
