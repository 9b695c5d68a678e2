// A library for LD_PRELOAD that makes an OpenCL program build its source by way of SPIR-V. scripts/piglit uses it.
//
// Building a program runs the shell command in $TO_SPIRV, which must turn the file `source.cl` into `module.spv` with the
// options in $BUILD_OPTIONS. Kernels then come from that module. Only the program that was built last is remembered.

#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

#define NEXT(function) ((__typeof__(&function))dlsym(RTLD_NEXT, #function))

static cl_program from_source, from_spirv;

static void write_source(cl_program program) {
  size_t size = 0;
  clGetProgramInfo(program, CL_PROGRAM_SOURCE, 0, NULL, &size);
  char *source = calloc(size + 1, 1);
  clGetProgramInfo(program, CL_PROGRAM_SOURCE, size, source, NULL);
  FILE *file = fopen("source.cl", "w");
  if (!file || fputs(source, file) < 0 || fclose(file)) abort();
  free(source);
}

static cl_program read_module(cl_context context, cl_int *status) {
  FILE *file = fopen("module.spv", "rb");
  if (!file || fseek(file, 0, SEEK_END)) abort();
  size_t size = ftell(file);
  char *module = malloc(size);
  rewind(file);
  if (fread(module, 1, size, file) != size || fclose(file)) abort();
  cl_program program = clCreateProgramWithIL(context, module, size, status);
  free(module);
  return program;
}

cl_int clBuildProgram(cl_program program, cl_uint count, const cl_device_id *devices, const char *options,
                      void(CL_CALLBACK *notify)(cl_program, void *), void *data) {
  write_source(program);
  setenv("BUILD_OPTIONS", options ? options : "", 1);
  unsetenv("LD_PRELOAD");
  if (system(getenv("TO_SPIRV"))) return CL_BUILD_PROGRAM_FAILURE;

  cl_context context;
  cl_int status;
  clGetProgramInfo(program, CL_PROGRAM_CONTEXT, sizeof context, &context, NULL);
  from_source = program;
  from_spirv = read_module(context, &status);
  return status == CL_SUCCESS ? NEXT(clBuildProgram)(from_spirv, count, devices, options, notify, data) : status;
}

cl_int clGetProgramBuildInfo(cl_program program, cl_device_id device, cl_program_build_info name, size_t size,
                             void *value, size_t *written) {
  return NEXT(clGetProgramBuildInfo)(program == from_source ? from_spirv : program, device, name, size, value, written);
}

cl_kernel clCreateKernel(cl_program program, const char *name, cl_int *status) {
  return NEXT(clCreateKernel)(program == from_source ? from_spirv : program, name, status);
}
