// Traces rays through one scene on the first Vulkan device. `trace` in trace.rs describes what the shaders are given.
//
// A job is a list of stages, each a number and a module. Its reply is the output's bytes.

enum { SIDE = 8, OUTPUT_SIZE = 4 * 4096, MAX_STAGES = 12, RECORD_FLOATS = 8, RECORD_STRIDE = 128 };
enum binding { OUTPUT, SCENE, ADDRESS, BINDINGS };
enum table { GENERATION, MISSES, HITS, CALLABLES, TABLES };

static const VkDescriptorType TYPES[BINDINGS] = {
    [OUTPUT] = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
    [SCENE] = VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_KHR,
    [ADDRESS] = VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER,
};

static const float TRIANGLES[2][3][3] = {{{-1, -1, 2}, {0.9, -1, 2.5}, {-1, 0.8, 2}},
                                         {{0.7, 0.9, 3}, {-0.6, 0.6, 3}, {0.7, -0.8, 1}}};
static const VkAabbPositionsKHR BOXES[2] = {{-0.9, -0.9, 1, 0.1, 0.1, 2}, {0, -0.5, 3, 1, 0.5, 4}};

static void open_device(void) {
    VkPhysicalDeviceRayQueryFeaturesKHR queries = {TYPE(PHYSICAL_DEVICE_RAY_QUERY_FEATURES_KHR)};
    VkPhysicalDeviceRayTracingPipelineFeaturesKHR pipelines = {TYPE(PHYSICAL_DEVICE_RAY_TRACING_PIPELINE_FEATURES_KHR),
                                                               &queries};
    VkPhysicalDeviceAccelerationStructureFeaturesKHR structures = {
        TYPE(PHYSICAL_DEVICE_ACCELERATION_STRUCTURE_FEATURES_KHR), &pipelines};
    const char *extensions[] = {VK_KHR_RAY_QUERY_EXTENSION_NAME, VK_KHR_RAY_TRACING_PIPELINE_EXTENSION_NAME,
                                VK_KHR_ACCELERATION_STRUCTURE_EXTENSION_NAME,
                                VK_KHR_DEFERRED_HOST_OPERATIONS_EXTENSION_NAME};
    create_device(4, extensions, &structures);
    VkDescriptorSetLayoutBinding bindings[BINDINGS];
    for (enum binding i = 0; i < BINDINGS; i++) {
        bindings[i] = (VkDescriptorSetLayoutBinding){i, TYPES[i], i == SCENE ? 2 : 1, VK_SHADER_STAGE_ALL};
    }
    create_layout_and_set(BINDINGS, bindings, 0);
}

// A buffer for tracing, which starts with `data` unless that is null.
static struct buffer create_addressed(const void *data, size_t size) {
    VkBufferUsageFlags usage = VK_BUFFER_USAGE_SHADER_BINDING_TABLE_BIT_KHR |
                               VK_BUFFER_USAGE_ACCELERATION_STRUCTURE_STORAGE_BIT_KHR |
                               VK_BUFFER_USAGE_ACCELERATION_STRUCTURE_BUILD_INPUT_READ_ONLY_BIT_KHR;
    struct buffer buffer = create_buffer_for(usage, size);
    if (data) memcpy(buffer.data, data, size);
    return buffer;
}

static VkDeviceAddress address_of_structure(VkAccelerationStructureKHR structure) {
    VkAccelerationStructureDeviceAddressInfoKHR info = {TYPE(ACCELERATION_STRUCTURE_DEVICE_ADDRESS_INFO_KHR), NULL,
                                                        structure};
    return EXTENDED(vkGetAccelerationStructureDeviceAddressKHR)(device, &info);
}

static VkAccelerationStructureKHR build(VkGeometryTypeKHR kind, VkAccelerationStructureGeometryDataKHR data,
                                        uint32_t count) {
    VkAccelerationStructureGeometryKHR geometry = {TYPE(ACCELERATION_STRUCTURE_GEOMETRY_KHR), NULL, kind, data,
                                                   VK_GEOMETRY_NO_DUPLICATE_ANY_HIT_INVOCATION_BIT_KHR};
    VkAccelerationStructureBuildGeometryInfoKHR info = {
        TYPE(ACCELERATION_STRUCTURE_BUILD_GEOMETRY_INFO_KHR),
        .type = kind == VK_GEOMETRY_TYPE_INSTANCES_KHR ? VK_ACCELERATION_STRUCTURE_TYPE_TOP_LEVEL_KHR
                                                       : VK_ACCELERATION_STRUCTURE_TYPE_BOTTOM_LEVEL_KHR,
        .geometryCount = 1, &geometry};
    VkAccelerationStructureBuildSizesInfoKHR sizes = {TYPE(ACCELERATION_STRUCTURE_BUILD_SIZES_INFO_KHR)};
    EXTENDED(vkGetAccelerationStructureBuildSizesKHR)(device, VK_ACCELERATION_STRUCTURE_BUILD_TYPE_DEVICE_KHR, &info,
                                                      &count, &sizes);
    VkAccelerationStructureCreateInfoKHR creation = {
        TYPE(ACCELERATION_STRUCTURE_CREATE_INFO_KHR),
        .buffer = create_addressed(NULL, sizes.accelerationStructureSize).handle,
        .size = sizes.accelerationStructureSize, info.type};
    CALL(EXTENDED(vkCreateAccelerationStructureKHR), device, &creation, NULL, &info.dstAccelerationStructure);
    info.scratchData.deviceAddress = address_of(create_addressed(NULL, sizes.buildScratchSize));

    const VkAccelerationStructureBuildRangeInfoKHR *range = &(VkAccelerationStructureBuildRangeInfoKHR){count};
    CALL(vkBeginCommandBuffer, commands, &(VkCommandBufferBeginInfo){TYPE(COMMAND_BUFFER_BEGIN_INFO)});
    EXTENDED(vkCmdBuildAccelerationStructuresKHR)(commands, 1, &info, &range);
    run_commands();
    return info.dstAccelerationStructure;
}

