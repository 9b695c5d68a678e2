//! The Vulkan memory model, which a shader asks for in `!spirv.MemoryModel`.
//!
//! In the GLSL450 model, and in our LLVM IR, a variable says whether invocations see each other's writes: workgroup
//! memory always, and a buffer if it is `Coherent`. In the Vulkan model each access says so.

use crate::diagnostic::Result;
use crate::diagnostic::cause::ToSpirvError;
use crate::llvm::{Instruction, Node, Opcode, Value};
use crate::mapping::address_space::{DEVICE_ADDRESS, LOCAL, STORAGE_BUFFER};
use crate::mapping::decorations::stated;
use crate::mapping::metadata::CAPABILITIES;
use crate::spirv::{Capability, Decoration, MemoryAccess, MemorySemantics, Operand, Scope};
use crate::to_spirv::Walker;

impl<'c> Walker<'_, 'c> {
    /// The memory operands that share a load or a store with other invocations, and the scope that follows them.
    pub fn sharing_operands(&mut self, access: Instruction<'c>) -> Result<Option<(MemoryAccess, Operand)>> {
        let Some((pointer, _)) = self.spirv.has_vulkan_memory_model().then(|| access.access()).flatten() else {
            return Ok(None);
        };
        let scope = match pointer.strip_casts().ty().address_space() {
            Some(LOCAL) => Scope::Workgroup,
            Some(STORAGE_BUFFER) if self.may_be_coherent(pointer) => self.widest_scope(),
            Some(DEVICE_ADDRESS) if self.has_coherent_addresses => self.widest_scope(),
            _ => return Ok(None),
        };
        let step = match access.opcode() {
            Opcode::Load => MemoryAccess::MAKE_POINTER_VISIBLE,
            _ => MemoryAccess::MAKE_POINTER_AVAILABLE,
        };
        Ok(Some((step | MemoryAccess::NON_PRIVATE_POINTER, Operand::IdScope(self.spirv.word(scope as u32)?.id))))
    }

    /// A pointer that a function takes or returns may lead into any buffer.
    fn may_be_coherent(&self, pointer: Value<'c>) -> bool {
        let pointer = pointer.strip_casts();
        let chain = pointer.as_instruction().and_then(Instruction::as_call).filter(|&call| !self.is_ordinary(call));
        let variable = chain.and_then(|chain| chain.argument(0)).unwrap_or(pointer).strip_casts().as_global();
        variable.is_none_or(|variable| stated(variable.value(), Decoration::Coherent).is_some())
    }

    /// The scope `Device` is a further feature under this model, so a module has it only if it says so.
    pub fn widest_scope(&self) -> Scope {
        let mut stated = self.module.named_metadata(CAPABILITIES).into_iter().filter_map(Node::words).flatten();
        let has_device = !self.spirv.has_vulkan_memory_model()
            || stated.any(|it| it == Capability::VulkanMemoryModelDeviceScope as u32);
        if has_device { Scope::Device } else { Scope::QueueFamily }
    }

    /// Asks for the capability that a scope needs under this model.
    pub fn require_scope(&mut self, scope: Option<u32>) -> Result<()> {
        if scope == Some(Scope::Device as u32) && self.spirv.has_vulkan_memory_model() {
            self.spirv.require(Capability::VulkanMemoryModelDeviceScope)?;
        }
        Ok(())
    }

    /// Under this model an order publishes no write unless it says so.
    pub fn publishing(&self, mut order: MemorySemantics) -> MemorySemantics {
        if self.spirv.has_vulkan_memory_model() {
            let has = |half| order.intersects(half | MemorySemantics::ACQUIRE_RELEASE);
            let (releases, acquires) = (has(MemorySemantics::RELEASE), has(MemorySemantics::ACQUIRE));
            order.set(MemorySemantics::MAKE_AVAILABLE, releases);
            order.set(MemorySemantics::MAKE_VISIBLE, acquires);
        }
        order
    }

    /// Whether a decoration is left out because the accesses to its variable express it. This model has neither
    /// `Coherent` nor `Volatile`.
    pub fn is_said_by_accesses(&self, decoration: &Operand, variable: Value<'c>) -> Result<bool> {
        match *decoration {
            _ if !self.spirv.has_vulkan_memory_model() => Ok(false),
            Operand::Decoration(Decoration::Coherent)
                if matches!(variable.ty().address_space(), Some(STORAGE_BUFFER | LOCAL)) =>
            {
                Ok(true)
            }
            Operand::Decoration(decoration @ (Decoration::Coherent | Decoration::Volatile)) => {
                Err(ToSpirvError::DecorationOfOtherMemoryModel { decoration }.into())
            }
            _ => Ok(false),
        }
    }
}
