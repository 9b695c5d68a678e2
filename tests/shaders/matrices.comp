// Row- and column-major matrices in each kind of block, and their algebra. Every result is exact.
#version 450
layout(local_size_x = 2) in;

struct Result { mat3 product; mat2x3 outer; vec4 transformed; vec3 column; float volume; mat2 undone; };

layout(binding = 0) buffer Output { Result results[2]; layout(row_major) mat3x2 rows[2]; };
layout(binding = 1) readonly buffer Input {
    mat4 view;
    layout(row_major) mat3 bones[2];
    layout(row_major) mat4x3 affine;
};
layout(binding = 2) uniform Uniform { mat2 turn; layout(row_major) mat2x3 basis; };
layout(push_constant) uniform Push { vec4 point; mat2 scale; };

void main() {
    uint i = gl_LocalInvocationID.x;
    mat3 pose = bones[i] * transpose(mat3(view));
    pose[i][2 - i] += bones[1 - i][2][i];
    results[i].product = matrixCompMult(pose, mat3(2)) - pose * 0.5;
    results[i].outer = outerProduct(affine * point, turn[i]) + basis * scale;
    results[i].transformed = view * point + point * view;
    results[i].column = affine[i + 1];
    results[i].volume = determinant(bones[i]);
    results[i].undone = inverse(mat2(2, 0, turn[1][i], 4));
    rows[i] = transpose(basis);
    rows[i][i] = scale[1];
}
