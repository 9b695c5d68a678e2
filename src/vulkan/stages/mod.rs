//! Checks that each entry point uses only what its stage has, and adds the modes, decorations and capabilities that
//! follow from what it uses.
//!
//! This runs last, when each use of a variable is an access or an access chain that names the variable.

mod interface;
mod locations;
mod memory;
mod mesh;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxHashMap;

use self::interface::Interface;
use self::memory::Variables;
use self::mesh::Outputs;
use super::Shader;
use super::cleanup::callees_and_callbacks;
use crate::diagnostic::Result;
use crate::diagnostic::cause::VulkanError;
use crate::legalize::Context;
use crate::llvm::{Function, Global, Instruction, Metadata, Module, Node, Opcode, Value};
use crate::mapping::address_space::{INPUT, OUTPUT};
use crate::mapping::atomics::SYNC_SCOPES;
use crate::mapping::builtin::{Action, Builtin, interpolates};
use crate::mapping::descriptors::Image;
use crate::mapping::interface::{BUILTINS, stated_interface};
use crate::mapping::intrinsics::{self, Intrinsic};
use crate::mapping::metadata::{CAPABILITIES, STATED_MODES};
use crate::mapping::rays::{names_payload, takes_ray_query};
use crate::mapping::stages::{RAY_TRACING, STAGES, Stages, WITH_WORKGROUPS, stage_of, stages_with_op};
use crate::spirv::ExecutionModel::{self, Fragment, MeshEXT, TaskEXT};
use crate::spirv::{BuiltIn, Capability, Dim, ExecutionMode, Op, Scope, grammar};
use crate::target::Target;

/// Something that only some stages have, in words that follow "has no".
type Limited = (String, Stages);

/// What a declared function stands for, as far as stages differ in it.
#[derive(Clone, Copy)]
enum Callee {
    Op(Op),
    Variable(BuiltIn),
    Interpolation,
    GroupBarrier,
}

pub fn check_stages<'c>(context: &Context<'_, 'c>, shader: &mut Shader<'c>) -> Result<()> {
    let module = context.module;
    let known = FxHashMap::from_iter(module.functions().filter_map(|f| Some((f, Callee::of(f, context.target)?))));
    for (entry, stage) in module.definitions().filter_map(|function| Some((function, stage_of(function)?))) {
        let mut uses = IndexMap::<Global, Vec<Instruction>>::from_iter(stated_interface(entry).map(|it| (it, vec![])));
        let (mesh, mut naming_payloads) = (Outputs::of(entry), Vec::new());
        shader.capabilities.extend(capability_of(module, stage));
        for instruction in call_tree(entry).into_iter().flat_map(Function::instructions) {
            let callee = instruction.as_call().and_then(|call| known.get(&call.function()?).copied());
            if let Some((what, _)) = limit_of(instruction, callee).filter(|(_, stages)| !stages.contains(&stage)) {
                return Err(wrong_stage(what, stage).at(instruction.location()));
            }
            match callee {
                Some(Callee::Op(Op::SetMeshOutputsEXT)) => {
                    mesh.check_counts(instruction).map_err(|cause| cause.at(instruction.location()))?;
                }
                Some(Callee::Op(op)) if names_payload(op) => naming_payloads.push((op, instruction)),
                Some(Callee::Op(op)) if takes_ray_query(op) => _ = shader.capabilities.insert(Capability::RayQueryKHR),
                _ => {}
            }
            for variable in instruction.constant_operands().filter_map(|(_, it)| it.strip_casts().as_global()) {
                uses.entry(variable).or_default().push(instruction);
            }
        }
        let mut interface = Interface::new(module, stage, context.options.max_version, &mut shader.capabilities);
        interface.mesh = mesh;
        let mut variables = Variables::new(module, stage);
        for (variable, uses) in uses {
            let outcome = match variable.ty().address_space() {
                Some(INPUT | OUTPUT) => interface.add(variable, &uses),
                _ => Ok(()),
            };
            outcome.and_then(|()| variables.add(variable, &uses)).map_err(|cause| cause.at(variable.location()))?;
        }
        for (op, call) in naming_payloads {
            variables.check_named_payload(op, call).map_err(|cause| cause.at(call.location()))?;
        }
        let implied = [
            (stage == Fragment, ExecutionMode::OriginUpperLeft),
            (interface.writes_depth, ExecutionMode::DepthReplacing),
        ];
        for (_, mode) in implied.into_iter().filter(|row| row.0) {
            let node = module.node([Metadata::Value(entry.value()), module.word(mode as u32)]);
            module.add_named_metadata(STATED_MODES, [node]);
        }
    }
    Ok(())
}

