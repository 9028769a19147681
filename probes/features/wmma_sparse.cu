// As wmma, with 2:4 sparsity (v_swmmac).
// vendors: AMD
#include "../support/vectors.h"

__device__ inline bool probe(const unsigned *zero) {
  const short first_two_of_four = 0x4444;
  const auto a = gpuprobe::filled<_Float16, 8>(*zero + gpuprobe::ones_f16);
  const auto b = gpuprobe::filled<_Float16, 16>(*zero + gpuprobe::ones_f16);
  gpuprobe::Vector<float, 8> d = {};
  d = __builtin_amdgcn_swmmac_f32_16x16x32_f16_w32(a, b, d, first_two_of_four);
  return gpuprobe::all_equal(d, 16.0F);
}
