// A step of a particle system: std430 structs with padding, copied whole, in runtime arrays.
#version 450
layout(local_size_x = 4) in;

struct Motion { vec3 position; float mass; vec3 velocity; };
struct Particle { float age; Motion motion; vec2 trail[2]; };

layout(std430, binding = 0) buffer Output { uint count; uint room; Particle moved[]; };
layout(std430, binding = 1) readonly buffer Input { vec3 gravity; Particle particles[]; };
layout(push_constant) uniform Push { layout(offset = 8) float interval; vec2 wind; };

void advance(inout Motion motion, vec3 force) {
    motion.velocity += force * motion.mass * interval;
    motion.position += motion.velocity * interval;
}

// Without a parameter of this type, glslang 12 gives a local `trail` the buffer's stride, which is invalid.
void grow(inout Particle particle, uint slot) {
    particle.trail[slot] = particle.motion.position.zx;
    particle.age++;
}

void main() {
    for (uint i = gl_LocalInvocationIndex; i < particles.length(); i += gl_WorkGroupSize.x) {
        Particle particle = particles[i];
        advance(particle.motion, gravity + vec3(wind, 0));
        grow(particle, i & 1);
        moved[i] = particle;
        moved[i].motion.velocity[i % 3] = -1;
    }
    if (gl_LocalInvocationIndex == 0) {
        count = particles.length();
        room = moved.length();
    }
}
