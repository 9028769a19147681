// The vendor's 8-bit floating-point type (E4M3), emulated or not.
// vendors: NVIDIA AMD
#include "../support/probe.h"
#if GPUPROBE_NVIDIA && __has_include(<cuda_fp8.h>)
#include <cuda_fp8.h>
#elif GPUPROBE_AMD && __has_include(<hip/hip_fp8.h>)
#include <hip/hip_fp8.h>
#endif

__device__ inline bool probe(const float *zero) {
#if GPUPROBE_AMD
  const __hip_fp8_e4m3_fnuz rounded(*zero + 1.3F);
#else
  const __nv_fp8_e4m3 rounded(*zero + 1.3F);
#endif
  return static_cast<float>(rounded) == 1.25F;
}
