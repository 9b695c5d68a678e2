// What the runners for lavapipe share: the device, its buffers, one descriptor set and one command buffer.

#include <stddef.h>
#include <string.h>
#include <vulkan/vulkan.h>

#define CALL(function, ...) check(#function, function(__VA_ARGS__))
#define EXTENDED(function) ((PFN_##function)vkGetDeviceProcAddr(device, #function))
#define TYPE(name) .sType = VK_STRUCTURE_TYPE_##name

struct buffer {
    VkBuffer handle;
    VkDeviceMemory memory;
    void *data;
};

static VkPhysicalDevice physical;
static VkDevice device;
static VkQueue queue;
static VkPipelineLayout layout;
static VkDescriptorSet set;
static VkCommandBuffer commands;

static void check(const char *function, VkResult status) {
    if (status < VK_SUCCESS) FAIL("%s failed with Vulkan error %d\n", function, status);
}

// lavapipe has one queue family and one memory type, and each serves every purpose. So their indices are left zero.
//
// `more` is a chain of the features of the `extensions`, or null. Each of them that the device has is turned on.
static void create_device(uint32_t extension_count, const char *const *extensions, void *more) {
    VkInstance instance;
    VkApplicationInfo application = {TYPE(APPLICATION_INFO), .apiVersion = VK_API_VERSION_1_3};
    VkInstanceCreateInfo instance_info = {TYPE(INSTANCE_CREATE_INFO), .pApplicationInfo = &application};
    CALL(vkCreateInstance, &instance_info, NULL, &instance);

    uint32_t count = 1;
    CALL(vkEnumeratePhysicalDevices, instance, &count, &physical);
    if (count == 0) FAIL("there is no Vulkan device\n");

    VkPhysicalDeviceVulkan11Features of_1_1 = {TYPE(PHYSICAL_DEVICE_VULKAN_1_1_FEATURES), more};
    VkPhysicalDeviceVulkan12Features of_1_2 = {TYPE(PHYSICAL_DEVICE_VULKAN_1_2_FEATURES), &of_1_1};
    VkPhysicalDeviceVulkan13Features of_1_3 = {TYPE(PHYSICAL_DEVICE_VULKAN_1_3_FEATURES), &of_1_2};
    VkPhysicalDeviceFeatures2 features = {TYPE(PHYSICAL_DEVICE_FEATURES_2), &of_1_3};
    vkGetPhysicalDeviceFeatures2(physical, &features);

    float priority = 1;
    VkDeviceQueueCreateInfo queues = {TYPE(DEVICE_QUEUE_CREATE_INFO), .queueCount = 1, .pQueuePriorities = &priority};
    VkDeviceCreateInfo info = {TYPE(DEVICE_CREATE_INFO), &features, .queueCreateInfoCount = 1, &queues,
                               .enabledExtensionCount = extension_count, extensions};
    CALL(vkCreateDevice, physical, &info, NULL, &device);
    vkGetDeviceQueue(device, 0, 0, &queue);

    VkCommandPoolCreateInfo pool = {TYPE(COMMAND_POOL_CREATE_INFO),
                                    .flags = VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT};
    VkCommandBufferAllocateInfo buffers = {TYPE(COMMAND_BUFFER_ALLOCATE_INFO), .commandBufferCount = 1};
    CALL(vkCreateCommandPool, device, &pool, NULL, &buffers.commandPool);
    CALL(vkAllocateCommandBuffers, device, &buffers, &commands);
}

