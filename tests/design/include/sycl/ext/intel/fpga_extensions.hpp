// The FPGA half of ../../sycl.hpp.
#pragma once

#include <sycl/sycl.hpp>

struct ConstantPipeStorage {
  int size, alignment, capacity;
};
template <class T> using Reader = __attribute__((pipe("read_only"))) const T;
template <class T> using Writer = __attribute__((pipe("write_only"))) const T;
template <class T> __attribute__((sycl_device)) Reader<T> __spirv_CreatePipeFromPipeStorage_read(const ConstantPipeStorage *);
template <class T> __attribute__((sycl_device)) Writer<T> __spirv_CreatePipeFromPipeStorage_write(const ConstantPipeStorage *);
template <class T> __attribute__((sycl_device)) void __spirv_ReadPipeBlockingINTEL(Reader<T>, T *, int, int);
template <class T> __attribute__((sycl_device)) void __spirv_WritePipeBlockingINTEL(Writer<T>, const T *, int, int);

namespace sycl::ext::intel {

inline int fpga_reg(int value) { return __builtin_intel_fpga_reg(value); }

template <class Name, class T, int Capacity> struct pipe {
  static constexpr ConstantPipeStorage storage = {sizeof(T), alignof(T), Capacity};
  static void write(T packet) { __spirv_WritePipeBlockingINTEL(__spirv_CreatePipeFromPipeStorage_write<T>(&storage), &packet, 4, 4); }
  static T read() {
    T packet;
    __spirv_ReadPipeBlockingINTEL(__spirv_CreatePipeFromPipeStorage_read<T>(&storage), &packet, 4, 4);
    return packet;
  }
};

template <int Mask, int Bytes = 0> struct unit_option { static constexpr int mask = Mask, bytes = Bytes; };
template <bool On> using burst_coalesce = unit_option<On>;
template <int Bytes> using cache = unit_option<2, Bytes>;
template <bool On> using statically_coalesce = unit_option<On ? 0 : 4>;
template <bool On> using prefetch = unit_option<On ? 8 : 0>;

template <class... Options> struct lsu {
  static int load(global_ptr<int> from) { return *__builtin_intel_fpga_mem(from.address, (Options::mask | ...), (Options::bytes | ...)); }
};

namespace experimental {

using oneapi::experimental::properties;

SETTING(conduit, "sycl-conduit", nullptr);
SETTING(stable, "sycl-stable", nullptr);
SETTING(resource_mlab, "sycl-resource", "MLAB");
NUMBER(num_banks, "sycl-num-banks");
NUMBER(buffer_location, "sycl-buffer-location");
NUMBER(awidth, "sycl-awidth");
NUMBER(dwidth, "sycl-dwidth");
NUMBER(maxburst, "sycl-maxburst");
NUMBER(pipelined, "sycl-pipelined");
NUMBER(streaming_interface, "sycl-streaming-interface");
NUMBER(read_levels, "sycl-cache-read-hint");

enum class cache_mode { uncached };
enum class cache_level { L1 };
// The hint has a bit for each level, in a nibble for each mode.
template <cache_mode Mode, cache_level Level> struct cache_control { static constexpr int bits = 1 << int(Level) << 4 * int(Mode); };
template <class Control> inline constexpr read_levels_t<Control::bits> read_hint;

template <class T, class Properties> struct fpga_mem;
template <class T, class... S> struct fpga_mem<T, properties<S...>> {
  T held [[__sycl_detail__::add_ir_annotations_member(S::key..., S::value...)]];
  int &operator[](int index) { return held[index]; }
};

enum class latency_control_type { none, exact, max, min };
template <int Anchor, int Target, int Kind, int Cycles> struct timing {};
template <int Anchor> inline constexpr timing<Anchor, 0, 0, 0> latency_anchor_id;
template <int Target, latency_control_type Kind, int Cycles> inline constexpr timing<-1, Target, int(Kind), Cycles> latency_constraint;

template <class...> struct lsu {
  template <int A, int T, int K, int C> static int load(global_ptr<int> from, properties<timing<A, T, K, C>>) {
    return *__latency_control_mem_wrapper(from.address, A, T, K, C);
  }
  template <int A, int T, int K, int C> static void store(global_ptr<int> to, int value, properties<timing<A, T, K, C>>) {
    int kind = K;
    *__latency_control_mem_wrapper(to.address, A, T, kind, C) = value;
  }
  static int *__latency_control_mem_wrapper(int *address, int anchor, int target, int kind, int cycles) {
    return __builtin_intel_fpga_mem(address, 0, 0);
  }
};

} // namespace experimental
} // namespace sycl::ext::intel
