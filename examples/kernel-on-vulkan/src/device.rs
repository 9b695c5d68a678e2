//! The plain Vulkan that one dispatch takes. Nothing here is particular to kernels.
//!
//! Every handle comes from the one device, every pointer is to a local that outlives the call, and a dispatch waits for
//! the device before it frees anything. That is what makes the calls safe, given a valid module.

use std::ffi::CString;
use std::sync::Mutex;
use std::{ptr, slice};

use ash::vk;
use judges::{Image, Lavapipe, Texel};
use llvm_spirv::reflection::Descriptor;

use crate::Result;

/// The first Vulkan 1.3 device of a driver, with all of its core features on.
pub struct Device {
    instance: ash::Instance,
    device: ash::Device,
    memory: vk::PhysicalDeviceMemoryProperties,
    family: u32,
    /// The number of invocations in a subgroup.
    pub subgroup_size: u32,
    queue: Mutex<vk::Queue>,
}

impl Device {
    /// The system's first device.
    pub fn system() -> Result<Self> {
        // The loader stays loaded, since a driver's threads may outlive the device.
        Self::open(Box::leak(Box::new(unsafe { ash::Entry::load()? })))
    }

    /// The lavapipe that the tests use. Gives `None`, after a skip note, without it.
    pub fn lavapipe() -> Option<Self> {
        let library = Box::leak(Box::new(unsafe { libloading::Library::new(Lavapipe::find()?.library()) }.ok()?));
        let get_instance_proc_addr = *unsafe { library.get(b"vk_icdGetInstanceProcAddr") }.ok()?;
        let entry = unsafe { ash::Entry::from_static_fn(ash::StaticFn { get_instance_proc_addr }) };
        Some(Self::open(&entry).expect("lavapipe has Vulkan 1.3"))
    }

    fn open(entry: &ash::Entry) -> Result<Self> {
        unsafe {
            let application = vk::ApplicationInfo::default().api_version(vk::API_VERSION_1_3);
            let instance =
                entry.create_instance(&vk::InstanceCreateInfo::default().application_info(&application), None)?;
            let physical = *instance.enumerate_physical_devices()?.first().ok_or("there is no Vulkan device")?;
            let families = instance.get_physical_device_queue_family_properties(physical);
            let family = families.iter().position(|family| family.queue_flags.contains(vk::QueueFlags::COMPUTE));
            let family = family.ok_or("the device cannot compute")? as u32;

            let mut of_1_1 = vk::PhysicalDeviceVulkan11Features::default();
            let mut of_1_2 = vk::PhysicalDeviceVulkan12Features::default();
            let mut of_1_3 = vk::PhysicalDeviceVulkan13Features::default();
            let mut features = vk::PhysicalDeviceFeatures2::default()
                .push_next(&mut of_1_1)
                .push_next(&mut of_1_2)
                .push_next(&mut of_1_3);
            instance.get_physical_device_features2(physical, &mut features);
            let queues = [vk::DeviceQueueCreateInfo::default().queue_family_index(family).queue_priorities(&[1.0])];
            let info = vk::DeviceCreateInfo::default().queue_create_infos(&queues).push_next(&mut features);
            let device = instance.create_device(physical, &info, None)?;
            let (memory, queue) =
                (instance.get_physical_device_memory_properties(physical), device.get_device_queue(family, 0));
            let mut subgroups = vk::PhysicalDeviceSubgroupProperties::default();
            instance.get_physical_device_properties2(
                physical,
                &mut vk::PhysicalDeviceProperties2::default().push_next(&mut subgroups),
            );
            Ok(Self {
                instance,
                device,
                memory,
                family,
                subgroup_size: subgroups.subgroup_size,
                queue: Mutex::new(queue),
            })
        }
    }

