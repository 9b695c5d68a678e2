// The promises of the C library. The argument is bitcode with debug information. Success prints nothing.
//
// malloc counts its threads' caches as allocated, so run this with GLIBC_TUNABLES=glibc.malloc.tcache_count=0.

#define _GNU_SOURCE
#include <assert.h>
#include <llvm_spirv.h>
#include <malloc.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define FLAGS(...) ((const char *[]){__VA_ARGS__, NULL})
#define IS(text, wanted) (strcmp(text, wanted) == 0)

static char bitcode[1 << 16];
static size_t size;
static const LlvmSpirvResult *expected;

static const LlvmSpirvResult *of_text(const char *text, const char *const *flags) {
  return llvm_spirv_translate(NULL, text, strlen(text), flags);
}

static void check_translation(const LlvmSpirvTranslator *translator) {
  const LlvmSpirvResult *result = llvm_spirv_translate(translator, bitcode, size, NULL);
  assert(!result->error && result->output_size == expected->output_size);
  assert(memcmp(result->output, expected->output, result->output_size) == 0);
  llvm_spirv_result_free(result);
}

// The first worker that the main thread has started, or 0.
static pid_t worker(void) {
  char path[64];
  pid_t child = 0;
  sprintf(path, "/proc/self/task/%d/children", getpid());
  FILE *file = fopen(path, "r");
  (void)!fscanf(file, "%d", &child);
  fclose(file);
  return child;
}

static long resident_kibibytes(void) {
  long pages;
  FILE *file = fopen("/proc/self/statm", "r");
  assert(fscanf(file, "%*d %ld", &pages) == 1);
  fclose(file);
  return pages * sysconf(_SC_PAGESIZE) / 1024;
}

static void a_worker_is_kept_replaced_and_ended(void) {
  int ends[2];
  assert(pipe(ends) == 0 && worker() == 0);
  LlvmSpirvTranslator *translator = llvm_spirv_translator_new(LLVM_SPIRV_ISOLATE_LLVM_INPUT, NULL, 0);
  check_translation(translator);
  pid_t first = worker();
  check_translation(translator);
  assert(first != 0 && worker() == first);

  // It holds none of the host's files.
  close(ends[1]);
  assert(poll(&(struct pollfd){ends[0], POLLIN, 0}, 1, 0) == 1);

  // A child of the host gets a worker of its own.
  int status;
  pid_t child = fork();
  if (child == 0) {
    check_translation(translator);
    assert(worker() != 0);
    llvm_spirv_translator_free(translator);
    _exit(0);
  }
  assert(waitpid(child, &status, 0) == child && status == 0);
  check_translation(translator);
  assert(worker() == first);

  // Writing to a dead one raises no SIGPIPE.
  kill(first, SIGKILL);
  waitpid(first, NULL, 0);
  check_translation(translator);
  llvm_spirv_translator_free(translator);
  assert(worker() == 0);
}

static void *translate_on_this_stack(void *translator) {
  check_translation(translator);
  return NULL;
}

// A daemon closes what it inherits, its standard streams too, and leaves its directory. It may have small stacks.
static void a_daemon_keeps_its_files_and_finds_a_worker(void) {
  int status, ends[2];
  check_translation(NULL);
  if (fork() == 0) {
    closefrom(3);
    assert(pipe(ends) == 0 && chdir("/") == 0 && close(STDOUT_FILENO) == 0);
    check_translation(NULL);
    assert(write(STDOUT_FILENO, "text", 4) == -1);
    assert(write(ends[1], "a", 1) == 1 && read(ends[0], &status, 1) == 1);

    pthread_t thread;
    pthread_attr_t small;
    pthread_attr_init(&small);
    assert(pthread_attr_setstacksize(&small, 32 << 10) == 0);
    _exit(pthread_create(&thread, &small, translate_on_this_stack, NULL) || pthread_join(thread, NULL));
  }
  assert(wait(&status) > 0 && status == 0);
}

static void a_worker_that_is_stopped_runs_out_of_time(void) {
  LlvmSpirvTranslator *translator = llvm_spirv_translator_new(LLVM_SPIRV_ISOLATE_LLVM_INPUT, NULL, 2);
  check_translation(translator);
  kill(worker(), SIGSTOP);
  assert(IS(llvm_spirv_translate(translator, bitcode, size, NULL)->error->code, "out-of-time") && worker() == 0);
}

static void without_a_worker_only_llvm_input_is_refused(void) {
  LlvmSpirvTranslator *translator = llvm_spirv_translator_new(LLVM_SPIRV_ISOLATE_LLVM_INPUT, "/bin/true", 0);
  const LlvmSpirvMessage *error = llvm_spirv_translate(translator, bitcode, size, NULL)->error;
  assert(IS(error->code, "no-worker") && strstr(error->message, "/bin/true"));
  const LlvmSpirvResult *back = llvm_spirv_translate(translator, expected->output, expected->output_size, FLAGS("-r", "-S"));
  assert(strstr(back->output, "spir_kernel void @saxpy") && strlen(back->output) == back->output_size);
}

