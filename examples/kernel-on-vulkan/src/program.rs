//! Passes a launch's arguments to a kernel in the way that the reflection says.

use judges::{Argument, Contents, Launch, to_bytes};
use llvm_spirv::reflection::{Kernel, Passing, PropertyKind, Reflection};

use crate::device::{Device, Dispatch, Memory, Resource};
use crate::{Result, printf};

const CL_RGBA: u32 = 0x10b5;
const CLK_NORMALIZED_COORDS_TRUE: u32 = 1;

/// A module on a device, with the variables that its kernels share.
pub struct Program<'a> {
    device: &'a Device,
    spirv: Vec<u32>,
    reflection: &'a Reflection,
    variables: Vec<u8>,
}

/// What a launch has left behind.
pub struct Outcome {
    /// What each buffer and image holds, in the order of the arguments.
    pub contents: Contents,
    /// What the kernel has printed.
    pub printed: String,
}

impl<'a> Program<'a> {
    /// Prepares a module, whose variables get their first values.
    pub fn new(device: &'a Device, spirv: &[u32], reflection: &'a Reflection) -> Self {
        let variables = reflection.variables.as_ref().map(|variables| to_bytes(&variables.words)).unwrap_or_default();
        Self { device, spirv: spirv.to_vec(), reflection, variables }
    }

    /// Runs a kernel, and waits for it.
    pub fn run(&mut self, launch: &Launch) -> Result<Outcome> {
        let reflection = self.reflection;
        let kernel = reflection.kernels.iter().find(|kernel| kernel.name == launch.kernel).ok_or("no such kernel")?;
        if kernel.required_subgroup_size.is_some_and(|size| size != self.device.subgroup_size) {
            return Err("the device's subgroups have another size".into());
        }
        let mut dispatch = self.device.dispatch(&self.spirv, &kernel.name);
        set_range(&mut dispatch, reflection, kernel, launch)?;
        let memories = pass_arguments(&mut dispatch, kernel, launch)?;
        for sampler in &reflection.samplers {
            dispatch.bind(sampler.descriptor, Resource::Sampler(sampler.mask))?;
        }
        let mut shared = |descriptor, bytes: &[u8]| {
            let buffer = dispatch.buffer(bytes)?;
            dispatch.bind(descriptor, Resource::StorageBuffer(buffer)).map(|()| buffer)
        };
        let variables = reflection.variables.as_ref().map(|it| shared(it.descriptor, &self.variables)).transpose()?;
        let log = reflection.printf.as_ref().map(|it| shared(it.descriptor, &vec![0; it.size as usize])).transpose()?;

        dispatch.run()?;
        self.variables = variables.map(|buffer| dispatch.read(buffer)).unwrap_or_default();
        let printed = reflection.printf.as_ref().zip(log).map(|(it, log)| printf::render(it, &dispatch.read(log)));
        let contents = memories.into_iter().map(|memory| dispatch.read(memory)).collect();
        Ok(Outcome { contents, printed: printed.unwrap_or_default() })
    }
}

/// Says which work-items run.
fn set_range(dispatch: &mut Dispatch, reflection: &Reflection, kernel: &Kernel, launch: &Launch) -> Result<()> {
    let three =
        |sizes: &[usize], absent| [0, 1, 2].map(|dimension| sizes.get(dimension).map_or(absent, |&it| it as u32));
    let global = three(&launch.global, 1);
    let local = launch.local.as_ref().map(|local| three(local, 1)).or(kernel.required_workgroup_size).unwrap_or([1; 3]);
    if (0..3).any(|dimension| !global[dimension].is_multiple_of(local[dimension])) {
        return Err("Vulkan runs only whole workgroups".into());
    }
    dispatch.groups = [0, 1, 2].map(|dimension| global[dimension] / local[dimension]);
    let offset = three(launch.offset.as_deref().unwrap_or_default(), 0);
    dispatch.constants.extend(reflection.workgroup_size_ids.into_iter().flatten().zip(local));
    dispatch.constants.extend(reflection.global_offset_ids.into_iter().flatten().zip(offset));
    dispatch.constants.extend(reflection.work_dim_id.map(|id| (id, launch.global.len() as u32)));
    Ok(())
}

/// Returns the memory of each buffer and image.
fn pass_arguments(dispatch: &mut Dispatch, kernel: &Kernel, launch: &Launch) -> Result<Vec<Memory>> {
    if launch.arguments.len() != kernel.arguments.len() {
        return Err(format!("`{}` takes {} arguments", kernel.name, kernel.arguments.len()).into());
    }
    let (mut values, mut memories) = (vec![0; kernel.values.map_or(0, |values| values.size as usize)], Vec::new());
    let mut put = |offset: u32, bytes: &[u8]| values[offset as usize..][..bytes.len()].copy_from_slice(bytes);
    for ((index, parameter), argument) in (0..).zip(&kernel.arguments).zip(&launch.arguments) {
        let property = |kind| kernel.properties.iter().find(|it| (it.argument, it.kind) == (index, kind));
        let mut state = |kind, word: u32| property(kind).map(|property| put(property.offset, &word.to_le_bytes()));
        match (parameter.passing, argument) {
            (Passing::Value { offset, size }, Argument::Value(bytes)) if bytes.len() == size as usize => {
                put(offset, bytes)
            }
            (Passing::Workgroup { spec_id, element_size }, &Argument::Local(bytes)) => {
                dispatch.constants.push((spec_id, (bytes as u32).div_ceil(element_size)));
            }
            (Passing::StorageBuffer(descriptor), Argument::Buffer(bytes)) => {
                let buffer = dispatch.buffer(bytes)?;
                dispatch.bind(descriptor, Resource::StorageBuffer(buffer))?;
                memories.push(buffer);
            }
            (Passing::DeviceAddress { offset }, Argument::Buffer(bytes)) => {
                let buffer = dispatch.buffer(bytes)?;
                put(offset, &dispatch.address(buffer).to_le_bytes());
                memories.push(buffer);
            }
            (Passing::SampledImage(descriptor) | Passing::StorageImage(descriptor), Argument::Image(image)) => {
                let (texels, is_storage) =
                    (dispatch.buffer(&image.content)?, matches!(parameter.passing, Passing::StorageImage(_)));
                dispatch.bind(descriptor, Resource::Image { image, texels, is_storage })?;
                state(PropertyKind::ChannelOrder, CL_RGBA);
                state(PropertyKind::ChannelDataType, image.texel as u32);
                memories.push(texels);
            }
            (Passing::Sampler(descriptor), &Argument::Sampler(mask)) => {
                let normalized = state(PropertyKind::SamplerMask, mask).map_or(0, |()| CLK_NORMALIZED_COORDS_TRUE);
                dispatch.bind(descriptor, Resource::Sampler(mask | normalized))?;
            }
            (passing, _) => return Err(format!("argument {index} does not fit {passing:?}").into()),
        }
    }
    match kernel.values.and_then(|values| values.uniform_buffer) {
        None => dispatch.push_constants = values,
        Some(descriptor) => {
            let buffer = dispatch.buffer(&values)?;
            dispatch.bind(descriptor, Resource::UniformBuffer(buffer))?;
        }
    }
    Ok(memories)
}
