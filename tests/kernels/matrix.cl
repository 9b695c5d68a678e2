#define TILE 4

// c = a × b, where a has `depth` columns. One tile is declared here and one passed in, since the two kinds of local
// memory are translated differently.
__attribute__((reqd_work_group_size(TILE, TILE, 1)))
kernel void multiply(global const float *a, global const float *b, int depth, local float *b_tile, global float *c) {
    local float a_tile[TILE][TILE];
    size_t column = get_global_id(0), row = get_global_id(1), width = get_global_size(0);
    size_t x = get_local_id(0), y = get_local_id(1);

    float sum = 0;
    for (int start = 0; start < depth; start += TILE) {
        a_tile[y][x] = a[row * depth + start + x];
        b_tile[y * TILE + x] = b[(start + y) * width + column];
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int k = 0; k < TILE; k++) sum += a_tile[y][k] * b_tile[k * TILE + x];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    c[row * width + column] = sum;
}
