//! Finds the buffers that a shader shares between invocations under the Vulkan memory model.
//!
//! That model marks each such access. An optimiser would not keep marks on loads and stores, so in LLVM IR the whole
//! buffer is `Coherent`, and on the way back all its accesses are marked. Device addresses have no variable, so one mark
//! stands for them all.

use crate::mapping::device_addresses::COHERENT_ADDRESSES;
use crate::spirv::read::{Decorated, Inst};
use crate::spirv::{Decoration, Id, MemoryAccess, Op, StorageClass};
use crate::to_llvm::Walker;

/// How many access chains are looked through to find a pointer's variable.
const MAX_CHAINS: usize = 64;

impl<'a> Walker<'a, '_> {
    pub fn find_coherent_buffers(&mut self) {
        if !self.target.has_vulkan_memory_rules() {
            return;
        }
        let code = || self.outline.functions.iter().flat_map(|&function| self.outline.contents(function));
        let shared = match self.has_vulkan_memory_model() {
            true => Vec::from_iter(code().flat_map(shared_pointers).copied()),
            false => Vec::new(),
        };
        let class_of = |pointer: Id| StorageClass::from_u32(*self.binary.type_of(pointer).ok()?.words.first()?);
        if shared.iter().any(|&pointer| class_of(pointer) == Some(StorageClass::PhysicalStorageBuffer))
            || self.outline.all(Op::TypePointer).any(|ty| self.leads_to_coherent_member(ty))
        {
            self.module.add_named_metadata(COHERENT_ADDRESSES, [self.module.node([])]);
        }
        let is_in_buffer =
            |&pointer: &Id| matches!(class_of(pointer), Some(StorageClass::StorageBuffer | StorageClass::Uniform));
        let variables = shared.into_iter().filter(is_in_buffer).map(|it| self.variable_behind(it));
        // A pointer whose variable is unknown may lead into any buffer.
        let declared = self.outline.declarations.iter().copied().filter(|&found| self.is_buffer(found));
        let all = || declared.chain(code().filter(|found| found.op() == Op::BufferPointerEXT)).map(|found| found.id());
        self.coherent_buffers = variables.collect::<Option<_>>().unwrap_or_else(|| all().collect());
    }

    /// Whether a pointer type is that of a device address, whose pointee has a member that is `Coherent`.
    fn leads_to_coherent_member(&self, ty: Inst) -> bool {
        let is_coherent = |found: &Decorated| found.decoration() == Some(Decoration::Coherent);
        matches!(*ty.words, [class, pointee]
            if class == StorageClass::PhysicalStorageBuffer as u32 && self.decorations(pointee).iter().any(is_coherent))
    }

    fn variable_behind(&self, pointer: Id) -> Option<Id> {
        let base = |found: &Inst<'a>| {
            let is_step = matches!(found.op(), Op::AccessChain | Op::InBoundsAccessChain | Op::CopyObject);
            self.binary.definition(*found.words.first().filter(|_| is_step)?).ok()
        };
        let root = std::iter::successors(self.binary.definition(pointer).ok(), base).take(MAX_CHAINS).last()?;
        matches!(root.op(), Op::Variable | Op::BufferPointerEXT).then(|| root.id())
    }
}

/// The pointers through which an instruction may make an access that is not private.
fn shared_pointers<'w>(instruction: Inst<'w>) -> &'w [Id] {
    let is_shared = |mask: u32| MemoryAccess::from_bits_retain(mask).contains(MemoryAccess::NON_PRIVATE_POINTER);
    match (instruction.op(), instruction.words) {
        (Op::Load, &[_, mask, ..]) | (Op::Store, &[_, _, mask, ..]) if is_shared(mask) => &instruction.words[..1],
        // A copy may have a mask for each side, and either is taken to be shared.
        (Op::CopyMemory, [_, _, _, ..]) => &instruction.words[..2],
        _ => &[],
    }
}
