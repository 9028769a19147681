// Barriers in shared memory with separate arrival and wait (mbarrier).
// vendors: NVIDIA
#include "../support/ptx.h"

__device__ inline bool probe(int *) {
  __shared__ unsigned long long storage;
  __shared__ unsigned posted[gpuprobe::block_size];
  const unsigned barrier = gpuprobe::shared_address(&storage);
  if (threadIdx.x == 0)
    asm volatile("mbarrier.init.shared.b64 [%0], %1;" ::"r"(barrier), "r"(blockDim.x) : "memory");
  __syncthreads();

  posted[threadIdx.x] = gpuprobe::thread_index();
  unsigned long long phase;
  asm volatile("mbarrier.arrive.shared.b64 %0, [%1];" : "=l"(phase) : "r"(barrier) : "memory");
  for (unsigned done = 0; !done;)
    asm volatile("{ .reg .pred done;\n"
                 "mbarrier.test_wait.shared.b64 done, [%1], %2;\n"
                 "selp.u32 %0, 1, 0, done; }"
                 : "=r"(done)
                 : "r"(barrier), "l"(phase)
                 : "memory");
  return posted[threadIdx.x ^ 64] == (gpuprobe::thread_index() ^ 64);
}
