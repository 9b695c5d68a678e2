//! The walk over a module's types, constants and global variables, and the limits on how deeply they nest.

use crate::diagnostic::Result;
use crate::llvm::nesting::{self, Extent, MAX_NESTING};
use crate::spirv::Op;
use crate::spirv::read::Inst;
use crate::to_llvm::Walker;
use crate::to_llvm::values::Slot;

/// The levels that SPIR-V's nesting can have beyond LLVM's: an array's length, that length's type, a vector and a
/// function type.
const UNCOUNTED_LEVELS: u16 = 4;

impl Walker<'_, '_> {
    /// Translates the types, constants and global variables, in the module's order.
    pub fn declarations(&mut self) -> Result<()> {
        let mut depths = vec![0; self.binary.id_count()];
        let mut parts = vec![1; self.binary.id_count()];
        let mut extents = vec![Extent::LEAF; self.binary.id_count()];
        // An operation on constants that does not fold becomes an instruction, so the builder needs a scratch function.
        let scratch = self.module.add_function(self.void().function(&[]), 0);
        self.builder.move_to_end(scratch.append_block());
        for &instruction in self.outline.declarations.iter().filter(|instruction| instruction.result.is_some()) {
            let outcome = self.check_nesting(instruction, &mut depths);
            let outcome = outcome.and_then(|()| self.measure_type(instruction, &mut extents));
            let outcome = outcome.and_then(|()| self.declaration(instruction));
            let outcome = outcome.and_then(|()| self.measure_constant(instruction, &mut depths, &mut parts));
            let outcome = outcome.and_then(|()| self.growth_limit.spend(self.builder.take_instruction_count()));
            outcome.map_err(|error| error.at(|| instruction.location()))?;
        }
        scratch.erase();
        Ok(())
    }

    /// Records how deeply a type or a constant nests, and rejects a depth that would overflow LLVM's stack.
    fn check_nesting(&self, instruction: Inst, depths: &mut [u16]) -> Result<()> {
        let nesting = match instruction.op() {
            Op::SpecConstantOp => instruction.specialized_operation()?,
            // LLVM's pointers are opaque, so the pointee adds no depth.
            Op::TypePointer | Op::Variable | Op::UntypedVariableKHR => return Ok(()),
            _ => instruction,
        };
        let ordinals = nesting.operands().filter_map(|operand| self.binary.ordinal(operand.ok()?.id()?).ok());
        let depth = 1 + ordinals.map(|ordinal| depths[ordinal]).max().unwrap_or(0);
        depths[self.binary.ordinal(instruction.id())?] = depth;
        if depth <= MAX_NESTING + UNCOUNTED_LEVELS { Ok(()) } else { Err(nesting::too_deep()) }
    }

    /// Records the extent of a struct or an array type, and rejects a type that is past the limits.
    fn measure_type(&self, definition: Inst, extents: &mut [Extent]) -> Result<()> {
        let members = match definition.op() {
            Op::TypeStruct => self.constituents(definition),
            Op::TypeArray | Op::TypeRuntimeArray => vec![definition.word(0)?],
            _ => return Ok(()),
        };
        let members = members.into_iter().filter_map(|id| Some(extents[self.binary.ordinal(id).ok()?]));
        extents[self.binary.ordinal(definition.id())?] = members.fold(Extent::LEAF, Extent::holding).check_type()?;
        Ok(())
    }

    fn declaration(&mut self, instruction: Inst) -> Result<()> {
        let slot = match instruction.op() {
            Op::String | Op::ExtInstImport | Op::DecorationGroup => return Ok(()),
            // These are translated where they are used.
            Op::AsmTargetINTEL | Op::AsmINTEL => return Ok(()),
            Op::AliasDomainDeclINTEL | Op::AliasScopeDeclINTEL | Op::AliasScopeListDeclINTEL => return Ok(()),
            Op::ExtInst | Op::ExtInstWithForwardRefsKHR if self.is_non_semantic(instruction)? => return Ok(()),
            Op::Variable if self.target.uses_hlsl_conventions() && self.is_buffer(instruction) => Slot::Deferred,
            Op::ConstantSizeOfEXT if self.has_heaps => return Ok(()),
            Op::UntypedVariableKHR if self.heap_of(instruction.id()).is_some() => return Ok(()),
            Op::Variable if self.holds_handles(instruction) => Slot::Deferred,
            Op::Variable | Op::UntypedVariableKHR if self.constant_sampler_in(instruction.id()).is_some() => {
                Slot::Deferred
            }
            Op::Variable | Op::UntypedVariableKHR => Slot::Value(self.global(instruction)?),
            _ if instruction.class.opname.starts_with("Type") => Slot::Type(self.translate_type(instruction)?),
            _ => self.constant(instruction)?,
        };
        self.set(instruction.id(), slot)
    }
}
