// The promises of the C++ header, in a host that has a shared LLVM of its own. Success prints nothing.

#include <LLVMSPIRVLib/LLVMSPIRVLib.h>
#include <llvm/AsmParser/Parser.h>
#include <llvm/Support/SourceMgr.h>

#include <cassert>

using SPIRV::ExtensionID;
using SPIRV::TranslatorOpts;

static llvm::LLVMContext context;
static std::string message;

static std::optional<std::string> written(const std::string &ir, const TranslatorOpts &options) {
  llvm::SMDiagnostic diagnostic;
  auto module = llvm::parseAssemblyString("target triple = \"spir64\"\n" + ir, diagnostic, context);
  std::ostringstream spirv;
  return llvm::writeSpirv(module.get(), options, spirv, message) ? std::optional(spirv.str()) : std::nullopt;
}

static std::string read(const std::string &spirv, const TranslatorOpts &options) {
  std::istringstream stream(spirv);
  std::string text;
  if (llvm::Module *module; llvm::readSpirv(context, options, stream, module, message))
    llvm::raw_string_ostream(text) << *std::unique_ptr<llvm::Module>(module);
  return text;
}

static bool has(const std::string &text, const char *part) { return text.find(part) != std::string::npos; }

static void extensions_are_allowed_one_by_one_or_all_at_once() {
  const char *indirect = "define void @f(ptr %g) { call void %g() ret void }";
  assert(!written(indirect, {}) && has(message, "SPV_INTEL_function_pointers"));

  // As Mesa and PoCL do, by a table of all names.
  TranslatorOpts::ExtensionsStatusMap table;
#define EXT(NAME) table[ExtensionID::NAME] = llvm::StringRef(#NAME) == "SPV_INTEL_function_pointers";
#include <LLVMSPIRVExtensions.inc>
  TranslatorOpts options(SPIRV::VersionNumber::SPIRV_1_0, table);
  std::string spirv = written(indirect, options).value();
  assert(SPIRV::isSpirvBinary(spirv) && message.empty() && has(read(spirv, options), "void %g()"));
  assert(read(spirv, {}).empty() && has(message, "SPV_INTEL_function_pointers"));

  TranslatorOpts all;
  all.enableAllExtensions();
  assert(written(indirect, all));
  all.setAllowedToUseExtension(ExtensionID::SPV_INTEL_function_pointers, false);
  assert(!written(indirect, all));
}

static void specialisation_constants_take_the_low_bits_of_their_values() {
  const char *ir = "declare i16 @_Z20__spirv_SpecConstantis(i32, i16)\n"
                   "define i16 @f() { %a = call i16 @_Z20__spirv_SpecConstantis(i32 7, i16 1) ret i16 %a }";
  std::istringstream spirv(written(ir, {}).value());
  std::vector<llvm::SpecConstInfoTy> constants;
  assert(llvm::getSpecConstInfo(spirv, constants) && constants.size() == 1);
  assert(constants[0].ID == 7 && constants[0].Size == 2 && constants[0].Type == "i16");

  TranslatorOpts options;
  options.setSpecConst(7, uint64_t(-2));
  options.setSpecConst(8, 1);
  assert(has(read(spirv.str(), options), "ret i16 -2"));
}

static void each_setter_gives_a_flag_that_the_library_knows() {
  const char *ir = "define spir_kernel void @k(float %a) { %b = call float @llvm.fmuladd.f32(float %a, float %a, float %a) ret void }";
  for (bool is_on : {false, true}) {
    TranslatorOpts options;
    for (auto set : {&TranslatorOpts::setGenKernelArgNameMDEnabled, &TranslatorOpts::setMemToRegEnabled,
                     &TranslatorOpts::setPreserveAuxData, &TranslatorOpts::setAllowExtraDIExpressionsEnabled,
                     &TranslatorOpts::setReplaceLLVMFmulAddWithOpenCLMad, &TranslatorOpts::setEmitFunctionPtrAddrSpace,
                     &TranslatorOpts::setUseLLVMTarget, &TranslatorOpts::setPreserveOCLKernelArgTypeMetadataThroughString})
      (options.*set)(is_on);
    options.setAllowedToUseExtension(ExtensionID::SPV_KHR_non_semantic_info);
    options.setSPIRVAllowUnknownIntrinsics({"llvm.genx.", ""});
    options.setDebugInfoEIS(SPIRV::DebugInfoEIS::NonSemantic_Shader_DebugInfo_200);
    options.setDesiredBIsRepresentation(SPIRV::BIsRepresentation::SPIRVFriendlyIR);
    std::string text = read(written(ir, options).value(), options);
    assert(has(text, "__spirv_ocl_mad") == is_on && has(text, "!kernel_arg_name") == is_on);
  }
}

static void faults_are_messages() {
  assert(!written("define void @f() { %a = add i32 %a, 1 ret void }", {}) && has(message, "verifier"));
  assert(read("junk", {}).empty() && !message.empty());
}

static void the_text_form_converts_both_ways() {
  std::stringstream binary(written("", {}).value()), text, again;
  assert(SPIRV::convertSpirv(binary, text, message, false, true) && has(text.str(), "MemoryModel"));
  assert(SPIRV::convertSpirv(text, again, message, true, false) && again.str() == binary.str());
}

int main() {
  extensions_are_allowed_one_by_one_or_all_at_once();
  specialisation_constants_take_the_low_bits_of_their_values();
  each_setter_gives_a_flag_that_the_library_knows();
  faults_are_messages();
  the_text_form_converts_both_ways();
}
