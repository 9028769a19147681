// Bulk reductions from shared into global memory (cp.reduce.async.bulk).
// vendors: NVIDIA
#include "../support/ptx.h"
#include "../support/slots.h"

__device__ inline void probe(unsigned *sums) {
  __shared__ __align__(128) unsigned ones[gpuprobe::slots];
  const unsigned bytes = sizeof(ones);
  if (threadIdx.x < gpuprobe::slots)
    ones[threadIdx.x] = 1;
  asm volatile("fence.proxy.async;" ::: "memory");
  __syncthreads();
  if (threadIdx.x == 0)
    asm volatile("cp.reduce.async.bulk.global.shared::cta.bulk_group.add.u32 [%0], [%1], %2;\n"
                 "cp.async.bulk.commit_group;\n"
                 "cp.async.bulk.wait_group 0;" ::"l"(gpuprobe::global_address(sums)),
                 "r"(gpuprobe::shared_address(ones)), "r"(bytes)
                 : "memory");
}

__device__ inline bool check(const unsigned *sums) {
  return gpuprobe::every_slot(sums, [](unsigned sum) { return sum == gpuprobe::blocks; });
}
