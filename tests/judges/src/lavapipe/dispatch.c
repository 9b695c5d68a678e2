// Runs compute shaders on the first Vulkan device. `Dispatch` in mod.rs describes what a shader is given.
//
// A job is a module, the input's bytes and the output's size. Its reply is the output's bytes.

enum binding { OUTPUT, INPUT, UNIFORM, BINDINGS };
enum { PADDING = 256 };

struct push_constants {
    uint32_t words[32];
    VkDeviceAddress output, input;
};

static VkDescriptorType descriptor_type(enum binding binding) {
    return binding == UNIFORM ? VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER : VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
}

static void open_device(void) {
    create_device(0, NULL, NULL);
    VkDescriptorSetLayoutBinding bindings[BINDINGS];
    for (enum binding i = 0; i < BINDINGS; i++) {
        bindings[i] = (VkDescriptorSetLayoutBinding){i, descriptor_type(i), 1, VK_SHADER_STAGE_COMPUTE_BIT};
    }
    create_layout_and_set(BINDINGS, bindings, sizeof(struct push_constants));
}

// Zeros, of which the shader sees `size` bytes. `PADDING` more follow.
static struct buffer bind_buffer(enum binding binding, size_t size) {
    struct buffer buffer = create_buffer(size + PADDING);
    // A range cannot be empty.
    VkDescriptorBufferInfo range = {buffer.handle, 0, size ? size : 4};
    VkWriteDescriptorSet write = {TYPE(WRITE_DESCRIPTOR_SET), .dstSet = set, .dstBinding = binding,
                                  .descriptorCount = 1, descriptor_type(binding), .pBufferInfo = &range};
    vkUpdateDescriptorSets(device, 1, &write, 0, NULL);
    return buffer;
}

static VkPipeline build(struct bytes module) {
    VkPipelineShaderStageCreateInfo stage = create_stage(VK_SHADER_STAGE_COMPUTE_BIT, module);
    VkPipeline pipeline;
    VkComputePipelineCreateInfo info = {TYPE(COMPUTE_PIPELINE_CREATE_INFO), .stage = stage, .layout = layout};
    CALL(vkCreateComputePipelines, device, VK_NULL_HANDLE, 1, &info, NULL, &pipeline);
    vkDestroyShaderModule(device, stage.module, NULL);
    return pipeline;
}

static void dispatch(VkPipeline pipeline, const struct buffer buffers[BINDINGS]) {
    struct push_constants pushed = {.output = address_of(buffers[OUTPUT]), .input = address_of(buffers[INPUT])};
    memcpy(pushed.words, buffers[INPUT].data, sizeof pushed.words);
    begin_commands(VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
    vkCmdPushConstants(commands, layout, VK_SHADER_STAGE_COMPUTE_BIT, 0, sizeof pushed, &pushed);
    vkCmdDispatch(commands, 1, 1, 1);
    run_commands();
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
    dispatch(pipeline, buffers);
    if (fwrite(buffers[OUTPUT].data, 1, sizes[OUTPUT], reply) != sizes[OUTPUT]) FAIL("cannot write the reply\n");

    vkDestroyPipeline(device, pipeline, NULL);
    for (enum binding i = 0; i < BINDINGS; i++) {
        vkDestroyBuffer(device, buffers[i].handle, NULL);
        vkFreeMemory(device, buffers[i].memory, NULL);
    }
    free(module.data);
    free(input.data);
}
