// More of Intel's FPGA extensions: task sequences, pipes with protocols, arbitrary precision and memories at file scope.
#include "harness.hpp"

#include <sycl/ext/intel/experimental/task_sequence.hpp>
#include <sycl/ext/intel/fpga_extensions.hpp>
using namespace sycl;
namespace intel = sycl::ext::intel;
namespace next = sycl::ext::intel::experimental;
namespace oneapi = sycl::ext::oneapi::experimental;

int sum_of_squares(int from, int to) {
  int sum = 0;
  for (int i = from; i < to; i++) sum += i * i;
  return sum;
}

TEST(task_sequences) {
  int *p = zeroed<int>(q, 2);
  q.single_task<class Tasks>([=] {
     next::task_sequence<sum_of_squares> low, high;
     low.async(0, 4);
     high.async(4, 8);
     p[0] = low.get(), p[1] = high.get();
   }).wait();
  EQUAL(p[0], 14); EQUAL(p[1], 126);
}

struct Beat { float samples[3]; bool last; };
class BeatsId;
class TotalId;
class InnerId;

TEST(pipes_with_protocols) {
  using Beats = next::pipe<BeatsId, Beat, 4, decltype(oneapi::properties(next::ready_latency<1>, next::bits_per_symbol<8>,
                                                                         next::protocol_avalon_streaming_uses_ready))>;
  using Total = next::pipe<TotalId, double, 1, decltype(oneapi::properties(next::protocol_avalon_mm))>;
  using Inner = next::pipe<InnerId, long, 8>;
  for (int i = 0; i < 3; i++) Beats::write(q, Beat{{float(i), 0.5f, 2}, i == 2});
  q.single_task<class Adder>([=] {
    double total = 0;
    for (Beat beat{}; !beat.last;) beat = Beats::read(), total += beat.samples[0] + beat.samples[1] * beat.samples[2];
    Inner::write(total * 2, oneapi::properties(next::latency_anchor_id<1>));
  }).wait();
  q.single_task<class Halver>([=] { Total::write(Inner::read() / 2.0); });
  NEAR(Total::read(q), 6, 0);
}

TEST(wide_integers) {
  long *p = zeroed<long>(q, 8);
  p[0] = 0x123456789abcdef, p[1] = -5;
  q.single_task<class Wide>([=] {
     unsigned _BitInt(200) x = p[0];
     _BitInt(3) tiny[4];
     for (int i = 0; i < 4; i++) tiny[i] = p[1] + i;
     _BitInt(100) negative = p[1];
     p[2] = (x * x * x) >> 130, p[3] = tiny[-p[1] % 4], p[4] = (negative << 90) >> 91;
     p[5] = static_cast<float>(static_cast<_BitInt(11)>(p[0])), p[6] = negative < 0 && x > 7;
   }).wait();
  unsigned __int128 square = (unsigned __int128)p[0] * p[0], low = (unsigned __int128)(unsigned long)square * p[0];
  EQUAL(p[2], (long)(((square >> 64) * p[0] + (low >> 64)) >> 66));
  EQUAL(p[3], -4); EQUAL(p[4], -3); EQUAL(p[5], -529); EQUAL(p[6], 1);
}

[[intel::fpga_memory("BLOCK_RAM"), intel::numbanks(2)]] constexpr int kTable[8] = {3, 1, 4, 1, 5, 9, 2, 6};
oneapi::device_global<float[4], decltype(oneapi::properties(oneapi::device_image_scope, oneapi::host_access_write,
                                                            oneapi::init_mode_reprogram))> weights;

TEST(tables_and_globals) {
  float *p = zeroed<float>(q, 2), in[4] = {0.5, 1, 2, 4};
  p[0] = 5;
  q.memcpy(weights, in).wait();
  q.single_task<class Weighted>([=] {
     next::fpga_datapath<int[2]> held;
     held[0] = kTable[int(p[0])], held[1] = kTable[2];
     p[1] = held[0] * weights[0] + held[1] / weights[3];
   }).wait();
  NEAR(p[1], 5.5, 1e-6);
}

TEST(buffers_and_usm_pointers) {
  int in[8] = {1, 2, 3, 4, 5, 6, 7, 8}, *host = malloc_host<int>(8, q), *device = malloc_device<int>(8, q);
  {
    buffer<int> data(in, 8);
    q.submit([&](handler &h) {
      accessor a(data, h, read_write, ext::oneapi::accessor_property_list{intel::buffer_location<1>, ext::oneapi::no_alias, ext::oneapi::no_offset});
      h.single_task<class Buffers>([=] {
        intel::host_ptr<int> to_host(host);
        intel::device_ptr<int> to_device(device);
        for (int i = 0; i < 8; i++) to_device[i] = a[i] * 2;
        for (int i = 0; i < 8; i++) to_host[i] = to_device[7 - i], a[i] = -a[i];
      });
    });
  }
  EQUAL(host[0], 16); EQUAL(in[2], -3);
}
