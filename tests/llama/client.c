// Runs llama.cpp's Vulkan back end on random numbers: single operations, and tiny models. scripts/llama uses it.
//
//   client write|compare FILE PATTERN
//
// `write` saves the results of the cases whose names match. `compare` runs the same cases against that file, and fails
// if one differs by more than rounding explains.

#include <ggml-alloc.h>
#include <ggml-vulkan.h>
#include <gguf.h>
#include <llama.h>
#include <math.h>
#include <regex.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define EACH(name, ...) \
  for (int list[] = {__VA_ARGS__}, *at = list, name; at < list + COUNT(list) && (name = *at, 1); at++)
// Runs the graph that ends in `result`. The other arguments are the format of the case's name.
#define CASE(result, ...) \
  if (start(__VA_ARGS__)) run_graph(result)

typedef struct ggml_tensor *Tensor;
enum { F32 = GGML_TYPE_F32, F16 = GGML_TYPE_F16, I32 = GGML_TYPE_I32 };

// The mean squared error that is allowed, as a share of the mean square. llama.cpp's own tests allow as much between two
// back ends for most operations, and 5,000 times more for a product of matrices.
static const double TOLERANCE = 1e-7;

static FILE *results;
static bool is_comparing;
static regex_t pattern;
static char name[128];
static int identical, close, different;
static ggml_backend_t backend;
static struct ggml_context *g;

static void check(bool holds, const char *what) {
  if (holds) return;
  fprintf(stderr, "%s: cannot %s\n", name, what);
  exit(1);
}

static void log_errors(enum ggml_log_level level, const char *text, void *unused) {
  (void)unused;
  if (level == GGML_LOG_LEVEL_ERROR || strstr(text, "ggml_vulkan")) fputs(text, stderr);
}

static bool start(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(name, sizeof name, format, arguments);
  va_end(arguments);
  if (regexec(&pattern, name, 0, NULL, 0)) return false;
  srand48(1);
  ggml_free(g);
  g = ggml_init((struct ggml_init_params){.mem_size = 1 << 20, .no_alloc = true});
  return true;
}

static void record(const float *values, size_t count) {
  if (!is_comparing) {
    size_t telling = 0;
    for (size_t i = 0; i < count; i++) telling += isfinite(values[i]) && values[i] != 0;
    check(telling > 0, "compute anything");
    check(fwrite(values, sizeof *values, count, results) == count, "write the results");
    return;
  }
  float *wanted = malloc(count * sizeof *wanted);
  check(fread(wanted, sizeof *wanted, count, results) == count, "read the results");
  double error = 0, size = 0;
  for (size_t i = 0; i < count; i++) {
    if (isfinite(wanted[i])) size += (double)wanted[i] * wanted[i];
    if (wanted[i] != values[i] && !(isnan(wanted[i]) && isnan(values[i]))) error += pow(wanted[i] - values[i], 2);
  }
  bool is_identical = !memcmp(wanted, values, count * sizeof *values), is_close = error <= TOLERANCE * size;
  if (!is_identical) printf("%s: %s, by %.1e\n", is_close ? "close" : "DIFFERENT", name, error / size);
  ++*(is_identical ? &identical : is_close ? &close : &different);
  free(wanted);
}

// Fills `data` with numbers for a tensor, between `middle - reach` and `middle + reach`.
static void randomise(Tensor tensor, void *data, float middle, float reach) {
  int64_t count = ggml_nelements(tensor), row = tensor->ne[0];
  float *values = malloc(count * sizeof *values), *importance = malloc(row * sizeof *importance);
  for (int64_t i = 0; i < count; i++) values[i] = middle + reach * (2 * drand48() - 1);
  for (int64_t i = 0; i < row; i++) importance[i] = 1;
  // Quantising is slow, so the rows repeat after a prime number of them.
  int64_t rows = count / row, own = ggml_is_quantized(tensor->type) && rows > 37 ? 37 : rows;
  ggml_quantize_chunk(tensor->type, values, data, 0, own, row, importance);
  for (size_t i = own * tensor->nb[1]; i < ggml_nbytes(tensor); i++) {
    ((char *)data)[i] = ((char *)data)[i - own * tensor->nb[1]];
  }
  free(values);
  free(importance);
}

static Tensor input(int type, int64_t a, int64_t b, int64_t c) { return ggml_new_tensor_3d(g, type, a, b, c); }

static Tensor floats(int64_t a, int64_t b, int64_t c) { return input(F32, a, b, c); }

