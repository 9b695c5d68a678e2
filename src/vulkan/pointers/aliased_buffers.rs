//! Declares aliases of a buffer, for the accesses that the buffer's own type cannot express.
//!
//! SPIR-V has no address for padding, and can change part of a scalar only by storing all of it, which loses what
//! another invocation stores in the rest. The host sees the buffer's type, so that type must stay. But Vulkan lets
//! several variables share a binding (descriptor aliasing), so such an access goes through an *alias* that is a plain
//! array:
//!
//! ```text
//! @Out   = external addrspace(11) global { [0 x { i16, float }] }     ; set 0, binding 1, Aliased
//! @alias = external addrspace(11) global { [0 x i32] }                ; set 0, binding 1, Aliased
//! ```

use std::cell::RefCell;

use indexmap::{IndexMap, IndexSet};

use crate::llvm::{Global, Metadata, Module, Node, Type, TypeKind, Value};
use crate::mapping::address_space::SHADER_CLASSES;
use crate::mapping::decorations::{DECORATIONS, stated};
use crate::mapping::shader::DESCRIPTOR_COUNT;
use crate::spirv::{Decoration, StorageClass};
use crate::vulkan::layout::packing::{Packing, ROW};
use crate::vulkan::{Pointee, Shader, resources};

/// The aliases, by the buffer and the type of the alias's elements.
#[derive(Default)]
pub struct AliasedBuffers<'c>(RefCell<IndexMap<(Global<'c>, Type<'c>), Global<'c>>>);

/// The variable of the buffer, or of the array of buffers, that `root` points to, if the buffer can have aliases. One that
/// HLSL packs cannot: its offsets are not those of its LLVM type, and HLSL has no address for its padding either.
/// Nor can a uniform buffer whose size the host sets.
pub fn buffer_of<'c>(shader: &Shader<'c>, module: Module<'c>, root: Value<'c>) -> Option<Global<'c>> {
    let variable = resources::as_descriptor(root).map_or(root, |(array, _)| array);
    let global = variable.as_global().or_else(|| shader.signatures.buffers.get(&variable).copied())?;
    let class = SHADER_CLASSES.spirv(global.ty().address_space()?)?;
    let ty = global.value_type();
    let block = Pointee { class, ty: ty.member(0).filter(|_| !ty.is_struct()).unwrap_or(ty) };
    let can_have_aliases = (class == StorageClass::StorageBuffer
        || class == StorageClass::Uniform && !ends_in_open_array(block.ty))
        && !shader.members.contains_key(&global)
        && shader.packing(module, block) == Packing::Stated;
    can_have_aliases.then_some(global)
}

fn ends_in_open_array(ty: Type) -> bool {
    match ty.kind() {
        TypeKind::Struct => ty.members().last().is_some_and(ends_in_open_array),
        kind => matches!(kind, TypeKind::Array(_, 0)),
    }
}

impl<'c> AliasedBuffers<'c> {
    /// A variable with the binding of `buffer`, which holds an array of `element`.
    pub fn of(&self, module: Module<'c>, buffer: Global<'c>, element: Type<'c>) -> Global<'c> {
        *self.0.borrow_mut().entry((buffer, element)).or_insert_with(|| {
            let (block, count) = match buffer.value_type().kind() {
                TypeKind::Array(block, count) => (block, Some(count)),
                _ => (buffer.value_type(), None),
            };
            let space = buffer.ty().address_space().unwrap_or_default();
            // A uniform buffer's arrays have a length, and a stride of whole rows.
            let contents = match SHADER_CLASSES.spirv(space) {
                Some(StorageClass::Uniform) => {
                    element.vector((ROW / module.size_of(element)) as u32).array(module.size_of(block).div_ceil(ROW))
                }
                _ => element.array(0),
            };
            let block = contents.structure(&[contents], false);
            module.add_global(count.map_or(block, |count| block.array(count)), space)
        })
    }

    /// Gives the aliases the decorations of their buffers. `Aliased` tells the driver that a store through one variable
    /// changes the others.
    pub fn finish(&self, module: Module<'c>) {
        let aliases = self.0.borrow();
        for buffer in IndexSet::<_>::from_iter(aliases.keys().map(|key| key.0)) {
            let is_writable = buffer.ty().address_space() == SHADER_CLASSES.llvm(StorageClass::StorageBuffer)
                && stated(buffer.value(), Decoration::NonWritable).is_none();
            let [aliased, restrict] = [Decoration::Aliased, Decoration::Restrict]
                .map(|decoration| module.node_of_words(&[decoration as u32]));
            let own = buffer.attachment(DECORATIONS).into_iter().flat_map(Node::children);
            let kept = own.filter(|&node| !is_writable || node != aliased && node != restrict);
            buffer.attach(DECORATIONS, module.node(kept.chain(is_writable.then_some(aliased)).map(Metadata::Node)));
        }
        for ((buffer, _), alias) in aliases.iter() {
            for kind in [DECORATIONS, DESCRIPTOR_COUNT] {
                buffer.attachment(kind).inspect(|&node| alias.attach(kind, node));
            }
        }
    }
}
