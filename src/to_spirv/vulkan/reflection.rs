//! Writes the [`Reflection`] as `NonSemantic.ClspvReflection`, which hosts such as clvk and ANGLE read.

use rspirv::spirv::NonsemanticClspvreflectionOp as Clspv;

use crate::diagnostic::{Error, Result};
use crate::llvm::Value;
use crate::reflection::{Descriptor, Kernel, Passing, PropertyKind, Reflection};
use crate::spirv::{Code, Id, Op, Operand, TypeDef};
use crate::to_spirv::Walker;

/// Hosts refuse a version that is newer than they are, so the later one is named only if an instruction needs it.
const SET: &str = "NonSemantic.ClspvReflection.5";
const SET_WITH_SAMPLER_MASKS: &str = "NonSemantic.ClspvReflection.6";

struct Writer<'w, 'a, 'c> {
    walker: &'w mut Walker<'a, 'c>,
    set: Id,
    code: Code,
}

impl Walker<'_, '_> {
    pub fn reflection(&mut self, reflection: &Reflection) -> Result<()> {
        self.spirv.requirements.non_semantic(&"the kernels' reflection")?;
        let mut properties = reflection.kernels.iter().flat_map(|kernel| &kernel.properties);
        let has_masks = properties.any(|property| property.kind == PropertyKind::SamplerMask);
        let set = self.spirv.instruction_set(if has_masks { SET_WITH_SAMPLER_MASKS } else { SET });
        let mut writer = Writer { walker: self, set, code: Code::default() };
        reflection.kernels.iter().try_for_each(|kernel| writer.kernel(kernel))?;
        writer.shared(reflection)?;
        let code = writer.code;
        self.spirv.append(code);
        Ok(())
    }
}

