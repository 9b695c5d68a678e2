typedef unsigned int uint;
typedef vector<float, 2> float2;
typedef vector<float, 4> float4;

[[vk::binding(0)]] RWStructuredBuffer<uint> numbers;
[[vk::binding(6)]] RWBuffer<uint> words;
[[vk::binding(7)]] Buffer<float4> texels;

float4 main(float4 position : SV_Position, float2 place : PLACE) : SV_Target {
    uint x = position.x, y = position.y, count;
    float slope = __builtin_hlsl_elementwise_ddx_coarse(place.x * place.y);
    __builtin_hlsl_elementwise_clip(place.x + place.y - 0.51);
    words.GetDimensions(count);
    if (x == 20) words[y] += y + count;
    if (x == 21) {
        // An optimiser merges these two into one store, through a choice between a texel and a buffer.
        if (y % 2 == 0) words[64 + y] = 7;
        else numbers[128 + y] = 7;
    }
    return texels[12 + x] * place.x + texels.Load(12 + y).z + slope;
}
