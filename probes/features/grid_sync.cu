// A barrier for the whole grid of a cooperative launch.
// vendors: NVIDIA AMD
// launch: cooperative
#include "../support/groups.h"

__device__ inline bool probe(unsigned *arrived) {
  atomicAdd(arrived, 1U);
  ::cooperative_groups::this_grid().sync();
  return atomicAdd(arrived, 0U) == gpuprobe::threads;
}
