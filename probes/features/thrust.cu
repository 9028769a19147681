// Thrust in device code, by thrust::pair.
// vendors: NVIDIA
#include "../support/probe.h"
#include <thrust/pair.h>

__device__ inline bool probe(const int *zero) {
  return ::thrust::make_pair(*zero, 1) < ::thrust::make_pair(*zero, 2);
}