static VkAccelerationStructureKHR build_scene(void) {
    VkAccelerationStructureGeometryDataKHR triangles = {
        .triangles = {TYPE(ACCELERATION_STRUCTURE_GEOMETRY_TRIANGLES_DATA_KHR), NULL, VK_FORMAT_R32G32B32_SFLOAT,
                      {address_of(create_addressed(TRIANGLES, sizeof TRIANGLES))}, sizeof TRIANGLES[0][0], 5,
                      VK_INDEX_TYPE_NONE_KHR}};
    VkAccelerationStructureGeometryDataKHR boxes = {
        .aabbs = {TYPE(ACCELERATION_STRUCTURE_GEOMETRY_AABBS_DATA_KHR), NULL,
                  {address_of(create_addressed(BOXES, sizeof BOXES))}, sizeof BOXES[0]}};
    VkDeviceAddress flat = address_of_structure(build(VK_GEOMETRY_TYPE_TRIANGLES_KHR, triangles, 2));
    VkDeviceAddress solid = address_of_structure(build(VK_GEOMETRY_TYPE_AABBS_KHR, boxes, 2));
    // The transform, the custom index, the mask, the hit group, the flags and the contents.
    VkAccelerationStructureInstanceKHR all[] = {
        {{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}}, 11, 1, 0, 0, flat},
        {{{{0, -0.5, 0, 0.25}, {1, 0, 0, 0.0625}, {0, 0, 1, 2}}}, 22, 2, 0, 0, flat},
        {{{{1, 0, 0, -0.03125}, {0, 1, 0, 0.09375}, {0, 0, 1, 0.5}}}, 33, 4, 1, 0, solid},
    };
    VkAccelerationStructureGeometryDataKHR instances = {
        .instances = {TYPE(ACCELERATION_STRUCTURE_GEOMETRY_INSTANCES_DATA_KHR),
                      .data = {address_of(create_addressed(all, sizeof all))}}};
    return build(VK_GEOMETRY_TYPE_INSTANCES_KHR, instances, 3);
}

static void bind_all(struct buffer output, VkAccelerationStructureKHR scene) {
    VkDeviceAddress addresses[] = {address_of_structure(scene), address_of(output)};
    VkDescriptorBufferInfo ranges[BINDINGS] = {
        [OUTPUT] = {output.handle, 0, VK_WHOLE_SIZE},
        [ADDRESS] = {create_addressed(addresses, sizeof addresses).handle, 0, VK_WHOLE_SIZE},
    };
    VkWriteDescriptorSetAccelerationStructureKHR scenes = {TYPE(WRITE_DESCRIPTOR_SET_ACCELERATION_STRUCTURE_KHR), NULL,
                                                           2, (VkAccelerationStructureKHR[]){scene, scene}};
    for (enum binding i = 0; i < BINDINGS; i++) {
        VkWriteDescriptorSet write = {TYPE(WRITE_DESCRIPTOR_SET), i == SCENE ? &scenes : NULL, set, i,
                                      .descriptorCount = i == SCENE ? 2 : 1, TYPES[i], .pBufferInfo = &ranges[i]};
        vkUpdateDescriptorSets(device, 1, &write, 0, NULL);
    }
}

