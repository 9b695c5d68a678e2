#version 450
#pragma use_vulkan_memory_model
#extension GL_KHR_memory_scope_semantics : require
layout(local_size_x = 16) in;
layout(binding = 0) queuefamilycoherent buffer Out { uint count; uint results[]; };
layout(binding = 1) readonly buffer In { uint words[]; };
shared uint tile[16];

void main() {
    uint i = gl_LocalInvocationIndex;
    tile[i] = words[i];
    barrier();
    results[i] = tile[15 - i];
    atomicAdd(count, i, gl_ScopeQueueFamily, gl_StorageSemanticsBuffer, gl_SemanticsRelease | gl_SemanticsMakeAvailable);
    controlBarrier(gl_ScopeWorkgroup, gl_ScopeQueueFamily, gl_StorageSemanticsBuffer,
                   gl_SemanticsAcquireRelease | gl_SemanticsMakeAvailable | gl_SemanticsMakeVisible);
    results[16 + i] = results[(i + 5) % 16] + atomicLoad(count, gl_ScopeQueueFamily, gl_StorageSemanticsBuffer, gl_SemanticsAcquire);
}