// An input of integers is below 7, and has none twice in a row of up to 7.
static void fill(Tensor tensor) {
  void *data = malloc(ggml_nbytes(tensor));
  if (tensor->type == GGML_TYPE_I32) {
    for (int64_t i = 0; i < ggml_nelements(tensor); i++) ((int32_t *)data)[i] = (3 * i + 2) % 7;
  } else {
    randomise(tensor, data, 0, 2);
  }
  ggml_backend_tensor_set(tensor, data, 0, ggml_nbytes(tensor));
  free(data);
}

// Leaves out a graph that the back end does not support.
static void run_graph(Tensor result) {
  struct ggml_cgraph *graph = ggml_new_graph(g);
  ggml_build_forward_expand(graph, result);
  for (int i = 0; i < ggml_graph_n_nodes(graph); i++) {
    if (!ggml_backend_supports_op(backend, ggml_graph_node(graph, i))) return;
  }
  ggml_backend_buffer_t buffer = ggml_backend_alloc_ctx_tensors(g, backend);
  ggml_backend_buffer_clear(buffer, 0);
  for (Tensor tensor = ggml_get_first_tensor(g); tensor; tensor = ggml_get_next_tensor(g, tensor)) {
    if (tensor->op == GGML_OP_NONE) fill(tensor);
  }
  check(ggml_backend_graph_compute(backend, graph) == GGML_STATUS_SUCCESS, "compute the graph");

  int64_t count = ggml_nelements(result);
  void *data = malloc(ggml_nbytes(result));
  float *values = malloc(count * sizeof *values);
  ggml_backend_tensor_get(result, data, 0, ggml_nbytes(result));
  if (result->type == GGML_TYPE_I32) {
    for (int64_t i = 0; i < count; i++) values[i] = ((int32_t *)data)[i];
  } else if (result->type == GGML_TYPE_F32) {
    memcpy(values, data, count * sizeof *values);
  } else {
    ggml_get_type_traits(result->type)->to_float(data, values, count);
  }
  record(values, count);
  free(data);
  free(values);
  ggml_backend_buffer_free(buffer);
}

static void run_on_weights(int type) {
  const char *t = ggml_type_name(type);
  CASE(ggml_get_rows(g, input(type, 256, 7, 1), input(I32, 5, 1, 1)), "get_rows %s", t);
  CASE(ggml_set_rows(g, input(type, 256, 7, 1), floats(256, 3, 1), input(I32, 3, 1, 1)), "set_rows %s", t);
  CASE(ggml_cast(g, floats(256, 3, 1), type), "copy to %s", t);
  CASE(ggml_cast(g, input(type, 256, 3, 1), GGML_TYPE_F32), "copy from %s", t);
  EACH(columns, 1, 19) {
    CASE(ggml_mul_mat(g, input(type, 512, 21, 1), floats(512, columns, 1)), "mul_mat %s %d", t, columns);
    CASE(ggml_mul_mat_id(g, input(type, 256, 21, 7), floats(256, 2, columns), input(I32, 2, columns, 1)),
         "mul_mat_id %s %d", t, columns);
  }
}

static void run_on_activations(int type) {
  const char *t = ggml_type_name(type);
  for (int op = 0; op < GGML_UNARY_OP_COUNT; op++) {
    if (op != GGML_UNARY_OP_XIELU) CASE(ggml_unary(g, input(type, 67, 5, 2), op), "%s %s", ggml_unary_op_name(op), t);
  }
  for (int op = 0; op < GGML_GLU_OP_COUNT; op++) {
    if (op != GGML_GLU_OP_SWIGLU_OAI) CASE(ggml_glu(g, input(type, 66, 5, 2), op, false), "%s %s", ggml_glu_op_name(op), t);
  }
  EACH(other, F32, F16) {
    const char *u = ggml_type_name(other);
    CASE(ggml_add(g, input(type, 67, 6, 2), input(other, 67, 3, 1)), "add %s %s", t, u);
    CASE(ggml_sub(g, input(type, 67, 6, 2), input(other, 67, 3, 1)), "sub %s %s", t, u);
    CASE(ggml_mul(g, input(type, 67, 6, 2), input(other, 67, 3, 1)), "mul %s %s", t, u);
    CASE(ggml_div(g, input(type, 67, 6, 2), input(other, 67, 3, 1)), "div %s %s", t, u);
  }
  EACH(mode, GGML_ROPE_TYPE_NORMAL, GGML_ROPE_TYPE_NEOX) {
    CASE(ggml_rope_ext(g, input(type, 64, 3, 5), input(I32, 5, 1, 1), NULL, 48, mode, 512, 1e4, 0.5, 0.7, 1, 32, 1),
         "rope %s %d", t, mode);
  }
  CASE(ggml_concat(g, input(type, 9, 5, 2), input(type, 9, 3, 2), 1), "concat %s", t);
  CASE(ggml_cont(g, ggml_transpose(g, input(type, 37, 41, 2))), "transpose %s", t);
  CASE(ggml_soft_max_ext(g, floats(67, 5, 4), input(type, 67, 5, 1), 0.3, 8), "soft_max %s", t);
  CASE(ggml_im2col(g, input(type, 3, 3, 2), floats(11, 9, 2), 1, 2, 1, 0, 1, 1, true, type), "im2col %s", t);
  CASE(ggml_conv_2d_direct(g, input(type, 3, 3, 2), floats(11, 9, 2), 1, 1, 1, 1, 1, 1), "conv_2d %s", t);
  CASE(ggml_mul_mat(g, input(F16, 128, 21, 2), input(type, 128, 3, 4)), "mul_mat broadcast %s", t);
}

