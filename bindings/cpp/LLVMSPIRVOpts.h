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

// Such as "1.2".
inline std::string formatVersionNumber(uint32_t version) {
  return std::to_string(version >> 16) + "." + std::to_string(version >> 8 & 0xff);
}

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

  void enableGenArgNameMD() { argument_names = true; }
  void setGenKernelArgNameMDEnabled(bool is_on) { argument_names = is_on; }
  bool isGenArgNameMDEnabled() const { return argument_names; }
  void setMemToRegEnabled(bool is_on) { promotes = is_on; }
  bool isSPIRVMemToRegEnabled() const { return promotes; }
  void setPreserveAuxData(bool is_on) { auxiliary_data = is_on; }
  bool preserveAuxData() const { return auxiliary_data; }
  void setAllowExtraDIExpressionsEnabled(bool is_on) { extra_operations = is_on; }
  bool allowExtraDIExpressions() const { return extra_operations; }
  void setReplaceLLVMFmulAddWithOpenCLMad(bool is_on) { uses_mad = is_on; }
  bool shouldReplaceLLVMFmulAddWithOpenCLMad() const { return uses_mad; }
  void setEmitFunctionPtrAddrSpace(bool is_on) { code_address_space = is_on; }
  bool shouldEmitFunctionPtrAddrSpace() const { return code_address_space; }
  void setUseLLVMTarget(bool is_on) { uses_back_end = is_on; }
  bool getUseLLVMTarget() const { return uses_back_end; }
  void setPreserveOCLKernelArgTypeMetadataThroughString(bool is_on) { argument_types = is_on; }
  bool shouldPreserveOCLKernelArgTypeMetadataThroughString() const { return argument_types; }

  // Intrinsics that have no translation are imported if their names start with one of these. "" stands for all.
  void setSPIRVAllowUnknownIntrinsics(const ArgList &prefixes) {
    imported_prefixes.clear();
    for (llvm::StringRef prefix : prefixes)
      imported_prefixes.push_back(prefix.str());
  }
  bool isSPIRVAllowUnknownIntrinsicsEnabled() const { return !imported_prefixes.empty(); }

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
        "--spirv-max-version=" + formatVersionNumber(uint32_t(max_version)),
        "--spirv-ext=" + extension_list(is_reverse),
        "--spirv-target-env=" + name(builtins, {"CL1.2", "CL2.0", "SPV-IR"}),
        "--spirv-builtin-format=" + name(builtin_format, {"function", "global"}),
        "--spirv-debug-info-version=" +
            name(debug_format, {"legacy", "ocl-100", "nonsemantic-shader-100", "nonsemantic-shader-200"}),
        "--spirv-fp-contract=" + name(contraction, {"on", "off", "fast"}),
        "--spirv-ext-inst=" + name(instruction_set, {"none", "OpenCL.std"}),
        "--spirv-gen-kernel-arg-name-md=" + std::to_string(argument_names),
        "--spirv-mem2reg=" + std::to_string(promotes),
        "--spirv-preserve-auxdata=" + std::to_string(auxiliary_data),
        "--spirv-allow-extra-diexpressions=" + std::to_string(extra_operations),
        "--spirv-replace-fmuladd-with-ocl-mad=" + std::to_string(uses_mad),
        "--spirv-emit-function-ptr-addr-space=" + std::to_string(code_address_space),
        "--spirv-use-llvm-backend-target=" + std::to_string(uses_back_end),
        "--preserve-ocl-kernel-arg-type-metadata-through-string=" + std::to_string(argument_types),
    };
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
  bool argument_names = false, promotes = false, auxiliary_data = false, extra_operations = false, uses_mad = true;
  bool code_address_space = false, uses_back_end = false, argument_types = false;
  std::map<uint32_t, uint64_t> spec_constants;
  std::vector<std::string> imported_prefixes, further_flags;
};

} // namespace SPIRV
