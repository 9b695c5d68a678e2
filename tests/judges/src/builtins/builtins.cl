// The OpenCL C built-ins that generated programs can reach, for one work-item, as the specification words them.

#include <opencl-c-base.h>

#define BUILTIN __attribute__((overloadable))
#define LENGTHS(M, ...) M(2, __VA_ARGS__) M(3, __VA_ARGS__) M(4, __VA_ARGS__) M(8, __VA_ARGS__) M(16, __VA_ARGS__)
#define EACH_LANE(N, R, lane) { R##N r; for (int i = 0; i < N; i++) r[i] = lane; return r; }

// A function of `x`, `y` and `z`, on scalars and lane by lane.
#define LANES1(N, R, name, T) R##N BUILTIN name(T##N x) EACH_LANE(N, R, name(x[i]))
#define LANES2(N, name, T) T##N BUILTIN name(T##N x, T##N y) EACH_LANE(N, T, name(x[i], y[i]))
#define LANES3(N, name, T) T##N BUILTIN name(T##N x, T##N y, T##N z) EACH_LANE(N, T, name(x[i], y[i], z[i]))
#define UNARY(R, name, T, value) R BUILTIN name(T x) { return value; } LENGTHS(LANES1, R, name, T)
#define BINARY(name, T, value) T BUILTIN name(T x, T y) { return value; } LENGTHS(LANES2, name, T)
#define TERNARY(name, T, value) T BUILTIN name(T x, T y, T z) { return value; } LENGTHS(LANES3, name, T)

// Integers. `U` is the unsigned type of the same width.

