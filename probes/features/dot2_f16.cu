// A dot product of two halves, added to a float.
// vendors: AMD
#include "../support/vectors.h"

__device__ inline bool probe(const unsigned *zero) {
  const auto ones = gpuprobe::filled<_Float16, 2>(*zero + gpuprobe::ones_f16);
  return __builtin_amdgcn_fdot2(ones, ones, 100.0F, false) == 102;
}
