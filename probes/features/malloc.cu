// malloc() and free() in device code.
// vendors: NVIDIA AMD
#include "../support/probe.h"

struct Allocation {
  unsigned *value;
};

__device__ inline void probe(Allocation *allocations) {
  if (threadIdx.x != 0)
    return;
  unsigned *value = static_cast<unsigned *>(malloc(sizeof(unsigned)));
  if (value)
    *value = blockIdx.x;
  allocations[blockIdx.x].value = value;
}

__device__ inline bool check(const Allocation *allocations) {
  for (unsigned block = 0; block < gpuprobe::blocks; ++block) {
    if (!allocations[block].value || *allocations[block].value != block)
      return false;
    free(allocations[block].value);
  }
  return true;
}
