// Draws one picture off screen on the first Vulkan device. `Scene` in draw.rs describes what the shaders are given.
//
// A job is a list of stages, each a number and a module, and then the input's bytes. Its reply is `struct results`.

enum { SIDE = 32, LEVELS = 4, VERTICES = 6, VERTEX_SIZE = 32, INPUT_SIZE = 8192, MAX_STAGES = 5 };
enum binding { OUTPUT, COMBINED, UNIFORM, TEXTURE, SAMPLER, COUNTS, OUTPUT_TEXELS, INPUT_TEXELS, BINDINGS };

struct results {
    uint32_t output[256];
    int32_t counts[SIDE * SIDE];
    float colours[SIDE * SIDE * 4];
    float depths[SIDE * SIDE];
};

struct image {
    VkImage handle;
    VkImageView view;
    VkImageAspectFlags aspect;
};

static const VkFormat COLOUR = VK_FORMAT_R32G32B32A32_SFLOAT, DEPTH = VK_FORMAT_D32_SFLOAT;

static const VkDescriptorType TYPES[BINDINGS] = {
    [OUTPUT] = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
    [COMBINED] = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER,
    [UNIFORM] = VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER,
    [TEXTURE] = VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE,
    [SAMPLER] = VK_DESCRIPTOR_TYPE_SAMPLER,
    [COUNTS] = VK_DESCRIPTOR_TYPE_STORAGE_IMAGE,
    [OUTPUT_TEXELS] = VK_DESCRIPTOR_TYPE_STORAGE_TEXEL_BUFFER,
    [INPUT_TEXELS] = VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER,
};

static void open_device(void) {
    VkPhysicalDeviceMeshShaderFeaturesEXT meshes = {TYPE(PHYSICAL_DEVICE_MESH_SHADER_FEATURES_EXT)};
    create_device(1, (const char *[]){VK_EXT_MESH_SHADER_EXTENSION_NAME}, &meshes);
    VkDescriptorSetLayoutBinding bindings[BINDINGS];
    for (enum binding i = 0; i < BINDINGS; i++) {
        bindings[i] = (VkDescriptorSetLayoutBinding){i, TYPES[i], i == COMBINED ? 2 : 1, VK_SHADER_STAGE_ALL};
    }
    create_layout_and_set(BINDINGS, bindings, 0);
}

static struct image create_image(VkFormat format, VkImageUsageFlags usage, uint32_t levels) {
    struct image image = {.aspect = format == DEPTH ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT};
    VkImageCreateInfo info = {TYPE(IMAGE_CREATE_INFO), .imageType = VK_IMAGE_TYPE_2D, format, {SIDE, SIDE, 1}, levels, 1,
                              VK_SAMPLE_COUNT_1_BIT,
                              .usage = usage | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT};
    CALL(vkCreateImage, device, &info, NULL, &image.handle);
    VkMemoryRequirements needs;
    vkGetImageMemoryRequirements(device, image.handle, &needs);
    CALL(vkBindImageMemory, device, image.handle, allocate(needs), 0);
    VkImageViewCreateInfo view = {TYPE(IMAGE_VIEW_CREATE_INFO), .image = image.handle, VK_IMAGE_VIEW_TYPE_2D, format,
                                  .subresourceRange = {image.aspect, 0, levels, 0, 1}};
    CALL(vkCreateImageView, device, &view, NULL, &image.view);
    return image;
}

static void bind(enum binding binding, uint32_t element, VkWriteDescriptorSet write) {
    write.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET;
    write.dstSet = set, write.dstBinding = binding, write.dstArrayElement = element;
    write.descriptorCount = 1, write.descriptorType = TYPES[binding];
    vkUpdateDescriptorSets(device, 1, &write, 0, NULL);
}

static void bind_image(enum binding binding, uint32_t element, struct image image, VkFilter filter) {
    VkDescriptorImageInfo info = {.imageView = image.view, VK_IMAGE_LAYOUT_GENERAL};
    VkSamplerCreateInfo sampler = {TYPE(SAMPLER_CREATE_INFO), .magFilter = filter, filter, .maxLod = LEVELS};
    CALL(vkCreateSampler, device, &sampler, NULL, &info.sampler);
    bind(binding, element, (VkWriteDescriptorSet){.pImageInfo = &info});
}

