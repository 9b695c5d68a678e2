//! The variables between stages. Metadata says what their LLVM types cannot: blocks, matrices and signs.

use indexmap::IndexSet;

use crate::diagnostic::Result;
use crate::llvm::{Function, Global, Metadata};
use crate::mapping::address_space::{INPUT, OUTPUT, is_payload, shader_class};
use crate::mapping::decorations::{stated, stated_builtin};
use crate::mapping::interface::{
    INTERFACE, INTERFACE_DECORATIONS, MATRIX_PARTS, MEMBER_DECORATIONS, SIGNED_PARTS, member_decorations,
    stated_interface, volatile_in,
};
use crate::mapping::stages::MEMORIES;
use crate::spirv::read::{Decorated, Inst};
use crate::spirv::{BuiltIn, Capability, Decoration, ExecutionModel, Id, Op, Word};
use crate::to_llvm::Walker;
use crate::to_llvm::values::Slot;

impl<'a, 'c> Walker<'a, 'c> {
    /// Whether a type's decoration is one of those that [`Self::describe_interface`] moves to the type's variable.
    pub fn is_of_interface_block(&self, ty: Id, decorated: Decorated) -> bool {
        let is_listed = decorated.decoration().is_some_and(|it| INTERFACE_DECORATIONS.contains(&it));
        is_listed && decorated.member.is_some() && self.decoration(ty, Decoration::Block).is_some()
    }

    /// Attaches the metadata for a variable between stages, of the SPIR-V type `ty`.
    pub fn describe_interface(&mut self, variable: Global<'c>, ty: Id) -> Result<()> {
        let (module, mut parts) = (self.module, Vec::new());
        self.list_parts(ty, &mut parts)?;
        let numbers =
            |wanted: &dyn Fn(Inst) -> bool| Vec::from_iter((0..).zip(&parts).filter(|it| wanted(*it.1)).map(|it| it.0));
        let signed = numbers(&|part| self.has_sign(part.id()));
        let matrices = numbers(&|part| part.op() == Op::TypeMatrix);
        for (kind, numbers) in [(SIGNED_PARTS, signed), (MATRIX_PARTS, matrices)] {
            if !numbers.is_empty() {
                variable.attach(kind, module.node_of_words(&numbers));
            }
        }
        let first_struct = parts.iter().find(|part| part.op() == Op::TypeStruct);
        if let Some(block) = first_struct.filter(|part| self.decoration(part.id(), Decoration::Block).is_some()) {
            let entry = |found: &Decorated| {
                let words = [&[found.member.unwrap_or_default(), found.number()], found.words()].concat();
                Metadata::Node(module.node_of_words(&words))
            };
            let kept =
                self.decorations(block.id()).iter().filter(|&&found| self.is_of_interface_block(block.id(), found));
            variable.attach(MEMBER_DECORATIONS, module.node(kept.map(entry)));
        }
        Ok(())
    }

    /// Lists a type and its parts, in the order in which LLVM prints them.
    fn list_parts(&self, ty: Id, parts: &mut Vec<Inst<'a>>) -> Result<()> {
        let definition = self.binary.definition(ty)?;
        parts.push(definition);
        match definition.op() {
            Op::TypeArray | Op::TypeMatrix => self.list_parts(definition.word(0)?, parts),
            Op::TypeStruct => definition.words.iter().try_for_each(|&member| self.list_parts(member, parts)),
            _ => Ok(()),
        }
    }

    /// Whether a type is a signed integer, or a vector of those.
    pub fn has_sign(&self, ty: Id) -> bool {
        self.binary.definition(ty).is_ok_and(|definition| match (definition.op(), definition.words) {
            (Op::TypeVector, &[lane, _]) => self.has_sign(lane),
            (Op::TypeInt, &[_, sign]) => sign == 1,
            _ => false,
        })
    }

    /// Whether a built-in input changes while any of the module's shaders runs. Old producers do not mark it `Volatile`.
    pub fn is_changing(&self, builtin: Word) -> bool {
        let stages = BuiltIn::from_u32(builtin).map_or(&[][..], volatile_in);
        !stages.is_empty() && self.outline.all(Op::EntryPoint).filter_map(stage_of).any(|it| stages.contains(&it))
    }

    /// Names the variables that an entry point must keep even if an optimiser removes their uses.
    pub fn state_interface(&self, entry: Function<'c>, declaration: Inst) -> Result<()> {
        let mut kept = Vec::new();
        for operand in declaration.operands().skip(3) {
            if let Slot::Value(value) = self.slot(operand?.word())?
                && value.as_global().is_some_and(matters_when_unused)
            {
                kept.push(Metadata::Value(value));
            }
        }
        // SPV_NV_ray_tracing names a payload only by its location.
        if self.declares(Capability::RayTracingNV) {
            let is_named = |variable: &Global| {
                let class = shader_class(variable.value());
                let stages = class.and_then(|class| MEMORIES.spirv(class)).map_or(&[][..], |memory| memory.used_in);
                class.is_some_and(is_payload)
                    && stated(variable.value(), Decoration::Location).is_some()
                    && stage_of(declaration).is_some_and(|stage| stages.contains(&stage))
            };
            kept.extend(self.module.globals().filter(is_named).map(|variable| Metadata::Value(variable.value())));
        }
        if !kept.is_empty() {
            entry.attach(INTERFACE, self.module.node(kept));
        }
        Ok(())
    }

    /// Keeps an optimiser from removing those variables, which metadata alone would not.
    pub fn keep_stated_interfaces(&self) {
        let pointer = self.void().pointer(0);
        let kept = IndexSet::<_>::from_iter(self.module.definitions().flat_map(stated_interface));
        // LLVM demands a name of each member.
        kept.iter().filter(|variable| variable.name().is_empty()).for_each(|variable| variable.set_name(b"varying"));
        let kept = Vec::from_iter(kept.into_iter().map(|variable| variable.in_address_space(pointer)));
        if !kept.is_empty() {
            let ty = pointer.array(kept.len() as u64);
            let list = self.module.add_global(ty, 0);
            list.set_name(b"llvm.compiler.used");
            list.set_initializer(ty.aggregate(&kept));
            list.move_to_metadata_section();
            list.make_appending();
        }
    }
}

fn stage_of(entry_point: Inst) -> Option<ExecutionModel> {
    ExecutionModel::from_u32(*entry_point.words.first()?)
}

/// The next stage may declare an output that has a location. An input that belongs to a sample makes the shader run once
/// for each sample.
fn matters_when_unused(variable: Global) -> bool {
    let members = member_decorations(variable).unwrap_or_default();
    let has = |decoration| {
        stated(variable.value(), decoration).is_some() || members.iter().any(|it| it.decoration == Some(decoration))
    };
    match variable.ty().address_space() {
        Some(OUTPUT) => has(Decoration::Location),
        Some(INPUT) => {
            has(Decoration::Sample)
                || matches!(stated_builtin(variable), Some(BuiltIn::SampleId | BuiltIn::SamplePosition))
        }
        _ => false,
    }
}
