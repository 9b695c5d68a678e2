global int counters[3] = {10, 20, 30};
global int *global cursor = &counters[1];
global int calls;

// One generic pointer serves every address space.
__attribute__((noinline)) void bump(int *place, int amount) {
    *place += amount;
}

kernel void count(int amount, global int *out) {
    local int shared;
    int own = 1;
    shared = 2;

    bump(cursor++, amount);
    bump(&calls, 1);
    bump(&own, amount);
    bump(&shared, amount);

    for (int i = 0; i < 3; i++) *out++ = counters[i];
    *out++ = calls;
    *out++ = own;
    *out++ = shared;
}
