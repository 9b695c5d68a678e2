// Finding the parts of a module in bitcode. `layout.h` says what is found.

#include "layout.h"

#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/Bitcode/LLVMBitCodes.h>

using namespace llvm;

namespace {

bool enter_module(BitstreamCursor &cursor, Layout &layout) {
  // The magic number.
  if (!expectedToOptional(cursor.Read(32)))
    return false;
  while (auto entry = expectedToOptional(cursor.advance())) {
    if (entry->Kind == BitstreamEntry::SubBlock && entry->ID == bitc::MODULE_BLOCK_ID) {
      unsigned words = 0;
      if (errorToBool(cursor.EnterSubBlock(entry->ID, &words)))
        break;
      layout.start = cursor.GetCurrentBitNo(), layout.end = layout.start + uint64_t(words) * 32;
      layout.code_width = cursor.getAbbrevIDWidth();
      return true;
    }
    bool is_skipped = entry->Kind == BitstreamEntry::Record ? bool(expectedToOptional(cursor.skipRecord(entry->ID)))
                                                            : entry->Kind == BitstreamEntry::SubBlock && !errorToBool(cursor.SkipBlock());
    if (!is_skipped)
      break;
  }
  return false;
}

bool note_block(BitstreamCursor &cursor, unsigned id, Layout &layout) {
  if (id == bitc::TYPE_BLOCK_ID_NEW)
    layout.types.push_back(cursor);
  else if (id == bitc::METADATA_BLOCK_ID)
    layout.metadata.push_back(cursor);
  size_t before = cursor.getCurrentByteNo();
  if (errorToBool(cursor.SkipBlock()))
    return false;
  size_t size = cursor.getCurrentByteNo() - before;
  if (id == bitc::FUNCTION_BLOCK_ID)
    layout.body_sizes.push_back(size);
  else if (id == bitc::METADATA_BLOCK_ID)
    layout.metadata_size += size;
  else if (id == bitc::CONSTANTS_BLOCK_ID)
    layout.constants_size += size;
  return true;
}

// Whether the 32 bits before the cursor hold this number.
bool follows_word(BitstreamCursor &cursor, uint64_t number) {
  return !errorToBool(cursor.JumpToBit(cursor.GetCurrentBitNo() - 32)) && expectedToOptional(cursor.Read(32)) == number;
}

} // namespace

Layout read_layout(ShimBytes file) {
  Layout layout;
  auto *first = reinterpret_cast<const unsigned char *>(file.data), *last = first + file.size;
  if (file.size < 4 || (isBitcodeWrapper(first, last) && SkipBitcodeWrapperHeader(first, last, true)) || last - first < 4 ||
      !isRawBitcode(first, last))
    return layout;
  BitstreamCursor cursor(layout.bytes = ArrayRef(first, last));
  if (!enter_module(cursor, layout))
    return layout;
  bool is_current = true;
  for (SmallVector<uint64_t, 64> record;; record.clear()) {
    uint64_t place = cursor.GetCurrentBitNo();
    auto entry = expectedToOptional(cursor.advance());
    if (!entry || entry->Kind == BitstreamEntry::Error)
      return layout;
    bool is_block = entry->Kind == BitstreamEntry::SubBlock, is_end = entry->Kind == BitstreamEntry::EndBlock;
    if (!layout.tail && (is_end || (is_block && entry->ID == bitc::VALUE_SYMTAB_BLOCK_ID)))
      layout.tail = place;
    if (is_end) {
      layout.is_regular = is_current && layout.tail % 32 == 0 && cursor.GetCurrentBitNo() == layout.end;
      return layout;
    }
    if (is_block) {
      if (!note_block(cursor, entry->ID, layout))
        return layout;
      continue;
    }
    auto code = expectedToOptional(cursor.readRecord(entry->ID, record));
    if (!code)
      return layout;
    if (code == bitc::MODULE_CODE_VERSION)
      is_current &= record == ArrayRef<uint64_t>{2};
    if (code == bitc::MODULE_CODE_VSTOFFSET) {
      layout.index_field = cursor.GetCurrentBitNo() - 32;
      is_current &= record.size() == 1 && follows_word(cursor, record[0]);
    }
  }
}
