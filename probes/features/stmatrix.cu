// Storing a matrix fragment to shared memory (stmatrix).
// vendors: NVIDIA
#include "../support/ptx.h"
#include "../support/warp.h"

// Each warp stores 8 rows of 4 words, and lane i gives word i.
__device__ inline bool probe(int *) {
  __shared__ __align__(16) unsigned words[gpuprobe::block_size];
  const unsigned *row = words + threadIdx.x - gpuprobe::lane() + gpuprobe::lane() % 8 * 4;
  asm volatile(
      "stmatrix.sync.aligned.m8n8.x1.shared.b16 [%0], {%1};" ::"r"(gpuprobe::shared_address(row)),
      "r"(gpuprobe::thread_index())
      : "memory");
  __syncthreads();
  return words[threadIdx.x] == gpuprobe::thread_index();
}
