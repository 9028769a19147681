// Asynchronous copies from global to shared memory (cp.async).
// vendors: NVIDIA
#include "../support/ptx.h"

__device__ inline bool probe(unsigned *memory) {
  __shared__ unsigned copies[gpuprobe::block_size];
  const unsigned index = gpuprobe::thread_index();
  memory[index] = ~index;
  __syncthreads();
  asm volatile("cp.async.ca.shared.global [%0], [%1], 4;\n"
               "cp.async.wait_all;" ::"r"(gpuprobe::shared_address(copies + threadIdx.x)),
               "l"(gpuprobe::global_address(memory + index))
               : "memory");
  return copies[threadIdx.x] == ~index;
}
