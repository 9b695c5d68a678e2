// Builds SPIR-V modules on the first OpenCL device and launches their kernels.
//
// protocol.rs describes the request and the reply. Standard output is left to the kernels' printf. Each build and
// each launch has SECONDS to finish.

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>

#define CALL(function, ...) check(#function, function(__VA_ARGS__))

enum kind { BUFFER, VALUE, LOCAL, IMAGE, SAMPLER };

struct range {
    size_t dimensions;
    size_t values[3];
};

struct argument {
    enum kind kind;
    struct bytes content;
    size_t region[3]; // Of an image.
    cl_mem memory;    // Of a buffer or an image.
};

static cl_device_id device;
static cl_context context;
static cl_command_queue queue;

static void check(const char *function, cl_int status) {
    if (status != CL_SUCCESS) FAIL("%s failed with OpenCL error %d\n", function, status);
}

static struct range read_range(void) {
    struct range range = {.dimensions = read_number()};
    if (range.dimensions > 3) FAIL("a launch has at most 3 dimensions\n");
    for (size_t i = 0; i < range.dimensions; i++) range.values[i] = read_number();
    return range;
}

static void open_device(void) {
    cl_platform_id platform;
    cl_int status;
    CALL(clGetPlatformIDs, 1, &platform, NULL);
    CALL(clGetDeviceIDs, platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL);
    context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
    check("clCreateContext", status);
    queue = clCreateCommandQueueWithProperties(context, device, NULL, &status);
    check("clCreateCommandQueueWithProperties", status);
}

static cl_program build(struct bytes module) {
    cl_int status;
    cl_program program = clCreateProgramWithIL(context, module.data, module.size, &status);
    check("clCreateProgramWithIL", status);
    status = clBuildProgram(program, 1, &device, "", NULL, NULL);
    if (status != CL_SUCCESS) {
        size_t size;
        CALL(clGetProgramBuildInfo, program, device, CL_PROGRAM_BUILD_LOG, 0, NULL, &size);
        char *log = calloc(size + 1, 1);
        CALL(clGetProgramBuildInfo, program, device, CL_PROGRAM_BUILD_LOG, size, log, NULL);
        FAIL("clBuildProgram failed with OpenCL error %d\n%s\n", status, log);
    }
    return program;
}

static void read_buffer(struct argument *buffer) {
    cl_int status;
    buffer->content = read_bytes();
    buffer->memory = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, buffer->content.size, buffer->content.data, &status);
    check("clCreateBuffer", status);
}

static void read_image(struct argument *image) {
    size_t width = image->region[0] = read_number();
    size_t height = image->region[1] = read_number();
    size_t depth = image->region[2] = read_number();
    cl_image_format format = {CL_RGBA, read_number()};
    image->content = read_bytes();

    size_t texel_size = format.image_channel_data_type == CL_FLOAT ? 16 : 4;
    if (image->content.size != width * height * depth * texel_size) FAIL("an image's content does not match its size\n");

    cl_int status;
    cl_image_desc shape = {.image_width = width, .image_height = height, .image_depth = depth};
    shape.image_type = depth > 1 ? CL_MEM_OBJECT_IMAGE3D : CL_MEM_OBJECT_IMAGE2D;
    image->memory = clCreateImage(context, CL_MEM_COPY_HOST_PTR, &format, &shape, image->content.data, &status);
    check("clCreateImage", status);
}

static cl_sampler read_sampler(void) {
    size_t flags = read_number();
    cl_sampler_properties properties[] = {CL_SAMPLER_NORMALIZED_COORDS, flags & 1,
                                          CL_SAMPLER_ADDRESSING_MODE,   CL_ADDRESS_NONE + (flags >> 1 & 7),
                                          CL_SAMPLER_FILTER_MODE,       CL_FILTER_NEAREST + (flags >> 5 & 1),
                                          0};
    cl_int status;
    cl_sampler sampler = clCreateSamplerWithProperties(context, properties, &status);
    check("clCreateSamplerWithProperties", status);
    return sampler;
}

static struct argument pass_argument(cl_kernel kernel, cl_uint index) {
    struct argument argument = {.kind = read_number()};
    switch (argument.kind) {
    case BUFFER:
        read_buffer(&argument);
        CALL(clSetKernelArg, kernel, index, sizeof argument.memory, &argument.memory);
        break;
    case VALUE:
        argument.content = read_bytes();
        CALL(clSetKernelArg, kernel, index, argument.content.size, argument.content.data);
        break;
    case SAMPLER:
        CALL(clSetKernelArg, kernel, index, sizeof(cl_sampler), &(cl_sampler){read_sampler()});
        break;
    case LOCAL:
        CALL(clSetKernelArg, kernel, index, read_number(), NULL);
        break;
    case IMAGE:
        read_image(&argument);
        CALL(clSetKernelArg, kernel, index, sizeof argument.memory, &argument.memory);
        break;
    }
    return argument;
}

// Appends the content of a buffer or an image to the reply, and frees the argument.
static void retire_argument(struct argument argument, FILE *reply) {
    struct bytes content = argument.content;
    size_t origin[3] = {0};
    if (argument.kind == BUFFER)
        CALL(clEnqueueReadBuffer, queue, argument.memory, CL_TRUE, 0, content.size, content.data, 0, NULL, NULL);
    if (argument.kind == IMAGE)
        CALL(clEnqueueReadImage, queue, argument.memory, CL_TRUE, origin, argument.region, 0, 0, content.data, 0, NULL,
             NULL);
    if (argument.memory) {
        if (fwrite(content.data, 1, content.size, reply) != content.size) FAIL("cannot write the reply\n");
        CALL(clReleaseMemObject, argument.memory);
    }
    free(content.data);
}

static void launch(cl_program program, FILE *reply) {
    cl_int status;
    struct bytes name = read_bytes();
    cl_kernel kernel = clCreateKernel(program, name.data, &status);
    if (status == CL_INVALID_KERNEL_NAME) FAIL("the module has no kernel `%s`\n", name.data);
    check("clCreateKernel", status);

    struct range global = read_range();
    struct range local = read_range();
    struct range offset = read_range();
    size_t count = read_number();
    struct argument *arguments = calloc(count, sizeof *arguments);
    for (size_t i = 0; i < count; i++) arguments[i] = pass_argument(kernel, i);

    CALL(clEnqueueNDRangeKernel, queue, kernel, global.dimensions, offset.values, global.values,
         local.dimensions ? local.values : NULL, 0, NULL, NULL);
    CALL(clFinish, queue);

    for (size_t i = 0; i < count; i++) retire_argument(arguments[i], reply);
    CALL(clReleaseKernel, kernel);
    free(arguments);
    free(name.data);
}

static void run_job(FILE *reply) {
    struct bytes module = read_bytes();
    cl_program program = build(module);
    for (size_t left = read_number(); left > 0; left--) {
        alarm(seconds);
        launch(program, reply);
    }
    CALL(clReleaseProgram, program);
    free(module.data);
}