    pub(crate) fn dispatch<'a>(&'a self, spirv: &'a [u32], entry_point: &'a str) -> Dispatch<'a> {
        let (constants, push_constants, bindings, images, frees) = Default::default();
        Dispatch { owner: self, spirv, entry_point, groups: [1; 3], constants, push_constants, bindings, images, frees }
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        unsafe {
            self.device.destroy_device(None);
            self.instance.destroy_instance(None);
        }
    }
}

/// A buffer that the host can see.
#[derive(Clone, Copy)]
pub struct Memory {
    buffer: vk::Buffer,
    mapped: *mut u8,
    size: usize,
}

pub enum Resource<'a> {
    StorageBuffer(Memory),
    UniformBuffer(Memory),
    /// An image that is filled from `texels`, and copied back there.
    Image {
        image: &'a Image,
        texels: Memory,
        is_storage: bool,
    },
    /// A sampler with OpenCL C's flags.
    Sampler(u32),
}

struct Binding {
    descriptor: Descriptor,
    ty: vk::DescriptorType,
    buffer: vk::DescriptorBufferInfo,
    image: vk::DescriptorImageInfo,
}

type Free = Box<dyn FnOnce(&ash::Device)>;

pub struct Dispatch<'a> {
    owner: &'a Device,
    spirv: &'a [u32],
    entry_point: &'a str,
    pub groups: [u32; 3],
    /// The id and the value of each specialisation constant.
    pub constants: Vec<(u32, u32)>,
    pub push_constants: Vec<u8>,
    bindings: Vec<Binding>,
    images: Vec<(vk::Image, vk::Extent3D, Memory)>,
    frees: Vec<Free>,
}

/// Calls a function of the device that makes an object, and has the dispatch destroy it.
macro_rules! make {
    ($dispatch:expr, $create:ident, $destroy:ident, $info:expr) => {{
        let object = unsafe { $dispatch.owner.device.$create(&$info, None)? };
        $dispatch.frees.push(Box::new(move |device| unsafe { device.$destroy(object, None) }));
        object
    }};
}

const COLOR: vk::ImageAspectFlags = vk::ImageAspectFlags::COLOR;
const WHOLE_IMAGE: vk::ImageSubresourceRange = vk::ImageSubresourceRange {
    aspect_mask: COLOR,
    base_mip_level: 0,
    level_count: 1,
    base_array_layer: 0,
    layer_count: 1,
};

