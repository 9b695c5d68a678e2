//! The functions of extensions to OpenCL C: Intel's, and the clock.

use super::calls::{Argument, Effect};
use crate::diagnostic::Result;
use crate::llvm::{TypeKind, Value};
use crate::mapping::builtin::{Action, Traits, intel, motion, spelling};
use crate::mapping::mangling::{Parameter, Scalar};
use crate::options::Environment;
use crate::spirv::read::Inst;
use crate::spirv::{Id, Op, Scope};
use crate::to_llvm::Walker;

impl<'a, 'c> Walker<'a, 'c> {
    pub fn vendor(&mut self, instruction: Inst<'a>) -> Result<Option<Value<'c>>> {
        let (op, ty) = (instruction.op(), self.returned_type(instruction.result_type)?);
        let (name, arguments) = match op {
            Op::ReadClockKHR => {
                let name =
                    self.scope(instruction.word(0)?).and_then(|scope| spelling::clock(scope, ty.lanes().is_some()));
                (name.map(str::to_owned), Vec::new())
            }
            // OpenCL C has no VME images. Users take the image and the sampler directly, so this call is usually
            // erased.
            Op::VmeImageINTEL => {
                return Ok(Some(self.friendly_call(instruction)?)
                    .inspect(|call| self.body.erase_if_unused.extend(call.as_instruction())));
            }
            // OpenCL C's functions have no memory operands.
            Op::SubgroupBlockPrefetchINTEL if let [pointer, bytes] = *instruction.words => {
                let pointer = self.opencl_arguments(&[pointer], Traits::of_opencl(instruction.class), 0)?;
                (self.prefetch_name(&pointer[0].parameter, bytes), pointer)
            }
            _ if let Some(name) = spelling::of(Action::SplitBarrier(op)) => {
                let [execution, scope, semantics] = instruction.first()?;
                let mut arguments = vec![self.fence_flags(semantics)?];
                if self.options.environment != Environment::OpenCl12 {
                    arguments.push(self.memory_scope(scope)?);
                }
                ((self.scope(execution) == Some(Scope::Workgroup)).then(|| name.to_owned()), arguments)
            }
            _ if let Some(name) = motion::spell(op) => match self.motion_arguments(instruction)? {
                Some(arguments) => (Some(name), arguments),
                None => return Ok(None),
            },
            // OpenCL C has no matrices, but llvm-spirv gives their conversions the names of those for scalars.
            _ if intel::is_named_after_type(op) => {
                let mut arguments =
                    self.opencl_arguments(instruction.words, Traits::of_opencl(instruction.class), 0)?;
                let data = arguments.last().filter(|_| ty.is_void()).map_or(ty, |data| data.value.ty());
                if intel::takes_image_last(op) {
                    arguments.rotate_left(1);
                } else if arguments[0].value.ty().is_pointer() && data.kind() != TypeKind::Target {
                    arguments[0] =
                        arguments[0].clone().pointing_to(Argument::new(data.scalar().poison()).unsigned().parameter);
                }
                (intel::spell(op, data), arguments)
            }
            _ => return Ok(None),
        };
        let is_pure = matches!(op, Op::ConvertFToBF16INTEL | Op::ConvertBF16ToFINTEL);
        name.map(|name| {
            self.call_mangled(&name, ty, &arguments, if is_pure { Effect::None } else { Effect::Convergent })
        })
        .transpose()
    }

    fn prefetch_name(&self, pointer: &Parameter, bytes: Id) -> Option<String> {
        let Parameter::Pointer(_, element) = pointer else { return None };
        let Parameter::Number(Scalar::Unsigned(width), None) = **element else { return None };
        intel::prefetch_name(width, self.constant_word(bytes).ok()?)
    }

    /// The arguments of a motion estimation function. Returns `None` if it needs a sampler and no operand is an
    /// `OpVmeImageINTEL`.
    fn motion_arguments(&mut self, instruction: Inst<'a>) -> Result<Option<Vec<Argument<'c>>>> {
        let (op, mut ids, mut sampler) = (instruction.op(), instruction.words.to_vec(), None);
        for id in &mut ids {
            if let Ok(image) = self.binary.definition(*id)?.expect(Op::VmeImageINTEL, "") {
                (*id, sampler) = (image.word(0)?, Some(image.word(1)?));
            }
        }
        match (motion::sampler_position(op), sampler) {
            (Some(position), Some(sampler)) => ids.insert(position, sampler),
            (Some(_), None) => return Ok(None),
            (None, _) => {}
        }
        self.opencl_arguments(&ids, Traits::of_opencl(instruction.class), 0).map(Some)
    }
}
