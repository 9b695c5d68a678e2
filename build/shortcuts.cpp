// Faster forms of functions within LLVM, which the linker's `--wrap` puts in their place in the program.
//
// Each calls LLVM's own for all but the plain case, and none changes a translation. So the libraries, which do without
// them, give the same bytes. Where LLVM has inlined a function, its shortcut is never called.

#include <llvm/Bitcode/LLVMBitCodes.h>
#include <llvm/Bitstream/BitstreamReader.h>
#include <llvm/IR/Instruction.h>
#include <llvm/IR/ValueHandle.h>
#include <llvm/Support/Endian.h>

using namespace llvm;

// Declares `name`, which takes the place of a symbol, and `llvms_name` for LLVM's own. program.rs defines the symbols.
#define REPLACES(symbol, result, name, ...)                                                                            \
  result llvms_##name(__VA_ARGS__) asm("__real_" symbol);                                                              \
  result name(__VA_ARGS__) asm("__wrap_" symbol)

REPLACES(READ_RECORD, Expected<unsigned>, read_record, BitstreamCursor *, unsigned, SmallVectorImpl<uint64_t> &, StringRef *);
REPLACES(ENTER_BLOCK, Error, enter_block, BitstreamCursor *, unsigned, unsigned *);
REPLACES(LIST_VALUE, Error, list_value, void *, unsigned, Value *, unsigned);
REPLACES(REGISTER_HANDLE, void, register_handle, ValueHandleBase *);
REPLACES(REGISTER_COPY, void, register_copy, ValueHandleBase *, ValueHandleBase **);
REPLACES(RELEASE_HANDLE, void, release_handle, ValueHandleBase *);
REPLACES(NUMBER_INSTRUCTION, void, number_instruction, void *, const Instruction *);

namespace {

// Reads the fields of one record. LLVM's cursor returns an `Expected` for each. This one only notes that it has met
// something unusual, and its results then mean nothing.
struct Fields {
  ArrayRef<uint8_t> bytes;
  uint64_t position;
  bool is_plain = true;

  uint64_t give_up() { return is_plain = false; }

  uint64_t fixed(uint64_t width) {
    if (position / 8 + sizeof(uint64_t) > bytes.size() || width == 0 || width > 32)
      return give_up();
    uint64_t bits = support::endian::read64le(bytes.data() + position / 8) >> position % 8;
    position += width;
    return bits & ((uint64_t(1) << width) - 1);
  }

  // A number in chunks, each of which says in its highest bit whether another follows.
  uint64_t variable(uint64_t width, unsigned most_bits) {
    if (width < 2 || width > 32)
      return give_up();
    uint64_t number = 0, follows = uint64_t(1) << (width - 1);
    for (unsigned shift = 0; shift < most_bits; shift += width - 1) {
      uint64_t chunk = fixed(width);
      number |= (chunk & (follows - 1)) << shift;
      if (chunk < follows)
        return number;
    }
    return give_up();
  }

  uint64_t code_or_count() { return variable(6, 20); }

  uint64_t scalar(const BitCodeAbbrevOp &form) {
    if (form.isLiteral())
      return form.getLiteralValue();
    switch (form.getEncoding()) {
    case BitCodeAbbrevOp::Fixed:
      return fixed(form.getEncodingData());
    case BitCodeAbbrevOp::VBR:
      return variable(form.getEncodingData(), 64);
    case BitCodeAbbrevOp::Char6:
      return BitCodeAbbrevOp::DecodeChar6(fixed(6));
    default:
      return give_up();
    }
  }

  void array(const BitCodeAbbrevOp &element, SmallVectorImpl<uint64_t> &operands) {
    if (element.isLiteral() || element.getEncoding() == BitCodeAbbrevOp::Array || element.getEncoding() == BitCodeAbbrevOp::Blob)
      give_up();
    for (uint64_t left = code_or_count(); left > 0 && is_plain; --left)
      operands.push_back(scalar(element));
  }

