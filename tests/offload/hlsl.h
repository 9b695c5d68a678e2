// HLSL's types and functions, for scripts/offload_tests.py. Neither Debian's clang 22 nor conda-forge's has an hlsl.h.
//
// This has what clang 22 has a built-in for, and what is plain arithmetic on those.

#pragma clang system_header

namespace hlsl {

typedef unsigned int uint;
typedef int int32_t;
typedef unsigned int uint32_t;
typedef long int64_t;
typedef unsigned long uint64_t;
typedef float float32_t;
typedef double float64_t;

#ifdef __HLSL_ENABLE_16_BIT
typedef short int16_t;
typedef unsigned short uint16_t;
typedef half float16_t;
#define IF_16_BIT(...) __VA_ARGS__
#else
#define IF_16_BIT(...)
#endif

// Each of these calls `M(type, arguments...)` for some scalar types.
#define FLOATS(M, ...) M(half, __VA_ARGS__) M(float, __VA_ARGS__)
#define REALS(M, ...) FLOATS(M, __VA_ARGS__) M(double, __VA_ARGS__)
#define SIGNED(M, ...) IF_16_BIT(M(int16_t, __VA_ARGS__)) M(int, __VA_ARGS__) M(int64_t, __VA_ARGS__)
#define UNSIGNED(M, ...) IF_16_BIT(M(uint16_t, __VA_ARGS__)) M(uint, __VA_ARGS__) M(uint64_t, __VA_ARGS__)
#define INTEGERS(M, ...) SIGNED(M, __VA_ARGS__) UNSIGNED(M, __VA_ARGS__)
#define NUMBERS(M, ...) REALS(M, __VA_ARGS__) INTEGERS(M, __VA_ARGS__)
#define SCALARS(M, ...) NUMBERS(M, __VA_ARGS__) M(bool, __VA_ARGS__)

#define ROW(T, R) \
  typedef vector<T, R> T##R; \
  typedef matrix<T, R, 1> T##R##x1; \
  typedef matrix<T, R, 2> T##R##x2; \
  typedef matrix<T, R, 3> T##R##x3; \
  typedef matrix<T, R, 4> T##R##x4;
#define SHAPES(T, ...) ROW(T, 1) ROW(T, 2) ROW(T, 3) ROW(T, 4)
SCALARS(SHAPES)
SHAPES(int32_t) SHAPES(uint32_t) SHAPES(float32_t) SHAPES(float64_t) IF_16_BIT(SHAPES(float16_t))

// Each of these calls `M(type, lanes, arguments...)` for some shapes of a type. A scalar's `lanes` is empty.
#define VECTORS(T, M, ...) M(T, 2, __VA_ARGS__) M(T, 3, __VA_ARGS__) M(T, 4, __VA_ARGS__)
#define LANES(T, M, ...) M(T, , __VA_ARGS__) VECTORS(T, M, __VA_ARGS__)

#define ALIAS(builtin) __attribute__((clang_builtin_alias(__builtin_##builtin)))
#define UNARY(T, N, name, builtin) ALIAS(builtin) T##N name(T##N);
#define BINARY(T, N, name, builtin) ALIAS(builtin) T##N name(T##N, T##N);
#define TERNARY(T, N, name, builtin) ALIAS(builtin) T##N name(T##N, T##N, T##N);
#define UNARY_TO(T, N, R, name, builtin) ALIAS(builtin) R##N name(T##N);
#define DEFINE(T, N, R, name, ...) inline R##N name(T##N x) { return __VA_ARGS__; }
#define DEFINE_SAME(T, N, name, ...) DEFINE(T, N, T, name, __VA_ARGS__)

#define MATHS(name) FLOATS(LANES, UNARY, name, elementwise_##name)
MATHS(acos) MATHS(asin) MATHS(atan) MATHS(ceil) MATHS(cos) MATHS(cosh) MATHS(exp) MATHS(exp2) MATHS(floor) MATHS(log)
MATHS(log10) MATHS(log2) MATHS(sin) MATHS(sinh) MATHS(sqrt) MATHS(tan) MATHS(tanh) MATHS(trunc)

#define OWN_MATHS(name) FLOATS(LANES, UNARY, name, hlsl_elementwise_##name)
OWN_MATHS(degrees) OWN_MATHS(frac) OWN_MATHS(radians) OWN_MATHS(rsqrt)
OWN_MATHS(ddx_coarse) OWN_MATHS(ddx_fine) OWN_MATHS(ddy_coarse) OWN_MATHS(ddy_fine)

FLOATS(LANES, UNARY, round, elementwise_roundeven)
FLOATS(LANES, UNARY, normalize, hlsl_normalize)
FLOATS(LANES, BINARY, atan2, elementwise_atan2)
FLOATS(LANES, BINARY, fmod, elementwise_fmod)
FLOATS(LANES, BINARY, pow, elementwise_pow)
FLOATS(LANES, BINARY, step, hlsl_step)
FLOATS(LANES, TERNARY, lerp, hlsl_lerp)
FLOATS(LANES, UNARY_TO, bool, isinf, hlsl_elementwise_isinf)
FLOATS(LANES, UNARY_TO, bool, isnan, hlsl_elementwise_isnan)
FLOATS(LANES, DEFINE_SAME, ddx, __builtin_spirv_ddx(x))
FLOATS(LANES, DEFINE_SAME, ddy, __builtin_spirv_ddy(x))
FLOATS(LANES, DEFINE_SAME, fwidth, __builtin_spirv_fwidth(x))
REALS(LANES, UNARY, abs, elementwise_abs)
REALS(LANES, UNARY, rcp, hlsl_elementwise_rcp)
REALS(LANES, UNARY, saturate, hlsl_elementwise_saturate)
SIGNED(LANES, UNARY, abs, elementwise_abs)
UNSIGNED(LANES, DEFINE_SAME, abs, x)
UNSIGNED(LANES, UNARY, reversebits, elementwise_bitreverse)
INTEGERS(LANES, DEFINE, uint, countbits, __builtin_elementwise_popcount(x))
INTEGERS(LANES, UNARY_TO, uint, firstbithigh, hlsl_elementwise_firstbithigh)
INTEGERS(LANES, UNARY_TO, uint, firstbitlow, hlsl_elementwise_firstbitlow)
NUMBERS(LANES, BINARY, max, elementwise_max)
NUMBERS(LANES, BINARY, min, elementwise_min)
NUMBERS(LANES, TERNARY, clamp, hlsl_elementwise_clamp)
NUMBERS(LANES, TERNARY, mad, hlsl_mad)
NUMBERS(LANES, UNARY_TO, int, sign, hlsl_elementwise_sign)
LANES(bool, BINARY, and, hlsl_and)
LANES(bool, BINARY, or, hlsl_or)
LANES(uint, UNARY_TO, float, f16tof32, hlsl_elementwise_f16tof32)

#define TRUTH(T, N, ...) ALIAS(hlsl_all) bool all(T##N); ALIAS(hlsl_any) bool any(T##N);
SCALARS(LANES, TRUTH)

#define DOT(T, N, ...) ALIAS(hlsl_dot) T dot(T##N, T##N);
FLOATS(LANES, DOT) INTEGERS(LANES, DOT) DOT(double, )

#define WITH_SCALARS(T, N, ...) \
  inline T##N max(T##N a, T b) { return max(a, (T##N)b); } \
  inline T##N max(T a, T##N b) { return max((T##N)a, b); } \
  inline T##N min(T##N a, T b) { return min(a, (T##N)b); } \
  inline T##N min(T a, T##N b) { return min((T##N)a, b); } \
  inline T##N clamp(T##N x, T low, T high) { return clamp(x, (T##N)low, (T##N)high); }
NUMBERS(VECTORS, WITH_SCALARS)

#define SCALAR_GEOMETRY(T, ...) \
  inline T length(T x) { return abs(x); } \
  inline T distance(T a, T b) { return abs(a - b); } \
  inline T reflect(T i, T n) { return i - 2 * n * i * n; }
#define VECTOR_GEOMETRY(T, N, ...) \
  inline T length(T##N x) { return __builtin_spirv_length(x); } \
  inline T distance(T##N a, T##N b) { return __builtin_spirv_distance(a, b); } \
  inline T##N reflect(T##N i, T##N n) { return __builtin_spirv_reflect(i, n); } \
  inline T##N lerp(T##N a, T##N b, T share) { return lerp(a, b, (T##N)share); }
#define GEOMETRY(T, N, ...) \
  inline T##N refract(T##N i, T##N n, T eta) { return __builtin_spirv_refract(i, n, eta); } \
  inline T##N faceforward(T##N n, T##N i, T##N ng) { return __builtin_spirv_faceforward(n, i, ng); } \
  inline T##N smoothstep(T##N low, T##N high, T##N x) { return __builtin_spirv_smoothstep(low, high, x); } \
  inline T##N ldexp(T##N x, T##N exponent) { return exp2(exponent) * x; }
FLOATS(SCALAR_GEOMETRY) FLOATS(VECTORS, VECTOR_GEOMETRY) FLOATS(LANES, GEOMETRY)
BINARY(half, 3, cross, hlsl_crossf16) BINARY(float, 3, cross, hlsl_crossf32)

#define LIGHT(T, ...) \
  inline T##4 dst(T##4 a, T##4 b) { return T##4(1, a.y * b.y, a.z, b.w); } \
  inline T##4 lit(T l, T h, T m) { return T##4(1, l < 0 ? 0 : l, l < 0 || h < 0 ? 0 : exp(log(h) * m), 1); }
FLOATS(LIGHT)

#define BITS(T, N, R, name) DEFINE(T, N, R, name, __builtin_bit_cast(R##N, x))
#define WORD(T) LANES(T, BITS, float, asfloat) LANES(T, BITS, int, asint) LANES(T, BITS, uint, asuint)
#define SHORT(T) LANES(T, BITS, half, asfloat16) LANES(T, BITS, int16_t, asint16) LANES(T, BITS, uint16_t, asuint16)
WORD(float) WORD(int) WORD(uint) IF_16_BIT(SHORT(half) SHORT(int16_t) SHORT(uint16_t))

#define HALVES(T, N, ...) \
  ALIAS(hlsl_asdouble) T##N asdouble(uint##N, uint##N); \
  ALIAS(hlsl_elementwise_splitdouble) void asuint(T##N, out uint##N, out uint##N);
LANES(double, HALVES)

#define CLIP(T, N, ...) ALIAS(hlsl_elementwise_clip) void clip(T##N);
LANES(float, CLIP)

BINARY(uint, 2, AddUint64, hlsl_adduint64) BINARY(uint, 4, AddUint64, hlsl_adduint64)
ALIAS(hlsl_dot4add_i8packed) int dot4add_i8packed(uint, uint, int);
ALIAS(hlsl_dot4add_u8packed) uint dot4add_u8packed(uint, uint, uint);
inline float dot2add(half2 a, half2 b, float sum) { return dot(a, b) + sum; }
inline int4 D3DCOLORtoUBYTE4(float4 colour) { return (int4)(colour.zyxw * 255.001953f); }
inline bool CheckAccessFullyMapped(uint status) { return status != 0; }

template <typename T> ALIAS(hlsl_select) T select(bool, T, T);
template <typename T, int N> ALIAS(hlsl_select) vector<T, N> select(vector<bool, N>, vector<T, N>, vector<T, N>);
template <typename T, int N> ALIAS(hlsl_select) vector<T, N> select(vector<bool, N>, vector<T, N>, T);
template <typename T, int N> ALIAS(hlsl_select) vector<T, N> select(vector<bool, N>, T, vector<T, N>);
template <typename T, int N> ALIAS(hlsl_select) vector<T, N> select(vector<bool, N>, T, T);
template <typename C, typename T, int N>
vector<T, N> select(vector<C, N> condition, vector<T, N> a, vector<T, N> b) {
  return select((vector<bool, N>)condition, a, b);
}

// Without these, clang would pass only the first element of a matrix.
#define BY_ELEMENTS(R, ...) { \
  matrix<R, N, M> result; \
  for (int row = 0; row < N; ++row) \
    for (int column = 0; column < M; ++column) result[row][column] = __VA_ARGS__; \
  return result; }
#define MATRIX_TO(R, name) template <typename T, int N, int M> \
  matrix<R, N, M> name(matrix<T, N, M> a) BY_ELEMENTS(R, name(a[row][column]))
#define MATRIX_BINARY(name) template <typename T, int N, int M> \
  matrix<T, N, M> name(matrix<T, N, M> a, matrix<T, N, M> b) BY_ELEMENTS(T, name(a[row][column], b[row][column]))
MATRIX_TO(float, asfloat) MATRIX_TO(int, asint) MATRIX_TO(uint, asuint)
MATRIX_BINARY(step)
#define LOGIC(name) template <int N, int M> \
  ALIAS(hlsl_##name) matrix<bool, N, M> name(matrix<bool, N, M>, matrix<bool, N, M>);
LOGIC(and) LOGIC(or)

#define WAVE(builtin) ALIAS(hlsl_wave_##builtin) __attribute__((convergent))
#define REDUCE(T, N, ...) \
  WAVE(active_max) T##N WaveActiveMax(T##N); \
  WAVE(active_min) T##N WaveActiveMin(T##N); \
  WAVE(active_sum) T##N WaveActiveSum(T##N);
#define READ_LANE(T, N, ...) WAVE(read_lane_at) T##N WaveReadLaneAt(T##N, uint);
NUMBERS(LANES, REDUCE) SCALARS(LANES, READ_LANE)
WAVE(active_all_true) bool WaveActiveAllTrue(bool);
WAVE(active_any_true) bool WaveActiveAnyTrue(bool);
WAVE(active_ballot) uint4 WaveActiveBallot(bool);
WAVE(active_count_bits) uint WaveActiveCountBits(bool);
WAVE(get_lane_count) uint WaveGetLaneCount();
WAVE(get_lane_index) uint WaveGetLaneIndex();
WAVE(is_first_lane) bool WaveIsFirstLane();

ALIAS(hlsl_group_memory_barrier_with_group_sync) __attribute__((convergent)) void GroupMemoryBarrierWithGroupSync();
ALIAS(hlsl_resource_nonuniformindex) uint NonUniformResourceIndex(uint);

} // namespace hlsl
