//! Terminators, phis and calls.
//!
//! LLVM needs no merge information. A selection or a loop that yields values does so through `OpPhi`, which becomes a
//! `phi`.

use rustc_hash::FxHashMap;

use crate::diagnostic::Result;
use crate::diagnostic::cause::ToLlvmError;
use crate::llvm::{Block, Function, Instruction, Metadata, Opcode, Type, Value};
use crate::mapping::shader::{BRANCH_HINT, SELECTION_CONTROLS};
use crate::spirv::read::Inst;
use crate::spirv::{Id, Op, SelectionControl};
use crate::to_llvm::Walker;
use crate::to_llvm::module::constants::literal_constant;
use crate::to_llvm::module::functions::location;

/// How many edges lead from one block to another, for the terminators that have been looked at.
type EdgeCounts<'c> = FxHashMap<Block<'c>, FxHashMap<Block<'c>, usize>>;

impl<'a, 'c> Walker<'a, 'c> {
    pub fn terminator(&mut self, instruction: Inst) -> Result<()> {
        let returned = self.builder.function().return_type();
        match instruction.op() {
            Op::Branch => self.builder.jump(self.block(instruction.word(0)?)?),
            Op::BranchConditional => {
                let ([condition, if_true, if_false], weights) = instruction.split()?;
                let condition = self.value_of_type(condition, self.module.int(1))?;
                self.builder.branch(condition, self.block(if_true)?, self.block(if_false)?);
                if let &[first, second] = weights {
                    let module = self.module;
                    let weights = [Metadata::String(b"branch_weights"), module.word(first), module.word(second)];
                    self.builder.block().terminator().attach("prof", module.node(weights));
                }
            }
            Op::Switch => self.switch(instruction)?,
            Op::ReturnValue if !returned.is_void() => {
                let value = self.value_of_type(instruction.word(0)?, returned)?;
                self.builder.ret(value);
            }
            Op::Return if returned.is_void() => self.builder.ret_void(),
            Op::Unreachable => self.builder.unreachable(),
            _ => return Err(ToLlvmError::WrongReturn { returned: returned.to_string() }.into()),
        }
        let control = self.body.selection_control.take().map(SelectionControl::from_bits_truncate);
        if let Some(hint) = control.and_then(|control| SELECTION_CONTROLS.llvm(control)) {
            let hint = self.module.node([self.module.string(BRANCH_HINT), self.module.word(hint)]);
            self.builder.block().terminator().attach(BRANCH_HINT, hint);
        }
        self.body.is_in_block = false;
        Ok(())
    }

    pub fn abort(&mut self, instruction: Inst) -> Result<()> {
        let message = self.value_that(instruction.word(1)?, Type::is_sized, &"data")?;
        self.call_abort(message)?;
        self.builder.unreachable();
        self.body.is_in_block = false;
        Ok(())
    }

    pub fn end_invocation(&mut self, instruction: Inst<'a>) -> Result<()> {
        self.friendly_call(instruction)?;
        self.builder.unreachable();
        self.body.is_in_block = false;
        Ok(())
    }

    fn switch(&mut self, instruction: Inst) -> Result<()> {
        let ([selector, default], cases) = instruction.split()?;
        let selector = self.integer(selector)?;
        let length = selector.ty().int_width().unwrap_or_default().div_ceil(32) as usize;
        let case = |words: &[u32]| match words.split_at_checked(length) {
            Some((value, &[label])) => Ok((literal_constant(selector.ty(), value)?, self.block(label)?)),
            _ => Err(ToLlvmError::CaseWithoutLabel.into()),
        };
        let cases = cases.chunks(length + 1).map(case).collect::<Result<Vec<_>>>()?;
        self.builder.switch(selector, self.block(default)?, &cases);
        Ok(())
    }

    pub fn phi(&mut self, instruction: Inst<'a>) -> Result<Value<'c>> {
        // The phi goes with the block's other phis, since annotations of an earlier phi may already follow that phi.
        let phi = self.builder.block().add_phi(self.result_type(instruction)?);
        self.body.phis.push((instruction, phi));
        Ok(phi.value())
    }

    /// Adds the incoming values of each phi, once the whole body is translated.
    pub fn complete_phis(&mut self, function: Function<'c>) -> Result<()> {
        let mut counts = EdgeCounts::default();
        for (instruction, phi) in std::mem::take(&mut self.body.phis) {
            let mut pairs = instruction.words.chunks(2);
            let outcome = pairs.try_for_each(|pair| self.add_incoming(phi, pair, &mut counts));
            outcome.map_err(|error| error.at(|| location(instruction, function)))?;
        }
        Ok(())
    }

    /// Adds one incoming value. SPIR-V lists a predecessor once, and LLVM once for each edge. Old producers list it
    /// once for each edge too, so repeats are skipped.
    fn add_incoming(&mut self, phi: Instruction<'c>, pair: &[Id], counts: &mut EdgeCounts<'c>) -> Result<()> {
        let &[value, label] = pair else { return Err(ToLlvmError::PhiWithoutBlock.into()) };
        let (from, to) = (self.block(label)?, phi.block());
        let successors = || from.terminator().successors();
        let edges = match successors().nth(2) {
            None => successors().filter(|&next| next == to).count(),
            Some(_) => {
                let count = |mut counts: FxHashMap<_, _>, next| {
                    *counts.entry(next).or_default() += 1;
                    counts
                };
                counts
                    .entry(from)
                    .or_insert_with(|| successors().fold(FxHashMap::default(), count))
                    .get(&to)
                    .copied()
                    .unwrap_or(0)
            }
        };
        if edges == 0 {
            return Err(ToLlvmError::PhiNotFromPredecessor { label }.into());
        } else if edges > 1 && phi.incoming().any(|(_, listed)| listed == from) {
            return Ok(());
        }
        self.builder.move_before(from.terminator());
        let value = self.value_of_type(value, phi.ty())?;
        (0..edges).for_each(|_| phi.add_incoming(value, from));
        Ok(())
    }

    pub fn call(&mut self, instruction: Inst) -> Result<Value<'c>> {
        let ([callee], arguments) = instruction.split()?;
        let function = self.function(callee)?;
        if arguments.len() != function.parameters().len() {
            return Err(ToLlvmError::ArgumentCount { expected: function.parameters().len() }.into());
        }
        let arguments =
            arguments.iter().zip(function.parameters()).map(|(&id, wanted)| self.value_of_type(id, wanted.ty()));
        let arguments = arguments.collect::<Result<Vec<_>>>()?;
        Ok(self.builder.call_as_declared(function, &arguments).value())
    }

    pub fn indirect_call(&mut self, instruction: Inst) -> Result<Value<'c>> {
        let ([callee], arguments) = instruction.split()?;
        let (callee, arguments) = (self.pointer(callee)?, self.values(arguments)?);
        let callee = match self.options.program_address_space {
            None if self.options.code_address_space || self.options.address_space_map.is_empty() => callee,
            space => self.cast(Opcode::AddrSpaceCast, callee, self.void().pointer(space.unwrap_or(0)))?,
        };
        let ty: Type = self.returned_type(instruction.result_type)?.function_of(&arguments);
        Ok(self.builder.call_pointer(ty, callee, &arguments).value())
    }
}
