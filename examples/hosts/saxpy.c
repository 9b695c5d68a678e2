// Translates the bitcode of saxpy.cl to SPIR-V, back, and to SPIR-V again, and runs both modules.
//
//   cc saxpy.c $(pkg-config --cflags --libs llvm-spirv-rs OpenCL) -o saxpy && ./saxpy saxpy.bc

#include <llvm_spirv.h>
#include <stdlib.h>

#include "run_saxpy.h"

static const LlvmSpirvResult *translate(const void *input, size_t size, const char *const *flags) {
  const LlvmSpirvResult *result = llvm_spirv_translate(NULL, input, size, flags);
  for (size_t index = 0; index < result->warning_count; ++index)
    fprintf(stderr, "warning: %s\n", result->warnings[index]->rendered);
  if (result->error) {
    fprintf(stderr, "error[%s]: %s\n", result->error->code, result->error->rendered);
    exit(1);
  }
  return result;
}

int main(int argc, char **argv) {
  static char bitcode[1 << 20];
  FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
  if (!file) {
    fputs("usage: saxpy SAXPY.bc\n", stderr);
    return 2;
  }
  size_t size = fread(bitcode, 1, sizeof bitcode, file);
  fclose(file);

  const char *forward[] = {"--spirv-max-version=1.2", NULL}, *reverse[] = {"-r", "-S", NULL};
  const LlvmSpirvResult *spirv = translate(bitcode, size, forward);
  const LlvmSpirvResult *text = translate(spirv->output, spirv->output_size, reverse);
  const LlvmSpirvResult *again = translate(text->output, text->output_size, forward);

  bool has_run = run_saxpy(spirv->output, spirv->output_size) && run_saxpy(again->output, again->output_size);
  llvm_spirv_result_free(spirv);
  llvm_spirv_result_free(text);
  llvm_spirv_result_free(again);
  return !has_run;
}
