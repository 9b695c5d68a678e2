//! The side tables that the Vulkan passes fill in, for each other and for the walker.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::layout::Layouts;
use super::layout::packing::{Packing, is_structured};
use super::pointers::aliased_buffers::AliasedBuffers;
use super::resources;
use super::structure::Merge;
use crate::diagnostic::Warning;
use crate::llvm::{Block, Function, Global, Module, Opcode, Type, Value, ValueKind};
use crate::mapping::address_space::SHADER_CLASSES;
use crate::reflection::Reflection;
use crate::spirv::{Capability, StorageClass};

/// What a logical pointer points to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pointee<'c> {
    pub class: StorageClass,
    pub ty: Type<'c>,
}

/// What each pointer parameter and each pointer result points to.
#[derive(Default)]
pub struct Signatures<'c> {
    pub parameters: FxHashMap<Value<'c>, Pointee<'c>>,
    pub results: FxHashMap<Function<'c>, Pointee<'c>>,
    /// The storage buffer that a parameter points to, if every call passes the same buffer.
    pub buffers: FxHashMap<Value<'c>, Global<'c>>,
}

/// What the Vulkan passes have found, and the walker needs beside the IR.
#[derive(Default)]
pub struct Shader<'c> {
    pub signatures: Signatures<'c>,
    /// The merge instruction of each block that heads a selection or a loop.
    pub merges: FxHashMap<Block<'c>, Merge<'c>>,
    /// Whether the index of any descriptor may differ between invocations. After optimisation it is no longer certain
    /// which index that is, so the flag is for the whole module.
    pub is_non_uniform: bool,
    /// Whether the module accesses an image, so that an ordering must cover image memory too.
    pub has_images: bool,
    /// Whether anything acquires or releases, so that the memory which is written must be coherent.
    pub has_ordering: bool,
    /// The capabilities that follow from the stage in which a built-in variable is used.
    pub capabilities: BTreeSet<Capability>,
    /// The widths of the floats that must preserve NaN, infinities and the sign of zero.
    pub strict_float_widths: BTreeSet<u32>,
    /// The warnings about annotations that are left out.
    pub warnings: Vec<Warning>,
    /// How a host runs the kernels that have become compute shaders.
    pub reflection: Option<Reflection>,
    pub(super) layouts: Layouts<'c>,
    /// The globals that stand for members of a constant buffer, each with its buffer and its index in that buffer.
    pub(super) members: FxHashMap<Global<'c>, (Global<'c>, u32)>,
    /// The variables that are about to become arrays of words, each with its new type.
    pub(super) words: IndexMap<Value<'c>, Type<'c>>,
    pub(super) aliases: AliasedBuffers<'c>,
}

impl<'c> Shader<'c> {
    /// How the host lays out a block. Unless that is [`Packing::Stated`], the padding of its LLVM type holds nothing.
    pub fn packing(&self, module: Module<'c>, Pointee { class, ty }: Pointee<'c>) -> Packing {
        let is_constant_buffer = || self.members.values().any(|(buffer, _)| buffer.value_type() == ty);
        match class {
            StorageClass::Uniform if is_constant_buffer() => Packing::Rows,
            _ if is_structured(module, class, ty) => Packing::Scalars,
            _ => Packing::Stated,
        }
    }

    /// What a pointer points to, if the pointer can be the base of an access chain.
    pub fn pointee(&self, root: Value<'c>) -> Option<Pointee<'c>> {
        let declared = self.declared_pointee(root)?;
        Some(Pointee { ty: self.words.get(&root).copied().unwrap_or(declared.ty), ..declared })
    }

    fn declared_pointee(&self, root: Value<'c>) -> Option<Pointee<'c>> {
        match root.kind() {
            ValueKind::Global(global) => {
                Some(Pointee { class: SHADER_CLASSES.spirv(global.ty().address_space()?)?, ty: global.value_type() })
            }
            ValueKind::Argument => self.signatures.parameters.get(&root).copied(),
            ValueKind::Instruction(alloca) if alloca.opcode() == Opcode::Alloca => {
                let (ty, count) = (alloca.allocated_type(), alloca.operand(0).as_u64()?);
                Some(Pointee { class: StorageClass::Function, ty: if count > 1 { ty.array(count) } else { ty } })
            }
            _ if let Some((array, _)) = resources::as_descriptor(root) => {
                self.pointee(array).and_then(|all| Some(Pointee { ty: all.ty.member(0)?, ..all }))
            }
            _ if let Some(ty) = resources::texels::component_behind(root) => {
                Some(Pointee { class: StorageClass::Image, ty })
            }
            _ => self.signatures.results.get(&root.as_instruction()?.as_call()?.function()?).copied(),
        }
    }
}
