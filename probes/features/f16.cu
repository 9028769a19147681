// Arithmetic on __half.
// vendors: NVIDIA AMD
#include "../support/f16.h"

__device__ inline bool probe(const float *zero) {
  const __half three = __float2half(*zero + 3);
  return __half2float(__hfma(three, three, three)) == 12;
}
