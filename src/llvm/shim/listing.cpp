// Making LLVM's reader list the debug nodes that bitcode keeps outside its bodies.
//
// Only the reader knows those nodes, and it has no way to ask for them. So a copy of the file gets named metadata with
// all their numbers. That goes after the last body, where it moves nothing, in place of the index of bodies. A reader
// that has no index skips over the bodies to the module's end, and so finds it.

#include "layout.h"

#include <llvm/Bitcode/LLVMBitCodes.h>
#include <llvm/Bitstream/BitstreamWriter.h>
#include <llvm/Support/Endian.h>
#include <llvm/Support/SmallVectorMemoryBuffer.h>

#include <numeric>

using namespace llvm;

namespace {

struct Numbering {
  uint64_t next = 0;
  std::vector<uint64_t> debug_nodes;
  bool has_unit = false;
};

// Numbers a block's metadata as LLVM's reader does. False at a record that is damaged, or that no release writes today.
// False too at a location or an assignment's id. Valid bodies seldom share one, and only a verifier that has them all can tell.
bool number_metadata(BitstreamCursor &cursor, Numbering &numbering) {
  using namespace bitc;
  if (errorToBool(cursor.EnterSubBlock(METADATA_BLOCK_ID)))
    return false;
  for (SmallVector<uint64_t, 64> record;; record.clear()) {
    auto entry = expectedToOptional(cursor.advanceSkippingSubblocks());
    if (!entry || entry->Kind != BitstreamEntry::Record)
      return entry && entry->Kind == BitstreamEntry::EndBlock;
    StringRef blob;
    unsigned code = expectedToOptional(cursor.readRecord(entry->ID, record, &blob)).value_or(0);
    auto is = [&](std::initializer_list<unsigned> codes) { return is_contained(codes, code); };
    auto is_within = [&](unsigned first, unsigned last) { return first <= code && code <= last; };
    numbering.has_unit |= code == METADATA_COMPILE_UNIT;
    if (code == METADATA_STRINGS && !record.empty())
      numbering.next += record[0];
    else if (is({METADATA_VALUE, METADATA_NODE, METADATA_DISTINCT_NODE, METADATA_EXPRESSION}))
      ++numbering.next;
    else if (is_within(METADATA_GENERIC_DEBUG, METADATA_MACRO_FILE) ||
             is({METADATA_GLOBAL_VAR_EXPR, METADATA_LABEL, METADATA_STRING_TYPE, METADATA_COMMON_BLOCK,
                 METADATA_GENERIC_SUBRANGE, METADATA_SUBRANGE_TYPE, METADATA_FIXED_POINT_TYPE}))
      numbering.debug_nodes.push_back(numbering.next++);
    else if (!is({METADATA_NAME, METADATA_NAMED_NODE, METADATA_GLOBAL_DECL_ATTACHMENT, METADATA_INDEX_OFFSET, METADATA_INDEX}))
      return false;
  }
}

// A block with the named metadata, and the mark of the module's end.
SmallVector<char, 0> new_tail(unsigned code_width, StringRef name, ArrayRef<uint64_t> nodes) {
  SmallVector<char, 0> bytes;
  BitstreamWriter writer(bytes);
  writer.EnterSubblock(bitc::MODULE_BLOCK_ID, code_width);
  size_t header = bytes.size();
  writer.EnterSubblock(bitc::METADATA_BLOCK_ID, 2);
  writer.EmitRecord(bitc::METADATA_NAME, arrayRefFromStringRef(name));
  writer.EmitRecord(bitc::METADATA_NAMED_NODE, nodes);
  writer.ExitBlock();
  writer.ExitBlock();
  return {bytes.begin() + header, bytes.end()};
}

} // namespace

// A copy of bitcode in which `!name` lists the nodes, but for expressions. Null unless the module has a
// compile unit, and several bodies that together are larger than the metadata outside them.
extern "C" LLVMMemoryBufferRef shim_list_debug_nodes(ShimBytes bitcode, ShimBytes name) {
  Layout layout = read_layout(bitcode);
  ArrayRef<size_t> bodies = layout.body_sizes;
  if (!layout.is_regular || bodies.size() < 2 || std::reduce(bodies.begin(), bodies.end()) < layout.metadata_size)
    return nullptr;
  Numbering numbering;
  if (!all_of(layout.metadata, [&](BitstreamCursor &block) { return number_metadata(block, numbering); }) || !numbering.has_unit)
    return nullptr;

  auto tail = new_tail(layout.code_width, {name.data, name.size}, numbering.debug_nodes);
  SmallVector<char, 0> copy;
  copy.reserve(bitcode.size + tail.size());
  copy.append(layout.bytes.begin(), layout.bytes.begin() + layout.tail / 8);
  copy.append(tail);
  copy.append(layout.bytes.begin() + layout.end / 8, layout.bytes.end());
  auto set_word = [&](uint64_t bit, uint32_t word) {
    support::endian::writeAtBitAlignment<uint32_t, endianness::little, support::unaligned>(copy.data() + bit / 8, word, bit % 8);
  };
  set_word(layout.start - 32, (layout.tail - layout.start) / 32 + tail.size() / 4);
  // The field counts from the word before the module, so this says that there is no index.
  if (layout.index_field)
    set_word(layout.index_field, 1);
  return wrap(new SmallVectorMemoryBuffer(std::move(copy), false));
}
