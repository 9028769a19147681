// A dot product of two bfloat16, added to a float.
// vendors: AMD
#include "../support/vectors.h"

__device__ inline bool probe(const unsigned *zero) {
  const auto ones = gpuprobe::filled<short, 2>(*zero + gpuprobe::ones_bf16);
  return __builtin_amdgcn_fdot2_f32_bf16(ones, ones, 100.0F, false) == 102;
}
