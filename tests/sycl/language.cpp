// C++ as kernels use it, and the extensions of DPC++ that reach the translator as attributes, metadata and intrinsics.
#include "harness.hpp"

#include <array>
#include <optional>
#include <tuple>
#include <sycl/ext/intel/math.hpp>
#include <sycl/ext/oneapi/dot_product.hpp>
#include <sycl/ext/oneapi/experimental/alloca.hpp>
using namespace sycl;
namespace oneapi = sycl::ext::oneapi::experimental;

template <template <class, size_t> class Box, class... Ts> static auto total(Ts... xs) {
  Box<double, sizeof...(Ts)> box{double(xs)...};
  double sum = 0;
  for (double x : box) sum += x;
  return std::make_tuple(sum, sizeof...(Ts));
}

enum class Colour : signed char { Red = -3, Green };
struct Base { int id = 4; static constexpr long kBig = 1l << 40; };
struct Flags : Base { unsigned low : 3; int middle : 9; Colour colour; union { float f; unsigned u; }; };

TEST(templates_and_records) {
  auto *o = zeroed<double>(q, 8);
  o[0] = 1.5;
  q.single_task([=] {
     auto [sum, count] = total<std::array>(o[0], 2, 'a', 4.f);
     Flags flags{{}, unsigned(sum), -int(count), Colour::Green, {float(o[0])}};
     int Base::*member = &Base::id;
     std::optional<int> maybe = count > 2 ? std::optional(flags.*member) : std::nullopt;
     o[1] = sum, o[2] = flags.low, o[3] = flags.middle, o[4] = int(flags.colour), o[5] = flags.u;
     o[6] = maybe.value_or(0) + Base::kBig;
   }).wait();
  double want[] = {1.5, 104.5, 0, -4, -2, 0x3fc00000, 4 + (1l << 40)};
  for (int i = 0; i < 7; i++) NEAR(o[i], want[i], 0);
}

struct Pair { long first; double second; char tail[24]; };
[[intel::device_indirectly_callable]] Pair grow(Pair p, short by) { p.first += by; return p; }
[[intel::device_indirectly_callable]] Pair scale(Pair p, short by) { p.second *= by; return p; }

TEST(function_pointers_with_structs) {
  auto *o = zeroed<double>(q, 8);
  q.parallel_for(8, [=](id<1> i) {
     Pair (*volatile table[2])(Pair, short) = {grow, scale};
     Pair p = table[i % 2](Pair{long(i), 0.5, {}}, -3);
     o[i] = p.first + p.second;
   }).wait();
  for (int i = 0; i < 8; i++) NEAR(o[i], i % 2 ? i - 1.5 : i - 2.5, 0);
}

struct Nested { struct { short x; bool y; } inner[2]; double z; };
constexpr specialization_id<Nested> kNested(Nested{{{1, false}, {2, true}}, 0.5});
constexpr specialization_id<int2> kVector(int2(1, 2));
constexpr specialization_id<unsigned char> kByte(200);
constexpr specialization_id<long> kLong(-(1l << 40));
constexpr specialization_id<size_t> kLength(4);

TEST(specialisation_of_each_shape) {
  auto *o = zeroed<double>(q, 4);
  q.submit([&](handler &h) {
     h.set_specialization_constant<kNested>(Nested{{{-7, true}, {9, false}}, 4});
     h.set_specialization_constant<kVector>(int2(30, 40));
     h.single_task([=](kernel_handler k) {
       Nested n = k.get_specialization_constant<kNested>();
       o[0] = n.inner[0].x * n.inner[0].y + n.inner[1].x + n.z;
       o[1] = k.get_specialization_constant<kVector>().y();
       o[2] = k.get_specialization_constant<kByte>();
       o[3] = k.get_specialization_constant<kLong>();
     });
   }).wait();
  NEAR(o[0], 6, 0); NEAR(o[1], 40, 0); NEAR(o[2], 200, 0); NEAR(o[3], -(1l << 40), 0);
}

