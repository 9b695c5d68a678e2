// Runs compute shaders on the first Vulkan device. `Dispatch` in mod.rs describes what a shader is given.
//
// A job is a module, the input's bytes and the output's size. Its reply is the output's bytes.

#include <string.h>
#include <vulkan/vulkan.h>

#define CALL(function, ...) check(#function, function(__VA_ARGS__))
#define TYPE(name) .sType = VK_STRUCTURE_TYPE_##name

enum binding { OUTPUT, INPUT, UNIFORM, BINDINGS };
enum { PUSH_SIZE = 128, PADDING = 256 };

struct buffer {
    VkBuffer handle;
    VkDeviceMemory memory;
    void *data;
};

static VkDevice device;
static VkQueue queue;
static VkPipelineLayout layout;
static VkDescriptorSet set;
static VkCommandBuffer commands;

static void check(const char *function, VkResult status) {
    if (status < VK_SUCCESS) FAIL("%s failed with Vulkan error %d\n", function, status);
}

static VkDescriptorType descriptor_type(enum binding binding) {
    return binding == UNIFORM ? VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER : VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
}

// lavapipe has one queue family and one memory type, and each serves every purpose. So their indices are left zero.
static void create_device(void) {
    VkInstance instance;
    VkApplicationInfo application = {TYPE(APPLICATION_INFO), .apiVersion = VK_API_VERSION_1_3};
    VkInstanceCreateInfo instance_info = {TYPE(INSTANCE_CREATE_INFO), .pApplicationInfo = &application};
    CALL(vkCreateInstance, &instance_info, NULL, &instance);

    VkPhysicalDevice physical;
    uint32_t count = 1;
    CALL(vkEnumeratePhysicalDevices, instance, &count, &physical);
    if (count == 0) FAIL("there is no Vulkan device\n");

    VkPhysicalDeviceVulkan11Features of_1_1 = {TYPE(PHYSICAL_DEVICE_VULKAN_1_1_FEATURES)};
    VkPhysicalDeviceVulkan12Features of_1_2 = {TYPE(PHYSICAL_DEVICE_VULKAN_1_2_FEATURES), &of_1_1};
    VkPhysicalDeviceVulkan13Features of_1_3 = {TYPE(PHYSICAL_DEVICE_VULKAN_1_3_FEATURES), &of_1_2};
    VkPhysicalDeviceFeatures2 features = {TYPE(PHYSICAL_DEVICE_FEATURES_2), &of_1_3};
    vkGetPhysicalDeviceFeatures2(physical, &features);

    float priority = 1;
    VkDeviceQueueCreateInfo queues = {TYPE(DEVICE_QUEUE_CREATE_INFO), .queueCount = 1, .pQueuePriorities = &priority};
    VkDeviceCreateInfo info = {TYPE(DEVICE_CREATE_INFO), &features, .queueCreateInfoCount = 1, &queues};
    CALL(vkCreateDevice, physical, &info, NULL, &device);
    vkGetDeviceQueue(device, 0, 0, &queue);
}

static void create_layout_and_set(void) {
    VkDescriptorSetLayoutBinding bindings[BINDINGS];
    VkDescriptorPoolSize sizes[BINDINGS];
    for (enum binding i = 0; i < BINDINGS; i++) {
        bindings[i] = (VkDescriptorSetLayoutBinding){i, descriptor_type(i), 1, VK_SHADER_STAGE_COMPUTE_BIT};
        sizes[i] = (VkDescriptorPoolSize){descriptor_type(i), 1};
    }
    VkDescriptorSetLayout shape;
    VkDescriptorSetLayoutCreateInfo info = {TYPE(DESCRIPTOR_SET_LAYOUT_CREATE_INFO),
                                            .bindingCount = BINDINGS, bindings};
    CALL(vkCreateDescriptorSetLayout, device, &info, NULL, &shape);

    VkPushConstantRange pushed = {VK_SHADER_STAGE_COMPUTE_BIT, 0, PUSH_SIZE};
    VkPipelineLayoutCreateInfo whole = {TYPE(PIPELINE_LAYOUT_CREATE_INFO), .setLayoutCount = 1, &shape, 1, &pushed};
    CALL(vkCreatePipelineLayout, device, &whole, NULL, &layout);

    VkDescriptorPoolCreateInfo pool = {TYPE(DESCRIPTOR_POOL_CREATE_INFO), .maxSets = 1, BINDINGS, sizes};
    VkDescriptorSetAllocateInfo sets = {TYPE(DESCRIPTOR_SET_ALLOCATE_INFO), .descriptorSetCount = 1, &shape};
    CALL(vkCreateDescriptorPool, device, &pool, NULL, &sets.descriptorPool);
    CALL(vkAllocateDescriptorSets, device, &sets, &set);
}

