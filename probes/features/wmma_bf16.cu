// As wmma, on bfloat16.
// vendors: NVIDIA AMD
#include "../support/wmma.h"

__device__ inline bool probe(const unsigned *zero) {
#if GPUPROBE_NVIDIA
  namespace w = nvcuda::wmma;
  w::fragment<w::matrix_a, 16, 16, 16, __nv_bfloat16, w::row_major> a;
  w::fragment<w::matrix_b, 16, 16, 16, __nv_bfloat16, w::col_major> b;
  w::fragment<w::accumulator, 16, 16, 16, float> d;
  w::fill_fragment(a, __float2bfloat16(*zero + 1.0F));
  w::fill_fragment(b, __float2bfloat16(*zero + 1.0F));
  w::fill_fragment(d, 0.0F);
  w::mma_sync(d, a, b, d);
  return gpuprobe::all_equal(d.x, 16.0F);
#else
  gpuprobe::Vector<float, 8> d = {};
#ifdef __GFX12__
  const auto ones = gpuprobe::filled<short, 8>(*zero + gpuprobe::ones_bf16);
  d = __builtin_amdgcn_wmma_f32_16x16x16_bf16_w32_gfx12(ones, ones, d);
#else
  const auto ones = gpuprobe::filled<short, 16>(*zero + gpuprobe::ones_bf16);
  d = __builtin_amdgcn_wmma_f32_16x16x16_bf16_w32(ones, ones, d);
#endif
  return gpuprobe::all_equal(d, 16.0F);
#endif
}
