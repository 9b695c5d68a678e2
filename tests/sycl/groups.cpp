// Group algorithms, non-uniform groups, atomics and barriers, on the types that the samples in core.cpp leave out.
#include "harness.hpp"

#include <algorithm>
#include <complex>
#include <numeric>
using namespace sycl;
namespace oneapi = sycl::ext::oneapi::experimental;

template <class T> static void scans(queue &q) {
  T *o = zeroed<T>(q, 64);
  q.parallel_for(nd_range<1>(8, 8), [=](nd_item<1> it) {
     int i = it.get_local_id(0);
     T x = T(i % 3 + 1);
     o[i] = inclusive_scan_over_group(it.get_group(), x, plus<T>());
     o[8 + i] = exclusive_scan_over_group(it.get_group(), x, multiplies<T>());
     o[16 + i] = reduce_over_group(it.get_group(), x, maximum<T>());
     o[24 + i] = reduce_over_group(it.get_group(), x, minimum<T>());
     o[32 + i] = group_broadcast(it.get_group(), x, 5);
   }).wait();
  NEAR(double(o[7]), 15, 0); NEAR(double(o[15]), 36, 0); NEAR(double(o[16]), 3, 0);
  NEAR(double(o[24]), 1, 0); NEAR(double(o[33]), 3, 0);
}

TEST(scans_of_each_type) {
  scans<signed char>(q); scans<unsigned short>(q); scans<long>(q); scans<unsigned long>(q); scans<double>(q);
}

TEST(bitwise_and_logical_reductions) {
  auto *o = zeroed<unsigned>(q, 8);
  q.parallel_for(nd_range<1>(8, 8), [=](nd_item<1> it) {
     unsigned i = it.get_local_id(0);
     auto g = it.get_group();
     unsigned r[] = {reduce_over_group(g, i | 16, bit_and<>()), reduce_over_group(g, 1u << i, bit_or<>()),
                     reduce_over_group(g, i * i, bit_xor<>()), reduce_over_group(g, i != 3, logical_and<>()),
                     reduce_over_group(g, i == 3, logical_or<>()), any_of_group(g, i == 7), none_of_group(g, i == 9)};
     if (i < 7) o[i] = r[i];
   }).wait();
  unsigned want[] = {16, 255, 0 ^ 1 ^ 4 ^ 9 ^ 16 ^ 25 ^ 36 ^ 49, 0, 1, 1, 1};
  for (int i = 0; i < 7; i++) EQUAL(o[i], want[i]);
}

TEST(joint_algorithms) {
  auto *o = zeroed<int>(q, 256);
  std::iota(o, o + 100, -20);
  q.parallel_for(nd_range<2>({4, 4}, {4, 4}), [=](nd_item<2> it) {
     joint_inclusive_scan(it.get_group(), o, o + 100, o + 100, plus<>());
     int least = joint_reduce(it.get_group(), o, o + 100, minimum<>());
     bool found = joint_any_of(it.get_group(), o, o + 100, [](int x) { return x == 42; });
     o[200] = least, o[201] = found, o[202] = group_broadcast(it.get_group(), int(it.get_local_linear_id()), id<2>(2, 1));
   }).wait();
  EQUAL(o[199], 2950); EQUAL(o[200], -20); EQUAL(o[201], 1); EQUAL(o[202], 9);
}

TEST(group_sort) {
  auto *o = zeroed<int>(q, 16);
  size_t bytes = oneapi::default_sorters::group_sorter<int>::memory_required(memory_scope::work_group, 16);
  q.submit([&](handler &h) {
     local_accessor<std::byte> scratch(bytes, h);
     h.parallel_for(nd_range<1>(16, 16), [=](nd_item<1> it) {
       int i = it.get_local_id(0);
       o[i] = oneapi::sort_over_group(oneapi::group_with_scratchpad(it.get_group(), span{&scratch[0], bytes}), i * 7 % 16);
     });
   }).wait();
  for (int i = 0; i < 16; i++) EQUAL(o[i], i);
}

struct Triple { short a; double b; char c; };

TEST(shuffles_of_structs_and_vectors) {
  auto *o = zeroed<double>(q, 32);
  q.parallel_for(nd_range<1>(8, 8), [=](nd_item<1> it) [[sycl::reqd_sub_group_size(8)]] {
     auto s = it.get_sub_group();
     int i = s.get_local_linear_id();
     Triple t = permute_group_by_xor(s, Triple{short(i), i * 0.5, char(i + 1)}, 1);
     o[i] = t.a + t.b + t.c;
     o[8 + i] = select_from_group(s, float4(i, 2 * i, 0, 1), 7 - i).y();
     o[16 + i] = shift_group_left(s, long(i) << 33, 1) >> 33;
     o[24 + i] = shift_group_right(s, half(i), 2);
   }).wait();
  NEAR(o[2], 8.5, 0); NEAR(o[9], 12, 0); NEAR(o[19], 4, 0); NEAR(o[29], 3, 0);
}

