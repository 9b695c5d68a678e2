// Runs the kernel of saxpy.cl on the first OpenCL device. The C and the C++ example share this.

#pragma once

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <stdbool.h>
#include <stdio.h>

// Prints the values of y. A call on an object that could not be made fails too, so the statuses are checked at the end.
static bool run_saxpy(const void *spirv, size_t size) {
  float x[] = {1, 2, 3, 4}, y[] = {10, 20, 30, 40}, a = 2;
  size_t count = sizeof x / sizeof *x;

  cl_platform_id platform = NULL;
  cl_device_id device = NULL;
  clGetPlatformIDs(1, &platform, NULL);
  clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL);
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  cl_command_queue queue = clCreateCommandQueueWithProperties(context, device, NULL, NULL);

  cl_program program = clCreateProgramWithIL(context, spirv, size, NULL);
  clBuildProgram(program, 1, &device, "", NULL, NULL);
  cl_kernel kernel = clCreateKernel(program, "saxpy", NULL);

  cl_mem y_buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof y, y, NULL);
  cl_mem x_buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof x, x, NULL);
  clSetKernelArg(kernel, 0, sizeof y_buffer, &y_buffer);
  clSetKernelArg(kernel, 1, sizeof x_buffer, &x_buffer);
  clSetKernelArg(kernel, 2, sizeof a, &a);
  cl_int status = clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &count, NULL, 0, NULL, NULL);
  if (status == CL_SUCCESS)
    status = clEnqueueReadBuffer(queue, y_buffer, CL_TRUE, 0, sizeof y, y, 0, NULL, NULL);

  clReleaseMemObject(x_buffer);
  clReleaseMemObject(y_buffer);
  clReleaseKernel(kernel);
  clReleaseProgram(program);
  clReleaseCommandQueue(queue);
  clReleaseContext(context);

  if (status == CL_SUCCESS)
    printf("%g %g %g %g\n", y[0], y[1], y[2], y[3]);
  else
    fprintf(stderr, "OpenCL error %d\n", status);
  return status == CL_SUCCESS;
}
