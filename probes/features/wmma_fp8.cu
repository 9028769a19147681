// As wmma, on 8-bit floating point.
// vendors: AMD
#include "../support/vectors.h"

__device__ inline bool probe(const unsigned *zero) {
  const auto ones = gpuprobe::filled<int, 2>(*zero + gpuprobe::ones_e4m3);
  gpuprobe::Vector<float, 8> d = {};
  d = __builtin_amdgcn_wmma_f32_16x16x16_fp8_fp8_w32_gfx12(ones, ones, d);
  return gpuprobe::all_equal(d, 16.0F);
}
