//! A function's body: its tables, the walk over its instructions, and the dispatch on their opcodes.

mod aliasing;
mod arithmetic;
mod composites;
mod control;
mod conversions;
mod intrinsics;
mod loops;
mod matrices;
mod memory;

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Walker;
use super::debug::BodyDebugInfo;
use super::module::fast_math::Defaults;
use super::module::functions::location;
use super::values::Slot;
use super::vulkan::BufferLayout;
use crate::diagnostic::Result;
use crate::diagnostic::cause::ToLlvmError;
use crate::llvm::{Block, Function, Instruction, Linkage, Type, Value};
use crate::mapping::stages::ends_invocation;
use crate::spirv::grammar::{self, unlisted};
use crate::spirv::read::{FunctionOutline, Inst};
use crate::spirv::{Decoration, Id, Op};

/// The state for translating one function's body.
#[derive(Default)]
pub struct Body<'w, 'c> {
    /// The word offsets of the body's instructions. Empty while no body is being translated.
    pub extent: Range<usize>,
    /// Whether a block has begun and not ended.
    pub is_in_block: bool,

    /// Whether the current instruction gets the flag `contract`. A shader's arithmetic does, unless it is decorated.
    pub allows_contraction: bool,
    pub fast_math_defaults: Defaults<'c>,
    /// The control mask of the current block's `OpSelectionMerge`, until the block's terminator takes it.
    pub selection_control: Option<u32>,
    /// The layout of the pointee, for each access chain into a buffer.
    pub buffer_layouts: FxHashMap<Id, BufferLayout>,
    /// For each pointer to a lane of a boolean vector, or to a component of a shader's cooperative matrix, the type of
    /// the whole and the index. Such a part has no address in LLVM, so the pointer's value is the address of the whole.
    pub lanes: FxHashMap<Id, (Type<'c>, Value<'c>)>,
    /// The phis, whose incoming values are added once the whole body is translated.
    pub phis: Vec<(Inst<'w>, Instruction<'c>)>,
    /// The instruction with each loop's controls, and the loop's header.
    pub loops: Vec<(Inst<'w>, Block<'c>)>,
    /// Calls and placeholders that are erased at the end of the body if nothing uses them.
    pub erase_if_unused: Vec<Instruction<'c>>,
    /// The deferred constants that have been computed in this body.
    pub materialized: Vec<Id>,
    /// The pointers that lead into a volatile variable.
    pub volatile: FxHashSet<Id>,
    /// The pointers that lead into a packed struct.
    pub in_packed_struct: FxHashSet<Id>,
    pub debug: BodyDebugInfo<'w, 'c>,
}

impl<'a, 'c> Walker<'a, 'c> {
    pub fn translate_body(&mut self, definition: Inst<'a>, function: Function<'c>) -> Result<()> {
        let FunctionOutline { extent, labels } = self.outline.body(definition);
        self.body = Body { extent: extent.clone(), ..Body::default() };
        self.body.fast_math_defaults = self.fast_math_defaults_of(definition.id());
        let contracts_by_default = self.target.has_no_contraction_decoration() && self.fast_math_defaults.is_empty();
        for (parameter, value) in self.outline.parameters(definition).zip(function.parameters()) {
            self.set(parameter.id(), Slot::Value(value))?;
        }
        for &label in labels {
            let block = function.append_block();
            block.value().set_name(&self.name(label));
            self.set(label, Slot::Block(block))?;
        }
        self.begin_body_debug_info(definition, function);
        for instruction in self.outline.contents(definition) {
            self.track_debug_location(instruction);
            self.body.allows_contraction =
                contracts_by_default && self.decoration(instruction.id(), Decoration::NoContraction).is_none();
            let outcome = self
                .instruction(instruction)
                .and_then(|()| self.growth_limit.spend(self.builder.take_instruction_count()));
            outcome.map_err(|error| error.at(|| location(instruction, function)))?;
        }
        if self.body.is_in_block
            && let Some(last) = self.outline.contents(definition).last()
        {
            return Err(ToLlvmError::UnterminatedBlock.at(location(last, function)));
        }
        self.complete_phis(function)?;
        let loops = self.loop_constructs()?;
        self.add_loop_hints(function)?;
        self.end_body_debug_info();
        self.body.erase_if_unused.drain(..).rev().filter(|call| !call.is_used()).for_each(Instruction::erase);
        self.shader_loops.extend(self.target.needs_structured_control_flow().then_some((function, loops)));
        if function.is_declaration() {
            Linkage::Imported.set_on(function.value());
        }
        self.builder.set_debug_location(None);
        self.body.extent = 0..0;
        self.forget_materialized()?;
        self.slots[self.binary.ordinals_in(extent)].fill(Slot::Empty);
        Ok(())
    }

