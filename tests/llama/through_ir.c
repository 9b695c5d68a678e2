// A library for LD_PRELOAD that replaces each shader of a Vulkan program. scripts/llama uses it.
//
// Creating a shader module runs the shell command in $REPLACE, which must turn the file `in.spv` into `out.spv`. If it
// fails, so does the program. The program must find Vulkan's functions with vkGetInstanceProcAddr, as ggml does.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <vulkan/vulkan.h>

static PFN_vkGetDeviceProcAddr next_device_function;
static PFN_vkCreateShaderModule next_create;

static void check(int holds, const char *what) {
  if (holds) return;
  fprintf(stderr, "through_ir: cannot %s\n", what);
  _Exit(1);
}

static VkResult create(VkDevice device, const VkShaderModuleCreateInfo *info, const VkAllocationCallbacks *allocator,
                       VkShaderModule *module) {
  // ggml creates its pipelines on several threads.
  static pthread_mutex_t files = PTHREAD_MUTEX_INITIALIZER;
  pthread_mutex_lock(&files);
  FILE *file = fopen("in.spv", "wb");
  check(file && fwrite(info->pCode, info->codeSize, 1, file) == 1 && !fclose(file), "write in.spv");
  check(getenv("REPLACE") && !system(getenv("REPLACE")), "replace the shader");

  VkShaderModuleCreateInfo replaced = *info;
  file = fopen("out.spv", "rb");
  check(file && !fseek(file, 0, SEEK_END), "open out.spv");
  replaced.codeSize = ftell(file);
  uint32_t *words = malloc(replaced.codeSize);
  rewind(file);
  check(fread(words, replaced.codeSize, 1, file) == 1 && !fclose(file), "read out.spv");
  pthread_mutex_unlock(&files);

  replaced.pCode = words;
  VkResult result = next_create(device, &replaced, allocator, module);
  free(words);
  return result;
}

static PFN_vkVoidFunction device_function(VkDevice device, const char *name);

// What the program gets in place of the loader's function of that name.
static PFN_vkVoidFunction interposed(const char *name, PFN_vkVoidFunction next) {
  if (next && !strcmp(name, "vkCreateShaderModule")) {
    next_create = (PFN_vkCreateShaderModule)next;
    return (PFN_vkVoidFunction)create;
  }
  if (next && !strcmp(name, "vkGetDeviceProcAddr")) {
    if (!next_device_function) next_device_function = (PFN_vkGetDeviceProcAddr)next;
    return (PFN_vkVoidFunction)device_function;
  }
  return next;
}

static PFN_vkVoidFunction device_function(VkDevice device, const char *name) {
  return interposed(name, next_device_function(device, name));
}

PFN_vkVoidFunction vkGetInstanceProcAddr(VkInstance instance, const char *name) {
  PFN_vkGetInstanceProcAddr next = (PFN_vkGetInstanceProcAddr)dlsym(RTLD_NEXT, "vkGetInstanceProcAddr");
  return interposed(name, next(instance, name));
}
