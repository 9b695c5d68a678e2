"""Translates the bitcode of saxpy.cl to SPIR-V, back, and to SPIR-V again, and runs both modules with PyOpenCL."""

import sys
from pathlib import Path

import llvm_spirv
import numpy as np
import pyopencl as cl


def run(spirv: bytes) -> None:
    x, y = np.array([1, 2, 3, 4], np.float32), np.array([10, 20, 30, 40], np.float32)
    context = cl.create_some_context(interactive=False)
    queue = cl.CommandQueue(context)
    y_buffer, x_buffer = (cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=values) for values in (y, x))
    kernel = cl.Kernel(cl.Program(context, spirv).build(), "saxpy")
    kernel(queue, y.shape, None, y_buffer, x_buffer, np.float32(2))
    cl.enqueue_copy(queue, y, y_buffer)
    print(*(f"{value:g}" for value in y))


def main(path: str) -> None:
    try:
        spirv = llvm_spirv.to_spirv(Path(path).read_bytes(), max_version="1.2").output
        text = llvm_spirv.to_llvm(spirv, text=True).output.decode()
        again = llvm_spirv.to_spirv(text, max_version="1.2").output
    except llvm_spirv.TranslationError as error:
        sys.exit(f"error[{error.code}] in {error.location.function or path}: {error.error.message}")
    run(spirv)
    run(again)


if __name__ == "__main__":
    main(sys.argv[1])
