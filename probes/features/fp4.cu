// The 4-bit floating-point type __nv_fp4_e2m1, emulated or not.
// vendors: NVIDIA
#include "../support/probe.h"
#if __has_include(<cuda_fp4.h>)
#include <cuda_fp4.h>
#endif

__device__ inline bool probe(const float *zero) {
  const __nv_fp4_e2m1 rounded(*zero + 1.6F);
  return static_cast<float>(rounded) == 1.5F;
}
