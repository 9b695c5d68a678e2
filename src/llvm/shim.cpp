// What LLVM's C API lacks, and no translation logic. shim.rs declares these functions.

#include <llvm-c/Core.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Intrinsics.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/Verifier.h>
#include <llvm/IRReader/IRReader.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/SourceMgr.h>

#include <mutex>

using namespace llvm;

extern "C" {

struct ShimBytes {
  const char *data;
  size_t size;
};

// The strings are freed with LLVMDisposeMessage.
struct ShimParseError {
  char *message;
  char *line_text;
  int line;
  int column;
};

// A null terminator must follow the bytes, unless they are bitcode.
LLVMModuleRef shim_parse(LLVMContextRef context, ShimBytes bytes, ShimParseError *error) {
  // The upgrade aborts the process on invalid IR that has debug information, and only this switch turns it off.
  static std::once_flag once;
  std::call_once(once, [] {
    if (cl::Option *option = cl::getRegisteredOptions().lookup("disable-auto-upgrade-debug-info"))
      static_cast<cl::opt<bool> *>(option)->setValue(true);
  });
  SMDiagnostic diagnostic;
  auto module = parseIR(MemoryBufferRef({bytes.data, bytes.size}, ""), diagnostic, *unwrap(context));
  if (!module)
    *error = {LLVMCreateMessage(diagnostic.getMessage().str().c_str()),
              LLVMCreateMessage(diagnostic.getLineContents().str().c_str()), diagnostic.getLineNo(),
              diagnostic.getColumnNo()};
  return wrap(module.release());
}

// Null for a valid module. Unlike the C API, this tells broken debug information from broken code.
char *shim_verify(LLVMModuleRef module, bool *broken_debug_info) {
  std::string report;
  raw_string_ostream stream(report);
  return verifyModule(*unwrap(module), &stream, broken_debug_info) ? LLVMCreateMessage(report.c_str()) : nullptr;
}

bool shim_function_is_broken(LLVMValueRef function) { return verifyFunction(*unwrap<Function>(function)); }

const uint64_t *shim_integer_words(LLVMValueRef value, size_t *count) {
  const APInt &integer = unwrap<ConstantInt>(value)->getValue();
  *count = integer.getNumWords();
  return integer.getRawData();
}

uint64_t shim_float_bits(LLVMValueRef value) {
  return unwrap<ConstantFP>(value)->getValue().bitcastToAPInt().getRawData()[0];
}

ShimBytes shim_sync_scope_name(LLVMContextRef context, unsigned id) {
  StringRef name = unwrap(context)->getSyncScopeName(id).value_or("");
  return {name.data(), name.size()};
}

ShimBytes shim_intrinsic_base_name(unsigned id) {
  StringRef name = Intrinsic::getBaseName(id);
  return {name.data(), name.size()};
}

bool shim_has_attachments(LLVMValueRef value) {
  if (auto *instruction = dyn_cast<Instruction>(unwrap(value)))
    return instruction->hasMetadataOtherThanDebugLoc();
  auto *object = dyn_cast<GlobalObject>(unwrap(value));
  return object && object->hasMetadata();
}

LLVMValueRef shim_attachment(LLVMValueRef value, ShimBytes kind) {
  StringRef name(kind.data, kind.size);
  auto *instruction = dyn_cast<Instruction>(unwrap(value));
  MDNode *node = instruction ? instruction->getMetadata(name) : unwrap<GlobalObject>(value)->getMetadata(name);
  return node ? wrap(MetadataAsValue::get(node->getContext(), node)) : nullptr;
}

LLVMBasicBlockRef shim_split_before(LLVMValueRef value) {
  auto *instruction = unwrap<Instruction>(value);
  return wrap(instruction->getParent()->splitBasicBlockBefore(instruction));
}

void shim_remove_dead_constant_users(LLVMValueRef value) { unwrap<Constant>(value)->removeDeadConstantUsers(); }
}
