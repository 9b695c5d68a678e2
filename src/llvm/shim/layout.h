// Where the parts of a module lie in bitcode, found without reading it into a module.

#pragma once

#include "shim.h"

#include <llvm/Bitstream/BitstreamReader.h>

struct Layout {
  // The bitcode without its wrapper. The places below count bits from its start.
  llvm::ArrayRef<uint8_t> bytes;
  uint64_t start = 0, end = 0;
  // The index of bodies, or else the mark of the module's end.
  uint64_t tail = 0;
  // The field that says where the index of bodies is, or zero.
  uint64_t index_field = 0;
  unsigned code_width = 0;
  // Whether the tail can be replaced. It cannot if the module is damaged, if the tail starts within a word, or before
  // LLVM 5, whose index also has the names of the symbols.
  bool is_regular = false;

  // A cursor before each such block outside the bodies.
  llvm::SmallVector<llvm::BitstreamCursor, 1> types, metadata;
  // In bytes.
  size_t metadata_size = 0, constants_size = 0;
  std::vector<size_t> body_sizes;
};

// Stops at a fault, which is for LLVM's reader to report.
Layout read_layout(ShimBytes file);
