// MFMA on 8-bit integers.
// vendors: AMD
#include "../support/vectors.h"

__device__ inline bool probe(const unsigned *zero) {
  const int ones = *zero + gpuprobe::ones_i8;
  gpuprobe::Vector<int, 4> d = {};
  d = __builtin_amdgcn_mfma_i32_4x4x4i8(ones, ones, d, 0, 0, 0);
  return gpuprobe::all_equal(d, 4);
}
