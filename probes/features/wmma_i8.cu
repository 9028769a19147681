// As wmma, on 8-bit integers.
// vendors: NVIDIA AMD
#include "../support/wmma.h"

__device__ inline bool probe(const unsigned *zero) {
#if GPUPROBE_NVIDIA
  namespace w = nvcuda::wmma;
  w::fragment<w::matrix_a, 16, 16, 16, signed char, w::row_major> a;
  w::fragment<w::matrix_b, 16, 16, 16, signed char, w::col_major> b;
  w::fragment<w::accumulator, 16, 16, 16, int> d;
  w::fill_fragment(a, static_cast<signed char>(*zero + 1));
  w::fill_fragment(b, static_cast<signed char>(*zero + 1));
  w::fill_fragment(d, 0);
  w::mma_sync(d, a, b, d);
  return gpuprobe::all_equal(d.x, 16);
#else
  gpuprobe::Vector<int, 8> d = {};
#ifdef __GFX12__
  const auto ones = gpuprobe::filled<int, 2>(*zero + gpuprobe::ones_i8);
  d = __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32_gfx12(true, ones, true, ones, d, false);
#else
  const auto ones = gpuprobe::filled<int, 4>(*zero + gpuprobe::ones_i8);
  d = __builtin_amdgcn_wmma_i32_16x16x16_iu8_w32(true, ones, true, ones, d, false);
#endif
  return gpuprobe::all_equal(d, 16);
#endif
}
