// Arithmetic on __half2, two halves at once.
// vendors: NVIDIA AMD
#include "../support/f16.h"

__device__ inline bool probe(const float *zero) {
  const __half2 pair = __floats2half2_rn(*zero + 2, *zero + 3);
  const __half2 result = __hfma2(pair, pair, pair);
  return __low2float(result) == 6 && __high2float(result) == 12;
}