impl Writer<'_, '_, '_> {
    /// Writes an instruction whose operands are some ids, some numbers, and more ids.
    fn write(&mut self, op: Clspv, before: &[Id], numbers: &[u32], after: &[Id]) -> Result<Id> {
        let spirv = &mut self.walker.spirv;
        let numbers = numbers.iter().map(|&number| Ok(spirv.word(number)?.id)).collect::<Result<Vec<_>>>()?;
        let mut operands = vec![Operand::IdRef(self.set), Operand::LiteralExtInstInteger(op as u32)];
        operands.extend([before, &numbers, after].concat().into_iter().map(Operand::IdRef));
        let (void, id) = (spirv.ty(TypeDef::Void)?, spirv.id());
        self.code.push(&spirv.instruction(Op::ExtInst, Some(void), Some(id), operands)?);
        Ok(id)
    }

    fn string(&mut self, text: &str) -> Result<Id> {
        self.walker.spirv.string(text)
    }

    fn kernel(&mut self, kernel: &Kernel) -> Result<()> {
        let function = self.walker.module.symbol(kernel.name.as_bytes()).and_then(Value::as_function);
        let function = self.walker.signature(function.ok_or_else(|| Error::internal("a kernel has gone"))?)?.id;
        let workgroup = kernel.required_workgroup_size.map(|[x, y, z]| format!("reqd_work_group_size({x},{y},{z})"));
        let subgroup = kernel.required_subgroup_size.map(|size| format!("intel_reqd_sub_group_size({size})"));
        let attributes = self.string(&Vec::from_iter(workgroup.into_iter().chain(subgroup)).join(" "))?;
        let (name, numbers) = (self.string(&kernel.name)?, [kernel.arguments.len() as u32, kernel.prints.into()]);
        let id = self.write(Clspv::Kernel, &[function, name], &numbers, &[attributes])?;
        if let Some(size) = kernel.required_workgroup_size {
            self.write(Clspv::PropertyRequiredWorkgroupSize, &[id], &size, &[])?;
        }

        let uniform = kernel.values.and_then(|values| values.uniform_buffer);
        let in_block = |[pushed, buffered]: [Clspv; 2], offset, size| match uniform {
            None => (pushed, vec![offset, size]),
            Some(Descriptor { set, binding }) => (buffered, vec![set, binding, offset, size]),
        };
        let bound = |op, descriptor: Descriptor| (op, vec![descriptor.set, descriptor.binding]);
        for (ordinal, argument) in (0..).zip(&kernel.arguments) {
            let (op, numbers) = match argument.passing {
                Passing::StorageBuffer(descriptor) => bound(Clspv::ArgumentStorageBuffer, descriptor),
                Passing::SampledImage(descriptor) => bound(Clspv::ArgumentSampledImage, descriptor),
                Passing::StorageImage(descriptor) => bound(Clspv::ArgumentStorageImage, descriptor),
                Passing::UniformTexelBuffer(descriptor) => bound(Clspv::ArgumentUniformTexelBuffer, descriptor),
                Passing::StorageTexelBuffer(descriptor) => bound(Clspv::ArgumentStorageTexelBuffer, descriptor),
                Passing::Sampler(descriptor) => bound(Clspv::ArgumentSampler, descriptor),
                Passing::Workgroup { spec_id, element_size } => (Clspv::ArgumentWorkgroup, vec![spec_id, element_size]),
                Passing::Value { offset, size } => {
                    in_block([Clspv::ArgumentPodPushConstant, Clspv::ArgumentPodUniform], offset, size)
                }
                Passing::DeviceAddress { offset } => {
                    in_block([Clspv::ArgumentPointerPushConstant, Clspv::ArgumentPointerUniform], offset, 8)
                }
            };
            let name = self.string(&argument.name)?;
            let information = self.write(Clspv::ArgumentInfo, &[name], &[], &[])?;
            self.write(op, &[id], &[&[ordinal], &numbers[..]].concat(), &[information])?;
        }
        for property in &kernel.properties {
            let ops = match property.kind {
                PropertyKind::ChannelOrder => {
                    [Clspv::ImageArgumentInfoChannelOrderPushConstant, Clspv::ImageArgumentInfoChannelOrderUniform]
                }
                PropertyKind::ChannelDataType => [
                    Clspv::ImageArgumentInfoChannelDataTypePushConstant,
                    Clspv::ImageArgumentInfoChannelDataTypeUniform,
                ],
                PropertyKind::SamplerMask => [Clspv::NormalizedSamplerMaskPushConstant; 2],
            };
            let (op, numbers) = in_block(ops, property.offset, 4);
            self.write(op, &[id], &[&[property.argument], &numbers[..]].concat(), &[])?;
        }
        Ok(())
    }

    /// Writes what holds for all kernels.
    fn shared(&mut self, reflection: &Reflection) -> Result<()> {
        for (op, ids) in [
            (Clspv::SpecConstantWorkgroupSize, reflection.workgroup_size_ids.as_slice().as_flattened()),
            (Clspv::SpecConstantGlobalOffset, reflection.global_offset_ids.as_slice().as_flattened()),
            (Clspv::SpecConstantWorkDim, reflection.work_dim_id.as_slice()),
        ] {
            if !ids.is_empty() {
                self.write(op, &[], ids, &[])?;
            }
        }
        for sampler in &reflection.samplers {
            let Descriptor { set, binding } = sampler.descriptor;
            self.write(Clspv::LiteralSampler, &[], &[set, binding, sampler.mask], &[])?;
        }
        if let Some(variables) = &reflection.variables {
            let digits = String::from_iter(variables.words.iter().map(|word| format!("{:08x}", word.swap_bytes())));
            let (Descriptor { set, binding }, data) = (variables.descriptor, self.string(&digits)?);
            self.write(Clspv::ProgramScopeVariablesStorageBuffer, &[], &[set, binding], &[data])?;
        }
        let Some(printf) = &reflection.printf else { return Ok(()) };
        let Descriptor { set, binding } = printf.descriptor;
        self.write(Clspv::PrintfBufferStorageBuffer, &[], &[set, binding, printf.size], &[])?;
        for (index, format) in (0..).zip(&printf.formats) {
            let ids = [self.walker.spirv.word(index)?.id, self.string(&format.text)?];
            self.write(Clspv::PrintfInfo, &ids, &format.argument_sizes, &[])?;
        }
        Ok(())
    }
}
