// Hardware conversion of floats to 8-bit floating point.
// vendors: NVIDIA AMD
#include "../support/probe.h"

__device__ inline bool probe(const float *zero) {
#if GPUPROBE_AMD
  // The encoding differs between generations, so convert back.
  const int pair = __builtin_amdgcn_cvt_pk_fp8_f32(*zero + 1, *zero + 2, 0, false);
  return __builtin_amdgcn_cvt_f32_fp8(pair, 0) == 1 && __builtin_amdgcn_cvt_f32_fp8(pair, 1) == 2;
#else
  unsigned short pair;
  asm("cvt.rn.satfinite.e4m3x2.f32 %0, %1, %2;" : "=h"(pair) : "f"(*zero + 1), "f"(*zero + 2));
  return pair == 0x3840;
#endif
}
