// Loading a matrix fragment from shared memory (ldmatrix).
// vendors: NVIDIA
#include "../support/ptx.h"
#include "../support/warp.h"

// Each warp loads 8 rows of 4 words, and lane i gets word i.
__device__ inline bool probe(int *) {
  __shared__ __align__(16) unsigned words[gpuprobe::block_size];
  words[threadIdx.x] = gpuprobe::thread_index();
  __syncthreads();
  const unsigned *row = words + threadIdx.x - gpuprobe::lane() + gpuprobe::lane() % 8 * 4;
  unsigned word;
  asm volatile("ldmatrix.sync.aligned.m8n8.x1.shared.b16 {%0}, [%1];"
               : "=r"(word)
               : "r"(gpuprobe::shared_address(row))
               : "memory");
  return word == gpuprobe::thread_index();
}