static void run_on_floats(void) {
  CASE(ggml_norm(g, floats(300, 3, 2), 1e-5), "norm");
  CASE(ggml_rms_norm(g, floats(300, 3, 2), 1e-5), "rms_norm");
  CASE(ggml_l2_norm(g, floats(300, 3, 2), 1e-5), "l2_norm");
  CASE(ggml_group_norm(g, floats(9, 5, 8), 4, 1e-5), "group_norm");
  CASE(ggml_sum_rows(g, floats(300, 3, 2)), "sum_rows");
  CASE(ggml_cumsum(g, floats(300, 3, 2)), "cumsum");
  CASE(ggml_argmax(g, floats(300, 5, 1)), "argmax");
  CASE(ggml_argsort(g, floats(100, 3, 1), GGML_SORT_ORDER_DESC), "argsort");
  CASE(ggml_top_k(g, floats(300, 3, 1), 5), "top_k");
  CASE(ggml_scale(g, floats(67, 3, 2), 0.3), "scale");
  CASE(ggml_clamp(g, floats(67, 3, 2), -0.5, 1), "clamp");
  CASE(ggml_sin(g, ggml_cos(g, ggml_log(g, ggml_sqrt(g, ggml_sqr(g, floats(67, 3, 2)))))), "maths");
  CASE(ggml_diag_mask_inf(g, floats(9, 9, 2), 2), "diag_mask_inf");
  CASE(ggml_repeat(g, floats(5, 3, 1), floats(10, 9, 2)), "repeat");
  CASE(ggml_pad(g, floats(9, 5, 2), 2, 1, 1, 0), "pad");
  CASE(ggml_roll(g, floats(9, 5, 2), 2, -1, 1, 0), "roll");
  CASE(ggml_timestep_embedding(g, floats(5, 1, 1), 32, 1000), "timestep_embedding");
  CASE(ggml_conv_transpose_1d(g, floats(3, 4, 2), floats(11, 2, 1), 2, 0, 1), "conv_transpose_1d");
  CASE(ggml_ssm_conv(g, floats(9, 32, 2), floats(4, 32, 1)), "ssm_conv");
  EACH(op, GGML_OP_POOL_MAX, GGML_OP_POOL_AVG) {
    CASE(ggml_pool_2d(g, floats(11, 9, 2), op, 3, 3, 2, 2, 1, 1), "pool_2d %d", op);
  }
  EACH(mode, GGML_SCALE_MODE_NEAREST, GGML_SCALE_MODE_BILINEAR, GGML_SCALE_MODE_BICUBIC) {
    CASE(ggml_interpolate(g, floats(5, 4, 2), 12, 7, 2, 1, mode), "interpolate %d", mode);
  }
  EACH(type, F16, GGML_TYPE_Q8_0, GGML_TYPE_Q4_0) EACH(queries, 1, 19) {
    CASE(ggml_flash_attn_ext(g, floats(64, queries, 4), input(type, 64, 96, 2), input(type, 64, 96, 2),
                             input(F16, 96, queries, 1), 0.125, 0, 0),
         "flash_attn %s %d", ggml_type_name(type), queries);
  }
}

enum { WIDTH = 256, LAYERS = 2, WORDS = 64, PROMPT = 19, STEPS = 3 };

// A matrix has the model's type, and a vector of one row has floats near 1.
static void add_weights(struct gguf_context *file, struct ggml_context *memory, int type, const char *format, int layer,
                        int rows) {
  Tensor tensor = ggml_new_tensor_2d(memory, rows > 1 ? type : F32, WIDTH, rows);
  ggml_format_name(tensor, format, layer);
  randomise(tensor, tensor->data, rows == 1, 0.1);
  gguf_add_tensor(file, tensor);
}

