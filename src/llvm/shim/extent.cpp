// Measuring bitcode without reading it into a module.

#include "shim.h"

#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/Bitcode/LLVMBitCodes.h>
#include <llvm/Bitstream/BitstreamReader.h>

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
bool measure_types(BitstreamCursor &cursor, Extent &most) {
  if (errorToBool(cursor.EnterSubBlock(bitc::TYPE_BLOCK_ID_NEW)))
    return false;
  std::vector<Extent> types;
  SmallVector<uint64_t, 64> record;
  while (auto entry = expectedToOptional(cursor.advanceSkippingSubblocks())) {
    if (entry->Kind != BitstreamEntry::Record)
      return entry->Kind == BitstreamEntry::EndBlock;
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
  return false;
}

} // namespace

extern "C" {

struct ShimBitcodeExtent {
  // The greatest depth and the greatest number of parts of any type.
  Extent types;
  // The size of the module's metadata and constants, and of its largest body.
  size_t linked_bytes;
};

// Stops at a fault, which is for LLVM's reader to report. Also writes the size of each body that there is room for.
ShimBitcodeExtent shim_measure_bitcode(ShimBytes bytes, size_t *body_sizes, size_t room) {
  ShimBitcodeExtent extent = {};
  auto *start = reinterpret_cast<const unsigned char *>(bytes.data), *end = start + bytes.size;
  if (isBitcodeWrapper(start, end) && SkipBitcodeWrapperHeader(start, end, true))
    return extent;
  BitstreamCursor cursor(ArrayRef(start, end));
  size_t largest_body = 0, bodies = 0;
  for (bool is_sound = bool(expectedToOptional(cursor.Read(32))); is_sound;) {
    auto entry = expectedToOptional(cursor.advance());
    if (!entry || entry->Kind == BitstreamEntry::Error || entry->Kind == BitstreamEntry::EndBlock)
      break;
    if (entry->Kind == BitstreamEntry::Record) {
      is_sound = bool(expectedToOptional(cursor.skipRecord(entry->ID)));
    } else if (entry->ID == bitc::MODULE_BLOCK_ID) {
      is_sound = !errorToBool(cursor.EnterSubBlock(entry->ID));
    } else if (entry->ID == bitc::TYPE_BLOCK_ID_NEW) {
      is_sound = measure_types(cursor, extent.types);
    } else {
      size_t before = cursor.getCurrentByteNo();
      is_sound = !errorToBool(cursor.SkipBlock());
      size_t size = cursor.getCurrentByteNo() - before;
      if (entry->ID == bitc::FUNCTION_BLOCK_ID) {
        largest_body = std::max(largest_body, size);
        if (bodies < room)
          body_sizes[bodies++] = size;
      } else if (entry->ID == bitc::METADATA_BLOCK_ID || entry->ID == bitc::CONSTANTS_BLOCK_ID) {
        extent.linked_bytes += size;
      }
    }
  }
  extent.linked_bytes += largest_body;
  return extent;
}
}
