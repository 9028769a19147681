// atomicAdd_block: an addition that is atomic within the thread block.
// vendors: NVIDIA
#include "../support/probe.h"

__device__ inline void probe(int *sums) { atomicAdd_block(sums + blockIdx.x, 1); }

__device__ inline bool check(const int *sums) {
  for (unsigned block = 0; block < gpuprobe::blocks; ++block)
    if (sums[block] != gpuprobe::block_size)
      return false;
  return true;
}
