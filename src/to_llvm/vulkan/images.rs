//! A shader's images and samplers.
//!
//! SPIR-V keeps such a handle in a `UniformConstant` variable, and LLVM IR gets it from a call. So a pointer to a handle
//! is translated as the handle itself, and a load through that pointer does nothing.

use crate::diagnostic::Result;
use crate::diagnostic::cause::ToLlvmError;
use crate::llvm::{Type, Value};
use crate::mapping::descriptors::image_name;
use crate::spirv::read::{Decorated, Inst};
use crate::spirv::{Decoration, Id, Op, StorageClass};
use crate::to_llvm::Walker;

impl<'a, 'c> Walker<'a, 'c> {
    /// Whether a pointer type, or a variable, has the storage class of a shader's images and samplers.
    pub fn holds_handles(&self, definition: Inst) -> bool {
        self.target.has_descriptors()
            && matches!(definition.op(), Op::TypePointer | Op::Variable)
            && definition.words.first() == Some(&(StorageClass::UniformConstant as u32))
    }

    /// Translates an `OpTypeImage` or an `OpTypeSampledImage`.
    pub fn shader_image_type(&self, definition: Inst) -> Result<Type<'c>> {
        let has_sampler = definition.op() == Op::TypeSampledImage;
        let image = if has_sampler { self.binary.definition(definition.word(0)?)? } else { definition };
        let [component, numbers @ ..] = image.expect(Op::TypeImage, "image type")?.first::<7>()?;
        let name = image_name(has_sampler, self.has_sign(component));
        Ok(self.void().target(name, &[self.data_type(component)?], &numbers))
    }

    /// Translates a load or an access chain whose pointer leads to handles. Returns `None` for any other instruction.
    pub fn handle_access(&mut self, instruction: Inst) -> Result<Option<Value<'c>>> {
        let is_access = matches!(instruction.op(), Op::Load | Op::AccessChain | Op::InBoundsAccessChain);
        let Some((&base, indices)) =
            instruction.words.split_first().filter(|_| is_access && self.target.has_descriptors())
        else {
            return Ok(None);
        };
        if !self.binary.type_of(base).is_ok_and(|ty| self.holds_handles(ty)) {
            return Ok(None);
        }
        match (indices, self.binary.definition(base)?) {
            _ if instruction.op() == Op::Load || indices.is_empty() => self.value(base).map(Some),
            (&[index], variable) if variable.op() == Op::Variable => {
                let index = self.integer(index)?;
                self.bind_image(variable, Some(index)).map(Some)
            }
            _ => Err(ToLlvmError::WholeDescriptorArray.into()),
        }
    }

    /// Binds an image or a sampler, or the one at `index` in an array.
    pub fn bind_image(&mut self, variable: Inst, index: Option<Value<'c>>) -> Result<Value<'c>> {
        let (id, contents) = (variable.id(), self.pointee_of(variable.id())?);
        let ty = self.ty(contents)?;
        let (handle, count) = match (ty.member(0).filter(|_| ty.is_aggregate()), index) {
            (None, None) => (ty, 1),
            (Some(handle), Some(_)) if !handle.is_aggregate() => (handle, ty.member_count() as u32),
            _ => return Err(ToLlvmError::WholeDescriptorArray.into()),
        };
        let decorations = self.decorations_beside_binding(id);
        self.handle_from_binding(handle, [id, contents], count, index, &decorations)
    }

    /// The decorations of a resource, other than those that the call which binds it expresses.
    pub fn decorations_beside_binding(&self, variable: Id) -> Vec<Decorated<'a>> {
        let all = self.decorations(variable).iter().copied();
        let expressed = [Decoration::DescriptorSet, Decoration::Binding, Decoration::NonUniform];
        all.filter(|found| !expressed.iter().any(|&decoration| found.is(decoration))).collect()
    }
}
