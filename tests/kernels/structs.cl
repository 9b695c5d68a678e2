#define CALLED __attribute__((noinline))

// There is padding after `kind` and after `charge`.
typedef struct {
    char kind;
    int position[3];
    short charge;
    long mass;
} Particle;

typedef struct {
    Particle lighter, heavier;
} Pair;

// Changes its parameter, which the caller must not see.
CALLED Particle moved(Particle particle, int step) {
    for (int axis = 0; axis < 3; axis++) particle.position[axis] += step * (axis + 1);
    particle.charge = -particle.charge;
    return particle;
}

CALLED Pair ordered(Particle a, Particle b) {
    return a.mass <= b.mass ? (Pair){a, b} : (Pair){b, a};
}

CALLED void absorb(Particle *into, global const Particle *other) {
    into->mass += other->mass;
    into->kind = other->kind;
}

CALLED void report(Particle particle, global long *out) {
    *out++ = particle.kind;
    for (int axis = 0; axis < 3; axis++) *out++ = particle.position[axis];
    *out++ = particle.charge;
    *out++ = particle.mass;
}

kernel void through_calls(global const Particle *particles, global long *out) {
    Particle first = particles[0];
    Pair pair = ordered(moved(first, 10), particles[1]);
    absorb(&pair.heavier, &particles[1]);
    report(first, out);
    report(pair.lighter, out + 6);
    report(pair.heavier, out + 12);
}

// The arguments around the struct would move if it were passed as a pointer.
kernel void by_value(char before, Particle particle, int after, global long *out) {
    report(moved(particle, before + after), out);
}

typedef struct __attribute__((packed)) {
    uchar tag;
    uint value;
} Packed;

kernel void packed(global const Packed *records, global uint *out) {
    size_t id = get_global_id(0);
    out[id] = records[id].value + records[id].tag;
}