#define BITS(T) (int)(8 * sizeof(T))
#define CLAMP(value, low, high) ((value) < low ? low : (value) > high ? high : (value))
#define REDUCTIONS(N, T) \
    int BUILTIN any(T##N x) { return __builtin_reduce_or(x) < 0; } \
    int BUILTIN all(T##N x) { return __builtin_reduce_and(x) < 0; }
#define INTEGER(T, U, low, high) \
    UNARY(U, abs, T, x < 0 ? -(U)x : x) \
    UNARY(T, clz, T, __builtin_clzg((U)x, BITS(T))) \
    UNARY(T, ctz, T, __builtin_ctzg((U)x, BITS(T))) \
    UNARY(T, popcount, T, __builtin_popcountg((U)x)) \
    BINARY(min, T, y < x ? y : x) \
    BINARY(max, T, x < y ? y : x) \
    BINARY(add_sat, T, CLAMP((_BitInt(128))x + y, low, high)) \
    BINARY(sub_sat, T, CLAMP((_BitInt(128))x - y, low, high)) \
    BINARY(mul_hi, T, (unsigned _BitInt(128))x * y >> BITS(T))
#define INTEGERS(T, NAME) \
    INTEGER(T, u##T, NAME##_MIN, NAME##_MAX) INTEGER(u##T, u##T, 0, U##NAME##_MAX) LENGTHS(REDUCTIONS, T) \
    CONVERSIONS(T) CONVERSIONS(u##T) SATURATIONS(T, NAME##_MIN, NAME##_MAX) SATURATIONS(u##T, 0, U##NAME##_MAX)

// Floats. `I` is the integer type of the same width, and `f` the suffix of C's functions.

// Truth is 1 in a scalar, and all ones in a lane.
#define TEST_LANES(N, name, T, I) I##N BUILTIN name(T##N x) EACH_LANE(N, I, -name(x[i]))
#define TEST(name, T, I) int BUILTIN name(T x) { return __builtin_##name(x) != 0; } LENGTHS(TEST_LANES, name, T, I)
#define AS_IN_C(name, T, f) UNARY(T, name, T, __builtin_##name##f(x))
#define ORDER_LANES(N, name, T, I) I##N BUILTIN name(T##N x, T##N y) EACH_LANE(N, I, -name(x[i], y[i]))
#define ORDER(name, T, I, value) int BUILTIN name(T x, T y) { return value; } LENGTHS(ORDER_LANES, name, T, I)
#define FLOAT(T, I, f) \
    AS_IN_C(fabs, T, f) AS_IN_C(sqrt, T, f) AS_IN_C(floor, T, f) AS_IN_C(ceil, T, f) \
    AS_IN_C(trunc, T, f) AS_IN_C(rint, T, f) AS_IN_C(round, T, f) \
    BINARY(copysign, T, __builtin_copysign##f(x, y)) \
    BINARY(fmod, T, __builtin_fmod##f(x, y)) \
    BINARY(fmin, T, x != x || y < x ? y : x) \
    BINARY(fmax, T, x != x || x < y ? y : x) \
    TERNARY(fma, T, __builtin_fma##f(x, y, z)) \
    TEST(isnan, T, I) TEST(isinf, T, I) TEST(isfinite, T, I) TEST(isnormal, T, I) TEST(signbit, T, I) \
    ORDER(isordered, T, I, x == x && y == y) \
    ORDER(isunordered, T, I, x != x || y != y) \
    CONVERSIONS(T)

// Conversions to `R`, with the default rounding.

#define CONVERT_LANES(N, R, T, sat) R##N BUILTIN convert_##R##N##sat(T##N x) EACH_LANE(N, R, convert_##R##sat(x[i]))
#define CONVERT(R, T, sat, value) R BUILTIN convert_##R##sat(T x) { return value; } LENGTHS(CONVERT_LANES, R, T, sat)
#define CASTS(R, A, B) CONVERT(R, A, , x) CONVERT(R, B, , x)
#define CONVERSIONS(R) \
    CASTS(R, char, uchar) CASTS(R, short, ushort) CASTS(R, int, uint) CASTS(R, long, ulong) CASTS(R, float, double)
// As a float, `high` may round up to the first value that is out of range.
#define SATURATE(R, T, low, high) CONVERT(R, T, _sat, x != x ? 0 : x <= (T)low ? low : x >= (T)high ? high : (R)x)
#define SATURATIONS(R, low, high) SATURATE(R, float, low, high) SATURATE(R, double, low, high)

#define SHORT_MIN SHRT_MIN
#define SHORT_MAX SHRT_MAX
#define USHORT_MAX USHRT_MAX
INTEGERS(char, CHAR) INTEGERS(short, SHORT) INTEGERS(int, INT) INTEGERS(long, LONG)
FLOAT(float, int, f) FLOAT(double, long, )

// Atomics, which need no ordering with one work-item. OpenCL C 1.2's names also get the address spaces and the float
// types that it lacks, since SPIR-V has them and llvm-spirv spells them so.

#define UPDATE(T, place, value) { T old = place; place = value; return old; }
#define SPACES(M, ...) M(private, __VA_ARGS__) M(global, __VA_ARGS__) M(local, __VA_ARGS__) M(generic, __VA_ARGS__)
#define UPDATE_1_2(space, name, T, value, ...) T BUILTIN name(volatile space T *p, __VA_ARGS__) UPDATE(T, *p, value)
#define BOTH_NAMES(name, ...) \
    SPACES(UPDATE_1_2, atomic_##name, __VA_ARGS__) SPACES(UPDATE_1_2, atom_##name, __VA_ARGS__)
#define EXPLICIT(R, name, T, ...) \
    R BUILTIN atomic_##name##_explicit(volatile atomic_##T *p, __VA_ARGS__, memory_scope s)
#define CELL(T) *(volatile T *)p
#define FETCH(name, T, value) \
    BOTH_NAMES(name, T, value, T x) EXPLICIT(T, fetch_##name, T, T x, memory_order o) UPDATE(T, CELL(T), value)
#define COMPARE_EXCHANGE(strength, T) \
    EXPLICIT(bool, compare_exchange_##strength, T, T *expected, T x, memory_order success, memory_order failure) { \
        if (CELL(T) != *expected) { *expected = CELL(T); return false; } \
        CELL(T) = x; \
        return true; \
    }
#define ATOMIC(T) \
    EXPLICIT(T, load, T, memory_order o) { return CELL(T); } \
    EXPLICIT(void, store, T, T x, memory_order o) { CELL(T) = x; } \
    EXPLICIT(T, exchange, T, T x, memory_order o) UPDATE(T, CELL(T), x) \
    BOTH_NAMES(xchg, T, x, T x) \
    FETCH(add, T, old + x) FETCH(sub, T, old - x)
#define ATOMIC_INTEGER(T) \
    ATOMIC(T) FETCH(min, T, min(old, x)) FETCH(max, T, max(old, x)) \
    FETCH(and, T, old & x) FETCH(or, T, old | x) FETCH(xor, T, old ^ x) \
    BOTH_NAMES(cmpxchg, T, old == expected ? x : old, T expected, T x) \
    COMPARE_EXCHANGE(strong, T) COMPARE_EXCHANGE(weak, T)
#define ATOMIC_FLOAT(T) ATOMIC(T) FETCH(min, T, fmin(old, x)) FETCH(max, T, fmax(old, x))

ATOMIC_INTEGER(int) ATOMIC_INTEGER(uint) ATOMIC_INTEGER(long) ATOMIC_INTEGER(ulong)
ATOMIC_FLOAT(float) ATOMIC_FLOAT(double)

void BUILTIN mem_fence(cl_mem_fence_flags flags) {}
void BUILTIN atomic_work_item_fence(cl_mem_fence_flags flags, memory_order o, memory_scope s) {}
