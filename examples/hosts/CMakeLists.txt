# cmake -B build -DCMAKE_PREFIX_PATH="RELEASE;/usr/lib/llvm-19" && cmake --build build
cmake_minimum_required(VERSION 3.20)
project(saxpy C CXX)

find_package(llvm-spirv-rs 0.1 REQUIRED)
find_package(OpenCL REQUIRED)
find_package(LLVM REQUIRED CONFIG)

add_executable(saxpy-c saxpy.c)
target_link_libraries(saxpy-c llvm-spirv-rs::shared OpenCL::OpenCL)

# Both LLVMs are linked statically, and do not meet.
add_executable(saxpy-cpp saxpy.cpp)
target_compile_features(saxpy-cpp PRIVATE cxx_std_17)
target_include_directories(saxpy-cpp SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
target_link_libraries(saxpy-cpp llvm-spirv-rs::static OpenCL::OpenCL LLVMIRReader LLVMBitWriter)
