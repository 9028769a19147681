// MFMA on block-scaled 4-bit floating point.
// vendors: AMD
#include "../support/vectors.h"

__device__ inline bool probe(const unsigned *zero) {
  constexpr int e2m1 = 4, unit_scale = 0x7F;
  const auto ones = gpuprobe::filled<int, 8>(*zero + gpuprobe::ones_e2m1);
  gpuprobe::Vector<float, 4> d = {};
  d = __builtin_amdgcn_mfma_scale_f32_16x16x128_f8f6f4(ones, ones, d, e2m1, e2m1, 0, unit_scale, 0,
                                                       unit_scale);
  return gpuprobe::all_equal(d, 128.0F);
}
