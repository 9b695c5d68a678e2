// Specialisation constants as the lengths of arrays in buffers.
#version 450
layout(local_size_x = 8) in;
layout(constant_id = 0) const uint LIGHTS = 1;
layout(constant_id = 1) const uint PUSHED = 4;
layout(binding = 0) buffer Output { uint results[]; };

struct Light { uvec3 place; uint power; };
layout(binding = 2) uniform Scene { uint ambient; Light lights[LIGHTS + 1]; };
layout(push_constant) uniform Pushed { uint early[PUSHED]; uint late; };

void main() {
    uint i = gl_LocalInvocationIndex, total = ambient;
    for (uint n = 0; n < lights.length(); n++) total = total * 3 + lights[n].place[i % 3] + lights[n].power;
    results[i] = total;
    results[8 + i] = early[i % PUSHED] ^ late;
}
