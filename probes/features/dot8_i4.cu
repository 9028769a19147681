// A dot product of eight signed 4-bit integers (__builtin_amdgcn_sdot8).
// vendors: AMD
#include "../support/vectors.h"

__device__ inline bool probe(const int *zero) {
  return __builtin_amdgcn_sdot8(*zero - 1, *zero + gpuprobe::ones_i4, 100, false) == 92;
}
