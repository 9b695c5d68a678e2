// An FPGA design in SYCL: three kernels filter a signal and count its levels, and two more pass the counts on.
// docs/walk-through-sycl.md makes its report. With -DMISTAKES it gains a kernel with five mistakes that icpx accepts.

#include <cstdio>
#include <sycl/ext/intel/fpga_extensions.hpp>
#include <sycl/sycl.hpp>

namespace intel = sycl::ext::intel;
namespace fpga = sycl::ext::intel::experimental;
namespace oneapi = sycl::ext::oneapi::experimental;
using oneapi::properties;

constexpr int SAMPLES = 64, TAPS = 4, LEVELS = 16;

using Raw = intel::pipe<class RawSamples, int, 64>;
using Smooth = intel::pipe<class SmoothSamples, int, 128>;

oneapi::device_global<int, decltype(properties(oneapi::device_image_scope, oneapi::init_mode_reset))> peak;

auto global(int *pointer) { return sycl::global_ptr<int>(pointer); }

struct Read {
  int *signal;

  [[intel::kernel_args_restrict, intel::max_global_work_dim(0)]] void operator()() const {
    using Cached = intel::lsu<intel::burst_coalesce<true>, intel::cache<1024>>;
    using Prefetching = intel::lsu<intel::prefetch<true>, intel::statically_coalesce<false>>;
    int offset = Cached::load(global(signal));
    [[intel::initiation_interval(1), intel::speculated_iterations(2)]] for (int i = 0; i < SAMPLES; i++)
      Raw::write(Prefetching::load(global(signal + i)) - offset);
  }
};

struct Filter {
  [[intel::scheduler_target_fmax_mhz(360), intel::use_stall_enable_clusters]] void operator()() const {
    [[intel::fpga_register]] int window[TAPS] = {};
    [[intel::max_concurrency(4), intel::loop_count_avg(SAMPLES)]] for (int i = 0; i < SAMPLES; i++) {
      int sum = 0;
      window[i % TAPS] = Raw::read();
#pragma unroll
      for (int tap = 0; tap < TAPS; tap++)
        sum = intel::fpga_reg(sum) + window[tap];
      Smooth::write(sum / TAPS);
    }
  }
};

struct Tally {
  [[intel::fpga_memory("MLAB"), intel::numbanks(2)]] int recent[8];
  [[intel::fpga_register]] int highest;
};

void count(int *bins, int level) {
  bins[level] += 1;
}

struct Count {
  int *counts;

  void operator()() const {
    [[intel::fpga_memory("BLOCK_RAM"), intel::numbanks(4), intel::bankwidth(4), intel::doublepump]] int bins[LEVELS];
    fpga::fpga_mem<int[LEVELS], decltype(properties(fpga::resource_mlab, fpga::num_banks<2>))> latest;
    Tally tally;
    tally.highest = 0;
    [[intel::ivdep(bins), intel::nofusion]] for (int level = 0; level < LEVELS; level++)
      bins[level] = latest[level] = 0;
    [[intel::max_interleaving(1)]] for (int i = 0; i < SAMPLES; i++) {
      int level = Smooth::read() % LEVELS;
      count(bins, level);
      latest[level] = tally.recent[i % 8] = i;
      tally.highest = sycl::max(tally.highest, level);
    }
    [[intel::disable_loop_pipelining]] for (int level = 0; level < LEVELS; level++)
      counts[level] = bins[level];
    peak.get() = tally.highest + tally.recent[counts[0] % 8] + latest[counts[1] % LEVELS];
  }
};

struct Scale {
  oneapi::annotated_arg<int *, decltype(properties(fpga::buffer_location<1>, fpga::dwidth<64>, fpga::maxburst<4>))> in;
  oneapi::annotated_ptr<int, decltype(properties(fpga::buffer_location<2>, fpga::awidth<32>))> out;
  oneapi::annotated_arg<int, decltype(properties(fpga::conduit, fpga::stable))> gain;

  void operator()() const {
    for (int level = 0; level < LEVELS; level++)
      out[level] = in[level] * gain;
  }
};

void acknowledge(sycl::queue &queue, int *status) {
  using Uncached = fpga::cache_control<fpga::cache_mode::uncached, fpga::cache_level::L1>;
  constexpr auto exact = fpga::latency_control_type::exact;
  queue.single_task<class Acknowledge>(properties(fpga::streaming_interface<>, fpga::pipelined<2>), [=] {
    int step = *oneapi::annotated_ptr<int, decltype(properties(fpga::read_hint<Uncached>))>(status + 2);
    int runs = fpga::lsu<>::load(global(status), properties(fpga::latency_anchor_id<0>));
    fpga::lsu<>::store(global(status + 1), runs + step, properties(fpga::latency_constraint<0, exact, 5>));
  }).wait();
}

#ifdef MISTAKES
struct Mistaken {
  int *data;

  void operator()() const {
    // Eight banks of 16 bytes need more than the array has.
    [[intel::numbanks(8), intel::bankwidth(16)]] int narrow[8];
    // The two halves of one memory disagree about its clock.
    [[intel::merge("pair", "depth"), intel::singlepump]] int left[16];
    [[intel::merge("pair", "depth"), intel::doublepump]] int right[16];
    // Nothing reads or writes this.
    [[intel::fpga_memory("MLAB")]] int forgotten[32];
    // The counts exclude each other.
    [[intel::loop_count_min(16), intel::loop_count_max(8)]] for (int i = 0; i < data[0]; i++)
      narrow[i % 8] = left[i % 16] = right[i % 16] = data[i];
    int sum = narrow[data[1] % 8] + left[data[2] % 16] + right[data[3] % 16];
    // No access has the anchor 7.
    fpga::lsu<>::store(global(data), sum, properties(fpga::latency_constraint<7, fpga::latency_control_type::max, 2>));
  }
};
#endif

int main() {
  sycl::queue queue;
  int *signal = sycl::malloc_shared<int>(SAMPLES, queue), *counts = sycl::malloc_shared<int>(2 * LEVELS + 3, queue);
  int *scaled = counts + LEVELS, *status = scaled + LEVELS;
  for (int i = 0; i < SAMPLES; i++) signal[i] = 100 + i;
  status[0] = status[2] = 0;

  queue.single_task(Read{signal}).wait();
  queue.single_task(Filter{}).wait();
  queue.single_task<class Histogram>(Count{counts}).wait();
  queue.single_task(Scale{counts, decltype(Scale::out)(scaled), 10}).wait();
  acknowledge(queue, status);
#ifdef MISTAKES
  queue.single_task(Mistaken{signal}).wait();
#endif

  int total = 0;
  for (int level = 0; level < LEVELS; level++) total += scaled[level];
  std::printf("%d\n", total);
  return total != 10 * SAMPLES;
}