static void open_device(void) {
    create_device();
    create_layout_and_set();
    VkCommandPoolCreateInfo pool = {TYPE(COMMAND_POOL_CREATE_INFO),
                                    .flags = VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT};
    VkCommandBufferAllocateInfo buffers = {TYPE(COMMAND_BUFFER_ALLOCATE_INFO), .commandBufferCount = 1};
    CALL(vkCreateCommandPool, device, &pool, NULL, &buffers.commandPool);
    CALL(vkAllocateCommandBuffers, device, &buffers, &commands);
}

// Zeros, of which the shader sees `size` bytes. `PADDING` more follow.
static struct buffer bind_buffer(enum binding binding, size_t size) {
    struct buffer buffer;
    VkBufferCreateInfo info = {TYPE(BUFFER_CREATE_INFO), .size = size + PADDING,
                               .usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT};
    CALL(vkCreateBuffer, device, &info, NULL, &buffer.handle);

    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(device, buffer.handle, &needs);
    VkMemoryAllocateInfo allocation = {TYPE(MEMORY_ALLOCATE_INFO), .allocationSize = needs.size};
    CALL(vkAllocateMemory, device, &allocation, NULL, &buffer.memory);
    CALL(vkBindBufferMemory, device, buffer.handle, buffer.memory, 0);
    CALL(vkMapMemory, device, buffer.memory, 0, VK_WHOLE_SIZE, 0, &buffer.data);
    memset(buffer.data, 0, info.size);

    // A range cannot be empty.
    VkDescriptorBufferInfo range = {buffer.handle, 0, size ? size : 4};
    VkWriteDescriptorSet write = {TYPE(WRITE_DESCRIPTOR_SET), .dstSet = set, .dstBinding = binding,
                                  .descriptorCount = 1, descriptor_type(binding), .pBufferInfo = &range};
    vkUpdateDescriptorSets(device, 1, &write, 0, NULL);
    return buffer;
}

static VkPipeline build(struct bytes module) {
    VkShaderModuleCreateInfo code = {TYPE(SHADER_MODULE_CREATE_INFO), .codeSize = module.size, (void *)module.data};
    VkPipelineShaderStageCreateInfo stage = {TYPE(PIPELINE_SHADER_STAGE_CREATE_INFO),
                                             .stage = VK_SHADER_STAGE_COMPUTE_BIT, .pName = "main"};
    CALL(vkCreateShaderModule, device, &code, NULL, &stage.module);

    VkPipeline pipeline;
    VkComputePipelineCreateInfo info = {TYPE(COMPUTE_PIPELINE_CREATE_INFO), .stage = stage, .layout = layout};
    CALL(vkCreateComputePipelines, device, VK_NULL_HANDLE, 1, &info, NULL, &pipeline);
    vkDestroyShaderModule(device, stage.module, NULL);
    return pipeline;
}

static void dispatch(VkPipeline pipeline, const void *pushed) {
    VkCommandBufferBeginInfo begin = {TYPE(COMMAND_BUFFER_BEGIN_INFO)};
    CALL(vkBeginCommandBuffer, commands, &begin);
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
    vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout, 0, 1, &set, 0, NULL);
    vkCmdPushConstants(commands, layout, VK_SHADER_STAGE_COMPUTE_BIT, 0, PUSH_SIZE, pushed);
    vkCmdDispatch(commands, 1, 1, 1);
    CALL(vkEndCommandBuffer, commands);

    VkSubmitInfo submission = {TYPE(SUBMIT_INFO), .commandBufferCount = 1, &commands};
    CALL(vkQueueSubmit, queue, 1, &submission, VK_NULL_HANDLE);
    CALL(vkQueueWaitIdle, queue);
}

static void run_job(FILE *reply) {
    struct bytes module = read_bytes();
    struct bytes input = read_bytes();
    size_t sizes[BINDINGS] = {[OUTPUT] = read_number(), [INPUT] = input.size, [UNIFORM] = input.size + PADDING};

    struct buffer buffers[BINDINGS];
    for (enum binding i = 0; i < BINDINGS; i++) {
        buffers[i] = bind_buffer(i, sizes[i]);
        if (i != OUTPUT) memcpy(buffers[i].data, input.data, input.size);
    }
    VkPipeline pipeline = build(module);
    dispatch(pipeline, buffers[INPUT].data);
    if (fwrite(buffers[OUTPUT].data, 1, sizes[OUTPUT], reply) != sizes[OUTPUT]) FAIL("cannot write the reply\n");

    vkDestroyPipeline(device, pipeline, NULL);
    for (enum binding i = 0; i < BINDINGS; i++) {
        vkDestroyBuffer(device, buffers[i].handle, NULL);
        vkFreeMemory(device, buffers[i].memory, NULL);
    }
    free(module.data);
    free(input.data);
}
