// Measuring bitcode without reading it into a module.

#include "layout.h"

#include <llvm/Bitcode/LLVMBitCodes.h>

using namespace llvm;

struct Extent {
  uint32_t depth, parts;
};

namespace {

// The ids of the types that a value of the record's type contains. Returns nothing if the record defines no type.
std::optional<ArrayRef<uint64_t>> members(unsigned code, ArrayRef<uint64_t> record) {
  ArrayRef<uint64_t> rest = record.drop_front(!record.empty());
  switch (code) {
  case bitc::TYPE_CODE_NUMENTRY:
  case bitc::TYPE_CODE_STRUCT_NAME:
    return std::nullopt;
  case bitc::TYPE_CODE_STRUCT_ANON:
  case bitc::TYPE_CODE_STRUCT_NAMED:
  case bitc::TYPE_CODE_ARRAY:
    return rest;
  case bitc::TYPE_CODE_TARGET_TYPE:
    return rest.take_front(record.empty() ? 0 : record[0]);
  default:
    return ArrayRef<uint64_t>();
  }
}

// One pass is enough, because bitcode defines a type after its members.
void measure_types(BitstreamCursor &cursor, Extent &most) {
  if (errorToBool(cursor.EnterSubBlock(bitc::TYPE_BLOCK_ID_NEW)))
    return;
  std::vector<Extent> types;
  SmallVector<uint64_t, 64> record;
  while (auto entry = expectedToOptional(cursor.advanceSkippingSubblocks())) {
    if (entry->Kind != BitstreamEntry::Record)
      break;
    record.clear();
    auto code = expectedToOptional(cursor.readRecord(entry->ID, record));
    if (!code)
      break;
    if (auto indices = members(*code, record)) {
      Extent own = {0, 1};
      for (uint64_t index : *indices)
        if (index < types.size())
          own = {std::max(own.depth, types[index].depth + 1), SaturatingAdd(own.parts, types[index].parts)};
      types.push_back(own);
      most = {std::max(most.depth, own.depth), std::max(most.parts, own.parts)};
    }
  }
}

} // namespace

extern "C" {

struct ShimBitcodeExtent {
  // The greatest depth and the greatest number of parts of any type.
  Extent types;
  // The size of the module's metadata and constants, and of its largest body.
  size_t linked_bytes;
};

// Also writes the size of each body that there is room for.
ShimBitcodeExtent shim_measure_bitcode(ShimBytes bytes, size_t *body_sizes, size_t room) {
  Layout layout = read_layout(bytes);
  ArrayRef<size_t> bodies = layout.body_sizes;
  ShimBitcodeExtent extent = {{}, layout.metadata_size + layout.constants_size + (bodies.empty() ? 0 : *max_element(bodies))};
  for (BitstreamCursor &block : layout.types)
    measure_types(block, extent.types);
  copy(bodies.take_front(room), body_sizes);
  return extent;
}
}
