//! States each correspondence between LLVM IR and SPIR-V once, for both directions of translation.
//!
//! Most correspondences are a [`Table`], whose rows have LLVM's spelling on the left and SPIR-V's on the right:
//!
//! ```text
//! (Opcode::ZExt,  Op::UConvert),
//! (Opcode::Trunc, Op::UConvert),
//! ```
//!
//! `to_spirv` looks a row up by its left side with [`Table::spirv`], and `to_llvm` by its right side with
//! [`Table::llvm`]. Each method is named after the side that it returns. If several rows match, the first one wins, so
//! the spelling that we write comes before any synonym that we only read. Above, both opcodes become `OpUConvert`,
//! which comes back as `zext` unless the caller sees from the types that it narrows. What is too irregular for a table
//! is a pair of functions side by side, one for each direction.
//!
//! | File               | LLVM IR                                         | SPIR-V                                  |
//! |--------------------|-------------------------------------------------|-----------------------------------------|
//! | `instructions`     | Opcodes, predicates, fast-math flags            | Opcodes, `FPFastMathMode`               |
//! | `intrinsics`       | `llvm.*`                                        | Core and OpenCL.std instructions        |
//! | `builtin/`         | OpenCL C's functions, `__spirv_*`               | Instructions, built-in variables        |
//! | `atomics`          | Orderings, `syncscope`, OpenCL C's enumerations | Memory semantics, scopes                |
//! | `address_space`    | Address spaces                                  | Storage classes                         |
//! | `opaque`           | Target extension types and their mangled names  | Images, samplers, events, pipes         |
//! | `attributes`       | Attributes of functions and parameters          | Function controls, decorations          |
//! | `vector_compute`   | The `"VC*"` attributes                          | SPV_INTEL_vector_compute                |
//! | `linkage`          | Linkage, `llvm.global_ctors`                    | `LinkageAttributes`, `Initializer`      |
//! | `entry_points`     | Kernels, HLSL's entry points                    | `OpEntryPoint`                          |
//! | `metadata`         | Metadata of kernels, functions and instructions | Execution modes, decorations            |
//! | `kernel_arguments` | `!kernel_arg_*`                                 | Access qualifiers, strings              |
//! | `decorations`      | `!spirv.Decorations`                            | Any decoration                          |
//! | `loops`            | `!llvm.loop`                                    | Loop controls                           |
//! | `debug`            | Debug metadata, DWARF's numbers                 | The debug instruction sets              |
//! | `auxiliary`        | Any other attribute or metadata                 | `NonSemantic.AuxData`                   |
//! | `shader`           | clang's HLSL: `llvm.spv.*`, buffer handles      | GLSL.std.450, built-in variables        |
//! | `descriptors`      | The handles of a shader's images and samplers   | Their types                             |
//! | `stages`           | `"hlsl.shader"`                                 | Execution models, and what each allows  |
//! | `interface`        | Globals in address spaces 7 and 8               | `Input` and `Output` variables          |
//! | `rays`             | The handles and the calls of ray tracing        | Their types, and those of the operands  |
//!
//! Three more support these. `mangling/` reads and writes Itanium names, `accuracy` has OpenCL's error bounds, and
//! `fates/` says of each thing in an input whether it must be kept, may be dropped or is refused.

pub mod accuracy;
pub mod address_space;
pub mod atomics;
pub mod attributes;
pub mod auxiliary;
pub mod builtin;
pub mod debug;
pub mod decorations;
pub mod descriptors;
pub mod device_addresses;
pub mod entry_points;
pub mod fates;
pub mod instructions;
pub mod interface;
pub mod intrinsics;
pub mod kernel_arguments;
pub mod linkage;
pub mod loops;
pub mod mangling;
pub mod matrices;
pub mod metadata;
pub mod opaque;
pub mod rays;
pub mod shader;
pub mod stages;
pub mod vector_compute;

/// Pairs of an LLVM spelling and a SPIR-V spelling. If a spelling is in several rows, the first of them wins.
pub struct Table<L: 'static, S: 'static>(pub &'static [(L, S)]);

impl<L, S: Copy> Table<L, S> {
    /// The SPIR-V side of the first row that has this LLVM side.
    pub fn spirv<K>(&self, llvm: K) -> Option<S>
    where
        L: PartialEq<K>,
    {
        self.0.iter().find(|row| row.0 == llvm).map(|row| row.1)
    }

    /// The LLVM side of the first row that has this SPIR-V side.
    pub fn llvm<K>(&self, spirv: K) -> Option<L>
    where
        L: Copy,
        S: PartialEq<K>,
    {
        self.0.iter().find(|row| row.1 == spirv).map(|row| row.0)
    }

    pub fn rows(&self) -> impl Iterator<Item = &'static (L, S)> + use<L, S> {
        self.0.iter()
    }
}

impl<S: Copy> Table<&str, S> {
    /// The SPIR-V side of the first row whose LLVM side is a prefix of `name`, and the rest of `name`.
    pub fn strip_prefix<'n>(&self, name: &'n str) -> Option<(S, &'n str)> {
        self.0.iter().find_map(|&(prefix, spirv)| Some((spirv, name.strip_prefix(prefix)?)))
    }
}
