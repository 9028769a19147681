// A dot product of four 8-bit floating-point numbers, added to a float.
// vendors: AMD
#include "../support/vectors.h"

__device__ inline bool probe(const unsigned *zero) {
  const unsigned ones = *zero + gpuprobe::ones_e4m3;
  return __builtin_amdgcn_dot4_f32_fp8_fp8(ones, ones, 100.0F) == 104;
}
