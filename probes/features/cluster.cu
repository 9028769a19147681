// Thread block clusters: their barrier and distributed shared memory.
// vendors: NVIDIA
// kernel: __cluster_dims__(2, 1, 1)
#include "../support/ptx.h"

__device__ inline void cluster_sync() {
  asm volatile("barrier.cluster.arrive;\n"
               "barrier.cluster.wait;" ::
                   : "memory");
}

// Each block reads the next one's shared memory. A clang that ignores __cluster_dims__ launches
// clusters of one block, so the size is asked for.
__device__ inline bool probe(int *) {
  __shared__ unsigned block;
  if (threadIdx.x == 0)
    block = blockIdx.x;
  cluster_sync();

  unsigned rank, size, seen;
  asm("mov.u32 %0, %%cluster_ctarank;" : "=r"(rank));
  asm("mov.u32 %0, %%cluster_nctarank;" : "=r"(size));
  const unsigned next = (rank + 1) % size;
  asm volatile("{ .reg .u32 remote;\n"
               "mapa.shared::cluster.u32 remote, %1, %2;\n"
               "ld.shared::cluster.u32 %0, [remote]; }"
               : "=r"(seen)
               : "r"(gpuprobe::shared_address(&block)), "r"(next)
               : "memory");
  cluster_sync();
  return seen == blockIdx.x - rank + next;
}