impl Dispatch<'_> {
    fn allocate(&mut self, needs: vk::MemoryRequirements, wanted: vk::MemoryPropertyFlags) -> Result<vk::DeviceMemory> {
        let mut types = (0..).zip(self.owner.memory.memory_types_as_slice());
        let found =
            types.find(|(index, ty)| needs.memory_type_bits >> index & 1 == 1 && ty.property_flags.contains(wanted));
        let mut flags = vk::MemoryAllocateFlagsInfo::default().flags(vk::MemoryAllocateFlags::DEVICE_ADDRESS);
        let info = vk::MemoryAllocateInfo::default().allocation_size(needs.size).push_next(&mut flags);
        Ok(make!(self, allocate_memory, free_memory, info.memory_type_index(found.ok_or("no memory fits")?.0)))
    }

    pub fn buffer(&mut self, bytes: &[u8]) -> Result<Memory> {
        use vk::BufferUsageFlags as Usage;
        let usage = Usage::STORAGE_BUFFER | Usage::UNIFORM_BUFFER | Usage::SHADER_DEVICE_ADDRESS;
        // A kernel may access the whole word around a byte.
        let info = vk::BufferCreateInfo::default().size(bytes.len().max(1).next_multiple_of(4) as u64);
        let buffer =
            make!(self, create_buffer, destroy_buffer, info.usage(usage | Usage::TRANSFER_SRC | Usage::TRANSFER_DST));
        let (device, visible) =
            (&self.owner.device, vk::MemoryPropertyFlags::HOST_VISIBLE | vk::MemoryPropertyFlags::HOST_COHERENT);
        unsafe {
            let memory = self.allocate(device.get_buffer_memory_requirements(buffer), visible)?;
            device.bind_buffer_memory(buffer, memory, 0)?;
            let mapped = device.map_memory(memory, 0, vk::WHOLE_SIZE, vk::MemoryMapFlags::empty())?.cast();
            ptr::copy_nonoverlapping(bytes.as_ptr(), mapped, bytes.len());
            Ok(Memory { buffer, mapped, size: bytes.len() })
        }
    }

    pub fn address(&self, memory: Memory) -> u64 {
        unsafe {
            self.owner.device.get_buffer_device_address(&vk::BufferDeviceAddressInfo::default().buffer(memory.buffer))
        }
    }

    pub fn read(&self, memory: Memory) -> Vec<u8> {
        unsafe { slice::from_raw_parts(memory.mapped, memory.size) }.to_vec()
    }

    pub fn bind(&mut self, descriptor: Descriptor, resource: Resource) -> Result<()> {
        use vk::DescriptorType as Type;
        let (mut buffer, mut image) = (vk::DescriptorBufferInfo::default(), vk::DescriptorImageInfo::default());
        let ty = match resource {
            Resource::StorageBuffer(memory) | Resource::UniformBuffer(memory) => {
                buffer = buffer.buffer(memory.buffer).range(vk::WHOLE_SIZE);
                if matches!(resource, Resource::StorageBuffer(_)) { Type::STORAGE_BUFFER } else { Type::UNIFORM_BUFFER }
            }
            Resource::Image { image: shape, texels, is_storage } => {
                image = image.image_view(self.image(shape, texels)?).image_layout(vk::ImageLayout::GENERAL);
                if is_storage { Type::STORAGE_IMAGE } else { Type::SAMPLED_IMAGE }
            }
            Resource::Sampler(mask) => {
                image = image.sampler(make!(self, create_sampler, destroy_sampler, sampler(mask)));
                Type::SAMPLER
            }
        };
        self.bindings.push(Binding { descriptor, ty, buffer, image });
        Ok(())
    }

    fn image(&mut self, shape: &Image, texels: Memory) -> Result<vk::ImageView> {
        use vk::ImageUsageFlags as Usage;
        let format = match shape.texel {
            Texel::Unorm8 => vk::Format::R8G8B8A8_UNORM,
            Texel::I8 => vk::Format::R8G8B8A8_SINT,
            Texel::U8 => vk::Format::R8G8B8A8_UINT,
            Texel::F32 => vk::Format::R32G32B32A32_SFLOAT,
        };
        let (ty, view_type) = match shape.depth {
            1 => (vk::ImageType::TYPE_2D, vk::ImageViewType::TYPE_2D),
            _ => (vk::ImageType::TYPE_3D, vk::ImageViewType::TYPE_3D),
        };
        let extent = vk::Extent3D { width: shape.width as u32, height: shape.height as u32, depth: shape.depth as u32 };
        let info =
            vk::ImageCreateInfo::default().image_type(ty).format(format).extent(extent).mip_levels(1).array_layers(1);
        let usage = Usage::SAMPLED | Usage::STORAGE | Usage::TRANSFER_SRC | Usage::TRANSFER_DST;
        let image = make!(self, create_image, destroy_image, info.samples(vk::SampleCountFlags::TYPE_1).usage(usage));
        unsafe {
            let memory = self.allocate(self.owner.device.get_image_memory_requirements(image), Default::default())?;
            self.owner.device.bind_image_memory(image, memory, 0)?;
        }
        self.images.push((image, extent, texels));
        let info = vk::ImageViewCreateInfo::default().image(image).view_type(view_type).format(format);
        Ok(make!(self, create_image_view, destroy_image_view, info.subresource_range(WHOLE_IMAGE)))
    }

    /// The pipeline's layout, and a set for each of its sets.
    fn descriptor_sets(&mut self) -> Result<(vk::PipelineLayout, Vec<vk::DescriptorSet>)> {
        let (compute, mut layouts) = (vk::ShaderStageFlags::COMPUTE, Vec::new());
        for set in 0..=self.bindings.iter().map(|binding| binding.descriptor.set).max().unwrap_or(0) {
            let bindings = Vec::from_iter(self.bindings.iter().filter(|it| it.descriptor.set == set).map(|it| {
                let binding = vk::DescriptorSetLayoutBinding::default().binding(it.descriptor.binding);
                binding.descriptor_type(it.ty).descriptor_count(1).stage_flags(compute)
            }));
            let info = vk::DescriptorSetLayoutCreateInfo::default().bindings(&bindings);
            layouts.push(make!(self, create_descriptor_set_layout, destroy_descriptor_set_layout, info));
        }
        let range = vk::PushConstantRange::default().stage_flags(compute).size(self.push_constants.len() as u32);
        let ranges = Vec::from_iter((range.size > 0).then_some(range));
        let info = vk::PipelineLayoutCreateInfo::default().set_layouts(&layouts).push_constant_ranges(&ranges);
        let layout = make!(self, create_pipeline_layout, destroy_pipeline_layout, info);

        let sizes =
            Vec::from_iter(self.bindings.iter().map(|it| vk::DescriptorPoolSize { ty: it.ty, descriptor_count: 1 }));
        let info = vk::DescriptorPoolCreateInfo::default().max_sets(layouts.len() as u32).pool_sizes(&sizes);
        let pool = make!(self, create_descriptor_pool, destroy_descriptor_pool, info);
        let info = vk::DescriptorSetAllocateInfo::default().descriptor_pool(pool).set_layouts(&layouts);
        let sets = unsafe { self.owner.device.allocate_descriptor_sets(&info)? };
        let writes = Vec::from_iter(self.bindings.iter().map(|it| {
            let write = vk::WriteDescriptorSet::default().dst_set(sets[it.descriptor.set as usize]);
            let write = write.dst_binding(it.descriptor.binding).descriptor_type(it.ty);
            write.buffer_info(slice::from_ref(&it.buffer)).image_info(slice::from_ref(&it.image))
        }));
        unsafe { self.owner.device.update_descriptor_sets(&writes, &[]) };
        Ok((layout, sets))
    }

    fn pipeline(&mut self, layout: vk::PipelineLayout) -> Result<vk::Pipeline> {
        let module = make!(
            self,
            create_shader_module,
            destroy_shader_module,
            vk::ShaderModuleCreateInfo::default().code(self.spirv)
        );
        let entry = |(index, &(constant_id, _)): (u32, _)| vk::SpecializationMapEntry {
            constant_id,
            offset: 4 * index,
            size: 4,
        };
        let entries = Vec::from_iter((0..).zip(&self.constants).map(entry));
        let data = Vec::from_iter(self.constants.iter().flat_map(|(_, value)| value.to_ne_bytes()));
        let (name, constants) =
            (CString::new(self.entry_point)?, vk::SpecializationInfo::default().map_entries(&entries).data(&data));
        let stage = vk::PipelineShaderStageCreateInfo::default().stage(vk::ShaderStageFlags::COMPUTE).module(module);
        let info = vk::ComputePipelineCreateInfo::default()
            .stage(stage.name(&name).specialization_info(&constants))
            .layout(layout);
        let pipelines = unsafe { self.owner.device.create_compute_pipelines(vk::PipelineCache::null(), &[info], None) };
        let pipeline = pipelines.map_err(|(_, error)| error)?[0];
        self.frees.push(Box::new(move |device| unsafe { device.destroy_pipeline(pipeline, None) }));
        Ok(pipeline)
    }

    pub fn run(&mut self) -> Result<()> {
        let (layout, sets) = self.descriptor_sets()?;
        let (pipeline, Device { device, family, queue, .. }) = (self.pipeline(layout)?, self.owner);
        let pool = make!(
            self,
            create_command_pool,
            destroy_command_pool,
            vk::CommandPoolCreateInfo::default().queue_family_index(*family)
        );
        let (point, general) = (vk::PipelineBindPoint::COMPUTE, vk::ImageLayout::GENERAL);
        let layers = vk::ImageSubresourceLayers::default().aspect_mask(COLOR).layer_count(1);
        let region = |extent| [vk::BufferImageCopy::default().image_subresource(layers).image_extent(extent)];
        let access = vk::AccessFlags::MEMORY_READ | vk::AccessFlags::MEMORY_WRITE;
        let transitions = Vec::from_iter(self.images.iter().map(|&(image, ..)| {
            vk::ImageMemoryBarrier::default()
                .image(image)
                .new_layout(general)
                .dst_access_mask(access)
                .subresource_range(WHOLE_IMAGE)
        }));
        unsafe {
            let info = vk::CommandBufferAllocateInfo::default().command_pool(pool).command_buffer_count(1);
            let commands = device.allocate_command_buffers(&info)?[0];
            let barrier = |images: &[vk::ImageMemoryBarrier]| {
                let memory = [vk::MemoryBarrier::default().src_access_mask(access).dst_access_mask(access)];
                let stages = vk::PipelineStageFlags::ALL_COMMANDS | vk::PipelineStageFlags::HOST;
                device.cmd_pipeline_barrier(commands, stages, stages, Default::default(), &memory, &[], images);
            };
            device.begin_command_buffer(commands, &Default::default())?;
            barrier(&transitions);
            for &(image, extent, texels) in &self.images {
                device.cmd_copy_buffer_to_image(commands, texels.buffer, image, general, &region(extent));
            }
            barrier(&[]);
            device.cmd_bind_pipeline(commands, point, pipeline);
            device.cmd_bind_descriptor_sets(commands, point, layout, 0, &sets, &[]);
            if !self.push_constants.is_empty() {
                device.cmd_push_constants(commands, layout, vk::ShaderStageFlags::COMPUTE, 0, &self.push_constants);
            }
            device.cmd_dispatch(commands, self.groups[0], self.groups[1], self.groups[2]);
            barrier(&[]);
            for &(image, extent, texels) in &self.images {
                device.cmd_copy_image_to_buffer(commands, image, general, texels.buffer, &region(extent));
            }
            barrier(&[]);
            device.end_command_buffer(commands)?;
            let queue = queue.lock().map_err(|_| "another dispatch has panicked")?;
            device.queue_submit(
                *queue,
                &[vk::SubmitInfo::default().command_buffers(&[commands])],
                vk::Fence::null(),
            )?;
            Ok(device.queue_wait_idle(*queue)?)
        }
    }
}

impl Drop for Dispatch<'_> {
    fn drop(&mut self) {
        self.frees.drain(..).rev().for_each(|free| free(&self.owner.device));
    }
}

/// The sampler for OpenCL C's flags. Its border is transparent black, as OpenCL's is for an image with alpha.
fn sampler(mask: u32) -> vk::SamplerCreateInfo<'static> {
    use vk::SamplerAddressMode as Mode;
    let mode = match mask >> 1 & 7 {
        2 => Mode::CLAMP_TO_BORDER,
        3 => Mode::REPEAT,
        4 => Mode::MIRRORED_REPEAT,
        _ => Mode::CLAMP_TO_EDGE,
    };
    let filter = if mask & 0x20 == 0 { vk::Filter::NEAREST } else { vk::Filter::LINEAR };
    let info =
        vk::SamplerCreateInfo::default().mag_filter(filter).min_filter(filter).unnormalized_coordinates(mask & 1 == 0);
    info.address_mode_u(mode).address_mode_v(mode).address_mode_w(mode)
}
