// Finding the parts of a module in bitcode. `outline.h` says what is found.

#include "outline.h"

#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/Bitcode/LLVMBitCodes.h>

using namespace llvm;

namespace {

bool enter_module(BitstreamCursor &cursor, Outline &outline) {
  // The magic number.
  if (!expectedToOptional(cursor.Read(32)))
    return false;
  while (auto entry = expectedToOptional(cursor.advance())) {
    if (entry->Kind == BitstreamEntry::SubBlock && entry->ID == bitc::MODULE_BLOCK_ID) {
      unsigned words = 0;
      if (errorToBool(cursor.EnterSubBlock(entry->ID, &words)))
        break;
      outline.start = cursor.GetCurrentBitNo(), outline.end = outline.start + uint64_t(words) * 32;
      outline.code_width = cursor.getAbbrevIDWidth();
      return true;
    }
    bool is_skipped = entry->Kind == BitstreamEntry::Record ? bool(expectedToOptional(cursor.skipRecord(entry->ID)))
                                                            : entry->Kind == BitstreamEntry::SubBlock && !errorToBool(cursor.SkipBlock());
    if (!is_skipped)
      break;
  }
  return false;
}

bool note_block(BitstreamCursor &cursor, unsigned id, Outline &outline) {
  if (id == bitc::TYPE_BLOCK_ID_NEW)
    outline.types.push_back(cursor);
  else if (id == bitc::METADATA_BLOCK_ID)
    outline.metadata.push_back(cursor);
  size_t before = cursor.getCurrentByteNo();
  if (errorToBool(cursor.SkipBlock()))
    return false;
  size_t size = cursor.getCurrentByteNo() - before;
  if (id == bitc::FUNCTION_BLOCK_ID)
    outline.body_sizes.push_back(size);
  else if (id == bitc::METADATA_BLOCK_ID)
    outline.metadata_size += size;
  else if (id == bitc::CONSTANTS_BLOCK_ID)
    outline.constants_size += size;
  return true;
}

// Whether the 32 bits before the cursor hold this number.
bool follows_word(BitstreamCursor &cursor, uint64_t number) {
  return !errorToBool(cursor.JumpToBit(cursor.GetCurrentBitNo() - 32)) && expectedToOptional(cursor.Read(32)) == number;
}

} // namespace

Outline read_outline(ShimBytes file) {
  Outline outline;
  auto *first = reinterpret_cast<const unsigned char *>(file.data), *last = first + file.size;
  if (file.size < 4 || (isBitcodeWrapper(first, last) && SkipBitcodeWrapperHeader(first, last, true)) || last - first < 4 ||
      !isRawBitcode(first, last))
    return outline;
  BitstreamCursor cursor(outline.bytes = ArrayRef(first, last));
  if (!enter_module(cursor, outline))
    return outline;
  bool is_current = true;
  for (SmallVector<uint64_t, 64> record;; record.clear()) {
    uint64_t place = cursor.GetCurrentBitNo();
    auto entry = expectedToOptional(cursor.advance());
    if (!entry || entry->Kind == BitstreamEntry::Error)
      return outline;
    bool is_block = entry->Kind == BitstreamEntry::SubBlock, is_end = entry->Kind == BitstreamEntry::EndBlock;
    if (!outline.tail && (is_end || (is_block && entry->ID == bitc::VALUE_SYMTAB_BLOCK_ID)))
      outline.tail = place;
    if (is_end) {
      outline.is_regular = is_current && outline.tail % 32 == 0 && cursor.GetCurrentBitNo() == outline.end;
      return outline;
    }
    if (is_block) {
      if (!note_block(cursor, entry->ID, outline))
        return outline;
      continue;
    }
    auto code = expectedToOptional(cursor.readRecord(entry->ID, record));
    if (!code)
      return outline;
    if (code == bitc::MODULE_CODE_VERSION)
      is_current &= record == ArrayRef<uint64_t>{2};
    if (code == bitc::MODULE_CODE_VSTOFFSET) {
      outline.index_field = cursor.GetCurrentBitNo() - 32;
      is_current &= record.size() == 1 && follows_word(cursor, record[0]);
    }
  }
}