static void dispatch(VkPipelineShaderStageCreateInfo stage) {
    VkPipeline pipeline;
    VkComputePipelineCreateInfo info = {TYPE(COMPUTE_PIPELINE_CREATE_INFO), .stage = stage, .layout = layout};
    CALL(vkCreateComputePipelines, device, VK_NULL_HANDLE, 1, &info, NULL, &pipeline);
    begin_commands(VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
    vkCmdDispatch(commands, 1, 1, 1);
}

static VkRayTracingShaderGroupCreateInfoKHR empty_group(VkRayTracingShaderGroupTypeKHR type) {
    return (VkRayTracingShaderGroupCreateInfoKHR){TYPE(RAY_TRACING_SHADER_GROUP_CREATE_INFO_KHR), NULL, type,
                                                  VK_SHADER_UNUSED_KHR, VK_SHADER_UNUSED_KHR, VK_SHADER_UNUSED_KHR,
                                                  VK_SHADER_UNUSED_KHR};
}

// The binding table of those of the pipeline's groups that belong in `table`.
static VkStridedDeviceAddressRegionKHR create_table(VkPipeline pipeline, uint32_t count, const enum table *tables,
                                                    enum table table) {
    VkPhysicalDeviceRayTracingPipelinePropertiesKHR limits = {TYPE(PHYSICAL_DEVICE_RAY_TRACING_PIPELINE_PROPERTIES_KHR)};
    vkGetPhysicalDeviceProperties2(physical, &(VkPhysicalDeviceProperties2){TYPE(PHYSICAL_DEVICE_PROPERTIES_2), &limits});
    struct buffer buffer = create_addressed(NULL, count * RECORD_STRIDE);
    VkStridedDeviceAddressRegionKHR region = {address_of(buffer), RECORD_STRIDE};
    for (uint32_t group = 0; group < count; group++) {
        if (tables[group] != table) continue;
        char *record = (char *)buffer.data + region.size;
        CALL(EXTENDED(vkGetRayTracingShaderGroupHandlesKHR), device, pipeline, group, 1, limits.shaderGroupHandleSize,
             record);
        float *floats = (float *)(record + limits.shaderGroupHandleSize);
        for (int i = 0; i < RECORD_FLOATS; i++) floats[i] = 1 + group + 0.125f * i;
        region.size += RECORD_STRIDE;
    }
    return region;
}

static void trace(uint32_t count, const VkPipelineShaderStageCreateInfo *stages) {
    VkRayTracingShaderGroupCreateInfoKHR groups[2 + MAX_STAGES] = {
        empty_group(VK_RAY_TRACING_SHADER_GROUP_TYPE_TRIANGLES_HIT_GROUP_KHR),
        empty_group(VK_RAY_TRACING_SHADER_GROUP_TYPE_PROCEDURAL_HIT_GROUP_KHR),
    };
    enum table tables[2 + MAX_STAGES] = {HITS, HITS};
    uint32_t group_count = 2;
    for (uint32_t i = 0; i < count; i++) {
        VkShaderStageFlagBits kind = stages[i].stage;
        if (kind == VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR) {
            groups[0].closestHitShader = groups[1].closestHitShader = i;
        } else if (kind == VK_SHADER_STAGE_ANY_HIT_BIT_KHR) {
            groups[0].anyHitShader = groups[1].anyHitShader = i;
        } else if (kind == VK_SHADER_STAGE_INTERSECTION_BIT_KHR) {
            groups[1].intersectionShader = i;
        } else {
            groups[group_count] = empty_group(VK_RAY_TRACING_SHADER_GROUP_TYPE_GENERAL_KHR);
            groups[group_count].generalShader = i;
            tables[group_count++] = kind == VK_SHADER_STAGE_RAYGEN_BIT_KHR ? GENERATION
                                    : kind == VK_SHADER_STAGE_MISS_BIT_KHR ? MISSES
                                                                           : CALLABLES;
        }
    }
    VkPipeline pipeline;
    VkRayTracingPipelineCreateInfoKHR info = {TYPE(RAY_TRACING_PIPELINE_CREATE_INFO_KHR), .stageCount = count, stages,
                                              group_count, groups, .maxPipelineRayRecursionDepth = 3, .layout = layout};
    CALL(EXTENDED(vkCreateRayTracingPipelinesKHR), device, VK_NULL_HANDLE, VK_NULL_HANDLE, 1, &info, NULL, &pipeline);

    VkStridedDeviceAddressRegionKHR regions[TABLES];
    for (enum table i = 0; i < TABLES; i++) regions[i] = create_table(pipeline, group_count, tables, i);
    begin_commands(VK_PIPELINE_BIND_POINT_RAY_TRACING_KHR, pipeline);
    EXTENDED(vkCmdTraceRaysKHR)(commands, &regions[GENERATION], &regions[MISSES], &regions[HITS], &regions[CALLABLES],
                                SIDE, SIDE, 1);
}

// A process traces once, so nothing is freed.
static void run_job(FILE *reply) {
    VkPipelineShaderStageCreateInfo stages[MAX_STAGES];
    size_t count = read_number();
    if (count == 0 || count > MAX_STAGES) FAIL("there are no stages, or too many\n");
    for (size_t i = 0; i < count; i++) {
        VkShaderStageFlagBits kind = 1 << read_number();
        stages[i] = create_stage(kind, read_bytes());
    }
    struct buffer output = create_buffer(OUTPUT_SIZE);
    bind_all(output, build_scene());
    if (stages[0].stage == VK_SHADER_STAGE_COMPUTE_BIT) {
        dispatch(stages[0]);
    } else {
        trace(count, stages);
    }
    run_commands();
    if (fwrite(output.data, OUTPUT_SIZE, 1, reply) != 1) FAIL("cannot write the reply\n");
}