TEST(array_sized_by_specialisation) {
  auto *o = zeroed<int>(q, 2);
  o[1] = 37;
  q.submit([&](handler &h) {
     h.set_specialization_constant<kLength>(50);
     h.single_task([=](kernel_handler k) {
       auto cells = oneapi::private_alloca<int, kLength, access::decorated::no>(k);
       int length = k.get_specialization_constant<kLength>();
       for (int i = 0; i < length; i++) cells[i] = i * i;
       o[0] = cells[o[1]] + cells[length - 1];
     });
   }).wait();
  EQUAL(o[0], 37 * 37 + 49 * 49);
}

struct Settings { int count; double gain[2]; };
oneapi::device_global<Settings> settings;
static constexpr int kPrimes[] = {2, 3, 5, 7, 11};
static constexpr const char *kWords[] = {"zero", "one", "three"};

TEST(globals) {
  auto *o = zeroed<double>(q, 2);
  Settings in{2, {0.5, 8}};
  q.memcpy(settings, &in).wait();
  q.single_task([=] {
     int n = settings.get().count++;
     o[0] = kPrimes[n + 1] * settings.get().gain[1], o[1] = kWords[n][1];
   }).wait();
  q.memcpy(&in, settings).wait();
  NEAR(o[0], 56, 0); NEAR(o[1], 'h', 0); EQUAL(in.count, 3);
}

TEST(conversions_and_rounding) {
  auto *o = zeroed<double>(q, 12);
  o[0] = -2.5;
  q.single_task([=] {
     float2 x(o[0], -o[0]);
     o[1] = x.convert<int, rounding_mode::rte>().x(), o[2] = x.convert<int, rounding_mode::rtn>().x();
     o[3] = x.convert<unsigned char, rounding_mode::rtp>().y(), o[4] = x.convert<half, rounding_mode::rtz>().y();
     o[5] = int2(16777217 + int(o[11])).convert<float, rounding_mode::rte>().x();
     o[6] = ext::intel::math::float2int_rd(x.x()), o[7] = bit_cast<unsigned>(x.y());
     o[8] = ext::oneapi::bfloat16(x.y()) * ext::oneapi::bfloat16(3);
     o[9] = ext::oneapi::dot_acc(0x01020304 + int(o[11]), 0x01010101, 5);
   }).wait();
  double want[] = {-2.5, -2, -3, 3, 2.5, 16777216, -3, 0x40200000, 7.5, 15};
  for (int i = 0; i < 10; i++) NEAR(o[i], want[i], 0);
}

TEST(builtins_with_pointers_and_signs) {
  auto *o = zeroed<double>(q, 16);
  o[0] = 10.75;
  q.single_task([=] {
     float x = o[0], whole, cosine;
     int exponent, quotient, n = x;
     auto in_private = [](auto *p) { return address_space_cast<access::address_space::private_space, access::decorated::no>(p); };
     o[1] = sycl::modf(x, in_private(&whole)) + whole, o[2] = sycl::frexp(x, in_private(&exponent)) * exponent;
     o[3] = sycl::remquo(x, 2.f, in_private(&quotient)) + quotient;
     float sine = sycl::sincos(x, in_private(&cosine));
     o[4] = sine * sine + cosine * cosine;
     o[5] = sycl::abs_diff(-n, n), o[6] = sycl::add_sat((unsigned char)250, (unsigned char)n), o[7] = sycl::clz(short(n));
     o[8] = sycl::mul_hi(-n, 1 << 30), o[9] = sycl::upsample(short(-1), (unsigned short)n), o[10] = sycl::rotate(unsigned(n), 31u);
     o[11] = sycl::length(float2(3, x - 6.75f)), o[12] = sycl::isless(float2(x, 1), float2(2, 2)).y();
     o[13] = sycl::select(int2(1, 2), int2(3, 4), int2(0, -n)).y(), o[14] = sycl::native::recip(x), o[15] = sycl::sqrt(x) / x;
   }).wait();
  double want[] = {10.75, 10.75, 2.6875, 5.75, 1, 20, 255, 12, -3, -65526, 5, 5, -1, 4, 1 / 10.75, 1 / std::sqrt(10.75)};
  for (int i = 0; i < 16; i++) NEAR(o[i], want[i], 1e-3);
}