static void create_layout_and_set(uint32_t count, const VkDescriptorSetLayoutBinding *bindings, uint32_t push_size) {
    VkDescriptorSetLayout shape;
    VkDescriptorSetLayoutCreateInfo info = {TYPE(DESCRIPTOR_SET_LAYOUT_CREATE_INFO), .bindingCount = count, bindings};
    CALL(vkCreateDescriptorSetLayout, device, &info, NULL, &shape);

    VkPushConstantRange pushed = {VK_SHADER_STAGE_COMPUTE_BIT, 0, push_size};
    VkPipelineLayoutCreateInfo whole = {TYPE(PIPELINE_LAYOUT_CREATE_INFO), .setLayoutCount = 1, &shape, push_size > 0,
                                        &pushed};
    CALL(vkCreatePipelineLayout, device, &whole, NULL, &layout);

    VkDescriptorPoolSize sizes[count];
    for (uint32_t i = 0; i < count; i++) {
        sizes[i] = (VkDescriptorPoolSize){bindings[i].descriptorType, bindings[i].descriptorCount};
    }
    VkDescriptorPoolCreateInfo pool = {TYPE(DESCRIPTOR_POOL_CREATE_INFO), .maxSets = 1, count, sizes};
    VkDescriptorSetAllocateInfo sets = {TYPE(DESCRIPTOR_SET_ALLOCATE_INFO), .descriptorSetCount = 1, &shape};
    CALL(vkCreateDescriptorPool, device, &pool, NULL, &sets.descriptorPool);
    CALL(vkAllocateDescriptorSets, device, &sets, &set);
}

static VkDeviceMemory allocate(VkMemoryRequirements needs) {
    VkDeviceMemory memory;
    VkMemoryAllocateFlagsInfo flags = {TYPE(MEMORY_ALLOCATE_FLAGS_INFO), .flags = VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT};
    VkMemoryAllocateInfo allocation = {TYPE(MEMORY_ALLOCATE_INFO), &flags, needs.size};
    CALL(vkAllocateMemory, device, &allocation, NULL, &memory);
    return memory;
}

// A buffer of zeros with an address, which serves every purpose up to that of vertices, and those in `more`.
static struct buffer create_buffer_for(VkBufferUsageFlags more, size_t size) {
    struct buffer buffer;
    VkBufferCreateInfo info = {TYPE(BUFFER_CREATE_INFO), .size = size,
                               .usage = (2 * VK_BUFFER_USAGE_VERTEX_BUFFER_BIT - 1) |
                                        VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT | more};
    CALL(vkCreateBuffer, device, &info, NULL, &buffer.handle);

    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(device, buffer.handle, &needs);
    buffer.memory = allocate(needs);
    CALL(vkBindBufferMemory, device, buffer.handle, buffer.memory, 0);
    CALL(vkMapMemory, device, buffer.memory, 0, VK_WHOLE_SIZE, 0, &buffer.data);
    memset(buffer.data, 0, size);
    return buffer;
}

static struct buffer create_buffer(size_t size) {
    return create_buffer_for(0, size);
}

static VkDeviceAddress address_of(struct buffer buffer) {
    VkBufferDeviceAddressInfo info = {TYPE(BUFFER_DEVICE_ADDRESS_INFO), .buffer = buffer.handle};
    return vkGetBufferDeviceAddress(device, &info);
}

static VkPipelineShaderStageCreateInfo create_stage(VkShaderStageFlagBits kind, struct bytes module) {
    VkShaderModuleCreateInfo code = {TYPE(SHADER_MODULE_CREATE_INFO), .codeSize = module.size, (void *)module.data};
    VkPipelineShaderStageCreateInfo stage = {TYPE(PIPELINE_SHADER_STAGE_CREATE_INFO), .stage = kind, .pName = "main"};
    CALL(vkCreateShaderModule, device, &code, NULL, &stage.module);
    return stage;
}

static void begin_commands(VkPipelineBindPoint point, VkPipeline pipeline) {
    VkCommandBufferBeginInfo begin = {TYPE(COMMAND_BUFFER_BEGIN_INFO)};
    CALL(vkBeginCommandBuffer, commands, &begin);
    vkCmdBindPipeline(commands, point, pipeline);
    vkCmdBindDescriptorSets(commands, point, layout, 0, 1, &set, 0, NULL);
}

static void run_commands(void) {
    CALL(vkEndCommandBuffer, commands);
    VkSubmitInfo submission = {TYPE(SUBMIT_INFO), .commandBufferCount = 1, &commands};
    CALL(vkQueueSubmit, queue, 1, &submission, VK_NULL_HANDLE);
    CALL(vkQueueWaitIdle, queue);
}
