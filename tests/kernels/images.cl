constant sampler_t nearest_edge = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

// A sampler and an image pass through a call here, where their types are not those of a kernel's parameters.
__attribute__((noinline)) float4 texel(read_only image2d_t image, sampler_t sampler, int2 position) {
    return read_imagef(image, sampler, position);
}

// A 3 × 3 binomial filter.
kernel void blur(read_only image2d_t source, write_only image2d_t blurred) {
    int2 centre = (int2)(get_global_id(0), get_global_id(1));
    float4 sum = 0;
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++)
            sum += (dx ? 1 : 2) * (dy ? 1 : 2) * texel(source, nearest_edge, centre + (int2)(dx, dy));
    write_imagef(blurred, centre, sum / 16);
}

// The three fields of a sampler's literal become three operands, and each of these reads depends on another.
kernel void sample(read_only image2d_t image, global float4 *out) {
    const sampler_t border = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
    const sampler_t linear = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_LINEAR;
    const sampler_t repeat = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_REPEAT | CLK_FILTER_NEAREST;
    const sampler_t mirror = CLK_NORMALIZED_COORDS_TRUE | CLK_ADDRESS_MIRRORED_REPEAT | CLK_FILTER_NEAREST;
    float2 size = convert_float2(get_image_dim(image));

    *out++ = read_imagef(image, border, (int2)(-1, 0));
    *out++ = read_imagef(image, linear, (float2)(2.0f, 1.5f));
    *out++ = read_imagef(image, repeat, (float2)(size.x + 1.5f, 0.5f) / size);
    *out++ = read_imagef(image, mirror, (float2)(size.x + 1.5f, 0.5f) / size);
    *out++ = read_imagef(image, (int2)(3, 2));
}

kernel void describe(read_only image2d_t image, global int *out) {
    *out++ = get_image_width(image);
    *out++ = get_image_height(image);
    *out++ = get_image_channel_data_type(image) == CLK_FLOAT;
    *out++ = get_image_channel_order(image) == CLK_RGBA;
}

kernel void widen(read_only image2d_t signed_bytes, read_only image2d_t unsigned_bytes, global int4 *out) {
    *out++ = read_imagei(signed_bytes, nearest_edge, (int2)(0, 0));
    *out++ = as_int4(read_imageui(unsigned_bytes, nearest_edge, (int2)(0, 0)));
}