static void write_model(const char *path, int type) {
  struct gguf_context *file = gguf_init_empty();
  struct ggml_context *memory = ggml_init((struct ggml_init_params){.mem_size = 16 << 20});
  gguf_set_val_str(file, "general.architecture", "llama");
  gguf_set_val_str(file, "tokenizer.ggml.model", "no_vocab");
  gguf_set_val_u32(file, "llama.vocab_size", WORDS);
  gguf_set_val_u32(file, "llama.context_length", 256);
  gguf_set_val_u32(file, "llama.embedding_length", WIDTH);
  gguf_set_val_u32(file, "llama.feed_forward_length", WIDTH);
  gguf_set_val_u32(file, "llama.block_count", LAYERS);
  gguf_set_val_u32(file, "llama.attention.head_count", 4);
  gguf_set_val_f32(file, "llama.attention.layer_norm_rms_epsilon", 1e-5);
  add_weights(file, memory, type, "token_embd.weight", 0, WORDS);
  add_weights(file, memory, type, "output.weight", 0, WORDS);
  add_weights(file, memory, type, "output_norm.weight", 0, 1);
  const char *parts[] = {"attn_norm", "ffn_norm", "attn_q", "attn_k", "attn_v",
                         "attn_output", "ffn_gate", "ffn_up", "ffn_down"};
  for (size_t i = 0; i < LAYERS * COUNT(parts); i++) {
    char format[64];
    snprintf(format, sizeof format, "blk.%%d.%s.weight", parts[i / LAYERS]);
    add_weights(file, memory, type, format, i % LAYERS, strstr(format, "norm") ? 1 : WIDTH);
  }
  check(gguf_write_to_file(file, path, false), "write the model");
  gguf_free(file);
  ggml_free(memory);
}

// The result is the logits after a prompt, and after each of some more tokens.
static void run_model(int type, bool has_flash_attention) {
  if (!start("model %s%s", ggml_type_name(type), has_flash_attention ? " flash" : "")) return;
  write_model("model.gguf", type);
  struct llama_model_params placement = llama_model_default_params();
  placement.devices = (ggml_backend_dev_t[]){ggml_backend_get_device(backend), NULL};
  placement.n_gpu_layers = LAYERS + 1;
  struct llama_model *model = llama_model_load_from_file("model.gguf", placement);
  check(model, "load the model");
  struct llama_context_params options = llama_context_default_params();
  options.n_ctx = 256;
  options.flash_attn_type = has_flash_attention ? LLAMA_FLASH_ATTN_TYPE_ENABLED : LLAMA_FLASH_ATTN_TYPE_DISABLED;
  struct llama_context *context = llama_init_from_model(model, options);
  check(context, "start the model");

  llama_token tokens[PROMPT];
  float logits[STEPS][WORDS];
  for (int i = 0; i < PROMPT; i++) tokens[i] = lrand48() % WORDS;
  for (int step = 0; step < STEPS; step++) {
    check(!llama_decode(context, llama_batch_get_one(tokens + step, step ? 1 : PROMPT)), "decode");
    memcpy(logits[step], llama_get_logits_ith(context, -1), sizeof logits[step]);
  }
  record((float *)logits, STEPS * WORDS);
  llama_free(context);
  llama_model_free(model);
}

int main(int count, char **arguments) {
  check(count == 4 && !regcomp(&pattern, arguments[3], REG_EXTENDED | REG_NOSUB), "read the arguments");
  is_comparing = !strcmp(arguments[1], "compare");
  results = fopen(arguments[2], is_comparing ? "rb" : "wb");
  check(results, "open the results");
  setvbuf(stdout, NULL, _IOLBF, 0);
  llama_log_set(log_errors, NULL);
  llama_backend_init();
  backend = ggml_backend_vk_init(0);
  check(backend, "find a Vulkan device");

  for (int type = 0; type < GGML_TYPE_COUNT; type++) {
    const struct ggml_type_traits *traits = ggml_get_type_traits(type);
    if (type == F32 || traits->to_float) run_on_weights(type);
  }
  EACH(type, F32, F16) run_on_activations(type);
  run_on_floats();
  EACH(type, F16, GGML_TYPE_Q8_0, GGML_TYPE_Q4_0, GGML_TYPE_Q4_K, GGML_TYPE_Q6_K, GGML_TYPE_IQ4_NL) run_model(type, false);
  run_model(GGML_TYPE_Q4_K, true);

  if (is_comparing) printf("%d identical, %d close, %d different\n", identical, close, different);
  ggml_backend_free(backend);
  return fclose(results) || different;
}
