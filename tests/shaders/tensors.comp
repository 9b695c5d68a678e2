// A tensor whose blocks a function decodes, under a layout whose clamping the host sets. lavapipe cannot run this.
#version 450
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_shader_explicit_arithmetic_types_int8 : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(local_size_x_id = 0) in;
layout(constant_id = 1) const uint ROWS = 32;
layout(constant_id = 2) const uint CLAMP = gl_CooperativeMatrixClampModeConstantNV;

struct Block { float16_t scale; uint8_t digits[32]; };
layout(binding = 0) buffer Output { float16_t results[]; };
layout(binding = 1) readonly buffer Input { Block blocks[]; };
layout(buffer_reference, buffer_reference_align = 2) buffer Reference { Block block; };

float16_t decode(const in Reference from, const in uint place[2], const in uint inside[2]) {
    return from.block.scale * float16_t(uint(from.block.digits[inside[1]]));
}

void main() {
    tensorLayoutNV<2, CLAMP> shape = setTensorLayoutDimensionNV(createTensorLayoutNV(2, CLAMP), 128, 64);
    tensorViewNV<2, false, 1, 0> turned = createTensorViewNV(2, false, 1, 0);
    coopmat<float16_t, gl_ScopeWorkgroup, ROWS, 32, gl_MatrixUseAccumulator> tile;
    coopMatLoadTensorNV(tile, blocks, gl_WorkGroupID.x, setTensorLayoutBlockSizeNV(shape, 1, 32), turned, decode);
    coopMatStoreTensorNV(tile, results, 0, sliceTensorLayoutNV(shape, 0, ROWS, 0, 32));
}