TEST(ballots) {
  auto *o = zeroed<int>(q, 24);
  q.parallel_for(nd_range<1>(8, 8), [=](nd_item<1> it) [[sycl::reqd_sub_group_size(8)]] {
     auto s = it.get_sub_group();
     int i = s.get_local_linear_id();
     o[i] = ext::oneapi::group_ballot(s, i % 3 == 0).count();
     o[8 + i] = ext::oneapi::group_ballot(s, i > 2).find_low();
     o[16 + i] = reduce_over_group(oneapi::get_fixed_size_group<4>(s), i, plus<>());
   }).wait();
  EQUAL(o[0], 3); EQUAL(o[8], 3); EQUAL(o[16], 6); EQUAL(o[23], 22);
}

TEST(group_load_and_store) {
  auto *o = zeroed<int>(q, 64);
  std::iota(o, o + 32, 0);
  q.parallel_for(nd_range<1>(8, 8), [=](nd_item<1> it) [[sycl::reqd_sub_group_size(8)]] {
     int part[4];
     auto striped = oneapi::properties(oneapi::data_placement_striped, oneapi::contiguous_memory, oneapi::full_group);
     oneapi::group_load(it.get_sub_group(), o, span{part}, striped);
     for (int &x : part) x *= 2;
     oneapi::group_store(it.get_sub_group(), span{part}, o + 32, striped);
   }).wait();
  for (int i = 0; i < 32; i++) EQUAL(o[32 + i], 2 * i);
}

template <class T> using Atomic = atomic_ref<T, memory_order::acq_rel, memory_scope::device>;

TEST(atomics_of_each_type) {
  struct Cells { double sum; float least; unsigned long most; long swapped; int *cursor; unsigned bits; int data[64]; };
  auto *c = zeroed<Cells>(q, 1);
  c->cursor = c->data;
  q.parallel_for(32, [=](id<1> at) {
     long i = at;
     Atomic<double>(c->sum) += 0.25 * i;
     Atomic<float>(c->least).fetch_min(-1.5f * i);
     Atomic<unsigned long>(c->most).fetch_max(~0ul - i);
     long seen = Atomic<long>(c->swapped).load();
     while (!Atomic<long>(c->swapped).compare_exchange_weak(seen, seen - i)) {}
     *Atomic<int *>(c->cursor).fetch_add(2) = 1;
     Atomic<unsigned>(c->bits).fetch_xor(1u << i);
     atomic_fence(memory_order::seq_cst, memory_scope::device);
   }).wait();
  NEAR(c->sum, 124, 0); NEAR(c->least, -46.5, 0); EQUAL(c->most, -1); EQUAL(c->swapped, -496);
  EQUAL(c->cursor - c->data, 64); EQUAL(c->data[62], 1); EQUAL(c->bits, 0xffffffffu);
}

struct Range { int low, high; };

TEST(reductions_of_own_types) {
  auto *range = zeroed<Range>(q, 1);
  auto *bins = zeroed<int>(q, 4);
  auto widen = [](Range a, Range b) { return Range{std::min(a.low, b.low), std::max(a.high, b.high)}; };
  q.parallel_for(sycl::range<1>(100), reduction(range, Range{0, 0}, widen), reduction(span<int, 4>(bins, 4), plus<>()),
                 [=](id<1> at, auto &r, auto &b) { int i = at; r.combine({-i, 2 * i}); b[i % 4] += 1; }).wait();
  EQUAL(range->low, -99); EQUAL(range->high, 198); EQUAL(bins[3], 25);
}

TEST(work_group_memory) {
  auto *o = zeroed<int>(q, 8);
  q.submit([&](handler &h) {
     oneapi::work_group_memory<int[]> tile(8, h);
     h.parallel_for(nd_range<1>(8, 8), [=](nd_item<1> it) {
       int i = it.get_local_id(0);
       tile[i] = i * i;
       group_barrier(it.get_group());
       o[i] = tile[7 - i];
     });
   }).wait();
  for (int i = 0; i < 8; i++) EQUAL(o[i], (7 - i) * (7 - i));
}
