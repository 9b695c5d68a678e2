// The calls that users of llvm-spirv's library make, on top of llvm-spirv-rs' C library. This needs C++17.
//
// The host compiles this header against its own LLVM, and a module crosses as bitcode. So the two LLVMs need not be the
// same release. Nothing runs in another process, since the bitcode is the host's own.
//
// A call that fails returns false, and fills `message`. One that succeeds puts its warnings there, if it has any.

#pragma once

#include "../llvm_spirv.h"
#include "LLVMSPIRVOpts.h"

#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/Bitcode/BitcodeWriter.h>
#include <llvm/Config/llvm-config.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/Error.h>
#include <llvm/Support/raw_ostream.h>

#include <algorithm>
#include <cstdio>
#include <istream>
#include <iterator>
#include <memory>
#include <ostream>
#include <sstream>

namespace llvm {

struct SpecConstInfoTy {
  uint32_t ID;
  // In bytes.
  uint32_t Size;
  // Such as "i1", "i32" or "f64".
  std::string Type;
};

} // namespace llvm

namespace SPIRV {
namespace detail {

inline std::optional<std::string> translate(llvm::StringRef input, const std::vector<std::string> &flags,
                                            std::string &message) {
  std::vector<const char *> list;
  for (const std::string &flag : flags)
    list.push_back(flag.c_str());
  list.push_back(nullptr);

  LlvmSpirvTranslator *translator = llvm_spirv_translator_new(LLVM_SPIRV_ISOLATE_NEVER, nullptr, 0);
  std::unique_ptr<const LlvmSpirvResult, void (*)(const LlvmSpirvResult *)> result(
      llvm_spirv_translate(translator, input.data(), input.size(), list.data()), llvm_spirv_result_free);
  llvm_spirv_translator_free(translator);

  message = result->error ? result->error->rendered : "";
  for (size_t index = 0; index < result->warning_count; ++index)
    message += std::string(message.empty() ? "" : "\n") + "warning: " + result->warnings[index]->rendered;
  if (result->error)
    return std::nullopt;
  return std::string(static_cast<const char *>(result->output), result->output_size);
}

inline std::string contents(std::istream &stream) { return {std::istreambuf_iterator<char>(stream), {}}; }

inline bool write(const std::optional<std::string> &bytes, std::ostream &stream, std::string &message) {
  if (bytes && !stream.write(bytes->data(), bytes->size()))
    message = "cannot write to the stream";
  return bytes && stream;
}

inline TranslatorOpts with_all_extensions() {
  TranslatorOpts options;
  options.enableAllExtensions();
  return options;
}

inline bool spec_constants(llvm::StringRef spirv, std::vector<llvm::SpecConstInfoTy> &constants, std::string &message) {
  std::optional<std::string> listing = translate(spirv, {"--spec-const-info"}, message);
  std::istringstream lines(listing.value_or(""));
  for (std::string line; std::getline(lines, line);) {
    unsigned id, size;
    char type[16];
    if (std::sscanf(line.c_str(), "Spec const id = %u, size in bytes = %u, type = %15s", &id, &size, type) == 3)
      constants.push_back({id, size, type});
  }
  return listing.has_value();
}

// Adds a flag for each constant of the module that has a value in the options.
inline bool specialize(llvm::StringRef spirv, const TranslatorOpts &options, std::vector<std::string> &flags,
                       std::string &message) {
  std::vector<llvm::SpecConstInfoTy> constants;
  if (options.hasSpecConsts() && !spec_constants(spirv, constants, message))
    return false;
  for (const auto &[id, size, type] : constants)
    if (uint64_t value; options.getSpecializationConstant(id, value)) {
      uint64_t bits = type == "i1" ? value != 0 : size >= 8 ? value : value & ((uint64_t(1) << 8 * size) - 1);
      flags.push_back("--spec-const=" + std::to_string(id) + ":i" + std::to_string(8 * size) + ":" + std::to_string(bits));
    }
  return true;
}

} // namespace detail

inline bool isSpirvBinary(const std::string &bytes) {
  return bytes.compare(0, 4, "\x03\x02\x23\x07") == 0 || bytes.compare(0, 4, "\x07\x23\x02\x03") == 0;
}

// Between the binary form and the text form of `.spt` files.
inline bool convertSpirv(std::istream &input, std::ostream &output, std::string &message, bool from_text, bool to_text) {
  std::optional<std::string> bytes = detail::contents(input);
  if (from_text)
    bytes = detail::translate(*bytes, {"--to-binary"}, message);
  if (bytes && to_text)
    bytes = detail::translate(*bytes, {"--to-text"}, message);
  return detail::write(bytes, output, message);
}

} // namespace SPIRV

namespace llvm {

// The module stays as it was.
inline bool writeSpirv(Module *module, const SPIRV::TranslatorOpts &options, std::ostream &spirv, std::string &message) {
  std::string bitcode, faults;
  raw_string_ostream bitcode_stream(bitcode), fault_stream(faults);
  // LLVM's writer and reader both trust the module. Broken debug information is left to the translator.
  if (bool has_broken_debug_info; verifyModule(*module, &fault_stream, &has_broken_debug_info)) {
    message = "LLVM's verifier rejects the module: " + fault_stream.str();
    return false;
  }
  WriteBitcodeToFile(*module, bitcode_stream);
  return SPIRV::detail::write(SPIRV::detail::translate(bitcode_stream.str(), options.flags(false), message), spirv, message);
}

// Allows all extensions.
inline bool writeSpirv(Module *module, std::ostream &spirv, std::string &message) {
  return writeSpirv(module, SPIRV::detail::with_all_extensions(), spirv, message);
}

// The caller owns the new module. The host's LLVM must be 17 or later.
inline bool readSpirv(LLVMContext &context, const SPIRV::TranslatorOpts &options, std::istream &stream, Module *&module,
                      std::string &message) {
  module = nullptr;
  if (LLVM_VERSION_MAJOR < 17) {
    message = "llvm-spirv-rs writes for LLVM 17 and later, and this program has LLVM " LLVM_VERSION_STRING;
    return false;
  }
  std::string spirv = SPIRV::detail::contents(stream);
  std::vector<std::string> flags = options.flags(true);
  flags.push_back("-r");
  flags.push_back("--llvm-version=" + std::to_string(std::min<int>(LLVM_VERSION_MAJOR, LLVM_SPIRV_LLVM_MAJOR)));
  if (!SPIRV::detail::specialize(spirv, options, flags, message))
    return false;
  std::optional<std::string> bitcode = SPIRV::detail::translate(spirv, flags, message);
  if (!bitcode)
    return false;
  auto parsed = parseBitcodeFile(MemoryBufferRef(*bitcode, ""), context);
  if (parsed)
    module = parsed->release();
  else
    message = toString(parsed.takeError());
  return module != nullptr;
}

// Allows all extensions.
inline bool readSpirv(LLVMContext &context, std::istream &spirv, Module *&module, std::string &message) {
  return readSpirv(context, SPIRV::detail::with_all_extensions(), spirv, module, message);
}

// Appends the scalar specialisation constants of a module.
inline bool getSpecConstInfo(std::istream &spirv, std::vector<SpecConstInfoTy> &constants) {
  std::string message;
  return SPIRV::detail::spec_constants(SPIRV::detail::contents(spirv), constants, message);
}

} // namespace llvm