// Binds the first `size` bytes of a buffer both as such, and as texels.
static void bind_buffer(enum binding plain, enum binding texels, struct buffer buffer, size_t size, VkFormat format) {
    VkBufferView view;
    VkBufferViewCreateInfo info = {TYPE(BUFFER_VIEW_CREATE_INFO), .buffer = buffer.handle, format, 0, size};
    CALL(vkCreateBufferView, device, &info, NULL, &view);
    bind(texels, 0, (VkWriteDescriptorSet){.pTexelBufferView = &view});
    bind(plain, 0, (VkWriteDescriptorSet){.pBufferInfo = &(VkDescriptorBufferInfo){buffer.handle, 0, size}});
}

static VkPipeline read_pipeline(VkShaderStageFlags *kinds) {
    VkPipelineShaderStageCreateInfo stages[MAX_STAGES];
    size_t count = read_number();
    if (count > MAX_STAGES) FAIL("there are too many stages\n");
    VkPrimitiveTopology topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
    for (size_t i = 0; i < count; i++) {
        VkShaderStageFlagBits kind = 1 << read_number();
        stages[i] = create_stage(kind, read_bytes());
        *kinds |= kind;
        if (kind == VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT) topology = VK_PRIMITIVE_TOPOLOGY_PATCH_LIST;
    }
    VkVertexInputAttributeDescription attributes[] = {{0, 0, COLOUR, 0}, {1, 0, VK_FORMAT_R32G32B32A32_SINT, 16}};
    VkGraphicsPipelineCreateInfo info = {
        TYPE(GRAPHICS_PIPELINE_CREATE_INFO),
        &(VkPipelineRenderingCreateInfo){TYPE(PIPELINE_RENDERING_CREATE_INFO), .colorAttachmentCount = 1, &COLOUR, DEPTH},
        .stageCount = count, stages,
        &(VkPipelineVertexInputStateCreateInfo){TYPE(PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO), NULL, 0, 1,
                                                &(VkVertexInputBindingDescription){0, VERTEX_SIZE}, 2, attributes},
        &(VkPipelineInputAssemblyStateCreateInfo){TYPE(PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO), .topology = topology},
        &(VkPipelineTessellationStateCreateInfo){TYPE(PIPELINE_TESSELLATION_STATE_CREATE_INFO), .patchControlPoints = 3},
        &(VkPipelineViewportStateCreateInfo){TYPE(PIPELINE_VIEWPORT_STATE_CREATE_INFO), .viewportCount = 1,
                                             &(VkViewport){0, 0, SIDE, SIDE, 0, 1}, 1, &(VkRect2D){{0}, {SIDE, SIDE}}},
        &(VkPipelineRasterizationStateCreateInfo){TYPE(PIPELINE_RASTERIZATION_STATE_CREATE_INFO), .lineWidth = 1},
        &(VkPipelineMultisampleStateCreateInfo){TYPE(PIPELINE_MULTISAMPLE_STATE_CREATE_INFO),
                                                .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT},
        &(VkPipelineDepthStencilStateCreateInfo){TYPE(PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO),
                                                 .depthTestEnable = VK_TRUE, VK_TRUE, VK_COMPARE_OP_ALWAYS},
        &(VkPipelineColorBlendStateCreateInfo){TYPE(PIPELINE_COLOR_BLEND_STATE_CREATE_INFO), .attachmentCount = 1,
                                               &(VkPipelineColorBlendAttachmentState){.colorWriteMask = 15}},
        .layout = layout,
    };
    VkPipeline pipeline;
    CALL(vkCreateGraphicsPipelines, device, VK_NULL_HANDLE, 1, &info, NULL, &pipeline);
    return pipeline;
}

// Waits for all earlier commands. An image that is given then has the general layout, which serves every purpose.
static void barrier(const struct image *fresh) {
    VkAccessFlags all = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT;
    VkMemoryBarrier memory = {TYPE(MEMORY_BARRIER), NULL, all, all};
    VkImageMemoryBarrier image = {TYPE(IMAGE_MEMORY_BARRIER), .newLayout = VK_IMAGE_LAYOUT_GENERAL};
    if (fresh) {
        image.image = fresh->handle;
        image.subresourceRange = (VkImageSubresourceRange){fresh->aspect, 0, VK_REMAINING_MIP_LEVELS, 0, 1};
    }
    VkPipelineStageFlags stages = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
    vkCmdPipelineBarrier(commands, stages, stages, 0, 1, &memory, 0, NULL, fresh != NULL, &image);
}

