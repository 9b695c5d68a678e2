//! Checks that an entry point has only the memory of its stage, and accesses it only as that stage may.

use rustc_hash::FxHashSet;

use super::wrong_stage;
use crate::diagnostic::cause::VulkanError;
use crate::llvm::{Global, Instruction, Module, Node, Opcode, Value};
use crate::mapping::address_space::{is_payload, shader_class};
use crate::mapping::decorations::{add_decoration, stated, stated_builtin};
use crate::mapping::interface::{INTERFACE_DECORATIONS, volatile_in};
use crate::mapping::metadata::MEMORY_MODEL;
use crate::mapping::stages::{MEMORIES, STAGES};
use crate::spirv::{Decoration, ExecutionModel, MemoryModel, Op, StorageClass};

type Result = std::result::Result<(), VulkanError>;

pub struct Variables<'c> {
    module: Module<'c>,
    stage: ExecutionModel,
    classes: FxHashSet<StorageClass>,
    /// The class and the `Location` of each payload that has one.
    payloads: Vec<(StorageClass, u32)>,
}

impl<'c> Variables<'c> {
    pub fn new(module: Module<'c>, stage: ExecutionModel) -> Self {
        Self { module, stage, classes: FxHashSet::default(), payloads: Vec::new() }
    }

    /// Adds a variable, with the instructions of the entry point that use it.
    pub fn add(&mut self, variable: Global<'c>, uses: &[Instruction<'c>]) -> Result {
        let Some(class) = shader_class(variable.value()) else { return Ok(()) };
        let has = |opcode_is: fn(Opcode) -> bool| accesses(uses).any(|access| opcode_is(access.opcode()));
        let stage = STAGES.llvm(self.stage).unwrap_or_default();
        if let Some(memory) = MEMORIES.spirv(class) {
            if !memory.used_in.contains(&self.stage) {
                return Err(wrong_stage(memory.name.to_owned(), self.stage));
            } else if !memory.written_in.contains(&self.stage) && has(|opcode| opcode != Opcode::Load) {
                return Err(VulkanError::WrongAccess { what: memory.name, access: "write", stage });
            } else if memory.is_single && !self.classes.insert(class) {
                return Err(VulkanError::SeveralVariables { what: memory.name });
            }
        }
        match class {
            StorageClass::Output if self.stage == ExecutionModel::MeshEXT && has(|opcode| opcode != Opcode::Store) => {
                Err(VulkanError::WrongAccess { what: "outputs", access: "read", stage })
            }
            StorageClass::Input | StorageClass::Output => {
                if stated_builtin(variable).is_some_and(|builtin| volatile_in(builtin).contains(&self.stage)) {
                    self.make_volatile(variable, uses);
                }
                Ok(())
            }
            _ => self.check_decorations(variable, class),
        }
    }

    fn check_decorations(&mut self, variable: Global<'c>, class: StorageClass) -> Result {
        for &decoration in INTERFACE_DECORATIONS {
            match stated(variable.value(), decoration).as_deref() {
                None => {}
                Some(&[location]) if decoration == Decoration::Location && may_have_location(class) => {
                    self.payloads.push((class, location));
                }
                Some(_) => return Err(VulkanError::NotBetweenStages { decoration }),
            }
        }
        Ok(())
    }

    /// The Vulkan memory model marks each access, and GLSL's marks the variable.
    fn make_volatile(&self, variable: Global<'c>, uses: &[Instruction<'c>]) {
        let model = self.module.named_metadata(MEMORY_MODEL).into_iter().next().and_then(Node::words);
        if model.is_some_and(|words| words.get(1) == Some(&(MemoryModel::Vulkan as u32))) {
            accesses(uses).for_each(Instruction::make_volatile);
        } else if stated(variable.value(), Decoration::Volatile).is_none() {
            add_decoration(self.module, variable, &[Decoration::Volatile as u32]);
        }
    }

    /// Checks that there is the payload which a call of SPV_NV_ray_tracing names by its location.
    pub fn check_named_payload(&self, op: Op, call: Instruction<'c>) -> Result {
        use StorageClass::*;
        let classes = match op {
            Op::TraceNV => [RayPayloadKHR, IncomingRayPayloadKHR],
            _ => [CallableDataKHR, IncomingCallableDataKHR],
        };
        match call.as_call().and_then(|call| call.arguments().last()?.as_word()) {
            Some(location) if !classes.iter().any(|&class| self.payloads.contains(&(class, location))) => {
                Err(VulkanError::NoSuchPayload { location })
            }
            _ => Ok(()),
        }
    }
}

fn may_have_location(class: StorageClass) -> bool {
    is_payload(class) && class != StorageClass::TaskPayloadWorkgroupEXT
}

/// The loads, stores and atomics among the uses of a variable, and among the users of its access chains.
fn accesses<'a, 'c>(uses: &'a [Instruction<'c>]) -> impl Iterator<Item = Instruction<'c>> + 'a {
    let chains = uses.iter().filter(|chain| chain.ty().is_pointer() && chain.access().is_none());
    let of_chains = chains.flat_map(|chain| chain.users().filter_map(Value::as_instruction));
    uses.iter().copied().chain(of_chains).filter(|user| user.access().is_some())
}
