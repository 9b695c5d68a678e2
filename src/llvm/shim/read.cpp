// Reading text and bitcode.
//
// LLVM's usual readers end with `UpgradeDebugInfo`, which prints, and aborts the process if the IR is invalid. Only a
// process-wide option turns that off, so these readers go around it.

#include "shim.h"

#include <llvm/AsmParser/LLParser.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/IR/AutoUpgrade.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/DebugProgramInstruction.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/SourceMgr.h>

using namespace llvm;

// Loads a body, and makes the reader leave out `!tbaa` in this and all later ones. SPIR-V has no use for it, and reading,
// checking and storing it is a tenth of the time. The reader does that once it has seen an invalid tag, so it gets one.
static Error load_without_tbaa(Function &function) {
  if (!function.isMaterializable())
    return Error::success();
  LLVMContext &context = function.getContext();
  BasicBlock *decoy = BasicBlock::Create(context, "", &function);
  (new UnreachableInst(context, decoy))->setMetadata(LLVMContext::MD_tbaa, MDTuple::get(context, {nullptr}));
  Error error = function.materialize();
  decoy->eraseFromParent();
  // The reader has counted the decoy, so a `blockaddress` in the body names the block before the right one. None is ever
  // translated, but the verifier would object to one of the entry block.
  if (function.size() > 1)
    if (BlockAddress *address = BlockAddress::lookup(&function.front())) {
      address->replaceAllUsesWith(BlockAddress::get(function.front().getNextNode()));
      address->destroyConstant();
    }
  return error;
}

// Loads every body and lets go of the reader. The reader's last steps run while the contents are in another module, so
// that the upgrade of debug information finds none. The other upgrades among those steps are then repeated.
static Error load_all(Module &module) {
  if (Error error = module.materializeMetadata())
    return error;
  for (Function &function : module)
    if (Error error = function.materialize())
      return error;
  Module aside("", module.getContext());
  aside = std::move(module);
  Error error = aside.materializeAll();
  module = std::move(aside);
  if (!error)
    UpgradeModuleFlags(module);
  return error;
}

static std::unique_ptr<Module> parse_bitcode(MemoryBufferRef bytes, LLVMContext &context, SMDiagnostic &diagnostic) {
  auto module = getLazyBitcodeModule(bytes, context);
  if (Error error = module ? load_all(**module) : module.takeError()) {
    diagnostic = SMDiagnostic("", SourceMgr::DK_Error, toString(std::move(error)));
    return nullptr;
  }
  return std::move(*module);
}

static std::unique_ptr<Module> parse_text(MemoryBufferRef text, LLVMContext &context, SMDiagnostic &diagnostic) {
  SourceMgr sources;
  sources.AddNewSourceBuffer(MemoryBuffer::getMemBuffer(text), SMLoc());
  // The lexer would print its warnings.
  sources.setDiagHandler([](const SMDiagnostic &, void *) {});
  auto module = std::make_unique<Module>("", context);
  if (LLParser(text.getBuffer(), sources, diagnostic, module.get(), nullptr, context).Run(/*UpgradeDebugInfo=*/false))
    return nullptr;
  return module;
}

// The upgrade of `llvm.dbg.label` can leave a label with no node or no location, on which the verifier crashes. This
// gives such a label empty nodes, which the verifier reports as broken debug information.
static void fill_labels(Module *module) {
  MDNode *empty = MDTuple::get(module->getContext(), {});
  for (Function &function : *module)
    for (Instruction &instruction : instructions(function))
      for (DbgRecord &record : make_early_inc_range(instruction.getDbgRecordRange()))
        if (auto *label = dyn_cast<DbgLabelRecord>(&record); label && !(label->getRawLabel() && label->getDebugLoc())) {
          DbgLabelRecord::createUnresolvedDbgLabelRecord(empty, empty)->insertBefore(label);
          label->eraseFromParent();
        }
}

static char *message_of(Error error) { return error ? LLVMCreateMessage(toString(std::move(error)).c_str()) : nullptr; }

extern "C" {

// The strings are freed with LLVMDisposeMessage.
struct ShimParseError {
  char *message;
  char *line_text;
  int line;
  int column;
};

// A null terminator must follow the bytes, unless they are bitcode.
LLVMModuleRef shim_parse(LLVMContextRef context, ShimBytes bytes, bool is_bitcode, ShimParseError *error) {
  SMDiagnostic diagnostic;
  auto parse = is_bitcode ? parse_bitcode : parse_text;
  auto module = parse(MemoryBufferRef({bytes.data, bytes.size}, ""), *unwrap(context), diagnostic);
  if (!module)
    *error = {LLVMCreateMessage(diagnostic.getMessage().str().c_str()),
              LLVMCreateMessage(diagnostic.getLineContents().str().c_str()), diagnostic.getLineNo(),
              diagnostic.getColumnNo()};
  else if (StringRef(bytes.data, bytes.size).contains("llvm.dbg.label"))
    fill_labels(module.get());
  return wrap(module.release());
}

// Opens bitcode without loading its bodies. Returns null at any fault, and for a module that may need `fill_labels`.
// The bytes must outlive the module.
LLVMModuleRef shim_open(LLVMContextRef context, ShimBytes bytes) {
  MemoryBufferRef buffer({bytes.data, bytes.size}, "");
  auto module = expectedToOptional(getLazyBitcodeModule(buffer, *unwrap(context)));
  auto is_label = [](Function &function) { return function.getName().starts_with("llvm.dbg.label"); };
  if (!module || any_of(**module, is_label) || errorToBool((*module)->materializeMetadata()))
    return nullptr;
  return wrap(module->release());
}

// The next two give null on success, and otherwise the reader's message.
char *shim_load(Function *function) { return message_of(load_without_tbaa(*function)); }

char *shim_load_all(LLVMModuleRef module) { return message_of(load_all(*unwrap(module))); }

bool shim_is_lazy(LLVMModuleRef module) { return !unwrap(module)->isMaterialized(); }

// Every context that opens the same bitcode lists its identified structs in the same order. Returns their number, and
// writes as many as there is room for.
size_t shim_identified_structs(LLVMModuleRef module, LLVMTypeRef *types, size_t room) {
  std::vector<StructType *> all = unwrap(module)->getIdentifiedStructTypes();
  for (size_t index = 0; index < std::min(room, all.size()); ++index)
    types[index] = wrap(all[index]);
  return all.size();
}

// Empty for bitcode that names no producer, or is too damaged to tell.
char *shim_bitcode_producer(ShimBytes bytes) {
  auto producer = expectedToOptional(getBitcodeProducerString(MemoryBufferRef({bytes.data, bytes.size}, "")));
  return LLVMCreateMessage(producer.value_or("").c_str());
}
}