TEST(overflow_and_bit_builtins) {
  auto *o = zeroed<long>(q, 10);
  o[0] = 0x123456789;
  q.single_task([=] {
     long x = o[0];
     unsigned long product;
     unsigned sum;
     o[1] = __builtin_umull_overflow(x, x, &product), o[2] = __builtin_add_overflow(unsigned(x), 0xf0000000u, &sum), o[3] = sum;
     o[4] = __builtin_bswap32(x), o[5] = __builtin_bitreverse8(x), o[6] = __builtin_popcountl(x);
     __builtin_assume(x > 0);
     o[7] = __builtin_expect(x % 2, 1) ? __builtin_rotateleft16(x, 4) : 0;
     char bytes[40];
     __builtin_memset(bytes, x, 40);
     __builtin_memmove(bytes + 3, o, x % 8 + 2);
     o[8] = bytes[4] + bytes[39];
   }).wait();
  long want[] = {0x123456789, 1, 1, 0x13456789, 0x89674523, 0x91, 15, 0x7896, 0x67 - 0x77};
  for (int i = 0; i < 9; i++) EQUAL(o[i], want[i]);
}

struct Tuned {
  int *out;
  auto get(oneapi::properties_tag) const {
    return oneapi::properties(oneapi::work_group_size<4, 2>, oneapi::work_group_size_hint<4, 2>, oneapi::sub_group_size<4>);
  }
  void operator()(nd_item<2> it) const { out[it.get_global_linear_id()] = it.get_sub_group().get_max_local_range()[0]; }
};

TEST(kernel_properties) {
  auto *o = zeroed<int>(q, 8);
  q.parallel_for(nd_range<2>({4, 2}, {4, 2}), Tuned{o}).wait();
  EQUAL(o[7], 4);
}

TEST(annotated_pointers_and_prefetch) {
  auto *o = zeroed<int>(q, 32);
  oneapi::annotated_ptr<int, decltype(oneapi::properties(oneapi::alignment<16>))> aligned(o);
  oneapi::annotated_arg<int *, decltype(oneapi::properties(oneapi::unaliased))> apart(o + 16);
  q.parallel_for(nd_range<1>(16, 4), [=](nd_item<1> it) {
     int i = it.get_global_id(0);
     oneapi::prefetch(o + i, oneapi::properties(oneapi::prefetch_hint_L2));
     apart[i] = (int(*aligned) + i) * 2;
   }).wait();
  for (int i = 0; i < 16; i++) EQUAL(o[16 + i], 2 * i);
}

TEST(address_space_casts) {
  auto *o = zeroed<int>(q, 4);
  q.parallel_for(nd_range<1>(1, 1), [=](nd_item<1> it) {
     int own = 3;
     int *shared = ext::oneapi::group_local_memory<int>(it.get_group(), 5);
     int *all[] = {o, shared, &own};
     for (int i = 0; i < 3; i++)
       o[1 + i] = *all[i];
     o[2] += 100 * *oneapi::dynamic_address_cast<access::address_space::local_space>(shared);
   }).wait();
  EQUAL(o[1], 0); EQUAL(o[2], 505); EQUAL(o[3], 3);
}

TEST(images) {
  float4 in[4] = {{1, 2, 3, 4}, {5, 6, 7, 8}, {9, 10, 11, 12}, {13, 14, 15, 16}}, out[4];
  {
    image<2> from(in, image_channel_order::rgba, image_channel_type::fp32, range<2>(2, 2));
    image<2> to(out, image_channel_order::rgba, image_channel_type::fp32, range<2>(2, 2));
    sampler clamped(coordinate_normalization_mode::unnormalized, addressing_mode::clamp_to_edge, filtering_mode::nearest);
    q.submit([&](handler &h) {
      auto reader = from.get_access<float4, access::mode::read>(h);
      auto writer = to.get_access<float4, access::mode::write>(h);
      h.parallel_for(range<2>(2, 2), [=](item<2> it) {
        int2 at(it[0], it[1]);
        writer.write(at, reader.read(at) + reader.read(at + 1, clamped));
      });
    });
  }
  NEAR(out[0].x(), 14, 0); NEAR(out[3].w(), 32, 0);
}
