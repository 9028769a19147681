// A fused multiply-add on two floats at once.
// vendors: NVIDIA
#include "../support/probe.h"

__device__ inline bool probe(const float *zero) {
  float low = *zero + 2, high = *zero + 3;
  asm("{ .reg .b64 pair;\n"
      "mov.b64 pair, {%0, %1};\n"
      "fma.rn.f32x2 pair, pair, pair, pair;\n"
      "mov.b64 {%0, %1}, pair; }"
      : "+f"(low), "+f"(high));
  return low == 6 && high == 12;
}
