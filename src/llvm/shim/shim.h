// The shim holds what LLVM's C API lacks, and no translation logic. sys.rs declares its functions.

#pragma once

#include <llvm-c/Core.h>
#include <llvm/ADT/StringRef.h>

struct ShimBytes {
  const char *data;
  size_t size;
};

inline ShimBytes bytes(llvm::StringRef text) { return {text.data(), text.size()}; }