  // Returns the record's code.
  uint64_t record(const BitCodeAbbrev *abbreviation, SmallVectorImpl<uint64_t> &operands) {
    if (!abbreviation) {
      uint64_t code = code_or_count();
      array(BitCodeAbbrevOp(BitCodeAbbrevOp::VBR, 6), operands);
      return code;
    }
    unsigned count = abbreviation->getNumOperandInfos();
    uint64_t code = scalar(abbreviation->getOperandInfo(0));
    for (unsigned index = 1; index < count; ++index) {
      const BitCodeAbbrevOp &form = abbreviation->getOperandInfo(index);
      if (index + 2 == count && form.isEncoding() && form.getEncoding() == BitCodeAbbrevOp::Array)
        array(abbreviation->getOperandInfo(++index), operands);
      else
        operands.push_back(scalar(form));
    }
    return code;
  }
};

} // namespace

// `BitstreamCursor::readRecord`, which is over a third of reading a module.
Expected<unsigned> read_record(BitstreamCursor *cursor, unsigned id, SmallVectorImpl<uint64_t> &operands, StringRef *blob) {
  Fields fields = {cursor->getBitcodeBytes(), cursor->GetCurrentBitNo()};
  size_t size = operands.size();
  auto abbreviation = id == bitc::UNABBREV_RECORD ? nullptr : expectedToOptional(cursor->getAbbrev(id)).value_or(nullptr);
  if (abbreviation || id == bitc::UNABBREV_RECORD) {
    unsigned code = fields.record(abbreviation, operands);
    if (fields.is_plain) {
      if (Error error = cursor->JumpToBit(fields.position))
        return error;
      return code;
    }
  }
  operands.truncate(size);
  return llvms_read_record(cursor, id, operands, blob);
}

// `BitstreamCursor::EnterSubBlock`. clang records the order of each value's uses, which the reader restores by sorting.
// No translation depends on that order, so this goes to the zeros at the block's end, which are the mark of the end.
Error enter_block(BitstreamCursor *cursor, unsigned block, unsigned *words) {
  if (block != bitc::USELIST_BLOCK_ID || words)
    return llvms_enter_block(cursor, block, words);
  unsigned length = 0;
  if (Error error = llvms_enter_block(cursor, block, &length))
    return error;
  uint64_t end = cursor->GetCurrentBitNo() + uint64_t(length) * 32;
  return length > 0 && cursor->canSkipToPos(end / 8) ? cursor->JumpToBit(end - cursor->getAbbrevIDWidth()) : Error::success();
}

// The instruction that the reader is putting in its list of values.
static thread_local Value *listed_instruction;

// `BitcodeReaderValueList::assignValue`. The list holds handles, which follow a value when it is replaced, and each is
// registered in a table of the context. The reader replaces no instruction while it is listed, so the next three leave
// the handle of one unregistered. Such a handle has no predecessor.
Error list_value(void *list, unsigned index, Value *value, unsigned type) {
  listed_instruction = dyn_cast<Instruction>(value);
  Error error = llvms_list_value(list, index, value, type);
  listed_instruction = nullptr;
  return error;
}

void register_handle(ValueHandleBase *handle) {
  handle->Val == listed_instruction ? handle->setPrevPtr(nullptr) : llvms_register_handle(handle);
}

void register_copy(ValueHandleBase *handle, ValueHandleBase **place) {
  place ? llvms_register_copy(handle, place) : handle->setPrevPtr(nullptr);
}

void release_handle(ValueHandleBase *handle) {
  if (handle->getPrevPtr())
    llvms_release_handle(handle);
}

// `ValueEnumerator::setInstructionID`. The writer keeps the number of every instruction in one table, which becomes a
// quarter of its memory, and asks only for those that have metadata. So all others share one entry.
void number_instruction(void *enumerator, const Instruction *instruction) {
  llvms_number_instruction(enumerator, instruction->hasMetadataOtherThanDebugLoc() ? instruction : nullptr);
}
