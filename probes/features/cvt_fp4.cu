// Hardware conversion of floats to 4-bit floating point.
// vendors: NVIDIA AMD
#include "../support/probe.h"

__device__ inline bool probe(const float *zero) {
  const float high = *zero + 1, low = *zero + 2;
#if GPUPROBE_AMD
  const unsigned pair = __builtin_amdgcn_cvt_scalef32_pk_fp4_f32(0, low, high, 1.0F, 0);
#else
  unsigned pair;
  asm("{ .reg .b8 pair;\n"
      "cvt.rn.satfinite.e2m1x2.f32 pair, %1, %2;\n"
      "cvt.u32.u8 %0, pair; }"
      : "=r"(pair)
      : "f"(high), "f"(low));
#endif
  return pair == 0x24;
}
