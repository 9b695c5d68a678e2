// A compiler with an LLVM of its own, which makes the calls that it would make to llvm-spirv's library. It translates the
// module of saxpy.cl to SPIR-V, back, and to SPIR-V again, and runs both.

#include <LLVMSPIRVLib.h>
#include <llvm/IRReader/IRReader.h>
#include <llvm/Support/SourceMgr.h>

#include <iostream>

#include "run_saxpy.h"

static bool run(const std::string &spirv) { return run_saxpy(spirv.data(), spirv.size()); }

int main(int argc, char **argv) {
  llvm::LLVMContext context;
  llvm::SMDiagnostic diagnostic;
  std::unique_ptr<llvm::Module> module = argc == 2 ? llvm::parseIRFile(argv[1], diagnostic, context) : nullptr;
  if (!module) {
    std::cerr << "usage: saxpy SAXPY.bc\n";
    return 2;
  }

  SPIRV::TranslatorOpts options(SPIRV::VersionNumber::SPIRV_1_2);
  options.setAllowedToUseExtension(SPIRV::ExtensionID::SPV_KHR_no_integer_wrap_decoration);
  options.setDesiredBIsRepresentation(SPIRV::BIsRepresentation::OpenCL20);

  std::stringstream spirv, again;
  std::string message;
  llvm::Module *back = nullptr;
  bool is_translated = llvm::writeSpirv(module.get(), options, spirv, message) &&
                       llvm::readSpirv(context, options, spirv, back, message) &&
                       llvm::writeSpirv(back, options, again, message);
  delete back;
  if (!is_translated) {
    std::cerr << "error: " << message << '\n';
    return 1;
  }
  return !(run(spirv.str()) && run(again.str()));
}
