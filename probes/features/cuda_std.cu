// libcu++'s standard library for device code, by cuda::std::array.
// vendors: NVIDIA
#include "../support/probe.h"
#include <cuda/std/array>

__device__ inline bool probe(const int *zero) {
  const cuda::std::array<int, 3> values = {{*zero + 1, *zero + 2, *zero + 3}};
  return values.back() - values.front() == 2;
}