/// The capability of a stage that shares built-ins with others. With it declared, they ask for no other stage's.
fn capability_of(module: Module, stage: ExecutionModel) -> Option<Capability> {
    let mut stated = module.named_metadata(CAPABILITIES).into_iter().filter_map(Node::words).flatten();
    match stage {
        TaskEXT | MeshEXT => Some(Capability::MeshShadingEXT),
        _ if !RAY_TRACING.contains(&stage) => None,
        _ if stated.any(|number| number == Capability::RayTracingNV as u32) => Some(Capability::RayTracingNV),
        _ => Some(Capability::RayTracingKHR),
    }
}

fn wrong_stage(what: String, stage: ExecutionModel) -> VulkanError {
    VulkanError::WrongStage { what, stage: STAGES.llvm(stage).unwrap_or_default() }
}

fn call_tree(entry: Function<'_>) -> IndexSet<Function<'_>> {
    let (mut reached, mut next) = (IndexSet::from([entry]), 0);
    while let Some(&function) = reached.get_index(next) {
        reached.extend(callees_and_callbacks(function).filter(|callee| !callee.is_declaration()));
        next += 1;
    }
    reached
}

impl Callee {
    fn of(function: Function, target: Target) -> Option<Self> {
        match function.intrinsic_name() {
            Some(name) => match intrinsics::row(name, target)? {
                Intrinsic::Core(op) | Intrinsic::Statement(op) => Some(Self::Op(op)),
                Intrinsic::Variable(builtin) => Some(Self::Variable(builtin)),
                Intrinsic::GroupBarrier => Some(Self::GroupBarrier),
                _ => None,
            },
            None => match Builtin::of(function)?.action {
                Action::Core(core) => Some(Self::Op(core.op)),
                Action::Variable(builtin) => Some(Self::Variable(builtin)),
                Action::Glsl(op) => interpolates(op).then_some(Self::Interpolation),
                Action::Barrier(Scope::Workgroup) => Some(Self::GroupBarrier),
                _ => None,
            },
        }
    }
}

/// What limits an instruction to some stages, if anything does.
fn limit_of(instruction: Instruction, callee: Option<Callee>) -> Option<Limited> {
    let workgroup = || ("workgroup to synchronise".to_owned(), WITH_WORKGROUPS);
    match callee {
        Some(Callee::Op(op)) if let Some(stages) = stages_with_op(op) => Some((format!("Op{op:?}"), stages)),
        Some(Callee::Op(_)) if Image::of(instruction.ty()).is_some_and(|image| image.dim == Dim::DimSubpassData) => {
            Some(("input attachments".to_owned(), &[Fragment]))
        }
        Some(Callee::Op(op)) => {
            let limit = |(wanted, argument): (&grammar::LogicalOperand, Value)| match argument
                .as_word()
                .filter(|_| wanted.kind == grammar::OperandKind::IdScope)
                .map(Scope::from_u32)??
            {
                Scope::Workgroup => Some(workgroup()),
                Scope::ShaderCallKHR => Some(("scope ShaderCallKHR".to_owned(), RAY_TRACING)),
                _ => None,
            };
            grammar::inputs(op).iter().zip(instruction.operands()).find_map(limit)
        }
        Some(Callee::Variable(builtin)) => {
            Some((format!("built-in input {builtin:?}"), BUILTINS.spirv(builtin)?.input_of))
        }
        Some(Callee::Interpolation) => Some(("interpolated inputs".to_owned(), &[Fragment])),
        Some(Callee::GroupBarrier) => Some(workgroup()),
        None => {
            let is_scoped = instruction.opcode() == Opcode::Fence || instruction.is_atomic();
            (is_scoped && SYNC_SCOPES.spirv(instruction.sync_scope()) == Some(Scope::Workgroup)).then(workgroup)
        }
    }
}
