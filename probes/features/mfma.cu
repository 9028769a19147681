// CDNA's matrix fused multiply-add, on halves.
// vendors: AMD
#include "../support/vectors.h"

__device__ inline bool probe(const unsigned *zero) {
  const auto ones = gpuprobe::filled<_Float16, 4>(*zero + gpuprobe::ones_f16);
  gpuprobe::Vector<float, 4> d = {};
  d = __builtin_amdgcn_mfma_f32_16x16x16f16(ones, ones, d, 0, 0, 0);
  return gpuprobe::all_equal(d, 16.0F);
}
