// As little of SYCL as examples/sycl-design/spectrum.cpp needs for its device code. The IR beside this folder is compiled
// with it, and so holds nothing of a real implementation. It uses the compiler's built-ins and attributes as one would.
#pragma once

namespace sycl {

template <class T> T max(T a, T b) { return a < b ? b : a; }

template <class T> struct global_ptr {
  T *address;
  explicit global_ptr(T *address) : address(address) {}
};

namespace ext::oneapi::experimental {

// Each setting has a `key` and a `value` for the compiler.
template <class... Settings> struct properties {
  constexpr properties(Settings...) {}
};

template <class T, class Properties> struct annotated_arg;
template <class T, class... S>
struct __attribute__((sycl_special_class)) [[__sycl_detail__::sycl_type(annotated_arg)]] annotated_arg<T, properties<S...>> {
  T held;
  annotated_arg() = default;
  annotated_arg(T held) : held(held) {}
  void __init([[__sycl_detail__::add_ir_attributes_kernel_parameter(S::key..., S::value...)]] T argument) { held = argument; }
  operator T() const { return held; }
};

template <class T, class Properties> struct annotated_ptr;
template <class T, class First, class... S>
struct __attribute__((sycl_special_class)) [[__sycl_detail__::sycl_type(annotated_ptr)]] annotated_ptr<T, properties<First, S...>> {
  T *held;
  annotated_ptr() = default;
  annotated_ptr(T *held) : held(held) {}
  void __init([[__sycl_detail__::add_ir_attributes_kernel_parameter(First::key, S::key..., First::value, S::value...)]] T *argument) { held = argument; }
  T &operator[](int index) const { return *__builtin_intel_sycl_ptr_annotation(held + index, First::key, First::value); }
  T operator*() const { return *__builtin_intel_sycl_ptr_annotation(held, First::key, First::value); }
};

template <class T, class Properties> struct device_global;
template <class T, class... S>
struct [[__sycl_detail__::global_variable_allowed, __sycl_detail__::device_global,
         __sycl_detail__::add_ir_attributes_global_variable("sycl-device-global-size", S::key..., sizeof(T), S::value...)]] device_global<T, properties<S...>> {
  T held;
  T &get() { return held; }
};

#define SETTING(NAME, KEY, VALUE) \
  struct NAME##_t { static constexpr const char *key = KEY; static constexpr auto value = VALUE; }; \
  inline constexpr NAME##_t NAME
#define NUMBER(NAME, KEY) \
  template <int N> struct NAME##_t { static constexpr const char *key = KEY; static constexpr int value = N; }; \
  template <int N = 0> inline constexpr NAME##_t<N> NAME

SETTING(device_image_scope, "sycl-device-image-scope", nullptr);
SETTING(init_mode_reset, "sycl-init-mode", 1);

} // namespace ext::oneapi::experimental

struct queue {
  template <class Name, class Body, class... S>
  [[__sycl_detail__::add_ir_attributes_function("sycl-single-task", S::key..., nullptr, S::value...)]]
  __attribute__((sycl_kernel)) static void launch(const Body &body) {
    body();
  }

  template <class Body> queue &single_task(Body body) { return launch<Body, Body>(body), *this; }
  template <class Name, class Body> queue &single_task(Body body) { return launch<Name, Body>(body), *this; }
  template <class Name, class Body, class... S> queue &single_task(ext::oneapi::experimental::properties<S...>, Body body) {
    return launch<Name, Body, S...>(body), *this;
  }
  void wait();
};

template <class T> T *malloc_shared(int count, queue &);

} // namespace sycl
