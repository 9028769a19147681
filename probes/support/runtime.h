// The CUDA and the HIP runtime under one set of names.
#pragma once

#if defined(GPUPROBE_HIP) || defined(__HIP__)
#include <hip/hip_runtime.h>
#define GPUPROBE_HIP_RUNTIME 1
#define GPUPROBE_API(name) hip##name
#define GPUPROBE_LAUNCH(kernel, blocks, threads, ...)                                              \
  hipLaunchKernelGGL(kernel, dim3(blocks), dim3(threads), 0, 0, ##__VA_ARGS__)
#else
#include <cuda_runtime.h>
#define GPUPROBE_HIP_RUNTIME 0
#define GPUPROBE_API(name) cuda##name
#define GPUPROBE_LAUNCH(kernel, blocks, threads, ...) kernel<<<blocks, threads>>>(__VA_ARGS__)
#endif

// HIP on its NVIDIA platform is a thin layer over the CUDA runtime.
#if GPUPROBE_HIP_RUNTIME && !defined(__NVCC__)
#define GPUPROBE_AMD_RUNTIME 1
#else
#define GPUPROBE_AMD_RUNTIME 0
#endif
