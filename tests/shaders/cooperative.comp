// Cooperative matrices whose size and layout the host sets, in arrays, in a function and component by component.
#version 450
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(local_size_x = 8) in;
layout(constant_id = 0) const uint SIZE = 8;
layout(constant_id = 1) const uint TILES = 1;
layout(constant_id = 2) const bool BY_COLUMNS = false;
layout(binding = 0) buffer Output { float results[]; };
layout(binding = 1) readonly buffer Input { float numbers[]; };
layout(buffer_reference) readonly buffer Quads { vec4 quads[]; };
layout(push_constant) uniform Addresses { layout(offset = 136) Quads source; };

const uint DEPTH = (SIZE + 7) / 8 * 8;
const int LAYOUT = BY_COLUMNS ? gl_CooperativeMatrixLayoutColumnMajor : gl_CooperativeMatrixLayoutRowMajor;
#define Sum coopmat<float, gl_ScopeSubgroup, SIZE, SIZE, gl_MatrixUseAccumulator>
shared float16_t staged[128];

Sum bounded(Sum sum, float limit) {
    for (int n = 0; n < sum.length(); n++) sum[n] = min(sum[n], limit + n);
    sum[1] += 0.5;
    return sum;
}

void main() {
    for (uint n = gl_LocalInvocationIndex; n < 128; n += 8) staged[n] = float16_t(numbers[n]);
    barrier();
    coopmat<float16_t, gl_ScopeSubgroup, SIZE, DEPTH, gl_MatrixUseA> a;
    coopmat<float16_t, gl_ScopeSubgroup, DEPTH, SIZE, gl_MatrixUseB> b;
    Sum sums[TILES], start;
    coopMatLoad(start, source.quads, 4, 2, gl_CooperativeMatrixLayoutRowMajor);
    for (uint tile = 0; tile < TILES; tile++) {
        coopMatLoad(a, staged, 16 * tile, 8, LAYOUT);
        coopMatLoad(b, staged, 64, 8, gl_CooperativeMatrixLayoutColumnMajor);
        Sum first = Sum(2.0);
        if (numbers[tile] > 0) first = start;
        sums[tile] = coopMatMulAdd(a, b, first);
    }
    for (uint tile = 0; tile < TILES; tile++) {
        coopmat<float16_t, gl_ScopeSubgroup, SIZE, SIZE, gl_MatrixUseAccumulator> narrow =
            coopmat<float16_t, gl_ScopeSubgroup, SIZE, SIZE, gl_MatrixUseAccumulator>(sums[tile]);
        coopMatStore(bounded(-Sum(narrow) * 2.0 + start, 40.0), results, 64 * tile, SIZE, gl_CooperativeMatrixLayoutRowMajor);
    }
}
