//! Device-side enqueue.
//!
//! The specification passes the ND-range and the sizes of local buffers by value, while llvm-spirv passes pointers to
//! them. Both forms are accepted.

use super::calls::{Dialect, Effect};
use crate::diagnostic::Result;
use crate::llvm::{TypeKind, Value};
use crate::mapping::builtin::{Action, Traits, spelling};
use crate::spirv::read::Inst;
use crate::spirv::{Id, Op};
use crate::to_llvm::Walker;

impl<'a, 'c> Walker<'a, 'c> {
    pub fn enqueue(&mut self, instruction: Inst<'a>) -> Result<Option<Value<'c>>> {
        let (name, values) = match instruction.op() {
            Op::BuildNDRange => return self.nd_range(instruction),
            Op::EnqueueKernel => self.enqueue_kernel(instruction)?,
            _ => return Ok(None),
        };
        let ty = self.result_type(instruction)?;
        Ok(name.map(|name| self.call_symbol(name.to_owned(), ty, &values, Effect::Unknown)))
    }

    /// Translates a query about a block's kernel. Drivers know these functions by clang's names in every environment.
    pub fn block_query(&mut self, instruction: Inst<'a>) -> Result<Option<Value<'c>>> {
        let Some(name) = spelling::unmangled(Action::BlockQuery(instruction.op())) else { return Ok(None) };
        // The block's size and alignment come last, and OpenCL C has no use for them.
        let (range, block) = instruction.words.split_at(instruction.words.len() - 4);
        let range = range.iter().map(|&range| self.by_address(range)).collect::<Result<Vec<_>>>()?;
        let (ty, values) = (self.result_type(instruction)?, [range, self.generic_pointers(&block[..2])?].concat());
        Ok(Some(self.call_symbol(name.to_owned(), ty, &values, Effect::Unknown)))
    }

    pub fn range_dimensions(&self, instruction: Inst) -> Result<u32> {
        let sizes = self.ty(self.binary.type_of(instruction.word(0)?)?.id())?;
        Ok(if let TypeKind::Array(_, length @ 2..=3) = sizes.kind() { length as u32 } else { 1 })
    }

    /// `OpBuildNDRange`, as `ndrange_1D(offset, global size, local size)` or its 2D or 3D form.
    fn nd_range(&mut self, instruction: Inst) -> Result<Option<Value<'c>>> {
        let [global, local, offset] = instruction.first()?;
        let action = Action::NdRange { dimensions: self.range_dimensions(instruction)?, offset_first: true };
        let sizes = self.opencl_arguments(&[offset, global, local], Traits::default(), 0)?.into_iter();
        let sizes =
            Vec::from_iter(sizes.map(|size| {
                self.decayed(size, Dialect::OpenCl).unsigned().qualified(|pointee| pointee.is_const = true)
            }));
        let ty = self.result_type(instruction)?;
        spelling::of(action).map(|name| self.call_mangled(name, ty, &sizes, Effect::Unknown)).transpose()
    }

    /// The name and the arguments of the call for `OpEnqueueKernel`:
    /// `(queue, flags, range, [event count, wait list, result event,] kernel, block, [size count, sizes])`.
    fn enqueue_kernel(&mut self, instruction: Inst) -> Result<(Option<&'static str>, Vec<Value<'c>>)> {
        let ([queue, flags, range, count, waited, signalled, kernel, block, _, _], sizes) = instruction.split()?;
        let mut values = vec![self.value(queue)?, self.value(flags)?, self.by_address(range)?];
        let events = self.constant_integer(count) != Some(0) || !self.value(signalled)?.is_zero();
        if events {
            values.push(self.value(count)?);
            values.extend(self.generic_pointers(&[waited, signalled])?);
        }
        values.extend(self.generic_pointers(&[kernel, block])?);
        if !sizes.is_empty() {
            let size = self.module.size_type();
            let read = |walker: &Self, value: Value<'c>| match value.ty().is_pointer() {
                true => Ok(walker.plain_load(size, value)),
                false => walker.int_cast(value, size, false),
            };
            let sizes = self.values(sizes)?.into_iter().map(|value| read(self, value)).collect::<Result<Vec<_>>>()?;
            let list = self.compose(size.array(sizes.len() as u64), &sizes)?;
            values.extend([self.int32(sizes.len() as u32), self.spill(list)]);
        }
        Ok((spelling::unmangled(Action::EnqueueKernel { events, local_sizes: !sizes.is_empty() }), values))
    }

    fn by_address(&mut self, id: Id) -> Result<Value<'c>> {
        let value = self.argument(id, Dialect::OpenCl)?.value;
        Ok(if value.ty().is_pointer() { value } else { self.spill(value) })
    }

    fn generic_pointers(&mut self, ids: &[Id]) -> Result<Vec<Value<'c>>> {
        let pointers = self.opencl_arguments(ids, Traits::default(), 0)?;
        pointers.into_iter().map(|pointer| Ok(self.cast_to_generic(pointer)?.value)).collect()
    }
}
