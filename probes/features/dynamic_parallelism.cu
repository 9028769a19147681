// Launching a kernel from device code.
// vendors: NVIDIA
// nvcc options: -rdc=true
// clang options: -fgpu-rdc
// nvrtc options: -rdc=true
// libraries: cudadevrt
#include "../support/probe.h"

__global__ void child(int *ran) { *ran = 1; }

__device__ inline void probe(int *ran) {
  if (gpuprobe::thread_index() == 0)
    child<<<1, 1>>>(ran);
}
