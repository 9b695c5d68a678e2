// Arrays that specialisation constants size: nested, shared, passed, copied, and at the end of a buffer.
#version 450
layout(local_size_x = 2, local_size_x_id = 0) in;
layout(constant_id = 1) const uint ROWS = 1;
layout(constant_id = 2) const int COLUMNS = 2;
layout(binding = 0) buffer Output { uint results[]; };
layout(binding = 1) readonly buffer Input { uint seed; uint words[ROWS * 8]; };

struct Cell { uint sum; float halves[2]; };
shared uint partial[gl_WorkGroupSize.x][ROWS + 1];
Cell cells[COLUMNS];

uint total(inout uint grid[ROWS][COLUMNS], uint row[COLUMNS]) {
    uint sum = 0;
    for (uint r = 0; r < ROWS; r++)
        for (int c = 0; c < COLUMNS; c++) sum = sum * 3 + (grid[r][c] += row[c]);
    row[0] = 0;
    return sum;
}

void main() {
    uint i = gl_LocalInvocationID.x, grid[ROWS][COLUMNS], pairs[2][COLUMNS];
    for (uint r = 0; r < ROWS; r++)
        for (int c = 0; c < COLUMNS; c++) grid[r][c] = words[r * 8 + c] ^ seed * i;
    for (int c = 0; c < COLUMNS; c++) {
        pairs[0][c] = c, pairs[1][c] = words[c] >> i;
        cells[c] = Cell(words[c] + i, float[](c, i));
    }
    partial[i][ROWS] = total(grid, pairs[i & 1]);
    for (uint r = 0; r < ROWS; r++) partial[i][r] = grid[r][COLUMNS - 1];
    barrier();
    uint next = (i + 1) % gl_WorkGroupSize.x;
    for (uint r = 0; r <= ROWS; r++) results[i * 8 + r] = partial[next][r];
    results[i * 8 + 6] = pairs[1][0] + pairs[0].length();
    results[i * 8 + 7] = cells[COLUMNS - 1].sum + uint(cells[i % COLUMNS].halves[i & 1]);
}
