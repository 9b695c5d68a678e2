// NVIDIA's further operations on cooperative matrices, which call functions of the shader.
#version 450
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(local_size_x = 8) in;
layout(binding = 0) buffer Output { float results[]; };
layout(binding = 1) readonly buffer Input { float numbers[]; };

#define Matrix(T, use) coopmat<T, gl_ScopeSubgroup, 8, 8, use>
#define Sum Matrix(float, gl_MatrixUseAccumulator)

float greater(const in float a, const in float b) { return max(a, b); }

float weigh(const in uint row, const in uint column, const in float own, const in float other, const in uint first) {
    return own * numbers[first + row] + other - column;
}

void main() {
    Sum loaded, greatest, weighed;
    coopMatLoad(loaded, numbers, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
    coopMatReduceNV(greatest, loaded, gl_CooperativeMatrixReduceRowNV, greater);
    coopMatPerElementNV(weighed, loaded, weigh, greatest, 64u);
    coopMatStore(weighed, results, 0, 8, gl_CooperativeMatrixLayoutRowMajor);

    Matrix(float16_t, gl_MatrixUseB) turned;
    coopMatTransposeNV(turned, Matrix(float16_t, gl_MatrixUseAccumulator)(greatest));
    Sum product = coopMatMulAdd(Matrix(float16_t, gl_MatrixUseA)(loaded), turned, weighed);
    coopMatStore(product, results, 64, 8, gl_CooperativeMatrixLayoutRowMajor);
}
