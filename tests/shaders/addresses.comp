// Device addresses as 64-bit integers, under the Vulkan memory model.
#version 450
#pragma use_vulkan_memory_model
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
layout(local_size_x = 8) in;

layout(buffer_reference, buffer_reference_align = 4) workgroupcoherent buffer Word { uint value; };
layout(buffer_reference, buffer_reference_align = 16) readonly buffer Quads { uvec4 quads[]; };
layout(push_constant) uniform Addresses { layout(offset = 128) uint64_t results; Quads source; };

void main() {
    uint i = gl_LocalInvocationIndex;
    Word from = Word(uint64_t(source) + 4 * i), end = from + 24;
    uint total = 0;
    for (; uint64_t(from) < uint64_t(end); from += 3) total = total * 5 + from.value;
    Word to = Word(results) + i;
    to.value = total;
    barrier();
    (to + 8).value = (Word(results) + (7 - i)).value ^ source.quads[i].z;
    (to + 16).value = (end - int(i) - 2).value + uint(end - Word(source));
}
