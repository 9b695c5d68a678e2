struct Particle {
    float mass;
    int charge;
    struct Particle global *neighbour;
};

static inline __attribute__((always_inline)) float energy(float mass, float speed) {
    float square = speed * speed;
    return mass * square;
}

kernel void weigh(global struct Particle *particle, global float *out, float pace) {
    float total = energy(particle->mass, pace);
    out[particle->charge] = total;
}