static VkBufferImageCopy region(struct image image, uint32_t level, size_t offset) {
    return (VkBufferImageCopy){offset, .imageSubresource = {image.aspect, level, 0, 1},
                               .imageExtent = {SIDE >> level, SIDE >> level, 1}};
}

// Each level starts at another place in the input, so that sampling the wrong one shows.
static void fill(struct image image, uint32_t levels, struct buffer input) {
    barrier(&image);
    for (uint32_t level = 0; level < levels; level++) {
        VkBufferImageCopy copy = region(image, level, 1024 + 256 * level);
        vkCmdCopyBufferToImage(commands, input.handle, image.handle, VK_IMAGE_LAYOUT_GENERAL, 1, &copy);
    }
}

static void read_back(struct image image, struct buffer results, size_t offset) {
    VkBufferImageCopy copy = region(image, 0, offset);
    vkCmdCopyImageToBuffer(commands, image.handle, VK_IMAGE_LAYOUT_GENERAL, results.handle, 1, &copy);
}

static VkRenderingAttachmentInfo attachment(struct image image) {
    barrier(&image);
    return (VkRenderingAttachmentInfo){TYPE(RENDERING_ATTACHMENT_INFO), .imageView = image.view, VK_IMAGE_LAYOUT_GENERAL,
                                       .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR};
}

// A process draws once, so nothing is freed.
static void run_job(FILE *reply) {
    VkShaderStageFlags kinds = 0;
    VkPipeline pipeline = read_pipeline(&kinds);
    struct bytes given = read_bytes();
    if (given.size > INPUT_SIZE) FAIL("the input is too long\n");
    struct buffer input = create_buffer(INPUT_SIZE), results = create_buffer(sizeof(struct results));
    memcpy(input.data, given.data, given.size);

    struct image texture = create_image(VK_FORMAT_R8G8B8A8_UNORM, VK_IMAGE_USAGE_SAMPLED_BIT, LEVELS);
    struct image counts = create_image(VK_FORMAT_R32_SINT, VK_IMAGE_USAGE_STORAGE_BIT, 1);
    struct image colours = create_image(COLOUR, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT, 1);
    struct image depths = create_image(DEPTH, VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT, 1);
    bind_buffer(OUTPUT, OUTPUT_TEXELS, results, offsetof(struct results, counts), VK_FORMAT_R32_UINT);
    bind_buffer(UNIFORM, INPUT_TEXELS, input, INPUT_SIZE, COLOUR);
    bind_image(COMBINED, 0, texture, VK_FILTER_NEAREST);
    bind_image(COMBINED, 1, texture, VK_FILTER_LINEAR);
    bind_image(TEXTURE, 0, texture, VK_FILTER_LINEAR);
    bind_image(SAMPLER, 0, texture, VK_FILTER_LINEAR);
    bind_image(COUNTS, 0, counts, VK_FILTER_NEAREST);

    begin_commands(VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
    fill(texture, LEVELS, input);
    fill(counts, 1, input);
    VkRenderingAttachmentInfo colour = attachment(colours), depth = attachment(depths);
    VkRenderingInfo rendering = {TYPE(RENDERING_INFO), .renderArea = {{0}, {SIDE, SIDE}}, 1, 0, 1, &colour, &depth};
    vkCmdBeginRendering(commands, &rendering);
    vkCmdBindVertexBuffers(commands, 0, 1, &input.handle, &(VkDeviceSize){0});
    if (kinds & VK_SHADER_STAGE_MESH_BIT_EXT) {
        EXTENDED(vkCmdDrawMeshTasksEXT)(commands, 2, 1, 1);
    } else {
        vkCmdDraw(commands, VERTICES, 1, 0, 0);
    }
    vkCmdEndRendering(commands);
    barrier(NULL);
    read_back(counts, results, offsetof(struct results, counts));
    read_back(colours, results, offsetof(struct results, colours));
    read_back(depths, results, offsetof(struct results, depths));
    run_commands();
    if (fwrite(results.data, sizeof(struct results), 1, reply) != 1) FAIL("cannot write the reply\n");
}