static void messages_are_data(void) {
  const char *indirect = "target triple = \"spir64\" define void @f(ptr %g) { call void %g() ret void }";
  const LlvmSpirvResult *result = of_text(indirect, NULL);
  assert(!result->output && IS(result->error->kind, "not-allowed") && IS(result->error->function, "f"));
  assert(IS(result->error->instruction, "call void %g()") && strstr(result->error->help, "function_pointers"));
  assert(result->error->word == -1 && !result->error->global);
  assert(!of_text(indirect, FLAGS("-spirv-ext", "+SPV_INTEL_function_pointers"))->error);

  const char *hinted = "target triple = \"spir64\" define spir_kernel void @k() !max_global_work_dim !{i32 0} { ret void }";
  result = of_text(hinted, NULL);
  assert(!result->error && result->warning_count == 1 && IS(result->warnings[0]->code, "hint-needs-extension"));
  result = of_text(hinted, FLAGS("-Werror"));
  assert(IS(result->error->code, "warnings-are-errors") && result->warnings[0]->is_error);
  assert(strstr(of_text(hinted, FLAGS("--annotation-report"))->annotation_report, "\"max_global_work_dim"));
  assert(strstr(of_text(hinted, FLAGS("--spirv-target-env=vulkan1.3"))->reflection, "\"kernels\""));

  const LlvmSpirvMessage *error = of_text("define junk", NULL)->error;
  assert(IS(error->code, "llvm-syntax") && error->line == 1 && error->snippet[error->snippet_start] == 'j');
  assert(IS(llvm_spirv_translate(NULL, NULL, 0, NULL)->error->code, "empty-llvm-input"));
  for (const char **flag = FLAGS("--help", "--version", "-o=out.spv", "in.bc", "@flags", "--jobs=0"); *flag; ++flag)
    assert(IS(of_text(hinted, FLAGS(*flag))->error->code, "bad-flags"));
}

static void a_thousand_damaged_files_leave_the_host_alive(void) {
  LlvmSpirvTranslator *translator = llvm_spirv_translator_new(LLVM_SPIRV_ISOLATE_LLVM_INPUT, NULL, 5);
  int crashes = 0;
  for (int round = 0; round < 1000; ++round) {
    size_t bit = rand() % (8 * size);
    bitcode[bit / 8] ^= 1 << bit % 8;
    const LlvmSpirvResult *result = llvm_spirv_translate(translator, bitcode, size, NULL);
    bitcode[bit / 8] ^= 1 << bit % 8;
    assert(!result->error != !result->output);
    crashes += result->error && IS(result->error->code, "translator-crashed");
    llvm_spirv_result_free(result);
  }
  assert(crashes > 0);
  check_translation(translator);
  llvm_spirv_translator_free(translator);
}

static pthread_barrier_t barrier;
enum { THREADS = 8, CALLS = 10000, WARM_UP = 50 };

static void *call_often(void *translator) {
  for (int call = 0; call < WARM_UP + CALLS / THREADS; ++call) {
    if (call == WARM_UP)
      pthread_barrier_wait(&barrier);
    check_translation(translator);
  }
  pthread_barrier_wait(&barrier);
  pthread_barrier_wait(&barrier);
  return NULL;
}

static void ten_thousand_calls_from_eight_threads_do_not_grow_the_host(uint32_t isolation) {
  LlvmSpirvTranslator *translator = llvm_spirv_translator_new(isolation, NULL, 0);
  pthread_t threads[THREADS];
  pthread_barrier_init(&barrier, NULL, THREADS + 1);
  for (int index = 0; index < THREADS; ++index)
    pthread_create(&threads[index], NULL, call_often, translator);
  pthread_barrier_wait(&barrier);
  long resident = resident_kibibytes(), allocated = mallinfo2().uordblks / 1024;
  pthread_barrier_wait(&barrier);
  resident = resident_kibibytes() - resident, allocated = mallinfo2().uordblks / 1024 - allocated;
  pthread_barrier_wait(&barrier);
  for (int index = 0; index < THREADS; ++index)
    pthread_join(threads[index], NULL);
  // The heap's layout settles slowly, so the resident size gets more room. A leaked stack would still exceed it.
  if (allocated > 100 || resident > 4096)
    printf("%ld KiB more are allocated, and %ld KiB more are resident\n", allocated, resident);
  llvm_spirv_translator_free(translator);
}

int main(int argc, char **argv) {
  assert(argc == 2);
  size = fread(bitcode, 1, sizeof bitcode, fopen(argv[1], "rb"));
  expected = llvm_spirv_translate(llvm_spirv_translator_new(LLVM_SPIRV_ISOLATE_NEVER, NULL, 0), bitcode, size, NULL);
  assert(*(const uint32_t *)expected->output == 0x07230203);

  a_worker_is_kept_replaced_and_ended();
  a_worker_that_is_stopped_runs_out_of_time();
  a_daemon_keeps_its_files_and_finds_a_worker();
  without_a_worker_only_llvm_input_is_refused();
  messages_are_data();
  a_thousand_damaged_files_leave_the_host_alive();
  ten_thousand_calls_from_eight_threads_do_not_grow_the_host(LLVM_SPIRV_ISOLATE_LLVM_INPUT);
  ten_thousand_calls_from_eight_threads_do_not_grow_the_host(LLVM_SPIRV_ISOLATE_NEVER);
}
