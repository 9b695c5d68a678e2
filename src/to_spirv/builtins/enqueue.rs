//! Translates the built-ins for enqueuing kernels from the device.
//!
//! The range and the sizes of local buffers are passed as pointers. The specification has them as values, but every
//! driver's reader follows llvm-spirv here.

use super::returns_through_pointer;
use crate::diagnostic::Result;
use crate::diagnostic::cause::ToSpirvError;
use crate::llvm::{Call, Opcode, Value, ValueKind};
use crate::mapping::builtin::Builtin;
use crate::mapping::opaque;
use crate::spirv::{Op, Operand, StorageClass, Typed};
use crate::to_spirv::Walker;
use crate::to_spirv::operands::argument;

impl<'c> Walker<'_, 'c> {
    pub fn nd_range(&mut self, call: Call<'c>, dimensions: u32, offset_first: bool) -> Result<Typed> {
        let arguments = call.arguments().skip(returns_through_pointer(call).into());
        let mut sizes = arguments.map(|sizes| self.range_sizes(sizes, dimensions)).collect::<Result<Vec<_>>>()?;
        let Some(&first) = sizes.first().filter(|_| sizes.len() <= 3) else {
            return Err(ToSpirvError::MalformedNdRange.into());
        };
        if offset_first && sizes.len() == 3 {
            sizes.rotate_left(1);
        }
        let zero = if dimensions == 1 { self.spirv.constant(first.ty, 0)? } else { self.spirv.null(first.ty)? };
        sizes.resize(3, zero);
        let ty = self.result_type(call)?;
        self.emit_on(Op::BuildNDRange, ty, &sizes)
    }

    /// One size, or the array of them that a pointer leads to.
    fn range_sizes(&mut self, sizes: Value<'c>, dimensions: u32) -> Result<Typed> {
        if !sizes.ty().is_pointer() {
            return self.value(sizes);
        }
        let array = self.size_type().and_then(|size| self.spirv.array_type(size, dimensions.into()))?;
        let pointer = self.pointer_as(sizes, array)?;
        self.emit_on(Op::Load, array, &[pointer])
    }

    /// The arguments are `(queue, flags, range, [event count, wait list, result event,] kernel, block, [size count,
    /// sizes])`.
    pub fn enqueue_kernel(
        &mut self,
        call: Call<'c>,
        builtin: &Builtin<'c>,
        events: bool,
        local_sizes: bool,
    ) -> Result<Typed> {
        let kernel = if events { 6 } else { 3 };
        let mut operands = (0..kernel)
            .map(|i| Ok(self.builtin_argument(call, builtin, i).and_then(|value| self.typed(value))?.into()))
            .collect::<Result<Vec<_>>>()?;
        if !events {
            let event = self.ty(call.ty().target(opaque::DEVICE_EVENT, &[], &[]))?;
            let none = self
                .spirv
                .pointer_type(StorageClass::Generic, event)
                .and_then(|list| self.spirv.typed(list))
                .and_then(|list| self.spirv.null(list))?;
            operands.extend([self.spirv.word(0)?, none, none].map(Operand::from));
        }
        operands.extend(self.block_operands(call, kernel)?);
        if local_sizes {
            let count = argument(call, kernel + 2)?.as_word().and_then(|count| u8::try_from(count).ok());
            let count = count.ok_or(ToSpirvError::LocalBufferCount)?;
            let size = self.size_type()?;
            let sizes = self.pointer_as(argument(call, kernel + 3)?, size)?;
            for index in 0..count {
                let index = self.spirv.word(index.into())?;
                operands.push(
                    self.emit_chain(Op::PtrAccessChain, sizes.ty, sizes, vec![index.into()])
                        .and_then(|size| self.typed(size))?
                        .into(),
                );
            }
        }
        let ty = self.ty(call.ty())?;
        self.emit(Op::EnqueueKernel, ty, operands)
    }

    /// A query about a block's kernel. The arguments are `([range,] kernel, block)`.
    pub fn block_query(&mut self, call: Call<'c>, op: Op) -> Result<Typed> {
        let kernel = call.argument_count().saturating_sub(2);
        let mut operands = call
            .arguments()
            .take(kernel as usize)
            .map(|range| Ok(self.value(range)?.into()))
            .collect::<Result<Vec<_>>>()?;
        operands.extend(self.block_operands(call, kernel)?);
        let ty = self.ty(call.ty())?;
        self.emit(op, ty, operands)
    }

    /// The kernel at argument `index`, the block literal after it, and that literal's size and alignment.
    fn block_operands(&mut self, call: Call<'c>, index: u32) -> Result<[Operand; 4]> {
        let literal = argument(call, index + 1)?;
        // clang packs a literal that captures values, so its variable has the alignment that its type lacks.
        let variable = match literal.strip_casts().kind() {
            ValueKind::Global(global) => Some((global.value_type(), global.alignment())),
            ValueKind::Instruction(alloca) if alloca.opcode() == Opcode::Alloca => {
                Some((alloca.allocated_type(), Some(alloca.alignment())))
            }
            _ => None,
        };
        let kernel = call.operand(index).strip_casts().as_function();
        let kernel = kernel.ok_or(ToSpirvError::UnknownEnqueuedBlock)?;
        let [size, alignment] = match variable.filter(|(ty, _)| ty.is_sized()) {
            Some((ty, alignment)) => {
                let alignment = alignment.unwrap_or_else(|| self.module.alignment_of(ty));
                [self.spirv.word(self.module.size_of(ty) as u32)?, self.spirv.word(alignment)?]
            }
            None => self.block_header(literal)?,
        };
        let literal = self.typed_pointer_as(literal, literal.ty().int(8))?;
        Ok([Operand::IdRef(self.signature(kernel)?.id), literal.into(), size.into(), alignment.into()])
    }

    /// Loads a block literal's size and alignment, which clang puts in its first two words.
    fn block_header(&mut self, literal: Value<'c>) -> Result<[Typed; 2]> {
        let header = self.ty(literal.ty().int(32).array(2))?;
        let pointer = self.pointer_as(literal, header)?;
        let words = self.emit_on(Op::Load, header, &[pointer])?;
        Ok([self.member(words, 0)?, self.member(words, 1)?])
    }
}
