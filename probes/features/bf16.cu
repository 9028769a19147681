// Arithmetic on __nv_bfloat16 or __hip_bfloat16, emulated or not.
// vendors: NVIDIA AMD
#include "../support/bf16.h"

__device__ inline bool probe(const float *zero) {
  const auto three = __float2bfloat16(*zero + 3);
  return __bfloat162float(__hadd(__hmul(three, three), three)) == 12;
}
