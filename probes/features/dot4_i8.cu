// A dot product of four signed bytes: __dp4a, or __builtin_amdgcn_sdot4.
// vendors: NVIDIA AMD
#include "../support/probe.h"

__device__ inline bool probe(const int *zero) {
  const int minus_ones = *zero - 1, one_to_four = *zero + 0x01020304;
#if GPUPROBE_AMD
  return __builtin_amdgcn_sdot4(minus_ones, one_to_four, 100, false) == 90;
#else
  return __dp4a(minus_ones, one_to_four, 100) == 90;
#endif
}
