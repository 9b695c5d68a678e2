// The options that users of llvm-spirv's library set, kept as the flags that llvm-spirv-rs takes.

#pragma once

#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringRef.h>

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace SPIRV {

// As in a module's header.
enum class VersionNumber : uint32_t {
  SPIRV_1_0 = 0x10000,
  SPIRV_1_1 = 0x10100,
  SPIRV_1_2 = 0x10200,
  SPIRV_1_3 = 0x10300,
  SPIRV_1_4 = 0x10400,
  SPIRV_1_5 = 0x10500,
  SPIRV_1_6 = 0x10600,
  MinimumVersion = SPIRV_1_0,
  MaximumVersion = SPIRV_1_6
};

enum class ExtensionID : uint32_t {
  First,
#define EXT(NAME) NAME,
#include "LLVMSPIRVExtensions.inc"
#undef EXT
  Last
};

enum class BIsRepresentation : uint32_t { OpenCL12, OpenCL20, SPIRVFriendlyIR };
enum class BuiltinFormat : uint32_t { Function, Global };
enum class DebugInfoEIS : uint32_t {
  SPIRV_Debug,
  OpenCL_DebugInfo_100,
  NonSemantic_Shader_DebugInfo_100,
  NonSemantic_Shader_DebugInfo_200
};
enum class ExtInst : uint32_t { None, OpenCL };
enum class FPContractMode : uint32_t { On, Off, Fast };

class TranslatorOpts {
public:
  using ExtensionsStatusMap = std::map<ExtensionID, std::optional<bool>>;
  using ArgList = llvm::SmallVector<llvm::StringRef, 4>;

  // By default no extension is allowed, in either direction.
  TranslatorOpts() = default;
  TranslatorOpts(VersionNumber max_version, const ExtensionsStatusMap &extensions = {})
      : max_version(max_version), extensions(extensions) {}

  VersionNumber getMaxVersion() const { return max_version; }
  bool isAllowedToUseVersion(VersionNumber version) const { return version <= max_version; }

  // As --spirv-ext=+all: an extension that drivers do not read yet is used only if it is also allowed by its name.
  void enableAllExtensions() {
    allows_all = true;
    for (auto &[extension, is_allowed] : extensions)
      if (is_allowed == false)
        is_allowed.reset();
  }
  void setAllowedToUseExtension(ExtensionID extension, bool is_allowed = true) { extensions[extension] = is_allowed; }
  bool isAllowedToUseExtension(ExtensionID extension) const {
    auto found = extensions.find(extension);
    return found == extensions.end() ? allows_all : found->second.value_or(allows_all);
  }

  void setDesiredBIsRepresentation(BIsRepresentation value) { builtins = value; }
  BIsRepresentation getDesiredBIsRepresentation() const { return builtins; }
  void setBuiltinFormat(BuiltinFormat value) { builtin_format = value; }
  BuiltinFormat getBuiltinFormat() const { return builtin_format; }
  void setDebugInfoEIS(DebugInfoEIS value) { debug_format = value; }
  DebugInfoEIS getDebugInfoEIS() const { return debug_format; }
  void setFPContractMode(FPContractMode value) { contraction = value; }
  FPContractMode getFPContractMode() const { return contraction; }
  void setExtInst(ExtInst value) { instruction_set = value; }
  ExtInst getExtInst() const { return instruction_set; }

  void enableGenArgNameMD() { setGenKernelArgNameMDEnabled(true); }
  void setGenKernelArgNameMDEnabled(bool is_on) { switches["--spirv-gen-kernel-arg-name-md"] = is_on; }
  void setMemToRegEnabled(bool is_on) { switches["--spirv-mem2reg"] = is_on; }
  void setPreserveAuxData(bool is_on) { switches["--spirv-preserve-auxdata"] = is_on; }
  void setAllowExtraDIExpressionsEnabled(bool is_on) { switches["--spirv-allow-extra-diexpressions"] = is_on; }
  void setReplaceLLVMFmulAddWithOpenCLMad(bool is_on) { switches["--spirv-replace-fmuladd-with-ocl-mad"] = is_on; }
  void setEmitFunctionPtrAddrSpace(bool is_on) { switches["--spirv-emit-function-ptr-addr-space"] = is_on; }
  void setUseLLVMTarget(bool is_on) { switches["--spirv-use-llvm-backend-target"] = is_on; }
  void setPreserveOCLKernelArgTypeMetadataThroughString(bool is_on) {
    switches["--preserve-ocl-kernel-arg-type-metadata-through-string"] = is_on;
  }

  // Intrinsics that have no translation are imported if their names start with one of these. "" stands for all.
  void setSPIRVAllowUnknownIntrinsics(const ArgList &prefixes) {
    imported_prefixes.clear();
    for (llvm::StringRef prefix : prefixes)
      imported_prefixes.push_back(prefix.str());
  }

  // The value's low bits, as many as the constant has. A module without the constant ignores it.
  void setSpecConst(uint32_t id, uint64_t value) { spec_constants[id] = value; }
  bool getSpecializationConstant(uint32_t id, uint64_t &value) const {
    auto found = spec_constants.find(id);
    return found != spec_constants.end() && (value = found->second, true);
  }

  // The rest is llvm-spirv-rs' own.

  // Any flag of the program that names no file, such as "-Werror" or "--spirv-target-env=vulkan1.3". It wins over the
  // settings above.
  void addFlag(std::string flag) { further_flags.push_back(std::move(flag)); }

  bool hasSpecConsts() const { return !spec_constants.empty(); }

  // All settings but the specialisation constants, whose flag depends on the module.
  std::vector<std::string> flags(bool is_reverse) const {
    std::vector<std::string> flags = {
        "--spirv-max-version=1." + std::to_string(uint32_t(max_version) >> 8 & 0xff),
        "--spirv-ext=" + extension_list(is_reverse),
        "--spirv-target-env=" + name(builtins, {"CL1.2", "CL2.0", "SPV-IR"}),
        "--spirv-builtin-format=" + name(builtin_format, {"function", "global"}),
        "--spirv-debug-info-version=" +
            name(debug_format, {"legacy", "ocl-100", "nonsemantic-shader-100", "nonsemantic-shader-200"}),
        "--spirv-fp-contract=" + name(contraction, {"on", "off", "fast"}),
        "--spirv-ext-inst=" + name(instruction_set, {"none", "OpenCL.std"}),
    };
    for (const auto &[flag, is_on] : switches)
      flags.push_back(flag + (is_on ? "=true" : "=false"));
    for (const std::string &prefix : imported_prefixes)
      flags.push_back("--spirv-allow-unknown-intrinsics=" + prefix);
    flags.insert(flags.end(), further_flags.begin(), further_flags.end());
    return flags;
  }

private:
  template <typename Enum> static std::string name(Enum value, std::initializer_list<const char *> names) {
    return size_t(value) < names.size() ? names.begin()[size_t(value)] : "unknown";
  }

  std::string extension_list(bool is_reverse) const {
    std::string list = allows_all ? "+all" : is_reverse ? "-all" : "";
    // An extension may have two names, and a table of all names may allow only one. So what is allowed comes last.
    for (bool pass : {false, true})
      for (const auto &[extension, is_allowed] : extensions)
        if (is_allowed == pass && extension > ExtensionID::First && extension < ExtensionID::Last)
          list += (pass ? ",+" : ",-") + name(extension, {"",
#define EXT(NAME) #NAME,
#include "LLVMSPIRVExtensions.inc"
#undef EXT
                                                         });
    return list;
  }

  VersionNumber max_version = VersionNumber::MaximumVersion;
  ExtensionsStatusMap extensions;
  bool allows_all = false;
  BIsRepresentation builtins = BIsRepresentation::OpenCL12;
  BuiltinFormat builtin_format = BuiltinFormat::Function;
  DebugInfoEIS debug_format = DebugInfoEIS::OpenCL_DebugInfo_100;
  FPContractMode contraction = FPContractMode::On;
  ExtInst instruction_set = ExtInst::OpenCL;
  std::map<std::string, bool> switches;
  std::map<uint32_t, uint64_t> spec_constants;
  std::vector<std::string> imported_prefixes, further_flags;
};

} // namespace SPIRV
