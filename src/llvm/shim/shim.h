// The shim holds what LLVM's C API lacks, and no translation logic. sys.rs declares its functions.

#pragma once

#include <llvm-c/Core.h>

struct ShimBytes {
  const char *data;
  size_t size;
};