    fn instruction(&mut self, instruction: Inst<'a>) -> Result<()> {
        use Op::*;
        let value = match instruction.op() {
            Nop if instruction.class.opname == "Nop" => return Ok(()),
            Line | NoLine | CompositeConstructContinuedINTEL => return Ok(()),
            ExtInst | ExtInstWithForwardRefsKHR if self.is_non_semantic(instruction)? => return Ok(()),
            FunctionParameter if matches!(self.slot(instruction.id())?, Slot::Value(_)) => return Ok(()),
            Label if self.body.is_in_block => return Err(ToLlvmError::UnterminatedBlock.into()),
            Label => {
                self.drop_decorations(instruction, |_| false)?;
                self.builder.move_to_end(self.block(instruction.id())?);
                self.body.is_in_block = true;
                return self.initialize_specialized_variables();
            }
            _ if !self.body.is_in_block => return Err(ToLlvmError::OutsideBlock.into()),
            Branch | BranchConditional | Switch | Return | ReturnValue | Unreachable => {
                return self.terminator(instruction);
            }
            Nop if grammar::number(instruction.class) == unlisted::ABORT => return self.abort(instruction),
            Nop if grammar::number(instruction.class) == unlisted::POISON_VALUE => {
                self.result_type(instruction)?.poison()
            }
            Nop if grammar::number(instruction.class) == unlisted::FREEZE => {
                let value = self.value_of_type(instruction.word(0)?, self.result_type(instruction)?)?;
                self.builder.freeze(value)
            }
            _ if let Some(result) = self.specialized_instruction(instruction)? => match result {
                Some(pointer) => pointer,
                None => return Ok(()),
            },
            op if ends_invocation(op) && self.target.has_stages() => return self.end_invocation(instruction),
            _ if let Some(resource) = self.heap_instruction(instruction)? => {
                return resource.map_or(Ok(()), |resource| self.set(instruction.id(), Slot::Value(resource)));
            }
            _ if let Some(handle) = self.handle_access(instruction)? => {
                // The call that binds the handle already says whether its index is uniform.
                self.check_result(instruction, handle)?;
                return self.set(instruction.id(), Slot::Value(handle));
            }
            SelectionMerge => {
                self.body.selection_control = instruction.words.get(1).copied();
                return Ok(());
            }
            LoopMerge | LoopControlINTEL => {
                self.body.loops.push((instruction, self.builder.block()));
                return Ok(());
            }
            Store => return self.store(instruction),
            CopyMemory | CopyMemorySized => return self.copy_memory(instruction),
            LifetimeStart | LifetimeStop => return self.lifetime(instruction),
            Load => self.load(instruction)?,
            Variable | UntypedVariableKHR => self.local_variable(instruction)?,
            Phi => self.phi(instruction)?,
            FunctionCall => self.call(instruction)?,
            FunctionPointerCallINTEL => self.indirect_call(instruction)?,
            FPGARegALTERA => self.register(instruction)?,
            _ if self.has_narrow_numbers
                && let Some(value) = self.narrow_conversion(instruction)? =>
            {
                value
            }
            _ => match self.operation(instruction)? {
                Some(value) => value,
                None => self.builtin(instruction)?,
            },
        };
        if instruction.result.is_some() { self.define(instruction, value) } else { Ok(()) }
    }

    /// Translates the operations that can also occur in `OpSpecConstantOp`. Returns `None` for any other opcode.
    pub fn operation(&mut self, instruction: Inst) -> Result<Option<Value<'c>>> {
        let families = [Self::arithmetic, Self::access_chain, Self::composite, Self::conversion, Self::matrix];
        families.into_iter().find_map(|family| family(self, instruction).transpose()).transpose()
    }

    /// Checks that a value has the result type that its instruction declares.
    pub fn check_result(&self, instruction: Inst, value: Value<'c>) -> Result<()> {
        if instruction.result_type.is_some_and(|id| matches!(self.slot(id), Ok(Slot::Type(ty)) if ty == value.ty())) {
            return Ok(());
        }
        let declared = self.returned_type(instruction.result_type)?;
        if value.ty() == declared {
            return Ok(());
        }
        Err(ToLlvmError::WrongResultType { found: value.ty().to_string(), declared: declared.to_string() }.into())
    }

    /// Records the value of an instruction's result, with its name and its decorations.
    fn define(&mut self, instruction: Inst<'a>, mut value: Value<'c>) -> Result<()> {
        self.check_result(instruction, value)?;
        let (id, name) = (instruction.id(), self.name(instruction.id()));
        if !name.is_empty() && value.as_instruction().is_some() && value.name().is_empty() && !value.ty().is_void() {
            value.set_name(&name);
        }
        if !self.body.fast_math_defaults.is_empty() {
            self.apply_fast_math_default(instruction, value);
        }
        if !self.decorations(id).is_empty() {
            value = self.decorate_result(instruction, value)?;
        }
        self.propagate_access_flags(instruction);
        self.propagate_layout(instruction)?;
        if let Slot::ForwardReference(placeholder) = self.slot(id)?
            && let Some(placeholder) = placeholder.as_instruction()
        {
            if placeholder.value() == value {
                return Err(ToLlvmError::SelfDefinition { id }.into());
            }
            // Other ids may have been translated to the placeholder too, so it stays until the end of the body.
            placeholder.replace_all_uses_with(value);
            placeholder.set_operand(0, value);
            self.body.erase_if_unused.push(placeholder);
        }
        self.set(id, Slot::Value(value))
    }

    /// The result of an instruction that is a no-op in LLVM: `value` itself, or a copy if decorations need an
    /// instruction to carry them.
    pub fn identity(&self, instruction: Inst, value: Value<'c>) -> Result<Value<'c>> {
        let needs_own = self.decorations(instruction.id()).iter().any(|found| !found.is(Decoration::SpecId));
        if needs_own && !self.in_constant { self.copy(value) } else { Ok(value) }
    }
}
